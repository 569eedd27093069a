"""Ops that apply a region to the elements of an array: reductions, windows, sorts and maps."""

from collections.abc import Sequence
from dataclasses import replace

from cases.building.table import F32, Maker, distinct, within
from cases.stablehlo.parts import COMMON, F32_BF16, F32_S32, SUMS, among, comparison, reducer, region
from cases.stablehlo.table import Row

_IDENTITIES = {"add": "0", "multiply": "1", "maximum": "-Infinity", "minimum": "Infinity", "and": "1", "or": "0"}
_DISTINCT = ((distinct,),)
# Their sums are exact in the wider type, but round or wrap in their own.
_big = within(65, 127)


def _reduce(op: str, source: str, dims: list[int], result: str, types: Sequence[str], *makers: Maker) -> Row:
    text = (
        f"%x: T[{source}]; %init = constant {_IDENTITIES[op]} -> T[]; "
        f"%r = reduce(%x init: %init) applies stablehlo.{op} across dimensions = {dims} -> T[{result}]"
    )
    return Row(text, types, [makers] if makers else SUMS)


def _wider_sum(types: Sequence[str], wide: str) -> Row:
    text = (
        "%x: T[3,67]; %init = constant 0 -> T[]; "
        f'%r = "reduce"(%x, %init) <{{dimensions = array<i64: 1>}}> {reducer("add", wide)} -> {wide}[3]'
    )
    return Row(text, types, [(_big,)])


def _window(op: str, source: str, window: str, result: str, types: Sequence[str] = F32, wide: str = "T") -> Row:
    text = (
        f"%x: T[{source}]; %init = constant {_IDENTITIES[op]} -> T[]; "
        f'%r = "reduce_window"(%x, %init) <{{{window}}}> {reducer(op, wide)} -> {wide}[{result}]'
    )
    return Row(text, types, SUMS if op == "add" else _DISTINCT)


def _sizes(sizes: str, strides: str = "", padding: Sequence[list[int]] = ()) -> str:
    parts = [f"window_dimensions = array<i64: {sizes}>"]
    if strides:
        parts.append(f"window_strides = array<i64: {strides}>")
    if padding:
        parts.append(f"padding = dense<{list(padding)}> : s64[{len(padding)},2]")
    return ", ".join(parts)


def _pool_gradient(source: str, window: str, pooled: str, types: Sequence[str] = F32) -> Row:
    text = (
        f"%x: T[{source}]; %g: T[{pooled}]; %init = constant 0 -> T[]; "
        f'%r = "select_and_scatter"(%x, %g, %init) <{{{window}}}> ({{{comparison("GE")} }}, {{{region("add")} }})'
    )
    return Row(text, types, [(distinct, within(1, 9))])


def _sort(dims: str, dimension: int, direction: str, types: Sequence[str] = F32) -> Row:
    text = f'%x: T[{dims}]; %r = "sort"(%x) <{{dimension = {dimension} : i64}}> ({{{comparison(direction)} }})'
    return Row(text, types, _DISTINCT)


_ARGMAX = """
    %x: T[5,9]; %places = iota dim = 1 -> s32[5,9]; %lowest = constant -Infinity -> T[]; %zero = constant 0 -> s32[]
    %best, %place = "reduce"(%x, %places, %lowest, %zero) <{dimensions = array<i64: 1>}> ({
        ^bb0(%a: T[], %i: s32[], %b: T[], %j: s32[]):
        %greater = compare GT, %a, %b -> pred[]; %nan = compare NE, %a, %a -> pred[]; %wins = or %greater, %nan
        %equal = compare EQ, %a, %b -> pred[]; %earlier = compare LT, %i, %j, SIGNED -> pred[]
        %tie = and %equal, %earlier; %first = or %wins, %tie
        %value = select %wins, %a, %b -> T[]; %index = select %first, %i, %j -> s32[]
        return %value, %index
    }) -> T[5], s32[5]
"""
_REDUCES = {
    "reduce/plain": _reduce("add", "19", [0], "", (*COMMON, "f16")),
    "reduce/rows": _reduce("add", "5,19", [1], "5", F32_BF16),
    "reduce/columns": _reduce("add", "19,5", [0], "5", F32),
    "reduce/unsorted": _reduce("add", "3,5,4", [2, 0], "5", F32_S32),
    "reduce/no-dimension": Row(
        "%x: T[3,5]; %init = constant 0 -> T[]; "
        "%same = reduce(%x init: %init) applies stablehlo.add across dimensions = []; %r = negate %same"
    ),
    "reduce/no-element": _reduce("maximum", "3,0", [1], "3", F32, distinct),
    "reduce/maximum": _reduce("maximum", "5,9", [1], "5", COMMON, within(-99, -1)),
    "reduce/minimum": _reduce("minimum", "5,9", [1], "5", ("f32", "u8"), within(1, 255)),
    "reduce/product": _reduce("multiply", "5,6", [1], "5", F32_S32, among(-2, -1, 1, 2, 3)),
    "reduce/all": _reduce("and", "19,3", [1], "19", ("pred",), among(0, 1, 1, 1)),
    "reduce/any": _reduce("or", "19,3", [1], "19", ("pred",), among(0, 0, 0, 1)),
    "reduce/argmax": Row(_ARGMAX, COMMON, [(within(1, 5),)]),
    "reduce/wider-f32": _wider_sum(("bf16", "f16"), "f32"),
    "reduce/wider-s32": _wider_sum(("s8",), "s32"),
    "reduce/wider-u32": _wider_sum(("u8",), "u32"),
}

