"""The verdict on quantized tensors. Expected integers come from arithmetic in f64, rounded once."""

from typing import NamedTuple

import numpy as np
import pytest

from reference import assert_conforms, evaluate
from reference.ir import spelling
from reference.transforms.to_hlo import in_hlo_ops
from tests.support.judging import assert_backend_passes, backend, function, on_op, status, status_of
from tests.support.shorthand import array

STORAGE = {"i4": "s4", "i8": "s8", "u8": "u8", "i16": "s16", "i32": "s32"}


class Quantized(NamedTuple):
    scale: object
    zero: object = 0
    storage: str = "i8"
    expressed: str = "f32"

    def tensor(self, *dims):
        """With several scales, they lie along the last axis."""
        pairs = [f"{scale:.17e}:{zero}" for scale, zero in np.broadcast(self.scale, self.zero)]
        numbers = f":{len(dims) - 1}, {{{', '.join(pairs)}}}" if np.ndim(self.scale) else f", {pairs[0]}"
        return f"tensor<{''.join(f'{size}x' for size in dims)}!quant.uniform<{self.storage}:{self.expressed}{numbers}>>"

    @property
    def limits(self):
        bits = int(self.storage[1:])
        return (0, 2**bits - 1) if self.storage[0] == "u" else (-(2 ** (bits - 1)), 2 ** (bits - 1) - 1)

    def stored(self, whole):
        return array(np.clip(whole, *self.limits).astype(np.int64), STORAGE[self.storage])

    def steps(self, real):
        return real / np.array(self.scale) + self.zero

    def quantized(self, real):
        return self.stored(np.rint(self.steps(real)))

    def real(self, stored):
        return (stored.astype(np.float64) - self.zero) * self.scale

    def drawn(self, *dims):
        low, high = self.limits
        return self.stored(np.random.default_rng(dims).integers(low + 1, high, dims, endpoint=True))


def quantize(own, x):
    given, result = f"tensor<{'x'.join(map(str, x.shape))}x{own.expressed}>", own.tensor(*x.shape)
    return function([given], result, f"%r = stablehlo.uniform_quantize %a : ({given}) -> {result}")


def one_off_by(steps, own, right):
    """In one element, away from the nearer limit."""
    changed = right.astype(np.int64)
    changed.flat[1] += steps if changed.flat[1] < sum(own.limits) / 2 else -steps
    return own.stored(changed)


TYPES = [
    Quantized(0.03, 5),
    Quantized(0.03, 128, "u8"),
    Quantized(0.5, -1, "i4"),
    Quantized(1e-4, 0, "i16"),
    Quantized([0.02, 0.03, 0.11, 0.25], [0, -7, 9, 1]),
]


@pytest.mark.parametrize("own", TYPES, ids=str)
def test_quantize(own):
    x = np.random.default_rng(0).normal(size=(64, 4)).astype(np.float32) * 3
    module = quantize(own, x)
    steps = own.steps(x.astype(np.float64))
    right = own.quantized(x)
    by_reciprocal = own.stored(np.rint(x * (1 / np.float32(own.scale))) + own.zero)
    is_near_a_tie = np.abs(steps % 1 - 0.5) < 0.05
    other_way = own.stored(np.where(is_near_a_tie, 2 * np.floor(steps) + 1 - np.rint(steps), np.rint(steps)))
    for legal in (evaluate(module, x), right, by_reciprocal):
        assert status(module, [x], legal) == "pass"
    assert assert_conforms(module, [x], other_way) == ["quantized-ties"]

    unclamped = array(np.rint(steps).astype(np.int64), STORAGE[own.storage])
    truncated = own.stored(np.trunc(steps))
    for wrong in (own.stored(np.rint(steps) + 1), unclamped, truncated, one_off_by(3, own, right), right * 0):
        assert status(module, [x], wrong.astype(right.dtype), run=backend()) == "fail"


