"""Dots whose operands are moved, merged or split, and dots that become cheaper ops."""

from functools import partial

import numpy as np

from cases.building.inputs import positive_definite
from cases.rewrites.writing.functions import concatenate, conjugate, dot, dynamic_slice, iota, pack, select
from cases.rewrites.writing.pattern import Draft, Rewrite, among, pattern, small
from cases.rewrites.writing.values import op
from reference.ir.window import WindowAxis


@pattern("dot", "f32 bf16")
def transposed_operand(p: Draft) -> Rewrite:
    a, b = p.whole(8, 8), p.whole(8, 5)
    return dot(p.pick("ik,kj", "ki,kj"), a.T, b), dot("ki,kj", a, b)


@pattern("transpose", "f32")
def transposed_result(p: Draft) -> Rewrite:
    a, b = p.whole(6, 6), p.whole(6, 6)
    return (a @ b).T, p.pick(b.T @ a.T, a.T @ b.T)


@pattern("dot", "f32 bf16")
def transposed_batches(p: Draft) -> Rewrite:
    a, b = p.whole(3, 3, 4, 5), p.whole(3, 3, 4, 5)
    return dot("bhik,bhkj", a, b.transpose(*p.pick((0, 1, 3, 2), (1, 0, 3, 2))), "bh"), dot("bhik,bhjk", a, b, "bh")


@pattern("transpose", "f32")
def result_with_its_batch_moved(p: Draft) -> Rewrite:
    a, b = p.whole(4, 4, 5), p.whole(4, 5, 4)
    return dot("bik,bkj", a, b, "b").transpose(*p.pick((0, 2, 1), (1, 2, 0))), dot("bkj,bik", b, a, "b")


@pattern("dot", "f32")
def summed_axes_in_another_order(p: Draft) -> Rewrite:
    a, b = p.whole(3, 4, 4), p.whole(4, 4, 5)
    return dot(p.pick("ikl,klj", "ikl,lkj"), a, b), a.reshape(3, 16) @ b.reshape(16, 5)


@pattern("dot", "f32")
def batch_axes_in_another_order(p: Draft) -> Rewrite:
    a, b = p.whole(3, 4, 3), p.whole(3, 4, 3)
    return dot(p.pick("ijk,ijk", "ijk,kji"), a, b, "ijk"), a * b


@pattern("dot", "f32")
def shuffle_moved_into_a_constant(p: Draft) -> Rewrite:
    x, weights = p.whole(2, 3, 4), p.table(12, 5)
    shuffled = weights.reshape(*p.pick((4, 3), (3, 4)), 5).transpose(1, 0, 2).reshape(12, 5)
    return x.transpose(0, 2, 1).reshape(2, 12) @ weights, x.reshape(2, 12) @ shuffled


@pattern("reshape", "f32")
def rows_merged_by_reshape(p: Draft) -> Rewrite:
    x, weights = p.whole(3, 3, 8), p.whole(8, 5)
    return (p.pick(x, x.transpose(1, 0, 2)).reshape(9, 8) @ weights).reshape(3, 3, 5), x @ weights


@pattern("dot", "f32 c64")
def nothing_summed(p: Draft) -> Rewrite:
    a, b = p.whole(4, 1), p.whole(1, 4)
    outer = a.reshape(4).broadcast([4, 4], 0) * b.reshape(4).broadcast([4, 4], 1)
    return p.pick(a @ b, dot("ki,jk", b, a)), outer


@pattern("dot", "f32 s32")
def matrix_by_vector(p: Draft) -> Rewrite:
    a, x = p.whole(7, 7), p.whole(7)
    return dot(p.pick("ik,k", "ki,k"), a, x), (a * x.along(a, 1)).sum(1)


@pattern("dot", "s8 u8")
def narrow_vectors(p: Draft) -> Rewrite:
    a, b = (p.between(p.pick(0, -128), p.pick(9, 255), 3, 19) for _ in range(2))
    return dot("bk,bk", a.to("s32"), b.to("s32"), "b"), (a * b).to("s32").sum(1)


@pattern("dot", "s8")
def operands_of_mixed_signs(p: Draft) -> Rewrite:
    a, b = p.between(0, p.pick(127, 255), 5, 16, of="u8"), p.special(16, 8)
    return a.to("s32") @ b.to("s32"), a.to("s8").to("s32") @ b.to("s32")


