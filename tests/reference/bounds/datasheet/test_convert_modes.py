"""Devices whose converts round in a direction of their own."""

import decimal

import ml_dtypes
import numpy as np
import pytest

from reference import assert_conforms
from tests.support.judging import backend, on_op, status, status_of
from tests.support.shorthand import program

MODES = {
    "nearest-away": decimal.ROUND_HALF_UP,
    "toward-zero": decimal.ROUND_DOWN,
    "up": decimal.ROUND_CEILING,
    "down": decimal.ROUND_FLOOR,
}
TRUNCATES = '[rounding]\nbf16 = "toward-zero"'


def truncated(values):
    return (values.view(np.uint32) >> 16).astype(np.uint16).view(ml_dtypes.bfloat16)


@pytest.mark.parametrize("stated", MODES)
@pytest.mark.parametrize("source", [np.float32, np.float64, np.int32])
def test_each_mode_admits_itself_and_no_other(stated, source, profile):
    given = np.array([4097, 4098, 4099, 4100, 4102, -4097, -4098, -4099], source)  # The steps of f16 are 4 there.
    module = program("r = f16[8] convert(a)", given)
    file = profile(f'[rounding]\nf16 = "{stated}"')
    for mode, rounding in MODES.items():
        result = np.float16([4 * int((decimal.Decimal(int(x)) / 4).to_integral(rounding)) for x in given])
        assert status(module, [given], result) == "fail"
        assert status(module, [given], result, profile=file) == ("pass" if mode == stated else "fail")


def test_dropping_the_low_half_passes_on_any_bits(profile):
    given = np.random.default_rng(0).integers(0, 2**32, 5000, np.uint32).view(np.float32)
    given = np.append(given[~np.isnan(given)], np.float32([np.inf, -np.inf, 3.4e38, -3.4e38, -0.0, -1e-45]))
    module = program(f"r = bf16[{given.size}] convert(a)", given)
    assert assert_conforms(module, [given], truncated(given), profile=profile(TRUNCATES)) == ["convert-mode"]
    assert status(module, [given], truncated(given), profile=profile('[rounding]\nf16 = "toward-zero"')) == "fail"


def test_rounding_toward_zero_saturates_but_keeps_an_infinity(profile):
    given = np.float32([1e9, -1e9, np.inf])
    module = program("r = f16[3] convert(a)", given)
    file = profile('[rounding]\nf16 = "toward-zero"')
    assert status(module, [given], np.float16([65504, -65504, np.inf]), profile=file) == "pass"
    assert status(module, [given], np.float16([65504, -65504, 65504]), profile=file) == "fail"


def test_a_dot_that_may_take_bf16_operands_rounds_them_that_way(profile):
    arguments = list(np.float32(np.random.default_rng(0).uniform(1, 2, (2, 32, 32))))
    module = program("r = dot(a, b), lhs_contracting_dims={1}, rhs_contracting_dims={0}", *arguments)
    run = backend(on_op("dot", lambda _, a, b: np.float32(truncated(a)) @ np.float32(truncated(b))))
    assert status_of(run, module, arguments) == "fail"
    assert status_of(run, module, arguments, profile=profile(TRUNCATES)) == "pass"


@pytest.mark.long
def test_a_drift_of_many_truncations_does_not_diverge(profile):
    x = np.float32(np.random.default_rng(0).uniform(1, 1.5, 256))
    step = "n{1} = bf16[256] convert(multiply(v{0}, b))\nv{1} = f32[256] convert(n{1})"
    arguments = [x, np.float32(np.random.default_rng(1).uniform(1, 1.01, 256))]
    module = program("\n".join(["v0 = abs(a)", *(step.format(n, n + 1) for n in range(100))]), *arguments)
    run = backend(on_op("convert", lambda result, a: truncated(a) if a.dtype == np.float32 else result))
    assert status(module, arguments, run(module, arguments)) == "fail"
    assert status(module, arguments, run(module, arguments), profile=profile(TRUNCATES)) != "fail"
