"""Ops that every device of a group runs together. These serve every value domain."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial, reduce
from typing import Any

import numpy as np

from reference.base.errors import Error, counted
from reference.devices.device import current_device
from reference.devices.grid import Ids, ids_of
from reference.ir.element_types import BY_NAME, Array, Kind
from reference.ir.module import Computation, Instruction
from reference.ir.op import OPS, Definition, OpClass, Region, op
from reference.ir.shapes import ArrayShape, Dims, Shape, TupleShape, flatten, leaves, with_entry
from reference.ir.syntax.attributes import BOOLEAN, COMPUTATION, INTEGER, INTEGERS, Attribute
from reference.ir.syntax.replica_groups import ID_LISTS, REPLICA_GROUPS, Groups
from reference.ir.traits import Trait
from reference.ir.values import dims_of, integer, move, stack, take, zeros
from reference.ops import checks
from reference.ops.asynchronous import contexts, register_done
from reference.ops.reduction import one_or_tuple, shape_or_tuple

_ID = ArrayShape(BY_NAME["u32"])
_CHANNEL = {"channel_id": INTEGER.optional()}
_GROUPS = {**_CHANNEL, "replica_groups": REPLICA_GROUPS.optional(())}
_GLOBAL_GROUPS = {**_GROUPS, "use_global_device_ids": BOOLEAN.optional(False)}


@op("replica-id", OpClass.CONTROL, lambda: _ID, arity=0, kinds=Kind.UNSIGNED)
def replica_id() -> Array:
    return np.asarray(current_device().id(Ids.REPLICAS), np.uint32)


@op("partition-id", OpClass.CONTROL, lambda: _ID, arity=0, kinds=Kind.UNSIGNED)
def partition_id() -> Array:
    return np.asarray(current_device().id(Ids.PARTITIONS), np.uint32)


@dataclass(frozen=True)
class Meeting:
    """The place where devices exchange the operands of one instruction."""

    instruction: Instruction

    @property
    def members(self) -> list[int]:
        """The devices of this device's group, in order; none if no group lists it."""
        device = current_device()
        ids = ids_of(self.instruction)
        groups = self.instruction.attributes["replica_groups"] or [range(device.grid.count_of(ids))]
        own = next((group for group in groups if device.id(ids) in group), ())
        return [member for number in own for member in device.devices_with(ids, number)]

    @property
    def position(self) -> int:
        return self.members.index(current_device().number)

    def exchange(self, operands: Sequence[Any], size: int | None = None) -> list[Sequence[Any]]:
        """For each operand, its value on each member. `size` is the number of members that the shapes imply."""
        device = current_device()
        members = self.members
        name = self.instruction.name
        if not members:
            raise Error(f"no group of {name} holds device {device.number}")
        if size not in (None, len(members)):
            raise Error(
                f"the shapes of {name} need a group of {size}, but it has {counted(len(members), 'device')}; "
                "give replica_groups, or replica_count and num_partitions in the module's header"
            )
        for member in members:
            device.send(member, self.instruction, operands)
        return list(zip(*(device.receive(member, self.instruction, name) for member in members), strict=True))


