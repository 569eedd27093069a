"""Bad text gets a file, a line and a cause, and never a traceback."""

import random
import re

import pytest

from reference import Error, parse_stablehlo, print_stablehlo
from reference.base.errors import CircumstanceError
from reference.formats.stablehlo.reader import ForeignOp
from tests.support.mlir import is_valid
from tests.support.stablehlo_features import FEATURES, main, region

HALVES = "<2xq<i8:f32, 0.5>>"
WHOLES = "<2xq<i8:f32, 1.0>>"
BY_ROW = "<2xq<i8:f32:0, {0.5, 1.0}>>"
SHIFTED = "<2xq<i8:f32, 0.5:3>>"
TOKEN = "!stablehlo.token"
ARGUMENTS = f"%a: <2xf32>, %z: <f32>, %h: {HALVES}, %row: {BY_ROW}, %shifted: {SHIFTED}, %t: {TOKEN}, %m: <2x2xi32>"
ALONG = "contracting_dims = [0] x [0]"

# Each is line 2 of a function. jaxlib must refuse it too.
BAD_LINES = {
    "%x = stablehlo.addd %a, %a : <2xf32>": "did you mean 'stablehlo.add'",
    "%x = add %a, %a : <2xf32>": "no operation 'add'",
    "%x = stablehlo.add %a, %b : <2xf32>": "%b is not defined",
    "%a = stablehlo.abs %z : <f32>": "two values are called %a",
    "%x = stablehlo.add %a, %a <2xf32>": "expected ':'",
    "%x = stablehlo.add %a, %a : <3xf32>": r"declared f32\[3\]",
    "%x = stablehlo.abs %a : (<2xf16>) -> <2xf32>": "%a is written as tensor<2xf16>, but is tensor<2xf32>",
    "%x = stablehlo.abs %a : <2xf33>": "no element type 'f33'",
    "%x:2 = stablehlo.abs %a : (<2xf32>) -> <2xf32>": "has 1 result by its type, but 2 are named",
    '%x = "stablehlo.transpose"(%a) : (<2xf32>) -> <2xf32>': "permutation is missing",
    '%x = "stablehlo.transpose"(%a) {permutation = "0"} : (<2xf32>) -> <2xf32>': "permutation must be a list",
    '%x = "stablehlo.abs"(%a) {k = 1, k = 2} : (<2xf32>) -> <2xf32>': "k is given twice",
    "%x = stablehlo.constant dense<[1, 2, 3]> : <2xi32>": "has 3 values",
    "%x = stablehlo.constant dense<300> : <i8>": "300 does not fit",
    "%x = stablehlo.constant dense<1> : <f32>": "must have a decimal point",
    '%x = stablehlo.constant dense<"0x010203"> : <2xi16>': "has 3 bytes",
    "%x = call @absent() : () -> <f32>": "no function @absent",
    "%x = stablehlo.uniform_quantize %a : (<2xf32>) -> <2xq<i8:f32, -1.0>>": "scale must be positive",
    "%x = stablehlo.uniform_quantize %a : (<2xf32>) -> <2xq<i8:f32, 1.0e50>>": "finite as a value of f32",
    f"%x = stablehlo.negate %row : {BY_ROW}": "takes no tensor that is quantized per axis",
    f"%x = stablehlo.multiply %h, %a : ({HALVES}, <2xf32>) -> {HALVES}": "must be quantized alike",
    f"%x = stablehlo.add %h, %row : ({HALVES}, {BY_ROW}) -> {HALVES}": "along the same dimension",
    f"%x = stablehlo.reshape %h : ({HALVES}) -> {WHOLES}": "must keep its scale",
    f"%x = stablehlo.dot_general %h, %a, {ALONG} : ({HALVES}, <2xf32>) -> <f32>": "rhs must be quantized",
    f"%x = stablehlo.dot_general %a, %shifted, {ALONG} : (<2xf32>, {SHIFTED}) -> <f32>": "zero points of rhs",
    f"%x = stablehlo.dot_general %a, %row, {ALONG} : (<2xf32>, {BY_ROW}) -> <f32>": "along a contracting dimension",
    f'%x = "stablehlo.reduce"(%a, %z) ({region("add", "<i32>")}) {{dimensions = array<i64: 0>}}'
    " : (<2xf32>, <f32>) -> <i32>": "cannot be promoted",
    '%x = "stablehlo.all_gather"(%a) {all_gather_dim = 0 : i64, replica_groups = dense<[[0, 2]]> : <1x2xi64>}'
    " : (<2xf32>) -> <4xf32>": "none left out",
    '%x = "stablehlo.send"(%a, %t) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>,'
    f" is_host_transfer = true}} : (<2xf32>, {TOKEN}) -> {TOKEN}": "must be 2, for DEVICE_TO_HOST",
    '%x = "stablehlo.async_start"(%z) ({ ^bb0(%p: <f32>): stablehlo.return %p : <f32> })'
    " : (<f32>) -> !stablehlo.future<<f32>>": "one collective or slice",
    '%x = stablehlo.composite "plain" {decomposition = @main} : () -> <f32>': "must have a namespace",
    "%x = stablehlo.custom_call @f(%z) {operand_layouts = [], result_layouts = []} : (<f32>) -> <f32>": "1 layout",
}


