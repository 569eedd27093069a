"""The strategy for whole programs."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np
from hypothesis import strategies as st
from numpy.random import Generator

from cases.building import inputs
from conformance.strategies.draft import Draft, Source, dims_of, shape_of
from conformance.strategies.limits import Limits
from conformance.strategies.parts import generators, small, with_special_values
from conformance.strategies.steps import grow
from reference import Error, Module, print_hlo
from reference.ir.element_types import Array, ElementType
from reference.ir.module import Instruction
from reference.ir.shapes import Dims
from reference.transforms.rewriting import link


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
    limits = Limits.of(types, opcodes, admits)
    if max_steps < 1:
        raise Error(f"max_steps is {max_steps}, but must be at least 1")
    return _programs(limits, max_steps)


def _with_few_special_values(random: Generator, element: ElementType, dims: Dims) -> Array:
    """So few that most sums meet none."""
    values = np.array(inputs.modest(random, element, dims))
    if values.size:
        np.put(values, random.integers(0, values.size, 2), random.choice(inputs.special(element), 2))
    return values


VALUES = (small, inputs.modest, inputs.modest, inputs.ordinary, _with_few_special_values, with_special_values)


@st.composite
def _programs(draw: st.DrawFn, limits: Limits, most: int) -> Example:
    draft = Draft(Source(draw, draw(generators), draw(st.sampled_from(VALUES)), limits.weighted_types, limits.admits))
    start(draft)
    return finished(draft, grow(draft, draft.between(1, most)))


def start(draft: Draft) -> None:
    """Gives it a first value."""
    while not draft.pool:
        with draft.attempt():
            array = draft.array(draft.pick(draft.source.types), draft.dims())
            draft.pool.append(draft.holding(array) if draft.one_in(3) else draft.given(array))


def finished(draft: Draft, last: Instruction) -> Example:
    """It returns every value that no step has used."""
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
