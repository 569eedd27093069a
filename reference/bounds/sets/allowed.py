"""The values of the bounds domain: for each element of an array, the set of what it may be."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from reference.bounds.policy.allowances import OPEN_FLAGS, UNDECIDED
from reference.bounds.sets.spans import MOST_SPANS, Span, ends, hull, merged, point
from reference.ir.element_types import BY_NAME, Array, ElementType, convert, make_complex, type_of
from reference.ir.shapes import Dims
from reference.ir.values import Abstract

if TYPE_CHECKING:
    from reference.bounds.rules.random import Law
    from reference.bounds.rules.sorting import Rearrangement
    from reference.bounds.sets.accumulations import Accumulation, Repeats

NOT_WAIVED = np.zeros((), np.uint16)


class UndecidedPath(Exception):
    """What the program does next depends on a value that has several legal answers."""


class _Value(Abstract):
    """What lets definitions of control flow and transfers work on bounds."""

    @staticmethod
    def move(function: Callable[..., Array], *values: Any) -> Bound:
        return move(function, *map(lifted, values))

    def padded(self, widths: list[tuple[int, int]]) -> Bound:
        padding = flag(np.pad(np.zeros(self.dims, bool), widths, constant_values=True), OPEN_FLAGS["unspecified"])
        return with_waivers(self.move(lambda array: np.pad(array, widths), self), padding)

    def as_integer(self) -> int:
        known = as_known(lifted(self))
        if known is None:
            raise UndecidedPath
        return int(known.array)


@dataclass(frozen=True)
class Allowed(_Value):
    """A set of real numbers or integers: a union of spans, and perhaps NaN. All arrays have one shape."""

    element: ElementType
    spans: tuple[Span, ...]
    nan: Array
    waived: Array  # Flags that say why a value outside the set may still be no fault.
    # What a compiler could know of how the value came about.
    is_constant: bool = False
    is_product: bool = False
    origin: tuple[Any, ...] | None = None  # The opcode, then the operands.
    chain: Accumulation | None = None
    repeats: Repeats | None = None
    law: Law | Rearrangement | None = None  # What must hold of the array as a whole.
    held: Allowed | None = None  # An f64 result as later ops may see it, before it was rounded.

    @property
    def dims(self) -> Dims:
        return self.nan.shape

    @property
    def hull(self) -> Span:
        return hull(self.spans)

    @property
    def is_single(self) -> Array:
        """Where there is just one value."""
        low, high = self.hull
        return np.asarray(np.where(self.nan, low > high, low == high))

    @property
    def lacks_numbers(self) -> bool:
        """Whether some element can only be NaN or infinite."""
        low, high = ends(self.hull, self.element)
        return self.element.is_float and not (np.isfinite(low) | np.isfinite(high) | (low < high)).all()

    def holds(self, values: Array) -> Array:
        keys, upper = point(values, self.element)
        inside = reduce(np.logical_or, ((span.low <= keys) & (keys <= span.high) for span in self.spans))
        return np.where(keys > upper, self.nan, inside)

    def extended(self, spans: Iterable[Span] = (), nan: Any = False, waived: Any = NOT_WAIVED) -> Allowed:
        return allowed(self.element, [*self.spans, *spans], self.nan | nan, self.waived | waived)

    def only_where(self, mask: Array) -> Allowed:
        """Elsewhere the set is empty, to be filled by a union."""
        spans = [span.only_where(mask) for span in self.spans]
        return allowed(self.element, spans, self.nan & mask, self.waived * mask, len(spans))


@dataclass(frozen=True)
class Pair(_Value):
    """A set of complex numbers: any allowed real part with any allowed imaginary part."""

    real: Allowed
    imaginary: Allowed

    @property
    def element(self) -> ElementType:
        return BY_NAME[f"c{2 * self.real.element.bits}"]

    @property
    def dims(self) -> Dims:
        return self.real.dims

    @property
    def is_constant(self) -> bool:
        return self.real.is_constant and self.imaginary.is_constant


@dataclass(frozen=True)
class Known(_Value):
    """A value known to the bit. Sets are made from it only when something needs them."""

    array: Array
    is_constant: bool = False

    @property
    def element(self) -> ElementType:
        return type_of(self.array)

    @property
    def dims(self) -> Dims:
        return self.array.shape

    @cached_property
    def parts(self) -> tuple[Allowed, ...]:
        arrays = (self.array.real, self.array.imag) if self.element.is_complex else (self.array,)
        return tuple(replace(exactly(array, self.element.part), is_constant=self.is_constant) for array in arrays)


Bound: TypeAlias = Known | Allowed | Pair


def allowed(
    element: ElementType, spans: Sequence[Span], nan: Any = False, waived: Any = NOT_WAIVED, most: int = MOST_SPANS
) -> Allowed:
    spans = merged(spans, most)
    dims = np.broadcast_shapes(spans[0].low.shape, spans[0].high.shape, np.shape(nan), np.shape(waived))

    def full(array: Any) -> Array:
        return np.asarray(array) if np.shape(array) == dims else np.broadcast_to(array, dims)

    return Allowed(element, tuple(_each_end(full, [span]) for span in spans), full(nan), full(waived))


def _each_end(function: Callable[..., Array], spans: Sequence[Span]) -> Span:
    low = function(*(span.low for span in spans))
    return Span(low, low if all(span.low is span.high for span in spans) else function(*(span.high for span in spans)))


def exactly(values: Any, element: ElementType) -> Allowed:
    span = point(values, element)
    return allowed(element, [span], span.is_empty)


def flag(mask: Any, flags: np.uint16) -> Array:
    return np.asarray(np.asarray(mask) * flags)


def waivers(sets: Iterable[Allowed]) -> Array:
    return np.asarray(reduce(np.bitwise_or, (each.waived for each in sets)))


def union(sets: Sequence[Allowed], most: int = MOST_SPANS) -> Allowed:
    if len(sets) == 1:
        return sets[0]
    nan = reduce(np.logical_or, (each.nan for each in sets))
    return allowed(sets[0].element, [span for each in sets for span in each.spans], nan, waivers(sets), most)


def sets_of(bound: Bound) -> tuple[Allowed, ...]:
    """One set, or two for a complex type."""
    if isinstance(bound, Known):
        return bound.parts
    return (bound.real, bound.imaginary) if isinstance(bound, Pair) else (bound,)


def parts(bound: Bound) -> tuple[Allowed, ...]:
    """The sets as operands. Further entries of an init value are followed only through movement."""
    sets = (each.held or each for each in sets_of(bound))
    return tuple(replace(each, repeats=None, waived=each.waived | UNDECIDED) if each.repeats else each for each in sets)


def from_parts(sets: Sequence[Allowed]) -> Bound:
    if len(sets) == 1:
        return sets[0]
    dims = np.broadcast_shapes(sets[0].dims, sets[1].dims)
    return Pair(*(s if s.dims == dims else _move_sets(lambda a: np.broadcast_to(a, dims), [s]) for s in sets))


def move(function: Callable[..., Array], *bounds: Bound) -> Bound:
    """Apply a function that only moves elements."""
    known = all_known(bounds)
    if known:
        return Known(np.asarray(function(*(each.array for each in known))), all(each.is_constant for each in known))
    operands = [sets_of(bounds[0])] if len(bounds) == 1 else map(parts, bounds)
    return from_parts([_move_sets(function, sets) for sets in zip(*operands, strict=True)])


def _move_sets(function: Callable[..., Array], sets: Sequence[Allowed]) -> Allowed:
    def moved(*arrays: Array) -> Array:
        return np.asarray(function(*arrays))

    count = max(len(each.spans) for each in sets)
    spans = tuple(_each_end(moved, [each.spans[index % len(each.spans)] for each in sets]) for index in range(count))
    first = sets[0]
    nan = moved(*(each.nan for each in sets))
    waived = moved(*(each.waived for each in sets))
    if len(sets) > 1:
        return Allowed(first.element, spans, nan, waived, all(each.is_constant for each in sets))

    def moved_in_full(array: Array) -> Array:
        return moved(np.broadcast_to(array, first.dims))

    chain = first.chain and first.chain.mapped(moved_in_full)
    repeats = first.repeats and first.repeats.mapped(moved_in_full)
    held = first.held and _move_sets(function, [first.held])
    history: dict[str, Any] = {"origin": None, "chain": chain, "repeats": repeats, "law": None, "held": held}
    return replace(first, spans=spans, nan=nan, waived=waived, **history)


def all_known(bounds: Sequence[Bound]) -> list[Known]:
    """The bounds, if every one is known; otherwise none."""
    known = [bound for bound in bounds if isinstance(bound, Known)]
    return known if len(known) == len(bounds) else []


def hull_ends(each: Allowed) -> tuple[Array, Array]:
    return ends(each.hull, each.element)


def lifted(value: Any) -> Bound:
    return value if isinstance(value, Known | Allowed | Pair) else Known(np.asarray(value))


def with_waivers(bound: Bound, waived: Any) -> Bound:
    if not np.any(waived):
        return bound
    return from_parts([replace(part, waived=np.broadcast_to(part.waived | waived, part.dims)) for part in parts(bound)])


def is_certain(bound: Bound) -> Array:
    """Where there is one value, and no excuse for another."""
    if isinstance(bound, Known):
        return np.broadcast_to(True, bound.dims)
    return np.asarray(reduce(np.logical_and, (part.is_single & (part.waived == 0) for part in parts(bound))))


def typical(bound: Bound) -> Array:
    """One value of the bound's type for each element, from the middle of its set."""
    if isinstance(bound, Known):
        return bound.array
    middles = []
    for low, high in map(hull_ends, parts(bound)):
        middle = np.where(low == high, low, np.nan_to_num(low / 2 + high / 2)) if low.dtype.kind == "f" else low
        middles.append(np.where(low != low, low, middle))
    return convert(make_complex(*middles) if len(middles) == 2 else middles[0], bound.element)


def as_known(bound: Bound) -> Known | None:
    """The bound as one array, if it allows nothing else. A computed NaN has no known bits."""
    if isinstance(bound, Known):
        return bound
    if not is_certain(bound).all() or any(part.nan.any() for part in parts(bound)):
        return None
    known = Known(typical(bound), bound.is_constant)
    is_same = all(np.array_equal(a.hull.low, b.hull.low) for a, b in zip(known.parts, parts(bound), strict=True))
    return known if is_same else None


def either(bounds: Sequence[Bound], most: int = MOST_SPANS) -> Bound:
    if len(bounds) == 1:
        return bounds[0]
    return from_parts([union(sets, most) for sets in zip(*map(parts, bounds), strict=True)])
