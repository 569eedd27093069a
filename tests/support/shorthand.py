"""Shorthand that many tests share."""

import json
import re
from pathlib import Path

import numpy as np
import pytest
from hypothesis import assume

from conformance.gate.concluding import result_of
from reference import evaluate, parse_hlo
from reference.bounds.policy.profile import Profile
from reference.evaluation import evaluate_flat
from reference.ir.element_types import BY_NAME, to_bits, type_of
from reference.ir.shapes import flatten
from reference.verdict.backend import Ran
from reference.verdict.bounded.search import judge
from reference.verdict.examination import Examination
from reference.verdict.outcomes import Conclusion, Evidence, Passed, Undecided

ROOT = Path(__file__).parents[2]
BACKENDS = Path(__file__).with_name("backends.py")


def array(values, type_name):
    element = BY_NAME[type_name]
    with np.errstate(all="ignore"):
        return np.array(values, element.widest).astype(element.dtype)


def shape_of(value):
    return f"{type_of(value)}[{','.join(map(str, value.shape))}]"


def program(body, *arguments, before=""):
    """A module whose parameters are called a, b, c, ..., with the shapes of these arguments."""
    lines = [f"{'abcdefgh'[number]} = {shape_of(each)} parameter({number})" for number, each in enumerate(arguments)]
    return parse_hlo("\n".join([before, "ENTRY main {", *lines, body, "}"]))


def run(body, *arguments, before=""):
    """The result, on which the fast and the literal path must agree."""
    module = program(body, *arguments, before=before)
    result = evaluate(module, *arguments, fast=False)
    assert_same(evaluate(module, *arguments), result)
    return result


def verdict(body, arguments, results, before="", profile=None):
    return judge(program(body, *arguments, before=before), arguments, flatten(results), profile or Profile())


def outcome(module, arguments, results, profile=None):
    """The whole verdict. The reference is the backend for copies and probes."""

    def ask(other, runs, purpose):
        return Ran([evaluate_flat(other, inputs) for inputs in runs])

    examination = Examination(module, [flatten(tuple(arguments))], profile or Profile(), ask)
    probed = ask(module, examination.runs[1:], None).outputs
    return examination.conclude([[np.asarray(each) for each in results], *probed]).outcome


def assert_passes(module, arguments, results, profile=None):
    found = outcome(module, arguments, results, profile)
    assert isinstance(found, Passed), _described(found)


def assert_drawn_passes(module, arguments, results):
    """A drawn program may have no evidence to give. Hypothesis then draws another, and fails if none has."""
    found = outcome(module, arguments, results)
    assume(not isinstance(found, Undecided))
    assert isinstance(found, Passed), _described(found)


def _described(found):
    return result_of(Conclusion(found, Evidence()), None, [], []).message


def reducer(opcode, type_name, name="f"):
    return f"{name} {{ ROOT r = {opcode}({type_name}[] parameter(0), {type_name}[] parameter(1)) }}"


def same(a, b):
    """Bit for bit, but any NaN equals any NaN."""
    a, b = np.asarray(a), np.asarray(b)
    if type_of(a).is_complex:
        return same(a.real, b.real) & same(a.imag, b.imag)
    with np.errstate(all="ignore"):
        return (to_bits(a) == to_bits(b)) | ((a != a) & (b != b))


def assert_same(actual, expected):
    actual, expected = flatten(actual), flatten(expected)
    assert [(a.dtype, a.shape) for a in actual] == [(e.dtype, e.shape) for e in expected]
    for a, e in zip(actual, expected, strict=True):
        differ = ~same(a, e)
        assert not differ.any(), f"at {np.argwhere(differ)[:5].tolist()}: {a[differ][:5]} is not {e[differ][:5]}"


def write_case(name, folder="."):
    """A small case whose module has this name."""
    path = Path(folder, f"{name}.hlo")
    path.write_text(f"HloModule {name}\nENTRY main {{\n  x = s32[2,3] parameter(0)\n  ROOT r = negate(x)\n}}\n")
    return path


def results_in(folder="conformance-report"):
    return json.loads(Path(folder, "results.json").read_text())["results"]


def reported(folder="conformance-report"):
    """The results in a report, by the last part of their ids."""
    return {result["case"].rpartition("/")[2]: result for result in results_in(folder)}


def blocks(page, language):
    """The examples in a page of the manual."""
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


def sample_and_all(sample, everything):
    return [pytest.param(sample, id="sample"), pytest.param(everything, id="all", marks=pytest.mark.long)]


def as_any_platform(devices):
    """The text of a backend's file that drives XLA:CPU as any other platform is driven."""
    return f"""
import jax
from conformance.backends.xla_platform import XlaPlatform

jax.config.update("jax_num_cpu_devices", {devices})
backend = XlaPlatform("cpu")
"""
