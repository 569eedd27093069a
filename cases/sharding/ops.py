"""The ops that a partitioner must handle, each with its kinds of axis.

A partitioner pads an uneven shard, so inputs are chosen on which padding would show: a maximum of negative numbers.
"""

from collections.abc import Callable, Sequence

from numpy.random import Generator

from cases.building import inputs
from cases.building.table import Maker, Row, distinct, fixed, signs, within
from cases.sharding.placements import Sizes, Subject
from reference.ir.element_types import Array, ElementType
from reference.ir.shapes import Dims

_F32 = ("f32",)
_S32 = ("s32",)
_SUMS = ("f32", "bf16")
_NEGATIVE = within(-9, -1)
_ARGMAX = """argmax {
  a = T[] parameter(0); i = s32[] parameter(1); b = T[] parameter(2); j = s32[] parameter(3)
  is_more = compare(a, b), direction=GT; is_same = compare(a, b), direction=EQ; is_first = compare(i, j), direction=LT
  wins = or(is_more, and(is_same, is_first)); ROOT best = tuple(select(wins, a, b), select(wins, i, j)) }"""
_BY_KEY = """by_key {
  a = T[] parameter(0); b = T[] parameter(1); i = s32[] parameter(2); j = s32[] parameter(3)
  ROOT is_less = compare(a, b), direction=LT }"""
_PARTS = (
    "; first = get-tuple-element(both), index=0; second = get-tuple-element(both), index=1; out = tuple(first, second)"
)
_ROWS_AND_COLUMNS = {"a": "rows", "b": "columns"}


def _subject(
    labels: str,
    kinds: dict[str, str],
    body: Callable[[Sizes], str],
    types: Sequence[str] = _F32,
    runs: Sequence[Sequence[Maker]] = ((distinct,),),
    before: str = "",
) -> Subject:
    return Subject(labels, kinds, lambda sizes: Row(body(sizes), types, runs, before))


def _starts(*others: Maker) -> list[list[Maker]]:
    """A run for each start: in the first shard, across two, at the end, and out of range on both sides."""
    return [[*others, fixed(start)] for start in (0, 1, 3, 5, 100, -2)]


def _distinct_places(random: Generator, element: ElementType, dims: Dims) -> Array:
    """Some are out of range."""
    return inputs.typed((random.permutation(14)[: dims[0]] - 1).reshape(dims), element)


_ELEMENTWISE = {
    "add/broadcast": _subject(
        "ab,b->ab",
        _ROWS_AND_COLUMNS,
        lambda n: f"x: T[{n.a},{n.b}]; y: T[{n.b}]; z = T[{n.a},{n.b}] broadcast(y), dimensions={{1}}; out = add(x, z)",
    ),
    "divide/whole": _subject(
        "a,a->a",
        {"a": "rows"},
        lambda n: f"x: T[{n.a}]; y: T[{n.a}]; out = divide(x, y)",
        _S32,
        [[distinct, _NEGATIVE]],
    ),
    "select/by-position": _subject(
        "ab->ab",
        _ROWS_AND_COLUMNS,
        lambda n: (
            f"x: T[{n.a},{n.b}]; i = s32[{n.a},{n.b}] iota(), iota_dimension=0; "
            f"j = s32[{n.a},{n.b}] iota(), iota_dimension=1; below = compare(i, j), direction=GE; "
            "out = select(below, x, negate(x))"
        ),
    ),
    "convert/narrow": _subject(
        "ab->ab", {"b": "columns"}, lambda n: f"x: T[{n.a},{n.b}]; out = s32[{n.a},{n.b}] convert(x)", ("s4", "pred")
    ),
    "bitcast-convert/to-bytes": _subject(
        "a->a.", {"a": "rows"}, lambda n: f"x: T[{n.a}]; out = u8[{n.a},4] bitcast-convert(x)", _S32
    ),
}

