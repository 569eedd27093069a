"""Ops written in terms of simpler ones, for StableHLO, which lacks them, and for bounds."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from reference.ir.element_types import BY_NAME, PRED, TOKEN
from reference.ir.module import Computation, Instruction
from reference.ir.op import Op
from reference.ir.shapes import ArrayShape, Dims, Shape, TupleShape, leaves, other_axes, with_entry
from reference.ops.conversion import stored_bits
from reference.ops.dot import ragged_prefix, scaling_type
from reference.transforms.builder import Builder, Operand

Expansion: TypeAlias = Callable[..., Operand]

_EXPANSIONS: dict[str, Expansion] = {}


def expanded(instruction: Instruction, expansion: Expansion | None = None) -> Computation | None:
    """A computation that takes the instruction's operands and gives its result, if the op has one."""
    name = instruction.attributes.get("custom_call_target", instruction.op.name)
    if not expansion and (name not in _EXPANSIONS or (instruction.op.name == "custom-call") != (name == "TopK")):
        return None
    b = Builder(f"expanded_{name}")
    parameters = [b.parameter(str(operand.shape)) for operand in instruction.operands]
    return b.build((expansion or _EXPANSIONS[name])(b, instruction, *parameters)).entry


def has_expansion(op: Op) -> bool:
    return op.name in _EXPANSIONS


def _expands(*names: str) -> Callable[[Expansion], Expansion]:
    def register(expansion: Expansion) -> Expansion:
        _EXPANSIONS.update(dict.fromkeys(names, expansion))
        return expansion

    return register


def _shapes(instruction: Instruction) -> list[ArrayShape]:
    """The operands' arrays, then the result's."""
    return leaves(*(operand.shape for operand in instruction.operands), instruction.shape)


def _given(instruction: Instruction) -> dict[str, Any]:
    return {key: value for key, value in instruction.attributes.items() if value is not None}


def zeros(b: Builder, shape: Shape) -> Operand:
    if isinstance(shape, TupleShape):
        return b.tuple(*(zeros(b, part) for part in shape.parts))
    return b.after_all() if shape.type is TOKEN else b.broadcast(b.constant(0, shape.type.name), shape.dims)


def _sliced(b: Builder, operand: Operand, axis: int, start: int, limit: int) -> Operand:
    ranges = [(start, limit) if each == axis else (0, size) for each, size in enumerate(b.dims_of(operand))]
    return b.slice(operand, slice=ranges)


@_expands("topk", "TopK")
def _top_k(b: Builder, instruction: Instruction, x: Operand) -> Operand:
    operand, result, _ = _shapes(instruction)
    axis = operand.rank - 1
    c = Builder("precedes")
    first, second, *_ = [c.parameter(f"{name}[]") for name in (operand.type, operand.type, "s32", "s32")]
    order = {"type": "TOTALORDER"} if operand.type.is_float else {}
    precedes = c.compare(
        first, second, direction="GT" if instruction.attributes.get("largest", True) else "LT", **order
    )
    places = b.iota(shape=str(ArrayShape(BY_NAME["s32"], operand.dims)), iota_dimension=axis)
    both = b.sort(x, places, dimensions=[axis], is_stable=True, to_apply=c.build(precedes))
    return b.tuple(*(_sliced(b, b.get_tuple_element(both, index=k), axis, 0, result.dims[-1]) for k in range(2)))


@_expands("bitcast")
def _bitcast(b: Builder, instruction: Instruction, x: Operand) -> Operand:
    source, target = _shapes(instruction)
    memory = b.transpose(x, dimensions=source.minor_to_major[::-1])
    if source.type is not target.type:
        memory = _reinterpreted(b, b.reshape(memory, [source.size]), source, target)
    order = target.minor_to_major[::-1]
    stored = b.reshape(memory, [target.dims[axis] for axis in order])
    return b.transpose(stored, dimensions=[order.index(axis) for axis in range(target.rank)])


