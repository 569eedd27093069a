"""Values as a middle and a radius, in f64 or c128, for ops whose error is known only as a formula."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any

import numpy as np

from reference.bounds.policy.allowances import UNDECIDED
from reference.bounds.policy.context import Context
from reference.bounds.sets.allowed import Bound, allowed, flag, from_parts, hull_ends, parts, waivers
from reference.bounds.sets.rounding import finished, flush_threshold, flushed
from reference.bounds.sets.spans import between
from reference.ir.element_types import F64, Array, ElementType, make_complex


@dataclass(frozen=True)
class Ball:
    """The radius is infinite where a value may be infinite, NaN or excused."""

    middle: Array
    radius: Array

    @classmethod
    def of(cls, context: Context, bound: Bound) -> "Ball":
        sets = [flushed(context, part) for part in parts(bound)]
        limits = list(map(hull_ends, sets))
        middles = [np.where(low == high, low, low / 2 + high / 2) for low, high in limits]
        radius = sum(np.maximum(high - m, m - low) for (low, high), m in zip(limits, middles, strict=True))
        is_wild = reduce(np.logical_or, (each.nan for each in sets)) | (waivers(sets) != 0) | ~np.isfinite(radius)
        return cls(make_complex(*middles) if len(sets) == 2 else middles[0], np.where(is_wild, np.inf, radius))

    @property
    def size(self) -> Array:
        return np.asarray(np.abs(self.middle) + self.radius)

    def as_bound(self, context: Context, element: ElementType, scale: Any = 0.0) -> Bound:
        """Where nothing is known, the middle passes and the rest is undecided. `scale` is the largest step's size."""
        part = element.part
        is_known = np.isfinite(self.radius) & (np.maximum(self.size, scale) < part.highest)
        tiny = max(flush_threshold(context, part), float(part.ulp(np.zeros(()))))
        radius = np.where(is_known, self.radius + tiny * (self.radius > 0), 0.0)
        centres: Sequence[Array] = (self.middle.real, self.middle.imag) if element.is_complex else (self.middle.real,)
        sets = []
        for centre in centres:
            low = centre - radius
            high = centre + radius
            span = between(np.where(low == 0, -0.0, low), np.where(high == 0, 0.0, high), F64)
            sets.append(finished(context, allowed(F64, [span], np.isnan(centre), flag(~is_known, UNDECIDED)), part))
        return from_parts(sets)


def roundoff(element: ElementType) -> float:
    """Of one step, in the backend and here together. A complex product errs by up to three of a real one."""
    return (element.part.unit_roundoff + F64.unit_roundoff) * (3 if element.is_complex else 1)
