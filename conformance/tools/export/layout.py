"""What an export holds: its manifest, and arrays as raw bytes."""

from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from conformance.gate.suite import digest
from reference.base.files import read_text
from reference.ir.element_types import Array, ElementType
from reference.ir.shapes import Dims
from reports.results import Scope

VERSION = 1
MANIFEST = "manifest.json"
HLO = "program.hlo"
STABLEHLO = "program.mlir"
SIGNATURE = "signature.txt"
# The device's side may write these in a case's folder.
DECLINED = "unsupported.txt"
FAILED = "error.txt"
LOG = "log.txt"


@dataclass(frozen=True)
class Entry:
    case: str
    folder: str
    devices: int = 1
    runs: list[list[list[int]]] = field(default_factory=list)  # The dimensions of each input of each run.
    inputs_digest: str = ""
    no_stablehlo: str = ""  # Why the program has no such form.
    invalid: str = ""  # Why the case could not be exported.
    # Of the programs' texts. Older exports have none.
    hlo_digest: str = ""
    stablehlo_digest: str = ""


@dataclass(frozen=True)
class Manifest:
    suite_version: str
    selection: str
    is_built_in: bool
    shard: int
    shards: int
    cases: list[Entry]
    scope: Scope | None = None  # Older exports have none.


def array_file(folder: Path, run: int, prefix: str, index: int) -> Path:
    return folder / f"run{run}" / f"{prefix}{index}.bin"


def program_digest(file: Path) -> str:
    """Of the text, so that a copy with other line ends is the same program."""
    return digest([read_text(file)])


def from_bytes(data: bytes, element: ElementType, dims: Dims) -> Array:
    """A type of under eight bits takes a byte, of which only the low bits count."""
    raw = np.frombuffer(data, np.uint8)
    if element.bits < 8:
        raw = (raw != 0).astype(np.uint8) if element.dtype == bool else raw & (2**element.bits - 1)
    return np.array(raw).view(element.dtype).reshape(dims)
