"""One array against its bound: for each element, whether the bound shows it wrong, shows it right, or shows nothing."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, reduce

import numpy as np

from reference.bounds.policy.allowances import OPEN_FLAGS, SPREAD, UNDECIDED
from reference.bounds.policy.context import Context
from reference.bounds.rules.elementwise.zeros import as_read
from reference.bounds.rules.plain.rounding import takes_plain_rules
from reference.bounds.sets.allowed import Allowed, Bound, Plain, as_plain, from_parts, sets_of, waivers
from reference.bounds.sets.rounding import rounded
from reference.bounds.sets.spans import to_keys
from reference.bounds.sets.summaries import median_in_place, sample_of
from reference.bounds.sets.widths import finite_ends, has_far_answers, least_size, step_at, too_wide, typical_size
from reference.ir.element_types import Array, ElementType
from reference.verdict.bounded.plain_elements import WIDEST_ULPS, lies_inside, measured_inside
from reference.verdict.distances import FAR, norm

# A complex op errs in proportion to the modulus. So a part is never too wide if it is narrow beside the other part.
_SHARE_OF_OTHER_PART = 1 / 64


@dataclass(frozen=True)
class ArrayVerdict:
    bound: Bound  # Before its rounding, if it is plain.
    # Masks. An element that is in none of the first three is verified.
    wrong: Array
    unproven: Array  # Outside the set, but the set may not hold every legal answer.
    too_wide: Array  # The set is too wide to mean anything.
    needs_spread_waiver: Array  # Unproven, because it was computed from an open value.
    find_loose: Callable[[], Array]
    open_values: dict[str, int]  # How many elements differ from XLA's usual answer, by the reason that they may.
    width_ulps: float = 0.0  # The median width of the spans that hold the elements.
    strays: bool = False  # As a whole it lies far from the middle of its spans.
    has_choice: bool = False  # Some element has legal answers that are far apart, or has an undecided set.
    misfit: str = ""  # How the array as a whole is wrong, if no one element is.

    @cached_property
    def loose(self) -> Array:
        """Not verified, or verified by a span that is not narrow."""
        return self.find_loose()

    @cached_property
    def sets(self) -> tuple[Allowed, ...]:
        """One, or the real and imaginary parts."""
        sets = sets_of(self.bound)
        return tuple(map(rounded, sets)) if isinstance(self.bound, Plain) else sets

    @property
    def is_waived(self) -> Array:
        """Where a value outside its set may still be no fault."""
        if isinstance(self.bound, Plain):
            return np.zeros((), bool)
        return np.asarray(waivers(self.sets) != 0)

    @classmethod
    def of_wrong(cls, sets: tuple[Allowed, ...], wrong: Array, misfit: str = "") -> "ArrayVerdict":
        nowhere = np.zeros(wrong.shape, bool)
        return cls(from_parts(sets), wrong, nowhere, nowhere, nowhere, lambda: wrong, {}, misfit=misfit)


def narrow_ulps(element: ElementType) -> float:
    """A span of this width leaves little for cuts to find: 64 ULPs, and no more than about a sixteenth of the value."""
    if not element.part.is_float:
        return 64.0
    return min(64.0, max(2.0, 2.0 ** (element.part.mantissa_bits - 4)))


def judge_array(
    context: Context, bound: Bound, received: Array, term_size: Callable[[], float] = float
) -> ArrayVerdict:
    """`term_size` gives a sum's typical term. However its terms cancel, a bound that would show one lost is narrow."""
    plain = as_plain(bound) if takes_plain_rules(context) else None
    inside = plain and measured_inside(plain, received, term_size)
    if not plain or not inside:
        return _judge_sets(context, bound, received, term_size)

    def find_loose() -> Array:
        with np.errstate(all="ignore"):
            return _judge_sets(context, bound, received, term_size).loose

    nowhere = np.broadcast_to(False, received.shape)
    too_wide, width_ulps, strays = inside
    return ArrayVerdict(plain, nowhere, nowhere, too_wide, nowhere, find_loose, {}, width_ulps, strays)


def judge_fit(context: Context, bound: Bound, received: Array, term_size: Callable[[], float] = float) -> ArrayVerdict:
    """As `judge_array`, for a search for faults. If the array fits, it may say nothing of how wide its bound is."""
    plain = as_plain(bound)
    if not plain or not lies_inside(plain, received):
        return judge_array(context, bound, received, term_size)
    nowhere = np.broadcast_to(False, received.shape)
    return ArrayVerdict(plain, nowhere, nowhere, nowhere, nowhere, lambda: nowhere, {})


def _judge_sets(context: Context, bound: Bound, received: Array, term_size: Callable[[], float]) -> ArrayVerdict:
    bound = as_read(context, bound)
    components = (received.real, received.imag) if bound.element.is_complex else (received,)
    sets = tuple(map(rounded, sets_of(bound)))
    typical = max(map(typical_size, sets))
    parts = []
    for number, unrounded in enumerate(sets_of(bound)):
        other_part = sets[1 - number] if len(sets) == 2 else None
        scale = _Scale(typical, term_size, other_part)
        parts.append(_judge_part(context, unrounded, sets[number], components[number], scale))

    def in_any_part(masks: list[Array]) -> Array:
        return np.asarray(np.broadcast_to(reduce(np.logical_or, masks), received.shape))

    loose = in_any_part([part.unproven | part.widths.too_wide | part.widths.is_loose for part in parts])
    return ArrayVerdict(
        from_parts(sets),
        wrong=in_any_part([part.wrong for part in parts]),
        unproven=in_any_part([part.unproven for part in parts]),
        too_wide=in_any_part([part.widths.too_wide for part in parts]),
        needs_spread_waiver=in_any_part([part.needs_spread_waiver for part in parts]),
        find_loose=lambda: loose,
        open_values=_counted(reduce(np.bitwise_or, (part.open_flags for part in parts))),
        width_ulps=max(part.widths.median_ulps for part in parts),
        strays=any(part.widths.strays for part in parts),
        has_choice=any(part.widths.has_choice for part in parts),
        misfit=next((part.misfit for part in parts if part.misfit), ""),
    )


