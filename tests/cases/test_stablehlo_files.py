"""StableHLO files as cases: programs, tests with checks, unbounded sizes, bytecode and other dialects."""

from pathlib import Path

import numpy as np
import pytest
from jaxlib.mlir.dialects import stablehlo

from tests.support.shorthand import results_in

NEGATE = """
func.func @main(%x: tensor<3xf32>) -> tensor<3xf32> {
  %r = stablehlo.negate %x : tensor<3xf32>
  return %r : tensor<3xf32>
}
"""
UNBOUNDED = NEGATE.replace("3x", "?x")


def checking(name, expected):
    return f"""
func.func @{name}() {{
  %x = stablehlo.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %r = stablehlo.add %x, %x : tensor<2xf32>
  check.expect_almost_eq_const %r, dense<{expected}> : tensor<2xf32>
  func.return
}}
"""


def statuses(cli, name, backend="reference"):
    cli("run", name, "--backend", backend)
    return {each["case"]: each["status"] for each in results_in()}


def test_each_test_of_a_file_is_a_case_and_its_expected_values_check_the_reference(cli):
    parts = [checking("right", [2.0, 4.0]), checking("wrong", [2.0, 5.0]), "\nfunc.func @broken( {"]
    Path("a.mlir").write_text("// -----".join(parts))
    assert statuses(cli, "a.mlir") == {"a/right": "pass", "a/wrong": "invalid", "a/part-3": "invalid"}
    _, wrong, broken = (each.get("message") for each in results_in())
    assert "not a legal answer" in wrong
    assert broken.startswith("a.mlir:16:")


def test_a_file_with_one_test_keeps_its_id(cli):
    Path("a.mlir").write_text(checking("only", [2.00001, 4.0]))
    assert statuses(cli, "a.mlir") == {"a": "pass"}


@pytest.mark.parametrize("saved", [str.encode, lambda text: text.replace("\n", "\r\n").encode("utf-8-sig")])
def test_tests_are_found_however_the_file_was_saved(cli, saved):
    Path("a.MLIR").write_bytes(saved(checking("one", [2.0, 4.0]) + "// -----" + checking("two", [2.0, 4.0])))
    assert statuses(cli, "a.MLIR") == {"a/one": "pass", "a/two": "pass"}


def test_unbounded_sizes_come_from_the_stored_inputs(cli):
    Path("a.mlir").write_text(UNBOUNDED)
    assert statuses(cli, "a.mlir") == {"a": "pass"}
    x = np.arange(2000, dtype=np.float32)
    np.savez("a.npz", in0=x, out0=-x)
    assert statuses(cli, "a.mlir") == {"a": "pass"}
    np.savez("a.npz", in0=x, out0=x)
    assert statuses(cli, "a.mlir") == {"a": "invalid"}


def test_artifacts_and_mhlo_are_read_through_jaxlib(cli):
    Path("c").mkdir()
    Path("c/artifact.mlirbc").write_bytes(stablehlo.serialize_portable_artifact_str(NEGATE, "1.0.0"))
    Path("c/older.mlir").write_text(NEGATE.replace("stablehlo.", "mhlo."))
    x = np.float32([1, 2, 3])
    for name in ("artifact", "older"):
        np.savez(f"c/{name}.npz", in0=x, out0=-x)
    assert statuses(cli, "c") == {"c/artifact": "pass", "c/older": "pass"}
