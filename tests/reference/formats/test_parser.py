"""HLO text: round trips, the forms that people type, and errors that say where."""

import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import cases
from reference import Error, Module, evaluate, parse_hlo, print_hlo
from reference.ir.element_types import ARRAY_TYPES, from_bits
from reference.ir.syntax.literals import format_literal
from tests.support.shorthand import assert_same, shape_of
from tests.support.strategies import generators

RICH = """HloModule rich, is_scheduled=true, entry_computation_layout={(f32[2,3]{0,1})->(f32[2]{0}, (s4[2]{0:E(4)}))}

FileNames
1 "a // b.py"

StackFrames
1 {file_location_id=1 parent_frame_id=1}

%add.1 (x: f32[], y: f32[]) -> f32[] {
  %x = f32[] parameter(0)
  %y = f32[] parameter(1)
  ROOT %sum = f32[] add(f32[] %x, /*index=1*/f32[] %y), metadata={op_name="a/*b*/}" stack_frame_id=1}
}

ENTRY %main {
  %p = f32[2,3]{0,1:T(8,128)} parameter(0), sharding={devices=[2,1]<=[2]}  // A comment.
  %zero = f32[] constant(-0)
  %w = f32[2,2] reduce-window(%p, %zero), window={size=1x2 pad=0_0x-1_1}, to_apply=%add.1
  %r = f32[2] reduce(%w, %zero), dimensions={1}, to_apply=%add.1, backend_config={"a":[1,{"b":"}"}]}
  %c = (s4[2]) constant(({-8, 7}))
  ROOT %t = (f32[2], (s4[2])) tuple(%r, %c), control-predecessors={%w}
}
"""
ARGUMENT = np.float32([[1, 2, 4], [8, 16, 32]])


def result_of(text):
    sums, (constant,) = evaluate(parse_hlo(text), ARGUMENT)
    return sums.tolist(), constant.astype(int).tolist()


def test_printing_keeps_everything():
    printed = print_hlo(parse_hlo(RICH))
    assert print_hlo(parse_hlo(printed)) == printed
    assert result_of(printed) == ([10, 80], [-8, 7])
    for kept in (
        "{0,1:T(8,128)}",
        "E(4)",
        'op_name="a/*b*/}"',
        "devices=[2,1]<=[2]",
        '"b":"}"',
        '1 "a // b.py"',
        "(-0.0)",
    ):
        assert kept in printed


@pytest.mark.parametrize(
    "saved",
    [
        RICH.replace("\n", "\r\n"),
        RICH.replace("\n", "\r"),
        "\ufeff" + RICH,
        RICH.replace("  ", "\t").replace("\n", " \n\n"),
        "// größe 尺寸\n/* ünï\n */" + RICH + "// end",
        RICH.replace("%", ""),
        RICH.replace("ROOT ", "").replace("ENTRY ", ""),
        RICH[RICH.index("%add.1") :],
        RICH.replace(", window=", ",\n    window="),
    ],
    ids=["crlf", "cr", "bom", "tabs", "comments", "no-percent", "no-keywords", "no-header", "wrapped"],
)
def test_forms_that_people_save(saved):
    assert result_of(saved) == ([10, 80], [-8, 7])


def test_built_in_cases_round_trip():
    for case in cases.built_in()[::7]:
        if not case.refusal:
            printed = print_hlo(case.load().module)
            assert print_hlo(parse_hlo(printed)) == printed, case.id


@given(st.sampled_from([element for element in ARRAY_TYPES if not element.is_complex]), generators)
def test_constants_keep_every_bit(element, random):
    values = from_bits(random.integers(0, 2**element.bits, (2, 40), np.uint64), element)
    module = parse_hlo(f"ENTRY m {{ c = {shape_of(values)} constant({format_literal(values)}) }}")
    assert evaluate(module).tobytes() == values.tobytes()


