"""Judging what a device wrote for an export."""

import math
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import itemgetter
from pathlib import Path

import cases
from cases.case import Case, Content
from conformance.delivery.case_folder import DECLINED, HLO
from conformance.gate.blanks import blank_result
from conformance.gate.checking import check_for_report
from conformance.gate.reach import outside_text
from conformance.gate.rules import Rules
from conformance.gate.suite import Suite, checked_ids, digest, selection_flags, suite_version
from conformance.tools.export.device_outputs import Answers
from conformance.tools.export.manifest import MANIFEST, SUPPORT, Entry, read_manifest
from conformance.tools.export.reading import exported_content
from reference import Error
from reference.base.errors import counted
from reports.results import FAILURES, WRONG_ANSWERS, Result, Status
from reports.runs import Scope

# Copying an export gives its files new times, in no fixed order.
_COPYING_SECONDS = 600


@dataclass(frozen=True)
class _ExportedSuite(Suite):
    """Its selection and shard were made when it was exported."""

    selection: str = ""
    exported: Scope = field(kw_only=True)

    @property
    def cases(self) -> list[Case]:
        return self.selected

    @property
    def scope(self) -> Scope:
        flags = f"{self.exported.flags} {self.flags}".strip()
        return replace(self.exported, planned=len(self.selected), flags=flags)

    @cached_property
    def fingerprint(self) -> str:
        return self.selection


class Export:
    def __init__(self, folder: Path, ids: Sequence[str] = (), outputs: Path | None = None) -> None:
        manifest = read_manifest(folder)
        if outputs and not outputs.is_dir():
            raise Error("there is no such folder", str(outputs))
        self._folder = folder
        self._outputs = outputs
        self._is_of_this_release = manifest.suite_version == suite_version()
        self._entries = {entry.case: entry for entry in manifest.cases}
        self._lacks = {each.case: each.lacks for each in manifest.outside}
        self.support_file = folder / SUPPORT if manifest.has_support else None
        numbered = [(entry.number, self._case(entry, manifest.is_built_in)) for entry in manifest.cases]
        numbered += [(each.number, self._absent(each.case, manifest.is_built_in)) for each in manifest.outside]
        exported = [case for _, case in sorted(numbered, key=itemgetter(0))]
        named = checked_ids(ids, exported, str(folder))
        self.suite: Suite = _ExportedSuite(
            known=cases.every_tier() if manifest.is_built_in else exported,
            selected=[case for case in exported if case.id in named or not named],
            shard=manifest.shard,
            shards=manifest.shards,
            paths=() if manifest.is_built_in else (folder / MANIFEST,),
            flags=selection_flags(ids=ids),
            selection=digest([manifest.selection, manifest.suite_version, *ids]),
            exported=manifest.scope or Scope(len(exported), len(exported), str(folder)),
        )

    def _case(self, entry: Entry, is_built_in: bool) -> Case:
        path = None if is_built_in else self._folder / entry.folder / HLO
        return Case(entry.case, lambda _: exported_content(entry, self._folder, is_built_in), path=path)

    def _absent(self, case: str, is_built_in: bool) -> Case:
        def refuse(_: object) -> Content:
            raise Error("it was not exported")

        return Case(case, refuse, path=None if is_built_in else self._folder / MANIFEST)

    def _result(self, case: Case, rules: Rules) -> Result:
        if case.id not in self._lacks:
            return _judged(case, self._answers(case), rules)
        lacks = self._lacks[case.id]
        # As in a live run, only a support file makes it a skip.
        if self.support_file:
            return replace(blank_result(case), status=Status.SKIP, message=outside_text(lacks), lacks=lacks)
        needs = ", ".join(map(str, lacks))
        return replace(blank_result(case), status=Status.UNSUPPORTED, message=f"it was not exported: it needs {needs}")

    def _answers(self, case: Case) -> Answers:
        return Answers(self._entries[case.id], self._folder, self._outputs or self._folder, self._is_of_this_release)

    def results(self, rules: Rules) -> Iterator[Result]:
        settings = rules.settings
        flags = {
            "--outputs": self._outputs,
            "--support": settings.support,
            "--expect": settings.expect,
            "--profile": settings.profile,
        }
        words = ["conformance", "check", str(self._folder)]
        for flag, given in flags.items():
            if given:
                words += [flag, str(given)]
        for path in settings.loaded:
            words += ["--load", str(path)]
        if settings.strict:
            words.append("--strict")
        for case in self.suite.cases:
            result = rules.apply(self._result(case, rules))
            if result.status not in (Status.PASS, Status.UNSUPPORTED, Status.SKIP):
                result = replace(result, rerun=shlex.join([*words, f"--case={case.id}"]))
            yield result

    def warnings(self) -> list[str]:
        found = []
        if any(not entry.invalid and not entry.hlo_digest for entry in self._entries.values()):
            found.append(f"{self._folder}: an older release wrote this export, so an edited program would not show")
        early = [case.id for case in self.suite.cases if case.id in self._entries and self._has_early_outputs(case)]
        if early:
            cause = f"the outputs of {counted(len(early), 'case')}, such as '{early[0]}', are older than the export"
            found.append(f"{self._outputs or self._folder}: {cause}, so they may be from an earlier run")
        return found

    def _has_early_outputs(self, case: Case) -> bool:
        """This only warns, since a board's clock may be wrong."""
        program = self._folder / self._entries[case.id].folder / HLO
        if not program.is_file():
            return False
        answers = self._answers(case)
        folders = map(answers.folder_of, (answers.entry, *answers.entry.others))
        earliest = program.stat().st_mtime - _COPYING_SECONDS
        return any(time < earliest for folder in folders for time in folder.output_times)


def _judged(case: Case, answers: Answers, rules: Rules) -> Result:
    """Where a device left both outputs and a note that it has none, either may be from an earlier run."""
    folder = answers.folder
    note = folder.note
    if note is None or not folder.output_times:
        return _by_what_is_there(case, answers, rules)
    by_outputs = _by_what_is_there(case, replace(answers, heeds_notes=False), rules)
    if by_outputs.kind in (*WRONG_ANSWERS, Status.INVALID):
        return by_outputs
    is_note_older = note.stat().st_mtime < max(folder.output_times)
    # A device that fails midway leaves some outputs and an error, and a copy may put them in any order.
    broke_off = note.name != DECLINED and by_outputs.status in FAILURES
    if is_note_older and not broke_off:
        message = f"the device left both outputs and {note.name}; remove what is from an earlier run:\n{folder.path}"
        return replace(blank_result(case), status=Status.INVALID, message=message)
    return _by_what_is_there(case, answers, rules)


def _by_what_is_there(case: Case, answers: Answers, rules: Rules) -> Result:
    """The device may have left copies out, and another release may want other ones."""
    result = check_for_report(case, answers, rules.profile, math.inf, rules.support)
    if answers.damage:
        return replace(blank_result(case), status=Status.INVALID, message=str(answers.damage))
    # A wrong cut is no proof until it stays wrong behind barriers, and that may be the copy which is lacking.
    is_unconfirmed = answers.may_have_lacked_a_copy and result.status == Status.FAIL
    if not answers.lacks_probe_inputs and not is_unconfirmed:
        return result
    plain = check_for_report(case, replace(answers, heeds_others=False), rules.profile, math.inf, rules.support)
    if not is_unconfirmed or plain.status in WRONG_ANSWERS:
        return plain
    message = f"a copy looks wrong, but the export has no answer for one that would tell: {result.message}"
    return replace(result, status=Status.INCONCLUSIVE, message=message, differences=[], wrong_elements=0)
