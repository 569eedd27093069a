"""How often `explain` names a seeded fault and `shrink` isolates it: `python -m benchmarks.debugging FOLDER`."""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np
from tabulate import tabulate

from benchmarks.simulated.machine import Simulated, Step
from cases.case import Content
from conformance import Program
from conformance.gate.checking import check_case
from conformance.gate.drivers import source_of
from conformance.gate.suite import Suite
from conformance.tools.reproducers.reproducer import size_of
from conformance.workers.worker import Worker
from reference import parse_hlo
from reference.bounds.policy.profile import Profile
from reference.ir.element_types import PRED, Array, convert, type_of
from reference.ir.module import Instruction
from reference.ir.op import OpClass
from reference.ir.shapes import ArrayShape

_MOST_INSTRUCTIONS = 5
_MOST_SECONDS = 60
_BACKEND = "benchmarks.debugging:Seeded"


def _spoilt(right: Array, fault: str) -> Array:
    element = type_of(right)
    values = np.array(right).ravel()
    if element is PRED:
        wrong = ~values
    elif element.is_integer:
        wrong = convert(values.astype(element.widest) ^ 1, element)
    else:
        share = max(2.0**-10, 32 * element.part.unit_roundoff) if fault == "slight" else 0.5
        wrong = convert(values.astype(element.widest) * (1 + share), element)
    places = {"last": np.s_[-1:], "tail": np.s_[8:]}.get(fault, np.s_[:])
    values[places] = wrong[places]
    return values.reshape(right.shape)


FAULTS = ("gross", "slight", "last", "tail")  # All elements; all by a little; the last; those after the eighth.


class Seeded:
    """The reference, wrong in the instruction of this name or, with no name, in each with this opcode."""

    name = "seeded"
    devices = 8
    host_transfers = True

    def __init__(self, opcode: str, fault: str, instruction: str = "") -> None:
        self.spoilt: list[str] = []  # The instructions whose results were changed, in order.

        def change(step: Step, *operands: Any) -> Any:
            right = step.right(*operands)
            if instruction not in ("", step.instruction.name) or isinstance(right, tuple):
                return right
            wrong = _spoilt(np.asarray(right), fault)
            self.spoilt += [step.instruction.name] * (wrong.tobytes() != np.asarray(right).tobytes())
            return wrong

        self.compile = Simulated(self.name, True, change, [opcode]).compile


def _can_be_seeded(instruction: Instruction) -> bool:
    is_plumbing = instruction.op.op_class in (OpClass.STRUCTURE, OpClass.CONTROL)
    return not is_plumbing and isinstance(instruction.shape, ArrayShape)


def _drawn(files: list[Path], draw: random.Random) -> tuple[Path, dict[str, str], str]:
    """A program, a fault that `run` reports, and the first instruction that the fault touches."""
    while True:
        (case,) = Suite.of([file := draw.choice(files)]).cases
        content: Content = case.load()
        work = [x for each in content.module.computations for x in each.live if _can_be_seeded(x)]
        # By opcode first, so that rare ops are met as often as broadcasts.
        opcode = draw.choice(sorted({each.op.name for each in work}))
        options = {"opcode": opcode, "fault": draw.choice(FAULTS)}
        if draw.random() < 0.5:
            options["instruction"] = draw.choice([each.name for each in work if each.op.name == opcode])
        worker = Worker(_BACKEND, options)
        status = check_case(case, worker, Profile(), timeout=10).status
        worker.stop()
        if status == "fail":
            backend = Seeded(**options)
            backend.compile(Program(source_of(content)))(list(content.inputs[0]))
            if backend.spoilt:
                return file, options, backend.spoilt[0]


def _timed(command: str, file: Path, options: dict[str, str], *more: str) -> tuple[str, float]:
    words = [word for key, value in options.items() for word in ("--option", f"{key}={value}")]
    start = time.monotonic()
    done = subprocess.run(
        [
            sys.executable,
            "-m",
            "conformance",
            command,
            str(file),
            "--backend",
            _BACKEND,
            "--minutes",
            "1",
            *words,
            *more,
        ],
        capture_output=True,
        text=True,
    )
    return done.stdout or done.stderr, time.monotonic() - start


def _trial(file: Path, options: dict[str, str], wanted: str) -> list[Any]:
    with tempfile.TemporaryDirectory() as folder:
        told, explaining = _timed("explain", file, options, "--report", folder)
        _, shrinking = _timed("shrink", file, options, "--output", folder)
        small = Path(folder, "case.hlo")
        size = size_of(parse_hlo(small.read_text())) if Path(folder, "case.py").exists() else None
    is_named = told.startswith(f"first wrong: {wanted} ({options['opcode']})")
    is_met = is_named and size is not None and size <= _MOST_INSTRUCTIONS and explaining + shrinking <= _MOST_SECONDS
    seeded = f"{options.get('instruction', 'every ' + options['opcode'])}, {options['fault']}"
    named = "yes" if is_named else f"not {wanted}: {told.partition(chr(10))[0]}"
    return [file.name, seeded, named, size, round(explaining, 1), round(shrinking, 1), is_met]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="of .hlo and .mlir cases")
    parser.add_argument("--trials", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    files = sorted(x for x in options.folder.iterdir() if x.suffix in (".hlo", ".mlir"))
    draw = random.Random(options.seed)
    rows = []
    for _ in range(options.trials):
        rows.append(_trial(*_drawn(files, draw)))
        print(*rows[-1], file=sys.stderr, flush=True)
    print(tabulate(rows, ["program", "fault", "named", "instructions", "explain, s", "shrink, s", "met"]))
    print(f"\n{sum(row[-1] for row in rows)} of {len(rows)} trials met all three terms.")


if __name__ == "__main__":
    main()
