"""Steps that compute. The elementwise ops come from the op records, so a new one is drawn once it is registered."""

from functools import partial
from typing import Any

import numpy as np
from hypothesis import strategies as st

from cases.building.reducers import REDUCERS, single_op
from conformance.strategies import instructions, movement
from conformance.strategies.draft import Draft, Step, Unfit, dims_of, element_of, shape_of
from conformance.strategies.instructions import COMBINERS, COMPARATORS, Snippet
from conformance.strategies.parts import window_axes
from reference.ir.element_types import BY_NAME, PRED, ElementType, Kind, type_of
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import ArrayShape, other_axes, with_entry
from reference.ir.window import WindowAxis, dilated
from reference.ops import OPS
from reference.ops.comparison import DIRECTIONS

_S32 = BY_NAME["s32"]
_COMMON = ("add", "subtract", "multiply", "divide", "maximum", "minimum", "negate", "abs")
_MOST_TERMS = 2**19
# StableHLO requires a strict order, and a backend's sort may do anything without one.
_STRICT = tuple(each for each in COMPARATORS if "GE" not in each)
_ANY_ORDER = tuple(COMBINERS[name] for name in ("add", "multiply", "maximum"))


def elementwise(draft: Draft, x: Instruction) -> Instruction:
    element = element_of(x)
    opcodes = [op.name for op in OPS.values() if op.formula and op.takes(element)]
    common = [each for each in opcodes if each in _COMMON]
    op = OPS[draft.pick(draft.unseen_after(x, opcodes) if draft.one_in(2) else common)]
    operands = [x, *(draft.like(element, dims_of(x)) for _ in range((op.arity or 1) - 1))]
    return draft.op(op.name, *(operands[::-1] if draft.one_in(3) else operands))


def _compared(draft: Draft, x: Instruction, y: Instruction) -> Instruction:
    directions = ["EQ", "NE"] if element_of(x).is_complex else list(DIRECTIONS)
    order: dict[str, Any] = {"type": "TOTALORDER"} if element_of(x).is_float and draft.one_in(10) else {}
    return draft.op("compare", x, y, direction=draft.pick(directions), **order)


def chosen(draft: Draft, x: Instruction) -> Instruction:
    like = partial(draft.like, element_of(x), dims_of(x))
    match draft.pick(["select", "extreme", "compare", "clamp", "mask"]):
        case "select":
            return draft.op("select", _compared(draft, x, like()), like(), like())
        case "extreme":
            y = like()
            return draft.op("select", _compared(draft, x, y), *draft.pick([(x, y), (y, x)]))
        case "clamp" if not element_of(x).is_complex:
            return draft.op("clamp", like(), x, like())
        case "mask":
            return draft.op("select", draft.like(PRED, dims_of(x)), x, like())
    return _compared(draft, x, like())


def converted(draft: Draft, x: Instruction) -> Instruction:
    element = element_of(x)
    match draft.pick(["convert", "convert", "and back", "bits", "precision"]):
        case "and back":
            return draft.converted(draft.converted(x, draft.pick(draft.source.types)), element)
        case "bits" if element.kind in Kind.INTEGER | Kind.FLOAT:
            others = [
                each
                for each in draft.source.types
                if each.bits == element.bits and each.kind in Kind.INTEGER | Kind.FLOAT
            ]
            return draft.op("bitcast-convert", x, shape=ArrayShape(draft.pick(others), dims_of(x)))
        case "precision" if element.is_float and element.bits >= 16:
            return draft.op(
                "reduce-precision", x, exponent_bits=draft.between(2, 11), mantissa_bits=draft.between(1, 24)
            )
    return draft.converted(x, draft.pick(draft.source.types))


def _monoid(draft: Draft, element: ElementType) -> tuple[Computation, Instruction]:
    """A reducer, and its identity."""
    least, most = (-np.inf, np.inf) if element.has_infinity else (element.lowest, element.highest)
    choices: list[tuple[str, float]] = []
    if element is not PRED and element.lowest <= 0:
        choices += [("add", 0), ("add", 0), ("multiply", 1)]
    if not element.is_complex:
        choices += [("maximum", least), ("minimum", most)] * 2
    if element.kind in Kind.BITS:
        ones = -1 if element.kind is Kind.SIGNED else element.highest
        choices += [("and", ones), ("or", 0), ("xor", 0)]
    opcode, identity = draft.pick(choices)
    reducer = single_op(opcode, element).entry
    if not draft.source.admits(reducer.root):
        raise Unfit
    return reducer, draft.holding(np.asarray(np.array(identity, element.widest).astype(element.dtype)))


