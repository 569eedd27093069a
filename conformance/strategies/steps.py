"""Growing a computation step by step, and the steps that hold computations of their own."""

from collections.abc import Sequence

import numpy as np

from conformance.strategies import arithmetic, movement
from conformance.strategies.coverage import op_pairs
from conformance.strategies.draft import Draft, Step, Unfit, dims_of, element_of, shape_of
from reference.ir.element_types import BY_NAME, PRED
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import ArrayShape, TupleShape

_MOST_DEPTH = 2
_ATTEMPTS_PER_STEP = 8
_CHOOSY_ATTEMPTS = 1  # More would crowd out the common ops, whose pairs are soon all seen.
_LARGEST_STATE = 2**12
_SWAPPED = {"LT": "GT", "LE": "GE", "GT": "LT", "GE": "LE", "NE": "NE"}


def grow(draft: Draft, count: int, steps: Sequence[Step] = ()) -> Instruction:
    """Take up to `count` steps, mostly each from the last one's result. Returns the last result."""
    for _ in range(count):
        before = len(draft.pool)
        for attempt in range(_ATTEMPTS_PER_STEP):
            with draft.attempt():
                written = len(draft.instructions)
                x = draft.pick(draft.pool) if draft.one_in(5) else draft.pool[-1]
                result = draft.pick(steps or STEPS)(draft, x)
                if attempt < _CHOOSY_ATTEMPTS and _is_stale(draft, draft.instructions[written:]):
                    raise Unfit
                if result is not x:
                    draft.pool += draft.elements(result)[::-1]
            if len(draft.pool) > before:
                break
    return draft.pool[-1]


def _is_stale(draft: Draft, added: Sequence[Instruction]) -> bool:
    """Only the entry's steps are steered, since each inner level would multiply the attempts."""
    seen = draft.source.seen
    return seen is not None and not draft.outer and all(pair in seen for pair in op_pairs(added))


def _inner(draft: Draft, *operands: Instruction) -> Draft:
    if draft.depth >= _MOST_DEPTH:
        raise Unfit
    return draft.inner(*operands)


def _taking_a_tuple(draft: Draft, computation: Computation, passes_on: bool = False) -> Computation:
    """With `passes_on`, the elements that it does not return are returned unchanged, as a loop's body must."""
    outer = Draft(draft.source, draft)
    given = outer.elements(outer.parameter(TupleShape(tuple(each.shape for each in computation.parameters))))
    results = outer.elements(outer.splice(computation, given))
    return outer.build(computation.name, *results, *(given[len(results) :] if passes_on else ()))


def fused(draft: Draft, x: Instruction) -> Instruction:
    """Mostly with several outputs, some of which the others read."""
    inner = _inner(draft, x)
    if draft.outer:
        raise Unfit
    last = grow(inner, draft.between(2, 4), _FUSIBLE)
    made = [each for each in inner.pool[1:-1] if dims_of(each) == dims_of(last)]
    outputs = [last, *(each for each in made if not draft.one_in(3))]
    kind = "kLoop"
    if draft.one_in(4):
        outputs = [arithmetic.reduced(inner, each) for each in outputs]
        kind = "kInput"
    if not all(each.operands for each in outputs):
        raise Unfit
    computation = inner.build("fused", *dict.fromkeys(outputs))
    return draft.op("fusion", *inner.arguments, kind=kind, calls=computation)


def called(draft: Draft, x: Instruction) -> Instruction:
    inner = _inner(draft, x)
    computation = inner.build("called", grow(inner, draft.between(1, 2)))
    return draft.op("call", *inner.arguments, to_apply=computation)


def branched(draft: Draft, x: Instruction) -> Instruction:
    count = draft.pick([2, 2, 1, 3])
    operands = []
    branches = []
    for _ in range(count):
        inner = _inner(draft, x)
        result = inner.fitted(grow(inner, draft.between(0, 2)), element_of(x), dims_of(x))
        branches.append(_taking_a_tuple(draft, inner.build("branch", result)))
        operands.append(draft.op("tuple", *inner.arguments))
    if count == 2 and not draft.one_in(3):
        index = draft.holding(np.array(draft.one_in(2), PRED.dtype))
        return draft.op("conditional", index, *operands, true_computation=branches[0], false_computation=branches[1])
    index = draft.holding(np.array(draft.between(-1, count), np.int32))
    return draft.op("conditional", index, *operands, branch_computations=branches)


