"""GPT-2 small, ResNet-50 and SmolLM2-135M as plain JAX functions of their published weights."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

import jax
import jax.numpy as jnp
import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

Weights: TypeAlias = dict[str, Any]

_TOKENS = 128
_HEADS = 12
_EPSILON = 1e-5
_BOTTLENECKS = (3, 4, 6, 3)
_DECODING_STEPS = 8
_HEAD_SIZE = 64
_ROPE_BASE = 100_000.0


@dataclass(frozen=True)
class Network:
    repository: str
    forward: Callable[[Weights, Any], Any]
    example: Callable[[np.random.Generator], Any]

    def arguments(self) -> tuple[Weights, Any]:
        stored = load_file(hf_hub_download(self.repository, "model.safetensors"))
        # The files also hold GPT-2's causal masks, and counts from ResNet's training.
        weights = {name: array for name, array in stored.items() if not name.endswith((".attn.bias", "_tracked"))}
        return weights, self.example(np.random.default_rng(0))


def _layers_in(weights: Weights, prefix: str) -> list[str]:
    numbers = {int(name.removeprefix(prefix).partition(".")[0]) for name in weights if name.startswith(prefix)}
    return [f"{prefix}{number}" for number in sorted(numbers)]


def gpt2(weights: Weights, tokens: Any) -> Any:
    def normalized(x: Any, name: str) -> Any:
        centred = x - x.mean(-1, keepdims=True)
        scale = jax.lax.rsqrt((centred * centred).mean(-1, keepdims=True) + _EPSILON)
        return centred * scale * weights[f"{name}.weight"] + weights[f"{name}.bias"]

    def dense(x: Any, name: str) -> Any:
        return x @ weights[f"{name}.weight"] + weights[f"{name}.bias"]

    length = len(tokens)
    x = weights["wte.weight"][tokens] + weights["wpe.weight"][:length]
    is_visible = jnp.tri(length, dtype=bool)
    for layer in _layers_in(weights, "h."):
        projected = dense(normalized(x, f"{layer}.ln_1"), f"{layer}.attn.c_attn")
        query, key, value = (each.reshape(length, _HEADS, -1) for each in jnp.split(projected, 3, -1))
        scores = jnp.einsum("qhd,khd->hqk", query, key) * query.shape[-1] ** -0.5
        attention = jax.nn.softmax(jnp.where(is_visible, scores, jnp.finfo(x.dtype).min))
        x += dense(jnp.einsum("hqk,khd->qhd", attention, value).reshape(x.shape), f"{layer}.attn.c_proj")
        x += dense(jax.nn.gelu(dense(normalized(x, f"{layer}.ln_2"), f"{layer}.mlp.c_fc")), f"{layer}.mlp.c_proj")
    return jnp.einsum("td,vd->tv", normalized(x, "ln_f"), weights["wte.weight"])


def resnet50(weights: Weights, image: Any) -> Any:
    def convolved(x: Any, convolution: str, norm: str, stride: int = 1) -> Any:
        kernel = weights[f"{convolution}.weight"]
        x = jax.lax.conv_general_dilated(x, kernel, (stride, stride), [(kernel.shape[-1] // 2,) * 2] * 2)
        mean, variance, scale, shift = (
            weights[f"{norm}.{name}"][:, None, None] for name in ("running_mean", "running_var", "weight", "bias")
        )
        return (x - mean) * (jax.lax.rsqrt(variance + _EPSILON) * scale) + shift

    x = jax.nn.relu(convolved(image, "conv1", "bn1", 2))
    x = jax.lax.reduce_window(x, -jnp.inf, jax.lax.max, (1, 1, 3, 3), (1, 1, 2, 2), ((0, 0), (0, 0), (1, 1), (1, 1)))
    for stage, count in enumerate(_BOTTLENECKS, 1):
        for number in range(count):
            block = f"layer{stage}.{number}"
            stride = 2 if stage > 1 and not number else 1
            y = jax.nn.relu(convolved(x, f"{block}.conv1", f"{block}.bn1"))
            y = jax.nn.relu(convolved(y, f"{block}.conv2", f"{block}.bn2", stride))
            shortcut = x if number else convolved(x, f"{block}.downsample.0", f"{block}.downsample.1", stride)
            x = jax.nn.relu(convolved(y, f"{block}.conv3", f"{block}.bn3") + shortcut)
    return x.mean((2, 3)) @ weights["fc.weight"].T + weights["fc.bias"]


def _rms_normalized(x: Any, scale: Any) -> Any:
    wide = x.astype(jnp.float32)
    return (wide * jax.lax.rsqrt((wide * wide).mean(-1, keepdims=True) + _EPSILON)).astype(x.dtype) * scale


def _rotation(positions: Any, dtype: Any) -> Callable[[Any], Any]:
    frequencies = (_ROPE_BASE ** -np.linspace(0, 1, _HEAD_SIZE // 2, endpoint=False)).astype(np.float32)
    angles = positions[:, None, None].astype(jnp.float32) * np.tile(frequencies, 2)
    cosines = jnp.cos(angles).astype(dtype)
    sines = jnp.sin(angles).astype(dtype)

    def rotated(x: Any) -> Any:
        first, second = jnp.split(x, 2, -1)
        return x * cosines + jnp.concatenate([-second, first], -1) * sines

    return rotated


def _llama_layer(
    weights: Weights, layer: str, x: Any, cache: Any, positions: Any, rotated: Callable[[Any], Any]
) -> tuple[Any, Any]:
    def dense(x: Any, name: str) -> Any:
        return jnp.einsum("ti,oi->to", x, weights[f"{layer}.{name}_proj.weight"])

    y = _rms_normalized(x, weights[f"{layer}.input_layernorm.weight"])
    query, key, value = (dense(y, f"self_attn.{name}").reshape(len(x), -1, _HEAD_SIZE) for name in "qkv")
    keys = jax.lax.dynamic_update_slice_in_dim(cache[0], rotated(key), positions[0], 0)
    values = jax.lax.dynamic_update_slice_in_dim(cache[1], value, positions[0], 0)
    grouped = rotated(query).reshape(len(x), keys.shape[1], -1, _HEAD_SIZE)
    scores = jnp.einsum("qhgd,khd->hgqk", grouped, keys) * _HEAD_SIZE**-0.5
    is_visible = jnp.arange(len(keys)) <= positions[:, None]
    attention = jax.nn.softmax(jnp.where(is_visible, scores.astype(jnp.float32), jnp.finfo(jnp.float32).min))
    x += dense(jnp.einsum("hgqk,khd->qhgd", attention.astype(x.dtype), values).reshape(x.shape), "self_attn.o")
    y = _rms_normalized(x, weights[f"{layer}.post_attention_layernorm.weight"])
    x += dense(jax.nn.silu(dense(y, "mlp.gate")) * dense(y, "mlp.up"), "mlp.down")
    return x, (keys, values)


def llama(weights: Weights, prompt: Any) -> Any:
    """The logits after the prompt, and after each of the tokens that greedy decoding then adds."""
    embeddings = weights["model.embed_tokens.weight"]
    layers = _layers_in(weights, "model.layers.")

    def next_logits(tokens: Any, start: Any, caches: list[Any]) -> tuple[Any, list[Any]]:
        positions = start + jnp.arange(len(tokens))
        x = embeddings[tokens]
        rotated = _rotation(positions, x.dtype)
        filled = []
        for layer, cache in zip(layers, caches, strict=True):
            with jax.named_scope(layer):
                x, cache = _llama_layer(weights, layer, x, cache, positions, rotated)
            filled.append(cache)
        return jnp.einsum("d,vd->v", _rms_normalized(x[-1], weights["model.norm.weight"]), embeddings), filled

    def decoded(state: Any, position: Any) -> tuple[Any, Any]:
        logits, caches = state
        state = next_logits(jnp.argmax(logits)[None], position, caches)
        return state, state[0]

    key_heads = len(weights[f"{layers[0]}.self_attn.k_proj.weight"]) // _HEAD_SIZE
    empty = jnp.zeros((len(prompt) + _DECODING_STEPS, key_heads, _HEAD_SIZE), embeddings.dtype)
    first, caches = next_logits(prompt, 0, [(empty, empty)] * len(layers))
    _, later = jax.lax.scan(decoded, (first, caches), len(prompt) + jnp.arange(_DECODING_STEPS))
    return jnp.concatenate([first[None], later])


NETWORKS = {
    "gpt2": Network("openai-community/gpt2", gpt2, lambda random: random.integers(0, 50257, _TOKENS, np.int32)),
    "resnet50": Network(
        "timm/resnet50.a1_in1k", resnet50, lambda random: random.standard_normal((1, 3, 224, 224), np.float32)
    ),
    "smollm2": Network(
        "HuggingFaceTB/SmolLM2-135M", llama, lambda random: random.integers(0, 49152, _TOKENS, np.int32)
    ),
}
