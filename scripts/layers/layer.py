"""A layer: a function, and the size, type and values of each argument."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cases.building.draws import Draw, Kind
from reference.ir.shapes import Dims


@dataclass(frozen=True)
class Argument:
    dims: Dims
    draw: Draw
    dtype: str | None = None  # If it is not the case's own type.
    has_gradient: bool = False


@dataclass(frozen=True)
class Layer:
    function: Callable[..., Any]
    # By name, in the function's order. Each is an Argument, or a dict of them.
    arguments: Mapping[str, Any]
    has_gradient: bool = True
    donated: Sequence[str] = ()


def normal(*dims: int, mean: float = 0, deviation: float = 1, dtype: str | None = None) -> Argument:
    return Argument(dims, Draw(Kind.NORMAL, (mean, deviation)), dtype, has_gradient=True)


def weights(*dims: int, fan_in: int | None = None, dtype: str | None = None) -> Argument:
    """They keep activations near 1. The fan-in is all dimensions but the last, unless it is given."""
    deviation = (fan_in or math.prod(dims[:-1])) ** -0.5
    return normal(*dims, deviation=round(deviation, 3), dtype=dtype)


def scales(*dims: int) -> Argument:
    """Of a norm. Mixed precision keeps them in f32."""
    return normal(*dims, mean=1, deviation=0.2, dtype="float32")


def biases(*dims: int, dtype: str | None = None) -> Argument:
    return normal(*dims, deviation=0.2, dtype=dtype)


def statistics(*dims: int, low: float, high: float) -> Argument:
    """A running average, in f32."""
    return Argument(dims, Draw(Kind.UNIFORM, (low, high)), "float32")


def indices(*dims: int, below: int) -> Argument:
    return Argument(dims, Draw(Kind.WHOLE, (0, below - 1)), "int32")


def in_turn(*values: int) -> Argument:
    """A scalar. The case has a run for each value."""
    return Argument((), Draw(Kind.IN_TURN, values), "int32")


def key() -> Argument:
    """The two words of a Threefry key."""
    return Argument((2,), Draw(Kind.UNIFORM, (0, 2**32 - 1)), "uint32")
