"""One step of each optimizer. Parameters and gradients have the case's type, and second moments are in f32."""

from typing import TypeAlias

import jax
import jax.numpy as jnp

from scripts.layers.layer import Layer, in_turn, normal, statistics

Tree: TypeAlias = dict[str, jax.Array]

# Large, so that a step shows in a parameter of bf16.
_RATE = 0.1
_DECAY = 0.1
_FIRST = 0.9
_SECOND = 0.999


def _average(old: jax.Array, new: jax.Array, kept: jax.Array | float) -> jax.Array:
    return kept * old + (1 - kept) * new


def _momentum(parameter: jax.Array, gradient: jax.Array, velocity: jax.Array) -> tuple[jax.Array, jax.Array]:
    """Nesterov's."""
    velocity = _FIRST * velocity + gradient
    return parameter - _RATE * (gradient + _FIRST * velocity), velocity


def _adam_direction(
    gradient: jax.Array, first: jax.Array, second: jax.Array, step: jax.Array
) -> tuple[jax.Array, jax.Array, jax.Array]:
    """With the new moments. Steps count from 1."""
    wide = gradient.astype(jnp.float32)
    new_first = _average(first, wide, _FIRST)
    new_second = _average(second, wide * wide, _SECOND)
    mean = new_first / (1 - _FIRST**step)
    mean_square = new_second / (1 - _SECOND**step)
    return mean / (jnp.sqrt(mean_square) + 1e-8), new_first.astype(first.dtype), new_second


def _adam(
    parameter: jax.Array, gradient: jax.Array, first: jax.Array, second: jax.Array, step: jax.Array
) -> tuple[jax.Array, ...]:
    direction, first, second = _adam_direction(gradient, first, second, step)
    return (parameter - _RATE * direction).astype(parameter.dtype), first, second, step + 1


def _adamw(
    parameter: jax.Array, gradient: jax.Array, first: jax.Array, second: jax.Array, step: jax.Array
) -> tuple[jax.Array, ...]:
    """Its rate rises for 100 steps, and then falls along a cosine."""
    falling = (1 + jnp.cos(jnp.pi * (step - 100) / 4000)) / 2
    rate = _RATE * jnp.where(step < 100, step / 100, falling)
    direction, first, second = _adam_direction(gradient, first, second, step)
    return (parameter - rate * (direction + _DECAY * parameter)).astype(parameter.dtype), first, second, step + 1


def _adafactor(
    parameter: jax.Array, gradient: jax.Array, rows: jax.Array, columns: jax.Array, step: jax.Array
) -> tuple[jax.Array, ...]:
    """The second moment is kept as the means of its rows and of its columns."""
    wide = gradient.astype(jnp.float32)
    squares = wide * wide + 1e-30
    kept = 1 - step.astype(jnp.float32) ** -0.8
    rows = _average(rows, squares.mean(axis=1), kept)
    columns = _average(columns, squares.mean(axis=0), kept)
    direction = wide * (rows / rows.mean())[:, None] ** -0.5 * columns**-0.5
    clipped = direction / jnp.maximum(1, jnp.sqrt(jnp.mean(direction**2)))
    return (parameter - _RATE * clipped).astype(parameter.dtype), rows, columns


def _lion(parameter: jax.Array, gradient: jax.Array, first: jax.Array) -> tuple[jax.Array, jax.Array]:
    direction = jnp.sign(_average(first, gradient, _FIRST))
    return parameter - _RATE * (direction + _DECAY * parameter), _average(first, gradient, 0.99)


def clip_by_global_norm(gradients: Tree) -> tuple[Tree, jax.Array]:
    """To a norm of 1. It also returns the norm that they had."""
    norm = jnp.sqrt(sum(jnp.sum(each.astype(jnp.float32) ** 2) for each in gradients.values()))
    factor = jnp.minimum(1, 1 / norm)
    return {name: (each * factor).astype(each.dtype) for name, each in gradients.items()}, norm


def _step_if_finite(parameters: Tree, gradients: Tree) -> Tree:
    """With loss scaling, a step whose gradients overflowed is skipped."""
    are_finite = jnp.stack([jnp.isfinite(each).all() for each in gradients.values()]).all()

    def stepped() -> Tree:
        return {name: each - _RATE * (gradients[name] / 1024) for name, each in parameters.items()}

    return jax.lax.cond(are_finite, stepped, lambda: parameters)


def _tree(deviation: float) -> dict[str, object]:
    shapes = {"bias": (9,), "kernel": (3, 3, 2, 9), "matrix": (9, 16), "temperature": ()}
    return {name: normal(*dims, deviation=deviation) for name, dims in shapes.items()}


_DIMS = (13, 20)
_PLAIN = {"parameter": normal(*_DIMS, deviation=0.3), "gradient": normal(*_DIMS, deviation=0.1)}
_WITH_FIRST = {**_PLAIN, "first": normal(*_DIMS, deviation=0.05)}
_WITH_SECOND = {**_WITH_FIRST, "second": statistics(*_DIMS, low=1e-5, high=0.01)}
_FACTORED = {**_PLAIN, "rows": statistics(13, low=0.001, high=0.02), "columns": statistics(20, low=0.001, high=0.02)}

LAYERS = {
    "optimizer/momentum": Layer(_momentum, _WITH_FIRST, has_gradient=False, donated=["parameter", "first"]),
    "optimizer/adam": Layer(_adam, {**_WITH_SECOND, "step": in_turn(1, 300)}, has_gradient=False),
    "optimizer/adamw": Layer(
        _adamw,
        {**_WITH_SECOND, "step": in_turn(60, 1500)},
        has_gradient=False,
        donated=["parameter", "first", "second", "step"],
    ),
    "optimizer/adafactor": Layer(_adafactor, {**_FACTORED, "step": in_turn(1, 40)}, has_gradient=False),
    "optimizer/lion": Layer(_lion, _WITH_FIRST, has_gradient=False),
    "optimizer/clip-by-global-norm": Layer(clip_by_global_norm, {"gradients": _tree(0.3)}, has_gradient=False),
    "optimizer/loss-scaling": Layer(
        _step_if_finite,
        {"parameters": _tree(0.3), "gradients": _tree(1024)},
        has_gradient=False,
        donated=["parameters"],
    ),
}
