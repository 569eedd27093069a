"""`conformance fuzz` on backends with known faults."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from conformance.strategies import programs
from conformance.tools.fuzz import campaign, reducing
from conformance.tools.fuzz.drawing import drawn
from conformance.tools.fuzz.known import earlier_findings
from conformance.tools.fuzz.support import Support
from conformance.tools.reproducers.reproducer import size_of
from reference import parse_hlo, print_hlo
from reference.formats.npz import save_arrays
from reference.ir.element_types import ARRAY_TYPES
from tests.support.shorthand import array, reducer, reported, results_in, verdict

BACKENDS = """
import os
from dataclasses import replace

import conformance
import reference
from reference.transforms.rewriting import rewrite
from reference.ir.shapes import flatten
from reference.ops import OPS


class Right:
    name = "mine"

    def execute(self, program, arguments):
        return flatten(reference.evaluate(rewrite(reference.parse_hlo(program.hlo_text), self.rule), *arguments))

    def rule(self, instruction):
        return instruction


class TwoFaults(Right):
    def rule(self, x):
        if x.op.name == "reverse":
            return x.operands[0]
        return replace(x, op=OPS["minimum"]) if x.op.name == "maximum" else x


class Aborts(Right):
    def rule(self, x):
        return os.abort() if x.op.name == "reverse" else x


class Narrow(Right):
    def rule(self, x):
        if x.op.name == "slice" or "f32" in str(x.shape):
            raise conformance.Unsupported("not yet")
        return x


class Tires(Right):
    runs = 0

    def execute(self, program, arguments):
        self.runs += 1
        if self.runs > 3:
            raise RuntimeError("out of handles")
        return super().execute(program, arguments)
