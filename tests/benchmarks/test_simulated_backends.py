"""A sample of the benchmark of verdicts: the suite fails each faulty backend, and no correct one."""

import math
from functools import cache
from itertools import islice

import pytest

import cases
from benchmarks.in_process import InProcess
from benchmarks.simulated import BACKENDS
from benchmarks.simulated.fusions import Fused
from benchmarks.verdicts import OURS, changes_an_output, score
from cases.building.inputs import special
from cases.case import Content
from cases.subjects import smoke_tier
from conformance.gate.checking import check_case
from reference import parse_hlo
from reference.bounds.policy.profile import Profile
from reference.instrument.cuts import Cuts
from reference.instrument.recording import Manner
from reference.ir.element_types import BY_NAME
from tests.support.shorthand import ROOT, reported

CASES = {case.id: case for case in cases.built_in()}
CHAINS = [case for case in CASES.values() if "/chain/" in case.id]
IN_ORDER = [case for case in (*CHAINS, *smoke_tier(list(CASES.values())), *CASES.values()) if not case.refusal]
CAUGHT_BY = {
    "integers_saturate": "binary/add/s32/special-values",
    "window_starts_one_late": "reduce_window/rank-1/add/f32",
    "window_pads_with_zero": "reduce_window/same-pool/max/f32",
    "tail_past_the_last_tile_is_not_added": "binary/add/f32/large",
    "sum_accumulates_in_bf16": "movement/reduce/f32/add-large",
    "bf16_sum_drops_the_tail_past_a_tile": "models/long-sum/bf16/narrow",
    "tf32_at_highest_precision": "products/dot/f32/full-precision",
    "dot_of_192_terms_is_a_thousandth_off": "models/transformer/f32/two-layers",
    "convert_to_bf16_truncates": "unary/convert/f32/to-bf16",
    "exp_64_ulps_off": "unary/exponential/f32/large",
    "maximum_loses_nan": "binary/maximum/f32/special-values",
    "abs_keeps_negative_zero": "unary/abs/f32/special-values",
    "fusion_swaps_its_outputs": "fusion/two-outputs/kLoop/f32/small",
    "dot_ignores_a_column_major_layout": "products/dot/f32/column-major",
    "slice_start_is_not_clamped": "indexing/dynamic-slice/f32/clamped",
}


def checked(name, case):
    return check_case(case, InProcess(BACKENDS[name]), Profile(), math.inf)


def test_there_are_at_least_sixty_faults():
    assert sum(each.is_faulty for each in BACKENDS.values()) >= 60


@pytest.mark.parametrize(("name", "case"), CAUGHT_BY.items())
def test_a_fault_is_caught(name, case):
    result = checked(name, CASES[case])
    assert (result.status, bool(result.differences)) == ("fail", True)


@cache
def loaded(case_id):
    return CASES[case_id].load()


def changed_by(name):
    """The cases on which the backend's outputs are not the reference's. The quick ones come first."""
    backend = BACKENDS[name]
    for case in IN_ORDER:
        content = loaded(case.id)
        may_differ = backend.differs_on(content.module, content.graphdef_text)
        if may_differ and changes_an_output(InProcess(backend), content):
            yield case


@pytest.mark.parametrize("name", [name for name, each in BACKENDS.items() if not each.is_faulty])
def test_a_correct_backend_passes_where_it_changes_an_output(name):
    assert {checked(name, case).status for case in islice(changed_by(name), 6)} == {"pass"}


@pytest.mark.long
@pytest.mark.parametrize("name", [name for name, each in BACKENDS.items() if each.is_faulty])
def test_a_faulty_backend_changes_an_output(name):
    assert next(changed_by(name), None)


@pytest.mark.parametrize("type_name", ["f32", "bf16"])
@pytest.mark.parametrize("name", [name for name, each in BACKENDS.items() if isinstance(each, Fused)])
def test_a_fault_that_vanishes_under_cuts_is_proved_by_a_piece(name, type_name):
    case = CASES[f"models/transformer/{type_name}/two-layers"]
    content = case.load()
    copy = Cuts(content.module, {}, Manner()).recording
    assert changes_an_output(InProcess(BACKENDS[name]), content)
    assert not changes_an_output(InProcess(BACKENDS[name]), Content(copy, content.inputs))
    result = checked(name, case)
    assert result.status == "fail"
    assert "in the piece of the program" in result.message
    assert len(list(parse_hlo(result.program).instructions())) < 20


def test_the_benchmark_scores_tolerances_too(monkeypatch):
    sample = [case for case in CASES.values() if case.id.startswith(("tensor_array_ops/", "unary/abs/f32"))]
    monkeypatch.setattr(cases, "built_in", lambda: sample)
    assert all(score("tensor_array_loses_a_write").failed.values())
    assert [method for method, failed in score("abs_keeps_negative_zero").failed.items() if failed] == [OURS]


def test_a_report_names_the_first_wrong_cut_and_counts_open_values(cli, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    backend = "--backend=benchmarks.simulated:dot_of_192_terms_is_a_thousandth_off"
    assert cli("run", backend, "--case", "models/transformer/f32/two-layers")[0] == 1
    result = reported()["two-layers"]
    assert result["message"].startswith(f"{result['differences'][0]['cut']}, the first wrong cut")
    backend = "--backend=benchmarks.simulated:integers_are_open_in_other_ways"
    status, output, _ = cli("run", backend, "--case", "binary/divide/s32/special-values")
    dividends = len(special(BY_NAME["s32"]))
    assert (status, reported()["special-values"]["unusual"]) == (0, {"integer-division": dividends})
    assert ["integer-division", "1", str(dividends)] in map(str.split, output.splitlines())
