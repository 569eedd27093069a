"""Pieces: short stretches of a program, each as a program of its own with one result and no extra outputs.

A copy returns its cuts, which keeps a compiler from fusing across them. In a piece they are inner values again, and
the piece is short enough for its bounds to prove a fault.
"""

from collections import deque
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import product

import numpy as np

from reference.bounds.policy import tolerances
from reference.instrument.cut_points import is_plumbing, moves_or_converts
from reference.instrument.implied import is_hidden
from reference.instrument.sharded_parts import as_a_part_of, shardings_of
from reference.instrument.tracing import computations_on_arrays, first_values
from reference.ir import spelling
from reference.ir.element_types import TOKEN, Array
from reference.ir.module import Computation, Instruction, Module
from reference.ir.op import OpClass
from reference.ir.shapes import flatten, leaves
from reference.ops import OPS
from reference.ops.stablehlo.dynamic import settled_sizes
from reference.transforms.rewriting import link
from reference.transforms.verifier import make_computation, make_instruction

# How many steps of arithmetic a piece reaches back from its result. Short ones have the narrowest bounds.
_DEPTHS = (1, 2, 3, 5, 9, 16)
# Past this depth a piece ends only where the program stores a value, or there would be too many.
_ENDS_ANYWHERE = 3
_MOST_INSTRUCTIONS = 96
_MOST_CUTS = 6
_MOST_PIECES = 400
# These speak of the program around an instruction.
_DROPPED_ANNOTATIONS = ("control-predecessors",)
# These change what an instruction may give.
_BINDING_ANNOTATIONS = (tolerances.ANNOTATION, spelling.ALGORITHM)


@dataclass(frozen=True)
class Piece:
    module: Module
    inputs: list[Array]  # The values that the reference had there.


@dataclass(frozen=True)
class _Stretch:
    members: tuple[Instruction, ...]  # In order. The last is the result.

    @property
    def edges(self) -> list[Instruction]:
        """The values that it takes from the rest of the program."""
        inside = set(self.members)
        operands = (operand for member in self.members for operand in member.operands)
        return [operand for operand in dict.fromkeys(operands) if operand not in inside]

    @property
    def form(self) -> tuple[object, ...]:
        """Equal for the same stretch of two like layers."""
        edges = self.edges
        place = {each: number for number, each in enumerate((*edges, *self.members))}
        form: list[object] = [edge.shape for edge in edges]
        for member in self.members:
            attributes = repr(member.attributes_with(_opcodes))
            operand_places = [place[operand] for operand in member.operands]
            promises = [member.annotations.get(key) for key in _BINDING_ANNOTATIONS]
            form.append((member.op, member.shape, attributes, *promises, *operand_places))
        return tuple(form)


def pieces_of(
    module: Module, inputs: Sequence[Array], cuts: Collection[Instruction], with_repeats: bool
) -> Iterator[Piece]:
    """Those that have one of `cuts` inside, the shortest first. Those that repeat another's form come last."""
    if module.has_dynamic_shapes:
        return
    firsts: dict[object, _Stretch] = {}
    repeats: list[_Stretch] = []
    for stretch in dict.fromkeys(_stretches(module, cuts)):
        form = stretch.form
        if form not in firsts:
            firsts[form] = stretch
        elif with_repeats:
            repeats.append(stretch)
    chosen = [*firsts.values(), *repeats][:_MOST_PIECES]
    values = first_values(module, inputs, {edge for stretch in chosen for edge in stretch.edges})
    for stretch in chosen:
        if all(edge in values for edge in stretch.edges):
            given = [np.require(array, requirements="C") for edge in stretch.edges for array in flatten(values[edge])]
            yield Piece(_as_program(module, stretch), given)


