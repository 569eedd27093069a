"""How a lowered program's inputs are drawn. Its text has a line for each, such as `// input scale: normal 1 0.2`."""

import math
import re
from enum import StrEnum
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from cases.building import inputs
from cases.building.table import distinct, with_specials
from reference import Module
from reference.interpreter.boundary import Signature
from reference.ir.element_types import Array
from reference.ir.shapes import ArrayShape

_LINE = re.compile(r"^// input \S+: (\S+)(.*)$", re.MULTILINE)


class Kind(StrEnum):
    NORMAL = "normal"  # The mean and the deviation.
    UNIFORM = "uniform"  # The two ends.
    WHOLE = "whole"  # The least and the greatest. An array has both, since indices go wrong at the ends.
    IN_TURN = "in-turn"  # A value for each run.
    DISTINCT = "distinct"  # Whole numbers around zero, in any order.
    HOLED = "holed"  # Normal, with this share of NaN.
    ORDINARY = "ordinary"  # Integers of every length.
    SPECIAL = "special"  # Half are zeros, infinities, NaN and the ends of the type.


_MAKERS = {Kind.DISTINCT: distinct, Kind.ORDINARY: inputs.ordinary, Kind.SPECIAL: with_specials}


class Draw(NamedTuple):
    kind: Kind
    numbers: tuple[float, ...]

    def line(self, name: str) -> str:
        return " ".join([f"// input {name}:", self.kind, *map(str, self.numbers)])


def runs_of(text: str, module: Module, random: Generator) -> list[list[Array]]:
    draws = [Draw(Kind(kind), tuple(map(float, numbers.split()))) for kind, numbers in _LINE.findall(text)]
    arguments = list(zip(draws, Signature.of(module).inputs, strict=True))
    count = max((len(draw.numbers) for draw in draws if draw.kind is Kind.IN_TURN), default=1)
    return [
        [inputs.typed(_values(draw, shape, run, random), shape.type) for draw, shape in arguments]
        for run in range(count)
    ]


def _values(draw: Draw, shape: ArrayShape, run: int, random: Generator) -> Array:
    if draw.kind is Kind.IN_TURN:
        return np.full(shape.dims, draw.numbers[run])
    if draw.kind in _MAKERS:
        return _MAKERS[draw.kind](random, shape.type, shape.dims)
    if shape.type.is_complex:
        return _real_values(draw, shape, random) + 1j * _real_values(draw, shape, random)
    return _real_values(draw, shape, random)


def _real_values(draw: Draw, shape: ArrayShape, random: Generator) -> Array:
    if draw.kind is Kind.HOLED:
        return inputs.sprinkled(random, random.normal(size=shape.dims), [np.nan], draw.numbers[0])
    first, second = draw.numbers
    if draw.kind is Kind.NORMAL:
        return random.normal(first, second, shape.dims)
    if draw.kind is Kind.UNIFORM:
        return random.uniform(first, second, shape.dims)
    between = random.integers(int(first), int(second), math.prod(shape.dims) - 2, endpoint=True)
    return random.permutation([int(first), int(second), *between]).reshape(shape.dims)
