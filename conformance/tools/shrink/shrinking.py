"""The search for the smallest program that fails in the same way."""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import islice

import numpy as np

from conformance.tools.reproducers.failures import Failing, Judge
from conformance.tools.reproducers.locating import suspect_in
from conformance.tools.reproducers.reproducer import Reproducer, size_of
from conformance.tools.reproducers.tracing import promised_indices, trips_of
from conformance.tools.shrink import callers, details, sizes, structure, values
from conformance.tools.shrink.structure import Attempt, Pass
from reference import Error, Module
from reference.formats.dialects import text_as_written
from reference.ir.module import Computation
from reference.ir.shapes import leaves
from reference.ir.traits import Trait
from reports.results import WRONG_ANSWERS, Status

_CUTTING: tuple[Pass, ...] = (
    structure.fewer_outputs,
    structure.fewer_instructions,
    structure.entering,
    structure.inlining,
    structure.bypassing,
    callers.fewer_operands,
    callers.plainer_regions,
)
_POLISHING: tuple[Pass, ...] = (
    details.fewer_annotations,
    sizes.shorter_dimensions,
    details.plainer_attributes,
    sizes.fewer_dimensions,
    details.constants_as_inputs,
    values.plainer_values,
)
# Past this size, one run that returns every value is quicker than cutting.
_WORTH_LOCATING = 12
_SPARE_TRIPS = 100
_LEAST_TIMEOUT = 10.0
# Other inputs must not turn a failure into one of these, which backends have for reasons of their own.
_SPECIAL_SYMPTOMS = ("NaN", "wrong sign", "infinity")


def smaller_failures(
    failing: Failing,
    judge: Judge,
    attempts: float = math.inf,
    seconds: float = math.inf,
    on_attempt: Callable[[], object] = lambda: None,
) -> Iterator[Failing]:
    """Each is smaller than the one before. Instructions go first. The order depends on nothing but the backend."""
    search = _Search(failing, judge, attempts, time.monotonic() + seconds, on_attempt)
    if failing.result.status in WRONG_ANSWERS and size_of(failing.module) > _WORTH_LOCATING:
        yield from search.run(partial(_located, judge))
    polished = None
    while polished is not search.best and not search.is_spent:
        cut = None
        while cut is not search.best:
            cut = search.best
            for each in _CUTTING:
                yield from search.run(each)
        polished = search.best
        for each in _POLISHING:
            yield from search.run(each)


def _located(judge: Judge, failing: Failing) -> Iterator[Attempt]:
    def attempt() -> list[Reproducer]:
        suspect = suspect_in(failing.reproducer, judge).suspect
        return [suspect.alone] if suspect else []

    if size_of(failing.module) > _WORTH_LOCATING:
        yield attempt


class _Search:
    def __init__(
        self, best: Failing, judge: Judge, attempts: float, deadline: float, on_attempt: Callable[[], object]
    ) -> None:
        if best.result.status != Status.TIMEOUT:  # An edit may make a faulty backend loop for ever.
            judge = replace(judge, timeout=min(judge.timeout, _LEAST_TIMEOUT + 10 * best.result.backend_seconds))
        self.best = best
        self._judge = judge
        self._left = attempts
        self._deadline = deadline
        self._on_attempt = on_attempt
        self._tried: set[int] = set()
        self._cost = _cost(best.reproducer)
        self._most_trips = trips_of(best.reproducer) + _SPARE_TRIPS
        self._promised = promised_indices(best.reproducer)

    @property
    def is_spent(self) -> bool:
        return self._left <= 0 or time.monotonic() > self._deadline

    def run(self, attempts: Pass) -> Iterator[Failing]:
        """After a success it goes on from the same place in the new program's attempts, unless much has changed."""
        start: int | None = 0
        while start is not None and not self.is_spent:
            before = self._cost
            remaining = enumerate(islice(attempts(self.best), start, None), start)
            start = None
            while not self.is_spent:
                with np.errstate(all="ignore"):
                    place, attempt = next(remaining, (None, None))
                    if place is None or attempt is None:
                        return
                    found = self._tried_out(attempt, keeps_symptom=attempts is values.plainer_values)
                if found:
                    self.best = found
                    self._cost = _cost(found.reproducer)
                    start = 0 if self._cost[0] < 0.8 * before[0] else place
                    yield found
                    break

    def _tried_out(self, attempt: Attempt, keeps_symptom: bool) -> Failing | None:
        try:
            reproducers = [each for each in attempt() if self._is_worth_trying(each)]
        except (Error, ValueError, IndexError):  # An edit may hand an op what no parser would.
            return None
        if not reproducers:
            return None
        self._left -= 1
        self._on_attempt()
        found = self._judge.failing(reproducers, self.best.result, self.best.is_plain)
        if found and keeps_symptom and _special(found) - _special(self.best):
            return None
        return found

    def _is_worth_trying(self, reproducer: Reproducer) -> bool:
        key = hash((text_as_written(reproducer.module), *(each.tobytes() for each in reproducer.inputs)))
        if key in self._tried or _cost(reproducer) >= self._cost:
            return False
        self._tried.add(key)
        try:
            trips_of(reproducer, self._most_trips)
        except Error:
            return False
        # A program that broke such a promise could fail through no fault of the backend's.
        return promised_indices(reproducer) <= self._promised


def _special(failing: Failing) -> set[str]:
    return {word for word in _SPECIAL_SYMPTOMS for each in failing.result.differences if word in each.symptom}


def _cost(reproducer: Reproducer) -> tuple[int, ...]:
    """Every step lowers it, so the search ends."""
    module = reproducer.module
    instructions = list(module.instructions())
    arrays = leaves(*(each.shape for each in instructions))
    with np.errstate(all="ignore"):
        return (
            _work(module),
            len(leaves(module.result_shape)),
            len(instructions),
            details.oddities(module),
            sum(each.size + each.rank for each in arrays),
            details.magnitude(module),
            sum(each.is_constant for each in instructions),
            values.intricacy(reproducer),
        )


def _work(module: Module) -> int:
    """A computation counts at each of its callers, so that inlining it is a gain."""

    @cache
    def work(computation: Computation) -> int:
        total = 0
        for instruction in computation.instructions:
            if not instruction.operands and instruction.op.name != "iota":
                continue
            if not instruction.op.has(Trait.PACKS | Trait.UNPACKS):
                total += 1
            total += sum(map(work, instruction.callees))
        return total

    return work(module.entry)
