"""How a layer's inputs are drawn. Its text opens with a line for each, such as `// input scale: normal 1 0.2`."""

import math
import re
from enum import StrEnum
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from cases.building import inputs
from reference import Module
from reference.interpreter.boundary import Signature
from reference.ir.element_types import Array
from reference.ir.shapes import ArrayShape

_LINE = re.compile(r"^// input \S+: (\S+) (.+)$", re.MULTILINE)


class Kind(StrEnum):
    NORMAL = "normal"  # The mean and the deviation.
    UNIFORM = "uniform"  # The two ends.
    WHOLE = "whole"  # The least and the greatest. An array has both, since indices go wrong at the ends.
    IN_TURN = "in-turn"  # A value for each run.


class Draw(NamedTuple):
    kind: Kind
    numbers: tuple[float, ...]

    def line(self, name: str) -> str:
        return f"// input {name}: {self.kind} {' '.join(map(str, self.numbers))}"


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
    first, second = draw.numbers
    if draw.kind is Kind.NORMAL:
        return random.normal(first, second, shape.dims)
    if draw.kind is Kind.UNIFORM:
        return random.uniform(first, second, shape.dims)
    between = random.integers(int(first), int(second), math.prod(shape.dims) - 2, endpoint=True)
    return random.permutation([int(first), int(second), *between]).reshape(shape.dims)
