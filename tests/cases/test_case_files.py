"""Every file that a user put in a case's folder is used, or is complained of."""

from pathlib import Path

import numpy as np
import pytest

from cases import files
from conformance.gate.refusals import check_refusal
from conformance.workers import jaxlib_process
from conformance.workers.worker import Outcome
from reference import Error
from tests.support.shorthand import reported, write_case

VALID = "ENTRY m { ROOT r = negate(f32[4] parameter(0)) }"
MALFORMED = "ENTRY m { ROOT r = add(f32[4] parameter(0), f32[3] parameter(1)) }"
BYTECODE = b"ML\xefR, but damaged"
GRAPH = """
node { name: "in0" op: "Placeholder" attr { key: "dtype" value { type: DT_FLOAT } }
       attr { key: "shape" value { shape { dim { size: 4 } } } } }
node { name: "out0" op: "Neg" input: "in0" attr { key: "T" value { type: DT_FLOAT } } }
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("c").mkdir()


def found(path="c"):
    return files.from_paths([Path(path)], jaxlib_process.as_stablehlo_text)


def test_linked_folders_are_followed_but_not_in_circles():
    Path("elsewhere").mkdir()
    write_case("own", "c")
    write_case("linked", "elsewhere")
    Path("c/more").symlink_to("../elsewhere")
    Path("elsewhere/back").symlink_to("../c")
    assert [case.id for case in found()] == ["c/more/linked", "c/own"]


@pytest.mark.parametrize("link", ["gone.hlo", "gone.npz"])
def test_a_link_to_a_missing_file_makes_its_case_invalid(cli, link):
    write_case("fine", "c")
    Path("c", link).symlink_to("nowhere")
    if link != "gone.hlo":
        write_case("gone", "c")
    assert cli("run", "c", "--backend", "reference")[0] == 1
    assert {name: each["status"] for name, each in reported().items()} == {"fine": "pass", "gone": "invalid"}
    assert link in reported()["gone"]["message"]


def test_a_link_that_may_stand_for_a_folder_must_lead_somewhere():
    write_case("fine", "c")
    Path("c/notes.txt").symlink_to("nowhere")
    assert len(found()) == 1
    Path("c/more").symlink_to("nowhere")
    with pytest.raises(Error, match="c/more: this leads nowhere"):
        found()


@pytest.mark.parametrize(("inputs", "cause"), [(".npz", ".error"), (".NPZ", ".ERROR"), (".nPz", ".Error")])
def test_files_beside_a_program_are_found_in_any_letter_case(inputs, cause):
    program = Path("c/a.HLO")
    program.write_text(VALID)
    with program.with_suffix(inputs).open("wb") as file:
        np.savez(file, in0=np.float32([4, 3, 2, 1]))
    program.with_suffix(cause).write_text("why")
    (case,) = found()
    assert case.refusal == "why"
    assert case.load().inputs[0][0].tolist() == [4, 3, 2, 1]
    assert {file.name.lower() for file in files.sources_of(program)} == {"a.hlo", "a.npz", "a.error"}


def test_two_spellings_of_the_inputs_are_refused():
    write_case("a", "c").with_suffix(".npz").touch()
    if Path("c/a.NPZ").exists():
        pytest.skip("this file system ignores letter case")
    Path("c/a.NPZ").touch()
    with pytest.raises(Error, match=r"a\.npz and a\.NPZ"):
        found()[0].load()


def refusal_of(text, name="a.hlo"):
    program = Path("c", name)
    program.write_bytes(text if isinstance(text, bytes) else text.encode())
    program.with_suffix(".error").write_text("It must be refused.")
    (case,) = found()
    return check_refusal(case)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (MALFORMED, "a.hlo"),
        ("ENTRY m { r = set-dimension-size(f32[4] parameter(0), s32[] constant(9)), dimensions={0} }", "a.hlo"),
        ("func.func @main() { stablehlo.nothing }", "a.mlir"),
        (GRAPH.replace('input: "in0"', 'input: "nothing"'), "a.pbtxt"),
    ],
    ids=["by-the-verifier", "while-running", "stablehlo", "graph"],
)
def test_a_fault_of_the_program_is_a_refusal(text, name):
    assert refusal_of(text, name)[0] == "pass"


@pytest.mark.parametrize(("text", "name"), [(VALID, "a.hlo"), (GRAPH, "a.pbtxt")], ids=["hlo", "graph"])
@pytest.mark.parametrize(
    "arrays",
    [{"arr_0": np.ones(4, "f4")}, {"in0": np.ones(5, "f4")}, {"in0": np.ones(4, "i4")}, None],
    ids=["name", "shape", "type", "no-archive"],
)
def test_bad_inputs_are_no_refusal(text, name, arrays):
    if arrays:
        np.savez("c/a.npz", **arrays)
    else:
        Path("c/a.npz").write_text("not an archive")
    status, message = refusal_of(text, name)
    assert status == "invalid"
    assert "a fault of its own" in message


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (VALID.encode("utf-16"), "UTF-8"),
        ('ENTRY m { r = f32[] custom-call(), custom_call_target="not_loaded" }', "--load"),
        ("ENTRY m { r = f32[1000000,1000000,1000] iota(), iota_dimension=0 }", "HLO_MAX_MEMORY_BYTES"),
    ],
    ids=["encoding", "definition", "memory"],
)
def test_what_the_machine_lacks_is_no_refusal(text, cause):
    status, message = refusal_of(text)
    assert status == "invalid"
    assert cause in message


@pytest.mark.parametrize("variable", ["HLO_MAX_INSTRUCTIONS", "HLO_MAX_TEXT_BYTES", "HLO_MAX_RANK"])
def test_a_lowered_limit_is_no_refusal(monkeypatch, variable):
    monkeypatch.setenv(variable, "25" if "TEXT" in variable else "0")
    status, message = refusal_of(VALID)
    assert status == "invalid"
    assert variable in message


def test_a_missing_jax_is_no_refusal(monkeypatch):
    Path("jaxlib.py").write_text("raise ImportError('not installed')")
    monkeypatch.setenv("PYTHONPATH", str(Path.cwd()), prepend=":")
    worker = jaxlib_process.Worker("reference", {})
    monkeypatch.setattr(jaxlib_process, "_WORKER", worker)
    try:
        status, message = refusal_of(BYTECODE, "a.mlir")
    finally:
        worker.stop()
    assert status == "invalid"
    assert "pip install" in message


def test_a_converter_that_crashes_is_no_refusal(monkeypatch):
    monkeypatch.setattr(jaxlib_process._WORKER, "convert", lambda *_: Outcome("crash", "killed"))
    assert refusal_of(BYTECODE, "a.mlir")[0] == "invalid"
