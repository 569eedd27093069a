"""The ways in which one program can be written."""

import subprocess
import sys

import numpy as np
import pytest

from reference import evaluate, parse_stablehlo, print_stablehlo
from reference.evaluation import evaluate_flat
from reference.formats.hlo.sources import metadata_of
from reference.formats.stablehlo.reader import Source, read_document, read_program
from tests.support.mlir import reprinted
from tests.support.shorthand import ROOT, array, assert_same
from tests.support.stablehlo_features import FEATURES, f32, main, s32, spelt

SAVED = {
    "bom": lambda text: "\ufeff" + text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "comments": lambda text: text.replace("\n", ' // } " %x\n'),
    "tabs-and-blank-lines": lambda text: text.replace("\n", "\t\n\n\t"),
    "one-line": lambda text: text.replace("\n", " "),
}


@pytest.mark.parametrize("generic", [False, True])
@pytest.mark.parametrize("name", FEATURES)
def test_jaxlibs_text_is_read_with_its_locations(name, generic):
    feature = FEATURES[name]
    module = parse_stablehlo(reprinted(feature.text, generic, locations=True))
    assert_same(tuple(evaluate_flat(module, feature.arguments)), tuple(feature.results))


@pytest.mark.parametrize("way", SAVED)
def test_how_a_file_was_saved_changes_nothing(way):
    for feature in FEATURES.values():
        assert print_stablehlo(parse_stablehlo(SAVED[way](feature.text))) == print_stablehlo(
            parse_stablehlo(feature.text)
        )


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("dense<255> : <2xi8>", array([-1, -1], "s8")),
        ("dense<[0xFF800000, 1.5e+1]> : <2xf32>", f32([-np.inf, 15])),
        ('dense<"0x0100000002010000"> : <2xi32>', s32([1, 258])),
        ("dense<[(1.0, -2.0)]> : <1xcomplex<f32>>", np.complex64([1 - 2j])),
        ("dense<[[true], [false]]> : <2x1xi1>", np.array([[True], [False]])),
        ("dense<> : <0x3xf32>", np.zeros((0, 3), np.float32)),
        ("dense_resource<weights> : <2xi32>", s32([7, 8])),
    ],
)
def test_constants(written, expected):
    resources = '{-# dialect_resources: { builtin: { weights: "0x040000000700000008000000" } } #-}'
    text = main("", written.rpartition(" ")[2], f"%r = stablehlo.constant {written}", after=resources)
    assert_same(evaluate(parse_stablehlo(text)), expected)


def test_aliases_and_declarations():
    start = spelt("!pair = <2xi32>\n#order = array<i64: 0>\nfunc.func private @elsewhere(!pair) -> !pair\n")
    text = start + main("%a: !pair", "!pair", '%r = "stablehlo.reverse"(%a) <{dimensions = #order}> : (!pair) -> !pair')
    assert evaluate(parse_stablehlo(text), [1, 2]).tolist() == [2, 1]


def test_lines_that_look_alike_keep_their_own_operands_and_locations():
    body = """%x = stablehlo.subtract %a, %b : <i32> loc("first"("model.py":3:1))
    %y = stablehlo.subtract %b, %x : <i32> loc(#site)
    %z = stablehlo.subtract %y, %a : <i32>
    %r = stablehlo.subtract %z, %z#0 : <i32> loc("last")"""
    aliases = '#inner = loc("layer.py":8:2)\n#site = loc("second"(callsite(#inner at "model.py":4:1)))'
    module = parse_stablehlo(main("%a: <i32>, %b: <i32>", "<i32>", body, after=aliases))
    for each in (module, parse_stablehlo(print_stablehlo(module))):
        a, b, x, y, z, r = each.entry.instructions
        assert [step.operands for step in (x, y, z, r)] == [(a, b), (b, x), (y, a), (z, z)]
        assert [tuple(metadata_of(step)) for step in (x, y)] == [
            ("first", "model.py", "3"),
            ("second", "layer.py", "8"),
        ]
        assert "metadata" not in z.annotations
        assert metadata_of(r)[0] == "last"


@pytest.mark.parametrize(
    ("text", "is_plain"),
    [
        (main("%a: <f32>", "<f32>", "%r = stablehlo.abs %a : <f32>"), True),
        (main("%a: <f32>", "<f32>", "%r = stablehlo.abs %a : <f32>").replace("@main", "@other"), False),
        (main("%a: <?xf32>", "<?xf32>", "%r = stablehlo.abs %a : <?xf32>"), False),
        (main("%a: <f32>", "<f32>", "%r = chlo.square %a : <f32> -> <f32>"), False),
        (main("%a: <f32>", "tuple<<f32>>", "%r = stablehlo.tuple %a : tuple<<f32>>"), False),
    ],
    ids=["plain", "no-main", "unbounded", "chlo", "tuple"],
)
def test_whether_a_backend_can_take_the_text_as_it_is(text, is_plain):
    assert read_program(Source.of(read_document(text, "f"))).is_plain == is_plain


def test_reading_and_printing_need_no_jax():
    script = """
import sys
sys.modules.update(jax=None, jaxlib=None)
import reference
text = reference.print_stablehlo(reference.parse_stablehlo(sys.stdin.read()), generic=True)
print(reference.evaluate(reference.parse_stablehlo(text), [[1, 10]], [[1, 2], [3, 4]]).tolist())
"""
    text = FEATURES["hybrid-dot"].text
    assert (
        subprocess.check_output([sys.executable, "-c", script], input=text, text=True, cwd=ROOT) == "[[15.5, 84.0]]\n"
    )
