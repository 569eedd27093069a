"""Spans: intervals of every element type, held as int64 keys that sort as the values do, with -0 below +0."""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from reference.ir.element_types import Array, ElementType, Kind

LAST_KEY = np.int64(2**63 - 1)
FIRST_KEY = np.int64(-(2**63))
MOST_SPANS = 4
_LARGE = 1024

# For each element, or one for all of them.
Mask: TypeAlias = Array | np.bool_ | bool
Numbers: TypeAlias = Array | float


class Span(NamedTuple):
    """Empty where low > high. `low is high` marks a span that is one point everywhere."""

    low: Array
    high: Array

    @property
    def is_empty(self) -> Array:
        return self.low > self.high

    def only_where(self, mask: Mask) -> "Span":
        return Span(np.where(mask, self.low, LAST_KEY), np.where(mask, self.high, FIRST_KEY))

    def within(self, other: "Span") -> "Span":
        return Span(np.maximum(self.low, other.low), np.minimum(self.high, other.high))

    def overlaps(self, other: "Span") -> Array:
        return (self.low <= other.high) & (other.low <= self.high)


def to_keys(values: ArrayLike, element: ElementType) -> Array:
    array = np.asarray(values)
    unique = without_repeats(array)
    if unique is not array:
        return np.broadcast_to(to_keys(unique, element), array.shape)
    wide = array.astype(element.widest, copy=False)
    if element.is_float:
        return _flip_negatives(wide.view(np.int64))
    if element.kind is Kind.UNSIGNED:
        return np.asarray(wide.view(np.int64) ^ FIRST_KEY)
    return wide.astype(np.int64)


def from_keys(keys: Array, element: ElementType) -> Array:
    """Values in the widest type of their kind. The ends of an empty span give NaN."""
    unique = without_repeats(keys)
    if unique is not keys:
        return np.broadcast_to(from_keys(unique, element), keys.shape)
    if element.is_float:
        return _flip_negatives(keys).view(np.float64)
    if element.kind is Kind.UNSIGNED:
        return np.asarray(keys ^ FIRST_KEY).view(np.uint64)
    return np.asarray(keys, element.widest)


def without_repeats(array: Array) -> Array:
    """What a large broadcast was made from."""
    if array.size < _LARGE:
        return array
    axes = zip(array.strides, array.shape, strict=True)
    if not any(stride == 0 and length != 1 for stride, length in axes):
        return array
    kept = [slice(None) if stride else slice(1) for stride in array.strides]
    return array[tuple(kept)]


def _flip_negatives(bits: Array) -> Array:
    """A negative float's pattern rises as its value falls. Inverting all but the sign mends that, and undoes itself."""
    flipped = np.asarray(bits >> 63)
    flipped &= LAST_KEY
    flipped ^= bits
    return flipped


def point(values: ArrayLike, element: ElementType) -> Span:
    """Empty where a value is NaN."""
    keys = to_keys(values, element)
    span = Span(keys, keys)
    if not element.is_float:
        return span
    is_nan = np.isnan(values)
    return span.only_where(~is_nan) if is_nan.any() else span


def between(low: ArrayLike, high: ArrayLike, element: ElementType) -> Span:
    return hull([point(low, element), point(high, element)])


def ends(span: Span, element: ElementType) -> tuple[Array, Array]:
    low = from_keys(span.low, element)
    if span.low is span.high:
        return low, low
    return low, from_keys(span.high, element)


def hull(spans: Iterable[Span]) -> Span:
    """The least span that holds them all."""
    return reduce(_hull_of_two, spans)


def _hull_of_two(a: Span, b: Span) -> Span:
    return Span(np.minimum(a.low, b.low), np.maximum(a.high, b.high))


def merged(spans: Sequence[Span], most: int = MOST_SPANS) -> tuple[Span, ...]:
    """The union as at most `most` spans; past that, the nearest are joined, which only adds values.

    A span that an element does not need repeats one that it does, so all are empty or none is.
    """
    whole = hull(spans)
    if len(spans) == 1:
        return (_marked(whole),)
    # Only elements that no single span covers need sorting.
    covers = ((span.low == whole.low) & (span.high == whole.high) for span in spans)
    is_split = ~reduce(np.logical_or, covers)
    if not is_split.any():
        return (_marked(whole),)
    lows = _columns([span.low for span in spans], is_split)
    highs = _columns([span.high for span in spans], is_split)
    results = []
    for joined in _joined(lows, highs, most):
        span = Span(np.array(whole.low), np.array(whole.high))
        span.low[is_split] = joined.low
        span.high[is_split] = joined.high
        results.append(_marked(span))
    return tuple(results)


def _columns(arrays: Sequence[Array], chosen: Array) -> Array:
    """A row for each array, and a column for each chosen element."""
    return np.stack([np.broadcast_to(array, chosen.shape)[chosen] for array in arrays])


def _joined(lows: Array, highs: Array, most: int) -> list[Span]:
    """Each column holds one element's spans. A union keeps its gaps when lows and highs are sorted apart."""
    # An empty span becomes a point that the union already holds.
    is_empty = lows > highs
    least = lows.min(axis=0)
    lows = np.sort(np.where(is_empty, least, lows), axis=0)
    highs = np.sort(np.where(is_empty, least, highs), axis=0)

    distances = (lows[1:] - highs[:-1]).view(np.uint64)
    gaps = np.where(lows[1:] > highs[:-1], distances, 0)
    is_break = gaps > 0
    if is_break.sum(axis=0).max() >= most:  # Only the widest gaps are kept.
        ranks = np.argsort(np.argsort(gaps, axis=0), axis=0)
        is_break &= ranks > len(gaps) - most

    groups = np.concatenate([np.zeros_like(least)[None], np.cumsum(is_break, axis=0)])
    last_group = groups[-1]
    results = []
    for number in range(last_group.max() + 1):
        is_member = groups == np.minimum(number, last_group)
        low = np.where(is_member, lows, LAST_KEY).min(axis=0)
        high = np.where(is_member, highs, FIRST_KEY).max(axis=0)
        results.append(Span(low, high))
    return results


def _marked(span: Span) -> Span:
    """With one array for both ends, if it is one point everywhere."""
    low = np.asarray(span.low)
    if span.low is span.high or np.array_equal(low, span.high):
        return Span(low, low)
    return Span(low, np.asarray(span.high))


def each_end(function: Callable[..., Array], spans: Sequence[Span]) -> Span:
    """The function of all the low ends, and of all the high ends. Points stay marked as points."""
    low = function(*(span.low for span in spans))
    if all(span.low is span.high for span in spans):
        return Span(low, low)
    return Span(low, function(*(span.high for span in spans)))
