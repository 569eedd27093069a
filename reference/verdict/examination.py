"""The whole verdict on a program. The first row that applies to a run decides it, and the worst run decides the case.

    What is seen                                    Verdict       Why that is sound
 1  An output is outside its bound                  fail          The bound holds every legal answer.
 2  Every output is within a narrow bound           pass          Each element has evidence of its own.
 3  A cut of the copy is outside its bound,         fail          The copy is a legal program, and no rewrite may
    behind barriers too                                           cross a barrier.
 4  A probe is outside its bound                    fail          As row 1: its program and inputs are legal.
 5  The program differs from its copy, and a        fail          As row 1: the piece is a legal program.
    piece of it is outside its bound
 6  The copy is verified, and the program agrees    pass          Each step was checked from the backend's own values,
                                                                  and the program's outputs follow from those.
 7  There is nothing to cut, and every output is    pass          As row 2. No other run could show more.
    verified
 8  The outputs are further from the reference      diverged      No proof, so no `fail`. But the executions include
    than legal executions are, by the margin                      the worst that the profile admits.
 9  Every output is verified, and is no further     pass          Each element is within a bound that means something,
    off than legal executions are                                 and the whole is as rounding makes it.
10  Anything else                                   inconclusive  It claims nothing.

"Verified" is within a bound that is not too wide, or that probes make up for. Rows 6 and 7 leave a run to the later
rows if its bounds are wide and it is far from their middle, or from the reference. No row passes an element that needs
a waiver which has spread. A crash on a copy, a probe or a piece is not caught here: see `backend.py`.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from reference.bounds.policy.allowances import ALL, OPEN_VALUES, Allowance
from reference.bounds.policy.profile import Profile
from reference.evaluation import evaluate_flat
from reference.instrument.cut_points import Fineness, is_cut
from reference.instrument.cuts import with_scans_as_loops
from reference.instrument.probes import Probe, Prober
from reference.interpreter.boundary import Signature
from reference.ir.element_types import Array, type_of
from reference.ir.module import Module
from reference.ir.shapes import leaves
from reference.ir.traits import Trait
from reference.verdict import outcomes, progress
from reference.verdict.backend import Ask, Runs
from reference.verdict.blame import with_blame
from reference.verdict.bounded.elements import ArrayVerdict
from reference.verdict.bounded.plain_elements import Summing
from reference.verdict.bounded.search import Status, Verdict, judged, subject_of, walk_as_written
from reference.verdict.bounded.walk import Aim, Lost, Subject, Walk
from reference.verdict.copies import Agreement, Copies, Copy, CopyOutcome, NoCopy, NothingToCut
from reference.verdict.distances import is_near
from reference.verdict.narrow_sums import may_fail_under, narrow_accumulators, summing_in_f32
from reference.verdict.outcomes import Conclusion, Diverged, Evidence, Failed, Fault, Origin, Outcome, Passed, Undecided
from reference.verdict.probing import Cover, ProbedApart, probe_apart
from reference.verdict.proof import Search, search_pieces
from reference.verdict.spread.comparison import Comparison, compare_with_legal
from reference.verdict.spread.styles import Freedom

# Past this many cuts, bounds from end to end are no more than a last resort.
_DEEP = 8
# So they are for a loop with room for this many trips, unless it runs as written: the search would take many walks.
_LONG_LOOP = 32


@dataclass(frozen=True)
class _Run:
    """One run of the program itself."""

    module: Module
    number: int
    inputs: Sequence[Array]
    outputs: Sequence[Array]
    profile: Profile
    reference: Sequence[Array] | None  # Its outputs, if they are at hand.

    @cached_property
    def _subject(self) -> Subject:
        return subject_of(self.module, self.inputs, self.outputs, self.profile, None)

    @cached_property
    def as_written(self) -> Walk:
        return walk_as_written(self._subject)

    @cached_property
    def end_to_end(self) -> Verdict:
        """It is costly for a deep program, and so waits until it is asked for."""
        return judged(self._subject, first=self.as_written)

    @property
    def has_other_floats(self) -> bool:
        """Than the reference's, as far as that is known without running it."""
        pairs = zip(self.outputs, self.reference or (), strict=False)
        return any(type_of(ours).part.is_float and theirs.tobytes() != ours.tobytes() for theirs, ours in pairs)

    @cached_property
    def is_near_the_reference(self) -> bool:
        reference = self.reference or evaluate_flat(self.module, self.inputs)
        return all(map(is_near, self.outputs, reference, Signature.of(self.module).outputs))


