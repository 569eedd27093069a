"""Bounds of CHLO's functions, for a backend that takes them whole. They admit the exact result and the usual formula's.

The ops that do not round, but for next_after, are bounded by their decompositions.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial, reduce
from itertools import product
from typing import NamedTuple

import numpy as np

from reference.bounds.policy.allowances import OPEN_FLAGS, UNDECIDED, Allowance, flag
from reference.bounds.policy.context import Context
from reference.bounds.policy.stated_errors import is_unspecified, stated_room
from reference.bounds.rules.chlo_errors import FUNCTIONS, Point, value_of
from reference.bounds.rules.elementwise.complexes import complex_rule
from reference.bounds.rules.elementwise.zeros import as_computed, as_read
from reference.bounds.sets.allowed import Allowed, Bound, allowed, from_parts, hull_ends, parts, waivers, with_waivers
from reference.bounds.sets.corners import Ends, image
from reference.bounds.sets.rounding import finished, flush_threshold, flushed, rounded
from reference.bounds.sets.spans import Span, between, ends, hull, point
from reference.bounds.sets.unions import union
from reference.interpreter.core import Interpreter, literal_domain
from reference.ir import spelling
from reference.ir.element_types import F32, F64, Array, ElementType, convert
from reference.ir.module import Instruction
from reference.ir.op import Op
from reference.ir.shapes import ArrayShape, leaves
from reference.transforms.chlo import decomposition

# A formula may be off by this many of its units of error. It is about twice the most that XLA:CPU shows.
_FORMULA_UNITS = 4.0
# The f64 values that bounds are made from are not exact either.
_OWN_ULPS = 2.0

_ON_COMPLEX_NUMBERS: dict[str, np.ufunc] = {
    "chlo.acos": np.arccos,
    "chlo.acosh": np.arccosh,
    "chlo.asin": np.arcsin,
    "chlo.asinh": np.arcsinh,
    "chlo.atan": np.arctan,
    "chlo.atanh": np.arctanh,
    "chlo.cosh": np.cosh,
    "chlo.sinh": np.sinh,
    "chlo.square": np.square,
}


class _Cut(NamedTuple):
    """A branch cut, which runs along an axis but for a gap."""

    axis: int  # 0 for the real one.
    gap: tuple[float, float] = (-1.0, 1.0)
    ends_in_poles: bool = False


_CUTS = {
    "chlo.acos": _Cut(0),
    "chlo.acosh": _Cut(0, gap=(1.0, np.inf)),
    "chlo.asin": _Cut(0),
    "chlo.asinh": _Cut(1),
    "chlo.atan": _Cut(1, ends_in_poles=True),
    "chlo.atanh": _Cut(0, ends_in_poles=True),
}


def chlo_rule(context: Context, instruction: Instruction) -> Callable[..., Bound] | None:
    """The instruction's rule, if it has one here. An op that HLO has too gets it only where it was written as CHLO."""
    op = instruction.op
    name = op.name if op.is_stablehlo else instruction.annotations.get(spelling.WRITTEN_AS, "")
    if not name.startswith("chlo."):
        return None
    element = leaves(instruction.operands[0].shape)[0].type
    if element.is_complex and name in _ON_COMPLEX_NUMBERS:
        return partial(_marked, context, partial(_on_complex_numbers, context, op))
    if name in FUNCTIONS:
        return partial(_marked, context, partial(_on_floats, context, op, name))
    if name == "chlo.next_after":
        return partial(_marked, context, _NextAfter(context, element))
    return None


def _marked(context: Context, rule: Callable[..., Sequence[Allowed]], *operands: Bound) -> Bound:
    is_constant = all(operand.is_constant for operand in operands)
    sets = rule(*(as_read(context, operand) for operand in operands))
    return as_computed(context, from_parts([each.with_history(is_constant=is_constant) for each in sets]))


# Real functions.


def _on_floats(context: Context, op: Op, name: str, *bounds: Bound) -> list[Allowed]:
    element = bounds[0].element
    operands = [flushed(context, parts(bound)[0]) for bound in bounds]
    real = _RealFunction(context, op, name, element)
    # A box is one span of each operand.
    boxes = product(*([ends(span, element) for span in operand.spans] for operand in operands))
    result = union([real.on_box(box) for box in boxes])
    may_be_nan = reduce(np.logical_or, (operand.nan & ~operand.is_single for operand in operands))
    return [result.extended(nan=may_be_nan & element.has_nan, waived=waivers(operands))]


