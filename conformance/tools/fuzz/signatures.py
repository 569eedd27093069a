"""What a failure is known by: its symptom, and all that its shrunk program still needs in order to fail."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from cases.building.demands import has_index_out_of_range
from cases.contexts.sizes import THRESHOLDS
from cases.contexts.type_classes import CLASSES
from conformance.strategies.coverage import working
from conformance.tools.fuzz.support import features_of
from conformance.tools.reproducers.failures import Failing
from reference import Module
from reference.devices.grid import grid_of
from reference.devices.partitions import is_sharded
from reference.ir.element_types import Array, ElementType, Kind, type_of
from reference.ir.module import Instruction
from reference.ir.op import OpClass
from reference.ir.shapes import flatten, leaves
from reference.ir.traits import Trait
from reference.transforms.donation import ALIASES
from reports.causes import cause_of
from reports.results import Result, Status

_TELLING_CHARACTERS = 60
_DIGEST_CHARACTERS = 8
_KINDS = {Kind.PRED: "pred", Kind.FLOAT: "floats", Kind.COMPLEX: "complex numbers"}
_USUAL_TYPES = {"single", "word", "floats", "integers"}
# Shrinking makes values no larger than this, if it can.
_LARGEST_PLAIN_VALUE = 9
# The other symptoms come by chance, as a zero does when inputs have shrunk to zeros and ones.
_TELLING_SYMPTOMS = ("NaN", "inaccurate", "wrong sign")


@dataclass(frozen=True)
class Signature:
    symptom: str
    ops: tuple[str, ...]  # Each of the three is sorted.
    types: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()

    @property
    def digest(self) -> str:
        """It ends a finding's name, so that an expectation which lists the name lists the signature."""
        parts = self.symptom, self.ops, self.types, self.needs
        return hashlib.sha256(ascii(parts).encode()).hexdigest()[:_DIGEST_CHARACTERS]

    @property
    def is_least(self) -> bool:
        """Whether more shrinking would leave it as it is."""
        return len(self.ops) == 1 and not self.needs


def signature_of(failing: Failing) -> Signature:
    instructions = essential(failing.module)
    counts = Counter(map(_op_name, instructions))
    ops = sorted(name for name, count in counts.items() for _ in range(min(count, 2)))
    usual = _USUAL_TYPES if is_about_places(failing.module) else set()
    types = tuple(sorted(_types(instructions) - usual))
    told = told_cause(failing.result)
    if told:
        return Signature(told, tuple(ops), types)
    needs = setting_of(failing) | _needs_of_program(failing.module) | _needs_of_values(failing, len(ops) == 1)
    return Signature(_symptom(failing.result), tuple(ops), types, tuple(sorted(needs)))


def told_cause(result: Result) -> str | None:
    """What the backend itself complained of, up to where it starts to quote the program."""
    if result.status not in (Status.CRASH, Status.ERROR):
        return None
    text = cause_of(result)
    if result.status == Status.CRASH and ": " not in text:
        return None
    return f"{result.status}: {text[:_TELLING_CHARACTERS]}{text[_TELLING_CHARACTERS:].partition('…')[0]}"


def essential(module: Module) -> list[Instruction]:
    """A broadcast or a reshape is often only how an operand got its shape."""
    instructions = working(module.entry)
    return [each for each in instructions if each.op.name not in ("broadcast", "reshape")] or instructions


def is_about_places(module: Module) -> bool:
    """Whether a fault in it is likely to put elements in the wrong places, whatever their type and values."""
    return is_sharded(module) or not any(map(_computes, essential(module)))


def _computes(instruction: Instruction) -> bool:
    return not instruction.op.only_moves and instruction.op.op_class not in (OpClass.MOVEMENT, OpClass.STRUCTURE)


