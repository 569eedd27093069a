"""Elementwise kernels chosen once, for an instruction's types, so that a call is little more than NumPy's own."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from reference.fast.inlining import array_shape
from reference.interpreter.core import Kernel
from reference.ir.element_types import Array, ElementType
from reference.ir.module import Instruction
from reference.ir.op import Op, OpClass
from reference.ir.shapes import ArrayShape
from reference.ops import OPS

_SMALL = 2048
_COMPARISONS = {
    "EQ": np.equal,
    "NE": np.not_equal,
    "GE": np.greater_equal,
    "GT": np.greater,
    "LE": np.less_equal,
    "LT": np.less,
}
_F32 = np.dtype(np.float32)
_F64 = np.dtype(np.float64)


def typed_kernel(instruction: Instruction) -> Kernel | None:
    """Applies to the real types that NumPy computes in."""
    if not instruction.op.is_elementwise:
        return None
    element = array_shape(instruction.operands[-1]).type
    if not is_native(element):
        return None
    choose = _CHOOSERS.get(instruction.op.name, _own_ufunc)
    kernel = choose(instruction, element)
    if kernel is None or array_shape(instruction).dims:
        return kernel
    return lambda *operands: np.asarray(kernel(*operands))  # A ufunc makes a scalar of an array of rank 0.


def is_native(element: ElementType) -> bool:
    return not element.is_complex and element.dtype == element.working


@dataclass(frozen=True)
class ThroughF64:
    ufunc: np.ufunc

    def __call__(self, operand: Array) -> Array:
        wide = operand.astype(_F64, "C")
        return np.asarray(self.ufunc(wide, wide).astype(_F32))


def _own_ufunc(instruction: Instruction, element: ElementType) -> Kernel | None:
    op = instruction.op
    if op.op_class is not OpClass.APPROXIMATE:
        return op.ufunc
    return ThroughF64(op.ufunc) if op.ufunc and element.dtype == _F32 else None


def _compare(instruction: Instruction, element: ElementType) -> Kernel | None:
    if instruction.attributes["type"] == "TOTALORDER":
        return None
    return _COMPARISONS[instruction.attributes["direction"]]


class _Extreme(NamedTuple):
    op: Op
    ufunc: np.ufunc
    # NumPy picks either of two zeros. It can be wrong only where a maximum is -0, or a minimum +0.
    doubts_negative_zero: bool

    def kernel(self, element: ElementType) -> Kernel:
        return self._of_floats if element.is_float else self._of_any

    def _of_any(self, a: Array, b: Array) -> Array:
        """NumPy's vector loop for these needs both operands stored in full."""
        if max(a.size, b.size) >= _SMALL:
            dims = a.shape or b.shape
            a = _stored(a, dims)
            b = _stored(b, dims)
        return np.asarray(self.ufunc(a, b))

    def _of_floats(self, a: Array, b: Array) -> Array:
        result = self._clipped(a, b.flat[0]) if a.size >= _SMALL and _is_one_number(b) else self._of_any(a, b)
        if _is_one_nonzero_value(a) or _is_one_nonzero_value(b) or not self._has_doubtful_zero(result):
            return result
        return self.op.define(a, b)

    def _clipped(self, values: Array, limit: np.floating) -> Array:
        """It takes half the time of storing the limit in full."""
        return values.clip(limit, np.inf) if self.ufunc is np.maximum else values.clip(-np.inf, limit)

    def _has_doubtful_zero(self, result: Array) -> bool:
        """-0 has the least signed bit pattern, and +0 the least unsigned one."""
        if self.doubts_negative_zero:
            bits = result.view(f"i{result.itemsize}")
            zero = -(2 ** (8 * result.itemsize - 1))
        else:
            bits = result.view(f"u{result.itemsize}")
            zero = 0
        return np.minimum.reduce(bits, None, initial=1) == zero


_MAXIMUM = _Extreme(OPS["maximum"], np.maximum, doubts_negative_zero=True)
_MINIMUM = _Extreme(OPS["minimum"], np.minimum, doubts_negative_zero=False)


def _stored(operand: Array, dims: tuple[int, ...]) -> Array:
    return operand if any(operand.strides) else np.full(dims, operand.flat[0])


def _is_one_value(operand: Array) -> bool:
    return operand.size > 0 and not any(operand.strides)


def _is_one_number(operand: Array) -> bool:
    return _is_one_value(operand) and not np.isnan(operand.flat[0])


def _is_one_nonzero_value(operand: Array) -> bool:
    return _is_one_value(operand) and operand.flat[0] != 0


def _clamp(instruction: Instruction, element: ElementType) -> Kernel:
    maximum = _MAXIMUM.kernel(element)
    minimum = _MINIMUM.kernel(element)
    return lambda low, operand, high: minimum(maximum(operand, low), high)


def _convert(instruction: Instruction, element: ElementType) -> Kernel | None:
    shape = array_shape(instruction)
    if element.is_float and shape.type.is_integer:
        return partial(_truncate, instruction.op, shape)
    return None


def _truncate(convert: Op, shape: ArrayShape, operand: Array) -> Array:
    target = shape.type
    if is_native(target) and _fits(operand, target.lowest, target.highest):
        return operand.astype(target.dtype)
    return convert.define(operand, shape=shape)


def _divide(instruction: Instruction, element: ElementType) -> Kernel | None:
    if element.is_float:
        return np.divide
    return _divide_integers if _divides_in_f64(element) else None


def _remainder(instruction: Instruction, element: ElementType) -> Kernel | None:
    return _remainder_of_integers if _divides_in_f64(element) else None


def _divides_in_f64(element: ElementType) -> bool:
    """NumPy divides integers one at a time. An f64 quotient of 32-bit ones never rounds up to a whole number."""
    return element.is_integer and element.bits <= 32


def _quotients(a: Array, b: Array) -> Array | None:
    """None if any overflows, or divides by zero."""
    quotients = np.divide(a, b, dtype=_F64)
    limits = np.iinfo(a.dtype)
    return quotients.astype(a.dtype) if _fits(quotients, limits.min, limits.max) else None


def _divide_integers(a: Array, b: Array) -> Array:
    quotients = _quotients(a, b)
    return OPS["divide"].define(a, b) if quotients is None else quotients


def _remainder_of_integers(a: Array, b: Array) -> Array:
    quotients = _quotients(a, b)
    return OPS["remainder"].define(a, b) if quotients is None else a - quotients * b


def _fits(values: Array, lowest: int, highest: int) -> bool:
    """False if there is a NaN. Python compares a float with an integer exactly."""
    return lowest <= float(values.min(initial=0)) and float(values.max(initial=0)) <= highest


# Each takes the instruction and its operands' type, and gives None if the literal definition must serve.
_CHOOSERS: dict[str, Callable[[Instruction, ElementType], Kernel | None]] = {
    "clamp": _clamp,
    "compare": _compare,
    "convert": _convert,
    "divide": _divide,
    "maximum": lambda _, element: _MAXIMUM.kernel(element),
    "minimum": lambda _, element: _MINIMUM.kernel(element),
    "multiply": lambda _, element: np.multiply,
    "remainder": _remainder,
    "sign": lambda _, element: np.sign if element.is_integer else None,
}
