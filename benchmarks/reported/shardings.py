"""Reading how a value is sharded, from HLO's annotations."""

import re

from benchmarks.reported.patterns import array_of
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import Dims


def is_constraint(instruction: Instruction) -> bool:
    return "Sharding" in (instruction.op.name, instruction.attributes.get("custom_call_target"))


def unconstrained(instruction: Instruction) -> Instruction:
    while is_constraint(instruction):
        instruction = instruction.operands[0]
    return instruction


def sharding_of(instruction: Instruction) -> str:
    """Its own, or the one that elementwise ops hand down to it. Empty if there is none."""
    while "sharding" not in instruction.annotations and instruction.op.is_elementwise:
        instruction = instruction.operands[0]
    return instruction.annotations.get("sharding", "")


def later_shardings(instruction: Instruction, computation: Computation) -> list[str]:
    """Its own, then those that constraints and copies give it."""
    same = [instruction]
    for each in computation.live:
        if (is_constraint(each) or each.op.name == "copy") and each.operands[0] in same:
            same.append(each)
    return [each.annotations["sharding"] for each in same if "sharding" in each.annotations]


def tiles(sharding: str, instruction: Instruction) -> Dims:
    """Into how many shards each of the instruction's axes is cut."""
    rank = array_of(instruction).rank
    found = re.search(r"devices=\[([\d,]+)\]", sharding)
    counts = tuple(map(int, found[1].split(","))) if found else ()
    return (counts + (1,) * rank)[:rank]
