"""`conformance check`. Programs and inputs are read back from the export, so a later release can judge it too."""

import math
import shlex
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import ClassVar

import cases
from cases.case import Case, Content
from conformance.checking import check_case
from conformance.exchange.layout import (
    DECLINED,
    FAILED,
    HLO,
    LOG,
    MANIFEST,
    VERSION,
    Entry,
    Manifest,
    array_file,
    from_bytes,
)
from conformance.program import Source
from conformance.settings import Rules
from conformance.suite import Suite, checked_ids, digest, file_digest
from conformance.worker import Outcome
from reference import Error, limits, parse_hlo
from reference.boundary import Signature
from reference.evaluation import checked_value, evaluate_flat
from reference.files import read_bytes, read_text
from reference.hlo.element_types import TOKEN, Array
from reference.hlo.shapes import ArrayShape, Dims
from reports.results import Result
from reports.stored import checked, parsed_json

_MOST_NOTE_BYTES = 6000


@dataclass(frozen=True)
class _ExportedSuite(Suite):
    """Its selection and shard were made when it was exported."""

    selection: str = ""

    @property
    def cases(self) -> list[Case]:
        return self.selected

    @cached_property
    def fingerprint(self) -> str:
        return self.selection


class Export:
    def __init__(self, folder: Path, ids: Sequence[str] = ()) -> None:
        self._folder, manifest = folder, _manifest(folder)
        self._entries = {entry.case: entry for entry in manifest.cases}
        exported = [self._case(entry, manifest.is_built_in) for entry in manifest.cases]
        named = checked_ids(ids, exported, str(folder))
        self.suite: Suite = _ExportedSuite(
            cases.built_in() if manifest.is_built_in else exported,
            [case for case in exported if case.id in named or not named],
            manifest.shard,
            manifest.shards,
            () if manifest.is_built_in else (folder / MANIFEST,),
            digest([manifest.selection, manifest.suite_version, *ids]),
        )

    def _case(self, entry: Entry, is_built_in: bool) -> Case:
        folder = self._folder / entry.folder
        return Case(entry.case, partial(_content, entry, folder), path=None if is_built_in else folder / HLO)

    def results(self, rules: Rules, outputs: Path | None) -> Iterator[Result]:
        flags = {"--outputs": outputs, "--expect": rules.settings.expect, "--profile": rules.settings.profile}
        words = ["conformance", "check", self._folder, *(word for pair in flags.items() if pair[1] for word in pair)]
        words += [word for path in rules.settings.loaded for word in ("--load", path)]
        for case in self.suite.cases:
            entry = self._entries[case.id]
            device = _Answers((outputs or self._folder) / entry.folder, entry)
            result = rules.apply(check_case(case, device, rules.profile, math.inf))
            if result.status not in ("pass", "unsupported"):
                result.rerun = shlex.join(map(str, [*words, f"--case={case.id}"]))
            yield result


def _manifest(folder: Path) -> Manifest:
    if not (file := folder / MANIFEST).is_file():
        raise Error(f"there is no export here: the folder must hold {MANIFEST}", str(folder))
    content = parsed_json(read_text(file), file)
    if (version := content.get("version") if isinstance(content, dict) else None) != VERSION:
        raise Error(f"this release reads version {VERSION} of an export, not {version!r}", str(file))
    manifest: Manifest = checked(Manifest, content, file)
    if odd := next((entry for entry in manifest.cases if not entry.folder.isdecimal()), None):
        raise Error(f"the file is damaged: '{odd.folder}' is not a case's folder", str(file))
    return manifest


def _content(entry: Entry, folder: Path, _: object) -> Content:
    if entry.invalid:
        raise Error(f"it could not be exported: {entry.invalid}")
    module = parse_hlo(read_text(folder / HLO), str(folder / HLO))
    files = [[array_file(folder, run, "in", n) for n in range(len(dims))] for run, dims in enumerate(entry.runs)]
    if digest(file_digest(file) for each in files for file in each) != entry.inputs_digest:
        raise Error("an input file is missing, or has changed since the export", str(folder))

    def argument(file: Path, shape: ArrayShape, dims: list[int]) -> Array:
        return checked_value(from_bytes(read_bytes(file, limits.MEMORY), shape.type, tuple(dims)), shape, str(file))

    shapes = Signature.of(module).inputs
    return Content(
        module, [list(map(argument, each, shapes, dims)) for each, dims in zip(files, entry.runs, strict=True)]
    )


@dataclass(frozen=True)
class _Answers:
    """The files that a device wrote for one case, in the place of a backend."""

    folder: Path
    entry: Entry
    declared: ClassVar[dict[str, str]] = {"devices": str(sys.maxsize), "host_transfers": "True", "recorded": "True"}

    def run(self, source: Source, runs: Sequence[Sequence[Array]], timeout: float) -> Outcome:
        log = self._note(LOG)
        for name, status in ((DECLINED, "unsupported"), (FAILED, "error")):
            if (self.folder / name).is_file():
                note = self._note(name) or "the device gave no reason"
                return Outcome(status, note.partition("\n")[0], output_text=f"{note}\n{log}".strip())
        module, outputs = parse_hlo(source.hlo_text), []
        shapes = Signature.of(module).outputs
        for run, inputs in enumerate(runs):
            sizes = evaluate_flat(module, inputs) if any(shape.bounded for shape in shapes) else None
            arrays = []
            for index, shape in enumerate(shapes):
                array = self._output(run, index, shape, sizes[index].shape if sizes else shape.dims)
                if isinstance(array, Outcome):
                    array.output_text = log
                    return array
                arrays.append(array)
            outputs.append(arrays)
        return Outcome(outputs=outputs, output_text=log)

    def _output(self, run: int, index: int, shape: ArrayShape, true_dims: Dims) -> Array | Outcome:
        file, width = array_file(self.folder, run, "out", index), shape.type.dtype.itemsize
        if shape.type is TOKEN:
            return from_bytes(b"\0", TOKEN, ())
        if not file.is_file():
            if self.entry.no_stablehlo:
                return Outcome("unsupported", self.entry.no_stablehlo)
            return Outcome("error", f"the device wrote no output, and no {DECLINED}:\n{file} is missing")
        for dims in (shape.dims, true_dims):
            if file.stat().st_size == math.prod(dims) * width:
                return from_bytes(read_bytes(file, limits.MEMORY), shape.type, dims)
        sizes = f"{file} has {file.stat().st_size:,} bytes, but {shape} takes {shape.size * width:,}"
        return Outcome("fail", f"an output has the wrong size:\n{sizes}")

    def _note(self, name: str) -> str:
        if not (self.folder / name).is_file():
            return ""
        text = read_bytes(self.folder / name, limits.MEMORY)[:_MOST_NOTE_BYTES].decode("utf-8-sig", errors="replace")
        return "\n".join(text.strip().splitlines())
