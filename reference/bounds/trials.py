"""One pass over a program under a set of allowances, in which each cut and each output is checked."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import numpy as np

from reference.boundary import execute
from reference.bounds.context import Context
from reference.bounds.cut_points import is_cut
from reference.bounds.cuts import Cuts
from reference.bounds.deferring import Deferred, DeferringInterpreter, forced
from reference.bounds.domain import bounds_interpreter
from reference.bounds.outputs import OutputVerdict, judge_output, median_size
from reference.bounds.recording import Met, TapeOverflow
from reference.bounds.rounding import near
from reference.bounds.sets import Bound, Known, UndecidedPath, allowed, from_parts, sets_of, typical
from reference.bounds.spans import between
from reference.bounds.sums import sum_of
from reference.devices import current_device
from reference.evaluation import checked_value
from reference.hlo.element_types import F64, Array, type_of
from reference.hlo.module import Instruction, Module
from reference.hlo.shapes import flatten, map_leaves, unflatten

# Another run is followed through those legal values of each cut that share this much of the recorded one's digits.
_SHARED_DIGITS = 2 / 3


@dataclass(frozen=True)
class Recorded:
    """What the backend gave for a program's cuts."""

    cuts: Cuts
    records: Sequence[Array]
    # Set if the outputs to judge are not those of the run that was recorded. Then the cuts only narrow the bounds.
    is_another_run: bool = False


@dataclass(frozen=True)
class Place:
    """An output, or one array of a cut."""

    index: int
    cut: Instruction | None = None
    visit: int = 0  # How often the cut was met before.

    def __str__(self) -> str:
        if self.cut is None:
            return f"output {self.index}"
        part = f"array {self.index} of " * (self.index > 0)
        return f"{part}{self.cut.name} ({self.cut.op.name}{f', run for time {self.visit + 1}' * (self.visit > 0)})"


@dataclass(frozen=True)
class Check:
    place: Place
    verdict: OutputVerdict
    received: Array


@dataclass(frozen=True)
class Doubt:
    place: Place
    count: int
    size: int


@dataclass(frozen=True)
class Settled:
    """What a trial found before the cut at which it ended. One with more allowances need not check those again."""

    cuts: int = 0
    vague: tuple[Doubt, ...] = ()
    open_values: Counter[str] = field(default_factory=Counter)
    width_ulps: float = 0.0
    consulted: frozenset[str] = frozenset()


class _Stop(Exception):
    """The trial has its answer."""


