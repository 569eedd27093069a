"""The first value inside a program that is outside its bound, from a copy of it that returns every value."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from cases.case import Content
from conformance.checking import source_of
from conformance.debugging.judging import Judge
from conformance.debugging.specimen import CALLERS, Specimen
from conformance.debugging.structure import alone
from conformance.debugging.tracing import stacked
from reference import Error, limits
from reference.boundary import Signature, execute
from reference.bounds.allowances import BYTE_ORDER, REWRITES
from reference.bounds.context import Context
from reference.bounds.cut_points import is_cut
from reference.bounds.cuts import Cuts, tape_capacities, with_scans_as_loops
from reference.bounds.domain import bounds_interpreter
from reference.bounds.outputs import judge_output
from reference.bounds.received import WrongOutputs, fitted
from reference.bounds.recording import Manner, TapeOverflow
from reference.bounds.sets import Known, UndecidedPath, typical
from reference.bounds.trials import Check, Place, continued
from reference.devices import current_device, grid_of
from reference.evaluation import checked_value
from reference.hlo.element_types import TOKEN, Array
from reference.hlo.module import Instruction
from reference.hlo.shapes import flatten, leaves, map_leaves, unflatten
from reference.ops.record import OpClass
from reports.text import one_line

VANISHED = "the fault vanishes when the program also returns its inner values"


@dataclass(frozen=True)
class Suspect:
    within: Specimen
    check: Check
    operands: Sequence[Sequence[Array]]  # Each one's arrays, as the backend gave them.
    device: int

    @property
    def instruction(self) -> Instruction:
        assert self.check.place.cut
        return self.check.place.cut

    @property
    def alone(self) -> Specimen:
        """Raises Error if the instruction cannot stand by itself."""
        devices, pairs = grid_of(self.within.module).size, zip(self.instruction.operands, self.operands, strict=True)
        return alone(self.within, self.instruction, [stacked([x.shape], [arrays] * devices) for x, arrays in pairs])


class Search(NamedTuple):
    suspect: Suspect | None
    obstacle: str = ""  # Why there is none.


class _Found(Exception):
    """The walk has its answer."""


def suspect_in(specimen: Specimen, judge: Judge, on_value: Callable[[], object] = lambda: None) -> Search:
    """First with a barrier after each value, where each op answers for itself. Then without, for faulty rewrites."""
    specimen = Specimen(with_scans_as_loops(specimen.module), specimen.inputs)
    if specimen.module.has_dynamic_shapes:
        return Search(None, "values with dynamic sizes cannot be returned")
    exposed = frozenset(filter(_has_value_of_its_own, specimen.module.instructions()))
    capacities, found = tape_capacities(specimen.module, [specimen.inputs]), Search(None)
    for is_fenced in (True, False):
        cuts = Cuts(specimen.module, capacities, Manner(fenced=is_fenced, exposed=exposed))
        if isinstance(records := _recorded(specimen, cuts, judge), str):
            found = found if found.obstacle == VANISHED else Search(None, records)
        elif (found := _Walk(specimen, cuts, judge, is_fenced, on_value).through(records)).suspect:
            break
    return found


def _has_value_of_its_own(instruction: Instruction) -> bool:
    op = instruction.op
    passes_on = op.op_class is OpClass.STRUCTURE and op.name != "copy"
    is_under_way = op.name.endswith(("-start", "-update")) or op.name in CALLERS
    return not passes_on and not is_under_way and all(each.type is not TOKEN for each in leaves(instruction.shape))


def _recorded(specimen: Specimen, cuts: Cuts, judge: Judge) -> list[Array] | str:
    if (size := Signature.of(cuts.recording).result.bytes) > limits.MEMORY.value // 16:
        return f"the program's values would take {size:,} bytes, over a sixteenth of {limits.MEMORY.variable}"
    runs = [specimen.inputs]
    outcome = judge.worker.run(source_of(Content(cuts.recording, runs)), runs, judge.timeout)
    try:
        if outcome.status == "done":
            return cuts.split(fitted(cuts.recording, outcome.outputs[0]))[1]
    except WrongOutputs as error:
        outcome.status, outcome.message = "fail", str(error)
    return f"the backend did not run the copy that returns every value ({outcome.status}: {one_line(outcome.message)})"


@dataclass
class _Walk:
    """The bounds of a program, beside what the backend gave for each of its values."""

    specimen: Specimen
    cuts: Cuts
    judge: Judge
    # A rewrite may reach across a value that has no barrier, so there the bounds go on from the bounds.
    is_fenced: bool
    on_value: Callable[[], object]
    _found: list[Suspect] = field(default_factory=list)
    _visits: Counter[tuple[int, Instruction]] = field(default_factory=Counter)

    def through(self, records: Sequence[Array]) -> Search:
        module, profile = self.specimen.module, self.judge.profile
        self._context = Context(profile, frozenset(REWRITES) - profile.denied - {BYTE_ORDER})
        self._met = self.cuts.met(records)
        plan = bounds_interpreter(self._context, hook=self._at).plan(self.cuts.marked)
        arguments, infeed = Signature.of(module).split(self.specimen.inputs)
        try:
            with np.errstate(all="ignore"):
                execute(module, plan, map_leaves(Known, arguments), infeed, _admitted)
        except (_Found, UndecidedPath, TapeOverflow, Error):
            if not self._found:
                return Search(None, "what the backend returned of its loops and branches cannot be followed")
        return Search(self._found[0]) if self._found else Search(None, VANISHED)

    def _at(self, mark: Instruction, operands: list[Any], result: Any) -> Any:
        if (original := self.cuts.originals.get(mark)) is None:
            return result
        device = current_device().number
        recorded, value = next(self._met[device], (None, None))
        if recorded is not mark:
            raise UndecidedPath
        self.on_value()
        is_own = mark.name == original.name  # Else it marks a use of the value, or a loop's decision.
        visit, pairs = self._visits[device, original], list(zip(flatten(result), flatten(value), strict=True))
        self._visits[device, original] += is_own or mark.op.name == "call"
        for index, (bound, received) in enumerate(pairs):
            if isinstance(bound, Known) and bound.array.tobytes() == received.tobytes():
                continue
            if (verdict := judge_output(self._context, bound, received)).wrong.any():
                given = [[typical(each) for each in flatten(operand)] for operand in operands]
                blamed = original if is_own else self._user_of(mark, original)
                if len(given) != len(blamed.operands) or not (is_own or blamed.op.name == "while"):
                    raise UndecidedPath
                check = Check(Place(index, blamed, visit), verdict, received)
                self._found.append(Suspect(self.specimen, check, given, device))
                raise _Found
        if is_own and not self.is_fenced and not is_cut(original):
            return result
        return unflatten([mark.shape], (continued(self._context, *pair, False) for pair in pairs))[0]

    def _user_of(self, mark: Instruction, original: Instruction) -> Instruction:
        """A loop answers for its decision to go on."""
        loops = (each for each in self.specimen.module.instructions() if each.op.name == "while")
        decided = (each for each in loops if mark.op.name == "call" and each.attributes["condition"].root is original)
        return next(decided, original)


def _admitted(*given: Any) -> Any:
    return map_leaves(Known, checked_value(*given))
