"""The window that a convolution's or a pooling's attributes describe."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from reference.graph import checks
from reference.graph.graph import Node
from reference.ir.shapes import Dims
from reference.ir.window import Window, WindowAxis, dilated, make_window


def channel_axis_of(node: Node, dims: Dims) -> int:
    """An op named for 3D takes volumes, and any other takes images."""
    usual = "NDHWC" if "3D" in node.op else "NHWC"
    value = np.broadcast_to(False, dims)
    checks.rank(value, len(usual), "the input")
    return checks.image_channel_axis(value, node.attributes.get("data_format", usual))


def listed(attributes: Mapping[str, Any], name: str, count: int, least: int = 1) -> list[int]:
    checks.require(name in attributes, f"it needs the attribute {name}")
    values = np.ravel(attributes[name]).tolist()
    is_fit = len(values) == count and all(isinstance(each, int) and each >= least for each in values)
    checks.require(is_fit, f"{name} is {values}, but must be {count} whole numbers of at least {least}")
    return values


def window_of(attributes: Mapping[str, Any], dims: Dims, sizes: Sequence[int]) -> Window:
    """Over every dimension, from strides, dilations, padding and explicit_paddings."""
    rank = len(dims)
    padding = attributes.get("padding")
    checks.one_of(padding, ("SAME", "VALID", "EXPLICIT"), "padding")
    if padding == "EXPLICIT":
        margins = listed(attributes, "explicit_paddings", 2 * rank, least=0)
        padding = list(zip(margins[::2], margins[1::2], strict=True))
    else:
        checks.require(not attributes.get("explicit_paddings"), f"explicit_paddings is given, but padding is {padding}")
    dilations = listed({"dilations": [1] * rank, **attributes}, "dilations", rank)
    window = make_window(dims, sizes, listed(attributes, "strides", rank), padding, None, dilations)  # type: ignore[arg-type]
    for axis, length in zip(window, dims, strict=True):
        # As in TensorFlow, a window that is only a little too large gives an empty result.
        room = axis.low + length + axis.high
        checks.require(axis.extent < room + 2 * axis.stride, f"a window of {axis.extent} does not fit in {room}")
    return window


def transposed(window: Window, dims: Dims) -> Window:
    """The window over a result's gradient that meets, for each element of `dims`, the results that it went into."""
    return tuple(
        WindowAxis(
            axis.size,
            low=axis.extent - 1 - axis.low,
            high=length + axis.low - dilated(axis.positions(length), axis.stride),
            base_dilation=axis.stride,
            window_dilation=axis.window_dilation,
        )
        for axis, length in zip(window, dims, strict=True)
    )
