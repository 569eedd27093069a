"""Judging one run's results: within bounds or not, and thanks to which allowances."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Literal, TypeAlias

import numpy as np

from reference.boundary import Signature
from reference.bounds.allowances import ALL, BYTE_ORDER, REWRITES
from reference.bounds.context import Context
from reference.bounds.outputs import OutputVerdict
from reference.bounds.profile import Profile
from reference.bounds.sets import Known
from reference.bounds.trials import Check, Doubt, Recorded, Settled, Trial
from reference.devices import grid_of
from reference.evaluation import checked_arguments
from reference.hlo.element_types import Array
from reference.hlo.module import Module
from reference.hlo.shapes import leaves, map_leaves
from reference.memory import check_memory, peak_bytes

Status: TypeAlias = Literal["pass", "fail", "inconclusive"]

# Spans, flags and the temporaries of one rule. An argument has just its copies for probes, and one span.
_BYTES_PER_ELEMENT, _BYTES_PER_ARGUMENT_ELEMENT = 96, 32


@dataclass(frozen=True)
class Verdict:
    status: Status
    reason: str = ""
    outputs: tuple[OutputVerdict, ...] = ()  # Empty if the trial ended before them.
    wrong: Sequence[Check] = ()  # The first wrong cut, or else each wrong output.
    # If only the width of these bounds keeps the run from passing.
    vague: Sequence[Doubt] = ()
    # For each allowance that was needed, how many elements needed it. In a cut run, those of the first such cut.
    needed: dict[str, int] = field(default_factory=dict)
    width_ulps: float = 0.0
    cuts_checked: int = 0
    misfits: int = 0

    @property
    def allowances(self) -> tuple[str, ...]:
        return tuple(self.needed) if self.status == "pass" else ()


def check_room_for_bounds(module: Module) -> None:
    def reals(shape: Any) -> int:
        return sum(leaf.size * (1 + leaf.type.is_complex) for leaf in leaves(shape))

    given = sum(map(reals, module.parameter_shapes)) * grid_of(module).size
    check_memory(module, given * _BYTES_PER_ARGUMENT_ELEMENT + (peak_bytes(module, reals) - given) * _BYTES_PER_ELEMENT)


def judge(
    module: Module,
    arguments: Sequence[Any],
    results: Sequence[Array],
    profile: Profile,
    infeed: Sequence[Any] = (),
    recorded: Recorded | None = None,
    granted: Iterable[str] = (),
) -> Verdict:
    """`results` are flat, with the right types and shapes, and end with any outfeed. See `check_room_for_bounds` first.

    They are tried first against the program as written. Only where that fails do the profile's rewrites come in,
    and then as few as will do, so that a pass is as strict as it can be. Those in `granted` are in from the start.
    """
    known, permitted = map_leaves(Known, checked_arguments(module, arguments)), frozenset(REWRITES) - profile.denied
    consulted: set[str] = set()

    def attempt(rewrites: frozenset[str], **how: Any) -> Trial:
        trial = Trial(Context(profile, rewrites), **how).run(module, known, infeed, results, recorded)
        consulted.update(trial.context.consulted)
        return trial

    with np.errstate(all="ignore"):
        verdict = _search(attempt, permitted.intersection(granted), permitted - ({BYTE_ORDER} - {*granted}))
        if verdict.misfits and BYTE_ORDER in consulted & permitted:
            other = _search(attempt, frozenset([BYTE_ORDER]), permitted)
            if other.status == "pass":
                return replace(other, needed=other.needed | {BYTE_ORDER: verdict.misfits})
        return verdict


def judge_flat(
    module: Module, inputs: Sequence[Array], results: Sequence[Array], profile: Profile, *more: Any
) -> Verdict:
    """From the inputs of the module's Signature."""
    arguments, infeed = Signature.of(module).split(inputs)
    return judge(module, arguments, results, profile, infeed, *more)


def _search(attempt: Callable[..., Trial], least: frozenset[str], most: frozenset[str]) -> Verdict:
    trial, needed, stuck_at = attempt(least), dict[str, int](), -1
    while not trial.fits:
        # Where a cut does not fit, the search looks at that cut alone.
        last_cut = trial.cuts_checked if trial.has_path and not trial.outputs else math.inf
        # A lenient trial proves no fit. It is repeated from the beginning, and so is a search that it has misled.
        start = Settled() if trial.settled.cuts == stuck_at else trial.settled
        nearby, stuck_at = partial(attempt, last_cut=last_cut, start=start), trial.settled.cuts
        widest = trial if trial.context.granted == most else nearby(most)
        if not widest.fits:
            is_final = widest.wrong or not widest.cuts_checked
            return _verdict(widest if is_final else attempt(most, thorough=True), needed)
        trial, misfits = _fewest(nearby, trial, widest), trial.misfits
        needed = dict.fromkeys(granted := trial.context.granted, misfits) | needed
        if trial.is_lenient:
            trial = attempt(granted)
        elif last_cut != math.inf:
            trial = attempt(granted, start=start)
    return _verdict(trial, needed)


def _fewest(attempt: Callable[[frozenset[str]], Trial], failed: Trial, widest: Trial) -> Trial:
    """A trial that fits with few more allowances than the one that failed."""
    had, used = failed.context.granted, widest.context.granted & widest.context.consulted
    if not (candidates := [name for name in REWRITES if name in used - had]):
        return widest
    for name in candidates:
        if (alone := attempt(had | {name})).fits and len(alone.vague) <= len(failed.vague):
            return alone

    def without_each(names: Iterable[str]) -> Trial:
        fewest, granted = widest, had | used
        for name in names:
            if granted - {name} != had and (without := attempt(granted - {name})).fits:
                fewest, granted = without, granted - {name}
        return fewest

    # Two sets of rewrites may each explain a result, and only one of them narrowly.
    if len((first := without_each(reversed(candidates))).vague) <= len(failed.vague):
        return first
    return min(first, without_each(candidates), key=lambda each: len(each.vague))


def _verdict(trial: Trial, needed: dict[str, int]) -> Verdict:
    used = {name: needed.get(name, 0) for name in trial.context.granted & trial.consulted} | trial.open_values
    status: Status = "fail" if trial.wrong else "pass" if trial.fits and not trial.vague else "inconclusive"
    return Verdict(
        status,
        _reason(trial) if status == "inconclusive" else "",
        trial.outputs,
        trial.wrong,
        trial.vague if trial.fits else (),
        {name: used[name] for name in ALL if name in used},
        trial.width_ulps,
        trial.cuts_checked,
        trial.misfits,
    )


def _reason(trial: Trial) -> str:
    if not trial.has_path:
        return "a loop's end, a branch or a size has more than one legal answer"
    if trial.undecided:
        return (
            f"{_share(trial.undecided[0])} are neither known to be right nor provably wrong: "
            "they depend on an order or a rounding that the specs leave free"
        )
    return too_wide(trial.vague[0])


def too_wide(doubt: Doubt) -> str:
    return f"for {_share(doubt)}, legal rounding error is larger than a typical value"


def _share(doubt: Doubt) -> str:
    return f"{doubt.count:,} of the {doubt.size:,} elements of {doubt.place}"
