"""Strategies for one instruction with random attributes."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from hypothesis import strategies as st
from numpy.random import Generator

from cases.building import inputs
from cases.building.table import Maker
from conformance.strategies.parts import (
    ODD_REDUCERS,
    dims,
    element_types,
    generators,
    reducer_text,
    sizes,
    small,
    window_axes,
    windows,
    with_special_values,
)
from reference import Module, parse_hlo
from reference.ir.element_types import BY_NAME, Array, ElementType, type_of
from reference.ir.syntax.attributes import WINDOW
from reference.ir.window import WindowAxis, window_result_dims

Types: TypeAlias = st.SearchStrategy[ElementType]


class Snippet(NamedTuple):
    body: str  # Its parameters are called a, b, c, ...
    arguments: list[Array]
    before: str = ""  # The computations that it calls.

    @property
    def module(self) -> Module:
        shapes = (shape(type_of(each), each.shape) for each in self.arguments)
        lines = [f"{'abcdefgh'[number]} = {each} parameter({number})" for number, each in enumerate(shapes)]
        return parse_hlo("\n".join([self.before, "ENTRY main {", *lines, self.body, "}"]))


NUMBERS = element_types("pred", "s4", "s8", "u32", "s64", "bf16", "f32", "f64", "c64")
UPDATED = element_types("s8", "s32", "bf16", "f32")
SELECTED = element_types("s32", "bf16", "f32")
SORTED = element_types("s8", "s32", "f8e4m3fn", "bf16", "f32")
INDICES = element_types("s8", "u8", "s32", "u64")
COMBINERS = {**ODD_REDUCERS, **{name: f"ROOT r = {name}(x, y)" for name in ("add", "multiply", "maximum")}}
COMBINERS["overwrite"] = "ROOT r = copy(y)"
_ALL_COMBINERS = tuple(COMBINERS.values())


def listed(numbers: Iterable[int]) -> str:
    return "{" + ",".join(map(str, numbers)) + "}"


def shape(element: object, sizes: Iterable[int]) -> str:
    return f"{element}[{','.join(map(str, sizes))}]"


@st.composite
def shuffled(draw: st.DrawFn, *groups: Sequence[int]) -> tuple[list[int], ...]:
    """Dimensions in a random order: their sizes, then where each group's went."""
    flat = [size for group in groups for size in group]
    order = draw(st.permutations(range(len(flat))))
    places = iter(order)
    return [flat[k] for k in np.argsort(order).astype(int)], *([next(places) for _ in group] for group in groups)


@st.composite
def dots(draw: st.DrawFn, values: Maker = small, types: Types = NUMBERS) -> Snippet:
    random = draw(generators)
    element = draw(types)
    batch, summed, rows, columns = (draw(st.lists(sizes, max_size=2)) for _ in range(4))
    a, a_batch, a_summed, _ = draw(shuffled(batch, summed, rows))
    b, b_batch, b_summed, _ = draw(shuffled(batch, summed, columns))
    numbers = zip(
        ("lhs_batch", "lhs_contracting", "rhs_batch", "rhs_contracting"),
        (a_batch, a_summed, b_batch, b_summed),
        strict=True,
    )
    body = "r = dot(a, b)" + "".join(f", {name}_dims={listed(axes)}" for name, axes in numbers)
    return Snippet(body, [values(random, element, tuple(each)) for each in (a, b)])


