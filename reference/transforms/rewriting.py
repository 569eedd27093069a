"""Rewrites that keep a module's meaning."""

from collections.abc import Callable
from dataclasses import replace
from types import MappingProxyType

from reference import ops
from reference.ir.module import Computation, Instruction, Module
from reference.ir.shapes import TupleShape
from reference.ir.traits import Trait
from reference.transforms.verifier import make_module


def _rebuilt(
    computation: Computation, callee: Callable[[Computation], Computation], rule: Callable[[Instruction], Instruction]
) -> Computation:
    """The computation with each callee replaced, and each instruction passed through a rule.

    A rule returns the instruction, changed or not; one of its operands; or new instructions built on those.
    """
    new: dict[Instruction, Instruction] = {}
    ordered: dict[Instruction, None] = {}

    def place(instruction: Instruction) -> None:
        if instruction not in ordered:
            for operand in instruction.operands:
                place(operand)
            ordered[instruction] = None

    for old in computation.instructions:
        attributes = old.attributes_with(callee)
        # Orderings name instructions that a rule may remove, and never affect values.
        annotations = {key: text for key, text in old.annotations.items() if key != "control-predecessors"}
        operands = tuple(new[operand] for operand in old.operands)
        new[old] = rule(
            replace(old, operands=operands, attributes=MappingProxyType(attributes), annotations=annotations)
        )
        place(new[old])
    return replace(computation, instructions=tuple(ordered), root=new[computation.root])


def rewrite(module: Module, rule: Callable[[Instruction], Instruction]) -> Module:
    """A rule may also call computations of its own; they join the module under new names."""
    new: dict[Computation, Computation] = {}
    ordered: dict[Computation, None] = {}
    longest = max(len(computation.name) for computation in module.computations)

    def adopted(computation: Computation) -> Computation:
        if computation not in ordered:
            copy = _rebuilt(computation, adopted, lambda instruction: instruction)
            name = f"{copy.name.partition('.')[0]}.{len(ordered)}"
            if name in taken:
                name = name.ljust(longest + 1, "_")
            computation = replace(copy, name=name)
            ordered[computation] = None
        return computation

    def applied(instruction: Instruction) -> Instruction:
        result = rule(instruction)
        if all(callee in ordered for callee in result.callees):
            return result
        return replace(result, attributes=MappingProxyType(result.attributes_with(adopted)))

    taken = {computation.name for computation in module.computations}
    for computation in module.computations:
        new[computation] = _rebuilt(computation, new.__getitem__, applied)
        ordered[new[computation]] = None
    # A schedule is the order of the instructions as they were.
    annotations = {key: text for key, text in module.annotations.items() if key != "is_scheduled"}
    return replace(module, computations=tuple(ordered), entry=new[module.entry], annotations=annotations)


def as_call(instruction: Instruction, computation: Computation | None = None) -> Instruction:
    """With the same operands and shape. By default it calls what the instruction did."""
    annotations = {key: text for key, text in instruction.annotations.items() if key == "metadata"}
    attributes = {"to_apply": computation or instruction.callees[0]}
    return replace(instruction, op=ops.named("call"), attributes=attributes, annotations=annotations)


def split_tuple_constant(instruction: Instruction) -> Instruction:
    """A tuple constant as a tuple of constants; any other instruction as it is."""
    if not instruction.is_constant or not isinstance(instruction.shape, TupleShape):
        return instruction
    values = instruction.attributes["value"]
    parts = []
    for index, (shape, value) in enumerate(zip(instruction.shape.parts, values, strict=True)):
        part = replace(instruction, name=f"{instruction.name}.-part-{index}", shape=shape, attributes={"value": value})
        parts.append(split_tuple_constant(part))
    return replace(instruction, op=ops.named("tuple"), operands=tuple(parts), attributes={})


def link(name: str, entry: Computation) -> Module:
    """A module of `entry` and all that it calls, each under a name of its own.

    XLA lets a fused computation have one caller only, so each fusion gets its own copy.
    """
    linked: list[Computation] = []
    shared: dict[Computation, Computation] = {}

    def add(computation: Computation) -> Computation:
        copy = _rebuilt(computation, lambda callee: callee, with_linked_callees)
        if computation is not entry:
            copy = replace(copy, name=_numbered(copy.name, len(linked), name))
        linked.append(copy)
        return copy

    def with_linked_callees(instruction: Instruction) -> Instruction:
        change = add if instruction.op.has(Trait.OWNS_CALLEE) else add_once
        return replace(instruction, attributes=MappingProxyType(instruction.attributes_with(change)))

    def add_once(computation: Computation) -> Computation:
        if computation not in shared:
            shared[computation] = add(computation)
        return shared[computation]

    linked_entry = add(entry)
    return make_module(name, linked, linked_entry)


def _numbered(name: str, number: int, taken: str) -> str:
    numbered = f"{name.partition('.')[0]}.{number}"
    return f"{numbered}_" if numbered == taken else numbered
