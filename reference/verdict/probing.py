"""What probes add: which sums they have checked term by term, and so whose wide bounds they make up for."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from reference.bounds.policy.profile import Profile
from reference.instrument.cut_points import is_cut, moves_or_converts, only_restates
from reference.instrument.implied import inner_step
from reference.instrument.probes import Probe, Prober
from reference.ir.element_types import Array
from reference.ir.module import Instruction, Module
from reference.transforms.flow import Flow
from reference.verdict import progress
from reference.verdict.backend import Ask, Declined, Purpose, Ran
from reference.verdict.bounded.findings import Finding
from reference.verdict.bounded.search import Status, Verdict, judge_flat
from reference.verdict.outcomes import Fault, Origin
from reference.verdict.overlapping import judged_meanwhile


@dataclass(frozen=True)
class ProbedApart:
    covered: frozenset[Instruction] = frozenset()  # The sums that passed.
    verdicts: Sequence[Verdict] = ()
    faults: Sequence[Fault] = ()
    declined: str = ""


def probe_apart(
    prober: Prober, inputs: Sequence[Array], covered: frozenset[Instruction], profile: Profile, ask: Ask
) -> ProbedApart:
    """Runs each sum that is not `covered` as a program of its own, until one fails."""
    passed: set[Instruction] = set()
    verdicts: list[Verdict] = []
    declined = ""
    answers = _answers(prober.apart(inputs, covered), ask)
    for probe, own in judged_meanwhile(answers, partial(_judged, profile)):
        if isinstance(own, Declined):
            declined = own.reason
            continue
        verdicts += own
        faults = [
            Fault(check, probe.module, probe.runs[run], run, Origin.PROBE_PROGRAM)
            for run, verdict in enumerate(own)
            for check in verdict.wrong
        ]
        if faults:
            return ProbedApart(verdicts=verdicts, faults=faults)
        if all(verdict.status is Status.PASS for verdict in own):
            passed |= probe.covers
    return ProbedApart(frozenset(passed), verdicts, declined=declined)


def _answers(probes: Iterable[Probe], ask: Ask) -> Iterator[tuple[Probe, Ran | Declined]]:
    for number, probe in enumerate(probes, 1):
        progress.report(f"probes of sum {number}")
        yield probe, ask(probe.module, probe.runs, Purpose.PROBE)


def _judged(profile: Profile, asked: tuple[Probe, Ran | Declined]) -> tuple[Probe, list[Verdict] | Declined]:
    probe, answer = asked
    if isinstance(answer, Declined):
        return probe, answer
    pairs = zip(probe.runs, answer.outputs, strict=True)
    return probe, [judge_flat(probe.module, given, outputs, profile) for given, outputs in pairs]


class Cover:
    """Which wide bounds do no harm, if these sums pass their probes."""

    def __init__(self, module: Module, prober: Prober, covered: frozenset[Instruction]) -> None:
        self._module = module
        self._sums = {each.instruction: each for each in prober.sums if each.instruction in covered}

    def uncovered(self, verdict: Verdict) -> list[Finding]:
        """The bounds that are too wide, and that probes do not make up for."""
        has_cuts = verdict.walk.cuts_met > 0
        return [each for each in verdict.too_wide if not self._covers(each, has_cuts)]

    def _covers(self, finding: Finding, has_cuts: bool) -> bool:
        if finding.place.cut:
            return self._is_checked_sum(finding.place.cut, has_cuts)
        if has_cuts:  # The sums were cuts, so this width came after them.
            return False
        origins = self._flow.origins((self._module.entry.root, finding.place.index), moves_or_converts)
        return all(self._is_checked_sum(each, has_cuts) for each, _ in origins)

    def _is_checked_sum(self, instruction: Instruction, has_cuts: bool) -> bool:
        """Probes speak only of the sum itself, so its operands must be known to be right."""
        found = self._sums.get(inner_step(instruction))
        if found is None:
            return False
        if has_cuts and found.may_hide_everything:  # Then its operands were cuts.
            return True
        leaves = (leaf for x in found.operands for leaf in self._flow.origins((x, 0), only_restates))
        return all(not each.operands or (has_cuts and is_cut(each)) for each, _ in leaves)

    @cached_property
    def _flow(self) -> Flow:
        return Flow(self._module)
