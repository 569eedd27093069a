"""Judging what a device wrote for an export. Programs and inputs are read back, so a later release can do it too."""

import math
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path

import cases
from cases.case import Case, Content
from conformance.gate.blanks import blank_result
from conformance.gate.checking import check_case
from conformance.gate.rules import Rules
from conformance.gate.suite import Suite, checked_ids, digest, file_digest, selection_flags
from conformance.tools.export.device_outputs import Answers
from conformance.tools.export.files import DECLINED, HLO, STABLEHLO, array_file, from_bytes, program_digest
from conformance.tools.export.manifest import MANIFEST, Entry, read_manifest
from reference import Error, parse_hlo, parse_stablehlo
from reference.base import limits
from reference.base.errors import counted
from reference.base.files import read_bytes, read_text
from reference.bounds.policy.profile import Profile
from reference.interpreter.boundary import Signature
from reference.ir.element_types import Array
from reference.ir.given import checked_value
from reference.ir.shapes import ArrayShape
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
        self._entries = {entry.case: entry for entry in manifest.cases}
        exported = [self._case(entry, manifest.is_built_in) for entry in manifest.cases]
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
        folder = self._folder / entry.folder
        return Case(
            entry.case, partial(_content, entry, folder, is_built_in), path=None if is_built_in else folder / HLO
        )

    def _answers(self, case: Case) -> Answers:
        entry = self._entries[case.id]
        return Answers((self._outputs or self._folder) / entry.folder, entry)

    def results(self, rules: Rules) -> Iterator[Result]:
        settings = rules.settings
        flags = {"--outputs": self._outputs, "--expect": settings.expect, "--profile": settings.profile}
        words = ["conformance", "check", str(self._folder)]
        for flag, given in flags.items():
            if given:
                words += [flag, str(given)]
        for path in settings.loaded:
            words += ["--load", str(path)]
        if settings.strict:
            words.append("--strict")
        for case in self.suite.cases:
            result = rules.apply(_judged(case, self._answers(case), rules.profile))
            if result.status not in (Status.PASS, Status.UNSUPPORTED):
                result = replace(result, rerun=shlex.join([*words, f"--case={case.id}"]))
            yield result

    def warnings(self) -> list[str]:
        found = []
        if any(not entry.invalid and not entry.hlo_digest for entry in self._entries.values()):
            found.append(f"{self._folder}: an older release wrote this export, so an edited program would not show")
        early = [case.id for case in self.suite.cases if self._has_early_outputs(case)]
        if early:
            cause = f"the outputs of {counted(len(early), 'case')}, such as '{early[0]}', are older than the export"
            found.append(f"{self._outputs or self._folder}: {cause}, so they may be from an earlier run")
        return found

    def _has_early_outputs(self, case: Case) -> bool:
        """This only warns, since a board's clock may be wrong."""
        program = self._folder / self._entries[case.id].folder / HLO
        if not program.is_file():
            return False
        return any(time < program.stat().st_mtime - _COPYING_SECONDS for time in self._answers(case).output_times)


def _judged(case: Case, answers: Answers, profile: Profile) -> Result:
    """Where a device left both outputs and a note that it has none, either may be from an earlier run."""
    note = answers.note
    if note is None or not answers.output_times:
        return check_case(case, answers, profile, math.inf)
    by_outputs = check_case(case, replace(answers, heeds_notes=False), profile, math.inf)
    if by_outputs.kind in (*WRONG_ANSWERS, Status.INVALID):
        return by_outputs
    is_note_older = note.stat().st_mtime < max(answers.output_times)
    # A device that fails midway leaves some outputs and an error, and a copy may put them in any order.
    broke_off = note.name != DECLINED and by_outputs.status in FAILURES
    if is_note_older and not broke_off:
        message = f"the device left both outputs and {note.name}; remove what is from an earlier run:\n{answers.folder}"
        return replace(blank_result(case), status=Status.INVALID, message=message)
    return check_case(case, answers, profile, math.inf)


def _check_unedited(file: Path, exported_digest: str) -> None:
    if exported_digest and file.exists() and program_digest(file) != exported_digest:
        raise Error("the program has changed since the export", str(file))


def _content(entry: Entry, folder: Path, is_built_in: bool, _: object) -> Content:
    if entry.invalid:
        raise Error(f"it could not be exported: {entry.invalid}")
    _check_unedited(folder / HLO, entry.hlo_digest)
    _check_unedited(folder / STABLEHLO, entry.stablehlo_digest)
    if entry.is_stablehlo and entry.stablehlo_digest and (folder / STABLEHLO).exists():
        module = parse_stablehlo(read_text(folder / STABLEHLO), str(folder / STABLEHLO))
    else:
        module = parse_hlo(read_text(folder / HLO), str(folder / HLO))
    files = []
    for run, input_dims in enumerate(entry.runs):
        files.append([array_file(folder, run, "in", index) for index in range(len(input_dims))])
    if digest(file_digest(file) for each in files for file in each) != entry.inputs_digest:
        raise Error("an input file is missing, or has changed since the export", str(folder))

    def argument(file: Path, shape: ArrayShape, dims: list[int]) -> Array:
        return checked_value(from_bytes(read_bytes(file, limits.MEMORY), shape.type, tuple(dims)), shape, str(file))

    shapes = Signature.of(module).inputs
    runs = [list(map(argument, each, shapes, dims)) for each, dims in zip(files, entry.runs, strict=True)]
    return Content(module, runs, needs_partitioner=is_built_in)
