"""The short cuts for long loops and large weights lose no evidence."""

import warnings
from functools import reduce

import numpy as np
import pytest

from reference import parse_hlo
from reference.evaluation import evaluate_flat
from reference.instrument import probe_inputs
from reference.instrument.cuts import Cuts, fixed_trips
from reference.instrument.probes import Prober
from reference.instrument.recording import Manner
from reference.interpreter.memory import peak_bytes
from reference.ir.element_types import BY_NAME
from reference.verdict import examination, narrow_sums, progress
from reference.verdict.distances import is_near
from tests.support.deep_programs import MATRICES, changing
from tests.support.judging import status_of
from tests.support.shorthand import program

BF16 = BY_NAME["bf16"].dtype
LOOP = """
test {{ s = (s32[], f32[3]) parameter(0)  i = s32[] get-tuple-element(s), index=0
  end = s32[] constant({end})  ROOT t = pred[] compare(i, end), direction={direction} }}
body {{ s = (s32[], f32[3]) parameter(0)  i = s32[] get-tuple-element(s), index=0
  x = f32[3] get-tuple-element(s), index=1  step = s32[] constant({step})  j = s32[] add(i, step)
  rate = f32[3] constant({{3.9, 3.8, 3.7}})  one = f32[3] constant({{1, 1, 1}})
  rest = f32[3] subtract(one, x)  grown = f32[3] multiply(rate, x)  y = f32[3] multiply(grown, rest)
  square = f32[3] multiply(y, y)  z = f32[3] subtract(y, square)  w = f32[3] multiply(z, rate)
  ROOT next = (s32[], f32[3]) tuple(j, w) }}
ENTRY main {{ x = f32[3] parameter(0)  n = s32[] parameter(1)  first = s32[] constant(2)
  start = (s32[], f32[3]) tuple({start}, x)  loop = (s32[], f32[3]) while(start), condition=test, body=body
  ROOT r = f32[3] get-tuple-element(loop), index=1 }}"""
START = [np.float32([0.1, 0.2, 0.3]), np.int32(2)]


def loop(start="first", direction="LT", end=42, step=1):
    return parse_hlo(LOOP.format(start=start, direction=direction, end=end, step=step))


@pytest.mark.parametrize(
    ("settings", "trips"),
    [
        ({}, 40),
        ({"direction": "LE", "step": 7}, 6),
        ({"direction": "GT", "end": -3, "step": -2}, 3),
        ({"direction": "NE", "step": 3}, None),
        ({"step": -1}, None),
        ({"start": "n"}, None),
    ],
)
def test_a_loop_between_constants_needs_no_run_to_size_its_records(settings, trips):
    found = fixed_trips(loop(**settings))
    assert (list(found.values()) if found else [None]) == [trips]


def fused(result, y, square):
    return y.astype(np.float64) - y.astype(np.float64) ** 2


def test_a_chaotic_loop_that_needs_fma_passes_from_its_records():
    steps = []
    with progress.heard_by(steps.append):
        assert status_of(changing("z", fused), loop(), START) == "pass"
    assert steps.count("run 1 of 1: bounds from end to end") == 1
    assert "run 1 of 1: cut 81" in steps


def test_one_wrong_trip_of_a_long_loop_fails():
    late = evaluate_flat(loop(end=33), START)[0]
    spoilt = changing("rest", lambda result, one, x: result * (1 + 2**-12 * np.array_equal(x, late)))
    assert status_of(spoilt, loop(), START) == "fail"


def test_a_long_loop_that_is_wrong_only_without_cuts_does_not_pass():
    def run(module, inputs):
        outputs = evaluate_flat(module, inputs)
        return outputs if len(outputs) > 1 else [np.full(3, np.nan, np.float32)]

    assert status_of(run, loop(), START) == "fail"


def test_weights_that_all_runs_share_do_not_use_up_the_probes(monkeypatch):
    monkeypatch.setattr(probe_inputs, "_MOST_OWN_ELEMENTS", 10_000)
    inputs = [np.ones(600, BF16), np.ones((600, 500), BF16)]
    module = program("r = dot(a, b), lhs_contracting_dims={0}, rhs_contracting_dims={0}", *inputs)
    probe = Prober(module).in_place(inputs)
    assert probe.covers == {module.entry.root}
    *whole, (_, thin) = probe.runs
    assert (sum(run[0].astype(int) for run in whole) == 1).all()
    assert 3.5 < np.count_nonzero(thin) / 500 < 4.5
    for vector, weights in whole:
        exact = vector.astype(int) @ weights.astype(int)
        assert np.array_equal(evaluate_flat(module, [vector, weights])[0].astype(int), exact)


