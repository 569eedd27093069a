"""Times a forward pass of each published model beside XLA:CPU. `verdict_times` times their verdicts."""

import argparse
import tempfile
from pathlib import Path

import jax

import reference
from benchmarks.networks import NETWORKS
from benchmarks.timing import best_time, peak_allocation, table
from conformance import save_jax_case
from reference.interpreter.memory import peak_bytes


def row(name: str, scratch: Path) -> list[str]:
    forward = NETWORKS[name].forward
    arguments = NETWORKS[name].arguments()
    case = save_jax_case(scratch / f"{name}.hlo", forward, *arguments)
    module = reference.parse_hlo(case.read_text(encoding="utf-8"))
    flat = jax.tree.leaves(arguments)
    compiled = jax.jit(forward)
    placed = jax.device_put(arguments)
    theirs = best_time(lambda: compiled(*placed).block_until_ready())
    ours = best_time(lambda: reference.evaluate(module, *flat))
    held = peak_allocation(lambda: reference.evaluate(module, *flat)) + sum(each.nbytes for each in flat)
    times = f"{1000 * ours:,.0f}", f"{1000 * theirs:,.0f}", f"{ours / theirs:.2f}"
    return [name, *times, f"{held / 2**20:,.0f}", f"{held / peak_bytes(module):.2f}"]


if __name__ == "__main__":
    argparse.ArgumentParser(prog="python -m benchmarks.models", description=__doc__).parse_args()
    headers = ["model", "ours, ms", "XLA:CPU, ms", "ours / XLA:CPU", "peak, MiB", "peak / weights and live values"]
    with tempfile.TemporaryDirectory() as folder:
        print(table(headers, [row(name, Path(folder)) for name in NETWORKS]))
