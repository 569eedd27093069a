"""Branches, loops, calls, tuples, tokens and transfers to the host. Regions use values from outside, as JAX's do."""

from cases.building import inputs
from cases.building.table import Maker, fixed, within
from cases.stablehlo.parts import COMMON, F32_BF16, F32_S32, splat
from cases.stablehlo.table import Row


def _first_is(*values: int, rest: Maker = inputs.modest) -> list[tuple[Maker, Maker]]:
    return [(fixed(value), rest) for value in values]


_IF = """
    %p: pred[]; %x: T[5]; %y: T[5]
    %r = "if"(%p) ({; %sum = add %x, %y; return %sum; }, {; %negated = negate %y; return %negated; }) -> T[5]
"""
_NESTED_IF = """
    %p: pred[]; %q: pred[]; %x: T[5]; %y: T[5]
    %r, %s = "if"(%p) ({
        %inner = "if"(%q) ({; %sum = add %x, %y; return %sum; }, {; return %y; }) -> T[5]
        return %inner, %x
    }, {
        %negated = negate %x
        return %negated, %y
    }) -> T[5], T[5]
"""
_CASE = """
    %i: s32[]; %x: T[5]; %y: T[5]
    %r = "case"(%i) ({
        %sum = add %x, %y; return %sum
    }, {
        %negated = negate %x; return %negated
    }, {
        %product = multiply %x, %y; return %product
    }) -> T[5]
"""
_COUNTED = """
    %x: T[5]; %zero = constant 0 -> s32[]
    %count, %r = "while"(%zero, %x) ({
        ^bb0(%i: s32[], %v: T[5]):
        %end = constant 3 -> s32[]; %more = compare LT, %i, %end, SIGNED -> pred[]
        return %more
    }, {
        ^bb0(%i: s32[], %v: T[5]):
        %one = constant 1 -> s32[]; %next = add %i, %one; %twice = add %v, %v
        return %next, %twice
    }) -> s32[], T[5]
"""
_CAPTURING = """
    %end: s32[]; %x: T[5]; %step: T[5]; %zero = constant 0 -> s32[]; %one = constant 1 -> s32[]
    %count, %r = "while"(%zero, %x) ({
        ^bb0(%i: s32[], %v: T[5]):
        %more = compare LT, %i, %end, SIGNED -> pred[]
        return %more
    }, {
        ^bb0(%i: s32[], %v: T[5]):
        %next = add %i, %one; %moved = subtract %step, %v; %further = add %moved, %x
        return %next, %further
    }) -> s32[], T[5]
"""
_SCAN = f"""
    %xs: T[6,3]; %start: T[3]; %zero = constant 0 -> s32[]; {splat("%blank", 0, "6,3")}
    %kept, %count, %last, %ys = "while"(%xs, %zero, %start, %blank) ({{
        ^bb0(%rows: T[6,3], %i: s32[], %carry: T[3], %stack: T[6,3]):
        %end = constant 6 -> s32[]; %more = compare LT, %i, %end, SIGNED -> pred[]
        return %more
    }}, {{
        ^bb0(%rows: T[6,3], %i: s32[], %carry: T[3], %stack: T[6,3]):
        %left = constant 0 -> s32[]; %one = constant 1 -> s32[]
        %row = dynamic_slice %rows, %i, %left, sizes = [1, 3] -> T[1,3]; %x = reshape %row -> T[3]
        %y = func.call @step(%carry, %x); %y_row = broadcast_in_dim %y, dims = [1] -> T[1,3]
        %filled = dynamic_update_slice %stack, %y_row, %i, %left; %next = add %i, %one
        return %rows, %next, %y, %filled
    }}) -> T[6,3], s32[], T[3], T[6,3]
    return %last, %ys
"""
_DIFFERENCE = "%a: T[3]; %b: T[3]; %r = subtract %b, %a"
_FLOW = {
    "if/plain": Row(_IF, F32_S32, _first_is(0, 1)),
    "if/nested": Row(_NESTED_IF, runs=[(fixed(p), fixed(q), inputs.modest) for p, q in ((0, 1), (1, 0), (1, 1))]),
    "case/plain": Row(_CASE, F32_S32, _first_is(0, 1, 2)),
    "case/out-of-range": Row(_CASE, runs=_first_is(-1, 3, -(2**31))),
    "while/plain": Row(_COUNTED, COMMON),
    "while/uses-outer-values": Row(_CAPTURING, F32_S32, _first_is(0, 1, 5, rest=within(-9, 9))),
    "while/scan": Row(_SCAN, F32_BF16, [(within(-9, 9),)], functions={"step": _DIFFERENCE}),
}

