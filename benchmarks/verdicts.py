"""Scores the built-in suite on faulty and on unusual backends, beside two fixed tolerances on the same cases."""

import argparse
import math
import os
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import cache, partial

import numpy as np
from tabulate import tabulate
from tqdm import tqdm

from benchmarks.in_process import InProcess
from benchmarks.simulated import BACKENDS
from cases.case import Case, Content
from conformance.gate.checking import check_case
from conformance.gate.drivers import source_of
from conformance.gate.suite import Suite
from reference.bounds.policy.profile import Profile
from reference.evaluation import evaluate_flat
from reference.ir.element_types import Array, ElementType, Kind, type_of

OURS = "bounds, cuts and probes"
# These faults lie in single ops. The families that put those in company would take hours here, so they need -k.
_IN_COMPANY = ("contexts/", "sizes/", "rewrites/", "layers/", "library/", "loops/", "reread/", "sharding/")
_JAX = {"bf16": 1e-2, "f16": 1e-3, "f32": 1e-6, "f64": 1e-15}


def _jax_default(element: ElementType, size: Array) -> Array:
    return np.asarray(_JAX.get(element.part.name, 0.1) * (1 + size))


def _xla_typical(element: ElementType, size: Array) -> Array:
    absolute, relative = (1e-4, 1e-4) if element.part.bits >= 32 else (0.2, 0.06)
    return np.asarray(np.maximum(absolute, relative * size))


# From a type and the expected magnitudes to the error that is let through.
TOLERANCES: dict[str, Callable[[ElementType, Array], Array]] = {
    "JAX's default tolerance": _jax_default,
    "XLA's typical tolerance": _xla_typical,
}
METHODS = (OURS, *TOLERANCES)


@dataclass
class Score:
    name: str
    cases: int = 0
    changed: int = 0  # The cases on which its outputs are not the reference's. With none, it would test nothing.
    # For each method, the cases that it fails. For a faulty backend, only the first.
    failed: dict[str, list[str]] = field(default_factory=lambda: {method: [] for method in METHODS})
    others: list[str] = field(default_factory=list)  # Of a correct backend: cases that neither pass nor fail.


@cache
def _built_in(k: str) -> list[tuple[Case, Content]]:
    chosen = [case for case in Suite.of(k=k).cases if k or not case.id.startswith(_IN_COMPANY)]
    return [(case, case.load()) for case in chosen if case.refusal is None]


def _is_within(tolerance: Callable[[ElementType, Array], Array], received: Array, expected: Array) -> bool:
    element = type_of(expected)
    with np.errstate(all="ignore"):
        a = received.astype(element.widest)
        b = expected.astype(element.widest)
        if a.shape != b.shape or element.kind not in Kind.INEXACT:
            return bool(np.array_equal(a, b))
        is_near = np.isfinite(b) & (np.abs(a - b) <= tolerance(element, np.abs(b)))
        return bool((is_near | (a == b) | (np.isnan(a) & np.isnan(b))).all())


def changes_an_output(driver: InProcess, content: Content) -> bool:
    outputs = driver.run(source_of(content), content.inputs, math.inf).outputs
    for received, inputs in zip(outputs, content.inputs, strict=False):
        expected = evaluate_flat(content.module, inputs)
        if not all(map(_is_same, received, expected)):
            return True
    return False


def _is_same(received: Array, expected: Array) -> bool:
    """The bits of a NaN do not count."""
    with np.errstate(all="ignore"):
        is_nan = expected != expected
        if received.shape != expected.shape or not np.array_equal(received != received, is_nan):
            return False
    return bool(received[~is_nan].tobytes() == expected[~is_nan].tobytes())


def _tolerances_failing(driver: InProcess, content: Content) -> list[str]:
    outputs = driver.run(source_of(content), content.inputs, math.inf).outputs
    if "rng" in content.module.opcodes:  # No tolerance can judge these.
        return []
    runs = zip(outputs, content.inputs, strict=False)
    pairs = [pair for got, given in runs for pair in zip(got, evaluate_flat(content.module, given), strict=False)]
    return [name for name, tolerance in TOLERANCES.items() if not all(_is_within(tolerance, *pair) for pair in pairs)]


def score(name: str, k: str = "") -> Score:
    """On each case that has an instruction which the backend changes."""
    backend = BACKENDS[name]
    driver = InProcess(backend)
    found = Score(name)
    for case, content in _built_in(k):
        open_to = {method for method in METHODS if not (backend.is_faulty and found.failed[method])}
        if not open_to or not backend.differs_on(content.module, content.graphdef_text):
            continue
        found.cases += 1
        found.changed += changes_an_output(driver, content)
        failing = _tolerances_failing(driver, content) if open_to - {OURS} else []
        if OURS in open_to:
            result = check_case(case.holding(content), driver, Profile(), math.inf)
            if result.status in ("fail", "diverged"):
                failing.append(OURS)
            elif result.status != "pass" and not backend.is_faulty:
                found.others.append(f"{case.id} is {result.status}: {result.message}")
        for method in open_to.intersection(failing):
            found.failed[method].append(case.id)
    return found


def _tables(faulty: list[Score], correct: list[Score]) -> str:
    caught = [[each.name, *(next(iter(each.failed[method]), "MISSED") for method in METHODS)] for each in faulty]
    alarms = [
        [each.name, each.cases, each.changed, *(len(each.failed[method]) for method in METHODS)] for each in correct
    ]
    totals = [
        [
            method,
            sum(bool(each.failed[method]) for each in faulty),
            sum(bool(each.failed[method]) for each in correct),
            sum(len(each.failed[method]) for each in correct),
        ]
        for method in METHODS
    ]
    runs = sum(each.cases for each in correct)
    headings = [
        f"faults caught, of {len(faulty)}",
        f"correct backends accused, of {len(correct)}",
        f"false alarms, in {runs:,}",
    ]
    remarks = [f"{each.name}: {line}" for each in correct for line in (*each.failed[OURS], *each.others)]
    tables = (
        tabulate(
            [[name, ours, *("MISSED" if x == "MISSED" else "caught" for x in rest)] for name, ours, *rest in caught],
            ["fault", "first case that fails", *TOLERANCES],
        ),
        tabulate(alarms, ["false alarms on", "cases", "changed", *METHODS]),
        "\n".join(remarks),
        tabulate(totals, ["method", *headings]),
    )
    return "\n\n".join(filter(None, tables))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="BACKEND", help="the default is all of them")
    parser.add_argument("-k", default="", help="the cases to run, as for `conformance run`")
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    unknown = set(options.names) - BACKENDS.keys()
    if unknown:
        parser.error(f"there is no backend {unknown.pop()}")
    names = sorted(options.names or BACKENDS, key=lambda name: BACKENDS[name].is_faulty)
    with ProcessPoolExecutor(options.jobs) as pool:
        scores = list(
            tqdm(pool.map(partial(score, k=options.k), names), total=len(names), unit="backend", disable=None)
        )
    faulty, correct = ([each for each in scores if BACKENDS[each.name].is_faulty is kind] for kind in (True, False))
    print(_tables(faulty, correct))
    is_misjudged = any(bool(each.failed[OURS]) != BACKENDS[each.name].is_faulty for each in scores)
    return int(is_misjudged or not all(each.changed for each in correct))


if __name__ == "__main__":
    sys.exit(main())
