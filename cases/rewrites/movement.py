"""Pairs and chains of ops that move elements by fixed patterns."""

import numpy as np

from cases.rewrites.writing.functions import concatenate, iota
from cases.rewrites.writing.pattern import Draft, Rewrite, among, pattern, small
from cases.rewrites.writing.values import op
from reference.ir.window import WindowAxis


@pattern("transpose", "f32")
def transpose_as_reshape(p: Draft) -> Rewrite:
    x = p.ordinary(4, 1, 5)
    moved = x.transpose(*p.pick((1, 0, 2), (2, 1, 0)))
    return moved, x.reshape(*moved.dims)


@pattern("reshape", "f32 s8")
def reshapes_and_transposes_cancel(p: Draft) -> Rewrite:
    x = p.ordinary(6, 4)
    shuffled = x.reshape(2, 3, 4).transpose(1, 0, 2).reshape(6, 4)
    return shuffled.reshape(*p.pick((3, 2), (2, 3)), 4).transpose(1, 0, 2).reshape(6, 4), x


@pattern("reshape", "bf16")
def heads_split_and_merged(p: Draft) -> Rewrite:
    x = p.ordinary(2, 4, 32)
    heads = x.reshape(2, 4, 4, 8).transpose(0, 2, 1, 3)
    return p.pick(heads.transpose(0, 2, 1, 3), heads).reshape(2, 4, 32), x


@pattern("reshape", "f32")
def depth_to_space(p: Draft) -> Rewrite:
    blocks = p.ordinary(1, 3, 2, 8).reshape(1, 3, 2, 2, 2, 2)
    return blocks.transpose(*p.pick((0, 1, 3, 2, 4, 5), (0, 1, 4, 2, 5, 3))).reshape(1, 6, 4, 2)


@pattern("subtract", "f32")
def reshapes_moved_past_a_difference(p: Draft) -> Rewrite:
    a, b = p.ordinary(4, 6), p.ordinary(4, 6)
    return a.reshape(24) - p.pick(b, b.T).reshape(24), (a - b).reshape(24)


@pattern("subtract", "f32")
def transposes_moved_past_a_difference(p: Draft) -> Rewrite:
    a, b = p.ordinary(3, 3, 3), p.ordinary(3, 3, 3)
    return a.transpose(1, 2, 0) - b.transpose(*p.pick((1, 2, 0), (2, 0, 1))), (a - b).transpose(1, 2, 0)


@pattern("transpose", "f32")
def transpose_moved_past_a_bias(p: Draft) -> Rewrite:
    x, bias = p.ordinary(5, 5), p.ordinary(5)
    return (x.T + bias.along(x, p.pick(0, 1))).T, x + bias.along(x, 1)


@pattern("transpose", "f32")
def transpose_of_a_symmetric_sum(p: Draft) -> Rewrite:
    x = p.whole(5, 5)
    joined = p.pick(x + x.T, x - x.T)
    return joined.T, joined


@pattern("negate", "f32")
def copies_around_a_reshape(p: Draft) -> Rewrite:
    x = p.ordinary(2, 3, 4)
    moved = p.pick(x, x.transpose(1, 0, 2))
    return -moved.copy(2, 0, 1).reshape(6, 4).copy(0, 1), -x.reshape(6, 4)


@pattern("broadcast", "f32")
def broadcast_as_reshape(p: Draft) -> Rewrite:
    x = p.ordinary(4, 4)
    return x.broadcast([4, 1, 4], *p.pick((0, 2), (2, 0))), x.reshape(4, 1, 4)


@pattern("broadcast", "f32")
def broadcast_as_transpose(p: Draft) -> Rewrite:
    x = p.ordinary(3, 3, 3)
    return x.broadcast(x.dims, *p.pick((2, 0, 1), (1, 2, 0))), x.transpose(1, 2, 0)


@pattern("broadcast", "f32")
def broadcasts_merged(p: Draft) -> Rewrite:
    x = p.ordinary(3)
    return x.broadcast([3, 3], 1).broadcast([3, 3, 3], *p.pick((0, 2), (0, 1))), x.broadcast([3, 3, 3], 2)


