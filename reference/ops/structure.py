"""Parameters, constants, tuples, tokens and calls. These serve every value domain.

StableHLO: https://openxla.org/stablehlo/spec#constant, #tuple, #get_tuple_element, #after_all, #optimization_barrier,
    #composite
XLA: https://openxla.org/xla/operation_semantics#parameter, #constant, #tuple, #gettupleelement, #copy, #afterall,
    #adddependency, #optimizationbarrier, #domain, #call, #fusion
In StableHLO, parameters and calls belong to functions. It has no copy, add-dependency, domain or fusion.
"""

import numpy as np

from reference.base.errors import Error, counted
from reference.ir.element_types import TOKEN, Array
from reference.ir.module import Computation
from reference.ir.op import OpClass, Region, consuming_op, op
from reference.ir.shapes import ArrayShape, Shape, TupleShape
from reference.ir.syntax.attributes import COMPUTATION, INTEGER, choice
from reference.ir.syntax.literals import Value
from reference.ir.traits import Trait
from reference.ir.values import DomainValue
from reference.ops import checks

_STRUCTURE = OpClass.STRUCTURE


def _parameter_shape(number: int, shape: Shape) -> Shape:
    if number < 0:
        raise Error(f"the number {number} is negative")
    shape.check()
    return shape


@op("parameter", _STRUCTURE, _parameter_shape, arity=0, needs_shape=True, traits=Trait.PARAMETER)
def parameter(*arguments: DomainValue, number: int, shape: Shape) -> DomainValue:
    """Its operands, so to speak, are the computation's arguments."""
    return arguments[number]


@op("constant", _STRUCTURE, lambda value, shape: shape, arity=0, needs_shape=True, traits=Trait.CONSTANT)
def constant(value: Value, shape: Shape) -> Value:
    return value


@op("tuple", _STRUCTURE, lambda *operands: TupleShape(operands), traits=Trait.PACKS)
def tuple_(*operands: DomainValue) -> tuple[DomainValue, ...]:
    return operands


def _element_shape(operand: Shape, index: int) -> Shape:
    if not isinstance(operand, TupleShape):
        raise Error(f"the operand is {operand}, but must be a tuple")
    if not 0 <= index < len(operand.parts):
        raise Error(f"index {index} is out of range: the tuple has {counted(len(operand.parts), 'element')}")
    return operand.parts[index]


@op("get-tuple-element", _STRUCTURE, _element_shape, arity=1, attributes={"index": INTEGER}, traits=Trait.UNPACKS)
def get_tuple_element(operand: tuple[DomainValue, ...], index: int) -> DomainValue:
    return operand[index]


@op("copy", _STRUCTURE, lambda operand: operand, arity=1, traits=Trait.IDENTITY)
def copy(operand: DomainValue) -> DomainValue:
    return operand


def _after_all_shape(*operands: Shape) -> Shape:
    for operand in operands:
        if not isinstance(operand, ArrayShape) or operand.type is not TOKEN:
            raise Error(f"an operand is {operand}, but must be token[]")
    return ArrayShape(TOKEN)


@op("after-all", _STRUCTURE, _after_all_shape, no_value="It orders effects; a token holds no data.")
def after_all(*operands: DomainValue) -> Array:
    return np.zeros((), TOKEN.dtype)


def _dependency_shape(operand: Shape, token: Shape) -> Shape:
    checks.token(token)
    return operand


@op(
    "add-dependency",
    _STRUCTURE,
    _dependency_shape,
    arity=2,
    no_value="It orders effects, and passes its operand on.",
    traits=Trait.IDENTITY,
)
def add_dependency(operand: DomainValue, token: Array) -> DomainValue:
    return operand


op(
    "opt-barrier",
    _STRUCTURE,
    lambda operand: operand,
    arity=1,
    no_value="It stops rewrites, and passes its operand on.",
    traits=Trait.IDENTITY,
)(copy)
op(
    "domain",
    _STRUCTURE,
    lambda operand: operand,
    arity=1,
    annotations=("domain",),
    no_value="It marks where a sharding ends, and passes its operand on.",
    traits=Trait.IDENTITY,
)(copy)


def _call_shape(*operands: Shape, to_apply: Computation) -> Shape:
    checks.takes(to_apply, operands, "the computation")
    return to_apply.root.shape


@consuming_op(
    "call",
    _STRUCTURE,
    _call_shape,
    attributes={"to_apply": COMPUTATION},
    annotations=("is_composite",),
    traits=Trait.CALLS,
)
def call(operands: list[DomainValue], to_apply: Region) -> DomainValue:
    return to_apply.run(operands)


@consuming_op(
    "fusion",
    _STRUCTURE,
    lambda *operands, kind, calls: _call_shape(*operands, to_apply=calls),
    attributes={"kind": choice("kLoop", "kInput", "kOutput", "kCustom"), "calls": COMPUTATION},
    annotations=("output_to_operand_aliasing",),
    traits=Trait.CALLS | Trait.OWNS_CALLEE,
)
def fusion(operands: list[DomainValue], kind: str, calls: Region) -> DomainValue:
    """The kind tells a compiler how to emit the computation; it has no effect on values."""
    return calls.run(operands)
