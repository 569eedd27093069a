"""Faults in reductions, windows, products and other linear algebra."""

from typing import Any

import numpy as np

from benchmarks.simulated.machine import Step, cut_to, fault, wide
from reference.fast.lending import Value
from reference.ir.element_types import BY_NAME, Array, convert
from reference.ir.window import Window
from reference.kernels.monoids import monoids_of
from reference.kernels.reduce import as_rows

BF16 = BY_NAME["bf16"]


def reduces_by(step: Step, opcode: str) -> bool:
    return [each.opcode for each in monoids_of(step.attributes["to_apply"].computation) or ()] == [opcode]


def _zero_from(values: Array, axis: int, start: int) -> Array:
    result = np.array(values)
    result.swapaxes(0, axis)[start:] = 0
    return result


def _windows(step: Step, **changes: Any) -> Window:
    """The window with each field changed by a function of its axis."""
    return tuple(axis._replace(**{k: f(axis) for k, f in changes.items()}) for axis in step.attributes["window"])


def _without_tail(step: Step, operands: tuple[Array, ...], tile: int) -> Value:
    if not reduces_by(step, "add") or not step.attributes["dimensions"]:
        return step.right(*operands)
    axes = step.attributes["dimensions"]
    length = operands[0].shape[axes[0]]
    return step.right(_zero_from(operands[0], axes[0], length - length % tile or length), operands[1])


@fault("reduce", "f32")
def sum_drops_the_tail_past_a_tile(step: Step, *operands: Array) -> Value:
    return _without_tail(step, operands, 4096)


@fault("reduce", "bf16")
def bf16_sum_drops_the_tail_past_a_tile(step: Step, *operands: Array) -> Value:
    return _without_tail(step, operands, 4096)


@fault("reduce", "f32")
def sum_of_a_million_drops_one_term(step: Step, *operands: Array) -> Value:
    if operands[0].ndim != 1 or operands[0].size < 10**6 or not reduces_by(step, "add"):
        return step.right(*operands)
    return step.right(_zero_from(operands[0], 0, -1), operands[1])


@fault("reduce", "f32")
def sum_accumulates_in_bf16(step: Step, *operands: Array) -> Value:
    if not reduces_by(step, "add") or not operands[0].size:
        return step.right(*operands)
    rows = convert(as_rows(operands[0], step.attributes["dimensions"]), BF16)
    return step.typed(np.add.accumulate(rows)[-1]).reshape(step.right(*operands).shape) + operands[1]


@fault("reduce", "f64")
def f64_sum_accumulates_in_f32(step: Step, *operands: Array) -> Value:
    return wide(step.right(*operands).astype(np.float32)) if reduces_by(step, "add") else step.right(*operands)


@fault("reduce", "f32")
def maximum_starts_from_zero(step: Step, *operands: Array) -> Value:
    return step.right(operands[0], step.typed(0)) if reduces_by(step, "maximum") else step.right(*operands)


@fault("reduce", "f32")
def minimum_of_many_zeros_is_positive(step: Step, *operands: Array) -> Value:
    return step.right(*operands) + np.float32(0) if reduces_by(step, "minimum") else step.right(*operands)


@fault("reduce", "f32")
def product_is_a_sum_of_logarithms(step: Step, *operands: Array) -> Value:
    result = step.right(*operands)
    return np.sign(result) * np.exp(np.log(np.abs(result))) if reduces_by(step, "multiply") else result


@fault("reduce", "f32")
def maximum_of_many_skips_nan(step: Step, x: Array, *rest: Array) -> Value:
    skips = x.size > 4096 and reduces_by(step, "maximum")
    return step.right(np.where(np.isnan(x) & skips, np.float32(-np.inf), x), *rest)


@fault("reduce", "f32")
def argmax_takes_the_last_of_equals(step: Step, *operands: Array) -> Value:
    if len(operands) != 4:
        return step.right(*operands)
    value, index = step.right(operands[0], ~operands[1], *operands[2:])
    return value, np.where(index < 0, ~index, index)


@fault("reduce-window")
def window_starts_one_late(step: Step, *operands: Array) -> Value:
    return step.right(
        *operands, window=_windows(step, low=lambda a: a.low - (a.size > 1), high=lambda a: a.high + (a.size > 1))
    )


@fault("reduce-window")
def window_is_one_short(step: Step, *operands: Array) -> Value:
    shorter = _windows(
        step, size=lambda a: a.size - (a.size > 2), high=lambda a: a.high - a.window_dilation * (a.size > 2)
    )
    return step.right(*operands, window=shorter)


