"""Devices with no signed zero, and those whose maximum passes over NaN or takes either zero."""

import numpy as np
import pytest

from reference import assert_conforms
from reference.ir.shapes import map_leaves
from tests.support.judging import backend, on_op, status, status_of
from tests.support.shorthand import program

NAN = np.nan
IGNORES = 'allow = ["ignored-nan"]'
UNSIGNED = 'allow = ["unsigned-zero"]'
TIED = 'allow = ["tied-zeros"]'
REDUCERS = "\n".join(
    f"{name} {{ x = f32[] parameter(0) y = f32[] parameter(1) ROOT z = {name}imum(x, y) }}" for name in ("max", "min")
)
SCATTER = "update_window_dims={}, inserted_window_dims={0}, scatter_dims_to_operand_dims={0}, index_vector_dim=1"
A = np.float32([NAN, 1, NAN, NAN, -3, 4])
B = np.float32([2, NAN, NAN, -5, 0, 3])
PLACES = np.int32([0, 1, 2, 0, 4, 4])


def scattered(ufunc):
    result = A.copy()
    ufunc.at(result, PLACES, B)
    return result


# Each has a program, and what C's fmax and fmin make of it.
IGNORING = {
    "maximum": ("r = maximum(a, b)", np.fmax(A, B)),
    "minimum": ("r = minimum(a, b)", np.fmin(A, B)),
    "clamp": ("r = clamp(f32[] constant(-1), a, f32[] constant(2))", np.fmin(np.fmax(A, -1), 2)),
    "clamp-from-above": ("r = clamp(f32[] constant(-1), a, f32[] constant(2))", np.fmax(np.fmin(A, 2), -1)),
    "reduce": ("r = reduce(a, f32[] constant(-inf)), dimensions={0}, to_apply=max", np.fmax.reduce(A)),
    "window": (
        "r = reduce-window(a, f32[] constant(inf)), window={size=2}, to_apply=min",
        np.fmin(np.fmin(A[:-1], A[1:]), np.inf),
    ),
    "scatter": (f"r = scatter(a, c, b), {SCATTER}, to_apply=max", scattered(np.fmax)),
}


@pytest.mark.parametrize(("body", "result"), IGNORING.values(), ids=IGNORING)
def test_fmax_passes_with_the_term_alone_and_no_other_number_does(body, result, profile):
    arguments = [A, B, PLACES]
    module = program(body, *arguments, before=REDUCERS)
    assert status(module, arguments, result) == "fail"
    assert assert_conforms(module, arguments, result, profile=profile(IGNORES)) == ["ignored-nan"]
    for place in range(result.size):
        for wrong in (0.5, -np.inf):
            off = np.array(result)
            off.flat[place] = wrong
            assert status(module, arguments, off, profile=profile(IGNORES)) == "fail"


def test_a_reduction_that_forgets_what_came_before_a_nan_fails(profile):
    x = np.float32([9, NAN, 1, 2])
    module = program(IGNORING["reduce"][0], x, before=REDUCERS)
    found = [status(module, [x], np.float32(each), profile=profile(IGNORES)) for each in (9, NAN, 2)]
    assert found == ["pass", "pass", "fail"]


def test_a_reducer_of_no_known_form_ignores_nan_too(profile):
    before = "f { x = f32[] parameter(0) y = f32[] parameter(1) ROOT z = maximum(abs(x), abs(y)) }"
    x = np.float32([-9, NAN, 1, 2])
    module = program("r = reduce(a, f32[] constant(0)), dimensions={0}, to_apply=f", x, before=before)
    assert status(module, [x], np.float32(9)) == "fail"
    assert status(module, [x], np.float32(9), profile=profile(IGNORES)) == "pass"
    assert status(module, [x], np.float32(5), profile=profile(IGNORES)) != "pass"


def test_what_follows_from_an_ignored_nan_does_not_diverge(profile):
    x = np.float32(np.where(np.arange(64) % 2, NAN, np.arange(64)))
    body = "m = maximum(a, b)\np = compare(m, m), direction=EQ\nr = select(p, sine(m), negate(b))"
    arguments = [x, np.ones_like(x)]
    module = program(body, *arguments)
    run = backend(on_op("maximum", lambda _, a, b: np.fmax(a, b)))
    assert status(module, arguments, run(module, arguments), profile=profile(IGNORES)) != "fail"
    assert status_of(run, module, arguments, profile=profile(IGNORES)) == "pass"


def without_minus_zero(values):
    return values + values.dtype.type(0) if values.dtype.kind in "fc" else values


def with_one_zero(module, inputs):
    run = backend(lambda instruction, values: map_leaves(without_minus_zero, values[instruction]))
    return run(module, list(map(without_minus_zero, inputs)))


WITH_ZEROS = {
    "negate": "r = negate(a)",
    "multiply": "r = multiply(a, b)",
    "reciprocal": "r = divide(b, negate(a))",
    "angle": "r = atan2(a, b)",
    "reverse": "r = reverse(a), dimensions={0}",
    "convert": "r = bf16[4] convert(a)",
    "bits": "r = s32[4] bitcast-convert(a)",
    "total-order": "r = compare(a, abs(a)), direction=LT, type=TOTALORDER",
    "complex": "r = complex(a, negate(a))",
    "window": "r = reduce-window(a, f32[] constant(inf)), window={size=2}, to_apply=min",
    "sort": "r = sort(a), dimensions={0}, is_stable=true, to_apply=less",
}
LESS = "less { x = f32[] parameter(0) y = f32[] parameter(1) ROOT z = compare(x, y), direction=LT }"


@pytest.mark.parametrize("body", WITH_ZEROS.values(), ids=WITH_ZEROS)
def test_a_device_with_one_zero_passes_with_the_term_alone(body, profile):
    arguments = [np.float32([0, -0.0, 2, -3]), np.float32([-1, -2, 3, 4])]
    module = program(body, *arguments, before=REDUCERS + LESS)
    assert status_of(with_one_zero, module, arguments) == "fail"
    assert status_of(with_one_zero, module, arguments, profile=profile(UNSIGNED)) == "pass"


def test_it_frees_the_sign_of_nothing_else(profile):
    x = np.float32([0, 1e-30, 2])
    file = profile(UNSIGNED)
    negate = program("r = negate(a)", x)
    assert status(negate, [x], np.float32([0, 1e-30, -2]), profile=file) == "fail"
    assert status(negate, [x], np.float32([1e-45, -1e-30, -2]), profile=file) == "fail"
    reciprocal = program("r = rsqrt(a)", x)
    assert status(reciprocal, [x], np.float32([-np.inf, 1e15, 0.5**0.5]), profile=file) == "fail"


@pytest.mark.parametrize(
    "body", ["r = maximum(a, b)", "r = reduce-window(c, f32[] constant(-inf)), window={size=2 stride=2}, to_apply=max"]
)
def test_tied_zeros_frees_only_a_tie(body, profile):
    a, b = np.float32([[-0.0, 0, -0.0], [0, 0, -1]])
    arguments = [a, b, np.stack([a, b], axis=1).ravel()]
    module = program(body, *arguments, before=REDUCERS)
    assert status(module, arguments, a) == "fail"
    results = (a, np.float32([0, -0.0, -0.0]), np.float32([0, 0, 0]))
    assert [status(module, arguments, each, profile=profile(TIED)) for each in results] == ["pass", "fail", "fail"]
