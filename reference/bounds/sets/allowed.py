"""Bounds, the values of the bounds domain: for each element of an array, the set of what it may be."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import TypeAlias, Unpack

import numpy as np
from numpy.typing import ArrayLike

from reference.bounds.policy.allowances import NOT_WAIVED, OPEN_FLAGS, UNDECIDED, Allowance, Flags, flag
from reference.bounds.sets.history import NO_HISTORY, History, HistoryChanges
from reference.bounds.sets.intervals import Interval, has_intervals, hull_of
from reference.bounds.sets.spans import (
    MOST_SPANS,
    Mask,
    Span,
    each_end,
    ends,
    hull,
    merged,
    point,
    to_keys,
    without_repeats,
)
from reference.bounds.sets.summaries import Summary
from reference.ir.element_types import BY_NAME, Array, ElementType, convert, make_complex, type_of
from reference.ir.shapes import Dims
from reference.ir.values import Abstract


class UndecidedPath(Exception):
    """What the program does next depends on a value that has several legal answers."""


class _Value(Abstract):
    """What lets definitions of control flow and transfers work on bounds."""

    @staticmethod
    def move(function: Callable[..., Array], *values: Bound | Array) -> Bound:
        return move(function, *map(lifted, values))

    def padded(self, widths: list[tuple[int, int]]) -> Bound:
        is_padding = np.pad(np.zeros(self.dims, bool), widths, constant_values=True)
        padded = move(lambda array: np.pad(array, widths), lifted(self))
        return with_waivers(padded, flag(is_padding, OPEN_FLAGS[Allowance.UNSPECIFIED]))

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
    history: History = NO_HISTORY

    @property
    def dims(self) -> Dims:
        return self.nan.shape

    @property
    def is_constant(self) -> bool:
        return self.history.is_constant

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
        if not self.element.is_float:
            return False
        low, high = ends(self.hull, self.element)
        has_number = np.isfinite(low) | np.isfinite(high) | (low < high)
        return not has_number.all()

    def holds(self, values: Array) -> Array:
        given = point(values, self.element)
        in_each_span = ((span.low <= given.low) & (given.low <= span.high) for span in self.spans)
        is_nan = given.is_empty
        return np.where(is_nan, self.nan, reduce(np.logical_or, in_each_span))

    def extended(self, spans: Iterable[Span] = (), nan: Mask = False, waived: Flags = NOT_WAIVED) -> Allowed:
        """With more values and waivers, and no history."""
        return allowed(self.element, [*self.spans, *spans], self.nan | nan, self.waived | waived)

    def only_where(self, mask: Array) -> Allowed:
        """Elsewhere the set is empty, to be filled by a union."""
        spans = [span.only_where(mask) for span in self.spans]
        return allowed(self.element, spans, self.nan & mask, self.waived * mask, len(spans))

    def with_history(self, **changes: Unpack[HistoryChanges]) -> Allowed:
        return Allowed(self.element, self.spans, self.nan, self.waived, self.history._replace(**changes))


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
        sets = [exactly(array, self.element.part) for array in components(self.array, self.element)]
        return tuple(each.with_history(is_constant=self.is_constant) for each in sets)

    @cached_property
    def summary(self) -> Summary:
        return Summary(self.array)


@dataclass(frozen=True)
class Plain(_Value):
    """A set of finite floats with no waiver, and next to no history: a union of intervals. Most bounds are such."""

    element: ElementType
    intervals: tuple[Interval, ...]
    is_constant: bool = False
    is_product: bool = False
    # Of a product that may be summed in a narrow type: the part that sums in f32 could give.
    if_summed_in_f32: Interval | None = None

    @property
    def dims(self) -> Dims:
        return self.intervals[0].low.shape

    @cached_property
    def parts(self) -> tuple[Allowed, ...]:
        spans = [Span(*each.mapped(lambda end: to_keys(end, self.element))) for each in self.intervals]
        return (allowed(self.element, spans).with_history(is_constant=self.is_constant, is_product=self.is_product),)


Bound: TypeAlias = Known | Plain | Allowed | Pair
# Any value of the bounds domain: an array's bound, or tuples of them nested as the value's shape is.
Bounds: TypeAlias = Bound | tuple["Bounds", ...]

# Making sets.


def allowed(
    element: ElementType, spans: Sequence[Span], nan: Mask = False, waived: Flags = NOT_WAIVED, most: int = MOST_SPANS
) -> Allowed:
    """A set from any number of spans, and arrays that broadcast together."""
    spans = merged(spans, most)
    dims = np.broadcast_shapes(spans[0].low.shape, spans[0].high.shape, np.shape(nan), np.shape(waived))

    def full(array: ArrayLike) -> Array:
        return np.asarray(array) if np.shape(array) == dims else np.broadcast_to(array, dims)

    full_spans = tuple(each_end(full, [span]) for span in spans)
    return Allowed(element, full_spans, full(nan), full(waived))


def exactly(values: ArrayLike, element: ElementType) -> Allowed:
    span = point(values, element)
    return allowed(element, [span], nan=span.is_empty)


def lifted(value: Abstract | ArrayLike) -> Bound:
    return value if isinstance(value, Known | Plain | Allowed | Pair) else Known(np.asarray(value))


def as_plain(bound: Bound) -> Plain | None:
    """The same set, if it is a plain one."""
    if isinstance(bound, Plain):
        return None if 0 in bound.dims else bound
    if not has_intervals(bound.element) or 0 in bound.dims:
        return None
    if isinstance(bound, Known):
        unique = without_repeats(bound.array)
        values = unique.astype(np.float64)
        if not Interval(values, values).is_finite:
            return None
        values = values if unique is bound.array else np.broadcast_to(values, bound.dims)
        return Plain(bound.element, (Interval(values, values),), bound.is_constant)
    assert isinstance(bound, Allowed)
    history = bound.history
    if history != History(history.is_constant, history.is_product) or bound.nan.any() or bound.waived.any():
        return None
    intervals = tuple(Interval(*ends(span, bound.element)) for span in bound.spans)
    if not all(each.is_finite for each in intervals):
        return None
    return Plain(bound.element, intervals, history.is_constant, history.is_product)


# Between a bound and its real sets.


def components(array: Array, element: ElementType) -> tuple[Array, ...]:
    """One array, or two for a complex type."""
    return (array.real, array.imag) if element.is_complex else (array,)


def sets_of(bound: Bound) -> tuple[Allowed, ...]:
    """One set, or two for a complex type."""
    if isinstance(bound, Known | Plain):
        return bound.parts
    if isinstance(bound, Pair):
        return bound.real, bound.imaginary
    return (bound,)


def parts(bound: Bound) -> tuple[Allowed, ...]:
    """The sets as an op that uses them may see them."""
    return tuple(map(_as_operand, sets_of(bound)))


def _as_operand(values: Allowed) -> Allowed:
    values = values.history.held or values
    if not values.history.repeats:
        return values
    # Further entries of an init value are followed only through movement, so the spans may lack legal values.
    return replace(values.with_history(repeats=None), waived=values.waived | UNDECIDED)


def from_parts(sets: Sequence[Allowed]) -> Bound:
    if len(sets) == 1:
        return sets[0]
    real, imaginary = sets
    dims = np.broadcast_shapes(real.dims, imaginary.dims)

    def full(part: Allowed) -> Allowed:
        if part.dims == dims:
            return part
        return _move_one(lambda array: np.broadcast_to(array, dims), part)

    return Pair(full(real), full(imaginary))


# Moving elements.


def move(function: Callable[..., Array], *bounds: Bound) -> Bound:
    """Apply a function that only moves elements."""
    first = bounds[0]
    if len(bounds) == 1 and isinstance(first, Plain):
        intervals = tuple([each.moved(function) for each in first.intervals])
        return Plain(first.element, intervals, first.is_constant, first.is_product)
    known = all_known(bounds)
    if known:
        array = np.asarray(function(*(each.array for each in known)))
        return Known(array, all(each.is_constant for each in known))
    if any(isinstance(each, Plain) for each in bounds):
        plain = [each for each in map(as_plain, bounds) if each]
        if len(plain) == len(bounds):
            return _move_plain(function, plain)
    if len(bounds) == 1:
        return from_parts([_move_one(function, each) for each in sets_of(bounds[0])])
    by_part = zip(*map(parts, bounds), strict=True)
    return from_parts([_move_several(function, sets) for sets in by_part])


def broadcast(bound: Bound, dims: Dims) -> Bound:
    return move(lambda array: np.broadcast_to(array, dims), bound)


def _move_plain(function: Callable[..., Array], bounds: Sequence[Plain]) -> Plain:
    intervals = []
    for index in range(max(len(each.intervals) for each in bounds)):
        # A set with fewer intervals than the others repeats its own.
        own = [each.intervals[index % len(each.intervals)] for each in bounds]
        low = high = np.asarray(function(*(np.asarray(each.low) for each in own)))
        if any(each.low is not each.high for each in own):
            high = np.asarray(function(*(np.asarray(each.high) for each in own)))
        intervals.append(Interval(low, high))
    return Plain(bounds[0].element, tuple(intervals), all(each.is_constant for each in bounds))


def _move_one(function: Callable[..., Array], values: Allowed) -> Allowed:
    """What the history says of single elements moves with them. Its origin and law speak of the array as it was."""

    def moved_in_full(array: Array) -> Array:
        return np.asarray(function(np.broadcast_to(array, values.dims)))

    before = values.history
    history = History(
        is_constant=before.is_constant,
        is_product=before.is_product,
        chain=before.chain.mapped(moved_in_full) if before.chain else None,
        repeats=before.repeats.mapped(moved_in_full) if before.repeats else None,
        held=_move_one(function, before.held) if before.held else None,
    )
    return _moved_sets(function, [values], history)


def _move_several(function: Callable[..., Array], sets: Sequence[Allowed]) -> Allowed:
    return _moved_sets(function, sets, History(is_constant=all(each.is_constant for each in sets)))


def _moved_sets(function: Callable[..., Array], sets: Sequence[Allowed], history: History) -> Allowed:
    def moved(*arrays: Array) -> Array:
        return np.asarray(function(*arrays))

    spans = []
    for index in range(max(len(each.spans) for each in sets)):
        # A set with fewer spans than the others repeats its own.
        one_of_each = [each.spans[index % len(each.spans)] for each in sets]
        spans.append(each_end(moved, one_of_each))
    nan = moved(*(each.nan for each in sets))
    waived = moved(*(each.waived for each in sets))
    return Allowed(sets[0].element, tuple(spans), nan, waived, history)


# Waivers.


def waivers(sets: Iterable[Allowed]) -> Array:
    return np.asarray(reduce(np.bitwise_or, (each.waived for each in sets)))


def with_waivers(bound: Bound, waived: Flags) -> Bound:
    if not np.any(waived):
        return bound
    sets = [replace(part, waived=np.broadcast_to(part.waived | waived, part.dims)) for part in parts(bound)]
    return from_parts(sets)


# Reading values from a bound.


def all_known(bounds: Sequence[Bound]) -> list[Known]:
    """The bounds, if every one is known; otherwise none."""
    known = [bound for bound in bounds if isinstance(bound, Known)]
    return known if len(known) == len(bounds) else []


def hull_ends(each: Allowed) -> tuple[Array, Array]:
    return ends(each.hull, each.element)


def is_certain(bound: Bound) -> Array:
    """Where there is one value, and no excuse for another."""
    if isinstance(bound, Known):
        return np.broadcast_to(True, bound.dims)
    by_part = (part.is_single & (part.waived == 0) for part in parts(bound))
    return np.asarray(reduce(np.logical_and, by_part))


def typical(bound: Bound) -> Array:
    """One value of the bound's type for each element, from the middle of its set."""
    if isinstance(bound, Known):
        return bound.array
    if isinstance(bound, Plain):
        low, high = hull_of(bound.intervals)
        return convert(np.where(low == high, low, low / 2 + high / 2), bound.element)
    middles = [_middle(part) for part in parts(bound)]
    value = make_complex(*middles) if len(middles) == 2 else middles[0]
    return convert(value, bound.element)


def _middle(values: Allowed) -> Array:
    """For integers the low end serves."""
    low, high = hull_ends(values)
    middle = low
    if low.dtype.kind == "f":
        middle = np.where(low == high, low, np.nan_to_num(low / 2 + high / 2))
    is_nan = low != low
    return np.where(is_nan, low, middle)


def as_known(bound: Bound) -> Known | None:
    """The bound as one array, if it allows nothing else. A computed NaN has no known bits."""
    if isinstance(bound, Known):
        return bound
    if not is_certain(bound).all() or any(part.nan.any() for part in parts(bound)):
        return None
    known = Known(typical(bound), bound.is_constant)
    # A value in excess precision is single, and yet no value of its type.
    for in_its_type, part in zip(known.parts, parts(bound), strict=True):
        if not np.array_equal(in_its_type.hull.low, part.hull.low):
            return None
    return known