class _RealFunction:
    def __init__(self, context: Context, op: Op, name: str, element: ElementType) -> None:
        self._context = context
        self._function = FUNCTIONS[name]
        self._element = element
        self._working = F64 if element is F64 else F32
        self._value_of = op.ufunc or partial(value_of, name)
        own_ulps = _OWN_ULPS if element is F64 else 0
        self._ulps = context.profile.error_in_ulps(op, element) + context.slack + own_ulps
        self._units = min(_FORMULA_UNITS, context.profile.error_in_ulps(op, self._working))
        self._stated = context.profile.stated_errors(op, element)

    def on_box(self, box: Sequence[Ends]) -> Allowed:
        """From the ends and the middle of each span."""
        samples = [_samples(*each) for each in box]
        grid = [Point(each, np.asarray(self._value_of(*each)), self._working) for each in product(*samples)]
        values = np.stack([at.value for at in grid]).reshape((*map(len, samples), *grid[0].value.shape))
        bend = _bend(values, len(box))
        stated = partial(stated_room, self._stated, box, element=self._element)
        errors = [np.maximum(self._error(at), stated(at.value)) + bend for at in grid]

        spans = [_around(at.value, error) for at, error in zip(grid, errors, strict=True)]
        is_rough = self._function.is_rough(*box)
        spans.append(between(-np.inf, np.inf, F64).only_where(is_rough))
        if self._function.has_either_zero:
            spans += [between(-0.0, 0.0, F64).only_where(at.value == 0) for at in grid]
        nan = reduce(np.logical_or, (np.isnan(at.value) for at in grid))
        usual = allowed(F64, [hull(spans)], nan | is_rough, flag(is_unspecified(self._stated, box), UNDECIDED))
        ways = [usual, *self._if_flushed(grid, errors), *self._if_broken(grid)]
        # Each is rounded apart, or excess precision would fill the gaps between them.
        return union([finished(self._context, way, self._element) for way in ways])

    def _error(self, at: Point) -> Array:
        """An infinity is exact. So are a zero and a sign, unless the formula comes to them by cancelling."""
        of_value = np.minimum(self._ulps * self._element.ulp(at.value), np.abs(at.value))
        unit = self._function.unit(at)
        of_formula = self._units * np.where(np.isnan(unit), 0, unit)
        return np.where(np.isfinite(at.value), of_value + of_formula, 0)

    def _if_flushed(self, grid: Sequence[Point], errors: Sequence[Array]) -> list[Allowed]:
        if not self._function.if_flushed or not flush_threshold(self._context, self._working):
            return []
        spans = []
        for at, error in zip(grid, errors, strict=True):
            value = self._function.if_flushed(at)
            share = np.where(value == 0, 0, value / at.value)
            spans.append(_around(value, error * share))
        whole = hull(spans)
        if whole.is_empty.all() or not self._context.allows(Allowance.FLUSH_SUBNORMALS):
            return []
        return [allowed(F64, [whole])]

    def _if_broken(self, grid: Sequence[Point]) -> list[Allowed]:
        """No spec says what such an element is. Still, any number but the true one is wrong."""
        may_break = reduce(np.logical_or, map(self._function.may_break, grid))
        if not may_break.any() or Allowance.UNSPECIFIED in self._context.profile.denied:
            return []
        return [allowed(F64, [point(each, F64).only_where(may_break)], may_break) for each in (-np.inf, np.inf)]


def _samples(low: Array, high: Array) -> list[Array]:
    if low is high:
        return [low]
    middle = np.where(low == high, low, low / 2 + high / 2)
    return [low, np.where(np.isnan(middle) & (low < high), 0.0, middle), high]


def _bend(values: Array, arity: int) -> Array:
    """A function that is convex or concave passes its three samples by no more than their second difference."""
    total = np.zeros(())
    for axis in range(arity):
        if values.shape[axis] > 1:
            second = np.abs(np.diff(values, 2, axis))
            total = total + np.where(np.isfinite(second), second, 0).max(axis=tuple(range(arity)))
    return total


