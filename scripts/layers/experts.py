"""Mixtures of experts, in which each token goes to the two that its router likes best."""

import jax
import jax.numpy as jnp

from scripts.layers.layer import Layer, normal, weights

_TOKENS = 14
_EXPERTS = 5
_CHOSEN = 2
# Fewer places than choices in all, so that some tokens are always dropped.
_CAPACITY = 5


def _route(x: jax.Array, router: jax.Array) -> tuple[jax.Array, jax.Array]:
    """Each token's experts, and their shares of it. The router works in f32."""
    logits = x.astype(jnp.float32) @ router.astype(jnp.float32)
    shares, chosen = jax.lax.top_k(jax.nn.softmax(logits), _CHOSEN)
    return chosen, shares / shares.sum(axis=-1, keepdims=True)


def _with_capacity(x: jax.Array, router: jax.Array, up: jax.Array, down: jax.Array) -> jax.Array:
    """Tokens queue for an expert's places, and products with one-hot arrays move them there and back."""
    chosen, shares = _route(x, router)
    wanted = jax.nn.one_hot(chosen, _EXPERTS, dtype=jnp.int32)
    queued = jnp.cumsum(wanted.reshape(-1, _EXPERTS), axis=0).reshape(wanted.shape)
    # A place of -1, or one past the capacity, is hot nowhere.
    places = jax.nn.one_hot(queued * wanted - 1, _CAPACITY, dtype=x.dtype)
    dispatched = jnp.einsum("tep,tf->epf", places.sum(axis=1), x)
    hidden = jax.nn.relu(jnp.einsum("epf,efh->eph", dispatched, up))
    outputs = jnp.einsum("eph,ehf->epf", hidden, down)
    combine = jnp.einsum("tc,tcep->tep", shares.astype(x.dtype), places)
    return jnp.einsum("tep,epf->tf", combine, outputs)


def _sorted(x: jax.Array, router: jax.Array, up: jax.Array, down: jax.Array) -> tuple[jax.Array, jax.Array]:
    """Choices are sorted by expert, and none is dropped. It also returns each expert's load."""
    chosen, shares = _route(x, router)
    order = jnp.argsort(chosen.ravel())
    experts = chosen.ravel()[order]
    tokens = order // _CHOSEN
    hidden = jax.nn.silu(jnp.einsum("cf,cfh->ch", x[tokens], up[experts]))
    outputs = jnp.einsum("ch,chf->cf", hidden, down[experts])
    mixed = jax.ops.segment_sum(outputs * shares.ravel()[order, None], tokens, len(x))
    return mixed.astype(x.dtype), jnp.bincount(experts, length=_EXPERTS)


_ARGUMENTS = {
    "x": normal(_TOKENS, 12),
    "router": weights(12, _EXPERTS),
    "up": weights(_EXPERTS, 12, 16, fan_in=12),
    "down": weights(_EXPERTS, 16, 12, fan_in=16),
}
LAYERS = {
    "moe/capacity": Layer(_with_capacity, _ARGUMENTS),
    "moe/sorted": Layer(_sorted, _ARGUMENTS),
}
