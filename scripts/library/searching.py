"""Sorting, searching and counting, as jax.numpy and jax.lax spell them."""

import jax
import jax.numpy as jnp

from scripts.layers.layer import normal
from scripts.library.call import Call, distinct, holed, mask, on, places, special, ties, uniform, whole, with_gradient


def _searched(types: str, method: str, side: str) -> Call:
    return on(
        types,
        lambda x, keys: jnp.searchsorted(x.sort(), keys, side, method=method),
        whole(11, low=-4, high=4),
        distinct(13),
    )


CALLS = {
    "jnp-isin/vectors": on("s32 f32", lambda x, known: jnp.isin(x, known), distinct(13), whole(5, low=-6, high=6)),
    "jnp-isin/inverted": on("s32", lambda x, known: jnp.isin(x, known, invert=True), whole(3, 7), whole(2, 3)),
    "jnp-searchsorted/scan": _searched("f32", "scan", "left"),
    "jnp-searchsorted/sort": _searched("s32", "sort", "right"),
    "jnp-searchsorted/compare-all": _searched("f32", "compare_all", "right"),
    "jnp-digitize/plain": on(
        "f32", lambda x: jnp.digitize(x, jnp.array([-3.0, 0, 1, 4]), method="compare_all"), distinct(13)
    ),
    "jnp-unique/counts": on("s32", lambda x: jnp.unique(x, return_counts=True, size=7, fill_value=99), ties(15)),
    "jnp-nonzero/matrix": on("s32", lambda x: jnp.nonzero(x, size=14, fill_value=-1), whole(3, 5, low=-1, high=1)),
    "jnp-nonzero/cut-short": on("pred", lambda x: jnp.flatnonzero(x, size=4), mask(19)),
    "jnp-compress/sized": on("f32", lambda kept, x: jnp.compress(kept, x, size=8), mask(11), distinct(11)),
    "jnp-count-nonzero/axes": on("f32", lambda x: (jnp.count_nonzero(x), jnp.count_nonzero(x, 0)), ties(5, 7)),
    "jnp-bincount/plain": on("s32", lambda x: jnp.bincount(x, length=6), whole(31, low=-1, high=7)),
    "jnp-bincount/weighted": on("f32", lambda x, w: jnp.bincount(x, w, length=6), places(31, high=5), whole(31)),
    "jnp-histogram/range": on("f32", lambda x: jnp.histogram(x, 4, (-8, 8)), whole(41)),
    "jnp-interp/plain": on(
        "f32", lambda x, y: jnp.interp(x, jnp.arange(5.0), y), uniform(13, low=-1, high=5), distinct(5)
    ),
    "jnp-sort/special": on("f32 bf16", lambda x: jnp.sort(x), special(3, 17)),
    "jnp-sort/descending": on("s32 pred", lambda x: jnp.sort(x, 0, descending=True), whole(9, 4, low=0, high=2)),
    "jnp-sort/distinct": with_gradient("f32", lambda x: jnp.sort(x, 0), distinct(9, 3)),
    "jnp-sort/complex": on("c64", lambda z: jnp.sort(z), ties(17)),
    "jnp-argsort/ties": on("s32 f32", lambda x: (jnp.argsort(x), jnp.argsort(x, 0, descending=True)), ties(4, 19)),
    "jnp-argsort/ranks": on("f32", lambda x: jnp.argsort(jnp.argsort(-x)), whole(3, 13)),
    "jnp-lexsort/two-keys": on("s32", lambda a, b: jnp.lexsort((a, b)), ties(23), ties(23)),
    "jnp-partition/plain": on("f32", lambda x: jnp.partition(x, 3), distinct(2, 9)),
    "jnp-argmax/ties": on("f32 s32 bf16", lambda x: (jnp.argmax(x, 1), jnp.argmin(x, 0)), ties(6, 9)),
    # With two NaNs in a row, the answer would depend on the order of the reduction.
    "jnp-argmax/nan": on("f32", lambda x: (jnp.argmax(x, 1), jnp.argmin(x)), holed(6, 5, share=0.05)),
    "jnp-argmax/first-true": on("pred", lambda x: (jnp.argmax(x, 1), jnp.argmin(x, 1)), mask(13, 3)),
    "jnp-argmax/middle-axis": on("f32", lambda x: jnp.argmax(jnp.abs(x), 1, keepdims=True), normal(3, 70, 5)),
    "jnp-argmax/by-equality": on(
        "f32", lambda x: jnp.where(x == x.max(1, keepdims=True), jnp.arange(9), 9).min(1), ties(6, 9)
    ),
    "jnp-argmin/nearest": on("f32", lambda x, y: ((x[:, None] - y) ** 2).sum(-1).argmin(1), whole(9, 3), whole(5, 3)),
    "jnp-nanargmax/plain": on("f32", lambda x: jnp.nanargmax(x, 1), holed(9, 3)),
    "jnp-array-equal/rows": on(
        "s32", lambda x, y: (jnp.array_equal(x, y), (x[:, None] == y).all(-1).any(1)), ties(9, 2), ties(9, 2)
    ),
    "lax-top-k/ties": on("f32 bf16", lambda x: jax.lax.top_k(x, 4), ties(3, 17)),
    "lax-top-k/least": with_gradient("f32", lambda x: -jax.lax.top_k(-x, 3)[0], distinct(2, 3, 9)),
    "lax-top-k/as-a-mask": on(
        "f32", lambda x: jnp.where(x >= jax.lax.top_k(x, 3)[0][:, -1:], x, -jnp.inf), normal(4, 11)
    ),
    "lax-sort-key-val/ties": on("s32", lambda keys, x: jax.lax.sort_key_val(keys, x, 0), ties(19, 2), distinct(19, 2)),
}
