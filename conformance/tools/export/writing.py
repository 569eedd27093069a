"""Writing an export: a folder for each case, with its program and inputs, and one for each copy and probe."""

import contextlib
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from tqdm import tqdm

from cases.case import Case, Content
from conformance.delivery.case_folder import HLO, STABLEHLO, CaseFolder
from conformance.delivery.errors import ConversionError
from conformance.delivery.translating import translated_text
from conformance.gate.drivers import source_of
from conformance.gate.suite import Suite, digest, file_digest, suite_version
from conformance.tools.export.digests import program_digest, run_digest, source_digest
from conformance.tools.export.foreseeing import foreseen
from conformance.tools.export.manifest import Entry, Manifest, Other, Written, write_manifest
from conformance.tools.export.reading import exported_content, exported_dialects
from reference import Error, print_hlo
from reference.base.files import write_text
from reference.devices.grid import grid_of
from reference.devices.partitions import partitions_of
from reference.interpreter.boundary import Signature
from reference.ir.module import Dialect


@dataclass(frozen=True)
class Extras:
    """What is written besides each case's HLO and inputs."""

    stablehlo: bool = True
    copies: bool = True


def write_export(suite: Suite, output: Path, extras: Extras) -> Manifest:
    """Folders are numbered, since an id need not be a legal path. Cases that test a refusal are left out."""
    if output.exists() and (not output.is_dir() or any(output.iterdir())):
        raise Error("the folder must be new or empty, so that no old output is taken for a new one", str(output))
    entries = []
    for number, case in enumerate(tqdm(suite.cases, unit="case", delay=1, leave=False, disable=None), 1):
        if case.refusal is None and not case.oversized:
            entry = _entry(case, output / f"{number:05}", extras.stablehlo)
            if extras.copies and not entry.invalid:
                entry = replace(entry, others=_others(entry, output, not suite.paths, extras.stablehlo))
            # A large case that does not load has too little memory here, which is no fault of its own.
            if not (case.is_large and entry.invalid):
                entries.append(entry)
    scope = replace(suite.scope, planned=len(entries))
    manifest = Manifest(suite_version(), suite.fingerprint, not suite.paths, suite.shard, suite.shards, entries, scope)
    write_manifest(manifest, output)
    return manifest


def _entry(case: Case, folder: Path, with_stablehlo: bool) -> Entry:
    try:
        content = case.load()
        Signature.of(content.module)
        partitions_of(content.module)
    except Error as error:
        return Entry(case=case.id, folder=folder.name, invalid=str(error))
    written = _write_folder(content, folder, with_stablehlo)
    return Entry(case=case.id, is_stablehlo=content.module.written_in is Dialect.STABLEHLO, **asdict(written))


def _others(entry: Entry, output: Path, is_built_in: bool, with_stablehlo: bool) -> list[Other]:
    """They are made from the case as `check` will read it, so that it asks for the very same."""
    wanted: dict[tuple[str, ...], Content] = {}
    # If the reference refuses the case, `check` will say why.
    with contextlib.suppress(Error):
        for content in foreseen(exported_content(entry, output, is_built_in), exported_dialects(entry)):
            with contextlib.suppress(Error):  # A live run could not deliver this one either.
                wanted[source_digest(source_of(content)), *map(run_digest, content.inputs)] = content
    others = []
    for number, ((source, *runs), content) in enumerate(wanted.items(), 1):
        written = _write_folder(content, output / f"{entry.folder}-{number}", with_stablehlo)
        others.append(Other(source_digest=source, run_digests=runs, **asdict(written)))
    return others


def _write_folder(content: Content, folder: Path, with_stablehlo: bool) -> Written:
    write_text(folder / HLO, print_hlo(content.module))
    files = CaseFolder(folder).write_inputs(Signature.of(content.module), content.inputs)
    lack = _write_stablehlo(content, folder / STABLEHLO) if with_stablehlo else ""
    partitions = partitions_of(content.module)
    return Written(
        folder=folder.name,
        devices=grid_of(content.module).size,
        runs=[[list(array.shape) for array in inputs] for inputs in content.inputs],
        inputs_digest=digest(map(file_digest, files)),
        no_stablehlo=lack,
        hlo_digest=program_digest(folder / HLO),
        stablehlo_digest=program_digest(folder / STABLEHLO) if with_stablehlo and not lack else "",
        partitions=partitions if partitions > 1 else 0,
    )


def _write_stablehlo(content: Content, file: Path) -> str:
    """Returns why not, if the program has no such form."""
    try:
        text = content.stablehlo_text or translated_text(content.module, keeps_chlo=False)
    except ConversionError as error:
        return str(error)
    write_text(file, text)
    return ""
