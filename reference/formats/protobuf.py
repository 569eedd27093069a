"""Protocol buffers' wire format, read with no schema."""

from collections import defaultdict

import numpy as np

from reference.base.errors import Error
from reference.ir.element_types import Array

_VARINT = 0
_SIZED = 2
_FIXED_SIZES = {1: 8, 5: 4}
_LONGEST_VARINT = 10


class Message:
    """Each field's values are kept as bytes, so packed and repeated numbers read alike."""

    def __init__(self, data: bytes | memoryview) -> None:
        self._fields: defaultdict[int, list[memoryview]] = defaultdict(list)
        view = memoryview(data)
        position = 0
        while position < len(view):
            tag, start = _varint(view, position)
            field = tag >> 3
            wire_type = tag & 7
            if wire_type == _VARINT:
                _, position = _varint(view, start)
            elif wire_type == _SIZED:
                size, start = _varint(view, start)
                position = start + size
            else:  # An unknown type runs past the end, and so is refused.
                position = start + _FIXED_SIZES.get(wire_type, len(view))
            if position > len(view) or not field:
                raise Error("not a binary protocol buffer, or cut short")
            self._fields[field].append(view[start:position])

    def __contains__(self, field: int) -> bool:
        return bool(self._fields.get(field))

    def data(self, field: int) -> bytes:
        return b"".join(self._fields[field])

    def message(self, field: int) -> "Message":
        return Message(self.data(field))

    def messages(self, field: int) -> list["Message"]:
        return list(map(Message, self._fields[field]))

    def integers(self, field: int) -> Array:
        """As s64, whose bits are those of an unsigned field too."""
        data = np.frombuffer(self.data(field), np.uint8)
        starts = np.flatnonzero(np.append(True, data[:-1] < 128))[: len(data)]
        places = np.arange(len(data)) - np.repeat(starts, np.diff(starts, append=len(data)))
        pieces = (data & 127).astype(np.uint64) << (7 * places).astype(np.uint64)
        return np.bitwise_or.reduceat(pieces, starts).view(np.int64)


def _varint(view: memoryview, position: int) -> tuple[int, int]:
    number = 0
    for place, byte in enumerate(view[position : position + _LONGEST_VARINT]):
        number |= (byte & 127) << 7 * place
        if byte < 128:
            return number, position + place + 1
    raise Error("not a binary protocol buffer, or cut short")