_MOVEMENT = {
    "iota/second-dimension": _subject(
        "->ab", {"a": "other", "b": "counted"}, lambda n: f"out = T[{n.a},{n.b}] iota(), iota_dimension=1", _S32
    ),
    "constant/listed": _subject(
        "a->a",
        {"a": "rows"},
        lambda n: f"x: T[{n.a}]; out = multiply(x, T[{n.a}] constant({{{', '.join(map(str, range(2, n.a + 2)))}}}))",
    ),
    "broadcast/rows": _subject(
        "b->ab",
        {"a": "new", "b": "kept"},
        lambda n: f"x: T[{n.b}]; out = T[{n.a},{n.b}] broadcast(x), dimensions={{1}}",
    ),
    "transpose/rank-3": _subject(
        "abd->dab",
        {"a": "major", "d": "minor"},
        lambda n: f"x: T[{n.a},{n.b},{n.d}]; out = transpose(x), dimensions={{2,0,1}}",
    ),
    "reshape/merge": _subject(
        "ab->a", {"a": "major", "b": "minor"}, lambda n: f"x: T[{n.a},{n.b}]; out = T[{n.a * n.b}] reshape(x)"
    ),
    "reshape/split": _subject(
        "a->ab", {"a": "major", "b": "minor"}, lambda n: f"x: T[{n.a * n.b}]; out = T[{n.a},{n.b}] reshape(x)"
    ),
    "reshape/regroup": _subject(
        "ab->ab", {"a": "major", "b": "minor"}, lambda n: f"x: T[{n.a},{n.b}]; out = T[{n.b},{n.a}] reshape(x)"
    ),
    "reverse/rows": _subject(
        "ab->ab", {"a": "reversed", "b": "other"}, lambda n: f"x: T[{n.a},{n.b}]; out = reverse(x), dimensions={{0}}"
    ),
    "slice/offset": _subject(
        "cb->cb",
        {"c": "sliced", "b": "whole"},
        lambda n: f"x: T[{n.c},{n.b}]; out = slice(x), slice={{[3:{n.c - 1}], [0:{n.b}]}}",
    ),
    "slice/strided": _subject("c->c", {"c": "sliced"}, lambda n: f"x: T[{n.c}]; out = slice(x), slice={{[1:{n.c}:2]}}"),
    "pad/edges": _subject(
        "ab,->ab",
        {"a": "padded", "b": "whole"},
        lambda n: f"x: T[{n.a},{n.b}]; fill: T[]; out = pad(x, fill), padding=3_1x0_0",
        runs=[[distinct, fixed(99)]],
    ),
    "pad/interior-and-crop": _subject(
        "a,->a",
        {"a": "padded"},
        lambda n: f"x: T[{n.a}]; fill: T[]; out = pad(x, fill), padding=-1_2_1",
        runs=[[distinct, fixed(99)]],
    ),
    "concatenate/unequal": _subject(
        "ab,ab->ab",
        {"a": "joined", "b": "other"},
        lambda n: f"x: T[{n.a},{n.b}]; y: T[{n.d},{n.b}]; out = concatenate(x, y), dimensions={{0}}",
    ),
    "concatenate/roll": _subject(
        "c->c",
        {"c": "rolled"},
        lambda n: (
            f"x: T[{n.c}]; head = slice(x), slice={{[0:5]}}; tail = slice(x), slice={{[5:{n.c}]}}; "
            "out = concatenate(tail, head), dimensions={0}"
        ),
    ),
}


def _scatter(combiner: str, places: Maker) -> Subject:
    return _subject(
        "bd,a.,ad->bd",
        {"b": "indexed", "a": "indices", "d": "window"},
        lambda n: (
            f"x: T[{n.b},{n.d}]; i: s32[{n.a},1]; rows: T[{n.a},{n.d}]; out = scatter(x, i, rows), "
            "update_window_dims={1}, inserted_window_dims={0}, scatter_dims_to_operand_dims={0}, "
            f"index_vector_dim=1, to_apply={combiner}_T"
        ),
        runs=[[_NEGATIVE, places, _NEGATIVE]],
    )


