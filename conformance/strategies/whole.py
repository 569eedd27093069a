"""The strategy for whole programs."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np
from hypothesis import strategies as st
from numpy.random import Generator

from cases.building import inputs
from conformance.strategies.draft import Draft, Source, dims_of, shape_of
from conformance.strategies.parts import generators, small, with_special_values
from conformance.strategies.steps import grow
from reference import Error, Module, ops, print_hlo
from reference.ir import element_types
from reference.ir.element_types import ARRAY_TYPES, Array, ElementType
from reference.ir.module import Instruction
from reference.ir.shapes import Dims, leaves
from reference.ir.traits import Trait
from reference.transforms.rewriting import link

# Most programs are in the types that models use, where a fault matters most.
_WEIGHTS = {
    "f32": 24,
    "s32": 20,
    "bf16": 6,
    "f16": 4,
    "f64": 5,
    "s8": 4,
    "u8": 4,
    "s64": 4,
    "u32": 4,
    "pred": 4,
    "c64": 3,
}
ALWAYS_DRAWN = Trait.PARAMETER | Trait.CONSTANT | Trait.PACKS | Trait.UNPACKS


@dataclass(frozen=True, repr=False)
class Example:
    """A program, and an array for each of its parameters."""

    module: Module
    arguments: list[Array]

    def __repr__(self) -> str:
        return "\n".join([print_hlo(self.module), *(f"in{n} = {each!r}" for n, each in enumerate(self.arguments))])


def programs(
    *,
    types: Iterable[str] | None = None,
    opcodes: Iterable[str] | None = None,
    max_steps: int = 6,
    admits: Callable[[Instruction], bool] | None = None,
) -> st.SearchStrategy[Example]:
    """Valid programs of several ops, with arguments. Each step adds one op, or one pattern of a few.

    `types` limits the element types of data; predicates and indices come in where an op needs them.
    `opcodes` limits the ops besides parameters, constants and tuples. `admits` may refuse any instruction.
    """
    elements = ARRAY_TYPES if types is None else tuple(map(element_types.named, types))
    names = set(ops.OPS) if opcodes is None else {ops.named(name).name for name in opcodes}
    if not elements or element_types.TOKEN in elements:
        raise Error("the types must be one or more types of arrays, such as f32")
    if max_steps < 1:
        raise Error(f"max_steps is {max_steps}, but must be at least 1")
    permitted = {*elements, *map(element_types.named, ("pred", "s32"))}

    def is_admitted(instruction: Instruction) -> bool:
        is_named = instruction.op.name in names or instruction.op.has(ALWAYS_DRAWN)
        if not is_named or any(leaf.type not in permitted for leaf in leaves(instruction.shape)):
            return False
        if admits and not admits(instruction):
            return False
        inner = (each for callee in instruction.callees for each in callee.instructions)
        return all(map(is_admitted, inner))

    weighted = sorted(elements, key=lambda each: -_WEIGHTS.get(each.name, 1))
    return _programs([each for each in weighted for _ in range(_WEIGHTS.get(each.name, 1))], is_admitted, max_steps)


def _with_few_special_values(random: Generator, element: ElementType, dims: Dims) -> Array:
    """So few that most sums meet none."""
    values = np.array(inputs.modest(random, element, dims))
    if values.size:
        np.put(values, random.integers(0, values.size, 2), random.choice(inputs.special(element), 2))
    return values


_VALUES = (small, inputs.modest, inputs.modest, inputs.ordinary, _with_few_special_values, with_special_values)


@st.composite
def _programs(draw: st.DrawFn, types: list[ElementType], admits: Callable[[Instruction], bool], most: int) -> Example:
    draft = Draft(Source(draw, draw(generators), draw(st.sampled_from(_VALUES)), types, admits))
    while not draft.pool:
        with draft.attempt():
            array = draft.array(draft.pick(types), draft.dims())
            draft.pool.append(draft.holding(array) if draft.one_in(3) else draft.given(array))
    last = grow(draft, draft.between(1, most))
    outputs = [last, *draft.unused()]
    if draft.one_in(5):
        outputs.append(draft.pick(draft.pool))
    outputs = list(dict.fromkeys(outputs))
    with draft.attempt():
        if len(dims_of(last)) > 1 and draft.one_in(8):
            outputs[0] = draft.op("copy", last, shape=draft.laid_out(shape_of(last)))
    with draft.attempt():
        return Example(link("fuzzed", draft.build("main", *outputs)), draft.arguments)
    return Example(link("fuzzed", draft.build("main", last)), draft.arguments)  # Tuples are not admitted.
