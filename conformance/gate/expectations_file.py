"""Reading an expectations file. Each of its entries says which cases go wrong, how, and why."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import translate
from functools import cache
from pathlib import Path

from reference.base.errors import suggestion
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


def _expectation(file: TomlFile, entry: dict[str, object], start: int) -> Expectation:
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
        patterns=_texts(file, entry, "cases", "binary/power/s32/*", start),
        statuses=statuses,
        reason=" ".join(entry["reason"].split()),
        strict=strict,
        ops=_names(file, entry, "op", [*OPS, *GRAPH_OPS, "If", "While"], start),
        types=_names(file, entry, "type", BY_NAME, start),
        versions=_texts(file, entry, "versions", "1.2.*", start),
        exceptions=_texts(file, entry, "except", "*/empty", start),
        most_wrong=_most_wrong(file, entry, statuses, start),
    )


def _most_wrong(file: TomlFile, entry: dict[str, object], statuses: tuple[str, ...], start: int) -> int | None:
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


def _texts(file: TomlFile, table: dict[str, object], key: str, example: str, start: int) -> tuple[str, ...]:
    if key not in table:
        return ()
    texts = [table[key]] if isinstance(table[key], str) else table[key]
    if not isinstance(texts, list) or not texts or not all(isinstance(each, str) and each.strip() for each in texts):
        raise file.error(f'{key} must be a pattern or a list of them, such as ["{example}"]', key, start)
    return tuple(text.strip() for text in texts)


def _names(file: TomlFile, entry: dict[str, object], key: str, known: Collection[str], start: int) -> tuple[str, ...]:
    """Letter case is forgiven where it tells nothing apart: `add` is HLO's op, and `Add` TensorFlow's."""
    names = []
    for given in _texts(file, entry, key, next(iter(known)), start):
        if any(fits(name, [given]) for name in known):
            names.append(given)
        elif any(fits(name, [given.lower()]) for name in known):
            names.append(given.lower())
        else:
            raise file.error(f"there is no {key} '{given}'{suggestion(given, known)}", given, start)
    return tuple(names)
