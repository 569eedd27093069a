"""Changing chosen instructions of a module, after inlining its calls as a compiler would."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import count
from typing import NamedTuple

from reference import ops
from reference.ir.module import Computation, Instruction, Module
from reference.transforms.builder import Builder, Operand
from reference.transforms.rewriting import rewrite

_MOST_INLINED = 300  # Instructions of one callee, since nested calls multiply.
_MARKS = frozenset({"sharding", "frontend_attributes", "backend_config"})  # A call with one may be a manual region.


class Edit(NamedTuple):
    site: Instruction
    change: Callable[[Instruction], Instruction]  # It gets the site on its operands as they now are.


def edited(module: Module, edits: Iterable[Edit]) -> Module:
    changes: dict[Instruction, list[Edit]] = {}
    for edit in edits:
        changes.setdefault(edit.site, []).append(edit)
    originals = module.instructions()  # A rule sees copies of these, in this order.

    def rule(instruction: Instruction) -> Instruction:
        for edit in changes.get(next(originals), ()):
            instruction = edit.change(instruction)
        return instruction

    return _with_all_callees(rewrite(module, rule))


def _with_all_callees(module: Module) -> Module:
    """`rewrite` adopts the callees of a rule's result, but not those of its new operands."""
    ordered: dict[Computation, None] = {}

    def place(computation: Computation) -> None:
        if computation not in ordered:
            for instruction in computation.instructions:
                for callee in instruction.callees:
                    place(callee)
            ordered[computation] = None

    for computation in module.computations:
        place(computation)
    return replace(module, computations=tuple(ordered))


def built(like: Instruction, operands: Sequence[Instruction], body: Callable[..., Operand]) -> Instruction:
    """A call with the shape and sharding of `like`. The body takes a builder, and a parameter for each operand."""
    b = Builder("fault")
    parameters = [b.parameter(str(operand.shape)) for operand in operands]
    callee = b.build(body(b, *parameters)).entry
    sharding = {key: text for key, text in like.annotations.items() if key == "sharding"}
    return Instruction(
        f"{like.name}.fault", ops.named("call"), like.shape, tuple(operands), {"to_apply": callee}, sharding
    )


def after(site: Instruction, body: Callable[[Builder, Operand], Operand]) -> Edit:
    """Pass the site's value through the body."""
    return Edit(site, lambda new: built(new, [new], body))


@lru_cache(maxsize=1)  # Each fault asks for the same module in turn.
def inlined(module: Module) -> Module:
    if module.opcodes.isdisjoint({"call", "fusion"}):
        return module
    return rewrite(module, partial(_inline, count()))


def _inline(numbers: Iterator[int], instruction: Instruction) -> Instruction:
    if not _MARKS.isdisjoint(instruction.annotations):
        return instruction
    if instruction.is_tuple_element and instruction.operands[0].is_tuple:
        index: int = instruction.attributes["index"]
        return instruction.operands[0].operands[index]
    if instruction.op.name not in ("call", "fusion"):
        return instruction
    (callee,) = instruction.callees
    if callee.has_effect or len(callee.live) > _MOST_INLINED or "manual_computation" in callee.name:
        return instruction
    copies = dict(zip(callee.parameters, instruction.operands, strict=True))
    for each in callee.live:
        if not each.is_parameter:
            operands = tuple(copies[operand] for operand in each.operands)
            copies[each] = replace(each, name=f"inlined.{next(numbers)}", operands=operands)
    return copies[callee.root]
