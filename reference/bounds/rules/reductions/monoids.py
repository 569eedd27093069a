"""Bounds of a reduction whose reducer is a monoid: one associative, commutative op. They hold for every order."""

from dataclasses import replace
from functools import partial

import numpy as np

from reference.bounds.policy.allowances import UNDECIDED, Allowance, flag
from reference.bounds.policy.context import Context
from reference.bounds.rules.elementwise.zeros import as_computed, both_zeros
from reference.bounds.rules.flags import spread
from reference.bounds.rules.reductions.groups import Grouping, Groups
from reference.bounds.sets.accumulations.base import Accumulation
from reference.bounds.sets.accumulations.float_products import FloatProduct
from reference.bounds.sets.accumulations.float_sums import FloatSum
from reference.bounds.sets.accumulations.integers import IntegerProduct, IntegerSum
from reference.bounds.sets.accumulations.repeats import Repeats
from reference.bounds.sets.allowed import Allowed, Bound, allowed, exactly, from_parts, hull_ends, parts, sets_of
from reference.bounds.sets.rounding import finished, flush_threshold, flushed
from reference.bounds.sets.spans import Span, between, each_end, hull, point, to_keys
from reference.bounds.sets.unions import union
from reference.ir.element_types import F64, PRED, Array, ElementType, convert
from reference.ir.traits import Trait
from reference.kernels.monoids import Monoid
from reference.ops import OPS

_ON_PRED = {"add": "maximum", "or": "maximum", "multiply": "minimum", "and": "minimum"}
_MOST_SPANS = 8
_TERMS_AS_BAD_AS_KAHANS = 4.0


def monoid_rule_by_part(context: Context, monoid: Monoid, groups: Grouping, terms: Bound, init: Bound) -> Bound:
    by_part = zip(parts(terms), parts(init), strict=True)
    return from_parts([monoid_rule(context, monoid, groups, part, start) for part, start in by_part])


def monoid_rule(context: Context, monoid: Monoid, groups: Grouping, terms: Allowed, init: Allowed) -> Allowed:
    """The sets are one part of a complex operand, or the whole of any other."""
    monoid = replace(monoid, element=terms.element)
    if terms.element is PRED:
        monoid = replace(monoid, opcode=_ON_PRED.get(monoid.opcode, monoid.opcode))
    inherited = groups.fold(np.bitwise_or, terms.waived, np.uint16(0)) | init.waived
    rule = _accumulated if OPS[monoid.opcode].has(Trait.ADDS | Trait.MULTIPLIES) else _selected
    (result,) = sets_of(as_computed(context, rule(context, monoid, groups, terms, init)))
    return replace(result, waived=result.waived | spread(context, inherited))


def _identity(monoid: Monoid, element: ElementType) -> Array:
    """In a type that has no infinity, the last finite value serves."""
    identity = np.asarray(monoid.identity(element.working))
    if element.is_float and not element.has_infinity and np.isinf(identity):
        identity = np.clip(identity, element.lowest, element.highest)
    return convert(identity, element)


def _is_identity(monoid: Monoid, init: Allowed) -> bool:
    return bool(init.is_single and init.holds(_identity(monoid, init.element)))


def _kind_of_accumulation(adds: bool, element: ElementType) -> type[Accumulation]:
    if element.is_float:
        return FloatSum if adds else FloatProduct
    return IntegerSum if adds else IntegerProduct


def _accumulated(context: Context, monoid: Monoid, groups: Grouping, terms: Allowed, init: Allowed) -> Allowed:
    element = terms.element
    adds = OPS[monoid.opcode].has(Trait.ADDS)
    kind = _kind_of_accumulation(adds, element)

    def result_of(accumulation: Accumulation) -> Allowed:
        exact = accumulation.exact_set(context, element)
        return finished(context, exact, element) if element.is_float else exact

    without_init = kind.of(context, terms).folded(groups.fold, element)
    start = kind.of(context, init)
    chain = without_init.joined(start)
    ways = [result_of(_perhaps_compensated(context, chain))]

    earlier_chain = terms.history.chain
    if isinstance(earlier_chain, kind):  # The terms' own terms may be regrouped with the rest.
        inner_terms = earlier_chain.mapped(lambda figure: np.broadcast_to(figure, terms.dims))
        chain = inner_terms.folded(groups.fold, element).joined(start)
        ways.append(result_of(chain))

    repeats = None
    if not _is_identity(monoid, init) and context.allows(Allowance.INIT_COUNT):
        ways.append(result_of(without_init))
        adds_zero = adds and all(end == 0 for end in hull_ends(init))
        if not adds_zero:
            repeats = Repeats(without_init, start)
            # An entry for each cell is likely enough that the overflow it may cause must be allowed for.
            for entries in (2.0, groups.cells + 1.0):
                ways.append(result_of(without_init.joined(start.times(np.asarray(entries)))))

    is_chained = element.is_float and repeats is None and context.allows(Allowance.REGROUPING)
    return union(ways, _MOST_SPANS).with_history(chain=chain if is_chained else None, repeats=repeats)


