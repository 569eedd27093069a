"""Devices that convolve by the FFT or by Winograd's transform."""

from functools import partial

import numpy as np
import pytest

from reference.bounds.rules import transformed
from tests.support.convolutions import F_2_3, F_4_3, by_fft, by_winograd
from tests.support.judging import assert_backend_passes, backend, on_op, status, status_of
from tests.support.shorthand import array, program

FFT = 'allow = ["fft-convolution"]'
WINOGRAD = 'allow = ["winograd-convolution"]'
METHODS = {
    "fft": (by_fft, FFT),
    "F(2,3)": (partial(by_winograd, F_2_3), WINOGRAD),
    "F(4,3)": (partial(by_winograd, F_4_3), WINOGRAD),
}
ATTRIBUTES = "window={size=3x3 pad=1_1x1_1}, dim_labels=bf01_oi01->bf01, operand_precision={highest,highest}"
each_method = pytest.mark.parametrize(("method", "term"), METHODS.values(), ids=METHODS)


def operands(features=3, length=10, type_name="f32"):
    random = np.random.default_rng(0)
    image = random.normal(size=(2, features, length, length))
    return [array(image, type_name), array(random.normal(size=(features, features, 3, 3)), type_name)]


def layer(arguments):
    return program(f"r = convolution(a, b), {ATTRIBUTES}", *arguments)


def device(method):
    def convolve(result, image, kernel):
        return method(np.pad(image, [(0, 0), (0, 0), (1, 1), (1, 1)]), kernel).astype(result.dtype)

    return backend(on_op("convolution", convolve))


def test_the_growth_is_that_of_the_largest_tile():
    def growth(of_inputs, of_weights, of_results):
        return (np.abs(of_results) * np.abs(of_inputs).sum(axis=1) @ np.abs(of_weights)).max()

    assert growth(*F_2_3) < growth(*F_4_3)
    assert float(growth(*F_4_3)) == transformed._WINOGRAD_GROWTH


@each_method
@pytest.mark.parametrize("features", [1, 24])
def test_a_transform_passes_with_its_term_and_fails_without(method, term, features, profile):
    arguments = operands(features)
    arguments[0][:, :, :5] = 0  # As after a ReLU. A sum of products is exactly zero there.
    arguments[1][:, :, 0] *= 100  # These weights meet only zeros in some results, and a transform mixes them in.
    module = layer(arguments)
    assert status_of(device(method), module, arguments) == "fail"
    needed = assert_backend_passes(device(method), module, arguments, profile=profile(term))
    assert needed == [term.split('"')[1]]


@each_method
@pytest.mark.parametrize("type_name", ["f16", "bf16"])
def test_a_narrow_type_is_transformed_in_f32(method, term, type_name, profile):
    arguments = operands(type_name=type_name)
    assert status_of(device(method), layer(arguments), arguments, profile=profile(term)) == "pass"


def test_winograd_does_not_excuse_an_error_from_far_away(profile):
    arguments = operands(length=24)
    arguments[0][:, :, :16] = 0
    assert status_of(device(by_fft), layer(arguments), arguments, profile=profile(WINOGRAD)) == "fail"


def without_a_corner(method, image, kernel):
    kernel = kernel.copy()
    kernel[0, 0, 0, 0] = 0
    return method(image, kernel)


FAULTS = {
    "lost-weight": without_a_corner,
    "flipped": lambda method, image, kernel: method(image, kernel[:, :, ::-1, ::-1]),
    "one-percent": lambda method, image, kernel: method(image, kernel) * 1.01,
    "zeros": lambda method, image, kernel: method(image, kernel) * 0,
    "nan": lambda method, image, kernel: method(image, kernel) * np.nan,
    "wraps-around": lambda _, image, kernel: by_fft(image, kernel, (10, 10)),
    "transform-in-f16": lambda _, image, kernel: by_winograd(F_4_3, image, kernel, np.float16),
}


@pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
@pytest.mark.parametrize("features", [3, 24])
def test_a_fault_fails_with_both_terms(fault, features, profile):
    arguments = operands(features)
    run = device(partial(fault, partial(by_winograd, F_4_3)))
    both = profile('allow = ["fft-convolution", "winograd-convolution"]')
    assert status_of(run, layer(arguments), arguments, profile=both) == "fail"


def test_an_error_that_could_be_a_lost_term_is_no_pass_although_the_worst_case_admits_it(profile):
    arguments = operands(features=64, length=6)
    module = layer(arguments)
    (result,) = device(METHODS["F(4,3)"][0])(module, arguments)
    statuses = []
    for error in (0, 0.3, 30):
        off = result.copy()
        off[0, 0, 3, 3] += error
        statuses.append(status(module, arguments, off, profile=profile(WINOGRAD)))
    assert statuses == ["pass", "inconclusive", "fail"]


def test_results_that_a_nan_has_spread_to_are_not_accused_and_do_not_pass(profile):
    arguments = operands()
    arguments[0][0, 0, 0, 0] = np.nan
    module = layer(arguments)
    assert status_of(device(by_fft), module, arguments, profile=profile(FFT)) == "inconclusive"
    assert status_of(backend(), module, arguments, profile=profile(FFT)) == "pass"
    (result,) = device(by_fft)(module, arguments)
    result[1] = np.nan  # The other image has none.
    assert status(module, arguments, result, profile=profile(FFT)) == "fail"


@each_method
def test_a_network_passes_by_its_cuts_and_does_not_diverge_without_them(method, term, profile):
    arguments = operands(features=4)
    step = "c{1} = convolution(v{0}, b), {2}\nv{1} = tanh(c{1})"
    module = program("\n".join(["v0 = tanh(a)", *(step.format(n, n + 1, ATTRIBUTES) for n in range(4))]), *arguments)
    run = device(method)
    assert status_of(run, module, arguments, profile=profile(term)) == "pass"
    assert status(module, arguments, run(module, arguments), profile=profile(term)) != "fail"
    faulty = device(partial(without_a_corner, method))
    assert status(module, arguments, faulty(module, arguments), profile=profile(term)) == "fail"