@fault("reduce-window")
def window_pads_with_zero(step: Step, *operands: Array) -> Value:
    window = step.attributes["window"]
    if len(operands) > 2 or not window or any(min(a.low, a.high) < 0 or a.base_dilation > 1 for a in window):
        return step.right(*operands)
    padded = np.pad(operands[0], [(a.low, a.high) for a in window])
    return step.right(padded, operands[1], window=_windows(step, low=lambda _: 0, high=lambda _: 0))


@fault("reduce-window")
def window_swaps_low_and_high_padding(step: Step, *operands: Array) -> Value:
    return step.right(*operands, window=_windows(step, low=lambda a: a.high, high=lambda a: a.low))


@fault("reduce-window")
def window_ignores_its_dilation(step: Step, *operands: Array) -> Value:
    dense = _windows(step, window_dilation=lambda _: 1, high=lambda a: a.high + a.size - a.extent)
    return step.right(*operands, window=dense)


@fault("dot", "f32")
def tf32_at_highest_precision(step: Step, a: Array, b: Array) -> Value:
    return step.right(cut_to(a, 10).astype(a.dtype), cut_to(b, 10).astype(b.dtype))


@fault("dot", "f32")
def three_bf16_passes_at_highest_precision(step: Step, a: Array, b: Array) -> Value:
    return step.right(cut_to(a, 15).astype(a.dtype), cut_to(b, 15).astype(b.dtype))


@fault("dot", "f32")
def dot_drops_the_tail_past_a_tile(step: Step, a: Array, b: Array) -> Value:
    axes = step.attributes["lhs_contracting_dims"]
    if not axes:
        return step.right(a, b)
    return step.right(_zero_from(a, axes[0], a.shape[axes[0]] // 256 * 256 or a.shape[axes[0]]), b)


@fault("dot", "f32")
def dot_of_192_terms_is_a_thousandth_off(step: Step, a: Array, b: Array) -> Value:
    return step.typed(step.right(a, b) * (1.001 if a.shape[-1:] == (192,) else 1))


@fault("dot", "bf16")
def dot_to_f32_rounds_to_bf16(step: Step, a: Array, b: Array) -> Value:
    return step.typed(convert(step.right(a, b), BF16))


@fault("dot", "f32")
def dot_skips_zeros_that_meet_infinity(step: Step, a: Array, b: Array) -> Value:
    result = step.right(a, b)
    finite = step.right(np.nan_to_num(a, nan=np.nan), np.nan_to_num(b, nan=np.nan))
    return np.where(np.isnan(result), finite, result)


@fault("dot", "u8")
def u8_dot_reads_its_operands_as_signed(step: Step, a: Array, b: Array) -> Value:
    return step.right(a.view(np.int8), b.view(np.int8))


@fault("convolution")
def convolution_ignores_reversal(step: Step, x: Array, kernel: Array) -> Value:
    return step.right(x, kernel, window=_windows(step, reversed=lambda _: 0))


@fault("convolution", "f32")
def convolution_in_tf32_at_highest_precision(step: Step, x: Array, kernel: Array) -> Value:
    return step.right(step.typed(cut_to(x, 10)), step.typed(cut_to(kernel, 10)))


@fault("convolution")
def convolution_interleaves_its_groups(step: Step, x: Array, kernel: Array) -> Value:
    axis = step.attributes["dim_labels"].lhs[1]
    groups = step.attributes["feature_group_count"]
    return step.right(x.take(np.arange(x.shape[axis]).reshape(-1, groups).T.ravel(), axis), kernel)


@fault("fft")
def inverse_fft_is_not_scaled(step: Step, x: Array) -> Value:
    scale = np.prod(step.attributes["fft_length"]) if step.attributes["fft_type"] == "IFFT" else 1
    return step.typed(step.right(x) * scale)


@fault("fft", "c128")
def c128_fft_in_c64(step: Step, x: Array) -> Value:
    return step.right(x.astype(np.complex64).astype(x.dtype))


@fault("cholesky")
def cholesky_reads_both_triangles(step: Step, a: Array) -> Value:
    return step.right(step.typed((a + a.mT.conj()) / 2))


@fault("triangular-solve")
def solve_transposes_without_conjugating(step: Step, a: Array, b: Array) -> Value:
    return step.right(a.conj() if step.attributes["transpose_a"] == "ADJOINT" else a, b)


@fault("batch-norm-training")
def variance_divides_by_one_fewer(step: Step, x: Array, scale: Array, offset: Array) -> Value:
    result, mean, variance = step.right(x, scale, offset)
    return result, mean, step.typed(variance * x.size / (x.size - mean.size))
