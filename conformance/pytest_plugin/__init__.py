"""The pytest plugin: it gathers the results of `make_tests`, from xdist's workers too, and writes their report.

pytest loads it in every project of the environment, so it imports the harness only once there is work for it.
"""

import os
from collections.abc import Generator
from pathlib import Path
from typing import Any

import pytest

from conformance import _import_own

IS_SUITE = "is_conformance_suite"  # The attribute that marks a function from `make_tests`.
RECORD = pytest.StashKey[dict[str, str]]()  # A case's result and its run's header, as JSON.
_HAS_SENT_PLAN = pytest.StashKey[bool]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("conformance").addoption(
        "--conformance-report", type=Path, metavar="DIR", help="write the report of conformance.make_tests here"
    )


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    """A wrong flag or a broken conftest.py ends pytest before it configures its plugins."""
    folder = _report_folder(early_config.known_args_namespace)
    if folder:
        _import_reports()
        from conformance.pytest_plugin.reporting import withdraw_reports

        withdraw_reports(early_config.invocation_params.dir / folder)


def _import_reports() -> None:
    """Only for --conformance-report, since it takes two names that a project may have a use for."""
    try:
        _import_own("reference")
        _import_own("reports")
    except ImportError as error:
        raise pytest.UsageError(str(error)) from None


def pytest_configure(config: pytest.Config) -> None:
    if hasattr(config, "workerinput"):
        return
    folder = _report_folder(config.option)
    gatherer = _Gatherer(config, config.invocation_params.dir / folder if folder else None)
    config.pluginmanager.register(gatherer)
    # xdist takes any argument that names an existing path for one to send to other machines, so a new folder waits.
    if folder and os.path.exists(folder):
        gatherer.claim_folder()


def _report_folder(options: object) -> Path | None:
    """None too if pytest is only to show something."""
    showing = ("help", "version", "markers", "collectonly", "showfixtures", "show_fixtures_per_test", "cacheshow")
    if any(getattr(options, name, False) for name in showing) or _only_sets_up(options):
        return None
    return getattr(options, "conformance_report", None)


def _only_sets_up(options: object) -> bool:
    return any(getattr(options, name, False) for name in ("setuponly", "setupplan"))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, Any, Any]:
    """xdist carries a report's attributes to the controller, which collects no tests itself."""
    report = yield
    if not item.config.stash.get(_HAS_SENT_PLAN, False):
        # With the first report of all, so that it arrives even if this process dies in its first case.
        item.config.stash[_HAS_SENT_PLAN] = True
        report.conformance_plan = _plan(item.session.items)
    names = _suite_and_case(item)
    if names and report.when != "teardown":
        suite, case = names
        report.conformance = {"suite": suite, "case": case, **item.stash.get(RECORD, {})}
    return report


def _plan(items: list[pytest.Item]) -> dict[str, list[str]]:
    """The ids of the cases that pytest is to run, for each suite."""
    plan: dict[str, list[str]] = {}
    for suite, case in filter(None, map(_suite_and_case, items)):
        plan.setdefault(suite, []).append(case)
    return plan


def _suite_and_case(item: pytest.Item) -> tuple[str, str] | None:
    if not isinstance(item, pytest.Function) or not item.parent or not hasattr(item.function, IS_SUITE):
        return None
    case: Any = item.callspec.params["case"]
    return f"{item.parent.nodeid}::{item.originalname}", case.id


class _Gatherer:
    def __init__(self, config: pytest.Config, folder: Path | None) -> None:
        self._config = config
        self._unclaimed = folder
        self._folder: Path | None = None
        self._plan: dict[str, list[str]] = {}
        self._records: list[dict[str, Any]] = []
        self._collected_all = True
        self._lines: list[str] = []

    def claim_folder(self) -> None:
        if self._unclaimed is None:
            return
        _import_reports()
        from conformance.pytest_plugin.reporting import claim

        self._config.add_cleanup(claim(self._unclaimed).close)
        self._folder = self._unclaimed
        self._unclaimed = None

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self) -> None:
        self.claim_folder()

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self._collected_all = False

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._plan.update(getattr(report, "conformance_plan", {}))
        record = getattr(report, "conformance", None)
        if record and ("result" in record or report.skipped):
            self._records.append({**record, "seconds": report.duration})

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if _only_sets_up(session.config.option) or not (self._plan or self._folder):
            return
        from conformance.pytest_plugin.reporting import concluded

        ending = concluded(self._plan, self._records, self._folder, self._collected_all)
        self._lines = ending.lines
        if not ending.holds and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: "pytest.TerminalReporter") -> None:
        for line in self._lines:
            terminalreporter.write_line(line)
