"""Ops on quantized tensors. A case's type is that of the stored integers, and its inputs are those integers."""

from collections.abc import Sequence

from cases.building import inputs
from cases.building.table import F32, Maker, fixed, within
from cases.stablehlo.parts import F32_BF16, MATRICES, NHWC, ROWS, SAME, among, any_byte, between, convolution, reducer
from cases.stablehlo.table import Row

_S8 = ("s8",)
_BYTES = ("s8", "u8")
_QUANTIZED = {
    # Activations. No two have the same scale or zero point, so that a backend must use each one's own.
    "A": "T:f32, 0.047:11",
    "B": "T:f32, 0.083:37",
    "C": "T:f32, 0.131:5",
    # For results between -1 and 1, and for sums of many products.
    "UNIT": "T:f32, 0.0079:0",
    "SUM": "T:f32, 0.21:-7",
    "WIDE": "i32:f32, 0.00061:0",
    # Weights have no zero point, and may have a scale for each of three outputs.
    "W": "T<-127:127>:f32, 0.013",
    **{f"W{axis}": f"T<-127:127>:f32:{axis}, {{0.013, 0.0071, 0.019}}" for axis in (1, 3)},
    "W4": "i4:f32:1, {0.13, 0.071, 0.19}",
    **{f"AXIS{axis}": f"T:f32:{axis}, {{0.047:11, 0.083:37, 0.021:0}}" for axis in (0, 1)},
    "SUM1": "T:f32:1, {0.21:-7, 0.13:4, 0.33:0}",
}
_weights = within(-127, 127)


def _row(text: str, types: Sequence[str] = _S8, *makers: Maker) -> Row:
    return Row(text, types, [makers or (any_byte,)], quantized=_QUANTIZED)


def _quantize(parameters: str, maker: Maker, types: Sequence[str] = F32) -> Row:
    """Here `T` is the expressed type."""
    return Row("%x: T[23,3]; %r = uniform_quantize %x -> Q[23,3]", types, [(maker,)], quantized={"Q": parameters})


def _binary(op: str, types: Sequence[str] = _S8) -> Row:
    return _row(f"%x: A[67]; %y: B[67]; %r = {op} %x, %y -> C[67]", types)


def _dot(lhs: str, rhs: str, result: str, *makers: Maker) -> Row:
    text = f"%a: {lhs}[5,7]; %b: {rhs}[7,3]; %r = dot_general %a, %b, {MATRICES} -> {result}[5,3]"
    return _row(text, _S8, *(makers or (any_byte, _weights)))


def _convolution(lhs: str, rhs: str, result: str, first: Maker = any_byte) -> Row:
    """The padding stands for a real zero, which is not a stored zero."""
    operation = convolution("%a, %b", NHWC, SAME)
    text = f"%a: {lhs}[1,4,5,2]; %b: {rhs}[3,3,2,3]; %r = {operation} -> {result}[1,4,5,3]"
    return _row(text, _S8, first, _weights)


_CONVERSIONS = {
    "uniform_quantize/plain": _quantize("i8:T, 0.047:11", between(-5, 5)),
    "uniform_quantize/to-u8": _quantize("u8:T, 0.047:128", between(-5, 5)),
    "uniform_quantize/to-s4": _quantize("i4:T, 0.7:-1", between(-5, 5)),
    "uniform_quantize/to-s32": _quantize("i32:T, 0.00061:0", between(-5, 5)),
    "uniform_quantize/saturates": _quantize("i8:T, 0.047:11", between(-20, 20)),
    "uniform_quantize/narrow-range": _quantize("i8<-100:90>:T, 0.047:11", between(-8, 8)),
    "uniform_quantize/ties": _quantize("i8:T, 0.5:2", among(-1.25, -0.75, -0.25, 0.25, 0.75, 1.25, 3), F32_BF16),
    "uniform_quantize/per-axis": _quantize("i8:T:1, {0.047:11, 0.083:-37, 0.021:0}", between(-3, 3)),
    "uniform_quantize/requantize": _row("%x: A[67]; %r = uniform_quantize %x -> B[67]", _BYTES),
    "uniform_quantize/requantize-per-axis": _row("%x: AXIS0[3,23]; %r = uniform_quantize %x -> B[3,23]"),
    "uniform_quantize/requantize-sums": _row(
        "%x: WIDE[67]; %r = uniform_quantize %x -> A[67]", _S8, within(-12000, 12000)
    ),
    "uniform_quantize/and-back": Row(
        "%x: T[67]; %q = uniform_quantize %x -> Q[67]; %r = uniform_dequantize %q -> T[67]",
        runs=[(between(-8, 8),)],
        quantized={"Q": "i8:T, 0.047:11"},
    ),
    # The difference from the zero point fits the stored type.
    "uniform_dequantize/plain": _row("%x: A[23]; %r = uniform_dequantize %x -> f32[23]", _BYTES, within(11, 127)),
    "uniform_dequantize/full-range": _row("%x: B[67]; %r = uniform_dequantize %x -> f32[67]", _BYTES),
    "uniform_dequantize/per-axis": _row("%x: AXIS1[3,3,3]; %r = uniform_dequantize %x -> f32[3,3,3]"),
    "uniform_dequantize/to-bf16": Row(
        "%x: Q[67]; %r = uniform_dequantize %x -> bf16[67]", _S8, [(any_byte,)], quantized={"Q": "T:bf16, 0.046875:0"}
    ),
}

