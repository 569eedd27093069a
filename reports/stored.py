"""A run on disk: `results.json`, and the journal that holds the newest results of a run that has not ended."""

import json
from dataclasses import fields, is_dataclass, replace
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from reference import Error
from reference.base.files import read_text
from reports.results import STATUSES, Result, Run

VERSION = 1
RESULTS = "results.json"
JOURNAL = "progress.jsonl"


def as_json(value: Any) -> str:
    return json.dumps(value, default=_fields)


def _fields(record: Any) -> dict[str, Any]:
    """Empty fields of a result are left out."""
    content = {each.name: getattr(record, each.name) for each in fields(record)}
    if isinstance(record, Result):
        return {key: value for key, value in content.items() if value or (key == "error_ulps" and value is not None)}
    return content


def render_json(run: Run) -> str:
    """One result to a line, for grep and diff."""
    header = {"version": VERSION, "gate_holds": run.gate_holds, **_fields(run), "seconds": round(run.seconds, 2)}
    del header["results"]
    return f'{as_json(header)[:-1]}, "results": [\n' + ",\n".join(map(as_json, run.results)) + "\n]}\n"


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
    run: Run = checked(Run, {"backend": "", "backend_version": "", **content}, file)
    if run.interrupted and (journal := file.with_name(JOURNAL)).is_file():
        # A killed run may have left its last line unfinished.
        *lines, _ = read_text(journal).split("\n")
        later = [checked(Result, parsed_json(line, journal, number), journal) for number, line in enumerate(lines)]
        run = replace(run, results=list({result.case: result for result in run.results + later}.values()))
    odd = next((result for result in run.results if not {result.status, result.behaviour} <= {*STATUSES}), None)
    if odd:
        raise Error(f"the result of '{odd.case}' has the unknown status '{odd.behaviour}'", str(file))
    if "scope" not in content:
        _mark_wrong_signatures(run.results)
    return run


def _mark_wrong_signatures(results: list[Result]) -> None:
    """In a report from before `scope`, a wrong count, type or shape shows only as a `fail` with no wrong element."""
    for result in results:
        if result.behaviour == "fail" and not result.differences and not result.sweep:
            result.wrong_signature = True


def parsed_json(text: str, file: Path, lines_before: int = 0) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise Error(f"not valid JSON: {error.msg}", str(file), lines_before + error.lineno, error.colno) from None
    except (RecursionError, ValueError) as error:
        raise Error(f"not valid JSON: {error}", str(file)) from None


def checked(kind: Any, value: Any, file: Path) -> Any:
    try:
        return _built(kind, value, "the content")
    except TypeError as error:
        raise Error(f"the file is damaged: {error}", str(file)) from None


_hints = cache(get_type_hints)


def _built(kind: Any, value: Any, name: str) -> Any:
    """A value from JSON as the annotated type. Fields that a later release added are passed over."""
    if type(value) is kind or (kind is float and type(value) is int):
        return value
    origin = get_origin(kind)
    parts = get_args(kind)
    if origin is UnionType:
        return None if value is None and NoneType in parts else _built(parts[0], value, name)
    if origin is list and isinstance(value, list):
        return [_built(parts[0], each, name) for each in value]
    if origin is dict and isinstance(value, dict):
        return {key: _built(parts[1], each, name) for key, each in value.items()}
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(value, dict):
        hints = _hints(kind)
        return kind(**{key: _built(hints[key], each, key) for key, each in value.items() if key in hints})
    raise TypeError(f"{name} must not hold {repr(value)[:60]}")
