"""Identities of real and complex arithmetic."""

import numpy as np

from cases.building.table import positive
from cases.rewrites.writing.functions import (
    conjugate,
    exp,
    floor,
    from_parts,
    imag,
    log,
    logistic,
    maximum,
    real,
    rsqrt,
    select,
    sign,
    sqrt,
    update,
)
from cases.rewrites.writing.pattern import Draft, Rewrite, among, pattern, small
from cases.rewrites.writing.values import op


@pattern("multiply", "f32 bf16")
def times_ones(p: Draft) -> Rewrite:
    x = p.whole(2, 3)
    return x * p.constant([[1, 1, 1], [1, p.pick(1, -1), 1]]), x


@pattern("multiply", "f64")
def times_one_to_the_bit(p: Draft) -> Rewrite:
    x = p.ordinary(9)
    return x * p.pick(1, 1 + 2**-30), x


@pattern("add", "f32 f64")
def plus_zero_to_the_bit(p: Draft) -> Rewrite:
    x = p.given([9], among(0, 1e-20, -3e-18))
    return x + p.pick(0, 1e-19), x


@pattern("multiply", "c64")
def times_complex_one(p: Draft) -> Rewrite:
    z = p.whole(7)
    return z * p.pick(1, 1 + 2j), z


@pattern("add", "c64 c128")
def plus_complex_zero(p: Draft) -> Rewrite:
    z = p.whole(7)
    return z + p.pick(0, 3j), z


@pattern("multiply", "s32", missed_on="f32 bf16")
def times_zero(p: Draft) -> Rewrite:
    return p.special(41) * 0, p.full(0, 41)


@pattern("subtract", "s32", missed_on="f32 bf16")
def minus_itself(p: Draft) -> Rewrite:
    x = p.special(41)
    return x - x, p.full(0, 41)


@pattern("divide", "s32", missed_on="f32")
def over_itself(p: Draft) -> Rewrite:
    x = p.given([9], p.pick(small, among(0, np.inf, 3, np.nan)))
    return x / x, p.full(1, 9)


@pattern("subtract", "s32", missed_on="f32")
def zero_minus(p: Draft) -> Rewrite:
    x = p.given([9], among(0, 4, -7))
    return 0 - x, -x


@pattern("divide", "s32", missed_on="f32")
def zero_over(p: Draft) -> Rewrite:
    return 0 / p.given([9], p.pick(small, among(0, -2, 5, np.nan))), p.full(0, 9)


@pattern("add", "f32 s32")
def constants_across_a_difference(p: Draft) -> Rewrite:
    x = p.whole(17)
    return p.pick(20 - x, x - 20) + 11, 31 - x


@pattern("multiply", "f32 bf16")
def constants_across_a_quotient(p: Draft) -> Rewrite:
    x = p.whole(17)
    return p.pick(x / 4, 4 / x) * 8, x * 2


@pattern("divide", "f32 c64")
def quotient_of_quotient(p: Draft) -> Rewrite:
    a, b, c = p.whole(9), p.whole(9), p.whole(9)
    return p.pick((a / b) / c, a / (b / c)), a / (b * c)


@pattern("divide", "f32", missed_on="s32")
def over_a_constant(p: Draft) -> Rewrite:
    x = p.between(-99, 99, 17)
    return x / 4, x * 0.25


@pattern("divide", "f32")
def over_a_row_of_constants(p: Draft) -> Rewrite:
    x, divisors = p.ordinary(4, 4), np.array([2, 3, -5, 8])
    return x / p.constant(divisors).along(x, p.pick(1, 0)), x * p.constant(1 / divisors).along(x, 1)


@pattern("add", "f32 s32")
def common_factor(p: Draft) -> Rewrite:
    a, b, c = p.between(1, 9, 17), p.between(1, 9, 17), p.whole(17)
    return a * c + b * p.pick(c, a), (a + b) * c


@pattern("multiply", "f32 s32")
def negated_operands(p: Draft) -> Rewrite:
    a, b = p.whole(17), p.whole(17)
    return -a * p.pick(-b, b), a * b


@pattern("negate", "s32", missed_on="f32")
def negated_difference(p: Draft) -> Rewrite:
    a, b = p.between(1, 3, 17), p.between(1, 3, 17)
    return -(a - b), b - a


@pattern("multiply", "f32")
def scalars_gathered(p: Draft) -> Rewrite:
    x, s, t = p.whole(4, 4), p.whole(4), p.whole(4)
    return x * s.along(x, 0) * t.along(x, p.pick(0, 1)), x * (s * t).along(x, 0)


@pattern("power", "f32 bf16")
def power_of_two(p: Draft) -> Rewrite:
    x = p.whole(9)
    return x ** p.pick(2, -2), x * x


@pattern("power", "f32 f64")
def power_of_a_half(p: Draft) -> Rewrite:
    x = p.given([9], p.pick(positive, among(-0.0, -np.inf, 4, -4)))
    return x**0.5, sqrt(x)


