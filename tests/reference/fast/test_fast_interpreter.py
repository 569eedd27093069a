"""What the fast path does across instructions (inlining, chains, blocks, hot loops), against the literal path."""

import subprocess
import sys
import tracemalloc
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cases.building import inputs
from conformance.strategies.instructions import listed, shape
from reference import Error, evaluate
from reference.fast import interpreter
from reference.ir.element_types import BY_NAME, to_bits
from reference.ir.shapes import flatten
from reference.kernels import blocks
from tests.support.shorthand import assert_same, program, reducer, run
from tests.support.statements import TYPES, statements
from tests.support.strategies import element_types, generators, with_special_values


@given(st.data(), element_types(*TYPES) | element_types("bf16", "f16", "f32"), generators)
def test_chains_give_the_literal_bits(data, element, random):
    dims, names = tuple(data.draw(st.lists(st.integers(1, 5), max_size=3))), ["a", "b"]
    body, callees = data.draw(statements(element, dims, names))
    results = [names[-1], *data.draw(st.lists(st.sampled_from(names), max_size=2))]
    arguments = [with_special_values(random, element, dims) for _ in range(2)]
    before = [each.copy() for each in arguments]
    with patch.object(blocks, "BLOCK", data.draw(st.sampled_from([2, 7, 16, 2**16]))):
        found = run(f"{body}\nr = tuple({', '.join(results)})", *arguments, before=callees)
    assert_same(tuple(arguments), tuple(before))
    assert len(found) == len(results)


@pytest.mark.parametrize("name", ["bf16", "f16"])
@pytest.mark.parametrize("opcode", ["add", "multiply", "divide", "maximum"])
def test_every_16_bit_float_is_rounded_as_defined_with_its_payload(name, opcode):
    every = np.tile(np.arange(2**16, dtype=np.uint16), 3).view(BY_NAME[name].dtype)
    others = np.random.default_rng(0).permutation(every)
    with np.errstate(invalid="ignore"):
        others[others != others] = 3  # Of two NaNs, NumPy passes on either.
    module = program(f"x = {opcode}(a, b)\nr = tuple(x, subtract(x, b))", every, others)
    for fast, literal in zip(*(evaluate(module, every, others, fast=fast) for fast in (True, False)), strict=True):
        assert np.array_equal(to_bits(fast), to_bits(literal))


@pytest.mark.parametrize("name", ["bf16", "f16"])
@pytest.mark.parametrize("opcode", ["maximum", "minimum"])
def test_an_extreme_may_come_before_its_operands_are_rounded(name, opcode):
    every = np.arange(2**16, dtype=np.uint16).view(BY_NAME[name].dtype)
    others = np.random.default_rng(0).permutation(every)
    module = program(f"x = {opcode}(multiply(a, b), divide(a, b))\nr = add({opcode}(x, b), a)", every, others)
    assert_same(evaluate(module, every, others), evaluate(module, every, others, fast=False))


