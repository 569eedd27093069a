"""Ways to make a program's inputs and constants plainer."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from conformance.tools.reproducers.failures import Failing
from conformance.tools.reproducers.reproducer import Reproducer
from conformance.tools.shrink.structure import Attempt, bodies, pieces
from reference.ir.element_types import Array, convert, type_of
from reference.ir.module import Instruction
from reference.ir.shapes import ArrayShape

_MOST_PIECES = 16
_MOST_PIECES_OF_CONSTANTS = 4
_DIGITS = (0, 1, 3)
_SMALL = 9


def intricacy(reproducer: Reproducer) -> int:
    return sum(map(_intricacy, (*reproducer.inputs, *(each.attributes["value"] for each in _constants(reproducer)))))


def _constants(reproducer: Reproducer) -> list[Instruction]:
    instructions = (each for computation in bodies(reproducer.module) for each in computation.live)
    return [each for each in instructions if each.is_constant and isinstance(each.shape, ArrayShape)]


def _wide(array: Array) -> Array:
    return np.asarray(array, np.complex128 if type_of(array).is_complex else np.float64)


def _intricacy(array: Array) -> int:
    """Each element counts for each of these that it is not: zero, one, small and whole, short."""
    values = _wide(array)
    is_zero = (values == 0) & ~np.signbit(values.real)
    is_small = (values == np.round(values)) & (np.abs(values) <= _SMALL) & (is_zero | (values != 0))
    is_short = (_wide(convert(np.round(values, digits), type_of(array))) == values for digits in _DIGITS)
    return sum(int(np.sum(~each)) for each in (is_zero, is_zero | (values == 1), is_small, *is_short))


def _plainer(array: Array, most_pieces: int) -> Iterator[list[Array]]:
    """For the whole array, then for each piece: with it as zeros, ones, a count, or rounded."""
    element = type_of(array)
    now = _intricacy(array)
    values = _wide(array).ravel()
    others = [np.zeros_like(values), np.ones_like(values), np.arange(values.size) % _SMALL + 1]
    others += [np.round(values, digits) for digits in _DIGITS if element.part.is_float]
    for piece in pieces(range(array.size), most_pieces):
        part = slice(piece[0], piece[-1] + 1)
        found = {}
        for other in others:
            new = array.flatten()
            new[part] = convert(other[part], element)
            if _intricacy(new) < now:
                found[new.tobytes()] = new.reshape(array.shape)
        yield list(found.values())


def plainer_values(failing: Failing) -> Iterator[Attempt]:
    reproducer = failing.reproducer
    inputs = list(failing.inputs)

    def with_input(number: int, arrays: Sequence[Array]) -> list[Reproducer]:
        return [Reproducer(reproducer.module, [*inputs[:number], each, *inputs[number + 1 :]]) for each in arrays]

    def with_constant(old: Instruction, value: Array) -> list[Reproducer]:
        return [reproducer.edited({old: replace(old, attributes={"value": value})})]

    yield partial(list, [Reproducer(reproducer.module, list(map(np.zeros_like, inputs)))])
    for number, array in enumerate(inputs):
        yield from (partial(with_input, number, arrays) for arrays in _plainer(np.asarray(array), _MOST_PIECES))
    for each in _constants(reproducer):
        for arrays in _plainer(np.asarray(each.attributes["value"]), _MOST_PIECES_OF_CONSTANTS):
            yield from (partial(with_constant, each, value) for value in arrays)
