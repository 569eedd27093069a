"""A sharded program meets the partitioner of a backend that has one. On others it says that it did not."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from conformance.backends.xla_partitioned import _joined
from reference.ir.element_types import F32
from reference.ir.shapes import ArrayShape
from reference.ir.sharding.tiling import Tiling
from tests.support.corpus import CORPUS, needs_corpus
from tests.support.sharded import PRODUCT, lowered_by_jax
from tests.support.shorthand import ROOT, reported

BACKENDS = ROOT / "tests" / "support" / "sharded.py"
BUILT_IN = "sharding/dot/f32/matrices/contracted-even"
SLICE = """ENTRY main {
  x = s32[12,3] parameter(0)
  y = negate(x)
  ROOT r = dynamic-slice(y, s32[] parameter(1), s32[] constant(0)),
    dynamic_slice_sizes={8,3}, sharding={devices=[2,1]<=[2]}
}"""
SINES = """sdy.mesh @mesh = <["x"=4]>
func.func @main(%x: tensor<8xf32>) -> tensor<8xf32> {
  %r = sdy.manual_computation(%x) in_shardings=[<@mesh, [{"x"}]>] out_shardings=[<@mesh, [{"x"}]>]
      manual_axes={"x"} (%own: tensor<2xf32>) {
    %wave = stablehlo.sine %own : tensor<2xf32>
    %twice = stablehlo.add %wave, %wave : tensor<2xf32>
    sdy.return %twice : tensor<2xf32>
  } : (tensor<8xf32>) -> tensor<8xf32>
  return %r : tensor<8xf32>
}"""

# Both devices take the first branch, but only the values of their ids say so.
SWAP_IN_A_BRANCH = """sdy.mesh @mesh = <["x"=2]>
func.func @main(%x: tensor<2xi32>) -> tensor<2xi32> {
  %r = sdy.manual_computation(%x) in_shardings=[<@mesh, [{"x"}]>] out_shardings=[<@mesh, [{"x"}]>]
      manual_axes={"x"} (%own: tensor<1xi32>) {
    %id = stablehlo.partition_id : tensor<ui32>
    %always = stablehlo.compare EQ, %id, %id : (tensor<ui32>, tensor<ui32>) -> tensor<i1>
    %chosen = "stablehlo.if"(%always) ({
      %other = "stablehlo.collective_permute"(%own) {
        source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>,
        channel_handle = #stablehlo.channel_handle<handle = 1, type = 0>
      } : (tensor<1xi32>) -> tensor<1xi32>
      stablehlo.return %other : tensor<1xi32>
    }, {
      stablehlo.return %own : tensor<1xi32>
    }) : (tensor<i1>) -> tensor<1xi32>
    sdy.return %chosen : tensor<1xi32>
  } : (tensor<2xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}"""


@pytest.fixture(scope="module")
def lowered():
    return lowered_by_jax()


def write_model(lowered, form):
    texts, inputs, _ = lowered
    path = Path("model").with_suffix(Path(form).suffix)
    path.write_text(texts[form])
    np.savez("model.npz", in0=inputs[0], in1=inputs[1])
    return path


@pytest.mark.parametrize("backend", ["OneDevice", "TwoDevices"])
def test_with_no_partitioner_a_file_runs_unsharded_and_says_so(cli, backend):
    Path("a.hlo").write_text(PRODUCT)
    status, output, _ = cli("run", "a.hlo", "--backend", f"{BACKENDS}:{backend}")
    assert (status, reported()["a"]["status"]) == (0, "pass")
    assert "1 sharded program ran unsharded" in output


def test_with_no_partitioner_built_in_cases_are_unsupported(cli):
    cli("run", "-k", BUILT_IN, "--backend", f"{BACKENDS}:OneDevice")
    assert {each["status"] for each in reported().values()} == {"unsupported"}


@pytest.mark.parametrize("form", ["shardy.mlir", "gspmd.hlo"])
def test_with_no_partitioner_a_manual_region_runs_on_each_shard_in_turn(cli, lowered, form):
    status, output, _ = cli("run", write_model(lowered, form), "--backend", f"{BACKENDS}:OneDevice")
    assert (status, reported()["model"]["status"]) == (0, "pass")
    assert "1 sharded program ran unsharded" in output


def test_a_fault_in_a_region_that_was_written_out_is_caught(cli):
    Path("a.mlir").write_text(SINES)
    assert cli("run", "a.mlir", "--backend", f"{BACKENDS}:RoughOnOneDevice")[0] == 1
    assert reported()["a"]["status"] == "fail"


def test_a_region_with_no_form_for_one_device_is_unsupported_and_says_why(cli):
    Path("a.mlir").write_text(SWAP_IN_A_BRANCH)
    cli("run", "a.mlir", "--backend", f"{BACKENDS}:OneDevice")
    assert reported()["a"]["status"] == "unsupported"
    assert "does not set `spmd`" in reported()["a"]["message"]
    assert "in a loop or branch that devices may take differently" in reported()["a"]["message"]


def test_a_partitioner_gets_whole_arguments_and_no_note(cli):
    status, output, _ = cli("run", "-k", BUILT_IN, "--backend", f"{BACKENDS}:Partitioning")
    assert (status, [each["status"] for each in reported().values()]) == (0, ["pass", "pass"])
    assert "unsharded" not in output


@pytest.mark.parametrize("form", ["shardy.mlir", "gspmd.hlo"])
def test_cuts_reach_into_manual_regions_and_name_the_device(cli, lowered, form):
    path = write_model(lowered, form)
    cli("run", path, "--backend", f"{BACKENDS}:Partitioning")
    assert (reported()["model"]["status"], "cuts" in reported()["model"]["evidence"]) == ("pass", True)
    cli("run", path, "--backend", f"{BACKENDS}:RoughOnTheLastShard")
    assert reported()["model"]["status"] == "fail"
    assert "device 3" in reported()["model"]["message"]


def test_explain_names_the_op_in_a_manual_region(cli):
    Path("a.mlir").write_text(SINES)
    _, output, _ = cli("explain", "a.mlir", "--backend", f"{BACKENDS}:RoughOnTheLastShard")
    assert "sine" in output.splitlines()[0] + output.splitlines()[1]


def test_files_from_a_device_count_as_partitioned_only_if_it_says_so(cli):
    cli("export", "--case", f"{BUILT_IN}-gspmd", "--output", "out")
    assert '"partitions": 4' in Path("out/manifest.json").read_text()
    run = Path("out/00001/run0")
    x, w = (np.fromfile(run / f"in{number}.bin", np.float32) for number in range(2))
    (x.reshape(8, 16) @ w.reshape(16, 12)).tofile(run / "out0.bin")
    cli("check", "out")
    assert [each["status"] for each in reported().values()] == ["unsupported"]
    Path("out/00001/partitioned.txt").touch()
    cli("check", "out")
    assert [each["status"] for each in reported().values()] == ["pass"]


@pytest.mark.parametrize("spoilt", [np.nan, 0, 1.01])
def test_a_fault_in_one_devices_copy_of_a_result_is_not_hidden(spoilt):
    right = np.ones(100, np.float32)
    other = right.copy()
    assert _joined(0, [right, np.nextafter(right, 2)], ArrayShape(F32, (100,)), Tiling()).tolist() == right.tolist()
    other[7] = spoilt
    with pytest.raises(RuntimeError, match="devices 0 and 1"):
        _joined(0, [right, other], ArrayShape(F32, (100,)), Tiling())


def test_xlas_sharded_slice_fails_and_shrinks_to_a_script_that_needs_only_jax(cli):
    """openxla/xla#49122"""
    Path("a.hlo").write_text(SLICE)
    np.savez("a.npz", in0=np.arange(36, dtype=np.int32).reshape(12, 3), in1=np.int32(8))
    assert cli("shrink", "a.hlo", "--backend", "xla-cpu", "--output", "small", "--minutes", "0.05")[0] == 0
    (program,) = Path("small").glob("*.hlo")
    assert "sharding={devices=" in program.read_text()
    assert "negate" not in program.read_text()
    (script,) = Path("small").glob("*.py")
    assert "conformance" not in script.read_text()
    ran = subprocess.run([sys.executable, script], capture_output=True, text=True, check=False)
    assert (ran.returncode, "Traceback" in ran.stderr) == (1, False)


@needs_corpus
def test_jaxs_sharded_programs_on_xla(cli):
    names = ["pmap_4", "sharded_dynamic_slice", "sharded_jit_8", "shmap_psum_4"]
    cli("run", *(CORPUS / "modern" / f"{name}.mlir" for name in names), "--backend", "xla-cpu")
    assert [reported()[name]["status"] for name in names] == ["pass", "fail", "pass", "pass"]
