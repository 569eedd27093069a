"""Recorded results from the specs, XLA and StableHLO. The data lives outside the project."""

import csv
import os
from pathlib import Path

import numpy as np
import pytest

from cases import built_in
from conformance.gate.expectations_file import load_expectations
from reference import Error, evaluate, parse_hlo, parse_stablehlo, print_hlo
from reference.base.files import read_text
from reference.bounds.policy.allowances import OPEN_VALUES
from reference.bounds.policy.profile import Profile
from reference.formats.npz import load_arrays
from reference.graph import evaluate_graph, parse_graphdef
from reference.graph.legalizer import input_shape
from reference.ir.element_types import type_of
from reference.ir.shapes import ArrayShape, flatten, leaves, unflatten
from reference.verdict.outcomes import Undecided
from tests.support.recorded import assert_recorded
from tests.support.shorthand import ROOT, assert_passes, outcome, reported

CORPUS = Path(os.environ.get("HLO_CORPUS", ROOT.parent / "shared" / "corpus"))
pytestmark = pytest.mark.skipif(not CORPUS.is_dir(), reason=f"there is no corpus at {CORPUS}; set HLO_CORPUS")
# The literal fold of many ones in bf16 stalls at 256. That is legal, but too far from the exact sum to be evidence.
STALLED_FOLDS = ("bf16_reduce_ones", "bf16_window_ones")


def rows(*folders):
    for folder in folders if CORPUS.is_dir() else ():
        with (CORPUS / folder / "index.tsv").open(encoding="utf-8") as index:
            for number, row in enumerate(csv.DictReader(index, delimiter="\t", quoting=csv.QUOTE_NONE)):
                suffix = "mlir" if row["name"].endswith("-stablehlo") else "pbtxt" if "tensorflow" in folder else "hlo"
                marks = [pytest.mark.long] if folder in ("stablehlo", "jax") and number % 7 else []
                path = CORPUS / folder / f"{row['name']}.{suffix}"
                yield pytest.param(path, row, id=f"{folder}/{row['name']}", marks=marks)


def read_module(path):
    parse = parse_stablehlo if path.suffix == ".mlir" else parse_hlo
    return parse(read_text(path), str(path))


@pytest.mark.parametrize(("path", "row"), list(rows("edges", "spellings", "reported", "stablehlo", "jax")))
def test_recorded_results(path, row):
    module = parse_hlo(print_hlo(read_module(path)))
    stored = path.with_suffix(".npz")
    arguments = unflatten(module.parameter_shapes, load_arrays(stored, "in", leaves(*module.parameter_shapes)))
    recorded = load_arrays(stored, "out", leaves(module.result_shape))
    judged = None
    for fast in (True, False):
        results = flatten(evaluate(module, *arguments, fast=fast))
        for result, expected in zip(results, recorded, strict=True):
            if expected is not None:
                assert_recorded(result, expected, row["check"])
        bits = [each.tobytes() for each in results]
        if path.stem in STALLED_FOLDS and not fast:
            assert isinstance(outcome(module, arguments, results), Undecided)
        elif bits != judged:
            assert_passes(module, arguments, results)
        judged = bits


@pytest.mark.parametrize(("path", "row"), list(rows("malformed")))
def test_malformed_programs_are_refused(path, row):
    with pytest.raises(Error) as raised:
        read_module(path)
    assert (raised.value.file, bool(raised.value.line)) == (str(path), True)


@pytest.mark.parametrize(("path", "row"), list(rows("tensorflow/binary", "tensorflow/resources", "tensorflow/suites")))
def test_graphs_directly_and_through_hlo(path, row):
    stored = path.with_suffix(".npz") if row["check"] != "error" else None
    graph = parse_graphdef(path.read_text(encoding="utf-8"), str(path))
    shapes = [input_shape(graph, node) for node in graph.inputs]
    arguments = load_arrays(stored, "in", shapes) if stored else [np.zeros(s.dims, s.type.dtype) for s in shapes]
    for through_hlo in (False, True):
        if not stored:
            with pytest.raises(Error, match=r"\.pbtxt:\d+: the node "):
                evaluate_graph(graph, *arguments, through_hlo=through_hlo)
            continue
        results = evaluate_graph(graph, *arguments, through_hlo=through_hlo)
        recorded = load_arrays(stored, "out", [ArrayShape(type_of(each), each.shape) for each in results])
        for result, expected in zip(results, recorded, strict=True):
            if expected is not None:
                assert_recorded(result, expected, row["check"])


@pytest.mark.parametrize(("path", "row"), list(rows("edges")))
def test_demanding_the_usual_answer_admits_the_references(path, row):
    module, profile = read_module(path), Profile(denied=frozenset(OPEN_VALUES))
    arguments = unflatten(
        module.parameter_shapes, load_arrays(path.with_suffix(".npz"), "in", leaves(*module.parameter_shapes))
    )
    results = flatten(evaluate(module, *arguments, fast=False))
    if path.stem in (*STALLED_FOLDS, "complex_divide_by_zero_or_inf"):  # That one has no usual answer.
        assert isinstance(outcome(module, arguments, results, profile), Undecided)
    else:
        assert_passes(module, arguments, results, profile)


# The reported faults that XLA:CPU has, and a built-in case of each one's kind.
OWN_CASES = {
    "constant_u8_start": "indexing/dynamic-slice/u8/constant-start",
    "crop_then_padded_window": "reduce_window/after-crop-with-holes/add/f32",
    "max_reduce_drops_nan": "fusion/reduces-meet-nan/kInput/f32/large",
    "power_reads_six_bits": "binary/power/s32/special-values",
    "tall_dot_square_reduce": "products/dot/f32/squared-and-summed",
    "unit_window_only_crops": "reduce_window/unit-window-cropped/add/f32",
    "update_reads_own_output": "indexing/dynamic-update-slice/f32/shifts-itself",
}


@pytest.mark.long
def test_the_suite_shows_each_reported_fault_that_xla_cpu_has(cli):
    cli("run", CORPUS / "reported", "--backend", "xla-cpu", "-j", 1)
    failing = {name for name, result in reported().items() if result["status"] != "pass"}
    assert "power_reads_six_bits" in failing
    # Another test shows that XLA:CPU does fail the cases which its expectations cover.
    ids, expected = {case.id for case in built_in()}, load_expectations(ROOT / "conformance/backends/xla_cpu.toml")
    assert all(OWN_CASES[name] in ids and any(each.covers(OWN_CASES[name]) for each in expected) for name in failing)
