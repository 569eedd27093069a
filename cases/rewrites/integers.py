"""Identities of integers and bits, which wraparound, signs and truncation break."""

from cases.rewrites.writing.flow import repeat
from cases.rewrites.writing.functions import concatenate, iota, pack, select, shift_with_sign
from cases.rewrites.writing.pattern import Draft, Rewrite, among, pattern
from cases.rewrites.writing.values import Value, constant


@pattern("divide", "u32", missed_on="s32 s8")
def over_a_power_of_two(p: Draft) -> Rewrite:
    x = p.special(41)
    return x / 8, p.pick(x >> 3, shift_with_sign(x, 3))


@pattern("remainder", "u32", missed_on="s32 s64")
def remainder_by_a_power_of_two(p: Draft) -> Rewrite:
    x = p.special(41)
    return x % 16, x & 15


@pattern("divide", "s32 s16")
def over_a_negative_power_of_two(p: Draft) -> Rewrite:
    x = p.special(41)
    return x / p.pick(4, -4), shift_with_sign(x + select(x < 0, p.full(3, 41), 0), 2)


@pattern("divide", "s32")
def over_the_least_value(p: Draft) -> Rewrite:
    x = p.given([9], among(5, -7, 2**31 - 1, p.pick(-(2**31) + 1, -(2**31))))
    return x / -(2**31), p.full(0, 9)


@pattern("select", "u32", missed_on="s32")
def floor_division(p: Draft) -> Rewrite:
    x, y = p.whole(41), p.whole(41)
    quotient = x / y
    is_rounded_up = (x < 0).differs(y < 0) & (x % y).differs(0)
    return select(is_rounded_up, quotient - 1, quotient), quotient


@pattern("select", "u32", missed_on="s32 f32")
def modulo_with_the_divisors_sign(p: Draft) -> Rewrite:
    rest = p.whole(41) % 5
    return select(rest.differs(0) & (rest < 0), rest + 5, rest), rest


@pattern("remainder", "s32 u8")
def remainder_of_remainder(p: Draft) -> Rewrite:
    x = p.ordinary(41)
    return x % p.pick(12, 10) % 4, x % 4


@pattern("remainder", "s32")
def remainder_of_iota(p: Draft) -> Rewrite:
    places = iota(p.type, [p.pick(7, 8)])
    return places % 7, places


@pattern("remainder", "s32", missed_on="s8")
def remainder_of_shifted_iota(p: Draft) -> Rewrite:
    places = iota(p.type, [100])
    return (places + 100) % 100, places


@pattern("abs", "s32", missed_on="s8")
def abs_of_iota_sum(p: Draft) -> Rewrite:
    places = iota(p.type, [70]) + 70
    return abs(places), places


@pattern("divide", "s32 u32")
def product_then_quotient(p: Draft) -> Rewrite:
    x = p.between(0, 99, 17)
    return p.pick(x * 6 / 6, x / 6 * 6), x


@pattern("divide", "s32", missed_on="u8 s8")
def doubled_then_halved(p: Draft) -> Rewrite:
    x = p.between(-128, 255, 41)
    return x * 2 / 2, x


@pattern("divide", "s32", missed_on="u8")
def quotient_of_integer_quotient(p: Draft) -> Rewrite:
    x = p.between(0, 255, 41)
    return x / 20 / 13, x / (p.constant(20) * 13)


@pattern("shift-left", "u32 s8")
def shifts_joined(p: Draft) -> Rewrite:
    x = p.ordinary(17)
    width = p.element.bits
    first, second = width // 2, p.pick(width // 2 - 1, width // 2 + 1)
    return x << first << second, x << (first + second) % width


@pattern("shift-right-logical", "u32", missed_on="s32")
def shifted_up_and_down(p: Draft) -> Rewrite:
    x = p.ordinary(41)
    raised = x << 24
    return p.pick(raised >> 24, shift_with_sign(raised, 24)), x & 255


@pattern("shift-right-logical", "s32 s16")
def sign_bit(p: Draft) -> Rewrite:
    x = p.ordinary(41)
    top = p.element.bits - 1
    return p.pick(x >> top, shift_with_sign(x, top)), (x < 0).to(p.type)


@pattern("or", "u32 u64")
def rotation(p: Draft) -> Rewrite:
    x = p.special(41)
    rest = p.element.bits - 13
    return (x << 13) | p.pick(x >> rest, shift_with_sign(x, rest))


@pattern("while", "u32")
def rounds_of_a_hash(p: Draft) -> Rewrite:
    def step(i: Value, a: Value, b: Value, counts: Value, later: Value) -> list[Value]:
        for place in range(2):
            count = counts[place : place + 1].reshape()
            a = a + b
            b = ((b << count) | (b >> (32 - count))) ^ a
        return [a + i.to("u32"), b, *p.pick((later, counts), (counts, later))]

    return pack(*repeat(5, step, p.ordinary(2, 8), p.ordinary(2, 8), p.constant([11, 19]), p.constant([5, 27]))[:2])


@pattern("and", "pred", missed_on="s32 u8")
def and_with_one(p: Draft) -> Rewrite:
    x = p.ordinary(17)
    return x & 1, x


@pattern("xor", "pred", missed_on="s32 u8")
def xor_with_one(p: Draft) -> Rewrite:
    x = p.ordinary(17)
    return x ^ 1, ~x


@pattern("and", "u32", missed_on="u64 s64")
def mask_of_32_bits(p: Draft) -> Rewrite:
    x = p.special(41)
    return x & 0xFFFFFFFF, x


@pattern("power", "s32", missed_on="s64")
def integer_power_of_a_constant(p: Draft) -> Rewrite:
    n = p.between(0, p.pick(30, 62), 41)
    return 2**n, (constant(1, "s32").along(n) << n.to("s32")).to(p.type)


@pattern("reshape", "u8")
def nibbles_unpacked(p: Draft) -> Rewrite:
    x = p.between(0, 255, 5, 1)
    low, high = x & 15, x >> 4
    return concatenate(1, *p.pick((low, high), (high, low))).reshape(10)
