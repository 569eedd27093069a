"""One run of `conformance shrink`. It saves each smaller program, so that a killed run leaves its best."""

import time
from pathlib import Path
from typing import NamedTuple

from conformance.gate.progress import progress_bar
from conformance.tools.reproducers.failures import Failing, Judge
from conformance.tools.reproducers.reproducer import size_of
from conformance.tools.reproducers.saving import save_program
from conformance.tools.shrink.shrinking import smaller_failures
from reference.base.errors import counted


class Shrunk(NamedTuple):
    smallest: Failing
    notes: list[str]
    is_interrupted: bool = False


def shrink_and_save(failing: Failing, judge: Judge, seconds: float, stem: Path) -> Shrunk:
    steps = [failing]
    notes = []
    deadline = time.monotonic() + seconds
    try:
        save_program(failing, stem)
        with progress_bar("attempt") as bar:
            for smaller in smaller_failures(failing, judge, seconds=seconds, on_attempt=bar.update):
                steps.append(smaller)
                save_program(smaller, stem)
                bar.set_postfix_str(counted(size_of(smaller.module), "instruction"), refresh=False)
        if time.monotonic() > deadline:
            notes.append("The time ran out; --minutes gives it more.")
        taken = len(steps)
        _drop_unconfirmed(steps, judge)
        if len(steps) < taken:
            notes.append("Smaller programs failed too, but not again in a fresh process.")
    except KeyboardInterrupt:
        return Shrunk(steps[-1], ["Interrupted: this is the smallest so far."], is_interrupted=True)
    return Shrunk(steps[-1], notes)


def _drop_unconfirmed(steps: list[Failing], judge: Judge) -> None:
    """Drops the last steps, until one fails in a fresh process: a failure may have spoilt the old one."""
    back = 1
    while len(steps) > 1:
        judge.worker.restart()
        last = steps[-1]
        if judge.failing([last.reproducer], last.result, last.is_plain):
            return
        del steps[max(1, len(steps) - back) :]
        back *= 2
