"""Convolution. As in XLA's evaluator, padding and holes are skipped: they do not multiply an infinity into NaN.

StableHLO: https://openxla.org/stablehlo/spec#convolution
XLA: https://openxla.org/xla/operation_semantics#convgeneraldilated
"""

import math
from typing import NamedTuple

import numpy as np

from reference.base.errors import Error, counted
from reference.ir.element_types import Array, convert
from reference.ir.module import Instruction
from reference.ir.op import OpClass, SumForm, op
from reference.ir.shapes import ArrayShape, Dims, leaves
from reference.ir.syntax.attributes import INTEGER, WINDOW, Attribute
from reference.ir.syntax.scanner import token
from reference.ir.window import Window, WindowAxis, window_result_dims
from reference.ops.dot import PRECISIONS, as_factors, product_type, sum_of_products
from reference.ops.reduction import under_window


class Labels(NamedTuple):
    """For each array, its dimensions in the order: batch or output feature, then feature, then the spatial ones."""

    lhs: Dims
    rhs: Dims
    result: Dims


_LETTERS = ("bf", "oi", "bf")
_DIGITS = "0123456789"
_LABELS = token(r"([0-9a-z?]+_[0-9a-z?]+->[0-9a-z?]+)")


def _labels_from(text: str | Labels) -> Labels:
    if isinstance(text, Labels):
        return text
    words = text.replace("->", "_").split("_")
    spatial_rank = max(0, len(words[0]) - 2)
    orders = [letters + _DIGITS[:spatial_rank] for letters in _LETTERS]
    if list(map(sorted, words)) != list(map(sorted, orders)):
        raise Error(f"'{text[:40]}' must label each dimension once, as in b01f_01io->b01f")
    return Labels(*(tuple(map(word.index, order)) for word, order in zip(words, orders, strict=True)))


def _labels_text(labels: Labels) -> str:
    words = []
    for axes, letters in zip(labels, _LETTERS, strict=True):
        symbols = letters + _DIGITS
        words.append("".join(symbols[role] for role in np.argsort(axes)))
    lhs, rhs, result = words
    return f"{lhs}_{rhs}->{result}"


DIM_LABELS = Attribute(
    lambda scanner: _labels_from(scanner.require(_LABELS, "labels such as b01f_01io->b01f")[1]),
    _labels_text,
    _labels_from,
)


def _convolution_shape(
    lhs: ArrayShape,
    rhs: ArrayShape,
    window: Window,
    dim_labels: Labels,
    feature_group_count: int,
    batch_group_count: int,
    shape: ArrayShape | None,
    **_: object,
) -> ArrayShape:
    if not lhs.rank == rhs.rank == len(dim_labels.lhs):
        raise Error(f"dim_labels has {counted(len(dim_labels.lhs), 'dimension')}, but the operands are {lhs} and {rhs}")
    batch, features, *lengths = (lhs.dims[axis] for axis in dim_labels.lhs)
    outputs, inputs, *sizes = (rhs.dims[axis] for axis in dim_labels.rhs)
    if min(feature_group_count, batch_group_count) != 1:
        raise Error("one of feature_group_count and batch_group_count must be 1, and the other at least 1")
    if features != inputs * feature_group_count:
        raise Error(
            f"the input has {features} features, but the kernel takes {inputs} in each of {feature_group_count} groups"
        )
    if outputs % (feature_group_count * batch_group_count) or batch % batch_group_count:
        raise Error(
            f"the groups must divide the kernel's {outputs} output features, and batch groups the batch of {batch}"
        )
    if [axis.size for axis in window] != sizes:
        raise Error(f"the window's size is {[axis.size for axis in window]}, but the kernel's is {sizes}")
    dims = (batch // batch_group_count, outputs, *window_result_dims(window, tuple(lengths)))
    return ArrayShape(product_type(lhs, rhs, shape), tuple(dims[k] for k in np.argsort(dim_labels.result)))


def _cells(axis: WindowAxis, position: int, elements: list[int]) -> list[int]:
    """The kernel's index for each of these elements under the window."""
    start = position * axis.stride - axis.low
    cells = [(element * axis.base_dilation - start) // axis.window_dilation for element in elements]
    return [axis.size - 1 - cell for cell in cells] if axis.reversed else cells


def _at(array: Array, places: list[list[int]]) -> Array:
    for axis, indices in enumerate(places, 2):
        array = array.take(np.array(indices, np.intp), axis)
    return array


def _kernel_size(instruction: Instruction) -> int:
    """For one output feature."""
    dims = leaves(instruction.operands[1].shape)[0].dims
    return math.prod(dims[axis] for axis in instruction.attributes["dim_labels"].rhs[1:])


@op(
    "convolution",
    OpClass.ACCUMULATING,
    _convolution_shape,
    arity=2,
    attributes={
        "window": WINDOW.optional(()),
        "dim_labels": DIM_LABELS,
        "feature_group_count": INTEGER.optional(1),
        "batch_group_count": INTEGER.optional(1),
        "operand_precision": PRECISIONS,
    },
    annotations=("convolution_kind",),
    sum=SumForm(_kernel_size),
    needs_shape=True,
    infers_type=True,
)
def convolution(
    lhs: Array,
    rhs: Array,
    window: Window,
    dim_labels: Labels,
    feature_group_count: int,
    batch_group_count: int,
    shape: ArrayShape,
    **_: object,
) -> Array:
    image, kernel = as_factors(shape.type, lhs.transpose(dim_labels.lhs), rhs.transpose(dim_labels.rhs))
    batch = len(image) // batch_group_count
    outputs, inputs = kernel.shape[:2]
    result = np.empty((batch, outputs, *window_result_dims(window, image.shape[2:])), image.dtype)
    positions = np.ndindex(result.shape[2:]) if result.size else ()
    for position in positions:
        elements = list(map(under_window, window, position, image.shape[2:]))
        cells = list(map(_cells, window, position, elements))
        patches = _at(image, elements)
        weights = _at(kernel, cells)
        for example, output in np.ndindex(batch, outputs):
            first_example = output * batch_group_count // outputs * batch
            first_feature = output * feature_group_count // outputs * inputs
            patch = patches[first_example + example, first_feature : first_feature + inputs]
            result[example, output, *position] = sum_of_products(patch, weights[output])
    return convert(result, shape.type).transpose(np.argsort(dim_labels.result))
