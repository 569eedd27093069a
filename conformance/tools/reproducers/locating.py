"""The first value inside a program that is outside its bound, from a copy of it that returns every value."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from cases.case import Content
from conformance.gate.drivers import run_on
from conformance.tools.reproducers.failures import Judge
from conformance.tools.reproducers.isolating import alone
from conformance.tools.reproducers.reproducer import Reproducer
from conformance.tools.reproducers.tracing import stacked
from conformance.workers.channel import Ending
from reference import Error, Module
from reference.base import limits
from reference.bounds.policy.allowances import BYTE_ORDER
from reference.bounds.policy.profile import Profile
from reference.devices.grid import grid_of
from reference.instrument.cuts import Cuts, loop_record_capacities, with_scans_as_loops
from reference.instrument.recording import Manner
from reference.interpreter.boundary import Signature
from reference.ir.element_types import Array
from reference.ir.module import Instruction
from reference.ir.traits import Trait
from reference.verdict.backend import Declined, Ran
from reference.verdict.blame import has_value_of_its_own
from reference.verdict.bounded.findings import Check
from reference.verdict.bounded.search import subject_of
from reference.verdict.bounded.walk import Finished, Recorded, Route, Stopped, Use, walk
from reference.verdict.received import WrongOutputs, fitted
from reports.text import one_line

VANISHED = "the fault vanishes when the program also returns its inner values"


@dataclass(frozen=True)
class Suspect:
    within: Reproducer
    check: Check
    operands: Sequence[Sequence[Array]]  # Each one's arrays, as the backend gave them.
    device: int

    @property
    def instruction(self) -> Instruction:
        assert self.check.place.cut
        return self.check.place.cut

    @property
    def alone(self) -> Reproducer:
        """Raises Error if the instruction cannot stand by itself."""
        devices = grid_of(self.within.module).size
        pairs = zip(self.instruction.operands, self.operands, strict=True)
        return alone(self.within, self.instruction, [stacked([x.shape], [arrays] * devices) for x, arrays in pairs])


class Search(NamedTuple):
    suspect: Suspect | None
    obstacle: str = ""  # Why there is none.


def suspect_in(reproducer: Reproducer, judge: Judge, on_value: Callable[[], object] = lambda: None) -> Search:
    """First with a barrier after each value, where each op answers for itself. Then without, for faulty rewrites."""
    reproducer = Reproducer(with_scans_as_loops(reproducer.module), reproducer.inputs)
    if reproducer.module.has_dynamic_shapes:
        return Search(None, "values with dynamic sizes cannot be returned")
    exposed = frozenset(filter(has_value_of_its_own, reproducer.module.instructions()))
    capacities = loop_record_capacities(reproducer.module, [reproducer.inputs])
    found = Search(None)
    for is_fenced in (True, False):
        cuts = Cuts(reproducer.module, capacities, Manner(fenced=is_fenced, exposed=exposed))
        copy = _recorded(reproducer, cuts, judge)
        if isinstance(copy, Declined):
            if found.obstacle != VANISHED:
                found = Search(None, copy.reason)
            continue
        # A rewrite may reach across a value that has no barrier, so there the bounds go on from the bounds.
        outputs, records = cuts.split(copy.outputs[0])
        recorded = Recorded(cuts, records, Use.CHECK if is_fenced else Use.WATCH)
        found = _first_wrong(reproducer, outputs, recorded, judge.profile, on_value)
        if found.suspect:
            break
    return found


def _recorded(reproducer: Reproducer, cuts: Cuts, judge: Judge) -> Ran | Declined:
    size = Signature.of(cuts.recording).result.bytes
    if size > limits.MEMORY.value // 16:
        return Declined(f"the program's values would take {size:,} bytes, over a sixteenth of {limits.MEMORY.variable}")
    runs = [reproducer.inputs]
    copy = replace(cuts.recording, written_in=reproducer.module.written_in)
    outcome = run_on(judge.worker, Content(copy, runs), judge.timeout)
    said = f"{outcome.status}: {one_line(outcome.message)}"
    if outcome.status == Ending.DONE:
        try:
            return Ran([fitted(cuts.recording, outcome.outputs[0])])
        except WrongOutputs as error:
            said = f"fail: {error}"
    return Declined(f"the backend did not run the copy that returns every value ({said})")


def _first_wrong(
    reproducer: Reproducer,
    outputs: Sequence[Array],
    recorded: Recorded,
    profile: Profile,
    on_value: Callable[[], object],
) -> Search:
    cannot_follow = Search(None, "what the backend returned of its loops and branches cannot be followed")
    subject = subject_of(reproducer.module, reproducer.inputs, outputs, profile, recorded)
    try:
        walked = walk(subject, profile.rewrites - {BYTE_ORDER}, Route(goes_past_unproven=True, on_cut=on_value))
    except Error:
        return cannot_follow
    if isinstance(walked.ending, Finished):
        return Search(None, VANISHED)
    if not isinstance(walked.ending, Stopped):
        return cannot_follow
    check = walked.wrong[0]
    blamed = _to_blame(reproducer.module, walked.ending.cut.mark, check)
    if blamed is None or len(check.operands) != len(blamed.operands):
        return cannot_follow
    check = replace(check, place=replace(check.place, cut=blamed))
    return Search(Suspect(reproducer, check, check.operands, walked.ending.cut.device))


def _to_blame(module: Module, mark: Instruction, check: Check) -> Instruction | None:
    """A loop answers for its decision to go on. Nothing answers for a mere use of a value."""
    original = check.place.cut
    assert original
    if mark.name == original.name:
        return original
    if mark.op.name != "call":
        return None
    loops = (each for each in module.instructions() if each.op.has(Trait.LOOPS))
    return next((each for each in loops if each.attributes["condition"].root is original), None)