@st.composite
def ragged_dots(draw: st.DrawFn) -> Snippet:
    random = draw(generators)
    element = draw(element_types("s32", "f32"))
    mode = draw(st.integers(0, 2))
    count = draw(st.integers(1, 3))
    (b, m, k, n) = draw(st.tuples(*[st.integers(1, 4)] * 4))
    (lhs, lb, lm, lk) = draw(shuffled([b], [m], [k]))
    (rhs, rb, rk, _, rg) = draw(shuffled([b], [k], [n], [count] if mode == 1 else []))
    batch = [b] if mode and draw(st.booleans()) else []
    groups = random.multinomial((b, m, k)[mode], [1 / (count + 1)] * (count + 1), batch)
    numbers = {"lhs_batch": lb, "rhs_batch": rb, "rhs_group": rg, "lhs_contracting": lk, "rhs_contracting": rk}
    numbers["lhs_ragged"] = (lb, lm, lk)[mode]
    body = "r = ragged-dot(a, b, c)" + "".join(f", {name}_dims={listed(axes)}" for name, axes in numbers.items())
    return Snippet(
        body, [*(small(random, element, tuple(each)) for each in (lhs, rhs)), groups[..., :count].astype("i4")]
    )


@st.composite
def convolutions(draw: st.DrawFn, values: Maker = small, types: Types = NUMBERS) -> Snippet:
    random = draw(generators)
    element = draw(types)
    lengths = draw(dims(2, 4))
    window = [draw(window_axes(length))._replace(reversed=draw(st.integers(0, 1))) for length in lengths]
    by_feature, by_batch = draw(st.sampled_from([(1, 1), (1, 1), (2, 1), (3, 1), (1, 2)]))
    batch = draw(sizes) * by_batch
    features = draw(sizes)
    outputs = draw(sizes) * by_feature * by_batch
    arrays = []
    labels = []
    for letters, all_sizes in (
        ("bf", [batch, features * by_feature, *lengths]),
        ("oi", [outputs, features, *(a.size for a in window)]),
        ("bf", [0, 0, *lengths]),
    ):
        order = draw(st.permutations(range(len(all_sizes))))
        labels.append("".join((letters + "01")[k] for k in order))
        arrays.append(values(random, element, tuple(all_sizes[k] for k in order)))
    body = "r = convolution(a, b), dim_labels={}_{}->{}, ".format(*labels)
    return Snippet(
        f"{body}window={WINDOW.write(window)}, feature_group_count={by_feature}, batch_group_count={by_batch}",
        arrays[:2],
    )


@st.composite
def addresses(
    draw: st.DrawFn, random: Generator, is_sorted: bool
) -> tuple[list[int], Array, list[int], list[int], list[Any]]:
    """What gather and scatter share."""
    batching, dropped, kept = (draw(st.lists(st.integers(1, 4), max_size=2)) for _ in range(3))
    operand, operand_batching, dropped, kept = draw(shuffled(batching, dropped, kept))
    mapped = draw(st.lists(st.sampled_from(dropped + kept), unique=True)) if dropped + kept else []
    vector = [] if len(mapped) == 1 and draw(st.booleans()) else [len(mapped)]
    index_dims, index_batching, _, vector = draw(shuffled(batching, draw(st.lists(sizes, max_size=2)), vector))
    index_type = draw(INDICES)
    indices = inputs.whole(random, index_type, tuple(index_dims), max(-1, index_type.lowest), 3)
    indices = np.where(random.random(index_dims) < 0.1, random.choice(inputs.special(index_type), index_dims), indices)
    spans = [draw(st.integers(0, size) | st.just(size)) if axis in kept else 1 for axis, size in enumerate(operand)]
    if is_sorted:  # As StableHLO requires.
        pairs = sorted(zip(operand_batching, index_batching, strict=True))
        operand_batching = [a for a, _ in pairs]
        index_batching = [b for _, b in pairs]
    positions = [size for axis, size in enumerate(index_dims) if axis not in vector]
    rank = len(positions) + len(kept)
    window_axes = sorted(draw(st.permutations(range(rank)))[: len(kept)])
    window = [spans[axis] for axis in sorted(kept)]
    other = []
    for axis in range(rank):
        remaining = window if axis in window_axes else positions
        other.append(remaining.pop(0))
    numbers = map(listed, (window_axes, sorted(dropped), mapped, operand_batching, index_batching))
    return operand, indices, spans, other, [*numbers, vector[0] if vector else len(index_dims)]


