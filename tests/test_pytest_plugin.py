"""The suite inside a team's own pytest run."""

import os
import re
import subprocess
import sys

import pytest

from tests.support import BACKENDS, blocks, reported, write_case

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