@pattern("dot", "bf16 f16")
def widened_operands(p: Draft) -> Rewrite:
    a, b = p.whole(5, 8), p.between(1, 9, 8, 4, of="s32")
    return a.to("f32") @ b.to(p.pick("s8", "pred")).to("f32"), dot("ik,kj", a, b.to(p.type), to="f32")


@pattern("dot", "f32")
def sharing_an_operand(p: Draft) -> Rewrite:
    x, a, b = p.whole(6, 6), p.whole(6, 3), p.whole(6, 4)
    merged = x @ concatenate(1, a, b)
    return pack(x @ a, dot(p.pick("ik,kj", "ki,kj"), x, b)), pack(merged[:, :3], merged[:, 3:])


@pattern("dot", "f32")
def sharing_an_operand_in_a_chain(p: Draft) -> Rewrite:
    x, a, b = p.whole(4, 4), p.whole(4, 4), p.whole(4, 4)
    first = x @ a
    return pack(first, x @ p.pick(b, b + first))


@pattern("add", "f32")
def common_operand_factored(p: Draft) -> Rewrite:
    x, a, b = p.whole(5, 5), p.whole(5, 5), p.whole(5, 5)
    return x @ a + p.pick(x @ b, b @ x), x @ (a + b)


@pattern("dot", "f32")
def of_concatenate(p: Draft) -> Rewrite:
    a, b, weights = p.whole(3, 4), p.whole(3, 5), p.table(9, 6)
    return concatenate(1, *p.pick((a, b), (b, a))) @ weights, a @ weights[:4] + b @ weights[4:]


@pattern("dot", "f32")
def of_many_concatenated_rows(p: Draft) -> Rewrite:
    x, parts = p.whole(1, 10), [p.whole(rows, 1) for rows in (1, 4, 2, 3)]
    column = concatenate(0, *parts)
    return pack(x @ p.pick(column, column.reverse(0)), column.T)


@pattern("dot", "f32")
def of_a_slice_with_itself(p: Draft) -> Rewrite:
    part = concatenate(1, p.whole(4, 9), p.whole(4, 8))[:, 1:17:4]
    return pack(part @ p.pick(part.T, part), part.T)


@pattern("dot", "f32")
def of_pad(p: Draft) -> Rewrite:
    a, b = p.whole(3, 4), p.whole(7, 5)
    return a.pad(p.pick(0, 1), (0, 0), (2, 1)) @ b, a @ b[2:6]


@pattern("dot", "f32")
def of_pad_with_holes(p: Draft) -> Rewrite:
    a, b = p.whole(3, 4), p.whole(7, 5)
    return a.pad(0, (0, 0), p.pick((0, 3), (0, 0, 1))) @ b, a @ b[:4]


@pattern("dot", "f32")
def of_broadcast(p: Draft) -> Rewrite:
    x, b = p.between(1, 9, 5), p.whole(5, 5)
    return x.along(b, p.pick(0, 1)) @ b, x.along(b, 0) * b.sum(0).along(b, 1)


@pattern("dot", "f32")
def of_a_broadcast_batch(p: Draft) -> Rewrite:
    a, b = p.whole(4, 3, 4), p.whole(4, 5)
    return dot("bik,bkj", a, b.broadcast([4, 4, 5], p.pick(1, 0), 2), "b"), a @ b


@pattern("dot", "f32 c64")
def with_ones(p: Draft) -> Rewrite:
    x = p.whole(4, 6)
    return x @ p.full(p.pick(1, 1 + 1j if p.type == "c64" else 2), 6), x.sum(1)


@pattern("dot", "s32", missed_on="f32")
def with_zeros(p: Draft) -> Rewrite:
    x = p.given([4, 6], p.pick(small, among(1, 2, -3, np.inf)))
    return x @ p.full(0, 6, 3), p.full(0, 4, 3)


@pattern("dot", "f32")
def with_a_diagonal(p: Draft) -> Rewrite:
    x, scales = p.whole(5, 5), p.whole(5)
    diagonal = select(iota("s32", [5, 5]).equals(iota("s32", [5, 5], 1)), scales.along(x, 0), 0)
    return p.pick(x @ diagonal, diagonal @ x), x * scales.along(x, 1)


