"""Looking for proof of a fault that cuts hide, in pieces of the program."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from reference.bounds.policy.profile import Profile
from reference.instrument.pieces import Piece, pieces_of
from reference.instrument.probes import Prober
from reference.ir.element_types import Array
from reference.ir.module import Instruction, Module
from reference.verdict import progress
from reference.verdict.backend import Ask, Purpose, Ran, Runs
from reference.verdict.bounded.search import Status, judged, subject_of
from reference.verdict.bounded.walk import Aim
from reference.verdict.outcomes import Fault, Origin
from reference.verdict.overlapping import judged_meanwhile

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
    profile: Profile,
    ask: Ask,
    with_repeats: bool,
    cuts: Collection[Instruction],
    granted: Collection[str] = (),
) -> Search:
    """A piece is a legal program, so one that is outside its bounds is a fault whatever the whole program does.

    The backend is known to need the allowances in `granted`, so no time goes to finding that out again.
    """
    answers = _answers(pieces_of(module, inputs, cuts, with_repeats), ask)
    ran = 0
    needed: frozenset[str] = frozenset()
    for found in judged_meanwhile(answers, partial(_searched, profile, granted)):
        ran += 1
        if found.faults:
            return Search(found.faults, ran)
        needed |= found.needed
    return Search((), ran, needed)


class _Answer(NamedTuple):
    module: Module
    runs: Runs
    outputs: Runs


def _answers(pieces: Iterable[Piece], ask: Ask) -> Iterator[_Answer]:
    has_run_one = False
    for number, piece in enumerate(pieces, 1):
        # On real values, the bound of a narrow sum is too wide to prove anything.
        runs = [piece.inputs, *Prober(piece.module).in_place(piece.inputs).runs]
        progress.report(f"piece {number}")
        answer = ask(piece.module, runs, Purpose.PIECE)
        if isinstance(answer, Ran):
            has_run_one = True
            yield _Answer(piece.module, runs, answer.outputs)
        elif number >= _MOST_DECLINED and not has_run_one:
            return


def _searched(profile: Profile, granted: Collection[str], answer: _Answer) -> Search:
    needed: frozenset[str] = frozenset()
    for run, (given, outputs) in enumerate(zip(answer.runs, answer.outputs, strict=True)):
        subject = subject_of(answer.module, given, outputs, profile, None, Aim.FAULTS)
        verdict = judged(subject, needed.union(granted))
        if verdict.status is Status.FAIL:
            origin = Origin.PIECE_ON_PROBE_INPUTS if run else Origin.PIECE
            return Search([Fault(check, answer.module, given, run, origin) for check in verdict.wrong], 1)
        needed = needed.union(verdict.needed)
    return Search((), 1, needed)
