"""Gathers and scatters that pass for slices, updates, reduces or products."""

import numpy as np

from cases.rewrites.writing.functions import clamp, concatenate, gather, iota, overwrite, pack, scatter, select, update
from cases.rewrites.writing.pattern import Draft, Rewrite, among, pattern
from cases.rewrites.writing.values import Value, constant


def _places(*values: int) -> Value:
    return constant([[each] for each in values], "s32")


def _drawn(p: Draft, count: int, low: int, high: int) -> Value:
    return p.given([count, 1], among(*range(low, high + 1)), of="s32")


@pattern("gather", "f32")
def consecutive_rows(p: Draft) -> Rewrite:
    x = p.ordinary(7, 3)
    return gather(x, _places(2, 3, p.pick(4, 3), 5), 0), x[2:6]


@pattern("gather", "f32")
def rows_from_an_iota(p: Draft) -> Rewrite:
    x = p.ordinary(9, 3)
    return gather(x, iota("s32", [4, 1]) * 2 + p.pick(2, 4), 0), x[2::2]


@pattern("gather", "f32")
def rows_backward(p: Draft) -> Rewrite:
    x = p.ordinary(5, 2)
    return gather(x, p.pick(4, 3) - iota("s32", [5, 1]), 0), x.reverse(0)


@pattern("gather", "f32")
def one_constant_place(p: Draft) -> Rewrite:
    x = p.ordinary(6, 3)
    row = p.pick(4, -2)
    return gather(x, constant([row], "s32"), 0), x[4:5].reshape(3)


@pattern("gather", "f32 bf16")
def coordinates_in_order(p: Draft) -> Rewrite:
    x, places = p.ordinary(5, 5, 3), p.between(-1, 5, 9, 2, of="s32")
    return gather(x, places, *p.pick((0, 1), (1, 0)))


@pattern("gather", "f32")
def coordinates_flattened(p: Draft) -> Rewrite:
    x, places = p.ordinary(6, 5), p.between(p.pick(0, -2), p.pick(4, 7), 17, 2, of="s32")
    return gather(x, places, 0, 1), gather(x.reshape(30), places[:, :1] * 5 + places[:, 1:], 0)


@pattern("gather", "f32")
def diagonal(p: Draft) -> Rewrite:
    x = p.ordinary(5, 5)
    places = concatenate(1, iota("s32", [5, 1]), iota("s32", [5, 1]) + p.pick(0, 1))
    return gather(x, places, 0, 1), x.reshape(25)[::6]


@pattern("gather", "f32")
def rows_of_pad(p: Draft) -> Rewrite:
    x, places = p.ordinary(5, 3), _drawn(p, 9, 0, p.pick(4, 7))
    return gather(x.pad(9, (0, 2), (1, 1)), places, 0), gather(x, places, 0).pad(9, (0, 0), (1, 1))


@pattern("gather", "f32")
def rows_of_slice(p: Draft) -> Rewrite:
    x, places = p.ordinary(9, 3), _drawn(p, 9, p.pick(0, -2), p.pick(3, 6))
    return gather(x[2:6], places, 0), gather(x, places + 2, 0)


@pattern("gather", "s32")
def entries_of_iota(p: Draft) -> Rewrite:
    places = _drawn(p, 11, p.pick(0, -2), p.pick(6, 8))
    return gather(iota(p.type, [7]), places, 0), places.reshape(11)


@pattern("gather", "f32 c64")
def rows_of_updated_zeros(p: Draft) -> Rewrite:
    new, places = p.whole(3, 2), _drawn(p, 6, p.pick(4, 0), 5)
    return gather(update(p.full(0, 6, 2), new, 1, 0), places, 0), p.full(0, 6, 2)


@pattern("select", "f32")
def filled_when_outside(p: Draft) -> Rewrite:
    x, places = p.ordinary(6, 3), _drawn(p, 10, p.pick(0, -2), p.pick(5, 7))
    rows = gather(x, places, 0)
    is_inside = ((places >= 0) & (places <= 5)).reduce("and", 1)
    return select(is_inside.along(rows, 0), rows, np.nan), rows


@pattern("dot", "f32 bf16")
def one_hot_product(p: Draft) -> Rewrite:
    x, places = p.whole(6, 4), _drawn(p, 10, p.pick(0, -2), p.pick(5, 7))
    is_hot = places.reshape(10).broadcast([10, 6], 0).equals(iota("s32", [10, 6], 1))
    return is_hot.to(p.type) @ x, gather(x, places, 0)


@pattern("gather", "f32")
def one_from_each_row(p: Draft) -> Rewrite:
    x, places = p.ordinary(4, 4), _drawn(p, 4, 0, 3)
    rows = iota("s32", [4, 1])
    return gather(x, concatenate(1, *p.pick((rows, places), (places, rows))), 0, 1)


@pattern("gather", "f32")
def rows_just_scattered(p: Draft) -> Rewrite:
    new, places = p.whole(4, 2), _drawn(p, 4, 2, p.pick(5, 3))
    return gather(scatter(p.full(0, 6, 2), places, new, "add", 0), places, 0), new


@pattern("scatter", "f32 s32")
def one_row_as_update(p: Draft) -> Rewrite:
    x, new, place = p.ordinary(6, 3), p.ordinary(3), p.each([0], [5], *p.pick((), ([6], [-1])))
    return scatter(x, place, new, overwrite, 0), update(x, new.reshape(1, 3), place.reshape(), 0)