@dataclass(frozen=True)
class _Bounded:
    """A run, and what bounds say of it."""

    run: _Run
    copy: CopyOutcome
    verdict: Verdict  # The one that says most.
    is_by_copy: bool = False  # Whether that is the copy's.

    @property
    def needed(self) -> Mapping[str, int]:
        return self.copy.needed if self.is_by_copy and isinstance(self.copy, Copy) else self.verdict.needed

    @property
    def outputs(self) -> Sequence[ArrayVerdict]:
        return self.copy.program_outputs if self.is_by_copy and isinstance(self.copy, Copy) else self.verdict.outputs


@dataclass(frozen=True)
class _Decision:
    outcome: Outcome
    pieces: int = 0
    comparison: Comparison | None = None


class Examination:
    """Run the program on `runs`, which end with any probes, then call `conclude`. Cuts and probes need `ask`."""

    def __init__(self, module: Module, runs: Runs, profile: Profile, ask: Ask | None = None) -> None:
        self._module = with_scans_as_loops(module)
        self._profile = profile
        self._freedom = Freedom(profile.for_program(module))
        self._ask = ask
        self._given = len(runs)
        self._prober = Prober(self._module)
        self._in_place = self._prober.in_place(runs[0]) if ask and runs else Probe(module, [])
        self.runs = [*runs, *self._in_place.runs]
        self._copies = Copies(self._module, self.runs, profile, ask)
        # Until the probes have run, it is taken that they will pass.
        probed = frozenset(each.instruction for each in self._prober.sums if ask)
        self._hoped_cover = Cover(self._module, self._prober, probed)

    def ask_ahead(self) -> None:
        """Asks for each copy and probe that `conclude` could need, whatever the outputs. Pieces depend on those."""
        self._copies.ask_for_all()
        if self._ask and self.runs:
            probe_apart(self._prober, self.runs[0], self._in_place.covers, self._profile, self._ask)

    def conclude(self, outputs: Runs, own: Runs = ()) -> Conclusion:
        """`own` has the reference's outputs for the first runs, if the caller has them."""
        runs = [
            _Run(self._module, number, inputs, received, self._profile, own[number] if number < len(own) else None)
            for number, (inputs, received) in enumerate(zip(self.runs, outputs, strict=True))
        ]
        given = [self._bounded(run, list(Fineness)) for run in runs[: self._given]]
        conclusion = self._concluded(runs, given)
        match conclusion.outcome:
            case Failed([first, *others]):
                first = with_blame(first, self._module, self.runs[0], self._profile, self._ask)
                return replace(conclusion, outcome=Failed([first, *others]))
            case Diverged(fault, comparison):  # No copy shows the fault, so another would not place it.
                fault = with_blame(fault, self._module, self.runs[0], self._profile, ask=None)
                return replace(conclusion, outcome=Diverged(fault, comparison))
            case Passed(needed):
                return replace(conclusion, outcome=Passed(needed, self._narrow_sums(given, outputs)))
        return conclusion

    def _narrow_sums(self, given: Sequence[_Bounded], outputs: Runs) -> outcomes.NarrowSums | None:
        types = narrow_accumulators(self._module, self._profile)
        wide = summing_in_f32(self._profile, types)
        if not types or not any(may_fail_under(wide, each.verdict) for each in given):
            return None
        outcome = Examination(self._module, self.runs[: self._given], wide, self._ask).conclude(outputs).outcome
        return outcomes.NarrowSums(types, outcome.faults[0]) if isinstance(outcome, Failed) else None

    def _concluded(self, runs: Sequence[_Run], given: Sequence[_Bounded]) -> Conclusion:
        # Rows 1 to 3.
        faults = [fault for each in given for fault in _faults(each, Origin.PROGRAM)]
        if faults:
            return _conclusion(Failed(faults), given)

        # Row 4.
        probed: list[_Bounded] = []
        for run in runs[self._given :]:
            probed.append(self._bounded(run, [Fineness.COARSE]))
            faults = _faults(probed[-1], Origin.PROBE_INPUTS)
            if faults:
                return _conclusion(Failed(faults), given, probe_runs=len(probed))
        all_pass = all(each.verdict.status is Status.PASS for each in probed)
        covered = self._in_place.covers if all_pass else frozenset()
        apart = ProbedApart()
        if self._ask and runs:
            apart = probe_apart(self._prober, runs[0].inputs, self._in_place.covers, self._profile, self._ask)
        probe_runs = len(probed) + len(apart.verdicts)
        if apart.faults:
            return _conclusion(Failed(apart.faults), given, probe_runs)

        # Rows 5 to 10.
        cover = Cover(self._module, self._prober, covered | apart.covered)
        decisions = [self._decided(each, cover) for each in given]
        probes_needed = [each.needed for each in probed if each.verdict.walk.fits]
        probes_needed += [each.needed for each in apart.verdicts if each.walk.fits]
        outcome = _worst([each.outcome for each in decisions], probes_needed)
        return _conclusion(outcome, given, probe_runs, apart.declined, decisions)

    def _bounded(self, run: _Run, finenesses: Sequence[Fineness]) -> _Bounded:
        with progress.stage(f"run {run.number + 1} of {len(self.runs)}"):
            return self._cheapest_bounds(run, finenesses)

    def _cheapest_bounds(self, run: _Run, finenesses: Sequence[Fineness]) -> _Bounded:
        """The cheapest bounds that decide: from end to end if the program is short, and then ever finer cuts."""
        is_deep = self._is_deep(run)
        if not is_deep and _is_final(run.end_to_end) and not self._must_repeat(run):
            return _Bounded(run, NothingToCut(), run.end_to_end)
        # A probe that covers no sum only looks for faults.
        only_looks = is_deep and run.number >= self._given and not self._in_place.covers
        return self._by_cuts_for_faults(run) if only_looks else self._by_cuts(run, finenesses)

    def _by_cuts_for_faults(self, run: _Run) -> _Bounded:
        copy = self._copies.checked(run.number, run.outputs, Fineness.COARSE, Aim.FAULTS)
        if isinstance(copy, Copy) and (copy.verdict.status is Status.FAIL or copy.shows_within_bounds(run.outputs)):
            return _Bounded(run, copy, copy.verdict, is_by_copy=True)
        return _Bounded(run, copy, run.end_to_end)

    def _by_cuts(self, run: _Run, finenesses: Sequence[Fineness]) -> _Bounded:
        copy: CopyOutcome = NothingToCut()
        for fineness in finenesses:
            finer = self._copies.checked(run.number, run.outputs, fineness, Aim.EVIDENCE)
            if isinstance(finer, Copy) or isinstance(copy, NothingToCut):
                copy = finer
            if isinstance(finer, Copy) and (finer.verdict.status is Status.FAIL or self._speaks_for(finer, run)):
                return _Bounded(run, finer, finer.verdict, is_by_copy=True)
            if run.end_to_end.status is Status.FAIL:
                break
            if not _doubt(run.end_to_end, self._hoped_cover) and not self._must_repeat(run):
                break
            if isinstance(finer, NoCopy) or self._is_verified_but_apart(finer):
                break  # Finer cuts would end the same way.
        return _Bounded(run, copy, run.end_to_end)

    def _is_deep(self, run: _Run) -> bool:
        if not self._ask:
            return False
        if sum(map(is_cut, self._module.instructions())) > _DEEP:
            return True
        if not self._module.has(Trait.LOOPS):
            return False
        return (run.has_other_floats or not run.as_written.fits) and self._copies.most_trips >= _LONG_LOOP

    def _must_repeat(self, run: _Run) -> bool:
        """A generator may draw bits of its own, but the same ones each time. So a copy must draw them again."""
        return bool(self._ask) and Allowance.GENERATOR_BITS in run.end_to_end.allowances

    def _is_verified(self, copy: Copy) -> bool:
        return not _doubt(copy.verdict, self._hoped_cover)

    def _is_verified_but_apart(self, copy: CopyOutcome) -> bool:
        return isinstance(copy, Copy) and copy.agreement is Agreement.APART and self._is_verified(copy)

    def _speaks_for(self, copy: Copy, run: _Run) -> bool:
        """Whether the copy's verdict carries over to the program."""
        if copy.agreement not in (Agreement.SAME_BITS, Agreement.CLOSE) or not self._is_verified(copy):
            return False
        if OPEN_VALUES.keys().isdisjoint(copy.needed):
            return True
        return not any(each.needs_spread_waiver for each in run.end_to_end.walk.others)

    def _decided(self, bounded: _Bounded, cover: Cover) -> _Decision:
        run = bounded.run
        copy = bounded.copy
        doubt = _doubt(bounded.verdict, cover)
        if not doubt and not bounded.is_by_copy and self._must_repeat(run):
            doubt = outcomes.NotRepeated()

        # Row 5. Few digits are shared in a narrow type, so there a fault can be close.
        search = None
        if isinstance(copy, Copy) and copy.agreement is not Agreement.SAME_BITS:
            is_close = copy.agreement is Agreement.CLOSE
            if not is_close or self._has_narrow_floats:
                search = self._searched(run, copy, with_repeats=not is_close)
            if search and search.faults:
                return _Decision(Failed(search.faults), search.pieces)
        pieces = search.pieces if search else 0

        # Rows 6 and 7.
        if not doubt and not _needs_comparison(bounded):
            return _Decision(Passed(bounded.needed), pieces)

        # Row 8. A proof is better, so pieces are tried if they have not been.
        comparison = self._compared(run, copy, search)
        if comparison.diverges:
            search = search or self._searched(run, copy, with_repeats=True)
            if search.faults:
                return _Decision(Failed(search.faults), search.pieces, comparison)
            fault = Fault(comparison.as_check(), self._module, run.inputs, run.number)
            return _Decision(Diverged(fault, comparison), search.pieces, comparison)

        # Row 9. Where legal answers lie far apart, being one of them is no evidence.
        if not doubt and comparison.is_usual and not comparison.is_gross:
            return _Decision(Passed(bounded.needed), pieces, comparison)

        # Row 10.
        return _Decision(_undecided(doubt, copy, cover, comparison), pieces, comparison)

    def _searched(self, run: _Run, copy: CopyOutcome, with_repeats: bool) -> Search:
        if self._ask is None:
            return Search()
        search = partial(search_pieces, self._module, run.inputs, self._profile, self._ask, with_repeats)
        if isinstance(copy, Copy):
            return search(copy.cuts, granted=copy.verdict.needed)
        return search(frozenset(filter(is_cut, self._module.instructions())))

    def _compared(self, run: _Run, copy: CopyOutcome, search: Search | None) -> Comparison:
        progress.report("legal executions")
        loose = [each.loose for each in run.end_to_end.outputs]
        if not isinstance(copy, Copy) or not self._is_verified(copy):
            return compare_with_legal(self._module, run.inputs, run.outputs, loose, self._freedom)
        shown = frozenset(copy.verdict.needed).union(search.needed if search else ())
        # If it has the program's own outputs, the copy would vouch for what is in question.
        known_legal = [] if copy.agreement is Agreement.SAME_BITS else [copy.outputs]
        freedom = Freedom(self._freedom.profile, shown)
        return compare_with_legal(self._module, run.inputs, run.outputs, loose, freedom, known_legal)

    @cached_property
    def _has_narrow_floats(self) -> bool:
        shapes = leaves(*(each.shape for each in self._module.instructions()))
        return any(shape.type.is_float and shape.type.bits < 32 for shape in shapes)


