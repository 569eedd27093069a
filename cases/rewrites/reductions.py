"""Reduces and windows that are merged, split, moved, or taken for scans, pools and argmax."""

import numpy as np

from cases.building.table import distinct
from cases.rewrites.writing.functions import best_of, concatenate, iota, maximum, pack, select
from cases.rewrites.writing.pattern import Draft, Rewrite, among, pattern, small
from cases.rewrites.writing.values import Value, combining, op
from reference.ir.window import WindowAxis

_UNTOUCHED = WindowAxis()


def _first_greatest(a: Value, i: Value, b: Value, j: Value) -> Value:
    return (a > b) | (a.equals(b) & (i < j))


def _last_greatest(a: Value, i: Value, b: Value, j: Value) -> Value:
    return (a > b) | (a.equals(b) & (i > j))


@pattern("reduce", "f32")
def of_reduce(p: Draft) -> Rewrite:
    x = p.whole(3, 4, 5)
    return x.reduce(p.pick("add", "maximum"), 1).sum(1), x.sum(1, 2)


@pattern("reduce", "s32")
def of_reduce_renumbered(p: Draft) -> Rewrite:
    x = p.whole(3, 3, 3, 3)
    return x.sum(1).sum(p.pick(1, 2)), x.sum(1, 2)


@pattern("reduce", "f32")
def of_transpose(p: Draft) -> Rewrite:
    x = p.whole(3, 3, 3)
    return x.transpose(*p.pick((1, 0, 2), (2, 0, 1))).sum(1), x.sum(0)


@pattern("reduce", "f32")
def of_reshape(p: Draft) -> Rewrite:
    x = p.whole(4, 6)
    return p.pick(x.reshape(4, 2, 3).sum(1, 2), x.reshape(2, 3, 4).sum(0, 1)), x.sum(1)


@pattern("reduce", "f32 s32")
def of_broadcast(p: Draft) -> Rewrite:
    x = p.whole(4)
    return x.broadcast([4, 3], 0).reduce(p.pick("add", "multiply"), 1), x * 3


@pattern("reduce", "s32", missed_on="f32")
def of_a_broadcast_by_maximum(p: Draft) -> Rewrite:
    x = p.whole(4)
    return x.broadcast([2, 4, 3], 1).reduce(p.pick("maximum", "add"), 0, 2), x


@pattern("reduce", "f32 bf16")
def of_pad(p: Draft) -> Rewrite:
    x = p.between(-9, -1, 3, 5)
    return x.pad(p.pick(-np.inf, 0), (0, 0), (1, 2, 1)).max(1), x.max(1)


@pattern("reduce", "f32")
def of_a_crop(p: Draft) -> Rewrite:
    x = p.whole(3, 7)
    return x.pad(0, (0, 0), (p.pick(2, -2), 1)).sum(1), x.sum(1)


@pattern("reduce", "f32")
def of_concatenate(p: Draft) -> Rewrite:
    a, b = p.whole(3, 4), p.whole(3, 7)
    return concatenate(1, a, b).reduce(p.pick("add", "minimum"), 1), a.sum(1) + b.sum(1)


@pattern("reduce", "f32 s32")
def of_negation(p: Draft) -> Rewrite:
    x = p.between(1, 9, 4, 5)
    combiner = p.pick("add", "maximum")
    return (-x).reduce(combiner, 1), -x.reduce(combiner, 1)


@pattern("reduce", "f32")
def of_a_scaled_array(p: Draft) -> Rewrite:
    x, scale = p.whole(4, 9), p.each(2, p.pick(3, -3), of=p.type)
    return (x * scale).max(1), x.max(1) * scale


@pattern("reduce", "f32")
def of_scaled_rows(p: Draft) -> Rewrite:
    x, scales = p.between(1, 9, 5, 5), p.whole(5)
    return (x * scales.along(x, p.pick(0, 1))).sum(1), x.sum(1) * scales


