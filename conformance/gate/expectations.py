"""Known faults of a backend. An expected failure that passes, or fails another way, breaks the gate."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import translate
from functools import cache
from pathlib import Path
from typing import Any

from reference.base.errors import counted, suggestion
from reference.base.files import TomlFile
from reference.graph.record import GRAPH_OPS
from reference.ir.element_types import BY_NAME
from reference.ops import OPS
from reports.results import FAILURES, UNCHECKED, WRONG_ANSWERS, WRONG_SIGNATURE, Result

VERSION = 1
_KEYS = ["cases", "op", "type", "except", "status", "most_wrong", "reason", "strict", "versions"]
_STATUSES = (*FAILURES, WRONG_SIGNATURE, *UNCHECKED)
DRAFT = "DRAFT:"  # How the reason of a drafted entry starts.


def fits(text: str, patterns: Sequence[str]) -> bool:
    return bool(patterns) and bool(_as_one(tuple(patterns)).match(text))


@cache
def _as_one(patterns: tuple[str, ...]) -> re.Pattern[str]:
    """A pattern also matches its own text, since a file's name may hold brackets."""
    return re.compile("|".join(rf"{re.escape(pattern)}\Z|{translate(pattern)}" for pattern in patterns))


@dataclass(frozen=True)
class Expectation:
    patterns: tuple[str, ...]
    statuses: tuple[str, ...]  # More than one only for a fault that corrupts memory.
    reason: str
    # False only for a fault that depends on the machine, so that a pass is no news.
    strict: bool = True
    # Each of these, and the patterns, narrows the entry unless it is empty.
    ops: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    versions: tuple[str, ...] = ()
    exceptions: tuple[str, ...] = ()
    most_wrong: int | None = None
    line: int = field(default=0, compare=False)

    def excuses(self, result: Result) -> bool:
        """Whether a case that it covers went wrong in the way that it says."""
        return result.kind in self.statuses and not self.is_exceeded_by(result)

    def is_exceeded_by(self, result: Result) -> bool:
        return self.most_wrong is not None and result.wrong_elements > self.most_wrong

    def covers(self, case: str, pairs: Sequence[str] = ()) -> bool:
        """`pairs` are the case's "op/type"."""
        if (self.patterns and not fits(case, self.patterns)) or fits(case, self.exceptions):
            return False
        if not self.ops and not self.types:
            return True
        wanted = [f"{op}/{name}" for op in self.ops or "*" for name in self.types or "*"]
        return any(fits(pair, wanted) for pair in pairs)


@dataclass(frozen=True)
class Expectations:
    """The entries of a file that hold for one version of a backend."""

    path: Path | None = None
    entries: tuple[Expectation, ...] = ()
    set_aside: int = 0  # How many are for other versions.
    backend_version: str = ""

    @classmethod
    def of(cls, path: Path | None, backend_version: str) -> "Expectations":
        every = load_expectations(path) if path else []
        entries = tuple(each for each in every if not each.versions or fits(backend_version, each.versions))
        return cls(path, entries, len(every) - len(entries), backend_version)

    def entry_for(self, result: Result) -> Expectation | None:
        """The first entry that covers a case decides. For a case that was not checked, the first that says so."""
        if result.must_be_refused:
            return None
        covering = (each for each in self.entries if each.covers(result.case, pairs_of(result)))
        if result.behaviour in UNCHECKED:
            # An entry for a fault says nothing of a case that the backend declines, so it must not hide one that does.
            return min(covering, key=lambda each: not each.excuses(result), default=None)
        return next(covering, None)

    def idle(self, results: Sequence[Result]) -> list[tuple[Expectation, str]]:
        """Entries, or single patterns of them, that decide none of these cases."""
        decided: dict[int, list[str]] = {}
        for result in results:
            entry = self.entry_for(result)
            if entry:
                decided.setdefault(id(entry), []).append(result.case)
        return [
            (entry, pattern)
            for entry in self.entries
            for pattern in entry.patterns or [""]
            if not any(not pattern or fits(case, [pattern]) for case in decided.get(id(entry), ()))
        ]

    def warnings(self, results: Sequence[Result]) -> list[str]:
        """`results` stand for every case that the file could speak of."""
        found = []
        if self.set_aside:
            count = counted(self.set_aside, "expectation")
            version = self.backend_version
            found.append(f"{self.path}: left out {count} for other versions of the backend than '{version}'")
        drafts = sum(entry.reason.startswith(DRAFT) for entry in self.entries)
        if drafts:
            found.append(f"{self.path}: replace '{DRAFT}' with the cause in {counted(drafts, 'reason')}")
        # A case file's ops are known only once it has been read.
        knows_ops = all(each.op or each.uses or each.must_be_refused for each in results)
        for entry, pattern in self.idle(results) if results else ():
            if knows_ops or not (entry.ops or entry.types):
                alone = replace(entry, patterns=(pattern,) if pattern else ())
                is_shadowed = any(alone.covers(each.case, pairs_of(each)) for each in results)
                what = f"'{pattern}'" if pattern else f"the entry for {' '.join(entry.ops + entry.types)}"
                scope = " that earlier entries leave" * is_shadowed
                found.append(f"{self.path}:{entry.line}: {what} matches no case{scope}")
        return found


