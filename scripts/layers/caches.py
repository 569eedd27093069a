"""Attention that reads and writes a cache of keys and values, which is [batch, slot, head, feature]."""

from typing import TypeAlias

import jax
import jax.numpy as jnp

from scripts.layers.attention import attend
from scripts.layers.layer import Argument, Layer, in_turn, indices, normal

Cache: TypeAlias = dict[str, jax.Array]

_SLOTS = 13
_CACHE = {"k": normal(3, _SLOTS, 2, 8), "v": normal(3, _SLOTS, 2, 8)}


def _extend(cache: Cache, q: jax.Array, new: Cache, start: jax.Array) -> tuple[jax.Array, Cache]:
    cache = {name: jax.lax.dynamic_update_slice_in_dim(cache[name], new[name], start, axis=1) for name in cache}
    positions = start + jnp.arange(q.shape[1])
    visible = jnp.arange(_SLOTS) <= positions[:, None]
    return attend(q, cache["k"], cache["v"], visible), cache


def _extend_each_row(cache: Cache, q: jax.Array, new: Cache, start: jax.Array) -> tuple[jax.Array, Cache]:
    """Each row of the batch is at its own position, as in continuous batching."""
    rows = jnp.arange(len(q))
    cache = {name: cache[name].at[rows, start].set(new[name][:, 0]) for name in cache}
    visible = jnp.arange(_SLOTS) <= start[:, None, None, None, None]
    return attend(q, cache["k"], cache["v"], visible), cache


def _generate(cache: Cache, q: jax.Array, new: Cache, start: jax.Array) -> tuple[jax.Array, Cache]:
    """One position at a time, with the cache as the loop's state."""

    def step(cache: Cache, offset: jax.Array) -> tuple[Cache, jax.Array]:
        query, entry = jax.tree.map(lambda each: jax.lax.dynamic_slice_in_dim(each, offset, 1, axis=1), (q, new))
        output, cache = _extend(cache, query, entry, start + offset)
        return cache, output

    cache, outputs = jax.lax.scan(step, cache, jnp.arange(q.shape[1]))
    return outputs, cache


def _arguments(length: int, start: Argument) -> dict[str, object]:
    new = {"k": normal(3, length, 2, 8), "v": normal(3, length, 2, 8)}
    return {"cache": _CACHE, "q": normal(3, length, 4, 8), "new": new, "start": start}


# A run of each fills the last slot.
LAYERS = {
    "kv-cache/prefill": Layer(_extend, _arguments(5, in_turn(0, _SLOTS - 5)), has_gradient=False),
    "kv-cache/decode": Layer(_extend, _arguments(1, in_turn(0, 6, _SLOTS - 1)), has_gradient=False),
    "kv-cache/decode-donated": Layer(
        _extend, _arguments(1, in_turn(4, _SLOTS - 1)), has_gradient=False, donated=["cache"]
    ),
    "kv-cache/decode-per-row": Layer(
        _extend_each_row, _arguments(1, indices(3, below=_SLOTS)), has_gradient=False, donated=["cache"]
    ),
    "kv-cache/decode-scan": Layer(_generate, _arguments(4, in_turn(_SLOTS - 4)), has_gradient=False),
}
