"""A backend is judged on the program that it read, and is shown that program."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from reference import parse_stablehlo
from tests.support.shorthand import ROOT, reported

BACKENDS = ROOT / "tests" / "support" / "stablehlo_backends.py"
COSH = "ENTRY m { ROOT r = cosh(f32[64] parameter(0)) }"
CENTRED = """
func.func @main(%x: tensor<5x5xf32>) -> tensor<5x5xf32> {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %sum = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [1]
    : (tensor<5x5xf32>, tensor<f32>) -> tensor<5xf32>
  %kept = stablehlo.reshape %sum : (tensor<5xf32>) -> tensor<5x1xf32>
  %wide = stablehlo.broadcast_in_dim %kept, dims = [0, 1] : (tensor<5x1xf32>) -> tensor<5x5xf32>
  %centred = stablehlo.subtract %x, %wide : tensor<5x5xf32>
  %r = stablehlo.tanh %centred : tensor<5x5xf32>
  return %r : tensor<5x5xf32>
}
"""


def result_on(cli, backend, text, name="a.hlo", *more):
    Path(name).write_text(text)
    cli("run", name, "--backend", f"{BACKENDS}:{backend}", *more)
    return reported()["a"]


def test_an_op_that_was_sent_in_simpler_ones_is_judged_as_those(cli):
    """With cosh held to half a ULP, only a verdict on the decomposition can pass."""
    Path("strict.toml").write_text("version = 1\n[ulps.cosh]\nf32 = 0.5\n")
    result = result_on(cli, "RefusesChlo", COSH, "a.hlo", "--profile", "strict.toml")
    assert (result["status"], result["delivery"]["ops"]) == ("pass", "in simpler ops: cosh")


def test_a_fault_in_a_simpler_op_fails_and_shows_the_text_that_was_sent(cli):
    result = result_on(cli, "SubtractsForAdd", COSH)
    assert result["status"] == "fail"
    assert "stablehlo.exponential" in result["program"]
    assert "cosh(" not in result["program"]


def test_a_backend_that_takes_chlo_gets_it(cli):
    result = result_on(cli, "TakesChlo", COSH)
    assert result["status"] == "pass"
    assert "ops" not in result.get("delivery", {})


def test_a_backend_that_read_both_dialects_may_have_run_either(cli):
    assert result_on(cli, "LooksAndRunsHlo", COSH)["status"] == "pass"


def test_what_was_read_in_prepare_counts(cli):
    Path("c").mkdir()
    for name in "ab":
        Path(f"c/{name}.hlo").write_text(COSH)
    assert cli("run", "c", "--backend", f"{BACKENDS}:ReadsAhead")[0] == 0
    assert [each["delivery"]["ops"] for each in reported().values()] == ["in simpler ops: cosh"] * 2


def test_explain_and_shrink_keep_a_form_that_hlo_lacks(cli):
    assert result_on(cli, "Reads", CENTRED, "a.mlir")["status"] == "pass"
    faulty = f"{BACKENDS}:StretchesTheWrongAxis"
    status, out, _ = cli("explain", "a.mlir", "--backend", faulty)
    assert status == 1
    assert "first wrong: %wide (stablehlo.broadcast_in_dim)" in out
    assert "%wide = stablehlo.broadcast_in_dim %kept, dims = [0, 1]" in out

    assert cli("shrink", "a.mlir", "--backend", faulty, "--output", "small")[0] == 0
    smallest = parse_stablehlo(Path("small/case.mlir").read_text())
    assert smallest.opcodes == {"parameter", "stablehlo.broadcast_in_dim"}
    assert smallest.result_shape.dims == (2, 2)
    assert cli("run", "small/case.mlir", "--backend", faulty)[0] == 1
    assert subprocess.run([sys.executable, "small/case.py"], capture_output=True, check=False).returncode == 1


@pytest.mark.parametrize(("spoil", "status"), [(1, "pass"), (1.01, "fail")])
def test_an_export_keeps_a_stablehlo_case(cli, spoil, status):
    Path("a.mlir").write_text(CENTRED)
    assert cli("export", "a.mlir", "--output", "out")[0] == 0
    assert Path("out/00001/program.mlir").read_text() == CENTRED
    x = np.fromfile("out/00001/run0/in0.bin", np.float32).reshape(5, 5).astype(float)
    answer = np.tanh(x - x.sum(axis=1, keepdims=True)) * spoil
    answer.astype(np.float32).tofile("out/00001/run0/out0.bin")
    cli("check", "out")
    assert reported()["a"]["status"] == status


def test_stablehlo_reaches_a_backend_where_jax_cannot_be_imported(tmp_path):
    for name in ("jax", "jaxlib"):
        (tmp_path / f"{name}.py").write_text("raise ImportError('not installed')")
    path = os.pathsep.join([str(tmp_path), str(ROOT)])
    selection = "unary/erf/f32 or control/while/f32 or stablehlo/uniform_quantize"
    command = [sys.executable, "-m", "conformance", "run", "-j1", "--strict", "-k", selection]
    command += ["--backend", f"{BACKENDS}:RefusesChlo"]
    done = subprocess.run(command, cwd=tmp_path, env={**os.environ, "PYTHONPATH": path}, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
