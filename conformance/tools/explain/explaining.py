"""From a failure to the instruction and the pass that are to blame."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from conformance.tools.explain.passes import is_cured_without, passes_at_work
from conformance.tools.reproducers.failures import Failing, Judge
from conformance.tools.reproducers.locating import VANISHED, Suspect, suspect_in
from conformance.tools.reproducers.reproducer import Reproducer
from conformance.tools.shrink.shrinking import smaller_failures
from conformance.tools.shrink.structure import ways_into
from reference import Error
from reference.instrument.call_stack import Frame, frames_around
from reference.ir.module import Instruction
from reference.transforms.flow import Flow
from reference.verdict.blame import last_step
from reports.results import WRONG_ANSWERS, Result, Status


@dataclass
class Explanation:
    """Filled in step by step, so that an interrupted search keeps what it has."""

    failing: Failing
    smallest: Failing
    blamed: Instruction | None = None
    frames: Sequence[Frame] = ()  # The calls and trips that it is in.
    suspect: Suspect | None = None  # Set if its own result was seen.
    is_wrong_alone: bool = False
    obstacle: str = ""  # Why the search fell back on shrinking.
    passes_tried: list[str] = field(default_factory=list)
    # For each pass whose removal cures the smallest program: whether it cures the whole case too.
    cures: dict[str, bool] = field(default_factory=dict)


def masked_fault(reproducer: Reproducer, judge: Judge) -> Failing | None:
    """In a program that does not fail: the first wrong instruction, if it fails as a program of its own."""
    suspect = suspect_in(reproducer, judge).suspect
    return _failing(judge, Result("", Status.FAIL), partial(_alone, suspect)) if suspect else None


def explain(found: Explanation, judge: Judge, seconds: float, on_step: Callable[[str], object]) -> None:
    if found.failing.result.status in WRONG_ANSWERS:
        _locate(found, found.failing, judge, on_step)
    if not found.is_wrong_alone:
        _shrink(found, judge, seconds, on_step)
    for name in passes_at_work(found.smallest, judge):
        on_step("trying passes")
        if is_cured_without(name, found.smallest, judge):
            found.cures[name] = found.smallest is found.failing or is_cured_without(name, found.failing, judge)
        found.passes_tried.append(name)


def _locate(found: Explanation, failing: Failing, judge: Judge, on_step: Callable[[str], object]) -> None:
    suspect, obstacle = suspect_in(failing.reproducer, judge, partial(on_step, "checking values"))
    found.obstacle = found.obstacle or obstacle
    if not suspect:
        return
    found.suspect = suspect
    found.blamed = suspect.instruction
    within = suspect.within
    found.frames = frames_around(within.module, within.inputs, suspect.instruction, suspect.check.place.visit)
    alone = _failing(judge, failing.result, partial(_alone, suspect))
    if alone:
        found.smallest = alone
        found.is_wrong_alone = True
        _descend(found, judge)


def _descend(found: Explanation, judge: Judge) -> None:
    """Into a reducer, a comparator or a loop's condition, whose values cannot be returned from where they are."""
    outer = found.smallest
    caller = found.smallest.module.entry.root
    old = found.blamed
    assert old
    for callee, original in zip(caller.callees, old.callees, strict=True):
        if callee is caller.attributes.get("body"):
            continue
        attempts = (_failing(judge, outer.result, way) for way in ways_into(outer.reproducer, caller, callee))
        inner = next(filter(None, attempts), None)
        if not inner:
            continue
        suspect = suspect_in(inner.reproducer, judge).suspect
        if not suspect:
            continue
        alone = _failing(judge, outer.result, partial(_alone, suspect))
        if alone:
            found.frames = [*found.frames, Frame(old, original, 0)]
            found.suspect = suspect
            found.smallest = alone
            found.blamed = suspect.instruction
            return


def _failing(judge: Judge, like: Result, make: Callable[[], Sequence[Reproducer]]) -> Failing | None:
    with contextlib.suppress(Error):
        return judge.failing(make(), like)
    return None


def _shrink(found: Explanation, judge: Judge, seconds: float, on_step: Callable[[str], object]) -> None:
    for each in smaller_failures(found.failing, judge, seconds=seconds, on_attempt=partial(on_step, "shrinking")):
        found.smallest = each
    small = found.smallest
    # The copy that returns every value has loops and updates of its own, which a faulty backend may also get wrong.
    if found.blamed and any(_is_same(found.blamed, each) for each in small.module.instructions()):
        return
    if found.blamed and not found.obstacle:
        found.obstacle = VANISHED
    found.suspect = suspect_in(small.reproducer, judge).suspect if small.result.status in WRONG_ANSWERS else None
    blamed = _last_step(small)
    if found.suspect and (
        found.suspect.instruction is blamed or _failing(judge, small.result, partial(_alone, found.suspect))
    ):
        blamed = found.suspect.instruction
    else:
        found.suspect = None
    # The case's own copy still has its metadata.
    whole = found.failing.reproducer
    found.blamed = next((each for each in whole.module.instructions() if _is_same(each, blamed)), blamed)
    found.frames = [frame._replace(turn=-1) for frame in frames_around(whole.module, whole.inputs, found.blamed, 0)]


def _alone(suspect: Suspect) -> list[Reproducer]:
    return [suspect.alone]


def _is_same(a: Instruction, b: Instruction) -> bool:
    return a.name == b.name and a.op is b.op


def _last_step(failing: Failing) -> Instruction:
    """The instruction that makes the wrong output, or else the first output."""
    wrong = next(iter(failing.result.differences), None)
    leaf = failing.module.entry.root, wrong.output if wrong and not wrong.cut else 0
    return last_step(Flow(failing.module), leaf)[0]
