"""GPT-2 small and ResNet-50 as plain JAX functions of their published weights."""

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
_LAYERS = 12
_EPSILON = 1e-5
_BOTTLENECKS = (3, 4, 6, 3)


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
    for layer in (f"h.{number}" for number in range(_LAYERS)):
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


NETWORKS = {
    "gpt2": Network("openai-community/gpt2", gpt2, lambda random: random.integers(0, 50257, _TOKENS, np.int32)),
    "resnet50": Network(
        "timm/resnet50.a1_in1k", resnet50, lambda random: random.standard_normal((1, 3, 224, 224), np.float32)
    ),
}
