"""The whole verdict on a program: its runs against their bounds, with cuts and probes where those are too wide."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, TypeAlias

from reference import limits
from reference.boundary import Signature
from reference.bounds.allowances import ALL
from reference.bounds.cut_points import is_cut, moves_or_converts
from reference.bounds.cuts import Cuts, tape_capacities, with_scans_as_loops
from reference.bounds.noise import distance_in_noise
from reference.bounds.probes import Probe, Prober
from reference.bounds.profile import Profile
from reference.bounds.recording import Manner
from reference.bounds.trials import Check, Doubt, Recorded
from reference.bounds.verdict import Status, Verdict, judge, too_wide
from reference.errors import counted
from reference.hlo.element_types import Array
from reference.hlo.flow import Flow
from reference.hlo.module import Instruction, Module

Runs: TypeAlias = Sequence[Sequence[Array]]
# Runs another program on the backend. It gives outputs of the right shapes, or raises NotRun.
Ask: TypeAlias = Callable[[Module, Runs], Runs]

# Past this many cuts, bounds from end to end are no more than a last resort.
_DEEP = 8
# Within this, cuts would find little more.
_NARROW_ULPS = 64


class NotRun(Exception):
    """The backend gave no answer to a program that the examination made."""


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
        self._cut_runs: dict[Manner, tuple[Cuts, Runs] | str] = {}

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

    def _judge(self, module: Module, inputs: Sequence[Array], received: Sequence[Array], *more: Any) -> Verdict:
        arguments, infeed = Signature.of(module).split(inputs)
        return judge(module, arguments, received, self._profile, infeed, *more)

    def _judge_run(self, run: int, received: Sequence[Array]) -> Verdict:
        is_deep = self._ask and sum(map(is_cut, self._module.instructions())) > _DEEP
        plain = None if is_deep else self._judge(self._module, self.runs[run], received)
        if plain and (plain.status == "fail" or (plain.status == "pass" and plain.width_ulps <= _NARROW_ULPS)):
            return plain
        by_cuts = self._by_cuts(run, received, fine=False)
        if isinstance(by_cuts, Verdict) and self._is_decidable(by_cuts):
            return by_cuts
        plain = plain or self._judge(self._module, self.runs[run], received)
        if self._is_decidable(plain) or run >= self._given:
            return plain
        if isinstance(finer := self._by_cuts(run, received, fine=True), Verdict):
            return finer
        if isinstance(by_cuts, Verdict) or not (by_cuts := by_cuts or finer):
            return by_cuts or plain
        distance = distance_in_noise(self._module, self.runs[run], received)
        hint = "" if distance is None else f". As a hint, its error is {distance:.2g} times what rounding usually makes"
        return replace(plain, reason=f"{plain.reason}, and cuts cannot decide: {by_cuts}{hint}")

    def _is_decidable(self, verdict: Verdict) -> bool:
        """Whether it is decided, or will be if the probes pass."""
        return not self._doubt(verdict, frozenset(each.instruction for each in self._prober.sums if self._ask))

    def _by_cuts(self, run: int, received: Sequence[Array], fine: bool) -> Verdict | str:
        """A verdict; or why there is none, which is empty if there is nothing to cut."""
        found, fenced = self._with_cuts(run, received, Manner(fine)), Manner(fine, fenced=True)
        if isinstance(found, Verdict) and found.status == "fail":
            # A rewrite that reaches across a cut is legal, so the fault must stay when barriers forbid that.
            again = self._with_cuts(run, received, fenced)
            lacks_barriers = isinstance(self._cut_runs[fenced], str) and not fine
            found = found if lacks_barriers or (isinstance(again, Verdict) and again.status == "fail") else again
        if found:
            self._conclusion.evidence["cuts"] = found if isinstance(found, str) else f"{found.cuts_checked:,} checked"
        return found

    def _with_cuts(self, run: int, received: Sequence[Array], manner: Manner) -> Verdict | str:
        """Extra outputs change how a program is compiled, so the verdict must be tied to the plain run."""
        if manner not in self._cut_runs:
            self._cut_runs[manner] = self._run_with_cuts(manner)
        if isinstance(cut_run := self._cut_runs[manner], str):
            return cut_run
        cuts, (own, records) = cut_run[0], cut_run[0].split(cut_run[1][run])
        verdict = self._judge(self._module, self.runs[run], own, Recorded(cuts, records))
        is_same = all(a.tobytes() == b.tobytes() for a, b in zip(own, received, strict=True))
        if is_same or verdict.misfits or not verdict.outputs:
            return verdict if is_same else replace(verdict, outputs=())
        tie = self._judge(self._module, self.runs[run], received, Recorded(cuts, records, True), verdict.needed)
        if tie.status != "pass":
            return "the program gives other outputs when it also returns its inner values"
        return replace(verdict, outputs=tie.outputs, needed=tie.needed | verdict.needed)

    def _run_with_cuts(self, manner: Manner) -> tuple[Cuts, Runs] | str:
        if self._module.has_dynamic_shapes or not Cuts(self._module, {}, manner).are_useful:
            return ""
        if not self._ask:
            return "there is no backend at hand to run the program again"
        cuts = Cuts(self._module, tape_capacities(self._module, self.runs), manner)
        if (size := Signature.of(cuts.recording).result.bytes * len(self.runs)) > limits.MEMORY.value // 4:
            return f"they would take {size:,} bytes, over a quarter of {limits.MEMORY.variable}"
        try:
            return cuts, self._ask(cuts.recording, self.runs)
        except NotRun as error:
            return f"the backend did not run the copy that returns them ({error})"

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
            verdicts, count = [self._judge(probe.module, *pair) for pair in pairs], count + len(pairs)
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
