"""Layers that are parallel in their data, their tensors, their experts or their sequence."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from numpy.random import Generator

from cases.building import inputs
from cases.building.table import Row, module_of, runs_for, within
from cases.case import Case, Content
from cases.sharding.annotating import LINE, SQUARE, Layout, Words, content_of, sharding_for, with_shardings
from cases.sharding.manual import ALL, GLOBAL, RING, from_regions
from cases.sharding.regions import Region
from reference.ir.element_types import BY_NAME, Array, ElementType
from reference.ir.shapes import Dims
from reference.ir.sharding.shardy import Mesh

_TYPES = ("f32", "bf16")
_PLAIN = "lhs_contracting_dims={1}, rhs_contracting_dims={0}"
_BY_ROWS = "lhs_contracting_dims={0}, rhs_contracting_dims={0}"
_BY_COLUMNS = "lhs_contracting_dims={1}, rhs_contracting_dims={1}"
_EACH = "lhs_batch_dims={0}, rhs_batch_dims={0}, lhs_contracting_dims={2}"


def _weights(random: Generator, element: ElementType, dims: Dims) -> Array:
    """Scaled so that a product's values are as large as its input's."""
    return inputs.typed(random.normal(size=dims) / dims[-2] ** 0.5, element)


@dataclass(frozen=True)
class _Layer:
    row: Row
    labels: Mapping[str, str]  # Of the dimensions of the values that state a sharding.
    ways: Mapping[str, tuple[Mesh, Layout]]


_TRAINING_STEP = _Layer(
    Row(
        f"""x: T[16,12]; target: T[16,12]; up: T[12,24]; down: T[24,12]
        wide = dot(x, up), {_PLAIN}; hidden = tanh(wide); guess = dot(hidden, down), {_PLAIN}
        miss = subtract(guess, target)
        loss = reduce(multiply(miss, miss), T[] constant(0)), dimensions={{0,1}}, to_apply=add_T
        of_down = dot(hidden, miss), {_BY_ROWS}; of_hidden = dot(miss, down), {_BY_COLUMNS}
        of_wide = subtract(of_hidden, multiply(of_hidden, multiply(hidden, hidden)))
        of_up = dot(x, of_wide), {_BY_ROWS}
        out = tuple(loss, of_up, of_down)""",
        _TYPES,
        [[inputs.modest, inputs.modest, _weights]],
    ),
    {"x": "bm", "target": "bm", "up": "wh", "down": "hw", "hidden": "bh", "of_up": "wh", "of_down": "hw"},
    {
        "data-parallel": (LINE, {"b": "x"}),
        "tensor-parallel": (LINE, {"h": "x"}),
        "data-parallel-with-split-weights": (LINE, {"b": "x", "w": "x"}),
        "data-and-tensor-parallel": (SQUARE, {"b": "x", "h": "y"}),
    },
)

_ATTENTION = _Layer(
    Row(
        f"""q: T[4,12,8]; k: T[4,12,8]; v: T[4,12,8]
        scores = dot(q, k), {_EACH}, rhs_contracting_dims={{2}}
        most = reduce(scores, T[] constant(-inf)), dimensions={{2}}, to_apply=maximum_T
        offsets = T[4,12,12] broadcast(most), dimensions={{0,1}}; powers = exponential(subtract(scores, offsets))
        total = reduce(powers, T[] constant(0)), dimensions={{2}}, to_apply=add_T
        totals = T[4,12,12] broadcast(total), dimensions={{0,1}}
        out = dot(divide(powers, totals), v), {_EACH}, rhs_contracting_dims={{1}}""",
        _TYPES,
        [[_weights, inputs.modest]],
    ),
    {"q": "hq.", "k": "hk.", "v": "hk.", "scores": "hqk", "out": "hq."},
    {
        "tensor-parallel": (LINE, {"h": "x"}),
        "queries-split": (LINE, {"q": "x"}),
        "keys-split": (LINE, {"k": "x"}),
        "heads-and-keys-split": (SQUARE, {"h": "x", "k": "y"}),
    },
)

_EXPERTS = _Layer(
    Row(
        f"""x: T[16,12]; choice: s32[16]; up: T[4,12,20]; down: T[4,20,12]
        numbers = s32[4,16,12] iota(), iota_dimension=0; chosen = s32[4,16,12] broadcast(choice), dimensions={{1}}
        is_chosen = compare(numbers, chosen), direction=EQ; copies = T[4,16,12] broadcast(x), dimensions={{1,2}}
        sent = multiply(copies, T[4,16,12] convert(is_chosen))
        wide = dot(sent, up), {_EACH}, rhs_contracting_dims={{1}}
        answers = dot(tanh(wide), down), {_EACH}, rhs_contracting_dims={{1}}
        out = reduce(answers, T[] constant(0)), dimensions={{0}}, to_apply=add_T""",
        _TYPES,
        [[inputs.modest, within(0, 3), _weights]],
    ),
    {"x": "t.", "choice": "t", "up": "e.h", "down": "eh.", "sent": "et.", "answers": "et.", "out": "t."},
    {
        "expert-parallel": (LINE, {"e": "x", "t": "x"}),
        "expert-and-tensor-parallel": (SQUARE, {"e": "x", "t": "x", "h": "y"}),
    },
)

_EMBEDDING = _Layer(
    Row(
        f"""table: T[36,8]; words: s32[12,1]
        rows = gather(table, words), offset_dims={{1}}, collapsed_slice_dims={{0}}, start_index_map={{0}},
            index_vector_dim=1, slice_sizes={{1,8}}
        logits = dot(rows, table), {_BY_COLUMNS}
        most = reduce(logits, T[] constant(-inf)), dimensions={{1}}, to_apply=maximum_T
        offsets = T[12,36] broadcast(most), dimensions={{0}}
        total = reduce(exponential(subtract(logits, offsets)), T[] constant(0)), dimensions={{1}}, to_apply=add_T
        out = add(most, log(total))""",
        _TYPES,
        [[inputs.modest, within(0, 35)]],
    ),
    {"table": "v.", "words": "t.", "logits": "tv", "out": "t"},
    {"vocabulary-split": (LINE, {"v": "x"}), "data-and-vocabulary-split": (SQUARE, {"t": "x", "v": "y"})},
)

_LAYERS = {"training-step": _TRAINING_STEP, "attention": _ATTENTION, "experts": _EXPERTS, "embedding": _EMBEDDING}

_STATE = "(s32[], T[3,8], T[8,8])"
_STAGES = f"""goes_on {{
  state = {_STATE} parameter(0); counter = get-tuple-element(state), index=0
  ROOT is_early = compare(counter, s32[] constant(4)), direction=LT }}