@pattern("power", "f32")
def power_of_minus_a_half(p: Draft) -> Rewrite:
    x = p.given([9], p.pick(among(4, 16, 0.25), among(-0.0, -np.inf, 4, 0)))
    return x**-0.5, rsqrt(x)


@pattern("power", "f32")
def power_of_power(p: Draft) -> Rewrite:
    x = p.whole(9)
    outer = p.pick(2, 0.5)
    return (x**2) ** outer, x ** (2 * outer)


@pattern("sqrt", "f32 f64")
def root_of_square(p: Draft) -> Rewrite:
    x = p.whole(9)
    return sqrt(x * x), p.pick(abs(x), x)


@pattern("multiply", "f32")
def square_of_root(p: Draft) -> Rewrite:
    x = p.given([9], among(1, 4, 9, p.pick(16, -16)))
    root = sqrt(p.pick(abs(x), x))
    return root * root, p.pick(abs(x), x)


@pattern("divide", "f32 bf16")
def over_a_root(p: Draft) -> Rewrite:
    x, y = p.whole(9), p.given([9], among(4, 16, 0.25))
    return p.pick(x / sqrt(y), sqrt(y) / x), x * rsqrt(y)


@pattern("log", "f32", missed_on="c64")
def log_of_exp(p: Draft) -> Rewrite:
    x = p.whole(17)
    return log(exp(x)), x


@pattern("exponential", "f32")
def exp_of_log(p: Draft) -> Rewrite:
    x = p.given([9], p.pick(among(1, 0), among(-2, 1, 3, 0)))
    return exp(log(x)), x


@pattern("log", "f32")
def log_of_square(p: Draft) -> Rewrite:
    x = p.whole(17)
    return log(x**2), log(p.pick(abs(x), x)) * 2


@pattern("multiply", "f32 bf16")
def product_of_exps(p: Draft) -> Rewrite:
    a, b = p.whole(9), p.whole(9)
    return p.pick(exp(a) * exp(b), exp(a) / exp(b)), exp(a + b)


@pattern("subtract", "f32")
def exp_minus_one(p: Draft) -> Rewrite:
    x = p.between(1, 5, 9)
    return p.pick(exp(x) - 1, 1 - exp(x)), op("exponential-minus-one", x)


@pattern("log", "f32")
def log_of_one_plus(p: Draft) -> Rewrite:
    x = p.given([9], among(0.25, 0.5, 0.75))
    return log(p.pick(1 + x, 1 - x)), op("log-plus-one", x)


@pattern("divide", "f32 bf16")
def spelt_out_logistic(p: Draft) -> Rewrite:
    x = p.whole(17)
    return 1 / (1 + exp(p.pick(-x, x))), logistic(x)


@pattern("multiply", "f32", missed_on="c64")
def square_of_abs(p: Draft) -> Rewrite:
    x = p.whole(9)
    size = abs(x)
    return size * size, real(x * x)


@pattern("abs", "f32", missed_on="s8")
def abs_of_square(p: Draft) -> Rewrite:
    x = p.between(-15, 15, 31)
    return abs(x * x), x * x


@pattern("abs", "f32")
def abs_of_even_power(p: Draft) -> Rewrite:
    power = p.whole(17) ** p.pick(2, 3)
    return abs(power), power


@pattern("abs", "f32 s32")
def abs_of_maximum(p: Draft) -> Rewrite:
    x = maximum(p.whole(17), p.pick(1, -2))
    return abs(x), x


@pattern("abs", "f32")
def abs_of_select(p: Draft) -> Rewrite:
    x = p.whole(17)
    chosen = select(p.ordinary(17, of="pred"), x * x, p.pick(abs(x), x))
    return abs(chosen), chosen


@pattern("multiply", "f32 s32")
def sign_times_abs(p: Draft) -> Rewrite:
    x, y = p.whole(17), p.whole(17)
    return sign(x) * abs(p.pick(x, y)), x


@pattern("floor", "f32 bf16")
def floor_of_half_more(p: Draft) -> Rewrite:
    x = p.given([9], among(0.25, 1.75, -2.25, *p.pick((), (0.5, -1.5, 2.5))))
    return floor(x + 0.5), op("round-nearest-even", x)


@pattern("complex", "c64")
def rebuilt_from_parts(p: Draft) -> Rewrite:
    z, w = p.whole(7), p.whole(7)
    return from_parts(real(z), imag(p.pick(z, w))), z


@pattern("real", "c64")
def parts_of_a_sum(p: Draft) -> Rewrite:
    z, w = p.whole(7), p.whole(7)
    opcode = p.pick("add", "multiply")
    return real(op(opcode, z, w)), op(opcode, real(z), real(w))


@pattern("real", "c64 c128")
def times_its_conjugate(p: Draft) -> Rewrite:
    z = p.whole(7)
    return real(z * p.pick(conjugate(z), z)), real(z) * real(z) + imag(z) * imag(z)


@pattern("imag", "f32")
def part_of_an_updated_real_array(p: Draft) -> Rewrite:
    base = p.whole(7).to("c64")
    new = p.pick(p.whole(3).to("c64"), p.whole(3, of="c64"))
    return imag(update(base, new, 2)), p.full(0, 7)
