"""Times importing and parsing, and shows how time and memory grow when the workloads are ten times the size."""

import os
import re
import subprocess
import sys
import tempfile
import time
import timeit
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from tqdm import tqdm

import reference
from benchmarks.timing import best_time, peak_allocation, table
from benchmarks.workloads import command_line, load_peers, print_report, programs_in, scaled
from cases import layers
from conformance.delivery.artifacts import mlir_context, parsed
from reference.interpreter.memory import peak_bytes

_SCALE = 10
_IMPORTS = 5
_PARSES = 5
_GENERIC_OP = re.compile(r'"\w+\.\w+"\(')
_IMPORT = "import numpy, time; start = time.perf_counter(); import reference; print(time.perf_counter() - start)"


def import_seconds(scratch: Path) -> float:
    """The first run compiles the modules, as installing them does."""
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(scratch)}
    return min(
        float(subprocess.check_output([sys.executable, "-c", _IMPORT], env=environment)) for _ in range(_IMPORTS)
    )


def instructions_a_second(paths: list[Path]) -> float:
    texts = [path.read_text(encoding="utf-8") for path in paths]
    count = sum(len(each.instructions) for text in texts for each in reference.parse_hlo(text).computations)
    return count / best_time(lambda: list(map(reference.parse_hlo, texts)))


def stablehlo_parsing(paths: list[Path]) -> str:
    """A table of ops a second of CPU time. The texts are jaxlib's own prints."""
    context = mlir_context()
    programs = {
        "the workloads": list(map(_as_stablehlo, paths)),
        "JAX's layers": [text for case in layers.cases() if (text := case.load().stablehlo_text)],
    }
    parsers = reference.parse_stablehlo, partial(parsed, context=context)
    rows = []
    for name, given in programs.items():
        modules = [parsed(text, context).operation for text in given]
        generic = [each.get_asm(print_generic_op_form=True) for each in modules]
        count = sum(len(_GENERIC_OP.findall(text)) for text in generic)
        for form, texts in {"pretty": [each.get_asm() for each in modules], "generic": generic}.items():
            speeds = (f"{count / _cpu_seconds(parse, texts):,.0f}" for parse in parsers)
            rows.append([name, f"{count / len(texts):.0f}", form, *speeds])
    return table(["StableHLO", "ops in a program", "form", "our ops a second", "jaxlib's"], rows)


def _as_stablehlo(path: Path) -> str:
    return reference.print_stablehlo(reference.parse_hlo(path.read_text(encoding="utf-8")))


def _cpu_seconds(parse: Callable[[str], object], texts: list[str]) -> float:
    return min(timeit.repeat(lambda: list(map(parse, texts)), "gc.enable()", time.process_time, _PARSES, 1))


def costs(path: Path, peers: Any) -> tuple[float, float, int, int]:
    """Our seconds and XLA:CPU's; then our bytes, arguments included, and those of the live values."""
    text = path.read_text(encoding="utf-8")
    module = reference.parse_hlo(text, str(path))
    arguments = peers.random_arguments(text)
    on_xla_cpu = peers.compile_for_xla_cpu(text)
    seconds = best_time(lambda: reference.evaluate(module, *arguments)), best_time(lambda: on_xla_cpu(arguments))
    held = peak_allocation(lambda: reference.evaluate(module, *arguments)) + sum(each.nbytes for each in arguments)
    return *seconds, held, peak_bytes(module)


def report(options: Namespace) -> str:
    peers = load_peers(options.data)
    paths = programs_in(options.data / "workloads")
    rows = []
    with tempfile.TemporaryDirectory() as scratch:
        importing = import_seconds(Path(scratch))
        larger = scaled(options.data, _SCALE, Path(scratch))
        parsing = instructions_a_second(paths)
        for path in tqdm(paths, unit="workload", leave=False):
            small = costs(path, peers)
            large = costs(larger / path.name, peers)
            growth = (after / before for before, after in zip(small[:3], large[:3], strict=True))
            rows.append([path.stem, *(f"{each:.1f}" for each in (*growth, large[2] / large[3]))])
    headers = ["workload", "our time", "XLA:CPU's time", "our memory", "our memory / live values"]
    return (
        f"`import reference` takes {importing:.2f} s beyond NumPy.\n"
        f"Parsing and verifying the workloads: {parsing:,.0f} instructions a second.\n\n"
        f"{stablehlo_parsing(paths)}\n\n"
        f"Growth at {_SCALE} times the size:\n\n{table(headers, rows)}"
    )


if __name__ == "__main__":
    print_report(command_line("scaling", __doc__), report)
