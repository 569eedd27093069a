"""Writing an export: a folder for each case, with its program and inputs, and one for each copy and probe."""

import contextlib
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from pathlib import Path

from tqdm import tqdm

from cases.case import Case, Content
from conformance.delivery.case_folder import HLO, STABLEHLO, CaseFolder
from conformance.delivery.errors import ConversionError
from conformance.delivery.translating import translated_text
from conformance.gate.drivers import source_of
from conformance.gate.reach import lacks_for_case, lacks_for_members, lacks_for_program
from conformance.gate.suite import Suite, digest, file_digest, suite_version
from conformance.gate.support_file import load_support
from conformance.protocol import Capabilities
from conformance.tools.export.digests import program_digest, run_digest, source_digest
from conformance.tools.export.foreseeing import ANY_DEVICE, foreseen
from conformance.tools.export.manifest import SUPPORT, Entry, Manifest, Other, Outside, Written, write_manifest
from conformance.tools.export.reading import exported_content, exported_dialects
from reference import Error, print_hlo
from reference.base.files import read_text, write_text
from reference.devices.grid import grid_of
from reference.devices.partitions import partitions_of
from reference.interpreter.boundary import Signature
from reference.ir.module import Dialect
from reports.declared import Support
from reports.results import Lack


@dataclass(frozen=True)
class Target:
    """What is known of the device, and what it is to be given."""

    capabilities: Capabilities = ANY_DEVICE
    support_file: Path | None = None
    dialect: Dialect | None = None
    with_stablehlo: bool = True
    with_copies: bool = True

    @cached_property
    def support(self) -> Support | None:
        return load_support(self.support_file) if self.support_file else None

    @property
    def likely_dialect(self) -> Dialect | None:
        return self.dialect or (self.support.dialect if self.support else None)

    def lacks_for(self, case: Case, content: Content) -> list[Lack]:
        if self.support:
            return lacks_for_case(case, content, self.support, self.capabilities)
        return lacks_for_members(content, self.capabilities)

    def takes(self, content: Content) -> bool:
        return not self.support or not lacks_for_program(content, self.support, self.capabilities)


def write_export(suite: Suite, output: Path, target: Target) -> Manifest:
    """Folders are numbered, since an id need not be a legal path. Cases that test a refusal are left out."""
    if output.exists() and (not output.is_dir() or any(output.iterdir())):
        raise Error("the folder must be new or empty, so that no old output is taken for a new one", str(output))
    if target.support and target.support_file:
        write_text(output / SUPPORT, read_text(target.support_file))
    entries = []
    outside = []
    for number, case in enumerate(tqdm(suite.cases, unit="case", delay=1, leave=False, disable=None), 1):
        if case.refusal is not None or case.oversized:
            continue
        entry = _entry(case, number, output, target)
        if isinstance(entry, Outside):
            outside.append(entry)
        # A large case that does not load has too little memory here, which is no fault of its own.
        elif not (case.is_large and entry.invalid):
            entries.append(entry)
    manifest = Manifest(
        suite_version(),
        suite.fingerprint,
        is_built_in=not suite.paths,
        shard=suite.shard,
        shards=suite.shards,
        cases=entries,
        scope=replace(suite.scope, planned=len(entries)),
        has_support=target.support is not None,
        outside=outside,
    )
    write_manifest(manifest, output)
    return manifest


def _entry(case: Case, number: int, output: Path, target: Target) -> Entry | Outside:
    folder = output / f"{number:05}"
    try:
        content = case.load()
        Signature.of(content.module)
        partitions_of(content.module)
        lacks = target.lacks_for(case, content)
    except Error as error:
        return Entry(case=case.id, folder=folder.name, invalid=str(error))
    if lacks:
        return Outside(case.id, number, lacks)
    entry = Entry(
        case=case.id,
        is_stablehlo=content.module.written_in is Dialect.STABLEHLO,
        likely_dialect=target.likely_dialect.value if target.likely_dialect else "",
        **asdict(_write_folder(content, folder, target.with_stablehlo)),
    )
    if not target.with_copies:
        return entry
    return replace(entry, others=_others(entry, output, not case.path, target))


def _others(entry: Entry, output: Path, is_built_in: bool, target: Target) -> list[Other]:
    """They are made from the case as `check` will read it, so that it asks for the very same."""
    wanted: dict[tuple[str, ...], Content] = {}
    # If the reference refuses the case, `check` will say why.
    with contextlib.suppress(Error):
        for content in foreseen(exported_content(entry, output, is_built_in), exported_dialects(entry)):
            with contextlib.suppress(Error):  # A live run could not deliver this one either.
                if target.takes(content):
                    wanted[source_digest(source_of(content)), *map(run_digest, content.inputs)] = content
    others = []
    for number, ((source, *runs), content) in enumerate(wanted.items(), 1):
        written = _write_folder(content, output / f"{entry.folder}-{number}", target.with_stablehlo)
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
