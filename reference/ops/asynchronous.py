"""Ops split into a start and a done. The work is done at the start; a context means nothing, and is zero.

StableHLO: https://openxla.org/stablehlo/spec#async_start, #async_done
XLA: https://openxla.org/xla/operation_semantics#async, #copy
StableHLO has no async-update, copy-start or copy-done.
"""

from reference.ir.module import Computation
from reference.ir.op import OpClass, Region, op
from reference.ir.shapes import Shape, TupleShape
from reference.ir.syntax.attributes import COMPUTATION
from reference.ir.traits import Trait
from reference.ir.values import DomainValue, zeros
from reference.ops import checks

_FORM = "((operands), result, context)"
_WAITS = "It waits for its start, and passes the result on."
# Older text repeats these on the update and the done.
_INHERITED = ("async_execution_thread", "calls")


def contexts(shape: Shape) -> tuple[DomainValue, ...]:
    assert isinstance(shape, TupleShape)
    return tuple(map(zeros, shape.parts[2:]))


def _start_shape(*operands: Shape, calls: Computation, shape: Shape) -> Shape:
    checks.takes(calls, operands, "the computation")
    declared = checks.parts(shape, 2, "the result", _FORM)
    return TupleShape((TupleShape(operands), calls.root.shape, *declared[2:]))


@op(
    "async-start",
    OpClass.CONTROL,
    _start_shape,
    attributes={"calls": COMPUTATION},
    annotations=("async_execution_thread", "output_to_operand_aliasing"),
    needs_shape=True,
    traits=Trait.STARTS_A_CALL | Trait.OWNS_CALLEE,
)
def async_start(*operands: DomainValue, calls: Region, shape: Shape) -> DomainValue:
    return operands, calls(*operands), *contexts(shape)


def _update_shape(started: Shape) -> Shape:
    return TupleShape(checks.parts(started, 2, "the operand", _FORM))


@op(
    "async-update",
    OpClass.CONTROL,
    _update_shape,
    arity=1,
    annotations=_INHERITED,
    no_value="It passes its operand on.",
    traits=Trait.UPDATES_A_CALL,
)
def async_update(started: DomainValue) -> DomainValue:
    return started


def register_done(
    name: str, index: int | None, form: str = "", annotations: tuple[str, ...] = (), traits: Trait = Trait.NONE
) -> None:
    """An op that gives one element of what its start gave, or with no index the whole."""

    def infer(started: Shape) -> Shape:
        return started if index is None else checks.parts(started, 2, "the operand", form)[index]

    def define(started: tuple[DomainValue, ...]) -> DomainValue:
        return started if index is None else started[index]

    op(name, OpClass.CONTROL, infer, arity=1, annotations=annotations, no_value=_WAITS, traits=traits)(define)


register_done("async-done", 1, _FORM, _INHERITED, Trait.FINISHES_A_CALL)


def _copy_start_shape(operand: Shape, shape: Shape) -> Shape:
    declared = checks.parts(shape, 3, "the result", "(copy, operand, u32[])")
    return TupleShape((operand, operand, *declared[2:]))


@op(
    "copy-start",
    OpClass.CONTROL,
    _copy_start_shape,
    arity=1,
    annotations=("cross_program_prefetch_index",),
    needs_shape=True,
)
def copy_start(operand: DomainValue, shape: Shape) -> DomainValue:
    return operand, operand, *contexts(shape)


register_done("copy-done", 0, "(copy, operand, u32[])")