def pairs_of(result: Result) -> list[str]:
    return result.uses or [f"{result.op}/{result.type}"]


def load_expectations(path: Path) -> list[Expectation]:
    file = TomlFile(path, VERSION)
    file.refuse_unknown_keys(file.content, ["expect", "versions"])
    entries = file.content.get("expect", [])
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise file.error("each entry must start with [[expect]], in double brackets", "expect")
    expectations = []
    line = 0
    versions = _texts(file, file.content, "versions", "1.2.*", 0)
    for entry in entries:
        line = file.line_of("[[", line) or line
        expectation = _expectation(file, entry, max(line - 1, 0))
        expectations.append(replace(expectation, versions=expectation.versions or versions, line=line))
    return expectations


def _expectation(file: TomlFile, entry: dict[str, Any], start: int) -> Expectation:
    file.refuse_unknown_keys(entry, _KEYS, start)
    for key in ("status", "reason"):
        if key not in entry:
            raise file.error(f"this entry has no {key}", "expect", start)
    if not entry.keys() & {"cases", "op", "type"}:
        raise file.error("this entry has no cases, op or type", "expect", start)
    given = entry["status"] if isinstance(entry["status"], list) else [entry["status"]]
    statuses = tuple(str(each).strip().lower() for each in given)
    if not statuses or not set(statuses) <= set(_STATUSES):
        raise file.error(f"status must be one of {', '.join(_STATUSES)}, not {entry['status']!r}", "status", start)
    if not isinstance(entry["reason"], str) or not entry["reason"].strip():
        raise file.error("reason must say why these cases fail", "reason", start)
    strict = entry.get("strict", True)
    if not isinstance(strict, bool):
        raise file.error("strict must be true or false, with no quotes", "strict", start)
    return Expectation(
        _texts(file, entry, "cases", "binary/power/s32/*", start),
        statuses,
        " ".join(entry["reason"].split()),
        strict,
        _names(file, entry, "op", [*OPS, *GRAPH_OPS, "If", "While"], start),
        _names(file, entry, "type", BY_NAME, start),
        _texts(file, entry, "versions", "1.2.*", start),
        _texts(file, entry, "except", "*/empty", start),
        _most_wrong(file, entry, statuses, start),
    )


def _most_wrong(file: TomlFile, entry: dict[str, Any], statuses: tuple[str, ...], start: int) -> int | None:
    if "most_wrong" not in entry:
        return None
    most = entry["most_wrong"]
    if type(most) is not int or most < 0:
        cause = f"most_wrong must be a whole number of elements, 0 or more, with no quotes, not {most!r}"
        raise file.error(cause, "most_wrong", start)
    if not set(statuses) & set(WRONG_ANSWERS):
        cause = f"most_wrong counts wrong values, so status must include {' or '.join(WRONG_ANSWERS)}"
        raise file.error(cause, "most_wrong", start)
    return most


def _texts(file: TomlFile, table: dict[str, Any], key: str, example: str, start: int) -> tuple[str, ...]:
    if key not in table:
        return ()
    texts = [table[key]] if isinstance(table[key], str) else table[key]
    if not isinstance(texts, list) or not texts or not all(isinstance(each, str) and each.strip() for each in texts):
        raise file.error(f'{key} must be a pattern or a list of them, such as ["{example}"]', key, start)
    return tuple(text.strip() for text in texts)


def _names(file: TomlFile, entry: dict[str, Any], key: str, known: Collection[str], start: int) -> tuple[str, ...]:
    """Letter case is forgiven where it tells nothing apart: `add` is HLO's op, and `Add` TensorFlow's."""
    names = []
    for given in _texts(file, entry, key, next(iter(known)), start):
        name = next((each for each in (given, given.lower()) if any(fits(one, [each]) for one in known)), None)
        if name is None:
            raise file.error(f"there is no {key} '{given}'{suggestion(given, known)}", given, start)
        names.append(name)
    return tuple(names)


def apply_expectation(result: Result, expected: Expectation | None, allow_flaky: bool = False) -> None:
    """Starts from what the backend did, so it also serves for a result that another file was applied to."""
    if result.status == "xpass":
        result.message = ""
    behaviour = result.behaviour
    result.status = behaviour
    result.observed = ""
    result.reason = ""
    if expected and expected.excuses(result):
        result.status = "xfail"
        result.observed = behaviour
        result.reason = expected.reason
    elif expected and behaviour == "pass" and expected.strict:
        result.status = "xpass"
        result.observed = behaviour
        result.reason = expected.reason
        result.message = f"passed, but its expectation is {' or '.join(expected.statuses)}: {expected.reason}"
    elif result.flaky and allow_flaky:
        result.status = "pass"
        result.observed = behaviour
    elif expected and behaviour in FAILURES:
        result.reason = f"{_why_not_excused(result, expected)}: {expected.reason}"


def _why_not_excused(result: Result, expected: Expectation) -> str:
    if result.kind in expected.statuses:
        return f"Its expectation has most_wrong = {expected.most_wrong}, but {result.wrong_elements:,} are wrong"
    return f"Its expectation is {' or '.join(expected.statuses)}, not {result.kind}"