def _stretches(module: Module, cuts: Collection[Instruction]) -> Iterator[_Stretch]:
    @cache
    def cuts_within(instruction: Instruction) -> int:
        inner = [each for callee in instruction.callees for each in callee.live]
        return _count_of(cuts, inner) + sum(map(cuts_within, inner))

    computations = computations_on_arrays(module.entry)
    able = {each for computation in computations for each in computation.live if _can_stand_alone(each)}
    order = {each: number for computation in computations for number, each in enumerate(computation.live)}
    for depth, computation in product(_DEPTHS, computations):
        for end in _ends(computation, cuts, depth):
            if end not in able:
                continue
            members = _pruned(sorted(_reach(end, depth, able), key=order.__getitem__))
            if not members or members[-1] is not end or len(members) > _MOST_INSTRUCTIONS:
                continue
            # The piece returns its last member, so a cut there is not hidden.
            hidden_cuts = _count_of(cuts, members[:-1]) + sum(map(cuts_within, members))
            if 0 < hidden_cuts <= _MOST_CUTS:
                yield _Stretch(tuple(members))


def _count_of(cuts: Collection[Instruction], instructions: Sequence[Instruction]) -> int:
    return sum(1 for each in instructions if each in cuts)


def _ends(computation: Computation, cuts: Collection[Instruction], depth: int) -> list[Instruction]:
    """The instructions at which a piece of this depth may end."""
    live = [each for each in computation.live if not is_plumbing(each) and not is_hidden(each)]
    if depth == 1:
        return live
    if depth <= _ENDS_ANYWHERE:
        return [each for each in live if _steps(each)]
    stored = {computation.root, *computation.root.operands}
    for each in live:
        if each in cuts:
            stored.update((each, *each.operands))
    return [each for each in live if each in stored]


def _reach(end: Instruction, depth: int, able: Collection[Instruction]) -> Collection[Instruction]:
    """What the instruction is computed from, as far back as `depth` steps of arithmetic."""
    steps_left = {end: depth - _steps(end)}
    pending = deque([end])
    while pending and len(steps_left) <= _MOST_INSTRUCTIONS:
        user = pending.popleft()
        for operand in user.operands:
            left = steps_left[user] - _steps(operand)
            if operand in able and left > steps_left.get(operand, -1):
                steps_left[operand] = left
                pending.append(operand)
    return steps_left.keys()


def _pruned(members: Sequence[Instruction]) -> list[Instruction]:
    """An element of a tuple from outside is an input itself, so that the piece need not take the whole tuple."""
    kept: dict[Instruction, None] = {}
    for each in members:
        if not each.is_tuple_element or each.operands[0] in kept:
            kept[each] = None
    return list(kept)


def _steps(instruction: Instruction) -> int:
    is_free = moves_or_converts(instruction) or is_plumbing(instruction) or not instruction.operands
    return 0 if is_free or instruction.is_implied else 1


def _can_stand_alone(instruction: Instruction) -> bool:
    """Loops, transfers and custom-calls need the program around them."""
    if instruction.is_parameter:
        return False
    pending = [instruction]
    for each in pending:
        if each.op.op_class in (OpClass.CONTROL, OpClass.RANDOM, OpClass.EXTERNAL):
            return False
        if any(leaf.type is TOKEN for leaf in leaves(each.shape)) or len(pending) > _MOST_INSTRUCTIONS:
            return False
        pending += [inner for callee in each.callees for inner in callee.live]
    return True


def _opcodes(computation: Computation) -> list[str]:
    return [each.op.name for each in computation.live]


def _as_program(module: Module, stretch: _Stretch) -> Module:
    """Names and source lines are kept, so that a user can find the piece in the program."""
    new: dict[Instruction, Instruction] = {}
    for number, edge in enumerate(stretch.edges):
        new[edge] = make_instruction(
            edge.name, OPS["parameter"], edge.shape, (), {"number": number}, shardings_of(edge)
        )
    constants: list[Instruction] = []
    for old in stretch.members:
        annotations = {key: text for key, text in old.annotations.items() if key not in _DROPPED_ANNOTATIONS}
        operands = [new[operand] for operand in old.operands]
        # A compiler must be able to work sizes out, and what they came from may lie outside the piece.
        for number, value in settled_sizes(old).items():
            shape = operands[number].shape
            constants.append(
                make_instruction(f"{old.name}.sizes{number}", OPS["constant"], shape, (), {"value": value})
            )
            operands[number] = constants[-1]
        new[old] = replace(old, operands=tuple(operands), annotations=annotations)
    entry = make_computation("piece", [*constants, *new.values()], new[stretch.members[-1]])
    piece = replace(link(module.name, entry), source_tables=module.source_tables)
    return as_a_part_of(module, stretch.members[-1], piece)
