"""`--update-expectations`: making an expectations file agree with a run, with people's comments and patterns kept."""

import glob
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import tomlkit

from conformance.gate.expectations import Expectations, pairs_of
from conformance.gate.expectations_file import DRAFT, VERSION, Expectation, fits, load_expectations
from reference import Error
from reference.base.files import read_bytes, read_text, write_text
from reports.causes import by_cause
from reports.results import FAILURES, UNCHECKED, Result, Status
from reports.text import printable

_ENTRY_START = re.compile(r"^(?=[ \t]*\[\[[ \t]*expect[ \t]*\]\])", re.MULTILINE)
_STRING_OR_COMMENT = re.compile(
    r'"""(?:\\.|[^\\])*?"""|\'\'\'.*?\'\'\'|"(?:\\.|[^"\\])*"|\'[^\']*\'|(#[^\n]*)', re.DOTALL
)


@dataclass(frozen=True)
class Update:
    text: str
    drafted: int
    released: int  # Cases that an entry no longer covers.


@dataclass(frozen=True)
class _Group:
    """The cases of one new entry."""

    kind: str
    cause: str
    results: list[Result]
    is_flaky: bool


def updated(
    expectations: Expectations, known: Sequence[Result], sees_all: bool, unchecked: Sequence[Status] = ()
) -> Update:
    """`known` has a result for each case, with no status if it did not run. `sees_all`: no other case exists.

    Cases that were not checked get entries too, if their status is among `unchecked`.
    """
    path = expectations.path
    head, *blocks = _ENTRY_START.split(read_text(path) if path else f"version = {VERSION}\n")
    every = load_expectations(path) if path else []
    if len(blocks) != len(every):
        raise Error("to update this file, start each entry with [[expect]] on a line of its own", str(path))
    remaining = list(known)
    released: set[str] = set()
    for number, entry in enumerate(every):
        if entry not in expectations.entries:
            continue
        covered = [each for each in remaining if not each.must_be_refused and entry.covers(each.case, pairs_of(each))]
        stale = {each.case for each in covered if _contradicts(each, entry)}
        kept = {each.case for each in covered} - stale
        if stale:
            blocks[number] = _narrowed(blocks[number], entry, stale, kept, sees_all)
        # A case that was not checked goes on to later entries, until one lists it.
        unlisted = {each.case for each in covered if each.behaviour in UNCHECKED and not entry.excuses(each)}
        settled = kept - unlisted
        remaining = [each for each in remaining if each.case not in settled]
        released |= stale
    to_list = (*FAILURES, *unchecked)
    failures = [replace(each, status=each.behaviour) for each in remaining if each.behaviour in to_list]
    prefixes = Counter[str]()
    if sees_all:
        prefixes.update(prefix for each in known for prefix in _prefixes(each.case))
    drafts = [_draft(group, prefixes) for group in _groups(failures, known)]
    text = "\n\n".join(part.strip("\n") for part in (head + "".join(blocks), *drafts)) + "\n"
    return Update(text, len(drafts), len(released))


def save_expectations(text: str, path: Path) -> None:
    """With the line ends that the file has."""
    has_returns = path.exists() and b"\r\n" in read_bytes(path)
    write_text(path, text, "\r\n" if has_returns else "\n")


def _contradicts(result: Result, entry: Expectation) -> bool:
    if result.behaviour == Status.PASS:
        return entry.strict
    if entry.excuses(result):
        return False
    if result.behaviour in UNCHECKED:
        # A fault may still be there behind a refusal, so only an entry for unchecked cases is out of date.
        return set(entry.statuses) <= set(UNCHECKED)
    return result.behaviour in FAILURES


def _narrowed(block: str, entry: Expectation, stale: set[str], kept: set[str], sees_all: bool) -> str:
    """The entry's text without the stale cases; just its comments, if no case is left."""

    def is_spent(pattern: str) -> bool:
        is_known = sees_all or pattern in stale or pattern in map(glob.escape, stale)
        matched = [case for case in stale | kept if fits(case, [pattern])]
        return is_known and bool(matched) and kept.isdisjoint(matched)

    patterns = [pattern for pattern in entry.patterns if not is_spent(pattern)]
    text = ""
    goes_by_op_or_type = not entry.patterns
    may_cover_a_case = bool(kept) or not sees_all
    if patterns or (goes_by_op_or_type and may_cover_a_case):
        document: Any = tomlkit.parse(block.rstrip("\n") + "\n")
        table = document["expect"][0]
        for index in reversed(range(len(entry.patterns))):
            if entry.patterns[index] not in patterns:
                del table["cases"][index]
        left = sorted(case for case in stale if not entry.patterns or fits(case, patterns))
        if left:
            table["except"] = _array([*entry.exceptions, *map(glob.escape, left)])
        line_ends = len(block) - len(block.rstrip("\n"))
        text = tomlkit.dumps(document).rstrip("\n") + "\n" * max(line_ends, 1)
    lost = Counter(_comments(block)) - Counter(_comments(text))
    return "".join(f"{comment}\n" for comment in lost.elements()) + text


def _comments(text: str) -> list[str]:
    return [comment.rstrip() for comment in _STRING_OR_COMMENT.findall(text) if comment]


def _groups(failures: list[Result], known: Sequence[Result]) -> list[_Group]:
    alike: dict[tuple[bool, str], list[Result]] = {}
    for result in sorted(failures, key=lambda each: each.flaky):
        alike.setdefault((result.flaky, result.kind), []).append(result)
    return [
        _Group(kind, cause, members, is_flaky)
        for (is_flaky, kind), results in alike.items()
        for _, cause, members in by_cause(results, known)
    ]


def _prefixes(case: str) -> list[str]:
    return [case[: found.end()] for found in re.finditer("/", case)]


def _draft(group: _Group, known: Counter[str]) -> str:
    results = group.results
    failing = Counter(prefix for each in results for prefix in _prefixes(each.case))

    def pattern(case: str) -> str:
        """The widest one that covers only cases of this group."""
        whole = next((prefix for prefix in _prefixes(case) if 1 < failing[prefix] == known[prefix]), None)
        return f"{glob.escape(whole)}*" if whole else glob.escape(case)

    patterns = list(dict.fromkeys(pattern(each.case) for each in results))
    entry: dict[str, object] = {"cases": _array(patterns), "status": str(group.kind)}
    most_wrong = max(each.wrong_elements for each in results)
    if group.kind == Status.FAIL and most_wrong and not group.is_flaky:
        entry["most_wrong"] = most_wrong
    entry["reason"] = f"{DRAFT} {printable(group.cause)}"
    if group.is_flaky:
        entry["strict"] = False
    return f"[[expect]]\n{tomlkit.dumps(entry)}"


def _array(texts: list[str]) -> tomlkit.items.Array:
    array = tomlkit.array()
    array.extend(texts)
    return array.multiline(len(texts) > 1)
