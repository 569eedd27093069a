"""Idioms of several ops, on two and on eight devices, where a shard is one or two rows long."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product

from cases.building.table import Maker, Row, distinct, fixed, signs, within
from cases.case import Case
from cases.sharding.annotating import Words
from cases.sharding.placements import Placement, Sizes, Subject, content_of_placed, one_of
from reference.ir.sharding.shardy import Mesh

_PAIR = Mesh((("x", 2),))
_EIGHT = Mesh((("x", 8),))
_OBLONG = Mesh((("x", 2), ("y", 4)))
_ROWS = {"a": "x"}


def _sizes(rows: int) -> Sizes:
    return Sizes(a=rows, b=8, c=2 * rows, d=rows - 1)


_PLACEMENTS = (
    Placement("two-shards-of-one-row", _PAIR, _ROWS, _ROWS, _sizes(2)),
    Placement("two-shards-of-two-rows", _PAIR, _ROWS, _ROWS, _sizes(4)),
    Placement("eight-shards-of-one-row", _EIGHT, _ROWS, _ROWS, _sizes(8)),
    Placement("eight-shards-of-two-rows", _EIGHT, _ROWS, _ROWS, _sizes(16)),
    Placement("eight-shards-then-others", _OBLONG, {"a": "xy"}, {"a": "y", "b": "x"}, _sizes(8)),
)


def _idiom(labels: str, text: Callable[[Sizes], str], *runs: Sequence[Maker]) -> Subject:
    """`x` is a matrix of `a` rows. `head` is all of them but the last, and `tail` all but the first."""

    def row(n: Sizes) -> Row:
        parts = f"head = slice(x), slice={{[0:{n.d}], [0:8]}}; tail = slice(x), slice={{[1:{n.a}], [0:8]}}"
        return Row(f"x: T[{n.a},8]; {parts}; {text(n)}", ("f32",), runs or [[distinct]])

    return Subject(labels, {}, row)


def _block(rows: str, start: int, combiner: str) -> Subject:
    """As JAX lowers `x.at[1:].set(x[:-1])`."""
    return _idiom(
        "ab->ab",
        lambda n: (
            f"out = scatter(x, s32[1] constant({{{start}}}), {rows}), update_window_dims={{0,1}}, "
            "inserted_window_dims={}, scatter_dims_to_operand_dims={0}, index_vector_dim=0, "
            f"indices_are_sorted=true, unique_indices=true, to_apply={combiner}_T"
        ),
    )


def _segments(labels: str, combiner: str, init: str, maker: Maker) -> Subject:
    return _idiom(
        labels,
        lambda n: (
            f"ids: s32[{n.a},1]; empty = T[{n.a},8] broadcast(T[] constant({init})), dimensions={{}}; "
            f"out = scatter(empty, ids, x), {_INTO_ROWS}, to_apply={combiner}_T"
        ),
        [maker, within(0, 1)],
        [maker, within(-1, 8)],
        [maker, within(0, 15)],
    )


def _starts(*starts: int) -> list[list[Maker]]:
    return [[distinct, fixed(start)] for start in starts]


_INTO_ROWS = "update_window_dims={1}, inserted_window_dims={0}, scatter_dims_to_operand_dims={0}, index_vector_dim=1"
_OF_ROWS = "offset_dims={1}, collapsed_slice_dims={0}, start_index_map={0}, index_vector_dim=1, slice_sizes={1,8}"
_ZERO = "T[] constant(0)"
_FIRST = "s32[] constant(0)"
_IDIOMS = {
    "shift-down-by-scatter": _block("head", 1, "second"),
    "shift-up-by-scatter": _block("tail", 0, "second"),
    "shift-added-by-scatter": _block("head", 1, "add"),
    "shift-by-update": _idiom("ab->ab", lambda n: f"out = dynamic-update-slice(x, head, s32[] constant(1), {_FIRST})"),
    "shift-by-pad": _idiom("ab->ab", lambda n: "out = pad(tail, T[] constant(99)), padding=0_1x0_0"),
    "roll-by-concatenate": _idiom(
        "ab->ab",
        lambda n: f"last = slice(x), slice={{[{n.d}:{n.a}], [0:8]}}; out = concatenate(last, head), dimensions={{0}}",
    ),
    "roll-by-dynamic-slice": _idiom(
        "ab,->ab",
        lambda n: (
            "start: s32[]; twice = concatenate(x, x), dimensions={0}; "
            f"out = dynamic-slice(twice, start, {_FIRST}), dynamic_slice_sizes={{{n.a},8}}"
        ),
        *_starts(0, 1, 3, 7),
    ),
    "stencil": _idiom(
        "ab->ab",
        lambda n: (
            f"above = pad(head, {_ZERO}), padding=1_0x0_0; below = pad(tail, {_ZERO}), padding=0_1x0_0; "
            "out = subtract(add(above, below), add(x, x))"
        ),
    ),
    "differences": _idiom(
        "ab->ab",
        lambda n: (
            "first = slice(x), slice={[0:1], [0:8]}; out = concatenate(first, subtract(tail, head)), dimensions={0}"
        ),
    ),
    "reflected-pad": _idiom(
        "ab->ab",
        lambda n: (
            "before = reverse(tail), dimensions={0}; edge = slice(x), slice={[0:1], [0:8]}; "
            "out = concatenate(before, x, edge), dimensions={0}"
        ),
    ),
    "interleave": _idiom(
        "ab->ab",
        lambda n: (
            f"even = pad(x, {_ZERO}), padding=0_1_1x0_0; odd = pad(multiply(x, x), {_ZERO}), padding=1_0_1x0_0; "
            "out = add(even, odd)"
        ),
    ),
    "repeat": _idiom(
        "ab->ab",
        lambda n: f"copies = T[{n.a},3,8] broadcast(x), dimensions={{0,2}}; out = T[{3 * n.a},8] reshape(copies)",
    ),
    "row-copied": _idiom(
        "ab,->ab",
        lambda n: (
            f"start: s32[]; row = dynamic-slice(x, start, {_FIRST}), dynamic_slice_sizes={{1,8}}; "
            f"out = dynamic-update-slice(x, row, add(start, s32[] constant(1)), {_FIRST})"
        ),
        *_starts(0, 1, 3, 6),
    ),
    "segment-sum": _segments("ab,a.->ab", "add", "0", within(1, 99)),
    "segment-sum-to-columns": _segments("ab,a.->.a", "add", "0", within(1, 99)),
    "segment-max": _segments("ab,a.->ab", "maximum", "-inf", within(-99, -1)),
    "gather-then-scatter": _idiom(
        "ab,a.,a.->ab",
        lambda n: (
            f"sources: s32[{n.a},1]; targets: s32[{n.a},1]; sent = gather(x, sources), {_OF_ROWS}; "
            f"out = scatter(x, targets, sent), {_INTO_ROWS}, to_apply=add_T"
        ),
        [distinct, within(0, 1)],
        [distinct, within(0, 9)],
    ),
    "exclusive-prefix-sum": _idiom(
        "ab->ab",
        lambda n: (
            f"sums = reduce-window(head, {_ZERO}), window={{size={n.d}x1 pad={n.d - 1}_0x0_0}}, to_apply=add_T; "
            f"out = pad(sums, {_ZERO}), padding=1_0x0_0"
        ),
    ),
    "less-the-maximum": _idiom(
        "ab->ab",
        lambda n: (
            "most = reduce(x, T[] constant(-inf)), dimensions={0}, to_apply=maximum_T; "
            f"spread = T[{n.a},8] broadcast(most), dimensions={{1}}; out = subtract(x, spread)"
        ),
        [within(-99, -1)],
    ),
    "gram-matrix": _idiom(
        "ab->ab", lambda n: "out = dot(x, x), lhs_contracting_dims={1}, rhs_contracting_dims={1}", [signs]
    ),
    "transpose-then-reshape": _idiom(
        "ab->ab", lambda n: f"turned = transpose(x), dimensions={{1,0}}; out = T[{n.a},8] reshape(turned)"
    ),
    "sort-then-reverse": _idiom(
        "ab->ab", lambda n: "rising = sort(x), dimensions={0}, to_apply=LT_T; out = reverse(rising), dimensions={0}"
    ),
}
# Each device keeps its own part of a sum, until the result's sharding asks for the total.
_LATER = "sharding={unreduced}; out = copy(parts)"
_UNREDUCED = {
    "unreduced-segment-sum": _idiom(
        "ab,a.->ab",
        lambda n: (
            f"ids: s32[{n.a},1]; empty = T[8,8] broadcast({_ZERO}), dimensions={{}}; "
            f"parts = scatter(empty, ids, x), {_INTO_ROWS}, to_apply=add_T, {_LATER}"
        ),
        [within(1, 99), within(0, 7)],
    ),
    "unreduced-dot": _idiom(
        "ab->ab",
        lambda n: f"parts = dot(x, x), lhs_contracting_dims={{0}}, rhs_contracting_dims={{0}}, {_LATER}",
        [signs],
    ),
    "unreduced-sum": _idiom(
        "ab->a", lambda n: f"parts = reduce(x, {_ZERO}), dimensions={{0}}, to_apply=add_T, {_LATER}", [within(1, 99)]
    ),
}
_SMOKE = {
    ("shift-down-by-scatter", "two-shards-of-two-rows"),
    ("roll-by-concatenate", "eight-shards-of-one-row"),
    ("segment-sum", "eight-shards-then-others"),
}


def cases() -> Iterator[Case]:
    for name, placement in product(_IDIOMS, _PLACEMENTS):
        yield _case(name, _IDIOMS[name], placement, one_of(f"sharding/idioms/f32/{name}/{placement.name}"))
    for name, placement in product(_UNREDUCED, _PLACEMENTS[1:4]):
        yield _case(name, _UNREDUCED[name], placement, Words.GSPMD)


def _case(name: str, subject: Subject, placement: Placement, words: Words) -> Case:
    return Case(
        f"sharding/idioms/f32/{name}/{placement.name}-{words.value}",
        partial(content_of_placed, subject, placement, "f32", words),
        may_be_smoke=False,
        is_smoke=(name, placement.name) in _SMOKE,
    )
