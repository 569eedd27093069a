"""Programs that are one manual region, as `shard_map` makes them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from numpy.random import Generator

from cases.building.table import Row, module_of, runs_for
from cases.case import Content
from cases.sharding.annotating import Words, content_of
from reference.ir.element_types import BY_NAME
from reference.ir.module import Computation, Instruction, Module
from reference.ir.op import Op
from reference.ir.shapes import Shape
from reference.ir.sharding import stated
from reference.ir.sharding.shardy import Axis, Dimension, Mesh, Sharding
from reference.ir.sharding.tiling import Tiling
from reference.ops import OPS
from reference.ops.sharding import FULL_TO_SHARD, MANUAL_COMPUTATION, SHARD_TO_FULL, SHARDING, splits_of
from reference.transforms.rewriting import link
from reference.transforms.verifier import make_computation, make_instruction


@dataclass(frozen=True)
class Region:
    mesh: Mesh
    # For each dimension of each operand, the axes that split it, as in "x,. xy". A dot stands for none.
    operands: str
    result: str
    row: Row  # For one shard. Its inputs are whole arrays.
    manual_axes: str = ""  # If not all.


def content_of_region(region: Region, type_name: str, words: Words, random: Generator) -> Content:
    body = module_of(region.row, BY_NAME[type_name]).entry
    ins = [_sharding(region, each) for each in region.operands.split()]
    out = _sharding(region, region.result)
    axes = tuple(region.manual_axes or dict(region.mesh.axes))
    module = in_region(body, ins, out, axes, words)
    return content_of(module, region.mesh, words, runs_for(module, region.row.runs, random))


def in_region(body: Computation, ins: Sequence[Sharding], out: Sharding, axes: Sequence[str], words: Words) -> Module:
    """A program that takes whole arrays, and runs the body on each shard of them."""
    entry = _Entry()
    shards = zip(splits_of(ins, axes), body.parameters, strict=True)
    wholes = [entry.parameter(split.whole_shape(shard.shape)) for split, shard in shards]
    if words is Words.SHARDY:
        entry.add(
            MANUAL_COMPUTATION, wholes, in_shardings=tuple(ins), out_shardings=(out,), manual_axes=axes, to_apply=body
        )
    else:
        _between_edges(entry, body, wholes, ins, out, axes)
    return link("case", make_computation("entry", entry.written, entry.written[-1]))


def _sharding(region: Region, text: str) -> Sharding:
    """The compiler may split a dimension further along the axes that are not manual."""
    names = [each.strip(".") for each in text.split(",")]
    is_open = bool(region.manual_axes)
    return Sharding(region.mesh, tuple(Dimension(tuple(map(Axis, each)), is_open) for each in names))


class _Entry:
    def __init__(self) -> None:
        self.written: list[Instruction] = []
        self._numbers = count()

    def parameter(self, shape: Shape) -> Instruction:
        return self.add(OPS["parameter"], (), shape=shape, number=next(self._numbers))

    def add(
        self,
        op: Op,
        operands: Sequence[Instruction],
        tiling: Tiling | None = None,
        shape: Shape | None = None,
        **attributes: object,
    ) -> Instruction:
        annotations = {stated.ANNOTATION: str(tiling)} if tiling else {}
        name = f"v{len(self.written)}"
        self.written.append(make_instruction(name, op, shape, tuple(operands), attributes, annotations))
        return self.written[-1]


def _between_edges(
    entry: _Entry,
    body: Computation,
    wholes: Sequence[Instruction],
    ins: Sequence[Sharding],
    out: Sharding,
    axes: Sequence[str],
) -> None:
    """As GSPMD has it. All axes are manual."""
    manual = Tiling(is_manual=True)
    shards = []
    for whole, sharding, split in zip(wholes, ins, splits_of(ins, axes), strict=True):
        placed = entry.add(SHARDING, [whole], sharding.tiling)
        shards.append(entry.add(FULL_TO_SHARD, [placed], manual, split=split))
    result = entry.add(SHARDING, [entry.add(OPS["call"], shards, to_apply=body)], manual)
    (split,) = splits_of([out], axes)
    entry.add(SHARD_TO_FULL, [result], out.tiling, split=split)
