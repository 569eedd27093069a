"""Growing a computation step by step, and the steps that hold computations of their own."""

from collections.abc import Sequence

import numpy as np

from conformance.strategies import arithmetic, movement
from conformance.strategies.draft import Draft, Step, Unfit, dims_of, element_of, shape_of
from reference.ir.element_types import BY_NAME, PRED
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import ArrayShape, TupleShape

_MOST_DEPTH = 2
_ATTEMPTS_PER_STEP = 8
_LARGEST_STATE = 2**12
_SWAPPED = {"LT": "GT", "LE": "GE", "GT": "LT", "GE": "LE", "NE": "NE"}


def grow(d: Draft, count: int, steps: Sequence[Step] = ()) -> Instruction:
    """Take up to `count` steps, mostly each from the last one's result. Returns the last result."""
    for _ in range(count):
        before = len(d.pool)
        for _ in range(_ATTEMPTS_PER_STEP):
            with d.attempt():
                x = d.pick(d.pool) if d.one_in(5) else d.pool[-1]
                result = d.pick(steps or _STEPS)(d, x)
                if result is not x:
                    d.pool += d.elements(result)[::-1]
            if len(d.pool) > before:
                break
    return d.pool[-1]


def _inner(d: Draft, *operands: Instruction) -> Draft:
    if d.depth >= _MOST_DEPTH:
        raise Unfit
    return d.inner(*operands)


def _taking_a_tuple(d: Draft, computation: Computation, passes_on: bool = False) -> Computation:
    """With `passes_on`, the elements that it does not return are returned unchanged, as a loop's body must."""
    outer = Draft(d.source, d)
    given = outer.elements(outer.parameter(TupleShape(tuple(each.shape for each in computation.parameters))))
    results = outer.elements(outer.splice(computation, given))
    return outer.build(computation.name, *results, *(given[len(results) :] if passes_on else ()))


def fused(d: Draft, x: Instruction) -> Instruction:
    """Mostly with several outputs, some of which the others read."""
    inner = _inner(d, x)
    if d.outer:
        raise Unfit
    last = grow(inner, d.between(2, 4), _FUSIBLE)
    made = [each for each in inner.pool[1:-1] if dims_of(each) == dims_of(last)]
    outputs = [last, *(each for each in made if not d.one_in(3))]
    kind = "kLoop"
    if d.one_in(4):
        outputs = [arithmetic.reduced(inner, each) for each in outputs]
        kind = "kInput"
    if not all(each.operands for each in outputs):
        raise Unfit
    computation = inner.build("fused", *dict.fromkeys(outputs))
    return d.op("fusion", *inner.arguments, kind=kind, calls=computation)


def called(d: Draft, x: Instruction) -> Instruction:
    inner = _inner(d, x)
    computation = inner.build("called", grow(inner, d.between(1, 2)))
    return d.op("call", *inner.arguments, to_apply=computation)


def branched(d: Draft, x: Instruction) -> Instruction:
    count = d.pick([2, 2, 1, 3])
    operands = []
    branches = []
    for _ in range(count):
        inner = _inner(d, x)
        result = inner.fitted(grow(inner, d.between(0, 2)), element_of(x), dims_of(x))
        branches.append(_taking_a_tuple(d, inner.build("branch", result)))
        operands.append(d.op("tuple", *inner.arguments))
    if count == 2 and not d.one_in(3):
        index = d.holding(np.array(d.one_in(2), PRED.dtype))
        return d.op("conditional", index, *operands, true_computation=branches[0], false_computation=branches[1])
    index = d.holding(np.array(d.between(-1, count), np.int32))
    return d.op("conditional", index, *operands, branch_computations=branches)


