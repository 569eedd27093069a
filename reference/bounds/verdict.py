"""Judging a backend's results: within bounds or not, and thanks to which allowances."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any, Literal

import numpy as np

from reference.boundary import execute
from reference.bounds.allowances import ALL, OPEN_FLAGS, REWRITES, UNDECIDED
from reference.bounds.context import Context
from reference.bounds.domain import bounds_interpreter
from reference.bounds.profile import Profile
from reference.bounds.rounding import rounded
from reference.bounds.sets import Allowed, Bound, Known, UndecidedPath, sets_of
from reference.bounds.spans import ends, to_keys
from reference.evaluation import checked_arguments, checked_value
from reference.hlo.element_types import F64, Array
from reference.hlo.module import Module
from reference.hlo.shapes import flatten, leaves, map_leaves
from reference.memory import check_memory, peak_bytes

# Spans, flags and the temporaries of one rule.
_BYTES_PER_ELEMENT = 96


@dataclass(frozen=True)
class OutputVerdict:
    sets: tuple[Allowed, ...]  # One, or the real and imaginary parts.
    wrong: Array
    undecided: Array
    vague: Array  # Within a bound that is wider than the output's typical value.
    open_flags: int  # The open values that some element needed.
    misfit: str = ""  # How random draws depart from their distribution, if they do.


@dataclass(frozen=True)
class Verdict:
    status: Literal["pass", "fail", "inconclusive"]
    allowances: tuple[str, ...]
    reason: str
    outputs: tuple[OutputVerdict, ...]


def check_room_for_bounds(module: Module) -> None:
    def size(shape: Any) -> int:
        return sum(leaf.size * (1 + leaf.type.is_complex) for leaf in leaves(shape)) * _BYTES_PER_ELEMENT

    check_memory(module, peak_bytes(module, size))


def judge(
    module: Module, arguments: Sequence[Any], results: Sequence[Array], profile: Profile, infeed: Sequence[Any] = ()
) -> Verdict:
    """`results` are flat, with the right types and shapes, and end with any outfeed. See `check_room_for_bounds` first.

    They are tried first against the program as written. Only if that fails do the profile's rewrites come in,
    and then as few as will do, so that a pass is as strict as it can be.
    """
    known = map_leaves(Known, checked_arguments(module, arguments))

    def admit(*given: Any) -> Any:
        return map_leaves(Known, checked_value(*given))

    def trial(granted: frozenset[str]) -> _Trial:
        context = Context(profile, granted)
        plan = bounds_interpreter(context, module.has_dynamic_shapes).plan(module.entry)
        try:
            bounds = flatten(execute(module, plan, known, infeed, admit))
        except UndecidedPath:
            return _Trial(context, None)
        return _Trial(context, tuple(_judge_output(context, *pair) for pair in zip(bounds, results, strict=True)))

    with np.errstate(all="ignore"):
        strict = trial(frozenset())
        if strict.fits:
            return strict.verdict()
        fewest = trial(frozenset(REWRITES) - profile.denied)
        if not fewest.fits:
            return fewest.verdict()
        candidates = [name for name in REWRITES if name in fewest.context.granted & fewest.context.consulted]
        if len(candidates) == 1:
            return fewest.verdict()
        for name in candidates:
            if (alone := trial(frozenset([name])).verdict()).status == "pass":
                return alone
        for name in reversed(candidates):
            if (without := trial(fewest.context.granted - {name})).fits:
                fewest = without
        return fewest.verdict()


@dataclass(frozen=True)
class _Trial:
    context: Context
    outputs: tuple[OutputVerdict, ...] | None  # None if the program's path is undecided.

    @property
    def fits(self) -> bool:
        return self.outputs is not None and not any(each.wrong.any() or each.undecided.any() for each in self.outputs)

    def verdict(self) -> Verdict:
        if self.outputs is None:
            return Verdict("inconclusive", (), "a loop's end, a branch or a size has more than one legal answer", ())
        if any(output.wrong.any() for output in self.outputs):
            return Verdict("fail", (), "", self.outputs)
        for index, output in enumerate(self.outputs):
            if count := int(output.undecided.sum()):
                reason = (
                    f"{count:,} of the {output.undecided.size:,} elements of output {index} are neither known to be "
                    "right nor provably wrong: they depend on an order or a rounding that the specs leave free"
                )
                return Verdict("inconclusive", (), reason, self.outputs)
            if 2 * (count := int(output.vague.sum())) > output.vague.size:
                reason = (
                    f"for {count:,} of the {output.vague.size:,} elements of output {index}, "
                    "legal rounding error is larger than a typical value"
                )
                return Verdict("inconclusive", (), reason, self.outputs)
        flags = reduce(int.__or__, (output.open_flags for output in self.outputs), 0)
        used = self.context.granted & self.context.consulted | {name for name, bit in OPEN_FLAGS.items() if flags & bit}
        return Verdict("pass", tuple(name for name in ALL if name in used), "", self.outputs)


def _judge_output(context: Context, bound: Bound, received: Array) -> OutputVerdict:
    permitted = np.uint16(sum(int(bit) for name, bit in OPEN_FLAGS.items() if name not in context.profile.denied))
    wrong, undecided, vague = (np.zeros(received.shape, bool) for _ in range(3))
    components = (received.real, received.imag) if bound.element.is_complex else (received,)
    settled, open_flags, misfit = tuple(map(rounded, sets_of(bound))), 0, ""
    typical = max(map(_typical_size, settled))
    for unsettled, allowed, component in zip(sets_of(bound), settled, components, strict=True):
        values = component.astype(allowed.element.widest)
        outside = ~allowed.holds(values)
        if unsettled.repeats and outside.any():
            explained, blurred = unsettled.repeats.explain(context, allowed.element, values)
            undecided |= outside & explained & blurred
            outside = outside & ~explained
        excused = outside & (allowed.waived & permitted != 0)
        doubtful = outside & ~excused & (allowed.waived & UNDECIDED != 0)
        open_flags |= int(np.bitwise_or.reduce((allowed.waived & permitted)[excused], initial=0))
        wrong |= outside & ~excused & ~doubtful
        undecided |= doubtful
        if not unsettled.law:
            vague |= _is_vague(allowed, values, typical)
        elif not wrong.any() and (misfit := unsettled.law.misfit(values)):
            wrong = np.ones_like(wrong)
    return OutputVerdict(settled, wrong, undecided, vague, open_flags, misfit)


def _typical_size(allowed: Allowed) -> float:
    if not allowed.element.is_float or allowed.hull.low is allowed.hull.high:
        return 0.0
    low, high = ends(allowed.hull, F64)
    sizes = np.abs(low / 2 + high / 2)
    sizes = sizes[np.isfinite(sizes) & (sizes > 0)]
    return float(np.median(sizes)) if sizes.size else 0.0


def _is_vague(allowed: Allowed, values: Array, typical: float) -> Array:
    """Whether the span that holds a value is wider than both that value and a typical one."""
    vague, element = np.zeros(values.shape, bool), allowed.element
    for span in allowed.spans:
        if span.low is not span.high:
            low, high = (end.astype(np.float64) for end in ends(span, element))
            size, keys = np.abs(values.astype(np.float64)), to_keys(values, element)
            step = element.ulp(size) if element.is_float else 1
            is_wide = (high - low > np.maximum(np.maximum(size, typical), 2 * step)) | (high - low == np.inf)
            vague |= is_wide & (span.low <= keys) & (keys <= span.high)
    return vague
