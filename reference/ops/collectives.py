"""Ops that every device of a group runs together. These serve every value domain.

StableHLO: https://openxla.org/stablehlo/spec#collective-ops, #all_gather, #all_reduce, #reduce_scatter, #all_to_all,
    #collective_broadcast, #collective_permute, #replica_id, #partition_id
XLA: https://openxla.org/xla/operation_semantics#allgather, #allreduce, #reducescatter, #alltoall, #raggedalltoall,
    #collectivebroadcast, #collectivepermute, #replicaid, #partitionid
StableHLO has no ragged-all-to-all. In neither do the -start and -done forms have sections of their own.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial, reduce
from typing import TypeVar

import numpy as np

from reference.base.errors import Error, counted
from reference.devices.device import Device, current_device
from reference.devices.grid import Ids, ids_of, whole_replicas
from reference.ir.element_types import BY_NAME, Array, Kind
from reference.ir.module import Computation, Instruction
from reference.ir.op import OPS, Definition, OpClass, Region, op
from reference.ir.shapes import ArrayShape, Dims, Shape, TupleShape, flatten, leaves, with_entry
from reference.ir.syntax.attributes import BOOLEAN, COMPUTATION, INTEGER, INTEGERS, Attribute
from reference.ir.syntax.replica_groups import ID_LISTS, REPLICA_GROUPS, Groups
from reference.ir.traits import Trait
from reference.ir.values import ArrayValue, DomainValue, dims_of, integer, move, stack, take, zeros
from reference.ops import checks
from reference.ops.asynchronous import contexts, register_done
from reference.ops.reduction import one_or_tuple, shape_or_tuple

T = TypeVar("T")

_ID = ArrayShape(BY_NAME["u32"])
_CHANNEL = {"channel_id": INTEGER.optional()}
GROUPS = {**_CHANNEL, "replica_groups": REPLICA_GROUPS.optional(())}
_GLOBAL_GROUPS = {**GROUPS, "use_global_device_ids": BOOLEAN.optional(False)}


@op("replica-id", OpClass.CONTROL, lambda: _ID, arity=0, kinds=Kind.UNSIGNED, traits=Trait.READS_DEVICE_ID)
def replica_id() -> Array:
    return np.asarray(current_device().id(Ids.REPLICAS), np.uint32)


@op("partition-id", OpClass.CONTROL, lambda: _ID, arity=0, kinds=Kind.UNSIGNED, traits=Trait.READS_DEVICE_ID)
def partition_id() -> Array:
    return np.asarray(current_device().id(Ids.PARTITIONS), np.uint32)


@dataclass(frozen=True)
class Meeting:
    """The place where devices exchange the operands of one instruction."""

    instruction: Instruction

    @property
    def members(self) -> list[int]:
        return self.members_with(current_device())

    def members_with(self, device: Device) -> list[int]:
        """The devices of its group, in order; none if no group lists it."""
        ids = ids_of(self.instruction)
        groups = self.instruction.attributes["replica_groups"] or [range(device.grid.count_of(ids))]
        own = next((group for group in groups if device.id(ids) in group), ())
        if ids is Ids.WHOLE_REPLICAS:
            return whole_replicas(self.instruction, own, device.grid)
        return [member for number in own for member in device.devices_with(ids, number)]

    @property
    def position(self) -> int:
        return self.members.index(current_device().number)

    @property
    def operand_shapes(self) -> list[ArrayShape]:
        return leaves(*(operand.shape for operand in self.instruction.operands))

    def exchange(self, operands: Sequence[T], size: int | None = None) -> list[Sequence[T]]:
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
        by_member = [device.receive(member, self.instruction, name) for member in members]
        return list(zip(*by_member, strict=True))


def _without_groups(keywords: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in keywords.items() if key not in _GLOBAL_GROUPS}


def collective(
    name: str,
    infer: Callable[..., Shape],
    attributes: dict[str, Attribute],
    arity: int | None = None,
    needs_shape: bool = False,
    traits: Trait = Trait.NONE,
) -> Callable[[Definition], Definition]:
    """The shape rule gets arrays, and neither it nor the definition gets the attributes that form groups."""

    def checked(
        *operands: Shape,
        replica_groups: Groups,
        channel_id: int | None,
        use_global_device_ids: bool = False,
        **others: object,
    ) -> Shape:
        checks.some(operands)
        _check_groups(replica_groups, use_global_device_ids, channel_id)
        return infer(*map(checks.array, operands), **others)

    def register(define: Definition) -> Definition:
        @op(
            name,
            OpClass.CONTROL,
            checked,
            arity=arity,
            attributes=attributes,
            annotations=("constrain_layout", "mode"),
            needs_shape=needs_shape,
            derived=lambda instruction: {"meeting": Meeting(instruction)},
            has_effect=lambda _: True,
            traits=traits,
        )
        def define_without_groups(*operands: ArrayValue, **keywords: object) -> DomainValue:
            return define(*operands, **_without_groups(keywords))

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
    for whole, part in zip(large, small, strict=False):
        if axis < min(whole.rank, part.rank) and part.dims[axis]:
            return whole.dims[axis] // part.dims[axis]
    return None


def _shared_axis(dimensions: Dims, operands: Sequence[ArrayShape]) -> int:
    for operand in operands:
        checks.one_axis(dimensions, operand)
    return dimensions[0]


def _with_size(shape: ArrayShape, axis: int, size: int) -> ArrayShape:
    return ArrayShape(shape.type, with_entry(shape.dims, axis, size))


def _all_gather_shape(*operands: ArrayShape, dimensions: Dims, shape: Shape) -> Shape:
    axis = _shared_axis(dimensions, operands)
    count = _ratio(leaves(shape), operands, axis) or 1
    return shape_or_tuple([_with_size(operand, axis, operand.dims[axis] * count) for operand in operands])


@collective("all-gather", _all_gather_shape, {**_GLOBAL_GROUPS, "dimensions": INTEGERS}, needs_shape=True)
def all_gather(*operands: ArrayValue, dimensions: Dims, shape: Shape, meeting: Meeting) -> DomainValue:
    axis = dimensions[0]
    group_size = _ratio(leaves(shape), meeting.operand_shapes, axis)
    return one_or_tuple([joined(values, axis) for values in meeting.exchange(operands, group_size)])


def joined(values: Sequence[ArrayValue], axis: int) -> ArrayValue:
    return move(lambda *arrays: np.concatenate(arrays, axis), *values)


def share(value: ArrayValue, axis: int, position: int, count: int) -> ArrayValue:
    """One of `count` equal parts along the axis."""
    size = dims_of(value)[axis]
    if size % count:
        raise Error(f"a dimension of size {size} cannot be split among {count} devices")
    length = size // count
    return take(value, slice(position * length, (position + 1) * length), axis)


def _all_reduce_shape(*operands: ArrayShape, to_apply: Computation) -> Shape:
    for operand in operands:
        checks.combines(to_apply, [operand], "the reducer")
    return shape_or_tuple(operands)


def combined(reducer: Region, left: ArrayValue, right: ArrayValue) -> ArrayValue:
    """Element by element."""
    dims = dims_of(left)
    if reducer.is_elementwise or not dims:
        result = flatten(reducer(left, right))[0]
        return move(lambda array: np.broadcast_to(array, dims), result)
    if not dims[0]:
        return left
    rows = [combined(reducer, take(left, row), take(right, row)) for row in range(dims[0])]
    return stack(rows)


@collective("all-reduce", _all_reduce_shape, {**_GLOBAL_GROUPS, "to_apply": COMPUTATION}, traits=Trait.STORED)
def all_reduce(*operands: ArrayValue, to_apply: Region, meeting: Meeting) -> DomainValue:
    """A left fold in the group's order."""
    combine = partial(combined, to_apply)
    return one_or_tuple([reduce(combine, values) for values in meeting.exchange(operands)])


