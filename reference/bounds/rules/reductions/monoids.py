"""Bounds of a reduction whose reducer is one associative, commutative op. They hold for every order."""

from dataclasses import replace

import numpy as np

from reference.bounds.policy.allowances import UNDECIDED
from reference.bounds.policy.context import Context
from reference.bounds.rules.elementwise.identities import terms_of
from reference.bounds.rules.flags import spread
from reference.bounds.rules.reductions.groups import Grouping
from reference.bounds.sets.accumulations import (
    Accumulation,
    FloatProduct,
    FloatSum,
    IntegerProduct,
    IntegerSum,
    Repeats,
)
from reference.bounds.sets.allowed import Allowed, allowed, exactly, flag, hull_ends, union
from reference.bounds.sets.rounding import finished, flush_threshold, flushed
from reference.bounds.sets.spans import Span, between, point, to_keys
from reference.ir.element_types import F64, PRED, Array, ElementType, convert
from reference.kernels.monoids import Monoid


def monoid_rule(context: Context, monoid: Monoid, groups: Grouping, terms: Allowed, init: Allowed) -> Allowed:
    """The sets are one part of a complex operand, or the whole of any other."""
    monoid = replace(monoid, element=terms.element)
    if terms.element is PRED:
        monoid = replace(monoid, opcode=_ON_PRED.get(monoid.opcode, monoid.opcode))
    waived = groups.fold(np.bitwise_or, terms.waived, np.uint16(0)) | init.waived
    waived = spread(context, waived)
    rule = _accumulated if monoid.opcode in ("add", "multiply") else _selected
    result = rule(context, monoid, groups, terms, init)
    return replace(result, waived=result.waived | waived)


_ON_PRED = {"add": "maximum", "or": "maximum", "multiply": "minimum", "and": "minimum"}


def _identity(monoid: Monoid, element: ElementType) -> Array:
    """In a type that has no infinity, the last finite value serves."""
    identity = np.asarray(monoid.identity(element.working))
    if element.is_float and not element.has_infinity and np.isinf(identity):
        identity = np.clip(identity, element.lowest, element.highest)
    return convert(identity, element)


def _is_identity(monoid: Monoid, init: Allowed) -> bool:
    return bool(init.is_single and init.holds(_identity(monoid, init.element)))


def _accumulated(context: Context, monoid: Monoid, groups: Grouping, terms: Allowed, init: Allowed) -> Allowed:
    element = terms.element
    kinds: tuple[type[Accumulation], ...] = (
        (FloatSum, FloatProduct) if element.is_float else (IntegerSum, IntegerProduct)
    )
    kind = kinds[monoid.opcode == "multiply"]

    def result_of(accumulation: Accumulation) -> Allowed:
        exact = accumulation.exact_set(context, element)
        return finished(context, exact, element) if element.is_float else exact

    elements = kind.of(context, terms).folded(groups.fold, element)
    start = kind.of(context, init)
    chain = elements.joined(start)
    ways = [result_of(chain)]
    repeats = None
    if isinstance(terms.chain, kind):
        spread = terms_of(context, kind, terms).mapped(lambda figure: np.broadcast_to(figure, terms.dims))
        chain = spread.folded(groups.fold, element).joined(start)
        ways.append(result_of(chain))
    if not _is_identity(monoid, init) and context.allows("init-count"):
        ways.append(result_of(elements))
        if not (monoid.opcode == "add" and all(end == 0 for end in hull_ends(init))):
            repeats = Repeats(elements, start)
            ways.append(result_of(elements.joined(start.times(np.asarray(2.0)))))
            # An entry for each cell is likely enough that the overflow it may cause must be allowed for.
            ways.append(result_of(elements.joined(start.times(np.asarray(groups.cells + 1.0)))))
    is_chained = element.is_float and repeats is None and context.allows("regrouping")
    return replace(union(ways, most=8), chain=chain if is_chained else None, repeats=repeats)


def _selected(context: Context, monoid: Monoid, groups: Grouping, terms: Allowed, init: Allowed) -> Allowed:
    """Maximum, minimum and the logic ops, where a second entry of the init value gives nothing new."""
    combine = _extreme if monoid.opcode in ("maximum", "minimum") else _logic
    result = combine(context, monoid, groups, terms, init)
    if _is_identity(monoid, init) or not context.allows("init-count"):
        return result
    identity = exactly(_identity(monoid, init.element), init.element)
    # Both specs fill padding with the init value, so there an idempotent reducer has one answer.
    may_skip_init = ~groups.holds_padding | (monoid.opcode == "xor")
    return union([result, combine(context, monoid, groups, terms, identity).only_where(may_skip_init)])


def _extreme(context: Context, monoid: Monoid, groups: Grouping, terms: Allowed, init: Allowed) -> Allowed:
    element = terms.element
    ufunc = monoid.ufunc
    identity = to_keys(monoid.identity(element.working), element)[()]

    def folded(keys: Array, start: Array) -> Array:
        return np.asarray(ufunc(groups.fold(ufunc, keys, identity), start))

    def anywhere(mask: Array, start: Array) -> Array:
        return np.asarray(groups.fold(np.logical_or, mask, False) | start)

    whole = terms.hull
    first = init.hull
    low = folded(whole.low, first.low)
    span = Span(low, low if whole.low is whole.high and first.low is first.high else folded(whole.high, first.high))
    if not element.is_float:
        return allowed(element, [span])
    span = span.only_where(~anywhere(whole.is_empty, first.is_empty))
    result = allowed(element, [span], anywhere(terms.nan, init.nan))
    if flushed(context, terms) is terms and flushed(context, init) is init:
        return result
    # To a backend that flushes, subnormals tie with zero, and it may pass any of them on.
    tiny = flush_threshold(context, element)
    small = between(-tiny, tiny, F64)
    zeros = between(-0.0, 0.0, F64)
    has_subnormal = [
        ((s.low < small.high) & (s.high > zeros.high)) | ((s.low < zeros.low) & (s.high > small.low))
        for s in (whole, first)
    ]
    is_small = (span.low < small.high) & (span.high > small.low)
    return result.extended([small.only_where(is_small & anywhere(*has_subnormal))])


def _logic(context: Context, monoid: Monoid, groups: Grouping, terms: Allowed, init: Allowed) -> Allowed:
    element = terms.element
    values = hull_ends(terms)[0]
    start = hull_ends(init)[0]
    total = monoid.ufunc(groups.fold(monoid.ufunc, values, monoid.identity(values.dtype)), start)
    varies = groups.fold(np.logical_or, ~terms.is_single, False) | ~init.is_single
    return allowed(element, [point(convert(total, element), element)], waived=flag(varies, UNDECIDED))
