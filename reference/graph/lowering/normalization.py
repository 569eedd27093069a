"""Batch normalization and local response normalization, with their gradients."""

import math
from typing import Any

import numpy as np

from reference.graph import checks
from reference.graph.graph import Node
from reference.graph.record import lowering
from reference.ir.element_types import Kind
from reference.ir.shapes import other_axes
from reference.ir.window import WindowAxis
from reference.transforms.formulas import rsqrt
from reference.transforms.tensors import Tensor, full, hlo

_STATISTICS = "y:T batch_mean:U batch_variance:U reserve_space_1:U reserve_space_2:U"
_GRADIENTS = "x_backprop:T scale_backprop:U offset_backprop:U reserve_space_{}:U reserve_space_{}:U"


def _feature_axis(x: Tensor, data_format: str, **vectors: Tensor) -> int:
    checks.require(x.ndim in (4, 5), f"the input must have rank 4 or 5, but has the shape {list(x.shape)}")
    checks.one_of(data_format, ("NHWC", "NCHW", "NDHWC", "NCDHW"), "data_format")
    axis = checks.channel_axis(x, data_format)
    for role, vector in vectors.items():
        checks.shape(vector, (x.shape[axis],), f"the {role}")
    return axis


@lowering("FusedBatchNorm", f"T T T T T -> {_STATISTICS.replace(':U', ':T')}", Kind.FLOAT)
@lowering("FusedBatchNormV2", f"T U U U U -> {_STATISTICS}", Kind.FLOAT)
@lowering("FusedBatchNormV3", f"T U U U U -> {_STATISTICS} reserve_space_3:U", Kind.FLOAT)
def batch_norm(
    x: Tensor,
    scale: Tensor,
    offset: Tensor,
    mean: Tensor,
    variance: Tensor,
    *,
    node: Node,
    epsilon: float = 1e-4,
    exponential_avg_factor: float = 1.0,
    data_format: str = "NHWC",
    is_training: bool = True,
) -> list[Tensor]:
    """The variance that it reports is the unbiased one. The reserved spaces keep the batch's own, for the gradient."""
    is_fresh = is_training and exponential_avg_factor == 1
    given = {} if is_fresh else {"mean": mean, "variance": variance}
    axis = _feature_axis(x, data_format, scale=scale, offset=offset, **given)
    wide = x.astype(scale.type)
    zero = full((), 0, scale.type)
    unused = [zero] if node.op.endswith("V3") else []
    if not is_training:
        y = hlo("batch-norm-inference", wide, scale, offset, mean, variance, epsilon=epsilon, feature_index=axis)
        return [y.astype(x.type), mean, variance, mean, variance, *unused]
    y, batch_mean, batch_variance = hlo("batch-norm-training", wide, scale, offset, epsilon=epsilon, feature_index=axis)
    count = math.prod(x.shape[each] for each in other_axes(x.ndim, (axis,)))
    reported = [batch_mean, batch_variance * (count / max(count - 1, 1))]
    if not is_fresh:
        pairs = zip(given.values(), reported, strict=True)
        reported = [old * (1 - exponential_avg_factor) + new * exponential_avg_factor for old, new in pairs]
    return [y.astype(x.type), *reported, batch_mean, batch_variance, *unused]


@lowering("FusedBatchNormGrad", f"T T T T T -> {_GRADIENTS.format(3, 4).replace(':U', ':T')}", Kind.FLOAT)
@lowering("FusedBatchNormGradV2", f"T T f32 U U -> {_GRADIENTS.format(3, 4)}", Kind.FLOAT)
@lowering("FusedBatchNormGradV3", f"T T f32 U U U -> {_GRADIENTS.format(4, 5)}", Kind.FLOAT)
def batch_norm_gradient(
    dy: Tensor,
    x: Tensor,
    scale: Tensor,
    mean: Tensor,
    variance: Tensor,
    *_: Tensor,
    epsilon: float = 1e-4,
    data_format: str = "NHWC",
    is_training: bool = True,
) -> list[Any]:
    axis = _feature_axis(x, data_format, scale=scale, mean=mean, variance=variance)
    element = x.type
    checks.shape(dy, x.shape, "the gradient")
    x = x.astype(scale.type)
    dy = dy.astype(scale.type)
    if is_training:
        dx, *others = hlo("batch-norm-grad", x, scale, mean, variance, dy, epsilon=epsilon, feature_index=axis)
    else:
        column = checks.bias_dims(x, scale, data_format)
        summed = other_axes(x.ndim, (axis,))
        inverse = rsqrt(variance + epsilon)
        dx = dy * (scale * inverse).reshape(*column)
        others = [(dy * (x - mean.reshape(*column))).sum(summed) * inverse, dy.sum(summed)]
    return [dx.astype(element), *others, np.zeros(0), np.zeros(0)]


def _nearby_sum(x: Tensor, depth_radius: int) -> Tensor:
    checks.rank(x, 4, "the input")
    checks.require(depth_radius >= 0, f"depth_radius is {depth_radius}, but must not be negative")
    reach = min(depth_radius, x.shape[-1])
    return x.reduce_window("add", 0, (*[WindowAxis()] * 3, WindowAxis(2 * reach + 1, low=reach, high=reach)))


def _energy(x: Tensor, depth_radius: int, bias: float, alpha: float) -> Tensor:
    wide = x.widened()
    return bias + alpha * _nearby_sum(wide * wide, depth_radius).astype(x.type)


@lowering("LRN", "T -> output:T", Kind.FLOAT)
def local_response(
    x: Tensor, *, depth_radius: int = 5, bias: float = 1.0, alpha: float = 1.0, beta: float = 0.5
) -> Tensor:
    return x * _energy(x, depth_radius, bias, alpha) ** -beta


@lowering("LRNGrad", "T T T -> output:T", Kind.FLOAT)
def local_response_gradient(
    dy: Tensor, x: Tensor, y: Tensor, *, depth_radius: int = 5, bias: float = 1.0, alpha: float = 1.0, beta: float = 0.5
) -> Tensor:
    checks.shape(dy, x.shape, "the gradient")
    checks.shape(y, x.shape, "the output")
    energy = _energy(x, depth_radius, bias, alpha)
    through_energy = (-2 * alpha * beta * (y / energy) * dy).widened()
    return x * _nearby_sum(through_energy, depth_radius).astype(x.type) + dy * energy**-beta
