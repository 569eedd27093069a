"""Layers put together: a stack of them under a scan, and a language model's whole training step."""

from functools import partial

import jax
import jax.numpy as jnp

from scripts.layers.attention import causal, rope_half_split
from scripts.layers.dense import cross_entropy, swiglu
from scripts.layers.layer import Layer, indices, normal, scales, weights
from scripts.layers.norms import rms_norm
from scripts.layers.optimizers import Tree, clip_by_global_norm

_FEATURES = 12
_WORDS = 23


def _stack(x: jax.Array, layers: Tree) -> jax.Array:
    """The backward pass computes each layer again, from its input."""

    def block(x: jax.Array, layer: Tree) -> tuple[jax.Array, None]:
        return x + jnp.tanh(rms_norm(x, layer["scale"]) @ layer["up"]) @ layer["down"], None

    return jax.lax.scan(jax.checkpoint(block), x, layers)[0]


def _loss(parameters: Tree, tokens: jax.Array, dtype: str) -> jax.Array:
    """Of one decoder block, whose embedding also gives the logits."""
    narrow = {name: each.astype(dtype) for name, each in parameters.items()}
    x = narrow["embedding"][tokens[:, :-1]]
    heads = jnp.einsum("bpf,fhd->bphd", rms_norm(x, parameters["scale"]), narrow["qkv"])
    positions = jnp.arange(x.shape[1])[None]
    q, k = jnp.split(rope_half_split(heads[:, :, :3], positions), [2], axis=2)
    x += causal(q, k, heads[:, :, 3:]).reshape(x.shape)
    x += swiglu(x, narrow["gate"], narrow["up"], narrow["down"])
    return cross_entropy(x @ narrow["embedding"].T, tokens[:, 1:])


def _training_step(parameters: Tree, velocities: Tree, tokens: jax.Array) -> tuple[Tree, Tree, jax.Array]:
    """Parameters are kept in f32. The model computes in the type of the velocities."""
    dtype = velocities["embedding"].dtype
    loss, gradients = jax.value_and_grad(partial(_loss, dtype=dtype))(parameters, tokens)
    gradients, _ = clip_by_global_norm(gradients)
    velocities = {name: (0.9 * each + gradients[name]).astype(dtype) for name, each in velocities.items()}
    return {name: each - 0.5 * velocities[name] for name, each in parameters.items()}, velocities, loss


_LAYERS = {"scale": scales(3, 10), "up": weights(3, 10, 14, fan_in=10), "down": weights(3, 14, 10, fan_in=14)}
_PARAMETERS = {
    "embedding": weights(_WORDS, _FEATURES, fan_in=4, dtype="float32"),
    "scale": scales(_FEATURES),
    "qkv": weights(_FEATURES, 4, 6, fan_in=_FEATURES, dtype="float32"),
    "gate": weights(_FEATURES, 20, dtype="float32"),
    "up": weights(_FEATURES, 20, dtype="float32"),
    "down": weights(20, _FEATURES, dtype="float32"),
}
_VELOCITIES = {name: normal(*each.dims, deviation=0.02) for name, each in _PARAMETERS.items()}

LAYERS = {
    "stack/scan-remat": Layer(_stack, {"x": normal(5, 10), "layers": _LAYERS}),
    "training-step/decoder": Layer(
        _training_step,
        {"parameters": _PARAMETERS, "velocities": _VELOCITIES, "tokens": indices(2, 6, below=_WORDS)},
        has_gradient=False,
        donated=["parameters", "velocities"],
    ),
}
