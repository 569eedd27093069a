"""Convolutions by transforms, in NumPy. Images are [batch, feature, y, x], and kernels [output, feature, y, x]."""

from fractions import Fraction

import numpy as np

# The matrices of Lavin and Gray's "Fast Algorithms for Convolutional Neural Networks": for inputs, weights and results.
F_2_3 = (
    [[1, 0, -1, 0], [0, 1, 1, 0], [0, -1, 1, 0], [0, 1, 0, -1]],
    np.array([[2, 0, 0], [1, 1, 1], [1, -1, 1], [0, 0, 2]]) * Fraction(1, 2),
    [[1, 1, 1, 0], [0, 1, -1, -1]],
)
F_4_3 = (
    [
        [4, 0, -5, 0, 1, 0],
        [0, -4, -4, 1, 1, 0],
        [0, 4, -4, -1, 1, 0],
        [0, -2, -1, 2, 1, 0],
        [0, 2, -1, -2, 1, 0],
        [0, 4, 0, -5, 0, 1],
    ],
    np.array([[6, 0, 0], [-4, -4, -4], [-4, 4, -4], [1, 2, 4], [1, -2, 4], [0, 0, 24]]) * Fraction(1, 24),
    [[1, 1, 1, 1, 1, 0], [0, 1, -1, 2, -2, 0], [0, 1, 1, 4, 4, 0], [0, 1, -1, 8, -8, 1]],
)


def by_winograd(matrices, image, kernel, dtype=np.float32):
    """Of a 3 by 3 kernel, with no padding. Each step is rounded to `dtype`."""
    of_inputs, of_weights, of_results = (np.array(each, np.float64).astype(dtype) for each in matrices)
    step, tile = of_results.shape
    rows, columns = (length - 2 for length in image.shape[2:])
    padded = np.pad(image.astype(dtype), [(0, 0), (0, 0), (0, -rows % step), (0, -columns % step)])
    tiles = np.lib.stride_tricks.sliding_window_view(padded, (tile, tile), (2, 3))[:, :, ::step, ::step]
    products = np.einsum(
        "bcyxij,ocij->boyxij", of_inputs @ tiles @ of_inputs.T, of_weights @ kernel.astype(dtype) @ of_weights.T
    )
    results = (of_results @ products @ of_results.T).swapaxes(3, 4)
    return results.reshape(*results.shape[:2], -1, results.shape[4] * step)[:, :, :rows, :columns]


def by_fft(image, kernel, lengths=None):
    """With no padding, in f32. Lengths that are shorter than the image make it wrap around."""
    lengths = lengths or image.shape[2:]
    of_image, of_kernel = (np.fft.rfft2(each.astype(np.float32), lengths) for each in (image, kernel))
    assert of_image.dtype == np.complex64
    circular = np.fft.irfft2(np.einsum("bcyx,ocyx->boyx", of_image, of_kernel.conj()), lengths)
    rows, columns = (np.arange(image.shape[axis] - kernel.shape[axis] + 1) % lengths[axis - 2] for axis in (2, 3))
    return circular[:, :, rows[:, None], columns]
