"""Balls: values as a middle and a radius, in f64 or c128, for ops whose error is known only as a formula."""

from dataclasses import dataclass

import numpy as np

from reference.bounds.policy.allowances import UNDECIDED, flag
from reference.bounds.policy.context import Context
from reference.bounds.sets.allowed import Bound, allowed, from_parts, hull_ends, parts, waivers
from reference.bounds.sets.rounding import finished, flush_threshold, flushed, with_both_zeros
from reference.bounds.sets.spans import Numbers, between
from reference.bounds.sets.unions import any_nan
from reference.ir.element_types import F64, Array, ElementType, make_complex


@dataclass(frozen=True)
class Ball:
    """The radius is infinite where a value may be infinite, NaN or excused."""

    middle: Array
    radius: Array

    @classmethod
    def of(cls, context: Context, bound: Bound) -> "Ball":
        sets = [flushed(context, part) for part in parts(bound)]
        middles = []
        radii = []
        for each in sets:
            low, high = hull_ends(each)
            middle = np.where(low == high, low, low / 2 + high / 2)
            middles.append(middle)
            radii.append(np.maximum(high - middle, middle - low))
        radius = sum(radii)  # A box's diagonal is no longer than its two sides.
        is_wild = any_nan(sets) | (waivers(sets) != 0) | ~np.isfinite(radius)
        centre = make_complex(*middles) if len(sets) == 2 else middles[0]
        return cls(centre, np.where(is_wild, np.inf, radius))

    @property
    def size(self) -> Array:
        return np.asarray(np.abs(self.middle) + self.radius)

    def as_bound(self, context: Context, element: ElementType, scale: Numbers = 0.0) -> Bound:
        """Where nothing is known, the middle passes and the rest is unproven. `scale` is the largest step's size."""
        part = element.part
        is_known = np.isfinite(self.radius) & (np.maximum(self.size, scale) < part.highest)
        waived = flag(~is_known, UNDECIDED)
        # A radius that is relative leaves no room for underflow.
        tiny = max(flush_threshold(context, part), float(part.ulp(np.zeros(()))))
        radius = self.radius + np.where(self.radius > 0, tiny, 0.0)
        radius = np.where(is_known, radius, 0.0)

        centres = [self.middle.real, self.middle.imag] if element.is_complex else [self.middle.real]
        sets = []
        for centre in centres:
            low, high = with_both_zeros(centre - radius, centre + radius)
            exact = allowed(F64, [between(low, high, F64)], np.isnan(centre), waived)
            sets.append(finished(context, exact, part))
        return from_parts(sets)


def roundoff(element: ElementType) -> float:
    """Of one step, in the backend and here together. A complex product errs by up to three of a real one."""
    real = element.part.unit_roundoff + F64.unit_roundoff
    return real * 3 if element.is_complex else real
