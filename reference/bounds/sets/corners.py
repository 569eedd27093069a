"""The image of sets under a function that is monotone between its turns: its values at the corners."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import TypeAlias

import numpy as np

from reference.bounds.sets.allowed import Allowed, allowed, waivers
from reference.bounds.sets.spans import Span, ends, from_keys, hull, point, to_keys
from reference.ir.element_types import Array, ElementType, Kind

# A piece of a set is the list of its points that matter: one, or the low end, the high end and any turns.
Piece: TypeAlias = list[Array]
# For a function that is not monotone on some pieces: what else it can reach there, and whether NaN.
Patch: TypeAlias = Callable[..., tuple[Span, Array | bool]]


def pieces(operand: Allowed, turns: Sequence[float] = ()) -> list[Piece]:
    element = operand.element
    found = []
    if turns and not element.is_float:
        turns = (-1, 0, 1) if element.kind is Kind.SIGNED else (0, 1)
    for span in operand.spans:
        low, high = ends(span, element)
        if span.low is span.high or not (span.low < span.high).any():
            found.append([low])
            continue
        inside = ((key, (span.low < key) & (key < span.high)) for key in (to_keys(turn, element) for turn in turns))
        found.append([low, high, *(from_keys(np.where(m, key, span.low), element) for key, m in inside if m.any())])
    if element.is_float and (operand.nan & ~operand.spans[0].is_empty).any():
        found.append([np.where(operand.nan, np.nan, found[0][0])])
    return found


def image(
    function: Callable[..., Array],
    operands: Sequence[Allowed],
    result: ElementType,
    turns: Sequence[float] = (),
    patch: Patch | None = None,
) -> Allowed:
    """The function takes and returns values in the widest type of their kind. Nothing is rounded here."""
    spans: list[Span] = []
    nan: Array | bool = False
    for box in product(*(pieces(operand, turns) for operand in operands)):
        reached = [point(function(*corner), result) for corner in product(*box)]
        for span in reached:
            nan = nan if span.low is span.high else nan | span.is_empty
        if patch and len(reached) > 1:
            more, more_nan = patch(*((piece[0], piece[min(1, len(piece) - 1)]) for piece in box))
            reached = [*reached, more]
            nan = nan | more_nan
        spans.append(hull(reached))
    return allowed(result, spans, nan, waivers(operands))


def at_any_corner(test: Callable[..., Array], operands: Sequence[Allowed], turns: Sequence[float] = ()) -> Array:
    points = ([each for piece in pieces(operand, turns) for each in piece] for operand in operands)
    found = np.zeros((), bool)
    for corner in product(*points):
        found = found | test(*corner)
    return np.asarray(found)
