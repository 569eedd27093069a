"""What a case covers: the things about it that may take a backend down a path of its own."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from cases.case import Case, Content
from cases.subjects import built_in_subject, working_instructions
from conformance.delivery.translating import translated
from conformance.gate.needs import Use, needs_of
from conformance.protocol import Capabilities
from reference.formats.op_names import record_for
from reference.ir.element_types import BY_NAME, Array, type_of
from reference.ir.module import Dialect, Instruction
from reference.ir.op import Op
from reference.ir.shapes import ArrayShape, leaves
from reports.declared import Support

_FEW_ELEMENTS = 6


class Aspect(NamedTuple):
    weight: float
    words: tuple[str, ...]
    use: Use | None = None  # If set, the aspect weighs more the more programs have this op on this type.


class Description(NamedTuple):
    case: Case
    aspects: set[Aspect]
    uses: frozenset[Use] = frozenset()


def described(case: Case, content: Content, support: Support | None, capabilities: Capabilities) -> Description:
    dialect = support.dialect if support else content.module.written_in
    uses = needs_of(content, dialect, capabilities.chlo).on_arrays
    aspects = set() if case.path else aspects_of_id(case.id)
    for use in uses:
        aspects.add(Aspect(8, ("op", use.op)))
        aspects.add(Aspect(0.1, ("beside others", *use)))
    module = translated(content.module, dialect, capabilities.chlo)
    working = working_instructions(module)
    # Only an op that reads the inputs and makes the outputs is sure to meet their values, and to show its faults.
    ops = {each.op for each in working}
    own_uses = [use for use in sorted(uses) if _is_use_of(use, working[0].op, dialect)]
    if len(ops) == 1 and own_uses:
        has_extremes = any(all(_has_extremes(array) for array in run if array.dtype != bool) for run in content.inputs)
        for instruction in working:
            aspects.update(_of_values(instruction, own_uses, has_extremes))
            aspects.update(_of_form(instruction))
    return Description(case, aspects, uses)


def aspects_of_id(case_id: str) -> set[Aspect]:
    op, _ = built_in_subject(case_id)
    family, *_, form = case_id.split("/")
    return {Aspect(0.5, ("family", family)), Aspect(0.1, ("form", form)), Aspect(0.2, ("op and form", op, form))}


def _is_use_of(use: Use, op: Op, dialect: Dialect) -> bool:
    record = record_for(use.op, dialect)
    return record is op or op.name == f"stablehlo.{use.op}"


def _of_values(instruction: Instruction, uses: Sequence[Use], has_extremes: bool) -> Iterator[Aspect]:
    op = instruction.op
    yield Aspect(4, ("alone", op.name))
    if all(each.size < _FEW_ELEMENTS for each in leaves(instruction.shape)):
        return
    # Only then does each extreme meet each other.
    has_extremes = has_extremes and all(operand.is_parameter for operand in instruction.operands)
    # Moving data is one path for all types; arithmetic has one for each.
    weight = 0.1 if op.only_moves else 0.5
    for use in uses:
        kind = str(BY_NAME[use.type].kind) if use.type in BY_NAME else use.type
        yield Aspect(weight, ("on a type", *use), use)
        yield Aspect(weight, ("on a kind", use.op, kind))
        if has_extremes and op.is_elementwise:
            yield Aspect(weight, ("extremes on a type", *use), use)
            yield Aspect(weight, ("extremes on a kind", use.op, kind))
            yield Aspect(2, ("extremes of a type", op.op_class.name, use.type))


def _of_form(instruction: Instruction) -> Iterator[Aspect]:
    op = instruction.op
    arrays = leaves(*(each.shape for each in instruction.operands))
    for number, array in enumerate(arrays[:2]):
        for word in _shape_words(array):
            # Elementwise ops share their handling of shapes.
            yield Aspect(1, ("shape", "elementwise" if op.is_elementwise else op.name, str(number), word))
    for name, value in instruction.attributes.items():
        for word in _value_words(value):
            yield Aspect(0.5 if isinstance(value, str) else 2, ("attribute", op.name, name, word))


def _has_extremes(array: Array) -> bool:
    element = type_of(array)
    if element.is_integer:
        return bool(np.any(array == np.array(element.highest, array.dtype)))
    if element.is_float or element.is_complex:
        return not np.isfinite(array.astype(element.widest)).all()
    return False


def _shape_words(array: ArrayShape) -> Iterator[str]:
    if array.rank == 0:
        yield "scalar"
    if 0 in array.dims:
        yield "empty"
    for axis, size in enumerate(array.dims):
        if size == 1:
            yield "first is 1" if axis == 0 else "a later one is 1"


def _value_words(value: object) -> Iterator[str]:
    """Coarse classes of an attribute's value, such as a list of dimensions that is out of order."""
    if isinstance(value, bool | str):
        yield str(value)
    elif isinstance(value, int):
        yield "negative" if value < 0 else str(min(value, 2))
    elif isinstance(value, tuple) and hasattr(value, "_fields"):
        for name, part in zip(value._fields, value, strict=True):
            yield from (f"{name} {word}" for word in _value_words(part))
    elif isinstance(value, tuple) and all(isinstance(each, int) for each in value):
        yield ("none", "one", "several")[min(len(value), 2)]
        if list(value) != sorted(value):
            yield "unsorted"
    elif isinstance(value, tuple):
        for part in value:
            yield from _value_words(part)
