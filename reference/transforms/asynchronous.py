"""The short spelling of an asynchronous op: `negate-start` is an async-start that calls a negate."""

from collections.abc import Mapping
from dataclasses import replace

from reference.base.errors import Error
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import Shape
from reference.ir.traits import Trait
from reference.ops import OPS, Op, checks
from reference.transforms.verifier import make_computation, make_instruction

_HAS_NO_OPERANDS_TO_WRAP = Trait.PARAMETER | Trait.CONSTANT
_FOLLOWS_A_START = Trait.UPDATES_A_CALL | Trait.FINISHES_A_CALL
_PRECEDES_A_DONE = Trait.STARTS_A_CALL | Trait.UPDATES_A_CALL


def split_opcode(opcode: str) -> tuple[Op | None, str]:
    """The wrapped op and the phase, if the opcode is spelt so."""
    if opcode in OPS:
        return None, ""
    stem, _, phase = opcode.rpartition("-")
    wrapped = OPS.get(stem)
    if wrapped and phase in ("start", "update", "done") and not wrapped.has(_HAS_NO_OPERANDS_TO_WRAP):
        return wrapped, phase
    return None, phase


def as_written(wrapped: Op) -> Op:
    return replace(wrapped, annotations=(*wrapped.annotations, "async_execution_thread"))


def wrap(
    name: str,
    op: Op,
    shape: Shape | None,
    operands: tuple[Instruction, ...],
    attributes: Mapping[str, object],
    annotations: Mapping[str, str],
) -> Computation:
    if shape is None:
        raise Error(f"the shape of {op.name}-start cannot be inferred; write it before the opcode")
    result = checks.parts(shape, 2, "the result", "((operands), result, context)")[1]
    parameters = tuple(
        make_instruction(f"operand.{number}", OPS["parameter"], operand.shape, (), {"number": number})
        for number, operand in enumerate(operands)
    )
    own = {key: text for key, text in annotations.items() if key in (*op.annotations, "backend_config")}
    root = make_instruction("wrapped", op, result, parameters, attributes, own)
    return make_computation(name, [*parameters, root], root)


def check_chain(op: Op, wrapped: Op | None, operands: tuple[Instruction, ...]) -> None:
    if len(operands) != 1 or not op.has(_FOLLOWS_A_START):
        return
    start = operands[0]
    if not start.op.has(_PRECEDES_A_DONE):
        raise Error(f"the operand of {op.name} must be an async-start or async-update, but is a {start.op.name}")
    if wrapped and start.callees:
        started = start.callees[0].root.op
        if started is not wrapped:
            raise Error(f"{start.name} starts a {started.name}, not a {wrapped.name}")