@pattern("scatter", "f32")
def one_window_as_update(p: Draft) -> Rewrite:
    x, new = p.whole(7, 3), p.whole(2, 3)
    return scatter(x, constant([3], "s32"), new, p.pick(overwrite, lambda old, _: old), 0), update(x, new, 3, 0)


@pattern("scatter", "f32")
def one_column(p: Draft) -> Rewrite:
    x = p.whole(4, 4)
    return scatter(x, constant([1], "s32"), x[:, 1:2].reshape(4) * 8, overwrite, p.pick(0, 1))


@pattern("scatter", "f32")
def consecutive_rows_as_update(p: Draft) -> Rewrite:
    x, new = p.ordinary(6, 2), p.ordinary(3, 2)
    start = p.pick(2, 4)
    return scatter(x, iota("s32", [3, 1]) + start, new, overwrite, 0), update(x, new, start, 0)


@pattern("scatter", "f32")
def every_row_replaced(p: Draft) -> Rewrite:
    x, new = p.ordinary(4, 2), p.ordinary(4, 2)
    return scatter(x, _places(0, *p.pick((1, 2), (2, 1)), 3), new, overwrite, 0), new


@pattern("scatter", "f32 s32")
def added_to_zeros_as_overwrite(p: Draft) -> Rewrite:
    new, places = p.between(1, 9, 4, 3), _places(5, 0, p.pick(2, 5), 3)
    return scatter(p.full(0, 6, 3), places, new, "add", 0), scatter(p.full(0, 6, 3), places, new, overwrite, 0)


@pattern("scatter", "f32")
def one_place_as_reduce(p: Draft) -> Rewrite:
    x, new = p.whole(1, 3), p.whole(7, 3)
    return scatter(x, _drawn(p, 7, 0, p.pick(0, 1)), new, "add", 0), x + new.sum(0).reshape(1, 3)


@pattern("add", "f32")
def sums_of_scatters_joined(p: Draft) -> Rewrite:
    a, b, i, j = p.whole(5, 2), p.whole(4, 2), _drawn(p, 5, 0, 2), _drawn(p, 4, 1, 6)
    base = p.full(p.pick(0, 1), 6, 2)
    joined = scatter(base, concatenate(0, i, j), concatenate(0, a, b), "add", 0)
    return scatter(base, i, a, "add", 0) + scatter(base, j, b, "add", 0), joined


@pattern("add", "f32")
def addend_as_base(p: Draft) -> Rewrite:
    x, new, places = p.whole(6), p.whole(9), _drawn(p, 9, 0, 3)
    combiner = p.pick("add", "maximum")
    return x + scatter(p.full(0, 6), places, new, combiner, 0), scatter(x, places, new, combiner, 0)


@pattern("multiply", "f32")
def product_with_a_scatter(p: Draft) -> Rewrite:
    x, new, places = p.between(1, 9, 6), p.whole(3), _places(4, 0, 2)
    spread = scatter(p.full(p.pick(1, 2), 6), places, new, overwrite, 0)
    return x * spread, scatter(x, places, new, "multiply", 0)


@pattern("abs", "f32")
def function_of_a_scatter(p: Draft) -> Rewrite:
    new, places = p.given([8], among(3, -2, 5)), _drawn(p, 8, 0, 1)
    combiner = p.pick("multiply", "add")
    ones = p.full(1, 4)
    return abs(scatter(ones, places, new, combiner, 0)), scatter(ones, places, abs(new), combiner, 0)


@pattern("scatter", "f32 s32")
def difference_as_combiner(p: Draft) -> Rewrite:
    x, new = p.whole(6, 2), p.whole(3, 2)
    return scatter(x, _places(4, 0, 2), new, p.pick(lambda a, b: a - b, lambda a, b: b - a), 0, unique_indices=True)


@pattern("scatter", "s32")
def counts_of_sorted_places(p: Draft) -> Rewrite:
    places = p.each([[0], [0], [2], [2], [2], [p.pick(3, 4)]])
    ones = p.full(1, 6)
    counts = scatter(p.full(0, 4), places, ones, "add", 0, indices_are_sorted=True)
    return counts, scatter(p.full(0, 4), clamp(0, places, 3), ones, "add", 0)


@pattern("scatter", "bf16")
def cache_written_on_an_inner_axis(p: Draft) -> Rewrite:
    cache, new, places = p.ordinary(4, 4, 4), p.ordinary(2, 4, 4), p.each([[3], [1]])
    return scatter(cache, places, new, overwrite, p.pick(1, 2), unique_indices=True)


@pattern("scatter", "f32")
def scatter_from_its_own_rows(p: Draft) -> Rewrite:
    x, places = p.whole(6, 33) * 2, p.each([[1], [2], [3], [4]])
    return scatter(x, places, gather(x, p.pick(places, places - 1), 0), "add", 0)


@pattern("scatter", "s32")
def two_scatters_into_one_array(p: Draft) -> Rewrite:
    x, new = p.whole(5, 5) * 2, p.whole(5)
    first = scatter(x, constant([1], "s32"), new, overwrite, 0)
    return pack(first, scatter(p.pick(first, x), constant([3], "s32"), new, overwrite, 1), x)
