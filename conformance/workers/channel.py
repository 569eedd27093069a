"""The messages between the harness and a worker, and a way to pass them that can always be given up."""

import pickle
import signal
import socket
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

_POLL_SECONDS = 0.1
_HEADER_BYTES = 8
_CHUNK_BYTES = 2**20


@dataclass(frozen=True)
class Note:
    """How a feature of the program reached the compiler."""

    feature: str
    how: str


class Stage(StrEnum):
    """What a worker is doing. It sends COMPILE and RUN as it starts them."""

    NONE = ""
    COMPILE = "compile"
    RUN = "run"
    CONVERT = "convert"


class Ending(StrEnum):
    """How a task ended. Each but DONE has the value of the status that its case then gets."""

    DONE = "done"
    FAIL = "fail"  # The outputs cannot even be read back.
    UNSUPPORTED = "unsupported"
    ERROR = "error"
    CRASH = "crash"
    TIMEOUT = "timeout"
    INVALID = "invalid"  # The harness's own conversion failed.


@dataclass(frozen=True)
class Converting:
    """The harness's own conversion starts or ends. What goes wrong in between is not the backend's doing."""

    is_under_way: bool


@dataclass(frozen=True)
class Answer:
    """The last message about a task."""

    status: Ending = Ending.DONE
    message: str = ""
    outputs: list[Any] = field(default_factory=list)
    signal: str = ""


class Channel:
    """With `while_waiting`, that is called whenever the other side stalls, and may raise to end the wait."""

    def __init__(self, end: socket.socket, while_waiting: Callable[[], None] | None = None) -> None:
        self._socket = end
        self._socket.settimeout(_POLL_SECONDS if while_waiting else None)
        self._while_waiting = while_waiting or (lambda: None)
        self._sending = threading.Lock()  # A backend may make notes from several threads.

    def send(self, message: object) -> None:
        data = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
        with self._sending:
            self._write(len(data).to_bytes(_HEADER_BYTES))
            self._write(data)

    def receive(self) -> Any:
        """Raises EOFError if the other side has closed its end."""
        size = int.from_bytes(self._read(_HEADER_BYTES))
        return pickle.loads(self._read(size))

    def close(self) -> None:
        self._socket.close()

    def _write(self, data: bytes) -> None:
        rest = memoryview(data)
        while rest:
            try:
                rest = rest[self._socket.send(rest) :]
            except TimeoutError:
                self._while_waiting()

    def _read(self, size: int) -> bytearray:
        data = bytearray()
        while len(data) < size:
            try:
                chunk = self._socket.recv(min(size - len(data), _CHUNK_BYTES))
            except TimeoutError:
                self._while_waiting()
                continue
            if not chunk:
                raise EOFError
            data += chunk
        return data


def _signal_name(number: int) -> str:
    return next((each.name for each in signal.Signals if each == number), f"signal {number}")


def killed(whose: str, number: int) -> Answer:
    message = f"{whose} was killed by signal {number} ({signal.strsignal(number)})"
    return Answer(Ending.CRASH, message, signal=_signal_name(number))
