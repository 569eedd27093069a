"""Constants that are recognized or folded, where the compiler's arithmetic must be the device's."""

import numpy as np

from cases.rewrites.writing.functions import concatenate, convolve, iota, maximum, scatter, sign, update
from cases.rewrites.writing.pattern import Draft, Rewrite, pattern
from cases.rewrites.writing.values import constant, op
from reference.ir.window import WindowAxis


@pattern("add", "s32 f32")
def constant_as_iota(p: Draft) -> Rewrite:
    x = p.whole(6)
    return x + p.constant([0, 1, 2, 3, p.pick(4, 5), 5]), x + iota(p.type, [6])


@pattern("multiply", "s32")
def constant_as_strided_iota(p: Draft) -> Rewrite:
    x = p.whole(5)
    return x * p.constant(np.arange(5) * 3 + p.pick(0, 1)), x * (iota(p.type, [5]) * 3)


@pattern("divide", "f32")
def constant_as_splat(p: Draft) -> Rewrite:
    x = p.whole(4)
    return x / p.constant([0.0, 0.0, p.pick(0.0, -0.0), 0.0]), x / 0


@pattern("add", "f32")
def constant_as_pad(p: Draft) -> Rewrite:
    x = p.whole(7)
    return x + p.constant([0, 0, 4, 4, 4, 0, p.pick(0, 4)]), x + p.full(4, 3).pad(0, (2, 2))


@pattern("subtract", "f32 s32")
def folded_in_another_layout(p: Draft) -> Rewrite:
    table = p.table(4, 4)
    return p.pick(table.copy(0, 1), table.T) - table.reverse(0), table - table.reverse(0)


@pattern("multiply", "f32")
def folded_gather_with_its_window_first(p: Draft) -> Rewrite:
    table, places = p.table(4, 4), constant([[2], [0], [3], [3]], "s32")
    numbers = {"collapsed_slice_dims": [0], "start_index_map": [0], "index_vector_dim": 1, "slice_sizes": [1, 4]}
    return op("gather", table, places, shape=None, offset_dims=[p.pick(1, 0)], **numbers) * 3


@pattern("scatter", "s32")
def folded_scatter_with_a_place_outside(p: Draft) -> Rewrite:
    places = constant([[1], [1], [p.pick(3, 4)]], "s32")
    return scatter(p.table(4), places, p.constant([10, 20, 40]), "add", 0)


@pattern("dynamic-update-slice", "f32")
def folded_update_with_a_clamped_start(p: Draft) -> Rewrite:
    table, new = p.table(6), p.constant([10, 20])
    return update(table, new, p.pick(4, -2)), concatenate(0, table[:4], new)


@pattern("maximum", "f32 bf16")
def folded_maximum_with_nan(p: Draft) -> Rewrite:
    a, b = p.constant([1, p.pick(0, np.nan), 3]), p.constant([2, 2, p.pick(0, np.nan)])
    return maximum(a, b), p.constant([2, 2, 3])


@pattern("remainder", "f32 s32")
def folded_remainder(p: Draft) -> Rewrite:
    return p.constant([7, p.pick(8, -7), 9]) % p.constant([3, 3, p.pick(5, -5)]), p.constant([1, 2, 4])


@pattern("compare", "s32", missed_on="u32")
def folded_compare(p: Draft) -> Rewrite:
    return p.constant([-1, 2, -3]) < p.constant([1, 1, -2]), constant([1, 0, 1], "pred")


@pattern("convert", "s8", missed_on="u8")
def folded_widening(p: Draft) -> Rewrite:
    return p.constant([-1, 100, -128]).to("f32"), constant([-1, 100, -128], "f32")


@pattern("divide", "s32", missed_on="s8")
def folded_sum_that_wraps(p: Draft) -> Rewrite:
    return (p.constant([100, -100]) + p.constant([100, -100])) / 2, p.constant([100, -100])


@pattern("remainder", "s32", missed_on="s64 u64")
def folded_beyond_53_bits(p: Draft) -> Rewrite:
    base = p.pick(2**20, 2**60)
    return p.constant([base + 7, base + 13]) % 10, p.constant([int(float(base + each)) % 10 for each in (7, 13)])


@pattern("sign", "f32")
def folded_sign(p: Draft) -> Rewrite:
    return sign(p.constant([-3, 2, p.pick(0.0, -0.0), p.pick(1, np.nan)])), p.constant([-1, 1, 0, 1])


@pattern("reduce", "f32 s32")
def folded_reduce_of_a_splat(p: Draft) -> Rewrite:
    return p.full(3, 2, 4).reduce(p.pick("add", "multiply"), 1), p.full(12, 2)


@pattern("reduce-window", "f32")
def folded_window_of_a_splat(p: Draft) -> Rewrite:
    edge = p.pick(0, 1)
    return p.full(2, 7 - 2 * edge).window("add", WindowAxis(3, 1, edge, edge)), p.full(6, 5)


@pattern("convolution", "f32")
def folded_convolution_of_splats(p: Draft) -> Rewrite:
    edge = p.pick(0, 1)
    image = p.full(1, 1, 5 - 2 * edge, 5 - 2 * edge, 2)
    return convolve(image, p.full(2, 3, 3, 2, 1), low=edge, high=edge), p.full(36, 1, 3, 3, 1)


@pattern("reduce", "f32 s32")
def folded_reduce_of_nothing(p: Draft) -> Rewrite:
    x = p.whole(3, 0)
    return x.reduce(p.pick("add", "multiply"), 1), p.full(0, 3)