def _reinterpreted(b: Builder, memory: Operand, source: ArrayShape, target: ArrayShape) -> Operand:
    def cast(x: Operand, name: str, *dims: int) -> Operand:
        return b.bitcast_convert(x, shape=str(ArrayShape(BY_NAME[name], dims)))

    count = source.size * (1 + source.type.is_complex)
    width = stored_bits(source) // (1 + source.type.is_complex)
    total = target.size * (1 + target.type.is_complex)
    wanted = stored_bits(target) // (1 + target.type.is_complex)
    if source.type.is_complex:
        halves = (b.reshape(part(memory), [source.size, 1]) for part in (b.real, b.imag))
        memory = b.reshape(b.concatenate(*halves, dimensions=[1]), [count])
    words = b.convert(memory if source.type is PRED else cast(memory, f"u{source.type.part.bits}", count), f"u{width}")
    if width > wanted:
        words = b.reshape(cast(words, f"u{wanted}", count, width // wanted), [total])
    elif width < wanted:
        words = cast(b.reshape(words, [total, wanted // width]), f"u{wanted}", total)
    if target.type is PRED:
        return b.convert(words, "pred")
    values = cast(b.convert(words, f"u{target.type.part.bits}"), target.type.part.name, total)
    if not target.type.is_complex:
        return values
    return b.complex(*(b.slice(values, slice=[(min(k, total), total, 2)]) for k in range(2)))


@_expands("stochastic-convert")
def _stochastic_convert(b: Builder, instruction: Instruction, x: Operand, random: Operand) -> Operand:
    operand, bits, result = _shapes(instruction)
    wide = scaling_type(operand.type).name
    size = b.abs(x := b.convert(x, wide))
    whole = b.floor(size)
    scale = b.constant(2.0**bits.type.bits, wide)
    fraction = b.select(b.is_finite(size), b.subtract(size, whole), zeros(b, ArrayShape(BY_NAME[wide], operand.dims)))
    rounds_away = b.compare(random, b.convert(b.multiply(fraction, scale), bits.type.name), direction="LT")
    return b.convert(b.multiply(b.sign(x), b.add(whole, b.convert(rounds_away, wide))), result.type.name)


def _dot_attributes(instruction: Instruction) -> dict[str, Any]:
    return {k: v for k, v in instruction.attributes.items() if k not in ("lhs_ragged_dims", "rhs_group_dims")}


@_expands("scaled-dot")
def _scaled_dot(b: Builder, instruction: Instruction, *operands: Operand) -> Operand:
    wide = scaling_type(*(shape.type for shape in _shapes(instruction)[:4])).name
    factors = []
    for x, scale in zip(operands[:2], operands[2:], strict=True):
        dims = b.dims_of(x)
        blocks = b.dims_of(scale)
        split = [n for size, count in zip(dims, blocks, strict=False) for n in (count, size // count)]
        spread = b.broadcast(b.convert(scale, wide), split or dims, range(0, len(split), 2))
        factors.append(b.multiply(b.convert(x, wide), b.reshape(spread, dims)))
    return b.dot(*factors, shape=str(instruction.shape), **_dot_attributes(instruction))


@_expands("ragged-dot")
def _ragged_dot(b: Builder, instruction: Instruction, lhs: Operand, rhs: Operand, sizes: Operand) -> Operand:
    (left, right, groups, result) = _shapes(instruction)
    given = instruction.attributes
    numbers = _dot_attributes(instruction)
    (ragged,) = given["lhs_ragged_dims"]
    batch = given["lhs_batch_dims"]
    contracting = given["lhs_contracting_dims"]
    if ragged in batch:
        return b.dot(lhs, rhs, shape=str(result), **numbers)
    axes = (*ragged_prefix(left.rank, dict(given))[: groups.rank - 1], ragged)
    counter = BY_NAME["s32"]
    sizes = b.convert(sizes, counter.name)
    start = zeros(b, ArrayShape(counter, groups.dims[:-1]))

    def chosen(ends: Sequence[Operand], mapped: Dims, inside: Operand, outside: Operand) -> Operand:
        dims = b.dims_of(inside)
        places = b.iota(shape=str(ArrayShape(counter, dims)), iota_dimension=mapped[-1])
        tests = (
            b.compare(places, b.broadcast(end, dims, mapped[:-1]), direction=d)
            for end, d in zip(ends, ("GE", "LT"), strict=True)
        )
        return b.select(b.and_(*tests), inside, outside)

    total = zeros(b, result)
    layers = []
    for group in range(groups.dims[-1]):
        ends = start, b.add(start, b.reshape(_sliced(b, sizes, groups.rank - 1, group, group + 1), groups.dims[:-1]))
        if ragged in contracting:
            partner = dict(
                zip(batch + contracting, given["rhs_batch_dims"] + given["rhs_contracting_dims"], strict=True)
            )
            factors = (
                chosen(ends, axes, lhs, zeros(b, left)),
                chosen(ends, tuple(map(partner.__getitem__, axes)), rhs, zeros(b, right)),
            )
            layer = b.dot(*factors, shape=str(ArrayShape(result.type, result.dims[1:])), **numbers)
            layers.append(b.reshape(layer, [1, *result.dims[1:]]))
        else:
            (axis,) = given["rhs_group_dims"]
            kept = batch + other_axes(left.rank, batch, contracting)
            place = len(kept) + other_axes(right.rank, given["rhs_batch_dims"], given["rhs_contracting_dims"]).index(
                axis
            )
            shape = ArrayShape(result.type, (*result.dims[:place], 1, *result.dims[place:]))
            product = b.dot(lhs, _sliced(b, rhs, axis, group, group + 1), shape=str(shape), **numbers)
            total = chosen(ends, tuple(map(kept.index, axes)), b.reshape(product, result.dims), total)
        start = ends[1]
    return b.concatenate(*layers, dimensions=[0]) if layers else total


@_expands("scan")
def _scan(b: Builder, instruction: Instruction, *operands: Operand) -> Operand:
    """A loop whose state is the trip, the inputs, the carries and the outputs."""
    given = instruction.attributes
    shape = instruction.shape
    (axis,) = given["dimensions"]
    count = len(operands) - given["num_carries"]
    results = shape.parts if isinstance(shape, TupleShape) else (shape,)
    outputs = results[: len(results) - given["num_carries"]]
    length = b.dims_of(operands[0])[axis]
    state = TupleShape((ArrayShape(BY_NAME["s32"]), *(operand.shape for operand in instruction.operands), *outputs))

    def unpacked(c: Builder, whole: Operand, size: int = len(state.parts)) -> list[Operand]:
        return [c.get_tuple_element(whole, index=index) for index in range(size)]

    def body() -> Any:
        c = Builder("scan_body")
        trip, *values = unpacked(c, c.parameter(str(state)))
        index = c.subtract(c.constant(length - 1, "s32"), trip) if given["is_reverse"] else trip

        def starts(x: Operand) -> list[Operand]:
            return [index if each == axis else c.constant(0, "s32") for each in range(len(c.dims_of(x)))]

        slices = []
        for x in values[:count]:
            dims = c.dims_of(x)
            row = c.dynamic_slice(x, *starts(x), dynamic_slice_sizes=with_entry(dims, axis, 1))
            slices.append(c.reshape(row, dims[:axis] + dims[axis + 1 :]))
        step = c.call(*slices, *values[count : len(operands)], to_apply=given["to_apply"])
        found = unpacked(c, step, len(results)) if isinstance(shape, TupleShape) else [step]
        written = [
            c.dynamic_update_slice(x, c.reshape(row, with_entry(c.dims_of(x), axis, 1)), *starts(x))
            for x, row in zip(values[len(operands) :], found, strict=False)
        ]
        return c.build(c.tuple(c.add(trip, c.constant(1, "s32")), *values[:count], *found[len(outputs) :], *written))

    values = [b.constant(0, "s32"), *operands, *(zeros(b, output) for output in outputs)]
    if length:
        c = Builder("scan_condition")
        c.compare(c.get_tuple_element(c.parameter(str(state)), index=0), c.constant(length, "s32"), direction="LT")
        values = unpacked(b, b.while_(b.tuple(*values), condition=c.build(), body=body()))
    final = [*values[1 + len(operands) :], *values[1 + count : 1 + len(operands)]]
    return b.tuple(*final) if isinstance(shape, TupleShape) else final[0]


@_expands("async-start", "copy-start", "all-gather-start", "all-reduce-start", "collective-permute-start")
def _start(b: Builder, instruction: Instruction, *operands: Operand) -> Operand:
    name = instruction.op.name.removesuffix("-start")
    shape = instruction.shape
    given = _given(instruction)
    if name == "all-reduce":
        return b.op(name, *operands, **given)
    assert isinstance(shape, TupleShape)
    kept = (
        b.tuple(*operands)
        if isinstance(shape.parts[0], TupleShape) and name != "copy" and "slice_sizes" not in given
        else operands[0]
    )
    if name == "copy":
        result = operands[0]
    elif name == "async":
        result = b.call(*operands, to_apply=given["calls"])
    else:
        result = b.op(name, *operands, shape=str(shape.parts[1]), **given)
    return b.tuple(kept, result, *(zeros(b, part) for part in shape.parts[2:]))


@_expands("async-done", "copy-done", "all-gather-done", "collective-permute-done")
def _done(b: Builder, instruction: Instruction, started: Operand) -> Operand:
    return b.get_tuple_element(started, index=int(instruction.op.name != "copy-done"))


def as_batched_dot(b: Builder, instruction: Instruction, *operands: Operand) -> Operand:
    """With a batch of one, for a converter that keeps the algorithm only of a batched dot."""
    given = _given(instruction)
    result = _shapes(instruction)[-1]
    for side in ("lhs", "rhs"):
        given |= {
            f"{side}_batch_dims": [0],
            f"{side}_contracting_dims": [a + 1 for a in given[f"{side}_contracting_dims"]],
        }
    batches = (b.reshape(operand, [1, *b.dims_of(operand)]) for operand in operands)
    return b.reshape(b.dot(*batches, shape=str(ArrayShape(result.type, (1, *result.dims))), **given), result.dims)


def with_one_operand(b: Builder, instruction: Instruction, *operands: Operand) -> Operand:
    """A collective on several arrays, in ops that take one."""
    name = instruction.op.name
    given = _given(instruction)
    dims = b.dims_of(operands[0])
    if name != "all-to-all" or "dimensions" in given:
        parts = zip(operands, leaves(instruction.shape), strict=True)
        return b.tuple(*(b.op(name, operand, shape=str(shape), **given) for operand, shape in parts))
    stacked = b.concatenate(*(b.reshape(operand, [1, *dims]) for operand in operands), dimensions=[0])
    swapped = b.all_to_all(stacked, dimensions=[0], **given)
    return b.tuple(*(b.reshape(_sliced(b, swapped, 0, k, k + 1), dims) for k in range(len(operands))))
