"""What JAX's `Exported.serialize()` writes: a FlatBuffer around a program's bytecode.

Only the program is read, so this needs neither JAX nor the types of the function's pytrees.
The format: https://flatbuffers.dev/internals/
"""

import struct
from dataclasses import dataclass

from reference.base.errors import CircumstanceError

BYTECODE = b"ML\xefR"

# The numbers of the table's fields, from jax/_src/export/serialization_generated.py.
_ARGUMENT_TYPES = 3
_PROGRAM = 13
_ARGUMENTS_TAKEN = 15
_ARGUMENT_TYPE_INDICES = 22  # Later releases store each distinct type once, and list the arguments here.


@dataclass(frozen=True)
class Exported:
    bytecode: bytes
    is_taken: list[bool]  # For each of the function's flat arguments, whether the program takes it.


def read_exported(data: bytes, file: str) -> Exported | None:
    """None if the data is of another kind. Text has no zero byte, and the offset that starts a FlatBuffer has some."""
    if data[2:4] != b"\0\0" or data.startswith(BYTECODE):
        return None
    try:
        start, size = _vector(data, _PROGRAM)
        (bytecode,) = struct.unpack_from(f"{size}s", data, start)
        start, size = _vector(data, _ARGUMENTS_TAKEN)
        taken = set(struct.unpack_from(f"<{size}H", data, start))
        count = max(_vector(data, field)[1] for field in (_ARGUMENT_TYPES, _ARGUMENT_TYPE_INDICES))
        if bytecode.startswith(BYTECODE) and count <= len(data):
            return Exported(bytecode, [number in taken for number in range(count)])
    except struct.error:
        pass
    raise CircumstanceError("the file is not text, bytecode, or the whole of what Exported.serialize() gives", file)


def _vector(data: bytes, field: int) -> tuple[int, int]:
    """Where a field of the root table starts, and its length. One that is absent is empty."""

    def number(kind: str, position: int) -> int:
        return int(struct.unpack_from(f"<{kind}", data, position)[0])

    table = number("I", 0)
    offsets = table - number("i", table)
    entry = 4 + 2 * field
    offset = number("H", offsets + entry) if entry < number("H", offsets) else 0
    if not offset:
        return 0, 0
    start = table + offset + number("I", table + offset)
    return start + 4, number("I", start)
