"""The values of the bounds domain: for each element of an array, the set of what it may be."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from reference.bounds.allowances import UNDECIDED
from reference.bounds.spans import MOST_SPANS, Span, ends, hull, merged, point
from reference.hlo.element_types import BY_NAME, Array, ElementType, type_of
from reference.hlo.shapes import Dims

if TYPE_CHECKING:
    from reference.bounds.accumulations import Accumulation, Repeats

NOT_WAIVED = np.zeros((), np.uint16)


@dataclass(frozen=True)
class Allowed:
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
class Pair:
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
class Known:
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
    return tuple(
        replace(each, repeats=None, waived=each.waived | UNDECIDED) if each.repeats else each for each in sets_of(bound)
    )


def from_parts(sets: Sequence[Allowed]) -> Bound:
    if len(sets) == 1:
        return sets[0]
    dims = np.broadcast_shapes(sets[0].dims, sets[1].dims)
    return Pair(*(s if s.dims == dims else _move_sets(lambda a: np.broadcast_to(a, dims), [s]) for s in sets))


def move(function: Callable[..., Array], *bounds: Bound) -> Bound:
    """Apply a function that only moves elements."""
    if known := all_known(bounds):
        return Known(np.asarray(function(*(each.array for each in known))), all(each.is_constant for each in known))
    operands = [sets_of(bounds[0])] if len(bounds) == 1 else map(parts, bounds)
    return from_parts([_move_sets(function, sets) for sets in zip(*operands, strict=True)])


def _move_sets(function: Callable[..., Array], sets: Sequence[Allowed]) -> Allowed:
    def moved(*arrays: Array) -> Array:
        return np.asarray(function(*arrays))

    count = max(len(each.spans) for each in sets)
    spans = tuple(_each_end(moved, [each.spans[index % len(each.spans)] for each in sets]) for index in range(count))
    first, nan, waived = sets[0], moved(*(each.nan for each in sets)), moved(*(each.waived for each in sets))
    if len(sets) > 1:
        return Allowed(first.element, spans, nan, waived, all(each.is_constant for each in sets))

    def moved_in_full(array: Array) -> Array:
        return moved(np.broadcast_to(array, first.dims))

    chain = first.chain and first.chain.mapped(moved_in_full)
    repeats = first.repeats and first.repeats.mapped(moved_in_full)
    return replace(first, spans=spans, nan=nan, waived=waived, origin=None, chain=chain, repeats=repeats)


def all_known(bounds: Sequence[Bound]) -> list[Known]:
    """The bounds, if every one is known; otherwise none."""
    known = [bound for bound in bounds if isinstance(bound, Known)]
    return known if len(known) == len(bounds) else []


def hull_ends(each: Allowed) -> tuple[Array, Array]:
    return ends(each.hull, each.element)
