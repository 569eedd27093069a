"""Absolute and relative errors, and the ranges of input that they hold in."""

import math

import numpy as np
import pytest

from conformance.gate.looseness import profile_warnings
from reference import Error, evaluate
from reference.bounds.policy.profile import load_profile
from tests.support.judging import backend, function, on_op, status, status_of
from tests.support.shorthand import array, program

X = np.float32([0, 1e-6, -1e-3, *np.linspace(-4, 4, 61)])
EXACT = np.tanh(X.astype(np.float64))
TANH = program("r = tanh(a)", X)


def error(figures, op="tanh", type_name="f32"):
    return f'[[error]]\nops = ["{op}"]\ntypes = ["{type_name}"]\n{figures}\n'


def by_sigmoid(x):
    """It cancels near zero."""
    return (1 - 2 / (np.exp(2 * x) + 1)).astype(x.dtype)


def test_an_absolute_error_admits_a_formula_that_cancels(profile):
    assert status(TANH, [X], by_sigmoid(X)) == "fail"
    assert status(TANH, [X], by_sigmoid(X), profile=profile(error("relative = 1e-4"))) == "fail"
    assert status(TANH, [X], by_sigmoid(X), profile=profile(error("absolute = 1e-6"))) == "pass"


@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize(
    ("figures", "room"),
    [
        ("absolute = 1e-4", 1e-4),
        ("relative = 1e-4", 1e-4 * EXACT),
        ("ulps = 1000", 1000 * np.spacing(np.float32(EXACT)) * (X != 0)),
        ("absolute = 1e-5\nrelative = 1e-4", np.maximum(1e-5, 1e-4 * np.abs(EXACT))),
    ],
    ids=["absolute", "relative", "ulps", "larger-of-two"],
)
def test_each_element_may_be_off_by_the_figure_and_no_more(figures, room, sign, profile):
    file = profile(error(figures))
    assert status(TANH, [X], np.float32(EXACT + sign * 0.99 * room), profile=file) == "pass"
    for place in (1, 2, 3, 50):
        beyond = EXACT + sign * 1.02 * room * (np.arange(len(X)) == place)
        assert status(TANH, [X], np.float32(beyond), profile=file) == "fail"


def test_it_holds_only_for_its_ops_and_types(profile):
    result = np.float32(EXACT + 5e-5)
    for op, type_name, expected in [("sine", "f32", "fail"), ("tanh", "f64", "fail"), ("functions", "f32", "pass")]:
        assert status(TANH, [X], result, profile=profile(error("absolute = 1e-4", op, type_name))) == expected


def test_special_values_stay_exact(profile):
    x = np.float32([np.nan, np.inf, 1])
    module = program("r = exponential(a)", x)
    file = profile(error("absolute = 1e-3\nrelative = 1e-3", "exponential"))
    results = ([np.nan, np.inf, math.e], [0, np.inf, math.e], [np.nan, 3.4e38, math.e], [np.nan, np.inf, np.nan])
    assert [status(module, [x], np.float32(each), profile=file) for each in results] == ["pass", "fail", "fail", "fail"]


def test_an_instructions_own_tolerance_goes_first(profile):
    module = program("r = tanh(a), result_accuracy={tolerance={atol=0,rtol=0,ulps=2}}", X)
    assert status(module, [X], np.float32(EXACT + 5e-5), profile=profile(error("absolute = 1e-4"))) == "fail"


@pytest.mark.parametrize(
    ("outside", "expected"), [("", "fail"), ('outside = "ulps"', "fail"), ('outside = "unspecified"', "inconclusive")]
)
def test_outside_its_range_only_the_usual_ulps_pass(outside, expected, profile):
    file = profile(error(f"absolute = 1e-4\nrange = [-1, 2]\n{outside}"))
    is_inside = (X >= -1) & (X <= 2)
    assert status(TANH, [X], np.float32(EXACT + 9e-5 * is_inside), profile=file) == "pass"
    assert status(TANH, [X], np.float32(EXACT + 2e-4 * is_inside), profile=file) == "fail"
    for garbage in (EXACT + 9e-5, 7, np.nan):
        assert status(TANH, [X], np.float32(np.where(is_inside, EXACT, garbage)), profile=file) == expected


def test_several_ranges_each_have_their_figure(profile):
    near = error('absolute = 1e-5\nrange = [0, 1]\nrange_of = "|x|"\noutside = "unspecified"')
    file = profile(near + error('absolute = 1e-3\nrange = [1, inf]\nrange_of = "|x|"'))
    for inner, outer, expected in [(9e-6, 9e-4, "pass"), (9e-4, 9e-4, "fail"), (9e-6, 2e-3, "fail")]:
        assert status(TANH, [X], np.float32(EXACT + np.where(np.abs(X) < 1, inner, outer)), profile=file) == expected


def test_a_range_may_be_of_the_second_operand(profile):
    a, b = np.float32([[1, 500], [-300, 3]])
    module = program("r = divide(a, b)", a, b)
    file = profile(error('relative = 1e-4\nrange = [100, inf]\nrange_of = "|y|"', "divide"))
    found = [status(module, [a, b], np.float32(a / b * each), profile=file) for each in ([1.00009, 1], [1, 1.00009])]
    assert found == ["pass", "fail"]


def test_what_is_computed_from_an_unspecified_result_does_not_pass(profile):
    file = profile(error('absolute = 1e-4\nrange = [-1, 1]\noutside = "unspecified"'))
    module = program("t = tanh(a)\nr = multiply(t, a)", X)
    run = backend(on_op("tanh", lambda result, x: np.where(np.abs(x) <= 1, result, x)))
    assert status_of(run, module, [X], profile=file) == "inconclusive"


