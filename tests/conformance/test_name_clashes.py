"""A project whose own modules have the names of our packages."""

import os
import subprocess
import sys

import pytest


def python_in(folder, *words):
    environment = {key: value for key, value in os.environ.items() if not key.startswith("PYTEST_")}
    command = [sys.executable, *words]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=300)
    return done.returncode, done.stdout + done.stderr


def write_module(file):
    file.parent.mkdir(exist_ok=True)
    file.write_text("MINE = True\n")
    return file


@pytest.mark.parametrize(
    ("file", "statement"),
    [
        ("cases.py", "from conformance import make_tests"),
        ("reports/__init__.py", "import reports; from conformance import make_tests"),
        ("reference.py", "from conformance import Program"),
        ("cases.py", "from conformance.strategies import programs"),
    ],
)
def test_a_module_that_hides_one_of_ours_is_named(tmp_path, file, statement):
    theirs = write_module(tmp_path / file)
    status, output = python_in(tmp_path, "-c", statement)
    assert status == 1
    assert f"ImportError: {theirs} hides the package" in output


def test_a_backend_needs_neither_cases_nor_reports(tmp_path):
    write_module(tmp_path / "cases.py")
    write_module(tmp_path / "reports.py")
    code = (
        "from conformance import Backend, Program, Unsupported; import cases, reports; print(cases.MINE, reports.MINE)"
    )
    assert python_in(tmp_path, "-c", code) == (0, "True True\n")


def test_folders_of_data_hide_nothing(tmp_path):
    for name in ("cases", "reports", "reference"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "a.hlo").touch()
    assert python_in(tmp_path, "-c", "from conformance import make_tests") == (0, "")


def test_the_plugin_leaves_a_projects_modules_alone(tmp_path):
    for name in ("cases", "reports", "reference"):
        write_module(tmp_path / f"{name}.py")
    (tmp_path / "test_it.py").write_text(
        "import cases, reference, reports\n"
        "def test_it(pytestconfig):\n"
        "    assert pytestconfig.getoption('conformance_report') is None\n"
        "    assert cases.MINE and reference.MINE and reports.MINE\n"
    )
    # With -P the project's folder joins the path only after the plugin has loaded, as under the `pytest` command.
    status, output = python_in(tmp_path, "-P", "-m", "pytest", "-q")
    assert status == 0, output
    status, output = python_in(tmp_path, "-m", "pytest", "-q", "--conformance-report", "report")
    assert status == pytest.ExitCode.USAGE_ERROR
    assert "reference.py hides the package" in output