def test_narrow_weights_are_multiplied_a_block_at_a_time():
    random = np.random.default_rng(0)
    a, b = (random.integers(-1, 2, dims).astype(BF16) for dims in ((2, 3, 100), (1500, 2, 100)))
    numbers = "lhs_batch_dims={0}, rhs_batch_dims={1}, lhs_contracting_dims={2}, rhs_contracting_dims={2}"
    (found,) = evaluate_flat(program(f"r = dot(a, b), {numbers}", a, b), [a, b])
    assert np.array_equal(found.astype(int), np.einsum("bik,jbk->bij", a.astype(int), b.astype(int)))


def test_weights_that_a_loop_passes_on_take_no_more_memory():
    state = "(s32[], f32[100000])"
    text = f"""
    test {{ s = {state} parameter(0)  ROOT t = pred[] constant(false) }}
    body {{ s = {state} parameter(0)  i = s32[] constant(1)  w = f32[100000] get-tuple-element(s), index=1
      ROOT next = {state} tuple(i, w) }}
    ENTRY main {{ s = {state} parameter(0)  loop = {state} while(s), condition=test, body=body
      ROOT r = s32[] get-tuple-element(loop), index=0 }}"""
    assert 400_000 < peak_bytes(parse_hlo(text)) < 401_000


def deep_stream(layers):
    """Each layer adds a product to the stream."""
    lines = ["x0 = add(a, c)"]
    for layer in range(layers):
        lines.append(f"d{layer} = dot(tanh(x{layer}), b), lhs_contracting_dims={{1}}, rhs_contracting_dims={{0}}")
        lines.append(f"x{layer + 1} = add(x{layer}, d{layer})")
    random = np.random.default_rng(0)
    inputs = [random.normal(0, size, (32, 32)).astype(BF16) for size in (1, 0.1, 1)]
    return program("\n".join([*lines, f"r = negate(x{layers})"]), *inputs), inputs


def test_a_long_stream_of_narrow_additions_is_cut():
    module, inputs = deep_stream(20)
    names = {each.name for each in Cuts(module, {}, Manner()).originals.values()}
    assert {name for name in names if name.startswith("x")} == {"x17", "x18", "x19", "x20"}
    assert status_of(evaluate_flat, module, inputs) == "pass"
    assert status_of(changing("x19", lambda result, *_: result * 1.02), module, inputs) == "fail"


def summed_in_bf16(result, a, b):
    return reduce(np.add, (np.outer(column, row) for column, row in zip(a.T, b, strict=True)))


def test_the_cuts_tell_whether_sums_needed_bf16(monkeypatch):
    module, inputs = deep_stream(10)
    with pytest.warns(UserWarning, match="bf16"):
        assert status_of(changing("d7", summed_in_bf16), module, inputs) == "pass"
    monkeypatch.delattr(narrow_sums, "walk")
    assert status_of(evaluate_flat, module, inputs) == "pass"


def test_a_fault_that_only_a_probe_shows_and_a_copy_hides_fails_a_deep_program():
    lines = ["d0 = tanh(a)"]
    lines += [f"d{n + 1} = dot(d{n}, b), {MATRICES}" for n in range(9)]
    inputs = [np.ones((4, 256), np.float32), np.random.default_rng(0).random((256, 256), np.float32) / 128]
    module = program("\n".join([*lines, "r = tanh(d9)"]), *inputs)

    def backend(spoil):
        def run(module, inputs):
            outputs = evaluate_flat(module, inputs)
            is_thin = len(outputs) == 1 and not inputs[-1].all() and module.entry.root.op.name == "tanh"
            return [spoil(outputs[0])] if is_thin else outputs

        return run

    assert status_of(backend(lambda right: right * np.float32(1 - 2**-22)), module, inputs) == "pass"
    assert status_of(backend(lambda right: right * np.float32(0.999)), module, inputs) == "fail"
    assert status_of(backend(lambda right: right * np.nan), module, inputs) == "fail"


@pytest.mark.parametrize("change", [None, summed_in_bf16])
def test_only_sums_as_good_as_f32s_spare_the_comparison_with_the_reference(monkeypatch, change):
    random = np.random.default_rng(0)
    inputs = [random.normal(0, 0.1, (128, 128)).astype(BF16) for _ in range(2)]
    module = program(f"d = dot(a, b), {MATRICES}\nr = tanh(d)", *inputs)
    compared = []
    monkeypatch.setattr(examination, "is_near", lambda *given: compared.append(given) or is_near(*given))
    with warnings.catch_warnings(action="ignore"):
        assert status_of(changing("d", change) if change else evaluate_flat, module, inputs) == "pass"
    assert bool(compared) == bool(change)
