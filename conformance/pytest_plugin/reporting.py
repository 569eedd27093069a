"""From what pytest ran of each `make_tests` suite to its verdict and report."""

import json
import re
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

import pytest

from reference import Error
from reports import write_report
from reports.folder import claimed, remove_stand_in, withdraw, withdraw_if_present
from reports.merging import mismatch
from reports.results import Result, Status
from reports.runs import Run
from reports.stored import decoded
from reports.terminal import verdict_line
from reports.text import one_line, printable

# The suite and the case; and the run's header and the result, unless pytest skipped the case.
Record = dict[str, Any]

Stored = TypeVar("Stored", Run, Result)

_NOT_STARTED = "pytest ran no case"


@dataclass
class Conclusion:
    holds: bool = True
    lines: list[str] = field(default_factory=list)


def withdraw_reports(folder: Path) -> None:
    for each in (folder, *_suite_folders(folder)):
        withdraw_if_present(each, _NOT_STARTED)


def claim(folder: Path) -> ExitStack:
    """The folder is this session's until the stack is closed."""
    stack = ExitStack()
    try:
        stack.enter_context(claimed(folder))
    except Error as error:
        raise pytest.UsageError(printable(str(error))) from None
    for each in _suite_folders(folder):
        withdraw_if_present(each, _NOT_STARTED)
    return stack


def _suite_folder(folder: Path, suite: str) -> Path:
    return folder / re.sub(r"\W+", "-", suite)


def _suite_folders(folder: Path) -> list[Path]:
    """Those that are named after a test, as `test_it.py::test_mine` is. Any others are the user's."""
    return list(folder.glob("*-py-*"))


def concluded(
    plan: dict[str, list[str]], records: list[Record], folder: Path | None, collected_all: bool
) -> Conclusion:
    """Several suites get a subfolder each."""
    ending = Conclusion()
    try:
        if folder and not plan:
            withdraw(folder, _NOT_STARTED)
            ending.lines.append(f"{_NOT_STARTED}, so {printable(str(folder))} has no verdict")
        if folder and len(plan) > 1:
            remove_stand_in(folder)
        for suite, cases in plan.items():
            own_records = [record for record in records if record["suite"] == suite]
            own_folder = _suite_folder(folder, suite) if folder and len(plan) > 1 else folder
            _conclude_suite(ending, suite, cases, own_records, own_folder, collected_all)
    except Error as error:
        ending.holds = False
        ending.lines.append(printable(str(error)))
    return ending


def _conclude_suite(
    ending: Conclusion, suite: str, cases: list[str], records: list[Record], folder: Path | None, collected_all: bool
) -> None:
    is_skipped = len(records) == len(cases) and not any("result" in record for record in records)
    if is_skipped and not folder:
        return  # A team's own skip mark, and nobody asked for a verdict.
    try:
        run = _run_of(cases, records)
    except Error as error:
        ending.holds = False
        ending.lines.append(f"{one_line(suite)}: the gate does not hold: {one_line(str(error))}")
        if folder:
            withdraw(folder, str(error))
        return
    if not collected_all:
        run = replace(run, problems=[*run.problems, "pytest could not collect all tests"])
    ending.holds = ending.holds and run.gate_holds
    ending.lines += [f"warning: {one_line(warning, 600)}" for warning in run.warnings]
    ending.lines.append(f"{one_line(suite)}: {verdict_line(run)}")
    if folder:
        write_report(run, folder)
        ending.lines.append(f"Report: {printable(str(folder / 'index.html'))}")


def _run_of(cases: list[str], records: list[Record]) -> Run:
    header = _header(records)
    by_case: dict[str, Result] = {}
    for record in records:
        # A case may run more than once, as under --dist each. A later pass does not undo a failure.
        earlier = by_case.get(record["case"])
        if earlier is None or not header.is_broken_by(earlier):
            by_case[record["case"]] = _result(record)
    planned = list(dict.fromkeys(cases))
    results = [by_case[case] for case in planned if case in by_case]
    scope = header.scope
    if scope and len(planned) < scope.planned:
        flags = f"{scope.flags} and pytest's own selection" if scope.flags else "pytest's own selection"
        scope = replace(scope, planned=len(planned), flags=flags)
    seconds = sum(record["seconds"] for record in records)
    return replace(header, results=results, seconds=seconds, interrupted=len(results) < len(planned), scope=scope)


def _header(records: list[Record]) -> Run:
    """Each process that ran cases made its own."""
    headers: list[Run] = [_parsed(Run, text) for text in {record["run"] for record in records if "run" in record}]
    if not headers:
        raise Error("no case reached the backend")
    for other in headers[1:]:
        problem = mismatch(other, headers[0])
        if problem:
            raise Error(f"some results are from {problem}")
    return headers[0]


def _result(record: Record) -> Result:
    if "result" not in record:
        return Result(record["case"], Status.SKIP, "pytest skipped it")
    return _parsed(Result, record["result"])


def _parsed(kind: type[Stored], text: str) -> Stored:
    return decoded(kind, json.loads(text), Path("pytest"))
