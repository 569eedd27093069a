"""Ops that move elements: by fixed patterns, by indices, and by sorting."""

from collections.abc import Iterator

from numpy.random import Generator

from cases.building import inputs
from cases.building.table import (
    EVERY,
    F32,
    NUMBERS,
    SIZES,
    USUAL,
    Row,
    distinct,
    easily_lost,
    fixed,
    from_table,
    not_finite,
    signs,
    with_specials,
    within,
)
from cases.case import Case
from reference.ir.element_types import Array, ElementType
from reference.ir.shapes import Dims

_ANY = ((with_specials,), (easily_lost,))
_INDEX_TYPES = ("s8", "u8", "s32", "u32", "s64", "u64")
_FLOATS = ("bf16", "f16", "f32", "f64")


def _zeros_of_either_sign(random: Generator, element: ElementType, dims: Dims) -> Array:
    return inputs.typed(random.choice([0.0, -0.0], dims), element)


MOVEMENT = {
    "parameter/returned": Row("x: T[3,5]", EVERY, _ANY),
    "constant/matrix": Row("c = T[2,3] constant({{1, 0, 1}, {1, 1, 0}})", SIZES[:-1]),
    "iota/inner-dimension": Row("r = T[3,5,2] iota(), iota_dimension=1", NUMBERS),
    "iota/large": Row("r = T[2,32771] iota(), iota_dimension=1", ("s32", "f32")),
    "tuple/nested": Row("a: T[3]; b: s32[]; t = tuple(a, b); r = tuple(b, t, a)", SIZES),
    "get-tuple-element/nested": Row(
        "t: (s32[2], (T[3], T[3])); u = get-tuple-element(t), index=1; r = get-tuple-element(u), index=1", SIZES
    ),
    "copy/other-layout": Row("x: T[3,5]{1,0}; r = T[3,5]{0,1} copy(x)", SIZES, _ANY),
    "broadcast/scalar": Row("x: T[]; r = T[3,5] broadcast(x), dimensions={}", EVERY),
    "broadcast/reordered": Row("x: T[5,3]; r = T[3,2,5,4] broadcast(x), dimensions={2,0}", SIZES, _ANY),
    "reshape/regrouped": Row("x: T[4,1,6]; r = T[3,8] reshape(x)", EVERY, _ANY),
    "reshape/column-major": Row("x: T[4,6]{0,1}; r = T[3,8]{0,1} reshape(x)"),
    "transpose/rank-4": Row("x: T[2,3,4,5]; r = transpose(x), dimensions={2,0,3,1}", EVERY, _ANY),
    "transpose/large": Row("x: T[131,257]; r = transpose(x), dimensions={1,0}", SIZES),
    "reverse/two-dimensions": Row("x: T[3,4,5]; r = reverse(x), dimensions={0,2}", EVERY, _ANY),
    "reverse/of-slice": Row("x: T[9,11]; s = slice(x), slice={[1:8:3], [2:9:2]}; r = reverse(s), dimensions={0,1}"),
    "slice/strided": Row("x: T[7,11]; r = slice(x), slice={[1:6:2], [3:11:3]}", EVERY, _ANY),
    "slice/empty": Row("x: T[7,11]; r = slice(x), slice={[3:3], [0:11]}"),
    "slice/of-reverse": Row("x: T[9,11]; s = reverse(x), dimensions={0,1}; r = slice(s), slice={[1:8:3], [2:10:3]}"),
    "pad/interior": Row("x: T[3,4]; v: T[]; r = pad(x, v), padding=1_2_1x0_1_2", EVERY, _ANY),
    "pad/negative": Row("x: T[5,4]; v: T[]; r = pad(x, v), padding=-1_-2_2x-5_3_0"),
    "pad/empty-operand": Row("x: T[0,4]; v: T[]; r = pad(x, v), padding=1_2_2x0_1_0"),
    "concatenate/three": Row(
        "a: T[3,2]; b: T[3,0]; c: T[3,5]; r = concatenate(a, b, c, a), dimensions={1}", EVERY, _ANY
    ),
    "concatenate/large": Row("a: T[4099,3]; b: T[8209,3]; r = concatenate(a, b), dimensions={0}"),
    "bitcast/as-reshape": Row("x: T[4,6]{1,0}; r = T[3,8]{1,0} bitcast(x)", SIZES, _ANY),
    "bitcast/as-transpose": Row("x: T[2,3,4]{2,1,0}; r = T[4,2,3]{0,2,1} bitcast(x)", SIZES, _ANY),
    "bitcast/from-column-major": Row("x: T[4,6]{0,1}; r = T[24]{0} bitcast(x)"),
    "bitcast/to-other-type": Row("x: T[4,6]{0,1}; r = u16[6,8]{1,0} bitcast(x)", ("s32", "f32")),
    "map/two-operands": Row("a: T[3,5]; b: T[3,5]; r = map(a, b), dimensions={0,1}, to_apply=subtract_T", NUMBERS),
    **{
        f"reduce/{opcode}-{name}": Row(
            f"x: T[{dims}]; r = reduce(x, T[] constant({init})), dimensions={{{axes}}}, to_apply={opcode}_T",
            types,
            [(maker,), (inputs.modest,)] if opcode in ("add", "multiply") and name != "large" else [(maker,)],
        )
        for opcode, init, types, maker in (
            ("add", 0, ("s32", "u64", "f32", "f64"), signs),
            ("multiply", 1, ("s32", "bf16", "f32"), signs),
            ("maximum", -99, ("s8", "f16", "f32"), within(-90, -1)),
            ("xor", 0, ("pred", "u32"), inputs.ordinary),
        )
        for name, dims, axes in (
            ("minor", "5,37", "1"),
            ("apart", "5,3,7", "0,2"),
            ("empty", "3,0", "1"),
            ("large", "3,4099,3", "1,2"),
        )
    },
    **{
        f"reduce/{opcode}-special-values": Row(
            f"x: T[67,3]; r = reduce(x, T[] constant({init})), dimensions={{1}}, to_apply={opcode}_T",
            types,
            ((not_finite,), (inputs.ordinary,), (_zeros_of_either_sign,)) if types is _FLOATS else _ANY,
        )
        for opcode, init, types in (
            ("add", 0, _FLOATS),
            ("multiply", 1, _FLOATS),
            ("maximum", "-inf", _FLOATS),
            ("minimum", "inf", _FLOATS),
            ("and", 1, ("pred",)),
            ("or", 0, ("pred", "u32")),
        )
    },
    "reduce/argmax": Row(
        "x: T[5,67]; i = s32[5,67] iota(), iota_dimension=1; "
        "r = reduce(x, i, T[] constant(-99), s32[] constant(67)), dimensions={1}, to_apply=argmax",
        runs=((inputs.modest,), (within(-5, -2),)),
        before="argmax { a = T[] parameter(0); i = s32[] parameter(1); b = T[] parameter(2); j = s32[] parameter(3); "
        "more = compare(a, b), direction=GT; same = compare(a, b), direction=EQ; early = compare(i, j), direction=LT; "
        "keep = or(more, and(same, early)); ROOT r = tuple(select(keep, a, b), select(keep, i, j)) }",
    ),
}

