"""The harness's handle on a worker process. A backend that aborts or hangs costs one case."""

import contextlib
import fcntl
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from multiprocessing import Pipe
from pathlib import Path
from typing import Any

from conformance.program import Source
from reference import Error
from reference.hlo.element_types import Array

_START_SECONDS = 300.0
_POLL_SECONDS = 0.25
_KEPT_OUTPUT_BYTES = 6000


@dataclass
class Outcome:
    status: str = "done"  # Or a result's status: unsupported, error, crash, timeout or invalid.
    message: str = ""
    outputs: list[Any] = field(default_factory=list)
    notes: dict[str, str] = field(default_factory=dict)
    stage: str = ""
    output_text: str = ""
    seconds: float = 0.0


class Worker:
    def __init__(self, backend: str, options: dict[str, str], loaded: Sequence[Path] = ()) -> None:
        self._request = backend, options, loaded
        self._process: subprocess.Popen[bytes] | None = None
        self._is_ready = self._is_cancelled = False
        self._facts: dict[str, str] = {}

    def launch(self) -> None:
        """Start loading the backend, without waiting for it."""
        self._connection, theirs = Pipe()
        self._log = tempfile.TemporaryFile()  # noqa: SIM115  It lives as long as the process.
        fcntl.fcntl(self._log, fcntl.F_SETFL, os.O_APPEND)  # So that it can be emptied between cases.
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-u", "-m", "conformance.worker_main", str(theirs.fileno()), str(os.getpid())],
                pass_fds=[theirs.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=self._log,
                stderr=self._log,
                start_new_session=True,
            )
        self._connection.send(self._request)

    def facts(self) -> dict[str, str]:
        """The backend's name, and what else it declares. Raises Error if it cannot be loaded."""
        if self._process is None:
            self.launch()
        if not self._is_ready:
            kind, content = self._receive(time.monotonic() + _START_SECONDS)
            if kind != "ready":
                printed = "" if kind == "error" else f"\n{self._take_output()}"
                self.stop()
                raise Error(f"cannot load the backend: {content}{printed}".rstrip())
            self._is_ready, self._facts = True, content
        return self._facts

    @property
    def declared(self) -> dict[str, str]:
        """The facts, if the backend has ever loaded."""
        with contextlib.suppress(Error):
            return self._facts or self.facts()
        return {}

    def run(self, source: Source, runs: Sequence[Sequence[Array]], timeout: float) -> Outcome:
        return self._ask("run", (source, [list(arguments) for arguments in runs]), timeout)

    def convert(self, function: str, arguments: tuple[Any, ...], timeout: float) -> Outcome:
        """Call a function of `conformance.conversions`. Its result is the outcome's one output."""
        return self._ask(function, arguments, timeout)

    def _ask(self, task: str, arguments: tuple[Any, ...], timeout: float) -> Outcome:
        if self._process and self._process.poll() is not None:  # It died between cases.
            self.stop()
        try:
            self.facts()
        except Error as error:
            return Outcome("crash", str(error))
        self._take_output()
        outcome, start = Outcome(), time.monotonic()
        with contextlib.suppress(OSError):  # A death shows when the answer is read.
            self._connection.send((task, arguments))
        while (message := self._receive(start + timeout))[0] in ("note", "stage"):
            if message[0] == "note":
                outcome.notes.update([message[1]])
            else:
                outcome.stage = message[1]
        outcome.seconds, outcome.output_text = time.monotonic() - start, self._take_output()
        if message[0] == "done":
            outcome.outputs = message[1]
        else:
            outcome.status, outcome.message = message
        if outcome.status == "timeout":
            outcome.message += f" within {timeout:g} s"
        if outcome.status in ("crash", "timeout"):
            self.stop()
        return outcome

    def _receive(self, deadline: float) -> tuple[str, Any]:
        assert self._process
        with contextlib.suppress(EOFError, OSError):
            while not self._connection.poll(max(0, min(_POLL_SECONDS, deadline - time.monotonic()))):
                if self._process.poll() is not None:
                    raise EOFError
                if time.monotonic() >= deadline or self._is_cancelled:
                    return "timeout", "the backend gave no answer"
            return self._connection.recv()
        try:
            code = self._process.wait(5)
        except subprocess.TimeoutExpired:
            return "crash", "the backend closed its connection to the harness"
        ending = (
            f"was killed by signal {-code} ({signal.strsignal(-code)})" if code < 0 else f"exited with status {code}"
        )
        return "crash", f"the backend's process {ending}"

    def _take_output(self) -> str:
        """What the worker printed since the last call: the start, which names a failed check, and the end."""
        size, half = os.fstat(self._log.fileno()).st_size, _KEPT_OUTPUT_BYTES // 2
        text = os.pread(self._log.fileno(), _KEPT_OUTPUT_BYTES, 0)
        if size > _KEPT_OUTPUT_BYTES:
            text = text[:half] + b"\n[...]\n" + os.pread(self._log.fileno(), half, size - half)
        self._log.truncate(0)
        return "\n".join(line for line in text.decode(errors="replace").splitlines() if line.strip())

    def cancel(self) -> None:
        """From any thread: give up waiting for the backend."""
        self._is_cancelled = True

    def stop(self) -> None:
        """End the process, and any that it started. The next case starts a new one."""
        if self._process:
            self._connection.close()
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
            self._log.close()
        self._process, self._is_ready = None, False