def test_an_error_as_large_as_the_results_is_no_evidence(profile):
    x = X / 1000
    file = profile(error("absolute = 0.01"))
    assert status(program("r = tanh(a)", x), [x], np.zeros_like(x), profile=file) == "inconclusive"


def test_chlo_and_complex_functions_have_it_too(profile):
    x = np.float32([0.5, 1, 3, 20])
    erfc = function(["tensor<4xf32>"], "tensor<4xf32>", "%r = chlo.erfc %a : tensor<4xf32> -> tensor<4xf32>")
    z = array([1 + 2j, -0.5j, 0.1, 3j], "c64")
    subjects = [
        (erfc, x, np.array([math.erfc(each) for each in x]), "erfc", "f32"),
        (program("r = exponential(a)", z), z, np.exp(z.astype(complex)), "exponential", "c64"),
    ]
    for module, given, exact, op, type_name in subjects:
        near, far = (array(exact + each, type_name) for each in (9e-5, 2e-4))
        file = profile(error("absolute = 1e-4", op, type_name))
        assert [status(module, [given], near), status(module, [given], near, profile=file)] == ["fail", "pass"]
        assert status(module, [given], far, profile=file) == "fail"
        ranged = error('absolute = 1e-4\nrange = [0, 0.6]\nrange_of = "|x|"\noutside = "unspecified"', op, type_name)
        assert status(module, [given], near, profile=profile(ranged)) == "inconclusive"


def test_legal_executions_err_by_it(profile):
    random = np.random.default_rng(0)
    arguments = [np.float32(random.normal(size=(16, 16)) / 3) for _ in range(2)]
    dot = "lhs_contracting_dims={1}, rhs_contracting_dims={0}, operand_precision={highest,highest}"
    lines = ["v0 = tanh(a)", *(f"d{n} = dot(v{n}, b), {dot}\nv{n + 1} = tanh(d{n})" for n in range(12))]
    module = program("\n".join(lines), *arguments)
    file = profile(error("absolute = 1e-4"))

    def off_by(size):
        return backend(on_op("tanh", lambda result, _: result + np.float32(size) * np.sign(result)))

    assert status(module, arguments, off_by(9e-5)(module, arguments)) == "fail"
    assert status(module, arguments, off_by(9e-5)(module, arguments), profile=file) != "fail"
    assert status(module, arguments, off_by(2e-3)(module, arguments), profile=file) == "fail"
    assert [status_of(off_by(each), module, arguments, profile=file) for each in (9e-5, 2e-4)] == ["pass", "fail"]


def test_batch_norm_and_cholesky_inherit_a_relative_error(profile):
    x, one, zero = np.float32([[1, 2], [3, 5]]), np.float32([1, 1]), np.float32([0, 0])
    arguments = [x, one, zero, zero, one]
    module = program("r = batch-norm-inference(a, b, c, d, e), epsilon=0, feature_index=1", *arguments)
    assert status(module, arguments, x * np.float32(1.00009)) == "fail"
    file = profile(error("relative = 1e-4", "rsqrt") + error("relative = 1e-4", "sqrt"))
    assert status(module, arguments, x * np.float32(1.00009), profile=file) == "pass"
    matrix = np.float32([[4, 0], [0, 9]])
    cholesky = program("r = cholesky(a), lower=true", matrix)
    factors = [evaluate(cholesky, matrix) * np.float32(each) for each in (1.00009, 1.01)]
    assert status(cholesky, [matrix], factors[0]) == "fail"
    assert [status(cholesky, [matrix], each, profile=file) for each in factors] == ["pass", "fail"]


def test_a_large_figure_gets_a_warning(profile):
    small, large = (profile(error(f"absolute = {each}")) for each in (1e-6, 1e-3))
    assert profile_warnings(load_profile(small), small) == []
    assert "tanh on f32 may have an absolute error of 0.001" in profile_warnings(load_profile(large), large)[0]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (error("absolute = 0.5"), 9, "would admit almost any value"),
        (error("relative = inf"), 9, "would admit almost any value"),
        (error("ulps = 1e9"), 9, "would admit almost any value"),
        (error("relative = nan"), 9, "must be a number"),
        (error('relative = "1e-4"'), 9, "must be a number"),
        (error("absolute = -1"), 9, "must be a number"),
        (error("absolut = 1e-4"), 9, "absolute"),
        (error(""), 6, "needs a figure"),
        (error("ulps = 1", "dot"), 7, "no op that takes a stated error called 'dot'"),
        (error("ulps = 1", type_name="s32"), 8, "no float or complex type 's32'"),
        (error("ulps = 1\nrange = [2, 1]"), 10, "the lower one first"),
        (error('ulps = 1\noutside = "unspecified"'), 10, "needs a range"),
        (error('ulps = 1\nrange = [1, 2]\nrange_of = "y"'), 11, "second operand"),
        (error('ulps = 1\nrange = [1, 2]\noutside = "any"'), 11, "must be one of"),
        (error("ulps = 1\nrange = [1, 2]", type_name="c64"), 10, "no order"),
        ("[[error]]\nulps = 1", 6, "must list its ops"),
        ('[rounding]\nbf16 = "truncate"', 7, "toward-zero"),
        ('[rounding]\ns32 = "up"', 7, "unknown key 's32'"),
    ],
)
def test_a_mistake_is_named_with_its_line(text, line, cause, profile):
    file = profile(error("ulps = 1") + text)
    with pytest.raises(Error, match=f"{file.name}:{line}: .*{cause}"):
        load_profile(file)
