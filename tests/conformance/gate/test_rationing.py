"""A run in which most cases fail does not spend its time on making sure of each."""

from pathlib import Path

import pytest

from conformance.gate import rationing
from tests.support.gate import statuses, write_cases
from tests.support.shorthand import BACKENDS, reported

BACKEND = f"{BACKENDS}:Logging"
WRONG = [f"bad{number}" for number in range(8)]


@pytest.fixture(autouse=True)
def nothing_to_spare(monkeypatch):
    monkeypatch.setattr(rationing, "_FREE_RERUNS", 2)
    for name in ("_RESTART_SECONDS", "_RESTART_SHARE", "_RERUN_SHARE"):
        monkeypatch.setattr(rationing, name, 0.0)


def run(cli, names, *flags):
    """How often each case ran, and in how many processes."""
    assert cli("run", write_cases(*names), "--backend", BACKEND, "-j", "1", *flags)[0] == 1
    runs = [line.split() for line in Path("log").read_text().splitlines()]
    return [sum(each == name for each, _ in runs) for name in names], len({process for _, process in runs})


def test_failures_that_keep_repeating_stop_being_rerun(cli):
    assert run(cli, WRONG) == ([2, 2, 1, 1, 1, 1, 1, 1], 2)
    assert set(statuses().values()) == {"fail"}


def test_all_are_rerun_where_the_flaky_mark_decides_the_gate(cli):
    assert run(cli, [*WRONG, "flaky"], "--allow-flaky")[0] == [2] * 9
    assert statuses()["flaky"] == "pass"


def test_an_error_that_spoils_the_worker_still_costs_no_other_case(cli):
    run(cli, ["a", *WRONG, "poisons", "y", "z"])
    assert [statuses()[name] for name in ("poisons", "y", "z")] == ["error", "pass", "pass"]
    assert not any(result.get("flaky") for result in reported().values())