_ELEMENTWISE = {
    "add/quantized": _binary("add", _BYTES),
    "add/quantized-alike": _row("%x: A[67]; %y: A[67]; %r = add %x, %y"),
    "add/quantized-per-axis": _row("%x: AXIS1[23,3]; %y: AXIS1[23,3]; %r = add %x, %y -> SUM1[23,3]"),
    **{f"{op}/quantized": _binary(op) for op in ("subtract", "multiply", "maximum", "minimum")},
    "divide/quantized": _row("%x: A[67]; %y: B[67]; %r = divide %x, %y -> C[67]", _S8, any_byte, within(42, 70)),
    **{f"{op}/quantized": _row(f"%x: A[67]; %r = {op} %x -> B[67]") for op in ("abs", "negate")},
    **{f"{op}/quantized": _row(f"%x: A[67]; %r = {op} %x -> UNIT[67]") for op in ("tanh", "logistic")},
    "compare/quantized": _row("%x: A[67]; %y: B[67]; %r = compare LT, %x, %y -> pred[67]"),
    "select/quantized": _row(
        "%p: pred[67]; %x: A[67]; %y: A[67]; %r = select %p, %x, %y -> A[67]", _S8, inputs.modest, any_byte
    ),
    "clamp/quantized": _row(
        "%low: A[]; %x: A[67]; %high: A[]; %r = clamp %low, %x, %high -> A[67]", _S8, fixed(11), any_byte, fixed(90)
    ),
}

_MOVEMENT = {
    "constant/quantized": _row("%c = constant [-128, 0, 11, 127] -> A[4]; %r = uniform_dequantize %c -> f32[4]"),
    "reshape/quantized": _row("%x: A[3,4]; %r = reshape %x -> A[12]"),
    "transpose/quantized": _row("%x: A[3,5]; %r = transpose %x, dims = [1, 0] -> A[5,3]"),
    "transpose/quantized-per-axis": _row(
        "%x: AXIS0[3,3]; %y = transpose %x, dims = [1, 0] -> AXIS1[3,3]; %r = uniform_dequantize %y -> f32[3,3]"
    ),
    "broadcast_in_dim/quantized": _row("%x: A[3,1]; %r = broadcast_in_dim %x, dims = [0, 1] -> A[3,5]"),
    "broadcast_in_dim/quantized-per-axis": _row("%x: AXIS0[3]; %r = broadcast_in_dim %x, dims = [1] -> AXIS1[5,3]"),
    "slice/quantized": _row("%x: A[9]; %r = slice %x [1:8:2] -> A[4]"),
    "concatenate/quantized": _row("%x: A[3]; %y: A[5]; %r = concatenate %x, %y, dim = 0 -> A[8]"),
    "pad/quantized": _row("%x: A[5]; %value: A[]; %r = pad %x, %value, low = [2], high = [1], interior = [0] -> A[8]"),
    "gather/quantized": _row(
        f'%x: A[7,4]; %i: s32[5,1]; %r = "gather"(%x, %i) <{{dimension_numbers = #stablehlo.gather<{ROWS}>, '
        "slice_sizes = array<i64: 1, 4>}> -> A[5,4]",
        _S8,
        any_byte,
        within(0, 6),
    ),
    "bitcast_convert/quantized": _row("%x: A[23]; %stored = bitcast_convert %x -> T[23]; %r = not %stored"),
}

_SUMS = {
    "reduce/quantized-maximum": _row(
        '%x: A[7,5]; %init = constant -128 -> A[]; %r = "reduce"(%x, %init) <{dimensions = array<i64: 1>}> '
        f"{reducer('maximum', 'A')} -> A[7]"
    ),
    "reduce_window/quantized-max-pool": _row(
        '%x: A[4,6]; %init = constant -128 -> A[]; %r = "reduce_window"(%x, %init) '
        "<{window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 2, 2>}> "
        f"{reducer('maximum', 'A')} -> A[2,3]"
    ),
    "dot_general/quantized": _dot("A", "W", "SUM"),
    "dot_general/quantized-to-s32": _dot("A", "W", "WIDE"),
    "dot_general/quantized-per-axis": _dot("A", "W1", "SUM"),
    "dot_general/quantized-per-axis-result": _dot("A", "W1", "SUM1"),
    "dot_general/quantized-hybrid": _dot("f32", "W", "f32", inputs.modest, _weights),
    "dot_general/quantized-hybrid-per-axis": _dot("f32", "W1", "f32", inputs.modest, _weights),
    "dot_general/quantized-hybrid-s4": _dot("f32", "W4", "f32", inputs.modest, _weights),
    "convolution/quantized": _convolution("A", "W", "SUM"),
    "convolution/quantized-to-s32": _convolution("A", "W", "WIDE"),
    "convolution/quantized-per-axis": _convolution("A", "W3", "SUM"),
    "convolution/quantized-hybrid": _convolution("f32", "W", "f32", inputs.modest),
    "convolution/quantized-hybrid-per-axis": _convolution("f32", "W3", "f32", inputs.modest),
}

TABLE = _CONVERSIONS | _ELEMENTWISE | _MOVEMENT | _SUMS