@pytest.mark.parametrize("name", ["s8", "u8", "s16", "s32", "u32"])
def test_integer_division_is_exact(name):
    element, random = BY_NAME[name], np.random.default_rng(0)
    a, b = inputs.all_pairs(np.concatenate([inputs.special(element), inputs.ordinary(random, element, (40,))]))
    a, b = (each[(b != 0) & (b.astype(int) != -1)] for each in (a, b))
    quotients = [abs(x) // abs(y) * (1 if x * y > 0 else -1) for x, y in zip(a.tolist(), b.tolist(), strict=True)]
    found = run("r = tuple(divide(a, b), remainder(a, b))", a, b)
    assert [each.tolist() for each in found] == [quotients, (a - np.array(quotients) * b).tolist()]


@pytest.mark.parametrize("opcode", ["maximum", "minimum"])
@pytest.mark.parametrize("constant", ["0", "-0", "1", "nan"])
def test_extremes_with_a_constant_keep_the_order_of_zeros(opcode, constant):
    values = np.resize(np.float32([0.0, -0.0, 1, -1, np.nan]), 5000)
    body = f"k = f32[5000] broadcast(f32[] constant({constant})), dimensions={{}}\n"
    run(f"{body}r = tuple({opcode}(a, k), {opcode}(k, a))", values)


@given(st.data(), element_types("s8", "s32", "bf16", "f32"), generators)
def test_hot_loops_give_the_literal_bits(data, element, random):
    dims = tuple(data.draw(st.lists(st.integers(1, 4), min_size=1, max_size=3)))
    sizes = tuple(data.draw(st.integers(0, size) | st.sampled_from([1, size])) for size in dims)
    whole, part = shape(element, dims), shape(element, sizes)
    state, bare = f"(s32[], {whole}, {whole}, {part})", shape(element, [size for size in sizes if size != 1])

    def starts():
        return ", ".join(data.draw(st.sampled_from(["i", "back", "one"])) for _ in dims)

    def either(*names):
        return data.draw(st.sampled_from(names))

    read = f"x = dynamic-slice({either('p', 'q')}, {starts()}), dynamic_slice_sizes={listed(sizes)}"
    work, callees = data.draw(statements(element, sizes, names := ["x", "h"]))
    unpack = f"s = {state} parameter(0)\n" + "".join(
        f"{name} = get-tuple-element(s), index={index}\n" for index, name in enumerate("ipqh")
    )
    before = f"""{callees}
    test {{\n{unpack}r = compare(i, s32[] constant({data.draw(st.integers(0, 7))})), direction=LT\n}}
    body {{\n{unpack}one = s32[] constant(1)\nback = subtract(s32[] constant(3), i)\n{read}\n{work}
      y = {part} reshape({bare} reshape({names[-1]}))
      u = dynamic-update-slice({either("p", "q")}, y, {starts()})
      v = dynamic-update-slice({either("p", "u")}, {either("x", "h")}, {starts()})
      r = tuple(add(i, one), {either(*"pquv")}, {either(*"pquv")}, {either("y", *names)})\n}}"""
    arguments = [with_special_values(random, element, each) for each in (dims, dims, sizes)]
    kept = [each.copy() for each in arguments]
    with patch.object(interpreter, "HOT_TRIPS", 1), patch.object(blocks, "BLOCK", either(8, 2**16)):
        run("r = while(tuple(s32[] constant(-1), a, b, c)), condition=test, body=body", *arguments, before=before)
    assert_same(tuple(arguments), tuple(kept))


def test_a_hot_loop_still_meets_the_limit_on_trips(monkeypatch):
    before = "test { r = compare(f32[] parameter(0), f32[] constant(500)), direction=LT }\n"
    before += "body { r = add(f32[] parameter(0), f32[] constant(1)) }"
    module = program("r = while(a), condition=test, body=body", np.float32(0), before=before)
    monkeypatch.setenv("HLO_MAX_LOOP_TRIPS", "500")
    assert evaluate(module, np.float32(0)) == 500
    with pytest.raises(Error, match="has not ended"):
        evaluate(module, np.float32(-1))


@given(st.data(), element_types("pred", "s8", "bf16", "f32"), generators)
def test_reducers_that_pick_a_value_and_its_index(data, element, random):
    def drawn(*choices):
        return data.draw(st.sampled_from(choices))

    lines = [
        f"{name} = {kind}[] parameter({k})"
        for k, (name, kind) in enumerate(zip("xiyj", [element, "s32"] * 2, strict=True))
    ]
    lines += [
        f"wins = compare(x, y), direction={drawn('GT', 'LT', 'GE', 'LE')}",
        "unordered = compare(x, x), direction=NE\ntie = compare(x, y), direction=EQ",
        f"first = compare(i, j), direction={drawn('LT', 'LT', 'GT')}",
        f"keeps = {drawn('or(wins, unordered)', 'copy(wins)', 'or(wins, wins)')}",
        "also = or(keeps, and(tie, first))",
        f"r = tuple(select({drawn('keeps', 'also')}, x, y), select({drawn('also', 'also', 'keeps')}, i, j))",
    ]
    dims = (data.draw(st.integers(1, 4)), data.draw(st.integers(1, 6)))
    values = (
        inputs.whole(random, element, dims, 0, 1) if drawn(True, False) else with_special_values(random, element, dims)
    )
    indices = random.integers(0, 4, dims, np.int32)
    indices = np.sort(np.sort(indices, 0), 1) if drawn(True, True, False) else indices
    arguments = values, indices, with_special_values(random, element, ()), np.int32(drawn(0, 2))
    body = f"r = reduce(a, b, c, d), dimensions={{{drawn(0, 1)}}}, to_apply=f"
    run(body, *arguments, before="f {\n" + "\n".join(lines) + "\n}")


@pytest.mark.parametrize("targets", [1, 7, 300])
@pytest.mark.parametrize("opcode", ["add", "subtract"])
def test_scattered_rows_keep_their_order(targets, opcode):
    random = np.random.default_rng(targets)
    table, rows = (random.normal(size=(count, 4, 32)).astype("f4") for count in (300, 400))
    indices = random.integers(-1, targets, 400, np.int32)
    expected = table.copy()
    for index, row in zip(indices[indices >= 0], rows[indices >= 0], strict=True):
        expected[index] = getattr(np, opcode)(expected[index], row)
    body = "r = scatter(a, b, c), update_window_dims={1,2}, inserted_window_dims={0}, index_vector_dim=1, "
    body += "scatter_dims_to_operand_dims={0}, to_apply=f"
    module = program(body, table, indices, rows, before=reducer(opcode, "f32"))
    assert_same(evaluate(module, table, indices, rows), expected)


def test_an_inlined_bitcast_reads_the_layout_that_it_was_written_with():
    callee = "f {\np = s32[2,3]{0,1} parameter(0)\nr = s32[6] bitcast(p)\n}"
    assert run("r = call(a), to_apply=f", np.arange(6, dtype="i4").reshape(2, 3), before=callee).tolist() == [
        0,
        3,
        1,
        4,
        2,
        5,
    ]


def test_calls_that_double_at_each_level_are_not_all_written_out(monkeypatch):
    monkeypatch.setenv("HLO_MAX_CALLS", str(2**62))
    levels = ["g0 { r = negate(s32[] parameter(0)) }"]
    levels += [
        f"g{k + 1} {{\nx = call(s32[] parameter(0)), to_apply=g{k}\nr = call(x), to_apply=g{k}\n}}" for k in range(60)
    ]
    body = "r = conditional(pred[] constant(true), a, a), true_computation=g0, false_computation=g60"
    assert run(body, np.int32(3), before="\n".join(levels)) == -3


@pytest.mark.parametrize(
    "body",
    [
        "r = convolution(a, b), window={size=7x7 pad=3_3x3_3}, dim_labels=b01f_01io->b01f",
        "r = reduce-window(a, f32[] constant(0)), window={size=1x7x7x1 pad=0_0x3_3x3_3x0_0}, to_apply=f",
        "r = add(multiply(tanh(a), negate(a)), abs(exponential(a)))",
    ],
)
def test_memory_stays_near_the_size_of_the_values(body):
    image, kernel = np.ones((1, 400, 400, 8), "f4"), np.ones((7, 7, 8, 8), "f4")
    module = program(body, image, kernel, before=reducer("add", "f32"))
    with patch.object(blocks, "thread_count", lambda: 2):
        tracemalloc.start()
        (result,) = flatten(evaluate(module, image, kernel))
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    assert result.nbytes <= peak < 3.2 * image.nbytes


def test_a_fault_in_a_thread_reaches_the_caller():
    with patch.object(blocks, "thread_count", lambda: 3), pytest.raises(ZeroDivisionError):
        blocks.in_threads(lambda item: 1 // (item - 40), range(50))


def test_importing_the_package_loads_nothing_slow():
    slow = "{'ml_dtypes', 'reference.bounds', 'reference.graph'}"
    script = (
        f"import sys, reference; reference.evaluate(reference.parse_hlo(sys.argv[1])); print({slow} & {{*sys.modules}})"
    )
    text = "ENTRY main { r = tanh(f32[] constant(1)) }"
    assert subprocess.check_output([sys.executable, "-c", script, text], text=True) == "set()\n"
