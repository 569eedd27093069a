"""An export's copies and probes give the verdict of a live run, and no mix of right and wrong files passes."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from cases.case import seeded
from conformance.cli import main
from reference.formats.npz import save_arrays
from reference.ir.element_types import BY_NAME
from tests.support.folder_device import DEEP, answer, deep_content
from tests.support.shorthand import reported

BF16 = BY_NAME["bf16"].dtype
OWN = Path("out/00001")


@pytest.fixture(scope="module")
def answered(tmp_path_factory):
    folder = tmp_path_factory.mktemp("deep")
    (folder / "deep.hlo").write_text(DEEP)
    save_arrays(folder / "deep.npz", deep_content(seeded("deep")).inputs[0])
    assert main(["export", str(folder / "deep.hlo"), "--output", str(folder / "out")]) == 0
    for each in (folder / "out").glob("*/"):
        answer(each)
    return folder / "out"


@pytest.fixture
def check(cli, answered):
    """Judges a copy of the export, which starts with right answers."""
    shutil.copytree(answered, "out")

    def result(*flags):
        cli("check", "out", *flags)
        return reported()["deep"]

    return result


def others():
    return sorted(Path("out").glob("00001-*"))


def text_of(folder):
    return (folder / "program.hlo").read_text()


def copies():
    return [each for each in others() if (each / "run0/out1.bin").exists()]


def fenced():
    return [each for each in copies() if "opt-barrier" in text_of(each)]


def probes_apart():
    return [each for each in others() if "tanh" not in text_of(each)]


def leave_out(folders):
    assert folders
    for folder in folders:
        for file in folder.glob("run*/out*.bin"):
            file.unlink()


def spoil(folders, change, pattern="run*/out*.bin"):
    assert folders
    for folder in folders:
        for file in folder.glob(pattern):
            file.write_bytes(change(np.fromfile(file, BF16)).astype(BF16).tobytes())


def test_copies_and_probes_pass_what_is_inconclusive_without_them(check):
    result = check()
    assert (result["status"], sorted(result["evidence"].keys() - {"distance"})) == ("pass", ["cuts", "probes"])
    leave_out(others())
    assert check()["status"] == "inconclusive"


def test_leaving_them_out_is_as_an_export_without_them(cli, check, answered):
    leave_out(others())
    left_out = check()
    shutil.rmtree("out")
    cli("export", answered.with_name("deep.hlo"), "--output", "out", "--no-copies")
    answer(OWN)
    without = check()
    assert not others()
    assert [without[key] for key in ("status", "message")] == [left_out[key] for key in ("status", "message")]


def test_a_device_that_reads_stablehlo_and_keeps_its_outputs_apart_passes(check):
    shutil.copytree("out", "elsewhere")
    leave_out([OWN, *others()])
    for folder in Path("elsewhere").glob("*/"):
        answer(folder, program="program.mlir")
    assert check("--outputs", "elsewhere")["status"] == "pass"


@pytest.mark.parametrize(
    "change",
    [lambda x: x * np.nan, np.zeros_like, lambda x: x[::-1], lambda x: x * 1.5],
    ids=["NaN", "zeros", "reversed", "scaled"],
)
def test_right_copies_do_not_vouch_for_a_wrong_output(check, change):
    spoil([OWN], change)
    assert check()["status"] in ("fail", "diverged")


@pytest.mark.parametrize("folders", [copies, probes_apart])
@pytest.mark.parametrize("change", [lambda x: x * np.nan, np.zeros_like], ids=["NaN", "zeros"])
def test_a_right_output_does_not_excuse_wrong_copies_or_probes(check, folders, change):
    spoil(folders(), change)
    assert check()["status"] == "fail"


def test_copies_that_agree_with_a_wrong_output_are_caught(check):
    for folder in (OWN, *copies()):
        answer(folder, "drops-a-term")
    assert check()["status"] == "fail"


def test_swapped_records_are_caught(check):
    for folder in copies():
        first, second = folder / "run0/out1.bin", folder / "run0/out2.bin"
        contents = first.read_bytes(), second.read_bytes()
        first.write_bytes(contents[1])
        second.write_bytes(contents[0])
    assert check()["status"] == "fail"


def test_a_cut_that_is_right_behind_barriers_accuses_no_one(check):
    spoil([each for each in copies() if each not in fenced()], lambda x: x * 2, "run*/out1.bin")
    assert check()["status"] == "pass"
    leave_out(fenced())
    assert check()["status"] == "inconclusive"


@pytest.mark.parametrize(
    ("note", "has_outputs", "status"),
    [("error.txt", False, "error"), ("unsupported.txt", False, "inconclusive"), ("unsupported.txt", True, "invalid")],
)
def test_a_note_on_a_copy_counts_as_in_a_live_run(check, note, has_outputs, status):
    folders = copies()
    if not has_outputs:
        leave_out(folders)
    for folder in folders:
        (folder / note).write_text("too many outputs")
    assert check()["status"] == status


@pytest.mark.parametrize("name", ["program.hlo", "run0/in0.bin"])
def test_an_edited_copy_is_invalid(check, name):
    file = copies()[0] / name
    file.write_bytes(file.read_bytes() + b"  ")
    assert check()["status"] == "invalid"


@pytest.mark.parametrize("changed", [others, copies, fenced, probes_apart])
def test_a_release_that_wants_other_copies_does_not_use_these(check, changed):
    """To it, these are answers to other programs, however wrong they would be for its own."""
    folders = changed()
    spoil(folders, np.zeros_like)
    manifest = json.loads(Path("out/manifest.json").read_text())
    manifest["suite_version"] = "0.0.1"
    for other in manifest["cases"][0]["others"]:
        if Path("out", other["folder"]) in folders:
            other["source_digest"] = "another"
    Path("out/manifest.json").write_text(json.dumps(manifest))
    assert check()["status"] == ("pass" if changed is fenced else "inconclusive")
