"""Layers that draw from jax.random. Its bits are integer arithmetic on the key, so they have one right answer."""

import jax
import jax.numpy as jnp

from scripts.layers.layer import Layer, key, normal, weights

_KEPT = 0.8
_TEMPERATURE = 0.7


def _dropout(x: jax.Array, kernel: jax.Array, key: jax.Array) -> jax.Array:
    hidden = x @ kernel
    return jnp.where(jax.random.bernoulli(key, _KEPT, hidden.shape), hidden / _KEPT, 0)


def _top_k(logits: jax.Array, key: jax.Array) -> jax.Array:
    best, tokens = jax.lax.top_k(logits, 5)
    drawn = jax.random.categorical(key, best.astype(jnp.float32) / _TEMPERATURE)
    return jnp.take_along_axis(tokens, drawn[:, None], axis=-1)


def _nucleus(logits: jax.Array, key: jax.Array) -> jax.Array:
    """From the likeliest tokens that together have nine tenths of the probability."""
    wide = logits.astype(jnp.float32)
    falling = jnp.sort(wide, descending=True)
    shares = jax.nn.softmax(falling)
    is_inside = jnp.cumsum(shares, axis=-1) - shares < 0.9
    least = jnp.where(is_inside, falling, jnp.inf).min(axis=-1, keepdims=True)
    return jax.random.categorical(key, jnp.where(wide >= least, wide, -jnp.inf))


def _gaussian(mean: jax.Array, log_variance: jax.Array, key: jax.Array) -> jax.Array:
    """A variational autoencoder's latent."""
    return mean + jnp.exp(log_variance / 2) * jax.random.normal(key, mean.shape, mean.dtype)


_LOGITS = {"logits": normal(12, 37, deviation=2), "key": key()}
LAYERS = {
    "dropout/dense": Layer(_dropout, {"x": normal(7, 12), "kernel": weights(12, 19), "key": key()}),
    "sampling/top-k": Layer(_top_k, _LOGITS, has_gradient=False),
    "sampling/nucleus": Layer(_nucleus, _LOGITS, has_gradient=False),
    "sampling/gaussian": Layer(
        _gaussian, {"mean": normal(6, 17), "log_variance": normal(6, 17), "key": key()}, has_gradient=False
    ),
}
