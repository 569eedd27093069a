"""Where a program is cut. Values that compilers store are best: returning others changes more of the program."""

import enum

from reference.instrument.implied import conversions_before, is_hidden
from reference.instrument.sums import sum_of
from reference.ir.element_types import TOKEN, Kind
from reference.ir.module import Computation, Instruction
from reference.ir.op import OpClass
from reference.ir.shapes import ArrayShape, leaves
from reference.ir.traits import Trait
from reference.ops import OPS
from reference.ops.custom_calls.lapack import is_lapack
from reference.ops.custom_calls.targets import MARKERS
from reference.transforms.flow import Flow

_LONG_CHAIN = 12
LONG_STREAM = 16


class Fineness(enum.Enum):
    """Each has the cuts of the one before, and is tried only if that one does not decide."""

    COARSE = enum.auto()  # Sums, sorts and the like, and what loops carry.
    FINE = enum.auto()  # Choices made from floats, integers that may be open, and every twelfth rounding of a chain.
    FINEST = enum.auto()  # Every rounding.


def is_cut(instruction: Instruction) -> bool:
    if not instruction.op.is_stored or instruction.is_implied:
        return False
    if instruction.attributes.get("custom_call_target") in MARKERS:
        return False
    shapes = leaves(instruction.shape, *(operand.shape for operand in instruction.operands))
    types = {shape.type for shape in shapes}
    if TOKEN in types:
        return False
    has_ties = instruction.attributes.get("is_stable") is False
    return has_ties or any(each.kind in Kind.INEXACT for each in types)


def is_fine_cut(instruction: Instruction, roundings: int, fineness: Fineness) -> bool:
    """`roundings` counts those since the last cut."""
    if fineness is Fineness.COARSE or not instruction.operands or is_hidden(instruction):
        return False
    if not isinstance(instruction.shape, ArrayShape):
        return draws_bits(instruction)
    takes_floats = any(leaf.type.kind in Kind.INEXACT for leaf in leaves(instruction.operands[0].shape))
    if not takes_floats:
        return _may_be_open(instruction)
    if instruction.op.is_elementwise and is_choice(instruction):
        return True
    longest_chain = _LONG_CHAIN if fineness is Fineness.FINE else 1
    return roundings >= longest_chain


def is_narrow_addition(instruction: Instruction) -> bool:
    """A deep model adds each layer's result to one stream. Below 32 bits, the stream's bound soon outgrows it."""
    if not instruction.op.has(Trait.ADDS) or is_hidden(instruction):
        return False
    element = leaves(instruction.shape)[0].type
    return element.is_float and element.bits < 32


def draws_bits(instruction: Instruction) -> bool:
    """A profile may let a backend draw bits of its own, which only a cut shows."""
    return instruction.op is OPS["rng-bit-generator"]


def is_choice(instruction: Instruction) -> bool:
    """Of an op that computes from floats: whether the least change in them can change its result by a whole step."""
    gives_integers = any(leaf.type.kind in Kind.BITS for leaf in leaves(instruction.shape))
    return instruction.op.has(Trait.JUMPS) or (gives_integers and not is_lapack(instruction))


def _may_be_open(instruction: Instruction) -> bool:
    """Past an open value, bounds cannot prove a fault unless they know which value the backend took."""
    return bool(instruction.op.open_where)


def moves_or_converts(instruction: Instruction) -> bool:
    return instruction.op.only_moves or instruction.op.has(Trait.CONVERTS)


def only_restates(instruction: Instruction) -> bool:
    """It moves or converts, or is a dequantize that its user implies."""
    return moves_or_converts(instruction) or bool(conversions_before(instruction))


def is_plumbing(instruction: Instruction) -> bool:
    """Such as a parameter or a tuple: it neither computes nor calls anything."""
    return instruction.op.op_class is OpClass.STRUCTURE and not instruction.callees


def is_checked(flow: Flow, operand: Instruction) -> bool:
    """Whether nothing is computed between the operand and the arguments, constants or cuts before it."""
    origins = flow.origins((operand, 0), only_restates)
    return all(not origin.operands or is_cut(origin) for origin, _ in origins)


def cut_edges(flow: Flow, computation: Computation) -> set[tuple[Instruction, int]]:
    """Each is an instruction and the number of its operand. It lies before any conversion that an op implies."""
    edges = set()
    for instruction in computation.live:
        for number in _cut_operands(flow, instruction):
            conversions = conversions_before(instruction.operands[number])
            edges.add((conversions[0], 0) if conversions else (instruction, number))
    return edges


def _cut_operands(flow: Flow, instruction: Instruction) -> list[int]:
    """A branch index, and the operands of a sum so long that its bound would hide their faults."""
    if instruction.op.has(Trait.BRANCHES):
        return [0]
    found = sum_of(instruction)
    if not found or not found.may_hide_everything:
        return []
    return [number for number in found.summed if not is_checked(flow, instruction.operands[number])]


def carried_cuts(flow: Flow, body: Computation) -> list[int]:
    """The arrays of a loop's state whose bounds would widen with each trip."""

    def is_computed(place: int) -> bool:
        origins = flow.origins((body.root, place), _is_one_to_one, stop=body.parameters[0])
        return any(each.op.is_elementwise or each.op.has(Trait.MAPS) for each, _ in origins)

    arrays = enumerate(leaves(body.root.shape))
    return [place for place, shape in arrays if shape.type.kind in Kind.INEXACT and is_computed(place)]


def _is_one_to_one(instruction: Instruction) -> bool:
    """Not so of a buffer that each trip adds a row to, whose loop record would grow with the square of the trips."""
    return instruction.op.only_moves and not instruction.op.has(Trait.OVERWRITES)
