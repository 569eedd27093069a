"""Having the backend run a program's copies with cuts, and seeing whether the program agrees with them."""

import enum
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

from reference.base import limits
from reference.bounds.policy.profile import Profile
from reference.instrument.cut_points import Fineness
from reference.instrument.cuts import Cuts, fixed_trips, loop_record_capacities
from reference.instrument.recording import Manner
from reference.interpreter.boundary import Signature
from reference.ir.element_types import Array
from reference.ir.module import Instruction, Module
from reference.verdict import progress
from reference.verdict.backend import Ask, Declined, Purpose, Runs
from reference.verdict.bounded.elements import ArrayVerdict
from reference.verdict.bounded.search import Status, Verdict, judged, subject_of
from reference.verdict.bounded.walk import Aim, Recorded, Route, Use, walk
from reference.verdict.distances import is_near

# Bounds grow so fast that those from this many cuts back mostly hold another run's outputs.
_FEW_CUTS = 8


@dataclass(frozen=True)
class NothingToCut:
    """The outputs show all that there is to see."""


@dataclass(frozen=True)
class NoCopy:
    reason: str


class Agreement(enum.Enum):
    """How the program's own outputs stand to its copy's."""

    SAME_BITS = enum.auto()
    CLOSE = enum.auto()  # They follow from legal values near each cut.
    UNCLEAR = enum.auto()  # The bounds from the cuts to the outputs do not tell, or only faults are sought.
    APART = enum.auto()


@dataclass(frozen=True)
class Copy:
    verdict: Verdict  # Of its cuts and of its own outputs.
    cuts: frozenset[Instruction]
    outputs: Sequence[Array]
    agreement: Agreement
    followed: Verdict | None = None  # If they are close: the program's outputs, judged from near the cuts.

    @property
    def program_outputs(self) -> tuple[ArrayVerdict, ...]:
        if self.agreement is Agreement.SAME_BITS:
            return self.verdict.outputs
        return self.followed.outputs if self.followed else ()

    def shows_within_bounds(self, received: Sequence[Array]) -> bool:
        """Whether the program's outputs are sure to fit its bounds from end to end, which cost far more to work out."""
        if not self.verdict.walk.fits:
            return False
        if self.agreement is Agreement.SAME_BITS:
            return True
        walked = self.verdict.walk
        subject = self.verdict.subject
        assert subject.recorded
        for last_cuts in (_FEW_CUTS, walked.cuts_met):
            given = max(walked.cuts_met - last_cuts, 0)
            recorded = replace(subject.recorded, use=Use.NARROW_DOWN, taken_as_given=given)
            if walk(replace(subject, outputs=received, recorded=recorded), walked.granted, Route()).fits:
                return True
            if not given:
                break
        return False

    @property
    def needed(self) -> dict[str, int]:
        return (self.followed.needed if self.followed else {}) | self.verdict.needed


CopyOutcome: TypeAlias = NothingToCut | NoCopy | Copy


@dataclass(frozen=True)
class _Answer:
    cuts: Cuts
    outputs: Runs


class Copies:
    """Each copy is compiled once, for all of the runs."""

    def __init__(self, module: Module, runs: Runs, profile: Profile, ask: Ask | None) -> None:
        self._module = module
        self._runs = runs
        self._profile = profile
        self._ask = ask
        self._answers: dict[Manner, _Answer | NothingToCut | NoCopy] = {}

    @property
    def most_trips(self) -> int:
        """That any loop's records hold."""
        return 0 if self._module.has_dynamic_shapes else max(self._capacities.values(), default=0)

    def ask_for_all(self) -> None:
        for fineness in Fineness:
            self._asked(Manner(fineness))
            self._asked(Manner(fineness, fenced=True))

    def checked(self, run: int, received: Sequence[Array], fineness: Fineness, aim: Aim) -> CopyOutcome:
        copy = self._checked(run, received, Manner(fineness), aim)
        if not isinstance(copy, Copy) or copy.verdict.status is not Status.FAIL:
            return copy
        # A rewrite that reaches across a cut is legal, so the fault must stay when barriers forbid that.
        fenced = self._checked(run, received, Manner(fineness, fenced=True), aim)
        if isinstance(fenced, Copy):
            return copy if fenced.verdict.status is Status.FAIL else fenced
        # The backend has no barriers. Rewrites seldom cross a coarse cut, but often a finer one.
        return copy if fineness is Fineness.COARSE else fenced

    def _checked(self, run: int, received: Sequence[Array], manner: Manner, aim: Aim) -> CopyOutcome:
        if manner not in self._answers:
            self._answers[manner] = self._asked(manner)
        answer = self._answers[manner]
        if not isinstance(answer, _Answer):
            return answer
        inputs = self._runs[run]
        outputs, records = answer.cuts.split(answer.outputs[run])
        cuts = frozenset(answer.cuts.originals.values())
        subject = subject_of(self._module, inputs, outputs, self._profile, Recorded(answer.cuts, records), aim)
        verdict = judged(subject)
        if all(a.tobytes() == b.tobytes() for a, b in zip(outputs, received, strict=True)):
            return Copy(verdict, cuts, outputs, Agreement.SAME_BITS)
        if not verdict.walk.fits or aim is Aim.FAULTS:
            return Copy(verdict, cuts, outputs, Agreement.UNCLEAR)
        nearby = Recorded(answer.cuts, records, Use.FOLLOW)
        followed = judged(replace(subject, outputs=received, recorded=nearby), verdict.needed)
        # Near ties can leave sets that hold any mixture of far answers, so those alone do not make two runs close.
        are_near = map(is_near, received, outputs, Signature.of(self._module).outputs)
        is_close = not any(each.has_choice for each in followed.outputs) or all(are_near)
        if followed.status is Status.PASS and is_close:
            return Copy(verdict, cuts, outputs, Agreement.CLOSE, followed)
        return Copy(verdict, cuts, outputs, Agreement.APART if followed.wrong else Agreement.UNCLEAR)

    def _asked(self, manner: Manner) -> _Answer | NothingToCut | NoCopy:
        if self._module.has_dynamic_shapes:
            return NoCopy("values with dynamic sizes cannot be returned")
        # Unless they are fixed, the loop records' sizes cost a run of the reference. They do not change what is cut.
        fixed = fixed_trips(self._module) or {}
        outline = Cuts(self._module, fixed, manner)
        if not outline.are_useful or self._has_as_many_cuts(outline, manner):
            return NothingToCut()
        if self._ask is None:
            return NoCopy("there is no backend at hand to run the program again")
        cuts = outline if self._capacities == fixed else Cuts(self._module, self._capacities, manner)
        size = Signature.of(cuts.recording).result.bytes * len(self._runs)
        if size > limits.MEMORY.value // 4:
            return NoCopy(f"they would take {size:,} bytes, over a quarter of {limits.MEMORY.variable}")
        progress.report("the backend runs a copy with cuts")
        answer = self._ask(cuts.recording, self._runs, Purpose.COPY)
        if isinstance(answer, Declined):
            return NoCopy(f"the backend declined the copy that returns them ({answer.reason})")
        return _Answer(cuts, answer.outputs)

    def _has_as_many_cuts(self, cuts: Cuts, manner: Manner) -> bool:
        """Whether a coarser copy had them all."""
        coarser = (
            answer
            for other, answer in self._answers.items()
            if other.fineness.value < manner.fineness.value and not manner.fenced
        )
        return any(isinstance(each, _Answer) and len(each.cuts.originals) == len(cuts.originals) for each in coarser)

    @cached_property
    def _capacities(self) -> dict[Instruction, int]:
        return loop_record_capacities(self._module, self._runs)
