"""Fourier transforms, special functions, signals and images."""

import jax
import jax.numpy as jnp
from jax.scipy import ndimage, signal, special, stats

from scripts.layers.layer import normal
from scripts.library.call import Call, distinct, on, ties, uniform, whole, with_gradient

_SHARES = uniform(13, low=0.05, high=0.95)


def _resized(types: str, method: str, *dims: int) -> Call:
    return on(types, lambda x: jax.image.resize(x, dims, method), whole(4, 6, low=1, high=99))


# Most use their input again, since a transform may take its operand for scratch space.
_FOURIER = {
    "fft-fft/input-kept": on("c64 f32", lambda x: (jnp.fft.fft(x) + x, jnp.fft.ifft(x, axis=0)), normal(3, 10)),
    "fft-fft/padded-and-cut": on("c64", lambda x: (jnp.fft.fft(x, 11, norm="ortho"), jnp.fft.fft(x, 4)), normal(2, 7)),
    "fft-fft2/input-kept": on("c64 c128", lambda x: jnp.fft.fft2(x) * x, normal(2, 4, 5)),
    "fft-rfft/power": with_gradient("f32", lambda x: jnp.abs(jnp.fft.rfft(x)) ** 2, normal(2, 9)),
    "fft-rfft2/round-trip": on("f32 f64", lambda x: jnp.fft.irfft2(2 * jnp.fft.rfft2(x), x.shape) + x, normal(4, 7)),
    "fft-irfft2/spectrum-kept": on("f32 f64", lambda x: (jnp.fft.irfft2(z := jnp.fft.rfft2(x)), 2 * z), normal(4, 6)),
    "fft-fftn/leading-axes": on("c64", lambda x: jnp.fft.fftn(x, axes=(0, 1)), normal(3, 4, 2)),
    "fft-fftshift/odd": on("f32", lambda x: (jnp.fft.fftshift(x), jnp.fft.ifftshift(x, 1)), distinct(4, 5)),
    "fft-dct/plain": on("f32", lambda x: jax.scipy.fft.dct(x), normal(2, 6)),
}
_SPECIAL = {
    "special-erf/plain": with_gradient("f32", lambda x: (special.erf(x), special.erfc(x)), normal(13)),
    "special-erfinv/plain": on("f32", lambda p: (special.erfinv(p), special.logit(p)), _SHARES),
    "special-gammaln/plain": with_gradient("f32", lambda x: special.gammaln(x), uniform(13, low=3, high=30)),
    "special-xlogy/zeros": on(
        "f32", lambda x, p: (special.xlogy(x, p), special.xlog1py(x, p), special.entr(p)), ties(13), _SHARES
    ),
    "special-ndtr/plain": on("f32", lambda x: special.ndtr(x), normal(13, deviation=2)),
    "special-i1e/plain": on("f32", lambda x: special.i1e(x), normal(13, deviation=6)),
    "stats-norm/logpdf": on("f32", lambda x, scale: stats.norm.logpdf(x, 1, scale), normal(13), uniform(13)),
}
_SIGNALS = {
    "signal-convolve2d/same": on(
        "f32", lambda x, k: (signal.convolve2d(x, k, "same"), signal.correlate2d(x, k)), whole(5, 6), whole(2, 3)
    ),
    "signal-fftconvolve/full": on("f32", lambda x, k: signal.fftconvolve(x, k), uniform(7), uniform(3)),
    "linalg-toeplitz/plain": on("f32", lambda c, r: jax.scipy.linalg.toeplitz(c, r), distinct(4), whole(5)),
    "ndimage-map-coordinates/linear": on(
        "f32", lambda x, at: ndimage.map_coordinates(x, [at], 1), distinct(7), uniform(9, low=-1, high=7)
    ),
    "image-resize/nearest": _resized("f32", "nearest", 7, 4),
    "image-resize/linear-up": _resized("f32", "linear", 4, 12),
    "image-resize/linear-down": _resized("f32", "linear", 4, 4),
    "image-resize/cubic": _resized("f32", "cubic", 8, 6),
}
CALLS = {**_FOURIER, **_SPECIAL, **_SIGNALS}
