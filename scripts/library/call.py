"""A call of a library function: the types that it runs on, and the size and values of each argument."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from cases.building.draws import Draw, Kind
from scripts.layers.layer import Argument, Layer


@dataclass(frozen=True)
class Call:
    types: Sequence[str]
    layer: Layer


def on(types: str, function: Callable[..., Any], *arguments: Argument) -> Call:
    names = list(inspect.signature(function).parameters)[: len(arguments)]
    return Call(types.split(), Layer(function, dict(zip(names, arguments, strict=True)), has_gradient=False))


def with_gradient(types: str, function: Callable[..., Any], *arguments: Argument) -> Call:
    """The gradient is of the first result, in the first type."""
    call = on(types, function, *arguments)
    return replace(call, layer=replace(call.layer, has_gradient=True))


def whole(*dims: int, low: int = -9, high: int = 9) -> Argument:
    """Their sums and products are exact."""
    return Argument(dims, Draw(Kind.WHOLE, (low, high)), has_gradient=True)


def ties(*dims: int) -> Argument:
    return whole(*dims, low=-2, high=2)


def distinct(*dims: int) -> Argument:
    return Argument(dims, Draw(Kind.DISTINCT, ()), has_gradient=True)


def uniform(*dims: int, low: float = 0.25, high: float = 4) -> Argument:
    return Argument(dims, Draw(Kind.UNIFORM, (low, high)), has_gradient=True)


def holed(*dims: int, share: float = 0.2) -> Argument:
    return Argument(dims, Draw(Kind.HOLED, (share,)))


def ordinary(*dims: int) -> Argument:
    return Argument(dims, Draw(Kind.ORDINARY, ()))


def special(*dims: int) -> Argument:
    return Argument(dims, Draw(Kind.SPECIAL, ()))


def places(*dims: int, low: int = 0, high: int, dtype: str = "int32") -> Argument:
    return Argument(dims, Draw(Kind.WHOLE, (low, high)), dtype)


def mask(*dims: int, dtype: str = "bool") -> Argument:
    return places(*dims, high=1, dtype=dtype)
