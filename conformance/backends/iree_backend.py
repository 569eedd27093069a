"""IREE's CPU target. Starting its compiler takes far longer than a small program does, so many share one compile."""

import contextlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
import uuid
from collections.abc import Callable, Iterator, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any
from unittest import mock

import numpy as np

from conformance.backends.flags import HAL_TYPES, iree_flags
from conformance.protocol import CompilingBackend, Program, ToolCrash, Unsupported, module_of
from reference import Error, Module
from reference.interpreter.boundary import Signature
from reference.ir.element_types import Array, type_of
from reference.ir.shapes import ArrayShape

try:
    from iree import runtime
    from iree.compiler.tools.binaries import find_tool
except ImportError as error:
    raise Error("this needs IREE 3.14; in a checkout of hlo-conformance, run: pip install '.[iree]'") from error

_MOST_PACKED_CHARACTERS = 100_000
# A longer program gains little from a pack, is compiled again each time that the pack fails, and may make it time out.
_MOST_PACKED_LINES = 40
# A user's own text may hold anything, so only what is laid out as the printer's is packed.
_ONLY_FUNCTIONS = re.compile(r"module @\S+ attributes \{[^\n]*\} \{\n(?:  (?:func\.func |\}| )[^\n]*\n)*\}\n")
_OP_OR_TYPE = re.compile(r"stablehlo\.(?!broadcast_in_dim|constant)\w+|[a-wyz]\w*(?=>)")
_COMPLAINT = re.compile(r"^(?:<stdin>:(\d+):\d+: |<unknown>:0: |\S*lld: )?error: (.*)", re.MULTILINE)
_NOT_LOWERED = re.compile(r"failed to legalize operation '((\w+)\.\w+)'")
# The runtime keeps the first temporary folder that it is given, so a process has one name for it.
_SCRATCH = Path(tempfile.gettempdir(), f"hlo-conformance-{uuid.uuid4().hex}")


class _Refusal(Exception):
    def __init__(self, process: subprocess.CompletedProcess[bytes]) -> None:
        self.code = process.returncode
        self.text = process.stderr.decode(errors="replace")


class Iree(CompilingBackend):
    name = "iree"
    version = version("iree-base-compiler")
    expectations = Path(__file__).with_name("iree.toml")
    device = "llvm-cpu for this processor, on the local-sync driver"
    batch = 48

    def __init__(self, **flags: str) -> None:
        """Each option is a flag of iree-compile, such as iree-opt-level=O3."""
        linker = find_tool("iree-lld")
        self._flags = {
            "iree-llvmcpu-embedded-linker-path": linker,
            "iree-llvmcpu-system-linker-path": f"{linker} -flavor gnu",  # So that no other linker need be installed.
            **iree_flags(flags),
        }
        self._config = runtime.Config("local-sync")
        # For the text of each program in the latest pack: its context and function.
        self._compiled: dict[str, tuple[Any, Any]] = {}
        if flags:
            try:
                self._load("func.func @main() { return }")
            except _Refusal as refusal:
                raise Error(f"IREE refuses an --option: {refusal.text.splitlines()[0]}") from None

    def prepare(self, programs: Sequence[Program]) -> None:
        self._compiled.clear()
        kinds: dict[frozenset[str], list[str]] = {}
        for program in programs:
            with contextlib.suppress(Exception):
                _signature(module_of(program))
                text = program.stablehlo_text
                is_short = len(text) < _MOST_PACKED_CHARACTERS and text.count("\n") <= _MOST_PACKED_LINES
                if is_short and _ONLY_FUNCTIONS.fullmatch(text):
                    kind = frozenset(_OP_OR_TYPE.findall(text))
                    kinds.setdefault(kind, []).append(text)
        self._compile_together(list(kinds.values()))

    def compile(self, program: Program) -> Callable[[list[Array]], list[Array]]:
        signature = _signature(module_of(program))
        text = program.stablehlo_text
        if text in self._compiled:
            context, function = self._compiled[text]
        else:
            try:
                context, module = self._load(text)
            except _Refusal as refusal:
                raise _explained(refusal) from None
            function = module.lookup_function("main")
        return lambda arguments: self._call(context, function, arguments, signature.outputs)

    def _compile_together(self, kinds: list[list[str]]) -> None:
        """`kinds` groups programs that have the same ops and types, since those tend to fail together.

        On failure, the kinds that the compiler names are left to compile alone. If it names none, each half is tried.
        """
        programs = [(number, text) for number, kind in enumerate(kinds) for text in kind]
        if len(programs) < 2:
            return
        parts = [_renamed(text, f"p{number}_") for number, (_, text) in enumerate(programs)]
        try:
            context, module = self._load("".join(parts), names_frames=False)
        except _Refusal as refusal:
            blamed = {programs[number][0] for number in _named(refusal, parts)}
            rest = [kind for number, kind in enumerate(kinds) if number not in blamed]
            if blamed:
                self._compile_together(rest)
            elif len(rest) > 1:
                middle = len(rest) // 2
                self._compile_together(rest[:middle])
                self._compile_together(rest[middle:])
            return
        for number, (_, text) in enumerate(programs):
            self._compiled[text] = context, module.lookup_function(f"p{number}_main")

    def _load(self, text: str, names_frames: bool = True) -> tuple[Any, Any]:
        """Naming the frames of a crash takes ten times as long as reaching it, and nobody reads those of a pack."""
        command = [find_tool("iree-compile"), "-", *(f"--{key}={value}" for key, value in self._flags.items())]
        quiet = {} if names_frames else {"LLVM_DISABLE_SYMBOLIZATION": "1"}
        process = subprocess.run(command, input=text.encode(), capture_output=True, check=False, env=os.environ | quiet)
        if process.returncode:
            raise _Refusal(process)
        instance = self._config.vm_instance
        module = runtime.VmModule.copy_buffer(instance, process.stdout)
        with _scratch_folder():
            return runtime.VmContext(instance, [*self._config.default_vm_modules, module]), module

    def _call(self, context: Any, function: Any, arguments: list[Array], outputs: list[ArrayShape]) -> list[Array]:
        given = runtime.VmVariantList(len(arguments))
        returned = runtime.VmVariantList(len(outputs))
        for array in arguments:
            given.push_ref(self._view(array))
        try:
            context.invoke(function, given, returned)
        except NotImplementedError as error:
            raise Unsupported(
                f"IREE's runtime: {str(error).partition('UNIMPLEMENTED; ')[2].partition(';')[0]}"
            ) from None
        views = (returned.get_as_object(index, runtime.HalBufferView) for index in range(len(returned)))
        return [_array(view, shape) for view, shape in zip(views, outputs, strict=True)]

    def _view(self, array: Array) -> Any:
        device = self._config.device
        buffer = device.allocator.allocate_buffer_copy(
            memory_type=runtime.MemoryType.DEVICE_LOCAL,
            allowed_usage=runtime.BufferUsage.DEFAULT | runtime.BufferUsage.MAPPING,
            device=device,
            buffer=np.frombuffer(array.tobytes() or b"\0", np.uint8),
        )
        return runtime.HalBufferView(
            buffer, array.shape, getattr(runtime.HalElementType, HAL_TYPES[type_of(array).name])
        )


