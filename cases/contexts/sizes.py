"""The family `sizes/OP/TYPE/AXIS/near-N`: each op on both sides of the sizes at which compilers change strategy."""

from collections.abc import Iterator, Sequence
from functools import partial

from numpy.random import Generator

from cases.case import Case, Content
from cases.contexts.covering import in_turn
from cases.contexts.ops import FAULT_PRONE, SUBJECTS
from cases.contexts.ops.record import Sized, Subject, Unfilled, axes_of
from cases.contexts.ops.values import Sign
from reference.ir.element_types import ElementType

_SHORT = (32, 128, 256, 1024)
_LONG = (2**16, 2**20)
# Tiles have two axes, so these are met on two at once.
_TILED = (32, 128, 256)
_BOTH = "both"
# Only these can count the terms of a long sum.
_WIDE_CLASSES = ("single", "word", "double", "long")


def cases() -> Iterator[Case]:
    for subject in SUBJECTS.values():
        for turn, (axis, threshold) in enumerate(_places(subject)):
            element = _element(subject, axis, threshold, turn)
            case_id = f"sizes/{subject.opcode}/{element}/{axis}/near-{threshold}"
            is_smoke = turn == 0 and not subject.is_elementwise
            yield Case(case_id, partial(_content, subject, element, axis, threshold), may_be_smoke=False, is_smoke=is_smoke)


def _places(subject: Subject) -> Iterator[tuple[str, int]]:
    """Each axis at each threshold. An elementwise op's axes are alike, so they take turns."""
    thresholds = (*_SHORT, *_LONG)
    if subject.is_elementwise and subject not in FAULT_PRONE:
        for turn, threshold in enumerate(thresholds, subject.number("axis")):
            yield in_turn(subject.axes, turn), threshold
        return
    for axis in subject.axes:
        yield from ((axis, threshold) for threshold in thresholds if subject.reaches(axis, threshold + 1))
    if all(subject.reaches(axis, 2**16) for axis in subject.axes[:2]):
        yield _BOTH, in_turn(_TILED, subject.number("tile"))


def _element(subject: Subject, axis: str, threshold: int, turn: int) -> ElementType:
    """The first of each op is f32, if it takes that."""
    classes = subject.classes
    if turn == 0 and "single" in classes:
        classes = ["single"]
    elif threshold in _LONG and (subject.summed or subject.is_collective):
        classes = [name for name in classes if name in _WIDE_CLASSES]
    elif threshold == _LONG[-1] and len(classes) > 1:
        # Their bounds cost the most, by far.
        classes = [name for name in classes if name != "complex"]
    turn += subject.number("size")
    return in_turn(subject.types_in(in_turn(classes, turn)), turn // len(classes))


def _content(subject: Subject, element: ElementType, axis: str, threshold: int, random: Generator) -> Content:
    if axis == _BOTH:
        first, second = subject.axes[:2]
        parts = [Sized(form, {first: threshold + 1, second: threshold + 3}) for form in subject.forms]
        return subject.side_by_side(element, parts).filled(random, [Sign.MIXED])
    if threshold in _LONG:
        most_forms = 1 if threshold == _LONG[-1] else len(subject.forms)
        return long_program(subject, element, axis, [threshold + 1, threshold - 1], most_forms).filled(random, [Sign.MIXED])
    forms = [form for form in subject.forms if axis in axes_of(form)]
    parts = [Sized(form, {axis: size}) for form in forms for size in (threshold - 1, threshold + 1)]
    parts.append(Sized(forms[0], {axis: threshold}))
    return subject.side_by_side(element, parts).filled(random, subject.signs())


def long_program(subject: Subject, element: ElementType, axis: str, sizes: Sequence[int], most_forms: int) -> Unfilled:
    """With one long axis, and the others as short as will serve. The first form has each size, and others the first."""
    first, *others = [form for form in subject.forms if axis in axes_of(form)][:most_forms]
    is_flat = subject.is_elementwise or subject.is_collective or sizes[0] > 2**20
    short = dict.fromkeys(subject.axes, 1 if is_flat else 2)
    parts = [Sized(first, short | {axis: size}) for size in sizes]
    parts += [Sized(form, short | {axis: sizes[0]}) for form in others]
    return subject.side_by_side(element, parts, devices=2)
