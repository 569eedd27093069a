"""Convolutions of images and volumes, with their gradients. A filter is [*space, inputs, outputs]."""

import math
from typing import NamedTuple

from reference.graph import checks
from reference.graph.direct.arithmetic import REAL
from reference.graph.graph import Node
from reference.graph.record import lowering
from reference.graph.windows import channel_axis_of, transposed, window_of
from reference.ir.element_types import Array
from reference.ir.shapes import Dims, with_entry
from reference.ir.window import Window, WindowAxis, dilated, window_result_dims
from reference.transforms.tensors import Tensor, full, hlo


class _Geometry(NamedTuple):
    kernel: Dims  # A depthwise filter has one input for each group.
    groups: int
    window: Window  # Over space alone, as are the lengths.
    lengths: Dims
    result: Dims
    image_labels: str
    space_labels: str


def _geometry(node: Node, dims: Dims, kernel: Dims) -> _Geometry:
    channel = channel_axis_of(node, dims)
    channels = dims[channel]
    checks.require(len(kernel) == len(dims), f"the filter must have rank {len(dims)}, but has the shape {list(kernel)}")
    *sizes, inputs, outputs = kernel
    if node.op.startswith("Depthwise"):
        checks.require(inputs == channels, f"the input has {channels} channels, but the filter takes {inputs}")
        inputs, outputs = 1, inputs * outputs
    is_fit = inputs and channels and not channels % inputs and not outputs % (channels // inputs)
    checks.require(is_fit, f"a filter from {inputs} channels to {outputs} does not fit an input of {channels}")
    whole = window_of(node.attributes, dims, [1, 1, *sizes] if channel == 1 else [1, *sizes, 1])
    checks.require(whole[0] == whole[channel] == WindowAxis(), "only space may have strides, dilations or padding")
    space = slice(2, None) if channel == 1 else slice(1, -1)
    digits = "012"[: len(sizes)]
    result = with_entry(window_result_dims(whole, dims), channel, outputs)
    labels = f"bf{digits}" if channel == 1 else f"b{digits}f"
    return _Geometry((*sizes, inputs, outputs), channels // inputs, whole[space], dims[space], result, labels, digits)


@lowering("Conv2D Conv3D DepthwiseConv2dNative", "T T -> output:T", REAL)
def convolve(x: Tensor, kernel: Tensor, *, node: Node) -> Tensor:
    form = _geometry(node, x.shape, kernel.shape)
    labels = f"{form.image_labels}_{form.space_labels}io->{form.image_labels}"
    weights = kernel.reshape(*form.kernel)
    return hlo("convolution", x, weights, window=form.window, dim_labels=labels, feature_group_count=form.groups)


@lowering("Conv2DBackpropInput DepthwiseConv2dNativeBackpropInput", "s32! T T -> output:T", REAL)
@lowering("Conv3DBackpropInputV2", "Tshape! T T -> output:T", REAL)
def input_gradient(sizes: Array, kernel: Tensor, dy: Tensor, *, node: Node) -> Tensor:
    dims = checks.sizes(sizes, "the input's shape")
    if len(dims) == 2 and node.op == "Conv2DBackpropInput":  # Height and width alone.
        is_first = channel_axis_of(node, dy.shape) == 1
        batch = dy.shape[0]
        channels = kernel.shape[-2]
        dims = (batch, channels, *dims) if is_first else (batch, *dims, channels)
    form = _geometry(node, dims, kernel.shape)
    checks.shape(dy, form.result, "the gradient")
    if not dy.size:
        return full(dims, 0, dy.type)
    *space, inputs, outputs = form.kernel
    groups = kernel.reshape(*space, inputs, form.groups, outputs // form.groups).moved(-3, -2)
    weights = groups.reshape(*space, form.groups * inputs, outputs // form.groups)
    return hlo(
        "convolution",
        dy,
        hlo("reverse", weights, dimensions=range(len(space))),
        window=transposed(form.window, form.lengths),
        dim_labels=f"{form.image_labels}_{form.space_labels}oi->{form.image_labels}",
        feature_group_count=form.groups,
    )


@lowering(
    "Conv2DBackpropFilter Conv3DBackpropFilterV2 DepthwiseConv2dNativeBackpropFilter", "T s32! T -> output:T", REAL
)
def filter_gradient(x: Tensor, sizes: Array, dy: Tensor, *, node: Node) -> Tensor:
    """The gradient slides over the input, and the batch is what is summed."""
    dims = checks.sizes(sizes, "the filter's shape")
    form = _geometry(node, x.shape, dims)
    checks.shape(dy, form.result, "the gradient")
    if not math.prod(form.result):
        return full(dims, 0, dy.type)
    window = []
    for axis, length in zip(form.window, form.lengths, strict=True):
        count = axis.positions(length)
        high = dilated(count, axis.stride) + axis.extent - 1 - axis.low - length
        window.append(WindowAxis(count, axis.window_dilation, axis.low, high, window_dilation=axis.stride))
    image, gradient = (form.image_labels.translate(str.maketrans("bf", letters)) for letters in ("fb", "io"))
    labels = f"{image}_{gradient}->{form.space_labels}bf"
    return hlo("convolution", x, dy, window=window, dim_labels=labels, batch_group_count=form.groups).reshape(*dims)
