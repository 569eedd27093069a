"""A computation while it is being drawn, and the ways to find an operand for it."""

import math
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias, TypeVar

import numpy as np
from hypothesis import strategies as st
from numpy.random import Generator

from cases.building import inputs
from cases.building.table import Maker
from conformance.strategies.coverage import producer_of
from conformance.strategies.parts import tile_sizes
from reference.ir.element_types import BY_NAME, Array, ElementType, type_of
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import ArrayShape, Dims, Layout, Shape, TupleShape, leaves
from reference.ops import OPS
from reference.transforms.verifier import make_computation, make_instruction

T = TypeVar("T")
# Adds instructions that use the value, and returns the last.
Step: TypeAlias = Callable[["Draft", Instruction], Instruction]

MOST_ELEMENTS = 2**17
_LARGEST_CONSTANT = 300
_INDEX_TYPES = (*["s32"] * 6, "s64", "u32", "s8", "u8", "s16", "u64")


class Unfit(Exception):
    """This step cannot be taken here. What it added is taken back."""


@dataclass(frozen=True)
class Source:
    """What all the computations of one program draw from."""

    draw: st.DrawFn
    random: Generator
    values: Maker
    types: Sequence[ElementType]
    admits: Callable[[Instruction], bool]
    # Hypothesis shrinks only the choices that it made, but has no room for those of a long program.
    is_shrinkable: bool = True
    # The (producer, consumer) opcodes that steps are steered away from. None leaves them to chance.
    seen: Container[tuple[str, str]] | None = None


def shape_of(value: Instruction) -> ArrayShape:
    assert isinstance(value.shape, ArrayShape)
    return value.shape


def dims_of(value: Instruction) -> Dims:
    return shape_of(value).dims


def element_of(value: Instruction) -> ElementType:
    return shape_of(value).type


def is_spellable(array: Array) -> bool:
    """XLA's parser loses the imaginary part of a constant whose real part is NaN."""
    return not (type_of(array).is_complex and np.isnan(array.real).any())


