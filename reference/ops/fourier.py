"""The discrete Fourier transform over the last dimensions. It is computed in c128, and rounded once.

StableHLO: https://openxla.org/stablehlo/spec#fft
XLA: https://openxla.org/xla/operation_semantics#fft
"""

import numpy as np

from reference.base.errors import Error
from reference.ir.element_types import BY_NAME, Array, Kind, convert
from reference.ir.op import OpClass, op
from reference.ir.shapes import ArrayShape, Dims
from reference.ir.syntax.attributes import INTEGERS, choice
from reference.ops import checks


def _half(lengths: Dims) -> Dims:
    """A real signal's spectrum is symmetric, so only half of its last dimension is kept."""
    *others, last = lengths
    kept = last // 2 + 1 if last else 0
    return (*others, kept)


def _fft_shape(operand: ArrayShape, fft_type: str, fft_length: Dims) -> ArrayShape:
    if not 1 <= len(fft_length) <= min(3, operand.rank) or min(fft_length) < 0:
        raise Error(f"fft_length must give the sizes of 1 to 3 of the last dimensions of {operand}")
    checks.of_kind(operand, Kind.FLOAT if fft_type == "RFFT" else Kind.COMPLEX)
    if operand.type.bits < 32:
        raise Error(f"the operand is {operand}, but must be of f32 or f64")
    batch = operand.dims[: -len(fft_length)]
    taken = _half(fft_length) if fft_type == "IRFFT" else fft_length
    if operand.dims != batch + taken:
        raise Error(f"for this fft_length, the last dimensions of {operand} must be {list(taken)}")
    if fft_type == "RFFT":
        return ArrayShape(BY_NAME[f"c{2 * operand.type.bits}"], batch + _half(fft_length))
    return ArrayShape(operand.type.part if fft_type == "IRFFT" else operand.type, batch + fft_length)


def _transform(values: Array, axis: int, is_inverse: bool) -> Array:
    rows = np.moveaxis(values, axis, -1)
    length = values.shape[axis]
    roots = np.exp((2j if is_inverse else -2j) * np.pi * np.arange(length) / length)
    result = np.empty_like(rows)
    for frequency in range(length):
        result[..., frequency] = (rows * roots[np.arange(length) * frequency % length]).sum(axis=-1)
    return np.moveaxis(result / length if is_inverse else result, -1, axis)


@op(
    "fft",
    OpClass.ACCUMULATING,
    _fft_shape,
    arity=1,
    attributes={"fft_type": choice("FFT", "IFFT", "RFFT", "IRFFT"), "fft_length": INTEGERS},
    derived=lambda instruction: {"shape": instruction.shape},
    kinds=Kind.INEXACT,
    least_bits=32,
)
def fft(operand: Array, fft_type: str, fft_length: Dims, shape: ArrayShape) -> Array:
    if not operand.size or not shape.size:
        return np.zeros(shape.dims, shape.type.dtype)
    values = operand.astype(np.complex128)
    is_inverse = fft_type.startswith("I")
    for axis in range(-len(fft_length), -1):
        values = _transform(values, axis, is_inverse)
    if fft_type == "IRFFT":
        mirrored = values[..., 1 : (fft_length[-1] + 1) // 2][..., ::-1].conj()
        values = np.concatenate([values, mirrored], axis=-1)
    return convert(_transform(values, -1, is_inverse)[..., : shape.dims[-1]], shape.type)
