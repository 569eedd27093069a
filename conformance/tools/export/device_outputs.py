"""The files that a device wrote for one case, its copies and its probes, in the place of a backend."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from conformance.delivery.case_folder import (
    DECLINED,
    FAILED,
    LOG,
    PARTITIONED,
    CaseFolder,
    MisfitOutput,
    MissingOutput,
)
from conformance.protocol import Capabilities, Source
from conformance.tools.export.digests import run_digest, source_digest
from conformance.tools.export.foreseeing import ANY_DEVICE
from conformance.tools.export.manifest import Entry, Other, Written
from conformance.tools.export.reading import check_unedited, exported_dialects
from conformance.workers.channel import Ending
from conformance.workers.worker import Outcome
from reference import Error, parse_hlo
from reference.ir.element_types import Array

_STATUS_OF_NOTE = {FAILED: Ending.ERROR, DECLINED: Ending.UNSUPPORTED}
_LEFT_OUT = "the export has no answer for it"


@dataclass
class Answers:
    """It serves one judgement of the case, and keeps what that asked for in vain."""

    entry: Entry
    export: Path
    outputs: Path  # The folder that has the device's files.
    is_of_this_release: bool
    heeds_notes: bool = True
    heeds_others: bool = True
    lacks_probe_inputs: bool = field(default=False, init=False)
    _lacks_a_program: bool = field(default=False, init=False)
    # An Error from a copy would be taken for a conversion that failed, so it is kept here.
    damage: Error | None = field(default=None, init=False)
    _own_source: Source | None = field(default=None, init=False)

    @property
    def folder(self) -> CaseFolder:
        return self.folder_of(self.entry)

    def folder_of(self, written: Written) -> CaseFolder:
        return CaseFolder(self.outputs / written.folder)

    @cached_property
    def answered(self) -> list[Other]:
        """The copies and probes that the device ran as they are written, or said why not."""
        return [each for each in self.entry.others if self.folder_of(each).note or self._has_outputs(each)]

    @property
    def may_have_lacked_a_copy(self) -> bool:
        """If this release's export was answered in full, whatever else was asked for is a piece."""
        is_whole = self.is_of_this_release and len(self.answered) == len(self.entry.others)
        return self._lacks_a_program and not is_whole

    @property
    def capabilities(self) -> Capabilities:
        spmd = bool(self.folder.note) or self._was_partitioned(self.entry)
        return replace(ANY_DEVICE, spmd=spmd, runs_other_programs=self.heeds_others and bool(self.answered))

    def run(self, source: Source, runs: Sequence[Sequence[Array]], timeout: float) -> Outcome:
        self._own_source = self._own_source or source  # The case's own program is the first to be asked for.
        if source != self._own_source:
            outcome = self._from_others(source, runs)
            self._lacks_a_program |= outcome is None
            return outcome or Outcome(Ending.UNSUPPORTED, _LEFT_OUT)
        own_count = len(self.entry.runs)
        noted = self._noted(self.entry) if self.heeds_notes else None
        own = noted or self._read(self.entry, source, runs[:own_count])
        if own.status != Ending.DONE or len(runs) == own_count:
            return own
        probes = self._from_others(source, runs[own_count:])
        if probes is None or probes.status == Ending.UNSUPPORTED:
            self.lacks_probe_inputs = True
            return Outcome(Ending.UNSUPPORTED, _LEFT_OUT)
        if probes.status != Ending.DONE:
            return replace(probes, message=f"on probe inputs: {probes.message}")
        return replace(own, outputs=own.outputs + probes.outputs)

    def _from_others(self, source: Source, runs: Sequence[Sequence[Array]]) -> Outcome | None:
        """Only an answer to this very program, on these very inputs, will do."""
        wanted = source_digest(source)
        alike = [each for each in self.answered if each.source_digest == wanted]
        digests = [run_digest(inputs) for inputs in runs] if alike else []
        other = next((each for each in alike if each.run_digests == digests), None)
        if other is None:
            return None
        folder = self.folder_of(other)
        try:
            check_unedited(other, self.export)
        except Error as error:
            self.damage = error
            return None
        outcome = self._read(other, source, runs)
        if folder.note and outcome.status == Ending.DONE:
            cause = f"the device left both outputs and {folder.note.name}; remove what is from an earlier run"
            self.damage = Error(cause, str(folder.path))
        return self._noted(other) or outcome

    def _has_outputs(self, other: Other) -> bool:
        return bool(self.folder_of(other).output_times) and (not other.partitions or self._was_partitioned(other))

    def _was_partitioned(self, written: Written) -> bool:
        return (self.folder_of(written).path / PARTITIONED).is_file()

    def _noted(self, written: Written) -> Outcome | None:
        folder = self.folder_of(written)
        if folder.note is None:
            return None
        reason = folder.reason_in(folder.note)
        shown = f"{reason}\n{folder.text_of(LOG)}".strip()
        return Outcome(_STATUS_OF_NOTE[folder.note.name], reason.partition("\n")[0], output_text=shown)

    def _read(self, written: Written, source: Source, runs: Sequence[Sequence[Array]]) -> Outcome:
        folder = self.folder_of(written)
        module = parse_hlo(source.hlo_text)
        outcome = Outcome(output_text=folder.text_of(LOG), dialects=exported_dialects(self.entry))
        try:
            return replace(outcome, outputs=[folder.outputs(module, *each) for each in enumerate(runs)])
        except MisfitOutput as error:
            return replace(outcome, status=Ending.FAIL, message=str(error))
        except MissingOutput as error:
            # A device that wrote some outputs did take the program, in whatever form.
            if written.no_stablehlo and not folder.output_times:
                return replace(outcome, status=Ending.UNSUPPORTED, message=written.no_stablehlo)
            return replace(outcome, status=Ending.ERROR, message=str(error))
