"""Sorts that are trimmed, handed to a library, or taken for topk."""

from collections.abc import Callable
from functools import partial

import numpy as np

from cases.building.table import distinct, within
from cases.rewrites.writing.functions import iota, pack, scatter, select, sort, total_order
from cases.rewrites.writing.pattern import Draft, Rewrite, among, pattern
from cases.rewrites.writing.values import Value, op

_rising = partial(total_order, direction="LT")
_falling = partial(total_order, direction="GT")


def _by_key(goes_first: Callable[[Value, Value], Value]) -> Callable[..., Value]:
    return lambda a, b, *others: goes_first(a, b)


def _ranked(x: Value, goes_first: Callable[[Value, Value], Value] = _falling) -> list[Value]:
    """The rows in order, and where each element came from."""
    return sort(1, _by_key(goes_first), x, iota("s32", x.dims, 1)).parts()


def _topk(x: Value, count: int) -> Value:
    return op("topk", x, k=count, largest=True)


@pattern("slice", "f32 bf16")
def first_few_as_topk(p: Draft) -> Rewrite:
    x = p.between(-99, 99, 3, 67)
    start = p.pick(0, 1)
    return pack(*(each[:, start : start + 5] for each in _ranked(x))), _topk(x, 5)


@pattern("slice", "f32")
def least_few_as_topk(p: Draft) -> Rewrite:
    x = p.given([2, 1031], distinct)
    return pack(*(each[:, :4] for each in _ranked(x, p.pick(_falling, _rising)))), _topk(x, 4)


@pattern("slice", "f32")
def every_other_as_topk(p: Draft) -> Rewrite:
    x = p.given([3, 40], distinct)
    span = p.pick(slice(4), slice(0, 8, 2))
    return pack(*(each[:, span] for each in _ranked(x))), _topk(x, 4)


@pattern("slice", "f32")
def payload_as_places(p: Draft) -> Rewrite:
    x = p.given([5, 33], distinct)
    ordered = sort(1, _by_key(_falling), x, iota("s32", x.dims, p.pick(1, 0))).parts()
    return pack(*(each[:, :3] for each in ordered)), _topk(x, 3)


@pattern("slice", "f32")
def columns_as_topk(p: Draft) -> Rewrite:
    x = p.given([17, 17], distinct)
    return sort(1, _falling, p.pick(x, x.T))[:, :3], _topk(x, 3).parts()[0]


@pattern("reverse", "f32")
def last_few_as_topk(p: Draft) -> Rewrite:
    x = p.given([3, 40], p.pick(distinct, within(1, 5)))
    return pack(*(each[:, 36:].reverse(1) for each in _ranked(x, _rising))), _topk(x, 4)


@pattern("slice", "f32")
def by_size_as_topk(p: Draft) -> Rewrite:
    x = p.given([3, 41], distinct)
    by_key = sort(1, lambda a, b: p.pick(_falling(a, b), abs(a) > abs(b)), x)
    return by_key[:, :6], _topk(x, 6).parts()[0]


@pattern("sort", "f32 s32")
def comparator_with_operands_swapped(p: Draft) -> Rewrite:
    return sort(0, p.pick(lambda a, b: a < b, lambda a, b: b < a), p.whole(67))


@pattern("sort", "f32")
def with_zeros_and_nan_made_alike(p: Draft) -> Rewrite:
    def usual(x: Value) -> Value:
        return select(x.differs(x), np.nan, select(x.equals(0), 0, x))

    x = p.given([2, 41], among(1, -2, 0.0, np.inf, p.pick(3, -0.0)))
    return _ranked(x, lambda a, b: _rising(usual(a), usual(b)))[1], _ranked(x, _rising)[1]


@pattern("sort", "s32")
def unused_operand_dropped(p: Draft) -> Rewrite:
    keys, second, payload = p.between(1, 3, 41), p.whole(41), iota("s32", [41])

    def by_both(a: Value, b: Value, c: Value, d: Value, *others: Value) -> Value:
        return (a < b) | (a.equals(b) & (c < d))

    by_first = _by_key(lambda a, b: a < b)
    return sort(0, p.pick(by_first, by_both), keys, second, payload).parts()[2], sort(
        0, by_first, keys, payload
    ).parts()[1]


@pattern("sort", "s32")
def keys_in_second_place(p: Draft) -> Rewrite:
    a, b = p.given([41], distinct), p.given([41], distinct)
    return sort(0, p.pick(lambda a, b, c, d: a < b, lambda a, b, c, d: c < d), a, b)


@pattern("sort", "f32")
def falling_as_reversed_rising(p: Draft) -> Rewrite:
    x = p.given([2, 41], p.pick(distinct, within(1, 4)))
    return _ranked(x)[1], _ranked(x, _rising)[1].reverse(1)


@pattern("sort", "s32")
def permutation_inverted(p: Draft) -> Rewrite:
    x = p.given([1, 23], distinct)
    keys = p.pick(_ranked(x, lambda a, b: a < b)[1], abs(x))
    inverse = scatter(p.full(0, 23), keys.reshape(23, 1), iota("s32", [23]), "maximum", 0)
    return _ranked(keys, lambda a, b: a < b)[1], inverse.reshape(1, 23)
