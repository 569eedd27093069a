"""Times whole verdicts on XLA:CPU, each beside XLA:CPU's time to compile and run the program once."""

import multiprocessing
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from argparse import Namespace
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import psutil

import reference
from benchmarks.timing import table
from benchmarks.workloads import command_line, print_report
from cases.case import Case
from cases.files import from_paths
from conformance import save_jax_case
from conformance.gate.checking import check_case
from conformance.workers.jaxlib_process import as_stablehlo_text
from conformance.workers.worker import Worker
from reference.bounds.policy.profile import Profile
from reports.results import FAILURES, Result, Status
from reports.stored import load_run

_T = TypeVar("_T")

_MODELS = ("gpt2", "resnet50", "smollm2")
_FROM_THE_CORPUS = ("rk4_lorenz", "chlo_special")
_FAULTY_LAYER = "model.layers.15"
_CASES_THAT_FAIL = "unary and f32"
_TIMEOUT_SECONDS = 1800.0
_WARM_UP = """func.func @main(%x: tensor<3xf32>) -> tensor<3xf32> {
  %r = stablehlo.tanh %x : tensor<3xf32>
  return %r : tensor<3xf32>
}"""


class Seconds(NamedTuple):
    wall: float
    cpu: float  # Of all threads, in this process and its children.


class Measured(NamedTuple):
    result: Result
    seconds: Seconds
    peak_bytes: int  # Resident, of the harness alone.


def _in_a_new_process(function: Callable[..., _T], *arguments: Any) -> _T:
    """This process stays small, since Linux counts its peak as a child's too."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def _now() -> Seconds:
    children = [sum(each.cpu_times()[:4]) for each in psutil.Process().children(recursive=True)]
    ended = resource.getrusage(resource.RUSAGE_CHILDREN)
    return Seconds(time.perf_counter(), time.process_time() + sum(children) + ended.ru_utime + ended.ru_stime)


def _timed(work: Callable[[], _T]) -> tuple[_T, Seconds]:
    start = _now()
    found = work()
    end = _now()
    return found, Seconds(end.wall - start.wall, end.cpu - start.cpu)


def _saved_model(name: str, folder: Path) -> Path:
    from benchmarks.networks import NETWORKS

    return save_jax_case(folder / name, NETWORKS[name].forward, *NETWORKS[name].arguments())


def _case(path: Path) -> Case:
    (case,) = from_paths([path], as_stablehlo_text)
    return case


def _compiled_and_run(path: Path) -> tuple[Seconds, int]:
    """Also the number of elements in its arguments."""
    import jax
    from jaxlib import xla_client

    inputs = _case(path).load().inputs[0]
    device = jax.devices("cpu")[0]
    placed = jax.block_until_ready(jax.device_put(list(inputs), device))
    text = path.read_text(encoding="utf-8")

    def compiled(text: str) -> Any:
        return device.client.compile_and_load(text, xla_client.DeviceList((device,)), xla_client.CompileOptions())

    compiled(_WARM_UP)
    _, seconds = _timed(lambda: jax.block_until_ready(compiled(text).execute(placed)))
    return seconds, sum(each.size for each in inputs)


def _verdict(path: Path, backend: str = "xla-cpu", options: dict[str, str] | None = None) -> Measured:
    """From reading the case's files to its result. Like XLA:CPU alone, the worker has compiled once before."""
    warm_up = path.with_name("warm_up.mlir")
    warm_up.write_text(_WARM_UP, encoding="utf-8")
    worker = Worker(backend, options or {})
    try:
        case = _case(path)
        check_case(_case(warm_up), worker, Profile(), _TIMEOUT_SECONDS)
        result, seconds = _timed(lambda: check_case(case, worker, Profile(), _TIMEOUT_SECONDS))
        return Measured(result, seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024)
    finally:
        worker.stop()


