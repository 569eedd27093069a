"""Control flow, asynchronous ops, dynamic sizes, random numbers and host transfers."""

from collections.abc import Iterator

from cases.building import inputs
from cases.building.table import F32, Row, fixed, from_table, signs, within
from cases.case import Case

_TWICE = "twice { x = T[5] parameter(0); ROOT r = add(x, x) }\n"
_BRANCHES = (
    _TWICE
    + "negated { ROOT r = negate(T[5] parameter(0)) }\n"
    + "spread { x = T[] parameter(0); ROOT r = T[5] broadcast(x), dimensions={} }"
)


def loop_parts(state: str, test: str, body: str, before_test: str = "") -> str:
    """The state's elements are called v0, v1 and so on."""
    parts = "".join(f"v{k} = get-tuple-element(s), index={k}; " for k in range(state.count("]")))
    return (
        f"test {{ s = ({state}) parameter(0); {parts}{before_test}ROOT r = {test} }}\n"
        f"body {{ s = ({state}) parameter(0); {parts}{body} }}\n"
    )


def _counted(start: int, direction: str, end: int, step: int) -> Row:
    before = loop_parts(
        "T[], s32[]",
        f"compare(v0, T[] constant({end})), direction={direction}",
        f"ROOT r = tuple(add(v0, T[] constant({step})), add(v1, s32[] constant(3)))",
    )
    return Row(
        f"x: s32[]; r = while(tuple(T[] constant({start}), x)), condition=test, body=body",
        ("s8", "s32", "s64"),
        before=before,
    )


_WHILE = "while(tuple({})), condition=test, body=body"
_NEXT = "add(v0, s32[] constant(1))"
_BELOW = "compare(v0, v1), direction=LT"
_TRIPS = [(fixed(trips), within(-3, 3)) for trips in (0, 1, 7, -2)]
_STEP = "step { x = T[3] parameter(0); c = T[3] parameter(1); n = subtract(x, c); ROOT r = tuple(add(n, x), n) }"
CONTROL = {
    "while/counted": _counted(0, "LT", 10, 1),
    "while/step-passes-bound": _counted(3, "LE", 20, 7),
    "while/downward": _counted(11, "GT", -4, -3),
    "while/until-equal": _counted(-6, "NE", 6, 4),
    "while/no-trip": _counted(5, "LT", 5, 1),
    "while/swaps-its-state": Row(
        f"n: s32[]; a: T[5]; b: T[5]; r = {_WHILE.format('s32[] constant(0), n, a, b')}",
        runs=_TRIPS,
        before=loop_parts("s32[], s32[], T[5], T[5]", _BELOW, f"ROOT r = tuple({_NEXT}, v1, v3, add(v2, v3))"),
    ),
    "while/updates-in-place": Row(
        f"n: s32[]; x: T[9]; w = {_WHILE.format('s32[] constant(0), n, x')}; r = tuple(w, x)",
        runs=_TRIPS,
        before=loop_parts(
            "s32[], s32[], T[9]",
            _BELOW,
            f"pair = dynamic-slice(v2, v0), dynamic_slice_sizes={{2}}; i = {_NEXT}; "
            f"ROOT r = tuple(i, v1, dynamic-update-slice(v2, negate(pair), i))",
        ),
    ),
    "while/until-small": Row(
        f"x: T[]; r = {_WHILE.format('s32[] constant(0), x')}",
        ("bf16", "f32", "f64"),
        [(within(3, 200),)] * 3,
        loop_parts(
            "s32[], T[]",
            "compare(v1, T[] constant(0.3)), direction=GT",
            f"ROOT r = tuple({_NEXT}, multiply(v1, T[] constant(0.5)))",
        ),
    ),
    "conditional/predicate": Row(
        "p: pred[]; a: T[5]; b: T[]; r = conditional(p, a, b), true_computation=twice, false_computation=spread",
        runs=[(fixed(p), inputs.modest) for p in (0, 1)],
        before=_BRANCHES,
    ),
    "conditional/index": Row(
        "i: s32[]; a: T[5]; b: T[]; r = conditional(i, a, b, a), branch_computations={twice, spread, negated}",
        runs=[(fixed(i), inputs.modest) for i in (0, 1, 2, 3, -1, -(2**31))],
        before=_BRANCHES,
    ),
    "call/twice": Row("x: T[5]; y = call(x), to_apply=twice; r = call(y), to_apply=twice", before=_TWICE),
    "scan/forward": Row(
        "x: T[7,3]; c: T[3]; r = scan(x, c), dimensions={0}, num_carries=1, to_apply=step",
        runs=((within(-9, 9),),),
        before=_STEP,
    ),
    "scan/reverse-minor": Row(
        "x: T[3,7]; c: T[3]; r = scan(x, c), dimensions={1}, num_carries=1, is_reverse=true, to_apply=step",
        runs=((within(-9, 9),),),
        before=_STEP,
    ),
    "opt-barrier/tuple": Row("a: T[5]; b: s32[]; r = opt-barrier(tuple(negate(a), b))"),
    "domain/sharding": Row(
        'x: T[5]; d = domain(x), domain={kind="sharding", entry={maximal device=0}, exit={maximal device=0}}; '
        "r = negate(d)",
        F32,
    ),
    "add-dependency/token": Row("x: T[5]; r = add-dependency(negate(x), after-all())", F32),
    "after-all/joined": Row("x: T[5]; t = after-all(after-all(), after-all()); r = add-dependency(x, t)", F32),
    "async-start/call": Row(
        "x: T[5]; s = ((T[5]), T[5], s32[]) async-start(x), calls=twice; r = async-done(s)", before=_TWICE
    ),
    "async-update/short-spelling": Row(
        "x: T[5]; s = ((T[5]), T[5], s32[]) negate-start(x); u = negate-update(s); r = negate-done(u)", F32
    ),
    "async-done/out-of-order": Row(
        "x: T[5]; s = ((T[5]), T[5]) negate-start(x); t = ((T[5]), T[5]) abs-start(x); b = abs-done(t); "
        "a = negate-done(s); r = tuple(a, b)",
        F32,
    ),
    "copy-start/array": Row("x: T[5]; s = (T[5], T[5], u32[]) copy-start(x); r = copy-done(s)"),
    "copy-done/used": Row("x: T[5]; s = (T[5], T[5], u32[]) copy-start(x); r = add(copy-done(s), x)", F32),
    "custom-call/Sharding": Row(
        'x: T[5]; y = T[5] custom-call(x), custom_call_target="Sharding", sharding={replicated}; r = negate(y)', F32
    ),
    "infeed/two": Row(
        "a = (T[3], token[]) infeed(after-all()); t = get-tuple-element(a), index=1; "
        "b = ((T[3], s32[]), token[]) infeed(t); x = get-tuple-element(a), index=0; "
        "y = get-tuple-element(b), index=0; r = tuple(y, x)"
    ),
    "outfeed/two": Row(
        "x: T[3]; a = outfeed(negate(x), after-all()), outfeed_shape=T[3]; b = outfeed(x, a), outfeed_shape=T[3]; "
        "r = abs(x)"
    ),
    "send/to-host": Row(
        "x: T[3]; s = send(negate(x), after-all()), channel_id=1, is_host_transfer=true; "
        "d = send-done(s), channel_id=1, is_host_transfer=true; r = abs(x)"
    ),
    "recv/from-host": Row(
        "s = (T[3], u32[], token[]) recv(after-all()), channel_id=1, is_host_transfer=true; "
        "d = recv-done(s), channel_id=1, is_host_transfer=true; r = get-tuple-element(d), index=0"
    ),
}

