"""What breaks the gate besides a failure: regressions, --strict, a worse failure than expected, and unfit shards."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from conformance.gate.expectations import Expectations, with_expectation
from conformance.gate.updating import updated
from reports import write_report
from reports.changes import compared, held_to
from reports.results import UNCHECKED, Result
from reports.runs import Run, Scope, Setup
from reports.stored import load_run
from reports.terminal import verdict_line
from tests.support.gate import REPORT, RUN, colour, cue, expect, export_and_answer, statuses, write_cases
from tests.support.shorthand import ROOT, reported

RELEASED = ROOT / "tests" / "released"
FINE = Result("fine", "pass")


def gated(results, *entries, strict=False):
    expect(*entries)
    known = Expectations.of(Path("known.toml"), "")
    results = [with_expectation(result, known.entry_for(result)) for result in results]
    return Run("mine", "", [FINE, *results], setup=Setup(strict=strict))


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (Result("a", "pass"), Result("a", "pass"), "green"),
        (Result("a", "pass"), Result("a", "unsupported"), "red"),
        (Result("a", "pass"), Result("a", "inconclusive"), "red"),
        (Result("a", "pass"), Result("a", "skip"), "red"),
        (Result("a", "pass"), Result("a", "xfail", observed="diverged"), "red"),
        (Result("a", "pass"), Result("a", "pass", observed="fail", flaky=True), "green"),
        (Result("a", "unsupported"), Result("a", "unsupported"), "green"),
        (Result("a", "fail"), Result("a", "xfail", observed="fail"), "green"),
        (Result("a", "fail"), Result("a", "xfail", observed="fail", wrong_signature=True), "red"),
    ],
)
def test_a_regression_breaks_the_gate_in_every_format(old, new, expected):
    run = Run("mine", "2", [FINE, new])
    comparison = compared(Run("mine", "1", [FINE, old]), run)
    write_report(held_to(run, comparison), Path(REPORT), comparison)
    assert colour() == expected


def test_a_shards_regression_and_strictness_survive_the_merge(cli):
    for number in (1, 2):
        export_and_answer(cli, *"abcd", flags=["--shard", f"{number}/2"], output=f"out{number}")

    def merge_with(*flags, report=REPORT):
        for number in (1, 2):
            cli("check", f"out{number}", *flags, "--report", f"s{number}")
        return cli("merge", "s1", "s2", "--report", report)[0], colour(report)

    assert merge_with("--strict", report="old") == (0, "green")
    Path("out2/00001/unsupported.txt").write_text("not any more")
    assert merge_with("--strict") == (1, "red")
    assert merge_with("--baseline", "old") == (1, "red")
    assert merge_with() == (0, "green")
    assert (cli("merge", "s1", "s2", "--baseline", "old")[0], colour()) == (1, "red")
    cli("check", "out1", "--strict", "--report", "s1")
    assert "another setting of --strict" in cli("merge", "s1", "s2")[2]


def test_comparing_nothing_is_never_green(cli):
    runs = {
        "old": Run("mine", "", [FINE, Result("a", "pass")]),
        "cut": Run("mine", "", [FINE], interrupted=True),
        "short": Run("mine", "", [FINE], scope=Scope(planned=2, known=2)),
        "other": Run("mine", "", [Result("b", "pass")]),
        "grown": Run("mine", "", [FINE, Result("b", "fail")]),
    }
    for name, run in runs.items():
        write_report(run, Path(name))
    exits = {name: cli("diff", "old", name)[0] for name in runs}
    assert exits == {"old": 0, "cut": 2, "short": 2, "other": 2, "grown": 1}
    assert cli("diff", "cut", "old")[0] == 2
    assert [cli("merge", "old", "--baseline", name)[0] for name in ("old", "other", "cut")] == [0, 1, 2]


@pytest.mark.parametrize("status", ["inconclusive", "unsupported"])
def test_strict_wants_an_entry_for_each_unchecked_case(status):
    unchecked = [Result("a", status)]
    listed = f'cases = "a"\nstatus = "{status}"'
    fault = 'cases = "a"\nstatus = "fail"'
    assert gated(unchecked).gate_holds
    assert gated(unchecked, strict=True).gate_problem == f"1 {status} under --strict"
    assert not gated(unchecked, fault, strict=True).gate_holds
    assert gated(unchecked, fault, listed, strict=True).gate_holds
    assert f"Not checked: 1 {status}" in verdict_line(gated(unchecked, listed, strict=True))
    assert gated([Result("a", "pass")], listed).gate_problem == "1 xpass"
    assert gated([Result("a", "fail")], listed).gate_problem == "1 fail"


@pytest.mark.parametrize(
    ("entry", "result", "holds"),
    [
        ('status = "fail"', Result("a", "fail", wrong_elements=9), True),
        ('status = "fail"', Result("a", "fail", wrong_signature=True), False),
        ('status = "fail"', Result("a", "diverged"), False),
        ('status = "diverged"', Result("a", "diverged"), True),
        ('status = "wrong-signature"', Result("a", "fail", wrong_signature=True), True),
        ('status = "wrong-signature"', Result("a", "fail", wrong_elements=1), False),
        ('status = "fail"\nmost_wrong = 3', Result("a", "fail", wrong_elements=3), True),
        ('status = "fail"\nmost_wrong = 3', Result("a", "fail", wrong_elements=4), False),
    ],
)
def test_an_entry_excuses_no_worse_failure(entry, result, holds):
    assert gated([result], f'cases = "a"\n{entry}').gate_holds == holds


def test_updating_lists_each_kind_and_then_changes_nothing():
    results = [
        Result("worse", "fail", "wrong", wrong_elements=5),
        Result("as-before", "fail", "wrong", wrong_elements=2),
        Result("misshapen", "fail", "wrong", wrong_signature=True),
        Result("far", "diverged", "far"),
        Result("declined", "unsupported", "no kernel"),
        Result("vague", "inconclusive", "too wide"),
    ]
    expect('cases = "vague"\nstatus = "unsupported"', 'cases = "*"\nstatus = "fail"\nmost_wrong = 2')
    file = Path("known.toml")
    assert '"inconclusive"' not in updated(Expectations.of(file, ""), results, sees_all=True).text
    file.write_text(updated(Expectations.of(file, ""), results, sees_all=True, unchecked=UNCHECKED).text)
    known = Expectations.of(file, "")
    entries = [known.entry_for(result) for result in results]
    assert [(*entry.statuses, entry.most_wrong) for entry in entries] == [
        ("fail", 5),
        ("fail", 2),
        ("wrong-signature", None),
        ("diverged", None),
        ("unsupported", None),
        ("inconclusive", None),
    ]
    assert updated(known, results, sees_all=True, unchecked=UNCHECKED).text == file.read_text()


def test_a_drafted_file_holds_a_strict_gate_until_the_backend_gets_worse(cli):
    write_cases("a", "b", "c", "d", "fine")
    words = [*RUN, "--strict", "--expect", "known.toml"]
    cue(a=1, b=2, c="declines")
    assert (cli(*words, "--update-expectations", "--report", "old")[0], colour("old")) == (0, "green")
    cue(a="returns nothing", b=6, c="declines", d="declines")
    status, output, _ = cli(*words)
    assert (status, colour()) == (1, "red")
    assert statuses() == {"a": "fail", "b": "fail", "c": "xfail", "d": "unsupported", "fine": "pass"}
    assert "2 fail; 1 unsupported under --strict" in output
    assert "most_wrong = 2, but 6 are wrong" in reported()["b"]["reason"]
    changes = cli("diff", "old", REPORT)[1]
    assert "REGRESSED mine/a: fail, now wrong-signature" in changes
    assert "CHANGED mine/b: wrong elements 2, now 6" in changes


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda shard: shard["results"].pop(), "has results for 1 case, but shard 2/2 has 2"),
        (lambda shard: shard["results"][0].update(case="mine/a"), "'mine/a' is in s1 too"),
        (lambda shard: shard["setup"].update(loaded="1"), "another set of --load files"),
        (lambda shard: shard["setup"].update(backend_code="1"), "another version of the backend's code"),
        (lambda shard: shard["setup"].update(allow_flaky=True), "another setting of --allow-flaky"),
    ],
)
def test_a_cut_or_foreign_shard_is_refused(cli, spoil, cause):
    for number in (1, 2):
        export_and_answer(cli, *"abcd", flags=["--shard", f"{number}/2"], output=f"out{number}")
        cli("check", f"out{number}", "--report", f"s{number}")
    assert cli("merge", "s1", "s2")[0] == 0
    shard = json.loads(Path("s2/results.json").read_text())
    spoil(shard)
    Path("s2/results.json").write_text(json.dumps(shard))
    status, _, errors = cli("merge", "s1", "s2")
    assert (status, cause in errors, colour()) == (2, True, "red"), errors


@pytest.mark.parametrize(("ulps", "is_loose"), [(16, False), (3000, True)])
def test_the_verdict_names_the_selection_and_the_files(cli, ulps, is_loose):
    export_and_answer(cli, "a1", "a2", "b", flags=["-k", "a"])
    Path("out/00002/unsupported.txt").write_text("not yet")
    Path("mine.toml").write_text(f"version = 1\n[ulps.tanh]\nf32 = {ulps}\n")
    status, output, _ = cli("check", "out", "--profile", "mine.toml", *expect('cases = "*2"\nstatus = "unsupported"'))
    assert status == 0
    pages = [Path(REPORT, name).read_text(encoding="utf-8") for name in ("summary.md", "index.html")]
    for text in (output.splitlines()[-2], *pages):
        for fact in ("2 of 3 cases in mine, by -k a", "mine.toml", "known.toml, excusing 1 case", "1 unsupported"):
            assert fact in text
    assert {"much looser than the default" in text for text in (output, *pages)} == {is_loose}


def test_the_verdict_counts_open_values_and_unsharded_programs():
    results = [
        Result("a", "pass", unusual={"shift-count": 3, "fma": 50}),
        Result("b", "pass", unusual={"nan-bits": 4}, delivery={"sharding": "ran unsharded"}),
    ]
    assert verdict_line(Run("mine", "", results)).endswith(
        "Not checked: 7 elements of 2 cases passed as open values. Not run as written: 1 sharded program ran unsharded."
    )
    assert verdict_line(Run("mine", "", [FINE])).endswith("the gate holds. Not checked: nothing.")


def test_reports_of_the_first_release_open_whole(cli):
    shards = [RELEASED / f"shard{number}.json" for number in (1, 2)]
    assert cli("merge", *shards)[0] == 0
    stored = {each["case"]: each for shard in shards for each in json.loads(shard.read_text())["results"]}
    merged = {each["case"]: each for each in reported().values()}
    assert merged["mine/wrong_type"].pop("wrong_signature")
    assert merged["mine/wrong"].pop("differences")[0].items() >= stored["mine/wrong"].pop("differences")[0].items()
    assert merged == stored
    emptied = replace(load_run(shards[1]), results=[])
    write_report(emptied, Path("emptied"))
    assert cli("merge", shards[0], "emptied", "--report", "refused")[0] == 2


def test_expectations_and_exports_of_the_first_release_still_serve(cli):
    shutil.copytree(RELEASED / "export", "out")
    cli("merge", RELEASED / "shard1.json", RELEASED / "shard2.json", "--report", "old")
    status, output, _ = cli("check", "out", "--expect", RELEASED / "drafted.toml", "--baseline", "old")
    assert (status, statuses()) == (0, {"fine": "pass", "wrong": "xfail"})
    assert "an edited program would not show" in output