@dataclass
class Draft:
    source: Source
    outer: "Draft | None" = None
    counter: Instruction | None = None  # Of the loop whose body this is.
    instructions: list[Instruction] = field(default_factory=list)
    pool: list[Instruction] = field(default_factory=list)  # The results of steps, for later steps to use.
    # For each parameter: the entry's array, or the outer computation's instruction.
    arguments: list[Any] = field(default_factory=list)

    @property
    def depth(self) -> int:
        return self.outer.depth + 1 if self.outer else 0

    def pick(self, options: Sequence[T]) -> T:
        if not options:
            raise Unfit
        return options[self.between(0, len(options) - 1)]

    def unseen_after(self, x: Instruction, opcodes: Sequence[str]) -> Sequence[str]:
        """Those that have never read a result of this value's op; or all, if each has."""
        seen = self.source.seen or ()
        return [each for each in opcodes if (producer_of(x).op.name, each) not in seen] or opcodes

    def between(self, low: int, high: int) -> int:
        if not self.source.is_shrinkable:
            return low + int(self.source.random.integers(high - low + 1))
        return low + self.source.draw(st.integers(0, high - low))

    def one_in(self, count: int) -> bool:
        """Shrinks to False."""
        return self.between(1, count) == count

    def order(self, count: int) -> Dims:
        if not self.source.is_shrinkable:
            return tuple(map(int, self.source.random.permutation(count)))
        return tuple(self.source.draw(st.permutations(range(count))))

    def size(self, most: int = MOST_ELEMENTS) -> int:
        if self.one_in(3):
            size = self.source.draw(tile_sizes)
            if size <= most:
                return size
        return 0 if self.one_in(60) else min(self.between(1, 7), max(most, 1))

    def dims(self) -> Dims:
        sizes: list[int] = []
        for _ in range(self.pick([1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 4, 0])):
            sizes.append(self.size(MOST_ELEMENTS // 2 // max(math.prod(sizes), 1)))
        return tuple(sizes[axis] for axis in self.order(len(sizes)))

    def laid_out(self, shape: ArrayShape) -> ArrayShape:
        return replace(shape, layout=Layout(self.order(shape.rank)))

    def op(self, opcode: str, *operands: Instruction, shape: Shape | None = None, **given: Any) -> Instruction:
        known = OPS[opcode].attributes
        attributes = {name: known[name].coerce(value) if name in known else value for name, value in given.items()}
        return self._add(opcode, shape, operands, attributes)

    def _add(self, opcode: str, shape: Shape | None, operands: Sequence[Instruction], attributes: Any) -> Instruction:
        made = make_instruction(f"{opcode}.{len(self.instructions)}", OPS[opcode], shape, tuple(operands), attributes)
        if any(leaf.size > MOST_ELEMENTS for leaf in leaves(made.shape)) or not self.source.admits(made):
            raise Unfit
        self.instructions.append(made)
        return made

    def splice(self, computation: Computation, operands: Sequence[Instruction]) -> Instruction:
        """Copy another computation's instructions in."""
        new = dict(zip(computation.parameters, operands, strict=True))
        for each in computation.instructions:
            if each not in new:
                new[each] = self._add(each.op.name, each.shape, [new[x] for x in each.operands], each.attributes)
        return new[computation.root]

    def elements(self, value: Instruction) -> list[Instruction]:
        """Those of a tuple; an array is its own."""
        if not isinstance(value.shape, TupleShape):
            return [value]
        if value.is_tuple:
            return list(value.operands)
        return [self.op("get-tuple-element", value, index=index) for index in range(len(value.shape.parts))]

    def parameter(self, shape: Shape, argument: Any = None) -> Instruction:
        made = self.op("parameter", shape=shape, number=len(self.arguments))
        self.arguments.append(argument)
        return made

    def given(self, array: Array) -> Instruction:
        """A parameter that will hold this array. An inner computation gets it passed down."""
        shape = ArrayShape(type_of(array), array.shape)
        if self.outer:
            return self.parameter(shape, self.outer.given(array))
        return self.parameter(self.laid_out(shape) if shape.rank > 1 and self.one_in(8) else shape, array)

    def constant(self, value: Any, element: ElementType) -> Instruction:
        array = np.array(inputs.typed(value, element))
        array.flags.writeable = False
        return self.op("constant", shape=ArrayShape(element, array.shape), value=array)

    def holding(self, array: Array) -> Instruction:
        """A parameter or, since compilers fold those, a constant."""
        is_constant = array.size <= _LARGEST_CONSTANT and is_spellable(array) and self.one_in(3)
        return self.constant(array, type_of(array)) if is_constant else self.given(np.asarray(array))

    def array(self, element: ElementType, dims: Dims) -> Array:
        if math.prod(dims) > MOST_ELEMENTS:
            raise Unfit
        return np.asarray(self.source.values(self.source.random, element, dims))

    def scalar(self, element: ElementType) -> Instruction:
        """Mostly one of the numbers that simplifiers look for."""
        if self.one_in(4):
            return self.holding(self.array(element, ()))
        numbers = (0, 1, -1, 2, 3, 4, 7, -2, 8, *((0.5, -0.5, 0.1, np.inf, -np.inf) if element.is_float else ()))
        fitting = [
            n for n in numbers if element.lowest <= n <= element.highest or (np.isinf(n) and element.has_infinity)
        ]
        return self.constant(self.pick(fitting), element)

    def spread(self, value: Instruction, dims: Dims, axes: Sequence[int] = ()) -> Instruction:
        if dims_of(value) == dims:
            return value
        return self.op("broadcast", value, shape=ArrayShape(element_of(value), dims), dimensions=axes)

    def like(self, element: ElementType, dims: Dims) -> Instruction:
        """Any value of this shape."""
        match self.pick(["fresh", "fresh", "earlier", "earlier", "earlier", "scalar", "scalar", "vector", "iota"]):
            case "earlier" if self.pool:
                alike = [each for each in self.pool if (element_of(each), dims_of(each)) == (element, dims)]
                return self.fitted(self.pick(alike if alike and not self.one_in(4) else self.pool), element, dims)
            case "scalar":
                return self.spread(self.scalar(element), dims)
            case "vector" if dims:
                axis = self.pick(range(len(dims)))
                return self.spread(self.holding(self.array(element, (dims[axis],))), dims, [axis])
            case "iota" if dims and OPS["iota"].takes(element):
                return self.op("iota", shape=ArrayShape(element, dims), iota_dimension=self.pick(range(len(dims))))
        return self.holding(self.array(element, dims))

    def converted(self, value: Instruction, element: ElementType) -> Instruction:
        if element_of(value).is_complex and not element.is_complex:
            value = self.op(self.pick(["real", "imag", "abs"]), value)
        if element_of(value) is element:
            return value
        return self.op("convert", value, shape=ArrayShape(element, dims_of(value)))

    def reshaped(self, value: Instruction, dims: Dims) -> Instruction:
        return value if dims_of(value) == dims else self.op("reshape", value, shape=ArrayShape(element_of(value), dims))

    def fitted(self, value: Instruction, element: ElementType, dims: Dims) -> Instruction:
        """The value, made into this shape by slicing, padding and reshaping."""
        value = self.converted(value, element)
        size = math.prod(dims)
        if shape_of(value).size == size:
            return self.reshaped(value, dims)
        if not dims_of(value):
            return self.spread(value, dims)
        wanted = dims
        if len(dims_of(value)) != len(dims):
            value = self.reshaped(value, (shape_of(value).size,))
            wanted = (size,)
        kept = tuple(map(min, dims_of(value), wanted))
        if kept != dims_of(value):
            starts = [self.between(0, has - keeps) for has, keeps in zip(dims_of(value), kept, strict=True)]
            value = self.op("slice", value, slice=[(a, a + n) for a, n in zip(starts, kept, strict=True)])
        lacking = [wants - keeps for wants, keeps in zip(wanted, kept, strict=True)]
        if any(lacking):
            lows = [self.between(0, each) for each in lacking]
            padding = [(low, each - low) for low, each in zip(lows, lacking, strict=True)]
            value = self.op("pad", value, self.scalar(element), padding=padding)
        return self.reshaped(value, dims)

    def index_type(self) -> ElementType:
        names = [name for name in _INDEX_TYPES if BY_NAME[name] in self.source.types]
        return BY_NAME[self.pick(names or ["s32"])]

    def starts(self, rooms: Sequence[int]) -> list[Instruction]:
        """For a dynamic slice that can move this far along each axis. Some are out of range."""
        element = element_of(self.counter) if self.counter else self.index_type()

        def start(room: int) -> Instruction:
            if self.counter and self.one_in(2):
                return self.op("add", self.counter, self.constant(1, element)) if self.one_in(4) else self.counter
            value = self.pick([0, *[self.between(0, room)] * 3, room, room + 1, room + 3, -1, element.highest])
            return self.holding(np.array(min(max(value, element.lowest), element.highest), element.dtype))

        return [start(room) for room in rooms]

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Takes back what was added here and in outer computations, if it turns out unfit."""
        lists: list[list[Any]] = []
        draft = self
        while True:
            lists += [draft.instructions, draft.pool, draft.arguments]
            if not draft.outer:
                break
            draft = draft.outer
        lengths = list(map(len, lists))
        try:
            yield
        except Unfit:
            for each, length in zip(lists, lengths, strict=True):
                del each[length:]

    def inner(self, *operands: Instruction) -> "Draft":
        """A computation to call, with these as its first parameters and its pool."""
        inner = Draft(self.source, self)
        inner.pool += [inner.parameter(replace(shape_of(each), layout=None), each) for each in operands]
        return inner

    def unused(self) -> list[Instruction]:
        """The results of steps that no other such result depends on, the last first."""
        unused = []
        needed: set[Instruction] = set()
        results = set(self.pool)
        for each in reversed(self.instructions):
            if each in results and each not in needed and each.operands:
                unused.append(each)
            if each in results or each in needed:
                needed.update(each.operands)
        return unused

    def build(self, name: str, *results: Instruction) -> Computation:
        root = results[0] if len(results) == 1 else self.op("tuple", *results)
        live = {*Computation(name, tuple(self.instructions), root).live}
        return make_computation(name, [x for x in self.instructions if x in live or x.is_parameter], root)