def _perhaps_compensated(context: Context, accumulation: Accumulation) -> Accumulation:
    """Kahan's sum is off by up to two roundoffs of the sum of magnitudes, which any order is only from four terms."""
    if not isinstance(accumulation, FloatSum):
        return accumulation
    is_short = (accumulation.nonzero > 1) & (accumulation.nonzero < _TERMS_AS_BAD_AS_KAHANS)
    if not is_short.any() or not context.allows(Allowance.COMPENSATED_SUM):
        return accumulation
    return replace(accumulation, nonzero=np.where(is_short, _TERMS_AS_BAD_AS_KAHANS, accumulation.nonzero))


def _selected(context: Context, monoid: Monoid, groups: Grouping, terms: Allowed, init: Allowed) -> Allowed:
    """Maximum, minimum and the logic ops, where a second entry of the init value gives nothing new."""
    combine = _extreme if OPS[monoid.opcode].has(Trait.PICKS_EXTREME) else _logic
    result = combine(context, monoid, groups, terms, init)
    if _is_identity(monoid, init) or not context.allows(Allowance.INIT_COUNT):
        return result
    identity = exactly(_identity(monoid, init.element), init.element)
    without_init = combine(context, monoid, groups, terms, identity)
    # Both specs fill padding with the init value, so there an idempotent reducer has one answer.
    init_may_cancel = monoid.ufunc is np.bitwise_xor
    return union([result, without_init.only_where(~groups.holds_padding | init_may_cancel)])


def _extreme(context: Context, monoid: Monoid, groups: Grouping, terms: Allowed, init: Allowed) -> Allowed:
    """It is monotone in every term, so the low ends give its low end, and the high ends its high end."""
    element = terms.element
    ufunc = monoid.ufunc
    identity = to_keys(monoid.identity(element.working), element)[()]
    anywhere = partial(_anywhere, groups)

    def folded(keys: Array, start: Array) -> Array:
        return np.asarray(ufunc(groups.fold(ufunc, keys, identity), start))

    terms_hull = terms.hull
    init_hull = init.hull
    span = each_end(folded, [terms_hull, init_hull])
    if not element.is_float:
        return allowed(element, [span])
    has_number = ~anywhere(terms_hull.is_empty, init_hull.is_empty)
    may_be_nan = anywhere(terms.nan, init.nan)
    if may_be_nan.any() and context.allows(Allowance.IGNORED_NAN):
        # The result goes furthest if only the sure NaNs drop out, and least far if every term that may be one does.
        furthest = [_without(each, each.hull.is_empty, identity) for each in (terms, init)]
        least_far = [_without(each, each.nan, identity) for each in (terms, init)]
        span = hull([each_end(folded, furthest), each_end(folded, least_far)])
        init_is_a_term = isinstance(groups, Groups)  # A scatter has none, and is given the identity.
        has_number = has_number | anywhere(~terms_hull.is_empty, ~init_hull.is_empty & init_is_a_term)
    span = span.only_where(has_number)
    result = _with_tied_zeros(context, groups, terms, init, allowed(element, [span], may_be_nan))
    if flushed(context, terms) is terms and flushed(context, init) is init:
        return result

    # To a backend that flushes, subnormals tie with zero, and it may pass any of them on.
    tiny = flush_threshold(context, element)
    small = between(-tiny, tiny, F64)
    meets_subnormal = anywhere(_holds_subnormal(terms_hull, small), _holds_subnormal(init_hull, small))
    is_small = (span.low < small.high) & (span.high > small.low)
    return result.extended([small.only_where(is_small & meets_subnormal)])


def _anywhere(groups: Grouping, in_terms: Array, in_init: Array) -> Array:
    return np.asarray(groups.fold(np.logical_or, in_terms, False) | in_init)


def _with_tied_zeros(context: Context, groups: Grouping, terms: Allowed, init: Allowed, extreme: Allowed) -> Allowed:
    if not context.profile.permits(Allowance.TIED_ZEROS):
        return extreme
    minus, plus = np.asarray(-0.0), np.asarray(0.0)
    has_minus = _anywhere(groups, terms.holds(minus), init.holds(minus))
    has_plus = _anywhere(groups, terms.holds(plus), init.holds(plus))
    is_tie = has_minus & has_plus & extreme.hull.overlaps(between(minus, plus, F64))
    if not is_tie.any() or not context.allows(Allowance.TIED_ZEROS):
        return extreme
    return extreme.extended(both_zeros(is_tie))


def _without(values: Allowed, is_dropped: Array, identity: Array) -> Span:
    return each_end(lambda keys: np.where(is_dropped, identity, keys), [values.hull])


def _holds_subnormal(span: Span, small: Span) -> Array:
    """The ends of `small` are the least normal numbers."""
    zeros = between(-0.0, 0.0, F64)
    holds_positive = (span.low < small.high) & (span.high > zeros.high)
    holds_negative = (span.low < zeros.low) & (span.high > small.low)
    return holds_positive | holds_negative


def _logic(context: Context, monoid: Monoid, groups: Grouping, terms: Allowed, init: Allowed) -> Allowed:
    """The low ends are followed, and where a term varies, other values are unproven."""
    element = terms.element
    values, _ = hull_ends(terms)
    start, _ = hull_ends(init)
    without_init = groups.fold(monoid.ufunc, values, monoid.identity(values.dtype))
    total = convert(monoid.ufunc(without_init, start), element)
    varies = groups.fold(np.logical_or, ~terms.is_single, False) | ~init.is_single
    return allowed(element, [point(total, element)], waived=flag(varies, UNDECIDED))
