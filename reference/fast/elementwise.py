"""Elementwise kernels chosen once, for an instruction's types, so that a call is little more than NumPy's own."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from reference.fast.inlining import array_shape
from reference.interpreter.core import Kernel
from reference.ir.element_types import Array, ElementType, Kind
from reference.ir.module import Instruction
from reference.ir.op import OpClass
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
_EXTREMES = {"maximum": np.maximum, "minimum": np.minimum}
_F32 = np.dtype(np.float32)
_F64 = np.dtype(np.float64)


def typed_kernel(instruction: Instruction) -> Kernel | None:
    """Applies to the real types that NumPy computes in."""
    if not instruction.op.is_elementwise:
        return None
    element = array_shape(instruction.operands[-1]).type
    kernel = _kernel(instruction, element) if is_native(element) else None
    if kernel is None or array_shape(instruction).dims:
        return kernel
    return lambda *operands: np.asarray(kernel(*operands))  # A ufunc makes a scalar of an array of rank 0.


def is_native(element: ElementType) -> bool:
    return not element.is_complex and element.dtype == element.working


def _kernel(instruction: Instruction, element: ElementType) -> Kernel | None:
    op = instruction.op
    name = instruction.op.name
    if name == "compare":
        return (
            None
            if instruction.attributes["type"] == "TOTALORDER"
            else _COMPARISONS[instruction.attributes["direction"]]
        )
    if name in _EXTREMES:
        return partial(_float_extreme if element.is_float else _extreme, name)
    if name == "clamp":
        extreme = _float_extreme if element.is_float else _extreme
        return lambda low, operand, high: extreme("minimum", extreme("maximum", operand, low), high)
    if name == "convert":
        target = array_shape(instruction).type
        return (
            partial(_truncate, target, op.define, instruction.shape) if element.is_float and target.is_integer else None
        )
    if op.op_class is OpClass.APPROXIMATE:
        return ThroughF64(op.ufunc) if op.ufunc and element.dtype == _F32 else None
    if element.is_integer and element.bits <= 32 and name in ("divide", "remainder"):
        return partial(_divide, name)
    if name == "multiply" or (name, element.kind) == ("divide", Kind.FLOAT) or (name == "sign" and element.is_integer):
        return getattr(np, name)
    return op.ufunc


@dataclass(frozen=True)
class ThroughF64:
    ufunc: np.ufunc

    def __call__(self, operand: Array) -> Array:
        wide = operand.astype(_F64, "C")
        return np.asarray(self.ufunc(wide, wide).astype(_F32))


def _extreme(name: str, a: Array, b: Array) -> Array:
    """NumPy's vector loop for these needs both operands stored in full."""
    if max(a.size, b.size) >= _SMALL:
        dims = a.shape or b.shape
        a, b = (each if any(each.strides) else np.full(dims, each.flat[0]) for each in (a, b))
    return np.asarray(_EXTREMES[name](a, b))


def _float_extreme(name: str, a: Array, b: Array) -> Array:
    """NumPy picks either of two zeros. It can be wrong only where a maximum is -0, or a minimum +0."""
    result = _extreme(name, a, b)
    # That zero has the least bit pattern, signed or unsigned.
    bits = result.view(f"{'i' if name == 'maximum' else 'u'}{result.itemsize}")
    if np.minimum.reduce(bits, None, initial=1) != (-(2 ** (8 * bits.itemsize - 1)) if name == "maximum" else 0):
        return result
    if any(not any(each.strides) and each.flat[0] != 0 for each in (a, b)):
        return result
    return OPS[name].define(a, b)


def _divide(name: str, a: Array, b: Array) -> Array:
    """NumPy divides integers one at a time. An f64 quotient of 32-bit ones never rounds up to a whole number."""
    quotients = np.divide(a, b, dtype=_F64)
    if not _fits(quotients, np.iinfo(a.dtype).min, np.iinfo(a.dtype).max):
        return OPS[name].define(a, b)
    whole = quotients.astype(a.dtype)
    return whole if name == "divide" else a - whole * b


def _truncate(target: ElementType, define: Kernel, shape: Any, operand: Array) -> Array:
    fits = is_native(target) and _fits(operand, target.lowest, target.highest)
    return operand.astype(target.dtype) if fits else define(operand, shape=shape)


def _fits(values: Array, lowest: int, highest: int) -> bool:
    """False if there is a NaN. Python compares a float with an integer exactly."""
    return lowest <= float(values.min(initial=0)) and float(values.max(initial=0)) <= highest
