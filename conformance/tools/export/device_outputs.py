"""The files that a device wrote for one case, in the place of a backend."""

import math
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from conformance.protocol import Capabilities, Source
from conformance.tools.export.files import DECLINED, FAILED, LOG, PARTITIONED, array_file, from_bytes
from conformance.tools.export.manifest import Entry
from conformance.workers.channel import Ending
from conformance.workers.worker import Outcome
from reference import parse_hlo
from reference.base import limits
from reference.base.errors import counted
from reference.base.files import read_bytes
from reference.evaluation import evaluate_flat
from reference.interpreter.boundary import Signature
from reference.ir.element_types import TOKEN, Array
from reference.ir.module import Dialect
from reference.ir.shapes import ArrayShape, Dims

_MOST_NOTE_BYTES = 6000
# If a device left both, the one that can break the gate counts.
_STATUS_OF_NOTE = {FAILED: Ending.ERROR, DECLINED: Ending.UNSUPPORTED}


@dataclass(frozen=True)
class Answers:
    folder: Path
    entry: Entry
    heeds_notes: bool = True

    @property
    def capabilities(self) -> Capabilities:
        spmd = bool(self.note) or (self.folder / PARTITIONED).is_file()
        return Capabilities(devices=sys.maxsize, host_transfers=True, spmd=spmd, runs_other_programs=False)

    @property
    def note(self) -> Path | None:
        """The file in which the device says why it has no outputs."""
        files = (self.folder / name for name in _STATUS_OF_NOTE)
        return next((file for file in files if file.is_file()), None)

    @property
    def output_times(self) -> list[float]:
        """When each output was written."""
        return [file.stat().st_mtime for file in self.folder.glob("run*/out*.bin") if file.is_file()]

    def run(self, source: Source, runs: Sequence[Sequence[Array]], timeout: float) -> Outcome:
        log = _start_of(self.folder / LOG)
        note = self.note
        if note and self.heeds_notes:
            text = _start_of(note) or "the device gave no reason"
            return Outcome(_STATUS_OF_NOTE[note.name], text.partition("\n")[0], output_text=f"{text}\n{log}".strip())
        return replace(self._outputs(source, runs), output_text=log, dialects=self._dialects)

    @property
    def _dialects(self) -> list[Dialect]:
        """The device may have run any that was exported."""
        if not self.entry.stablehlo_digest:
            return [Dialect.HLO]
        return [Dialect.STABLEHLO, Dialect.HLO] if self.entry.is_stablehlo else [Dialect.HLO, Dialect.STABLEHLO]

    def _outputs(self, source: Source, runs: Sequence[Sequence[Array]]) -> Outcome:
        module = parse_hlo(source.hlo_text)
        shapes = Signature.of(module).outputs
        outputs = []
        for run, inputs in enumerate(runs):
            extra = array_file(self.folder, run, "out", len(shapes))
            if extra.exists():
                cause = f"the program has {counted(len(shapes), 'output')}, but there is also {extra}"
                return Outcome(Ending.FAIL, f"the device wrote too many outputs:\n{cause}")
            sizes = evaluate_flat(module, inputs) if any(shape.bounded for shape in shapes) else None
            arrays = []
            for index, shape in enumerate(shapes):
                array = self._output(run, index, shape, sizes[index].shape if sizes else shape.dims)
                if isinstance(array, Outcome):
                    return array
                arrays.append(array)
            outputs.append(arrays)
        return Outcome(outputs=outputs)

    def _output(self, run: int, index: int, shape: ArrayShape, true_dims: Dims) -> Array | Outcome:
        if shape.type is TOKEN:
            return from_bytes(b"\0", TOKEN, ())
        file = array_file(self.folder, run, "out", index)
        if not file.is_file():
            # A device that wrote some outputs did take the program, in whatever form.
            if self.entry.no_stablehlo and not self.output_times:
                return Outcome(Ending.UNSUPPORTED, self.entry.no_stablehlo)
            return Outcome(Ending.ERROR, f"the device wrote no output, and no {DECLINED}:\n{file} is missing")
        width = shape.type.dtype.itemsize
        for dims in (shape.dims, true_dims):
            if file.stat().st_size == math.prod(dims) * width:
                return from_bytes(read_bytes(file, limits.MEMORY), shape.type, dims)
        sizes = f"{file} has {file.stat().st_size:,} bytes, but {shape} takes {shape.size * width:,}"
        return Outcome(Ending.FAIL, f"an output has the wrong size:\n{sizes}")


def _start_of(file: Path) -> str:
    if not file.is_file():
        return ""
    text = read_bytes(file, limits.MEMORY)[:_MOST_NOTE_BYTES].decode("utf-8-sig", errors="replace")
    return "\n".join(text.strip().splitlines())
