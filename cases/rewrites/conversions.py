"""Chains of converts and bitcasts, and ops that are moved across them."""

from cases.rewrites.writing.functions import clamp, floor, iota, maximum, real
from cases.rewrites.writing.pattern import Draft, Rewrite, among, pattern
from cases.rewrites.writing.values import op


@pattern("convert", "s16 u16")
def integer_round_trip(p: Draft) -> Rewrite:
    x = p.special(41)
    return x.to(p.pick("s64", "s8")).to(p.type), x


@pattern("convert", "f32 bf16")
def round_trip_through_integers(p: Draft) -> Rewrite:
    x = p.whole(17) * p.pick(1, 0.25)
    return x.to("s32").to(p.type), x


@pattern("convert", "s32 f32")
def round_trip_through_pred(p: Draft) -> Rewrite:
    x = p.between(0, p.pick(1, 3), 17)
    return x.to("pred").to(p.type), x


@pattern("convert", "f32", missed_on="c64")
def round_trip_through_reals(p: Draft) -> Rewrite:
    x = p.whole(9)
    return real(x).to(p.type), x


@pattern("convert", "s8 s16")
def widened_twice(p: Draft) -> Rewrite:
    x = p.special(41)
    return x.to(p.pick("s32", "u32")).to("s64"), x.to("s64")


@pattern("convert", "u8", missed_on="s8")
def unsigned_on_the_way_to_floats(p: Draft) -> Rewrite:
    x = p.special(41)
    return x.to("u16").to("f32"), x.to("f32")


@pattern("convert", "f32")
def integer_on_the_way_to_pred(p: Draft) -> Rewrite:
    x = p.whole(17) * p.pick(1, 0.25)
    return x.to("s32").to("pred"), x.to("pred")


@pattern("convert", "f32")
def floor_before_integers(p: Draft) -> Rewrite:
    x = p.between(p.pick(0, -30), 30, 41) * 0.25
    return floor(x).to("s32"), x.to("s32")


@pattern("add", "s8 u8")
def sum_of_widened(p: Draft) -> Rewrite:
    a, b = (p.between(p.pick(0, -128), p.pick(60, 255), 41) for _ in range(2))
    return a.to("s32") + b.to("s32"), (a + b).to("s32")


@pattern("convert", "s8 u8")
def widened_product_narrowed(p: Draft) -> Rewrite:
    a, b = p.special(41), p.special(41)
    return ((a.to("s32") * b.to("s32")) >> p.pick(0, 4)).to(p.type), (a * b) >> p.pick(0, 4)


@pattern("convert", "s32")
def maximum_narrowed(p: Draft) -> Rewrite:
    a, b = (p.between(-100, p.pick(100, 400), 41) for _ in range(2))
    return maximum(a, b).to("s8"), maximum(a.to("s8"), b.to("s8"))


@pattern("compare", "s8 u8")
def widened_against_a_constant(p: Draft) -> Rewrite:
    x = p.special(41)
    limit = p.pick(100, 300)
    return x.to("s32") < limit, x < limit


@pattern("compare", "s32")
def floats_against_a_constant(p: Draft) -> Rewrite:
    x = p.between(0, 5, 17)
    limit = p.pick(3, 2.5)
    return x.to("f32") >= limit, x >= limit


@pattern("compare", "bf16 f16")
def widened_against_a_finer_constant(p: Draft) -> Rewrite:
    x = p.whole(17)
    limit = p.pick(2, 2 + 2**-14)
    return x.to("f32") < limit, x < limit


@pattern("compare", "s32")
def compared_without_sign(p: Draft) -> Rewrite:
    a, b = p.special(41), p.special(41)
    other = p.pick("s64", "u32")
    return a.to(other) < b.to(other), a < b


@pattern("pad", "f32 s32")
def pad_converted(p: Draft) -> Rewrite:
    x = p.whole(5, of="s8")
    fill = p.pick(7, 300)
    return x.to(p.type).pad(fill, (2, 1)), x.pad(fill, (2, 1)).to(p.type)


@pattern("reduce", "s8 u8 pred")
def widened_sum_of_an_axis(p: Draft) -> Rewrite:
    x = p.between(0, 1, 3, p.pick(1, 700))
    return x.to("s32").sum(1), x.reduce("or" if p.type == "pred" else "add", 1).to("s32")


@pattern("convert", "f32 bf16")
def saturated_to_bytes(p: Draft) -> Rewrite:
    x = p.given([17], among(-300, -128, -127, -2.5, 0.5, 1.5, 126.5, 127, 300))
    return clamp(p.pick(-128, -127), op("round-nearest-even", x), 127).to("s8")


@pattern("multiply", "f32")
def quantized_and_back(p: Draft) -> Rewrite:
    x = p.whole(41) * 0.25
    rounding = p.pick("round-nearest-even", "round-nearest-afz")
    stored = clamp(0, op(rounding, x * 2) + 3, 255).to("u8")
    return (stored.to(p.type) - 3) * 0.5


@pattern("convert", "f32 s32")
def iota_converted(p: Draft) -> Rewrite:
    return iota("s32", [300]).to(p.pick("s16", "u8")).to(p.type), iota(p.type, [300])


@pattern("reduce-precision", "f32")
def precision_reduced_twice(p: Draft) -> Rewrite:
    x = p.given([9], among(1.2345, 3e6, -7e-7, 100.7))
    once = op("reduce-precision", x, exponent_bits=8, mantissa_bits=7)
    return op("reduce-precision", once, exponent_bits=p.pick(8, 5), mantissa_bits=10), once


@pattern("bitcast-convert", "f32 bf16")
def bits_round_trip(p: Draft) -> Rewrite:
    x = p.whole(17)
    bits = x.bits_as(f"s{p.element.bits}")
    return p.pick(bits.bits_as(p.type), bits.to(p.type)), x


@pattern("bitcast-convert", "u32")
def bytes_round_trip(p: Draft) -> Rewrite:
    x = p.ordinary(4)
    pieces = x.bits_as("u8", [4, 4])
    return p.pick(pieces, pieces.T).bits_as(p.type, [4]), x


@pattern("bitcast-convert", "f32 f16")
def sign_bit_cleared(p: Draft) -> Rewrite:
    x = p.ordinary(17)
    width = p.element.bits
    bits, top = x.bits_as(f"u{width}"), 2 ** (width - 1)
    return p.pick(bits & top - 1, bits ^ top).bits_as(p.type), abs(x)


@pattern("convert", "s4 u4")
def packed_slice_widened(p: Draft) -> Rewrite:
    x = p.ordinary(3, 10)
    start = p.pick(2, 3)
    return x[:, start : start + 5].to("s32")
