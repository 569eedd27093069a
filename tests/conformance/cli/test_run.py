"""`conformance run`, from the command line to the report."""

import json
import shlex
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

from conformance.cli import main
from tests.support.shorthand import BACKENDS, reported, write_case

STATUSES = {
    "aborts": "crash",
    "chatters": "pass",
    "declines": "unsupported",
    "exits": "crash",
    "fine": "pass",
    "flaky": "fail",
    "hangs": "timeout",
    "hogs": "crash",
    "raises": "error",
    "segfaults": "crash",
    "spoils_arguments": "pass",
    "wrong": "fail",
    "wrong_count": "fail",
    "wrong_type": "fail",
}


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("erratic")
    for name in STATUSES:
        write_case(name, folder)
    np.savez(folder / "wrong.npz", in0=np.arange(6, dtype="i4").reshape(2, 3))
    words = ["run", folder, "--backend", f"{BACKENDS}:Erratic", "-j", 2, "--timeout", 4, "--report", folder / "report"]
    words += ["--memory", 0.5, "--option", f"marks={folder}"]
    assert main(list(map(str, words))) == 1
    return folder / "report"


def test_each_misbehaviour_costs_one_case(report):
    results = reported(report)
    assert {name: result["status"] for name, result in results.items()} == STATUSES
    assert "Check failed" in results["aborts"]["backend_output"]
    assert "signal 11" in results["segfaults"]["message"]
    assert [results["segfaults"][key] for key in ("signal", "stage")] == ["SIGSEGV", "run"]
    assert "--memory" in results["hogs"]["message"]
    assert [name for name, result in results.items() if result.get("flaky")] == ["flaky"]
    assert json.loads((report / "results.json").read_text())["version"] == 1


def test_a_failure_says_where_what_and_what_was_allowed(report):
    result = reported(report)["wrong"]
    assert result["message"] == "output 0 is wrong in 1 of 6 elements; at [1, 2] for inputs 5 it is -4, but must be -5"
    assert result["differences"][0]["map"] == ["...", "..1"]


def test_the_rerun_command_works(report, cli):
    assert cli(*shlex.split(reported(report)["wrong_type"]["rerun"])[1:])[0] == 1
    assert list(reported()) == ["wrong_type"]


def test_junit_is_well_formed_and_counts(report):
    (suite,) = ElementTree.parse(report / "junit.xml").getroot()
    assert [suite.get(key) for key in ("tests", "failures", "errors", "skipped")] == ["14", "4", "6", "1"]


@pytest.mark.long
def test_a_sample_of_the_built_in_cases_passes_on_the_reference(cli):
    chosen = "bf16 or fusion/nested or refused or add/c64"
    tested_apart = "contexts/ or sizes/ or rewrites/ or layers/ or library/ or reread/ or sharding/"
    status, output, _ = cli("run", "--backend", "reference", "-k", f"({chosen}) and not ({tested_apart})")
    assert status == 0
    assert {result["status"] for result in reported().values()} == {"pass"}
    assert "the gate holds" in output


def test_a_run_in_which_nothing_passed_breaks_the_gate(cli):
    Path("bad.hlo").write_text("ENTRY m { r = add(f32[] constant(1)) }")
    Path("bad.error").write_text("Add takes two operands.")
    status, output, _ = cli("run", "bad.hlo", write_case("declines"), "--backend", f"{BACKENDS}:Erratic")
    assert (status, reported()["bad"]["status"]) == (1, "pass")
    assert "no case passed" in output


def test_cases_at_fault_are_invalid(cli):
    Path("typo.hlo").write_text("ENTRY m {\n r = ad(x)\n}")
    write_case("accepted").with_suffix(".error").write_text("Nothing is wrong with it.")
    np.savez(write_case("misrecorded").with_suffix(".npz"), in0=np.ones((2, 3), "i4"), out0=np.ones((2, 3), "i4"))
    assert cli("run", ".", "--backend", "reference")[0] == 1
    results = reported()
    assert {result["status"] for result in results.values()} == {"invalid"}
    assert "typo.hlo:2:6: " in results["typo"]["message"]
    assert "not a legal answer" in results["misrecorded"]["message"]


def test_options_reach_the_backends_class(cli):
    words = ["run", write_case("a"), "--backend", f"{BACKENDS}:Shifted", "--option"]
    assert [cli(*words, option)[0] for option in ("by=0", "by=1", "other=1")] == [0, 1, 2]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--backend", "xla_cpu"], "did you mean 'xla-cpu'"),
        (["--backend", "nowhere.py:B"], "no such file"),
        (["--backend", f"{BACKENDS}:Plan"], "did you mean 'Plain'"),
        (["--backend", "os:sep"], "is not a backend"),
        (["--backend", "broken.py:B"], "broken.py:1: ZeroDivisionError"),
        (["--backend", "reference", "-k", "nothing-like-it"], "selects no case"),
        (["--backend", "reference", "missing.hlo"], "missing.hlo: there is no such file"),
        (["--backend", "reference", "--report", "broken.py"], "cannot write the report"),
    ],
)
def test_a_wrong_command_gives_status_2_and_one_line(cli, words, cause):
    Path("broken.py").write_text("1 / 0")
    status, _, errors = cli("run", *words)
    assert (status, len(errors.splitlines())) == (2, 1)
    assert cause in errors


def test_the_users_own_files_do_not_shadow_the_packages(tmp_path):
    for name in ("reference.py", "cases/__init__.py", "reports/__init__.py"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("raise SystemExit('shadowed')")
    (tmp_path / "mine.py").write_text(BACKENDS.read_text())
    write_case("a", tmp_path / "cases")
    command = [sys.executable, "-m", "conformance", "run", "cases", "--backend", "mine:Plain"]
    subprocess.run(command, cwd=tmp_path, check=True)
    assert reported(tmp_path / "conformance-report")["a"]["status"] == "pass"
