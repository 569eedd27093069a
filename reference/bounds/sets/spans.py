"""Intervals of every element type, held as int64 keys that sort as the values do, with -0 below +0."""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import Any, NamedTuple

import numpy as np

from reference.ir.element_types import Array, ElementType, Kind

LAST_KEY = np.int64(2**63 - 1)
FIRST_KEY = np.int64(-(2**63))
MOST_SPANS = 4
_LARGE = 1024


class Span(NamedTuple):
    """Empty where low > high. `low is high` marks a span that is one point everywhere."""

    low: Array
    high: Array

    @property
    def is_empty(self) -> Array:
        return self.low > self.high

    def only_where(self, mask: Any) -> "Span":
        return Span(np.where(mask, self.low, LAST_KEY), np.where(mask, self.high, FIRST_KEY))


def to_keys(values: Any, element: ElementType) -> Array:
    values = np.asarray(values)
    unique = _without_repeats(values)
    if unique is not values:
        return np.broadcast_to(to_keys(unique, element), values.shape)
    wide = values.astype(element.widest, copy=False)
    if element.is_float:
        return _flip_negatives(wide.view(np.int64))
    return np.asarray(wide.view(np.int64) ^ FIRST_KEY) if element.kind is Kind.UNSIGNED else wide.astype(np.int64)


def from_keys(keys: Array, element: ElementType) -> Array:
    """Values in the widest type of their kind. The ends of an empty span give NaN."""
    unique = _without_repeats(keys)
    if unique is not keys:
        return np.broadcast_to(from_keys(unique, element), keys.shape)
    if element.is_float:
        return _flip_negatives(keys).view(np.float64)
    if element.kind is Kind.UNSIGNED:
        return np.asarray(keys ^ FIRST_KEY).view(np.uint64)
    return np.asarray(keys, element.widest)


def _without_repeats(array: Array) -> Array:
    """What a large broadcast was made from."""
    if array.size < _LARGE or all(
        stride or length == 1 for stride, length in zip(array.strides, array.shape, strict=True)
    ):
        return array
    return array[tuple(slice(None if stride else 1) for stride in array.strides)]


def _flip_negatives(bits: Array) -> Array:
    flipped = np.asarray(bits >> 63)
    flipped &= LAST_KEY
    flipped ^= bits
    return flipped


def point(values: Any, element: ElementType) -> Span:
    """Empty where a value is NaN."""
    keys = to_keys(values, element)
    if element.is_float and (nan := np.isnan(values)).any():
        return Span(keys, keys).only_where(~nan)
    return Span(keys, keys)


def between(low: Any, high: Any, element: ElementType) -> Span:
    return hull([point(low, element), point(high, element)])


def ends(span: Span, element: ElementType) -> tuple[Array, Array]:
    low = from_keys(span.low, element)
    return low, low if span.low is span.high else from_keys(span.high, element)


def hull(spans: Iterable[Span]) -> Span:
    return reduce(lambda a, b: Span(np.minimum(a.low, b.low), np.maximum(a.high, b.high)), spans)


def merged(spans: Sequence[Span], most: int = MOST_SPANS) -> tuple[Span, ...]:
    """The union as at most `most` spans; past that, the nearest are joined.

    A span that an element does not need repeats one that it does, so all are empty or none is.
    """
    whole = hull(spans)
    if len(spans) == 1:
        return (_marked(whole),)
    # Only elements that no single span covers need sorting.
    split = ~reduce(np.logical_or, ((span.low == whole.low) & (span.high == whole.high) for span in spans))
    if not split.any():
        return (_marked(whole),)
    lows, highs = (np.stack([np.broadcast_to(end, split.shape)[split] for end in e]) for e in zip(*spans, strict=True))
    results = []
    for low, high in _joined(lows, highs, most):
        results.append(Span(np.array(whole.low), np.array(whole.high)))
        results[-1].low[split] = low
        results[-1].high[split] = high
    return tuple(map(_marked, results))


def _joined(lows: Array, highs: Array, most: int) -> list[Span]:
    """Each column holds one element's spans. A union keeps its gaps when lows and highs are sorted apart."""
    empty = lows > highs
    least = lows.min(axis=0)
    lows = np.sort(np.where(empty, least, lows), axis=0)
    highs = np.sort(np.where(empty, least, highs), axis=0)
    gaps = np.where(lows[1:] > highs[:-1], (lows[1:] - highs[:-1]).view(np.uint64), 0)
    is_break = gaps > 0
    if is_break.sum(axis=0).max() >= most:
        is_break &= np.argsort(np.argsort(gaps, axis=0), axis=0) > len(gaps) - most
    group = np.concatenate([np.zeros_like(least)[None], np.cumsum(is_break, axis=0)])
    members = (group == np.minimum(number, group[-1]) for number in range(group[-1].max() + 1))
    return [Span(np.where(m, lows, LAST_KEY).min(axis=0), np.where(m, highs, FIRST_KEY).max(axis=0)) for m in members]


def _marked(span: Span) -> Span:
    low = np.asarray(span.low)
    return Span(low, low if span.low is span.high or np.array_equal(low, span.high) else np.asarray(span.high))