@pytest.mark.parametrize("own", [Quantized(1e-3, 0, "i32"), Quantized(0.5, 0, "i16", "f16")], ids=str)
def test_a_limit_that_the_expressed_type_rounds_up_still_clamps(own):
    x = array([np.inf, -np.inf, 6e4 if own.expressed == "f16" else 1e9], own.expressed)
    module = quantize(own, x)
    low, high = own.limits
    for checked in (module, in_hlo_ops(module)):
        assert assert_conforms(checked, [x], own.stored([high, low, high])) == []
        assert status(checked, [x], own.stored([low, low, low])) != "pass"


@pytest.mark.parametrize("own", [*TYPES, Quantized(0.03, 5, expressed="bf16")], ids=str)
def test_dequantize(own):
    stored = own.drawn(16, 4)
    given, result = own.tensor(16, 4), f"tensor<16x4x{own.expressed}>"
    module = function([given], result, f"%r = stablehlo.uniform_dequantize %a : ({given}) -> {result}")
    real = own.real(stored)
    for legal in (evaluate(module, stored), array(real, own.expressed)):
        assert status(module, [stored], legal) == "pass"
    for wrong in (real + own.scale, real * 0, real * np.nan, real * 2):
        assert status(module, [stored], array(wrong, own.expressed)) == "fail"


@pytest.mark.parametrize("expressed", ["f32", "bf16"])
@pytest.mark.parametrize(("op", "formula"), [("add", np.add), ("multiply", np.multiply), ("atan2", np.arctan2)])
def test_elementwise_ops(op, formula, expressed):
    lhs, rhs, own = (Quantized(*pair, expressed=expressed) for pair in ((0.02, 3), (0.013, -9), (0.021, 11)))
    a, b = lhs.drawn(200), rhs.drawn(2, 200)[0]
    types = [lhs.tensor(200), rhs.tensor(200)]
    signature = f"({', '.join(types)}) -> {own.tensor(200)}"
    module = function(types, own.tensor(200), f'%r = "stablehlo.{op}"(%a, %b) : {signature}')
    right = own.quantized(formula(lhs.real(a), rhs.real(b)))
    for legal in (evaluate(module, a, b), right):
        assert status(module, [a, b], legal, run=backend()) == "pass"
    no_zero_point = own.quantized(formula(lhs.real(a), b * rhs.scale))
    for wrong in (no_zero_point, own.stored(right.astype(int) + 3), right * 0):
        assert status(module, [a, b], wrong, run=backend()) == "fail"


def dot_line(name, a, b, types):
    signature = f"({types[0]}, {types[1]}) -> {types[2]}"
    return f"%{name} = stablehlo.dot_general %{a}, %{b}, contracting_dims = [1] x [0] : {signature}"


def in_integers(first_term=0, ignores_zero_point=False):
    """A change for `backend`: a quantized dot sums integers, and then scales and rounds once, with ties going up."""

    def change(instruction, values):
        if instruction.annotations.get(spelling.ROLE) != spelling.Role.RESULT:
            return None
        (inner,) = instruction.operands
        if inner.op.name != "dot":
            return None
        lhs, rhs, own = (each.attributes["quantization"] for each in (*inner.operands, instruction))
        a, b = (values[each.operands[0]].astype(np.int64) for each in inner.operands)
        a = a if ignores_zero_point else a - lhs.zero_points
        sums = a[:, first_term:] @ b[first_term:]
        steps = np.floor(sums * (np.multiply(lhs.scales, rhs.scales) / own.scales) + 0.5) + own.zero_points
        return array(steps.clip(own.lowest, own.highest).astype(np.int64), own.storage.name)

    return change


def dot(terms, storage="i8", expressed="f32", per_axis=False):
    lhs = Quantized(0.02, 4, expressed=expressed)
    rhs = Quantized(np.linspace(0.01, 0.02, 6) if per_axis else 0.015, expressed=expressed)
    scale = 0.02 * np.array(rhs.scale) * (1 if storage == "i32" else 100 * terms**0.5)
    own = Quantized(scale, 128 if storage == "u8" else -3, storage, expressed)
    types = [lhs.tensor(5, terms), rhs.tensor(terms, 6), own.tensor(5, 6)]
    module = function(types[:2], types[2], dot_line("r", "a", "b", types))
    return module, [lhs.drawn(5, terms), rhs.drawn(terms, 6)], own


