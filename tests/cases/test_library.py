"""The `library/` family: its text is what JAX lowers, and its inputs leave evidence."""

import numpy as np
import pytest

from benchmarks.spoilt import BREAK_THE_GATE, trials
from cases import library
from cases.building.draws import runs_of
from cases.case import seeded
from cases.subjects import built_in_subject, smoke_tier
from reference import parse_stablehlo
from reference.evaluation import evaluate_flat
from reference.ops import OPS
from scripts.library.lowering import programs
from tests.support.shorthand import results_in, sample_and_all

CASES = {case.id: case for case in library.cases()}
SMOKE = [case.id for case in smoke_tier(list(CASES.values()))]
FILES = sorted(file.name for file in library.PROGRAMS.iterdir())
# In bf16, rounding decides which shares equal the greatest, so some wrong places are inconclusive.
NEAR_TIES = {"library/nn-softmax/bf16/then-equal-to-max"}


def test_each_call_has_a_file_and_each_file_a_case():
    assert sorted(programs()) == FILES
    assert len(CASES) == len(FILES)
    assert len(SMOKE) == 20


@pytest.mark.parametrize("names", sample_and_all(FILES[::23], FILES))
def test_the_stored_text_is_what_jax_lowers(names):
    lowerings = programs()
    stale = [name for name in names if (library.PROGRAMS / name).read_text(encoding="utf-8") != lowerings[name]()]
    assert stale == [], "run scripts/tox -e library"


def test_no_function_counts_as_a_case_of_an_op():
    assert {built_in_subject(each)[0] for each in CASES}.isdisjoint(OPS)


def test_inputs_are_drawn_as_the_text_says():
    text = """
// input a: distinct
// input b: holed 0.2
// input c: whole -2 2
func.func @main(%a: tensor<5xi32>, %b: tensor<40xf32>, %c: tensor<9xcomplex<f32>>) -> tensor<5xi32> {
  return %a : tensor<5xi32>
}"""
    ((a, b, c),) = runs_of(text, parse_stablehlo(text), seeded("test"))
    assert sorted(a) == [-2, -1, 0, 1, 2]
    assert 0 < np.isnan(b).sum() <= 8
    assert (c.real.min(), c.imag.max()) == (-2, 2)


@pytest.mark.parametrize("ids", sample_and_all(SMOKE, CASES))
def test_the_outputs_hold_several_values(ids):
    def values(content):
        outputs = [output for inputs in content.inputs for output in evaluate_flat(content.module, inputs)]
        return np.unique(np.concatenate([output.astype(complex).ravel() for output in outputs]))

    assert [each for each in ids if len(values(CASES[each].load())) < 2] == []


@pytest.mark.parametrize("ids", sample_and_all(SMOKE[::4], CASES))
def test_spoilt_outputs_break_the_gate(ids):
    found = [trial for each in ids for trial in trials(CASES[each])]
    assert found
    assert [trial for trial in found if trial.status not in BREAK_THE_GATE and trial.case not in NEAR_TIES] == []


@pytest.mark.parametrize("ids", sample_and_all(SMOKE[::3], CASES))
def test_every_case_passes_on_the_reference(cli, ids):
    assert cli("run", "--backend", "reference", "-j", 1, *(f"--case={each}" for each in ids))[0] == 0
    assert [each["status"] for each in results_in()] == ["pass"] * len(ids)
