"""However a backend or the reference hangs, the run ends, and leaves no process behind."""

import contextlib
import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import psutil
import pytest

from conformance.protocol import Source
from conformance.workers import worker as worker_module
from conformance.workers.worker import Worker
from tests.support.shorthand import BACKENDS, write_case

PATIENCE_SECONDS = 120
TROUBLE = """
import ctypes, os, pathlib, subprocess, time

class Backend:
    def execute(self, program, arguments):
        if "spawns" in program.hlo_text:
            plain = subprocess.Popen(["sleep", "600"])
            detached = subprocess.Popen(["sleep", "600"], start_new_session=True)
            pathlib.Path("pids.new").write_text(f"{os.getpid()} {plain.pid} {detached.pid}")
            os.rename("pids.new", "pids")
        if "hangs" in program.hlo_text:
            ctypes.PyDLL(None).sleep(600)  # It keeps the GIL.
        if "aborts" in program.hlo_text:
            os.abort()
        while "babbles" in program.hlo_text:
            program.note("ops", "still at it")
        if "pid" in program.hlo_text:
            return [os.getpid()]
        return arguments
"""
LONG_LOOP = """
condition { s = (s32[], f32[64]) parameter(0)
  i = get-tuple-element(s), index=0
  ROOT r = compare(i, s32[] constant(9000000)), direction=LT }
body { s = (s32[], f32[64]) parameter(0)
  i = get-tuple-element(s), index=0
  x = get-tuple-element(s), index=1
  y = f32[64] custom-call(x), custom_call_target="slow"
  ROOT r = tuple(add(i, s32[] constant(1)), y) }
ENTRY main { ROOT w = while(tuple(s32[] constant(0), f32[64] parameter(0))), condition=condition, body=body }
"""
SLOW_CALL = """
import pathlib, time, reference

def slow(x):
    pathlib.Path("evaluating").touch()
    time.sleep({seconds})
    return x

reference.register_custom_call("slow", slow)
"""


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("trouble.py").write_text(TROUBLE)


@pytest.fixture
def worker():
    with contextlib.ExitStack() as stack:
        worker = Worker("trouble.py:Backend", {})
        stack.callback(worker.stop)
        yield worker


@pytest.fixture
def harness():
    with contextlib.ExitStack() as stack:

        def start(*words):
            command = [sys.executable, "-m", "conformance", "run", "-j1", *map(str, words)]
            process = stack.enter_context(subprocess.Popen(command, stdout=subprocess.DEVNULL))
            stack.callback(process.kill)
            return process

        yield start


def family():
    """The worker and its two children, while they live."""
    wait_until(Path("pids").exists)
    processes = [psutil.Process(int(word)) for word in Path("pids").read_text().split()]
    assert all(map(is_alive, processes))
    return processes


def test_a_killed_harness_leaves_no_worker_and_none_of_its_children(harness):
    running = harness(write_case("spawns_and_hangs"), "--backend", "trouble.py:Backend", "--timeout", 600)
    processes = family()
    running.kill()
    wait_until(lambda: not any(map(is_alive, processes)))


def test_a_crashed_backend_leaves_no_children(worker):
    assert worker.run(Source("spawns"), [[]], PATIENCE_SECONDS).status == "done"
    processes = family()
    assert worker.run(Source("aborts"), [[]], PATIENCE_SECONDS).status == "crash"
    wait_until(lambda: not any(map(is_alive, processes)))


def test_a_worker_that_takes_no_more_input_times_out(worker):
    large = [[np.arange(10**6)]]
    ((pid,),) = worker.run(Source("pid"), large, PATIENCE_SECONDS).outputs
    psutil.Process(int(pid)).suspend()
    assert worker.run(Source(""), large, 0.5).status == "timeout"
    assert np.array_equal(worker.run(Source(""), large, PATIENCE_SECONDS).outputs, large)


def test_endless_notes_do_not_put_off_the_timeout(worker, monkeypatch):
    monkeypatch.setattr(worker_module, "_LAG_SECONDS", 0)
    assert worker.run(Source("babbles"), [[]], 0.5).status == "timeout"


@pytest.mark.parametrize("seconds", [0.01, 600], ids=["many-steps", "one-long-step"])
def test_sigterm_ends_a_run_while_the_reference_evaluates(harness, seconds):
    Path("slow.py").write_text(SLOW_CALL.format(seconds=seconds))
    Path("loop.hlo").write_text(LONG_LOOP)
    np.savez("loop.npz", in0=np.ones(64, "f4"))
    running = harness(write_case("first"), "loop.hlo", "--backend", f"{BACKENDS}:Plain", "--load", "slow.py")
    journal = Path("conformance-report/progress.jsonl")
    wait_until(lambda: Path("evaluating").exists() and journal.exists() and journal.read_text())
    running.send_signal(signal.SIGTERM)
    assert running.wait(PATIENCE_SECONDS) > 0
    report = json.loads(Path("conformance-report/results.json").read_text())
    assert [(each["case"], each["status"]) for each in report["results"]] == [("first", "pass")]
