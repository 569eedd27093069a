"""Making modules in Python, in the manner of XlaBuilder."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial, wraps
from typing import Concatenate, ParamSpec

import numpy as np

from reference import ops
from reference.base import limits
from reference.base.errors import CircumstanceError, Error, is_circumstantial, suggestion, wrong_type
from reference.ir import element_types
from reference.ir.element_types import ElementType, convert, type_of
from reference.ir.module import Instruction, Module
from reference.ir.shapes import ArrayShape, Dims, Shape, TupleShape, compatible
from reference.ir.syntax.shape_text import parse_shape
from reference.ir.window import make_window
from reference.transforms.rewriting import link
from reference.transforms.verifier import make_computation, make_instruction

P = ParamSpec("P")

# What Python raises on an argument of the wrong kind.
_BAD_ARGUMENT: tuple[type[Exception], ...] = (TypeError, ValueError, OverflowError, AttributeError, LookupError)
_REMEMBERED: tuple[type[Exception], ...] = (Error, *_BAD_ARGUMENT)


@dataclass(frozen=True)
class Operand:
    """A value in a Builder. After the builder's first error, it stands for nothing."""

    _builder: "Builder"
    _instruction: Instruction | None


def _remembering(method: Callable[Concatenate["Builder", P], Operand]) -> Callable[Concatenate["Builder", P], Operand]:
    """Keep the first error for `build`, and do nothing after it."""

    @wraps(method)
    def guarded(builder: "Builder", /, *arguments: P.args, **keywords: P.kwargs) -> Operand:
        if builder.first_error is None:
            try:
                return method(builder, *arguments, **keywords)
            except _REMEMBERED as error:
                cause = error.cause if isinstance(error, Error) else f"{method.__name__}: {error}"
                kind = CircumstanceError if is_circumstantial(error) else Error
                builder.first_error = builder.first_error or kind(f"while building {builder.name}: {cause}")
        return Operand(builder, None)

    return guarded