_STARTS = [(with_specials, fixed(a), fixed(b)) for a, b in ((1, 2), (0, 0), (6, 9), (-1, 3), (100, -128))]
_UPDATE_STARTS = [(with_specials, *run) for run in _STARTS]
_ROWS = "offset_dims={1}, collapsed_slice_dims={0}, start_index_map={0}, index_vector_dim=1"
_NEAR_RANGE = ((with_specials, within(-2, 8)),)
GATHER = {
    "dynamic-slice/clamped": Row(
        "x: T[7,9]; i: s32[]; j: s32[]; r = dynamic-slice(x, i, j), dynamic_slice_sizes={3,4}", EVERY, _STARTS
    ),
    "dynamic-slice/index-type": Row(
        "x: s32[300]; i: T[]; r = dynamic-slice(x, i), dynamic_slice_sizes={3}",
        _INDEX_TYPES,
        [(distinct, with_specials)] * 12,
    ),
    "dynamic-slice/constant-start": Row(
        "x: s32[300]; r = dynamic-slice(x, T[] constant(200)), dynamic_slice_sizes={3}", ("u8", "s32"), ((distinct,),)
    ),
    "dynamic-slice/of-dynamic-slice": Row(
        "x: T[9]; i: s32[]; j: s32[]; y = dynamic-slice(x, i), dynamic_slice_sizes={5}; "
        "r = dynamic-slice(y, j), dynamic_slice_sizes={2}",
        runs=_STARTS,
    ),
    "dynamic-update-slice/clamped": Row(
        "x: T[7,9]; u: T[3,4]; i: s32[]; j: s32[]; r = dynamic-update-slice(x, u, i, j)", EVERY, _UPDATE_STARTS
    ),
    "dynamic-update-slice/index-type": Row(
        "x: s32[300]; u: s32[3]; i: T[]; r = dynamic-update-slice(x, u, i)",
        _INDEX_TYPES,
        [(distinct, distinct, with_specials)] * 12,
    ),
    "dynamic-update-slice/constant-start": Row("x: T[7]; u: T[3]; r = dynamic-update-slice(x, u, s32[] constant(6))"),
    "dynamic-update-slice/operand-also-returned": Row(
        "x: T[7]; u: T[3]; i: s32[]; y = negate(x); z = dynamic-update-slice(y, u, i); r = tuple(y, z)"
    ),
    "dynamic-update-slice/from-own-slice": Row(
        "x: T[64,65]; i: s32[]; s = slice(x), slice={[0:63], [0:65]}; u = add(s, s); "
        "r = dynamic-update-slice(x, u, i, s32[] constant(0))",
        runs=((within(-9, 9), fixed(1)),),
    ),
    "dynamic-update-slice/shifts-itself": Row(
        "x: T[9,7]; y = add(x, x); s = slice(y), slice={[0:6], [0:7]}; "
        "u = dynamic-update-slice(y, s, s32[] constant(3), s32[] constant(0)); r = T[9,1,7] reshape(u)",
        runs=((distinct,),),
    ),
    "gather/rows": Row(f"x: T[7,3]; i: s32[9,1]; r = gather(x, i), {_ROWS}, slice_sizes={{1,3}}", EVERY, _NEAR_RANGE),
    "gather/index-type": Row(
        f"x: s32[300,1]; i: T[41]; r = gather(x, i), {_ROWS}, slice_sizes={{1,1}}",
        _INDEX_TYPES,
        ((distinct, with_specials),),
    ),
    "gather/large": Row(
        f"x: T[4099,9]; i: s32[4111]; r = gather(x, i), {_ROWS}, slice_sizes={{1,9}}",
        runs=((with_specials, within(-9, 4108)),),
    ),
    "gather/no-indices": Row(f"x: T[7,3]; i: s32[0]; r = gather(x, i), {_ROWS}, slice_sizes={{1,3}}"),
    "gather/windows": Row(
        "x: T[7,4,8]; i: s32[2,3,5]; r = gather(x, i), offset_dims={0,2,4}, collapsed_slice_dims={}, "
        "start_index_map={2,0}, index_vector_dim=0, slice_sizes={2,3,4}",
        runs=_NEAR_RANGE,
    ),
    "gather/elements": Row(
        "x: T[7,8]; i: s32[3,2,5]; r = gather(x, i), offset_dims={}, collapsed_slice_dims={0,1}, "
        "start_index_map={0,1}, index_vector_dim=1, slice_sizes={1,1}",
        runs=_NEAR_RANGE,
    ),
    "gather/batching": Row(
        "x: T[2,7,3,4]; i: s32[3,5,1,2]; r = gather(x, i), offset_dims={1}, collapsed_slice_dims={1}, "
        "start_index_map={1}, operand_batching_dims={0,2}, start_indices_batching_dims={3,0}, index_vector_dim=2, "
        "slice_sizes={1,1,1,4}",
        runs=_NEAR_RANGE,
    ),
}