def _around(centre: Array, radius: Array) -> Span:
    """A zero keeps its sign, and so does a value that the radius only just takes to zero."""
    radius = np.where(np.isfinite(centre), radius, 0)
    size = np.abs(centre)
    sign = np.copysign(1.0, centre)
    return between(sign * (size - radius), sign * (size + radius), F64)


# Complex functions.


def _on_complex_numbers(context: Context, op: Op, z: Bound) -> Sequence[Allowed]:
    function = _ON_COMPLEX_NUMBERS[op.name]
    with_formula = replace(op, formula=lambda wide, element: function(wide))
    result = complex_rule(context, with_formula, [z], z.element)
    coordinates = [flushed(context, part) for part in parts(z)]
    if op.name in _CUTS:
        cut = _CUTS[op.name]
        is_open = _is_under_the_cut(coordinates, cut) | _underflows_by_an_end(coordinates, cut)
        return parts(with_waivers(result, flag(is_open, OPEN_FLAGS[Allowance.COMPLEX_EXCEPTION])))
    if function is np.square:
        return parts(result)
    room = _FORMULA_UNITS * _unit_of_hyperbolic(coordinates[0])
    return [_loosened(context, part, room) for part in parts(result)]


def _is_under_the_cut(coordinates: Sequence[Allowed], cut: _Cut) -> Array:
    """As for sqrt and log, not every formula lets the sign of a zero pick the side."""
    low, high = hull_ends(coordinates[cut.axis])
    start, stop = cut.gap
    is_under_the_axis = coordinates[1 - cut.axis].holds(np.array(-0.0))
    return np.asarray(is_under_the_axis & ((low < start) | (high > stop)))


def _underflows_by_an_end(coordinates: Sequence[Allowed], cut: _Cut) -> Array:
    """The usual formulas work with the distance from a branch point, and at a pole with its square."""
    along = coordinates[cut.axis]
    low, high = hull_ends(coordinates[1 - cut.axis])
    distance = np.maximum(np.abs(low), np.abs(high))
    step = distance * distance if cut.ends_in_poles else distance
    underflows = (distance > 0) & (step < 4 * along.element.smallest_normal)
    return np.asarray(underflows & (along.holds(np.array(-1.0)) | along.holds(np.array(1.0))))


def _unit_of_hyperbolic(real_part: Allowed) -> Array:
    """They are exp(log(1/2) + z) and exp(log(1/2) - z) put together. The sums round, and the two terms may cancel."""
    low, high = hull_ends(real_part)
    size = np.maximum(np.abs(low), np.abs(high))
    unit = 2 * real_part.element.unit_roundoff * np.cosh(size) * (1 + size / 6)
    return np.where(np.isfinite(unit), unit, 0)


def _loosened(context: Context, values: Allowed, room: Array) -> Allowed:
    low, high = hull_ends(values)
    wider = values.extended([between(low - room, high + room, F64)])
    return finished(context, wider, values.element)


# The next float.


class _NextAfter:
    """It never falls as either operand rises, so the ends of their spans give the ends of its own."""

    def __init__(self, context: Context, element: ElementType) -> None:
        self._context = context
        self._element = element
        self._plan = Interpreter(literal_domain).plan(decomposition("chlo.next_after", [ArrayShape(element)] * 2))

    def __call__(self, *bounds: Bound) -> list[Allowed]:
        # It looks at bits, so its operands must be values of their type.
        operands = [flushed(self._context, rounded(parts(bound)[0])) for bound in bounds]
        result = image(self._next, operands, self._element)
        # To a backend that flushes, subnormals equal zero and each other, and then it gives the goal as it is.
        start, goal = operands
        ties = _may_be_zero(start) & _may_be_zero(goal)
        tiny = flush_threshold(self._context, self._element)
        small_goals = [span.within(between(-tiny, tiny, F64)) for span in goal.spans]
        result = result.extended(span.only_where(ties & ~span.is_empty) for span in small_goals)
        return [flushed(self._context, result)]

    def _next(self, start: Array, goal: Array) -> Array:
        found = self._plan(convert(start, self._element), convert(goal, self._element))
        return np.where(np.isnan(start) | np.isnan(goal), np.nan, np.asarray(found).astype(np.float64))


def _may_be_zero(values: Allowed) -> Array:
    return np.asarray(values.holds(np.array(0.0)) | values.holds(np.array(-0.0)))
