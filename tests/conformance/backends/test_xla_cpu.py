"""The xla-cpu backend and the conversions, on the real jaxlib. Only worker processes load it."""

import json
from pathlib import Path

import numpy as np
import pytest

import cases
from conformance import backends
from conformance.gate.expectations_file import load_expectations
from reference import print_hlo
from reference.formats.npz import save_arrays
from reference.ir.element_types import BY_NAME, Kind
from reference.ops import OPS
from tests.support.programs import random_program
from tests.support.shorthand import reported, results_in, write_case

EXPECTATIONS = load_expectations(Path(backends.__file__).with_name("xla_cpu.toml"))
PURE = """
import jax, numpy as np
from jaxlib import _hlo, xla_client

class Pure:
    name = "pure"

    def execute(self, program, arguments):
        assert "mhlo." not in program.stablehlo_text.partition("func.func")[2], program.stablehlo_text
        assert "= chlo." not in program.stablehlo_text
        _hlo.HloModule.from_serialized_hlo_module_proto(program.hlo_proto)
        device = jax.devices("cpu")[0]
        devices, options = xla_client.DeviceList((device,)), xla_client.CompileOptions()
        executable = device.client.compile_and_load(program.stablehlo_text, devices, options)
        return [np.asarray(r) for r in executable.execute(jax.device_put(arguments, device))]
"""


def results():
    return {each["case"]: each for each in json.loads(Path("conformance-report/results.json").read_text())["results"]}


def test_every_pattern_in_the_expectations_matches_a_case():
    ids = [case.id for case in cases.built_in()]
    for entry in EXPECTATIONS:
        for pattern in entry.patterns:
            assert any(map(type(entry)((pattern,), (), "").covers, ids)), pattern


@pytest.mark.long
def test_a_sample_and_every_known_fault_hold_the_gate(cli):
    ids = [case.id for case in cases.built_in()]
    chosen = {*ids[::25], *(each for each in ids if any(entry.covers(each) for entry in EXPECTATIONS))}
    status, output, _ = cli("run", "--backend", "xla-cpu", "-k", " or ".join(sorted(chosen)))
    assert status == 0, output
    assert {each["status"] for each in results().values()} - {"unsupported"} == {"pass", "xfail"}


def test_results_say_whether_fusions_and_layouts_arrived(cli):
    expected = {
        "fusion/single-output/kLoop/f32/small": {"fusions": "kept"},
        "fusion/two-outputs/kLoop/f32/small": {"fusions": "kept, with layout assignment off"},
        "fusion/one-reduce/kInput/f32/small": {"fusions": "as calls: XLA:CPU has no emitter for this kInput"},
        "reduce_window/layout-1302/add/f32": {"layouts": "kept for arguments and results"},
        "binary/add/f32/scalar": None,
    }
    assert cli("run", "--backend", "xla-cpu", "-k", " or ".join(expected))[0] == 0
    assert {case: each.get("delivery") for case, each in results().items()} == expected


def test_an_option_is_an_xla_flag(cli):
    words = ["run", "--backend", "xla-cpu", "-k", "after-crop-with-holes/add/s32", "--option"]
    assert cli(*words, "xla_disable_hlo_passes=algsimp")[0] == 1
    assert reported()["s32"]["status"] == "xpass"
    status, _, errors = cli("run", write_case("a"), "--backend", "xla-cpu", "--option", "no_such_flag=1")
    assert (status, "XLA refuses an --option" in errors) == (2, True)


def test_every_elementwise_op_and_a_fusion_run_as_pure_stablehlo(cli):
    Path("pure.py").write_text(PURE)
    for op in OPS.values():
        if op.formula:
            element = BY_NAME["f32" if Kind.FLOAT in op.kinds else "s32"]
            operands = ", ".join(f"{element}[2] parameter({number})" for number in range(op.arity))
            Path(f"{op.name}.hlo").write_text(f"ENTRY m {{ r = {op.name}({operands}) }}")
            values = [1.25, 2.5] if op.name == "acosh" else [0.25, 0.75] if element.is_float else [5, 3]
            save_arrays(Path(f"{op.name}.npz"), [np.array(values, element.dtype)] * op.arity)
    Path("fused.hlo").write_text(
        "ENTRY m { r = fusion(f32[2] parameter(0)), kind=kInput, calls={ c = copy(f32[2] parameter(0)) } }"
    )
    status, output, _ = cli("run", ".", "--backend", "pure.py:Pure")
    assert status == 0, output
    assert reported()["fused"]["delivery"] == {"fusions": "as calls: StableHLO has none"}


@pytest.mark.parametrize("first", [0, pytest.param(100, marks=pytest.mark.long)])
def test_random_programs_raise_no_false_alarm(cli, first):
    for seed in range(first, first + 100):
        module, arguments = random_program(seed)
        Path(f"{seed}.hlo").write_text(print_hlo(module))
        save_arrays(Path(f"{seed}.npz"), arguments)
    status, output, _ = cli("run", ".", "--backend", "xla-cpu")
    assert status == 0, output


def test_cuts_decide_whole_models(cli):
    assert cli("run", "--backend", "xla-cpu", "-j", 1, "-k", "models and f32 and (two-layers or dense)")[0] == 0
    assert [(each["status"], each["evidence"]["cuts"]) for each in results_in()] == [
        ("pass", f"{24 * 2 + 25} checked"),  # A dot and the state on each trip, and each test of the loop.
        ("pass", f"{2 * (8 + 6)} checked"),  # The dots and reductions of each layer.
    ]
