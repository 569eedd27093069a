"""Whether a failure is a known fault. Expectations name cases, so those cases are run to learn how they fail."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import cases
from cases import files
from cases.case import Content
from cases.finding import holds_programs
from cases.subjects import built_in_subject
from conformance.gate.expectations import Expectations
from conformance.gate.expectations_file import Expectation
from conformance.strategies.coverage import working
from conformance.tools.fuzz.fault_pages import PAGE_SUFFIX, Shown, faults_on, page_beside
from conformance.tools.fuzz.reducing import Reducer
from conformance.tools.fuzz.signatures import (
    Signature,
    essential,
    is_about_places,
    signature_of,
    told_cause,
    type_classes,
)
from conformance.tools.reproducers.failures import Failing
from conformance.workers.jaxlib_process import as_stablehlo_text
from reference import Error, Module
from reference.devices.partitions import is_sharded
from reference.ir.traits import Trait
from reference.ops import OPS
from reports.results import WRONG_ANSWERS, Result, Status

# An entry has one cause, so a few of its cases stand for all that are like the failure.
_CASES_FOR_AN_ENTRY = 2
_SECONDS_FOR_A_CASE = 30
_EARLIER = "An earlier finding."


class Listing(NamedTuple):
    case: str
    reason: str


class Recognized(NamedTuple):
    listing: Listing
    opcodes: frozenset[str]  # Those of the failing program that the fault is about.


def earlier_findings(paths: Sequence[Path]) -> list[Shown]:
    """From folders of findings, and from pages of faults. A run that found nothing leaves a folder with no case."""
    pages = [each for each in paths if each.suffix.lower() == PAGE_SUFFIX and not each.is_dir()]
    saved = [each for each in paths if each not in pages and (not each.is_dir() or holds_programs(each))]
    found = [Shown(case, _EARLIER, is_shrunk=True) for case in files.from_paths(saved, as_stablehlo_text)]
    for page in pages:
        faults = faults_on(page)
        if not faults:
            raise Error("the page has no program: each must be in a block that starts with ```hlo", str(page))
        found += faults
    return found


def faults_beside(expectations: Expectations) -> list[Shown]:
    """Those that have no built-in case are on a page. It is left out if the file is for other versions."""
    if expectations.path is None or (expectations.set_aside and not expectations.entries):
        return []
    page = page_beside(expectations.path)
    return faults_on(page) if page.is_file() else []


@dataclass(frozen=True)
class _Outline:
    """What can be compared without running a program."""

    classes: dict[str, set[str]]  # For each opcode, the classes of type that it works on.
    is_sharded: bool

    @classmethod
    def of(cls, module: Module) -> "_Outline":
        classes: dict[str, set[str]] = {}
        for each in working(module.entry):
            classes.setdefault(each.op.name, set()).update(type_classes(each))
        return cls(classes, is_sharded(module))


class _Listed:
    """A case that shows a known fault. It is loaded, run and shrunk only once a failure might be like it."""

    def __init__(self, shown: Shown, entry: Expectation | None, reducer: Reducer) -> None:
        case = shown.case
        self.listing = Listing(case.id, shown.reason)
        self._case = case
        self._is_shrunk = shown.is_shrunk
        self._entry = entry
        self._reducer = reducer
        self._subject = "" if case.path else built_in_subject(case.id)[0]

    def may_be_in(self, module: Module) -> bool:
        """By its id alone."""
        op = OPS.get(self._subject)
        return op is None or op.has(Trait.RUNS_ON_ARRAYS) or op.name in module.opcodes

    def _content(self) -> Content | None:
        try:
            content = self._case.load()
        except Error:  # `run` reports it. Here it excuses nothing.
            return None
        return None if content.graphdef_text else content

    @cached_property
    def _outline_and_opcodes(self) -> tuple[_Outline, frozenset[str]]:
        content = self._content()
        if not content:
            return _Outline({}, is_sharded=False), frozenset()
        opcodes = frozenset(each.op.name for each in essential(content.module))
        return _Outline.of(content.module), opcodes & {self._subject} or opcodes

    @property
    def outline(self) -> _Outline:
        return self._outline_and_opcodes[0]

    @property
    def opcodes(self) -> frozenset[str]:
        """Those that it is about."""
        return self._outline_and_opcodes[1]

    @cached_property
    def failing(self) -> Failing | None:
        """None unless it still fails as its entry says."""
        content = self._content()
        if not content:
            return None
        result, failing = self._reducer.examined(content)
        is_as_listed = self._entry is None or self._entry.excuses(result)
        return failing if failing and is_as_listed and not failing.result.flaky else None

    @cached_property
    def signatures(self) -> set[Signature]:
        """Once it is shrunk; and without its incidentals too."""
        if not self.failing or told_cause(self.failing.result):
            return set()
        smaller = () if self._is_shrunk else self._reducer.smaller(self.failing, _SECONDS_FOR_A_CASE)
        shrunk = [self.failing, *smaller][-1]
        return {signature_of(shrunk), signature_of(self._reducer.without_incidentals(shrunk))}


class KnownFaults:
    def __init__(self, entries: Sequence[Expectation], findings: Sequence[Shown], reducer: Reducer) -> None:
        self._entries = entries
        self._reducer = reducer
        self._findings = [_Listed(each, None, reducer) for each in findings]
        self._named: list[tuple[str, Recognized]] = []  # The complaints of findings that an entry names.

    @cached_property
    def _built_in(self) -> list[list[_Listed]]:
        """For each entry, the cases that it decides."""
        groups: list[list[_Listed]] = [[] for _ in self._entries]
        for case in cases.built_in() if self._entries else ():
            pairs = ["/".join(built_in_subject(case.id))]
            place = next((n for n, entry in enumerate(self._entries) if entry.covers(case.id, pairs)), None)
            if place is not None and case.refusal is None:
                entry = self._entries[place]
                groups[place].append(_Listed(Shown(case, entry.reason), entry, self._reducer))
        return groups

    def by_complaint(self, failing: Failing) -> Recognized | None:
        """Needs no shrinking: the backend says what it said of a known case, and the program has that case's ops."""
        told = told_cause(failing.result)
        if not told or failing.result.flaky:
            return None
        own = _Outline.of(failing.module)
        for complaint, recognized in self._named:
            if complaint == told and recognized.opcodes <= own.classes.keys():
                return recognized
        # A failed check names its place in the backend, but an error's words may serve for many faults.
        do_types_count = failing.result.status == Status.ERROR

        def fits(listed: _Listed) -> bool:
            if not listed.opcodes <= own.classes.keys() or listed.outline.is_sharded > own.is_sharded:
                return False
            return not do_types_count or all(listed.outline.classes[op] <= own.classes[op] for op in listed.opcodes)

        for listed in self._candidates(failing, fits):
            if listed.failing and told_cause(listed.failing.result) == told:
                return Recognized(listed.listing, listed.opcodes)
        return None

    def by_signature(self, shrunk: Failing) -> Recognized | None:
        if shrunk.result.flaky:
            return None
        signature = signature_of(shrunk)
        opcodes = frozenset(each.op.name for each in essential(shrunk.module))
        told = told_cause(shrunk.result)
        named = self._named_by(signature, shrunk.result)
        if named and told:
            self._named.append((told, Recognized(named, opcodes)))
        if named or told:
            return named and Recognized(named, opcodes)
        listing = self._listed_like(shrunk)
        if not listing and (self._entries or self._findings):
            plainer = self._reducer.without_incidentals(shrunk)
            listing = None if plainer is shrunk else self._listed_like(plainer)
        return listing and Recognized(listing, opcodes)

    def _listed_like(self, shrunk: Failing) -> Listing | None:
        signature = signature_of(shrunk)
        opcodes = frozenset(each.op.name for each in essential(shrunk.module))
        own = _Outline.of(shrunk.module)
        do_types_count = len(signature.ops) == 1 and not is_about_places(shrunk.module)

        def fits(listed: _Listed) -> bool:
            if not opcodes <= listed.outline.classes.keys() or listed.outline.is_sharded != own.is_sharded:
                return False
            return not do_types_count or all(own.classes[op] <= listed.outline.classes[op] for op in opcodes)

        return next((each.listing for each in self._candidates(shrunk, fits) if signature in each.signatures), None)

    def _named_by(self, signature: Signature, result: Result) -> Listing | None:
        """By an entry that lists an earlier finding, whose name ends in its signature's digest."""
        for entry in self._entries:
            for pattern in entry.patterns:
                if pattern.endswith(f"-{signature.digest}") and _may_excuse(entry, result):
                    return Listing(pattern, entry.reason)
        return None

    def _candidates(self, failing: Failing, fits: Callable[[_Listed], bool]) -> Iterator[_Listed]:
        yield from filter(fits, self._findings)
        for place, entry in enumerate(self._entries):
            if _may_excuse(entry, failing.result):
                possible = (each for each in self._built_in[place] if each.may_be_in(failing.module))
                yield from islice(filter(fits, possible), _CASES_FOR_AN_ENTRY)


def _may_excuse(entry: Expectation, result: Result) -> bool:
    """One fault may be proven in one program, and only diverge in another."""
    kinds = WRONG_ANSWERS if result.kind in WRONG_ANSWERS else (result.kind,)
    return any(each in entry.statuses for each in kinds)