@contextlib.contextmanager
def _scratch_folder() -> Iterator[None]:
    """The runtime leaves an empty file behind for each library that it loads."""
    _SCRATCH.mkdir(mode=0o700)
    try:
        with mock.patch.dict(os.environ, TMPDIR=str(_SCRATCH)):
            yield
    finally:
        shutil.rmtree(_SCRATCH)


def _array(view: Any, shape: ArrayShape) -> Array:
    if not shape.size:
        return np.zeros(view.shape, shape.type.dtype)
    data = view.map().asarray([view.byte_length], np.dtype(np.uint8))
    # IREE reads only the lowest bit of a boolean's byte.
    return np.array(data & 1 if shape.type.name == "pred" else data).view(shape.type.dtype).reshape(view.shape)


def _signature(module: Module) -> Signature:
    signature = Signature.of(module)
    for shape in signature.inputs + signature.outputs:
        if shape.type.name not in HAL_TYPES or shape.bounded:
            raise Unsupported(
                f"IREE's runtime cannot pass {'dynamic shapes' if shape.bounded else shape.type} in or out"
            )
    return signature


def _renamed(text: str, prefix: str) -> str:
    """A module's functions, without the module around them, and with a prefix on each name."""
    body = text.rstrip().partition("\n")[2].rpartition("\n")[0] + "\n"
    names = set(re.findall(r"func\.func (?:\w+ )?@([\w.$-]+)", body))
    return re.sub(r"@([\w.$-]+)", lambda found: f"@{prefix}{found[1]}" if found[1] in names else found[0], body)


def _named(refusal: _Refusal, parts: list[str]) -> set[int]:
    """The parts of a pack that a refusal speaks of: the compiler names a line, and the linker a function."""
    ends = np.cumsum([part.count("\n") for part in parts])
    lines = [int(line) for line, _ in _COMPLAINT.findall(refusal.text) if line and int(line)]
    linked = re.findall(r"^>>>.*?\b_*p(\d+)_main", refusal.text, re.MULTILINE)
    return {*np.searchsorted(ends, lines).tolist(), *map(int, linked)} & set(range(len(parts)))


def _explained(refusal: _Refusal) -> Exception:
    complaint = next((text for _, text in _COMPLAINT.findall(refusal.text)), refusal.text.partition("\n")[0])
    lacking = _NOT_LOWERED.match(complaint)
    if refusal.code > 0 and lacking:
        if lacking[2] in ("stablehlo", "chlo"):
            return Unsupported(f"IREE has no lowering for this {lacking[1]}")
        complaint = lacking[0]  # It took the program, and then could not lower an op of its own.
    print(refusal.text, file=sys.stderr)
    return ToolCrash("iree-compile", -refusal.code) if refusal.code < 0 else RuntimeError(complaint)
