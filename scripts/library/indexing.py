"""Reading and updating by index, as jax.numpy and jax.ops spell it."""

from collections.abc import Callable

import jax
import jax.numpy as jnp

from scripts.layers.layer import in_turn, normal
from scripts.library.call import Call, distinct, mask, on, places, ties, whole, with_gradient

_X = distinct(7, 5)
_ROWS = places(9, low=-7, high=6)
_STRAY = places(11, low=-10, high=10)
_STARTS = places(6, low=-3, high=9)


def _segments(types: str, function: Callable[..., jax.Array]) -> Call:
    """Some segments have no element, and some elements no segment."""
    return on(types, lambda x, ids: function(x, ids, 8), whole(9, 3), places(9, low=-1, high=8))


_READS = {
    "jnp-take/fill": with_gradient("f32", lambda x, i: jnp.take(x, i, 0), _X, _STRAY),
    "jnp-take/clip": on("c64", lambda x, i: jnp.take(x, i, 1, mode="clip"), _X, _STRAY),
    "jnp-take/wrap": on("s32", lambda x, i: jnp.take(x, i, 1, mode="wrap"), _X, _STRAY),
    "jnp-take/unsigned-indices": on("bf16", lambda x, i: x[i], distinct(200), places(3, 4, high=199, dtype="uint8")),
    "jnp-take-along-axis/last": with_gradient(
        "f32 s64", lambda x, i: jnp.take_along_axis(x, i, 1), _X, places(7, 3, low=-5, high=4)
    ),
    "jnp-take-along-axis/broadcast": on(
        "f32", lambda x, i: jnp.take_along_axis(x, i, 1), distinct(3, 4, 5), places(3, 2, 1, high=5)
    ),
    "at-get/negative": on("pred", lambda x, i: x[i], whole(7, 5, low=0, high=1), _ROWS),
    "at-get/pairs": with_gradient("f32", lambda x, i: x[jnp.arange(7), i], _X, places(7, low=-5, high=4)),
    "at-get/outer": on("s32", lambda x, i, j: x[i[:, None], j], _X, _ROWS, places(3, high=4)),
    "at-get/around-a-slice": on(
        "f32", lambda x, i, j: x[i, 1:, j], distinct(3, 4, 5), places(6, high=2), places(6, high=4)
    ),
    "at-get/scalar": on("f32", lambda x, i: (x[i], x[:, i], x[i, i]), _X, in_turn(0, 4, -1, 30)),
    "at-get/constant-indices": on("f32", lambda x: (x[jnp.array([6, 0, -2, 0])], x[..., jnp.array([1, 2, 3])]), _X),
    "at-get/strided": with_gradient("f32", lambda x: x[1::3, None, ::-2], _X),
    "at-get/twice": on("s32", lambda x, i, j: x[i][j], _X, _ROWS, _STRAY),
    "at-get/mapped": on("f32", lambda x, i: jax.vmap(lambda row, k: row[k], (1, 0))(x, i), _X, places(5, 3, high=6)),
    "jnp-where/broadcast": with_gradient("f32", lambda c, x, y: jnp.where(c, x, y), mask(7, 1), _X, whole(5)),
    "jnp-where/scalars": on("bf16", lambda x: (jnp.where(x > 0, 1, -1), jnp.where(x < 0, -jnp.inf, x)), _X),
    "jnp-where/guarded-root": with_gradient(
        "f32", lambda x: jnp.where(x > 0, jnp.sqrt(jnp.where(x > 0, x, 1)), 0), ties(13)
    ),
    "jnp-select/overlapping": on("f32", lambda x: jnp.select([x < -3, x < 4], [-x, x * x], 7), _X),
    "jnp-choose/clip": on("s32", lambda i, x: jnp.choose(i, x, mode="clip"), places(5, low=-1, high=8), _X),
    "jnp-piecewise/plain": on(
        "f32", lambda x: jnp.piecewise(x, [x < 0, x > 2], [jnp.negative, jnp.square, 5]), distinct(11)
    ),
    "jnp-unravel-index/plain": on("s32", lambda i: jnp.unravel_index(i, (3, 5)), whole(11, low=-15, high=14)),
    "lax-dynamic-slice/mapped": with_gradient(
        "f32", lambda x, i: jax.vmap(lambda k: jax.lax.dynamic_slice_in_dim(x, k, 3))(i), _X, _STARTS
    ),
    "lax-dynamic-slice/patches": on(
        "f32", lambda x, i: jax.vmap(lambda k: jax.lax.dynamic_slice(x, k, (2, 3)))(i), _X, places(4, 2, high=7)
    ),
}
# Under vmap, JAX says that a scatter's indices are sorted. They are made so, or the result would be open.
_UPDATES = {
    "at-set/shifted-rows": on("f32 s32", lambda x: (x.at[1:].set(x[:-1]), x.at[:-1].set(x[1:])), _X),
    "at-set/shifted-columns": on("f32", lambda x: (2 * x).at[:, 2:].set((2 * x)[:, :-2]), _X),
    "at-set/strided": with_gradient("f32", lambda x, y: x.at[::2, 1::3].set(y), _X, whole(4, 2)),
    "at-set/reversed": on("s32", lambda x, y: x.at[5:1:-1].set(y), _X, whole(4, 5)),
    "at-set/borders": on("f32", lambda x: x.at[0].set(40).at[:, -1].set(50).at[3, 2].set(60), _X),
    "at-set/scalar-index": on("f32 s64", lambda x, i: x.at[i].set(99), _X, in_turn(0, 6, -2, 7, -9)),
    "at-set/swapped-rows": on("s32", lambda x, i: x.at[0].set(x[i]).at[i].set(x[0]), _X, in_turn(0, 3, 6)),
    "at-set/inverse-permutation": on("s32", lambda i: jnp.zeros_like(i).at[i + 4].set(jnp.arange(9)), distinct(9)),
    "at-set/flags": on("pred", lambda x, i: x.at[i].set(True), mask(17), places(7, low=-20, high=20)),
    "at-set/mapped": on(
        "f32", lambda x, i: jax.vmap(lambda row, k: row.at[k].set(99))(x, i.sort()), _X, places(7, high=5)
    ),
    "at-add/repeated-indices": with_gradient(
        "f32 s32 bf16 c64", lambda x, i, y: x.at[i].add(y), _X, _STRAY, whole(11, 5)
    ),
    "at-add/clip": on("f32", lambda x, i: x.at[:, i].add(1, mode="clip"), _X, _STRAY),
    "at-add/pairs": on(
        "s32", lambda i, j: jnp.zeros((4, 5), int).at[i, j].add(1), places(31, high=3), places(31, high=4)
    ),
    "at-add/overlapping-slices": on("f32", lambda x: x.at[1:].add(x[:-1]).at[:-1].subtract(x[1:]), _X),
    "at-min/repeated-indices": on(
        "f32 u8", lambda x, i, y: (x.at[i].min(y), x.at[i].max(y)), distinct(7), _STRAY, distinct(11)
    ),
    "at-max/slices": on("f32", lambda x, y: x.at[2:5].max(y), distinct(7), normal(3)),
    "at-multiply/repeated-indices": on(
        "f32", lambda x, i, y: x.at[i].multiply(y), distinct(7), _ROWS, whole(9, low=2, high=3)
    ),
    "at-apply/negative": on("f32", lambda x, i: x.at[i].apply(jnp.negative), distinct(7), in_turn(0, -1)),
    "jnp-put-along-axis/last": on(
        "f32", lambda x, i: jnp.put_along_axis(x, i, 99, 1, inplace=False), _X, places(7, 2, high=4)
    ),
    "lax-dynamic-update-slice/mapped": with_gradient(
        "f32",
        lambda x, y, i: jax.vmap(lambda row, part, k: jax.lax.dynamic_update_slice(row, part, [k]))(x, y, i.sort()),
        distinct(6, 8),
        whole(6, 3),
        places(6, high=7),
    ),
    "ops-segment-sum/stray-ids": _segments("f32 s32", jax.ops.segment_sum),
    "ops-segment-max/stray-ids": _segments("f32", jax.ops.segment_max),
    "ops-segment-min/stray-ids": _segments("bf16", jax.ops.segment_min),
    "ops-segment-prod/stray-ids": _segments("f32", jax.ops.segment_prod),
    "ops-segment-sum/sorted": on(
        "f32", lambda x, ids: jax.ops.segment_sum(x, ids.sort(), 5, True), whole(13), places(13, high=4)
    ),
}
CALLS = {**_READS, **_UPDATES}
