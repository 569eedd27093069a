"""The `layers/` family: its text is what JAX lowers, and its inputs suit each layer and leave evidence."""

import json
from pathlib import Path

import numpy as np
import pytest

from benchmarks.spoilt import BREAK_THE_GATE, trials
from cases import layers
from cases.building.draws import runs_of
from cases.case import seeded
from cases.subjects import built_in_subject, smoke_tier
from conformance.gate.drivers import source_of
from reference import parse_stablehlo
from reference.evaluation import evaluate_flat
from reference.ops import OPS
from scripts.layers.lowering import programs
from tests.support.shorthand import sample_and_all

CASES = {case.id: case for case in layers.cases()}
SMOKE = [case.id for case in smoke_tier(list(CASES.values()))]
FILES = sorted(file.name for file in layers.PROGRAMS.iterdir())


def test_each_layer_has_a_file_and_each_file_a_case():
    assert sorted(programs()) == FILES
    assert len(CASES) == len(FILES)
    assert {"layers/rope/f32/half-split", "layers/moe/bf16/sorted-gradient"} <= set(CASES)


@pytest.mark.parametrize("names", sample_and_all(FILES[::11], FILES))
def test_the_stored_text_is_what_jax_lowers(names):
    lowerings = programs()
    stale = [name for name in names if (layers.PROGRAMS / name).read_text(encoding="utf-8") != lowerings[name]()]
    assert stale == [], "run scripts/tox -e layers"


def test_no_layer_counts_as_a_case_of_an_op():
    assert {built_in_subject(each)[0] for each in CASES}.isdisjoint(OPS)


def test_the_smoke_tier_has_eight_layers_of_both_types():
    assert len(SMOKE) == 8
    assert {built_in_subject(each)[1] for each in SMOKE} == {"f32", "bf16"}


def test_inputs_are_drawn_as_the_text_says():
    text = """
// input scale: normal 3 0.5
// input second: uniform 1e-05 0.01
// input tokens: whole 0 50000
// input step: in-turn 1 300
func.func @main(%a: tensor<4000xf32>, %b: tensor<99xf32>, %c: tensor<2x3xi32>, %d: tensor<i32>) -> tensor<i32> {
  return %d : tensor<i32>
}"""
    runs = runs_of(text, parse_stablehlo(text), seeded("test"))
    assert [step for *_, step in runs] == [1, 300]
    for scale, second, tokens, _ in runs:
        assert (scale.mean(), scale.std()) == pytest.approx((3, 0.5), abs=0.05)
        assert 1e-5 <= second.min() < second.max() <= 0.01
        assert (tokens.min(), tokens.max()) == (0, 50000)


@pytest.mark.parametrize("form", ["prefill", "decode", "decode-donated", "decode-per-row", "decode-scan"])
def test_a_cache_has_its_last_slot_written_and_keeps_others(form):
    content = CASES[f"layers/kv-cache/bf16/{form}"].load()
    inputs = content.inputs[-1]
    _, keys, _ = evaluate_flat(content.module, inputs)
    is_written = (keys != inputs[0]).any(axis=(0, 2, 3))
    assert is_written[-1]
    assert not is_written.all()


@pytest.mark.parametrize("name", ["kv-cache/bf16/decode-donated", "optimizer/f32/adamw", "training-step/f32/decoder"])
def test_a_backend_is_told_what_is_donated(name):
    assert "tf.aliasing_output" in source_of(CASES[f"layers/{name}"].load()).stablehlo_text


@pytest.mark.parametrize("ids", sample_and_all(SMOKE, CASES))
def test_every_output_is_finite_and_not_all_zeros(ids):
    for each in ids:
        content = CASES[each].load()
        outputs = (output for inputs in content.inputs for output in evaluate_flat(content.module, inputs))
        assert all(np.isfinite(output).all() and output.any() for output in outputs), each


@pytest.mark.parametrize("ids", sample_and_all(SMOKE[::3], CASES))
def test_spoilt_outputs_break_the_gate(ids):
    found = [trial for each in ids for trial in trials(CASES[each])]
    assert {trial.case for trial in found} == set(ids)
    assert [trial for trial in found if trial.status not in BREAK_THE_GATE] == []


@pytest.mark.parametrize("ids", sample_and_all(SMOKE, CASES))
def test_every_case_passes_on_the_reference(cli, ids):
    assert cli("run", "--backend", "reference", *(f"--case={each}" for each in ids))[0] == 0
    results = json.loads(Path("conformance-report/results.json").read_text())["results"]
    assert [each["status"] for each in results] == ["pass"] * len(ids)