_INDEXING = {
    "dynamic-slice/rows": _subject(
        "ba,->ba",
        {"b": "sliced", "a": "whole"},
        lambda n: (
            f"x: T[{n.b},{n.a}]; start: s32[]; "
            f"out = dynamic-slice(x, start, s32[] constant(0)), dynamic_slice_sizes={{{n.b - 4},{n.a}}}"
        ),
        runs=_starts(distinct),
    ),
    "dynamic-slice/one-row": _subject(
        "ba,->.a",
        {"b": "sliced"},
        lambda n: (
            f"x: T[{n.b},{n.a}]; start: s32[]; "
            f"out = dynamic-slice(x, start, s32[] constant(0)), dynamic_slice_sizes={{1,{n.a}}}"
        ),
        runs=_starts(distinct),
    ),
    "dynamic-update-slice/rows": _subject(
        "ba,ba,->ba",
        {"b": "updated", "a": "whole"},
        lambda n: (
            f"x: T[{n.b},{n.a}]; rows: T[{n.d},{n.a}]; start: s32[]; "
            "out = dynamic-update-slice(x, rows, start, s32[] constant(0))"
        ),
        runs=_starts(distinct, within(100, 120)),
    ),
    "dynamic-update-slice/one-row": _subject(
        "ba,.a,->ba",
        {"b": "updated"},
        lambda n: (
            f"x: T[{n.b},{n.a}]; row: T[1,{n.a}]; start: s32[]; "
            "out = dynamic-update-slice(x, row, start, s32[] constant(0))"
        ),
        runs=_starts(distinct, within(100, 120)),
    ),
    "dynamic-update-slice/constant-start": _subject(
        "b,b->b",
        {"b": "updated"},
        lambda n: f"x: T[{n.b}]; part: T[{n.d}]; out = dynamic-update-slice(x, part, s32[] constant(2))",
        runs=[[distinct, within(100, 120)]],
    ),
    "gather/rows": _subject(
        "bd,a.->ad",
        {"b": "indexed", "a": "indices", "d": "window"},
        lambda n: (
            f"x: T[{n.b},{n.d}]; i: s32[{n.a},1]; out = gather(x, i), offset_dims={{1}}, collapsed_slice_dims={{0}}, "
            f"start_index_map={{0}}, index_vector_dim=1, slice_sizes={{1,{n.d}}}"
        ),
        runs=[[distinct, within(-2, 14)]],
    ),
    "gather/batched": _subject(
        "ab,ad.->ad",
        {"a": "batch", "b": "indexed"},
        lambda n: (
            f"x: T[{n.a},{n.b}]; i: s32[{n.a},{n.d},1]; out = gather(x, i), offset_dims={{}}, "
            f"collapsed_slice_dims={{1}}, "
            "start_index_map={1}, operand_batching_dims={0}, start_indices_batching_dims={0}, index_vector_dim=2, "
            "slice_sizes={1,1}"
        ),
        runs=[[distinct, within(-2, 14)]],
    ),
    "gather/windows": _subject(
        "c,a.->a.",
        {"c": "indexed"},
        lambda n: (
            f"x: T[{n.c}]; i: s32[{n.a},1]; out = gather(x, i), offset_dims={{1}}, collapsed_slice_dims={{}}, "
            "start_index_map={0}, index_vector_dim=1, slice_sizes={3}"
        ),
        runs=[[distinct, within(-2, 17)]],
    ),
    "scatter/add": _scatter("add", within(-2, 14)),
    "scatter/maximum": _scatter("maximum", within(-2, 14)),
    "scatter/overwrite": _scatter("second", _distinct_places),
}


def _reduction(reducer: str, init: str, types: Sequence[str], maker: Maker) -> Subject:
    return _subject(
        "ac->a",
        {"c": "reduced", "a": "kept"},
        lambda n: f"x: T[{n.a},{n.c}]; out = reduce(x, T[] constant({init})), dimensions={{1}}, to_apply={reducer}_T",
        types,
        [[maker]],
    )


def _window(window: Callable[[Sizes], str], reducer: str, init: str, maker: Maker) -> Subject:
    return _subject(
        "ca->ca",
        {"c": "windowed"},
        lambda n: (
            f"x: T[{n.c},{n.d}]; out = reduce-window(x, T[] constant({init})), window={{{window(n)}}}, "
            f"to_apply={reducer}_T"
        ),
        runs=[[maker]],
    )


