"""How far a run's outputs are from the reference's, beside how far those of legal executions are.

This is a measurement and no proof, so it can make a case `diverged` but never `fail`.
"""

import enum
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from reference.base.errors import Error
from reference.bounds.sets.allowed import allowed
from reference.bounds.sets.spans import between
from reference.evaluation import evaluate_flat
from reference.interpreter.boundary import Signature
from reference.ir.element_types import Array, ElementType, convert, type_of
from reference.ir.module import Module
from reference.ir.quantization import Quantization
from reference.verdict.bounded.elements import ArrayVerdict
from reference.verdict.bounded.findings import Check, Place
from reference.verdict.distances import FAR, GROSS, in_steps, norm
from reference.verdict.spread.executions import Choices, executed
from reference.verdict.spread.styles import AS_WRITTEN, HESITANT, STYLES, Freedom

# How many times as far as the widest legal execution a run must be, to have diverged. See docs/verdicts.md.
MARGIN = 4.0
# Fewer values than this say too little of how they are distributed.
_LEAST_TO_SORT = 32
_SPARE_TRIPS = 1000
_HALF_STEP = 0.5  # What quantizing itself may move a value by.


class View(enum.Enum):
    IN_PLACE = enum.auto()
    # Chaos and sampling move every element, but leave the distribution of the values as it is.
    SORTED = enum.auto()


@dataclass(frozen=True)
class Measure:
    """One output. Distances are root mean squares; for plain integers, the root of the share that differs."""

    index: int
    view: View
    received: Array
    reference: Array
    compared: Array  # A mask.
    distance: float  # From the reference's output.
    spread: float  # The furthest that a legal execution is from it.
    size: float  # Of the reference's output.
    is_near_one: bool  # Whether it is no further than FAR from some legal execution.
    is_share: bool = False  # Whether its distances count the elements that differ. A quantized output's are in steps.

    @property
    def ratio(self) -> float:
        if not self.distance:
            return 0.0
        return self.distance / self.spread if self.spread else math.inf


@dataclass(frozen=True)
class Comparison:
    measures: Sequence[Measure]
    executions: int
    # False if some legal execution has other sizes, or does not end. Then any distance may be legal.
    is_bounded: bool = True

    @property
    def furthest(self) -> Measure | None:
        return max(self.measures, key=lambda each: each.ratio, default=None) if self.is_bounded else None

    @property
    def ratio(self) -> float:
        return self.furthest.ratio if self.furthest else 0.0

    @property
    def diverges(self) -> bool:
        return self.ratio > MARGIN

    @property
    def is_gross(self) -> bool:
        """Whether the run is far from the reference, whatever the spread."""
        return any(each.distance > GROSS * each.size for each in self.measures)

    @property
    def is_usual(self) -> bool:
        in_place = [each for each in self.measures if each.view is View.IN_PLACE]
        return self.is_bounded and all(each.ratio <= 1 and each.is_near_one for each in in_place)

    def as_check(self) -> Check:
        """The furthest output, against the room that the margin leaves around the reference's."""
        measure = self.furthest
        assert measure
        element = type_of(measure.reference).part
        room = MARGIN * measure.spread if element.is_float else 0
        sets = []
        wrong = np.zeros(measure.received.shape, bool)
        with np.errstate(all="ignore"):
            for centre, value in zip(_parts(measure.reference), _parts(measure.received), strict=True):
                low, high = (centre - room, centre + room) if room else (centre, centre)
                sets.append(allowed(element, [between(convert(low, element), convert(high, element), element)]))
                wrong |= (value != centre) & ~(np.abs(value - centre) <= room) if room else value != centre
        wrong &= measure.compared
        if measure.view is View.SORTED or not wrong.any():
            verdict = ArrayVerdict.of_wrong(tuple(sets), measure.compared, "its values are distributed otherwise")
        else:
            verdict = ArrayVerdict.of_wrong(tuple(sets), wrong)
        return Check(Place(measure.index), verdict, measure.received)


def compare_with_legal(
    module: Module,
    inputs: Sequence[Array],
    received: Sequence[Array],
    loose: Sequence[Array],
    freedom: Freedom,
    known_legal: Sequence[Sequence[Array]] = (),
    uses_all: bool = False,
) -> Comparison:
    """`loose` masks the elements to compare in each output; if it is empty, all are.

    More executions can only widen the spread, so they stop once they cover the run, unless it `uses_all`.
    """
    reference = evaluate_flat(module, inputs)
    masks = loose or [np.ones(each.shape, bool) for each in reference]
    quantizations = [shape.quantization for shape in Signature.of(module).outputs]
    legal = list(known_legal)
    executions = _executions(module, inputs, freedom)
    while True:
        with np.errstate(all="ignore"):
            measures: list[Measure] = []
            for index, mask in enumerate(masks):
                others = [each[index] for each in legal]
                measures += _measures(index, received[index], reference[index], others, mask, quantizations[index])
        comparison = Comparison(measures, len(legal))
        if comparison.is_usual and not comparison.diverges and not uses_all:
            return comparison
        try:
            outputs = next(executions, None)
        except Error:
            return replace(comparison, is_bounded=False)
        if outputs is None:
            return comparison
        if [each.shape for each in outputs] != [each.shape for each in reference]:
            return replace(comparison, is_bounded=False)
        legal.append(outputs)


