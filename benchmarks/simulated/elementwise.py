"""Faults in arithmetic, functions, comparisons and conversions."""

import numpy as np

from benchmarks.simulated.machine import Step, cut_to, fault, off_by, wide
from reference.ir.element_types import BY_NAME, Array, convert, type_of

_TILE = 1024


@fault("add", "f32")
def add_truncates(step: Step, a: Array, b: Array) -> Array:
    return step.typed(cut_to(wide(a) + wide(b), 23))


@fault("multiply", "bf16")
def bf16_multiply_truncates(step: Step, a: Array, b: Array) -> Array:
    return step.typed(cut_to(wide(a) * wide(b), 7))


@fault("multiply", "f64")
def f64_multiply_in_f32(step: Step, a: Array, b: Array) -> Array:
    return wide(a.astype(np.float32) * b.astype(np.float32))


@fault("add", "f32")
def tail_past_the_last_tile_is_not_added(step: Step, a: Array, b: Array) -> Array:
    result = np.array(step.right(a, b))
    size = result.size
    if size > _TILE:
        result.flat[size - size % _TILE :] = np.broadcast_to(a, result.shape).flat[size - size % _TILE :]
    return result


@fault("multiply", "f16")
def f16_overflow_saturates(step: Step, a: Array, b: Array) -> Array:
    exact = wide(a) * wide(b)
    return step.typed(np.where(np.isinf(exact), exact, exact.clip(-65504, 65504)))


@fault("divide", "f32")
def divide_by_a_14_bit_reciprocal(step: Step, a: Array, b: Array) -> Array:
    return step.typed(wide(a) * cut_to(1 / wide(b), 14))


@fault("sqrt", "f32")
def sqrt_1_ulp_off(step: Step, x: Array) -> Array:
    return off_by(step, (x,), 1)


@fault("exponential", "f32")
def exp_64_ulps_off(step: Step, x: Array) -> Array:
    return off_by(step, (x,), 64)


@fault("tanh", "f64")
def f64_tanh_64_ulps_off(step: Step, x: Array) -> Array:
    return off_by(step, (x,), 64)


@fault("log-plus-one", "f32")
def log1p_adds_one_first(step: Step, x: Array) -> Array:
    return step.typed(np.log(wide(x + np.float32(1))))


@fault("exponential-minus-one", "f64")
def expm1_subtracts_afterwards(step: Step, x: Array) -> Array:
    return np.asarray(np.exp(x) - 1)


@fault("sine", "f32")
def sine_reduces_by_an_f32_pi(step: Step, x: Array) -> Array:
    return step.typed(np.sin(wide(np.fmod(x, np.float32(2 * np.pi)))))


@fault("tanh", "f32")
def tanh_of_a_large_value_is_nan(step: Step, x: Array) -> Array:
    return np.where(x > 44.4, np.float32(np.nan), step.right(x))


@fault("power", "f32")
def power_of_a_negative_base_is_nan(step: Step, a: Array, b: Array) -> Array:
    return np.where(a < 0, np.float32(np.nan), step.right(a, b))


@fault("atan2", "f32")
def atan2_ignores_the_sign_of_zero(step: Step, y: Array, x: Array) -> Array:
    return np.asarray(step.right(y + np.float32(0), x))


@fault("maximum", "f32")
def maximum_loses_nan(step: Step, a: Array, b: Array) -> Array:
    return np.where(np.isnan(a), b, np.where(np.isnan(b), a, step.right(a, b)))


@fault("minimum", "f32")
def minimum_of_zeros_takes_the_first(step: Step, a: Array, b: Array) -> Array:
    return np.where(a == b, a, step.right(a, b))


@fault("negate", "f32")
def negate_subtracts_from_zero(step: Step, x: Array) -> Array:
    return np.asarray(np.float32(0) - x)


@fault("abs", "f32")
def abs_keeps_negative_zero(step: Step, x: Array) -> Array:
    return np.where(x < 0, -x, x)


@fault("sign", "f32")
def sign_of_nan_is_zero(step: Step, x: Array) -> Array:
    return np.where(np.isnan(x), np.float32(0), step.right(x))