@dataclass
class Trial:
    """It ends at the first cut that does not fit, or after `last_cut`. A `thorough` one ends only at a wrong cut."""

    context: Context
    last_cut: float = math.inf
    thorough: bool = False
    start: Settled = field(default_factory=Settled)
    cuts_checked: int = 0
    has_path: bool = True  # False if a loop's end, a branch or a size is undecided.
    is_lenient: bool = False  # It let values stray from a settled cut's, without that cut's bound to hold them.
    outputs: tuple[OutputVerdict, ...] = ()
    wrong: list[Check] = field(default_factory=list)
    undecided: list[Doubt] = field(default_factory=list)
    vague: list[Doubt] = field(default_factory=list)
    open_values: Counter[str] = field(default_factory=Counter)
    width_ulps: float = 0.0
    _visits: Counter[tuple[int, Instruction]] = field(default_factory=Counter)
    _settled: Settled = field(default_factory=Settled)  # Its doubts are the first `_vague_settled` of `vague`.
    _vague_settled: int = 0

    def __post_init__(self) -> None:
        self.vague, self.width_ulps = list(self.start.vague), self.start.width_ulps
        self.open_values.update(self.start.open_values)

    @property
    def consulted(self) -> frozenset[str]:
        return self.start.consulted | self.context.consulted

    @property
    def settled(self) -> Settled:
        return replace(self._settled, vague=tuple(self.vague[: self._vague_settled]), consulted=self.consulted)

    @property
    def fits(self) -> bool:
        return self.has_path and not self.wrong and not self.undecided

    @property
    def misfits(self) -> int:
        return sum(int(each.verdict.wrong.sum()) for each in self.wrong) + sum(each.count for each in self.undecided)

    def run(
        self,
        module: Module,
        arguments: tuple[Any, ...],
        infeed: Sequence[Any],
        results: Sequence[Array],
        recorded: Recorded | None,
    ) -> "Trial":
        hook = partial(self._at, recorded, recorded.cuts.met(recorded.records)) if recorded else None
        interpreter = bounds_interpreter(self.context, module.has_dynamic_shapes, hook)
        unchecked = math.inf if recorded and recorded.is_another_run else self.start.cuts
        if hook and unchecked:
            interpreter = DeferringInterpreter(interpreter.domain, hook, lambda: self.cuts_checked < unchecked)
        plan = interpreter.plan(recorded.cuts.marked if recorded else module.entry)
        try:
            bounds = flatten(execute(module, plan, arguments, infeed, _admitted))
        except (UndecidedPath, TapeOverflow):
            self.has_path = False
        except _Stop:
            pass
        else:
            pairs = enumerate(zip(bounds, results, strict=True))
            self.outputs = tuple(self._check(Place(index), *pair) for index, pair in pairs)
        return self

    def _check(self, place: Place, bound: Bound, received: Array, *more: Any) -> OutputVerdict:
        verdict = judge_output(self.context, bound, received, *more)
        if verdict.wrong.any():
            self.wrong.append(Check(place, verdict, received))
        for doubts, mask in ((self.undecided, verdict.undecided), (self.vague, verdict.vague)):
            if mask.any():
                doubts.append(Doubt(place, int(mask.sum()), mask.size))
        self.open_values.update(verdict.open_values)
        self.width_ulps = max(self.width_ulps, verdict.width_ulps)
        return verdict

    def _at(
        self, recorded: Recorded, met: list[Met], instruction: Instruction, operands: list[Any], result: Any
    ) -> Any:
        if (original := recorded.cuts.originals.get(instruction)) is None:
            return result
        device = current_device().number
        mark, value = next(met[device], (None, None))
        if mark is not instruction:  # The records contradict each other.
            raise UndecidedPath
        is_settled, visit = self.cuts_checked < self.start.cuts, self._visits[device, original]
        self._visits[device, original] += 1
        self.cuts_checked += 1
        if not is_settled and not recorded.is_another_run:
            result = forced(result)
            for index, pair in enumerate(zip(flatten(result), flatten(value), strict=True)):
                self._check(Place(index, original, visit), *pair, partial(_term_size, instruction, operands))
        if self.wrong or (self.undecided and not self.thorough) or self.cuts_checked >= self.last_cut:
            raise _Stop
        self._settled = Settled(self.cuts_checked, (), self.open_values.copy(), self.width_ulps)
        self._vague_settled = len(self.vague)
        go_on = partial(continued, self.context, is_another_run=recorded.is_another_run)
        if not isinstance(result, Deferred):
            return unflatten([instruction.shape], map(go_on, flatten(forced(result)), flatten(value)))[0]
        if recorded.is_another_run and _rounds_past_shared_digits(self.context, instruction):
            result = _anything_like(value)
        elif is_settled and is_cut(instruction):
            result = _anything_like(value)
            self.is_lenient |= recorded.is_another_run or "excess-precision" in self.context.granted
        return Deferred(go_on, (result, value))


def _admitted(*given: Any) -> Any:
    return map_leaves(Known, checked_value(*given))


def _rounds_past_shared_digits(context: Context, instruction: Instruction) -> bool:
    """Whether it is a product so long that its bound would not narrow what another run may hold."""
    if not (found := sum_of(instruction)) or not found.is_product:
        return False
    error = found.terms * context.profile.accumulator(found.element).unit_roundoff
    return bool(error >= found.element.unit_roundoff**_SHARED_DIGITS)


def _anything_like(received: Any) -> Bound:
    element = type_of(received)
    if not element.part.is_float:
        return Known(received)
    return from_parts([allowed(element.part, [between(-np.inf, np.inf, F64)])] * (1 + element.is_complex))


def _term_size(instruction: Instruction, operands: list[Bound]) -> float:
    if not (found := sum_of(instruction)):
        return 0.0
    terms = map(forced, operands[: len(found.operands)])
    sizes = [median_size(typical(each).astype(each.element.widest)) for each in terms]
    return math.prod(sizes) if found.is_product else min(sizes)


def continued(context: Context, bound: Bound, received: Array, is_another_run: bool) -> Bound:
    """What the cut's users may have seen: its value or, where that is allowed, anything that rounds to it."""
    value, sets, room = Known(np.asarray(received), bound.is_constant), sets_of(bound), np.zeros(())
    if isinstance(bound, Known) or not bound.element.part.is_float:
        return value
    if is_another_run:
        sizes = np.abs(received.astype(bound.element.widest))
        room = np.maximum(sizes, median_size(sizes)) * bound.element.part.unit_roundoff**_SHARED_DIGITS
    elif not context.allows("excess-precision") and not (sets[0].is_product and context.allows("fma")):
        return value
    pairs = zip(value.parts, sets, strict=True)
    return from_parts([replace(near(*pair, room), is_product=pair[1].is_product) for pair in pairs])
