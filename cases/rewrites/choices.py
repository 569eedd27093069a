"""Compare, select, minimum, maximum and clamp, where NaN, zeros' signs and wraparound decide."""

import numpy as np

from cases.building.table import within
from cases.rewrites.writing.functions import clamp, concatenate, iota, maximum, minimum, select, total_order, update
from cases.rewrites.writing.pattern import Draft, Rewrite, among, pattern, small
from cases.rewrites.writing.values import Value, constant, op

_TIES = among(0.0, -0.0, np.nan, 1, -1, np.inf, -np.inf)


def _pair(p: Draft) -> tuple[Value, Value]:
    """Every two of the values that order badly, if the type has them."""
    makers = (_TIES,) * 3 if p.element.is_float else (within(-2, 2),)
    return p.given([97], *makers), p.given([97], *makers)


@pattern("compare", "s32", missed_on="f32 bf16")
def equal_to_itself(p: Draft) -> Rewrite:
    x, _ = _pair(p)
    return x.equals(x), constant(True, "pred").along(x)


@pattern("not", "s32", missed_on="f32 f16")
def negated_compare(p: Draft) -> Rewrite:
    a, b = _pair(p)
    return ~(a < b), a >= b


@pattern("or", "s32", missed_on="f32")
def opposite_compares(p: Draft) -> Rewrite:
    a, b = _pair(p)
    return (a < b) | (a >= b), constant(True, "pred").along(a)


@pattern("compare", "s32 f32")
def constant_on_the_left(p: Draft) -> Rewrite:
    x = p.between(0, 4, 17)
    return p.pick(p.full(2, 17) < x, p.full(2, 17) <= x), x > 2


@pattern("compare", "s32", missed_on="f32")
def difference_against_zero(p: Draft) -> Rewrite:
    a, b = _pair(p)
    return (a - b).equals(0), a.equals(b)


@pattern("compare", "s32", missed_on="s8 u32")
def offset_moved_across(p: Draft) -> Rewrite:
    x = p.between(-128, 127, 257)
    return x - 100 < 20, x < 120


@pattern("compare", "s32", missed_on="u32 s8")
def negation_moved_across(p: Draft) -> Rewrite:
    x = p.given([9], among(0, 1, 5, 100, 127, *((-128,) if p.type == "s8" else ())))
    return -x < 3, x > -3


@pattern("compare", "f32 s32")
def scale_moved_across(p: Draft) -> Rewrite:
    x = p.whole(17)
    factor = p.pick(2, -2)
    return x * factor < 4, x < 4 / factor


@pattern("compare", "u32", missed_on="s32")
def below_zero(p: Draft) -> Rewrite:
    x = p.special(41)
    return x < 0, constant(False, "pred").along(x)


@pattern("compare", "s32", missed_on="f32")
def abs_at_least_zero(p: Draft) -> Rewrite:
    x, _ = _pair(p)
    return abs(x) >= 0, constant(True, "pred").along(x)


@pattern("compare", "f32", missed_on="s8")
def abs_below_zero(p: Draft) -> Rewrite:
    x = p.special(67)
    return abs(x) < 0, constant(False, "pred").along(x)


@pattern("compare", "f32", missed_on="s32")
def square_below_zero(p: Draft) -> Rewrite:
    x = p.given([9], among(3, -5, 46341, 50000))
    return x * x < 0, constant(False, "pred").along(x)


@pattern("compare", "s32", missed_on="f32")
def maximum_against_operand(p: Draft) -> Rewrite:
    a, b = _pair(p)
    return maximum(a, b) >= a, constant(True, "pred").along(a)


@pattern("compare", "s32 f32")
def maximum_above_operand(p: Draft) -> Rewrite:
    a, b = p.between(1, 4, 41), p.between(1, 4, 41)
    return p.pick(maximum(a, b) > b, maximum(a, b) >= b), a > b


@pattern("and", "s32 f32")
def bounds_joined(p: Draft) -> Rewrite:
    x = p.whole(41)
    return p.pick((x < 5) & (x < 2), (x < 5) | (x < 2)), x < 2


@pattern("compare", "s32 u32")
def iota_in_range(p: Draft) -> Rewrite:
    places = iota(p.type, [3, 6], 1)
    return places < p.pick(6, 5), constant(True, "pred").along(places)


@pattern("compare", "pred")
def against_a_truth_value(p: Draft) -> Rewrite:
    x = p.ordinary(17)
    return p.pick(x.equals(1), x.differs(1)), x


@pattern("compare", "f32 bf16")
def total_order_as_usual(p: Draft) -> Rewrite:
    a, b = (p.given([97], p.pick(small, _TIES)) for _ in range(2))
    return total_order(a, b, direction="LT"), a < b


@pattern("select", "s32", missed_on="f32 bf16")
def select_as_maximum(p: Draft) -> Rewrite:
    a, b = _pair(p)
    return select(a > b, a, b), maximum(a, b)


@pattern("select", "s32 u32")
def select_with_operands_swapped(p: Draft) -> Rewrite:
    a, b = p.special(41), p.special(41)
    return select(a >= b, *p.pick((a, b), (b, a))), maximum(a, b)


