"""jax.numpy's elementwise functions: arithmetic, complex numbers, logic, bits and casts."""

import jax
import jax.numpy as jnp

from scripts.layers.layer import normal
from scripts.library.call import (
    distinct,
    holed,
    mask,
    on,
    ordinary,
    places,
    special,
    ties,
    uniform,
    whole,
    with_gradient,
)


def _dequantized(weights: jax.Array, scales: jax.Array, x: jax.Array) -> tuple[jax.Array, ...]:
    wide = weights.astype(jnp.float32)
    return weights.T, wide.T * scales, x @ wide.T


_NUMBERS = {
    "jnp-floor-divide/signs": on("s32 s64 f32", lambda x, y: x // (2 * y + 1), whole(29, low=-40, high=40), ties(29)),
    "jnp-floor-divide/constants": on("s32 u32", lambda x: (x // 4, x // 7), ordinary(29)),
    "jnp-mod/signs": on("s32 f32", lambda x, y: (x % (2 * y + 1), jnp.fmod(x, 2 * y + 1)), whole(29), ties(29)),
    "jnp-mod/constants": on("s32", lambda x: (x % 8, x % -3), ordinary(29)),
    "jnp-divmod/negative-divisor": on("s32", lambda x: jnp.divmod(x, -4), whole(23)),
    "jnp-true-divide/integers": on("s32", lambda x, y: (x / y, x / 3), whole(17), whole(17, low=1)),
    "jnp-power/constant-exponents": on("f32 s32 c64", lambda x: (x**0, x**2, x**3, x**5), whole(13, low=-3, high=3)),
    "jnp-power/negative-exponents": on("f32", lambda x: (x**-2, x**-1, x**-0.5, 2**x), uniform(13)),
    "jnp-power/integer-exponents": on("s32 f32", lambda x, n: x**n, whole(23, low=-3, high=3), places(23, high=7)),
    "jnp-power/float-exponents": with_gradient("f32", lambda x, y: x**y, uniform(13), normal(13)),
    "jnp-round/halves": on("f32 bf16", lambda x: (jnp.round(x / 2), jnp.trunc(x / 2), jnp.ceil(x / 2)), distinct(21)),
    "jnp-round/decimals": on("f32", lambda x: (jnp.round(x, 2), jnp.round(x, -1)), normal(17, deviation=30)),
    "jnp-clip/constants": with_gradient("f32", lambda x: jnp.clip(x, -2, 3), distinct(13)),
    "jnp-clip/crossed-limits": on("s32", lambda x, low, high: jnp.clip(x, low, high), whole(4, 7), ties(7), ties(4, 1)),
    "jnp-sign/special": on("f32", lambda x: (jnp.sign(x), jnp.signbit(x), jnp.copysign(2, x)), special(41)),
    "jnp-sign/plain": on("s32 c64", lambda x: (jnp.sign(x), jnp.abs(x)), ties(17)),
    "jnp-abs/zeros": with_gradient("f32", lambda x: jnp.abs(x), ties(17)),
    "jnp-maximum/ties": with_gradient("f32", lambda x, y: jnp.maximum(x, y), ties(3, 7), ties(7)),
    "jnp-fmax/nan": on("f32", lambda x, y: (jnp.fmax(x, y), jnp.fmin(x, y), jnp.minimum(x, y)), holed(23), holed(23)),
    "jnp-logaddexp/far-apart": with_gradient(
        "f32", lambda x, y: jnp.logaddexp(x, y), normal(17, deviation=9), normal(17)
    ),
    "jnp-hypot/plain": on("f32", lambda x, y: jnp.hypot(x, y), normal(17, deviation=9), normal(17)),
    "jnp-arctan2/quadrants": on("f32", lambda y, x: jnp.arctan2(y, x), normal(17), normal(17)),
    "jnp-log2/plain": on("f32", lambda x: (jnp.log2(x), jnp.log10(x), jnp.exp2(x), jnp.cbrt(-x)), uniform(13)),
    "jnp-arcsin/plain": on(
        "f32", lambda x: (jnp.arcsin(x), jnp.arccos(x), jnp.arctanh(x)), uniform(13, low=-0.9, high=0.9)
    ),
    "jnp-sinh/plain": on("f32", lambda x: (jnp.sinh(x), jnp.cosh(x), jnp.arcsinh(x)), normal(13, deviation=4)),
    "jnp-sinc/zeros": on("f32", lambda x: jnp.sinc(x / 3), ties(13)),
    "jnp-frexp/plain": on("f32", lambda x: jnp.frexp(x), normal(13, deviation=100)),
    "jnp-ldexp/plain": on("f32", lambda x, n: jnp.ldexp(x, n), normal(13), places(13, low=-20, high=20)),
    "jnp-gcd/signs": on("s32", lambda x, y: jnp.gcd(x, y), whole(17, low=-60, high=60), whole(17, low=-24, high=24)),
    "jnp-nan-to-num/special": on("f32", lambda x: jnp.nan_to_num(x), special(41)),
    "jnp-isnan/special": on("f32 bf16", lambda x: (jnp.isnan(x), jnp.isinf(x), jnp.isfinite(x)), special(131)),
    "jnp-isclose/nan": on("f32", lambda x, y: jnp.isclose(x, y, atol=0.5, equal_nan=True), holed(31), holed(31)),
    "jnp-polyval/cubic": on("f32", lambda p, x: jnp.polyval(p, x), whole(4), whole(9)),
}
_COMPLEX = {
    "jnp-angle/plain": on("c64 c128", lambda z: (jnp.angle(z), jnp.abs(z), z.conj(), z.imag), normal(13)),
    "jnp-exp/polar": on("f32", lambda r, t: r * jnp.exp(1j * t), uniform(13), normal(13)),
    "jnp-conj/products": with_gradient("c64", lambda z, w: ((z * w.conj()).real, z / w), normal(13), normal(13)),
    "jnp-sqrt/complex": on("c64", lambda z: (jnp.sqrt(z), jnp.log(z), jnp.square(z)), normal(13, deviation=3)),
}
_BITS = {
    "jnp-logical-and/broadcast": on(
        "pred", lambda a, b: (a & ~b, a | b, a ^ b, a + b, a * b, a > b), mask(5, 1), mask(7)
    ),
    "jnp-logical-and/numbers": on("f32", lambda x, y: (jnp.logical_and(x, y), jnp.logical_not(x)), ties(19), ties(19)),
    "jnp-left-shift/past-the-width": on(
        "s32 u8 s64", lambda x, n: (x << n, x >> n), ordinary(41), whole(41, low=0, high=70)
    ),
    "jnp-bitwise-xor/hash": on("u32 u64", lambda x: ((x ^ (x >> 16)) * 0x45D9F3B, (x << 5) | (x >> 27)), ordinary(19)),
    "jnp-bitwise-count/plain": on("s32", lambda x: (jnp.bitwise_count(x), x & -x, ~x), ordinary(19)),
    "jnp-packbits/ragged": on("pred", lambda x: (jnp.packbits(x, 1), jnp.packbits(x, bitorder="little")), mask(3, 11)),
    "jnp-unpackbits/plain": on("u8", lambda x: jnp.unpackbits(x, 1, count=13), ordinary(3, 2)),
    "jnp-view/bytes": on("f32", lambda x: (x.view(jnp.uint8), x.view(jnp.int16), x.view(jnp.uint32)), ordinary(3, 2)),
    "jnp-astype/to-integers": on(
        "f32 bf16",
        lambda x: (x.astype(int), x.astype(jnp.int8), jnp.maximum(x, 0).astype(bool)),
        normal(23, deviation=20),
    ),
    "jnp-astype/narrower": on(
        "s32 u64",
        lambda x: (x.astype(jnp.uint8), x.astype(jnp.int16).astype(float), (x & 256).astype(bool)),
        ordinary(23),
    ),
    "jnp-astype/counted": on("pred", lambda x: (x.astype(float), x.sum(0), 1 - x, x.mean(1)), mask(5, 8)),
    "jnp-astype/quantized": on("f32", lambda x: jnp.clip(jnp.round(x * 64), -128, 127).astype(jnp.int8), normal(41)),
    "jnp-astype/dequantized": on(
        "s4 u4 s8", _dequantized, ordinary(5, 7), normal(5, dtype="float32"), places(3, 7, high=4, dtype="float32")
    ),
    "jnp-promote-types/mixed-signs": on(
        "u8", lambda x, y: (x + y, x < y, x * 0.5), ordinary(19), places(19, low=-128, high=127, dtype="int8")
    ),
}
CALLS = {**_NUMBERS, **_COMPLEX, **_BITS}
