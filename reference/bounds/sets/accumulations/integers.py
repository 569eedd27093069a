"""The sets of sums and products of integers. They wrap alike in every order, but overflow is an open value."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from reference.bounds.policy.allowances import OPEN_FLAGS, UNDECIDED, Allowance, flag
from reference.bounds.policy.context import Context
from reference.bounds.sets.accumulations.base import ADD, ANY, MULTIPLY, Accumulation
from reference.bounds.sets.allowed import Allowed, allowed, hull_ends
from reference.bounds.sets.spans import between, point
from reference.ir.element_types import Array, ElementType, convert


@dataclass(frozen=True)
class IntegerSum(Accumulation):
    low: Array
    high: Array
    positive: Array  # In f64: the highest and the lowest that any partial sum can reach.
    negative: Array
    COMBINE = (ADD, ADD, ADD, ADD)

    @classmethod
    def of(cls, context: Context, terms: Allowed) -> Self:
        low, high = hull_ends(terms)
        positive = np.maximum(high.astype(np.float64), 0)
        negative = np.minimum(low.astype(np.float64), 0)
        return cls(low, high, positive, negative)

    def exact_set(self, context: Context, element: ElementType) -> Allowed:
        overflows = self._may_overflow(element)
        span = between(convert(self.low, element), convert(self.high, element), element)
        # Once an interval has wrapped, its ends no longer hold it.
        is_torn = overflows & (self.low != self.high)
        waived = flag(overflows, OPEN_FLAGS[Allowance.INTEGER_OVERFLOW]) | flag(is_torn, UNDECIDED)
        return allowed(element, [span], waived=waived)

    def _may_overflow(self, element: ElementType) -> Array:
        if element.bits == 64:  # The reaches are rounded, so coming near the limit counts.
            share_of_range = np.maximum(self.positive / element.highest, self.negative / -(2.0**63))
            return share_of_range > 1 - 2.0**-30
        return (self.positive >= float(element.highest + 1)) | (self.negative < element.lowest)

    def entries_to_reach(self, values: Array, term: Self) -> Array:
        return np.asarray((values - self.low).view(np.int64) / np.asarray(term.low).view(np.int64))


@dataclass(frozen=True)
class IntegerProduct(Accumulation):
    value: Array
    size: Array  # The most that any partial product's magnitude can reach.
    varies: Array
    COMBINE = (MULTIPLY, MULTIPLY, ANY)

    @classmethod
    def of(cls, context: Context, terms: Allowed) -> Self:
        low, high = hull_ends(terms)
        size = np.maximum(np.abs(low.astype(np.float64)), 1)
        return cls(low, size, varies=low != high)

    def exact_set(self, context: Context, element: ElementType) -> Allowed:
        overflows = self.size >= float(element.highest + 1) * (1 - 2.0**-40)
        waived = flag(overflows, OPEN_FLAGS[Allowance.INTEGER_OVERFLOW]) | flag(self.varies, UNDECIDED)
        return allowed(element, [point(convert(self.value, element), element)], waived=waived)

    def entries_to_reach(self, values: Array, term: Self) -> Array:
        return np.asarray(np.log(np.abs(values / self.value)) / np.log(term.size))