@pattern("select", "s32", missed_on="f32 bf16")
def select_as_relu(p: Draft) -> Rewrite:
    x, _ = _pair(p)
    return select(x > 0, x, 0), maximum(x, 0)


@pattern("select", "s32", missed_on="f32")
def select_as_abs(p: Draft) -> Rewrite:
    x, _ = _pair(p)
    return select(x < 0, -x, x), abs(x)


@pattern("select", "s32", missed_on="f32")
def select_of_equals(p: Draft) -> Rewrite:
    a, b = _pair(p)
    return select(a.equals(b), a, b), b


@pattern("select", "f32 bf16")
def leaky_relu(p: Draft) -> Rewrite:
    x = p.whole(17)
    slope = p.pick(0.25, 2)
    return select(x >= 0, x, x * slope), maximum(x, x * slope)


@pattern("select", "f32")
def select_on_a_negation(p: Draft) -> Rewrite:
    c, a, b = p.ordinary(17, of="pred"), p.ordinary(17), p.ordinary(17)
    return select(p.pick(~c, ~~c), a, b), select(c, b, a)


@pattern("select", "f32 s32")
def select_inside_select(p: Draft) -> Rewrite:
    c, a, b, d = p.ordinary(17, of="pred"), p.ordinary(17), p.ordinary(17), p.ordinary(17)
    return select(c, select(p.pick(c, ~c), a, b), d), select(c, a, d)


@pattern("select", "pred")
def select_of_truth_values(p: Draft) -> Rewrite:
    c, x = p.ordinary(41), p.ordinary(41)
    return p.pick(select(c, x, 0), select(c, 0, x)), c & x


@pattern("select", "s32", missed_on="f32 bf16")
def select_as_a_product(p: Draft) -> Rewrite:
    c, x = p.ordinary(67, of="pred"), p.special(67)
    return select(c, x, 0), c.to(p.type) * x


@pattern("add", "f32 s32")
def complementary_selects_added(p: Draft) -> Rewrite:
    c, a, b = p.ordinary(17, of="pred"), p.whole(17), p.whole(17)
    return select(c, a, 0) + p.pick(select(c, 0, b), select(c, b, 0)), select(c, a, b)


@pattern("select", "f32 s32")
def select_by_place(p: Draft) -> Rewrite:
    a, b = p.ordinary(6, 6), p.ordinary(6, 6)
    places = iota("s32", [6, 6], 1)
    return select(p.pick(places < 2, places <= 2), a, b), concatenate(1, a[:, :2], b[:, 2:])


@pattern("select", "f32")
def select_by_a_band_of_places(p: Draft) -> Rewrite:
    a, b = p.ordinary(9), p.ordinary(9)
    places = iota("s32", [9]) * p.pick(1, -1) + p.pick(0, 8)
    return select((places >= 2) & (places < 5), a, b), update(b, a[2:5], 2)


@pattern("select", "f32 bf16")
def lower_triangle(p: Draft) -> Rewrite:
    x = p.ordinary(2, 5, 7)
    return select(iota("s32", x.dims, 1) + p.pick(0, -1) >= iota("s32", x.dims, 2), x, 0)


@pattern("maximum", "f32 s32")
def bounds_as_clamp(p: Draft) -> Rewrite:
    x = p.whole(41)
    low, high = p.pick((-2, 3), (3, -2))
    return maximum(minimum(x, high), low), clamp(low, x, high)


@pattern("minimum", "f32 bf16")
def bounds_as_relu6(p: Draft) -> Rewrite:
    x = p.given([17], among(-3, 0.5, 5.5, 6, 8, np.nan))
    return minimum(maximum(x, 0), p.pick(6, 5)), clamp(0, x, 6)


@pattern("clamp", "f32 s32")
def clamp_of_clamp(p: Draft) -> Rewrite:
    x = p.whole(41)
    low, high = p.pick((-1, 7), (5, 7))
    return clamp(low, clamp(-4, x, 3), high), clamp(low, x, 3)


@pattern("maximum", "f32 s32")
def maximum_of_clamp(p: Draft) -> Rewrite:
    limited = clamp(-2, p.whole(41), 5)
    return maximum(limited, p.pick(-2, 1)), limited


@pattern("maximum", "f32 f16")
def maximum_with_the_least(p: Draft) -> Rewrite:
    x = p.given([17], _TIES)
    return maximum(x, p.pick(-np.inf, p.element.lowest)), x


@pattern("maximum", "u32", missed_on="s32")
def maximum_with_zero(p: Draft) -> Rewrite:
    x = p.special(41)
    return maximum(x, 0), x


@pattern("maximum", "f32 s32")
def maximum_of_negations(p: Draft) -> Rewrite:
    a, b = p.whole(17), p.whole(17)
    return maximum(-a, -b), -p.pick(minimum, maximum)(a, b)


@pattern("maximum", "f32")
def function_through_maximum(p: Draft) -> Rewrite:
    a, b = p.between(1, 9, 17), p.between(1, 9, 17)
    opcode = p.pick("cbrt", "rsqrt")
    return maximum(op(opcode, a), op(opcode, b)), op(opcode, maximum(a, b))
