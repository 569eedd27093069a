"""Choosing the sizes of a program whose arguments have unbounded ones, or give sizes as values."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from reference.base.errors import CircumstanceError, Error
from reference.formats.stablehlo.operations import Operation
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
_MOST_OPERATIONS_TRIED = 400_000


def module_of(source: Source, entry: Operation, arguments: Sequence[Array | None] = ()) -> Module:
    """`arguments` are flat. Where one is None or missing, any sizes that fit the program are taken."""
    return _Search(source, entry, arguments).module()


@dataclass(frozen=True)
class _Attempt:
    guess: tuple[int, ...]
    progress: int  # How many operations were built.
    outcome: Module | Error


class _Search:
    def __init__(self, source: Source, entry: Operation, arguments: Sequence[Array | None]) -> None:
        self._source = source
        self._entry = entry
        self._types = [each.type for each in entry.regions[0].arguments]
        self._places = np.cumsum([0, *map(_leaf_count, self._types)]).tolist()
        flat = dict(enumerate(arguments))
        self._given = [flat.get(place) for place in self._places[:-1]]
        self._has_unbounded = any(isinstance(each, Unbounded) for each in (*self._types, *_result_types(entry)))
        self._room = _MOST_OPERATIONS_TRIED

    def module(self) -> Module:
        count = sum(self._unknowns(number) for number in range(len(self._types)))
        first = None
        for size in _FIRST_SIZES:
            best = self._attempt((size,) * count)
            first = first or best
            while isinstance(best.outcome, Error) and count:
                better = self._improved(best)
                if better is None:
                    break
                best = better
            if isinstance(best.outcome, Module):
                return best.outcome
            if not count:
                raise best.outcome
        assert first and isinstance(first.outcome, Error)
        error = first.outcome
        cause = f"no sizes were found that fit the program, so give it inputs; with the first tried, {error.cause}"
        raise CircumstanceError(cause, error.file, error.line, error.column)

    def _unknowns(self, number: int) -> int:
        stated = self._types[number]
        if self._given[number] is not None:
            return 0
        if isinstance(stated, Unbounded):
            return stated.dims.count(None)
        return int(self._has_unbounded and _may_be_a_size(stated))

    def _improved(self, best: _Attempt) -> _Attempt | None:
        for guess in _neighbours(best.guess):
            if self._room < 0:
                return None
            attempt = self._attempt(guess)
            if isinstance(attempt.outcome, Module) or attempt.progress > best.progress:
                return attempt
        return None

    def _attempt(self, guess: tuple[int, ...]) -> _Attempt:
        sizes = iter(guess)
        values = list(self._given)
        shapes = []
        for number, stated in enumerate(self._types):
            shapes.append(self._shape(number, sizes))
            if isinstance(stated, ArrayShape) and self._unknowns(number):
                values[number] = convert(np.asarray(next(sizes)), stated.type)
        building = Building(self._source, partial(_value_of, shapes, values))
        outcome: Module | Error
        try:
            outcome = building.module(self._entry, shapes)
        except CircumstanceError:
            raise
        except Error as error:
            outcome = error
        self._room -= building.operations_built + 1
        if isinstance(outcome, Module) and (building.size_arguments or self._has_unbounded):
            pinned = {self._places[number]: value for number, value in building.size_arguments.items()}
            register_refinement(outcome, Refinement(partial(module_of, self._source, self._entry), pinned))
        return _Attempt(guess, building.operations_built, outcome)

    def _shape(self, number: int, sizes: Iterator[int]) -> Shape:
        stated = self._types[number]
        given = self._given[number]
        if isinstance(stated, Future):
            raise self._source.document.tokens.error("a program cannot take a future", self._entry.position)
        if not isinstance(stated, Unbounded):
            return stated
        if given is None:
            return stated.with_dims(tuple(next(sizes) if size is None else size for size in stated.dims))
        if not stated.admits(given.shape):
            raise Error(f"argument {number} has the sizes {list(given.shape)}, but must be {type_text(stated)}")
        return stated.with_dims(given.shape)


def _value_of(shapes: Sequence[Shape], values: Sequence[Array | None], number: int) -> Array | None:
    """One of the wrong shape is left for the evaluation to refuse. So is that of a program on several devices."""
    shape = shapes[number]
    value = values[number]
    if value is None or not isinstance(shape, ArrayShape) or not shape.type.is_integer:
        return None
    if value.shape != shape.dims or value.dtype.kind not in "iu":
        return None
    return convert(value, shape.type)


def _neighbours(guess: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    """With one unknown changed; then with one kept and all others changed alike."""
    for size in _OTHER_SIZES:
        for place in reversed(range(len(guess))):
            yield (*guess[:place], size, *guess[place + 1 :])
    for size in _OTHER_SIZES if len(guess) > 2 else ():
        for place, kept in enumerate(guess):
            yield tuple(kept if other == place else size for other in range(len(guess)))


def _may_be_a_size(stated: Type) -> bool:
    return isinstance(stated, ArrayShape) and stated.type.is_integer and not stated.dims and not stated.quantization


def _leaf_count(stated: Type) -> int:
    return len(leaves(stated)) if isinstance(stated, TupleShape) else 1


def _result_types(entry: Operation) -> Iterator[Type]:
    for operation in entry.regions[0].operations:
        yield from operation.result_types