@pattern("dot", "f32")
def with_a_triangle_of_ones(p: Draft) -> Rewrite:
    x = p.whole(3, 9)
    rows, columns = iota("s32", [9, 9]), iota("s32", [9, 9], 1)
    sums = x.window("add", WindowAxis(), WindowAxis(9, 1, 8, 0))
    return x @ p.pick(rows <= columns, rows < columns).to(p.type), sums


@pattern("transpose", "f32", missed_on="c64")
def with_its_own_transpose(p: Draft) -> Rewrite:
    x = p.whole(4, 6)
    gram = x @ (conjugate(x) if p.type == "c64" else x).T
    return gram.T, gram


@pattern("dot", "f32")
def rows_of_constants(p: Draft) -> Rewrite:
    a, b, i = p.table(6, 4), p.table(4, 5), p.each(0, 3, 9, -1)
    return dynamic_slice(a, [i, 0], [1, 4]) @ b, dynamic_slice(a @ b, [p.pick(i, i % 6), 0], [1, 5])


@pattern("slice", "f32")
def slice_of_result(p: Draft) -> Rewrite:
    a, b = p.whole(6, 4), p.whole(4, 6)
    return (a @ b)[1 : p.pick(4, 6) : p.pick(1, 2), 2:5], a[1:4] @ b[:, 2:5]


@pattern("reduce", "f32")
def trace_of_result(p: Draft) -> Rewrite:
    a, b = p.whole(5, 5), p.whole(5, 5)
    on_diagonal = iota("s32", [5, 5]).equals(iota("s32", [5, 5], 1))
    return select(on_diagonal, dot(p.pick("ik,jk", "ik,kj"), a, b), 0).sum(0, 1), (a * b).sum(0, 1)


@pattern("reduce", "f32")
def sum_over_batches(p: Draft) -> Rewrite:
    a, b = p.whole(3, 4, 5), p.whole(3, 5, 2)
    return dot("bik,bkj", a, b, "b").reduce(p.pick("add", "maximum"), 0), dot("bik,bkj", a, b)


@pattern("dot", "f32")
def scales_moved_out(p: Draft) -> Rewrite:
    a, b, scales = p.whole(6, 6), p.whole(6, 6, of="s8"), p.between(1, 9, 6)
    weights = b.to(p.type)
    return a @ (weights * scales.along(b, p.pick(1, 0))), (a @ weights) * scales.along(a, 1)


@pattern("dot", "bf16")
def weights_scaled_in_groups(p: Draft) -> Rewrite:
    x, weights, scales = p.whole(3, 8), p.between(-2, 2, 8, 4, of="s4"), p.whole(2, 4)
    spread = scales.broadcast(*p.pick(([2, 4, 4], 0, 2), ([4, 2, 4], 1, 2))).reshape(8, 4)
    return x @ (weights.to(p.type) * spread)


@pattern("dot", "s32")
def zero_points_moved_out(p: Draft) -> Rewrite:
    a, b = p.between(0, 255, 4, 9, of="u8").to(p.type), p.special(9, 3, of="s8").to(p.type)
    return (a - 128) @ (b - p.pick(0, 3)), a @ b - (b.sum(0) * 128).broadcast([4, 3], 1)


@pattern("triangular-solve", "f32")
def solved_with_a_transpose(p: Draft) -> Rewrite:
    a, b = p.given([4, 4], positive_definite), p.whole(4, 3)
    lower = select(iota("s32", [4, 4]) >= iota("s32", [4, 4], 1), a, 0)
    solve = partial(op, "triangular-solve", left_side=True, transpose_a="NO_TRANSPOSE")
    return solve(lower.T, b, lower=p.pick(False, True)), solve(lower, b, lower=True, transpose_a="TRANSPOSE")


@pattern("fft", "c64")
def transforms_cancel(p: Draft) -> Rewrite:
    z = p.whole(2, 4)
    spectrum = op("fft", z, fft_type="FFT", fft_length=[4])
    return op("fft", spectrum, fft_type=p.pick("IFFT", "FFT"), fft_length=[4]), z