@st.composite
def gathers(
    draw: st.DrawFn, values: Maker = with_special_values, types: Types = NUMBERS, is_sorted: bool = False
) -> Snippet:
    random = draw(generators)
    operand, indices, spans, _, numbers = draw(addresses(random, is_sorted))
    names = "offset_dims collapsed_slice_dims start_index_map operand_batching_dims "
    names += "start_indices_batching_dims index_vector_dim"
    body = f"r = gather(a, b), slice_sizes={listed(spans)}" + "".join(map(", {}={}".format, names.split(), numbers))
    return Snippet(body, [values(random, draw(types), tuple(operand)), indices])


@st.composite
def scatters(
    draw: st.DrawFn,
    values: Maker = with_special_values,
    types: Types = UPDATED,
    combiners: Sequence[str] = (*_ALL_COMBINERS, ""),
    is_sorted: bool = False,
) -> Snippet:
    random = draw(generators)
    element = draw(types)
    operand, indices, _, updates, numbers = draw(addresses(random, is_sorted))
    names = "update_window_dims inserted_window_dims scatter_dims_to_operand_dims input_batching_dims "
    names += "scatter_indices_batching_dims index_vector_dim"
    body = "r = scatter(a, b, c), to_apply=f" + "".join(map(", {}={}".format, names.split(), numbers))
    a, c = (values(random, element, tuple(each)) for each in (operand, updates))
    return Snippet(body, [a, indices, c], reducer_text(draw(st.sampled_from(combiners)), element))


@st.composite
def selections(
    draw: st.DrawFn, types: Types = SELECTED, combiners: Sequence[str] = _ALL_COMBINERS, is_dilated: bool = True
) -> Snippet:
    random = draw(generators)
    element = draw(types)
    lengths = draw(dims(2, 5))
    window = draw(windows(lengths))
    make = draw(st.sampled_from([small, with_special_values]))
    window = window if is_dilated else tuple(WindowAxis(*axis[:4]) for axis in window)
    way = draw(st.sampled_from(["GE", "GT", "LT"]))
    select = f"g {{ r = compare({element}[] parameter(0), {element}[] parameter(1)), direction={way} }}"
    body = f"r = select-and-scatter(a, b, c), window={WINDOW.write(window)}, select=g, scatter=f"
    arguments = [make(random, element, each) for each in (lengths, window_result_dims(window, lengths), ())]
    return Snippet(body, arguments, select + reducer_text(draw(st.sampled_from(combiners)), element))


COMPARATORS = (
    *(f"r = compare({pair}), direction={way}" for pair in ("x, y", "y, x", "abs(x), abs(y)") for way in ("LT", "GE")),
    "r = compare(x, y), direction=GT ORDER",
    "r = compare(j, i), direction=LT",
    "l = compare(x, y), direction=LT\ne = compare(x, y), direction=EQ\nn = compare(i, j), direction=GT\n"
    "r = or(l, and(e, n))",
    "r = compare(abs(x), negate(negate(abs(y)))), direction=GT",
    "r = pred[] constant(false)",
)


@st.composite
def sorts(draw: st.DrawFn, types: Types = SORTED, comparators: Sequence[str] = COMPARATORS) -> Snippet:
    random = draw(generators)
    element = draw(types)
    lengths, (axis,), _ = draw(shuffled([draw(st.integers(0, 21))], draw(st.lists(sizes, max_size=2))))
    comparator = draw(st.sampled_from(comparators)).replace(" ORDER", ", type=TOTALORDER" if element.is_float else "")
    parameters = "\n".join(
        f"{name} = {t}[] parameter({k})"
        for k, (name, t) in enumerate(zip("xyij", [element] * 2 + ["s32"] * 2, strict=True))
    )
    keys = draw(st.sampled_from([small, with_special_values]))(random, element, tuple(lengths))
    body = f"r = sort(a, b), dimensions={{{axis}}}, is_stable={draw(st.sampled_from(['true', 'false']))}, to_apply=f"
    return Snippet(
        body, [keys, inputs.modest(random, BY_NAME["s32"], tuple(lengths))], f"f {{\n{parameters}\n{comparator}\n}}"
    )


