"""Putting a drawn program in contexts, with a liking for those that its ops have seldom met."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from numpy.random import Generator

from cases.building.demands import Demand, demands_of
from cases.case import Content
from cases.contexts.ops import SUBJECTS
from cases.contexts.transforms import CONTEXTS, boundary, epilogues, layouts, operands, results
from cases.contexts.transforms.record import Need
from cases.sharding.annotating import results_of
from conformance.strategies.chance import by_weight
from conformance.strategies.coverage import Coverage, Meeting, is_op, producer_of, working
from conformance.strategies.draft import is_spellable
from conformance.strategies.limits import Limits
from reference import Error, Module
from reference.ir.module import Instruction
from reference.ir.shapes import flatten, leaves

_ATTEMPTS = 4
_MOST_WRITTEN_OUT = 2**12
# A context may make arrays several times as large.
_MOST_ELEMENTS = 2**22
# How much likelier a context is if one of the program's ops has never met it.
_NOVELTY = 30


class Drawn(NamedTuple):
    content: Content
    meetings: frozenset[Meeting] = frozenset()


class Place(NamedTuple):
    """Contexts that stand in the same place around a program."""

    names: Sequence[str]
    meeting: Callable[[Module], Sequence[Instruction]]  # The instructions that such a context touches.


def _readers(module: Module) -> list[Instruction]:
    return [each for each in module.entry.live if any(operand.is_parameter for operand in each.operands)]


def _writers(module: Module) -> list[Instruction]:
    return list(map(producer_of, results_of(module)))


def _at_the_boundary(module: Module) -> list[Instruction]:
    return _readers(module) + _writers(module)


BEFORE = Place(list(operands.CONTEXTS), _readers)
AFTER = Place([*results.CONTEXTS, *epilogues.CONTEXTS], _writers)
LAYOUT = Place(list(layouts.CONTEXTS), _at_the_boundary)
BOUNDARY = Place(list(boundary.CONTEXTS), _at_the_boundary)
# Not a place of its own: the two ways in which an op meets operands that are stored in another order.
STORAGE = Place(["from-transpose", "operand-layouts"], _readers)
AROUND = Place(
    [name for name in CONTEXTS if not any(name in each.names for each in (BEFORE, AFTER, LAYOUT, BOUNDARY))],
    lambda module: working(module.entry),
)


def surrounded(drawn: Drawn, place: Place, limits: Limits, coverage: Coverage | None, random: Generator) -> Drawn:
    """In one of the place's contexts; or as it is, if those that were tried do not suit it."""
    content = drawn.content
    opcodes = {each.op.name for each in place.meeting(content.module) if is_op(each)}
    lacking = _lacking(content.module)
    is_small = sum(each.size for each in content.inputs[0]) <= _MOST_WRITTEN_OUT

    def weight(name: str) -> int:
        is_new = coverage is not None and any((opcode, name) not in coverage.meetings for opcode in opcodes)
        return _NOVELTY if is_new else 1

    weights = {
        name: weight(name)
        for name in place.names
        if not CONTEXTS[name].needs & lacking and (is_small or not CONTEXTS[name].writes_out_arrays)
    }
    for _ in range(min(_ATTEMPTS, len(weights))):
        name = by_weight(random, weights)
        del weights[name]
        try:
            new = CONTEXTS[name].apply(content, random)
        except Error:  # Its ops do not take this program's types.
            continue
        if new and limits.admits_all_of(new.module) and all(map(_can_be_sent, new.module.instructions())):
            return Drawn(new, drawn.meetings | {(opcode, name) for opcode in opcodes})
    return drawn


def _lacking(module: Module) -> Need:
    """What the program does not offer. A context sees for itself whether it has the arguments that it needs."""

    def offers(instruction: Instruction) -> Need:
        subject = SUBJECTS.get(instruction.op.name)
        return subject.offers if subject else Need.NOTHING

    lacking = Need.NOTHING
    if not all(Need.FUSION in offers(each) for each in working(module.entry)):
        lacking |= Need.FUSION
    if not any(Need.SUM in offers(each) for each in _writers(module)):
        lacking |= Need.SUM
    demands = demands_of(module)
    # An index may say where such an argument is sliced from, and another would break a promise.
    if Demand.STRUCTURE in demands or Demand.RANGE not in demands:
        lacking |= Need.INDICES
    return lacking


def _can_be_sent(instruction: Instruction) -> bool:
    if any(leaf.size > _MOST_ELEMENTS for leaf in leaves(instruction.shape)):
        return False
    return not instruction.is_constant or all(map(is_spellable, flatten(instruction.attributes["value"])))