@pytest.mark.parametrize(
    "form",
    [
        (1,),
        (32,),
        (32, "u8"),
        (32, "i8", "f32", True),
        (32, "i32"),
        (600, "i32"),
        (600,),
        (32, "i8", "bf16"),
        (32, "u8", "bf16"),
    ],
    ids=str,
)
def test_dots(form):
    module, arguments, own = dot(*form)
    for run in (backend(), backend(in_integers())):
        assert_backend_passes(run, module, arguments)
    right = evaluate(module, *arguments)
    for wrong in (right * 0, own.quantized(np.zeros((5, 6))), own.quantized(own.real(right) * 2)):
        assert status(module, arguments, wrong, run=backend()) == "fail"
    if own.expressed == "f32":
        assert status_of(backend(in_integers(ignores_zero_point=True)), module, arguments) == "fail"
    if own.expressed == "f32" and own.storage != "i32":
        assert status(module, arguments, one_off_by(3, own, right), run=backend()) == "fail"


def test_a_long_quantized_dot_is_probed_as_a_quantized_dot():
    module, (a, b), _ = dot(600)
    a[:, 0] = 4  # It stands for zero, so these inputs hide the fault.
    texts = []
    with pytest.raises(AssertionError, match="probe"):
        assert_backend_passes(backend(in_integers(first_term=1), texts), module, [a, b])
    assert all("quant.uniform" in text and "stablehlo.uniform_" not in text for text in texts)


def test_a_wide_bound_of_a_quantized_dot_is_no_evidence_without_probes():
    module, arguments, _ = dot(64, "u8", "bf16")
    assert status(module, arguments, evaluate(module, *arguments)) == "inconclusive"


@pytest.mark.parametrize(("terms", "expressed"), [(16, "f32"), (300, "f32"), (64, "bf16")])
def test_hybrid_dots(terms, expressed):
    rhs = Quantized(np.linspace(0.01, 0.02, 6), expressed=expressed)
    types = [f"tensor<5x{terms}x{expressed}>", rhs.tensor(terms, 6), f"tensor<5x6x{expressed}>"]
    body = f"%t = stablehlo.tanh %a : {types[0]}\n{dot_line('r', 't', 'b', types)}"
    module = function(types[:2], types[2], body)
    arguments = [array(np.random.default_rng(0).normal(size=(5, terms)), expressed), rhs.drawn(terms, 6)]

    def scaling_last(first_term):
        def change(instruction, values):
            if instruction.op.name != "dot":
                return None
            x, weights = instruction.operands
            sums = values[x].astype(np.float64)[:, first_term:] @ values[weights.operands[0]][first_term:]
            return array(sums * weights.attributes["quantization"].scales, expressed)

        return change

    texts = []
    for run in (backend(texts=texts), backend(scaling_last(0))):
        assert_backend_passes(run, module, arguments)
    assert not any("stablehlo.uniform_" in text for text in texts)
    arguments[0][:, 0] = 0 if terms > 16 else 1
    assert status_of(backend(scaling_last(1)), module, arguments) == "fail"


