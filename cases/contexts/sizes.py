"""The family `sizes/OP/TYPE/AXIS/near-N`: each op on both sides of the sizes at which compilers change strategy."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from numpy.random import Generator

from cases.case import Case, Content
from cases.contexts.ops import FAULT_PRONE, SUBJECTS
from cases.contexts.ops.record import Sized, Subject, axes_of
from cases.contexts.ops.values import Sign
from cases.contexts.turns import hashed, in_turn
from reference.ir.element_types import ElementType
from reference.ops import OPS

THRESHOLDS = (32, 128, 256, 1024, 2**16, 2**20)
_LONG = 2**16
# Most faults that start at some size stay past it. So every form passes these, and one form passes the others.
_FOR_EVERY_FORM = (32, 1024, 2**16)
# Tiles have two axes, so one of these is passed on two at once.
_TILES = (32, 128, 256)
_BOTH = "both"
# Only these can count the terms of a long sum.
_WIDE_CLASSES = ("single", "word", "double", "long")


class _Place(NamedTuple):
    axis: str
    threshold: int


def cases() -> Iterator[Case]:
    for subject in SUBJECTS.values():
        for turn, place in enumerate(_places(subject)):
            element = _element(subject, place, turn)
            yield Case(
                f"sizes/{subject.opcode}/{element}/{place.axis}/near-{place.threshold}",
                partial(_content, subject, element, place),
                may_be_smoke=False,
                is_smoke=turn == 0 and not subject.is_elementwise,
            )


def _places(subject: Subject) -> Iterator[_Place]:
    """Each axis at each threshold. An elementwise op's axes are alike, so they take turns.

    Types follow from this order, so an op's axes never change. A new form uses those that it has.
    """
    if _has_like_axes(subject):
        for turn, threshold in enumerate(THRESHOLDS, hashed(subject.opcode, "axis")):
            yield _Place(in_turn(subject.axes, turn), threshold)
        return
    for axis in subject.axes:
        yield from (_Place(axis, threshold) for threshold in THRESHOLDS if subject.reaches(axis, threshold + 1))
    if all(subject.reaches(axis, _LONG) for axis in subject.axes[:2]):
        yield _Place(_BOTH, in_turn(_TILES, hashed(subject.opcode, "tile")))


def _has_like_axes(subject: Subject) -> bool:
    return subject.is_elementwise and subject not in FAULT_PRONE


def _element(subject: Subject, place: _Place, turn: int) -> ElementType:
    """An op's first case is in f32, if it takes that."""
    classes = subject.classes
    if turn == 0 and "single" in classes:
        classes = ["single"]
    elif place.threshold >= _LONG and (subject.summed or subject.is_collective):
        classes = [name for name in classes if name in _WIDE_CLASSES]
    elif place.threshold > _LONG and not OPS[subject.opcode].only_moves:
        # The bounds of complex arithmetic cost the most by far.
        classes = [name for name in classes if name != "complex"]
    turn += hashed(subject.opcode, "class")
    return in_turn(subject.types_in(in_turn(classes, turn)), turn // len(classes))


def _content(subject: Subject, element: ElementType, place: _Place, random: Generator) -> Content:
    signs = subject.signs() if place.threshold < _LONG and place.axis != _BOTH else [Sign.MIXED]
    return subject.side_by_side(element, _parts(subject, place, random)).filled(random, signs)


def _parts(subject: Subject, place: _Place, random: Generator) -> list[Sized]:
    axis, threshold = place
    if axis == _BOTH:
        first, second = subject.axes[:2]
        return [Sized(form, {first: threshold + 1, second: threshold + 3}) for form in subject.forms]

    def sizes(size: int) -> dict[str, int]:
        return beside_short_axes(subject, axis, size) if threshold >= _LONG else {axis: size}

    forms = [form for form in subject.forms if axis in axes_of(form)]
    some_form = forms[0] if threshold >= _LONG else forms[random.integers(len(forms))]
    parts = [Sized(form, sizes(threshold + 1)) for form in (forms if threshold in _FOR_EVERY_FORM else [some_form])]
    # A million elements are costly, so the lower side is met once for each op.
    if threshold <= _LONG or _has_like_axes(subject) or axis == _first_reaching(subject, threshold):
        parts.append(Sized(some_form, sizes(threshold - 1)))
    if threshold <= _LONG and subject in FAULT_PRONE:
        parts.append(Sized(forms[0], sizes(threshold)))
    return parts


def _first_reaching(subject: Subject, threshold: int) -> str:
    return next(axis for axis in subject.axes if subject.reaches(axis, threshold + 1))


def beside_short_axes(subject: Subject, axis: str, size: int) -> dict[str, int]:
    """The sizes of all axes, where one is long. Compilers drop an axis of size 1, so the others have 2 if they can."""
    is_flat = subject.is_elementwise or subject.is_costly
    return dict.fromkeys(subject.axes, 1 if is_flat else 2) | {axis: size}
