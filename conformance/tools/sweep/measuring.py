"""One op on one type: its largest error, where that is, and the error along the inputs."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from cases.case import Case, Content, seeded
from conformance.gate.checking import check_case
from conformance.gate.drivers import source_of
from conformance.tools.sweep import samples
from conformance.tools.sweep.distances import Errors, errors_of, program_of
from conformance.workers.channel import Ending
from conformance.workers.worker import Outcome, Worker
from reference.bounds.policy.profile import Profile
from reference.ir.element_types import ARRAY_TYPES, F32, Array, ElementType, Kind
from reference.ir.op import Op, OpClass
from reference.ops import OPS
from reference.verdict.received import WrongOutputs, fitted
from reference.verdict.wording import as_text
from reports.accuracy import BINS, MOST_ULPS, place_of
from reports.results import Result, Status, Sweep

_MOST_EXHAUSTIVE = 2**16
_CHUNK = 2**20
_CLOSER_LOOKS = 2
_CENTRES = 16
_KEPT = 64


@dataclass(frozen=True)
class Subject:
    op: Op
    element: ElementType

    @property
    def id(self) -> str:
        return f"sweep/{self.op.name}/{self.element}"

    @property
    def arity(self) -> int:
        return self.op.arity or 1


def subjects() -> list[Subject]:
    """Every op that is a formula, on every type of number that it takes."""
    types = [each for each in ARRAY_TYPES if each.kind in Kind.NUMBER]
    pairs = (Subject(op, each) for op in OPS.values() if op.formula for each in types if op.takes(each))
    return sorted((each for each in pairs if each.op.name != "complex"), key=lambda each: each.op.name)


class Measurement:
    """`result` may be asked for at any time, and says what the chunks so far have shown."""

    def __init__(self, subject: Subject, count: int, all_f32: bool, profile: Profile) -> None:
        self._subject = subject
        self._count = count
        self._profile = profile
        self._start = time.monotonic()
        element = subject.element
        total = samples.count_of_all(subject.element, subject.arity)
        self._is_exhaustive = total <= _MOST_EXHAUSTIVE or (all_f32 and element is F32 and subject.arity == 1)
        is_approximate = element.kind in Kind.INEXACT and subject.op.op_class is OpClass.APPROXIMATE
        self._looks = _CLOSER_LOOKS if is_approximate else 0
        self.planned = total if self._is_exhaustive else count + self._looks * min(count, _CHUNK)
        self._sweep = Sweep(0, False, 0.0, allowed=profile.error_in_ulps(subject.op, element))
        self._curve = np.full(BINS, -1.0)
        self._wrong_bins = np.zeros(BINS, bool)
        # The worst inputs so far, wrong ones first; and those of the largest errors that are numbers.
        self._worst = _Leaders(_KEPT)
        self._peaks = _Leaders(_CENTRES)
        self._stopped: Result | None = None
        self._unproven = 0
        self.furthest_wrong = 0.0  # The largest absolute error of a result outside its bounds.

    def run(self, worker: Worker, timeout: float, on_chunk: Callable[[int], object]) -> Result:
        subject = self._subject
        for operands in self._chunks():
            module = program_of(subject.op, subject.element, operands[0].size)
            source = source_of(Content(module, [operands]), worker.capabilities.chlo)
            outcome = worker.run(source, [operands], timeout)
            try:
                received = fitted(module, outcome.outputs[0])[0] if outcome.status == Ending.DONE else None
            except WrongOutputs as error:
                received = None
                outcome = Outcome(Ending.FAIL, str(error))
            if received is None:
                self._stopped = Result(
                    subject.id,
                    Status(outcome.status),
                    outcome.message,
                    stage=outcome.stage,
                    signal=outcome.signal,
                    backend_output=outcome.output_text,
                    program=source.hlo_text,
                )
                return self.result()
            with np.errstate(all="ignore"):
                self._take(operands, errors_of(subject.op, operands, received, self._profile))
            on_chunk(operands[0].size)
        self._sweep = replace(self._sweep, is_exhaustive=self._is_exhaustive)
        if not self._sweep.wrong:
            return self.result()
        content = self.worst_case()
        return self.result(check_case(Case(subject.id, lambda _: content), worker, self._profile, timeout))

    def worst_case(self) -> Content:
        """The inputs with the worst results."""
        inputs = [each[: min(self._sweep.wrong, _KEPT) or None] for each in self._worst.inputs]
        return Content(program_of(self._subject.op, self._subject.element, inputs[0].size), [inputs])

    def result(self, checked: Result | None = None) -> Result:
        subject = self._subject
        sweep = self._sweep
        if checked and checked.status == Status.FAIL:
            result = checked
        else:
            result = self._stopped or Result(subject.id, Status.FAIL if sweep.wrong else Status.PASS)
        seconds = round(time.monotonic() - self._start, 4)
        result = replace(result, op=subject.op.name, type=subject.element.name, seconds=seconds)
        if self._stopped or not sweep.inputs:
            return result
        message = ""
        if sweep.wrong:
            message = f"{sweep.wrong:,} of {sweep.inputs:,} inputs give a result outside its bounds"
            if result.message:
                message += f"; of the worst, {result.message}"
            sweep = replace(sweep, wrong_at=[as_text(each[0]) for each in self._worst.inputs])
        elif self._unproven:
            message = f"{self._unproven:,} results are off at inputs of which the profile promises nothing"
            result = replace(result, status=Status.INCONCLUSIVE)
        curve = [float(f"{each:.3g}") for each in self._curve]
        sweep = replace(sweep, curve=curve, wrong_bins=np.flatnonzero(self._wrong_bins).tolist())
        return replace(result, sweep=sweep, error_ulps=sweep.largest, message=message)

    def _chunks(self) -> Iterator[list[Array]]:
        element = self._subject.element
        arity = self._subject.arity
        random = seeded(self._subject.id)
        if self._is_exhaustive:
            yield from samples.all_inputs(element, arity)
            return
        for start in range(0, self._count, _CHUNK):
            with np.errstate(all="ignore"):
                operands = samples.spread_inputs(element, arity, min(_CHUNK, self._count - start), random)
            yield operands
        for _ in range(self._looks):
            with np.errstate(all="ignore"):
                operands = samples.inputs_around(self._peaks.inputs, element, min(self._count, _CHUNK), random)
            yield operands

    def _take(self, operands: Sequence[Array], errors: Errors) -> None:
        sweep = self._sweep
        element = self._subject.element
        is_number = np.isfinite(errors.sizes)
        sizes = np.where(is_number, np.minimum(errors.sizes, MOST_ULPS), 0)
        # A closer look at known faults would only inflate their share.
        if self._is_exhaustive or sweep.inputs < self._count or not sweep.wrong:
            sweep = replace(
                sweep,
                inputs=sweep.inputs + sizes.size,
                wrong=sweep.wrong + int(errors.wrong.sum()),
                excused=sweep.excused + int(errors.excused.sum()),
                not_numbers=sweep.not_numbers + int((~is_number).sum()),
            )
        self._unproven += int(errors.unproven.sum())
        wrong_by = np.nan_to_num(errors.distances[errors.wrong], nan=math.inf, posinf=math.inf)
        self.furthest_wrong = float(wrong_by.max(initial=self.furthest_wrong))
        self._worst.add(operands, np.where(errors.wrong, np.minimum(errors.sizes, 2 * MOST_ULPS), -1 / (1 + sizes)))
        self._peaks.add(operands, sizes)
        largest = float(f"{self._peaks.scores[0]:.4g}")
        self._sweep = replace(sweep, largest=largest, at=[as_text(each[0]) for each in self._peaks.inputs])
        first = operands[0].astype(element.widest)
        along = np.copysign(np.abs(first), first.real) if element.is_complex else first.astype(np.float64)
        bins = np.minimum((place_of(np.nan_to_num(along), element) * BINS).astype(int), BINS - 1)
        np.maximum.at(self._curve, bins, sizes)
        self._wrong_bins[bins[errors.wrong]] = True


class _Leaders:
    """The inputs with the highest scores, the highest first."""

    def __init__(self, count: int) -> None:
        self._count = count
        self.scores = np.empty(0)
        self.inputs: list[Array] = []

    def add(self, operands: Sequence[Array], scores: Array) -> None:
        places = np.flatnonzero(scores > (self.scores[-1] if self.scores.size == self._count else -math.inf))
        if places.size > self._count:
            places = places[np.argpartition(-scores[places], self._count)[: self._count]]
        joined = np.concatenate([self.scores, scores[places]])
        best = np.argsort(-joined, kind="stable")[: self._count]
        earlier = self.inputs or [each[:0] for each in operands]
        self.inputs = [np.concatenate([old, new[places]])[best] for old, new in zip(earlier, operands, strict=True)]
        self.scores = joined[best]
