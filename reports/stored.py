"""A run on disk: `results.json`, and the journal that holds the newest results of a run that has not ended."""

import json
from dataclasses import fields, replace
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import msgspec

from reference import Error
from reference.base.files import read_text
from reports.results import STATUSES, Result, Status
from reports.runs import Run

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

VERSION = 1
RESULTS = "results.json"
JOURNAL = "progress.jsonl"


Record = TypeVar("Record")


def as_json(value: object) -> str:
    return json.dumps(value, default=_plain)


def _plain(value: "Enum | DataclassInstance") -> object:
    return value.value if isinstance(value, Enum) else _fields(value)


def _fields(record: "DataclassInstance") -> dict[str, object]:
    """Empty fields of a result are left out."""
    content = {each.name: getattr(record, each.name) for each in fields(record)}
    if not isinstance(record, Result):
        return content
    # An error of 0 ULPs is a measurement, unlike None.
    has_error = record.error_ulps is not None
    return {key: value for key, value in content.items() if value or (key == "error_ulps" and has_error)}


def render_json(run: Run) -> str:
    """One result to a line, for grep and diff."""
    header = {"version": VERSION, "gate_holds": run.gate_holds, **_fields(run), "seconds": round(run.seconds, 2)}
    del header["results"]
    opening = as_json(header).removesuffix("}")
    lines = ",\n".join(map(as_json, run.results))
    return f'{opening}, "results": [\n{lines}\n]}}\n'


def load_run(path: Path) -> Run:
    """From a report's folder, or its results.json."""
    file = path / RESULTS if path.is_dir() else path
    if not file.is_file():
        raise Error(f"there is no report here: it must be a folder that holds {RESULTS}, or that file", str(path))
    content = parsed_json(read_text(file), file)
    if not isinstance(content, dict) or "results" not in content or "version" not in content:
        raise Error("this is not a report's results.json: it lacks a version or results", str(file))
    if content["version"] != VERSION:
        raise Error(f"this release reads version {VERSION}, not {content['version']!r}", str(file))
    if isinstance(content["results"], list):
        _check_statuses(content["results"], file)
    run = decoded(Run, {"backend": "", "backend_version": "", **content}, file)
    results = run.results
    journal = file.with_name(JOURNAL)
    if run.interrupted and journal.is_file():
        newest = {result.case: result for result in results + _read_journal(journal)}
        results = list(newest.values())
    if "scope" not in content:
        results = [_with_signature_marked(result) for result in results]
    return replace(run, results=results)


def _read_journal(journal: Path) -> list[Result]:
    # A killed run may have left its last line unfinished.
    lines = read_text(journal).split("\n")[:-1]
    records = [parsed_json(line, journal, number) for number, line in enumerate(lines)]
    _check_statuses(records, journal)
    return [decoded(Result, record, journal) for record in records]


def _check_statuses(records: list[object], file: Path) -> None:
    """A later release may have more statuses. That is no damage, so it has a message of its own."""
    for record in records:
        if not isinstance(record, dict):
            continue
        status = record.get("status")
        for given in (record.get("observed") or status, status):
            if isinstance(given, str) and given not in STATUSES:
                raise Error(f"the result of '{record.get('case')}' has the unknown status '{given}'", str(file))


def _with_signature_marked(result: Result) -> Result:
    """In a report from before `scope`, a wrong count, type or shape shows only as a `fail` with no wrong element."""
    if result.behaviour == Status.FAIL and not result.differences and not result.sweep:
        return replace(result, wrong_signature=True)
    return result


def parsed_json(text: str, file: Path, lines_before: int = 0) -> object:
    """By Python's parser: msgspec's takes no NaN or lone surrogate, and does not name the line of a fault."""
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise Error(f"not valid JSON: {error.msg}", str(file), lines_before + error.lineno, error.colno) from None
    except (RecursionError, ValueError) as error:
        raise Error(f"not valid JSON: {error}", str(file)) from None


def decoded(kind: type[Record], content: object, file: Path) -> Record:
    """Parsed JSON as a dataclass. Fields that a later release added are passed over."""
    try:
        return msgspec.convert(content, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Error(f"the file is damaged: {error}", str(file)) from None
