"""Shorthand for the tests of the gate: a backend that acts on cue, and a report's colour."""

import json
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

from reference.ir.element_types import BY_NAME
from tests.support.shorthand import BACKENDS, reported, write_case

ON_CUE = f"{BACKENDS}:OnCue"
RUN = ("run", "mine", "--backend", ON_CUE, "-j", "1")
REPORT = "conformance-report"
DEADLINE = 120


def write_cases(*names):
    Path("mine").mkdir(exist_ok=True)
    for name in names:
        write_case(name, "mine")
    return "mine"


def cue(**ways):
    Path("cues.json").write_text(json.dumps(ways))


def statuses(folder=REPORT):
    return {name: result["status"] for name, result in reported(folder).items()}


def colour(folder=REPORT):
    """On which every format must agree."""
    folder = Path(folder)
    (suite,) = ElementTree.parse(folder / "junit.xml").getroot()
    holds = {
        "results.json": json.loads((folder / "results.json").read_text())["gate_holds"],
        "junit.xml": suite.get("failures") == suite.get("errors") == "0",
        "summary.md": "The gate holds" in (folder / "summary.md").read_text(encoding="utf-8"),
        "index.html": "The gate holds" in (folder / "index.html").read_text(encoding="utf-8"),
    }
    assert len(set(holds.values())) == 1, holds
    return "green" if holds["results.json"] else "red"


def expect(*entries):
    """Writes an expectations file, and returns the flags that use it."""
    blocks = [f'[[expect]]\n{entry}\nreason = "Why."\n' for entry in entries]
    Path("known.toml").write_text("version = 1\n" + "".join(blocks))
    return "--expect", "known.toml"


@contextmanager
def stalled(*words):
    """A command in a process of its own, once its backend has reached the cue "stalls"."""
    command = [sys.executable, "-m", "conformance", *words]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
    try:
        wait_until(lambda: Path("stalled").exists() or process.poll() is not None)
        assert process.poll() is None
        yield process
    finally:
        Path("go").touch()
        process.kill()
        process.communicate()


def wait_until(condition):
    end = time.monotonic() + DEADLINE
    while not condition():
        assert time.monotonic() < end
        time.sleep(0.02)


def act_as_device(function, export="out"):
    for run in Path(export).glob("*/run*"):
        rows = [line.split() for line in (run / "signature.txt").read_text().splitlines()]
        inputs = [np.fromfile(run / f"{name}.bin", BY_NAME[kind].dtype) for name, kind, *_ in rows if name[:2] == "in"]
        (run / "out0.bin").write_bytes(function(*inputs).tobytes())


def export_and_answer(cli, *names, flags=(), output="out"):
    """An export with right outputs. `check` judges it with no worker to start."""
    assert cli("export", write_cases(*names), *flags, "--output", output, "--no-stablehlo")[0] == 0
    act_as_device(np.negative, output)
