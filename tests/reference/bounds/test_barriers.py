"""What may, and what may not, cross an optimization barrier."""

import numpy as np
import pytest

from reference import assert_conforms
from reference.bounds.policy.profile import Profile
from reference.evaluation import evaluate_flat
from reference.verdict.bounded.search import judge_flat
from tests.support.deep_programs import MATRICES
from tests.support.judging import status
from tests.support.shorthand import array, program

X = np.float32([1.001, 1.337, 1.77777])


@pytest.mark.parametrize(
    ("given", "outer", "inner"),
    [(X, "f32", "bf16"), (X, "f32", "f16"), (np.int32([2**24 + 1, 2**30 + 3, 5]), "s32", "f32")],
)
@pytest.mark.parametrize(
    "barrier", ["opt-barrier(n)", "get-tuple-element(opt-barrier(tuple(a, n))), index=1"], ids=["alone", "in-a-tuple"]
)
def test_a_round_trip_is_not_elided_across_one(given, outer, inner, barrier):
    def through(step):
        return program(f"n = {inner}[3] convert(a)\nm = {step}\nr = {outer}[3] convert(m)", given)

    assert status(through("copy(n)"), [given], given) == "pass"
    assert status(through(barrier), [given], given) == "fail"
    assert status(through(barrier), [given], array(array(given, inner), outer)) == "pass"


def test_nor_once_excess_precision_is_granted_for_another_reason():
    module = program("n = bf16[3] convert(a)\nm = opt-barrier(n)\nr = f32[3] convert(m)", X)
    assert judge_flat(module, [X], [X], Profile(), granted=["excess-precision"]).status == "fail"
    rounded = array(array(X, "bf16"), "f32")
    assert judge_flat(module, [X], [rounded], Profile(), granted=["excess-precision"]).status == "pass"


def test_one_between_cuts_is_followed_in_a_run_that_differs_from_its_copy():
    lines = ["d0 = tanh(a)"]
    lines += [f"d{n + 1} = dot(opt-barrier(tanh(d{n})), b), {MATRICES}" for n in range(9)]
    inputs = list(np.random.default_rng(0).normal(0, 0.3, (2, 16, 16)).astype(np.float32))
    module = program("\n".join([*lines, "r = tanh(d9)"]), *inputs)
    (own,) = evaluate_flat(module, inputs)
    assert_conforms(module, inputs, np.nextafter(own, 0), run=evaluate_flat)
    with pytest.raises(AssertionError):
        assert_conforms(module, inputs, -own, run=evaluate_flat)


def test_a_product_may_still_be_fused_into_a_sum():
    module = program("r = subtract(opt-barrier(multiply(a, a)), b)", X, X)
    b = np.float32([1, 1.78, 3.16])
    fused = np.float32(np.float64(X) ** 2 - b)
    assert (fused != X * X - b).all()
    assert assert_conforms(module, [X, b], fused) == ["fma"]