_REDUCTIONS = {
    "reduce/add": _reduction("add", "0", (*_SUMS, "s32"), inputs.modest),
    "reduce/maximum": _reduction("maximum", "-inf", _SUMS, _NEGATIVE),
    "reduce/multiply": _reduction("multiply", "1", _S32, signs),
    "reduce/and": _reduction("and", "true", ("pred",), fixed(True)),
    "reduce/everything": _subject(
        "ac->",
        {"a": "major", "c": "minor"},
        lambda n: f"x: T[{n.a},{n.c}]; out = reduce(x, T[] constant(inf)), dimensions={{0,1}}, to_apply=minimum_T",
        runs=[[within(1, 200)]],
    ),
    "reduce/argmax": _subject(
        "ac->a,a",
        {"c": "reduced", "a": "kept"},
        lambda n: (
            f"x: T[{n.a},{n.c}]; places = s32[{n.a},{n.c}] iota(), iota_dimension=1; "
            f"both = reduce(x, places, T[] constant(-inf), s32[] constant(0)), "
            f"dimensions={{1}}, to_apply=argmax{_PARTS}"
        ),
        runs=[[_NEGATIVE]],
        before=_ARGMAX,
    ),
    "reduce-window/pool": _window(lambda n: "size=3x1 stride=2x1 pad=1_1x0_0", "maximum", "-inf", _NEGATIVE),
    "reduce-window/wider-than-a-shard": _window(lambda n: "size=7x1 pad=3_3x0_0", "add", "0", signs),
    "reduce-window/dilated": _window(lambda n: "size=3x1 lhs_dilate=2x1 rhs_dilate=3x1", "add", "0", signs),
    "reduce-window/prefix-sum": _window(lambda n: f"size={n.c}x1 pad={n.c - 1}_0x0_0", "add", "0", signs),
    "reduce-window/suffix-sum": _window(lambda n: f"size={n.c}x1 pad=0_{n.c - 1}x0_0", "add", "0", signs),
    "select-and-scatter/pool": _subject(
        "cd,cd->cd",
        {"c": "windowed", "d": "other"},
        lambda n: (
            f"x: T[{n.c},{n.d}]; g: T[{(n.c + 1) // 2},{n.d}]; out = select-and-scatter(x, g, T[] constant(0)), "
            "window={size=3x1 stride=2x1 pad=1_1x0_0}, select=GE_T, scatter=add_T"
        ),
        runs=[[distinct, within(1, 9)]],
    ),
    "sort/with-places": _subject(
        "ac->ac,ac",
        {"c": "sorted", "a": "other"},
        lambda n: (
            f"x: T[{n.a},{n.c}]; places = s32[{n.a},{n.c}] iota(), iota_dimension=1; "
            f"both = sort(x, places), dimensions={{1}}, is_stable=true, to_apply=by_key{_PARTS}"
        ),
        runs=[[within(-5, 5)]],
        before=_BY_KEY,
    ),
    "topk/three": _subject(
        "ac->a.,a.",
        {"c": "searched", "a": "other"},
        lambda n: f"x: T[{n.a},{n.c}]; both = topk(x), k=3, largest=true{_PARTS}",
    ),
}


def _convolution(kinds: dict[str, str], window: str) -> Subject:
    return _subject(
        "acd,.db->acb",
        kinds,
        lambda n: (
            f"x: T[{n.a},{n.c},{n.d}]; w: T[3,{n.d},{n.b}]; "
            f"out = convolution(x, w), window={{size=3 {window}}}, dim_labels=b0f_0io->b0f"
        ),
        runs=[[signs]],
    )