@fault("round-nearest-afz", "f32")
def round_takes_ties_to_even(step: Step, x: Array) -> Array:
    return np.asarray(np.rint(x))


@fault("floor", "f32")
def floor_goes_through_s32(step: Step, x: Array) -> Array:
    return np.copysign(step.typed(convert(np.floor(x), BY_NAME["s32"])), x)


@fault("clamp", "f32")
def clamp_applies_the_lower_bound_last(step: Step, low: Array, x: Array, high: Array) -> Array:
    return np.where(low > high, low, step.right(low, x, high))


@fault("select")
def select_blends_by_multiplying(step: Step, condition: Array, a: Array, b: Array) -> Array:
    if step.element.name != "f32":
        return np.asarray(step.right(condition, a, b))
    return np.asarray(a * condition + b * ~condition)


@fault("compare", "f32")
def at_least_is_not_less(step: Step, a: Array, b: Array) -> Array:
    return np.asarray(~step.right(a, b, direction="LT") if step.attributes["direction"] == "GE" else step.right(a, b))


@fault("compare", "f32")
def total_order_is_ignored(step: Step, a: Array, b: Array) -> Array:
    return np.asarray(step.right(a, b, type=None))


@fault("compare", "u32")
def unsigned_compare_is_signed(step: Step, a: Array, b: Array) -> Array:
    return np.asarray(step.right(a.view(np.int32), b.view(np.int32), type=None))


@fault("divide", "s32")
def integer_division_rounds_down(step: Step, a: Array, b: Array) -> Array:
    return np.asarray(a // b)


@fault("divide", "s64")
def s64_division_in_f64(step: Step, a: Array, b: Array) -> Array:
    return step.typed(wide(a) / wide(b))


@fault("remainder", "f32")
def remainder_has_the_divisors_sign(step: Step, a: Array, b: Array) -> Array:
    return np.asarray(np.mod(a, b))


@fault("shift-right-logical", "s32")
def logical_shift_keeps_the_sign(step: Step, a: Array, b: Array) -> Array:
    return np.asarray(a >> b)


@fault("count-leading-zeros", "u8")
def leading_zeros_count_32_bits(step: Step, x: Array) -> Array:
    return step.typed(step.right(x.astype(np.uint32)))


@fault("abs", "c64")
def complex_abs_overflows_in_its_squares(step: Step, z: Array) -> Array:
    return np.asarray(np.sqrt(z.real * z.real + z.imag * z.imag))


@fault("divide", "c64")
def complex_division_forgets_the_conjugate(step: Step, a: Array, b: Array) -> Array:
    return np.asarray(step.right(a, b.conj()))


@fault("convert", "f32")
def convert_to_bf16_truncates(step: Step, x: Array) -> Array:
    return step.typed(cut_to(x, 7) if step.element.name == "bf16" else x)


@fault("convert", "f32")
def convert_to_f16_takes_ties_away_from_zero(step: Step, x: Array) -> Array:
    return step.typed(wide(x) * (1 + 2.0**-40) if step.element.name == "f16" else x)


@fault("convert", "f32")
def convert_to_an_integer_rounds(step: Step, x: Array) -> Array:
    return step.typed(np.rint(x) if step.element.is_integer else x)


@fault("convert", "u32")
def unsigned_converts_as_signed(step: Step, x: Array) -> Array:
    return step.typed(x.view(np.int32))


@fault("convert", "pred")
def true_converts_to_minus_one(step: Step, x: Array) -> Array:
    return step.typed(-x.astype(np.int8) if step.element.is_float else x)


@fault("convert", "f16")
def f16_subnormals_convert_to_zero(step: Step, x: Array) -> Array:
    return step.typed(np.where(np.abs(x) < type_of(x).smallest_normal, np.copysign(0, x), x))


@fault("reduce-precision", "f32")
def reduce_precision_keeps_the_exponent(step: Step, x: Array) -> Array:
    return np.asarray(step.right(x, exponent_bits=8))


@fault("add multiply", "s8 s16 s32 u32")
def integers_saturate(step: Step, a: Array, b: Array) -> Array:
    exact = getattr(np, step.opcode)(a.astype(object), b.astype(object))
    return np.asarray(np.clip(exact, step.element.lowest, step.element.highest)).astype(a.dtype)