def _row(name: str, ours: Seconds, theirs: Seconds) -> list[str]:
    ratios = f"{ours.wall / theirs.wall:.1f}", f"{ours.cpu / theirs.cpu:.1f}"
    return [name, f"{ours.wall:.1f}", f"{theirs.wall:.2f}", *ratios]


def _verdict_row(path: Path) -> list[str]:
    baseline, elements = _in_a_new_process(_compiled_and_run, path)
    result, seconds, peak_bytes = _in_a_new_process(_verdict, path)
    if result.status != Status.PASS:
        raise reference.Error(f"the verdict must be a pass, but is {result.status}: {result.message}", str(path))
    over_weights = f"{peak_bytes / (4 * elements):.1f}" if path.stem in _MODELS else ""
    of_backend = f"{result.backend_seconds / baseline.wall:.1f}"
    return [*_row(path.stem, seconds, baseline), of_backend, f"{peak_bytes / 2**20:,.0f}", over_weights]


def _fault_in_one_layer(path: Path) -> str:
    backend = "benchmarks.odd_backends:WrongInOneLayer"
    result, seconds, _ = _in_a_new_process(_verdict, path, backend, {"layer": _FAULTY_LAYER})
    if result.status != Status.FAIL or f"in layer {_FAULTY_LAYER};" not in result.message:
        raise reference.Error(f"the failure must name {_FAULTY_LAYER}, but is {result.status}: {result.message}")
    return f"With a fault in {_FAULTY_LAYER}, after {seconds.wall:.0f} s: {result.message}"


def _whole_run(backend: str, report: Path) -> tuple[list[Result], Seconds]:
    command = [sys.executable, "-m", "conformance", "run", "-k", _CASES_THAT_FAIL, "-j", "1", "--report", str(report)]
    command += ["--backend", f"benchmarks.odd_backends:{backend}"]
    _, seconds = _timed(lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=False))
    return list(load_run(report).results), seconds


def _failing_row(scratch: Path) -> list[str]:
    green, green_seconds = _whole_run("LoadsLate", scratch / "green")
    red, red_seconds = _whole_run("LoadsLateAndFails", scratch / "red")
    failed = [sum(each.status in FAILURES for each in run) for run in (green, red)]
    # These backends list none of XLA:CPU's own faults.
    if failed[0] > len(green) / 50 or failed[1] <= len(red) / 2:
        raise reference.Error(f"few and most of {len(red)} cases must fail, but {failed[0]} and {failed[1]} do")
    return [*_row(f"{failed[1]} of {len(red)} cases fail", red_seconds, green_seconds), "", "", ""]


def report(options: Namespace) -> str:
    rows = []
    notes = []
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        for name in options.only:
            if name in _MODELS:
                rows.append(_verdict_row(_in_a_new_process(_saved_model, name, scratch)))
            elif name in _FROM_THE_CORPUS:
                rows.append(_verdict_row(_copied(options.data / "corpus" / "modern" / name, scratch)))
            elif name == "failing":
                rows.append(_failing_row(scratch))
            else:
                notes.append(_fault_in_one_layer(_in_a_new_process(_saved_model, "smollm2", scratch)))
    headers = ["work", "verdict, s", "baseline, s", "ratio", "in CPU time", "backend / baseline"]
    headers += ["peak, MiB", "peak / weights in f32"]
    return "\n\n".join([table(headers, rows), *notes])


def _copied(stem: Path, scratch: Path) -> Path:
    if not stem.with_suffix(".mlir").is_file():
        raise reference.Error("there is no such program; name the folder that has corpus/ with --data", f"{stem}.mlir")
    shutil.copy(stem.with_suffix(".npz"), scratch)
    return Path(shutil.copy(stem.with_suffix(".mlir"), scratch))


if __name__ == "__main__":
    everything = [*_MODELS, *_FROM_THE_CORPUS, "failing", "layer"]
    parser = command_line("verdict_times", __doc__)
    parser.add_argument("--only", nargs="+", choices=everything, default=everything, help="the rows (default: all)")
    print_report(parser, report)
