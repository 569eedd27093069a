"""The pytest plugin: it gathers the results of `make_tests`, from xdist's workers too, and writes their report.

pytest loads it in every project of the environment, so it imports the harness only once there are results.
"""

import json
import re
from collections.abc import Generator
from dataclasses import replace
from pathlib import Path
from typing import Any

import pytest

RECORD = pytest.StashKey[dict[str, Any]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("conformance").addoption(
        "--conformance-report", type=Path, metavar="DIR", help="write the report of conformance.make_tests here"
    )


def pytest_configure(config: pytest.Config) -> None:
    if not hasattr(config, "workerinput"):
        config.pluginmanager.register(_Gatherer())


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, Any, Any]:
    report = yield
    if report.when == "call" and RECORD in item.stash:
        report.conformance = item.stash[RECORD]  # xdist carries a report's attributes to the controller.
    return report


class _Gatherer:
    def __init__(self) -> None:
        self._by_test: dict[str, list[dict[str, Any]]] = {}
        self._lines: list[str] = []

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if record := getattr(report, "conformance", None):
            test = report.nodeid.partition("[")[0]
            self._by_test.setdefault(test, []).append({**record, "seconds": report.duration})

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        folder = session.config.getoption("conformance_report")
        for test, records in self._by_test.items():
            own = folder / re.sub(r"\W+", "-", test) if folder and len(self._by_test) > 1 else folder
            if problem := self._finish(records, own, was_stopped=session.exitstatus == pytest.ExitCode.INTERRUPTED):
                self._lines.append(f"{test}: {problem}")
                session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED

    def _finish(self, records: list[dict[str, Any]], folder: Path | None, was_stopped: bool) -> str:
        """Returns what is wrong with the run as a whole, which no single test can say."""
        from reference import Error
        from reports import write_report
        from reports.merging import mismatch
        from reports.results import Result, Run
        from reports.stored import checked

        origin = Path("pytest")
        first, *others = (checked(Run, json.loads(text), origin) for text in {each["run"] for each in records})
        if problem := next(filter(None, (mismatch(other, first) for other in others)), ""):
            return f"some results are from {problem}"
        ordered = sorted(records, key=lambda each: each["place"])
        results = [checked(Result, json.loads(each["result"]), origin) for each in ordered]
        run = replace(first, results=results, seconds=sum(each["seconds"] for each in records), interrupted=was_stopped)
        if folder:
            try:
                write_report(run, folder)
            except Error as error:
                return str(error)
            self._lines.append(f"Report: {folder / 'index.html'}")
        return run.gate_problem if len(records) == records[0]["of"] and not run.breaking else ""

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        for line in self._lines:
            terminalreporter.write_line(line)