def reduced(draft: Draft, x: Instruction) -> Instruction:
    rank = len(dims_of(x))
    reducer, init = _monoid(draft, element_of(x))
    axes = sorted(draft.order(rank)[: draft.pick([1, 1, draft.between(0, rank)])])
    result = draft.op("reduce", x, init, dimensions=axes, to_apply=reducer)
    if draft.one_in(4):  # As in a softmax or a normalization.
        kept = [axis for axis in range(rank) if axis not in axes]
        return draft.op("xor" if element_of(x) is PRED else "subtract", x, draft.spread(result, dims_of(x), kept))
    return result


def argmax(draft: Draft, x: Instruction) -> Instruction:
    element = element_of(x)
    axis = draft.pick(range(len(dims_of(x))))
    if not element.is_integer and not (element.is_float and element.has_infinity):
        raise Unfit
    if element.is_float:  # With NaN, the reducer would depend on its order.
        x = draft.op(
            "select", draft.op("compare", x, x, direction="EQ"), x, draft.spread(draft.constant(0, element), dims_of(x))
        )
    places = draft.op("iota", shape=ArrayShape(_S32, dims_of(x)), iota_dimension=axis)
    inits = draft.constant(REDUCERS["argmax"].identity(element), element), draft.constant(_S32.highest, _S32)
    return draft.op("reduce", x, places, *inits, dimensions=[axis], to_apply=REDUCERS["argmax"].build(element))


def _before_window(draft: Draft, x: Instruction, padding: Instruction) -> Instruction:
    """Compilers fold these into the window's own padding."""
    moves: list[Step] = [partial(movement.padded, value=padding)] * 3
    return draft.pick([*moves, movement.sliced, movement.reversed_])(draft, x) if not draft.one_in(3) else x


def _axis(draft: Draft, length: int) -> WindowAxis:
    axis = draft.source.draw(window_axes(length))
    axis = axis if draft.one_in(3) else WindowAxis(*axis[:4])
    # XLA takes no padding that removes more than there is.
    return axis if axis.positions(length) and length + min(axis.low, 0) + min(axis.high, 0) > 0 else WindowAxis()


def windowed(draft: Draft, x: Instruction) -> Instruction:
    reducer, init = _monoid(draft, element_of(x))
    x = _before_window(draft, x, init)
    window = [WindowAxis() if draft.one_in(3) else _axis(draft, length) for length in dims_of(x)]
    result = draft.op("reduce-window", x, init, window=window, to_apply=reducer)
    if shape_of(result).size * np.prod([axis.size for axis in window]) > _MOST_TERMS:
        raise Unfit
    return result


def _product_type(draft: Draft, element: ElementType) -> ElementType:
    same_kind = [each for each in draft.source.types if each.kind is element.kind]
    wider = [each for each in same_kind if each.bits > element.bits and each.bits >= 32]
    return draft.pick(wider) if wider and draft.one_in(4) else element


