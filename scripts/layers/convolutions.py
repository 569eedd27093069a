"""Blocks of convolutional networks. Images are NHWC, and kernels HWIO."""

import jax
import jax.numpy as jnp

from scripts.layers.layer import Layer, biases, normal, weights

_LAYOUT = ("NHWC", "HWIO", "NHWC")


def _convolve(x: jax.Array, kernel: jax.Array, stride: int = 1, dilation: int = 1, groups: int = 1) -> jax.Array:
    return jax.lax.conv_general_dilated(
        x,
        kernel,
        window_strides=(stride, stride),
        padding="SAME",
        rhs_dilation=(dilation, dilation),
        dimension_numbers=_LAYOUT,
        feature_group_count=groups,
    )


def _strided(x: jax.Array, kernel: jax.Array, bias: jax.Array) -> jax.Array:
    """A ResNet's stem. The pool's windows overlap, and the ReLU leaves ties in them."""
    active = jax.nn.relu(_convolve(x, kernel, stride=2) + bias)
    return jax.lax.reduce_window(active, -jnp.inf, jax.lax.max, (1, 3, 3, 1), (1, 2, 2, 1), "SAME")


def _depthwise(x: jax.Array, depthwise: jax.Array, pointwise: jax.Array) -> jax.Array:
    """A separable convolution with two dilated filters for each channel, and then an average pool."""
    active = jax.nn.relu6(_convolve(x, depthwise, dilation=2, groups=x.shape[-1]))
    mixed = _convolve(active, pointwise)
    return jax.lax.reduce_window(mixed, 0.0, jax.lax.add, (1, 2, 2, 1), (1, 2, 2, 1), "VALID") / 4


def _transposed(x: jax.Array, skip: jax.Array, upward: jax.Array, kernel: jax.Array) -> jax.Array:
    """A step up a U-Net."""
    doubled = jax.lax.conv_transpose(x, upward, (2, 2), "SAME", dimension_numbers=_LAYOUT)
    return _convolve(jnp.concatenate([jax.nn.leaky_relu(doubled), skip], axis=-1), kernel)


LAYERS = {
    "conv-block/strided": Layer(_strided, {"x": normal(2, 11, 8, 3), "kernel": weights(3, 3, 3, 5), "bias": biases(5)}),
    "conv-block/depthwise": Layer(
        _depthwise, {"x": normal(2, 7, 6, 3), "depthwise": weights(3, 3, 1, 6), "pointwise": weights(1, 1, 6, 5)}
    ),
    "conv-block/transposed": Layer(
        _transposed,
        {
            "x": normal(2, 3, 4, 5),
            "skip": normal(2, 6, 8, 2),
            "upward": weights(4, 3, 5, 3, fan_in=15),
            "kernel": weights(3, 1, 5, 4),
        },
    ),
}
