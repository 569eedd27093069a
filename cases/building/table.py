"""Cases written as a few lines of HLO, in which the type `T` stands for each element type of the row."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

import numpy as np
from numpy.random import Generator

from cases.building import inputs
from cases.case import Case, Content
from reference import Module, parse_hlo
from reference.interpreter.boundary import Signature
from reference.ir.element_types import ARRAY_TYPES, BY_NAME, Array, ElementType, Kind
from reference.ir.shapes import Dims

Maker: TypeAlias = Callable[[Generator, ElementType, Dims], Array]

EVERY = tuple(element.name for element in ARRAY_TYPES)
# For ops that only move elements: one type of each size and kind.
SIZES = ("pred", "s4", "u8", "bf16", "f32", "s64", "c128")
NUMBERS = ("s8", "s32", "u64", "bf16", "f16", "f32", "f64", "c64")
USUAL = ("s32", "bf16", "f32")
F32 = ("f32",)

# Each is added to the programs that name it.
_COMPUTATIONS = {
    **{
        f"{opcode}_T": f"ROOT r = {opcode}(T[] parameter(0), T[] parameter(1))"
        for opcode in ("add", "subtract", "multiply", "maximum", "minimum", "and", "or", "xor")
    },
    **{
        f"{way}_T": f"ROOT r = compare(T[] parameter(0), T[] parameter(1)), direction={way}"
        for way in ("LT", "GT", "GE", "LE")
    },
    "second_T": "a = T[] parameter(0)\nROOT b = T[] parameter(1)",
}


@dataclass(frozen=True)
class Row:
    # Parameters are written `a: T[2,3]`, each on its own line or with `;` between them.
    body: str
    types: Sequence[str] = USUAL
    # For each run, a maker for each input in order; the last serves for the rest.
    runs: Sequence[Sequence[Maker]] = ((inputs.modest,),)
    before: str = ""
    header: str = ""


def from_table(family: str, table: Mapping[str, Row]) -> Iterator[Case]:
    """A key is `opcode/form`, and its ids are `family/opcode/type/form`."""
    for key, row in table.items():
        opcode, form = key.split("/")
        for name in row.types:
            yield Case(f"{family}/{opcode}/{name}/{form}", partial(_content, row, BY_NAME[name]))


def _content(row: Row, element: ElementType, random: Generator) -> Content:
    module = module_of(row, element)
    return Content(module, runs_for(module, row.runs, random))


def module_of(row: Row, element: ElementType) -> Module:
    numbers = iter(range(100))
    body = re.sub(r"\b(\w+): ([^;\n]+)", lambda found: f"{found[1]} = {found[2]} parameter({next(numbers)})", row.body)
    named = "".join(f"{name} {{ {text} }}\n" for name, text in _COMPUTATIONS.items() if name in row.before + body)
    text = f"HloModule case{row.header}\n{named}{row.before}\nENTRY main {{\n{body}\n}}".replace(";", "\n")
    text = re.sub(r"\bR\[", f"{element.part}[", text)
    text = re.sub(r"\bT\[", f"{element}[", text)
    return parse_hlo(text)


def runs_for(module: Module, runs: Sequence[Sequence[Maker]], random: Generator) -> list[list[Array]]:
    shapes = Signature.of(module).inputs
    return [
        [maker_of(makers, number)(random, shape.type, shape.dims) for number, shape in enumerate(shapes)]
        for makers in runs
    ]


def maker_of(makers: Sequence[Maker], number: int) -> Maker:
    """The last serves for the rest of the inputs."""
    return makers[min(number, len(makers) - 1)]


def within(low: int, high: int) -> Maker:
    """Whole numbers, as far as the type has them."""

    def make(random: Generator, element: ElementType, dims: Dims) -> Array:
        ends = int(max(low, element.lowest)), int(min(high, element.highest))
        whole = inputs.whole(random, element, dims, *ends)
        if element.is_complex:
            return inputs.typed(whole + 1j * random.integers(low, high + 1, dims), element)
        return whole

    return make


def fixed(values: object) -> Maker:
    return lambda random, element, dims: inputs.typed(np.broadcast_to(np.asarray(values), dims), element)


def signs(random: Generator, element: ElementType, dims: Dims) -> Array:
    """No zeros, so that every lost term shows, and so small that every sum is exact."""
    values = random.choice([1, -1 if element.lowest < 0 else 2], dims)
    if element.is_complex:
        values = values + 1j * random.choice([1, -1], dims)
    return inputs.typed(values, element)


def not_finite(random: Generator, element: ElementType, dims: Dims) -> Array:
    return inputs.sprinkled(random, signs(random, element, dims), [np.inf, -np.inf, np.nan, 0.0], 0.08)


def distinct(random: Generator, element: ElementType, dims: Dims) -> Array:
    count = int(np.prod(dims))
    below_zero = count // 2 if element.lowest < 0 else 0
    return inputs.typed(random.permutation(count).reshape(dims) - below_zero, element)


def with_specials(random: Generator, element: ElementType, dims: Dims) -> Array:
    """Half are the type's special values, but none is subnormal."""
    special = inputs.without_subnormals(inputs.special(element))
    return np.where(random.random(dims) < 0.5, random.choice(special, dims), inputs.ordinary(random, element, dims))


def easily_lost(random: Generator, element: ElementType, dims: Dims) -> Array:
    """What a copy loses if it goes through arithmetic, or through a narrower or a float type."""
    if element.kind in Kind.INEXACT:
        return inputs.typed(random.choice([-0.0, -0.0, np.nan, -np.inf, element.highest], dims), element)
    return inputs.typed(random.choice(np.array([element.lowest, element.highest], element.widest), dims), element)


def positive(random: Generator, element: ElementType, dims: Dims) -> Array:
    return inputs.typed(random.uniform(0.5, 2, dims), element)
