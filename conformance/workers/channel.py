"""The messages between the harness and a worker, and a way to pass them that can always be given up."""

import contextlib
import io
import pickle
import signal
import socket
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import accumulate
from typing import Any

import numpy as np

from reference.ir.element_types import Array

_POLL_SECONDS = 0.1
_HEADER_BYTES = 8
# An array of this size goes from its own memory into the socket, and from there into its new memory.
_LARGE_BYTES = 2**16
# XLA:CPU copies an argument that is not aligned to this.
_ALIGNMENT = 64
# With the usual 200 kB, a model's weights take four times as long to pass.
_SOCKET_BYTES = 2**22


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


class _Pickler(pickle.Pickler):
    """It keeps large arrays out of the pickle. NumPy does so only for its own types, which bf16 is not."""

    def __init__(self, file: io.BytesIO) -> None:
        self.buffers: list[pickle.PickleBuffer] = []
        super().__init__(file, pickle.HIGHEST_PROTOCOL, buffer_callback=self._keeps_inside)

    def _keeps_inside(self, buffer: pickle.PickleBuffer) -> bool:
        if buffer.raw().nbytes < _LARGE_BYTES:
            return True
        self.buffers.append(buffer)
        return False

    def reducer_override(self, value: Any) -> Any:
        is_large = type(value) is np.ndarray and value.nbytes >= _LARGE_BYTES
        if not is_large or value.dtype.hasobject:
            return NotImplemented
        as_bytes = np.ascontiguousarray(value).reshape(-1).view(np.uint8)
        return _array_from, (pickle.PickleBuffer(as_bytes.data), value.dtype, value.shape)


def _array_from(buffer: Any, dtype: np.dtype[Any], dims: tuple[int, ...]) -> Array:
    """Pickle wraps the memory in a read-only view if the sender's was read-only. Here it is the receiver's own."""
    memory: Any = buffer.obj if isinstance(buffer, memoryview) else buffer
    return np.frombuffer(memory, dtype).reshape(dims)


def _aligned_buffers(sizes: list[int]) -> list[Array]:
    """They are parts of one allocation, which gets huge pages if it is large."""
    rooms = [size + -size % _ALIGNMENT for size in sizes]
    whole = np.empty(sum(rooms) + _ALIGNMENT, np.uint8)
    starts = accumulate(rooms, initial=-whole.ctypes.data % _ALIGNMENT)
    return [whole[start : start + size] for start, size in zip(starts, sizes, strict=False)]


class Channel:
    """With `while_waiting`, that is called whenever the other side stalls, and may raise to end the wait."""

    def __init__(self, end: socket.socket, while_waiting: Callable[[], None] | None = None) -> None:
        self._socket = end
        with contextlib.suppress(OSError):  # macOS refuses a size past its limit.
            end.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SOCKET_BYTES)
        self._socket.settimeout(_POLL_SECONDS if while_waiting else None)
        self._while_waiting = while_waiting or (lambda: None)
        self._sending = threading.Lock()  # A backend may make notes from several threads.

    def send(self, message: object) -> None:
        file = io.BytesIO()
        pickler = _Pickler(file)
        pickler.dump(message)
        parts = [file.getbuffer(), *(each.raw() for each in pickler.buffers)]
        sizes = [len(parts), *(part.nbytes for part in parts)]
        with self._sending:
            self._write(b"".join(size.to_bytes(_HEADER_BYTES) for size in sizes))
            for part in parts:
                self._write(part)

    def receive(self) -> Any:
        """Raises EOFError if the other side has closed its end."""
        sizes = [self._read_number() for _ in range(self._read_number())]
        data, *buffers = _aligned_buffers(sizes)
        for each in (data, *buffers):
            self._fill(each.data)
        return pickle.loads(data.data, buffers=buffers)

    def close(self) -> None:
        self._socket.close()

    def _write(self, data: bytes | memoryview) -> None:
        rest = memoryview(data)
        while rest:
            try:
                rest = rest[self._socket.send(rest) :]
            except TimeoutError:
                self._while_waiting()

    def _read_number(self) -> int:
        data = bytearray(_HEADER_BYTES)
        self._fill(memoryview(data))
        return int.from_bytes(data)

    def _fill(self, rest: memoryview) -> None:
        while rest:
            try:
                count = self._socket.recv_into(rest)
            except TimeoutError:
                self._while_waiting()
                continue
            if not count:
                raise EOFError
            rest = rest[count:]


def _signal_name(number: int) -> str:
    return next((each.name for each in signal.Signals if each == number), f"signal {number}")


def killed(whose: str, number: int) -> Answer:
    message = f"{whose} was killed by signal {number} ({signal.strsignal(number)})"
    return Answer(Ending.CRASH, message, signal=_signal_name(number))