def _executions(module: Module, inputs: Sequence[Array], freedom: Freedom) -> Iterator[list[Array]]:
    """The outputs of each. The last ones shake each choice by the margin times what the first ones moved it.

    A few executions would seldom meet the one near tie, in routing or sampling, that a backend falls the other side of.
    """
    first = executed(module, inputs, AS_WRITTEN, freedom)
    yield first.outputs
    most_trips = 4 * first.trips + _SPARE_TRIPS
    moved: Choices = {choice: np.zeros(values.shape) for choice, values in first.choices.items()}
    for style in STYLES:
        execution = executed(module, inputs, style, freedom, most_trips)
        yield execution.outputs
        moved = {key: _further(each, first.choices[key], execution.choices.get(key)) for key, each in moved.items()}
    hesitation = {choice: MARGIN * each for choice, each in moved.items() if each.any()}
    for style in HESITANT if hesitation else ():
        yield executed(module, inputs, style, freedom, most_trips, hesitation).outputs


def _further(so_far: Array, usual: Array, other: Array | None) -> Array:
    if other is None or other.shape != usual.shape:
        return so_far
    with np.errstate(all="ignore"):
        return np.asarray(np.maximum(so_far, np.nan_to_num(np.abs(other - usual), posinf=0.0)))


def _parts(values: Array) -> list[Array]:
    wide = values.astype(type_of(values).widest)
    return [wide.real, wide.imag] if type_of(values).is_complex else [wide]


def _measures(
    index: int,
    received: Array,
    reference: Array,
    legal: Sequence[Array],
    loose: Array,
    quantization: Quantization | None,
) -> Iterator[Measure]:
    element = type_of(reference)
    compared = np.array(loose)
    # Where a legal answer is NaN or infinite, no distance is too far.
    for each in (reference, *legal) if element.part.is_float else ():
        compared &= np.isfinite(each.astype(element.widest))
    if not compared.any():
        return
    theirs, ours, *others = (each.astype(element.widest)[compared] for each in (received, reference, *legal))

    def measure(view: View, figures: tuple[float, float, float, bool]) -> Measure:
        is_share = not element.part.is_float and not quantization
        return Measure(index, view, received, reference, compared, *figures, is_share)

    if quantization:
        theirs, ours, *others = (in_steps(each, quantization)[compared] for each in (received, reference, *legal))
        yield measure(View.IN_PLACE, _of_floats(theirs, ours, others, _HALF_STEP))
        return
    if not element.part.is_float:
        yield measure(View.IN_PLACE, _of_integers(theirs, ours, others))
        return
    yield measure(View.IN_PLACE, _of_floats(theirs, ours, others, _last_rounding(ours, element)))
    is_finite = np.isfinite(theirs)
    # A few NaNs would sort to the end, away from the elements that they stand for.
    kept = is_finite if 2 * is_finite.sum() > is_finite.size else np.ones_like(is_finite)
    if element.is_float and kept.sum() >= _LEAST_TO_SORT:
        theirs, ours, *others = (np.sort(each[kept]) for each in (theirs, ours, *others))
        yield measure(View.SORTED, _of_floats(theirs, ours, others, _last_rounding(ours, element)))


def _of_integers(theirs: Array, ours: Array, legal: Sequence[Array]) -> tuple[float, float, float, bool]:
    """An index that is off by one is no nearer than any other."""

    def distance(a: Array, b: Array) -> float:
        return math.sqrt(np.mean(a != b))

    spread = max((distance(each, ours) for each in legal), default=0.0)
    nearest = min(distance(theirs, each) for each in (ours, *legal))
    return distance(theirs, ours), spread, 1.0, nearest <= FAR


def _last_rounding(values: Array, element: ElementType) -> float:
    return norm(element.part.ulp(np.abs(values)))


def _of_floats(
    theirs: Array, ours: Array, legal: Sequence[Array], last_rounding: float
) -> tuple[float, float, float, bool]:
    spread = max([last_rounding, *(norm(each - ours) for each in legal)])
    is_finite = np.isfinite(theirs)
    if not is_finite.all():
        moved = np.max([np.zeros(ours.shape), *(np.abs(each - ours) for each in legal)], axis=0)
        # An element that rounding can take through zero, or past a pole, may also meet a NaN on some backend.
        is_steady = MARGIN * moved <= np.abs(ours)
        distance = math.inf if (is_steady & ~is_finite).any() else norm(np.where(is_finite, theirs - ours, 0))
        return distance, spread, norm(ours), False
    is_near_one = any(norm(theirs - each) <= max(FAR * norm(each), last_rounding) for each in (ours, *legal))
    return norm(theirs - ours), spread, norm(ours), is_near_one
