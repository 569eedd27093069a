"""Cholesky, triangular-solve and the Fourier transform, with no loop over elements."""

import numpy as np

from reference.ir.element_types import Array, convert
from reference.ir.shapes import ArrayShape, Dims


def by_columns(a: Array) -> Array:
    factor = np.zeros_like(a)
    for k in range(a.shape[-1]):
        rest = a[..., k:, k] - (factor[..., k:, :k] @ factor[..., k, :k, None].conj())[..., 0]
        pivot = np.sqrt(np.where(rest[..., :1].real > 0, rest[..., :1].real, np.nan))
        factor[..., k:, k] = np.concatenate([pivot, rest[..., 1:] / pivot], axis=-1)
    return factor


def by_rows(a: Array, b: Array) -> Array:
    x = np.zeros(b.shape, b.dtype)
    for k in range(a.shape[-1]):
        x[..., k, :] = (b[..., k, :] - (a[..., k, None, :k] @ x[..., :k, :])[..., 0, :]) / a[..., k, k, None]
    return x


def transform(values: Array, fft_type: str, fft_length: Dims) -> Array:
    function = {"FFT": np.fft.fftn, "IFFT": np.fft.ifftn, "RFFT": np.fft.rfftn, "IRFFT": np.fft.irfftn}[fft_type]
    return np.asarray(function(values, fft_length, range(-len(fft_length), 0)))  # type: ignore[operator]


def fast_fft(operand: Array, fft_type: str, fft_length: Dims, shape: ArrayShape) -> Array:
    if not operand.size or not shape.size:
        return np.zeros(shape.dims, shape.type.dtype)
    wide = operand.astype(np.result_type(operand.dtype, np.float64))
    return convert(transform(wide, fft_type, fft_length), shape.type)
