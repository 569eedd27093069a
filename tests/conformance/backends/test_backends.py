"""IREE, a PJRT plugin, another JAX platform and XLA's flags, each run for real."""

import subprocess
from pathlib import Path

import numpy as np
import pytest

import cases
from conformance import backends
from conformance.gate.blanks import blank_result
from conformance.gate.expectations import Expectations
from conformance.gate.expectations_file import DRAFT, load_expectations
from conformance.protocol import Program, Unsupported
from tests.support.shorthand import reported, results_in

SHIPPED = [path for path in Path(backends.__file__).parent.glob("*.toml") if "profile" not in path.name]
NESTED = """ENTRY m {
  p = (s32[2], (f32[2,3]{0,1}, pred[])) parameter(0)
  inner = get-tuple-element(p), index=1
  x = get-tuple-element(inner), index=0
  n = f32[2,3]{0,1} negate(x)
  first = get-tuple-element(p), index=0
  ROOT r = tuple(tuple(n, inner), first)
}"""
STABLEHLO = """func.func @main(%a: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.multiply %a, %a : tensor<3xf32>
  return %0 : tensor<3xf32>
}"""


@pytest.fixture
def plugin():
    package = pytest.importorskip("xla_plugins.xla_cpu_pjrt", reason="xla-cpu-pjrt is built only for x86-64 Linux")
    return Path(package.__path__[0], "xla_cpu_pjrt.so")


def run_cases(cli, backend, expected, *words):
    status, output, errors = cli("run", "--backend", backend, *(f"--case={each}" for each in expected), "-j", 1, *words)
    assert status == 0, output + errors
    results = {each["case"]: each for each in results_in()}
    assert {case: result["status"] for case, result in results.items()} == expected
    return results


def run_files(cli, backend):
    Path("nested.hlo").write_text(NESTED)
    Path("own.mlir").write_text(STABLEHLO)
    assert cli("run", "nested.hlo", "own.mlir", "--backend", backend, "-j", 1)[0] == 0
    assert [result["status"] for result in reported().values()] == ["pass", "pass"]


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.name)
def test_shipped_entries_have_a_cause_a_version_and_cases(path):
    entries = load_expectations(path)
    assert entries
    assert all(entry.versions and not entry.reason.startswith(DRAFT) for entry in entries)
    blanks = list(map(blank_result, cases.built_in()))
    for version in {version for entry in entries for version in entry.versions}:
        own = tuple(entry for entry in entries if version in entry.versions)
        assert Expectations(path, own).idle(blanks) == []


def test_iree_holds_its_gate_through_its_known_faults(cli):
    expected = {
        "binary/add/f32/large": "pass",
        "binary/add/s4/scalar": "unsupported",
        "binary/multiply/c128/broadcast": "pass",
        "binary/power/s32/special-values": "xfail",
        "unary/sine/f64/large": "pass",
        "products/dot/f32/nothing-to-sum": "xfail",
    }
    crashed = run_cases(cli, "iree", expected)["products/dot/f32/nothing-to-sum"]
    assert (crashed["stage"], crashed["signal"]) == ("compile", "SIGFPE")
    run_files(cli, "iree")


def test_iree_packs_programs_and_leaves_out_those_that_fail(monkeypatch):
    from conformance.backends.iree_backend import Iree

    compiles, run = [], subprocess.run
    monkeypatch.setattr(subprocess, "run", lambda *words, **named: compiles.append(words) or run(*words, **named))
    text = "ENTRY m {{ x = {0}[{1},{1}] parameter(0)\n ROOT r = {2} }}"
    good = [Program(text.format("f32", size, "negate(x)")) for size in range(1, 7)]
    unlowered, unknown = (Program(text.format("f64", 2, root)) for root in ("cbrt(x)", "cholesky(x), lower=false"))
    backend = Iree()
    backend.prepare([*good[:3], unlowered, unknown, *good[3:]])
    for size, program in enumerate(good, 1):
        assert backend.execute(program, [np.ones((size, size), "f4")])[0].tolist() == [[-1] * size] * size
    assert len(compiles) == 3
    with pytest.raises(RuntimeError, match=r"math\.cbrt"):
        backend.compile(unlowered)
    with pytest.raises(Unsupported, match="cholesky"):
        backend.compile(unknown)


