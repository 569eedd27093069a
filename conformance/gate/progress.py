"""A run in progress: its bar on the terminal, and its results on disk, where a killed run leaves them."""

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from tqdm import tqdm

import reports
from conformance.gate.rules import Rules
from conformance.gate.suite import Suite
from reports.results import Result
from reports.runs import Run
from reports.stored import JOURNAL, as_json

# Between rewrites of the whole report, which may take at most a twentieth of the time.
_CHECKPOINT_SECONDS = 2.0
_CHECKPOINT_SHARE = 0.05


@contextmanager
def ended_like_ctrl_c() -> Iterator[None]:
    """CI systems cancel a job with SIGTERM."""
    is_main = threading.current_thread() is threading.main_thread()
    caught = []
    if is_main:
        caught = [each for each in (signal.SIGTERM, signal.SIGHUP) if signal.getsignal(each) is signal.SIG_DFL]
    for each in caught:
        signal.signal(each, signal.default_int_handler)
    try:
        yield
    finally:
        for each in caught:
            signal.signal(each, signal.SIG_DFL)


def progress_bar(unit: str, **settings: Any) -> "tqdm[Any]":
    # In a CI log, a redrawn bar would be thousands of lines.
    interval = 0.1 if sys.stderr.isatty() else 30
    return tqdm(unit=unit, mininterval=interval, maxinterval=interval, delay=1, leave=False, **settings)


def follow(results: Iterable[Result], total: int, done: list[Result], so_far: Callable[[], Run], folder: Path) -> None:
    """Adds each result to `done`. Ctrl-C ends this early, and nothing else."""
    start = so_far()
    breaking = len(start.breaking)
    bar = progress_bar("case", total=total, initial=len(done))
    with suppress(KeyboardInterrupt), reports.writing_report(folder):
        if not done:
            # Another run's journal must never stand beside this run's header.
            (folder / JOURNAL).unlink(missing_ok=True)
        due = _checkpoint(so_far, folder)
        with bar, (folder / JOURNAL).open("w", encoding="utf-8", buffering=1) as journal:
            for result in results:
                done.append(result)
                journal.write(as_json(result) + "\n")
                breaking += start.is_broken_by(result)
                bar.set_postfix_str(f"{breaking} failing" if breaking else "", refresh=False)
                bar.update()
                if time.monotonic() > due and len(done) < total:
                    due = _checkpoint(so_far, folder)


def _checkpoint(so_far: Callable[[], Run], folder: Path) -> float:
    """Returns when the next one is due."""
    start = time.monotonic()
    # Even with every result in, there is no verdict before the command has compared and concluded.
    reports.write_report(replace(so_far(), interrupted=True), folder)
    return start + max(_CHECKPOINT_SECONDS, (time.monotonic() - start) / _CHECKPOINT_SHARE)


def followed(
    results: Iterable[Result],
    earlier: Run,
    rules: Rules,
    suite: Suite,
    folder: Path,
    unconfirmed: Sequence[Result] = (),
) -> Run:
    """A failure in `unconfirmed` stands until its case has a result."""
    done = list(earlier.results)
    start = time.monotonic() - earlier.seconds

    def so_far() -> Run:
        run = rules.run_of(suite, [*unconfirmed, *done], time.monotonic() - start, resumed=len(earlier.results))
        return replace(run, interrupted=len(done) < len(suite.cases))

    follow(results, len(suite.cases), done, so_far, folder)
    return so_far()