_INTO_ROWS = "update_window_dims={1}, inserted_window_dims={0}, scatter_dims_to_operand_dims={0}, index_vector_dim=1"
_SUMMABLE = ((within(-3, 3), within(-2, 8), signs), (inputs.modest, within(-2, 8), inputs.modest))
_PAIR = (
    "pair { a = T[] parameter(0); i = s32[] parameter(1); b = T[] parameter(2); j = s32[] parameter(3); "
    "ROOT r = tuple(add(a, b), maximum(i, j)) }"
)
_POOLS = {
    "apart": ("2,8,6", "2,4,3", "size=1x2x2 stride=1x2x2"),
    "overlapping": ("9,11", "5,6", "size=3x3 stride=2x2 pad=1_1x1_1"),
    "lopsided": ("7", "8", "size=3 pad=2_1"),
    "large": ("3,67,71,3", "3,33,35,3", "size=1x3x3x1 stride=1x2x2x1"),
}
SCATTER = {
    "scatter/overwrite": Row(
        f"x: T[7,3]; i: s32[6]; u: T[6,3]; r = scatter(x, i, u), {_INTO_ROWS}, to_apply=second_T",
        EVERY,
        ((with_specials, fixed([5, -1, 0, 7, 2, 6]), with_specials),),
    ),
    "scatter/overwrite-duplicates": Row(
        f"x: T[7,3]; i: s32[11]; u: T[11,3]; r = scatter(x, i, u), {_INTO_ROWS}, to_apply=second_T", runs=_SUMMABLE
    ),
    **{
        f"scatter/{opcode}": Row(
            f"x: T[7,3]; i: s32[19]; u: T[19,3]; r = scatter(x, i, u), {_INTO_ROWS}, to_apply={opcode}_T",
            types,
            _SUMMABLE[:1] if opcode == "subtract" else _SUMMABLE[:2],
        )
        for opcode, types in (
            ("add", NUMBERS),
            ("multiply", USUAL),
            ("maximum", USUAL),
            ("subtract", USUAL),
            ("or", ("pred", "u32")),
        )
    },
    "scatter/index-type": Row(
        f"x: s32[300,1]; i: T[41]; u: s32[41,1]; r = scatter(x, i, u), {_INTO_ROWS}, to_apply=add_s32",
        _INDEX_TYPES,
        ((distinct, with_specials, distinct),),
        "add_s32 { ROOT r = add(s32[] parameter(0), s32[] parameter(1)) }",
    ),
    "scatter/large": Row(
        f"x: T[1031,5]; i: s32[8209]; u: T[8209,5]; r = scatter(x, i, u), {_INTO_ROWS}, to_apply=add_T",
        runs=((signs, within(-9, 1040), signs),),
    ),
    "scatter/sorted-unique": Row(
        f"x: T[7,3]; i: s32[3]; u: T[3,3]; r = scatter(x, i, u), {_INTO_ROWS}, indices_are_sorted=true, "
        f"unique_indices=true, to_apply=add_T",
        runs=((inputs.modest, fixed([1, 2, 6]), inputs.modest),),
    ),
    "scatter/column": Row(
        "x: T[5,5]; i: s32[1]; u: T[5]; r = scatter(x, i, u), update_window_dims={0}, inserted_window_dims={1}, "
        "scatter_dims_to_operand_dims={1}, index_vector_dim=0, to_apply=second_T",
        runs=((distinct, within(1, 4), signs),),
    ),
    "scatter/windows": Row(
        "x: T[7,4,8]; i: s32[2,3,5]; u: T[2,3,3,5,4]; "
        "r = scatter(x, i, u), update_window_dims={0,2,4}, inserted_window_dims={}, "
        "scatter_dims_to_operand_dims={2,0}, index_vector_dim=0, to_apply=add_T",
        runs=((signs, within(0, 4), signs), (signs, within(-2, 8), signs)),
    ),
    "scatter/batching": Row(
        "x: T[2,7,3,4]; i: s32[3,5,1,2]; u: T[3,4,5,2]; "
        "r = scatter(x, i, u), update_window_dims={1}, inserted_window_dims={1}, scatter_dims_to_operand_dims={1}, "
        "input_batching_dims={0,2}, scatter_indices_batching_dims={3,0}, index_vector_dim=2, to_apply=add_T",
        runs=_SUMMABLE,
    ),
    "scatter/two-operands": Row(
        f"x: T[7,3]; i: s32[19]; u: T[19,3]; y: s32[7,3]; v: s32[19,3]; "
        f"r = scatter(x, y, i, u, v), {_INTO_ROWS}, to_apply=pair",
        runs=_SUMMABLE,
        before=_PAIR,
    ),
    **{
        f"select-and-scatter/{name}-{way}": Row(
            f"x: T[{dims}]; s: T[{source}]; r = select-and-scatter(x, s, T[] constant(0)), window={{{window}}}, "
            f"select={way}_T, scatter=add_T",
            runs=((inputs.modest,), (within(-3, -1), within(1, 9))),
        )
        for name, (dims, source, window) in _POOLS.items()
        for way in ("GE", "LT")
    },
}