def _is_final(end_to_end: Verdict) -> bool:
    if end_to_end.status is Status.PASS:
        return all(each.is_narrow for each in end_to_end.walk.findings)
    return end_to_end.status is Status.FAIL


def _faults(bounded: _Bounded, origin: Origin) -> list[Fault]:
    run = bounded.run
    return [Fault(check, run.module, run.inputs, run.number, origin) for check in bounded.verdict.wrong]


def _doubt(verdict: Verdict, cover: Cover) -> outcomes.Doubt | None:
    """Why a verdict with no wrong element is not verified."""
    misfits = [each for each in verdict.walk.others if each.misfits]
    if misfits:
        return outcomes.WaiverSpread(misfits[0]) if misfits[0].needs_spread_waiver else outcomes.Unproven(misfits[0])
    if isinstance(verdict.walk.ending, Lost):
        return outcomes.PathUndecided()
    uncovered = cover.uncovered(verdict)
    return outcomes.TooWide(uncovered[0]) if uncovered else None


def _needs_comparison(bounded: _Bounded) -> bool:
    """Whether verified bounds leave room for a fault that legal executions would show."""
    if not bounded.is_by_copy and not isinstance(bounded.copy, NothingToCut):
        return True
    verdict = bounded.verdict
    # A cut that is nearly exact leaves no such room, and the reference may well have broken a near tie the other way.
    too_wide = [each for each in verdict.too_wide if not each.place.cut or each.summing is not Summing.NEARLY_EXACT]
    if any(each.strays for each in (too_wide if bounded.is_by_copy else verdict.walk.findings)):
        return True
    # Probes vouch for a sum on their own inputs. On the real ones, its bound has too little to say.
    return bool(too_wide) and not bounded.run.is_near_the_reference