@pytest.mark.parametrize("is_hybrid", [False, True])
@pytest.mark.parametrize("features", [3, 32])
def test_convolutions(is_hybrid, features):
    lhs, rhs = Quantized(0.02, 4), Quantized([0.01, 0.02])
    own = Quantized([0.07 * features**0.5, 0.13 * features**0.5], [2, -5])
    a, b = lhs.drawn(1, 5, 5, features), rhs.drawn(3, 3, features, 2)
    types = [lhs.tensor(*a.shape), rhs.tensor(*b.shape), own.tensor(1, 5, 5, 2)]
    if is_hybrid:
        types = [f"tensor<1x5x5x{features}xf32>", types[1], "tensor<1x5x5x2xf32>"]
    body = f"""%r = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f],
        window = {{pad = [[1, 1], [1, 1]]}} {{batch_group_count = 1 : i64, feature_group_count = 1 : i64}}
        : ({types[0]}, {types[1]}) -> {types[2]}"""
    module = function(types[:2], types[2], body)
    arguments = [np.float32(lhs.real(a)) if is_hybrid else a, b]

    def result(padding):
        padded = np.pad(lhs.real(a), [(0, 0), (1, 1), (1, 1), (0, 0)], constant_values=padding)
        windows = np.lib.stride_tricks.sliding_window_view(padded, (3, 3), (1, 2))
        real = np.einsum("byxihw,hwio->byxo", windows, rhs.real(b))
        return np.float32(real) if is_hybrid else own.quantized(real)

    for legal in (evaluate(module, *arguments), result(0)):
        assert status(module, arguments, legal, run=backend()) == "pass"
    for wrong in (result(-lhs.zero * lhs.scale), result(0) * 0):
        assert status(module, arguments, wrong, run=backend()) == "fail"


def network(expressed):
    first, hidden, last = (Quantized(*pair, expressed=expressed) for pair in ((0.02, 4), (0.25, -20), (2.0, 7)))
    weights = Quantized(2.0**-6, expressed=expressed)
    floats = f"tensor<8x64x{expressed}>"
    x, w, h, v, y = (
        first.tensor(8, 64),
        weights.tensor(64, 48),
        hidden.tensor(8, 48),
        weights.tensor(48, 6),
        last.tensor(8, 6),
    )
    body = f"""%x = stablehlo.uniform_quantize %a : ({floats}) -> {x}
        {dot_line("h", "x", "b", [x, w, h])}
        %g = stablehlo.abs %h : {h}
        {dot_line("y", "g", "c", [h, v, y])}
        %r = stablehlo.uniform_dequantize %y : ({y}) -> tensor<8x6x{expressed}>"""
    module = function([floats, w, v], f"tensor<8x6x{expressed}>", body)
    a = array(np.random.default_rng(0).normal(size=(8, 64)), expressed)
    return module, [a, weights.drawn(64, 48), weights.drawn(48, 6)]


@pytest.mark.parametrize("expressed", ["f32", "bf16"])
def test_a_network_of_two_layers(expressed):
    module, arguments = network(expressed)
    texts = []
    for run in (backend(), backend(in_integers(), texts)):
        assert_backend_passes(run, module, arguments)
    assert all(text.count("stablehlo.uniform_dequantize") <= 1 for text in texts)
    assert status_of(backend(in_integers(first_term=1)), module, arguments) == "fail"
    right = evaluate(module, *arguments)
    for factor in (0, 2, np.nan):
        for run in (backend(), None):
            assert status(module, arguments, array(right.astype(float) * factor, expressed), run=run) != "pass"


def test_a_cut_names_the_layer_that_is_wrong():
    module, arguments = network("f32")
    nudged = backend(on_op("abs", lambda result, _: result + np.float32(0.25) * (result == result.max())))
    with pytest.raises(AssertionError, match=r"^abs.g \(.*the first wrong cut"):
        assert_backend_passes(nudged, module, arguments)


def test_a_reduction_with_a_wider_quantized_reducer():
    given, own = Quantized(0.5, 3), Quantized(0.5, 0, "i32")
    a, zero = given.drawn(4, 12), given.stored(3)
    scalar = own.tensor()
    body = f"""%r = "stablehlo.reduce"(%a, %b) ({{
        ^bb0(%x: {scalar}, %y: {scalar}):
          %s = stablehlo.add %x, %y : {scalar}
          stablehlo.return %s : {scalar}
        }}) {{dimensions = array<i64: 1>}} : ({given.tensor(4, 12)}, {given.tensor()}) -> {own.tensor(4)}"""
    module = function([given.tensor(4, 12), given.tensor()], own.tensor(4), body)
    right = own.quantized(given.real(a).sum(axis=1))
    assert status(module, [a, zero], right, run=backend()) == "pass"
    assert status(module, [a, zero], right + 3, run=backend()) == "fail"
