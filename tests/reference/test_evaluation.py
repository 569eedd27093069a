"""What `evaluate` takes, returns and refuses."""

import numpy as np
import pytest

from reference import Error, evaluate, parse_hlo
from tests.support.shorthand import array, assert_same, program

NESTED = parse_hlo("""ENTRY main {
  p = ((f32[2], token[]), s32[]) parameter(0)
  pair = get-tuple-element(p), index=0
  x = get-tuple-element(pair), index=0
  n = get-tuple-element(p), index=1
  ROOT r = tuple(tuple(negate(x)), n, tuple())
}""")


def test_tuples_go_in_nested_or_flat_and_come_out_nested():
    x, token, n = array([1, 2], "f32"), np.zeros((), bool), array(3, "s32")
    for arguments in ([((x, None), n)], [x, token, n]):
        (negated,), same_n, empty = evaluate(NESTED, *arguments)
        assert (negated.tolist(), same_n.tolist(), empty) == ([-1, -2], 3, ())


def test_python_numbers_take_the_parameters_type():
    module = parse_hlo("ENTRY m { r = tuple(bf16[2] parameter(0), u64[2] parameter(1)) }")
    expected = array([1, 0.5], "bf16"), array([1, 2**64 - 1], "u64")
    assert_same(evaluate(module, [1, 0.5], [1, 2**64 - 1]), expected)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((), "takes 1 argument, but is given 0"),
        ((np.zeros(2, "i4"),), r"argument 0 is int32\[2\], but must be s8\[2\]"),
        ((np.zeros(3, "i1"),), r"argument 0 is int8\[3\]"),
        (([1, 300],), "not s8"),
        (([1, 1.5],), "not s8"),
        (("ab",), "not s8"),
    ],
)
def test_wrong_arguments_are_refused(arguments, message):
    with pytest.raises(Error, match=message):
        evaluate(parse_hlo("ENTRY m { x = s8[2] parameter(0) }"), *arguments)


@pytest.mark.parametrize("fast", [True, False])
def test_results_share_memory_with_nothing(fast):
    a = array([1, 2, 3], "f32")
    body = """n = negate(a)
        r = tuple(a, f32[3,1] reshape(a), n, n, f32[1] constant({7}), f32[2] broadcast(f32[] constant(1)))"""
    module = program(body, a)
    for index, result in enumerate(results := evaluate(module, a, fast=fast)):
        result[...] = 100 + index
    assert [result.flat[0] for result in results] == list(range(100, 106))
    assert a.tolist() == [1, 2, 3]
    assert evaluate(module, a, fast=fast)[4].tolist() == [7]


def test_a_long_chain_needs_no_recursion():
    lines = [f"x{i + 1} = s32[] add(x{i}, x0)" for i in range(100_000)]
    assert evaluate(parse_hlo("\n".join(["ENTRY m {", "x0 = s32[] parameter(0)", *lines, "}"])), 2) == 200_002
