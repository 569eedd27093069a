"""`conformance export` and `check`, with devices that know nothing of the harness."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from tests.support.gate import act_as_device, export_and_answer, statuses, write_cases
from tests.support.shorthand import ROOT, blocks, reported, results_in, write_case


def test_the_manuals_script_runs_an_export_on_irees_own_tools(cli):
    ids = ["binary/add/f32/broadcast", "binary/power/s32/special-values", "unary/negate/bf16/special-values"]
    assert cli("export", *(f"--case={each}" for each in ids), "--output", "exported")[0] == 0
    shutil.copytree(ROOT / "scripts/devices", "scripts/devices")
    (script,) = blocks("docs/devices.md", "bash")
    tools = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    subprocess.run(["bash", "-c", script], env=os.environ | tools, check=True)
    assert cli("check", "exported")[0] == 1
    results = results_in()
    assert [(each["case"], each["status"]) for each in results] == list(zip(ids, ["pass", "fail", "pass"], strict=True))
    wrapped = pow(3, 2**31 - 1, 2**32) - 2**32
    assert f"for inputs 3, 2147483647 it is 2111105451, but must be {wrapped}" in results[1]["message"]


def test_whatever_a_device_leaves_gets_its_own_verdict(cli):
    names = ["a_right", "b_wrong", "c_missing", "d_short", "e_declined", "f_broke", "g_input_changed"]
    cli("export", *map(write_case, names), "--output", "out", "--no-stablehlo")
    act_as_device(np.negative)
    Path("out/00002/run0/out0.bin").write_bytes(np.full(6, 2**30, "i4").tobytes())
    Path("out/00003/run0/out0.bin").unlink()
    Path("out/00004/run0/out0.bin").write_bytes(b"123")
    Path("out/00005/unsupported.txt").write_bytes(b"\xef\xbb\xbfno integers\r\n")
    Path("out/00006/error.txt").write_bytes(b"bus fault \xff")
    Path("out/00007/run0/in0.bin").write_bytes(bytes(24))
    assert cli("check", "out", "--name", "board")[0] == 1
    results = reported()
    expected = ["pass", "fail", "error", "fail", "unsupported", "error", "invalid"]
    assert [results[name]["status"] for name in names] == expected
    assert results["e_declined"]["message"] == "no integers"
    assert "has 3 bytes, but s32[2,3] takes 24" in results["d_short"]["message"]
    assert cli(*shlex.split(results["b_wrong"]["rerun"])[1:])[0] == 1
    assert list(reported()) == ["b_wrong"]


def test_a_narrow_integer_may_come_back_with_its_sign_extended(cli):
    cli("export", "-k", "unary/negate/s4", "--output", "out", "--no-stablehlo")
    act_as_device(lambda x: -x.astype(np.int8))
    assert cli("check", "out")[0] == 0


def test_exported_shards_merge(cli):
    for number in (1, 2):
        cli("export", "-k", "unary/negate/s", "--shard", f"{number}/2", "--output", number, "--no-stablehlo")
        act_as_device(np.negative, str(number))
        cli("check", number, "--report", f"r{number}")
    assert cli("merge", "r1", "r2")[0] == 0
    merged = results_in()
    assert [each["case"] for each in merged] == cli("list", "-k", "unary/negate/s")[1].split()


def test_an_export_is_never_mixed_with_an_older_one_and_a_damaged_one_is_refused(cli):
    words = ["export", write_case("a"), "--output", "out", "--no-stablehlo"]
    assert [cli(*words)[0], cli(*words)[0]] == [0, 2]
    text = Path("out/manifest.json").read_text()
    damaged = {
        text[:-9]: "manifest.json:2:",
        text.replace('"version": 1', '"version": 7'): "reads version 1 of an export, not 7",
        text.replace("00001", "../up"): "is not a case's folder",
        text.replace('"planned": 1', '"planned": 2'): "it lists 1 case, but the export had 2",
    }
    for content, cause in damaged.items():
        Path("out/manifest.json").write_text(content)
        status, _, errors = cli("check", "out")
        assert (status, cause in errors) == (2, True), errors


@pytest.mark.parametrize(
    ("outputs", "notes", "are_notes_older", "status"),
    [
        ("right", [], False, "pass"),
        ("right", ["unsupported.txt"], False, "unsupported"),
        ("right", ["unsupported.txt"], True, "invalid"),
        ("right", ["error.txt"], True, "invalid"),
        ("wrong", ["unsupported.txt"], False, "fail"),
        ("wrong", ["unsupported.txt"], True, "fail"),
        ("wrong", ["error.txt"], True, "fail"),
        ("short", ["unsupported.txt"], True, "invalid"),
        ("short", ["error.txt"], True, "error"),
        ("none", ["unsupported.txt", "error.txt"], False, "error"),
        ("one too many", [], False, "fail"),
    ],
)
def test_no_leftover_file_hides_what_the_device_did(cli, outputs, notes, are_notes_older, status):
    export_and_answer(cli, "a")
    output = Path("out/00001/run0/out0.bin")
    match outputs:
        case "wrong":
            act_as_device(np.invert)
        case "short":
            output.write_bytes(b"1")
        case "none":
            output.unlink()
        case "one too many":
            output.with_name("out1.bin").write_bytes(output.read_bytes())
    for name in notes:
        note = Path("out/00001", name)
        note.write_text("not yet")
        if are_notes_older:
            os.utime(note, (0, 0))
    cli("check", "out")
    assert statuses() == {"a": status}


def test_an_edited_program_is_invalid_but_other_line_ends_are_no_edit(cli):
    export_and_answer(cli, "a")
    program = Path("out/00001/program.hlo")
    text = program.read_text()
    program.write_text(text, newline="\r\n")
    assert (cli("check", "out")[0], statuses()) == (0, {"a": "pass"})
    program.write_text(text.replace("negate(", "copy("))
    act_as_device(np.positive)
    assert (cli("check", "out")[0], statuses()) == (1, {"a": "invalid"})


def test_an_edited_stablehlo_program_is_invalid(cli):
    cli("export", write_case("a"), "--output", "out")
    act_as_device(np.negative)
    assert cli("check", "out")[0] == 0
    program = Path("out/00001/program.mlir")
    program.write_text(program.read_text().replace("negate", "abs"))
    assert (cli("check", "out")[0], statuses()) == (1, {"a": "invalid"})


def test_outputs_older_than_the_export_get_a_warning(cli):
    export_and_answer(cli, "a")
    assert "older than the export" not in cli("check", "out")[1]
    os.utime("out/00001/run0/out0.bin", (0, 0))
    assert "older than the export" in cli("check", "out")[1]


def write_support(*ops):
    lines = "".join(f"{op} = true\n" for op in ops)
    Path("npu.toml").write_text(f'version = 1\ntypes = ["s32"]\n[ops]\n{lines}')
    return "--support", "npu.toml"


def test_an_export_keeps_to_a_support_file_and_so_does_its_check(cli):
    write_cases("a", "b", "c")
    Path("mine/b.hlo").write_text(Path("mine/b.hlo").read_text().replace("negate", "abs"))
    assert "Left out: 1 case" in cli("export", "mine", *write_support("negate"), "--output", "out")[1]
    assert sorted(each.name for each in Path("out").glob("*/")) == ["00001", "00003"]
    act_as_device(np.negative)
    assert (cli("check", "out", "--strict")[0], statuses()) == (0, {"a": "pass", "b": "skip", "c": "pass"})
    a, b, _ = results_in()
    assert (a["sent"], a["dialect"], b["lacks"]) == (["negate/s32"], "StableHLO", [{"kind": "op", "name": "abs"}])
    Path("out/00003/run0/out0.bin").unlink()
    Path("out/00003/unsupported.txt").write_text("not today")
    assert (cli("check", "out")[0], statuses()["c"]) == (1, "unsupported")


def test_an_op_that_leaves_the_support_file_is_a_regression(cli):
    export_and_answer(cli, "a")
    cli("check", "out", "--report", "before")
    cli("check", "out", *write_support("abs"))
    assert statuses() == {"a": "skip"}
    cli("export", "mine", *write_support("abs"), "--output", "less")
    assert cli("check", "less", "--baseline", "before")[0] == 1
    assert reported()["a"]["regression"]


def test_a_budget_limits_an_export(cli):
    cli("export", write_cases("a", "b", "c"), *write_support("negate"), "--budget", 2, "--output", "out")
    assert len(list(Path("out").glob("*/"))) == 2


def test_a_case_for_more_devices_than_there_are_is_not_exported(cli):
    pair = Path("pair.hlo")
    pair.write_text("HloModule pair, replica_count=2\nENTRY m { r = u32[] replica-id() }")
    cli("export", pair, write_case("one"), "--devices", 1, "--output", "out")
    act_as_device(np.negative)
    cli("check", "out")
    assert (statuses(), Path("out/00001").exists()) == ({"pair": "unsupported", "one": "pass"}, False)