@pytest.mark.parametrize("line", BAD_LINES, ids=BAD_LINES.values())
def test_a_bad_line_is_named_with_its_cause(line):
    text = main(ARGUMENTS, "<f32>", f"{line}\n%r = stablehlo.abs %z : <f32>")
    with pytest.raises(Error, match=BAD_LINES[line]) as raised:
        parse_stablehlo(text.replace("\n", "\r\n"), "bad.mlir")
    assert (type(raised.value), raised.value.file, raised.value.line) == (Error, "bad.mlir", 2)
    assert not is_valid(text)


def test_the_function_around_the_bad_lines_is_valid():
    text = main(ARGUMENTS, "<f32>", "%r = stablehlo.abs %z : <f32>")
    assert is_valid(text)
    assert len(parse_stablehlo(text).parameter_shapes) == 7


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "1:1: there must be a function called @main"),
        ("HloModule m\nENTRY main {}", "1:1: there is no operation 'HloModule'"),
        ("\nfunc.func @main() {\n", "2:19: this '{' is never closed"),
        ("func.func @main() {\n}", "1:1: a function or a region must end in a return"),
        ("func.func @main() {\n^a:\n^b:\n}", "3:1: a region has just one block"),
        ("func.func @main() -> tensor<f32> {\nreturn\n}", r"2:1: @main is declared to return \(tensor<f32>\)"),
        ("func.func @main(%a: tensor<*xf32>) {}", "1:21: a tensor must have a rank"),
        (main("", "<f32>", "%r = stablehlo.constant dense_resource<gone> : <f32>"), "2:25: .* left out of the text"),
        (
            main("%a: <complex<f32>>", "<complex<f32>>", "%r = stablehlo.remainder %a, %a : <complex<f32>>"),
            "2:1: the spec",
        ),
        (main("%a: <?xf32>", "<?xf32>", "%r = stablehlo.abs %b : <?xf32>"), "2:1: %b is not defined"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(text, cause):
    with pytest.raises(Error, match=f"^bad.mlir:{cause}"):
        parse_stablehlo(text, "bad.mlir")


def test_a_program_that_no_small_sizes_fit_asks_for_inputs():
    body = """%r = stablehlo.slice %a [0:500] : (<?xf32>) -> <?xf32>"""
    with pytest.raises(CircumstanceError, match="no sizes were found that fit the program, so give it inputs"):
        parse_stablehlo(main("%a: <?xf32>", "<?xf32>", body))


@pytest.mark.parametrize(
    "line",
    [
        "%r = mhlo.add %a, %a : <f32>",
        '%r = "vhlo.add_v1"(%a, %a) : (!vhlo.tensor_v1<!vhlo.f32_v1>) -> !vhlo.f32_v1',
        "%r = sdy.all_gather(%a)",
    ],
)
def test_an_op_of_another_dialect_is_told_from_a_mistake(line):
    with pytest.raises(ForeignOp, match=r"^f:2:1: \S+ is not an op of StableHLO"):
        parse_stablehlo(main("%a: <f32>", "<f32>", line), "f")


def test_arguments_of_the_wrong_kind():
    with pytest.raises(Error, match="must be StableHLO text"):
        parse_stablehlo(b"module {}")
    with pytest.raises(Error, match="expected a module"):
        print_stablehlo("module {}")


WORD = re.compile(r'"[^"\n]*"|[a-z]+\.[a-z_.]+|%?[A-Za-z_]+|-?[0-9]+|\s+|.')
NUMBERS = ("0", "1", "2", "3", "-1", "40", "2147483648", "9223372036854775807", "1" + "0" * 30)
ODD = ("", "?", "[]", "()", "{}", "<>", '""', "1.5", "true", "@main", "tuple<>", TOKEN, "dense<0> : tensor<2xi64>")


def kind(word):
    return word[-1:].isdigit(), word[:1] == "%", "." in word, word[:1] == '"', word.isalpha()


def mutated(text, others, chance):
    """Most changes put a word in place of one of its own kind, so that they get past the syntax."""
    words = WORD.findall(text)
    for _ in range(chance.choice([1, 1, 2, 3])):
        place = chance.choice([place for place, word in enumerate(words) if word.strip()])
        old = words[place]
        pool = [each for each in chance.choice([words, others]) if kind(each) == kind(old)]
        alike = NUMBERS if old.isdigit() else pool or ODD
        words[place] = chance.choice(alike if chance.random() < 0.8 else ODD)
        if chance.random() < 0.2:  # Then types still agree with each other.
            words = [words[place] if word == old else word for word in words]
    return "".join(words)


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(1, 20))])
def test_a_mutated_program_is_read_or_refused_with_its_place(seed, monkeypatch):
    monkeypatch.setattr("reference.formats.stablehlo.reading.refining._MOST_WORK", 50)
    chance = random.Random(seed)
    texts = [feature.text for feature in FEATURES.values()]
    texts += [print_stablehlo(parse_stablehlo(text), generic=True) for text in texts]
    others = sorted(set(WORD.findall("".join(texts))))
    read = 0
    for _ in range(2000):
        text = mutated(chance.choice(texts), others, chance)
        try:
            parse_stablehlo(text, "f")
            read += 1
        except Error as error:
            assert error.file == "f" and error.line, text
    assert 0 < read < 1000
