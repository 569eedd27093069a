"""The short spelling of an asynchronous op: `negate-start` is an async-start that calls a negate."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from reference.base.errors import Error
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import Shape
from reference.ops import OPS, Op, checks
from reference.transforms.verifier import make_computation, make_instruction


def split_opcode(opcode: str) -> tuple[Op | None, str]:
    """The wrapped op and the phase, if the opcode is spelt so."""
    if opcode in OPS:
        return None, ""
    stem, _, phase = opcode.rpartition("-")
    can_wrap = phase in ("start", "update", "done") and stem not in ("parameter", "constant")
    return OPS.get(stem) if can_wrap else None, phase


def as_written(wrapped: Op) -> Op:
    return replace(wrapped, annotations=(*wrapped.annotations, "async_execution_thread"))


def wrap(
    name: str,
    op: Op,
    shape: Shape | None,
    operands: tuple[Instruction, ...],
    attributes: Mapping[str, Any],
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
    if op.name not in ("async-update", "async-done") or len(operands) != 1:
        return
    start = operands[0]
    if start.op.name not in ("async-start", "async-update"):
        raise Error(f"the operand of {op.name} must be an async-start or async-update, but is a {start.op.name}")
    if wrapped and start.callees and (started := start.callees[0].root.op) is not wrapped:
        raise Error(f"{start.name} starts a {started.name}, not a {wrapped.name}")
