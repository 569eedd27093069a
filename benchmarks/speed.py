"""Times the fast path beside XLA:CPU and XLA's HloEvaluator, in one run, on the same inputs.

The workloads and the code that drives the peers come from a folder outside the project; see docs/speed.md.
"""

import argparse
import importlib.util
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tabulate import tabulate
from tqdm import tqdm

import reference
from reference.bounds.profile import Profile
from reference.bounds.verdict import judge
from reference.hlo.shapes import flatten

PATTERNS = ("window_*", "binary_*", "multi_output_fusion")
_LEAST_RUNS, _LEAST_SECONDS = 5, 1.0


@dataclass(frozen=True)
class Timing:
    name: str
    fast_path: float
    xla_cpu: float
    hlo_evaluator: float


def best_time(work: Callable[[], object]) -> float:
    """After one run to warm up."""
    work()
    times: list[float] = []
    while len(times) < _LEAST_RUNS or sum(times) < _LEAST_SECONDS:
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def measure(path: Path, peers: Any, evaluator: Path) -> Timing:
    text = path.read_text(encoding="utf-8")
    module, arguments = reference.parse_hlo(text, str(path)), peers.random_arguments(text)
    on_xla_cpu = peers.compile_for_xla_cpu(text)
    interpreted, interpreting = peers.hlo_evaluator(evaluator, text, arguments)
    answers = {
        "the fast path": flatten(reference.evaluate(module, *arguments)),
        "XLA:CPU": on_xla_cpu(arguments),
        "HloEvaluator": interpreted,
    }
    # A time counts only for a right answer.
    for who, results in answers.items():
        if (status := judge(module, arguments, results, Profile()).status) != "pass":
            raise reference.Error(f"the verdict on the result of {who} is {status}", str(path))
    fast_path = best_time(lambda: reference.evaluate(module, *arguments))
    return Timing(path.stem, fast_path, best_time(lambda: on_xla_cpu(arguments)), interpreting)


def table(timings: Sequence[Timing]) -> str:
    def ratios(group: Sequence[Timing]) -> list[str]:
        gain = statistics.geometric_mean(each.hlo_evaluator / each.fast_path for each in group)
        return [f"{gain:,.1f}", f"{statistics.geometric_mean(each.fast_path / each.xla_cpu for each in group):.2f}"]

    rows = [
        [each.name, *(f"{1000 * t:,.2f}" for t in (each.fast_path, each.xla_cpu, each.hlo_evaluator)), *ratios([each])]
        for each in timings
    ]
    for label, prefix in (("window_*", "window_"), ("all", "")):
        if group := [each for each in timings if each.name.startswith(prefix)]:
            rows.append([f"{label}, geometric mean", "", "", "", *ratios(group)])
    headers = ["workload", "fast path, ms", "XLA:CPU, ms", "HloEvaluator, ms", "HloEvaluator / fast", "fast / XLA:CPU"]
    return tabulate(rows, headers, "github", disable_numparse=True, colalign=["left", *["right"] * 5])


def load_peers(folder: Path) -> Any:
    spec = importlib.util.spec_from_file_location("peers", folder / "peers.py")
    assert spec and spec.loader
    peers = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(peers)
    return peers


def build_evaluator(peers: Path, output: Path) -> Path:
    print("Linking HloEvaluator against the installed TensorFlow", file=sys.stderr)
    if subprocess.run(["bash", peers / "build_hlo_evaluator", sys.executable, output], check=False).returncode:
        raise reference.Error("cannot build HloEvaluator, which needs g++ and tensorflow-cpu")
    return output


def run(data: Path, workloads: Path, evaluator: Path | None) -> str:
    if not (data / "peers" / "peers.py").is_file():
        raise reference.Error("there is no peers/peers.py here; name the folder that has it with --data", str(data))
    if not (paths := [path for pattern in PATTERNS for path in sorted(workloads.glob(f"{pattern}.hlo"))]):
        raise reference.Error(f"there is no workload called {', '.join(PATTERNS)}", str(workloads))
    with tempfile.TemporaryDirectory() as folder:
        evaluator = evaluator or build_evaluator(data / "peers", Path(folder, "hlo_evaluator"))
        peers = load_peers(data / "peers")
        timings = [measure(path, peers, evaluator.resolve()) for path in tqdm(paths, unit="workload", leave=False)]
    return f"{table(timings)}\n\nPython {platform.python_version()} on {platform.machine()}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared"), help="holds peers/ (default: %(default)s)")
    parser.add_argument("--workloads", type=Path, help="holds the programs (default: DATA/workloads)")
    parser.add_argument("--hlo-evaluator", type=Path, help="a built HloEvaluator (default: build one)")
    options = parser.parse_args()
    try:
        print(run(options.data, options.workloads or options.data / "workloads", options.hlo_evaluator))
    except reference.Error as error:
        parser.exit(2, f"{error}\n")


if __name__ == "__main__":
    main()
