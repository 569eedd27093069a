"""Known faults of a backend. An expected failure that passes, or fails another way, breaks the gate."""

from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from reference.files import TomlFile
from reports.results import Result

VERSION = 1
_EXPECTABLE = ("fail", "error", "crash", "timeout")


@dataclass(frozen=True)
class Expectation:
    patterns: tuple[str, ...]
    statuses: tuple[str, ...]  # More than one only for a fault that corrupts memory.
    reason: str
    # False only for a fault that depends on the machine, so that a pass is no news.
    strict: bool = True

    def covers(self, case: str) -> bool:
        return any(case == pattern or fnmatchcase(case, pattern) for pattern in self.patterns)


def load_expectations(path: Path) -> list[Expectation]:
    file = TomlFile(path, VERSION)
    file.refuse_unknown_keys(file.content, ["expect"])
    entries = file.content.get("expect", [])
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise file.error("each entry must start with [[expect]], in double brackets", "expect")
    expectations, line = [], 0
    for entry in entries:
        line = file.line_of("[[", line) or line
        expectations.append(_expectation(file, entry, max(line - 1, 0)))
    return expectations


def _expectation(file: TomlFile, entry: dict[str, Any], start: int) -> Expectation:
    file.refuse_unknown_keys(entry, ["cases", "status", "reason", "strict"], start)
    for key in ("cases", "status", "reason"):
        if key not in entry:
            raise file.error(f"this entry has no {key}", "expect", start)
    patterns = [entry["cases"]] if isinstance(entry["cases"], str) else entry["cases"]
    if not isinstance(patterns, list) or not patterns or not all(isinstance(each, str) for each in patterns):
        raise file.error('cases must be a list of patterns, such as ["binary/power/s32/*"]', "cases", start)
    given = entry["status"] if isinstance(entry["status"], list) else [entry["status"]]
    statuses = tuple(str(each).strip().lower() for each in given)
    if not statuses or not set(statuses) <= set(_EXPECTABLE):
        raise file.error(f"status must be one of {', '.join(_EXPECTABLE)}, not {entry['status']!r}", "status", start)
    if not isinstance(entry["reason"], str) or not entry["reason"].strip():
        raise file.error("reason must say why these cases fail", "reason", start)
    if not isinstance(strict := entry.get("strict", True), bool):
        raise file.error("strict must be true or false, with no quotes", "strict", start)
    reason = " ".join(entry["reason"].split())
    return Expectation(tuple(pattern.strip() for pattern in patterns), statuses, reason, strict)


def expectation_for(case: str, expectations: Sequence[Expectation]) -> Expectation | None:
    """The first entry that covers a case decides."""
    return next((each for each in expectations if each.covers(case)), None)


def apply_expectation(result: Result, expected: Expectation | None) -> None:
    if expected is None or result.must_be_refused:
        return
    if result.status in expected.statuses:
        result.status, result.observed, result.reason = "xfail", result.status, expected.reason
    elif result.status == "pass" and expected.strict:
        result.status, result.observed, result.reason = "xpass", result.status, expected.reason
        result.message = f"passed, but its expectation is {' or '.join(expected.statuses)}: {expected.reason}"
    elif result.status in _EXPECTABLE:
        result.message += f" (its expectation is {' or '.join(expected.statuses)}, not {result.status})"
