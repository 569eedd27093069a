"""The gate in a team's CI: tiers, shards, interrupted runs, drafted expectations and diffs."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import cases
from cases.subjects import smoke_tier
from reference.ops import OPS
from tests.support.gate import statuses, write_cases
from tests.support.shorthand import BACKENDS, reported, write_case

ERRATIC, PLAIN = f"{BACKENDS}:Erratic", f"{BACKENDS}:Plain"


def timeless(folder):
    content = json.loads(Path(folder, "results.json").read_text())
    for record in (content, *content["results"]):
        for key in ("seconds", "backend_seconds", "date"):
            record.pop(key, None)
    return content


def test_the_smoke_tier_touches_every_op():
    smoke = smoke_tier(everything := cases.built_in())
    assert {opcode for case in smoke for opcode in case.load().module.opcodes} >= set(OPS)
    assert len(smoke) < len(everything) / 10


def test_merged_shards_equal_the_unsharded_run(cli):
    words = ["run", "--backend", f"{BACKENDS}:Rough", "-k", "multiply/f16/special or negate/c or unary/abs/s"]
    assert cli(*words, "--report", "whole")[0] == 1
    for number in (1, 2, 3):
        cli(*words, "--shard", f"{number}/3", "--report", f"s{number}")
    assert cli("merge", "s3", "s1", "s2", "--report", "merged")[0] == 1
    assert len(timeless("whole")["results"]) > 6
    assert timeless("merged") == timeless("whole")


def test_shards_that_do_not_belong_together_are_refused(cli):
    for number in (1, 2):
        cli("run", write_cases("a", "b"), "--backend", PLAIN, "--shard", f"{number}/2", "--report", f"s{number}")
    cli("run", "mine", "--backend", PLAIN, "--shard", "2/2", "-k", "a", "--report", "fewer")
    Path("older.json").write_text(
        Path("s2/results.json").read_text().replace('"suite_version": "', '"suite_version": "0')
    )
    assert cli("merge", "s1", "s2")[0] == 0
    for shards, cause in {
        "s1": "these are missing: 2",
        "s1 s2 s1": "shard 1/2 is repeated",
        "s1 older.json": "another suite version",
        "s1 fewer": "another selection of cases",
        "s1 mine": "there is no report here",
    }.items():
        status, _, errors = cli("merge", *shards.split())
        assert (status, cause in errors) == (2, True), errors


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_an_ended_run_keeps_its_results_and_resumes(cli, ending):
    words = ["run", write_cases("a", "b", "stalls_once", "z"), "--backend", ERRATIC, "-j", "1"]
    start = "from conformance.cli import main; exit(main())"
    with subprocess.Popen([sys.executable, "-c", start, *words], stdout=subprocess.DEVNULL) as process:
        journal = Path("conformance-report/progress.jsonl")
        while process.poll() is None and not (
            Path("stalls_once.seen").exists() and journal.read_text().count("\n") == 2
        ):
            time.sleep(0.05)
        os.kill(process.pid, ending)
        assert process.wait(60) != 0
    assert "interrupted" in Path("conformance-report/junit.xml").read_text()
    kept = journal.read_text() if ending == signal.SIGKILL else Path("conformance-report/results.json").read_text()
    assert cli(*words, "--resume")[0] == 0
    assert statuses() == dict.fromkeys(("a", "b", "stalls_once", "z"), "pass")
    assert json.dumps(reported()["a"]) in kept


def test_a_run_does_not_resume_from_another_backends_results(cli):
    cli("run", write_cases("a"), "--backend", PLAIN)
    status, _, errors = cli("run", "mine", "--backend", "reference", "--resume")
    assert (status, "another backend" in errors) == (2, True)


def test_a_case_that_spoils_the_worker_costs_no_other(cli):
    cli("run", write_cases("a", "poisons", "y", "z"), "--backend", ERRATIC, "-j", "1")
    assert statuses() == {"a": "pass", "poisons": "error", "y": "pass", "z": "pass"}
    assert not any(result.get("flaky") for result in reported().values())


def test_a_crash_names_its_stage(cli):
    cli("run", write_case("a"), "--backend", f"{BACKENDS}:DiesCompiling")
    assert [reported()["a"][key] for key in ("stage", "signal")] == ["compile", "SIGABRT"]


def test_a_flaky_failure_breaks_the_gate_unless_allowed(cli):
    words = ["run", write_cases("a", "flaky"), "--backend", ERRATIC]
    assert cli(*words)[0] == 1
    Path("flaky.seen").unlink()
    assert cli(*words, "--allow-flaky")[0] == 0
    assert reported()["flaky"]["flaky"]


def test_entries_select_by_op_type_and_version_and_idle_ones_are_reported(cli):
    entry = '[[expect]]\n{}\nstatus = "fail"\nreason = "Why."\n'
    selectors = 'op = "negate"\ntype = "s32"', 'cases = "gone/*"', 'cases = "*"\nversions = "9.*"'
    Path("known.toml").write_text("version = 1\n" + "".join(map(entry.format, selectors)))
    Path(write_cases("wrong"), "other.hlo").write_text("ENTRY m { x = f32[2] parameter(0)\n ROOT r = negate(x) }")
    status, output, _ = cli("run", "mine", "--backend", ERRATIC, "--expect", "known.toml")
    assert (status, statuses()) == (0, {"other": "pass", "wrong": "xfail"})
    assert "known.toml:7: 'gone/*' matches no case" in output
    assert "left out 1 expectation for other versions" in output


@pytest.mark.parametrize("newline", [pytest.param("\n", marks=pytest.mark.long), "\r\n"])
def test_updating_expectations_drafts_and_narrows_and_keeps_comments(cli, newline):
    lines = [
        *("# Ours.", "version = 1", ""),
        *(
            "# Fixed upstream?",
            "[[expect]]",
            'cases = ["mine/a"]  # Ticket 3.',
            'status = "fail"',
            'reason = "Old."',
            "",
        ),
        *("[[expect]]  # Wide.", 'cases = "mine/w*"', 'status = "fail"', 'reason = "Ticket #7."', ""),
    ]
    Path("known.toml").write_text("\n".join(lines), newline=newline)
    words = ["run", write_cases("a", "aborts", "well", "wrong"), "--backend", ERRATIC, "--expect", "known.toml"]
    assert cli(*words, "--update-expectations")[0] == 0
    text = Path("known.toml").read_bytes().decode()
    assert all(comment in text for comment in ("# Ours.", "# Fixed upstream?", "# Ticket 3.", "# Wide."))
    assert text.count(newline) == text.count("\n")
    status, output, _ = cli(*words)
    assert (status, statuses()) == (0, {"a": "pass", "aborts": "xfail", "well": "pass", "wrong": "xfail"})
    assert (reported()["wrong"]["reason"], "replace 'DRAFT:'" in output) == ("Ticket #7.", True)
    cli(*words, "--update-expectations")
    assert Path("known.toml").read_bytes().decode() == text


def test_a_shipped_file_is_never_updated(cli):
    status, _, errors = cli("run", write_case("a"), "--backend", "xla-cpu", "--update-expectations")
    assert (status, "name it with --expect" in errors) == (2, True)


def test_diff_shows_what_regressed_was_fixed_and_lost_accuracy(cli):
    words = ["run", "--case", "unary/tanh/f32/large", "--backend", f"{BACKENDS}:Rough", "--option"]
    assert [cli(*words, f"steps={steps}", "--report", steps)[0] for steps in (0, 5, 50)] == [0, 0, 1]
    for old, new, status, change in [(0, 5, 0, "LOST ACCURACY"), (0, 50, 1, "REGRESSED"), (50, 0, 0, "FIXED")]:
        found, output, _ = cli("diff", old, new)
        assert (found, output.startswith(f"{change} unary/tanh/f32/large")) == (status, True)
    status, output, _ = cli("diff", 5, 5)
    assert (status, output.splitlines()[-1]) == (0, "Since plain: nothing changed")


def test_doctor_finds_a_backends_habits_and_its_profile_admits_them(cli):
    backend = ["--backend", f"{BACKENDS}:Rough", "--option", "steps=20"]
    status, output, _ = cli("doctor", *backend, "--output", "rough.toml")
    shown = {line[:21].strip(): line[21:] for line in output.splitlines()}
    assert (status, shown["Types declined"], shown["Flushes subnormals"]) == (0, "c64 c128", "f16 (results)")
    assert (shown["Less accurate"], shown["Fuses multiply-add"]) == ("tanh/f32 (20 ULP)", "no")
    words = ["run", "--case", "unary/tanh/f32/large", "--case", "binary/multiply/f16/special-values", *backend]
    cli(*words)
    assert set(statuses().values()) == {"fail"}
    assert cli(*words, "--profile", "rough.toml")[0] == 0
    assert cli("doctor", *backend, "--output", "rough.toml")[0] == 2
