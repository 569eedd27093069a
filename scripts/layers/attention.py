"""Rotary positions and attention. Arrays are [batch, position, head, feature]."""

import jax
import jax.numpy as jnp

from scripts.layers.layer import Layer, indices, normal

# Finite, so that a row with nothing to see gives no NaN.
_HIDDEN = -1e30
_WINDOW = 4
_BLOCK = 4


def _cos_and_sin(positions: jax.Array, features: int) -> tuple[jax.Array, jax.Array]:
    frequencies = 10_000.0 ** (-jnp.arange(0, features, 2) / features)
    angles = positions[:, :, None, None] * frequencies
    return jnp.cos(angles), jnp.sin(angles)


def rope_half_split(x: jax.Array, positions: jax.Array) -> jax.Array:
    cos, sin = _cos_and_sin(positions, x.shape[-1])
    first, second = jnp.split(x, 2, axis=-1)
    return jnp.concatenate([first * cos - second * sin, second * cos + first * sin], axis=-1).astype(x.dtype)


def _rope_interleaved(x: jax.Array, positions: jax.Array) -> jax.Array:
    """It rotates in the type of `x`, where the other form does so in f32."""
    cos, sin = (each.astype(x.dtype) for each in _cos_and_sin(positions, x.shape[-1]))
    even = x[..., 0::2]
    odd = x[..., 1::2]
    return jnp.stack([even * cos - odd * sin, odd * cos + even * sin], axis=-1).reshape(x.shape)


def attend(q: jax.Array, k: jax.Array, v: jax.Array, visible: jax.Array) -> jax.Array:
    """Groups of query heads share a key head. Scores and their softmax are in f32."""
    batch, length, _, features = q.shape
    grouped = q.reshape(batch, length, k.shape[2], -1, features)
    scores = jnp.einsum("bqhgf,bkhf->bhgqk", grouped, k, preferred_element_type=jnp.float32) * features**-0.5
    shares = jax.nn.softmax(jnp.where(visible, scores, _HIDDEN))
    return jnp.einsum("bhgqk,bkhf->bqhgf", shares.astype(v.dtype), v).reshape(q.shape)


def causal(q: jax.Array, k: jax.Array, v: jax.Array) -> jax.Array:
    return attend(q, k, v, jnp.tri(q.shape[1], dtype=bool))


def _multi_query_sliding(q: jax.Array, k: jax.Array, v: jax.Array) -> jax.Array:
    """The one key head is repeated, the scores are capped, and the mask is added to them."""
    k, v = (jnp.repeat(each, q.shape[2], axis=2) for each in (k, v))
    scores = jnp.einsum("bqhf,bkhf->bhqk", q * q.shape[-1] ** -0.5, k)
    capped = 5 * jnp.tanh(scores / 5)
    positions = jnp.arange(q.shape[1])
    distances = positions[:, None] - positions
    mask = jnp.where((distances >= 0) & (distances < _WINDOW), 0, -jnp.inf)
    shares = jax.nn.softmax(capped.astype(jnp.float32) + mask)
    return jnp.einsum("bhqk,bkhf->bqhf", shares.astype(v.dtype), v)


def _from_jax_nn(q: jax.Array, k: jax.Array, v: jax.Array) -> jax.Array:
    return jax.nn.dot_product_attention(q, k, v, is_causal=True, local_window_size=(_WINDOW, 0))


def _blockwise(q: jax.Array, k: jax.Array, v: jax.Array) -> jax.Array:
    """The softmax is rescaled as each block of keys comes, as in flash attention."""

    def add_block(number: jax.Array, state: tuple[jax.Array, ...]) -> tuple[jax.Array, ...]:
        most, total, mixed = state
        keys, values = (jax.lax.dynamic_slice_in_dim(each, number * _BLOCK, _BLOCK, axis=1) for each in (k, v))
        scores = jnp.einsum("bqhf,bkhf->bqhk", q, keys, preferred_element_type=jnp.float32) * q.shape[-1] ** -0.5
        new_most = jax.lax.stop_gradient(jnp.maximum(most, scores.max(axis=-1, keepdims=True)))
        powers = jnp.exp(scores - new_most)
        shrink = jnp.exp(most - new_most)
        added = jnp.einsum("bqhk,bkhf->bqhf", powers.astype(v.dtype), values, preferred_element_type=jnp.float32)
        return new_most, total * shrink + powers.sum(axis=-1, keepdims=True), mixed * shrink + added

    rows = (*q.shape[:-1], 1)
    start = jnp.full(rows, -jnp.inf, jnp.float32), jnp.zeros(rows), jnp.zeros(q.shape)
    _, total, mixed = jax.lax.fori_loop(0, k.shape[1] // _BLOCK, add_block, start)
    return (mixed / total).astype(q.dtype)


LAYERS = {
    "rope/half-split": Layer(rope_half_split, {"x": normal(2, 7, 3, 16), "positions": indices(2, 7, below=2048)}),
    "rope/interleaved": Layer(_rope_interleaved, {"x": normal(2, 9, 3, 10), "positions": indices(2, 9, below=512)}),
    "attention/grouped-causal": Layer(
        causal, {"q": normal(2, 9, 6, 8), "k": normal(2, 9, 2, 8), "v": normal(2, 9, 2, 8)}
    ),
    "attention/multi-query-sliding": Layer(
        _multi_query_sliding, {"q": normal(2, 11, 3, 12), "k": normal(2, 11, 1, 12), "v": normal(2, 11, 1, 12)}
    ),
    "attention/jax-nn": Layer(
        _from_jax_nn, {"q": normal(3, 7, 4, 10), "k": normal(3, 7, 2, 10), "v": normal(3, 7, 2, 10)}
    ),
    "attention/blockwise": Layer(
        _blockwise, {"q": normal(2, 5, 3, 8), "k": normal(2, 12, 3, 8), "v": normal(2, 12, 3, 8)}
    ),
}