_SIZED = "n: s32[]; x: T[6,4]; d = T[<=6,4] set-dimension-size(x, n), dimensions={0}; "
_SIZES = [(fixed(size), signs) for size in (3, 6, 1, 0)]
_TOTAL = "T[] constant(0)), dimensions={0}, to_apply=add_T"
DYNAMIC = {
    "get-dimension-size/static": Row("x: T[6,4]; r = get-dimension-size(x), dimensions={1}", F32),
    "get-dimension-size/dynamic": Row(
        f"{_SIZED}t = transpose(d), dimensions={{1,0}}; r = get-dimension-size(t), dimensions={{1}}", F32, _SIZES
    ),
    "set-dimension-size/reduced": Row(f"{_SIZED}r = reduce(add(d, x), {_TOTAL}", runs=_SIZES),
    "set-dimension-size/contracted": Row(
        f"{_SIZED}r = dot(d, x), lhs_contracting_dims={{0}}, rhs_contracting_dims={{0}}", runs=_SIZES
    ),
    "set-dimension-size/concatenated": Row(
        f"{_SIZED}c = T[<=12,4] concatenate(d, x), dimensions={{0}}; r = reduce(c, {_TOTAL}", runs=_SIZES
    ),
    "set-dimension-size/returned": Row(f"{_SIZED}r = negate(d)", F32, _SIZES),
    "dynamic-reshape/flattened": Row(
        f"{_SIZED}f = T[<=24] dynamic-reshape(d, multiply(n, s32[] constant(4))); r = reduce(f, {_TOTAL}", runs=_SIZES
    ),
}

_STATES = [(inputs.ordinary,), (fixed(2**64 - 2),), (fixed(0),)]
RANDOM = {
    **{
        f"rng-bit-generator/{algorithm.replace('_', '-')}-{name}": Row(
            f"s: u64[{words}]; r = (u64[{words}], T[{dims}]) rng-bit-generator(s), algorithm=rng_{algorithm}",
            types,
            _STATES,
        )
        for algorithm, name, words, dims, types in (
            *((each, "odd", 2, "3,5", ("u8", "u16", "u32", "u64")) for each in ("three_fry", "philox")),
            *((each, "even", 2, "3,4,2", ("u32", "u64")) for each in ("three_fry", "philox")),
            *((each, "scalar", 2, "", ("u32", "u64")) for each in ("three_fry", "philox")),
            *((each, "large", 2, "32771", ("u32",)) for each in ("three_fry", "philox")),
            ("philox", "long-state", 3, "3,5", ("u32", "u64")),
            ("default", "odd", 2, "3,5", ("u32",)),
        )
    },
    "rng/uniform": Row(
        "a: T[]; b: T[]; r = T[32771] rng(a, b), distribution=rng_uniform",
        ("s32", "s64", "u32", "bf16", "f16", "f32", "f64"),
        [(fixed(0), fixed(1)), (fixed(3), fixed(20))],
    ),
    "rng/normal": Row(
        "a: T[]; b: T[]; r = T[32771] rng(a, b), distribution=rng_normal",
        ("f32", "f64"),
        [(fixed(0), fixed(1)), (fixed(-5), fixed(3))],
    ),
    "rng-get-and-update-state/read": Row("r = T[2] rng-get-and-update-state(), delta=7", ("u64",)),
}


def cases() -> Iterator[Case]:
    for family, table in (("control", CONTROL), ("dynamic", DYNAMIC), ("random", RANDOM)):
        yield from from_table(family, table)
