"""Writing an export: a folder for each case, with its program and inputs."""

from dataclasses import replace
from pathlib import Path

from tqdm import tqdm

from cases.case import Case, Content
from conformance.delivery.errors import ConversionError
from conformance.delivery.translating import translated_text
from conformance.gate.suite import Suite, digest, file_digest, suite_version
from conformance.tools.export.files import HLO, SIGNATURE, STABLEHLO, array_file, program_digest
from conformance.tools.export.manifest import Entry, Manifest, write_manifest
from reference import Error, print_hlo
from reference.base.files import write_text, writing
from reference.devices.grid import grid_of
from reference.devices.partitions import partitions_of
from reference.interpreter.boundary import Signature
from reference.ir.module import Dialect


def write_export(suite: Suite, output: Path, with_stablehlo: bool) -> Manifest:
    """Folders are numbered, since an id need not be a legal path. Cases that test a refusal are left out."""
    if output.exists() and (not output.is_dir() or any(output.iterdir())):
        raise Error("the folder must be new or empty, so that no old output is taken for a new one", str(output))
    entries = []
    for number, case in enumerate(tqdm(suite.cases, unit="case", delay=1, leave=False, disable=None), 1):
        if case.refusal is None and not case.oversized:
            entry = _entry(case, output / f"{number:05}", with_stablehlo)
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
        signature = Signature.of(content.module)
        partitions = partitions_of(content.module)
    except Error as error:
        return Entry(case.id, folder.name, invalid=str(error))
    text = print_hlo(content.module)
    write_text(folder / HLO, text)
    files = []
    for run, inputs in enumerate(content.inputs):
        rows = [(f"in{n}", shape.type, *inputs[n].shape) for n, shape in enumerate(signature.inputs)]
        rows += [(f"out{n}", shape.type, *shape.dims) for n, shape in enumerate(signature.outputs)]
        write_text(folder / f"run{run}" / SIGNATURE, "".join(" ".join(map(str, row)) + "\n" for row in rows))
        for index, array in enumerate(inputs):
            file = array_file(folder, run, "in", index)
            files.append(file)
            with writing(file):
                file.write_bytes(array.tobytes())
    runs = [[list(array.shape) for array in inputs] for inputs in content.inputs]
    lack = _write_stablehlo(content, folder / STABLEHLO) if with_stablehlo else ""
    return Entry(
        case.id,
        folder.name,
        devices=grid_of(content.module).size,
        runs=runs,
        inputs_digest=digest(map(file_digest, files)),
        no_stablehlo=lack,
        hlo_digest=program_digest(folder / HLO),
        stablehlo_digest=program_digest(folder / STABLEHLO) if with_stablehlo and not lack else "",
        is_stablehlo=content.module.written_in is Dialect.STABLEHLO,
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