class Builder:
    """Adds instructions one by one. It remembers its first error, and `build` raises it.

    Every opcode is a method, with `_` for `-` and after a Python keyword: `b.shift_left(x, y)`, `b.and_(x, y)`.
    Attributes go by their HLO names, shapes are text, and a computation is another builder's `build()`.
    """

    def __init__(self, name: str = "main") -> None:
        if not isinstance(name, str):
            raise wrong_type("a builder's name", "text", name)
        self.name = name
        self.first_error: Error | None = None
        self._instructions: list[Instruction] = []
        self._parameter_count = 0

    def build(self, root: Operand | None = None) -> Module:
        """The module that returns `root`, or the last instruction."""
        if self.first_error:
            raise self.first_error
        if not self._instructions:
            raise Error(f"while building {self.name}: there is no instruction")
        name = re.sub(r"[^A-Za-z0-9_.\-]", "_", self.name)
        if not re.match(r"[A-Za-z_]", name) or name in element_types.BY_NAME:
            name = f"_{name}"
        result = self._instructions[-1] if root is None else self._own(root)
        return link(name, make_computation(name, self._instructions, result))

    def dims_of(self, operand: Operand) -> Dims:
        """An array's dimensions. Raises the first error, if there was one."""
        if self.first_error:
            raise self.first_error
        return self._array(operand).dims

    def shape_of(self, operand: Operand) -> Shape:
        """Raises the first error, if there was one."""
        if self.first_error:
            raise self.first_error
        return self._own(operand).shape

    def __getattr__(self, name: str) -> Callable[..., Operand]:
        opcode = name.removesuffix("_").replace("_", "-")
        if opcode not in ops.OPS:
            raise AttributeError(f"a Builder has no method or opcode '{name}'")
        return partial(self.op, opcode)

    @_remembering
    def op(
        self,
        /,
        opcode: str,
        *operands: Operand,
        shape: str | None = None,
        broadcast_dimensions: Sequence[int] | None = None,
        **attributes: object,
    ) -> Operand:
        """Add any instruction. `shape` declares the result, with a layout if it has one.

        A binary elementwise op broadcasts a scalar, dimensions of size 1, and by `broadcast_dimensions`.
        """
        op = ops.named(opcode)
        if op.is_elementwise and len(operands) == op.arity == 2:
            operands = self._broadcast_together(operands[0], operands[1], broadcast_dimensions)
        elif broadcast_dimensions is not None:
            raise Error(f"{opcode} takes no broadcast_dimensions")
        for name, value in attributes.items():
            if name not in op.attributes:
                raise Error(f"{opcode} has no attribute '{name}'{suggestion(name, op.attributes)}")
            try:
                attributes[name] = op.attributes[name].coerce(value)
            except _BAD_ARGUMENT as error:
                raise Error(f"{opcode}: the attribute {name} cannot be {value!r}: {error}") from None
        return self._add(opcode, None if shape is None else _shape(shape), operands, attributes)

    @_remembering
    def parameter(self, shape: str) -> Operand:
        """The next parameter, such as `b.parameter("f32[2,3]{0,1}")`."""
        self._parameter_count += 1
        return self._add("parameter", _shape(shape), (), {"number": self._parameter_count - 1})

    @_remembering
    def constant(self, value: object, type: str | None = None) -> Operand:
        """An array or number, converted to the element type if one is named."""
        with np.errstate(all="ignore"):
            array = np.array(value if type is None else convert(np.asarray(value), _element(type)))
        array.flags.writeable = False
        return self._add("constant", ArrayShape(type_of(array), array.shape), (), {"value": array})

    @_remembering
    def convert(self, operand: Operand, type: str) -> Operand:
        return self._add("convert", ArrayShape(_element(type), self._array(operand).dims), (operand,), {})

    @_remembering
    def reshape(self, operand: Operand, dims: Sequence[int]) -> Operand:
        return self._add("reshape", self._resized(operand, dims), (operand,), {})

    @_remembering
    def broadcast(self, operand: Operand, dims: Sequence[int], dimensions: Sequence[int] = ()) -> Operand:
        """To a result of size `dims`, where the operand's dimension i becomes `dimensions[i]`."""
        return self.op("broadcast", operand, shape=str(self._resized(operand, dims)), dimensions=dimensions)

    @_remembering
    def reduce(
        self,
        operands: Operand | Sequence[Operand],
        inits: Operand | Sequence[Operand],
        reducer: Module,
        dimensions: Sequence[int],
    ) -> Operand:
        return self.op("reduce", *_several(operands), *_several(inits), dimensions=dimensions, to_apply=reducer)

    @_remembering
    def reduce_window(
        self,
        operands: Operand | Sequence[Operand],
        inits: Operand | Sequence[Operand],
        reducer: Module,
        size: Sequence[int],
        strides: Sequence[int] | None = None,
        padding: str | Sequence[tuple[int, int]] = "VALID",
        base_dilations: Sequence[int] | None = None,
        window_dilations: Sequence[int] | None = None,
    ) -> Operand:
        """`padding` is "VALID", "SAME", or a (low, high) pair for each dimension, which may be negative."""
        inputs = _several(operands)
        if not inputs:
            raise Error("reduce-window: there must be at least one operand")
        window = make_window(self._array(inputs[0]).dims, size, strides, padding, base_dilations, window_dilations)
        return self.op("reduce-window", *inputs, *_several(inits), window=window, to_apply=reducer)

    def inline(self, module: Module, *operands: Operand) -> list[Operand]:
        """Add the instructions of a module's entry, on these operands. Gives its result, or the parts of its tuple.

        Raises the first error, if there was one.
        """
        entry = module.entry
        given = TupleShape(tuple(map(self.shape_of, operands)))
        taken = TupleShape(module.parameter_shapes)
        if not compatible(given, taken):
            raise Error(f"while building {self.name}: {module.name} takes {taken}, but is given {given}")
        copies = dict(zip(entry.parameters, map(self._own, operands), strict=True))
        for each in entry.live:
            if each.is_parameter or (each is entry.root and each.is_tuple):
                continue
            name = f"{each.op.name}.{len(self._instructions)}"
            copies[each] = replace(each, name=name, operands=tuple(copies[operand] for operand in each.operands))
            self._instructions.append(copies[each])
        results = entry.root.operands if entry.root.is_tuple else [entry.root]
        return [Operand(self, copies[each]) for each in results]

    def _add(
        self, opcode: str, shape: Shape | None, operands: Sequence[Operand], attributes: dict[str, object]
    ) -> Operand:
        limits.INSTRUCTIONS.check(len(self._instructions) + 1)
        name = f"{opcode}.{len(self._instructions)}"
        own = tuple(map(self._own, operands))
        self._instructions.append(make_instruction(name, ops.named(opcode), shape, own, attributes))
        return Operand(self, self._instructions[-1])

    def _own(self, operand: Operand) -> Instruction:
        if not isinstance(operand, Operand):
            raise Error(f"an operand must come from this builder, but is of type {type(operand).__name__}")
        if operand._builder is not self or operand._instruction is None:
            raise Error(f"an operand belongs to another builder, {operand._builder.name}")
        return operand._instruction

    def _array(self, operand: Operand) -> ArrayShape:
        shape = self._own(operand).shape
        if not isinstance(shape, ArrayShape):
            raise Error(f"the operand is {shape}, but must be an array")
        return shape

    def _resized(self, operand: Operand, dims: Sequence[int]) -> ArrayShape:
        shape = ArrayShape(self._array(operand).type, tuple(map(int, dims)))
        shape.check()
        return shape

    def _broadcast_together(self, a: Operand, b: Operand, mapping: Sequence[int] | None) -> tuple[Operand, Operand]:
        shapes = self._array(a), self._array(b)
        rank = max(shape.rank for shape in shapes)
        lower = min(shapes, key=lambda shape: shape.rank)
        if mapping is None:
            if 0 < lower.rank < rank:
                raise Error(f"{shapes[0]} and {shapes[1]} differ in rank; give broadcast_dimensions")
            mapping = range(lower.rank)
        if len(mapping) != lower.rank or list(mapping) != sorted(set(mapping) & set(range(rank))):
            raise Error(f"broadcast_dimensions must map each dimension of {lower}, in increasing order, below {rank}")
        sizes = []  # For each operand, its size along each axis of the result that it has.
        for shape in shapes:
            axes = mapping if shape.rank < rank else range(rank)
            sizes.append(dict(zip(axes, shape.dims, strict=True)))
        full_rank_dims = [[size.get(axis, 1) for axis in range(rank)] for size in sizes]
        try:
            dims = np.broadcast_shapes(*full_rank_dims)
        except ValueError:
            raise Error(f"{shapes[0]} and {shapes[1]} cannot be broadcast together") from None
        return self._stretched(a, sizes[0], dims), self._stretched(b, sizes[1], dims)

    def _stretched(self, operand: Operand, sizes: dict[int, int], dims: Dims) -> Operand:
        kept = [axis for axis, size in sizes.items() if size == dims[axis]]
        if len(kept) < len(sizes):
            operand = self.reshape(operand, [dims[axis] for axis in kept])
        return operand if len(kept) == len(dims) else self.broadcast(operand, dims, kept)


def _shape(text: str) -> Shape:
    if not isinstance(text, str):
        raise wrong_type("a shape", 'text such as "f32[2,3]"', text)
    return parse_shape(text)


def _element(name: str) -> ElementType:
    if not isinstance(name, str):
        raise Error(f'an element type must be its name in HLO, such as "f32", not {name!r}')
    return element_types.named(name)


def _several(operands: Operand | Sequence[Operand]) -> Sequence[Operand]:
    return [operands] if isinstance(operands, Operand) else operands
