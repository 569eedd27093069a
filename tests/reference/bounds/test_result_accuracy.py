"""A stated tolerance takes the place of the profile's ULPs."""

import numpy as np
import pytest

from reference import Error, assert_conforms, evaluate
from reference.bounds.policy.profile import Profile
from reference.verdict.spread.executions import executed
from reference.verdict.spread.styles import STYLES, Freedom
from tests.support.judging import assert_backend_passes, backend, function, on_op, status, status_of
from tests.support.shorthand import array, program

X = np.linspace(0.1, 3, 50, dtype=np.float32)
EXACT = np.exp(X.astype(np.float64))
EPSILON = 2.0**-23


def tolerance(atol=0, rtol=0, ulps=0):
    return f"result_accuracy={{tolerance={{atol={atol},rtol={rtol},ulps={ulps}}}}}"


def attribute(mode, rtol=0.0):
    fields = f"atol = 0.0, rtol = {rtol}, ulps = 0, mode = #stablehlo.result_accuracy_mode<{mode}>"
    return f"{{result_accuracy = #stablehlo.result_accuracy<{fields}>}}"


@pytest.mark.parametrize(
    ("stated", "room"),
    [
        (tolerance(rtol=1e-3), 1e-3 * EXACT),
        (tolerance(atol=0.01), 0.01),
        (tolerance(ulps=100), 100 * EPSILON * EXACT),
        (tolerance(atol=0.005, rtol=1e-3), np.maximum(0.005, 1e-3 * EXACT)),
    ],
    ids=["rtol", "atol", "ulps", "larger-of-two"],
)
@pytest.mark.parametrize("side", [1, -1])
def test_a_looser_tolerance_admits_as_much_as_it_says(stated, room, side):
    module = program(f"r = exponential(a), {stated}", X)
    assert status(module, [X], np.float32(EXACT + side * 0.98 * room)) == "pass"
    for place in (0, -1):
        beyond = EXACT + side * 1.02 * room * (np.arange(50) == place % 50)
        assert status(module, [X], np.float32(beyond)) == "fail"


def test_a_tighter_tolerance_holds_after_rounding_and_under_any_profile():
    x = np.float32([0.05])
    module = program(f"r = exponential(a), {tolerance(ulps=1)}", x)
    exact = np.exp(x.astype(np.float64))
    for steps in range(-3, 4):
        result = (np.float32(exact).view(np.int32) + steps).view(np.float32)
        wanted = "pass" if abs(result - exact) <= EPSILON * exact else "fail"
        assert status(module, [x], result) == status(module, [x], result, profile="stablehlo") == wanted
        assert status(program("r = exponential(a)", x), [x], result) == "pass"


def test_the_nearest_value_passes_a_tolerance_that_nothing_can_meet():
    assert status(program(f"r = exponential(a), {tolerance(rtol=1e-12)}", X), [X], np.float32(EXACT)) == "pass"


@pytest.mark.parametrize(
    ("mode", "rtol", "wanted"), [("TOLERANCE", 0.01, "pass"), ("HIGHEST", 0.0, "fail"), ("DEFAULT", 0.0, "fail")]
)
def test_only_the_mode_tolerance_states_a_number(mode, rtol, wanted):
    own = "tensor<50xf32>"
    module = function([own], own, f"%r = stablehlo.exponential %a {attribute(mode, rtol)} : {own}")
    assert status(module, [X], np.float32(EXACT)) == "pass"
    assert status(module, [X], np.float32(EXACT * 1.005)) == wanted


def test_a_tolerance_belongs_to_its_own_instruction():
    module = program(f"e = exponential(a), {tolerance(rtol=0.01)}\nf = exponential(a)\nr = tuple(e, f)", X)
    right, off = np.float32(EXACT), np.float32(EXACT * 1.005)
    assert (status(module, [X], [off, right]), status(module, [X], [right, off])) == ("pass", "fail")


def test_logistic_may_not_leave_its_tolerance_by_way_of_its_formula():
    x = -X
    result = np.float32(1 / (1 + np.exp(-x.astype(np.float64))) * (1 + 2 * EPSILON))
    assert status(program("r = logistic(a)", x), [x], result) == "pass"
    assert status(program(f"r = logistic(a), {tolerance(ulps=1)}", x), [x], result) == "fail"


@pytest.mark.parametrize(
    ("opcode", "type_name", "formula"), [("sqrt", "f64", np.sqrt), ("log", "c64", np.log), ("tanh", "f16", np.tanh)]
)
def test_other_types_and_ops(opcode, type_name, formula):
    x = array(X + (2j if type_name == "c64" else 0), type_name)
    exact = formula(x.astype(np.result_type(x, np.float64)))
    module = program(f"r = {opcode}(a), {tolerance(rtol=0.01)}", x)
    assert status(module, [x], array(exact * 1.008, type_name)) == "pass"
    for factor in (1.02, 0, np.nan):
        assert status(module, [x], array(exact * factor, type_name)) == "fail"


def test_an_unrounded_result_may_use_its_tolerance():
    x = array(X, "bf16")
    module = program(f"e = exponential(a), {tolerance(rtol=1e-4)}\nr = f32[50] convert(e)", x)
    exact = np.exp(x.astype(np.float64))
    assert assert_conforms(module, [x], np.float32(exact * (1 + 5e-5))) == ["excess-precision"]


def test_a_tolerance_that_admits_anything_is_no_evidence():
    module = program(f"r = exponential(a), {tolerance(atol=100)}", X)
    assert status(module, [X], np.zeros_like(X)) == "inconclusive"
    assert status(module, [X], X * np.nan) == "fail"


@pytest.mark.parametrize("number", ["-1", "much", "nan"])
def test_a_tolerance_must_be_a_number(number):
    with pytest.raises(Error, match="the rtol in the result_accuracy of r must be 0 or more"):
        assert_conforms(program(f"r = exponential(a), {tolerance(rtol=number)}", X), [X], X)


@pytest.mark.parametrize("rtol", [1e-2, 1.5e-7])
def test_legal_executions_use_the_tolerance_and_stay_within_it(rtol):
    module = program(f"r = exponential(a), {tolerance(rtol=rtol)}", X)
    results = [executed(module, [X], style, Freedom(Profile())).outputs[0] for style in STYLES if style.rounds]
    errors = np.array(results) / EXACT - 1
    assert -rtol <= errors.min() < -rtol / 2
    assert rtol / 2 < errors.max() <= rtol


def test_copies_keep_the_tolerance():
    own = "tensor<8x8xf32>"
    dot = f"contracting_dims = [1] x [0] : ({own}, {own}) -> {own}"
    body = f"""%d = stablehlo.dot_general %a, %a, {dot}
        %t = stablehlo.tanh %d {attribute("TOLERANCE", 0.001)} : {own}
        %r = stablehlo.dot_general %t, %a, {dot}"""
    module = function([own], own, body)
    a = np.random.default_rng(0).normal(size=(8, 8)).astype(np.float32)
    texts = []
    assert_backend_passes(backend(on_op("tanh", lambda result, _: result * np.float32(1.0009)), texts), module, [a])
    assert len(texts) > 1
    assert all("result_accuracy" in text for text in texts)
    assert status_of(backend(on_op("tanh", lambda result, _: result * np.float32(1.05))), module, [a]) == "fail"
    assert status(module, [a], evaluate(module, a) * 0, run=backend()) == "fail"