@pattern("transpose", "f32")
def transpose_of_broadcast(p: Draft) -> Rewrite:
    x = p.ordinary(3, 3)
    wide = x.broadcast([3, 3, 3], 0, 1)
    return wide.transpose(*p.pick((2, 0, 1), (2, 1, 0))), x.broadcast(wide.dims, 1, 2)


@pattern("reshape", "f32")
def reshape_of_broadcast(p: Draft) -> Rewrite:
    x = p.ordinary(4)
    wide = p.pick(x.broadcast([6, 4], 1), x.broadcast([4, 6], 0))
    return wide.reshape(2, 3, 4), x.broadcast([2, 3, 4], 2)


@pattern("reshape", "bf16 s32")
def repeat_as_tile(p: Draft) -> Rewrite:
    x = p.ordinary(2, 3, 4)
    return x.broadcast(*p.pick(([2, 2, 3, 4], 0, 2, 3), ([2, 3, 2, 4], 0, 1, 3))).reshape(2, 6, 4), concatenate(1, x, x)


@pattern("multiply", "f32")
def broadcasts_sunk(p: Draft) -> Rewrite:
    a, b = p.ordinary(4), p.ordinary(4)
    return a.broadcast([4, 4], 0) * b.broadcast([4, 4], p.pick(0, 1)), (a * b).broadcast([4, 4], 0)


@pattern("slice", "f32")
def slice_of_broadcast(p: Draft) -> Rewrite:
    x = p.ordinary(6)
    wide = x.broadcast([6, 6], 1)
    return p.pick(wide[1:6:2, :3], wide[:3, 1:6:2]), x[:3].broadcast([3, 3], 1)


@pattern("pad", "f32")
def pad_of_broadcast(p: Draft) -> Rewrite:
    x, fill = p.ordinary(), p.ordinary()
    return x.broadcast([3, 4]).pad(p.pick(x, fill), (1, 0, 1), (0, 2)), x.broadcast([6, 6])


@pattern("reshape", "s32 f32")
def reshape_of_iota(p: Draft) -> Rewrite:
    return iota(p.type, [4, 6], p.pick(0, 1)).reshape(4, 2, 3), iota(p.type, [4, 2, 3])


@pattern("reshape", "s32")
def iota_split_into_digits(p: Draft) -> Rewrite:
    places = iota(p.type, [12]).reshape(*p.pick((3, 4), (4, 3)))
    return p.pick(places, places.T), iota(p.type, [3, 4]) * 4 + iota(p.type, [3, 4], 1)


@pattern("transpose", "s32")
def transpose_of_iota(p: Draft) -> Rewrite:
    return iota(p.type, [3, 3, 3]).transpose(*p.pick((1, 2, 0), (2, 0, 1))), iota(p.type, [3, 3, 3], 2)


@pattern("slice", "s32")
def slice_of_iota(p: Draft) -> Rewrite:
    return iota(p.type, [20])[p.pick(slice(3, 8), slice(3, 13, 2))], iota(p.type, [5]) + 3


@pattern("slice", "f32 s32")
def slice_of_slice(p: Draft) -> Rewrite:
    x = p.ordinary(30)
    return x[2 :: p.pick(1, 3)][1:8:2], x[3:10:2]


@pattern("slice", "f32")
def slice_of_transpose(p: Draft) -> Rewrite:
    x = p.ordinary(4, 4, 4)
    return x.transpose(*p.pick((1, 2, 0), (2, 0, 1)))[1:3, 0:2, 2:4], x[2:4, 1:3, 0:2].transpose(1, 2, 0)


@pattern("slice", "f32")
def slice_of_reshape(p: Draft) -> Rewrite:
    x = p.ordinary(5, 6)
    start = p.pick(6, 8)
    return x.reshape(30)[start : start + 12], x[1:3].reshape(12)


@pattern("slice", "f32 u8")
def slice_of_reverse(p: Draft) -> Rewrite:
    x = p.ordinary(3, 11)
    return x.reverse(1)[:, 1 : p.pick(8, 9) : 3], x[:, p.pick(3, 2) : 10 : 3].reverse(1)