@pytest.mark.parametrize(
    ("constant", "expected"),
    [
        ("pred[3] constant({true, 0, 1})", np.array([True, False, True])),
        ("u64[] constant(18446744073709551615)", np.array(2**64 - 1, "u8")),
        ("f32[4] constant({1e-08, -inf, .5, 3.})", np.float32([1e-8, -np.inf, 0.5, 3])),
        ("c64[2] constant({(0, 1), (-2.5,inf)})", np.complex64([1j, complex(-2.5, np.inf)])),
        ("f32[2,0] constant({ {}, {  } })", np.zeros((2, 0), "f4")),
        ("s32[2,1] constant({ /*i0=0*/ {1}, {2} })", np.int32([[1], [2]])),
    ],
)
def test_literals(constant, expected):
    assert_same(evaluate(parse_hlo(f"ENTRY m {{ c = {constant} }}")), expected)


@pytest.mark.parametrize(
    ("line", "points_at", "cause"),
    [
        ("r = f32[9] constant({...})", "{...}", "--xla_dump_large_constants"),
        ("r = f32[2] constant({1, x})", "x}", "must be a number"),
        ("r = s8[2] constant({1, 300})", "300", "300 does not fit s8"),
        ("r = f32[2] constant({1})", "{1}", "has 1 value here, but f32[2] needs 2"),
        ("r = f33[2] negate(p)", "f33", "no element type 'f33'"),
        ("r = f32[2] negat(p)", "negat", "did you mean 'negate'"),
        ("r = f32[2] negate(q)", "q", "q is not defined"),
        ("r = f32[3] negate(p)", "negate", "declared f32[3], but negate gives f32[2]"),
        ("r = add(p)", "add", "takes 2 operands"),
        ("r = add(p, f32[] constant(1))", "add", "does not broadcast implicitly"),
        ("r = add(p, s32[2] convert(p))", "add", "element types differ"),
        ("r = not(p)", "not", "must be pred or signed or unsigned"),
        ("r = negate(f32[3] p)", "f32[3]", "written as f32[3]"),
        ("r = reverse(p)", "reverse", "needs the attribute dimensions"),
        ("r = reverse(p), dimension={0}", "dimension", "did you mean 'dimensions'"),
        ("r = reverse(p), dimensions={1}", "reverse", "dimension 1 is out of range"),
        ("r = slice(p), slice={[0:3]}", "slice(", "does not lie within"),
        ("r = f32[3] reshape(p)", "reshape", "has 2 elements"),
        ("r = get-tuple-element(p), index=0", "get-", "must be a tuple"),
        ("r = call(p), to_apply=g", "g", "g is not defined"),
        ("r = f32[2]{1} copy(p)", "f32", "must name each"),
        ("p = negate(p)", "p", "two instructions are called p"),
        ("root r = negate(p)", "root", "write 'root' as ROOT"),
        ("r = negate(p) /* open", "/*", "never closed"),
    ],
)
def test_errors_give_file_line_and_column(line, points_at, cause):
    with pytest.raises(Error) as raised:
        parse_hlo(f"ENTRY m {{\r\n  p = f32[2] parameter(0)\r\n{line}\r\n}}", "my.hlo")
    assert str(raised.value).startswith(f"my.hlo:3:{line.index(points_at) + 1}: ")
    assert cause in raised.value.cause


WORDS = re.findall(r"\w+|\s+|.", RICH)


@given(
    st.lists(st.tuples(st.integers(0, len(WORDS) - 1), st.sampled_from([*WORDS, "", "9" * 30, "é", "\0"])), max_size=3),
    st.data(),
)
def test_mutated_text_gives_a_module_or_an_error(edits, data):
    words = list(WORDS)
    for index, word in edits:
        words[index] = word
    text = "".join(words[: data.draw(st.just(len(words)) | st.integers(0, len(words)))])
    try:
        outcome = parse_hlo(text)
    except Error as error:
        assert error.line and error.column
    else:
        assert isinstance(parse_hlo(print_hlo(outcome)), Module)
