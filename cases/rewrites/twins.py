"""Two ops that are computed once if they are the same. In the near miss they differ in one attribute."""

from collections.abc import Callable
from functools import partial

import numpy as np

from cases.building.inputs import positive_definite
from cases.building.table import distinct
from cases.rewrites.writing.flow import repeat
from cases.rewrites.writing.functions import convolve, dot, iota, pack, sort, total_order
from cases.rewrites.writing.pattern import Draft, Rewrite, among, pattern
from cases.rewrites.writing.values import Value, array, elementwise, op, region
from reference.ir.window import WindowAxis


def _twins(p: Draft, make: Callable[..., Value], first: object, second: object) -> Rewrite:
    one = make(first)
    return pack(one, make(p.pick(first, second))), pack(one, one)


@pattern("multiply", "f32 bf16")
def twin_signs_of_zero(p: Draft) -> Rewrite:
    x = p.whole(9)
    return _twins(p, lambda zero: x * zero, 0.0, -0.0)


@pattern("add", "f32")
def twin_constants_but_for_the_last(p: Draft) -> Rewrite:
    x = p.whole(300)
    return _twins(p, lambda last: x + p.constant([*range(1, 598, 2), last]), 5, 6)


@pattern("add", "c64")
def twin_imaginary_parts(p: Draft) -> Rewrite:
    z = p.whole(5)
    return _twins(p, lambda number: z + number, 1 + 2j, 1 - 2j)


@pattern("add", "s64")
def twin_high_words(p: Draft) -> Rewrite:
    x = p.whole(5)
    return _twins(p, lambda number: x + number, 7, 7 + 2**32)


@pattern("iota", "s32")
def twin_iota_axes(p: Draft) -> Rewrite:
    return _twins(p, lambda axis: iota(p.type, [4, 4], axis), 0, 1)


@pattern("atan2", "f32")
def twin_operand_orders(p: Draft) -> Rewrite:
    a, b = p.whole(9), p.whole(9)
    return _twins(p, lambda operands: op("atan2", *operands), (a, b), (b, a))


@pattern("compare", "f32")
def twin_kinds_of_order(p: Draft) -> Rewrite:
    x = p.given([9], among(-0.0, 1, np.nan))
    return _twins(p, lambda kind: elementwise("compare", x, 0, direction="GE", type=kind), "FLOAT", "TOTALORDER")


@pattern("slice", "f32")
def twin_strides(p: Draft) -> Rewrite:
    x = p.ordinary(9)
    return _twins(p, lambda stride: x[0:5:stride], 3, 4)


@pattern("pad", "f32")
def twin_paddings(p: Draft) -> Rewrite:
    x = p.ordinary(3)
    return _twins(p, lambda padding: x.pad(0, padding), (1, 1, 0), (0, 0, 1))


@pattern("reduce-precision", "f32")
def twin_mantissas(p: Draft) -> Rewrite:
    x = p.ordinary(9)
    return _twins(p, lambda bits: op("reduce-precision", x, exponent_bits=8, mantissa_bits=bits), 7, 10)


@pattern("reduce", "f32")
def twin_reducers(p: Draft) -> Rewrite:
    x = p.whole(3, 5)
    return _twins(p, lambda opcode: x.reduce(opcode, 1, init=0), "maximum", "minimum")


@pattern("reduce-window", "f32")
def twin_window_dilations(p: Draft) -> Rewrite:
    x = p.whole(9)
    return _twins(p, lambda axis: x.window("add", axis), WindowAxis(2, 4), WindowAxis(2, 4, window_dilation=2))


@pattern("dot", "f32")
def twin_summed_axes(p: Draft) -> Rewrite:
    a, b = p.whole(4, 4), p.whole(4, 4)
    return _twins(p, lambda labels: dot(labels, a, b), "ik,kj", "ik,jk")


@pattern("convolution", "f32")
def twin_reversals(p: Draft) -> Rewrite:
    x, kernel = p.whole(1, 5, 5, 2), p.whole(2, 2, 2, 3)
    return _twins(p, lambda is_reversed: convolve(x, kernel, reversed=is_reversed), 0, 1)


@pattern("sort", "f32")
def twin_comparators(p: Draft) -> Rewrite:
    x = p.whole(9)
    return _twins(p, lambda direction: sort(0, partial(total_order, direction=direction), x), "LT", "GT")


@pattern("topk", "f32")
def twin_ends(p: Draft) -> Rewrite:
    x = p.given([2, 9], distinct)
    return _twins(p, lambda largest: op("topk", x, k=3, largest=largest).parts()[0], True, False)


@pattern("fft", "c64")
def twin_transforms(p: Draft) -> Rewrite:
    z = p.whole(8)
    return _twins(p, lambda kind: op("fft", z, fft_type=kind, fft_length=[8]), "FFT", "IFFT")


@pattern("triangular-solve", "f32")
def twin_diagonals(p: Draft) -> Rewrite:
    a, b = p.given([4, 4], positive_definite), p.whole(4, 2)
    solve = partial(op, "triangular-solve", a, b, left_side=True, lower=True, transpose_a="NO_TRANSPOSE")
    return _twins(p, lambda is_unit: solve(unit_diagonal=is_unit), False, True)


@pattern("while", "f32")
def twin_loops(p: Draft) -> Rewrite:
    x = p.whole(3)
    return _twins(p, lambda trips: repeat(trips, lambda i, x: [x * 2], x)[0], 3, 4)


@pattern("fusion", "f32")
def twin_fusions(p: Draft) -> Rewrite:
    x = p.whole(9)

    def fused(scale: int) -> Value:
        return op("fusion", x, p.constant(scale), kind="kLoop", calls=callee)

    callee = region(lambda x, scale: x * scale + 1, x.shape, array(p.type))
    return _twins(p, fused, 2, 3)
