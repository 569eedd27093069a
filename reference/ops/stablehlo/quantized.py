"""Between floats and the integers of a quantized tensor. Every other op on such tensors goes through these.

https://openxla.org/stablehlo/spec#uniform_quantize, #uniform_dequantize and #quantization_computations
"""

from collections.abc import Sequence

import numpy as np

from reference.base.errors import Error
from reference.ir.element_types import Array, ElementType, convert, widen
from reference.ir.op import OPS, OpClass, op
from reference.ir.quantization import Quantization
from reference.ir.shapes import ArrayShape
from reference.ir.syntax.attributes import FOREIGN
from reference.ir.traits import Trait

_ATTRIBUTES = {"quantization": FOREIGN}


def _check(operand: ArrayShape, wanted: ElementType, quantization: Quantization) -> None:
    if operand.type is not wanted:
        raise Error(f"the operand is {operand}, but must be of {wanted}")
    quantization.check(operand.dims)


def along_axis(values: Sequence[float], quantization: Quantization, rank: int) -> Array:
    """Scales or zero points, ready to broadcast to a tensor of that rank."""
    dims = [-1 if axis == quantization.axis else 1 for axis in range(rank)]
    return np.array(values).reshape(dims)


def _quantize_shape(operand: ArrayShape, quantization: Quantization) -> ArrayShape:
    _check(operand, quantization.expressed, quantization)
    return ArrayShape(quantization.storage, operand.dims, quantization=quantization)


@op(
    "stablehlo.uniform_quantize",
    OpClass.DISCRETE,
    _quantize_shape,
    arity=1,
    attributes=_ATTRIBUTES,
    traits=Trait.STORED | Trait.KEEPS_STORAGE,
)
def quantize(operand: Array, quantization: Quantization) -> Array:
    """Each step rounds to the expressed type."""

    def expressed(values: Array | int) -> Array:
        return convert(np.asarray(values), quantization.expressed)

    scales = expressed(along_axis(quantization.scales, quantization, operand.ndim))
    zero_points = expressed(along_axis(quantization.zero_points, quantization, operand.ndim))
    shifted = OPS["add"].define(OPS["divide"].define(operand, scales), zero_points)
    clamped = np.clip(widen(shifted), widen(expressed(quantization.lowest)), widen(expressed(quantization.highest)))
    return convert(np.asarray(np.rint(clamped)), quantization.storage)


def _dequantize_shape(operand: ArrayShape, quantization: Quantization) -> ArrayShape:
    _check(operand, quantization.storage, quantization)
    return ArrayShape(quantization.expressed, operand.dims)


@op(
    "stablehlo.uniform_dequantize",
    OpClass.ROUNDED,
    _dequantize_shape,
    arity=1,
    attributes=_ATTRIBUTES,
    traits=Trait.KEEPS_STORAGE,
)
def dequantize(operand: Array, quantization: Quantization) -> Array:
    """The zero point is taken off exactly. In the storage type, as the spec writes it, that could wrap."""
    steps = widen(operand).astype(np.int64) - along_axis(quantization.zero_points, quantization, operand.ndim)
    scales = convert(along_axis(quantization.scales, quantization, operand.ndim), quantization.expressed)
    return np.asarray(OPS["multiply"].define(convert(np.asarray(steps), quantization.expressed), scales))
