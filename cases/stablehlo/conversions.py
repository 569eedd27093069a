"""From one element type to another."""

from collections.abc import Sequence

from cases.building import inputs
from cases.building.table import F32, Maker, within
from cases.stablehlo.parts import F32_BF16, S32, any_byte, between
from cases.stablehlo.table import Row

_F6 = ("f6e2m3fn", "f6e3m2fn")


def _convert(types: Sequence[str], target: str, maker: Maker = inputs.ordinary) -> Row:
    return Row(f"%x: T[67]; %r = convert %x -> {target}[67]", types, [(maker,)])


def _bitcast(types: Sequence[str], dims: str, result: str) -> Row:
    return Row(f"%x: T[{dims}]; %r = bitcast_convert %x -> {result}", types, [(inputs.ordinary,)])


def _reduce_precision(types: Sequence[str], form: str) -> Row:
    return Row(f"%x: T[67]; %r = reduce_precision %x, format = {form}", types, [(inputs.ordinary,)])


TABLE = {
    "convert/plain": _convert(S32, "f32", within(-999, 999)),
    "convert/to-f32": _convert(("pred", "s8", "u8", "u32", "f16", "bf16", *_F6), "f32"),
    "convert/to-s32": _convert(("pred", "s8", "u8"), "s32", any_byte),
    "convert/truncates": _convert(F32_BF16, "s32", between(-99, 99)),
    "convert/to-pred": _convert(("f32", "s32"), "pred", within(-2, 2)),
    "convert/to-s8": _convert(S32, "s8", within(-128, 127)),
    "convert/to-bf16": _convert(F32, "bf16"),
    "convert/to-f16": _convert(F32_BF16, "f16"),
    "convert/to-c64": _convert(F32, "c64"),
    "convert/drops-imaginary-part": _convert(("c64",), "f32"),
    **{f"convert/to-{narrow}": _convert(F32, narrow, between(-6, 6)) for narrow in ("f8e4m3fn", "f8e5m2", *_F6)},
    "add/narrow": Row("%x: T[67]; %y: T[67]; %r = add %x, %y", _F6, [(between(-3, 3),)]),
    "transpose/narrow": Row("%x: T[3,5]; %r = transpose %x, dims = [1, 0] -> T[5,3]", _F6[:1]),
    "bitcast_convert/plain": _bitcast(F32, "23", "s32[23]"),
    "bitcast_convert/to-u16": _bitcast(("bf16", "f16"), "23", "u16[23]"),
    "bitcast_convert/split": _bitcast(("u32",), "5", "u8[5,4]"),
    "bitcast_convert/join": _bitcast(("u8",), "5,4", "u32[5]"),
    "bitcast_convert/from-bits": _bitcast(("pred",), "5,8", "u8[5]"),
    "reduce_precision/plain": _reduce_precision(F32, "e8m7"),
    "reduce_precision/e4m3": _reduce_precision(F32_BF16, "e4m3"),
}
