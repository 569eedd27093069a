"""Having the backend run a program's copies with cuts, and tying what they show to the program's own run."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeAlias

from reference import limits
from reference.boundary import Signature
from reference.bounds.cuts import Cuts, tape_capacities
from reference.bounds.profile import Profile
from reference.bounds.recording import Manner
from reference.bounds.trials import Recorded
from reference.bounds.verdict import Verdict, judge_flat
from reference.hlo.element_types import Array
from reference.hlo.module import Module

Runs: TypeAlias = Sequence[Sequence[Array]]
# Runs another program on the backend. It gives outputs of the right shapes, or raises NotRun.
Ask: TypeAlias = Callable[[Module, Runs], Runs]

UNTIED = "the program gives other outputs when it also returns its inner values"


class NotRun(Exception):
    """The backend gave no answer to a program that was made for it."""


class CutRuns:
    """Each copy is compiled once, for all of the runs."""

    def __init__(self, module: Module, runs: Runs, profile: Profile, ask: Ask | None) -> None:
        self._module, self._runs, self._profile, self._ask = module, runs, profile, ask
        self._answers: dict[Manner, tuple[Cuts, Runs] | str] = {}

    def verdict(self, run: int, received: Sequence[Array], fine: bool) -> Verdict | str:
        """Or why there is none, which is empty if there is nothing to cut."""
        found, fenced = self._tied_verdict(run, received, Manner(fine)), Manner(fine, fenced=True)
        if isinstance(found, str) or found.status != "fail":
            return found
        # A rewrite that reaches across a cut is legal, so the fault must stay when barriers forbid that.
        again = self._tied_verdict(run, received, fenced)
        lacks_barriers = isinstance(self._answers[fenced], str) and not fine
        return found if lacks_barriers or (isinstance(again, Verdict) and again.status == "fail") else again

    def _tied_verdict(self, run: int, received: Sequence[Array], manner: Manner) -> Verdict | str:
        if manner not in self._answers:
            self._answers[manner] = self._asked(manner)
        if isinstance(answer := self._answers[manner], str):
            return answer
        (cuts, outputs), inputs = answer, self._runs[run]
        own, records = cuts.split(outputs[run])
        verdict = judge_flat(self._module, inputs, own, self._profile, Recorded(cuts, records))
        is_same = all(a.tobytes() == b.tobytes() for a, b in zip(own, received, strict=True))
        if is_same or verdict.misfits or not verdict.outputs:
            return verdict if is_same else replace(verdict, outputs=())
        nearby = Recorded(cuts, records, is_another_run=True)
        tie = judge_flat(self._module, inputs, received, self._profile, nearby, verdict.needed)
        if tie.status != "pass":
            return UNTIED
        return replace(verdict, outputs=tie.outputs, needed=tie.needed | verdict.needed)

    def _asked(self, manner: Manner) -> tuple[Cuts, Runs] | str:
        if self._module.has_dynamic_shapes or not Cuts(self._module, {}, manner).are_useful:
            return ""
        if not self._ask:
            return "there is no backend at hand to run the program again"
        cuts = Cuts(self._module, tape_capacities(self._module, self._runs), manner)
        if (size := Signature.of(cuts.recording).result.bytes * len(self._runs)) > limits.MEMORY.value // 4:
            return f"they would take {size:,} bytes, over a quarter of {limits.MEMORY.variable}"
        try:
            return cuts, self._ask(cuts.recording, self._runs)
        except NotRun as error:
            return f"the backend did not run the copy that returns them ({error})"
