"""Writing computations, as functions and as regions."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TypeAlias

from reference.base.errors import Error
from reference.formats.hlo.sources import metadata_of
from reference.formats.stablehlo.operations import SHARDY
from reference.formats.stablehlo.printing.boundary import Shardings, argument_attributes
from reference.formats.stablehlo.printing.values import (
    Block,
    Held,
    Value,
    Writer,
    braces,
    declared,
    flat,
    grouped,
    quoted,
    signature,
)
from reference.formats.stablehlo.types import type_text
from reference.ir import spelling
from reference.ir.module import Computation, Instruction, Module
from reference.ir.op import Op
from reference.ir.shapes import Shape, leaves
from reference.ir.sharding.stated import states_results
from reference.ir.traits import Trait
from reference.ops import record_of

# It writes an instruction's lines, and returns what stands for its value.
Rule: TypeAlias = Callable[["Body", Instruction], Held]

RULES: dict[Op, Rule] = {}


def writes(*opcodes: str) -> Callable[[Rule], Rule]:
    def register(rule: Rule) -> Rule:
        RULES.update(dict.fromkeys(map(record_of, opcodes), rule))
        return rule

    return register


def is_as_written(instruction: Instruction) -> bool:
    return spelling.WRITTEN_AS in instruction.annotations


def held_as(instruction: Instruction, values: Sequence[Value]) -> Held:
    """The results of an operation, nested as the instruction's shape is."""
    return grouped(instruction.shape, iter(values))


class Functions:
    """Those of one module."""

    def __init__(self, module: Module, is_generic: bool) -> None:
        self.module = module
        self._is_generic = is_generic
        self.shardings = Shardings(module)
        self._names: dict[Computation, str] = {}
        self.texts: list[str] = []

    def main(self) -> None:
        self._write(self.module.entry, "main", "public", self.module.result_shape)

    def name(self, computation: Computation) -> str:
        """Writes it, if that is not done."""
        if computation not in self._names:
            stem = re.sub(r"\W", "_", computation.name.partition(".")[0])
            self._names[computation] = f"{stem}_{len(self._names)}"
            self._write(computation, self._names[computation], "private", computation.root.shape)
        return self._names[computation]

    def _write(self, computation: Computation, name: str, visibility: str, result: Shape) -> None:
        writer = Writer(self._is_generic)
        shapes = [each.shape for each in computation.parameters]
        arguments = writer.arguments(leaves(*shapes))
        with writer.block(arguments, deeper="") as block:
            values = Body(self, writer, computation, _nested(shapes, arguments)).results()
            writer.returning("func.return", writer.cast_all(values, result))
        of_arguments = argument_attributes(self.module, computation, self.shardings)
        of_results = [each.as_result for each in values]
        if self._is_generic:
            properties = {
                "function_type": signature(arguments, leaves(result)),
                "sym_name": f'"{name}"',
                "sym_visibility": f'"{visibility}"',
                **_listed("arg_attrs", of_arguments),
                **_listed("res_attrs", of_results),
            }
            self.texts.append(f'  "func.func"() <{braces(properties).strip()}> ({block.text("  ")}) : () -> ()')
        else:
            names = [_location(each) for each in computation.parameters for _ in leaves(each.shape)]
            triples = zip(arguments, of_arguments, names, strict=True)
            given = ", ".join(declared([value]) + braces(own) + name for value, own, name in triples)
            pairs = zip(leaves(result), of_results, strict=True)
            results = ", ".join(type_text(shape) + braces(own) for shape, own in pairs)
            head = f"func.func {visibility} @{name}({given}) -> ({results})"
            self.texts.append(f"  {head} {block.text('  ', with_label=False)}")


def _location(instruction: Instruction) -> str:
    if "metadata" not in instruction.annotations:
        return ""
    name, file, line = metadata_of(instruction)
    place = f"{quoted(file)}:{line or 0}:0" if file else ""
    if name and place:
        return f" loc({quoted(name)}({place}))"
    return f" loc({place or quoted(name)})" if name or place else ""