@dataclass(frozen=True)
class _Scale:
    """The sizes against which a span is wide or narrow, beside its own middle."""

    typical: float
    term_size: Callable[[], float]
    other_part: Allowed | None  # Of a complex number.


@dataclass(frozen=True)
class _Widths:
    too_wide: Array
    is_loose: Array
    median_ulps: float = 0.0
    strays: bool = False
    has_choice: bool = False


_NO_WIDTH = _Widths(np.zeros((), bool), np.zeros((), bool))


@dataclass(frozen=True)
class _Part:
    wrong: Array
    unproven: Array
    needs_spread_waiver: Array
    open_flags: Array  # Those that each element needed.
    widths: _Widths
    misfit: str


def _judge_part(context: Context, unrounded: Allowed, allowed: Allowed, received: Array, scale: _Scale) -> _Part:
    values = received.astype(allowed.element.widest)
    outside = ~allowed.holds(values)
    could_be_anything = np.zeros((), bool)
    if unrounded.history.repeats and outside.any():
        is_explained, is_coarse = unrounded.history.repeats.explain(context, allowed.element, values)
        could_be_anything = outside & is_explained & is_coarse
        outside = outside & ~is_explained

    open_flags = allowed.waived & context.profile.open_flags
    is_open = open_flags != 0
    unexcused = outside & ~is_open
    needs_spread_waiver = unexcused & (allowed.waived & SPREAD != 0)
    is_doubtful = unexcused & (allowed.waived & (UNDECIDED | SPREAD) != 0)
    wrong = unexcused & ~is_doubtful

    misfit = ""
    widths = _NO_WIDTH
    law = unrounded.history.law
    if not law or not law.is_all_that_holds:
        widths = _widths(allowed, values, is_open, scale)
    if law and not wrong.any():
        misfit = law.misfit(received)
    if misfit:
        wrong = np.ones_like(wrong)
    return _Part(wrong, is_doubtful | could_be_anything, needs_spread_waiver, open_flags * outside, widths, misfit)


def _widths(allowed: Allowed, values: Array, is_open: Array, scale: _Scale) -> _Widths:
    """An open value has no bound, and so no width."""
    element = allowed.element
    typical = scale.typical
    is_too_wide = too_wide(allowed, typical) & ~is_open
    has_choice = _has_choice(allowed, typical) & ~is_open
    floor = typical
    if is_too_wide.any():
        floor = max(typical, scale.term_size())
        is_too_wide = too_wide(allowed, floor) & ~is_open
    if is_too_wide.any() and scale.other_part:
        is_too_wide &= too_wide(allowed, _SHARE_OF_OTHER_PART * least_size(scale.other_part))
    if all(span.low is span.high for span in allowed.spans):
        return _Widths(is_too_wide, is_too_wide | has_choice, has_choice=bool(has_choice.any()))

    numbers = np.nan_to_num(values.astype(np.float64)).clip(float(element.lowest), float(element.highest))
    low, high = _span_around(allowed, values, numbers, ~is_open)
    middle = low / 2 + high / 2
    steps = step_at(np.maximum(np.abs(numbers), floor), element)
    ulps = np.fmin((high - low) / steps, WIDEST_ULPS)
    off_middle = np.abs(numbers - middle)
    if not element.is_float:
        off_middle = np.maximum(off_middle - 1, 0)
    # An open value may be huge, and must not make the others' errors look small.
    size = max(norm(np.where(is_open, 0.0, middle)), floor)
    strays = bool(off_middle.any()) and norm(off_middle) > FAR * size
    is_loose = (ulps > narrow_ulps(element)) | has_choice | (strays & (high > low))
    median_ulps = median_in_place(np.array(sample_of(np.asarray(ulps))))
    return _Widths(is_too_wide, is_loose, median_ulps, strays, bool(has_choice.any()))


def _has_choice(allowed: Allowed, typical: float) -> Array:
    """Each span may be narrow, and yet the sets hold a mixture of answers that no one run could give.

    An undecided set may also be a mere guess, made from one of an index's several values.
    """
    is_undecided = allowed.waived & UNDECIDED != 0
    if len(allowed.spans) == 1 and allowed.element.is_float:
        return np.asarray(is_undecided)
    return np.asarray(is_undecided | has_far_answers(allowed, typical))


def _span_around(allowed: Allowed, values: Array, numbers: Array, counts: Array) -> tuple[Array, Array]:
    """The ends of the span that holds each value. One that no span holds is its own."""
    keys = to_keys(values, allowed.element)
    low = high = numbers
    for span in allowed.spans:
        if span.low is not span.high:
            holds = (span.low <= keys) & (keys <= span.high) & counts
            own_low, own_high = finite_ends(span, allowed.element)
            low = np.where(holds, own_low, low)
            high = np.where(holds, own_high, high)
    return low, high


def _counted(open_flags: Array) -> dict[str, int]:
    present = np.bitwise_or.reduce(open_flags, axis=None, initial=0)
    return {name: int(np.count_nonzero(open_flags & bit)) for name, bit in OPEN_FLAGS.items() if present & bit}
