"""The whole verdict on a program: its runs against their bounds, with cuts and probes where those are too wide."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial

from reference.bounds.allowances import ALL
from reference.bounds.cut_points import is_cut, moves_or_converts
from reference.bounds.cut_runs import UNTIED, Ask, CutRuns, NotRun, Runs
from reference.bounds.cuts import with_scans_as_loops
from reference.bounds.noise import distance_in_noise
from reference.bounds.probes import Probe, Prober
from reference.bounds.profile import Profile
from reference.bounds.trials import Check, Doubt
from reference.bounds.verdict import Status, Verdict, judge_flat, too_wide
from reference.errors import counted
from reference.hlo.element_types import Array
from reference.hlo.flow import Flow
from reference.hlo.module import Instruction, Module

# Past this many cuts, bounds from end to end are no more than a last resort.
_DEEP = 8
# Within this, cuts would find little more.
_NARROW_ULPS = 64
# Rounding noise is within this many of its deviations, unless errors conspire.
_USUAL_NOISE = 8


@dataclass(frozen=True)
class Fault:
    check: Check
    module: Module
    inputs: Sequence[Array]
    run: int
    origin: str = ""  # Unless it is in the program's own run: where it was found.


@dataclass
class Conclusion:
    faults: list[Fault] = field(default_factory=list)
    doubt: str = ""
    verdicts: list[Verdict] = field(default_factory=list)  # One for each of the given runs.
    needed: Counter[str] = field(default_factory=Counter)
    evidence: dict[str, str] = field(default_factory=dict)  # What became of "cuts" and "probes".

    @property
    def status(self) -> Status:
        return "fail" if self.faults else "inconclusive" if self.doubt else "pass"

    @property
    def allowances(self) -> list[str]:
        return [name for name in ALL if name in self.needed]


class Examination:
    """Run the program on `runs`, which end with any probes, then call `conclude`. Cuts and probes need `ask`."""

    def __init__(self, module: Module, runs: Runs, profile: Profile, ask: Ask | None = None) -> None:
        self._module, self._profile, self._ask, self._given = with_scans_as_loops(module), profile, ask, len(runs)
        self._prober = Prober(self._module)
        self._in_place = self._prober.in_place(runs[0]) if ask and runs else Probe(module, [])
        self.runs, self._conclusion = [*runs, *self._in_place.runs], Conclusion()
        self._cut_runs = CutRuns(self._module, self.runs, profile, ask)

    def conclude(self, outputs: Runs) -> Conclusion:
        conclusion, verdicts = self._conclusion, []
        for run, (inputs, received) in enumerate(zip(self.runs, outputs, strict=True)):
            if run < self._given or not conclusion.faults:
                verdicts.append(self._judge_run(run, received))
                self._take(verdicts[-1], self._module, inputs, run, "on probe inputs" * (run >= self._given))
        conclusion.verdicts, probed = verdicts[: self._given], verdicts[self._given :]
        if conclusion.faults:
            return conclusion
        covered = self._in_place.covers if all(each.status == "pass" for each in probed) else frozenset()
        covered |= self._probe_apart(len(probed))
        doubts = (self._doubt(verdict, covered) for verdict in conclusion.verdicts)
        conclusion.doubt = next(filter(None, doubts), "")
        return conclusion

    def _take(self, verdict: Verdict, module: Module, inputs: Sequence[Array], run: int, origin: str) -> None:
        self._conclusion.faults += [Fault(check, module, inputs, run, origin) for check in verdict.wrong]
        if verdict.status == "pass" or verdict.vague:
            self._conclusion.needed.update(verdict.needed)

    def _judge_run(self, run: int, received: Sequence[Array]) -> Verdict:
        """The cheapest way that decides."""
        end_to_end = cache(partial(judge_flat, self._module, self.runs[run], received, self._profile))
        if not self._ask or sum(map(is_cut, self._module.instructions())) <= _DEEP:
            plain = end_to_end()
            if plain.status == "fail" or (plain.status == "pass" and plain.width_ulps <= _NARROW_ULPS):
                return plain
        by_cuts = self._by_cuts(run, received, fine=False)
        if isinstance(by_cuts, Verdict) and self._is_decidable(by_cuts):
            return by_cuts
        plain, is_probe = end_to_end(), run >= self._given
        if is_probe or plain.status == "fail" or (self._is_decidable(plain) and by_cuts != UNTIED):
            return plain
        if not self._is_decidable(plain):
            by_cuts = finer if isinstance(finer := self._by_cuts(run, received, True), Verdict) else by_cuts or finer
        if isinstance(by_cuts, Verdict) or not by_cuts:
            return by_cuts or plain
        return self._without_cuts(plain, by_cuts, distance_in_noise(self._module, self.runs[run], received))

    def _without_cuts(self, plain: Verdict, why: str, noise: float | None) -> Verdict:
        hint = "" if noise is None else f". As a hint, its error is {noise:.2g} times what rounding usually makes"
        if not self._is_decidable(plain):
            return replace(plain, reason=f"{plain.reason}, and cuts cannot decide: {why}{hint}")
        if noise is None or noise <= _USUAL_NOISE:
            return plain
        return replace(plain, status="inconclusive", vague=(), reason=f"it is within wide bounds, but {why}{hint}")

    def _is_decidable(self, verdict: Verdict) -> bool:
        """Whether it is decided, or will be if the probes pass."""
        return not self._doubt(verdict, frozenset(each.instruction for each in self._prober.sums if self._ask))

    def _by_cuts(self, run: int, received: Sequence[Array], fine: bool) -> Verdict | str:
        if (found := self._cut_runs.verdict(run, received, fine)) and self._ask:
            self._conclusion.evidence["cuts"] = found if isinstance(found, str) else f"{found.cuts_checked:,} checked"
        return found

    def _probe_apart(self, count: int) -> frozenset[Instruction]:
        """Returns the sums that pass. `count` probes have run already."""
        covered, conclusion, refusal = frozenset[Instruction](), self._conclusion, ""
        for probe in self._prober.apart(self._in_place.covers) if self._ask else ():
            assert self._ask
            try:
                pairs = list(zip(probe.runs, self._ask(probe.module, probe.runs), strict=True))
            except NotRun as error:
                refusal = f"; the backend did not run another ({error})"
                continue
            verdicts, count = [judge_flat(probe.module, *pair, self._profile) for pair in pairs], count + len(pairs)
            for run, verdict in enumerate(verdicts):
                origin = f"on probe inputs, with {probe.module.entry.root.name} as a program of its own"
                self._take(verdict, probe.module, probe.runs[run], run, origin)
            if conclusion.faults:
                break
            covered |= probe.covers if all(each.status == "pass" for each in verdicts) else frozenset()
        if count or refusal:
            conclusion.evidence["probes"] = counted(count, "run") + refusal
        return covered

    def _doubt(self, verdict: Verdict, covered: frozenset[Instruction]) -> str:
        """Why the run has not passed, if probes do not make up for its wide bounds."""
        if not verdict.vague:
            return verdict.reason
        left = [each for each in verdict.vague if not self._is_probed(each, covered, bool(verdict.cuts_checked))]
        return "" if not left else verdict.reason if left[0] is verdict.vague[0] else too_wide(left[0])

    def _is_probed(self, doubt: Doubt, covered: frozenset[Instruction], has_cuts: bool) -> bool:
        """Whether the value is a sum that passed its probes, of operands that are known to be right."""

        def is_probed(instruction: Instruction) -> bool:
            found = next((each for each in self._prober.sums if each.instruction is instruction), None)
            if not found or instruction not in covered:
                return False
            origins = (each for x in found.operands for each, _ in self._flow.origins((x, 0), moves_or_converts))
            is_operand_cut = has_cuts and found.may_hide_everything
            return is_operand_cut or all(not each.operands or (has_cuts and is_cut(each)) for each in origins)

        if doubt.place.cut:
            return is_probed(doubt.place.cut)
        origins = self._flow.origins((self._module.entry.root, doubt.place.index), moves_or_converts)
        return not has_cuts and all(is_probed(each) for each, _ in origins)

    @cached_property
    def _flow(self) -> Flow:
        return Flow(self._module)
