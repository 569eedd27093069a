"""XLA's snapshots of one execution: a module, with its constants in full, and the arguments."""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from reference.base import limits
from reference.base.errors import Error
from reference.base.files import read_bytes
from reference.formats.protobuf import Message
from reference.ir.element_types import BY_NAME, Array, convert, from_bits

# From xla_data.proto: for each PrimitiveType, its name and the field of LiteralProto that holds its elements.
_TYPES = {
    1: ("pred", 2), 26: ("s2", 26), 21: ("s4", 21), 2: ("s8", 15), 3: ("s16", 17), 4: ("s32", 4), 5: ("s64", 5),
    27: ("u2", 27), 22: ("u4", 22), 6: ("u8", 3), 7: ("u16", 16), 8: ("u32", 6), 9: ("u64", 7),
    10: ("f16", 11), 16: ("bf16", 13), 11: ("f32", 8), 12: ("f64", 9), 15: ("c64", 12), 18: ("c128", 18),
    19: ("f8e5m2", 19), 28: ("f8e4m3", 28), 20: ("f8e4m3fn", 20), 23: ("f8e4m3b11fnuz", 23), 29: ("f8e3m4", 29),
    24: ("f8e5m2fnuz", 24), 25: ("f8e4m3fnuz", 25), 32: ("f4e2m1fn", 32), 33: ("f8e8m0fnu", 33),
}  # fmt: skip
_TUPLE = 13
_TOKEN = 17


@dataclass(frozen=True)
class Snapshot:
    is_optimized: bool
    module: bytes  # An HloModuleProto.
    arguments: list[Array]


def read_snapshot(path: Path) -> Snapshot:
    try:
        whole = Message(read_bytes(path, limits.MEMORY))
        is_optimized = "unoptimized" not in path.name.rpartition("execution")[2]
        if is_optimized:
            module = whole.message(1).data(1)
            partitions = [whole.messages(2)]
        else:
            module = whole.data(1)
            partitions = [each.messages(1) for each in whole.messages(2)]
        if not module:
            raise Error("the snapshot holds no module")
        if len(partitions) > 1:
            raise Error(f"the snapshot's arguments are split among {len(partitions)} devices")
        literals = partitions[0] if partitions else []
        arguments = [array for literal in literals for array in _arrays(literal)]
        return Snapshot(is_optimized, module, arguments)
    except Error as error:
        raise Error(error.cause, str(path)) from None


def _arrays(literal: Message, depth: int = 0) -> list[Array]:
    limits.admit_nesting(depth)
    shape = literal.message(1)
    code = int(shape.integers(2).sum())
    dims = shape.integers(3).tolist()
    if code == _TUPLE:
        return [leaf for part in literal.messages(10) for leaf in _arrays(part, depth + 1)]
    if code == _TOKEN:
        return [np.zeros((), bool)]
    if code not in _TYPES:
        raise Error(f"an argument has XLA's element type {code}, which this release lacks")
    type_name, field = _TYPES[code]
    element = BY_NAME[type_name]
    order = shape.message(5).integers(1).tolist()[::-1] or list(range(len(dims)))
    try:
        if element.is_integer and element.bits >= 32:
            flat = convert(literal.integers(field), element)
        elif element.bits >= 8:
            flat = np.frombuffer(literal.data(field), element.dtype)
        else:
            flat = from_bits(np.frombuffer(literal.data(field), np.uint8), element)
        return [flat.reshape([dims[axis] for axis in order]).transpose(np.argsort(order))]
    except (ValueError, IndexError):
        raise Error(f"an argument of {element}{dims} does not hold its {math.prod(dims)} elements") from None
