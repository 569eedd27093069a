"""Whether a program fails on the backend, and whether it fails as another did."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cases.case import Case, Content
from conformance.gate.checking import Checked, examine_case
from conformance.protocol import Capabilities, Source
from conformance.tools.reproducers.reproducer import Reproducer, size_of
from conformance.workers.channel import Stage
from conformance.workers.worker import Outcome, Worker
from reference import Module
from reference.bounds.policy.profile import Profile
from reference.ir.element_types import Array
from reports.causes import cause_of
from reports.declared import Support
from reports.results import FAILURES, WRONG_ANSWERS, Result, Status

# Past this, messages tend to quote the program.
_TELLING_CHARACTERS = 60
# A larger program that needed cuts will need them again, and is slow to judge without.
_MOST_FOR_PLAIN_BOUNDS = 40


@dataclass(frozen=True)
class Failing:
    reproducer: Reproducer
    result: Result
    is_plain: bool = True  # False if only cuts or probes show the fault, and the program's own outputs do not.
    earlier: Sequence[Array] = ()  # The arguments of a call that must come first, if the fault needs one.

    @property
    def module(self) -> Module:
        return self.reproducer.module

    @property
    def inputs(self) -> Sequence[Array]:
        return self.reproducer.inputs


class Examined(NamedTuple):
    result: Result
    failing: Failing | None  # The run that fails, if the program as we print it fails in the same way.
    sent: Module  # The program, in the ops that the backend got.


def kind_of(result: Result) -> tuple[Status, str]:
    """A program that diverges usually shrinks to one whose bounds prove the fault."""
    if result.status in WRONG_ANSWERS:
        return Status.FAIL, result.stage
    if result.status in (Status.CRASH, Status.ERROR):
        return result.status, cause_of(result)[:_TELLING_CHARACTERS]
    return result.status, result.stage


@dataclass
class _Driver:
    worker: Worker
    is_plain: bool
    flags: Mapping[str, str]

    @property
    def capabilities(self) -> Capabilities:
        return replace(self.worker.capabilities, runs_other_programs=not self.is_plain)

    def run(self, source: Source, runs: Sequence[Sequence[Array]], timeout: float) -> Outcome:
        return self.worker.run(source._replace(xla_flags=tuple(self.flags.items())), runs, timeout)


@dataclass(frozen=True)
class Judge:
    worker: Worker
    profile: Profile
    timeout: float
    xla_flags: Mapping[str, str] = field(default_factory=dict)
    support: Support | None = None  # A program outside it is skipped.

    def result(self, content: Content, is_plain: bool = False) -> Result:
        return self._checked(content, is_plain).result

    def _checked(self, content: Content, is_plain: bool) -> Checked:
        driver = _Driver(self.worker, is_plain, self.xla_flags)
        return examine_case(Case("a/program", lambda _: content), driver, self.profile, self.timeout, self.support)

    def first_failure(self, content: Content) -> Failing | None:
        return self.examined(content).failing

    def examined(self, content: Content) -> Examined:
        checked = self._checked(content, is_plain=False)
        sent = checked.sent or content.module
        return Examined(checked.result, self._failing_run(checked, sent), sent)

    def _failing_run(self, checked: Checked, sent: Module) -> Failing | None:
        result = checked.result
        repro = checked.repro
        if result.status not in FAILURES or repro is None:
            return None
        reproducers = [Reproducer(repro.module, each) for each in repro.inputs]
        if repro.module is not sent:  # A copy, a probe, a piece, or a graph's later call.
            alone = self.result(Content(repro.module, repro.inputs), is_plain=True)
            if alone.status in FAILURES:
                return self.failing(reproducers, alone)
        is_plain = "cuts" not in result.evidence
        is_printed = repro.stablehlo_text is None and repro.graphdef_text is None
        if len(reproducers) == 1 and is_printed and repro.module is sent:
            return self._plainest(Failing(reproducers[0], result, is_plain))
        return self.failing(reproducers, result, is_plain)

    def failing(self, reproducers: Sequence[Reproducer], like: Result, is_plain: bool = True) -> Failing | None:
        """The first that fails as `like` did. They share a module, so that it is compiled once."""
        if not reproducers:
            return None
        result = self.result(Content(reproducers[0].module, [each.inputs for each in reproducers]), is_plain)
        if kind_of(result) != kind_of(like):
            return None
        if len(reproducers) == 1 or result.stage == Stage.COMPILE:
            return self._plainest(Failing(reproducers[0], result, is_plain))
        if result.differences and is_plain:
            return self.failing([reproducers[result.differences[0].run]], like)
        for reproducer in reproducers:
            found = self.failing([reproducer], like, is_plain)
            if found:
                return found
        return None

    def _plainest(self, failing: Failing) -> Failing:
        if failing.is_plain or size_of(failing.module) > _MOST_FOR_PLAIN_BOUNDS:
            return failing
        plain = self.failing([failing.reproducer], failing.result)
        is_weaker = plain and plain.result.status == Status.DIVERGED and failing.result.status == Status.FAIL
        return failing if plain is None or is_weaker else plain
