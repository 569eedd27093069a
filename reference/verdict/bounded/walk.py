"""One walk through a program's bounds, under one set of allowances. It checks each cut that it meets, then the outputs.

Both the verdict and `conformance explain` use this walk.
"""

import enum
import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import numpy as np

from reference.base.garbage import paused_collector
from reference.bounds.policy.allowances import Allowance
from reference.bounds.policy.context import Context
from reference.bounds.policy.profile import Profile
from reference.bounds.rules.table import bounds_interpreter
from reference.bounds.sets.allowed import Bound, Known, Plain, UndecidedPath, typical
from reference.bounds.sets.intervals import hull_of
from reference.bounds.sets.summaries import median_size, median_size_of
from reference.devices.device import current_device
from reference.devices.grid import grid_of
from reference.devices.manual import manual_instructions
from reference.instrument.cut_points import is_cut
from reference.instrument.cuts import Cuts
from reference.instrument.loop_records import LoopRecordOverflow
from reference.instrument.sums import sum_of
from reference.interpreter.boundary import execute
from reference.ir.element_types import Array, convert, widen
from reference.ir.given import checked_value
from reference.ir.module import Instruction, Module
from reference.ir.shapes import flatten, map_leaves
from reference.ir.traits import Trait
from reference.verdict import progress
from reference.verdict.bounded import continuing
from reference.verdict.bounded.deferring import Deferred, DeferringInterpreter, forced
from reference.verdict.bounded.elements import ArrayVerdict, judge_array, judge_fit
from reference.verdict.bounded.findings import Check, CutId, Finding, Place
from reference.verdict.bounded.residuals import judge_by_residual

Passed = Mapping[CutId, tuple[Finding, ...]]


class Use(enum.Enum):
    """What a walk does with the values that a copy recorded."""

    # Each is checked, and the bounds go on from it.
    CHECK = enum.auto()
    # Each is checked, but the bounds go on from it only at a coarse cut. A legal rewrite may reach across the others.
    WATCH = enum.auto()
    # None is checked. The outputs are those of another run, so the bounds go on from the legal values near each.
    FOLLOW = enum.auto()
    # None is checked, and the bounds go on from each value, or at the last cuts from a wide part of its bound.
    # So if the values are legal, what fits this walk fits the bounds from end to end.
    NARROW_DOWN = enum.auto()


_UNCHECKED = (Use.FOLLOW, Use.NARROW_DOWN)


class Aim(enum.Enum):
    EVIDENCE = enum.auto()
    # Only values outside their bounds matter. How wide the bounds are may go unmeasured, so a pass proves nothing.
    FAULTS = enum.auto()


@dataclass(frozen=True)
class Recorded:
    """What the backend gave for a program's cuts."""

    cuts: Cuts
    records: Sequence[Array]
    use: Use = Use.CHECK
    taken_as_given: int = 0  # For NARROW_DOWN: how many cuts come before the last ones.


@dataclass(frozen=True)
class Subject:
    """One run to be judged."""

    module: Module
    arguments: tuple[Any, ...]  # As bounds.
    infeed: Sequence[Any]
    outputs: Sequence[Array]
    profile: Profile
    recorded: Recorded | None = None
    aim: Aim = Aim.EVIDENCE


@dataclass(frozen=True)
class Route:
    """Where a walk starts and stops. It always stops at a wrong cut."""

    # A cut that passed with fewer allowances passes with more, so it is not checked again.
    passed: Passed = field(default_factory=dict)
    stop_after: CutId | None = None
    goes_past_unproven: bool = False
    on_cut: Callable[[], object] = lambda: None


@dataclass(frozen=True)
class Finished:
    outputs: tuple[ArrayVerdict, ...]


@dataclass(frozen=True)
class Stopped:
    cut: CutId


@dataclass(frozen=True)
class Lost:
    """A loop's end, a branch or a size has several legal answers, or the records contradict each other."""


