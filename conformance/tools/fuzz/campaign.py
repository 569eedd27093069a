"""One run of the fuzzer. Nothing in it but its end depends on the clock, so a seed repeats it."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from cases.case import Content
from cases.subjects import pairs_used, program_subject
from conformance.gate.drivers import run_on
from conformance.strategies import programs
from conformance.tools.fuzz.drawing import drawn
from conformance.tools.fuzz.findings import Finding, cause, told_cause, working
from conformance.tools.fuzz.support import Support, typed_name
from conformance.tools.reproducers.failures import Failing, Judge
from conformance.tools.reproducers.reproducer import Reproducer
from conformance.tools.shrink.shrinking import smaller_failures
from conformance.workers.channel import Ending
from reference.ir.module import Instruction
from reports.results import FAILURES, Result, Status

# For shrinking one failure. A crash costs a new worker, and a timeout its whole wait.
_ATTEMPTS = {Status.FAIL: 250, Status.DIVERGED: 250, Status.ERROR: 250, Status.CRASH: 60, Status.TIMEOUT: 12}
# One program in this many ignores what has been learned, which may have been wrong.
_RETRY_EVERY = 25
# An op that fails this often on its own would hide whatever else a program could show.
_NUISANCE_COUNT = 3
_NUISANCE_SHARE = 1 / 3
_MOST_RESULTS_KEPT = 5000


class Campaign:
    def __init__(
        self,
        judge: Judge,
        seed: int,
        types: Sequence[str] | None,
        opcodes: Sequence[str] | None,
        save: Callable[[Finding], None],
        on_progress: Callable[[], None],
    ) -> None:
        self._judge = judge
        self._seed = seed
        self._save = save
        self._on_progress = on_progress
        self.support = Support(self._declines)
        self.findings: dict[str, Finding] = {}
        self.statuses = Counter[Status]()
        self.others: list[Result] = []  # The first results that are no finding.
        self.avoided: set[str] = set()
        self.mishaps: list[str] = []
        self._held = Counter[str]()
        self._blamed = Counter[str]()
        self._learned = programs(types=types, opcodes=opcodes, admits=self._admits)
        self._all = programs(types=types, opcodes=opcodes)

    def _admits(self, instruction: Instruction) -> bool:
        return self.support.admits(instruction) and not (self.avoided and typed_name(instruction) in self.avoided)

    def _declines(self, content: Content) -> bool:
        return run_on(self._judge.worker, content, self._judge.timeout).status == Ending.UNSUPPORTED

    def try_program(self, number: int, deadline: float) -> None:
        """Shrinking stops at the deadline, if not before."""
        try:
            example = drawn(self._learned if number % _RETRY_EVERY else self._all, self._seed, number)
        except Exception as error:
            self._note_mishap(f"drew program {number}", error)
            return
        if not example:
            return
        module = example.module
        result, failing, _ = self._judge.examined(Content(module, [example.arguments]))
        self.statuses[result.status] += 1
        if result.status == Status.UNSUPPORTED:
            self.support.declined(module)
        elif result.status in (Status.PASS, Status.FAIL, Status.DIVERGED, Status.INCONCLUSIVE):
            self.support.ran(module)
        names = set(map(typed_name, module.instructions()))
        self._held.update(names)
        if result.status in FAILURES:
            unrepeated = Failing(Reproducer(module, example.arguments), replace(result, flaky=True))
            self._avoid_if_a_nuisance(self._follow(failing or unrepeated, number, deadline), names)
        elif len(self.others) < _MOST_RESULTS_KEPT or (
            result.status == Status.INVALID and self.statuses[Status.INVALID] < 100
        ):
            op, type_name = program_subject(module)
            case = f"programs/{self._seed}-{number}"
            self.others.append(replace(result, case=case, op=op, type=type_name, uses=pairs_used(module)))

    def _follow(self, first: Failing, number: int, deadline: float) -> Finding:
        """Shrinks it until its cause is a known one, or as far as it goes."""
        best = first
        try:
            if not first.result.flaky and told_cause(first.result) not in self.findings:
                for best in self._smaller(first, number, deadline):
                    if cause(best) in self.findings:
                        break
                if cause(best) not in self.findings:
                    best = self._confirmed(best) or self._confirmed(first) or _flaky(first)
        finally:  # Ctrl-C keeps the smallest so far.
            finding = self.findings.setdefault(cause(best), Finding(best, self._seed))
            finding.programs.append(number)
            if len(finding.programs) == 1:
                self._save(finding)
        return finding

    def _smaller(self, first: Failing, number: int, deadline: float) -> Iterator[Failing]:
        seconds = deadline - time.monotonic()
        attempts = _ATTEMPTS[first.result.status]
        try:
            yield from smaller_failures(first, self._judge, attempts, seconds, self._on_progress)
        except Exception as error:
            self._note_mishap(f"shrank program {number}", error)

    def _note_mishap(self, task: str, error: Exception) -> None:
        """One program must not end a long run."""
        self.mishaps.append(f"The harness failed while it {task}: {type(error).__name__}: {error}")

    def _confirmed(self, failing: Failing) -> Failing | None:
        """In a fresh worker, since an earlier program may have spoilt this one."""
        self._judge.worker.restart()
        return self._judge.failing([failing.reproducer], failing.result, failing.is_plain)

    def _avoid_if_a_nuisance(self, finding: Finding, present: set[str]) -> None:
        culprits = set(map(typed_name, working(finding.failing.module.entry)))
        if len(culprits) == 1 and culprits <= present:
            name = culprits.pop()
            self._blamed[name] += 1
            if self._blamed[name] >= max(_NUISANCE_COUNT, _NUISANCE_SHARE * self._held[name]):
                self.avoided.add(name)


def _flaky(failing: Failing) -> Failing:
    return replace(failing, result=replace(failing.result, flaky=True))
