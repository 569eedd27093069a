"""Splits the time of `conformance run` on XLA:CPU among the backend, the reference and the harness, and tries -j 2.

Other arguments, such as -k, go to `conformance run`.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack, redirect_stdout
from pathlib import Path
from typing import Any
from unittest.mock import patch

from benchmarks.timing import seconds_for, table
from conformance import cli
from conformance.gate import checking
from conformance.workers.worker import Worker
from reference.verdict.examination import Examination

_PARTS: dict[str, list[tuple[Any, str]]] = {
    "values": [(checking, "evaluate_flat")],
    "bounds": [(Examination, "__init__"), (Examination, "conclude"), (checking, "check_recorded")],
    "loading the backend": [(Worker, "facts")],
    "waiting for the backend": [(Worker, "run")],
}


class _Accounts:
    """Each second goes to the innermost part that is running."""

    def __init__(self) -> None:
        self.seconds: Counter[str] = Counter()
        self._stack = [""]

    def charged(self, part: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def timed(*arguments: Any, **keywords: Any) -> Any:
            start = time.perf_counter()
            self._stack.append(part)
            try:
                return function(*arguments, **keywords)
            finally:
                self._stack.pop()
                spent: Any = time.perf_counter() - start
                self.seconds.update({part: spent, self._stack[-1]: -spent})

        return timed


def one_worker(arguments: list[str], log: Path) -> dict[str, float]:
    accounts = _Accounts()
    backend = ["--backend", "benchmarks.timed_backend:TimedXlaCpu", "--option", f"log={log}"]
    with ExitStack() as stack, redirect_stdout(sys.stderr):
        for part, places in _PARTS.items():
            for owner, name in places:
                stack.enter_context(patch.object(owner, name, accounts.charged(part, getattr(owner, name))))
        whole = seconds_for(lambda: cli.main(["run", *arguments, *backend, "-j", "1"]))
    parts = {"compiling and running, in the backend": sum(map(float, log.read_text(encoding="utf-8").split()))}
    parts |= {part: accounts.seconds[part] for part in ("loading the backend", "values", "bounds")}
    return parts | {"the harness: all the rest": whole - sum(parts.values()), "whole run, -j 1": whole}


def report(arguments: list[str]) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        arguments = [*arguments, "--report", scratch]
        parts = one_worker(arguments, Path(scratch, "seconds"))
        command = [sys.executable, "-m", "conformance", "run", *arguments, "--backend", "xla-cpu", "-j", "2"]
        parts["whole run, -j 2"] = seconds_for(lambda: subprocess.run(command, stdout=sys.stderr, check=True))
    own, *_, alone, together = parts.values()
    rows = [[part, f"{seconds:.1f}", f"{seconds / own:.0%}"] for part, seconds in parts.items()]
    return (
        f"{table(['part', 'seconds', 'of the first'], rows)}\n\n-j 2 is {alone / together:.2f} times as fast as -j 1."
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.harness", description=__doc__)
    print(report(parser.parse_known_args()[1]))
