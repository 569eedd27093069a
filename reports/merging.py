"""Joining the shards of a run."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

from reference.base.errors import Error, counted
from reports.runs import Run

_MOST_MISSING_NAMED = 10


def mismatch(run: Run, other: Run) -> str:
    """Why two runs' results do not belong together, if they do not."""
    theirs = _identity(other)
    for what, mine in _identity(run).items():
        if mine != theirs[what]:
            return f"another {what} ({mine or 'none'}, not {theirs[what] or 'none'})"
    return ""


def _identity(run: Run) -> dict[str, object]:
    setup = run.setup
    return {
        "suite version": setup.suite_version,
        "backend": f"{run.backend} {run.backend_version}".strip(),
        "set of options": setup.options,
        "set of --load files": setup.loaded,
        "version of the backend's code": setup.backend_code,
        "selection of cases": setup.selection,
        "number of shards": run.shards,
        "profile": setup.profile,
        "support file": setup.support,
        "set of expectations": setup.expectations,
        "setting of --allow-flaky": "on" if setup.allow_flaky else "off",
        "setting of --strict": "on" if setup.strict else "off",
    }


def merged(shards: list[tuple[Path, Run]]) -> Run:
    for path, run in shards:
        _check_whole(path, run)
    runs = _in_order(shards)
    _check_disjoint(shards)
    _check_even(shards)
    # Cases were dealt out in turn, so this is the order of the whole run.
    results = [result for turn in zip_longest(*(run.results for run in runs)) for result in turn if result]
    scope = runs[0].scope
    if scope:
        resumed = sum(run.scope.resumed for run in runs if run.scope)
        scope = replace(scope, planned=len(results), resumed=resumed)
    return replace(
        runs[0],
        results=results,
        seconds=sum(run.seconds for run in runs),
        shard=1,
        shards=1,
        warnings=_each_once(run.warnings for run in runs),
        problems=_each_once(run.problems for run in runs),
        scope=scope,
    )


def _check_whole(path: Path, run: Run) -> None:
    name = f"shard {run.shard}/{run.shards}"
    if not run.has_started:
        raise Error("the last run in this folder did not start; run this shard again", str(path))
    if not 1 <= run.shard <= run.shards:
        raise Error(f"the report is damaged: there is no {name}", str(path))
    if run.interrupted:
        raise Error(f"{name} was interrupted; finish it with --resume", str(path))
    if run.scope and len(run.results) != run.scope.planned:
        counts = f"it has results for {counted(len(run.results), 'case')}, but {name} has {run.scope.planned:,}"
        raise Error(f"the report is damaged: {counts}", str(path))


def _in_order(shards: list[tuple[Path, Run]]) -> list[Run]:
    """Each shard of one run, once."""
    first_path, first = shards[0]
    paths: dict[int, Path] = {}
    for path, run in shards:
        problem = mismatch(run, first)
        if problem:
            raise Error(f"this shard is from {problem} than {first_path}", str(path))
        if run.shard in paths:
            raise Error(f"shard {run.shard}/{run.shards} is repeated: {paths[run.shard]} has it too", str(path))
        paths[run.shard] = path
    if len(paths) < first.shards:
        last = min(first.shards, len(paths) + _MOST_MISSING_NAMED)
        missing = [str(number) for number in range(1, last + 1) if number not in paths]
        if len(paths) + len(missing) < first.shards:
            missing.append("...")
        raise Error(f"of {first.shards} shards, these are missing: {', '.join(missing)}")
    return sorted((run for _, run in shards), key=lambda run: run.shard)


def _check_disjoint(shards: list[tuple[Path, Run]]) -> None:
    homes: dict[str, Path] = {}
    for path, run in shards:
        for result in run.results:
            if result.case in homes:
                raise Error(f"the case '{result.case}' is in {homes[result.case]} too", str(path))
            homes[result.case] = path


def _check_even(shards: list[tuple[Path, Run]]) -> None:
    """An older report does not say how many cases it should have. But no shard gets a second before each has one."""
    most = max(len(run.results) for _, run in shards)
    for path, run in shards:
        if run.scope is None and not run.results and most > 1:
            raise Error(f"the report is damaged: it has no results, though another shard has {most:,}", str(path))


def _each_once(lists: Iterable[list[str]]) -> list[str]:
    return list(dict.fromkeys(text for texts in lists for text in texts))
