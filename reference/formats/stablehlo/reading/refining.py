"""Choosing the sizes of a program whose arguments have unbounded ones, or give sizes as values."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TypeAlias

import numpy as np

from reference.base.errors import CircumstanceError, Error
from reference.formats.stablehlo.operations import Operation
from reference.formats.stablehlo.reading.arguments import SizeArguments
from reference.formats.stablehlo.reading.building import Building
from reference.formats.stablehlo.reading.source import Source
from reference.formats.stablehlo.types import Future, Type, Unbounded, type_text
from reference.ir.element_types import Array, convert
from reference.ir.module import Module
from reference.ir.refinement import Refinement, register_refinement
from reference.ir.shapes import ArrayShape, Shape, TupleShape, leaves

# Without arguments, every unknown starts as one of the first, and is changed to any of the second until all fit.
_FIRST_SIZES = (4, 3, 6, 2, 8, 5)
_OTHER_SIZES = (*range(1, 33), 48, 64, 128)
_MOST_GUESSED_ELEMENTS = 64
# The search's work, in operations built. To start an attempt costs as much as several.
_MOST_WORK = 60_000
_WORK_TO_START = 10

# An argument's number, and the place of a size among its dimensions or its elements.
_Unknown: TypeAlias = tuple[int, int]


def module_of(source: Source, entry: Operation, arguments: Sequence[Array | None] = ()) -> Module:
    """`arguments` are flat. Where one is None or missing, any sizes that fit the program are taken."""
    return _Search(source, entry, arguments).module()


@dataclass
class _Guess:
    """Sizes for whichever unknowns turn out to be needed."""

    usual: int
    others: Mapping[_Unknown, int] = field(default_factory=dict)
    of_values: bool = True  # Whether it offers the values of arguments too, or only their dimensions.
    asked: dict[_Unknown, int] = field(default_factory=dict)

    def size(self, unknown: _Unknown) -> int:
        self.asked[unknown] = self.others.get(unknown, self.usual)
        return self.asked[unknown]

    def neighbours(self, sizes: Sequence[int]) -> Iterator["_Guess"]:
        """With one unknown changed; then with all changed alike; then with all but one."""
        for size in sizes:
            for unknown in reversed(self.asked):
                yield _Guess(self.usual, {**self.asked, unknown: size})
        for size in sizes if len(self.asked) > 1 else ():
            yield _Guess(size)
        for size in sizes if len(self.asked) > 2 else ():
            for unknown, kept in self.asked.items():
                yield _Guess(size, {unknown: kept})


@dataclass(frozen=True)
class _Attempt:
    guess: _Guess
    progress: int  # How many operations were built.
    outcome: Module | Error
    has_loose_size: bool


class _Search:
    def __init__(self, source: Source, entry: Operation, arguments: Sequence[Array | None]) -> None:
        self._source = source
        self._entry = entry
        self._types = [each.type for each in entry.regions[0].arguments]
        self._places = np.cumsum([0, *map(_leaf_count, self._types)]).tolist()
        flat = dict(enumerate(arguments))
        self._given = [flat.get(place) for place in self._places[:-1]]
        self._stated = [*self._types, *_result_types(entry)]
        self._has_unbounded = any(isinstance(each, Unbounded) for each in self._stated)
        self._room = _MOST_WORK

    def module(self) -> Module:
        """Where every type is static, the types alone are tried first."""
        first = self._attempt(_Guess(_FIRST_SIZES[0], of_values=self._has_unbounded))
        is_settled = isinstance(first.outcome, Module) and not first.has_loose_size
        outcome = first.outcome if is_settled or not first.guess.asked else self._searched(first)
        if isinstance(outcome, Error):
            raise outcome
        return outcome

    def _searched(self, first: _Attempt) -> Module | Error:
        causes = set()
        for size in _FIRST_SIZES:
            best: _Attempt | None = self._attempt(_Guess(size))
            while best and isinstance(best.outcome, Error):
                causes.add(str(best.outcome))
                best = self._improved(best)
            if best:
                return best.outcome
            if self._room < 0 and len(causes) > 1:
                break
        error = first.outcome
        # An error that is the same for all sizes is the program's own.
        if isinstance(error, Module) or causes == {str(error)}:
            return error
        cause = f"no sizes were found that fit the program, so give it inputs; with the first tried, {error.cause}"
        return CircumstanceError(cause, error.file, error.line, error.column)

    def _improved(self, best: _Attempt) -> _Attempt | None:
        tensors = (each for each in self._stated if isinstance(each, ArrayShape | Unbounded))
        own_sizes = sorted({size for each in tensors for size in each.dims if size} - set(_OTHER_SIZES))
        for guess in best.guess.neighbours([*_OTHER_SIZES, *own_sizes]):
            if self._room < 0:
                return None
            attempt = self._attempt(guess)
            if isinstance(attempt.outcome, Module) or attempt.progress > best.progress:
                return attempt
        return None

    def _attempt(self, guess: _Guess) -> _Attempt:
        shapes = [self._shape(number, guess) for number in range(len(self._types))]
        arguments = SizeArguments(lambda number: self._value(number, shapes[number], guess))
        building = Building(self._source, arguments)
        outcome: Module | Error
        try:
            outcome = building.module(self._entry, shapes)
        except CircumstanceError:
            raise
        except Error as error:
            outcome = error
        self._room -= building.operations_built + len(shapes) + _WORK_TO_START
        if isinstance(outcome, Module) and (arguments.values or self._has_unbounded):
            pinned = {self._places[number]: value for number, value in arguments.values.items()}
            register_refinement(outcome, Refinement(partial(module_of, self._source, self._entry), pinned))
        return _Attempt(guess, building.operations_built, outcome, arguments.has_loose_size)

    def _shape(self, number: int, guess: _Guess) -> Shape:
        stated = self._types[number]
        given = self._given[number]
        if isinstance(stated, Future):
            raise self._source.document.tokens.error("a program cannot take a future", self._entry.position)
        if not isinstance(stated, Unbounded):
            return stated
        if given is None:
            dims = (guess.size((number, axis)) if size is None else size for axis, size in enumerate(stated.dims))
            return stated.with_dims(tuple(dims))
        if not stated.admits(given.shape):
            raise Error(f"argument {number} has the sizes {list(given.shape)}, but must be {type_text(stated)}")
        return stated.with_dims(given.shape)

    def _value(self, number: int, shape: Shape, guess: _Guess) -> Array | None:
        """One of the wrong shape is left for the evaluation to refuse. So is that of a program on several devices."""
        if not isinstance(shape, ArrayShape) or not shape.type.is_integer or shape.quantization:
            return None
        given = self._given[number]
        if given is not None:
            is_suitable = given.shape == shape.dims and given.dtype.kind in "iu"
            return convert(given, shape.type) if is_suitable else None
        if isinstance(self._types[number], Unbounded) or shape.size > _MOST_GUESSED_ELEMENTS:
            return None
        sizes = np.array([guess.size((number, place)) for place in range(shape.size)], np.int64)
        return convert(sizes.reshape(shape.dims), shape.type) if guess.of_values else None


def _leaf_count(stated: Type) -> int:
    return len(leaves(stated)) if isinstance(stated, TupleShape) else 1


def _result_types(entry: Operation) -> Iterator[Type]:
    for operation in entry.regions[0].operations:
        yield from operation.result_types
