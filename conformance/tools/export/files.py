"""The files in the folder of one exported case: their names, and arrays as raw bytes."""

from pathlib import Path

import numpy as np

from conformance.gate.suite import digest
from reference.base.files import read_text
from reference.ir.element_types import Array, ElementType
from reference.ir.shapes import Dims

HLO = "program.hlo"
STABLEHLO = "program.mlir"
SIGNATURE = "signature.txt"
# The device's side may write these in a case's folder.
DECLINED = "unsupported.txt"
FAILED = "error.txt"
LOG = "log.txt"
PARTITIONED = "partitioned.txt"  # Without it, a sharded program is taken to have run unsharded.


def array_file(folder: Path, run: int, prefix: str, index: int) -> Path:
    return folder / f"run{run}" / f"{prefix}{index}.bin"


def program_digest(file: Path) -> str:
    """Of the text, so that a copy with other line ends is the same program."""
    return digest([read_text(file)])


def from_bytes(data: bytes, element: ElementType, dims: Dims) -> Array:
    """A type of under eight bits takes a byte, of which only the low bits count."""
    raw = np.frombuffer(data, np.uint8)
    if element.dtype == bool:
        raw = (raw != 0).astype(np.uint8)
    elif element.bits < 8:
        raw = raw & (2**element.bits - 1)
    return np.array(raw).view(element.dtype).reshape(dims)
