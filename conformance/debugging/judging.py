"""Whether a program fails on the backend, and whether it fails as another did."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from cases.case import Case, Content
from conformance.checking import check_case
from conformance.debugging.specimen import Specimen, size_of
from conformance.program import Source
from conformance.worker import Outcome, Worker
from reference import Module, parse_hlo
from reference.bounds.profile import Profile
from reference.hlo.element_types import Array
from reports.causes import cause_of
from reports.results import FAILURES, Result

# Past this, messages tend to quote the program.
_TELLING_CHARACTERS = 60
# A larger program that needed cuts will need them again, and is slow to judge without.
_MOST_FOR_PLAIN_BOUNDS = 40


@dataclass(frozen=True)
class Failing:
    specimen: Specimen
    result: Result
    is_plain: bool = True  # False if only cuts or probes show the fault, and the program's own outputs do not.

    @property
    def module(self) -> Module:
        return self.specimen.module

    @property
    def inputs(self) -> Sequence[Array]:
        return self.specimen.inputs


def kind_of(result: Result) -> tuple[str, str]:
    is_told = result.status in ("crash", "error")
    return result.status, cause_of(result)[:_TELLING_CHARACTERS] if is_told else result.stage


@dataclass
class _Driver:
    worker: Worker
    is_plain: bool
    flags: Mapping[str, str]
    asked: list[tuple[Source, Sequence[Sequence[Array]]]] = field(default_factory=list)

    @property
    def declared(self) -> dict[str, str]:
        """What passes for a recording is not asked for cuts or probes."""
        return self.worker.declared | ({"recorded": ""} if self.is_plain else {})

    def run(self, source: Source, runs: Sequence[Sequence[Array]], timeout: float) -> Outcome:
        self.asked.append((source, runs))
        return self.worker.run(source._replace(xla_flags=tuple(self.flags.items())), runs, timeout)


@dataclass(frozen=True)
class Judge:
    worker: Worker
    profile: Profile
    timeout: float
    xla_flags: Mapping[str, str] = field(default_factory=dict)

    def result(self, content: Content, is_plain: bool = False) -> Result:
        return self._result(content, _Driver(self.worker, is_plain, self.xla_flags))

    def _result(self, content: Content, driver: _Driver) -> Result:
        return check_case(Case("a/program", lambda _: content), driver, self.profile, self.timeout)

    def first_failure(self, content: Content) -> Failing | None:
        return self.examined(content)[1]

    def examined(self, content: Content) -> tuple[Result, Failing | None]:
        """The case's result and, if its HLO fails in that way too, the run that does."""
        result = self._result(content, driver := _Driver(self.worker, False, self.xla_flags))
        if result.status not in FAILURES:
            return result, None
        (first, runs), (last, later_runs) = driver.asked[0], driver.asked[-1]
        # A probe that is a program of its own, or a graph's later call, is the last to be run.
        if last is not first and (content.following or "probes" in result.evidence):
            module = parse_hlo(last.hlo_text)
            if found := self.failing([Specimen(module, each) for each in later_runs], result):
                return result, found
        # Probe inputs follow the case's own, so the number of the run counts them too.
        runs = [runs[each.run] for each in result.differences[:1] if each.run < len(runs)] or runs
        specimens, is_plain = [Specimen(content.module, each) for each in runs], "cuts" not in result.evidence
        if len(specimens) == 1 and content.stablehlo_text is None and content.graphdef_text is None:
            return result, self._plainest(Failing(specimens[0], result, is_plain))
        return result, self.failing(specimens, result, is_plain)

    def failing(self, specimens: Sequence[Specimen], like: Result, is_plain: bool = True) -> Failing | None:
        """The first that fails as `like` did. They share a module, so that it is compiled once."""
        if not specimens:
            return None
        result = self.result(Content(specimens[0].module, [each.inputs for each in specimens]), is_plain)
        if kind_of(result) != kind_of(like):
            return None
        if len(specimens) == 1 or result.stage == "compile":
            return self._plainest(Failing(specimens[0], result, is_plain))
        if result.differences and is_plain:
            return self.failing([specimens[result.differences[0].run]], like)
        return next(filter(None, (self.failing([each], like, is_plain) for each in specimens)), None)

    def _plainest(self, failing: Failing) -> Failing:
        if failing.is_plain or size_of(failing.module) > _MOST_FOR_PLAIN_BOUNDS:
            return failing
        return self.failing([failing.specimen], failing.result) or failing
