"""What the bounds say of one run, and the search for the fewest allowances that it needs."""

import enum
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from typing import Any, TypeAlias

from reference.bounds.policy.allowances import ALL, BYTE_ORDER, REWRITES, Allowance
from reference.bounds.policy.profile import Profile
from reference.bounds.sets.allowed import Known
from reference.devices.grid import grid_of
from reference.evaluation import checked_arguments
from reference.interpreter.boundary import Signature
from reference.interpreter.memory import check_memory, peak_bytes
from reference.ir.element_types import Array
from reference.ir.module import Module
from reference.ir.shapes import Shape, leaves, map_leaves
from reference.verdict.bounded.elements import ArrayVerdict
from reference.verdict.bounded.findings import Check, CutId, Finding
from reference.verdict.bounded.walk import Aim, Finished, Lost, Recorded, Route, Stopped, Subject, Walk, walk

# Spans, flags and the temporaries of one rule. An argument has just its copies for probes, and one span.
_BYTES_PER_ELEMENT = 96
_BYTES_PER_ARGUMENT_ELEMENT = 32
# These are tried first in any case, and the plain rules serve them.
_QUICK_REWRITES = frozenset(takewhile(lambda name: name != Allowance.INIT_COUNT, REWRITES))

_Attempt: TypeAlias = Callable[[frozenset[str]], Walk]


class Status(enum.StrEnum):
    PASS = "pass"
    FAIL = "fail"
    INCONCLUSIVE = "inconclusive"


@dataclass(frozen=True)
class Verdict:
    """Of the bounds alone. `examination.py` says what it means for the case."""

    walk: Walk  # The last one.
    # For each allowance that was needed, how many elements needed it. In a cut run, those of the first such cut.
    needed: dict[str, int]
    too_wide: Sequence[Finding]
    subject: Subject

    @property
    def status(self) -> Status:
        if self.walk.wrong:
            return Status.FAIL
        return Status.PASS if self.walk.fits and not self.too_wide else Status.INCONCLUSIVE

    @property
    def wrong(self) -> Sequence[Check]:
        """The first wrong cut, or else each wrong output."""
        return self.walk.wrong

    @property
    def outputs(self) -> tuple[ArrayVerdict, ...]:
        """Empty if the walk ended before them."""
        return self.walk.ending.outputs if isinstance(self.walk.ending, Finished) else ()

    @property
    def allowances(self) -> tuple[str, ...]:
        return tuple(self.needed) if self.status is Status.PASS else ()

    @property
    def width_ulps(self) -> float:
        return max((each.width_ulps for each in self.walk.findings), default=0.0)


def check_room_for_bounds(module: Module) -> None:
    def reals(shape: Shape) -> int:
        return sum(leaf.size * (1 + leaf.type.is_complex) for leaf in leaves(shape))

    given = sum(map(reals, module.parameter_shapes)) * grid_of(module).size
    computed = peak_bytes(module, reals) - given
    check_memory(module, given * _BYTES_PER_ARGUMENT_ELEMENT + computed * _BYTES_PER_ELEMENT)


def subject_of(
    module: Module,
    inputs: Sequence[Array],
    outputs: Sequence[Array],
    profile: Profile,
    recorded: Recorded | None,
    aim: Aim = Aim.EVIDENCE,
) -> Subject:
    """From the inputs of the module's Signature."""
    arguments, infeed = Signature.of(module).split(inputs)
    known = map_leaves(Known, checked_arguments(module, arguments))
    return Subject(module, known, infeed, outputs, profile, recorded, aim)


def judge(
    module: Module, arguments: Sequence[Any], outputs: Sequence[Array], profile: Profile, infeed: Sequence[Any] = ()
) -> Verdict:
    """`outputs` are flat, have the right types and shapes, and end with any outfeed. See `check_room_for_bounds`."""
    known = map_leaves(Known, checked_arguments(module, arguments))
    return judged(Subject(module, known, infeed, outputs, profile))


def judge_flat(
    module: Module,
    inputs: Sequence[Array],
    outputs: Sequence[Array],
    profile: Profile,
    recorded: Recorded | None = None,
    granted: Iterable[str] = (),
) -> Verdict:
    """From the inputs of the module's Signature. The allowances in `granted` are in from the start."""
    return judged(subject_of(module, inputs, outputs, profile, recorded), granted)


def walk_as_written(subject: Subject) -> Walk:
    return walk(subject, frozenset(), Route())


def judged(subject: Subject, granted: Iterable[str] = (), first: Walk | None = None) -> Verdict:
    """The program as written comes first. Rewrites come in only where that fails, so that a pass is strict.

    `first` is the walk with no more than `granted`, if that has been made.
    """
    permitted = subject.profile.rewrites
    least = permitted.intersection(granted)
    # The other byte order is another kind of machine, and no addition to this one.
    verdict = _search(subject, first or walk(subject, least, Route()), most=least | (permitted - {BYTE_ORDER}))
    if verdict.walk.misfits and BYTE_ORDER in verdict.walk.consulted & permitted:
        other = _search(subject, walk(subject, frozenset([BYTE_ORDER]), Route()), permitted)
        if other.status is Status.PASS:
            return replace(other, needed=other.needed | {BYTE_ORDER: verdict.walk.misfits})
    return verdict


