"""Rare spellings that XLA's parser takes. It is the oracle: it must read our printed text as it reads the original."""

import numpy as np
import pytest
from jaxlib import _hlo, _jax

from reference import Error, evaluate, parse_hlo, print_hlo
from tests.support.shorthand import assert_same

ASYNCHRONOUS = """HloModule m
f {{
  p = f32[2] parameter(0)
  ROOT n = f32[2] negate(p)
}}
g {{
  p = f32[2] parameter(0)
  ROOT n = f32[2] abs(p)
}}
ENTRY e {{
  p = f32[2] parameter(0)
  s = ((f32[2]), f32[2], s32[]) async-start(p), calls=%f
  u = ((f32[2]), f32[2], s32[]) async-update(s), calls={}
  ROOT d = f32[2] async-done(u), calls={}
}}"""

BUFFERS = """HloModule m
b (p: b(f32[2,3])) -> (b(f32[2,3]), b(s32[])) {
  p = b(f32[2,3]{0,1}) parameter(0)
  new = b (s32[]) custom-call(), custom_call_target="CreateBuffer"
  ROOT both = (b(f32[2,3]{0,1}), b(s32[])) tuple(p, new)
}
ENTRY e {
  p = f32[2,3]{0,1} parameter(0)
  b = b(f32[2,3]{0,1}) custom-call(p), custom_call_target="Pin", output_to_operand_aliasing={{}: (0, {})}
  both = (b(f32[2,3]{0,1}), b(s32[])) call(b(f32[2,3]) b), to_apply=b
  first = b(f32[2,3]{0,1}) get-tuple-element(both), index=0
  ROOT u = f32[2,3] custom-call(first), custom_call_target="Unpin", output_to_operand_aliasing={{}: (0, {})}
}"""


def entry(line, header="HloModule m"):
    return f"{header}\nENTRY e {{\n{line}\n}}"


def as_xla_reads(text):
    return _hlo.hlo_module_from_text(text).to_string()


def assert_read_as_by_xla(text):
    assert as_xla_reads(print_hlo(parse_hlo(text))) == as_xla_reads(text)


def assert_refused_as_by_xla(text, cause):
    with pytest.raises(_jax.JaxRuntimeError):
        as_xla_reads(text)
    with pytest.raises(Error) as raised:
        parse_hlo(text)
    assert cause in raised.value.cause
    assert raised.value.line


@pytest.mark.parametrize("header", ["HloModule old:", "HloModule old:, replica_count=1"])
def test_a_colon_may_follow_the_modules_name(header):
    text = entry("c = f32[] constant(1)", header)
    assert parse_hlo(text).name == "old"
    assert_read_as_by_xla(text)


@pytest.mark.parametrize("header", ["HloModule m :", "HloModule %m:", "HloModule m::"])
def test_no_other_colon_may(header):
    assert_refused_as_by_xla(entry("c = f32[] constant(1)", header), "found ':'")


@pytest.mark.parametrize(
    ("constant", "expected"),
    [
        ("f32[1] constant(1)", np.float32([1])),
        ("f64[1,1] constant(-inf)", np.float64([[-np.inf]])),
        ("pred[2] constant(true)", np.array([True, False])),
        ("f32[3] constant(7)", np.float32([7, 0, 0])),
        ("s32[2,2] constant(-7)", np.int32([[-7, 0], [0, 0]])),
    ],
)
def test_one_value_is_the_first_element_and_the_rest_are_zero(constant, expected):
    text = entry(f"c = {constant}")
    assert_same(evaluate(parse_hlo(text)), expected)
    assert_read_as_by_xla(text)


@pytest.mark.parametrize(
    ("constant", "cause"),
    [
        ("f32[0] constant(1)", "expected '{'"),
        ("c64[1] constant((1, 2))", "expected '{'"),
        ("f32[2] constant(1, 2)", "to close the constant"),
        ("f32[1,1] constant({1})", "an entry of dimension 0"),
        ("s8[2] constant(300)", "300 does not fit s8"),
    ],
)
def test_other_literals_with_too_few_braces_are_refused(constant, cause):
    assert_refused_as_by_xla(entry(f"c = {constant}"), cause)


def test_one_value_does_not_get_round_the_limit_on_memory():
    with pytest.raises(Error, match=r"<text>:3:.*HLO_MAX_MEMORY_BYTES"):
        parse_hlo(entry("c = f32[1000000,1000000,1000] constant(1)"))


@pytest.mark.parametrize("name", ["f", "%f"])
def test_an_update_and_a_done_may_repeat_what_their_start_calls(name):
    text = ASYNCHRONOUS.format(name, name)
    assert_same(evaluate(parse_hlo(text), np.float32([1, -2])), np.float32([-1, 2]))
    assert_read_as_by_xla(text)


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (("f", "g"), "async-done calls g, but its start calls f"),
        (("%g", "f"), "async-update calls g, but its start calls f"),
        (("f", "h"), "h is not defined"),
    ],
)
def test_they_may_call_nothing_else(names, cause):
    assert_refused_as_by_xla(ASYNCHRONOUS.format(*names), cause)


def test_buffers_are_read_evaluated_and_printed():
    module = parse_hlo(BUFFERS)
    x = np.arange(6, dtype=np.float32).reshape(2, 3)
    assert_same(evaluate(module, x), x)
    assert "%b = b(f32[2,3]{0,1}) custom-call" in print_hlo(module)
    assert_read_as_by_xla(BUFFERS)


@pytest.mark.parametrize(
    ("shape", "cause"),
    [
        ("b((f32[2]))", "the buffer's array"),
        ("b(b(f32[2]))", "the buffer's array"),
        ("b(token[])", "not a token"),
        ("b(f32[2], f32[2])", "to close the buffer's shape"),
    ],
)
def test_a_buffer_holds_one_array(shape, cause):
    assert_refused_as_by_xla(entry(f"p = {shape} parameter(0)"), cause)


def test_buffers_do_not_count_as_instructions(monkeypatch):
    lines = [f"p{number} = b(f32[2]) parameter({number})" for number in range(10)]
    monkeypatch.setenv("HLO_MAX_INSTRUCTIONS", "10")
    # Only a long text is counted before it is parsed.
    assert len(parse_hlo(entry("\n".join(lines)) + " " * 100_000).parameter_shapes) == 10
