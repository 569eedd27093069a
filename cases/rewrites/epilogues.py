"""What follows a dot, as libraries fuse it: biases, scales, activations and narrow types."""

import numpy as np

from cases.rewrites.writing.functions import clamp, dot, logistic, maximum, pack, select, tanh
from cases.rewrites.writing.pattern import Draft, Rewrite, among, pattern
from cases.rewrites.writing.values import Value, op


def _product(p: Draft, rows: int = 16, columns: int = 16) -> Value:
    """Square unless asked, so that no size tells one axis from the other."""
    return p.whole(rows, 8) @ p.whole(8, columns)


def _bias(p: Draft, y: Value, axis: int = 1) -> Value:
    return p.whole(y.dims[axis]).along(y, axis)


def _gelu(x: Value, cubic: float = 0.044715) -> Value:
    return x * ((tanh((x + x * x * x * cubic) * 0.7978845608) + 1) * 0.5)


def _unpacked(p: Draft, rows: int, columns: int) -> Value:
    """Stored in the pattern's type, with a scale."""
    return p.whole(rows, columns).to("f32") * p.each(0.5, of="f32")


@pattern("add", "f32 bf16")
def bias_for_each_column(p: Draft) -> Rewrite:
    y = _product(p)
    return y + _bias(p, y, p.pick(1, 0))


@pattern("add", "f32")
def bias_after_a_transpose(p: Draft) -> Rewrite:
    y = _product(p)
    return p.pick(y, y.T) + _bias(p, y)


@pattern("add", "f32 f16")
def bias_of_a_batched_product(p: Draft) -> Rewrite:
    y = dot("bik,bkj", p.whole(8, 8, 4), p.whole(8, 4, 8), "b")
    return y + _bias(p, y, p.pick(2, 0))


@pattern("add", "f32")
def bias_after_a_reshape(p: Draft) -> Rewrite:
    y, bias = _product(p, 4, 16), p.whole(16)
    folded = y.reshape(4, 4, 4)
    return folded + p.pick(bias, bias[:4].broadcast([4, 4], 1).reshape(16)).reshape(4, 4).along(folded, 1, 2)


@pattern("add", "f32")
def bias_for_one_of_two_axes(p: Draft) -> Rewrite:
    y = dot("ik,kjl", p.whole(6, 8), p.whole(8, 4, 4))
    return y + _bias(p, y, p.pick(2, 1))


@pattern("add", "f32")
def bias_after_a_slice(p: Draft) -> Rewrite:
    start = p.pick(0, 3)
    y = _product(p)[:, start : start + 12]
    return y + _bias(p, y)


@pattern("subtract", "f32 bf16")
def bias_subtracted(p: Draft) -> Rewrite:
    y = _product(p, 5, 24)
    bias = _bias(p, y)
    return p.pick(y - bias, bias - y)


@pattern("add", "f32")
def two_biases(p: Draft) -> Rewrite:
    y = _product(p)
    first, second = _bias(p, y), _bias(p, y)
    return p.pick(y + first, y + first + second)


@pattern("add", "f32 bf16")
def scale_before_bias(p: Draft) -> Rewrite:
    y = _product(p, 5, 24)
    bias = _bias(p, y)
    return p.pick(y * 0.5 + bias, (y + bias) * 0.5)


@pattern("add", "f32 c64")
def scale_before_residual(p: Draft) -> Rewrite:
    y, residual = _product(p), p.whole(16, 16)
    return p.pick(y * 2 + residual, (y + residual) * 2)


@pattern("multiply", "c64")
def scale_with_an_imaginary_part(p: Draft) -> Rewrite:
    return _product(p, 5, 7) * p.pick(2, 2 - 1j)


@pattern("add", "f32 bf16")
def residual_transposed(p: Draft) -> Rewrite:
    y, residual = _product(p), p.whole(16, 16)
    return y + p.pick(residual, residual.T)


@pattern("add", "f32")
def residual_that_is_an_operand(p: Draft) -> Rewrite:
    x, weights, other = p.whole(32, 32) * 2, p.whole(32, 32), p.whole(32, 32) * 2
    return x @ weights + p.pick(other, x)


@pattern("add", "f32")
def residual_still_needed(p: Draft) -> Rewrite:
    y, residual = _product(p), p.whole(16, 16) * 2
    total = y + residual
    return pack(total, -p.pick(total, residual))


@pattern("add", "f32")
def residual_from_another_product(p: Draft) -> Rewrite:
    first, second = _product(p, 40, 3), _product(p, 40, 3)
    return p.pick(first + second, first - second)


