"""What devices exchange, as ordinary ops on the values of each: collectives, and the edges of a manual region."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial, reduce

from reference.base.errors import Unsupported
from reference.devices.device import Device
from reference.devices.grid import ids_of
from reference.ir import spelling
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import TupleShape, leaves
from reference.ops.collectives import Meeting
from reference.ops.sharding import Split
from reference.transforms.sharding.sheet import Sheet, Value, dims_of


@dataclass(frozen=True)
class Exchange:
    """One instruction, as one device sees it."""

    sheet: Sheet
    instruction: Instruction
    device: Device
    operands: Mapping[int, Sequence[Instruction]]  # By device, for those that reach the instruction together.

    def from_devices(self, devices: Sequence[int]) -> list[Sequence[Instruction]]:
        """For each operand, its value on each of them."""
        if not set(devices) <= self.operands.keys():
            raise Unsupported(f"{self.instruction.name} is in a loop or branch that devices may take differently")
        return list(zip(*(self.operands[each] for each in devices), strict=True))

    @property
    def members(self) -> list[int]:
        return Meeting(self.instruction).members_with(self.device)

    @property
    def in_group(self) -> list[Sequence[Instruction]]:
        return self.from_devices(self.members)

    def share(self, array: Instruction, axis: int) -> Instruction:
        """This device's part of the array."""
        dims = dims_of(array)
        length = dims[axis] // len(self.members)
        start = length * self.members.index(self.device.number)
        window = [slice(0, size) for size in dims]
        window[axis] = slice(start, start + length)
        return self.sheet.cut(array, window)

    def folded(self, arrays: Sequence[Instruction]) -> Instruction:
        return reduce(partial(_combined, self.sheet, self.instruction.attributes["to_apply"]), arrays)

    def zeros(self) -> list[Instruction]:
        return [self.sheet.filled(shape, 0) for shape in leaves(self.instruction.shape)]


def own_shard(sheet: Sheet, whole: Instruction, split: Split, device: int) -> Instruction:
    return sheet.cut(whole, split.window(split.tile_of(device), split.shard_shape(whole.shape).dims))


def joined_shards(sheet: Sheet, shards: Sequence[Instruction], split: Split) -> Instruction:
    """They are in row-major order."""
    for axis, count in reversed(list(enumerate(split.tiles))):
        shards = [sheet.joined(shards[start : start + count], axis) for start in range(0, len(shards), count)]
    return shards[0]


def collected(exchange: Exchange) -> Value:
    """The device's result of a collective."""
    instruction = exchange.instruction
    attributes = instruction.attributes
    is_dynamic = any(each.bounded for each in leaves(instruction.shape))
    has_rare_form = attributes.get("slice_sizes") or attributes.get("has_dynamic_root")
    if instruction.op.name not in _FORMS or is_dynamic or has_rare_form or spelling.ROLE in instruction.annotations:
        raise Unsupported(f"the {instruction.op.name} {instruction.name} has no form in ordinary ops")
    results = _FORMS[instruction.op.name](exchange)
    return tuple(results) if isinstance(instruction.shape, TupleShape) else results[0]


def _combined(sheet: Sheet, reducer: Computation, left: Instruction, right: Instruction) -> Instruction:
    root = reducer.root
    if root.op.is_elementwise and root.operands == reducer.parameters:
        return sheet.add(root.op.name, left, right, **root.attributes)
    return sheet.add("map", left, right, dimensions=tuple(range(len(dims_of(left)))), to_apply=reducer)


def _gathered(exchange: Exchange) -> list[Instruction]:
    (axis,) = exchange.instruction.attributes["dimensions"]
    return [exchange.sheet.joined(arrays, axis) for arrays in exchange.in_group]


def _reduced(exchange: Exchange) -> list[Instruction]:
    return list(map(exchange.folded, exchange.in_group))


def _reduced_and_scattered(exchange: Exchange) -> list[Instruction]:
    (axis,) = exchange.instruction.attributes["dimensions"]
    return [exchange.share(total, axis) for total in _reduced(exchange)]


def _reduced_on_the_first(exchange: Exchange) -> list[Instruction]:
    return _reduced(exchange) if exchange.members[:1] == [exchange.device.number] else exchange.zeros()


def _broadcast(exchange: Exchange) -> list[Instruction]:
    return [arrays[0] for arrays in exchange.in_group] if exchange.members else exchange.zeros()


def _swapped(exchange: Exchange) -> list[Instruction]:
    attributes = exchange.instruction.attributes
    if "split_dimension" in attributes:
        split, join = attributes["split_dimension"], attributes["concat_dimension"]
    elif attributes["dimensions"] is None:
        return list(exchange.in_group[exchange.members.index(exchange.device.number)])
    else:
        split = join = attributes["dimensions"][0]
    by_operand = [[exchange.share(array, split) for array in arrays] for arrays in exchange.in_group]
    return [exchange.sheet.joined(shares, join) for shares in by_operand]


def _permuted(exchange: Exchange) -> list[Instruction]:
    ids = ids_of(exchange.instruction)
    device = exchange.device
    for source, target in exchange.instruction.attributes["source_target_pairs"]:
        if target == device.id(ids):
            return [arrays[0] for arrays in exchange.from_devices(device.devices_with(ids, source))]
    return exchange.zeros()


_FORMS: dict[str, Callable[[Exchange], list[Instruction]]] = {
    "all-gather": _gathered,
    "all-reduce": _reduced,
    "all-to-all": _swapped,
    "collective-broadcast": _broadcast,
    "collective-permute": _permuted,
    "reduce-scatter": _reduced_and_scattered,
    "stablehlo.all_to_all": _swapped,
    "stablehlo.collective_broadcast": _broadcast,
    "stablehlo.collective_reduce": _reduced_on_the_first,
}
