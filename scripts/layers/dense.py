"""What a language model has beside attention: the embedding, the MLP and the loss."""

import jax
import jax.numpy as jnp

from scripts.layers.layer import Layer, biases, indices, normal, weights

_PADDING = 0


def _embed(table: jax.Array, tokens: jax.Array, positions: jax.Array) -> jax.Array:
    """There are more tokens than rows, so the gradient adds to some rows twice."""
    return jnp.take(table, tokens, axis=0) * table.shape[1] ** 0.5 + positions[: tokens.shape[1]]


def swiglu(x: jax.Array, gate: jax.Array, up: jax.Array, down: jax.Array) -> jax.Array:
    return (jax.nn.silu(x @ gate) * (x @ up)) @ down


def _gelu_by_tanh(x: jax.Array, up: jax.Array, up_bias: jax.Array, down: jax.Array, down_bias: jax.Array) -> jax.Array:
    return x + jax.nn.gelu(x @ up + up_bias) @ down + down_bias


def _gelu_exact(x: jax.Array, up: jax.Array, down: jax.Array) -> jax.Array:
    """The weights are kept in f32, and rounded for each use."""
    return jax.nn.gelu(x @ up.astype(x.dtype), approximate=False) @ down.astype(x.dtype)


def cross_entropy(logits: jax.Array, labels: jax.Array) -> jax.Array:
    """The mean over the labels that are not padding."""
    logs = jax.nn.log_softmax(logits.astype(jnp.float32))
    losses = -jnp.take_along_axis(logs, labels[..., None], axis=-1)[..., 0]
    counts = labels != _PADDING
    return jnp.sum(losses * counts) / counts.sum()


def _smoothed_cross_entropy(logits: jax.Array, labels: jax.Array) -> jax.Array:
    """For each token, with a penalty on the log of the softmax's sum."""
    wide = logits.astype(jnp.float32)
    classes = logits.shape[-1]
    targets = jax.nn.one_hot(labels, classes) * 0.9 + 0.1 / classes
    log_sum = jax.nn.logsumexp(wide, axis=-1)
    return log_sum - jnp.sum(targets * wide, axis=-1) + 0.01 * log_sum**2


LAYERS = {
    "embedding/lookup": Layer(
        _embed, {"table": weights(19, 24, fan_in=24), "tokens": indices(3, 9, below=19), "positions": normal(16, 24)}
    ),
    "mlp/swiglu": Layer(
        swiglu, {"x": normal(2, 5, 16), "gate": weights(16, 44), "up": weights(16, 44), "down": weights(44, 16)}
    ),
    "mlp/gelu-tanh": Layer(
        _gelu_by_tanh,
        {
            "x": normal(3, 7, 10),
            "up": weights(10, 40),
            "up_bias": biases(40),
            "down": weights(40, 10),
            "down_bias": biases(10),
        },
    ),
    "mlp/gelu-exact": Layer(
        _gelu_exact,
        {"x": normal(9, 12), "up": weights(12, 33, dtype="float32"), "down": weights(33, 7, dtype="float32")},
    ),
    "cross-entropy/integer-labels": Layer(
        cross_entropy, {"logits": normal(3, 5, 37, deviation=3), "labels": indices(3, 5, below=37)}
    ),
    "cross-entropy/smoothed": Layer(
        _smoothed_cross_entropy, {"logits": normal(11, 130, deviation=3), "labels": indices(11, below=130)}
    ),
}
