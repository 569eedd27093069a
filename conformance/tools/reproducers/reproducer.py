"""A program with one run's inputs, and the one way in which it is edited."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count, islice
from typing import Any, TypeAlias

from conformance.tools.reproducers.refitting import refitted
from reference import Module
from reference.instrument.sharded_parts import shardings_of
from reference.ir.element_types import Array
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import ArrayShape, Shape, TupleShape, leaves
from reference.ir.traits import Trait
from reference.ops import OPS
from reference.ops.transfers import fed_shape
from reference.transforms.donation import Alias, aliases_of, donation_annotations
from reference.transforms.flat_boundary import inner_annotations
from reference.transforms.verifier import make_computation, make_instruction, make_module

# For each instruction, its arrays. With several devices, each has a leading dimension for them.
Values: TypeAlias = Mapping[Instruction, Sequence[Array]]
Changes: TypeAlias = Mapping[Instruction, Instruction]

# These run a computation on whole values. Other ops run theirs on elements.
CALLERS = Trait.CALLS | Trait.LOOPS | Trait.BRANCHES


@dataclass(frozen=True, eq=False)
class Reproducer:
    module: Module
    inputs: Sequence[Array]

    @cached_property
    def fed(self) -> Values:
        """The inputs of each parameter and infeed."""
        inputs = iter(self.inputs)
        fed = {}
        for instruction in _fed(self.module.entry):
            shape = fed_shape(instruction) or instruction.shape
            fed[instruction] = list(islice(inputs, len(leaves(shape))))
        return fed

    def edited(
        self,
        changes: Changes | None = None,
        values: Values | None = None,
        roots: Sequence[Instruction] = (),
    ) -> "Reproducer":
        """With instructions replaced, what nothing uses dropped, and all shapes inferred anew. May raise Error.

        A replacement is built on the old instructions. `values` feed new parameters. `roots` are the new result,
        and then any effects to keep.
        """
        old = self.module
        editor = _Editor(changes or {})
        known = {**self.fed, **(values or {})}
        entry, origins = editor.computation(old.entry, None, roots)
        inputs = [array for each in _fed(entry) for array in known[origins[each]]]
        # A schedule is the order of the instructions as they were.
        annotations = {key: text for key, text in old.annotations.items() if key != "is_scheduled"}
        module = make_module(old.name, editor.linked, entry, None, annotations, old.source_tables)
        module = replace(module, written_in=old.written_in)
        if _boundary(entry) == _boundary(old.entry):
            return Reproducer(
                replace(module, parameter_shapes=old.parameter_shapes, result_shape=old.result_shape), inputs
            )
        aliases = _kept_aliases(old, entry, {before: after for after, before in origins.items()}, editor.resolved)
        annotations = inner_annotations(module) | donation_annotations(aliases, (), module.result_shape)
        return Reproducer(replace(module, annotations=annotations), inputs)


def size_of(module: Module) -> int:
    """The instructions besides parameters and constants, in all computations."""
    return sum(not each.op.has(Trait.PARAMETER | Trait.CONSTANT) for each in module.instructions())


def made(opcode: str, *operands: Instruction, shape: Shape | None = None, **attributes: Any) -> Instruction:
    return make_instruction(opcode, OPS[opcode], shape, operands, attributes)


def constant(value: Array, shape: Shape) -> Instruction:
    return made("constant", shape=shape, value=value)


def stand_in(shape: Shape, arrays: Iterable[Array], values: dict[Instruction, Sequence[Array]]) -> Instruction:
    """New parameters in place of a value. Their arrays are added to `values`."""
    remaining = iter(arrays)
    if isinstance(shape, TupleShape):
        return made("tuple", *[stand_in(part, remaining, values) for part in shape.parts])
    parameter = made("parameter", shape=shape, number=0)
    values[parameter] = [next(remaining)]
    return parameter


def branches_of(conditional: Instruction) -> Sequence[Computation]:
    """In the order of their operands."""
    given = conditional.attributes
    return tuple(given["branch_computations"] or (given["true_computation"], given["false_computation"]))


def _fed(entry: Computation) -> list[Instruction]:
    return [*entry.parameters, *filter(fed_shape, entry.live)]


def _boundary(entry: Computation) -> list[Shape]:
    return [each.shape for each in (*entry.parameters, entry.root)]


def _results(entry: Computation) -> Sequence[Instruction]:
    return entry.root.operands if entry.root.is_tuple else (entry.root,)


def _kept_aliases(
    old: Module, entry: Computation, copies: Changes, resolved: Callable[[Instruction], Instruction]
) -> list[Alias]:
    """Those whose argument and result are still there, and still alike. Without them a fault of donation is lost."""
    results = list(_results(entry))
    boundary = (*old.entry.parameters, *_results(old.entry), *entry.parameters, *results)
    if any(isinstance(each.shape, TupleShape) for each in boundary):
        return []
    kept: list[Alias] = []
    for alias in aliases_of(old):
        argument = copies.get(resolved(old.entry.parameters[alias.argument]))
        result = copies.get(resolved(_results(old.entry)[alias.result]))
        taken = {each.result for each in kept}
        places = [place for place, each in enumerate(results) if each is result and place not in taken]
        if argument and argument.is_parameter and places and argument.shape == results[places[0]].shape:
            kept.append(Alias(argument.attributes["number"], places[0], alias.kind))
    return kept


class _Editor:
    """Names are kept, since they are how a user finds an instruction in the program that it came from."""

    def __init__(self, changes: Changes) -> None:
        self._changes = changes
        self.linked: list[Computation] = []
        self._shared: dict[tuple[Computation, tuple[Shape, ...]], Computation] = {}
        self._name = _namer()

    def computation(
        self, old: Computation, given: Sequence[Shape] | None, roots: Sequence[Instruction] = ()
    ) -> tuple[Computation, Changes]:
        """And where each instruction came from. The entry has no `given` shapes, and loses its unused parameters."""
        if not roots:
            effects = [each for each in old.live if each.has_effect]
            roots = [old.root, *effects]
        roots = [self.resolved(each) for each in roots]
        kept = []
        if given is not None:
            kept = [each for each in old.parameters if self.resolved(each).is_parameter]
        order = self._ordered([*map(self.resolved, kept), *roots], old.instructions)
        parameters = [each for each in order if each.is_parameter]
        if given is not None:
            parameters.sort(key=lambda each: each.attributes["number"])
        new: dict[Instruction, Instruction] = {}
        name = _namer()
        for number, each in enumerate(parameters):
            own = replace(each, attributes={"number": number})
            if given is None:
                new[each] = replace(own, name=name(f"in{number}"), annotations=shardings_of(each))
            else:
                new[each] = replace(own, name=name(each.name), shape=_like(each.shape, given[number]))
        for each in order:
            if each not in new:
                new[each] = self._inferred(each, name(each.name), [new[self.resolved(x)] for x in each.operands])
        self.linked.append(make_computation(self._name(old.name), list(new.values()), new[roots[0]], old.annotations))
        return self.linked[-1], {after: before for before, after in new.items()}

    def resolved(self, instruction: Instruction) -> Instruction:
        """What stands for it now. An element of a tuple that is in plain sight is taken directly."""
        while True:
            if instruction in self._changes:
                instruction = self._changes[instruction]
                continue
            if not instruction.is_tuple_element:
                return instruction
            whole = self.resolved(instruction.operands[0])
            if not whole.is_tuple:
                return instruction
            instruction = whole.operands[instruction.attributes["index"]]

    def _ordered(self, roots: Sequence[Instruction], as_before: Sequence[Instruction]) -> list[Instruction]:
        def after_operands(starts: Iterable[Instruction]) -> dict[Instruction, None]:
            done: dict[Instruction, None] = {}
            pending = [(each, False) for each in starts][::-1]
            while pending:
                each, is_ready = pending.pop()
                if is_ready:
                    done[each] = None
                elif each not in done:
                    pending.append((each, True))
                    pending += [(self.resolved(operand), False) for operand in reversed(each.operands)]
            return done

        needed = after_operands(roots)
        still_needed = [each for each in map(self.resolved, as_before) if each in needed]
        return list(after_operands([*still_needed, *roots]))

    def _inferred(self, old: Instruction, name: str, operands: Sequence[Instruction]) -> Instruction:
        shapes = [each.shape for each in operands]
        turns = count(1)

        def callee(computation: Computation) -> Computation:
            if old.op.has(Trait.BRANCHES):
                given = [shapes[next(turns)]]
            elif old.op.has(CALLERS):
                given = shapes
            else:
                given = [each.shape for each in computation.parameters]
            # XLA lets a fused computation have one caller only.
            key = (computation, tuple(given))
            if key not in self._shared or old.op.has(Trait.OWNS_CALLEE):
                self._shared[key] = self.computation(computation, given)[0]
            return self._shared[key]

        # Attributes are in the record's order, which has the true branch first.
        declared, attributes = refitted(old, shapes, old.attributes_with(callee))
        annotations = {key: text for key, text in old.annotations.items() if key != "control-predecessors"}
        new = make_instruction(name, old.op, declared, tuple(operands), attributes, annotations)
        return replace(new, shape=_like(old.shape, new.shape))


def _like(old: Shape, new: Shape) -> Shape:
    """The new sizes, with the old layouts."""
    if isinstance(old, TupleShape) and isinstance(new, TupleShape) and len(old.parts) == len(new.parts):
        return TupleShape(tuple(map(_like, old.parts, new.parts)))
    if isinstance(old, ArrayShape) and isinstance(new, ArrayShape) and old.rank == new.rank:
        return replace(old, type=new.type, dims=new.dims)
    return new


def _namer() -> Callable[[str], str]:
    taken: set[str] = set()
    numbers = count(1)

    def unique(wanted: str) -> str:
        name = wanted
        while name in taken:
            name = f"{wanted}_{next(numbers)}"
        taken.add(name)
        return name

    return unique