_PRODUCTS = {
    "dot/matrices": _subject(
        "ac,cb->ab",
        {"a": "left-free", "c": "contracted", "b": "right-free"},
        lambda n: (
            f"x: T[{n.a},{n.c}]; w: T[{n.c},{n.b}]; "
            f"out = dot(x, w), lhs_contracting_dims={{1}}, rhs_contracting_dims={{0}}"
        ),
        (*_SUMS, "s32"),
        [[inputs.modest]],
    ),
    "dot/batched": _subject(
        "dac,dbc->dab",
        {"d": "batch", "c": "contracted"},
        lambda n: (
            f"x: T[{n.d},{n.a},{n.c}]; w: T[{n.d},{n.b},{n.c}]; out = dot(x, w), lhs_batch_dims={{0}}, "
            "rhs_batch_dims={0}, lhs_contracting_dims={2}, rhs_contracting_dims={2}"
        ),
        runs=[[signs]],
    ),
    "convolution/same": _convolution(
        {"a": "batch", "c": "spatial", "d": "input-feature", "b": "output-feature"}, "pad=1_1"
    ),
    "convolution/strided": _convolution({"c": "spatial"}, "stride=2 pad=0_1"),
    "convolution/dilated": _convolution({"c": "spatial"}, "rhs_dilate=3 pad=3_3"),
    "convolution/transposed": _convolution({"c": "spatial"}, "lhs_dilate=2 pad=2_1 rhs_reversal=1"),
    "convolution/depthwise": _subject(
        ".ca,..a->.ca",
        {"a": "feature-group", "c": "spatial"},
        lambda n: (
            f"x: T[2,{n.c},{n.a}]; w: T[3,1,{n.a}]; out = convolution(x, w), window={{size=3 pad=1_1}}, "
            f"dim_labels=b0f_0io->b0f, feature_group_count={n.a}"
        ),
        runs=[[signs]],
    ),
    "convolution/filter-gradient": _subject(
        "acd,acb->.db",
        {"a": "batch", "c": "spatial"},
        lambda n: (
            f"x: T[{n.a},{n.c},{n.d}]; g: T[{n.a},{n.c},{n.b}]; "
            f"out = convolution(x, g), window={{size={n.c} pad=1_1}}, dim_labels=f0b_i0o->0bf"
        ),
        runs=[[signs]],
    ),
    "fft/forward": _subject(
        "ac->ac",
        {"a": "batch", "c": "transformed"},
        lambda n: f"x: T[{n.a},{n.c}]; out = fft(x), fft_type=FFT, fft_length={{{n.c}}}",
        ("c64",),
        [[inputs.modest]],
    ),
    "triangular-solve/lower": _subject(
        "add,adb->adb",
        {"a": "batch", "b": "right-side"},
        lambda n: (
            f"m: T[{n.a},{n.d},{n.d}]; y: T[{n.a},{n.d},{n.b}]; "
            "out = triangular-solve(m, y), left_side=true, lower=true, transpose_a=NO_TRANSPOSE"
        ),
        runs=[[inputs.positive_definite, inputs.modest]],
    ),
}


def _scan(n: Sizes) -> str:
    state = f"(s32[], T[{n.b}], T[{n.a},{n.b}])"
    return f"""goes_on {{
      state = {state} parameter(0); counter = get-tuple-element(state), index=0
      ROOT is_early = compare(counter, s32[] constant({n.a})), direction=LT }}
    step {{
      state = {state} parameter(0); i = get-tuple-element(state), index=0; total = get-tuple-element(state), index=1
      rows = get-tuple-element(state), index=2; zero = s32[] constant(0)
      row = dynamic-slice(rows, i, zero), dynamic_slice_sizes={{1,{n.b}}}; more = add(total, T[{n.b}] reshape(row))
      written = dynamic-update-slice(rows, T[1,{n.b}] reshape(more), i, zero)
      ROOT next = tuple(add(i, s32[] constant(1)), more, written) }}"""


def _branches(n: Sizes) -> str:
    given = f"given = T[{n.a},{n.b}] parameter(0)"
    return f"""flipped {{ {given}; ROOT up = reverse(given), dimensions={{0}} }}
    negated {{ {given}; ROOT down = negate(given) }}"""


_CONTROL = {
    "while/scan": Subject(
        "b,ab->ab",
        {"a": "scanned", "b": "other"},
        lambda n: Row(
            f"start: T[{n.b}]; x: T[{n.a},{n.b}]; "
            "ended = while(tuple(s32[] constant(0), start, x)), condition=goes_on, body=step; "
            "out = get-tuple-element(ended), index=2",
            _S32,
            before=_scan(n),
        ),
    ),
    "conditional/two-branches": Subject(
        ",ab->ab",
        {"a": "rows"},
        lambda n: Row(
            f"which: pred[]; x: T[{n.a},{n.b}]; "
            "out = conditional(which, x, x), true_computation=flipped, false_computation=negated",
            _F32,
            [[fixed(True), distinct], [fixed(False), distinct]],
            _branches(n),
        ),
    ),
    "rng-bit-generator/three-fry": _subject(
        ".->.,ab",
        _ROWS_AND_COLUMNS,
        lambda n: (
            f"key: u64[2]; both = (u64[2], T[{n.a},{n.b}]) rng-bit-generator(key), algorithm=rng_three_fry{_PARTS}"
        ),
        ("u32",),
    ),
}

SUBJECTS = _ELEMENTWISE | _MOVEMENT | _INDEXING | _REDUCTIONS | _PRODUCTS | _CONTROL