@st.composite
def transforms(draw: st.DrawFn) -> Snippet:
    random = draw(generators)
    kind = draw(st.sampled_from(["FFT", "IFFT", "RFFT", "IRFFT"]))
    lengths = draw(st.lists(st.integers(0, 7), min_size=1, max_size=3))
    batch = draw(dims(1, 2))
    taken = [*lengths[:-1], lengths[-1] and lengths[-1] // 2 + 1] if kind == "IRFFT" else lengths
    element = draw(element_types("f32", "f64") if kind == "RFFT" else element_types("c64", "c128"))
    return Snippet(
        f"r = fft(a), fft_type={kind}, fft_length={listed(lengths)}",
        [inputs.modest(random, element, (*batch, *taken))],
    )


@st.composite
def solves(draw: st.DrawFn) -> Snippet:
    random = draw(generators)
    element = draw(element_types("f32", "f64", "c64", "c128"))
    batch = draw(dims(2, 2))
    order = draw(st.integers(0, 5))
    count = draw(sizes)
    a = inputs.positive_definite(random, element, (*batch, order, order))
    (left, lower, unit) = draw(st.tuples(*[st.sampled_from(["true", "false"])] * 3))
    if draw(st.booleans()):
        return Snippet(f"r = cholesky(a), lower={lower}", [a])
    b = inputs.modest(random, element, (*batch, order, count) if left == "true" else (*batch, count, order))
    way = draw(st.sampled_from(["NO_TRANSPOSE", "TRANSPOSE", "ADJOINT"]))
    return Snippet(
        f"r = triangular-solve(a, b), left_side={left}, lower={lower}, unit_diagonal={unit}, transpose_a={way}",
        [a, b],
    )


@st.composite
def bitcasts(draw: st.DrawFn) -> Snippet:
    random = draw(generators)
    (source, target) = (draw(element_types("u8", "s16", "bf16", "f32", "u64", "c64")) for _ in range(2))
    words = draw(st.integers(0, 3))
    a = draw(shuffled([words, 2, 64 // source.bits]))[0]
    b = draw(shuffled([words, 2, 64 // target.bits]))[0]
    layouts = [listed(draw(st.permutations(range(3)))) for _ in range(2)]
    body = f"x = {shape(source, a)}{layouts[0]} copy(a)\nr = {shape(target, b)}{layouts[1]} bitcast(x)"
    return Snippet(body, [inputs.ordinary(random, source, tuple(a))])


@st.composite
def image_convolutions(draw: st.DrawFn) -> Snippet:
    """Plain enough to be unfolded."""
    random = draw(generators)
    lengths = draw(st.lists(st.integers(3, 6), min_size=1, max_size=2))
    few = st.integers(1, 3)
    pads = st.integers(-1, 2)
    window = [WindowAxis(*draw(st.tuples(few, few, pads, pads, st.just(1), few, st.integers(0, 1)))) for _ in lengths]
    (batch, features, outputs) = draw(st.tuples(few, few, few))
    axes = "01"[: len(lengths)]
    cells = [axis.size for axis in window]
    labels, image, kernel = draw(
        st.sampled_from(
            [
                (f"b{axes}f_{axes}io->b{axes}f", (batch, *lengths, features), (*cells, features, outputs)),
                (f"bf{axes}_oi{axes}->bf{axes}", (batch, features, *lengths), (outputs, features, *cells)),
            ]
        )
    )
    a, b = (small(random, BY_NAME["f32"], each) for each in (image, kernel))
    b = inputs.sprinkled(random, b, [np.inf], 0.1) if draw(st.integers(0, 5)) == 5 else b
    return Snippet(f"r = convolution(a, b), dim_labels={labels}, window={WINDOW.write(window)}", [a, b])