def _undecided(doubt: outcomes.Doubt | None, copy: CopyOutcome, cover: Cover, comparison: Comparison) -> Undecided:
    if isinstance(copy, NoCopy):
        return Undecided(doubt or outcomes.Unusual(), no_copy=copy.reason, comparison=comparison)
    if isinstance(copy, NothingToCut):
        return Undecided(doubt or outcomes.Unusual(), comparison=comparison)
    # What the cuts leave open says more than what bounds from end to end do.
    differs = copy.agreement not in (Agreement.SAME_BITS, Agreement.CLOSE)
    doubt = doubt and (_doubt(copy.verdict, cover) or doubt)
    return Undecided(doubt or outcomes.Unusual(), copy_differs=differs, comparison=comparison)


def _worst(each_run: Sequence[Outcome], probes_needed: Sequence[Mapping[str, int]]) -> Outcome:
    for kind in (Failed, Diverged, Undecided):
        for outcome in each_run:
            if isinstance(outcome, kind):
                return outcome
    counts: Counter[str] = Counter()
    for needed in (*(each.needed for each in each_run if isinstance(each, Passed)), *probes_needed):
        counts.update(needed)
    return Passed({name: counts[name] for name in ALL if name in counts})


def _conclusion(
    outcome: Outcome,
    given: Sequence[_Bounded],
    probe_runs: int = 0,
    probe_declined: str = "",
    decisions: Sequence[_Decision] = (),
) -> Conclusion:
    copies = [each.copy for each in given]
    evidence = Evidence(
        cuts=max((copy.verdict.walk.cuts_met for copy in copies if isinstance(copy, Copy)), default=0),
        no_copy=next((copy.reason for copy in copies if isinstance(copy, NoCopy)), ""),
        probe_runs=probe_runs,
        probe_declined=probe_declined,
        pieces=sum(each.pieces for each in decisions),
        ratio=max((each.comparison.ratio for each in decisions if each.comparison), default=None),
    )
    width_ulps = max((each.verdict.width_ulps for each in given), default=0.0)
    return Conclusion(outcome, evidence, [each.outputs for each in given], width_ulps)
