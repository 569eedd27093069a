"""The conformance statement credits what reached the backend, and nothing else."""

import json
from pathlib import Path

from markdown_it import MarkdownIt

from cases.stablehlo.spec import SPEC_OPS
from reference.ir.module import Dialect
from reports.coverage.table import table_of
from reports.results import Result, Status
from reports.runs import Run
from tests.support.partial import PARTIAL, SUPPORT, write_programs
from tests.support.shorthand import ROOT

PROGRAMS = ("add", "sine", "sine_of_sum", "sine_and_cosine", "add_f64", "slice", "far_slice", "sum_of_far_slice", "exp")


def statement(folder="conformance-coverage"):
    return json.loads(Path(folder, "coverage.json").read_text())


def levels(type_name, *ops):
    return [statement()["ops"][op][type_name]["support"] for op in ops]


def steps():
    return [(step["lack"]["name"], step["unlocks"], step["needed_by"]) for step in statement()["next"]]


def test_a_statement_gives_levels_accuracy_next_steps_and_what_programs_need(cli):
    write_programs(*PROGRAMS)
    write_programs("sine_and_cosine", "add", "sum_of_far_slice", "multiply", "add_f64", folder="wanted")
    Path("support.toml").write_text(SUPPORT)
    Path("loose.toml").write_text("version = 1\n[ulps.exponential]\nf32 = 32\n")
    words = ["--support", "support.toml", "--profile", "loose.toml", "--option", f"exp_error={2.0**-20}"]
    assert cli("run", "mine", "--backend", PARTIAL, *words, "--expect", "known.toml", "--update-expectations")[0] == 0
    status, output, _ = cli("coverage", "conformance-report", "wanted")
    assert status == 0
    assert set(SPEC_OPS) <= set(statement()["ops"])
    # The add that stood beside a declined slice is not held against add.
    assert levels("f32", "add", "slice", "sine", "multiply") == ["full", "partial", "none", "untested"]
    assert levels("f64", "add") + levels("s32", "add") == ["none", "untested"]
    assert "s32" not in statement()["ops"]["sine"]
    # An error of 2^-20 is from 8 to 16 steps of f32.
    assert 7 <= statement()["ops"]["exponential"]["f32"]["error_ulps"] <= 17
    assert steps() == [("sine", 2, 3), ("slice", 2, 2), ("cosine", 1, 1), ("f64", 1, 1)]
    assert output.splitlines()[:5] == [
        "wanted/add: needs nothing that is missing",
        "wanted/add_f64: needs type f64",
        "wanted/multiply: needs nothing that is missing; not tested: multiply on f32",
        "wanted/sine_and_cosine: needs cosine, sine",
        "wanted/sum_of_far_slice: needs nothing that is missing; only partly there: slice on f32",
    ]
    page = Path("conformance-coverage/index.html").read_text(encoding="utf-8")
    markdown = Path("conformance-coverage/coverage.md").read_text(encoding="utf-8")
    for text in (page, MarkdownIt("commonmark").enable("table").render(markdown)):
        assert ("partial &lt;b&gt;" in text, "<b>" in text) == (True, False)
        for word in (statement()["suite_version"], "loose.toml", "f32 = 32", "known.toml", "no strides", "only some"):
            assert word in text


def test_with_no_support_file_a_decline_is_put_down_to_what_is_missing(cli):
    write_programs(*PROGRAMS)
    cli("run", "mine", "--backend", PARTIAL)
    assert cli("coverage", "conformance-report")[0] == 0
    assert levels("f32", "add", "slice", "sine", "tanh") == ["full", "partial", "none", "untested"]
    assert steps() == [("sine", 2, 3), ("slice", 2, 2), ("cosine", 1, 1), ("f64", 1, 1)]


def test_an_op_that_was_rewritten_on_the_way_gets_no_credit(cli):
    words = ["--backend", "reference", "--case", "products/ragged-dot/f32/contracting"]
    assert cli("run", *words, "--option", "format=stablehlo")[0] == 0
    cli("coverage", "conformance-report")
    assert not any("ragged" in op for op in statement()["ops"])
    assert levels("f32", "dot_general") == ["full"]
    cli("coverage", "conformance-report", "--dialect", "hlo")
    assert levels("f32", "ragged-dot") == ["untested"]


def test_a_listed_fault_and_an_undecided_case_both_keep_an_op_from_being_full():
    def level(*others):
        results = [Result("a", Status.PASS), *others]
        sent = [Result(**{**vars(each), "sent": ["add/f32"], "dialect": Dialect.HLO}) for each in results]
        return table_of(Run("b", "", sent), Dialect.HLO, ["add"]).level("add", "f32")

    assert level() == "full"
    assert level(Result("b", Status.XFAIL, observed=Status.FAIL)) == "partial"
    assert level(Result("b", Status.INCONCLUSIVE)) == "partial"
    assert level(Result("b", Status.PASS, observed=Status.CRASH, flaky=True)) == "partial"


def test_a_backend_with_no_constants_is_not_said_to_lack_the_ops_beside_them():
    results = [
        Result("a", Status.PASS, sent=["add/f32"], dialect=Dialect.STABLEHLO),
        Result("b", Status.UNSUPPORTED, "no", sent=["add/f32", "constant/f32"], dialect=Dialect.STABLEHLO),
        Result("c", Status.PASS, sent=["slice/f32"], dialect=Dialect.STABLEHLO),
        Result("d", Status.UNSUPPORTED, "no", sent=["slice/f32"], dialect=Dialect.STABLEHLO),
    ]
    table = table_of(Run("b", "", results), Dialect.STABLEHLO, [])
    assert [table.level(op, "f32") for op in ("add", "constant", "slice")] == ["full", "none", "partial"]


def test_a_report_that_shows_nothing_gets_no_statement(cli):
    status, _, errors = cli("coverage", ROOT / "tests/released/shard1.json")
    assert (status, "run the cases again" in errors) == (2, True)
    cli("run", "--backend", "missing.py:Nothing", "--case", "binary/add/f32/scalar")
    status, _, errors = cli("coverage", "conformance-report")
    assert (status, "did not start" in errors) == (2, True)
    status, _, errors = cli("coverage", "conformance-report", "--report", "conformance-report")
    assert (status, "would be lost" in errors) == (2, True)