def _search(subject: Subject, first: Walk, most: frozenset[str]) -> Verdict:
    current = first
    needed: dict[str, int] = {}
    consulted = first.consulted
    stuck_at: list[CutId | None] = []
    while not current.fits:
        # Where a cut does not fit, the search looks at that cut alone.
        cut = current.ending.cut if isinstance(current.ending, Stopped) else None
        # To be stuck at one place twice means that lenient walks have misled the search. It then skips no cut.
        passed = {} if cut in stuck_at else current.passed
        stuck_at.append(cut)
        attempt = partial(walk, subject, route=Route(passed, stop_after=cut))

        fewest = _by_one_quick_rewrite(attempt, current, most) if cut else None
        if fewest is None:
            widest = current if current.granted == most else attempt(most)
            if not widest.fits:
                if not widest.wrong and widest.cuts_met:  # A later cut may still be provably wrong.
                    widest = walk(subject, most, Route(goes_past_unproven=True))
                return _verdict(subject, widest, needed, consulted)
            fewest = _fewest(attempt, current, widest)
        needed = dict.fromkeys(fewest.granted, current.misfits) | needed
        if fewest.is_lenient:
            current = walk(subject, fewest.granted, Route())
        elif cut:
            current = walk(subject, fewest.granted, Route(passed))
        else:
            current = fewest
        consulted |= current.consulted
    verdict = _verdict(subject, current, needed, consulted)
    if subject.recorded or subject.aim is Aim.FAULTS:
        return verdict
    return replace(verdict, too_wide=_too_wide_for_any_answer(subject, first, current, most))


def _by_one_quick_rewrite(attempt: _Attempt, failed: Walk, most: frozenset[str]) -> Walk | None:
    """A walk with every allowance is slow on large arrays, and one of the first few mostly explains a cut."""
    quick = failed.granted | (most & _QUICK_REWRITES)
    if quick == failed.granted:
        return None
    wider = attempt(quick)
    return _by_one_more(attempt, failed, wider) if wider.fits else None


def _candidates(failed: Walk, wider: Walk) -> list[str]:
    return [name for name in REWRITES if name in wider.granted & wider.consulted and name not in failed.granted]


def _is_as_narrow(found: Walk, failed: Walk) -> bool:
    return len(found.too_wide) <= len(failed.too_wide)


def _by_one_more(attempt: _Attempt, failed: Walk, wider: Walk) -> Walk | None:
    each_alone = (attempt(failed.granted | {name}) for name in _candidates(failed, wider))
    return next((alone for alone in each_alone if alone.fits and _is_as_narrow(alone, failed)), None)


def _fewest(attempt: _Attempt, failed: Walk, widest: Walk) -> Walk:
    """A walk that fits with few more allowances than the one that failed."""
    had = failed.granted
    candidates = _candidates(failed, widest)
    if not candidates:
        return widest
    alone = _by_one_more(attempt, failed, widest)
    if alone:
        return alone

    def without_each(names: Iterable[str]) -> Walk:
        fewest = widest
        granted = had.union(candidates)
        for name in names:
            fewer = granted - {name}
            if fewer == had:
                continue
            without = attempt(fewer)
            if without.fits:
                fewest = without
                granted = fewer
        return fewest

    # Two sets of rewrites may each explain a result, and only one of them narrowly.
    backward = without_each(reversed(candidates))
    if _is_as_narrow(backward, failed):
        return backward
    return min(backward, without_each(candidates), key=lambda found: len(found.too_wide))


def _too_wide_for_any_answer(subject: Subject, first: Walk, last: Walk, most: frozenset[str]) -> list[Finding]:
    """The exact answer needs no allowance, and must never fare worse than one that does.

    An allowance can put numbers where the program as written has none, and so show what size is typical. So what
    counts is the walk with no allowance, or the walk with all: neither depends on the answer.
    """
    too_wide = last.too_wide or first.too_wide
    if not too_wide or not isinstance(first.ending, Finished):
        return too_wide
    sets = (each for output in first.ending.outputs for each in output.sets)
    if not any(each.lacks_numbers for each in sets):
        return too_wide
    widest = walk(subject, most, Route())
    return too_wide if widest.too_wide or isinstance(widest.ending, Lost) else []


def _verdict(subject: Subject, last: Walk, needed: dict[str, int], consulted: frozenset[str]) -> Verdict:
    last = replace(last, consulted=last.consulted | consulted)
    counts = Counter({name: needed.get(name, 0) for name in last.granted & last.consulted})
    for finding in last.findings:
        counts.update(finding.open_values)
    return Verdict(last, {name: counts[name] for name in ALL if name in counts}, last.too_wide, subject)
