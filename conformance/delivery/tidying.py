"""Taking out what stands in a conversion's way and means nothing: dead code, and wrappers."""

from dataclasses import replace

from reference import Module
from reference.ir.module import Computation, Instruction
from reference.ir.traits import Trait
from reference.transforms.rewriting import link, rewrite


def has_dead_code(module: Module) -> bool:
    called = {callee for instruction in module.instructions() for callee in instruction.callees}
    if any(each not in called and each is not module.entry for each in module.computations):
        return True
    return any(len(_needed(each)) < len(each.instructions) for each in module.computations)


def without_dead_code(module: Module) -> Module:
    pruned: dict[Computation, Computation] = {}
    for computation in module.computations:
        new: dict[Instruction, Instruction] = {}
        for old in _needed(computation):
            operands = tuple(new[operand] for operand in old.operands)
            new[old] = replace(old, operands=operands, attributes=old.attributes_with(pruned.__getitem__))
        pruned[computation] = replace(computation, instructions=tuple(new.values()), root=new[computation.root])
    linked = link(pruned[module.entry].name, pruned[module.entry])
    return replace(module, computations=linked.computations, entry=linked.entry)


def _needed(computation: Computation) -> list[Instruction]:
    needed = {*computation.live, *computation.parameters}
    return [instruction for instruction in computation.instructions if instruction in needed]


def with_unwrapped_maps(module: Module) -> Module:
    """A fusion that is a map's whole region would become a call, which XLA's map inliner then breaks."""
    return rewrite(module, _unwrapped) if {"map", "fusion"} <= module.opcodes else module


def _unwrapped(instruction: Instruction) -> Instruction:
    if not instruction.op.has(Trait.MAPS):
        return instruction
    region = instruction.attributes["to_apply"]
    while region.root.op.name == "fusion" and region.root.operands == region.parameters:
        region = region.root.callees[0]
    return replace(instruction, attributes={**instruction.attributes, "to_apply": region})