_HALVES = "%a: T[2,3]; %r = slice %a [0:1, 0:3] -> T[1,3]; %s = slice %a [1:2, 0:3] -> T[1,3]; return %r, %s"
_CALLS = {
    "composite/plain": Row(
        '%x: T[3]; %y: T[3]; %r = composite "example.difference" %x, %y {decomposition = @difference}',
        F32_BF16,
        functions={"difference": _DIFFERENCE},
    ),
    "composite/attributes-and-results": Row(
        '%x: T[2,3]; %r, %s = composite "example.halves" %x '
        "{composite_attributes = {axis = 0 : i64}, decomposition = @halves, version = 2 : i32} -> T[1,3], T[1,3]",
        functions={"halves": _HALVES},
    ),
    "composite/nested": Row(
        '%x: T[3]; %y: T[3]; %r = composite "example.distance" %x, %y {decomposition = @distance}',
        functions={
            "distance": '%a: T[3]; %b: T[3]; %d = composite "example.difference" %a, %b {decomposition = @difference}; '
            "%r = abs %d",
            "difference": _DIFFERENCE,
        },
    ),
    "custom_call/plain": Row(
        "%x: T[5]; %buffer = custom_call @Pin(%x) {api_version = 4 : i32} -> memref<5xf32>; "
        "%y = custom_call @Unpin(%buffer) {api_version = 4 : i32} -> T[5]; %r = negate %y"
    ),
    "optimization_barrier/plain": Row('%x: T[5]; %y = "optimization_barrier"(%x); %r = negate %y', F32_S32),
    "optimization_barrier/several": Row(
        '%x: T[5]; %i: s32[2]; %y = negate %x; %j, %r = "optimization_barrier"(%i, %y) -> s32[2], T[5]'
    ),
}

_PAIR = '%x: T[5]; %y: T[5]; %pair = "tuple"(%x, %y) -> tuple<T[5],T[5]>'
_TUPLES = {
    "tuple/plain": Row(
        f"{_PAIR}; %a = get_tuple_element %pair[0] -> T[5]; %b = get_tuple_element %pair[1] -> T[5]; "
        "%r = subtract %a, %b"
    ),
    "tuple/through-a-call": Row(
        f"{_PAIR}; %r = func.call @second(%pair) -> T[5]",
        functions={"second": "%p: tuple<T[5],T[5]>; %b = get_tuple_element %p[1] -> T[5]; %r = negate %b"},
    ),
    "get_tuple_element/plain": Row(f"{_PAIR}; %b = get_tuple_element %pair[1] -> T[5]; %r = negate %b"),
    "get_tuple_element/nested": Row(
        f'{_PAIR}; %i: s32[]; %outer = "tuple"(%i, %pair) -> tuple<s32[],tuple<T[5],T[5]>>; '
        "%inner = get_tuple_element %outer[1] -> tuple<T[5],T[5]>; %a = get_tuple_element %inner[0] -> T[5]; "
        "%j = get_tuple_element %outer[0] -> s32[]; %r = negate %a; return %r, %j"
    ),
}

_TOKEN = '%t = "after_all"() -> token[]'
_TO_HOST = "channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>, is_host_transfer = true"
_FROM_HOST = "channel_handle = #stablehlo.channel_handle<handle = 2, type = 3>, is_host_transfer = true"
_TOKENS = {
    "after_all/plain": Row(
        f'%x: T[5]; {_TOKEN}; %joined = "after_all"(%t, %t); '
        '%y, %u = "optimization_barrier"(%x, %joined) -> T[5], token[]; %r = negate %y'
    ),
    "after_all/in-and-out": Row(
        '%t: token[]; %u: token[]; %x: T[5]; %joined = "after_all"(%t, %u); %r = negate %x; return %joined, %r'
    ),
    "infeed/plain": Row(f'{_TOKEN}; %x, %u = "infeed"(%t) -> T[5], token[]; %r = negate %x'),
    "infeed/several": Row(
        f'{_TOKEN}; %x, %i, %u = "infeed"(%t) -> T[5], s32[2], token[]; %y, %v = "infeed"(%u) -> T[5], token[]; '
        "%r = subtract %x, %y; return %r, %i"
    ),
    "outfeed/plain": Row(f'%x: T[5]; {_TOKEN}; %y = negate %x; %u = "outfeed"(%y, %t) -> token[]; %r = add %x, %x'),
    "outfeed/several": Row(
        f'%x: T[5]; %i: s32[2]; {_TOKEN}; %y = negate %x; %u = "outfeed"(%y, %i, %t) -> token[]; '
        '%v = "outfeed"(%x, %u) -> token[]; %r = add %x, %x'
    ),
    "send/plain": Row(
        f'%x: T[5]; {_TOKEN}; %y = negate %x; %u = "send"(%y, %t) <{{{_TO_HOST}}}> -> token[]; %r = add %x, %x'
    ),
    "recv/plain": Row(f'{_TOKEN}; %x, %u = "recv"(%t) <{{{_FROM_HOST}}}> -> T[5], token[]; %r = negate %x'),
}

_STARTED_SLICE = (
    '%future = "async_start"(%x) ({; ^bb0(%a: T[9]):; %part = slice %a [2:7] -> T[5]; return %part; }) '
    "-> !stablehlo.future<T[5]>"
)
_ASYNCHRONOUS = {
    "async_start/plain": Row(f'%x: T[9]; {_STARTED_SLICE}; %r = "async_done"(%future) -> T[5]'),
    "async_done/plain": Row(
        f'%x: T[9]; {_STARTED_SLICE}; %other = negate %x; %r = "async_done"(%future) -> T[5]; return %r, %other'
    ),
}

TABLE = _FLOW | _CALLS | _TUPLES | _TOKENS | _ASYNCHRONOUS