_POOL = _sizes("1, 2, 2, 1", "1, 2, 2, 1")
_SAME_POOL = _sizes("1, 3, 3, 1", "1, 2, 2, 1", [[0, 0], [0, 1], [1, 1], [0, 0]])
_WINDOWS = {
    "reduce_window/plain": _window("maximum", "8", _sizes("2", "2"), "4", COMMON),
    "reduce_window/max-pool": _window("maximum", "2,4,6,3", _POOL, "2,2,3,3", F32_BF16),
    "reduce_window/sum-pool-nchw": _window("add", "2,3,4,6", _sizes("1, 1, 2, 2", "1, 1, 2, 2"), "2,3,2,3"),
    "reduce_window/same-pool": _window("maximum", "1,6,5,2", _SAME_POOL, "1,3,3,2"),
    "reduce_window/cumulative-sum": _window("add", "3,7", _sizes("1, 7", "", [[0, 0], [6, 0]]), "3,7", F32_S32),
    "reduce_window/window-dilation": _window("add", "9", f"{_sizes('3')}, window_dilations = array<i64: 2>", "5"),
    "reduce_window/base-dilation": _window("add", "5", f"{_sizes('3')}, base_dilations = array<i64: 2>", "7"),
    "reduce_window/wider-f32": replace(_window("add", "23", _sizes("9", "2"), "8", ("bf16",), "f32"), runs=[(_big,)]),
    "select_and_scatter/plain": _pool_gradient("8", _sizes("2", "2"), "4", F32_BF16),
    "select_and_scatter/max-pool": _pool_gradient("2,4,6,3", _POOL, "2,2,3,3"),
    "select_and_scatter/same-pool": _pool_gradient("1,6,5,2", _SAME_POOL, "1,3,3,2"),
}

_ARGSORT = """
    %x: T[3,19]; %places = iota dim = 1 -> s32[3,19]
    %sorted, %order = "sort"(%x, %places) <{dimension = 1 : i64, is_stable = true}> ({
        ^bb0(%a: T[], %b: T[], %i: s32[], %j: s32[]):
        %less = compare LT, %a, %b, TOTALORDER -> pred[]
        return %less
    }) -> T[3,19], s32[3,19]
"""
_OTHERS = {
    "sort/plain": _sort("19", 0, "LT", COMMON),
    "sort/descending-major": _sort("7,3", 0, "GT"),
    "sort/negative-dimension": _sort("2,7,3", -2, "LT"),
    "sort/argsort": Row(_ARGSORT, F32_BF16, [(among(-2, -0.0, 0.0, 1, 5, float("inf"), float("nan")),)]),
    "map/plain": Row(
        f'%x: T[7]; %y: T[7]; %r = "map"(%x, %y) <{{dimensions = array<i64: 0>}}> {reducer("subtract")}', F32_S32
    ),
    "map/changes-type": Row(
        f'%x: T[3,5]; %y: T[3,5]; %r = "map"(%x, %y) <{{dimensions = array<i64: 0, 1>}}> ({{{comparison("LT")} }}) '
        "-> pred[3,5]",
    ),
}

TABLE = _REDUCES | _WINDOWS | _OTHERS
