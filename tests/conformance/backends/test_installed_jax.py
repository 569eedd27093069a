"""Whichever jax is installed serves each backend, and one that cannot stops the run once."""

import os
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.support.shorthand import as_any_platform, reported, results_in

# One for each way in which a program reaches jaxlib.
ON_XLA = [
    "binary/add/bf16/large",
    "unary/erf/f32/large",
    "movement/copy/f32/other-layout",
    "fusion/two-outputs/kLoop/f32/small",
    "collectives/all-gather/f32/everyone",
    "stablehlo/add/f32/plain",
]
SHARDED = ["sharding/add/f32/broadcast/rows-even-shardy", "sharding/add/f32/broadcast/rows-even-gspmd"]
AS_ANY_PLATFORM = as_any_platform(devices=4)
WANTS_A_PROTO = """
class Backend:
    def execute(self, program, arguments):
        return program.hlo_proto
"""
SAYS_IF_IT_PREALLOCATES = """
import os

class Backend:
    version = os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"]

    def execute(self, program, arguments):
        return arguments
"""


def plugin():
    package = pytest.importorskip("xla_plugins.xla_cpu_pjrt", reason="xla-cpu-pjrt is built only for x86-64 Linux")
    return Path(package.__path__[0], "xla_cpu_pjrt.so")


def passed(cli, backend, cases):
    status, output, errors = cli("run", "--backend", backend, *(f"--case={each}" for each in cases))
    assert status == 0, output + errors
    return sorted(each["case"] for each in results_in() if each["status"] == "pass")


@pytest.mark.long
def test_xla_cpu_takes_every_form(cli):
    assert passed(cli, "xla-cpu", ON_XLA + SHARDED) == sorted(ON_XLA + SHARDED)


@pytest.mark.long
def test_a_plugin_takes_every_form(cli):
    assert passed(cli, f"pjrt:{plugin()}", ON_XLA) == sorted(ON_XLA)


@pytest.mark.long
def test_any_platform_takes_every_form(cli):
    Path("any.py").write_text(AS_ANY_PLATFORM)
    assert passed(cli, "any.py:backend", ON_XLA + SHARDED) == sorted(ON_XLA + SHARDED)


@pytest.mark.long
def test_the_interpreter_takes_real_and_complex_arrays(cli):
    cases = ["binary/add/bf16/rank-4", "binary/add/c64/rank-4", "stablehlo/add/f32/plain"]
    assert passed(cli, "stablehlo-interpreter", cases) == cases


def ahead_of_the_workers(monkeypatch, **modules):
    Path("ahead").mkdir()
    for name, source in modules.items():
        Path("ahead", f"{name}.py").write_text(source)
    monkeypatch.setenv("PYTHONPATH", str(Path("ahead").resolve()), prepend=os.pathsep)


def complaint(cli, backend):
    status, output, errors = cli("run", "--backend", backend, "-k", "binary/add/f32/")
    lines = [line for line in errors.splitlines() if "pip install '.[xla]'" in line]
    assert (status, len(lines), "binary/add" in output) == (2, 1, False), output + errors
    return lines[0]


@pytest.mark.parametrize("backend", ["xla-cpu", "pjrt:plugin.so", "stablehlo-interpreter"])
def test_a_missing_jax_stops_the_run(cli, monkeypatch, backend):
    ahead_of_the_workers(monkeypatch, jax="raise ImportError('No module named jax')")
    assert "jax cannot be imported (No module named jax)" in complaint(cli, backend)


def test_an_old_jax_stops_the_run(cli, monkeypatch):
    ahead_of_the_workers(monkeypatch, jax="", jaxlib="__version__ = '0.6.2'")
    assert "jaxlib 0.6.2 is too old" in complaint(cli, "xla-cpu")


def test_a_jax_whose_converter_has_changed_stops_the_run(cli, monkeypatch):
    """If each case were declined for it, the gate would hold."""
    change = "from jaxlib import _jax\ndel _jax.mlir.xla_computation_to_mlir_module"
    Path("changed.py").write_text(f"{change}\nfrom conformance.backends.xla_cpu import XlaCpu")
    assert "xla_computation_to_mlir_module" in complaint(cli, "changed.py:XlaCpu")


def test_a_missing_jax_stops_a_backend_that_asks_for_a_proto(cli, monkeypatch):
    ahead_of_the_workers(monkeypatch, jax="raise ImportError('No module named jax')")
    Path("proto.py").write_text(WANTS_A_PROTO)
    assert "jax cannot be imported" in complaint(cli, "proto.py:Backend")


@pytest.mark.parametrize(("given", "seen"), [(None, "false"), ("true", "true")])
def test_workers_do_not_preallocate_unless_told_to(cli, monkeypatch, given, seen):
    monkeypatch.delenv("XLA_PYTHON_CLIENT_PREALLOCATE", raising=False)
    if given:
        monkeypatch.setenv("XLA_PYTHON_CLIENT_PREALLOCATE", given)
    Path("says.py").write_text(SAYS_IF_IT_PREALLOCATES)
    Path("same.hlo").write_text("ENTRY m { x = f32[2] parameter(0) }")
    output = cli("run", "same.hlo", "--backend", "says.py:Backend")[1]
    assert reported()["same"]["status"] == "pass"
    assert f"says.py:Backend {seen}," in output


def test_only_a_gpu_plugin_is_told_not_to_preallocate():
    from conformance.backends.pjrt import client_options

    gpu, other = SimpleNamespace(is_gpu=True), SimpleNamespace(is_gpu=False)
    assert client_options(gpu, {"allocator": "bfc"}) == {"preallocate": False, "allocator": "bfc"}
    assert client_options(gpu, {"preallocate": True}) == {"preallocate": True}
    assert client_options(other, {}) == {}