@pattern("reverse", "f32")
def reverse_of_an_end(p: Draft) -> Rewrite:
    x = p.ordinary(5, 6, 4) * 2
    return x[:, p.pick(slice(2, 4), slice(4, 6))].reverse(1), x.reverse(1)[:, 2:4]


@pattern("reverse", "f32")
def reverses_around_a_constant(p: Draft) -> Rewrite:
    x, table = p.whole(3, 4), p.table(3, 4)
    return (x.reverse(1) - table).reverse(1), x - p.pick(table.reverse(1), table)


@pattern("reverse", "f32")
def reverse_of_reshape(p: Draft) -> Rewrite:
    x = p.ordinary(4, 1, 6)
    return p.pick(x.reshape(1, 4, 6).reverse(1), x.reshape(1, 6, 4).reverse(1).reshape(1, 4, 6))


@pattern("reverse", "f32")
def reverse_of_transpose(p: Draft) -> Rewrite:
    x = p.ordinary(3, 3, 3)
    return x.transpose(1, 2, 0).reverse(p.pick(0, 2)), x.reverse(1).transpose(1, 2, 0)


@pattern("slice", "f32 s32")
def slice_undoes_pad(p: Draft) -> Rewrite:
    x = p.ordinary(5, 3)
    return x.pad(p.ordinary(), (2, 3, p.pick(0, 1)), (0, 0))[2:7], x


@pattern("slice", "f32")
def slice_within_padding(p: Draft) -> Rewrite:
    x, fill = p.ordinary(4, 3), p.ordinary()
    return x.pad(fill, (3, 4), (0, 0))[p.pick(slice(7, 10), slice(0, 11, 5))], fill.broadcast([3, 3])


@pattern("slice", "f32")
def slice_steps_over_holes(p: Draft) -> Rewrite:
    x = p.ordinary(5)
    return x.pad(p.ordinary(), (1, 2, 2))[p.pick(1, 2) :: 3], x


@pattern("pad", "f32")
def pad_undoes_crop(p: Draft) -> Rewrite:
    x = p.ordinary(6)
    first = p.pick(2, -2)
    return x.pad(0, (first, 1)).pad(0, (-first, -1)), x


@pattern("pad", "f32 bf16")
def pads_merged(p: Draft) -> Rewrite:
    x = p.ordinary(4)
    return x.pad(0, (1, 2)).pad(p.pick(0.0, -0.0), (2, 1)), x.pad(0, (3, 3))


@pattern("pad", "f32")
def pads_with_holes_merged(p: Draft) -> Rewrite:
    x = p.ordinary(3)
    merged = x.pad(1, (2, 2, 1))
    return p.pick(x.pad(1, (1, 1, 1)).pad(1, (1, 1)), x.pad(1, (1, 0)).pad(1, (1, 1, 1))), merged


@pattern("abs", "f32")
def function_of_pad(p: Draft) -> Rewrite:
    x = p.whole(3, 4)
    opcode = p.pick("abs", "exponential")
    return op(opcode, x.pad(0, (1, 1), (0, 2))), op(opcode, x).pad(0, (1, 1), (0, 2))


@pattern("add", "f32 s32")
def sum_of_pads_as_concatenate(p: Draft) -> Rewrite:
    a, b = p.whole(3), p.whole(4)
    return a.pad(0, (0, 4)) + b.pad(0, p.pick((3, 0), (2, 1))), concatenate(0, a, b)


@pattern("add", "f32")
def sum_of_pads_as_interleaving(p: Draft) -> Rewrite:
    a, b = p.whole(4, 1), p.whole(4, 1)
    woven = a.pad(0, (0, 1, 1), (0, 0)) + b.pad(p.pick(0, 1), (1, 0, 1), (0, 0))
    return woven, concatenate(1, a, b).reshape(8, 1)


@pattern("multiply", "s32", missed_on="f32")
def product_with_pad(p: Draft) -> Rewrite:
    a, b = p.whole(4), p.given([7], p.pick(small, among(np.inf, np.nan)))
    return a.pad(0, (2, 1)) * b, (a * b[2:6]).pad(0, (2, 1))