@pattern("reduce", "f32 bf16")
def of_products_as_dot(p: Draft) -> Rewrite:
    a, b = p.whole(4, 5), p.whole(5, 3)
    products = a.broadcast([4, 5, 3], 0, 1) * b.broadcast([4, 5, 3], 1, 2)
    return products.reduce(p.pick("add", "maximum"), 1), a @ b


@pattern("reduce", "f32")
def with_a_longer_reducer(p: Draft) -> Rewrite:
    x = p.whole(4, 6)
    return x.reduce(p.pick(lambda a, b: maximum(b, a), lambda a, b: maximum(abs(a), abs(b))), 1, init=0)


@pattern("reduce", "s32", missed_on="f32")
def with_select_as_maximum(p: Draft) -> Rewrite:
    x = p.given([5, 9], p.pick(small, among(1, 2, 3, -4, np.nan)))
    # As nanmax does, it passes over NaN in any order.
    return x.reduce(lambda a, b: select((a > b) | b.differs(b), a, b), 1, init=-99), x.max(1)


@pattern("reduce", "f32")
def of_finite_tests(p: Draft) -> Rewrite:
    x = p.given([9, 2], among(1, 2, -3, np.inf, p.pick(-np.inf, np.nan)))
    return op("is-finite", x).reduce("and", 1), ~abs(x).equals(np.inf).reduce("or", 1)


@pattern("reduce", "f32")
def siblings_fused(p: Draft) -> Rewrite:
    x = p.whole(33, 33)
    return pack(x.sum(1), (x * x).sum(p.pick(1, 0)), x.max(1))


