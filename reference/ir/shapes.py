"""Shapes and layouts, and the nesting of tuples."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

from reference.base import limits
from reference.base.errors import Error
from reference.ir.element_types import ElementType
from reference.ir.quantization import Quantization

Dims: TypeAlias = tuple[int, ...]


@dataclass(frozen=True)
class Layout:
    minor_to_major: Dims
    details: str = ""  # Tiles, element size and memory space, as written: "T(8,128)S(1)".

    def __str__(self) -> str:
        order = ",".join(map(str, self.minor_to_major))
        suffix = f":{self.details}" if self.details else ""
        return "{" + order + suffix + "}"


@dataclass(frozen=True)
class ArrayShape:
    type: ElementType
    dims: Dims = ()
    layout: Layout | None = None
    bounded: frozenset[int] = frozenset()  # Dimensions written "<=N".
    quantization: Quantization | None = None  # Then `type` is its storage type. Only StableHLO's text shows it.
    is_buffer: bool = False  # Custom-calls may change it in place.

    def __str__(self) -> str:
        sizes = (f"<={size}" if axis in self.bounded else str(size) for axis, size in enumerate(self.dims))
        return f"{self.type}[{','.join(sizes)}]"

    @property
    def rank(self) -> int:
        return len(self.dims)

    @property
    def size(self) -> int:
        return math.prod(self.dims)

    @property
    def bytes(self) -> int:
        return self.size * self.type.dtype.itemsize

    @property
    def minor_to_major(self) -> Dims:
        return self.layout.minor_to_major if self.layout else tuple(reversed(range(self.rank)))

    @property
    def is_row_major(self) -> bool:
        return self.minor_to_major == tuple(reversed(range(self.rank)))

    def admits(self, dims: Dims) -> bool:
        """Whether a value may have these dimensions."""
        if not self.bounded or len(dims) != self.rank:
            return dims == self.dims
        for axis, (size, declared) in enumerate(zip(dims, self.dims, strict=True)):
            fits = size <= declared if axis in self.bounded else size == declared
            if not fits:
                return False
        return True

    def check(self) -> None:
        limits.RANK.check(self.rank)
        if any(size < 0 for size in self.dims):
            raise Error(f"{self} has a negative dimension")
        if math.prod(size or 1 for size in self.dims) * self.type.dtype.itemsize >= 2**63:
            raise Error(f"the size of {self} does not fit 64 bits")
        if self.layout and sorted(self.layout.minor_to_major) != list(range(self.rank)):
            raise Error(f"the layout {self.layout} must name each of the {self.rank} dimensions of {self} once")


@dataclass(frozen=True)
class TupleShape:
    parts: tuple["Shape", ...]

    def __str__(self) -> str:
        return f"({', '.join(map(str, self.parts))})"

    @cached_property
    def bytes(self) -> int:
        return sum(part.bytes for part in self.parts)

    @cached_property
    def depth(self) -> int:
        return 1 + max((part.depth for part in self.parts if isinstance(part, TupleShape)), default=0)

    @cached_property
    def count(self) -> int:
        """How many shapes this holds, at any depth."""
        return sum(1 + (part.count if isinstance(part, TupleShape) else 0) for part in self.parts)

    def check(self) -> None:
        limits.admit_nesting(self.depth)
        # Inferred tuples of tuples can double in size with each line of text.
        if self.count > limits.INSTRUCTIONS.value:
            raise Error(f"the tuple is too large: counting its elements, {limits.INSTRUCTIONS.refusal(self.count)}")


Shape: TypeAlias = ArrayShape | TupleShape


def compatible(a: Shape, b: Shape) -> bool:
    """Equal but for layouts, which do not affect values."""
    if a is b:
        return True
    if isinstance(a, ArrayShape):
        return isinstance(b, ArrayShape) and a.type is b.type and a.dims == b.dims
    return isinstance(b, TupleShape) and len(a.parts) == len(b.parts) and all(map(compatible, a.parts, b.parts))


def with_layouts(shape: Shape) -> str:
    if isinstance(shape, TupleShape):
        return f"({', '.join(map(with_layouts, shape.parts))})"
    text = str(shape)
    # XLA's parser takes no empty braces in a signature.
    if shape.layout and (shape.dims or shape.layout.details):
        text += str(shape.layout)
    return f"b({text})" if shape.is_buffer else text


def leaves(*shapes: Shape) -> list[ArrayShape]:
    """The arrays in these shapes, depth first."""
    found = []
    for shape in shapes:
        if isinstance(shape, TupleShape):
            found += leaves(*shape.parts)
        else:
            found.append(shape)
    return found


def flatten(value: object) -> list[Any]:
    """The leaves of nested Python tuples, depth first."""
    if not isinstance(value, tuple):
        return [value]
    return [leaf for part in value for leaf in flatten(part)]


def unflatten(shapes: Iterable[Shape], flat: Iterable[object]) -> tuple[Any, ...]:
    """One value for each shape, nested as it is."""
    remaining = iter(flat)
    values: list[object] = []
    for shape in shapes:
        if isinstance(shape, TupleShape):
            values.append(unflatten(shape.parts, remaining))
        else:
            values.append(next(remaining))
    return tuple(values)


def map_leaves(function: Callable[[Any], object], value: object) -> Any:
    if not isinstance(value, tuple):
        return function(value)
    return tuple([map_leaves(function, part) for part in value])


def with_entry(values: Dims, axis: int, value: int) -> Dims:
    return (*values[:axis], value, *values[axis + 1 :])


def other_axes(rank: int, *taken: Dims) -> Dims:
    return tuple(axis for axis in range(rank) if not any(axis in axes for axes in taken))
