"""`exec:COMMAND`: a device that a command reaches. For each program, it gets a case folder to write outputs in."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import IO, NamedTuple

from conformance.delivery.case_folder import (
    DECLINED,
    FAILED,
    LOG,
    PROGRAM_FILES,
    CaseFolder,
    MisfitOutput,
    MissingOutput,
)
from conformance.delivery.errors import ConversionError
from conformance.delivery.scratch import temporary_folder
from conformance.protocol import Backend, Program, ToolCrash, Unsupported, module_of
from reference import Error
from reference.base.errors import suggestion
from reference.base.files import write_text
from reference.interpreter.boundary import Signature
from reference.ir.element_types import Array
from reference.ir.module import Dialect

PREFIX = "exec:"

_TEXT_MEMBERS = ("name", "version", "device", "devices", "profile", "expectations", "support")
_FLAG_MEMBERS = ("spmd", "chlo", "host_transfers")
_OPTIONS = (*_TEXT_MEMBERS, *_FLAG_MEMBERS, "dialect", "files")
_FLAGS = {"true": True, "false": False}
_DIALECTS = {dialect.value.lower(): dialect for dialect in Dialect}
_SCRIPT_SUFFIXES = (".py", ".sh", ".bash", ".pl", ".rb", ".tcl", ".js", ".jar")
# A shell exits with this plus the signal's number, if that killed its last command.
_SHELL_SIGNAL_BASE = 128
_MOST_LINE_BYTES = 2**12
# A process that the command left running may keep its output open.
_DRAINING_SECONDS = 1.0


class DeviceError(Exception):
    """The command failed, or left no answer."""


class _Exit(NamedTuple):
    status: int
    last_line: str


class CommandBackend(Backend):
    def __init__(self, command: str, /, **options: str) -> None:
        """Most options set the member of the same name."""
        for key in options.keys() - _OPTIONS:
            advice = suggestion(key, _OPTIONS) or f"; its options are {', '.join(_OPTIONS)}"
            raise Error(f"{PREFIX} has no option '{key}'{advice}")
        for key in options.keys() & _TEXT_MEMBERS:
            setattr(self, key, options[key])
        for key in options.keys() & _FLAG_MEMBERS:
            setattr(self, key, _FLAGS[_one_of(key, options[key], list(_FLAGS))])
        self._dialects = list(Dialect)
        if "dialect" in options:
            self._dialects = [_DIALECTS[_one_of("dialect", options["dialect"], list(_DIALECTS))]]
        self._words = _words_of(command)
        self.code_files = _programs_among(self._words) | _files_in(options.get("files", ""))

    def execute(self, program: Program, arguments: list[Array]) -> list[Array]:
        (outputs,) = self.execute_all(program, [arguments])
        return outputs

    def execute_all(self, program: Program, runs: Sequence[Sequence[Array]]) -> list[list[Array]]:
        """The command is started once, for all of the runs. Its folder is new, so no file in it can be stale."""
        with temporary_folder() as name:
            folder = CaseFolder(Path(name).absolute())
            lack = self._write_program(program, folder)
            folder.write_inputs(Signature.of(module_of(program)), runs)
            ending = _run([*self._words, str(folder.path)])
            print(folder.text_of(LOG), file=sys.stderr)
            if lack and not folder.note and not folder.output_times and not _signal_of(ending):
                raise lack  # It may well read only the file that is not there.
            try:
                return _answer(folder, ending, program, runs)
            except MissingOutput as error:
                raise DeviceError(_without_folder(error, folder)) from None
            except MisfitOutput as error:
                raise MisfitOutput(_without_folder(error, folder)) from None

    def _write_program(self, program: Program, folder: CaseFolder) -> ConversionError | None:
        """Returns why there is no StableHLO beside the HLO, if that is so."""
        if Dialect.HLO in self._dialects:
            write_text(folder.path / PROGRAM_FILES[Dialect.HLO], program.hlo_text)
        if Dialect.STABLEHLO in self._dialects:
            try:
                write_text(folder.path / PROGRAM_FILES[Dialect.STABLEHLO], program.stablehlo_text)
            except ConversionError as error:
                if Dialect.HLO not in self._dialects:
                    raise
                return error
        return None


def _answer(folder: CaseFolder, ending: _Exit, program: Program, runs: Sequence[Sequence[Array]]) -> list[list[Array]]:
    note = folder.note
    reason = folder.reason_in(note) if note else ""
    print(reason, file=sys.stderr)
    killed_by = _signal_of(ending)
    if killed_by:
        raise ToolCrash("the command" if ending.status < 0 else "a program that the command ran", killed_by)
    if note and note.name == FAILED:
        raise DeviceError(reason.partition("\n")[0])
    if ending.status and not note:
        raise DeviceError(f"the command exited with status {ending.status}: {ending.last_line}".removesuffix(": "))
    try:
        outputs = [folder.outputs(module_of(program), run, inputs) for run, inputs in enumerate(runs)]
    except (MissingOutput, MisfitOutput):
        if not note:
            raise
        raise Unsupported(reason.partition("\n")[0]) from None
    if note and folder.output_times:
        raise DeviceError(f"the command wrote every output, and {DECLINED} too")
    if note:
        raise Unsupported(reason.partition("\n")[0])
    return outputs


def _signal_of(ending: _Exit) -> int | None:
    number = -ending.status if ending.status < 0 else ending.status - _SHELL_SIGNAL_BASE
    return number if ending.status < 0 or number in list(signal.Signals) else None


def _without_folder(error: Exception, folder: CaseFolder) -> str:
    """The folder is gone by the time that anyone reads the message."""
    return str(error).replace(f"{folder.path}{os.sep}", "")


def _run(words: list[str]) -> _Exit:
    """What the command prints is passed on at once, so that a timeout still shows it."""
    try:
        process = subprocess.Popen(words, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    except OSError as error:
        raise DeviceError(f"cannot start {words[0]}: {error.strerror}") from None
    last_line = b""

    def pass_on(stream: IO[bytes]) -> None:
        nonlocal last_line
        with stream:
            while line := stream.readline(_MOST_LINE_BYTES):
                os.write(2, line)
                last_line = line.strip() or last_line

    reader = threading.Thread(target=pass_on, args=[process.stdout], daemon=True)
    reader.start()
    status = process.wait()
    reader.join(_DRAINING_SECONDS)
    return _Exit(status, last_line.decode(errors="replace"))


def _one_of(key: str, text: str, choices: list[str]) -> str:
    if text.lower() not in choices:
        raise Error(f"the option {key} must be {' or '.join(choices)}, not '{text}'")
    return text.lower()


def _words_of(command: str) -> list[str]:
    """Split as a shell would, but no shell runs it."""
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise Error(f"cannot split the command into words: {str(error).lower()}") from None
    if not words:
        raise Error(f"{PREFIX} must be followed by a command")
    if not shutil.which(words[0]):
        if os.path.isfile(words[0]):
            raise Error(f"cannot run '{words[0]}': make it executable and give its path, or put its interpreter first")
        advice = "; quote a path that has spaces" if len(words) > 1 else ""
        raise Error(f"there is no program '{words[0]}'{advice}")
    return words


def _programs_among(words: list[str]) -> set[Path]:
    """Other files that the command names may be ones that it writes, such as a log."""
    files = [Path(word) for word in words[1:] if os.path.isfile(word)]
    return {Path(shutil.which(words[0]) or ""), *filter(_is_program, files)}


def _is_program(file: Path) -> bool:
    if file.suffix.lower() in _SCRIPT_SUFFIXES or os.access(file, os.X_OK):
        return True
    with file.open("rb") as stream:
        return stream.read(2) == b"#!"


def _files_in(paths: str) -> set[Path]:
    files: set[Path] = set()
    for path in map(Path, filter(None, paths.split(os.pathsep))):
        if not path.exists():
            raise Error("the option files names it, but there is no such file or folder", str(path))
        files.update(path.rglob("*") if path.is_dir() else [path])
    return {file for file in files if file.is_file() and "__pycache__" not in file.parts}
