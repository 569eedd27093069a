"""A case as its export has it. Programs and inputs are read back, so that a later release can judge them."""

from pathlib import Path

from cases.case import Content
from conformance.delivery.case_folder import HLO, STABLEHLO, CaseFolder, from_bytes
from conformance.gate.suite import digest, file_digest
from conformance.tools.export.digests import program_digest
from conformance.tools.export.manifest import Entry, Written
from reference import Error, parse_hlo, parse_stablehlo
from reference.base import limits
from reference.base.files import read_bytes, read_text
from reference.interpreter.boundary import Signature
from reference.ir.element_types import Array
from reference.ir.given import checked_value
from reference.ir.module import Dialect
from reference.ir.shapes import ArrayShape


def exported_content(entry: Entry, export: Path, is_built_in: bool) -> Content:
    if entry.invalid:
        raise Error(f"it could not be exported: {entry.invalid}")
    check_unedited(entry, export)
    folder = export / entry.folder
    if entry.is_stablehlo and entry.stablehlo_digest and (folder / STABLEHLO).exists():
        module = parse_stablehlo(read_text(folder / STABLEHLO), str(folder / STABLEHLO))
    else:
        module = parse_hlo(read_text(folder / HLO), str(folder / HLO))

    def argument(file: Path, shape: ArrayShape, dims: list[int]) -> Array:
        return checked_value(from_bytes(read_bytes(file, limits.MEMORY), shape.type, tuple(dims)), shape, str(file))

    shapes = Signature.of(module).inputs
    files = _input_files(entry, export)
    runs = [list(map(argument, each, shapes, dims)) for each, dims in zip(files, entry.runs, strict=True)]
    return Content(module, runs, needs_partitioner=is_built_in)


def check_unedited(written: Written, export: Path) -> None:
    folder = export / written.folder
    for file, exported in ((folder / HLO, written.hlo_digest), (folder / STABLEHLO, written.stablehlo_digest)):
        if exported and file.exists() and program_digest(file) != exported:
            raise Error("the program has changed since the export", str(file))
    if digest(file_digest(file) for each in _input_files(written, export) for file in each) != written.inputs_digest:
        raise Error("an input file is missing, or has changed since the export", str(folder))


def exported_dialects(entry: Entry) -> list[Dialect]:
    """The device may have run any of these. It most likely ran the first."""
    if not entry.stablehlo_digest:
        return [Dialect.HLO]
    is_likely = entry.likely_dialect == Dialect.STABLEHLO.value if entry.likely_dialect else entry.is_stablehlo
    return [Dialect.STABLEHLO, Dialect.HLO] if is_likely else [Dialect.HLO, Dialect.STABLEHLO]


def _input_files(written: Written, export: Path) -> list[list[Path]]:
    folder = CaseFolder(export / written.folder)
    return [
        [folder.array_file(run, "in", index) for index in range(len(input_dims))]
        for run, input_dims in enumerate(written.runs)
    ]
