"""Shape inference and verification. Every instruction, computation and module is made here."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType

from reference.base import limits
from reference.base.errors import Error, counted
from reference.ir.element_types import TOKEN
from reference.ir.module import Computation, Instruction, Module
from reference.ir.op import Op
from reference.ir.shapes import ArrayShape, Shape, TupleShape, compatible, leaves
from reference.ir.syntax.attributes import REQUIRED

_NOTHING: Mapping[str, str] = MappingProxyType({})


def make_instruction(
    name: str,
    op: Op,
    declared: Shape | None,
    operands: tuple[Instruction, ...],
    attributes: Mapping[str, object],
    annotations: Mapping[str, str] = _NOTHING,
) -> Instruction:
    """Infer the result's shape, and check it against the declared one if there is one."""
    if op.arity is not None and len(operands) != op.arity:
        raise Error(f"{op.name} takes {counted(op.arity, 'operand')}, but is given {len(operands)}")
    attributes = with_defaults(op, attributes)
    shapes = [operand.shape for operand in operands]
    if not op.takes_tuples:
        declared_array = declared if op.needs_shape and not op.gives_tuple else None
        for shape in (*shapes, declared_array):
            if shape is not None and (not isinstance(shape, ArrayShape) or shape.type is TOKEN):
                raise Error(f"{op.name} works on arrays, not on {shape}")
    if op.needs_shape and declared is None and not op.infers_type:
        raise Error(f"the shape of {op.name} cannot be inferred; write it before the opcode")
    try:
        inferred = _infer(op, shapes, attributes, declared)
    except Error as error:
        raise Error(f"{op.name}: {error.cause}") from None
    if declared is None:
        inferred.check()
        if not op.takes_tuples and any(leaf.bounded for leaf in leaves(*shapes)):
            inferred = _with_dynamic_dims(inferred, op, leaves(*shapes), attributes)
    elif not compatible(declared, inferred):
        raise Error(f"the result is declared {declared}, but {op.name} gives {inferred}")
    return Instruction(name, op, declared or inferred, operands, attributes, annotations)


def _infer(op: Op, operands: Sequence[Shape], attributes: Mapping[str, object], declared: Shape | None) -> Shape:
    if op.needs_shape:
        return op.infer(*operands, **attributes, shape=declared)
    return op.infer(*operands, **attributes)


def _doubled(shape: ArrayShape, static_sizes: set[int]) -> ArrayShape:
    """Along its dynamic dimensions, and along those of these sizes."""
    dims = list(shape.dims)
    for axis, size in enumerate(shape.dims):
        if axis in shape.bounded or size in static_sizes:
            dims[axis] = 2 * size
    return replace(shape, dims=tuple(dims))


def _dynamic_where_changed(shape: ArrayShape, changed: ArrayShape) -> ArrayShape:
    bounded = frozenset(axis for axis, size in enumerate(shape.dims) if size != changed.dims[axis])
    return replace(shape, bounded=bounded)


def _with_dynamic_dims(result: Shape, op: Op, operands: list[ArrayShape], attributes: Mapping[str, object]) -> Shape:
    """A dimension of the result is dynamic if it changes with the operands' dynamic sizes."""
    bounds = {operand.dims[axis] for operand in operands for axis in operand.bounded}
    # Where an op matches a static dimension with a dynamic one, that must change too.
    for static_sizes in (set(), bounds):
        larger = [_doubled(operand, static_sizes) for operand in operands]
        try:
            larger_result = _infer(op, larger, attributes, None)
        except Error:
            continue
        pairs = zip(leaves(result), leaves(larger_result), strict=True)
        parts = [_dynamic_where_changed(own, changed) for own, changed in pairs]
        return TupleShape(tuple(parts)) if isinstance(result, TupleShape) else parts[0]
    return result


def with_defaults(op: Op, given: Mapping[str, object]) -> Mapping[str, object]:
    if not op.attributes and not given:
        return _NOTHING
    complete = {name: attribute.default for name, attribute in op.attributes.items()} | dict(given)
    for name, value in complete.items():
        if value is REQUIRED:
            raise Error(f"{op.name} needs the attribute {name}")
    return MappingProxyType(complete)


def make_computation(
    name: str, instructions: Sequence[Instruction], root: Instruction, annotations: Mapping[str, str] = _NOTHING
) -> Computation:
    computation = Computation(name, tuple(instructions), root, annotations)
    for expected, parameter in enumerate(computation.parameters):
        number = parameter.attributes["number"]
        if number != expected:
            problem = f"two parameters numbered {number}" if number < expected else f"no parameter {expected}"
            raise Error(f"the computation {name} has {problem}; parameters count up from 0")
    limits.admit_nesting(computation.depth)
    return computation


def check_is_module(given: object) -> None:
    """For public functions."""
    if not isinstance(given, Module):
        raise Error(f"expected a module, as parse_hlo or Builder.build returns, but got {type(given).__name__}")


def make_module(
    name: str,
    computations: Sequence[Computation],
    entry: Computation,
    signature: tuple[tuple[Shape, ...], Shape] | None = None,
    annotations: Mapping[str, str] = _NOTHING,
    source_tables: str = "",
) -> Module:
    own_parameters = tuple(parameter.shape for parameter in entry.parameters)
    own_result = entry.root.shape
    parameters, result = signature or (own_parameters, own_result)
    if len(parameters) != len(own_parameters):
        raise Error(
            f"entry_computation_layout has {counted(len(parameters), 'parameter')}, "
            f"but {entry.name} has {len(own_parameters)}"
        )
    for stated, own in zip((*parameters, result), (*own_parameters, own_result), strict=True):
        if not compatible(stated, own):
            raise Error(f"entry_computation_layout says {stated} where {entry.name} has {own}")
    return Module(name, tuple(computations), entry, parameters, result, annotations, source_tables)