stage {{
  state = {_STATE} parameter(0); i = get-tuple-element(state), index=0; x = get-tuple-element(state), index=1
  w = get-tuple-element(state), index=2; wide = dot(x, w), {_PLAIN}; passed = collective-permute(tanh(wide)), {RING}
  ROOT next = tuple(add(i, s32[] constant(1)), passed, w) }}"""

_BY_HAND = {
    "layers/tensor-parallel": Region(
        LINE,
        ".,. .,x x,.",
        ".,.",
        Row(
            f"x: T[6,12]; up: T[12,5]; down: T[5,12]; wide = dot(x, up), {_PLAIN}; "
            f"part = dot(tanh(wide), down), {_PLAIN}; "
            f"out = all-reduce(part), {ALL}, {GLOBAL}, to_apply=add_T",
            _TYPES,
            [[inputs.modest, _weights]],
        ),
    ),
    "layers/data-parallel-gradient": Region(
        LINE,
        "x,. x,.",
        "x,.",
        Row(
            f"x: T[5,12]; w: T[3,8]; whole = T[12,8] all-gather(w), {ALL}, {GLOBAL}, dimensions={{0}}; "
            f"wide = dot(x, whole), {_PLAIN}; part = dot(x, tanh(wide)), {_BY_ROWS}; "
            f"out = T[3,8] reduce-scatter(part), {ALL}, {GLOBAL}, dimensions={{0}}, to_apply=add_T",
            _TYPES,
            [[inputs.modest, _weights]],
        ),
    ),
    "layers/expert-parallel": Region(
        LINE,
        "x,. x,. x,.",
        "x,.",
        Row(
            f"x: T[8,6]; up: T[6,10]; down: T[10,6]; sent = all-to-all(x), {ALL}, dimensions={{0}}; "
            f"wide = dot(sent, up), {_PLAIN}; answers = dot(tanh(wide), down), {_PLAIN}; "
            f"out = all-to-all(answers), {ALL}, dimensions={{0}}",
            _TYPES,
            [[inputs.modest, _weights]],
        ),
    ),
    "layers/pipeline": Region(
        LINE,
        "x,. x,.",
        "x,.",
        Row(
            "x: T[3,8]; w: T[8,8]; ended = while(tuple(s32[] constant(0), x, w)), condition=goes_on, body=stage; "
            "out = get-tuple-element(ended), index=1",
            _TYPES,
            [[inputs.modest, _weights]],
            _STAGES,
        ),
    ),
}


def cases() -> Iterator[Case]:
    for name, layer in _LAYERS.items():
        for way in layer.ways:
            for type_name in layer.row.types:
                for words in Words:
                    make = partial(_content, layer, way, type_name, words)
                    yield Case(f"sharding/layers/{type_name}/{name}/{way}-{words.value}", make)
    yield from from_regions(_BY_HAND)


def _content(layer: _Layer, way: str, type_name: str, words: Words, random: Generator) -> Content:
    mesh, layout = layer.ways[way]
    module = module_of(layer.row, BY_NAME[type_name])
    shardings = {name: sharding_for(mesh, labels, layout) for name, labels in layer.labels.items()}
    runs = runs_for(module, layer.row.runs, random)
    return content_of(with_shardings(module, shardings, words), mesh, words, runs)
