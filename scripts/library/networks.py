"""jax.nn: activations, and softmax with its masks and its usual users."""

from collections.abc import Callable

import jax
import jax.numpy as jnp
from jax import nn

from scripts.layers.layer import normal
from scripts.library.call import Call, distinct, mask, on, places, ties, uniform, whole, with_gradient

_LOGITS = normal(4, 11, deviation=2)
_KEPT = mask(4, 11)


def _activation(types: str, function: Callable[[jax.Array], jax.Array]) -> Call:
    return with_gradient(types, lambda x: function(x), normal(2, 14, deviation=2))


def _first_of_the_greatest(x: jax.Array) -> jax.Array:
    """An argmax as frameworks wrote it before a reduce could have two results."""
    return jnp.where(x == x.max(-1, keepdims=True), jnp.arange(x.shape[-1]), x.shape[-1]).min(-1)


def _scaled_mask(x: jax.Array, kept: jax.Array) -> jax.Array:
    return nn.softmax(x + (1 - kept.astype(x.dtype)) * -1e9)


CALLS = {
    "nn-relu/zeros": with_gradient("f32", lambda x: (nn.relu(x), nn.relu6(x)), distinct(17)),
    "nn-leaky-relu/plain": _activation("f32", nn.leaky_relu),
    "nn-elu/plain": _activation("f32", nn.elu),
    "nn-gelu/tanh": _activation("f32 bf16", nn.gelu),
    "nn-gelu/exact": _activation("f32", lambda x: nn.gelu(x, approximate=False)),
    "nn-silu/plain": _activation("f32", nn.silu),
    "nn-softplus/plain": _activation("f32", nn.softplus),
    "nn-glu/plain": _activation("f32", nn.glu),
    "nn-selu/plain": on("f32", lambda x: (nn.selu(x), nn.celu(x, 0.5)), normal(17)),
    "nn-mish/plain": on("f32", lambda x: (nn.mish(x), nn.soft_sign(x), nn.squareplus(x)), normal(17)),
    "nn-hard-swish/plain": on("f32", lambda x: (nn.hard_swish(x), nn.hard_tanh(x)), normal(17, deviation=3)),
    "nn-sigmoid/saturated": on("f32 bf16", lambda x: (nn.sigmoid(x), jnp.tanh(x)), normal(29, deviation=25)),
    "nn-log-sigmoid/saturated": on("f32", lambda x: nn.log_sigmoid(x), normal(29, deviation=60)),
    "nn-softmax/first-axis": with_gradient("f32 f16", lambda x: nn.softmax(x, 0), _LOGITS),
    "nn-softmax/two-axes": on("f32", lambda x: nn.softmax(x, (0, 2)), normal(3, 4, 5)),
    "nn-softmax/far-from-zero": on("f32", lambda x: (nn.softmax(x), nn.softmax(-x)), normal(4, 11, mean=300)),
    "nn-softmax/then-argmax": on("f32 bf16", lambda x: nn.softmax(x).argmax(-1), _LOGITS),
    "nn-softmax/then-equal-to-max": on("bf16", lambda x: _first_of_the_greatest(nn.softmax(x)), _LOGITS),
    "nn-softmax/then-top-k": on("f32 bf16", lambda x: jax.lax.top_k(nn.softmax(x), 3), _LOGITS),
    "nn-softmax/scaled-mask": with_gradient("f32 bf16", _scaled_mask, _LOGITS, mask(4, 11, dtype="int32")),
    "nn-softmax/added-mask": on("f32 f16", lambda x, kept: nn.softmax(x + jnp.where(kept, 0, -1e4)), _LOGITS, mask(11)),
    "nn-softmax/least-float-mask": on(
        "f32 bf16", lambda x, kept: nn.softmax(jnp.where(kept, x, jnp.finfo(x.dtype).min)), _LOGITS, _KEPT
    ),
    "nn-softmax/least-float-added": on(
        "f32", lambda x, kept: nn.softmax(x + ~kept * jnp.finfo(x.dtype).min), _LOGITS, _KEPT
    ),
    "nn-softmax/causal": on("f32", lambda x: nn.softmax(x + jnp.triu(jnp.full((6, 6), -jnp.inf), 1)), normal(2, 6, 6)),
    "nn-softmax/where": on("f32", lambda x, kept: nn.softmax(x, where=kept), normal(9, 3), mask(9, 3)),
    "nn-log-softmax/plain": with_gradient("f32 bf16", lambda x: nn.log_softmax(x), _LOGITS),
    "nn-log-softmax/then-argmax": on("bf16", lambda x: nn.log_softmax(x).argmax(-1), _LOGITS),
    "nn-log-softmax/then-top-k": on(
        "f32", lambda x, past: jax.lax.top_k((nn.log_softmax(x) + past).ravel(), 4), _LOGITS, normal(4, 1)
    ),
    "nn-log-softmax/one-hot-loss": with_gradient(
        "f32", lambda x, i: -(nn.log_softmax(x) * nn.one_hot(i, 11)).sum(1), _LOGITS, places(4, high=10)
    ),
    "nn-logsumexp/far-from-zero": with_gradient("f32", lambda x: nn.logsumexp(x, 1), normal(4, 11, mean=-200)),
    "nn-logsumexp/weighted": on("f32", lambda x, b: nn.logsumexp(x, 0, b), _LOGITS, uniform(4, 11)),
    "nn-logsumexp/where": on("f32", lambda x, kept: nn.logsumexp(x, 1, where=kept), normal(9, 3), mask(9, 3)),
    "nn-one-hot/out-of-range": on(
        "s32 u8", lambda i: (nn.one_hot(i, 5), nn.one_hot(i, 4, dtype=bool, axis=0)), whole(3, 4, low=-1, high=6)
    ),
    "nn-one-hot/as-a-lookup": on(
        "bf16",
        lambda i, table: nn.one_hot(i, 7, dtype=table.dtype) @ table,
        places(9, low=-1, high=7),
        distinct(7, 3),
    ),
    "nn-one-hot/of-argmax": on("f32", lambda x: nn.one_hot(x.argmax(1), 7), ties(5, 7)),
    "nn-standardize/plain": on("f32", lambda x: nn.standardize(x), normal(3, 16, mean=0.5)),
}
