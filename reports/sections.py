"""The lists of the page: each result stands in one group, under one heading."""

import itertools
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from reports.causes import by_cause
from reports.results import ACCUMULATION, BREAKS_GATE, Result, Status
from reports.runs import Run
from reports.terms import STATUS_MEANINGS

# The status, title and results of each group.
_Found: TypeAlias = list[tuple[str, str, list[Result]]]

_MOST_GROUPS = 150


class _Pass(StrEnum):
    FLAKY = "Flaky: failed at first"
    NARROW_SUMS = "Only with an accumulator narrower than f32"
    ALLOWED = "With an allowance"
    PLAIN = "With no allowance"
    REFUSED = "Invalid programs, which the harness refused and the backend never saw"


@dataclass(frozen=True)
class Group:
    number: int
    status: str  # Empty if it has several.
    title: str
    results: list[Result]
    meaning: str


@dataclass(frozen=True)
class Section:
    heading: str
    note: str
    groups: list[Group]
    is_breaking: bool


def sections_of(run: Run) -> list[Section]:
    """Those that have any results. What breaks the gate comes first."""
    others = [result for result in run.results if not run.is_broken_by(result)]

    def causes(status: Status) -> _Found:
        return by_cause([each for each in others if each.status == status and not each.lacks], run.results)

    listed = [
        ("What breaks the gate", "grouped by what seems to be the cause", by_cause(run.breaking, run.results)),
        ("Expected failures", "grouped by the reason that the expectations give", causes(Status.XFAIL)),
        ("Inconclusive", "neither wrong nor verified", causes(Status.INCONCLUSIVE)),
        ("Declined", "the backend said that it does not support these", causes(Status.UNSUPPORTED)),
        ("Skipped", "not checked", causes(Status.SKIP)),
        (
            "Outside the declared support",
            "not run; each stands under the commonest thing that it needs",
            _by_lack([each for each in others if each.status == Status.SKIP and each.lacks]),
        ),
        (
            "Passed",
            "grouped by whether they needed an allowance",
            _passes([each for each in others if each.status == Status.PASS]),
        ),
    ]
    numbers = itertools.count()
    sections = []
    for place, (heading, note, found) in enumerate(listed):
        groups = [
            Group(next(numbers), status, _title(status, title), results, _meaning(run, results[0]) if status else "")
            for status, title, results in _capped(found)
        ]
        if groups:
            sections.append(Section(heading, note, groups, is_breaking=place == 0))
    return sections


def _capped(found: _Found) -> _Found:
    rest = found[_MOST_GROUPS:]
    if len(rest) <= 1:
        return found
    remaining = [result for _, _, members in rest for result in members]
    statuses = {status for status, _, _ in rest}
    status = statuses.pop() if len(statuses) == 1 else ""
    return [*found[:_MOST_GROUPS], (status, f"{len(rest):,} other causes", remaining)]


def _by_lack(results: Sequence[Result]) -> _Found:
    counts = Counter(lack for result in results for lack in result.lacks)
    groups: dict[str, list[Result]] = {}
    for result in results:
        commonest = max(result.lacks, key=counts.__getitem__)
        groups.setdefault(f"needs {commonest}", []).append(result)
    return [(Status.SKIP, title, groups[title]) for title in sorted(groups, key=lambda title: -len(groups[title]))]


def _passes(results: Sequence[Result]) -> _Found:
    groups: dict[_Pass, list[Result]] = {kind: [] for kind in _Pass}
    for result in results:
        groups[_kind_of_pass(result)].append(result)
    return [(Status.PASS, title, members) for title, members in groups.items() if members]


def _kind_of_pass(result: Result) -> _Pass:
    if result.flaky:
        return _Pass.FLAKY
    if ACCUMULATION in result.evidence:
        return _Pass.NARROW_SUMS
    if result.must_be_refused:
        return _Pass.REFUSED
    return _Pass.ALLOWED if result.allowances else _Pass.PLAIN


def _title(status: str, cause: str) -> str:
    return f"passed, but is listed as: {cause}" if status == Status.XPASS else cause


def _meaning(run: Run, result: Result) -> str:
    """Of a group, by its first result. It says why a status that is no fault breaks this run's gate."""
    if result.status == Status.PASS and result.must_be_refused:
        return "These cases test the harness itself. They say nothing of the backend."
    if result.status == Status.SKIP and result.lacks:
        meaning = "The case needs something that the backend's declared support leaves out, so it was not run."
    else:
        meaning = STATUS_MEANINGS[result.status]
    if run.is_too_strict_for(result):
        return f"{meaning} That breaks the gate {run.why_listed}, unless the expectations list the case."
    if result.regression and result.status not in BREAKS_GATE:
        return f"{meaning} That breaks the gate, because the case did better in the baseline."
    return meaning