def _collective(
    name: str, infer: Callable[..., Shape], attributes: dict[str, Attribute], **details: Any
) -> Callable[[Definition], Definition]:
    """The shape rule gets arrays, and neither it nor the definition gets the attributes that form groups."""

    def own(keywords: dict[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in keywords.items() if key not in _GLOBAL_GROUPS}

    def checked(*operands: Shape, **keywords: Any) -> Shape:
        checks.some(operands)
        _check_groups(keywords["replica_groups"], keywords.get("use_global_device_ids"), keywords["channel_id"])
        return infer(*map(checks.array, operands), **own(keywords))

    def register(define: Definition) -> Definition:
        op(
            name,
            OpClass.CONTROL,
            checked,
            attributes=attributes,
            annotations=("constrain_layout", "mode"),
            derived=lambda instruction: {"meeting": Meeting(instruction)},
            has_effect=lambda _: True,
            **details,
        )(lambda *operands, **keywords: define(*operands, **own(keywords)))
        return define

    return register


def _check_groups(groups: Groups, use_global_device_ids: bool | None, channel_id: int | None) -> None:
    ids = [number for group in groups for number in group]
    if len(set(ids)) != len(ids) or min(ids, default=0) < 0 or not all(groups):
        raise Error("replica_groups must hold no empty group, no negative id and no id twice")
    if use_global_device_ids and not channel_id:
        raise Error("use_global_device_ids needs a channel_id")


def _ratio(large: Sequence[ArrayShape], small: Sequence[ArrayShape], axis: int) -> int | None:
    """How many times larger the first arrays are along the axis; None if they are empty."""
    pairs = zip(large, small, strict=False)
    return next((a.dims[axis] // b.dims[axis] for a, b in pairs if min(a.rank, b.rank) > axis and b.dims[axis]), None)


def _all_gather_shape(*operands: ArrayShape, dimensions: Dims, shape: Shape) -> Shape:
    axis, *_ = [checks.one_axis(dimensions, operand) for operand in operands]
    count = _ratio(leaves(shape), operands, axis) or 1
    return shape_or_tuple([ArrayShape(x.type, with_entry(x.dims, axis, x.dims[axis] * count)) for x in operands])


@_collective("all-gather", _all_gather_shape, {**_GLOBAL_GROUPS, "dimensions": INTEGERS}, needs_shape=True)
def all_gather(*operands: Any, dimensions: Dims, shape: Shape, meeting: Meeting) -> Any:
    size = _ratio(leaves(shape), leaves(*(each.shape for each in meeting.instruction.operands)), dimensions[0])
    return one_or_tuple([_joined(values, dimensions[0]) for values in meeting.exchange(operands, size)])


def _joined(values: Sequence[Any], axis: int) -> Any:
    return move(lambda *arrays: np.concatenate(arrays, axis), *values)


def _share(value: Any, axis: int, position: int, count: int) -> Any:
    if dims_of(value)[axis] % count:
        raise Error(f"a dimension of size {dims_of(value)[axis]} cannot be split among {count} devices")
    length = dims_of(value)[axis] // count
    return take(value, slice(position * length, (position + 1) * length), axis)


def _all_reduce_shape(*operands: ArrayShape, to_apply: Computation) -> Shape:
    for operand in operands:
        checks.combines(to_apply, [operand], "the reducer")
    return shape_or_tuple(operands)


def _combined(reducer: Region, a: Any, b: Any) -> Any:
    dims = dims_of(a)
    if reducer.is_elementwise or not dims:
        return move(lambda array: np.broadcast_to(array, dims), flatten(reducer(a, b))[0])
    return stack([_combined(reducer, take(a, i), take(b, i)) for i in range(dims[0])]) if dims[0] else a


@_collective("all-reduce", _all_reduce_shape, {**_GLOBAL_GROUPS, "to_apply": COMPUTATION}, traits=Trait.STORED)
def all_reduce(*operands: Any, to_apply: Region, meeting: Meeting) -> Any:
    """A left fold in the group's order."""
    return one_or_tuple([reduce(partial(_combined, to_apply), values) for values in meeting.exchange(operands)])


def _reduce_scatter_shape(*operands: ArrayShape, dimensions: Dims, to_apply: Computation, shape: Shape) -> Shape:
    _all_reduce_shape(*operands, to_apply=to_apply)
    axis, *_ = [checks.one_axis(dimensions, operand) for operand in operands]
    count = _ratio(operands, leaves(shape), axis) or 1
    if any(operand.dims[axis] % count for operand in operands):
        raise Error(f"dimension {axis} cannot be split into {count} equal parts")
    return shape_or_tuple([ArrayShape(x.type, with_entry(x.dims, axis, x.dims[axis] // count)) for x in operands])


@_collective(
    "reduce-scatter",
    _reduce_scatter_shape,
    {**_GLOBAL_GROUPS, "dimensions": INTEGERS, "to_apply": COMPUTATION},
    needs_shape=True,
    traits=Trait.STORED,
)
def reduce_scatter(*operands: Any, dimensions: Dims, to_apply: Region, shape: Shape, meeting: Meeting) -> Any:
    size = _ratio(leaves(*(each.shape for each in meeting.instruction.operands)), leaves(shape), dimensions[0])
    results = []
    for values in meeting.exchange(operands, size):
        shares = (_share(value, dimensions[0], meeting.position, len(values)) for value in values)
        results.append(reduce(partial(_combined, to_apply), shares))
    return one_or_tuple(results)


def _all_to_all_shape(*operands: ArrayShape, dimensions: Dims | None) -> Shape:
    if dimensions is None:
        checks.same_type(*operands)
        checks.same_dims(*operands)
        return TupleShape(operands)
    for operand in operands:
        checks.one_axis(dimensions, operand)
    return shape_or_tuple(operands)


@_collective("all-to-all", _all_to_all_shape, {**_GROUPS, "dimensions": INTEGERS.optional()})
def all_to_all(*operands: Any, dimensions: Dims | None, meeting: Meeting) -> Any:
    """Member i gets every member's i-th operand or, with a dimension, the i-th part of its operand."""
    if dimensions is None:
        return tuple(meeting.exchange(operands, len(operands))[meeting.position])
    results = []
    for values in meeting.exchange(operands):
        shares = [_share(value, dimensions[0], meeting.position, len(values)) for value in values]
        results.append(_joined(shares, dimensions[0]))
    return one_or_tuple(results)


def _ragged_shape(source: ArrayShape, target: ArrayShape, *places: ArrayShape, dimensions: Dims | None) -> Shape:
    checks.same_type(source, target)
    if not source.dims or not target.dims or source.dims[1:] != target.dims[1:]:
        raise Error(f"{source} and {target} must have a first dimension, and differ in no other")
    checks.same_dims(*places)
    for each in places:
        checks.integers(each, "an array of offsets or sizes")
    return target


@_collective("ragged-all-to-all", _ragged_shape, {**_GROUPS, "dimensions": INTEGERS.optional()}, arity=6)
def ragged_all_to_all(*operands: Any, dimensions: Dims | None, meeting: Meeting) -> Any:
    """Operands: input, output, input offsets, send sizes, output offsets, receive sizes. Senders place the rows."""
    result = operands[1]
    for source, _, *places, _ in zip(*meeting.exchange(operands), strict=True):
        own = [_share(move(np.ravel, each), 0, meeting.position, len(meeting.members)) for each in places]
        for update in range(dims_of(own[0])[0]):
            start, size, offset = (integer(take(each, update)) for each in own)
            if size and (
                min(start, size, offset) < 0 or start + size > dims_of(source)[0] or offset + size > dims_of(result)[0]
            ):
                raise Error(
                    f"{meeting.instruction.name} moves {size} rows from {start} to {offset}, which is out of range"
                )
            rows = take(source, slice(start, start + size))
            result = _joined([take(result, slice(offset)), rows, take(result, slice(offset + size, None))], 0)
    return result


@_collective(
    "collective-broadcast", lambda *operands: shape_or_tuple(operands), {**_CHANNEL, "replica_groups": REPLICA_GROUPS}
)
def collective_broadcast(*operands: Any, meeting: Meeting) -> Any:
    """From the first of each group. A device in no group gets zeros."""
    if not meeting.members:
        return zeros(meeting.instruction.shape)
    return one_or_tuple([values[0] for values in meeting.exchange(operands)])


def _permute_shape(*operands: Shape, source_target_pairs: Groups, slice_sizes: Groups | None, **_: Any) -> Shape:
    checks.some(operands)
    if any(len(pair) != 2 or min(pair) < 0 for pair in source_target_pairs):
        raise Error("each of source_target_pairs must be two ids, 0 or more")
    if slice_sizes is None:
        if any(len(set(ends)) < len(ends) for ends in zip(*source_target_pairs, strict=True)):
            raise Error("no device may be a source twice, or a target twice")
        return shape_or_tuple(list(map(checks.array, operands)))
    if len(operands) != 4:
        raise Error("with slice_sizes, the operands are an input, an output, and the start indices of each")
    inputs, outputs, *starts = (leaves(operand) for operand in operands)
    if len(inputs) != 1 or len(outputs) != 1 or not slice_sizes:
        raise Error("with slice_sizes, the input and the output must each be one array, and there must be a slice")
    checks.same_type(*inputs, *outputs)
    for array, indices in zip((*inputs, *outputs), starts, strict=True):
        for sizes in slice_sizes:
            OPS["dynamic-slice"].infer(array, *indices[: array.rank], dynamic_slice_sizes=sizes)
        checks.same_dims(*indices[:1], *indices)
        if len(indices) != array.rank * len(slice_sizes):
            raise Error(f"there must be {counted(array.rank, 'start')} for each of the {len(slice_sizes)} slices")
    return operands[1]


@op(
    "collective-permute",
    OpClass.CONTROL,
    _permute_shape,
    attributes={**_CHANNEL, "source_target_pairs": ID_LISTS, "slice_sizes": ID_LISTS.optional()},
    derived=lambda instruction: {"meeting": Meeting(instruction)},
    has_effect=lambda _: True,
)
def collective_permute(
    *operands: Any, source_target_pairs: Groups, slice_sizes: Groups | None, meeting: Meeting, **_: Any
) -> Any:
    """A device that is no target gets zeros. With slices, a device's k-th pair on each side uses its k-th starts."""
    device = current_device()
    instruction = meeting.instruction
    ids = ids_of(instruction)
    targets = [device.devices_with(ids, b)[0] for a, b in source_target_pairs if a == device.id(ids)]
    sources = [device.devices_with(ids, a)[0] for a, b in source_target_pairs if b == device.id(ids)]
    if slice_sizes is None:
        for target in targets:
            device.send(target, instruction, one_or_tuple(operands))
        if sources:
            return device.receive(sources[0], instruction, instruction.name)
        return one_or_tuple([zeros(operand.shape) for operand in instruction.operands])
    source = flatten(operands[0])[0]
    result = flatten(operands[1])[0]
    rank = len(slice_sizes[0])
    reads, writes = (np.reshape(list(map(integer, flatten(each))), (len(slice_sizes), rank)) for each in operands[2:])
    if max(len(targets), len(sources)) > len(slice_sizes):
        raise Error(f"device {device.number} has more pairs in {instruction.name} than there are slices")
    for target, starts, sizes in zip(targets, reads, slice_sizes, strict=False):
        cut = partial(_with_starts, OPS["dynamic-slice"].define, starts, dynamic_slice_sizes=sizes)
        device.send(target, instruction, move(cut, source))
    for sender, starts in zip(sources, writes, strict=False):
        paste = partial(_with_starts, OPS["dynamic-update-slice"].define, starts)
        result = move(paste, result, device.receive(sender, instruction, instruction.name))
    return (result,) if isinstance(operands[1], tuple) else result


def _with_starts(define: Definition, starts: Array, *arrays: Array, **attributes: Any) -> Array:
    return define(*arrays, *starts, **attributes)


def _register_start(name: str, keeps_operands: bool) -> None:
    """The op, done at once. Most starts give (operands, result, contexts); all-reduce's gives the result."""
    plain = OPS[name]

    def inputs(operands: Sequence[Any], keywords: dict[str, Any]) -> Sequence[Any]:
        return operands[:1] if keywords.get("slice_sizes") is not None else operands

    def inner(shape: Shape) -> dict[str, Shape]:
        result = checks.parts(shape, 2, "the result", "(operands, result, contexts)")[1]
        return {"shape": result} if plain.needs_shape else {}

    def infer(*operands: Shape, shape: Shape, **keywords: Any) -> Shape:
        result = plain.infer(*operands, **keywords, **inner(shape))
        assert isinstance(shape, TupleShape)
        return TupleShape((shape_or_tuple(inputs(operands, keywords)), result, *shape.parts[2:]))

    def define(*operands: Any, shape: Shape, **keywords: Any) -> Any:
        result = plain.define(*operands, **keywords, **inner(shape))
        return one_or_tuple(inputs(operands, keywords)), result, *contexts(shape)

    start = replace(plain, name=f"{name}-start", traits=Trait.NONE)
    OPS[start.name] = replace(start, infer=infer, define=define, needs_shape=True) if keeps_operands else start
    register_done(f"{name}-done", 1 if keeps_operands else None, "(operands, result, contexts)")


_register_start("all-gather", keeps_operands=True)
_register_start("all-reduce", keeps_operands=False)
_register_start("collective-permute", keeps_operands=True)
