"""One worker's share of a run: it checks cases in turn, and makes sure of each failure."""

import contextlib
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from cases.case import Case
from conformance.gate.checking import check_for_report
from conformance.gate.drivers import source_of
from conformance.gate.rationing import Ration
from conformance.gate.reach import is_inside
from conformance.gate.rules import Rules
from conformance.gate.steps import steps_shown
from conformance.workers.channel import Stage
from conformance.workers.worker import Worker
from reports.results import FAILURES, Result, Status


class WorkerLoop:
    def __init__(self, worker: Worker, rules: Rules) -> None:
        self._worker = worker
        self._rules = rules
        self._ration = Ration(reruns_all=rules.settings.allow_flaky or rules.settings.is_updating)
        self._is_restarted = False  # Until the new worker's first case, in which it may load its compiler.
        # The quickest case that has passed. If it stops passing, a failure has spoilt the worker.
        self._canary: tuple[float, Case] | None = None

    @property
    def batch(self) -> int:
        """How many cases the backend likes to see at once."""
        return self._worker.capabilities.batch or 1

    def results(self, cases: Sequence[Case], on_failure: Callable[[Result], object] = id) -> Iterator[Result]:
        """Unexpected failures come last, after their second run. `on_failure` hears of the first."""
        cases = [_loaded(case) for case in cases] if len(cases) > 1 else cases
        failed = []
        prepared = 0
        ahead = len(cases)
        for position, case in enumerate(cases):
            if position and not self._worker.tasks:
                # What was prepared died with the worker. Crashes come in runs, so start small again.
                prepared = position
                ahead = 1
            if position == prepared:
                coming = cases[position : position + ahead]
                if len(coming) > 1:
                    self.prepare(coming)
                prepared = position + ahead
                ahead = ahead * 3
            result = self._check(case)
            if result.status not in FAILURES or case is not cases[-1]:
                self._restore(result)
            if result.status in FAILURES:
                failed.append((case, result))
                on_failure(result)
            else:
                yield result
        for case, result in failed:
            yield self._confirmed(case, result)

    def prepare(self, cases: Sequence[Case]) -> None:
        """Tell the backend what is coming."""
        sources = []
        for case in cases:
            with contextlib.suppress(Exception):  # The case's own result will say what is wrong with it.
                if case.refusal is None and is_inside(case, self._rules.support, self._worker.capabilities):
                    sources.append(source_of(case.load(), self._worker.capabilities.chlo))
        self._worker.prepare(sources, self._rules.settings.timeout)

    def _check(self, case: Case) -> Result:
        rules = self._rules
        with steps_shown(case.id):
            result = check_for_report(case, self._worker, rules.profile, rules.settings.timeout, rules.support)
        result = rules.apply(result)
        if self._is_restarted and result.backend_seconds:
            self._is_restarted = False
            self._ration.spend_on_restart(result.backend_seconds)
        if result.status not in (Status.PASS, Status.UNSUPPORTED) and not result.lacks:
            result = replace(result, rerun=rules.settings.rerun_command(case.id))
        is_quickest = not self._canary or result.seconds < self._canary[0]
        if result.status == Status.PASS and result.backend_seconds and is_quickest:
            self._canary = result.seconds, case
        return result

    def _confirmed(self, case: Case, first: Result) -> Result:
        if not self._ration.allows_rerun:
            self._restore(first)
            return first
        self._restart(if_affordable=True)
        second = self._check(case)
        self._ration.spend_on_rerun(second)
        self._restore(second)
        return self._rules.apply(replace(first, flaky=second.behaviour == Status.PASS))

    def _restore(self, result: Result) -> None:
        """See that what this case did to the worker costs no other case."""
        entry = self._rules.expectations.entry_for(result)
        may_crash = entry is not None and Status.CRASH in entry.statuses
        if may_crash and result.status != Status.UNSUPPORTED and not result.signal:
            self._worker.stop()  # It lived this time, perhaps with its memory corrupt.
            return
        raised_while_running = result.behaviour == Status.ERROR and result.stage == Stage.RUN
        may_have_spoilt_it = result.status in FAILURES or raised_while_running
        if not self._worker.tasks or not may_have_spoilt_it:
            return
        if not self._canary:
            self._restart(if_affordable=True)
            return
        _, canary = self._canary
        if not self._ration.allows_canary_after(result):
            return
        again = self._check(canary)
        self._ration.spend_on_canary(again)
        if again.status != Status.PASS:
            self._canary = None
            self._restart()

    def _restart(self, if_affordable: bool = False) -> None:
        if if_affordable and not self._ration.allows_restart:
            return
        start = time.monotonic()
        self._worker.restart()
        self._is_restarted = True
        self._ration.spend_on_restart(time.monotonic() - start)


def _loaded(case: Case) -> Case:
    """The case, built just once for the batch and for its own check."""
    try:
        content = case.load()
    except Exception:
        return case
    return case.holding(content)
