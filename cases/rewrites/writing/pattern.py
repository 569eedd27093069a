"""A pattern: one function that writes a program which a compiler rewrites, and a near miss which it must not."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.random import Generator

from cases.building import inputs
from cases.building.table import Maker, fixed, runs_for, with_specials, within
from cases.case import Case, Content
from cases.rewrites.writing.values import Value, array, computation, constant, parameter
from reference import Module
from reference.ir.element_types import BY_NAME, Array, ElementType
from reference.ir.shapes import Dims
from reference.transforms.rewriting import link

Choice = TypeVar("Choice")

# The program's result, and what the rewrite makes of it. A result alone stands for a matcher that puts a kernel in the
# program's place: its rewrite is the match's program, whatever it took for that.
Rewrite: TypeAlias = Value | tuple[Value, Value]


def small(random: Generator, element: ElementType, dims: Dims) -> Array:
    """Whole and not zero, so that arithmetic is exact in any order, and every lost term shows."""
    largest = 3 if element.is_float and element.bits <= 16 else 9

    def draw() -> Array:
        return random.integers(1, largest, dims, endpoint=True) * random.choice(
            [1, -1 if element.lowest < 0 else 1], dims
        )

    return inputs.typed(draw() + 1j * draw() if element.is_complex else draw(), element)


def among(*values: complex) -> Maker:
    """Each of them comes up, if the array has room."""

    def make(random: Generator, element: ElementType, dims: Dims) -> Array:
        exact = np.array(values, element.widest)
        return inputs.typed(random.permutation(np.resize(exact, int(np.prod(dims)))).reshape(dims), element)

    return make


class Draft:
    """One side of a pattern as it is being written: its type, its parameters and their inputs."""

    def __init__(self, type_name: str, is_near_miss: bool) -> None:
        self.type = type_name
        self.element = BY_NAME[type_name]
        self.parameters: list[Value] = []
        self._is_near_miss = is_near_miss
        self._makers: list[Sequence[Maker]] = []

    def pick(self, match: Choice, near_miss: Choice) -> Choice:
        return near_miss if self._is_near_miss else match

    def given(self, dims: Sequence[int], *makers: Maker, of: str | None = None) -> Value:
        """A parameter, with a maker for each run. They start again if another parameter has more."""
        self._makers.append(makers)
        self.parameters.append(parameter(len(self.parameters), array(of or self.type, dims)))
        return self.parameters[-1]

    def whole(self, *dims: int, of: str | None = None) -> Value:
        return self.given(dims, small, of=of)

    def ordinary(self, *dims: int, of: str | None = None) -> Value:
        return self.given(dims, inputs.ordinary, of=of)

    def special(self, *dims: int, of: str | None = None) -> Value:
        return self.given(dims, with_specials, of=of)

    def between(self, low: int, high: int, *dims: int, of: str | None = None) -> Value:
        return self.given(dims, within(low, high), of=of)

    def each(self, *values: object, of: str = "s32") -> Value:
        """A parameter that has each value in a run of its own."""
        return self.given(np.shape(np.asarray(values[0])), *map(fixed, values), of=of)

    def constant(self, values: object) -> Value:
        return constant(values, self.type)

    def full(self, value: complex, *dims: int) -> Value:
        return self.constant(value).broadcast(dims)

    def table(self, *dims: int) -> Value:
        """A constant of small whole numbers, with no symmetry."""
        places = np.arange(int(np.prod(dims))).reshape(dims)
        return self.constant((places * 5 + places // 3) % 7 * 2 - 5)

    def runs(self) -> list[list[Maker]]:
        count = max(map(len, self._makers), default=1)
        return [[makers[run % len(makers)] for makers in self._makers] for run in range(count)]


@dataclass(frozen=True)
class Pattern:
    opcode: str  # At the root of the match; if that is a tuple, of its first element.
    write: Callable[[Draft], Rewrite]
    type: str
    near_miss_types: Sequence[str]
    replicas: int

    def sides(self) -> Iterator["Side"]:
        yield Side(self, self.type, is_near_miss=False)
        yield from (Side(self, name, is_near_miss=True) for name in self.near_miss_types)


@dataclass(frozen=True)
class Side:
    pattern: Pattern
    type: str
    is_near_miss: bool

    @property
    def id(self) -> str:
        name = self.pattern.write.__name__.replace("_", "-")
        return f"rewrites/{self.pattern.opcode}/{self.type}/{name}{'-near-miss' if self.is_near_miss else ''}"

    def case(self, may_be_smoke: bool = False) -> Case:
        return Case(self.id, self._content, may_be_smoke=may_be_smoke)

    def rewritten(self) -> Module:
        """What the rewrite makes of the program. It is right for the match, and wrong for the near miss."""
        draft, written = self._written(self.is_near_miss)
        if not isinstance(written, Value):
            return self._module(draft, written[1])
        draft, matched = self._written(is_near_miss=False)
        assert isinstance(matched, Value)
        return self._module(draft, matched)

    def _content(self, random: Generator) -> Content:
        draft, written = self._written(self.is_near_miss)
        module = self._module(draft, written if isinstance(written, Value) else written[0])
        return Content(module, runs_for(module, draft.runs(), random))

    def _written(self, is_near_miss: bool) -> tuple[Draft, Rewrite]:
        draft = Draft(self.type, is_near_miss)
        return draft, self.pattern.write(draft)

    def _module(self, draft: Draft, root: Value) -> Module:
        module = link("case", computation("main", draft.parameters, root))
        replicas = self.pattern.replicas
        return replace(module, annotations={"replica_count": str(replicas)}) if replicas > 1 else module


def pattern(
    opcode: str, types: str, missed_on: str = "", replicas: int = 1
) -> Callable[[Callable[[Draft], Rewrite]], Pattern]:
    """The match has the first of `types`. The near miss has each, or those of `missed_on` if the type is the miss."""
    near_miss_types = (missed_on or types).split()
    return partial(Pattern, opcode, type=types.split()[0], near_miss_types=near_miss_types, replicas=replicas)
