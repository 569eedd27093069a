"""One run of the fuzzer. Nothing in it but its end depends on the clock, so a seed repeats it."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace

from cases.case import Content
from cases.subjects import pairs_used, program_subject
from conformance.gate.drivers import run_on
from conformance.strategies.coverage import Coverage
from conformance.strategies.limits import Limits
from conformance.strategies.mixing import Devices, mixed_programs
from conformance.tools.fuzz.declared import Declared
from conformance.tools.fuzz.drawing import drawn, ends_soon
from conformance.tools.fuzz.findings import Finding, Sighting, cause
from conformance.tools.fuzz.known import KnownFaults, Listing, Recognized
from conformance.tools.fuzz.nuisances import Nuisances
from conformance.tools.fuzz.reducing import Reducer, flaky
from conformance.tools.fuzz.signatures import signature_of, told_cause
from conformance.tools.fuzz.support import Support
from conformance.tools.reproducers.failures import Failing
from conformance.workers.channel import Ending
from reference import Module
from reference.ir.module import Instruction
from reports.results import Result, Status

# One program in this many ignores what has been learned, which may have been wrong.
_RETRY_EVERY = 25
_MOST_RESULTS_KEPT = 5000
_MOST_INVALID_KEPT = 100


class Campaign:
    def __init__(
        self,
        reducer: Reducer,
        known: KnownFaults,
        seed: int,
        limits: Limits,
        declared: Declared,
        save: Callable[[Finding], None],
    ) -> None:
        self._reducer = reducer
        self._known = known
        self._seed = seed
        self._declared = declared
        self._save = save
        self.support = Support(self._declines)
        self.nuisances = Nuisances()
        self.coverage = Coverage()
        self.findings: dict[str, Finding] = {}
        self.sightings: dict[Listing, Sighting] = {}
        self.statuses = Counter[Status]()
        self.others: list[Result] = []  # The first results that are no failure.
        self.mishaps: list[str] = []
        capabilities = reducer.judge.worker.capabilities
        devices = Devices(capabilities.devices, capabilities.spmd)
        self._learned = mixed_programs(replace(limits, also_admits=self._admits), devices, self.coverage)
        self._all = mixed_programs(limits, devices, self.coverage)

    def _admits(self, instruction: Instruction) -> bool:
        return all(each.admits(instruction) for each in (self._declared, self.support, self.nuisances))

    def _declines(self, content: Content) -> bool:
        judge = self._reducer.judge
        if not self._declared.takes(content):
            return False
        return run_on(judge.worker, content, judge.timeout).status == Ending.UNSUPPORTED

    def try_program(self, number: int, deadline: float) -> None:
        """Shrinking stops at the deadline, if not before."""
        try:
            program = drawn(self._learned if number % _RETRY_EVERY else self._all, self._seed, number)
            if not program or not self._declared.takes(program.content) or not ends_soon(program.content):
                return
        except Exception as error:
            self._note_mishap(f"drew program {number}", error)
            return
        module = program.content.module
        result, failing = self._reducer.examined(program.content)
        self.statuses[result.status] += 1
        if result.status == Status.UNSUPPORTED:
            self.support.declined(module)
        elif result.status in (Status.PASS, Status.FAIL, Status.DIVERGED, Status.INCONCLUSIVE):
            self.support.ran(module)
        self.coverage.add(module, program.meetings)
        self.nuisances.drew(module)
        if not failing:
            self._keep(result, module, number)
            return
        recognized = self._follow(failing, number, deadline)
        if recognized:
            self._count_as_known(recognized.listing, result, number)

    def _keep(self, result: Result, module: Module, number: int) -> None:
        is_wanted = result.status == Status.INVALID and self.statuses[Status.INVALID] < _MOST_INVALID_KEPT
        if is_wanted or len(self.others) < _MOST_RESULTS_KEPT:
            op, type_name = program_subject(module)
            case = f"programs/{self._seed}-{number}"
            self.others.append(replace(result, case=case, op=op, type=type_name, uses=pairs_used(module)))

    def _count_as_known(self, listing: Listing, result: Result, number: int) -> None:
        self.statuses[result.status] -= 1
        self.statuses[Status.XFAIL] += 1
        self.sightings.setdefault(listing, Sighting(listing, result, self._seed)).programs.append(number)

    def _follow(self, first: Failing, number: int, deadline: float) -> Recognized | None:
        """To a known fault, which it returns; or else to a finding."""
        best = first
        known = None
        try:
            known = self._known.by_complaint(first)
            if known:
                self.nuisances.blame_ops(first.module, known.opcodes)
                return known
            if not first.result.flaky and told_cause(first.result) not in self.findings:
                for best in self._smaller(first, number, deadline):
                    if cause(best) in self.findings or self._is_plainly_known(best):
                        break
                known = None if cause(best) in self.findings else self._known.by_signature(best)
                if not known and cause(best) not in self.findings:
                    best = self._reducer.confirmed(best) or self._reducer.confirmed(first) or flaky(first)
        finally:  # Ctrl-C keeps the smallest so far.
            shrunk = best if known else self._finding_for(best, number).failing
        self.nuisances.blame_shrunk(first.module, shrunk.module)
        return known

    def _is_plainly_known(self, failing: Failing) -> bool:
        """While it has anything left to lose, a new fault may only look like a known one."""
        return signature_of(failing).is_least and self._known.by_signature(failing) is not None

    def _finding_for(self, failing: Failing, number: int) -> Finding:
        finding = self.findings.setdefault(cause(failing), Finding(failing, self._seed))
        finding.programs.append(number)
        if len(finding.programs) == 1:
            self._save(finding)
        return finding

    def _smaller(self, first: Failing, number: int, deadline: float) -> Iterator[Failing]:
        try:
            yield from self._reducer.smaller(first, deadline - time.monotonic())
        except Exception as error:
            self._note_mishap(f"shrank program {number}", error)

    def _note_mishap(self, task: str, error: Exception) -> None:
        """One program must not end a long run."""
        self.mishaps.append(f"The harness failed while it {task}: {type(error).__name__}: {error}")
