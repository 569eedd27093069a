"""Grouping results by what seems to be their cause."""

import re
from collections.abc import Iterable

from reports.results import BREAKS_GATE, Result, Status
from reports.text import one_line

# What differs between two sightings of one fault: shapes, addresses, numbers and the names of values.
_PARTICULARS = re.compile(
    r"\b(?:tensor|memref|vector)<[^>]*>+|\b\w+\[[\d,<= ]*\](?:\{[^}]*\})?|%[\w.#-]+|0x[0-9a-f]+|(?<!\w)-?\d[\d.]*\b"
)
COMPLAINT = re.compile(r"(?:Check failed|RET_CHECK|Assertion|LLVM ERROR|terminate called).*")


def cause_of(result: Result) -> str:
    if result.status in (Status.XFAIL, Status.XPASS):
        return result.reason
    if result.differences:
        return f"{result.op or 'a program'}: {result.differences[0].symptom}"
    if result.behaviour == Status.DIVERGED:
        return f"{result.op or 'a program'}: far outside what legal executions give"
    if result.behaviour == Status.CRASH:
        complaint = COMPLAINT.search(result.backend_output)
        ending = result.signal or result.message
        return _general(f"{ending}: {complaint[0]}" if complaint else f"{ending}, in {result.op or 'a program'}")
    if result.behaviour == Status.TIMEOUT:
        return f"{result.op or 'a program'}: no answer in time"
    return _general(result.message.strip().partition("\n")[0])


def _general(text: str) -> str:
    return one_line(_PARTICULARS.sub("…", text[:1000]), 200)


def by_cause(results: Iterable[Result]) -> list[tuple[str, str, list[Result]]]:
    """The status, cause and results of each group, the largest first."""
    groups: dict[tuple[str, str], list[Result]] = {}
    for result in results:
        cause = cause_of(result)
        if result.regression and result.status not in BREAKS_GATE:
            cause = f"regressed since the baseline: {cause}"
        groups.setdefault((result.status, cause), []).append(result)
    found = [(status, cause, members) for (status, cause), members in groups.items()]
    return sorted(found, key=lambda group: -len(group[2]))
