"""Ops that speak to a partitioner. HLO writes them as custom-calls. These serve every value domain.

Shardy: https://openxla.org/shardy/sdy_dialect#sdymanual_computation_sdymanualcomputationop
GSPMD: https://arxiv.org/abs/2105.04663, section 3.4
Outside a manual region, every device holds the whole of each value. Inside, each holds its shard.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from reference.base.errors import Error, counted
from reference.devices.device import current_device
from reference.ir.element_types import Array
from reference.ir.module import Computation, Instruction
from reference.ir.op import SHARDING_OPS, OpClass, Region, op
from reference.ir.shapes import ArrayShape, Dims, Shape, TupleShape, flatten, leaves
from reference.ir.sharding.shardy import Sharding
from reference.ir.syntax.attributes import COMPUTATION, FOREIGN, choice
from reference.ir.traits import Trait
from reference.ir.values import ArrayValue, DomainValue, dims_of, move
from reference.ops import checks


@dataclass(frozen=True)
class Split:
    """How an array is cut into equal shards at the edge of a manual region."""

    tiles: Dims
    # For each tile in row-major order, the devices that hold it. Those in one column make a whole array together.
    holders: tuple[tuple[int, ...], ...]

    @classmethod
    def of(cls, devices: Array) -> "Split":
        """They have a dimension for each of the array's, and one more."""
        rows = devices.reshape(-1, devices.shape[-1]).tolist()
        return cls(devices.shape[:-1], tuple(map(tuple, rows)))

    def __str__(self) -> str:
        return "x".join(map(str, self.tiles))

    @cached_property
    def _places(self) -> dict[int, tuple[int, int]]:
        return {device: (row, column) for row, own in enumerate(self.holders) for column, device in enumerate(own)}

    def tile_of(self, device: int) -> int:
        return self._places[device][0] if len(self.holders) > 1 else 0

    def partners_of(self, device: int) -> list[int]:
        """For each tile, the device that gives it to this one."""
        if len(self.holders) == 1:
            return [device]
        return [row[self._places[device][1]] for row in self.holders]

    def shard_shape(self, whole: Shape) -> ArrayShape:
        array = self._checked(whole)
        if any(size % count for size, count in zip(array.dims, self.tiles, strict=True)):
            raise Error(f"{array} cannot be cut into {self} equal shards")
        dims = tuple(size // count for size, count in zip(array.dims, self.tiles, strict=True))
        return replace(array, dims=dims)

    def whole_shape(self, shard: Shape) -> ArrayShape:
        array = self._checked(shard)
        return replace(array, dims=tuple(size * count for size, count in zip(array.dims, self.tiles, strict=True)))

    def _checked(self, shape: Shape) -> ArrayShape:
        array = checks.array(shape)
        if array.rank != len(self.tiles):
            raise Error(f"a sharding is for {counted(len(self.tiles), 'dimension')}, but its array is {array}")
        if array.bounded:
            raise Error(f"{array} has a dynamic size, so it cannot be cut into shards")
        return array

    def window(self, tile: int, shard_dims: Dims) -> tuple[slice, ...]:
        place = np.unravel_index(tile, self.tiles)
        return tuple(slice(index * size, (index + 1) * size) for index, size in zip(place, shard_dims, strict=True))


def _own_shard(whole: ArrayValue, split: Split) -> ArrayValue:
    dims = tuple(size // count for size, count in zip(dims_of(whole), split.tiles, strict=True))
    window = split.window(split.tile_of(current_device().number), dims)
    return move(lambda array: np.array(array[window]), whole)


def _joined(shard: ArrayValue, split: Split, instruction: Instruction) -> ArrayValue:
    device = current_device()
    partners = split.partners_of(device.number)
    own = move(np.array, shard)  # What has left the device must not see a later update.
    for partner in partners:
        device.send(partner, instruction, own)
    shards = [device.receive(partner, instruction, instruction.name) for partner in partners]
    return move(partial(_side_by_side, split), *shards)


def _side_by_side(split: Split, *shards: Array) -> Array:
    first = shards[0]
    whole = np.empty([size * count for size, count in zip(first.shape, split.tiles, strict=True)], first.dtype)
    for tile, shard in enumerate(shards):
        whole[split.window(tile, first.shape)] = shard
    return whole


@op(
    "Sharding",
    OpClass.STRUCTURE,
    lambda operand, kind: operand,
    arity=1,
    attributes={"kind": choice("constraint", "reshard", "result").optional("constraint")},
    no_value="It says how its operand is to be sharded, and passes it on.",
    traits=Trait.IDENTITY | Trait.SHARDS,
)
def sharding(operand: DomainValue, kind: str) -> DomainValue:
    """Its annotations hold the sharding."""
    return operand


@op(
    "SPMDFullToShardShape",
    OpClass.CONTROL,
    lambda operand, split: split.shard_shape(operand),
    arity=1,
    attributes={"split": FOREIGN},
    traits=Trait.TAKES_A_SHARD | Trait.SHARDS,
)
def full_to_shard(operand: ArrayValue, split: Split) -> ArrayValue:
    return _own_shard(operand, split)


@op(
    "SPMDShardToFullShape",
    OpClass.CONTROL,
    lambda operand, split: split.whole_shape(operand),
    arity=1,
    attributes={"split": FOREIGN},
    derived=lambda instruction: {"instruction": instruction},
    traits=Trait.JOINS_SHARDS | Trait.SHARDS,
)
def shard_to_full(operand: ArrayValue, split: Split, instruction: Instruction) -> ArrayValue:
    return _joined(operand, split, instruction)


def splits_of(shardings: Sequence[Sharding], manual_axes: Sequence[str]) -> list[Split]:
    return [Split.of(each.devices(manual_axes)) for each in shardings]


def _manual_shape(
    *operands: Shape,
    in_shardings: Sequence[Sharding],
    out_shardings: Sequence[Sharding],
    manual_axes: Sequence[str],
    to_apply: Computation,
) -> Shape:
    results = leaves(to_apply.root.shape)
    for noun, shapes, shardings in ("operand", operands, in_shardings), ("result", results, out_shardings):
        if len(shapes) != len(shardings):
            raise Error(f"it has {counted(len(shapes), noun)}, but {counted(len(shardings), 'sharding')} for them")
    for each in (*in_shardings, *out_shardings):
        lacking = [name for name in manual_axes if name not in dict(each.mesh.axes)]
        if lacking:
            raise Error(f'the mesh {each.mesh} has no axis "{lacking[0]}"')
    shards = map(Split.shard_shape, splits_of(in_shardings, manual_axes), operands)
    checks.takes(to_apply, list(shards), "the region")
    wholes = tuple(map(Split.whole_shape, splits_of(out_shardings, manual_axes), results))
    return TupleShape(wholes) if isinstance(to_apply.root.shape, TupleShape) else wholes[0]


def _manual_derived(instruction: Instruction) -> dict[str, object]:
    given = instruction.attributes
    return {
        "instruction": instruction,
        "ins": splits_of(given["in_shardings"], given["manual_axes"]),
        "outs": splits_of(given["out_shardings"], given["manual_axes"]),
    }


@op(
    "manual_computation",
    OpClass.CONTROL,
    _manual_shape,
    attributes={"in_shardings": FOREIGN, "out_shardings": FOREIGN, "manual_axes": FOREIGN, "to_apply": COMPUTATION},
    derived=_manual_derived,
    traits=Trait.RUNS_ON_SHARDS | Trait.SHARDS,
)
def manual_computation(
    *operands: ArrayValue,
    to_apply: Region,
    instruction: Instruction,
    ins: Sequence[Split],
    outs: Sequence[Split],
    **_: object,
) -> DomainValue:
    """Only the manual axes cut an array. The region sees it whole along the others."""
    results = to_apply(*map(_own_shard, operands, ins))
    wholes = tuple(_joined(shard, split, instruction) for shard, split in zip(flatten(results), outs, strict=True))
    return wholes if isinstance(results, tuple) else wholes[0]


SHARDING = SHARDING_OPS["Sharding"]
FULL_TO_SHARD = SHARDING_OPS["SPMDFullToShardShape"]
SHARD_TO_FULL = SHARDING_OPS["SPMDShardToFullShape"]
MANUAL_COMPUTATION = SHARDING_OPS["manual_computation"]