def _reduce_scatter_shape(*operands: ArrayShape, dimensions: Dims, to_apply: Computation, shape: Shape) -> Shape:
    _all_reduce_shape(*operands, to_apply=to_apply)
    axis = _shared_axis(dimensions, operands)
    count = _ratio(operands, leaves(shape), axis) or 1
    if any(operand.dims[axis] % count for operand in operands):
        raise Error(f"dimension {axis} cannot be split into {count} equal parts")
    return shape_or_tuple([_with_size(operand, axis, operand.dims[axis] // count) for operand in operands])


@collective(
    "reduce-scatter",
    _reduce_scatter_shape,
    {**_GLOBAL_GROUPS, "dimensions": INTEGERS, "to_apply": COMPUTATION},
    needs_shape=True,
    traits=Trait.STORED,
)
def reduce_scatter(
    *operands: ArrayValue, dimensions: Dims, to_apply: Region, shape: Shape, meeting: Meeting
) -> DomainValue:
    axis = dimensions[0]
    group_size = _ratio(meeting.operand_shapes, leaves(shape), axis)
    combine = partial(combined, to_apply)
    results = []
    for values in meeting.exchange(operands, group_size):
        shares = (share(value, axis, meeting.position, len(values)) for value in values)
        results.append(reduce(combine, shares))
    return one_or_tuple(results)


def _all_to_all_shape(*operands: ArrayShape, dimensions: Dims | None) -> Shape:
    if dimensions is None:
        checks.same_type(*operands)
        checks.same_dims(*operands)
        return TupleShape(operands)
    _shared_axis(dimensions, operands)
    return shape_or_tuple(operands)


@collective("all-to-all", _all_to_all_shape, {**GROUPS, "dimensions": INTEGERS.optional()})
def all_to_all(*operands: ArrayValue, dimensions: Dims | None, meeting: Meeting) -> DomainValue:
    """Member i gets every member's i-th operand or, with a dimension, the i-th part of its operand."""
    if dimensions is None:
        return tuple(meeting.exchange(operands, len(operands))[meeting.position])
    results = []
    for values in meeting.exchange(operands):
        shares = [share(value, dimensions[0], meeting.position, len(values)) for value in values]
        results.append(joined(shares, dimensions[0]))
    return one_or_tuple(results)


def _ragged_shape(source: ArrayShape, target: ArrayShape, *places: ArrayShape, dimensions: Dims | None) -> Shape:
    checks.same_type(source, target)
    if not source.dims or not target.dims or source.dims[1:] != target.dims[1:]:
        raise Error(f"{source} and {target} must have a first dimension, and differ in no other")
    checks.same_dims(*places)
    for each in places:
        checks.integers(each, "an array of offsets or sizes")
    return target


def _with_rows_copied(
    source: ArrayValue, target: ArrayValue, start: int, size: int, offset: int, name: str
) -> ArrayValue:
    is_negative = min(start, size, offset) < 0
    overruns = start + size > dims_of(source)[0] or offset + size > dims_of(target)[0]
    if size and (is_negative or overruns):
        raise Error(f"{name} moves {size} rows from {start} to {offset}, which is out of range")
    rows = take(source, slice(start, start + size))
    before = take(target, slice(offset))
    after = take(target, slice(offset + size, None))
    return joined([before, rows, after], 0)


@collective("ragged-all-to-all", _ragged_shape, {**GROUPS, "dimensions": INTEGERS.optional()}, arity=6)
def ragged_all_to_all(*operands: ArrayValue, dimensions: Dims | None, meeting: Meeting) -> ArrayValue:
    """Operands: input, output, input offsets, send sizes, output offsets, receive sizes. Senders place the rows."""

    def own_share(numbers: ArrayValue) -> ArrayValue:
        return share(move(np.ravel, numbers), 0, meeting.position, len(meeting.members))

    result = operands[1]
    by_sender = zip(*meeting.exchange(operands), strict=True)
    for source, _, input_offsets, send_sizes, output_offsets, _ in by_sender:
        starts = own_share(input_offsets)
        sizes = own_share(send_sizes)
        offsets = own_share(output_offsets)
        for update in range(dims_of(starts)[0]):
            start = integer(take(starts, update))
            size = integer(take(sizes, update))
            offset = integer(take(offsets, update))
            result = _with_rows_copied(source, result, start, size, offset, meeting.instruction.name)
    return result


@collective(
    "collective-broadcast", lambda *operands: shape_or_tuple(operands), {**_CHANNEL, "replica_groups": REPLICA_GROUPS}
)
def collective_broadcast(*operands: ArrayValue, meeting: Meeting) -> DomainValue:
    """From the first of each group. A device in no group gets zeros."""
    if not meeting.members:
        return zeros(meeting.instruction.shape)
    return one_or_tuple([values[0] for values in meeting.exchange(operands)])


def _check_permuted_slices(operands: Sequence[Shape], slice_sizes: Groups) -> None:
    if len(operands) != 4:
        raise Error("with slice_sizes, the operands are an input, an output, and the start indices of each")
    inputs, outputs, input_starts, output_starts = map(leaves, operands)
    if len(inputs) != 1 or len(outputs) != 1 or not slice_sizes:
        raise Error("with slice_sizes, the input and the output must each be one array, and there must be a slice")
    checks.same_type(inputs[0], outputs[0])
    for array, starts in ((inputs[0], input_starts), (outputs[0], output_starts)):
        for sizes in slice_sizes:
            OPS["dynamic-slice"].infer(array, *starts[: array.rank], dynamic_slice_sizes=sizes)
        checks.same_dims(*starts)
        if len(starts) != array.rank * len(slice_sizes):
            raise Error(f"there must be {counted(array.rank, 'start')} for each of the {len(slice_sizes)} slices")


def _permute_shape(*operands: Shape, source_target_pairs: Groups, slice_sizes: Groups | None, **_: object) -> Shape:
    checks.some(operands)
    if any(len(pair) != 2 or min(pair) < 0 for pair in source_target_pairs):
        raise Error("each of source_target_pairs must be two ids, 0 or more")
    if slice_sizes is not None:
        _check_permuted_slices(operands, slice_sizes)
        return operands[1]
    for ends in zip(*source_target_pairs, strict=True):
        if len(set(ends)) < len(ends):
            raise Error("no device may be a source twice, or a target twice")
    return shape_or_tuple([checks.array(operand) for operand in operands])


def _permute_whole(
    operands: Sequence[DomainValue], targets: list[int], sources: list[int], instruction: Instruction
) -> DomainValue:
    device = current_device()
    for target in targets:
        device.send(target, instruction, one_or_tuple(operands))
    if sources:
        return device.receive(sources[0], instruction, instruction.name)
    return one_or_tuple([zeros(operand.shape) for operand in instruction.operands])


def _starts_by_slice(starts: DomainValue, slice_sizes: Groups) -> Array:
    numbers = [integer(start) for start in flatten(starts)]
    rank = len(slice_sizes[0])
    return np.reshape(numbers, (len(slice_sizes), rank))


def _permute_slices(
    operands: Sequence[DomainValue],
    targets: list[int],
    sources: list[int],
    instruction: Instruction,
    slice_sizes: Groups,
) -> DomainValue:
    device = current_device()
    source = flatten(operands[0])[0]
    result = flatten(operands[1])[0]
    reads = _starts_by_slice(operands[2], slice_sizes)
    writes = _starts_by_slice(operands[3], slice_sizes)
    if max(len(targets), len(sources)) > len(slice_sizes):
        raise Error(f"device {device.number} has more pairs in {instruction.name} than there are slices")
    for target, starts, sizes in zip(targets, reads, slice_sizes, strict=False):
        cut = partial(_with_starts, OPS["dynamic-slice"].define, starts, dynamic_slice_sizes=sizes)
        device.send(target, instruction, move(cut, source))
    for sender, starts in zip(sources, writes, strict=False):
        paste = partial(_with_starts, OPS["dynamic-update-slice"].define, starts)
        result = move(paste, result, device.receive(sender, instruction, instruction.name))
    return (result,) if isinstance(operands[1], tuple) else result


@op(
    "collective-permute",
    OpClass.CONTROL,
    _permute_shape,
    attributes={**_CHANNEL, "source_target_pairs": ID_LISTS, "slice_sizes": ID_LISTS.optional()},
    derived=lambda instruction: {"meeting": Meeting(instruction)},
    has_effect=lambda _: True,
)
def collective_permute(
    *operands: DomainValue, source_target_pairs: Groups, slice_sizes: Groups | None, meeting: Meeting, **_: object
) -> DomainValue:
    """A device that is no target gets zeros. With slices, a device's k-th pair on each side uses its k-th starts."""
    device = current_device()
    ids = ids_of(meeting.instruction)
    own_id = device.id(ids)
    targets = [device.devices_with(ids, target)[0] for source, target in source_target_pairs if source == own_id]
    sources = [device.devices_with(ids, source)[0] for source, target in source_target_pairs if target == own_id]
    if slice_sizes is None:
        return _permute_whole(operands, targets, sources, meeting.instruction)
    return _permute_slices(operands, targets, sources, meeting.instruction, slice_sizes)


def _with_starts(define: Definition, starts: Array, *arrays: Array, **attributes: object) -> Array:
    return define(*arrays, *starts, **attributes)


def _register_start(name: str, keeps_operands: bool) -> None:
    """The op, done at once. Most starts give (operands, result, contexts); all-reduce's gives the result."""
    plain = OPS[name]

    def inputs(operands: Sequence[T], keywords: Mapping[str, object]) -> Sequence[T]:
        return operands[:1] if keywords.get("slice_sizes") is not None else operands

    def inner(shape: Shape) -> dict[str, Shape]:
        result = checks.parts(shape, 2, "the result", "(operands, result, contexts)")[1]
        return {"shape": result} if plain.needs_shape else {}

    def infer(*operands: Shape, shape: Shape, **keywords: object) -> Shape:
        result = plain.infer(*operands, **keywords, **inner(shape))
        assert isinstance(shape, TupleShape)
        return TupleShape((shape_or_tuple(inputs(operands, keywords)), result, *shape.parts[2:]))

    def define(*operands: DomainValue, shape: Shape, **keywords: object) -> DomainValue:
        result = plain.define(*operands, **keywords, **inner(shape))
        return one_or_tuple(inputs(operands, keywords)), result, *contexts(shape)

    start = replace(plain, name=f"{name}-start", traits=Trait.NONE)
    if keeps_operands:
        OPS[start.name] = replace(start, infer=infer, define=define, needs_shape=True)
        register_done(f"{name}-done", 1, "(operands, result, contexts)")
    else:
        OPS[start.name] = start
        register_done(f"{name}-done", None)


_register_start("all-gather", keeps_operands=True)
_register_start("all-reduce", keeps_operands=False)
_register_start("collective-permute", keeps_operands=True)
