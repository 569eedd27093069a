"""An export's manifest.json, which lists its cases: its fields, and how it is written and read."""

import json
import re
from collections import Counter
from dataclasses import asdict, dataclass, field
from pathlib import Path

from reference import Error
from reference.base.errors import counted
from reference.base.files import read_text, write_text
from reports.results import Lack
from reports.runs import Scope
from reports.stored import decoded, parsed_json

VERSION = 1
MANIFEST = "manifest.json"
SUPPORT = "support.toml"
_FOLDER_NAME = re.compile(r"\d{1,9}(-\d{1,9})?")


@dataclass(frozen=True, kw_only=True)
class Written:
    """One case folder."""

    folder: str
    devices: int = 1
    runs: list[list[list[int]]] = field(default_factory=list)  # The dimensions of each input of each run.
    inputs_digest: str = ""
    no_stablehlo: str = ""  # Why the program has no such form.
    # Of the programs' texts. Older exports have none.
    hlo_digest: str = ""
    stablehlo_digest: str = ""
    partitions: int = 0  # Of a sharded program: the devices that it is to be spread over.


@dataclass(frozen=True, kw_only=True)
class Other(Written):
    """A copy or a probe. Its answer counts only if the verdict asks for what has these digests."""

    source_digest: str = ""
    run_digests: list[str] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Entry(Written):
    case: str
    invalid: str = ""  # Why the case could not be exported.
    is_stablehlo: bool = False  # Whether the case was written in StableHLO.
    others: list[Other] = field(default_factory=list)  # Older exports have none.
    likely_dialect: str = ""  # The one that the device is said to read.

    @property
    def number(self) -> int:
        return int(self.folder.partition("-")[0])


@dataclass(frozen=True)
class Outside:
    """A case that was not exported, since the device does not support it. `check` counts it as `run` would."""

    case: str
    number: int  # Its place among the cases, as the others' folders have it.
    lacks: list[Lack]


@dataclass(frozen=True)
class Manifest:
    suite_version: str
    selection: str
    is_built_in: bool
    shard: int
    shards: int
    cases: list[Entry]
    # Older exports have none of these.
    scope: Scope | None = None
    has_support: bool = False
    outside: list[Outside] = field(default_factory=list)


def write_manifest(manifest: Manifest, folder: Path) -> None:
    """One case to a line, without its empty fields."""
    header = {"version": VERSION, **asdict(manifest)}
    lines = []
    for entry in header.pop("cases"):
        others = [_without_empty(each) for each in entry["others"]]
        lines.append(json.dumps(_without_empty({"case": entry["case"], **entry, "others": others})))
    outside = ",".join(f"\n{json.dumps(each)}" for each in header.pop("outside"))
    opening = json.dumps(header).removesuffix("}")
    listed = ",\n".join(lines)
    write_text(folder / MANIFEST, f'{opening}, "outside": [{outside}], "cases": [\n{listed}\n]}}\n')


def _without_empty(record: dict[str, object]) -> dict[str, object]:
    return {key: value for key, value in record.items() if value}


def read_manifest(folder: Path) -> Manifest:
    file = folder / MANIFEST
    if not file.is_file():
        raise Error(f"there is no export here: the folder must hold {MANIFEST}", str(folder))
    content = parsed_json(read_text(file), file)
    version = content.get("version") if isinstance(content, dict) else None
    if version != VERSION:
        raise Error(f"this release reads version {VERSION} of an export, not {version!r}", str(file))
    manifest = decoded(Manifest, content, file)
    folders = (each for entry in manifest.cases for each in (entry, *entry.others))
    odd = next((each for each in folders if not _FOLDER_NAME.fullmatch(each.folder)), None)
    if odd:
        raise Error(f"the file is damaged: '{odd.folder}' is not a case's folder", str(file))
    if manifest.scope and manifest.scope.planned != len(manifest.cases):
        counts = f"it lists {counted(len(manifest.cases), 'case')}, but the export had {manifest.scope.planned:,}"
        raise Error(f"the file is damaged: {counts}; to check only some, use --case", str(file))
    ids = [each.case for each in manifest.cases] + [each.case for each in manifest.outside]
    repeated = [case for case, count in Counter(ids).items() if count > 1]
    if repeated:
        raise Error(f"the file is damaged: it lists '{repeated[0]}' more than once", str(file))
    return manifest
