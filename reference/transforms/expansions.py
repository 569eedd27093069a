"""Ops written in terms of simpler ones, for StableHLO, which lacks them, and for bounds."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from reference.ir.element_types import BY_NAME, PRED, TOKEN, ElementType
from reference.ir.module import Computation, Instruction, Module
from reference.ir.op import Op
from reference.ir.shapes import ArrayShape, Dims, Shape, TupleShape, leaves, other_axes, with_entry
from reference.ops.conversion import stored_bits
from reference.ops.dot import ragged_prefix, scaling_type
from reference.transforms.builder import Builder, Operand

# It takes a builder, the instruction, and a parameter for each operand.
Expansion: TypeAlias = Callable[..., Operand]

_EXPANSIONS: dict[str, Expansion] = {}  # By opcode.
_TARGET_EXPANSIONS: dict[str, Expansion] = {}  # By a custom-call's target.
_S32 = BY_NAME["s32"]


def expanded(instruction: Instruction, expansion: Expansion | None = None) -> Computation | None:
    """A computation that takes the instruction's operands and gives its result, if the op has one."""
    target = instruction.attributes.get("custom_call_target")
    if target is None:
        name = instruction.op.name
        expansion = expansion or _EXPANSIONS.get(name)
    else:
        name = target
        expansion = expansion or _TARGET_EXPANSIONS.get(name)
    if not expansion:
        return None
    b = Builder(f"expanded_{name}")
    parameters = [b.parameter(str(operand.shape)) for operand in instruction.operands]
    result = expansion(b, instruction, *parameters)
    return b.build(result).entry


def has_expansion(op: Op) -> bool:
    return op.name in _EXPANSIONS


def expands(*names: str) -> Callable[[Expansion], Expansion]:
    def register(expansion: Expansion) -> Expansion:
        _EXPANSIONS.update(dict.fromkeys(names, expansion))
        return expansion

    return register


def _shapes(instruction: Instruction) -> list[ArrayShape]:
    """The operands' arrays, then the result's."""
    return leaves(*(operand.shape for operand in instruction.operands), instruction.shape)


def _given(instruction: Instruction) -> dict[str, Any]:
    """The attributes that have a value."""
    return {key: value for key, value in instruction.attributes.items() if value is not None}


def zeros(b: Builder, shape: Shape) -> Operand:
    if isinstance(shape, TupleShape):
        return b.tuple(*(zeros(b, part) for part in shape.parts))
    if shape.type is TOKEN:
        return b.after_all()
    return b.broadcast(b.constant(0, shape.type.name), shape.dims)


def _unpacked(b: Builder, whole: Operand, size: int) -> list[Operand]:
    return [b.get_tuple_element(whole, index=index) for index in range(size)]


def _sliced(b: Builder, operand: Operand, axis: int, start: int, limit: int) -> Operand:
    ranges = [(0, size) for size in b.dims_of(operand)]
    ranges[axis] = (start, limit)
    return b.slice(operand, slice=ranges)


def _top_k_comparator(element: ElementType, largest: bool) -> Module:
    """It compares two values, and ignores their places."""
    b = Builder("precedes")
    first = b.parameter(f"{element}[]")
    second = b.parameter(f"{element}[]")
    b.parameter("s32[]")
    b.parameter("s32[]")
    direction = "GT" if largest else "LT"
    order = {"type": "TOTALORDER"} if element.is_float else {}
    return b.build(b.compare(first, second, direction=direction, **order))


@expands("topk")
def _top_k(b: Builder, instruction: Instruction, values: Operand) -> Operand:
    """The first k of a stable sort of the values and their places."""
    operand, result, _ = _shapes(instruction)
    axis = operand.rank - 1
    comparator = _top_k_comparator(operand.type, instruction.attributes.get("largest", True))
    places = b.iota(shape=str(ArrayShape(_S32, operand.dims)), iota_dimension=axis)
    both = b.sort(values, places, dimensions=[axis], is_stable=True, to_apply=comparator)
    top_values = _sliced(b, b.get_tuple_element(both, index=0), axis, 0, result.dims[-1])
    top_places = _sliced(b, b.get_tuple_element(both, index=1), axis, 0, result.dims[-1])
    return b.tuple(top_values, top_places)


_TARGET_EXPANSIONS["TopK"] = _top_k