def _listed(key: str, attributes: Sequence[Mapping[str, str]]) -> dict[str, str]:
    if not any(attributes):
        return {}
    return {key: f"[{', '.join(braces(each).strip() or '{}' for each in attributes)}]"}


class Body:
    """One computation, written once. `given` has what stands for each parameter."""

    def __init__(self, functions: Functions, writer: Writer, computation: Computation, given: Sequence[Held]) -> None:
        self.functions = functions
        self.writer = writer
        self.computation = computation
        self.held: dict[Instruction, Held] = dict(zip(computation.parameters, given, strict=True))

    @cached_property
    def users(self) -> dict[Instruction, list[Instruction]]:
        users: dict[Instruction, list[Instruction]] = {each: [] for each in self.computation.live}
        for user in self.computation.live:
            for operand in user.operands:
                users[operand].append(user)
        return users

    def results(self) -> list[Value]:
        return flat(self.root())

    def root(self) -> Held:
        for instruction in self.computation.live:
            if instruction not in self.held:
                self.writer.location = _location(instruction)
                self.held[instruction] = self._sharded(instruction, self._written(instruction))
        return self.held[self.computation.root]

    def _written(self, instruction: Instruction) -> Held:
        if instruction.op not in RULES:
            raise Error(f"StableHLO has no form of {instruction.op.name}")
        return RULES[instruction.op](self, instruction)

    def _sharded(self, instruction: Instruction, held: Held) -> Held:
        """An instruction's sharding is written as frameworks write it: as a constraint, or in the signature."""
        if not self.functions.shardings.are_written or instruction.op.has(Trait.MANUAL) or instruction.is_implied:
            return held
        attributes = self.functions.shardings.attributes(instruction)
        if not any(attributes):
            return held
        pairs = zip(flat(held), attributes, strict=True)
        if self.computation is self.functions.module.entry and states_results(self.computation, instruction):
            return held_as(instruction, [replace(value, as_result=own) for value, own in pairs])
        return held_as(instruction, [self._constrained(instruction, value, own) for value, own in pairs])

    def _constrained(self, instruction: Instruction, value: Value, attributes: Mapping[str, str]) -> Value:
        if SHARDY in attributes:
            name = "sdy.reshard" if instruction.attributes.get("kind") == "reshard" else "sdy.sharding_constraint"
            pretty = f" {value.name} {attributes[SHARDY].removeprefix('#sdy.sharding')} : {type_text(value.type)}"
            return self.writer.op(name, [value], [value.type], {"sharding": attributes[SHARDY]}, (), pretty)[0]
        if instruction.op.has(Trait.SHARDS) and "backend_config" in instruction.annotations:
            attributes = {**attributes, "backend_config": instruction.annotations["backend_config"]}
        return self.writer.custom_call("Sharding", value, value.type, attributes) if attributes else value

    def operands(self, instruction: Instruction) -> list[Value]:
        return flat(*(self.held[each] for each in instruction.operands))

    def region(self, computation: Computation, ending: str = "stablehlo.return") -> Block:
        """With an argument for each array of its parameters."""
        shapes = [each.shape for each in computation.parameters]
        arguments = self.writer.arguments(leaves(*shapes))
        return self.inlined(computation, _nested(shapes, arguments), arguments, ending=ending)

    def inlined(
        self,
        computation: Computation,
        given: Sequence[Held],
        arguments: Sequence[Value] = (),
        result: Shape | None = None,
        ending: str = "stablehlo.return",
    ) -> Block:
        """It returns as many of its arrays as `result` has."""
        with self.writer.block(arguments) as block:
            values = Body(self.functions, self.writer, computation, given).results()
            self.writer.returning(ending, self.writer.cast_all(values, result or computation.root.shape))
        return block


def _nested(shapes: Sequence[Shape], values: Sequence[Value]) -> list[Held]:
    remaining = iter(values)
    return [grouped(shape, remaining) for shape in shapes]
