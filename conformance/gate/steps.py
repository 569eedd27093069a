"""The progress of one long verdict."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from tqdm import tqdm

from reference.verdict.progress import heard_by
from reports.text import printable

_LONG_VERDICT_SECONDS = 3.0
_REDRAW_SECONDS = 0.2


@contextmanager
def steps_shown(name: str) -> Iterator[None]:
    """On a terminal, a verdict that takes long gets a line that says what it is doing."""
    if not sys.stderr.isatty():
        yield
        return
    step = "the first run"
    is_over = threading.Event()
    start = time.monotonic()

    def heard(new: str) -> None:
        nonlocal step
        step = new

    def show() -> None:
        if is_over.wait(_LONG_VERDICT_SECONDS):
            return
        with tqdm(bar_format="{desc}", leave=False) as line:
            while not is_over.is_set():
                line.set_description_str(f"{printable(name)}, {time.monotonic() - start:.0f} s: {step}")
                is_over.wait(_REDRAW_SECONDS)

    thread = threading.Thread(target=show, daemon=True)
    thread.start()
    try:
        with heard_by(heard):
            yield
    finally:
        is_over.set()
        thread.join()
