"""Times the fast path beside XLA:CPU and XLA's HloEvaluator, in one run, on the same inputs."""

import platform
import statistics
import subprocess
import sys
import tempfile
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tqdm import tqdm

import reference
from benchmarks.timing import best_time, seconds_for, table
from benchmarks.workloads import command_line, load_peers, print_report, programs_in, scaled
from reference.ir.shapes import flatten

_OTHER_SCALES = {"a third": 1 / 3, "3 times": 3.0}
_RUNS_FROM_TEXT = 3
_OUTLIER = "array_loop"


@dataclass(frozen=True)
class Timing:
    fast_path: float
    xla_cpu: float
    from_text: float  # The fast path's time with parsing, over XLA:CPU's with compiling.
    hlo_evaluator: float


def measure(path: Path, peers: Any, evaluator: Path | None = None) -> Timing:
    text = path.read_text(encoding="utf-8")
    module = reference.parse_hlo(text, str(path))
    arguments = peers.random_arguments(text)
    on_xla_cpu = peers.compile_for_xla_cpu(text)
    interpreting = 0.0
    answers = {"the fast path": flatten(reference.evaluate(module, *arguments)), "XLA:CPU": on_xla_cpu(arguments)}
    if evaluator:
        answers["HloEvaluator"], interpreting = peers.hlo_evaluator(evaluator, text, arguments)
    # A time counts only for a right answer.
    for who, results in answers.items():
        try:
            reference.assert_conforms(module, arguments, results)
        except reference.Inconclusive:
            print(f"{path.stem}: the result of {who} is within bounds, but those are wide", file=sys.stderr)
        except AssertionError as error:
            raise reference.Error(f"the result of {who} is wrong: {error}", str(path)) from None
    from_text = (
        lambda: reference.evaluate(reference.parse_hlo(text), *arguments),
        lambda: peers.compile_for_xla_cpu(text)(arguments),
    )
    ours, theirs = (min(seconds_for(work) for _ in range(_RUNS_FROM_TEXT)) for work in from_text)
    fast_path = best_time(lambda: reference.evaluate(module, *arguments))
    return Timing(fast_path, best_time(lambda: on_xla_cpu(arguments)), ours / theirs, interpreting)


def _table(timings: dict[str, Sequence[Timing]]) -> str:
    """For each workload: its timing as it stands, and then at the other scales."""

    def ratios(first: Timing, *others: Timing) -> list[float]:
        against_xla = (each.fast_path / each.xla_cpu for each in (first, *others))
        return [first.hlo_evaluator / first.fast_path, *against_xla, max(each.from_text for each in (first, *others))]

    def shown(figures: Sequence[float]) -> list[str]:
        return [f"{figures[0]:,.0f}", *(f"{each:.2f}" for each in figures[1:])]

    rows = [
        [name, *(f"{1000 * t:,.2f}" for t in (each[0].fast_path, each[0].xla_cpu)), *shown(ratios(*each))]
        for name, each in timings.items()
    ]
    columns = zip(*(ratios(*each) for each in timings.values()), strict=True)
    rows.append(["geometric mean", "", "", *shown(list(map(statistics.geometric_mean, columns)))])
    headers = ["workload", "ours, ms", "XLA:CPU, ms", "HloEvaluator / ours", "ours / XLA:CPU"]
    return table([*headers, *(f"at {name}" for name in _OTHER_SCALES), "from text"], rows)


def build_evaluator(peers: Path, output: Path) -> Path:
    print("Linking HloEvaluator against the installed TensorFlow", file=sys.stderr)
    if subprocess.run(["bash", peers / "build_hlo_evaluator", sys.executable, output], check=False).returncode:
        raise reference.Error("cannot build HloEvaluator, which needs g++ and tensorflow-cpu")
    return output


def _beside_xla_cpu(paths: Sequence[Path], peers: Any) -> str:
    timings = {path.stem: measure(path, peers) for path in tqdm(paths, unit="workload", leave=False)}
    ratios = {name: each.fast_path / each.xla_cpu for name, each in timings.items()}
    mean = statistics.geometric_mean(ratio for name, ratio in ratios.items() if name != _OUTLIER)
    ratios[f"geometric mean without {_OUTLIER}"] = mean
    return table(["workload", "ours / XLA:CPU"], [[name, f"{ratio:.2f}"] for name, ratio in ratios.items()])


def report(options: Namespace) -> str:
    peers = load_peers(options.data)
    paths = programs_in(options.workloads or options.data / "workloads")
    if options.quick:
        return _beside_xla_cpu(paths, peers)
    with tempfile.TemporaryDirectory() as scratch:
        evaluator = options.hlo_evaluator or build_evaluator(options.data / "peers", Path(scratch, "hlo_evaluator"))
        folders = [scaled(options.data, scale, Path(scratch)) for scale in _OTHER_SCALES.values()]
        timings: dict[str, Sequence[Timing]] = {}
        for path in tqdm(paths, unit="workload", leave=False):
            # A workload that the script does not write has just the one size.
            others = (file if (file := folder / path.name).exists() else path for folder in folders)
            timings[path.stem] = [measure(path, peers, evaluator.resolve()), *(measure(each, peers) for each in others)]
    return f"{_table(timings)}\n\nPython {platform.python_version()} on {platform.machine()}"


if __name__ == "__main__":
    parser = command_line("speed", __doc__)
    parser.add_argument("--workloads", type=Path, help="holds the programs (default: DATA/workloads)")
    parser.add_argument("--hlo-evaluator", type=Path, help="a built HloEvaluator (default: build one)")
    parser.add_argument("--quick", action="store_true", help="only beside XLA:CPU, and at one size")
    print_report(parser, report)