def test_iree_needs_no_other_linker_and_leaves_no_files(cli, monkeypatch):
    Path("scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(Path("scratch").resolve()))
    monkeypatch.setenv("PATH", "")
    run_cases(cli, "iree", {"unary/sine/f64/large": "pass"})
    assert list(Path("scratch").iterdir()) == []


def test_a_plugin_holds_its_gate_through_its_known_faults(cli, plugin):
    expected = {
        "binary/add/s4/rank-4": "pass",
        "binary/add/f32/empty": "pass",
        "binary/power/s32/special-values": "xfail",
        "binary/mulhi/s32/scalar": "unsupported",
        "collectives/all-gather/f32/everyone": "pass",
    }
    run_cases(cli, f"pjrt:{plugin}", expected)
    run_files(cli, f"pjrt:{plugin}")


@pytest.mark.parametrize(("format", "arrives"), [("hlo", True), ("mlir", False)])
def test_a_fusion_reaches_a_plugin_as_a_fusion(cli, plugin, format, arrives):
    fused = "f { p = f32[4] parameter(0)\n ROOT n = negate(p) }\n"
    Path("a.hlo").write_text(
        fused + "ENTRY m { x = f32[4] parameter(0)\n ROOT r = f32[4] fusion(x), kind=kLoop, calls=f }"
    )
    options = ["--option", f"format={format}", "--option", "xla_dump_to=dump", "--option", "cpu_device_count=2"]
    assert cli("run", "a.hlo", "--backend", f"pjrt:{plugin}", *options)[0] == 0
    received = "".join(path.read_text() for path in Path("dump").glob("*before_optimizations.txt"))
    assert ("negate(" in received, "kind=kLoop" in received) == (True, arrives)
    assert (reported()["a"]["delivery"]["fusions"] == "kept") == arrives


def test_a_plugin_is_not_given_fusions_that_a_compiler_made(cli, plugin):
    fused = "f { p = f32[4,4] parameter(0)\n ROOT d = dot(p, p), lhs_contracting_dims={1}, rhs_contracting_dims={0} }\n"
    entry = "ENTRY m { x = f32[4,4] parameter(0)\n ROOT r = f32[4,4] fusion(x), kind=kCustom, calls=f }"
    Path("a.hlo").write_text(f"HloModule a, is_scheduled=true\n{fused}{entry}")
    assert cli("run", "a.hlo", "--backend", f"pjrt:{plugin}")[0] == 0
    assert reported()["a"]["delivery"]["fusions"].startswith("as calls")


def test_another_jax_platform_is_found_by_name(cli, plugin, monkeypatch):
    monkeypatch.setenv("PJRT_NAMES_AND_LIBRARY_PATHS", f"mine:{plugin}")
    run_cases(cli, "xla-mine", {"binary/add/bf16/large": "pass", "collectives/all-gather/f32/everyone": "pass"})
    run_files(cli, "xla-mine")


def test_xlas_flags_change_what_it_computes(cli):
    words = ["run", "--backend", "xla-cpu", "--case", "indexing/dynamic-slice/f32/of-dynamic-slice"]
    cli(*words, "--option", "xla_disable_hlo_passes=algsimp")
    assert reported()["of-dynamic-slice"]["status"] == "xpass"
    Path("nan.hlo").write_text("ENTRY m { x = f32[2] parameter(0)\n ROOT r = compare(x, x), direction=NE }")
    np.savez("nan.npz", in0=np.array([1, np.nan], "f4"))
    words = ["run", "nan.hlo", "--backend", "xla-cpu"]
    lax = [f"--option=xla_cpu_fast_math_honor_{what}=false" for what in ("nans", "infs", "division", "functions")]
    assert [cli(*words, *flags)[0] for flags in ([], ["--option=xla_cpu_enable_fast_math=true", *lax])] == [0, 1]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["pjrt:nowhere.so"], "nowhere.so: there is no such plugin"),
        (["pjrt:text.so"], "text.so: cannot start it as a PJRT plugin"),
        (["xla-nothing"], "JAX cannot start the platform 'nothing'"),
        (["iree", "--option", "iree-nothing=1"], "IREE refuses an --option"),
    ],
)
def test_a_backend_that_cannot_start_says_why_in_one_line(cli, words, cause):
    Path("text.so").write_text("not a library")
    status, _, errors = cli("doctor", "--backend", *words)
    assert (status, len(errors.splitlines()), cause in errors) == (2, 1, True), errors
