"""Normalizations. Each takes its statistics in f32, and returns the type that it was given."""

import jax
import jax.numpy as jnp

from scripts.layers.layer import Layer, biases, normal, scales, statistics

_EPSILON = 1e-5
_GROUPS = 3
_MOMENTUM = 0.9


def rms_norm(x: jax.Array, scale: jax.Array) -> jax.Array:
    wide = x.astype(jnp.float32)
    mean_square = jnp.mean(wide * wide, axis=-1, keepdims=True)
    return (wide * jax.lax.rsqrt(mean_square + _EPSILON) * scale).astype(x.dtype)


def _layer_norm(x: jax.Array, scale: jax.Array, bias: jax.Array) -> jax.Array:
    wide = x.astype(jnp.float32)
    centred = wide - wide.mean(axis=-1, keepdims=True)
    variance = jnp.square(centred).mean(axis=-1, keepdims=True)
    return (centred / jnp.sqrt(variance + _EPSILON) * scale + bias).astype(x.dtype)


def _group_norm(x: jax.Array, scale: jax.Array, bias: jax.Array) -> jax.Array:
    groups = x.astype(jnp.float32).reshape(*x.shape[:-1], _GROUPS, -1)
    axes = (1, 2, 4)
    centred = groups - groups.mean(axes, keepdims=True)
    normalized = centred * jax.lax.rsqrt(groups.var(axes, keepdims=True) + _EPSILON)
    return (normalized.reshape(x.shape) * scale + bias).astype(x.dtype)


def _batch_norm(
    x: jax.Array, scale: jax.Array, bias: jax.Array, running: dict[str, jax.Array]
) -> tuple[jax.Array, dict[str, jax.Array]]:
    """As in training. The variance takes one pass, as the mean square less the squared mean."""
    wide = x.astype(jnp.float32)
    axes = (0, 1, 2)
    mean = wide.mean(axes)
    variance = jnp.maximum((wide * wide).mean(axes) - mean * mean, 0)
    output = (wide - mean) * (jax.lax.rsqrt(variance + _EPSILON) * scale) + bias
    batch = {"mean": mean, "variance": variance}
    updated = {name: _MOMENTUM * running[name] + (1 - _MOMENTUM) * batch[name] for name in running}
    return output.astype(x.dtype), updated


def _arguments(*dims: int) -> dict[str, object]:
    """The mean is not zero, so that it shows if it is left in."""
    features = dims[-1]
    return {"x": normal(*dims, mean=0.5), "scale": scales(features), "bias": biases(features, dtype="float32")}


_RUNNING = {"mean": statistics(7, low=-1, high=1), "variance": statistics(7, low=0.5, high=2)}
LAYERS = {
    "norm/rms": Layer(rms_norm, {"x": normal(2, 5, 48), "scale": scales(48)}),
    "norm/layer": Layer(_layer_norm, _arguments(3, 4, 33)),
    "norm/group": Layer(_group_norm, _arguments(2, 3, 5, 12)),
    "norm/batch": Layer(_batch_norm, {**_arguments(4, 3, 5, 7), "running": _RUNNING}),
}