@expands("bitcast")
def _bitcast(b: Builder, instruction: Instruction, operand: Operand) -> Operand:
    """Into the order of memory, then into the new type, then out of the new order."""
    source, target = _shapes(instruction)
    memory = b.transpose(operand, dimensions=source.minor_to_major[::-1])
    if source.type is not target.type:
        memory = _reinterpreted(b, b.reshape(memory, [source.size]), source, target)
    order = target.minor_to_major[::-1]
    stored = b.reshape(memory, [target.dims[axis] for axis in order])
    return b.transpose(stored, dimensions=[order.index(axis) for axis in range(target.rank)])


def _cast(b: Builder, operand: Operand, type_name: str, *dims: int) -> Operand:
    return b.bitcast_convert(operand, shape=str(ArrayShape(BY_NAME[type_name], dims)))


def _word_count_and_width(shape: ArrayShape) -> tuple[int, int]:
    """An element is one word in memory, or two if it is complex."""
    parts = 2 if shape.type.is_complex else 1
    return shape.size * parts, stored_bits(shape) // parts


def _to_words(b: Builder, memory: Operand, source: ArrayShape) -> Operand:
    count, width = _word_count_and_width(source)
    if source.type.is_complex:
        real = b.reshape(b.real(memory), [source.size, 1])
        imaginary = b.reshape(b.imag(memory), [source.size, 1])
        memory = b.reshape(b.concatenate(real, imaginary, dimensions=[1]), [count])
    if source.type is not PRED:
        memory = _cast(b, memory, f"u{source.type.part.bits}", count)
    return b.convert(memory, f"u{width}")


def _from_words(b: Builder, words: Operand, target: ArrayShape) -> Operand:
    if target.type is PRED:
        return b.convert(words, "pred")
    count, _ = _word_count_and_width(target)
    part = target.type.part
    values = _cast(b, b.convert(words, f"u{part.bits}"), part.name, count)
    if not target.type.is_complex:
        return values
    real = b.slice(values, slice=[(0, count, 2)])
    imaginary = b.slice(values, slice=[(min(1, count), count, 2)])
    return b.complex(real, imaginary)