_BY_KEY = "by_key {{ a = T[] parameter(0); b = T[] parameter(1); i = s32[] parameter(2); j = s32[] parameter(3); {} }}"
_TIES = ((within(-3, 3), distinct), (inputs.modest, distinct))
_ORDERED = ("pred", "s8", "u32", "s64", "f8e4m3fn", "bf16", "f16", "f32", "f64")
SORT = {
    "sort/ascending": Row("x: T[3,37]; r = sort(x), dimensions={1}, to_apply=LT_T", EVERY[:-2], ((inputs.ordinary,),)),
    "sort/major-dimension": Row("x: T[19,3,2]; r = sort(x), dimensions={0}, to_apply=GT_T"),
    "sort/large": Row("x: T[32771]; r = sort(x), dimensions={0}, to_apply=LT_T", runs=((inputs.ordinary,),)),
    "sort/empty": Row("x: T[3,0]; r = sort(x), dimensions={1}, to_apply=LT_T"),
    **{
        f"sort/{name}": Row(
            f"x: T[3,{length}]; y: s32[3,{length}]; "
            f"r = sort(x, y), dimensions={{1}}, is_stable={stable}, to_apply=by_key",
            types,
            runs,
            _BY_KEY.format(comparator),
        )
        for name, length, stable, types, runs, comparator in (
            ("stable", 67, "true", _ORDERED, _TIES, "r = compare(a, b), direction=GT"),
            ("stable-large", 4099, "true", USUAL, _TIES, "r = compare(a, b), direction=LT"),
            ("unstable", 67, "false", USUAL, ((distinct,), _TIES[0]), "r = compare(a, b), direction=LT"),
            (
                "total-order",
                67,
                "true",
                _ORDERED[4:],
                ((with_specials, distinct),),
                "r = compare(a, b), direction=LT, type=TOTALORDER",
            ),
            ("by-magnitude", 67, "true", USUAL, _TIES, "r = compare(abs(a), abs(b)), direction=LT"),
            (
                "two-keys",
                67,
                "false",
                USUAL,
                _TIES,
                "less = compare(a, b), direction=LT; same = compare(a, b), direction=EQ; "
                "next = compare(i, j), direction=GT; r = or(less, and(same, next))",
            ),
        )
    },
    "topk/largest": Row("x: T[3,37]; r = topk(x), k=5, largest=true", _ORDERED[1:], (*_TIES, (with_specials,))),
    "topk/smallest": Row("x: T[37]; r = topk(x), k=5, largest=false", runs=_TIES),
    "topk/all": Row("x: T[2,3,7]; r = topk(x), k=7, largest=true", runs=_TIES),
    "topk/large": Row("x: T[2,32771]; r = topk(x), k=67, largest=true", runs=(*_TIES, (with_specials,))),
    "custom-call/TopK": Row('x: T[3,37]; r = (T[3,5], s32[3,5]) custom-call(x), custom_call_target="TopK"', F32, _TIES),
}


def cases() -> Iterator[Case]:
    for family, table in (("movement", MOVEMENT), ("indexing", GATHER | SCATTER), ("sorting", SORT)):
        yield from from_table(family, table)
