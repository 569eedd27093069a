"""Looking for proof of a fault that cuts hide, in pieces of the program."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from reference.bounds.policy.profile import Profile
from reference.instrument.pieces import pieces_of
from reference.instrument.probes import Prober
from reference.ir.element_types import Array
from reference.ir.module import Instruction, Module
from reference.verdict import progress
from reference.verdict.backend import Ask, Declined, Purpose
from reference.verdict.bounded.search import Status, judge_flat
from reference.verdict.outcomes import Fault, Origin

# A backend that declines this many pieces, and has run none, takes no such programs.
_MOST_DECLINED = 8


@dataclass(frozen=True)
class Search:
    faults: Sequence[Fault] = ()
    pieces: int = 0  # How many the backend ran.
    needed: frozenset[str] = frozenset()  # The allowances that they needed.


def search_pieces(
    module: Module,
    inputs: Sequence[Array],
    cuts: Collection[Instruction],
    profile: Profile,
    ask: Ask,
    with_repeats: bool,
) -> Search:
    """A piece is a legal program, so one that is outside its bounds is a fault whatever the whole program does."""
    ran = 0
    declined = 0
    needed: frozenset[str] = frozenset()
    for piece in pieces_of(module, inputs, cuts, with_repeats):
        # On real values, the bound of a narrow sum is too wide to prove anything.
        runs = [piece.inputs, *Prober(piece.module).in_place(piece.inputs).runs]
        progress.report(f"piece {ran + declined + 1}")
        answer = ask(piece.module, runs, Purpose.PIECE)
        if isinstance(answer, Declined):
            declined += 1
            if declined >= _MOST_DECLINED and not ran:
                break
            continue
        ran += 1
        for run, (given, outputs) in enumerate(zip(runs, answer.outputs, strict=True)):
            verdict = judge_flat(piece.module, given, outputs, profile)
            if verdict.status is Status.FAIL:
                origin = Origin.PIECE_ON_PROBE_INPUTS if run else Origin.PIECE
                return Search([Fault(check, piece.module, given, run, origin) for check in verdict.wrong], ran)
            needed = needed.union(verdict.needed)
    return Search((), ran, needed)
