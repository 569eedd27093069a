"""A case folder: one program and its inputs as plain files, and what a device writes beside them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from reference import Module
from reference.base import limits
from reference.base.errors import counted
from reference.base.files import read_bytes, write_text, writing
from reference.evaluation import evaluate_flat
from reference.interpreter.boundary import Signature
from reference.ir.element_types import TOKEN, Array, ElementType
from reference.ir.module import Dialect
from reference.ir.shapes import ArrayShape, Dims

HLO = "program.hlo"
STABLEHLO = "program.mlir"
PROGRAM_FILES = {Dialect.HLO: HLO, Dialect.STABLEHLO: STABLEHLO}
SIGNATURE = "signature.txt"
# The device's side may write these.
DECLINED = "unsupported.txt"
FAILED = "error.txt"
LOG = "log.txt"
PARTITIONED = "partitioned.txt"  # Without it, an exported sharded program is taken to have run unsharded.

_MOST_NOTE_BYTES = 6000


class MissingOutput(Exception):
    def __init__(self, file: Path) -> None:
        super().__init__(f"the device wrote no output, and no {DECLINED}:\n{file} is missing")


class MisfitOutput(Exception):
    """The device's files cannot be the program's outputs, whatever they hold."""


@dataclass(frozen=True)
class CaseFolder:
    path: Path

    def array_file(self, run: int, prefix: str, index: int) -> Path:
        return self.path / f"run{run}" / f"{prefix}{index}.bin"

    def write_inputs(self, signature: Signature, runs: Sequence[Sequence[Array]]) -> list[Path]:
        """Returns the arrays' files."""
        files = []
        for run, inputs in enumerate(runs):
            rows = [(f"in{n}", shape.type, *inputs[n].shape) for n, shape in enumerate(signature.inputs)]
            rows += [(f"out{n}", shape.type, *shape.dims) for n, shape in enumerate(signature.outputs)]
            write_text(self.path / f"run{run}" / SIGNATURE, "".join(" ".join(map(str, row)) + "\n" for row in rows))
            for index, array in enumerate(inputs):
                file = self.array_file(run, "in", index)
                files.append(file)
                with writing(file):
                    file.write_bytes(array.tobytes())
        return files

    @property
    def output_times(self) -> list[float]:
        """When each output was written."""
        return [file.stat().st_mtime for file in self.path.glob("run*/out*.bin") if file.is_file()]

    @property
    def note(self) -> Path | None:
        """The file in which the device says why it has no outputs. Of two, the one that can break the gate counts."""
        files = (self.path / name for name in (FAILED, DECLINED))
        return next((file for file in files if file.is_file()), None)

    def text_of(self, name: str) -> str:
        """Of a file that the device may have written. A long one loses its middle."""
        file = self.path / name
        if not file.is_file():
            return ""
        data = read_bytes(file, limits.MEMORY)
        if len(data) > _MOST_NOTE_BYTES:
            half = _MOST_NOTE_BYTES // 2
            data = data[:half] + b"\n[...]\n" + data[-half:]
        text = data.decode("utf-8-sig", errors="replace")
        return "\n".join(text.strip().splitlines())

    def reason_in(self, note: Path) -> str:
        return self.text_of(note.name) or "the device gave no reason"

    def outputs(self, module: Module, run: int, inputs: Sequence[Array]) -> list[Array]:
        """Raises MissingOutput or MisfitOutput."""
        shapes = Signature.of(module).outputs
        extra = self.array_file(run, "out", len(shapes))
        if extra.exists():
            cause = f"the program has {counted(len(shapes), 'output')}, but there is also {extra}"
            raise MisfitOutput(f"the device wrote too many outputs:\n{cause}")
        sizes = evaluate_flat(module, inputs) if any(shape.bounded for shape in shapes) else None
        return [
            _output(self.array_file(run, "out", index), shape, sizes[index].shape if sizes else shape.dims)
            for index, shape in enumerate(shapes)
        ]


def _output(file: Path, shape: ArrayShape, true_dims: Dims) -> Array:
    if shape.type is TOKEN:
        return from_bytes(b"\0", TOKEN, ())
    if not file.is_file():
        raise MissingOutput(file)
    width = shape.type.dtype.itemsize
    for dims in (shape.dims, true_dims):
        if file.stat().st_size == math.prod(dims) * width:
            return from_bytes(read_bytes(file, limits.MEMORY), shape.type, dims)
    sizes = f"{file} has {file.stat().st_size:,} bytes, but {shape} takes {shape.size * width:,}"
    raise MisfitOutput(f"an output has the wrong size:\n{sizes}")


def from_bytes(data: bytes, element: ElementType, dims: Dims) -> Array:
    """A type of under eight bits takes a byte, of which only the low bits count."""
    raw = np.frombuffer(data, np.uint8)
    if element.dtype == bool:
        raw = (raw != 0).astype(np.uint8)
    elif element.bits < 8:
        raw = raw & (2**element.bits - 1)
    return np.array(raw).view(element.dtype).reshape(dims)
