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


def sliced(draft: Draft, x: Instruction) -> Instruction:
    def span(length: int) -> tuple[int, int, int]:
        if not length or draft.one_in(3):
            return 0, length, 1
        start = draft.between(0, min(length - 1, draft.pick([2, length])))
        return (
            start,
            length - draft.between(0, min(length - start - 1, draft.pick([2, length]))),
            draft.pick([1, 1, 1, 2, 3]),
        )

    return draft.op("slice", x, slice=[span(length) for length in _sized(x)])


def padded(draft: Draft, x: Instruction, value: Instruction | None = None) -> Instruction:
    def edges(length: int) -> tuple[int, int, int]:
        if draft.one_in(3):
            return 0, 0, 0
        interior = draft.pick([0, 0, 0, 1, 2])
        full = dilated(length, interior + 1)
        low = draft.between(-min(2, full), 3)
        return low, draft.between(-min(2, full + min(low, 0)), 3), interior

    return draft.op("pad", x, value or draft.scalar(element_of(x)), padding=[edges(length) for length in _sized(x)])


def reversed_(draft: Draft, x: Instruction) -> Instruction:
    rank = len(_sized(x))
    return draft.op("reverse", x, dimensions=sorted(draft.order(rank)[: draft.between(1, rank)]))


def transposed(draft: Draft, x: Instruction) -> Instruction:
    if len(dims_of(x)) < 2:
        raise Unfit
    return draft.op("transpose", x, dimensions=draft.order(len(dims_of(x)))[::-1])


def reshaped(draft: Draft, x: Instruction) -> Instruction:
    """Joins neighbouring axes, then splits one or adds a unit one."""
    dims = list(dims_of(x))
    if len(dims) > 1 and (len(dims) > 3 or draft.one_in(2)):
        axis = draft.between(0, len(dims) - 2)
        dims[axis : axis + 2] = [math.prod(dims[axis : axis + 2])]
    if dims == list(dims_of(x)) or draft.one_in(2):
        axis = draft.between(0, max(len(dims) - 1, 0))
        length = math.prod(dims[axis : axis + 1])
        factor = draft.pick([each for each in (2, 3, 4, 5, 8, 16, 1) if length % each == 0])
        dims[axis : axis + 1] = draft.pick([(factor, length // factor), (length // factor, factor)])
    return draft.reshaped(x, tuple(dims))


def broadcast(draft: Draft, x: Instruction) -> Instruction:
    dims = dims_of(x)
    if len(dims) > 3:
        raise Unfit
    axis = draft.between(0, len(dims))
    wider = (*dims[:axis], draft.size(2**14 // max(shape_of(x).size, 1)), *dims[axis:])
    return draft.spread(x, wider, [each for each in range(len(wider)) if each != axis])


def concatenated(draft: Draft, x: Instruction) -> Instruction:
    axis = draft.pick(range(len(dims_of(x))))
    others = (
        with_entry(dims_of(x), axis, draft.pick([dims_of(x)[axis], draft.size(33)])) for _ in range(draft.between(1, 3))
    )
    pieces = [x, *(draft.like(element_of(x), dims) for dims in others)]
    return draft.op("concatenate", *(pieces[k] for k in draft.order(len(pieces))), dimensions=[axis])


def copied(draft: Draft, x: Instruction) -> Instruction:
    return draft.op("opt-barrier", x) if draft.one_in(4) else draft.op("copy", x, shape=draft.laid_out(shape_of(x)))


def _part(draft: Draft, dims: Dims) -> Dims:
    return tuple(
        draft.pick([length, max(length - 1, 1), 1, draft.between(1, length)]) if length else 0 for length in dims
    )


def _starts(draft: Draft, x: Instruction, sizes: Dims) -> list[Instruction]:
    return draft.starts([length - size for length, size in zip(dims_of(x), sizes, strict=True)])


def dynamic_slice(draft: Draft, x: Instruction) -> Instruction:
    sizes = _part(draft, _sized(x))
    return draft.op("dynamic-slice", x, *_starts(draft, x, sizes), dynamic_slice_sizes=sizes)


def updated(draft: Draft, x: Instruction, update: Instruction | None = None) -> Instruction:
    update = update or draft.like(element_of(x), _part(draft, _sized(x)))
    return draft.op("dynamic-update-slice", x, update, *_starts(draft, x, dims_of(update)))


def dynamic_chain(draft: Draft, x: Instruction) -> Instruction:
    """Compilers merge these, and forget that each start is clamped on its own."""
    links: list[Step] = [dynamic_slice, dynamic_slice, dynamic_slice, updated, updated, sliced, padded]
    for _ in range(draft.between(2, 3)):
        x = draft.pick(links)(draft, x)
    return x


def updated_in_place(draft: Draft, x: Instruction) -> Instruction:
    """From a part of itself, which a compiler may overwrite before it has read it."""
    part = dynamic_slice(draft, x) if draft.one_in(2) else sliced(draft, x)
    match draft.pick(["as it is", "add", "maximum", "reverse"]):
        case "reverse":
            part = reversed_(draft, part)
        case "add" | "maximum" as opcode if not element_of(x).is_complex:
            part = draft.op(opcode, part, draft.like(element_of(x), dims_of(part)))
    return updated(draft, x, part)


def rows_taken(draft: Draft, x: Instruction) -> Instruction:
    """The gather of `take`, at any size."""
    axis = draft.pick([axis for axis, length in enumerate(dims_of(x)) if length])
    return draft.op(
        "gather",
        x,
        row_numbers(draft, dims_of(x)[axis]),
        offset_dims=[each for each in range(len(dims_of(x))) if each != axis],
        collapsed_slice_dims=[axis],
        start_index_map=[axis],
        index_vector_dim=1,
        slice_sizes=with_entry(dims_of(x), axis, 1),
    )


def row_numbers(draft: Draft, length: int) -> Instruction:
    element = draft.index_type()
    count = draft.size(129)
    beyond = 2 if draft.one_in(3) else 0
    if draft.one_in(8):
        return draft.op("iota", shape=ArrayShape(element, (count, 1)), iota_dimension=0)
    low = max(-beyond, element.lowest)
    high = min(length - 1 + beyond, element.highest)
    return draft.holding(draft.source.random.integers(low, high, (count, 1), element.dtype, endpoint=True))


def moved_twice(draft: Draft, x: Instruction) -> Instruction:
    """Simplifiers have a rule for almost every pair."""
    for _ in range(draft.between(2, 3)):
        x = draft.pick(MOVES)(draft, x)
    return x


MOVES: tuple[Step, ...] = (sliced, sliced, padded, padded, reversed_, transposed, reshaped, broadcast, concatenated)
