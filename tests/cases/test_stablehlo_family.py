"""The `stablehlo/` family: it has every op of the spec, keeps each as written, and its inputs leave evidence."""

import json
import re
from functools import cache
from pathlib import Path

import numpy as np
import pytest

import cases
from cases import stablehlo
from cases.stablehlo.spec import LEFT_OUT, SPEC_OPS
from cases.stablehlo.table import Row, text_of
from cases.subjects import built_in_subject, smoke_tier
from conformance.tools.op_table import coverage_table
from reference import print_stablehlo
from reference.bounds.policy.profile import Profile
from reference.evaluation import evaluate_flat
from reference.ir.element_types import BY_NAME
from reference.verdict.bounded.search import judge_flat

CASES = {case.id: case for case in stablehlo.cases()}
PLAINEST = [case.id for case in smoke_tier(list(CASES.values()))]


@cache
def content_of(case_id):
    return CASES[case_id].load()


def ops_in(text):
    return set(re.findall(r'(?<![#!<])\b((?:stablehlo|chlo)\.\w+)[ "(]', text))


@cache
def ops_sent(case_id):
    return ops_in(print_stablehlo(content_of(case_id).module))


def named(op):
    return [each for each in CASES if each.split("/")[1] == op]


def test_the_spec_has_108_ops():
    assert len(set(SPEC_OPS)) == 108
    assert {op for op, _, _ in LEFT_OUT} <= set(SPEC_OPS)


def test_every_op_of_the_spec_has_a_case_whose_text_holds_it():
    assert [op for op in SPEC_OPS if not any(f"stablehlo.{op}" in ops_sent(each) for each in named(op))] == []


def test_each_case_holds_the_op_that_its_id_names():
    for case_id in CASES:
        op = case_id.split("/")[1]
        if op != "layers":
            assert (op if op.startswith("chlo.") else f"stablehlo.{op}") in ops_sent(case_id), case_id


def test_a_backend_gets_the_ops_that_the_template_has():
    for table in stablehlo.TABLES:
        for key, row in table.items():
            op, form = key.split("/")
            written = ops_in(text_of(row, BY_NAME[row.types[0]]))
            sent = ops_sent(f"stablehlo/{op}/{row.types[0]}/{form}")
            # A reduce's short form has no return.
            assert sent ^ written <= {"stablehlo.return"}, key


def test_a_template_gets_its_types():
    main = "%x: Q[2,3]; %c = constant -1 -> T[]; %y = transpose %x, dims = [1, 0] -> Q[3,2]; %r = abs %c; return %y"
    row = Row(main, quantized={"Q": "T:f32, 0.5:3"})
    source, result = (f"tensor<{dims}x!quant.uniform<i8:f32,0.5:3>>" for dims in ("2x3", "3x2"))
    assert text_of(row, BY_NAME["s8"]).splitlines()[1:-2] == [
        f"func.func public @main(%x: {source}) -> ({result}) {{",
        '%c = "stablehlo.constant"() <{value = dense<-1> : tensor<i8>}> : () -> (tensor<i8>)',
        f"%y = stablehlo.transpose %x, dims = [1, 0] : ({source}) -> ({result})",
        "%r = stablehlo.abs %c : (tensor<i8>) -> (tensor<i8>)",
        f"return %y : {result}",
    ]


def test_the_smoke_tier_has_one_plain_case_of_each_op_and_displaces_none():
    ops = {each.split("/")[1] for each in CASES} - {"layers"}
    assert sorted(each.split("/")[1] for each in PLAINEST) == sorted(ops)
    assert all(each.endswith("/plain") for each in PLAINEST)
    everything = cases.built_in()
    others = smoke_tier([case for case in everything if case.id not in CASES])
    assert {case.id for case in smoke_tier(everything)} == {*(case.id for case in others), *PLAINEST}


@pytest.mark.parametrize(
    ("name", "op"),
    [
        ("dot_general", "dot"),
        ("if", "conditional"),
        ("shift_left", "shift-left"),
        ("all_to_all", "all-to-all"),
        ("chlo.erf", "erf"),
        ("chlo.top_k", "topk"),
        ("chlo.lgamma", "chlo.lgamma"),
        ("uniform_quantize", "stablehlo.uniform_quantize"),
    ],
)
def test_a_result_has_the_hlo_op_of_the_same_meaning(name, op):
    assert built_in_subject(f"stablehlo/{name}/f32/plain") == (op, "f32")


@pytest.mark.parametrize("as_markdown", [True, False])
def test_the_table_shows_an_op_with_no_case(as_markdown):
    table = coverage_table([CASES["stablehlo/pad/f32/plain"], CASES["stablehlo/pad/s32/crops"]], as_markdown)
    rows = [" ".join(line.replace("|", " ").split()) for line in table.splitlines()]
    assert "pad 2 s32, f32" in rows
    assert "dot_general 0" in rows


def zeros(output, _):
    return np.zeros_like(output)


def no_op(output, inputs):
    """The first input that could stand for the output."""
    alike = (each for each in inputs if (each.shape, each.dtype) == (output.shape, output.dtype))
    return next(alike, np.zeros_like(output))


def passes(case_id, change):
    content = content_of(case_id)
    for inputs in content.inputs:
        outputs = [change(output, inputs) for output in evaluate_flat(content.module, inputs)]
        if judge_flat(content.module, inputs, outputs, Profile()).status != "pass":
            return False
    return True


@pytest.mark.parametrize("ids", [PLAINEST, pytest.param(CASES, marks=pytest.mark.long)], ids=["plainest", "all"])
@pytest.mark.parametrize("change", [zeros, no_op])
def test_doing_nothing_does_not_pass(change, ids):
    assert [each for each in ids if passes(each, change)] == []


@pytest.mark.parametrize("tier", ["smoke", pytest.param("full", marks=pytest.mark.long)])
def test_every_case_passes_on_the_reference(cli, tier):
    assert cli("run", "--backend", "reference", "--tier", tier, "-k", "stablehlo/")[0] == 0
    results = json.loads(Path("conformance-report/results.json").read_text())["results"]
    assert {each["status"] for each in results} == {"pass"}
