"""Unions of sets and of bounds, for a result that has several legal ways to come about."""

from collections.abc import Iterable, Sequence
from functools import reduce

import numpy as np

from reference.bounds.sets.allowed import Allowed, Bound, allowed, from_parts, parts, waivers
from reference.bounds.sets.spans import MOST_SPANS
from reference.ir.element_types import Array


def union(sets: Sequence[Allowed], most: int = MOST_SPANS) -> Allowed:
    if len(sets) == 1:
        return sets[0]
    spans = [span for each in sets for span in each.spans]
    return allowed(sets[0].element, spans, any_nan(sets), waivers(sets), most)


def either(bounds: Sequence[Bound], most: int = MOST_SPANS) -> Bound:
    if len(bounds) == 1:
        return bounds[0]
    by_part = zip(*map(parts, bounds), strict=True)
    return from_parts([union(sets, most) for sets in by_part])


def any_nan(sets: Iterable[Allowed]) -> Array:
    """Where one of them may be NaN."""
    return reduce(np.logical_or, (each.nan for each in sets))
