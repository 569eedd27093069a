"""Spoils the outputs of each program, and counts how often that breaks the gate.

The backend is the reference. It spoils only the program as given, on the case's own inputs, so copies, probes and
pieces are all right: that is how a fault in a fused kernel looks.
"""

import argparse
import math
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import cache, partial
from multiprocessing import get_context
from pathlib import Path

import numpy as np
from tabulate import tabulate
from tqdm import tqdm

from benchmarks.in_process import InProcess
from cases.case import Case, Content
from conformance.gate.checking import check_case
from conformance.gate.drivers import source_of
from conformance.gate.suite import Suite
from conformance.protocol import Source
from conformance.workers.worker import Outcome
from reference import Error, parse_hlo
from reference.bounds.policy.profile import Profile
from reference.evaluation import evaluate_flat
from reference.ir.element_types import Array, convert, type_of
from reference.verdict.bounded.search import judge_flat

_FAR = 1 / 4
_LEAST_SHARE = 0.98
BREAK_THE_GATE = ("fail", "diverged")


def _nan(output: Array) -> Array:
    element = type_of(output)
    return convert(np.full(output.shape, np.nan), element) if element.part.is_float else output


def _zeros(output: Array) -> Array:
    return np.zeros_like(output)


def _doubled(output: Array) -> Array:
    element = type_of(output)
    return convert(np.asarray(output.astype(element.widest) * 2), element)


def _rows_swapped(output: Array) -> Array:
    return output[::-1].copy() if output.ndim else output


SPOILERS: dict[str, Callable[[Array], Array]] = {
    "NaN": _nan,
    "zeros": _zeros,
    "doubled": _doubled,
    "rows swapped": _rows_swapped,
}


@dataclass(frozen=True)
class Trial:
    case: str
    spoiler: str
    status: str
    message: str


@dataclass(frozen=True)
class _Spoiling:
    """In the place of a worker."""

    program: Source
    spoilt: Sequence[list[Array]]  # For each of the case's own runs.
    capabilities = InProcess.capabilities

    def run(self, source: Source, runs: Sequence[Sequence[Array]], timeout: float) -> Outcome:
        module = parse_hlo(source.hlo_text)
        spoilt = list(self.spoilt) if source == self.program else []
        return Outcome(outputs=[*spoilt, *(evaluate_flat(module, inputs) for inputs in runs[len(spoilt) :])])


def _is_far(spoilt: Array, right: Array, is_open: Array) -> bool:
    """By over a quarter of the norm of its finite elements, or with NaN for one of those."""
    widest = np.complex128 if type_of(right).is_complex else np.float64
    counts = np.isfinite(right.astype(widest)) & ~is_open
    theirs = spoilt.astype(widest)[counts]
    ours = right.astype(widest)[counts]
    if not np.isfinite(theirs).all():
        return True
    scale = np.abs(ours).max(initial=0) or 1
    return bool(np.linalg.norm(theirs / scale - ours / scale) > _FAR * np.linalg.norm(ours / scale))


def _open_elements(content: Content, inputs: Sequence[Array], right: Sequence[Array]) -> list[Array]:
    """For each output, a mask of those that the default profile leaves open themselves."""
    profile = Profile()
    outputs = judge_flat(content.module, inputs, right, profile).outputs
    if not outputs:
        return [np.zeros(each.shape, bool) for each in right]
    masks = []
    for verdict, array in zip(outputs, right, strict=True):
        flags = [np.broadcast_to(part.waived & profile.open_flags, array.shape) for part in verdict.sets]
        masks.append(np.any(flags, axis=0))
    return masks


def trials(case: Case) -> Iterator[Trial]:
    """One for each spoiler that moves an output far."""
    try:
        content = replace(case.load(), following=None)
        right = [evaluate_flat(content.module, inputs) for inputs in content.inputs]
    except Error:
        return
    if "rng" in content.module.opcodes:
        return
    is_open = [_open_elements(content, *run) for run in zip(content.inputs, right, strict=True)]
    loaded = replace(case.holding(content), oversized=None)
    for name, spoil in SPOILERS.items():
        with np.errstate(all="ignore"):
            spoilt = [[spoil(output) for output in run] for run in right]
            runs = zip(spoilt, right, is_open, strict=True)
            counts = any(_is_far(*output) for run in runs for output in zip(*run, strict=True))
        if counts:
            result = check_case(loaded, _Spoiling(source_of(content), spoilt), Profile(), math.inf)
            yield Trial(case.id, name, result.status, result.message)


@cache
def _cases(paths: tuple[Path, ...], k: str) -> list[Case]:
    return [case for case in Suite.of(paths, k).cases if case.refusal is None]


def _trials_of(paths: tuple[Path, ...], k: str, number: int) -> list[Trial]:
    return list(trials(_cases(paths, k)[number]))


def _report(found: Sequence[Trial]) -> str:
    statuses = list(dict.fromkeys([*BREAK_THE_GATE, "inconclusive", "pass", *(each.status for each in found)]))
    rows = []
    for name in (*SPOILERS, "all"):
        counts = Counter(each.status for each in found if name in (each.spoiler, "all"))
        rows.append([name, counts.total(), *(counts[status] for status in statuses)])
    missed = [each for each in found if each.status not in BREAK_THE_GATE]
    remarks = [f"{each.case}, {each.spoiler}: {each.status} {each.message}" for each in missed]
    return "\n".join([*remarks, "", tabulate(rows, ["spoilt with", "runs", *statuses])])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, help="case files or folders; the default is the built-in cases")
    parser.add_argument("-k", default="", help="the cases to spoil, as for `conformance run`")
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    paths = tuple(options.paths)
    count = len(_cases(paths, options.k))
    with ProcessPoolExecutor(options.jobs, get_context("spawn")) as pool:
        by_case = pool.map(partial(_trials_of, paths, options.k), range(count))
        found = [trial for each in tqdm(by_case, total=count, unit="case", disable=None) for trial in each]
    print(_report(found))
    caught = sum(each.status in BREAK_THE_GATE for each in found)
    print(f"\n{caught / max(len(found), 1):.2%} break the gate")
    return int(any(each.status == "pass" for each in found) or not found or caught < _LEAST_SHARE * len(found))


if __name__ == "__main__":
    sys.exit(main())