def multiplied(draft: Draft, x: Instruction) -> Instruction:
    """A dot of the value as it is, at any size."""
    dims = dims_of(x)
    element = element_of(x)
    order = draft.order(len(dims))
    summed = order[: min(len(dims), draft.pick([1, 1, 1, 2, 0]))]
    batch = order[len(summed) :][:1] if draft.one_in(3) else ()
    own = [draft.size(_MOST_TERMS // max(shape_of(x).size, 1)) for _ in range(draft.pick([1, 1, 1, 0]))]
    other, other_batch, other_summed, _ = draft.source.draw(
        instructions.shuffled([dims[axis] for axis in batch], [dims[axis] for axis in summed], own)
    )
    sides = [(x, batch, summed), (draft.like(element, tuple(other)), tuple(other_batch), tuple(other_summed))]
    if draft.one_in(3):
        sides.reverse()
    free = []
    for side, side_batch, side_summed in sides:
        side_dims = dims_of(side)
        free += [side_dims[axis] for axis in other_axes(len(side_dims), side_batch, side_summed)]
    a, a_batch, a_summed = sides[0]
    b, b_batch, b_summed = sides[1]
    return draft.op(
        "dot",
        a,
        b,
        shape=ArrayShape(_product_type(draft, element), (*(dims[axis] for axis in batch), *free)),
        lhs_batch_dims=a_batch,
        lhs_contracting_dims=a_summed,
        rhs_batch_dims=b_batch,
        rhs_contracting_dims=b_summed,
    )


def fused_product(draft: Draft, x: Instruction) -> Instruction:
    """What libraries of kernels take over whole."""
    x = multiplied(draft, x)
    return reduced(draft, draft.op("multiply", x, x) if draft.one_in(2) else elementwise(draft, x))


def convolved(draft: Draft, x: Instruction) -> Instruction:
    """The value's last one or two axes are the image."""
    element = element_of(x)
    dims = dims_of(x)
    if not dims or element is PRED:
        raise Unfit
    spatial = min(len(dims), draft.between(1, 2))
    lead = (1, 1, *dims[:-spatial])
    x = draft.reshaped(x, (int(np.prod(lead[:-1])), lead[-1], *dims[-spatial:]))
    if not draft.one_in(3):
        padding = [(0, 0, 0)] * 2 + [
            (draft.between(-1, 2), draft.between(0, 2), draft.one_in(4)) for _ in range(spatial)
        ]
        if all(dims):
            x = draft.op("pad", x, draft.constant(0, element), padding=padding)
    window = [_axis(draft, length) for length in dims_of(x)[2:]]
    groups = dims_of(x)[1] if dims_of(x)[1] and draft.one_in(4) else 1
    kernel = (draft.size(9) * groups, dims_of(x)[1] // groups, *(axis.size for axis in window))
    if np.prod([*kernel, shape_of(x).size], dtype=float) > _MOST_TERMS * max(dims_of(x)[1], 1):
        raise Unfit
    labels = "bf{0}_oi{0}->bf{0}".format("01"[:spatial])
    return draft.op(
        "convolution", x, draft.like(element, kernel), window=window, dim_labels=labels, feature_group_count=groups
    )


def rows_scattered(draft: Draft, x: Instruction) -> Instruction:
    """The scatter of `x.at[rows].add(updates)`, at any size."""
    axis = draft.pick([axis for axis, length in enumerate(dims_of(x)) if length])
    rows = movement.row_numbers(draft, dims_of(x)[axis])
    return draft.op(
        "scatter",
        x,
        rows,
        draft.like(element_of(x), with_entry(dims_of(x), axis, dims_of(rows)[0])),
        update_window_dims=[each for each in range(len(dims_of(x))) if each != axis],
        inserted_window_dims=[axis],
        scatter_dims_to_operand_dims=[axis],
        index_vector_dim=1,
        to_apply=_monoid(draft, element_of(x))[0],
    )


def ordered(draft: Draft, x: Instruction) -> Instruction:
    element = element_of(x)
    axis = draft.pick(range(len(dims_of(x))))
    length = dims_of(x)[axis]
    if element.is_complex:
        raise Unfit
    if draft.one_in(3) and axis == len(dims_of(x)) - 1 and length:
        return draft.op("topk", x, k=draft.between(1, min(length, draft.pick([length, 16]))), largest=True)
    if length > 300 or shape_of(x).size > 2**12:
        raise Unfit
    operands = [x, draft.op("iota", shape=ArrayShape(_S32, dims_of(x)), iota_dimension=axis)][: draft.between(1, 2)]
    comparator = Draft(draft.source, draft)
    a, b, *_ = [comparator.parameter(ArrayShape(element_of(each))) for each in operands for _ in range(2)]
    order: dict[str, Any] = {"type": "TOTALORDER"} if element.is_float else {}
    precedes = comparator.build("precedes", comparator.op("compare", a, b, direction=draft.pick(["LT", "GT"]), **order))
    return draft.op("sort", *operands, dimensions=[axis], is_stable=not draft.one_in(3), to_apply=precedes)


def _crops_too_much(instruction: Instruction) -> bool:
    window = instruction.attributes.get("window")
    if not window:
        return False
    dims = dims_of(instruction.operands[0])
    labels = instruction.attributes.get("dim_labels")
    lengths = [dims[axis] for axis in labels.lhs[2:]] if labels else dims
    return any(
        dilated(n, axis.base_dilation) + axis.low + axis.high < 0 for n, axis in zip(lengths, window, strict=True)
    )


def any_attributes(draft: Draft, x: Instruction) -> Instruction:
    """A small instruction with any attributes at all, and the value made to fit one of its operands."""
    element = element_of(x)
    values = draft.source.values
    types = st.just(element)
    choices: list[st.SearchStrategy[Snippet]] = [instructions.gathers(values, types, is_sorted=True)] * 2
    if element is not PRED:
        choices += [instructions.dots(values, types), *[instructions.convolutions(values, types)] * 2]
    if element.kind in Kind.INTEGER | Kind.FLOAT:
        choices += [instructions.scatters(values, types, (*_ANY_ORDER, COMBINERS["overwrite"]), is_sorted=True)] * 3
        choices += [instructions.selections(types, _ANY_ORDER, is_dilated=False)]
    if element.kind in Kind.SIGNED | Kind.FLOAT:
        choices += [instructions.sorts(types, _STRICT)]
    if element.part.is_float and element.part.bits >= 32:
        choices += [instructions.transforms(), instructions.solves(), instructions.image_convolutions()]
    snippet = draft.source.draw(draft.pick(choices))
    computation = snippet.module.entry
    if _crops_too_much(computation.root):
        raise Unfit
    # A factorization needs its matrix well conditioned.
    place = {"cholesky": None, "triangular-solve": 1}.get(computation.root.op.name, 0)
    operands = [
        draft.fitted(x, type_of(each), each.shape) if number == place and not draft.one_in(3) else draft.holding(each)
        for number, each in enumerate(snippet.arguments)
    ]
    return draft.splice(computation, operands)
