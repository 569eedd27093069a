"""Steps that move elements. Each takes a draft and a value in it, and returns a new value."""

import math

from conformance.strategies.draft import Draft, Step, Unfit, dims_of, element_of, shape_of
from reference.ir.module import Instruction
from reference.ir.shapes import ArrayShape, Dims, with_entry
from reference.ir.window import dilated


def _sized(x: Instruction) -> Dims:
    if not dims_of(x):
        raise Unfit
    return dims_of(x)


def sliced(d: Draft, x: Instruction) -> Instruction:
    def span(length: int) -> tuple[int, int, int]:
        if not length or d.one_in(3):
            return 0, length, 1
        start = d.between(0, min(length - 1, d.pick([2, length])))
        return start, length - d.between(0, min(length - start - 1, d.pick([2, length]))), d.pick([1, 1, 1, 2, 3])

    return d.op("slice", x, slice=[span(length) for length in _sized(x)])


def padded(d: Draft, x: Instruction, value: Instruction | None = None) -> Instruction:
    def edges(length: int) -> tuple[int, int, int]:
        if d.one_in(3):
            return 0, 0, 0
        interior = d.pick([0, 0, 0, 1, 2])
        full = dilated(length, interior + 1)
        low = d.between(-min(2, full), 3)
        return low, d.between(-min(2, full + min(low, 0)), 3), interior

    return d.op("pad", x, value or d.scalar(element_of(x)), padding=[edges(length) for length in _sized(x)])


def reversed_(d: Draft, x: Instruction) -> Instruction:
    rank = len(_sized(x))
    return d.op("reverse", x, dimensions=sorted(d.order(rank)[: d.between(1, rank)]))


def transposed(d: Draft, x: Instruction) -> Instruction:
    if len(dims_of(x)) < 2:
        raise Unfit
    return d.op("transpose", x, dimensions=d.order(len(dims_of(x)))[::-1])


def reshaped(d: Draft, x: Instruction) -> Instruction:
    """Joins neighbouring axes, then splits one or adds a unit one."""
    dims = list(dims_of(x))
    if len(dims) > 1 and (len(dims) > 3 or d.one_in(2)):
        axis = d.between(0, len(dims) - 2)
        dims[axis : axis + 2] = [math.prod(dims[axis : axis + 2])]
    if dims == list(dims_of(x)) or d.one_in(2):
        axis = d.between(0, max(len(dims) - 1, 0))
        length = math.prod(dims[axis : axis + 1])
        factor = d.pick([each for each in (2, 3, 4, 5, 8, 16, 1) if length % each == 0])
        dims[axis : axis + 1] = d.pick([(factor, length // factor), (length // factor, factor)])
    return d.reshaped(x, tuple(dims))


def broadcast(d: Draft, x: Instruction) -> Instruction:
    dims = dims_of(x)
    if len(dims) > 3:
        raise Unfit
    axis = d.between(0, len(dims))
    wider = (*dims[:axis], d.size(2**14 // max(shape_of(x).size, 1)), *dims[axis:])
    return d.spread(x, wider, [each for each in range(len(wider)) if each != axis])


def concatenated(d: Draft, x: Instruction) -> Instruction:
    axis = d.pick(range(len(dims_of(x))))
    others = (with_entry(dims_of(x), axis, d.pick([dims_of(x)[axis], d.size(33)])) for _ in range(d.between(1, 3)))
    pieces = [x, *(d.like(element_of(x), dims) for dims in others)]
    return d.op("concatenate", *(pieces[k] for k in d.order(len(pieces))), dimensions=[axis])


def copied(d: Draft, x: Instruction) -> Instruction:
    return d.op("opt-barrier", x) if d.one_in(4) else d.op("copy", x, shape=d.laid_out(shape_of(x)))


def _part(d: Draft, dims: Dims) -> Dims:
    return tuple(d.pick([length, max(length - 1, 1), 1, d.between(1, length)]) if length else 0 for length in dims)


def _starts(d: Draft, x: Instruction, sizes: Dims) -> list[Instruction]:
    return d.starts([length - size for length, size in zip(dims_of(x), sizes, strict=True)])


def dynamic_slice(d: Draft, x: Instruction) -> Instruction:
    sizes = _part(d, _sized(x))
    return d.op("dynamic-slice", x, *_starts(d, x, sizes), dynamic_slice_sizes=sizes)


def updated(d: Draft, x: Instruction, update: Instruction | None = None) -> Instruction:
    update = update or d.like(element_of(x), _part(d, _sized(x)))
    return d.op("dynamic-update-slice", x, update, *_starts(d, x, dims_of(update)))


def dynamic_chain(d: Draft, x: Instruction) -> Instruction:
    """Compilers merge these, and forget that each start is clamped on its own."""
    links: list[Step] = [dynamic_slice, dynamic_slice, dynamic_slice, updated, updated, sliced, padded]
    for _ in range(d.between(2, 3)):
        x = d.pick(links)(d, x)
    return x


def updated_in_place(d: Draft, x: Instruction) -> Instruction:
    """From a part of itself, which a compiler may overwrite before it has read it."""
    part = dynamic_slice(d, x) if d.one_in(2) else sliced(d, x)
    match d.pick(["as it is", "add", "maximum", "reverse"]):
        case "reverse":
            part = reversed_(d, part)
        case "add" | "maximum" as opcode if not element_of(x).is_complex:
            part = d.op(opcode, part, d.like(element_of(x), dims_of(part)))
    return updated(d, x, part)


def rows_taken(d: Draft, x: Instruction) -> Instruction:
    """The gather of `take`, at any size."""
    axis = d.pick([axis for axis, length in enumerate(dims_of(x)) if length])
    return d.op(
        "gather",
        x,
        row_numbers(d, dims_of(x)[axis]),
        offset_dims=[each for each in range(len(dims_of(x))) if each != axis],
        collapsed_slice_dims=[axis],
        start_index_map=[axis],
        index_vector_dim=1,
        slice_sizes=with_entry(dims_of(x), axis, 1),
    )


def row_numbers(d: Draft, length: int) -> Instruction:
    element = d.index_type()
    count = d.size(129)
    beyond = 2 if d.one_in(3) else 0
    if d.one_in(8):
        return d.op("iota", shape=ArrayShape(element, (count, 1)), iota_dimension=0)
    low = max(-beyond, element.lowest)
    high = min(length - 1 + beyond, element.highest)
    return d.holding(d.source.random.integers(low, high, (count, 1), element.dtype, endpoint=True))


def moved_twice(d: Draft, x: Instruction) -> Instruction:
    """Simplifiers have a rule for almost every pair."""
    for _ in range(d.between(2, 3)):
        x = d.pick(MOVES)(d, x)
    return x


MOVES: tuple[Step, ...] = (sliced, sliced, padded, padded, reversed_, transposed, reshaped, broadcast, concatenated)
