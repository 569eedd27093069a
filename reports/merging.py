"""Joining the shards of a run."""

from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

from reference import Error
from reports.results import Run


def mismatch(run: Run, other: Run, ignoring: str = "") -> str:
    """Why two runs' results do not belong together, if they do not."""
    a, b = run.setup, other.setup
    pairs = {
        "suite version": (a.suite_version, b.suite_version),
        "backend": (f"{run.backend} {run.backend_version}".strip(), f"{other.backend} {other.backend_version}".strip()),
        "set of options": (a.options, b.options),
        "selection of cases": (a.selection, b.selection),
        "number of shards": (run.shards, other.shards),
        "profile": (a.profile, b.profile),
        "set of expectations": (a.expectations, b.expectations),
    }
    for what, (mine, theirs) in pairs.items():
        if mine != theirs and what != ignoring:
            return f"another {what} ({mine or 'none'}, not {theirs or 'none'})"
    return ""


def merged(shards: list[tuple[Path, Run]]) -> Run:
    first_path, first = shards[0]
    by_number: dict[int, tuple[Path, Run]] = {}
    for path, run in shards:
        if problem := mismatch(run, first):
            raise Error(f"this shard is from {problem} than {first_path}", str(path))
        if not 1 <= run.shard <= run.shards:
            raise Error(f"the report is damaged: there is no shard {run.shard}/{run.shards}", str(path))
        if run.shard in by_number:
            raise Error(f"shard {run.shard}/{run.shards} is repeated: {by_number[run.shard][0]} has it too", str(path))
        if run.interrupted:
            raise Error(f"shard {run.shard}/{run.shards} was interrupted; finish it with --resume", str(path))
        by_number[run.shard] = path, run
    if absent := first.shards - len(by_number):
        some = [str(number) for number in range(1, min(first.shards, len(shards) + 10) + 1) if number not in by_number]
        raise Error(f"of {first.shards} shards, these are missing: {', '.join(some)}{', ...' * (absent > len(some))}")
    runs = [run for _, (_, run) in sorted(by_number.items())]
    # Cases were dealt out in turn, so this is the order of the whole run.
    results = [result for turn in zip_longest(*(run.results for run in runs)) for result in turn if result]
    warnings = list(dict.fromkeys(warning for run in runs for warning in run.warnings))
    seconds = sum(run.seconds for run in runs)
    return replace(first, results=results, seconds=seconds, shard=1, shards=1, warnings=warnings)