def setting_of(failing: Failing) -> set[str]:
    """How the program is run."""
    module = failing.module
    holds = {
        "shards": is_sharded(module),
        "several devices": grid_of(module).size > 1,
        "donated buffers": ALIASES in module.annotations,
        "a second call": bool(failing.earlier),
    }
    return {name for name, is_so in holds.items() if is_so}


def kind_name(element: ElementType) -> str:
    return _KINDS.get(element.kind, "integers")


def type_classes(instruction: Instruction) -> set[str]:
    """Of its operands and results. A type that is in no class stands for itself."""
    names = (each.name for each in _elements(instruction))
    return {next((name for name, members in CLASSES.items() if own in members), own) for own in names}


def _elements(instruction: Instruction) -> set[ElementType]:
    return {leaf.type for leaf in leaves(instruction.shape, *(each.shape for each in instruction.operands))}


def _op_name(instruction: Instruction) -> str:
    """With its reducer's or comparator's op, and its direction."""
    inner = [] if instruction.op.has(Trait.RUNS_ON_ARRAYS) else [each.root.op.name for each in instruction.callees]
    direction = instruction.attributes.get("direction")
    return " ".join([instruction.op.name, *inner, *([str(direction)] if direction else [])])


def _types(instructions: Sequence[Instruction]) -> set[str]:
    """One op's fault is in a kernel for some type. That of several is in a rewrite, which seldom looks at widths."""
    if len(instructions) == 1:
        return type_classes(instructions[0])
    kinds = {kind_name(element) for each in filter(_computes, instructions) for element in _elements(each)}
    is_packed = any(1 < element.bits < 8 for each in instructions for element in _elements(each))
    return kinds | {"packed types"} if is_packed else kinds


def _symptom(result: Result) -> str:
    if result.wrong_signature or result.status not in (Status.FAIL, Status.DIVERGED):
        return f"{result.kind} {result.signal}".strip()
    symptom = result.differences[0].symptom if result.differences else ""
    return symptom if any(word in symptom for word in _TELLING_SYMPTOMS) else "wrong values"


def _needs_of_program(module: Module) -> set[str]:
    needs = {feature for each in working(module.entry) for feature in features_of(each)}
    arrays = leaves(*module.parameter_shapes, module.result_shape, *(each.shape for each in module.instructions()))
    largest = max((each.size for each in arrays), default=0)
    needs.update([f"over {size} elements" for size in THRESHOLDS if largest > size][-1:])
    if not all(each.is_row_major for each in arrays):
        needs.add("layouts")
    if any(each.is_constant for each in module.entry.live):
        needs.add("constants")
    return needs


def _needs_of_values(failing: Failing, is_one_op: bool) -> set[str]:
    constants = (flatten(each.attributes["value"]) for each in failing.module.entry.live if each.is_constant)
    arrays = [*failing.inputs, *(array for each in constants for array in each)]
    # Elsewhere, the signs and sizes that are left depend on the way that shrinking took.
    do_numbers_count = is_one_op and not is_about_places(failing.module)
    needs = {need for array in arrays for need in _unusual_values(np.asarray(array), do_numbers_count)}
    if is_one_op and has_index_out_of_range(failing.module, failing.inputs):
        needs.add("an index out of range")
    return needs


def _unusual_values(array: Array, do_numbers_count: bool) -> Iterator[str]:
    element = type_of(array)
    with np.errstate(all="ignore"):
        wide = array.astype(element.widest).astype(np.complex128)
    values = np.concatenate([wide.real.ravel(), wide.imag.ravel()])
    sizes = np.abs(values)
    if np.isnan(values).any():
        yield "NaN"
    if np.isinf(values).any():
        yield "infinities"
    if element.part.is_float and ((sizes > 0) & (sizes < element.part.smallest_normal)).any():
        yield "subnormals"
    if do_numbers_count and (values < 0).any():
        yield "negative numbers"
    if do_numbers_count and (sizes > _LARGEST_PLAIN_VALUE).any():
        yield "large numbers"
