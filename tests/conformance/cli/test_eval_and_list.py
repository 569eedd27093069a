from pathlib import Path

import numpy as np
import pytest

from tests.support.shorthand import write_case

NARROW = """ENTRY m {
  x = bf16[2] parameter(0)
  n = s4[2] parameter(1)
  ROOT r = tuple(add(x, x), tuple(negate(n)))
}"""


@pytest.mark.parametrize("flags", [[], ["--literal"]])
def test_eval_reads_and_writes_narrow_types_in_their_stored_form(cli, flags):
    Path("a.hlo").write_text(NARROW)
    np.savez("in.npz", in0=np.uint16([0x3F80, 0xC000]), in1=np.int8([3, -8]))
    assert cli("eval", "a.hlo", "--inputs", "in.npz", "--output", "out.npz", *flags)[0] == 0
    with np.load("out.npz") as saved:
        assert (saved["out0"].dtype, saved["out0"].tolist()) == (np.uint16, [0x4000, 0xC080])
        assert (saved["out1"].dtype, saved["out1"].tolist()) == (np.int8, [-3, -8])
    assert cli("eval", "a.hlo", "--inputs", "out.npz")[1] == "out0 = bf16[2] [2, -4]\nout1 = s4[2] [-3, -8]\n"


def test_missing_inputs_are_the_same_each_time(cli):
    first = cli("eval", write_case("a"))
    assert first[0] == 0
    assert first == cli("eval", "a.hlo")


@pytest.mark.parametrize(
    ("arrays", "cause"),
    [
        ({"in0": np.zeros(2, "f4")}, "in0 is float32, but bf16 is stored as uint16 bits"),
        ({"in0": np.zeros(3, "u2")}, "must be bf16[2]"),
        ({"in1": np.int8([8, 0])}, "do not fit s4"),
        ({"in2": np.zeros(2)}, "the program has 2 inputs"),
        ({"arr_0": np.zeros(2)}, "name the arrays in0"),
        ({"in0": np.array([{}, {}])}, "not a readable .npz file"),
    ],
)
def test_bad_inputs_name_the_file_and_cause(cli, arrays, cause):
    Path("a.hlo").write_text(NARROW)
    np.savez("a.npz", **arrays)
    status, _, errors = cli("eval", "a.hlo")
    assert (status, errors.startswith("conformance: a.npz: ")) == (2, True)
    assert cause in errors


def test_text_that_is_not_utf8_names_the_line(cli):
    Path("a.hlo").write_bytes(b"ENTRY m {\n// caf\xe9\n}")
    assert cli("eval", "a.hlo")[2] == "conformance: a.hlo:2: the file is not UTF-8 text; save it as UTF-8\n"


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("", "ab ac bc"),
        ("A/A", "ab ac"),
        ("not b", "ac"),
        ("ab or ac and bc", "ab"),
        ("(ab or ac) and not (b)", "ac"),
    ],
)
def test_list_selects_as_pytest_does(cli, expression, expected):
    Path("a").mkdir()
    for name in ("ab", "ac", "bc"):
        write_case(name, "a")
    assert cli("list", "a", "-k", expression)[1].split() == [f"a/{name}" for name in expected.split()]


@pytest.mark.parametrize("expression", ["a and", "(a", "a b", "or"])
def test_a_bad_expression_is_refused(cli, expression):
    status, _, errors = cli("list", "-k", expression)
    assert (status, "expected" in errors) == (2, True)