def looped(d: Draft, x: Instruction) -> Instruction:
    """A counted loop. Compilers work out its trips, so its bounds are awkward; but the counter never overflows."""
    if shape_of(x).size > _LARGEST_STATE:
        raise Unfit
    element = BY_NAME["s32"] if d.counter else d.index_type()
    trips = d.pick([3, 2, 1, 0, 4, 5] if d.outer else [3, 2, 1, 0, 4, 5, 7, 9, 17])
    step = d.pick([1, 1, 1, 2, 3, 7])
    span = (trips + 1) * step + 1
    goes_down = d.one_in(3)
    least = d.pick([0, 0, 0, 1, 5, -3, -span, element.lowest, element.highest - span - step])
    least = min(max(least, element.lowest), element.highest - span - step)
    if goes_down:
        first = least + span
        sign = -1
    else:
        first = least + step if trips == 0 else least
        sign = 1
    direction = d.pick(["GT", "GE", "NE"] if goes_down else ["LT", "LE", "NE"])
    short = 0 if direction == "NE" else d.between(0, step - 1) + direction.endswith("E")
    start, limit = (np.array(each, element.dtype) for each in (first, first + sign * (trips * step - short)))

    carried = [x, d.like(element_of(x), dims_of(x))][: d.between(1, 2)]
    body = _inner(d, d.holding(start) if d.one_in(4) else d.constant(start, element), *carried)
    body.counter, *olds = body.pool
    body.pool[:] = olds[::-1]
    if d.one_in(3):
        counted = body.spread(body.converted(body.counter, element_of(x)), dims_of(x))
        body.pool.append(body.op("add", olds[0], counted))
    new = body.fitted(grow(body, d.between(1, 2), _IN_LOOPS), element_of(x), dims_of(x))
    advanced = body.op("subtract" if goes_down else "add", body.counter, body.constant(step, element))
    # Two carried values may trade places, which needs copies that are easy to leave out.
    results = advanced, *d.pick([[new, *olds[1:]], [*olds[1:], new], [new, *olds[:-1]]])
    place = len(body.arguments) if d.one_in(4) else None
    if place:
        body.given(limit)
    computation = _taking_a_tuple(d, body.build("body", *results), passes_on=True)

    test = Draft(d.source, d)
    state = test.elements(test.parameter(computation.parameters[0].shape))
    pair = state[0], state[place] if place else test.constant(limit, element)
    if d.one_in(4):
        pair = pair[::-1]
        direction = _SWAPPED[direction]
    condition = test.build("condition", test.op("compare", *pair, direction=direction))
    loop = d.op("while", d.op("tuple", *body.arguments), condition=condition, body=computation)
    final_state = d.elements(loop)
    first_kept = 0 if d.one_in(3) else 1  # The counter comes first.
    return d.op("tuple", *final_state[first_kept : len(results)][::-1])


def mapped(d: Draft, x: Instruction) -> Instruction:
    scalars = Draft(d.source, d)
    operands = x, d.like(element_of(x), dims_of(x))
    a, b = (scalars.parameter(ArrayShape(element_of(x))) for _ in operands)
    result = scalars.op(d.pick(["add", "multiply"]), scalars.op(d.pick(["add", "multiply"]), b, a), a)
    return d.op("map", *operands, dimensions=range(len(dims_of(x))), to_apply=scalars.build("mapped", result))


def _weighted(weights: dict[Step, int]) -> tuple[Step, ...]:
    return tuple(step for step, weight in weights.items() for _ in range(weight))


_FUSIBLE = (*_weighted({arithmetic.elementwise: 12, arithmetic.chosen: 3, arithmetic.converted: 2}), *movement.MOVES)
_STEPS = _FUSIBLE + _weighted(
    {
        movement.moved_twice: 5,
        movement.copied: 2,
        movement.dynamic_slice: 2,
        movement.updated: 2,
        movement.dynamic_chain: 3,
        movement.updated_in_place: 3,
        movement.rows_taken: 2,
        arithmetic.rows_scattered: 2,
        arithmetic.reduced: 5,
        arithmetic.argmax: 1,
        arithmetic.windowed: 5,
        arithmetic.multiplied: 4,
        arithmetic.fused_product: 2,
        arithmetic.convolved: 2,
        arithmetic.ordered: 2,
        arithmetic.any_attributes: 7,
        fused: 3,
        looped: 4,
        branched: 1,
        called: 1,
        mapped: 1,
    }
)
_IN_LOOPS = _STEPS + _weighted({movement.updated: 15, movement.updated_in_place: 15, arithmetic.elementwise: 15})
