"""Pooling of images and volumes, with its gradients; and patches. Padding is never a maximum, and never counted."""

import math
from dataclasses import replace
from functools import partial, reduce
from typing import Any

import numpy as np

from reference.base import limits
from reference.graph import checks
from reference.graph.direct.arithmetic import REAL
from reference.graph.graph import Node
from reference.graph.record import Definition, lowering
from reference.graph.selections import take
from reference.graph.windows import channel_axis_of, listed, transposed, window_of
from reference.ir.element_types import Array, Kind
from reference.ir.shapes import ArrayShape, Dims
from reference.ir.window import Window, WindowAxis, window_result_dims
from reference.transforms.tensors import (
    S32,
    Tensor,
    combiner,
    concatenate,
    constant,
    full,
    hlo,
    iota,
    least,
    like,
    region,
    where,
)


def _window(node: Node, dims: Dims, *results: Tensor) -> Window:
    """`results` must have the shape of the pooled input."""
    channel_axis_of(node, dims)
    window = window_of(node.attributes, dims, listed(node.attributes, "ksize", len(dims)))
    for each in results:
        checks.shape(each, window_result_dims(window, dims), "the pooled value or its gradient")
    return window


@lowering("MaxPool MaxPool3D", "T -> output:T", REAL)
def max_pool(x: Tensor, *, node: Node) -> Tensor:
    return x.reduce_window("maximum", least(x.type), _window(node, x.shape))


@lowering("MaxPoolGrad", "T T T -> output:T", REAL)
@lowering("MaxPool3DGrad", "TInput TInput T -> output:T", REAL)
def max_pool_gradient(x: Tensor, pooled: Tensor, dy: Tensor, *, node: Node) -> Tensor:
    """Each window's gradient goes to its first maximum."""
    return hlo(
        "select-and-scatter",
        x.astype(dy.type),
        dy,
        like(0, dy),
        window=_window(node, x.shape, pooled, dy),
        select=region("at_least", lambda a, b: a >= b, *[ArrayShape(dy.type)] * 2),
        scatter=combiner("add", dy.type),
    )


def _first_greatest(a: Tensor, i: Tensor, b: Tensor, j: Tensor) -> list[Tensor]:
    stays = (a > b) | (a.equals(b) & (i < j))
    return [where(stays, a, b), where(stays, i, j)]


@lowering("MaxPoolGradGrad MaxPool3DGradGrad", "T T T -> output:T", REAL)
def max_pool_second_gradient(x: Tensor, pooled: Tensor, values: Tensor, *, node: Node) -> Tensor:
    """The value at the place of each window's first maximum."""
    checks.shape(values, x.shape, "the gradient")
    _, places = hlo(
        "reduce-window",
        x,
        iota([x.size]).reshape(*x.shape),
        like(least(x.type), x),
        constant(x.size, S32),
        window=_window(node, x.shape, pooled),
        to_apply=region("first_greatest", _first_greatest, *[ArrayShape(x.type), ArrayShape(S32)] * 2),
    )
    return take(values.reshape(x.size), places)


def _sized_by_inputs(pool: Definition, *inputs: Any, node: Node) -> Tensor:
    *tensors, ksize, strides = inputs
    return pool(*tensors, node=replace(node, attributes={**node.attributes, "ksize": ksize, "strides": strides}))


lowering("MaxPoolV2", "T s32! s32! -> output:T", REAL)(partial(_sized_by_inputs, max_pool))
lowering("MaxPoolGradV2", "T T T s32! s32! -> output:T", REAL)(partial(_sized_by_inputs, max_pool_gradient))
lowering("MaxPoolGradGradV2", "T T T s32! s32! -> output:T", REAL)(partial(_sized_by_inputs, max_pool_second_gradient))


def _counts(window: Window, dims: Dims) -> Array:
    """How many real elements each window holds. A dimension along which that does not vary has size 1."""
    counts = []
    for axis, length in zip(window, dims, strict=True):
        starts = np.arange(axis.positions(length) if axis.low or axis.high else 1) * axis.stride - axis.low
        counts.append(np.minimum(starts + axis.size, length) - np.maximum(starts, 0))
    return reduce(np.multiply.outer, counts)


@lowering("AvgPool AvgPool3D", "T -> output:T", Kind.FLOAT)
def average_pool(x: Tensor, *, node: Node) -> Tensor:
    window = _window(node, x.shape)
    return (x.widened().reduce_window("add", 0, window) / _counts(window, x.shape)).astype(x.type)


@lowering("AvgPoolGrad AvgPool3DGrad", "s32! T -> output:T", Kind.FLOAT)
def average_pool_gradient(sizes: Array, dy: Tensor, *, node: Node) -> Tensor:
    dims = checks.sizes(sizes, "the input's shape")
    window = _window(node, dims, dy)
    shares = dy.widened() / _counts(window, dims)
    back = transposed(window, dims)
    apart = shares.pad([(axis.low, axis.high, axis.base_dilation - 1) for axis in back])
    return apart.reduce_window("add", 0, tuple(WindowAxis(axis.size) for axis in back)).astype(dy.type)


@lowering("ExtractImagePatches", "T -> patches:T")
def patches(x: Tensor, *, node: Node) -> Tensor:
    """Each window's elements in row-major order, along the channels. Here padding is zeros."""
    checks.rank(x, 4, "the input")
    sizes, rates = (listed(node.attributes, name, 4) for name in ("ksizes", "rates"))
    window = window_of({**node.attributes, "dilations": rates}, x.shape, sizes)
    checks.require(window[0] == window[-1] == WindowAxis(), "only space may have sizes, strides or rates")
    limits.INSTRUCTIONS.check(math.prod(sizes))
    padded = x.pad([(axis.low, axis.high) for axis in window])
    dims = window_result_dims(window, x.shape)
    if not math.prod(dims):
        return full((*dims[:-1], dims[-1] * math.prod(sizes)), 0, x.type)

    def cell(offsets: Dims) -> Tensor:
        starts = np.multiply(offsets, rates).tolist()
        steps = zip(starts, dims, (axis.stride for axis in window), strict=True)
        return padded[tuple(slice(start, start + count * stride, stride) for start, count, stride in steps)]

    return concatenate(list(map(cell, np.ndindex(*sizes))), -1)