@pattern("reduce", "f32 s32")
def split_into_a_tree(p: Draft) -> Rewrite:
    x = p.between(-99, -1, 3, p.pick(2048, 2051))
    in_blocks = x.pad(0, (0, 0), (0, -x.dims[1] % 32))
    return x.max(1), in_blocks.reshape(3, in_blocks.dims[1] // 32, 32).max(2).max(1)


@pattern("reduce", "f32 bf16")
def argmax_with_ties(p: Draft) -> Rewrite:
    x = p.between(1, 3, 5, 37)
    return best_of(x, iota("s32", x.dims, 1), 1, p.pick(_first_greatest, _last_greatest), -np.inf).parts()[1]


@pattern("reduce", "f32")
def argmax_of_other_places(p: Draft) -> Rewrite:
    x = p.given([5, 7], distinct)
    return best_of(x, iota("s32", x.dims, 1) + p.pick(0, 3), 1, _first_greatest, -np.inf).parts()[1]


@pattern("reduce", "f32")
def argmax_that_takes_nan(p: Draft) -> Rewrite:
    def keeps(a: Value, i: Value, b: Value, j: Value) -> Value:
        return a.differs(a) | _first_greatest(a, i, b, j)

    x = p.each([[1, 5, p.pick(2, np.nan), 3], [p.pick(0, np.nan), 7, 7, 1]], of=p.type)
    places = iota("s32", x.dims, 1)
    finite = select(x.differs(x), -np.inf, x)
    return best_of(x, places, 1, keeps, -np.inf).parts()[1], best_of(finite, places, 1, keeps, -np.inf).parts()[1]


@pattern("reduce", "f32")
def maximum_beside_argmax(p: Draft) -> Rewrite:
    x = p.given([6, 6], distinct)
    greatest, place = best_of(x, iota("s32", x.dims, 1), 1, _first_greatest, -np.inf).parts()
    return pack(x.max(p.pick(1, 0)), place), pack(greatest, place)


@pattern("reduce-window", "f32")
def as_a_whole_reduce(p: Draft) -> Rewrite:
    x = p.whole(3, 6)
    return x.window("add", _UNTOUCHED, WindowAxis(6, low=p.pick(0, 1), high=p.pick(0, -1))), x.sum(1).reshape(3, 1)


@pattern("reduce-window", "f32 bf16")
def pad_folded_in(p: Draft) -> Rewrite:
    x = p.between(-9, -1, 2, 7)
    padded = x.pad(p.pick(-np.inf, 0), (0, 0), (1, 1))
    return padded.window("maximum", _UNTOUCHED, WindowAxis(3, 2)), x.window(
        "maximum", _UNTOUCHED, WindowAxis(3, 2, 1, 1)
    )


@pattern("reduce-window", "f32")
def converted_pad_folded_in(p: Draft) -> Rewrite:
    x = p.whole(9, of="bf16")
    padded = x.pad(p.pick(0, 2), (2, 1)).to(p.type)
    return padded.window("add", WindowAxis(3)), x.to(p.type).window("add", WindowAxis(3, 1, 2, 1))


@pattern("reduce-window", "f32")
def pad_folded_into_a_dilated_base(p: Draft) -> Rewrite:
    x = p.whole(5)
    low = p.pick(4, 2)
    pooled = x.pad(0, (2, 0)).window("add", WindowAxis(3, base_dilation=2))
    return pooled, x.window("add", WindowAxis(3, 1, low, 4 - low, base_dilation=2))


@pattern("reduce-window", "f32 s32")
def running_sum(p: Draft) -> Rewrite:
    x = p.whole(2, 300)
    return x.window("add", _UNTOUCHED, WindowAxis(300, 1, *p.pick((299, 0), (0, 299))))


@pattern("reduce-window", "f32")
def running_sum_without_its_own_term(p: Draft) -> Rewrite:
    return p.whole(37, 3).window("add", WindowAxis(37, 1, *p.pick((36, 0), (37, -1))), _UNTOUCHED)


@pattern("reduce-window", "f32")
def running_sum_of_a_shorter_reach(p: Draft) -> Rewrite:
    size = p.pick(130, 129)
    return p.whole(130).window("add", WindowAxis(size, 1, size - 1, 0))


@pattern("reduce-window", "f32 s32")
def running_maximum(p: Draft) -> Rewrite:
    x = p.between(-999, -1, 2, 259)
    return x.window(p.pick("maximum", "minimum"), _UNTOUCHED, WindowAxis(259, 1, 258, 0))


@pattern("reverse", "s32")
def running_sum_between_reverses(p: Draft) -> Rewrite:
    x = p.whole(5, 19)
    sums = x.reverse(1).window("add", _UNTOUCHED, WindowAxis(19, 1, 18, 0))
    return sums.reverse(p.pick(1, 0)), x.window("add", _UNTOUCHED, WindowAxis(19, 1, 0, 18))


@pattern("slice", "f32")
def last_of_a_running_sum(p: Draft) -> Rewrite:
    x = p.between(1, 9, 3, 17)
    last = p.pick(16, 15)
    return x.window("add", _UNTOUCHED, WindowAxis(17, 1, 16, 0))[:, last : last + 1], x.sum(1).reshape(3, 1)


@pattern("divide", "f32 bf16")
def as_an_average_pool(p: Draft) -> Rewrite:
    x = p.whole(1, 6, 6, 3)
    window = _UNTOUCHED, WindowAxis(2, 2, 1, 1), WindowAxis(2, 2, 1, 1), _UNTOUCHED
    return x.window("add", *window) / p.pick(p.constant(4), p.full(1, *x.dims).window("add", *window))


@pattern("transpose", "f32")
def transposes_around_a_pool(p: Draft) -> Rewrite:
    x = p.whole(2, 6, 6, 6)
    pool = _UNTOUCHED, _UNTOUCHED, WindowAxis(3, 1, 1, 1), WindowAxis(2, 1, 0, 1)
    return x.transpose(0, 3, 1, 2).window("maximum", *pool).transpose(*p.pick((0, 2, 3, 1), (0, 3, 2, 1)))


@pattern("select-and-scatter", "f32")
def gradient_of_a_pool(p: Draft) -> Rewrite:
    x, errors = p.between(1, 2, 2, 6, 6), p.whole(2, 3, 3)
    keeps = combining(p.pick(lambda a, b: a >= b, lambda a, b: a <= b), p.type)
    window = _UNTOUCHED, WindowAxis(3, 2, 0, 1), WindowAxis(3, 2, 0, 1)
    adds = combining("add", p.type)
    return op("select-and-scatter", x, errors, p.constant(0), window=window, select=keeps, scatter=adds)
