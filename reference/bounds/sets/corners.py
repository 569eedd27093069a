"""The image of sets under a function that is monotone between its turns: its values at the corners."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import TypeAlias

import numpy as np

from reference.bounds.sets.allowed import Allowed, allowed, waivers
from reference.bounds.sets.spans import Mask, Span, ends, from_keys, hull, point, to_keys
from reference.ir.element_types import Array, ElementType, Kind

# The points of one span that matter: its one value, or its low end, its high end and any turns between them.
_Points: TypeAlias = list[Array]
Ends: TypeAlias = tuple[Array, Array]
# For a function that is not monotone on some spans. From each operand's ends: what else it can reach, and whether NaN.
Patch: TypeAlias = Callable[..., tuple[Span, Mask]]


def image(
    function: Callable[..., Array],
    operands: Sequence[Allowed],
    result: ElementType,
    turns: Sequence[float] = (),
    patch: Patch | None = None,
) -> Allowed:
    """The function takes and returns values in the widest type of their kind. Nothing is rounded here."""
    spans: list[Span] = []
    nan: Mask = False
    # A box is one span of each operand. A monotone function has its extremes at the box's corners.
    for box in product(*(_points_by_span(operand, turns) for operand in operands)):
        reached = [point(function(*corner), result) for corner in product(*box)]
        for span in reached:
            if span.low is not span.high:  # Only a NaN keeps a point from being marked as one.
                nan = nan | span.is_empty
        if patch and len(reached) > 1:
            more, more_nan = patch(*map(_ends_of, box))
            reached.append(more)
            nan = nan | more_nan
        spans.append(hull(reached))
    return allowed(result, spans, nan, waivers(operands))


def at_any_corner(test: Callable[..., Array], operands: Sequence[Allowed], turns: Sequence[float] = ()) -> Array:
    by_operand = []
    for operand in operands:
        by_operand.append([each for points in _points_by_span(operand, turns) for each in points])
    found = np.zeros((), bool)
    for corner in product(*by_operand):
        found = found | test(*corner)
    return np.asarray(found)


def _points_by_span(operand: Allowed, turns: Sequence[float]) -> list[_Points]:
    element = operand.element
    if turns and not element.is_float:
        turns = (-1, 0, 1) if element.kind is Kind.SIGNED else (0, 1)
    found = [_points(span, element, turns) for span in operand.spans]
    # The ends of an empty span are NaN already. A NaN beside numbers needs a span of its own.
    if element.is_float and (operand.nan & ~operand.spans[0].is_empty).any():
        first_low = found[0][0]
        found.append([np.where(operand.nan, np.nan, first_low)])
    return found


def _points(span: Span, element: ElementType, turns: Sequence[float]) -> _Points:
    low, high = ends(span, element)
    if span.low is span.high or not (span.low < span.high).any():
        return [low]
    points = [low, high]
    for turn in turns:
        key = to_keys(turn, element)
        is_inside = (span.low < key) & (key < span.high)
        if is_inside.any():
            points.append(from_keys(np.where(is_inside, key, span.low), element))
    return points


def _ends_of(points: _Points) -> Ends:
    if len(points) == 1:
        return points[0], points[0]
    return points[0], points[1]
