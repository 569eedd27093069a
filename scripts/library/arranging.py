"""jax.numpy's functions that make arrays, or move their elements."""

import jax.numpy as jnp

from scripts.layers.layer import in_turn, normal
from scripts.library.call import Call, distinct, mask, on, places, whole, with_gradient


def _padded(mode: str) -> Call:
    return on("f32", lambda x: jnp.pad(x, ((2, 1), (0, 3)), mode), distinct(3, 4))


CALLS = {
    **{f"jnp-pad/{mode}": _padded(mode) for mode in ("edge", "symmetric", "wrap", "maximum", "mean")},
    "jnp-pad/reflect": with_gradient("f32", lambda x: jnp.pad(x, ((2, 1), (0, 3)), "reflect"), distinct(3, 4)),
    "jnp-pad/constant": on(
        "s32", lambda x: jnp.pad(x, ((0, 2), (3, 1)), constant_values=((7, 8), (9, 6))), distinct(3, 4)
    ),
    "jnp-pad/wider-than-the-array": on("s32", lambda x: jnp.pad(x, (7, 5), "reflect"), distinct(3)),
    "jnp-pad/linear-ramp": on("f32", lambda x: jnp.pad(x, (4, 2), "linear_ramp", end_values=20), distinct(5)),
    "jnp-roll/fixed": on("f32", lambda x: (jnp.roll(x, 2), jnp.roll(x, (-1, 9), (0, 1))), distinct(5, 7)),
    "jnp-roll/traced": with_gradient("f32", lambda x, n: jnp.roll(x, n, 1), distinct(3, 7), in_turn(0, 3, -2, 16)),
    "jnp-tril/offsets": on("f32 s32", lambda x: (jnp.tril(x, -1), jnp.triu(x, 2)), distinct(2, 4, 6)),
    "jnp-tril/booleans": on("pred", lambda x: (jnp.tril(x), jnp.tri(5, 6, 1, bool) & x), mask(5, 6)),
    "jnp-diag/from-a-vector": on("f32", lambda x: (jnp.diag(x), jnp.diag(x, -2)), distinct(5)),
    "jnp-diag/from-a-matrix": on("f32", lambda x: jnp.diag(x, 1), distinct(5, 5)),
    "jnp-diagonal/batched": on("s32", lambda x: jnp.diagonal(x, -1, 0, 2), distinct(4, 3, 5)),
    "jnp-fill-diagonal/plain": on("f32", lambda x: jnp.fill_diagonal(x, 99, inplace=False), distinct(4, 6)),
    "jnp-repeat/fixed": with_gradient("f32", lambda x: (jnp.repeat(x, 3, 1), jnp.repeat(x, 2)), distinct(3, 4)),
    "jnp-repeat/traced": on(
        "s32", lambda x, n: jnp.repeat(x, n, total_repeat_length=12), distinct(6), places(6, high=3)
    ),
    "jnp-tile/plain": on("f32", lambda x: jnp.tile(x, (2, 1, 3)), distinct(3, 4)),
    "jnp-flip/axes": on("f32", lambda x: (jnp.flip(x), jnp.flip(x, 1) - x, x[::-2, :, 3:0:-1]), distinct(3, 4, 5)),
    "jnp-rot90/turns": on("u8", lambda x: [jnp.rot90(x, k) for k in (1, 2, 3)], distinct(3, 5, 2)),
    "jnp-moveaxis/then-reshape": on(
        "f32", lambda x: (jnp.moveaxis(x, 0, -1).reshape(6, -1), x.ravel("F")), distinct(2, 3, 4, 5)
    ),
    "jnp-reshape/space-to-depth": on(
        "f32", lambda x: x.reshape(2, 2, 3, 2, 3).transpose(0, 2, 1, 3, 4).reshape(2, 3, 12), distinct(4, 6, 3)
    ),
    "jnp-stack/interleaved": on(
        "s32", lambda x, y: (jnp.stack([x, y], -1).reshape(3, 8), jnp.vstack([y, x])), distinct(3, 4), whole(3, 4)
    ),
    "jnp-concatenate/with-nothing": on(
        "f32", lambda x: jnp.concatenate([x[:0], x, jnp.ones((1, 4)), x[1:]]), distinct(3, 4)
    ),
    "jnp-block/plain": on("f32", lambda x: jnp.block([[x, -x], [jnp.eye(3), x.T]]), distinct(3, 3)),
    "jnp-split/unequal": on("f32", lambda x: jnp.concatenate(jnp.array_split(x, 3, 1)[::-1], 1), distinct(3, 8)),
    "jnp-meshgrid/plain": on("f32", lambda x, y: jnp.stack(jnp.meshgrid(x, y), -1), distinct(3), distinct(5)),
    "jnp-arange/steps": on(
        "s32 f32 bf16", lambda x: (x + jnp.arange(9, dtype=x.dtype), x * jnp.arange(20, -7, -3, x.dtype)), whole(9)
    ),
    "jnp-arange/reshaped": on("s32", lambda x: jnp.arange(24, dtype=x.dtype).reshape(4, 6).T[1::2] + x, whole(3, 4)),
    "jnp-linspace/traced": on("f32", lambda a, b: jnp.linspace(a, b, 7), normal(3), normal(3, mean=9)),
    "jnp-linspace/constant": on("f32", lambda x: x * jnp.linspace(1, 2, 9, endpoint=False), normal(9)),
    "jnp-eye/offsets": on(
        "f32 c64", lambda x: (x + jnp.eye(4, 6, 1, x.dtype), x @ jnp.eye(6, dtype=x.dtype)), distinct(4, 6)
    ),
    "jnp-vander/plain": on("f32", lambda x: jnp.vander(x, 4), distinct(5)),
}