def _reinterpreted(b: Builder, memory: Operand, source: ArrayShape, target: ArrayShape) -> Operand:
    """A vector of the source's type as one of the target's, by way of unsigned words."""
    count, width = _word_count_and_width(source)
    new_count, new_width = _word_count_and_width(target)
    words = _to_words(b, memory, source)
    if width > new_width:
        pieces = _cast(b, words, f"u{new_width}", count, width // new_width)
        words = b.reshape(pieces, [new_count])
    elif width < new_width:
        pieces = b.reshape(words, [new_count, new_width // width])
        words = _cast(b, pieces, f"u{new_width}", new_count)
    return _from_words(b, words, target)


@expands("stochastic-convert")
def _stochastic_convert(b: Builder, instruction: Instruction, values: Operand, random: Operand) -> Operand:
    operand, bits, result = _shapes(instruction)
    wide = scaling_type(operand.type)
    values = b.convert(values, wide.name)
    size = b.abs(values)
    whole = b.floor(size)
    scale = b.constant(2.0**bits.type.bits, wide.name)
    fraction = b.select(b.is_finite(size), b.subtract(size, whole), zeros(b, ArrayShape(wide, operand.dims)))
    threshold = b.convert(b.multiply(fraction, scale), bits.type.name)
    rounds_away = b.compare(random, threshold, direction="LT")
    sign = b.sign(values)
    rounded_size = b.add(whole, b.convert(rounds_away, wide.name))
    return b.convert(b.multiply(sign, rounded_size), result.type.name)


def _dot_attributes(instruction: Instruction) -> dict[str, object]:
    """Those that a plain dot has too."""
    ragged_only = ("lhs_ragged_dims", "rhs_group_dims")
    return {name: value for name, value in instruction.attributes.items() if name not in ragged_only}


def _scaled(b: Builder, operand: Operand, scale: Operand, type_name: str) -> Operand:
    """Each element of the scale multiplies one block."""
    dims = b.dims_of(operand)
    split = []  # Each dimension as two: which block, and where in it.
    for size, blocks in zip(dims, b.dims_of(scale), strict=False):
        split += [blocks, size // blocks]
    block_axes = range(0, len(split), 2)
    spread = b.broadcast(b.convert(scale, type_name), split or dims, block_axes)
    return b.multiply(b.convert(operand, type_name), b.reshape(spread, dims))


@expands("scaled-dot")
def _scaled_dot(
    b: Builder, instruction: Instruction, lhs: Operand, rhs: Operand, lhs_scale: Operand, rhs_scale: Operand
) -> Operand:
    wide = scaling_type(*(shape.type for shape in _shapes(instruction)[:4]))
    left = _scaled(b, lhs, lhs_scale, wide.name)
    right = _scaled(b, rhs, rhs_scale, wide.name)
    return b.dot(left, right, shape=str(instruction.shape), **_dot_attributes(instruction))


class _Group(NamedTuple):
    """One group of a ragged dimension, and where it lies."""

    number: int
    start: Operand
    end: Operand


def _groups(b: Builder, sizes: Operand, start: Operand) -> Iterator[_Group]:
    *prefix, count = b.dims_of(sizes)
    for number in range(count):
        size = b.reshape(_sliced(b, sizes, len(prefix), number, number + 1), prefix)
        end = b.add(start, size)
        yield _Group(number, start, end)
        start = end


def _select_group(b: Builder, group: _Group, axes: Dims, inside: Operand, outside: Operand) -> Operand:
    """The last of the axes is the ragged one. The group's ends vary along the others."""
    *prefix, ragged = axes
    dims = b.dims_of(inside)
    places = b.iota(shape=str(ArrayShape(_S32, dims)), iota_dimension=ragged)
    from_start = b.compare(places, b.broadcast(group.start, dims, prefix), direction="GE")
    before_end = b.compare(places, b.broadcast(group.end, dims, prefix), direction="LT")
    return b.select(b.and_(from_start, before_end), inside, outside)


def _contracted_group(
    b: Builder, instruction: Instruction, lhs: Operand, rhs: Operand, group: _Group, axes: Dims
) -> Operand:
    """The group's layer of the result, where the ragged dimension is contracted."""
    left, right, _, result = _shapes(instruction)
    given = instruction.attributes
    lhs_paired = given["lhs_batch_dims"] + given["lhs_contracting_dims"]
    rhs_paired = given["rhs_batch_dims"] + given["rhs_contracting_dims"]
    rhs_axes = tuple(rhs_paired[lhs_paired.index(axis)] for axis in axes)
    lhs = _select_group(b, group, axes, lhs, zeros(b, left))
    rhs = _select_group(b, group, rhs_axes, rhs, zeros(b, right))
    shape = ArrayShape(result.type, result.dims[1:])
    layer = b.dot(lhs, rhs, shape=str(shape), **_dot_attributes(instruction))
    return b.reshape(layer, [1, *shape.dims])


def _with_group_rows(
    b: Builder, instruction: Instruction, lhs: Operand, rhs: Operand, group: _Group, axes: Dims, total: Operand
) -> Operand:
    """The total with the group's rows filled in, where the ragged dimension is kept."""
    left, right, _, result = _shapes(instruction)
    given = instruction.attributes
    (group_axis,) = given["rhs_group_dims"]
    batch = given["lhs_batch_dims"]
    lhs_kept = batch + other_axes(left.rank, batch, given["lhs_contracting_dims"])
    rhs_kept = other_axes(right.rank, given["rhs_batch_dims"], given["rhs_contracting_dims"])
    # A plain dot keeps the group's dimension, with size 1.
    place = len(lhs_kept) + rhs_kept.index(group_axis)
    shape = ArrayShape(result.type, (*result.dims[:place], 1, *result.dims[place:]))
    layer = _sliced(b, rhs, group_axis, group.number, group.number + 1)
    product = b.dot(lhs, layer, shape=str(shape), **_dot_attributes(instruction))
    result_axes = tuple(lhs_kept.index(axis) for axis in axes)
    return _select_group(b, group, result_axes, b.reshape(product, result.dims), total)


@expands("ragged-dot")
def _ragged_dot(b: Builder, instruction: Instruction, lhs: Operand, rhs: Operand, sizes: Operand) -> Operand:
    """A plain dot for each group."""
    left, _, sizes_shape, result = _shapes(instruction)
    (ragged,) = instruction.attributes["lhs_ragged_dims"]
    batch = instruction.attributes["lhs_batch_dims"]
    contracting = instruction.attributes["lhs_contracting_dims"]
    if ragged in batch:
        return b.dot(lhs, rhs, shape=str(result), **_dot_attributes(instruction))
    prefix = ragged_prefix(left.rank, ragged, batch, contracting)
    axes = (*prefix[: sizes_shape.rank - 1], ragged)
    sizes = b.convert(sizes, "s32")
    start = zeros(b, ArrayShape(_S32, sizes_shape.dims[:-1]))
    total = zeros(b, result)
    if ragged in contracting:
        layers = [_contracted_group(b, instruction, lhs, rhs, group, axes) for group in _groups(b, sizes, start)]
        return b.concatenate(*layers, dimensions=[0]) if layers else total
    for group in _groups(b, sizes, start):
        total = _with_group_rows(b, instruction, lhs, rhs, group, axes, total)
    return total


class _ScanLoop:
    """A scan as a loop, whose state is the trip, the inputs, the carries and the outputs."""

    def __init__(self, instruction: Instruction) -> None:
        given = instruction.attributes
        shape = instruction.shape
        results = shape.parts if isinstance(shape, TupleShape) else (shape,)
        operands = [operand.shape for operand in instruction.operands]
        self.axis: int = given["dimensions"][0]
        self.is_reverse: bool = given["is_reverse"]
        self.step: Computation = given["to_apply"]
        self.gives_tuple = isinstance(shape, TupleShape)
        self.carry_count: int = given["num_carries"]
        self.input_count = len(operands) - self.carry_count
        self.outputs = results[: len(results) - self.carry_count]
        self.length = leaves(operands[0])[0].dims[self.axis]
        self.state = TupleShape((ArrayShape(_S32), *operands, *self.outputs))

    def split(self, state: list[Operand]) -> tuple[Operand, list[Operand], list[Operand], list[Operand]]:
        trip, *values = state
        carries_end = self.input_count + self.carry_count
        inputs = values[: self.input_count]
        carries = values[self.input_count : carries_end]
        outputs = values[carries_end:]
        return trip, inputs, carries, outputs

    def condition(self) -> Module:
        b = Builder("scan_condition")
        trip = b.get_tuple_element(b.parameter(str(self.state)), index=0)
        return b.build(b.compare(trip, b.constant(self.length, "s32"), direction="LT"))

    def body(self) -> Module:
        b = Builder("scan_body")
        state = _unpacked(b, b.parameter(str(self.state)), len(self.state.parts))
        trip, inputs, carries, outputs = self.split(state)
        index = trip
        if self.is_reverse:
            index = b.subtract(b.constant(self.length - 1, "s32"), trip)
        slices = [self._read(b, each, index) for each in inputs]
        step = b.call(*slices, *carries, to_apply=self.step)
        results = _unpacked(b, step, len(outputs) + len(carries)) if self.gives_tuple else [step]
        rows = results[: len(outputs)]
        carries = results[len(outputs) :]
        outputs = [self._write(b, output, row, index) for output, row in zip(outputs, rows, strict=True)]
        next_trip = b.add(trip, b.constant(1, "s32"))
        return b.build(b.tuple(next_trip, *inputs, *carries, *outputs))

    def _starts(self, b: Builder, rank: int, index: Operand) -> list[Operand]:
        return [index if axis == self.axis else b.constant(0, "s32") for axis in range(rank)]

    def _read(self, b: Builder, array: Operand, index: Operand) -> Operand:
        dims = b.dims_of(array)
        starts = self._starts(b, len(dims), index)
        row = b.dynamic_slice(array, *starts, dynamic_slice_sizes=with_entry(dims, self.axis, 1))
        return b.reshape(row, dims[: self.axis] + dims[self.axis + 1 :])

    def _write(self, b: Builder, array: Operand, row: Operand, index: Operand) -> Operand:
        dims = b.dims_of(array)
        update = b.reshape(row, with_entry(dims, self.axis, 1))
        return b.dynamic_update_slice(array, update, *self._starts(b, len(dims), index))


@expands("scan")
def _scan(b: Builder, instruction: Instruction, *operands: Operand) -> Operand:
    loop = _ScanLoop(instruction)
    first_trip = b.constant(0, "s32")
    blank_outputs = [zeros(b, output) for output in loop.outputs]
    state = [first_trip, *operands, *blank_outputs]
    if loop.length:
        last = b.while_(b.tuple(*state), condition=loop.condition(), body=loop.body())
        state = _unpacked(b, last, len(state))
    _, _, carries, outputs = loop.split(state)
    results = [*outputs, *carries]
    return b.tuple(*results) if loop.gives_tuple else results[0]


def _start_parts(instruction: Instruction) -> tuple[Shape, ...]:
    """The shapes of the operands that a start keeps, of its result, and of its contexts."""
    assert isinstance(instruction.shape, TupleShape)
    return instruction.shape.parts


def _kept_operands(b: Builder, instruction: Instruction, operands: Sequence[Operand]) -> Operand:
    keeps_tuple = isinstance(_start_parts(instruction)[0], TupleShape)
    keeps_only_input = instruction.attributes.get("slice_sizes") is not None
    return b.tuple(*operands) if keeps_tuple and not keeps_only_input else operands[0]


def _started(b: Builder, instruction: Instruction, kept: Operand, result: Operand) -> Operand:
    contexts = [zeros(b, part) for part in _start_parts(instruction)[2:]]
    return b.tuple(kept, result, *contexts)


@expands("async-start")
def _async_start(b: Builder, instruction: Instruction, *operands: Operand) -> Operand:
    kept = _kept_operands(b, instruction, operands)
    result = b.call(*operands, to_apply=instruction.attributes["calls"])
    return _started(b, instruction, kept, result)


@expands("copy-start")
def _copy_start(b: Builder, instruction: Instruction, operand: Operand) -> Operand:
    return _started(b, instruction, operand, operand)


@expands("all-reduce-start")
def _all_reduce_start(b: Builder, instruction: Instruction, *operands: Operand) -> Operand:
    return b.all_reduce(*operands, **_given(instruction))


@expands("all-gather-start", "collective-permute-start")
def _collective_start(b: Builder, instruction: Instruction, *operands: Operand) -> Operand:
    opcode = instruction.op.name.removesuffix("-start")
    kept = _kept_operands(b, instruction, operands)
    result = b.op(opcode, *operands, shape=str(_start_parts(instruction)[1]), **_given(instruction))
    return _started(b, instruction, kept, result)


@expands("async-done", "all-gather-done", "collective-permute-done")
def _done(b: Builder, instruction: Instruction, started: Operand) -> Operand:
    return b.get_tuple_element(started, index=1)


@expands("copy-done")
def _copy_done(b: Builder, instruction: Instruction, started: Operand) -> Operand:
    return b.get_tuple_element(started, index=0)


def as_batched_dot(b: Builder, instruction: Instruction, *operands: Operand) -> Operand:
    """With a batch of one, for a converter that keeps the algorithm only of a batched dot."""
    given = _given(instruction)
    for side in ("lhs", "rhs"):
        given[f"{side}_batch_dims"] = [0]
        given[f"{side}_contracting_dims"] = [axis + 1 for axis in given[f"{side}_contracting_dims"]]
    result = _shapes(instruction)[-1]
    batched_result = ArrayShape(result.type, (1, *result.dims))
    batches = [b.reshape(operand, [1, *b.dims_of(operand)]) for operand in operands]
    product = b.dot(*batches, shape=str(batched_result), **given)
    return b.reshape(product, result.dims)


def with_one_operand(b: Builder, instruction: Instruction, *operands: Operand) -> Operand:
    """A collective on several arrays, in ops that take one."""
    given = _given(instruction)
    # With no dimension to split, whole operands change places, so they cannot go one by one.
    if instruction.op.name == "all-to-all" and "dimensions" not in given:
        return _stacked_all_to_all(b, operands, given)
    results = []
    for operand, shape in zip(operands, leaves(instruction.shape), strict=True):
        results.append(b.op(instruction.op.name, operand, shape=str(shape), **given))
    return b.tuple(*results)


def _stacked_all_to_all(b: Builder, operands: Sequence[Operand], given: Mapping[str, object]) -> Operand:
    dims = b.dims_of(operands[0])
    layers = [b.reshape(operand, [1, *dims]) for operand in operands]
    swapped = b.all_to_all(b.concatenate(*layers, dimensions=[0]), dimensions=[0], **given)
    results = []
    for layer in range(len(operands)):
        results.append(b.reshape(_sliced(b, swapped, 0, layer, layer + 1), dims))
    return b.tuple(*results)
