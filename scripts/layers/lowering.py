"""From each layer to the StableHLO text of it and of its gradient."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import jax

from scripts.layers import attention, caches, convolutions, dense, experts, norms, optimizers, sampling, training
from scripts.layers.layer import Argument, Layer, normal

_MODULES = attention, caches, convolutions, dense, experts, norms, optimizers, sampling, training
_TYPES = {"f32": "float32", "bf16": "bfloat16"}
_WIDE = ("int64", "uint64", "float64", "complex128")


def programs() -> dict[str, Callable[[], str]]:
    """By the name of its file, what makes each program."""
    found: dict[str, Callable[[], str]] = {}
    for key, layer in _layers():
        name, form = key.split("/")
        for type_name, dtype in _TYPES.items():
            found[f"{name}.{type_name}.{form}.mlir"] = partial(text_of, layer, dtype, is_gradient=False)
            if layer.has_gradient:
                found[f"{name}.{type_name}.{form}-gradient.mlir"] = partial(text_of, layer, dtype, is_gradient=True)
    return found


def _layers() -> Iterator[tuple[str, Layer]]:
    for module in _MODULES:
        yield from module.LAYERS.items()


def text_of(layer: Layer, dtype: str, is_gradient: bool) -> str:
    """For the CPU, whatever this process has, and with JAX's default of 32 bits unless the type has more."""
    with jax.enable_x64(dtype in _WIDE):
        layer = _gradient(layer, dtype) if is_gradient else layer
        donated = [list(layer.arguments).index(name) for name in layer.donated]
        jitted = jax.jit(lambda *arguments: layer.function(*arguments), donate_argnums=donated, keep_unused=True)
        text = jitted.trace(*_shapes(layer, dtype)).lower(lowering_platforms=("cpu",)).as_text()
    return "\n".join([*_input_lines(layer), text])


def _shapes(layer: Layer, dtype: str) -> list[Any]:
    def shape(argument: Argument) -> Any:
        return jax.ShapeDtypeStruct(argument.dims, argument.dtype or dtype)

    return jax.tree.map(shape, list(layer.arguments.values()))


def _input_lines(layer: Layer) -> Iterator[str]:
    for name, tree in layer.arguments.items():
        for path, argument in jax.tree.leaves_with_path(tree):
            yield argument.draw.line(".".join([name, *(step.key for step in path)]))


def _gradient(layer: Layer, dtype: str) -> Layer:
    """The backward pass, from a cotangent of the layer's first result."""
    arguments, structure = jax.tree.flatten(list(layer.arguments.values()))
    varied = [number for number, argument in enumerate(arguments) if argument.has_gradient]

    def forward(*flat: jax.Array) -> jax.Array:
        return jax.tree.leaves(layer.function(*structure.unflatten(flat)))[0]

    def backward(cotangent: jax.Array, *trees: Any) -> list[jax.Array]:
        _, pull_back = jax.vjp(forward, *jax.tree.leaves(trees))
        gradients = pull_back(cotangent)
        return [gradients[number] for number in varied]

    result = jax.eval_shape(forward, *jax.tree.leaves(_shapes(layer, dtype)))
    return Layer(backward, {"cotangent": normal(*result.shape, dtype=result.dtype.name), **layer.arguments})
