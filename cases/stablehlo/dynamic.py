"""Ops that take sizes as operands: constants, arguments, or the sizes of another array."""

from cases.building import inputs
from cases.building.table import distinct, fixed, signs, within
from cases.stablehlo.parts import F32_S32, NHWC, ROWS, S32, SUMS
from cases.stablehlo.table import Row

# As JAX works out a shape in a program that it exports for many sizes.
_SIZES_OF_X = """
    %rows = get_dimension_size %x, dim = 0 -> s32[]; %first = reshape %rows -> s32[1]
    %columns = get_dimension_size %x, dim = 1 -> s32[]; %second = reshape %columns -> s32[1]
"""
_UP_TO_7 = "tensor<?xf32,#stablehlo.bounds<7>>"
_UP_TO_14 = "tensor<?xf32,#stablehlo.bounds<14>>"


def _pad(low: list[int], high: list[int], interior: list[int], result: str) -> Row:
    text = (
        f"%x: T[3,4]; %value: T[]; %low = constant {low} -> s32[2]; %high = constant {high} -> s32[2]; "
        f"%gaps = constant {interior} -> s32[2]; %r = dynamic_pad %x, %value, %low, %high, %gaps -> T[{result}]"
    )
    return Row(text, runs=[(distinct, fixed(77))])


def _gather(numbers: str, sizes: list[int], result: str, highest: int) -> Row:
    text = (
        f"%x: T[7,4]; %i: s32[5,1]; %sizes = constant {sizes} -> s32[2]; "
        f'%r = "dynamic_gather"(%x, %i, %sizes) <{{dimension_numbers = #stablehlo.gather<{numbers}>}}> -> T[{result}]'
    )
    return Row(text, runs=[(distinct, within(0, highest))])


def _convolution(padding: list[list[int]], strides: str, result: str) -> Row:
    attributes = (
        f"batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<{NHWC}>, feature_group_count = 1 : i64, "
        f"window_strides = array<i64: {strides}>"
    )
    text = (
        f"%a: T[1,4,5,2]; %b: T[3,3,2,3]; %padding = constant {padding} -> s32[2,2]; "
        f'%r = "dynamic_conv"(%a, %b, %padding) <{{{attributes}}}> -> T[{result}]'
    )
    return Row(text, runs=SUMS)


TABLE = {
    "dynamic_broadcast_in_dim/plain": Row(
        "%x: T[5]; %sizes = constant [3, 5] -> s32[2]; %r = dynamic_broadcast_in_dim %x, %sizes, dims = [1] -> T[3,5]",
        F32_S32,
    ),
    "dynamic_broadcast_in_dim/expands-to-match": Row(
        f"%x: T[3,5]; %y: T[3,1]; {_SIZES_OF_X}; %sizes = concatenate %first, %second, dim = 0 -> s32[2]; "
        "%wide = dynamic_broadcast_in_dim %y, %sizes, dims = [0, 1] -> T[3,5]; %r = subtract %x, %wide"
    ),
    "dynamic_broadcast_in_dim/sizes-are-an-argument": Row(
        "%x: T[3,4]; %sizes: s32[3]; %r = dynamic_broadcast_in_dim %x, %sizes, dims = [2, 0] -> T[4,2,3]",
        runs=[(inputs.modest, fixed([4, 2, 3]))],
    ),
    "dynamic_iota/plain": Row("%sizes = constant [7] -> s32[1]; %r = dynamic_iota %sizes, dim = 0 -> T[7]", S32),
    "dynamic_iota/sizes-are-an-argument": Row(
        "%sizes: s32[2]; %r = dynamic_iota %sizes, dim = 1 -> T[3,5]", runs=[(fixed([3, 5]),)]
    ),
    "dynamic_reshape/plain": Row(
        "%x: T[12]; %sizes = constant [3, 4] -> s32[2]; %r = dynamic_reshape %x, %sizes -> T[3,4]", F32_S32
    ),
    "dynamic_reshape/flattens": Row(
        f"%x: T[3,5]; {_SIZES_OF_X}; %sizes = multiply %first, %second; %r = dynamic_reshape %x, %sizes -> T[15]"
    ),
    "dynamic_pad/plain": _pad([1, 0], [2, 1], [0, 0], "6,5"),
    "dynamic_pad/interior-and-crops": _pad([-1, 1], [2, -2], [1, 2], "6,9"),
    "dynamic_gather/plain": _gather(ROWS, [1, 4], "5,4", 6),
    "dynamic_gather/blocks": _gather(
        "offset_dims = [1, 2], start_index_map = [0], index_vector_dim = 1", [3, 2], "5,3,2", 9
    ),
    "dynamic_conv/plain": _convolution([[1, 1], [1, 1]], "1, 1", "1,4,5,3"),
    "dynamic_conv/strided": _convolution([[0, 1], [2, 0]], "2, 2", "1,2,3,3"),
    "get_dimension_size/bounded": Row(
        f"%x: T[7]; %n: s32[]; %cut = set_dimension_size %x, %n, dim = 0 -> {_UP_TO_7}; "
        f"%y = concatenate %cut, %x, dim = 0 -> {_UP_TO_14}; %r = get_dimension_size %y, dim = 0 -> s32[]",
        runs=[(signs, fixed(size)) for size in (3, 7, 0)],
    ),
}
