"""The shipped profiles of XLA on GPUs and TPUs, against devices that are simulated from the same sources."""

import ml_dtypes
import numpy as np
import pytest

from tests.support.convolutions import F_4_3, by_fft, by_winograd
from tests.support.judging import backend, on_op, status, status_of
from tests.support.shorthand import program

A, B = np.float32(np.random.default_rng(0).uniform(0.5, 8, (2, 200)))


def steps_away(values, steps):
    return (np.float32(values).view(np.int32) + np.int32(steps)).view(np.float32)


@pytest.mark.parametrize(
    ("name", "body", "exact", "within", "beyond"),
    [
        ("xla-gpu", "r = divide(a, b)", A / B, 2, 8),
        ("xla-gpu", "r = sqrt(a)", np.sqrt(A), 1, 2),
        ("xla-gpu", "r = exponential(a)", np.exp(np.float64(A)), 7, 8),
        ("xla-tpu", "r = log(a)", np.log(np.float64(A)), 4030, 4032),
        ("xla-tpu", "r = tanh(a)", np.tanh(np.float64(A)) - 1e-12, -1365, -1367),
        ("xla-tpu", "r = divide(a, b)", A / B, 136, 600),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_function_may_be_as_far_off_as_its_source_says(name, body, exact, within, beyond):
    module = program(body, A, B)
    assert status(module, [A, B], steps_away(exact, within)) == "fail"
    assert status(module, [A, B], steps_away(exact, within), profile=name) == "pass"
    assert status(module, [A, B], steps_away(exact, beyond), profile=name) == "fail"


@pytest.mark.parametrize("name", ["xla-gpu", "xla-tpu"])
def test_an_add_must_still_be_exact(name):
    assert status(program("r = add(a, b)", A, B), [A, B], steps_away(A + B, 1), profile=name) == "fail"


@pytest.mark.parametrize("method", [by_fft, lambda *operands: by_winograd(F_4_3, *operands)], ids=["fft", "winograd"])
def test_only_a_gpu_convolves_by_transforms(method):
    arguments = [A[:162].reshape(1, 2, 9, 9), B[:36].reshape(2, 2, 3, 3)]
    arguments[0] = np.where(np.arange(9) < 4, 0, arguments[0])
    module = program("r = convolution(a, b), window={size=3x3}, dim_labels=bf01_oi01->bf01", *arguments)
    run = backend(on_op("convolution", lambda _, image, kernel: method(image, kernel)))
    found = [status_of(run, module, arguments, profile=name) for name in (None, "xla-tpu", "xla-gpu")]
    assert found == ["fail", "fail", "pass"]


def in_passes(passes, a, b):
    def components(values):
        for _ in range(3):
            leading = (values.view(np.uint32) & np.uint32(0xFFFF0000)).view(np.float32)
            assert np.array_equal(leading, leading.astype(ml_dtypes.bfloat16))
            values = values - leading
            yield leading

    left, right = list(components(a)), list(components(b))
    pairs = [(0, 0), (0, 1), (1, 0), (1, 1), (0, 2), (2, 0)][:passes]
    return sum(left[i] @ right[j] for i, j in reversed(pairs))


def test_a_tpus_highest_precision_is_six_passes_and_not_three():
    arguments = [A.reshape(100, 2), B.reshape(2, 100)]
    attributes = "lhs_contracting_dims={1}, rhs_contracting_dims={0}, operand_precision={highest,highest}"
    module = program(f"r = dot(a, b), {attributes}", *arguments)
    assert status(module, arguments, in_passes(6, *arguments)) == "fail"
    assert [status(module, arguments, in_passes(n, *arguments), profile="xla-tpu") for n in (6, 3)] == ["pass", "fail"]


def test_a_tpu_may_lose_the_sign_of_expm1s_zero_but_not_of_others():
    x = np.float32([-0.0, 0])
    names = ("exponential-minus-one", "tanh")
    found = [status(program(f"r = {name}(a)", x), [x], np.abs(x), profile="xla-tpu") for name in names]
    assert found == ["pass", "fail"]
