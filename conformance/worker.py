"""The harness's handle on a worker process. A backend that aborts, hangs or eats memory costs one case."""

import contextlib
import fcntl
import math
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

import psutil

from conformance.program import Source
from reference import Error
from reference.hlo.element_types import Array

_START_SECONDS = 300.0
_POLL_SECONDS = 0.1
_KEPT_OUTPUT_BYTES = 6000
_FLOOD_BYTES = 2**24


@dataclass
class Outcome:
    status: str = "done"  # Or a result's status: unsupported, error, crash, timeout or invalid.
    message: str = ""
    outputs: list[Any] = field(default_factory=list)
    notes: dict[str, str] = field(default_factory=dict)
    stage: str = ""
    signal: str = ""
    output_text: str = ""
    seconds: float = 0.0


class Worker:
    def __init__(
        self, backend: str, options: dict[str, str], loaded: Sequence[Path] = (), most_bytes: float = math.inf
    ) -> None:
        self._request, self._most_bytes = (backend, options, loaded), most_bytes
        self.tasks = 0  # How many the present process has been given.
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
        """What the backend declares, and under "code" a digest of its files. Raises Error if it cannot be loaded."""
        if self._process is None:
            self.launch()
        if not self._is_ready:
            kind, content, *number = self._receive(time.monotonic() + _START_SECONDS)
            if kind != "ready":
                content += f" was killed by {_signal_name(*number)}" if number else ""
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

    def prepare(self, sources: Sequence[Source], timeout: float) -> Outcome:
        return self._ask("prepare", (sources,), timeout)

    def convert(self, function: str, arguments: tuple[Any, ...], timeout: float) -> Outcome:
        """Call a function of `conformance.conversions`. Its result is the outcome's one output."""
        return self._ask(function, arguments, timeout)

    def _ask(self, task: str, arguments: tuple[Any, ...], timeout: float) -> Outcome:
        if self._is_cancelled:
            return Outcome("timeout", "the run was interrupted")
        if self._process and (self._process.poll() is not None or self._has_leaked()):
            self.stop()
        try:
            self.facts()
        except Error as error:
            return Outcome("crash", str(error))
        self._take_output()
        self.tasks += 1
        outcome, start = Outcome(), time.monotonic()
        with contextlib.suppress(OSError):  # A death shows when the answer is read.
            self._connection.send((task, arguments))
        while (message := self._receive(start + timeout))[0] in ("note", "stage"):
            if message[0] == "note":
                outcome.notes.update([message[1]])
            else:
                outcome.stage = message[1]
        outcome.seconds, outcome.output_text = time.monotonic() - start, self._take_output()
        match message:
            case "done", outputs:
                outcome.outputs = outputs
            case "killed" | "tool killed", whose, number:
                outcome.status, outcome.signal = "crash", _signal_name(number)
                outcome.message = f"{whose} was killed by signal {number} ({signal.strsignal(number)})"
            case "timeout", text:
                outcome.status, outcome.message = "timeout", f"{text} within {timeout:g} s"
            case _:
                outcome.status, outcome.message = message
        if message[0] in ("crash", "killed", "timeout"):
            self.stop()
        return outcome

    def _receive(self, deadline: float) -> tuple[Any, ...]:
        assert self._process
        try:
            while not self._connection.poll(max(0, min(_POLL_SECONDS, deadline - time.monotonic()))):
                if self._process.poll() is not None:
                    raise EOFError
                if time.monotonic() >= deadline or self._is_cancelled:
                    return "timeout", "the backend gave no answer"
                if self._bytes_used() > self._most_bytes:
                    most = f"{self._most_bytes / 2**30:.3g} GiB"
                    return "crash", f"the backend ran out of memory: it took more than the {most} that --memory allows"
                if os.fstat(self._log.fileno()).st_size > _FLOOD_BYTES:  # Endless printing must not fill the disk.
                    self._log.truncate(_KEPT_OUTPUT_BYTES)
            return tuple(self._connection.recv())
        except (EOFError, OSError):
            return self._ending()
        except Exception as error:
            return "crash", f"the backend's process sent what cannot be read: {error!r}"

    def _ending(self) -> tuple[Any, ...]:
        assert self._process
        try:
            code = self._process.wait(5)
        except subprocess.TimeoutExpired:
            return "crash", "the backend closed its connection to the harness"
        whose = "the backend's process"
        return ("killed", whose, -code) if code < 0 else ("crash", f"{whose} exited with status {code}")

    def _bytes_used(self, with_children: bool = True) -> int:
        assert self._process
        used = 0
        with contextlib.suppress(psutil.Error):
            process = psutil.Process(self._process.pid)
            for each in (process, *(process.children(recursive=True) if with_children else ())):
                used += each.memory_info().rss
        return used

    def _has_leaked(self) -> bool:
        """What earlier cases left behind must not count against the next one."""
        return self.tasks > 0 and self._bytes_used(with_children=False) > self._most_bytes * 0.75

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

    def restart(self) -> None:
        """Unless the process is fresh already. If the backend no longer loads, the next task says so."""
        if self.tasks:
            self.stop()
        with contextlib.suppress(Error):
            if not self._is_cancelled:
                self.facts()

    def stop(self) -> None:
        """End the process, and any that it started. The next case starts a new one."""
        if self._process:
            self._connection.close()
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
            self._log.close()
        self._process, self._is_ready, self.tasks = None, False, 0


def _signal_name(number: int) -> str:
    return next((each.name for each in signal.Signals if each == number), f"signal {number}")
