"""The search for allowances goes on from the last cut that fitted, and is no less strict for that."""

from fractions import Fraction

import numpy as np
import pytest
from ml_dtypes import bfloat16

from reference import assert_conforms
from reference.bounds.rules import table
from reference.bounds.rules.factors import Factor
from reference.bounds.rules.plain.table import plain_first
from reference.verdict.bounded.deferring import Deferred, forced
from tests.support.deep_programs import MATRICES, changing, conforms, row

LAYERS = 12
IN_BF16 = changing("p", lambda _, *pair: np.matmul(*(each.astype(bfloat16).astype(np.float32) for each in pair)))
STEPS = "; ".join(f"h{k + 1} = dot(h{k}, w), {MATRICES}" for k in range(LAYERS))


def layers_then_default_precision():
    ending = f"p = dot(h{LAYERS}, w), lhs_contracting_dims={{1}}, rhs_contracting_dims={{0}}; r = dot(p, w), {MATRICES}"
    return row(f"h0: T[8,2]; w: T[2,2]; {STEPS}; {ending}")


def test_a_late_allowance_costs_no_more_bounds_of_the_cuts_before_it(monkeypatch):
    seen = []

    def counted(context, instruction, *others):
        rule = plain_first(context, instruction, *others)
        return lambda *operands: seen.append(instruction.name) or rule(*operands)

    monkeypatch.setattr(table, "plain_first", counted)
    assert conforms(layers_then_default_precision(), IN_BF16) == ["dot-precision"]
    assert seen.count("h1") == 1 < seen.count("p")


def test_a_fault_after_a_late_allowance_is_caught():

    def run(module, inputs):
        outputs = IN_BF16(module, inputs)
        return [each * np.float32(1.001) if np.array_equal(each, outputs[0]) else each for each in outputs]

    with pytest.raises(AssertionError, match=r"^r \(dot\), the first wrong cut"):
        conforms(layers_then_default_precision(), run)


def test_a_settled_sum_that_is_exact_has_no_excess_precision():
    content = row(f"h0: T[2,2]; w: T[2,2]; {STEPS}; z = subtract(h{LAYERS}, h0); r = dot(z, w), {MATRICES}")
    inputs = [np.ones((2, 2), np.float32), np.eye(2, dtype=np.float32)]
    run = changing("z", lambda result, *_: result + 2.0**-26)
    with pytest.raises(AssertionError, match=r"^r \(dot\), the first wrong cut"):
        assert_conforms(content.module, inputs, run(content.module, inputs), run=run)


def test_a_chain_deeper_than_the_stack_is_forced_once():
    calls, value = [], 0
    for _ in range(20_000):
        value = Deferred(lambda a, b: calls.append(a) or max(a, b) + 1, (value, value))
    assert forced((value, value)) == (20_000, 20_000) and len(calls) == 20_000


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("usual", [0.0, 3.0, 2.0**100])
@pytest.mark.parametrize("odd_one", [0.0, 0.1, 2.0**23 - 0.5, 2.0**-149, 1.5 * 2.0**101])
def test_the_lowest_bit_of_a_large_factor_is_found_outside_its_sample(dtype, usual, odd_one):
    values = np.array([usual] * 5000 + [-odd_one], dtype)
    exact = [Fraction(float(each)) for each in values[-2:] if each]
    lowest = min((Fraction(each.numerator & -each.numerator, each.denominator) for each in exact), default=np.inf)
    with np.errstate(all="ignore"):
        assert Factor(values, values).lowest_bit == lowest
