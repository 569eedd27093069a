"""The suite inside a team's own pytest run."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from reports import write_report
from reports.results import Result
from reports.runs import Run
from tests.support.gate import colour, cue, statuses, write_cases
from tests.support.shorthand import BACKENDS, blocks, reported, write_case

STATUSES = {"aborts": "crash", "declines": "unsupported", "fine": "pass", "wrong": "xfail", "wrong_type": "fail"}


@pytest.fixture
def project(tmp_path):
    (tmp_path / "mine").mkdir()
    for name in STATUSES:
        write_case(name, tmp_path / "mine")
    (tmp_path / "known.toml").write_text('version = 1\n[[expect]]\ncases = "*/wrong"\nstatus = "fail"\nreason = "Why."')
    (tmp_path / "backends.py").write_text(BACKENDS.read_text())
    return tmp_path


def run_pytest(folder, arguments, *words):
    (folder / "test_it.py").write_text(f"import backends, conformance\ntest_it = conformance.make_tests({arguments})\n")
    return pytest_in(folder, *words)


def pytest_in(folder, *words):
    command = [sys.executable, "-m", "pytest", "-q", "--conformance-report", "report", *words]
    environment = {key: value for key, value in os.environ.items() if not key.startswith("PYTEST_")}
    done = subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, text=True, timeout=300, check=False
    )
    return done.returncode, done.stdout + done.stderr


@pytest.fixture
def gateways(project):
    """Two stand-ins for other machines, on loopback."""
    command = [sys.executable, "-u", "-m", "execnet.script.socketserver", "127.0.0.1:0"]
    servers = [subprocess.Popen(command, cwd=project, stdout=subprocess.PIPE, text=True) for _ in range(2)]
    try:
        greetings = [next(line for line in server.stdout if "127.0.0.1" in line) for server in servers]
        yield [re.search(r"127\.0\.0\.1', (\d+)", line)[1] for line in greetings]
    finally:
        for server in servers:
            server.kill()
            server.communicate()


def assert_judged_rightly(project, *words):
    status, output = run_pytest(project, "backends.Erratic, 'mine', expect='known.toml'", *words)
    assert (status, "2 failed, 1 passed, 1 skipped, 1 xfailed" in output) == (1, True), output
    assert "To run it again: conformance run" in output
    assert [(name, result["status"]) for name, result in reported(project / "report").items()] == [*STATUSES.items()]
    return output


def test_each_case_is_a_test(project):
    assert "Check failed" in assert_judged_rightly(project)


def test_xdist_spreads_the_cases_over_socket_gateways(project, gateways):
    specs = [word for port in gateways for word in ("--tx", f"socket=127.0.0.1:{port}//chdir={project}")]
    output = assert_judged_rightly(project, "-vv", "--dist", "load", *specs)
    assert {"gw0", "gw1"} == set(re.findall(r"\[(gw\d)\] \[", output))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("backends.Declines, 'mine'", "no case passed on the backend"),
        ("'xla_cpu', 'mine'", "did you mean 'xla-cpu'"),
        ("'reference', tier='smok'", "there is no tier 'smok'"),
    ],
)
def test_a_suite_that_checks_nothing_is_red(project, arguments, cause):
    status, output = run_pytest(project, arguments)
    assert (status != 0, cause in output) == (True, True), output


def test_the_manuals_example_passes(tmp_path):
    (example,) = blocks("docs/gate.md", "python")
    (tmp_path / "test_example.py").write_text(example)
    command = [sys.executable, "-m", "pytest", "-k", "binary/add/"]
    assert " 2 passed" in subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout


@pytest.fixture
def on_cue(tmp_path, monkeypatch):
    """Three cases, and the green report of an earlier run. Returns what runs pytest."""
    monkeypatch.chdir(tmp_path)
    write_cases("a", "b", "c")
    Path("backends.py").write_text(BACKENDS.read_text())
    write_report(Run("earlier", "", [Result("a", "pass")]), Path("report"))

    def run(*words, keywords="", more=""):
        test = f"test_it = conformance.make_tests('backends.py:OnCue', 'mine', {keywords})"
        Path("test_it.py").write_text(f"import conformance\n{test}\n{more}\n")
        return pytest_in(tmp_path, "-p", "no:hypothesispytest", *words)

    return run


def test_deselecting_narrows_the_verdict_and_something_must_still_pass(on_cue):
    cue(b="declines")
    status, output = on_cue("-k", "not mine/c")
    assert (status, colour("report"), "Selected: 2 of 3 cases" in output) == (0, "green", True), output
    assert (on_cue("-k", "mine/b")[0], colour("report")) == (1, "red")


def test_strict_fails_a_declined_case(on_cue):
    cue(b="declines")
    status, output = on_cue(keywords="strict=True")
    assert (status, colour("report"), "1 failed, 2 passed" in output) == (1, "red", True), output


def test_a_stopped_session_counts_the_cases_left(on_cue):
    order = ["test_it.py::test_it[mine/a]", "test_it.py::test_other", "test_it.py::test_it[mine/b]"]
    _, output = on_cue("-x", *order, more="def test_other(): assert False")
    assert (colour("report"), "interrupted with 1 case left" in output) == ("red", True), output


def test_a_case_lost_with_its_xdist_worker_is_missed(on_cue):
    cue(b="kills its harness")
    _, output = on_cue("-n", "1")
    assert (colour("report"), statuses("report")) == ("red", {"a": "pass", "c": "pass"}), output


def test_a_case_that_a_mark_skips_is_counted(on_cue):
    Path("conftest.py").write_text("def pytest_collection_modifyitems(items):\n    items[0].add_marker('skip')\n")
    status, output = on_cue()
    assert (status, "Not checked: 1 skip" in output) == (0, True), output


@pytest.mark.parametrize(
    ("words", "keywords"),
    [(["--no-such-flag"], ""), ([], "tier='smok'"), ([], "expect='absent.toml'"), (["-k", "nothing"], "")],
)
def test_no_earlier_report_outlives_a_failed_session(on_cue, words, keywords):
    suites_folder = Path("report/test_it-py-test_old")
    users_folder = Path("report/baseline")
    for folder in (suites_folder, users_folder):
        write_report(Run("earlier", "", [Result("a", "pass")]), folder)
    assert on_cue(*words, keywords=keywords)[0] != 0
    assert [colour(each) for each in ("report", suites_folder, users_folder)] == ["red", "red", "green"]


def test_collecting_leaves_the_report_alone(on_cue):
    assert (on_cue("--collect-only")[0], colour("report")) == (0, "green")


def test_a_suite_that_never_started_is_red_beside_one_that_held(on_cue):
    assert on_cue(more="test_second = conformance.make_tests('nowhere.py:B', 'mine')")[0] == 1
    assert [colour(f"report/test_it-py-test_{name}") for name in ("it", "second")] == ["green", "red"]
    assert not Path("report/results.json").exists()