"""
FEW = ("--types", "s32", "--ops", "add,maximum,reverse,slice,broadcast")
LISTS_MAXIMUM = """version = 1
[[expect]]
cases = ["binary/maximum/s32/rank-4"]
status = "fail"
reason = "It takes the minimum."
"""


@pytest.fixture
def fuzz(cli):
    Path("mine.py").write_text(BACKENDS)

    def run(backend, count, *more, output="found"):
        return cli("fuzz", "--backend", backend, "--programs", count, "--seed", 1, "--output", output, *more)

    return run


def findings(folder="found"):
    return [each for each in results_in(folder) if each["case"].startswith("findings/")]


def test_each_cause_becomes_one_small_case(fuzz, cli):
    status, output, _ = fuzz("mine.py:TwoFaults", 20, *FEW)
    cases = sorted(Path("found").glob("*.hlo"))
    modules = [parse_hlo(each.read_text()) for each in cases]
    assert [each.entry.root.op.name for each in modules] == ["maximum", "reverse"]
    assert (status, list(map(size_of, modules)), "2 findings" in output) == (1, [1, 1], True)
    assert not any("Found in 1 program " in each["message"] for each in findings())
    assert all(each.stem in Path("found/index.html").read_text() and each.with_suffix(".py").exists() for each in cases)
    assert cli(*findings()[0]["rerun"].split()[1:])[0] == 1
    assert cli("run", "found", "--backend", "mine.py:Right")[0] == 0


def test_known_faults_are_counted_and_leave_the_status_alone(fuzz):
    Path("one.toml").write_text(LISTS_MAXIMUM)
    status, output, _ = fuzz("mine.py:TwoFaults", 12, *FEW, "--expect", "one.toml")
    assert (status, [each["op"] for each in findings()]) == (1, ["reverse"])
    assert "It takes the minimum." in output and "1 finding, and 1 known fault" in output
    status, output, _ = fuzz("mine.py:TwoFaults", 12, *FEW, "--expect", "one.toml", "--known", "found", output="again")
    known = [each for each in results_in("again") if each["case"].startswith("known/")]
    assert (status, [each["status"] for each in known], findings("again")) == (0, ["xfail"] * 2, [])


def test_a_run_that_found_nothing_may_be_given_as_known(tmp_path):
    assert earlier_findings([tmp_path]) == []


@pytest.mark.long
def test_a_seed_repeats_a_run(fuzz):
    def outcome(folder, *more):
        fuzz("mine.py:TwoFaults", 8, *FEW, *more, output=folder)
        statuses = [(each["case"], each["status"], each.get("message")) for each in results_in(folder)]
        return statuses, {each.name: each.read_text() for each in Path(folder).glob("*.hlo")}

    first = outcome("a")
    assert first[1] and first == outcome("b")


def test_a_seed_and_a_number_decide_the_program():
    keys = [(seed, number) for seed in (-1, 0, 2**70 + 1) for number in (1, 2)]
    texts = [repr(drawn(programs(), *key)) for key in keys * 2]
    assert (len(set(texts)), texts[:6]) == (6, texts[6:])


@pytest.mark.parametrize("count", [20, pytest.param(2000, marks=pytest.mark.long)])
def test_the_reference_has_no_finding(fuzz, count):
    status, output, _ = fuzz("reference", count)
    assert (status, "0 findings" in output, len(results_in("found"))) == (0, True, count)
    assert not list(Path("found").glob("*.hlo"))


@pytest.mark.long
def test_a_crash_is_shrunk(fuzz):
    assert fuzz("mine.py:Aborts", 15, *FEW)[0] == 1
    assert [(each["status"], each["op"]) for each in findings()] == [("crash", "reverse")]


@pytest.mark.long
def test_a_failure_that_needs_a_spoilt_worker_is_flaky(fuzz):
    assert fuzz("mine.py:Tires", 10, *FEW)[0] == 1
    assert [each["flaky"] for each in findings()] == [True]


def test_it_stops_drawing_what_the_backend_declines(fuzz):
    status, output, _ = fuzz("mine.py:Narrow", 45, *FEW, "--types", "F32, s32")
    assert (status, "declines them: f32; slice" in output) == (0, True), output
    assert [each["status"] for each in results_in("found")[25:]] == ["pass"] * 20


def test_a_declined_attribute_does_not_rule_out_its_op():
    def window(more):
        return parse_hlo(
            "f { r = add(f32[] parameter(0), f32[] parameter(1)) }\n"
            "ENTRY m { r = reduce-window(f32[9] parameter(0), f32[] parameter(1)), "
            f"window={{size=2 {more}}}, to_apply=f }}"
        )

    support = Support(lambda content: "rhs_dilate" in print_hlo(content.module))
    support.ran(window(""))
    for dilation in (2, 3):
        support.declined(window(f"rhs_dilate={dilation}"))
    assert support.lacking == ["reduce-window with window_dilation"]
    assert [support.admits(window(more).entry.root) for more in ("rhs_dilate=4", "stride=2")] == [False, True]


def test_a_program_that_cannot_be_drawn_is_reported_and_the_run_goes_on(fuzz, monkeypatch):
    monkeypatch.setattr(campaign, "drawn", lambda *key: 1 / 0 if key[-1] == 2 else drawn(*key))
    status, output, _ = fuzz("reference", 4, *FEW)
    assert (status, "drew program 2: ZeroDivisionError" in output, len(results_in("found"))) == (0, True, 3)


@pytest.mark.parametrize(("mishap", "message"), [(KeyboardInterrupt, ""), (ValueError("a bug"), "ValueError: a bug")])
def test_the_smallest_so_far_is_kept(fuzz, monkeypatch, mishap, message):
    smaller_failures, steps = reducing.smaller_failures, []

    def cut_short(*arguments):
        steps.append(next(smaller_failures(*arguments)))
        yield steps[-1]
        raise mishap

    monkeypatch.setattr(reducing, "smaller_failures", cut_short)
    status, output, _ = fuzz("mine.py:TwoFaults", 8, *FEW)
    assert (status, message in output) == (1, True)
    assert print_hlo(steps[0].module) in [each.read_text() for each in Path("found").glob("*.hlo")]
    assert json.loads(Path("found/results.json").read_text())["interrupted"] == (mishap is KeyboardInterrupt)


@pytest.mark.long
def test_sigterm_leaves_a_report(tmp_path):
    words = [sys.executable, "-m", "conformance", "fuzz", "--backend", "reference", "--output", tmp_path]
    with subprocess.Popen(words, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
        assert process.stderr.read(1)  # The first sign of progress.
        process.terminate()
        assert b"Traceback" not in process.stderr.read()
    assert (process.returncode, bool(results_in(tmp_path))) == (130, True)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("--types", "f33"), "no element type 'f33'"),
        (("--output", "mine.py/in"), "cannot write the report here"),
        (("--known", "nowhere"), "no such file or folder"),
    ],
)
def test_bad_input_is_refused(fuzz, words, message):
    status, _, errors = fuzz("reference", 1, *words)
    assert (status, message in errors) == (2, True)


# Programs that `fuzz` once accused XLA:CPU of, although the fault was ours.
FALSE_ALARMS = {
    "negative-zero-constant": ("ENTRY m { r = f32[2] constant({-0, 0}) }", []),
    "complex-nan-constant": ("ENTRY m { r = c64[2] constant({(nan, 1), (2, 3)}) }", []),
    "transpose-in-a-fusion": (
        "f { r = transpose(negate(f32[2,2] parameter(0))), dimensions={1,0} }\n"
        "ENTRY m { r = fusion(f32[2,2] parameter(0)), kind=kLoop, calls=f }",
        [np.float32([[1, 2], [3, 4]])],
    ),
    "transpose-after-a-fusion": (
        "f { r = reverse(f32[2,2] parameter(0)), dimensions={0} }\n"
        "ENTRY m { x = fusion(f32[2,2] parameter(0)), kind=kLoop, calls=f\n r = transpose(x), dimensions={1,0} }",
        [np.float32([[1, 2], [3, 4]])],
    ),
    "largest-complex-constant": ("ENTRY m { r = c64[] constant((3.4028235e+38, -3.4028235e+38)) }", []),
}


@pytest.mark.parametrize("element", [each for each in ARRAY_TYPES if each.is_float], ids=str)
@pytest.mark.parametrize(("opcode", "init"), [("maximum", 4), ("minimum", 0.5)])
def test_an_extreme_may_leave_out_its_init_value_in_every_type(element, opcode, init):
    arguments, before = [array([1, 2], element.name), array(init, element.name)], reducer(opcode, element.name)
    without_init = 2 if opcode == "maximum" else 1
    statuses = [
        verdict("r = reduce(a, b), dimensions={0}, to_apply=f", arguments, array(each, element.name), before).status
        for each in (init, without_init, 3 - without_init, *[np.nan] * element.has_nan)
    ]
    assert statuses == ["pass", "pass", "fail", *["fail"] * element.has_nan]


def test_past_false_alarms_pass_on_xla_cpu(cli):
    for name, (text, arguments) in FALSE_ALARMS.items():
        Path(f"{name}.hlo").write_text(text)
        save_arrays(Path(f"{name}.npz"), list(map(np.asarray, arguments)))
    status, output, _ = cli("run", ".", "--backend", "xla-cpu")
    assert (status, len(reported())) == (0, len(FALSE_ALARMS)), output