@pattern("maximum", "f32")
def product_still_needed(p: Draft) -> Rewrite:
    y = _product(p)
    active = maximum(y + _bias(p, y), 0)
    return pack(active, p.pick(active, y).T)


@pattern("maximum", "f32 bf16")
def relu_after_bias(p: Draft) -> Rewrite:
    y = _product(p, 5, 24)
    bias = _bias(p, y)
    return p.pick(maximum(y + bias, 0), maximum(y, 0) + bias)


@pattern("maximum", "f32 f16")
def relu_with_another_floor(p: Draft) -> Rewrite:
    return maximum(_product(p), p.pick(0, 1))


@pattern("multiply", "f32")
def relu_before_scale(p: Draft) -> Rewrite:
    y = _product(p)
    scale = p.pick(2, -2)
    return maximum(y, 0) * scale, maximum(y * scale, 0)


@pattern("maximum", "f32")
def relu_before_residual(p: Draft) -> Rewrite:
    y, residual = _product(p), p.whole(16, 16)
    y = y + _bias(p, y)
    return p.pick(maximum(y + residual, 0), maximum(y, 0) + residual)


@pattern("maximum", "f32 bf16")
def relu_of_nan(p: Draft) -> Rewrite:
    y = p.given([8, 4], among(1, -2, 3, 2, -1, -3, p.pick(1, np.nan))) @ p.whole(4, 8)
    return maximum(y, 0), select(y > 0, y, 0)


@pattern("select", "f32")
def relu_gradient(p: Draft) -> Rewrite:
    y, before = _product(p), p.between(-1, 1, 16, 16)
    return select(p.pick(before > 0, before >= 0), y, 0)


@pattern("dot", "f32")
def bias_gradient(p: Draft) -> Rewrite:
    x, errors = p.whole(16, 16), p.whole(16, 16)
    return pack(dot("ki,kj", x, errors), errors.sum(p.pick(0, 1)))


@pattern("multiply", "f32")
def gelu_with_another_cubic(p: Draft) -> Rewrite:
    y = p.between(0, 1, 8, 4) @ p.between(0, 1, 4, 8)
    return _gelu(y + 0.5, p.pick(0.044715, 0.05))


@pattern("multiply", "f32")
def gelu_by_erf(p: Draft) -> Rewrite:
    y = p.between(0, 1, 8, 4) @ p.between(0, 1, 4, 8) - 0.75
    return y * 0.5 * (op("erf", y * p.pick(0.70710678, 0.75)) + 1)


@pattern("multiply", "f32 bf16")
def silu_of_another_gate(p: Draft) -> Rewrite:
    y, other = _product(p, 4, 8) * 0.125, _product(p, 4, 8) * 0.125
    return y * logistic(p.pick(y, other))


@pattern("multiply", "f32")
def halves_as_gate_and_value(p: Draft) -> Rewrite:
    y = _product(p, 4, 16) * 0.03125
    gate, value = p.pick((y[:, :8], y[:, 8:]), (y[:, 8:], y[:, :8]))
    return gate * logistic(gate) * value


@pattern("dot", "f8e4m3fn f8e5m2")
def scaled_narrow_operands(p: Draft) -> Rewrite:
    a, b = p.whole(16, 16).to("f32"), _unpacked(p, 16, 16)
    scale = p.each(4, of="f32")
    return p.pick(a * scale, a / scale) @ b


@pattern("dot", "f8e4m3fn")
def narrow_operand_padded(p: Draft) -> Rewrite:
    a, b = _unpacked(p, 16, 13), _unpacked(p, 16, 16)
    return a.pad(p.pick(0, 1), (0, 0), (0, 3)) @ b


@pattern("convert", "f8e4m3fn")
def result_saturated(p: Draft) -> Rewrite:
    y = _unpacked(p, 16, 16) @ _unpacked(p, 16, 16)
    limit = p.pick(448, 240)
    return clamp(-limit, y / p.each(0.015625, of="f32"), limit).to(p.type)


@pattern("convert", "f8e4m3fn")
def greatest_size_of_result(p: Draft) -> Rewrite:
    y = _unpacked(p, 16, 16) @ _unpacked(p, 16, 16) - 8
    return pack(clamp(-448, y, 448).to(p.type), p.pick(abs(y), y).max(0, 1))


@pattern("convert", "s8")
def requantized(p: Draft) -> Rewrite:
    y = dot("ik,kj", p.whole(16, 16), p.whole(16, 16), to="s32").to("f32") * 0.5
    return clamp(-128, op(p.pick("round-nearest-even", "floor"), y), 127).to(p.type)