@pattern("transpose", "f32")
def transpose_of_pad(p: Draft) -> Rewrite:
    x = p.ordinary(2, 2, 2)
    moved = x.pad(5, (1, 0), (0, 1), (0, 0, 1)).transpose(*p.pick((1, 2, 0), (2, 0, 1)))
    return moved, x.transpose(1, 2, 0).pad(5, (0, 1), (0, 0, 1), (1, 0))


@pattern("concatenate", "f32")
def slices_rejoined(p: Draft) -> Rewrite:
    x = p.ordinary(3, 8)
    return concatenate(1, *p.pick((x[:, :3], x[:, 3:]), (x[:, 3:], x[:, :3]))), x


@pattern("concatenate", "f32")
def strided_slices_rejoined(p: Draft) -> Rewrite:
    x = p.ordinary(12)
    return concatenate(0, x[0:5:2], x[p.pick(6, 5) : 11 : 2]), x[0:11:2]


@pattern("concatenate", "f32")
def slices_of_other_rows_rejoined(p: Draft) -> Rewrite:
    x = p.ordinary(4, 6)
    row = p.pick(0, 2)
    return concatenate(1, x[0:2, :2], x[row : row + 2, 2:]), x[0:2]


@pattern("concatenate", "f32")
def ends_wrapped_around(p: Draft) -> Rewrite:
    x = p.ordinary(3, 7)
    before, after = p.pick((x[:, 5:], x[:, :2]), (x[:, :2], x[:, 5:]))
    return concatenate(1, before, x, after)


@pattern("slice", "f32")
def slice_within_one_part(p: Draft) -> Rewrite:
    a, b, c = p.ordinary(3), p.ordinary(5), p.ordinary(4)
    return concatenate(0, a, b, c)[p.pick(slice(4, 8), slice(4, 12, 2))], b[1:]


@pattern("slice", "f32 s8")
def strided_slice_of_concatenate(p: Draft) -> Rewrite:
    a, b = p.ordinary(2, p.pick(8, 7)), p.ordinary(2, 8)
    return concatenate(1, a, b)[:, ::4], concatenate(1, a[:, ::4], b[:, ::4])


@pattern("concatenate", "f32")
def concatenate_as_pad(p: Draft) -> Rewrite:
    x = p.ordinary(3, 2)
    return concatenate(0, p.full(2, 1, 2), x, p.full(p.pick(2, 3), 2, 2)), x.pad(2, (1, 2), (0, 0))


@pattern("concatenate", "f32")
def concatenates_merged(p: Draft) -> Rewrite:
    a, b, c, d = (p.ordinary(2, 2) for _ in range(4))
    inner, outer = p.pick((0, 1), (1, 0))
    return concatenate(outer, concatenate(inner, a, b), concatenate(inner, c, d))


@pattern("concatenate", "f32")
def concatenate_of_reshapes(p: Draft) -> Rewrite:
    a, b = p.ordinary(2, 3), p.ordinary(2, 3)
    return concatenate(0, a.reshape(6), b.reshape(6)), concatenate(p.pick(0, 1), a, b).reshape(12)


@pattern("add", "f32")
def halves_rotated(p: Draft) -> Rewrite:
    x, cosines, sines = p.whole(2, 3, 8), p.whole(3, 8), p.whole(3, 8)
    first, second = x[:, :, :4], x[:, :, 4:]
    turned = concatenate(2, *p.pick((-second, first), (second, -first)))
    return x * cosines.along(x, 1, 2) + turned * sines.along(x, 1, 2)


@pattern("add", "f32")
def neighbours_as_a_window(p: Draft) -> Rewrite:
    x = p.whole(12, 3)
    last = p.pick(2, 3)
    return x[0:9] + x[1:10] + x[last : last + 9], x[:11].window("add", WindowAxis(3), WindowAxis())


@pattern("reshape", "f32")
def rows_added_as_a_reduce(p: Draft) -> Rewrite:
    x = p.whole(4, 5)
    rows = [x[row : row + 1] for row in p.pick((0, 1, 2, 3), (0, 1, 1, 3))]
    return (rows[0] + rows[1] + rows[2] + rows[3]).reshape(5), x.sum(0)
