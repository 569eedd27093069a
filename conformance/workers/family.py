"""Ending a worker with every process that it started, even if the harness is killed first."""

import contextlib
import os
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
from typing import IO

import psutil

from conformance.delivery.scratch import SCRATCH_VARIABLE

# `read` returns when the harness dies, as its end of the pipe closes. A thread in the worker could not do this: a
# backend that hangs in native code keeps the GIL.
_AFTER_THE_HARNESS = 'read -r line; exec "$@"'
_EXIT_SECONDS = 10.0
_MOST_SWEEPS = 10


class Family:
    """A process and its offspring. They inherit a variable that marks them, wherever they move."""

    def __init__(self, command: list[str], descriptor: int, log: IO[bytes]) -> None:
        self._mark = f"CONFORMANCE_WORKER_{secrets.token_hex(8)}"
        self.head = subprocess.Popen(
            command,
            pass_fds=[descriptor],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            env={**os.environ, self._mark: "1", SCRATCH_VARIABLE: _scratch(self._mark)},
            start_new_session=True,
        )
        ending = [sys.executable, "-P", "-m", "conformance.workers.family", str(self.head.pid), self._mark]
        self._guard = subprocess.Popen(
            ["/bin/sh", "-c", _AFTER_THE_HARNESS, "guard", *ending],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    def bytes_used(self, with_children: bool = True) -> int:
        used = 0
        with contextlib.suppress(psutil.Error):
            head = psutil.Process(self.head.pid)
            children = head.children(recursive=True) if with_children else []
            for process in (head, *children):
                used += process.memory_info().rss
        return used

    def end(self) -> None:
        _end(self.head.pid, self._mark)
        self._guard.kill()
        self._guard.communicate()
        # A process that is stuck in a device's driver cannot die yet. That must not stop the run.
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.head.wait(_EXIT_SECONDS)


def _scratch(mark: str) -> str:
    return os.path.join(tempfile.gettempdir(), mark.lower())


def _end(head: int, mark: str) -> None:
    _kill(head, mark)
    shutil.rmtree(_scratch(mark), ignore_errors=True)


def _kill(head: int, mark: str) -> None:
    found = _marked(mark)
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(head, signal.SIGKILL)
    killed: set[psutil.Process] = set()
    for _ in range(_MOST_SWEEPS):
        if not found:
            return
        for process in found:
            with contextlib.suppress(psutil.Error):
                process.kill()
        killed |= found
        found = _marked(mark) - killed  # One may have started another meanwhile.


def _marked(mark: str) -> set[psutil.Process]:
    """With their children, which may have been given another environment."""
    found = set()
    for number in psutil.pids():
        with contextlib.suppress(psutil.Error, OSError):
            process = psutil.Process(number)
            if mark in process.environ():
                found.add(process)
                found.update(process.children(recursive=True))
    return found


if __name__ == "__main__":
    _end(int(sys.argv[1]), sys.argv[2])