@dataclass(frozen=True)
class Walk:
    granted: frozenset[str]
    consulted: frozenset[str]  # The allowances that had something to act on.
    ending: Finished | Stopped | Lost
    passed: Passed  # The cuts that fit.
    others: tuple[Finding, ...]  # Of the cuts that do not fit, and of the outputs.
    wrong: tuple[Check, ...]
    cuts_met: int
    # It let values stray from a passed cut's, without that cut's bound to hold them. It can refute, but not prove.
    is_lenient: bool

    @property
    def findings(self) -> list[Finding]:
        return [*(each for findings in self.passed.values() for each in findings), *self.others]

    @property
    def misfits(self) -> int:
        return sum(each.misfits for each in self.others)

    @property
    def fits(self) -> bool:
        return not isinstance(self.ending, Lost) and not self.misfits

    @property
    def too_wide(self) -> list[Finding]:
        return [each for each in self.findings if each.too_wide]


def walk(subject: Subject, granted: frozenset[str], route: Route) -> Walk:
    with np.errstate(all="ignore"), paused_collector():
        return _Walker(subject, granted, route).walked()


class _StopAt(Exception):
    def __init__(self, cut: CutId) -> None:
        self.cut = cut


class _Walker:
    """Serves one walk. Devices take turns, so only one thread is ever in it."""

    def __init__(self, subject: Subject, granted: frozenset[str], route: Route) -> None:
        self._subject = subject
        self._route = route
        recorded = subject.recorded
        measures = subject.aim is Aim.EVIDENCE
        measures_cuts = measures and recorded is not None and recorded.use in (Use.CHECK, Use.WATCH)
        self._context = Context(subject.profile.for_program(subject.module), granted, tells_summing=measures_cuts)
        self._judge = partial(judge_array if measures else judge_fit, self._context)
        self._passed: dict[CutId, tuple[Finding, ...]] = {}
        self._others: list[Finding] = []
        self._wrong: list[Check] = []
        self._visits: Counter[tuple[int, Instruction]] = Counter()
        self._is_lenient = False
        self._report = progress.listener()
        self._cuts_met = 0
        self._records = recorded.cuts.met(recorded.records) if recorded else []

    def walked(self) -> Walk:
        ending: Finished | Stopped | Lost
        try:
            bounds = self._bounds_of_outputs()
        except (UndecidedPath, LoopRecordOverflow):
            ending = Lost()
        except _StopAt as stop:
            ending = Stopped(stop.cut)
        else:
            ending = self._check_outputs(bounds)
        return Walk(
            granted=self._context.granted,
            consulted=frozenset(self._context.consulted),
            ending=ending,
            passed=self._passed,
            others=tuple(self._others),
            wrong=tuple(self._wrong),
            cuts_met=self._cuts_met,
            is_lenient=self._is_lenient,
        )

    def _bounds_of_outputs(self) -> list[Bound]:
        subject = self._subject
        recorded = subject.recorded
        if recorded is None:
            self._report("bounds from end to end")
            plan = bounds_interpreter(self._context, subject.module.has_dynamic_shapes).plan(subject.module.entry)
        else:
            hook = partial(self._at, recorded)
            interpreter = bounds_interpreter(self._context, hook=hook)
            if recorded.use in _UNCHECKED or self._route.passed:
                interpreter = DeferringInterpreter(interpreter.domain, hook, partial(self._may_defer, recorded))
            plan = interpreter.plan(recorded.cuts.marked)
        return flatten(execute(subject.module, plan, subject.arguments, subject.infeed, _admitted))

    def _may_defer(self, recorded: Recorded) -> bool:
        """While cuts need no check, most bounds are never needed."""
        return recorded.use in _UNCHECKED or len(self._passed) < len(self._route.passed)

    def _check_outputs(self, bounds: Sequence[Bound]) -> Finished:
        checks = [
            Check(Place(index), self._judge(bound, received), received)
            for index, (bound, received) in enumerate(zip(bounds, self._subject.outputs, strict=True))
        ]
        findings = list(map(Finding.of, checks))
        self._others += findings
        self._wrong += [check for check, finding in zip(checks, findings, strict=True) if finding.wrong]
        return Finished(tuple(check.verdict for check in checks))

    def _at(self, recorded: Recorded, mark: Instruction, operands: list[Any], bound: Any) -> Any:
        """Sees the bound of every instruction, and returns the bound to go on with."""
        original = recorded.cuts.originals.get(mark)
        if original is None:
            return bound
        cut, value = self._next_record(mark)
        self._route.on_cut()
        if recorded.use is Use.FOLLOW:
            return continuing.near_another_run(self._context, mark, bound, value)
        if recorded.use is Use.NARROW_DOWN and self._cuts_met <= recorded.taken_as_given:
            return map_leaves(Known, value)
        if recorded.use is Use.NARROW_DOWN:
            return continuing.part_of_the_bound(mark, bound, value)
        if cut in self._route.passed:
            self._passed[cut] = self._route.passed[cut]
            return self._past_a_passed_cut(mark, bound, value)
        bound = forced(bound)
        self._check_cut(cut, original, operands, bound, value)
        if recorded.use is Use.WATCH and mark.name == original.name and not is_cut(original):
            return bound
        return continuing.from_recorded(self._context, mark, bound, value)

    def _next_record(self, mark: Instruction) -> tuple[CutId, Any]:
        device = current_device().number
        recorded_mark, value = next(self._records[device], (None, None))
        if recorded_mark is not mark:
            raise UndecidedPath
        cut = CutId(device, mark, self._visits[device, mark])
        self._visits[device, mark] += 1
        self._cuts_met += 1
        self._report(f"cut {self._cuts_met:,}")
        return cut, value

    def _past_a_passed_cut(self, mark: Instruction, bound: Any, value: Any) -> Any:
        if isinstance(bound, Deferred) and is_cut(mark):
            # A sum's bound is costly, and would only trim the excess precision that its value may have.
            bound = continuing.anything_like(value)
            self._is_lenient |= Allowance.EXCESS_PRECISION in self._context.granted
        return continuing.from_recorded(self._context, mark, bound, value)

    def _check_cut(self, cut: CutId, original: Instruction, operands: list[Any], bound: Any, value: Any) -> None:
        module = self._subject.module
        is_a_devices_own = grid_of(module).size > 1 or original in manual_instructions(module)
        device = cut.device if is_a_devices_own else None
        arrays = flatten(value)
        checks = [
            Check(Place(index, original, cut.visit, device), verdict, arrays[index])
            for index, verdict in self._verdicts(cut.mark, operands, flatten(bound), arrays).items()
        ]
        findings = tuple(map(Finding.of, checks))
        wrong = [check for check, finding in zip(checks, findings, strict=True) if finding.wrong]
        if wrong:
            given = [[typical(each) for each in flatten(forced(operand))] for operand in operands]
            self._wrong += [replace(check, operands=given) for check in wrong]
        fits = not any(each.misfits for each in findings)
        if fits:
            self._passed[cut] = findings
        else:
            self._others += findings
        may_go_on = fits or (self._route.goes_past_unproven and not wrong)
        if not may_go_on or cut == self._route.stop_after:
            raise _StopAt(cut)

    def _verdicts(
        self, mark: Instruction, operands: list[Any], bounds: list[Bound], arrays: list[Array]
    ) -> dict[int, ArrayVerdict]:
        """By the number of the array. One that is right beyond doubt may be left out."""
        term_size = partial(_term_size, mark, operands)
        verdicts = {
            index: self._judge(bound, received, term_size)
            for index, (bound, received) in enumerate(zip(bounds, arrays, strict=True))
            if not (isinstance(bound, Known) and bound.array.tobytes() == received.tobytes())
        }
        is_decided = not any(each.unproven.any() or each.too_wide.any() for each in verdicts.values())
        if is_decided or any(each.wrong.any() for each in verdicts.values()):
            return verdicts
        return judge_by_residual(self._context, mark, operands, arrays, verdicts)


def _admitted(*given: Any) -> Any:
    return map_leaves(Known, checked_value(*given))


def _term_size(instruction: Instruction, operands: list[Any]) -> float:
    """Of a sum; an add or a subtract is a sum of two terms. It is 0 for an op that has no terms."""
    found = sum_of(instruction)
    if found:
        operands = [operands[number] for number in (*found.summed, *found.form.scales)]
    elif not instruction.op.has(Trait.ADDS):
        return 1.0 if instruction.op.has(Trait.CANCELS) else 0.0
    sizes = [_median_size(each) for each in map(forced, operands)]
    if found and found.is_product:
        return math.prod(sizes)
    return min(filter(None, sizes), default=0.0)


def _median_size(bound: Bound) -> float:
    element = bound.element
    if isinstance(bound, Known) and element.is_float and bound.array.size:
        return bound.summary.median_size
    if isinstance(bound, Plain):
        return median_size_of(lambda low, high: widen(convert((low + high) / 2, element)), *hull_of(bound.intervals))
    return median_size(typical(bound).astype(element.widest))
