import io
import sys
import time

import pytest

from conformance.gate import steps
from reference.verdict import progress


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize("stream", [Terminal, io.StringIO])
def test_a_long_verdict_shows_its_step_on_a_terminal_alone(monkeypatch, stream):
    monkeypatch.setattr(sys, "stderr", stream())
    monkeypatch.setattr(steps, "_LONG_VERDICT_SECONDS", 0.0)
    monkeypatch.setattr(steps, "_REDRAW_SECONDS", 0.01)
    deadline = time.monotonic() + (30 if stream is Terminal else 0.1)
    with steps.steps_shown("model\x1b[2J"), progress.stage("run 1 of 2"):
        progress.report("cut 7")
        while "cut 7" not in sys.stderr.getvalue() and time.monotonic() < deadline:
            time.sleep(0.01)
    shown = sys.stderr.getvalue()
    assert " s: run 1 of 2: cut 7" in shown if stream is Terminal else not shown
    assert "\x1b[2J" not in shown