def looped(draft: Draft, x: Instruction) -> Instruction:
    """A counted loop. Compilers work out its trips, so its bounds are awkward; but the counter never overflows."""
    if shape_of(x).size > _LARGEST_STATE:
        raise Unfit
    element = BY_NAME["s32"] if draft.counter else draft.index_type()
    trips = draft.pick([3, 2, 1, 0, 4, 5] if draft.outer else [3, 2, 1, 0, 4, 5, 7, 9, 17])
    step = draft.pick([1, 1, 1, 2, 3, 7])
    span = (trips + 1) * step + 1
    goes_down = draft.one_in(3)
    least = draft.pick([0, 0, 0, 1, 5, -3, -span, element.lowest, element.highest - span - step])
    least = min(max(least, element.lowest), element.highest - span - step)
    if goes_down:
        first = least + span
        sign = -1
    else:
        first = least + step if trips == 0 else least
        sign = 1
    direction = draft.pick(["GT", "GE", "NE"] if goes_down else ["LT", "LE", "NE"])
    short = 0 if direction == "NE" else draft.between(0, step - 1) + direction.endswith("E")
    start, limit = (np.array(each, element.dtype) for each in (first, first + sign * (trips * step - short)))

    carried = [x, draft.like(element_of(x), dims_of(x))][: draft.between(1, 2)]
    body = _inner(draft, draft.holding(start) if draft.one_in(4) else draft.constant(start, element), *carried)
    body.counter, *olds = body.pool
    body.pool[:] = olds[::-1]
    if draft.one_in(3):
        counted = body.spread(body.converted(body.counter, element_of(x)), dims_of(x))
        body.pool.append(body.op("add", olds[0], counted))
    new = body.fitted(grow(body, draft.between(1, 2), _IN_LOOPS), element_of(x), dims_of(x))
    advanced = body.op("subtract" if goes_down else "add", body.counter, body.constant(step, element))
    # Two carried values may trade places, which needs copies that are easy to leave out.
    results = advanced, *draft.pick([[new, *olds[1:]], [*olds[1:], new], [new, *olds[:-1]]])
    place = len(body.arguments) if draft.one_in(4) else None
    if place:
        body.given(limit)
    computation = _taking_a_tuple(draft, body.build("body", *results), passes_on=True)

    test = Draft(draft.source, draft)
    state = test.elements(test.parameter(computation.parameters[0].shape))
    pair = state[0], state[place] if place else test.constant(limit, element)
    if draft.one_in(4):
        pair = pair[::-1]
        direction = _SWAPPED[direction]
    condition = test.build("condition", test.op("compare", *pair, direction=direction))
    loop = draft.op("while", draft.op("tuple", *body.arguments), condition=condition, body=computation)
    final_state = draft.elements(loop)
    first_kept = 0 if draft.one_in(3) else 1  # The counter comes first.
    return draft.op("tuple", *final_state[first_kept : len(results)][::-1])


def mapped(draft: Draft, x: Instruction) -> Instruction:
    scalars = Draft(draft.source, draft)
    operands = x, draft.like(element_of(x), dims_of(x))
    a, b = (scalars.parameter(ArrayShape(element_of(x))) for _ in operands)
    result = scalars.op(draft.pick(["add", "multiply"]), scalars.op(draft.pick(["add", "multiply"]), b, a), a)
    return draft.op("map", *operands, dimensions=range(len(dims_of(x))), to_apply=scalars.build("mapped", result))


def _weighted(weights: dict[Step, int]) -> tuple[Step, ...]:
    return tuple(step for step, weight in weights.items() for _ in range(weight))


_FUSIBLE = (*_weighted({arithmetic.elementwise: 12, arithmetic.chosen: 3, arithmetic.converted: 2}), *movement.MOVES)
STEPS = _FUSIBLE + _weighted(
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
_IN_LOOPS = STEPS + _weighted({movement.updated: 15, movement.updated_in_place: 15, arithmetic.elementwise: 15})
