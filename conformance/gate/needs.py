"""What a program asks of a backend: the ops, types and ranks of the text that it would be sent."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cases.case import Content
from conformance.delivery.translating import translated, translated_text
from reference import Module
from reference.formats.op_names import FREE_OPS, record_for, short_name
from reference.formats.stablehlo.operations import Operation, Region
from reference.formats.stablehlo.reading.source import Source
from reference.formats.stablehlo.reading.syntax import read_document
from reference.formats.stablehlo.types import Future, Type, Unbounded
from reference.ir.module import Computation, Dialect
from reference.ir.op import OPS, SHARDING_OPS, Op
from reference.ir.shapes import ArrayShape, leaves
from reference.ir.traits import Trait
from reports.declared import QUANTIZED


class Use(NamedTuple):
    op: str
    type: str

    def __str__(self) -> str:
        return f"{self.op}/{self.type}"


@dataclass(frozen=True)
class Needs:
    uses: frozenset[Use]
    # Without those that stand only in a reducer or a comparator. A backend may match such a body, and never run it.
    on_arrays: frozenset[Use]
    free: frozenset[Use]  # Those that every backend has, such as constants.
    types: frozenset[str]  # With those of indices and conditions, which are no op's own.
    rank: int
    has_dynamic_shapes: bool
    is_one_op: bool  # Whether a single op is all that it does.


class _Step(NamedTuple):
    """One op of the text."""

    name: str
    record: Op | None
    operands: Sequence[Type]
    results: Sequence[Type]
    is_on_arrays: bool


def needs_of(content: Content, dialect: Dialect, keeps_chlo: bool = False) -> Needs:
    """Raises ConversionError if the program has no form in that dialect."""
    if dialect is Dialect.HLO:
        module = translated(content.module, dialect, keeps_chlo)
        return _gathered(_hlo_steps(module), (), dialect)
    text = content.stablehlo_text or translated_text(content.module, keeps_chlo)
    source = Source.of(read_document(text, None))
    arguments = [argument.type for function in source.functions.values() for argument in function.regions[0].arguments]
    return _gathered(_stablehlo_steps(source), arguments, dialect)


def _hlo_steps(module: Module) -> Iterator[_Step]:
    on_arrays = {module.entry}
    on_scalars: set[Computation] = set()
    for computation in reversed(module.computations):
        is_on_arrays = computation in on_arrays
        if not is_on_arrays and computation not in on_scalars:
            continue
        for each in computation.instructions:
            passes_arrays = is_on_arrays and each.op.has(Trait.RUNS_ON_ARRAYS)
            (on_arrays if passes_arrays else on_scalars).update(each.callees)
            name = "custom-call" if each.op.name in SHARDING_OPS else each.op.name
            yield _Step(name, each.op, [operand.shape for operand in each.operands], [each.shape], is_on_arrays)


def _stablehlo_steps(source: Source) -> Iterator[_Step]:
    pending = [(source.main, True)]
    seen = set()
    while pending:
        function, is_on_arrays = pending.pop()
        if (id(function), is_on_arrays) in seen:
            continue
        seen.add((id(function), is_on_arrays))
        for operation, step in _region_steps(function.regions[0], {}, is_on_arrays):
            yield step
            pending += [(callee, step.is_on_arrays) for callee in _callees(operation, source.functions)]


def _region_steps(region: Region, types: dict[str, Type], is_on_arrays: bool) -> Iterator[tuple[Operation, _Step]]:
    """`types` has each value's so far. No name can hide another that is still in scope, so one table serves."""
    types.update((argument.name, argument.type) for argument in region.arguments)
    for operation in region.operations:
        name = short_name(operation.name)
        record = record_for(name, Dialect.STABLEHLO)
        operands = [types[each] for each in operation.operands if each in types]
        yield operation, _Step(name, record, operands, operation.result_types, is_on_arrays)
        passes_arrays = is_on_arrays and (record is None or record.has(Trait.RUNS_ON_ARRAYS))
        for inner in operation.regions:
            yield from _region_steps(inner, types, passes_arrays)
        types.update(zip(operation.results, operation.result_types, strict=False))


def _callees(operation: Operation, functions: Mapping[str, Operation]) -> list[Operation]:
    names = (operation.attributes.get(key) for key in ("callee", "decomposition"))
    return [functions[name] for name in names if isinstance(name, str) and name in functions]


def _gathered(steps: Iterable[_Step], arguments: Iterable[Type], dialect: Dialect) -> Needs:
    uses: set[Use] = set()
    on_arrays: set[Use] = set()
    free: set[Use] = set()
    op_count = 0
    every_type = set(arguments)
    for step in steps:
        every_type.update(step.results)
        # An op on nothing, such as an empty tuple, is still an op to support.
        names = {_type_name(array) for array in _arrays(_data_of(step))} or {""}
        own = {Use(step.name, name) for name in names}
        if step.name in FREE_OPS[dialect]:
            # What has no record, such as a return, computes nothing.
            free |= own if step.record else set()
            continue
        uses |= own
        if step.is_on_arrays:
            on_arrays |= own
            op_count += 1
    arrays = _arrays(every_type)
    return Needs(
        frozenset(uses),
        frozenset(on_arrays),
        frozenset(free),
        types=frozenset(map(_type_name, arrays)),
        rank=max((len(array.dims) for array in arrays), default=0),
        has_dynamic_shapes=any(isinstance(array, Unbounded) or array.bounded for array in arrays),
        is_one_op=op_count == 1,
    )


def _data_of(step: _Step) -> list[Type]:
    """The values that an op works on. Its indices and its condition are not among them, nor a result that follows."""
    record = step.record
    operands = list(step.operands)
    if record is None:
        return operands or list(step.results)
    if record.has(Trait.BRANCHES) or record is OPS["select"]:
        return list(step.results)
    if record is OPS["scatter"]:
        del operands[len(operands) // 2]
    elif record.indices:
        del operands[record.indices]
    if record.needs_shape or not operands:
        return [*operands, *step.results]
    return operands


def _arrays(types: Iterable[Type]) -> list[ArrayShape | Unbounded]:
    found: list[ArrayShape | Unbounded] = []
    for each in types:
        if isinstance(each, Unbounded):
            found.append(each)
        else:
            found += leaves(*each.parts) if isinstance(each, Future) else leaves(each)
    return found


def _type_name(array: ArrayShape | Unbounded) -> str:
    return QUANTIZED if array.quantization else array.type.name
