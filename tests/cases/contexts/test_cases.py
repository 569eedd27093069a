"""The programs behind the ids of `contexts/` and `sizes/`, and the reported faults that they catch."""

import importlib.util
import math
from functools import cache

import numpy as np
import pytest

import cases
from cases.subjects import built_in_subject, smoke_tier
from conformance.gate.checking import check_case
from conformance.protocol import Capabilities
from conformance.workers.worker import Outcome
from reference import parse_hlo, print_hlo
from reference.bounds.policy.profile import Profile
from reference.evaluation import evaluate_flat
from reference.ir.shapes import leaves
from tests.support.corpus import CORPUS

ALL = cases.built_in()
OWN = [case for case in ALL if case.id.startswith(("contexts/", "sizes/"))]
SMOKE = {case.id for case in smoke_tier(ALL)}
REPORTED = CORPUS.parent / "faulty" / "reported.py"
needs_reported = pytest.mark.skipif(not REPORTED.is_file(), reason=f"there are no faulty backends at {REPORTED}")
# For each fault, the op at which to look for it, and whether the smoke tier must catch it.
FAULTS = {
    "scale_skips_bias": ("dot", True),
    "folded_gather_loses_layout": ("gather", False),
    "donated_outputs_clobbered": ("donated", True),
    "all_reduce_max_of_negatives": ("all-reduce", True),
    "max_sees_tile_padding": ("reduce", True),
    "gather_offset_in_bf16": ("gather", True),
    "topk_ignores_transpose": ("topk", False),
    "reduce_scatter_large_tail": ("reduce-scatter", False),
    "s4_argument_not_sign_extended": ("convert", True),
    "suffix_scan_runs_forward": ("reduce-window", True),
    "loop_slice_walks_forward": ("counter", True),
    "complex_update_gathers_zeros": ("gather", False),
    "s64_gather_reads_words": ("gather", False),
}


class InProcess:
    """A driver that evaluates each program after `spoil` has rewritten its text."""

    capabilities = Capabilities(devices=8)

    def __init__(self, spoil=str):
        self.spoil = spoil

    def run(self, source, runs, timeout):
        module = parse_hlo(self.spoil(source.hlo_text))
        return Outcome(outputs=[evaluate_flat(module, inputs) for inputs in runs])


def status(case, driver):
    return check_case(case, driver, Profile(), math.inf).status


def is_short(case):
    return "10485" not in case.id


def one(prefix, suffix):
    return next(case for case in OWN if case.id.startswith(prefix) and case.id.endswith(suffix)).load()


@pytest.mark.parametrize("step", [61, pytest.param(1, marks=pytest.mark.long)])
def test_a_case_has_its_op_and_type_and_passes_on_the_reference(step):
    for case in OWN if step == 1 else filter(is_short, OWN[::step]):
        content = case.load()
        opcode, type_name = built_in_subject(case.id)
        types = {leaf.type.name for each in content.module.instructions() for leaf in leaves(each.shape)}
        assert opcode in content.module.opcodes and type_name in types, case.id
        assert status(case.holding(content), InProcess()) == "pass", case.id


@pytest.mark.parametrize("opcode", ["negate", "pad", "while", "all-reduce", "sort"])
@pytest.mark.parametrize("threshold", [32, 1024, 2**16])
def test_an_axis_is_on_each_side_of_the_threshold(opcode, threshold):
    module = one(f"sizes/{opcode}/", f"/near-{threshold}").module
    sizes = {size for shape in leaves(*module.parameter_shapes) for size in shape.dims}
    assert min(sizes & {threshold - 1, threshold}) < threshold + 1 <= max(sizes)


def test_indices_are_as_large_as_their_axis():
    table, places, *_ = one("sizes/gather/", "/length/near-1048576").inputs[0]
    assert places.max() == len(table) - 1 == 2**20


def test_runs_have_mixed_signs_and_each_sign_alone():
    runs = one("sizes/reduce/f32/", "/length/near-32").inputs
    assert [set(np.sign(first).flat) for first, *_ in runs] == [{-1, 1}, {-1}, {1}]


@cache
def reported():
    spec = importlib.util.spec_from_file_location("reported", REPORTED)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@cache
def text_of(case):
    return print_hlo(case.load().module)


@needs_reported
@pytest.mark.parametrize("name", FAULTS)
def test_a_reported_fault_is_caught(name):
    word, is_for_smoke = FAULTS[name]
    backend = reported().FAULTY[name]()

    def spoil(text):
        lines = reported().Text(text)
        backend.spoil(lines)
        return "\n".join(lines.lines)

    near = [case for case in OWN if f"/{word}" in case.id and is_short(case) and (case.id in SMOKE or not is_for_smoke)]
    triggered = (case for case in near if backend.triggers(text_of(case)))
    assert any(status(case, InProcess(spoil)) == "fail" for case in triggered)
