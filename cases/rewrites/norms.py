"""Softmax, norms and attention, which matchers replace with one kernel."""

from collections.abc import Callable

import numpy as np

from cases.building.inputs import modest
from cases.rewrites.writing.functions import dot, exp, iota, log, maximum, pack, rsqrt, select, sqrt, tanh
from cases.rewrites.writing.pattern import Draft, Rewrite, among, pattern
from cases.rewrites.writing.values import Value


def _scores(p: Draft, *dims: int) -> Value:
    return p.given(dims, modest)


def _kept(reduced: Value, x: Value, axis: int) -> Value:
    """Spread back over the axis that was reduced."""
    return reduced.along(x, *(each for each in range(len(x.dims)) if each != axis))


def _softmax(x: Value, axis: int) -> Value:
    powers = exp(x - _kept(x.max(axis), x, axis))
    return powers / _kept(powers.sum(axis), x, axis)


def _mean(x: Value, axis: int) -> Value:
    return _kept(x.sum(axis) / x.dims[axis], x, axis)


def _attention(p: Draft, change: Callable[[Value], Value], axis: int = 2) -> Value:
    """Of two heads. `change` is given the scores."""
    query, key, value = p.between(-1, 1, 2, 4, 8), p.between(-1, 1, 2, 4, 8), p.between(1, 9, 2, 4, 8)
    weights = _softmax(change(dot("hqd,hkd", query, key, "h")), axis)
    return dot("hqk,hkd", weights, value, "h")


@pattern("divide", "f32 bf16")
def softmax_of_columns(p: Draft) -> Rewrite:
    return _softmax(_scores(p, 8, 8), p.pick(1, 0))


@pattern("divide", "f32")
def softmax_spread_the_other_way(p: Draft) -> Rewrite:
    x = _scores(p, 8, 8)
    powers = exp(x - x.max(1).along(x, 0))
    return powers / powers.sum(1).along(x, p.pick(0, 1))


@pattern("divide", "f32")
def softmax_shifted_by_columns(p: Draft) -> Rewrite:
    x = _scores(p, 8, 8)
    powers = exp(x - x.max(1).along(x, p.pick(0, 1)))
    return powers / powers.sum(1).along(x, 0)


@pattern("divide", "f32")
def softmax_masked_above_the_line(p: Draft) -> Rewrite:
    x, keeps = _scores(p, 3, 37), p.ordinary(3, 37, of="pred")
    powers = exp(x - x.max(1).along(x, 0))
    masked = select(keeps, powers, 0)
    return masked / p.pick(masked, powers).sum(1).along(x, 0)


@pattern("divide", "f32")
def softmax_without_its_shift(p: Draft) -> Rewrite:
    x = p.between(*p.pick((-3, 3), (100, 106)), 3, 37)
    return _softmax(x, 1), exp(x) / exp(x).sum(1).along(x, 0)


@pattern("subtract", "f32")
def log_of_softmax(p: Draft) -> Rewrite:
    x = p.given([3, 6], among(0, 1, -2, p.pick(3, 200)))
    shifted = x - x.max(1).along(x, 0)
    return shifted - log(exp(shifted).sum(1)).along(x, 0), log(_softmax(x, 1))


@pattern("multiply", "f32 bf16")
def layer_norm_of_columns(p: Draft) -> Rewrite:
    x, axis = p.whole(8, 8), p.pick(1, 0)
    centred = x - _mean(x, axis)
    return centred * rsqrt(_mean(centred * centred, axis) + 1e-5) * p.whole(8).along(x, 1)


@pattern("multiply", "f32")
def layer_norm_with_sample_variance(p: Draft) -> Rewrite:
    x = p.whole(3, 16)
    centred = x - _mean(x, 1)
    variance = (centred * centred).sum(1) / p.pick(16, 15)
    return centred * rsqrt(variance + 1e-5).along(x, 0)


@pattern("multiply", "f32")
def layer_norm_by_moments(p: Draft) -> Rewrite:
    x = p.whole(3, 16)
    mean = _mean(x, 1)
    square = _mean(x * x, 1)
    return (x - mean) * rsqrt(p.pick(maximum(square - mean * mean, 0), square) + 1e-5)


@pattern("add", "f32")
def layer_norm_with_weights_for_rows(p: Draft) -> Rewrite:
    x = p.whole(8, 8)
    centred = x - _mean(x, 1)
    normal = centred / sqrt(_mean(centred * centred, 1) + 1e-5)
    return normal * p.whole(8).along(x, p.pick(1, 0)) + p.whole(8).along(x, 1)


@pattern("divide", "f32")
def rms_norm_with_epsilon_outside(p: Draft) -> Rewrite:
    x = p.whole(3, 16) * 2**-10
    square = _mean(x * x, 1)
    return x / p.pick(sqrt(square + 1e-5), sqrt(square) + 1e-5)


@pattern("multiply", "f32 bf16")
def rms_norm_with_a_sum(p: Draft) -> Rewrite:
    x = p.whole(3, 16)
    return x * rsqrt(p.pick(_mean(x * x, 1), (x * x).sum(1).along(x, 0)) + 1e-6) * p.whole(16).along(x, 1)


@pattern("multiply", "f32")
def rms_norm_of_another_array(p: Draft) -> Rewrite:
    x, residual = p.whole(3, 16), p.whole(3, 16)
    total = x + residual
    return pack(p.pick(total, x) * rsqrt(_mean(total**2, 1) + 1e-6), total)


@pattern("dot", "f32 bf16")
def attention_with_another_scale(p: Draft) -> Rewrite:
    return _attention(p, lambda scores: scores * p.pick(8**-0.5, 1))


@pattern("dot", "f32")
def attention_over_queries(p: Draft) -> Rewrite:
    return _attention(p, lambda scores: scores * 0.5, p.pick(2, 1))


@pattern("dot", "f32 bf16")
def attention_with_a_shifted_mask(p: Draft) -> Rewrite:
    is_seen = iota("s32", [2, 4, 4], 1) + p.pick(0, 1) >= iota("s32", [2, 4, 4], 2)
    return _attention(p, lambda scores: select(is_seen, scores * 0.5, -np.inf))


@pattern("dot", "f32")
def attention_with_a_scaled_bias(p: Draft) -> Rewrite:
    bias = p.between(-2, 2, 4, 4).broadcast([2, 4, 4], 1, 2)
    return _attention(p, lambda scores: p.pick(scores * 0.5 + bias, (scores + bias) * 0.5))


@pattern("divide", "f32")
def attention_with_a_row_all_masked(p: Draft) -> Rewrite:
    is_seen = p.each([1, 1, p.pick(1, 0), 1], of="pred").broadcast([2, 4, 4], 1)
    scores = p.whole(2, 4, 4)
    return _softmax(select(is_seen, scores, -1e30), 2), select(is_seen, _softmax(scores, 2), 0)


@pattern("dot", "f32")
def attention_with_capped_scores(p: Draft) -> Rewrite:
    return _attention(p, lambda scores: p.pick(scores * 0.5, tanh(scores * 0.25) * 2))
