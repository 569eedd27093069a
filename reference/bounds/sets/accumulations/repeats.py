"""The results of a reduction whose init value enters twice or more, under the allowance `init-count`."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from reference.bounds.policy.context import Context
from reference.bounds.sets.accumulations.base import Accumulation
from reference.bounds.sets.allowed import Allowed
from reference.bounds.sets.rounding import rounded
from reference.ir.element_types import Array, ElementType


@dataclass(frozen=True)
class Repeats:
    """No finite union holds all of these results, so the count is worked out from the answer that is judged."""

    without_init: Accumulation
    init: Accumulation

    def mapped(self, function: Callable[[Array], Array]) -> "Repeats":
        return Repeats(self.without_init.mapped(function), self.init.mapped(function))

    def explain(self, context: Context, element: ElementType, values: Array) -> tuple[Array, Array]:
        """Where some count gives these values, and where rounding is so coarse there that any value would do."""
        count = np.rint(self.without_init.entries_to_reach(values, self.init))
        is_count = (count >= 1) & (count < 2.0**32)
        count = np.where(is_count, count, 1)
        closest = self._with_entries(context, element, count)
        following = self._with_entries(context, element, count + 1)
        whole = closest.hull
        is_coarse = whole.overlaps(following.hull) & (whole.low < whole.high)
        return is_count & closest.holds(values), is_coarse

    def _with_entries(self, context: Context, element: ElementType, count: Array) -> Allowed:
        total = self.without_init.joined(self.init.times(count))
        return rounded(total.exact_set(context, element), element)
