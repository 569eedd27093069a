"""What passes and what fails, allowance by allowance. The answers are worked out by hand or exactly."""

import math
from fractions import Fraction
from functools import partial, reduce
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cases.building import inputs
from reference import assert_conforms, evaluate
from reference.bounds.policy import allowances
from reference.bounds.policy.context import Context
from reference.bounds.policy.profile import Profile
from reference.bounds.rules.elementwise.conversions import bitcast_rule
from reference.bounds.rules.elementwise.identities import IDENTITIES
from reference.bounds.sets.allowed import allowed
from reference.bounds.sets.spans import between, to_keys
from reference.ir.element_types import ARRAY_TYPES, BY_NAME, convert, from_bits, to_bits, widen
from reference.ir.shapes import ArrayShape, flatten
from tests.support.exact import nearest
from tests.support.programs import random_program
from tests.support.shorthand import array, assert_drawn_passes, assert_passes, program, reducer, verdict
from tests.support.strategies import ODD_REDUCERS, element_types, generators, reducer_text

INF, NAN = math.inf, math.nan
SUM = "r = reduce(a, b), dimensions={0}, to_apply=f"


def f32(values):
    return array(values, "f32")


def s32(values):
    return array(values, "s32")


def stepped(values, steps):
    return from_bits(to_bits(values).astype(np.int64) + steps, BY_NAME["f32"])


@given(element_types("f8e4m3fn", "bf16", "f16", "f32", "f64"), generators, st.sampled_from([-1, 1]))
def test_a_lone_add_is_judged_to_the_bit(element, random, step):
    a, b = (array(random.uniform(1, 50), element.name) for _ in range(2))
    right = array(nearest(Fraction(float(a)) + Fraction(float(b)), element), element.name)
    assert verdict("r = add(a, b)", [a, b], right).allowances == ()
    assert verdict("r = add(a, b)", [a, b], from_bits(int(to_bits(right)) + step, element)).status == "fail"


@pytest.mark.parametrize(
    ("body", "arguments", "wrong"),
    [
        ("r = add(a, b)", [-0.0, -0.0], 0.0),
        ("r = add(a, b)", [-0.0, 0.0], -0.0),
        ("r = add(a, b)", [INF, -INF], 0.0),
        ("r = add(a, b)", [1, 2], NAN),
        ("r = maximum(a, b)", [NAN, 1], 1),
        ("r = maximum(a, b)", [-0.0, 0.0], -0.0),
        ("r = multiply(a, b)", [3e38, 2], 3.4028235e38),
        ("r = multiply(a, b)", [1e-20, 1e-10], 0),
        ("r = exponential(a)", [-INF], 1e-38),
    ],
)
def test_lost_special_values_fail(body, arguments, wrong):
    assert verdict(body, list(map(f32, arguments)), f32(wrong)).status == "fail"


THIRD = float(f32(1 / 3))
# The program, its arguments, an answer that needs the allowance, and one that nothing allows.
VECTORS = "lhs_contracting_dims={0}, rhs_contracting_dims={0}"
REWRITTEN = {
    "flush-subnormals": ("r = multiply(a, b)", [f32(1e-40), f32(1e30)], f32(0), f32(2e-10)),
    "fma": (
        "r = add(multiply(a, b), c)",
        [f32([THIRD, 1]), f32([3, 2]), f32([-1, 5])],
        f32([2.0**-25, 7]),
        f32([2.0**-22, 7]),
    ),
    "double-rounding": (
        "r = bf16[] convert(a)",
        [array(1 + 2.0**-8 + 2.0**-40, "f64")],
        array(1, "bf16"),
        array(1 + 2.0**-6, "bf16"),
    ),
    "reciprocal-division": ("r = divide(a, b)", [f32(5), f32(3)], f32(5 * THIRD), stepped(f32(5 * THIRD), 2)),
    "constant-zero": ("r = add(a, f32[] constant(0))", [f32(-0.0)], f32(-0.0), f32(1e-45)),
    "excess-precision": ("r = f32[] convert(add(a, b))", [array(256, "bf16"), array(1, "bf16")], f32(257), f32(258)),
    "init-count": (SUM, [f32([1, 2]), f32(100)], f32(3303), f32(3304)),
    "identities": ("r = log(exponential(a))", [f32(100)], f32(100), f32(99)),
    "regrouping": (
        "r = add(add(a, b), c)",
        [array(v, "f64") for v in (1e6, -1e6, 0.1)],
        array(1e6 + (-1e6 + 0.1), "f64"),
        array(0.1001, "f64"),
    ),
    "dot-precision": (f"r = dot(a, b), {VECTORS}", [f32([1 + 2**-12]), f32([3])], f32(3), f32(3.0003)),
    "narrow-accumulator": (
        f"r = s32[] dot(a, b), {VECTORS}",
        [array([100, 100], "s8"), array([1, 2], "s8")],
        s32(44),
        s32(45),
    ),
    "partial-scatter": (
        "r = scatter(a, b, c), update_window_dims={0}, inserted_window_dims={}, scatter_dims_to_operand_dims={0}, "
        "index_vector_dim=0, to_apply=f",
        [f32([0, 0]), s32([1]), f32([5, 6])],
        f32([0, 5]),
        f32([5, 6]),
    ),
    "scatter-order": (
        "r = scatter(a, b, c), update_window_dims={}, inserted_window_dims={0}, scatter_dims_to_operand_dims={0}, "
        "index_vector_dim=1, to_apply={ x = f32[] parameter(0)\nROOT y = f32[] parameter(1) }",
        [f32([0, 0]), s32([1, 1]), f32([5, 7])],
        f32([0, 5]),
        f32([0, 6]),
    ),
    "tie-order": (
        "r = sort(a), dimensions={0}, "
        "to_apply={ r = compare(abs(f32[] parameter(0)), abs(f32[] parameter(1))), direction=LT }",
        [f32([2, 1, -1])],
        f32([-1, 1, 2]),
        f32([1, 2, -1]),
    ),
    "byte-order": (
        "r = u8[4] bitcast-convert(a)",
        [s32(0x04030201)],
        array([4, 3, 2, 1], "u8"),
        array([4, 3, 3, 4], "u8"),
    ),
}


@pytest.mark.parametrize("name", REWRITTEN)
def test_a_rewrite_passes_by_name_and_can_be_denied(name):
    body, arguments, rewritten, wrong = REWRITTEN[name]
    before = reducer("add", "f32")
    found = verdict(body, arguments, rewritten, before)
    assert (found.status, found.allowances) == ("pass", (name,))
    assert verdict(body, arguments, wrong, before).status == "fail"
    strict = Profile(denied=frozenset(allowances.REWRITES))
    assert verdict(body, arguments, rewritten, before, strict).status == "fail"


# Element 0 is open, and element 1 is defined.
OPEN = {
    "integer-overflow": ("r = add(a, b)", [s32([2**31 - 1, 1]), s32([1, 1])], s32([7, 2])),
    "integer-division": ("r = divide(a, b)", [s32([1, 6]), s32([0, 3])], s32([7, 2])),
    "shift-count": ("r = shift-left(a, b)", [s32([1, 1]), s32([32, 1])], s32([7, 2])),
    "negative-exponent": ("r = power(a, b)", [s32([2, 2]), s32([-1, 1])], s32([7, 2])),
    "out-of-range": ("r = s32[2] convert(a)", [f32([NAN, 2.5])], s32([7, 2])),
    "complex-exception": ("r = multiply(a, b)", [array([INF, 1], "c64"), array([1, 2], "c64")], array([7, 2], "c64")),
    "nan-bits": ("r = s32[2] bitcast-convert(sqrt(a))", [f32([-1, 4])], s32([-1, 2**30])),
    "unordered": (
        "s = sort(a), dimensions={1}, to_apply={ r = compare(f32[] parameter(0), f32[] parameter(1)), direction=LT }\n"
        "c = slice(s), slice={[0:2], [0:1]}\nr = f32[2] reshape(c)",
        [f32([[1, NAN], [3, 2]])],
        f32([7, 2]),
    ),
    "unspecified": (
        "l = cholesky(a), lower=false\nc = slice(l), slice={[1:2], [0:2]}\nr = f32[2] reshape(c)",
        [f32([[1, 0], [0, 4]])],
        f32([7, 2]),
    ),
}


@pytest.mark.parametrize("name", OPEN)
def test_an_open_value_passes_but_never_excuses_its_neighbour(name):
    body, arguments, unusual = OPEN[name]
    all_open = Profile(denied=frozenset())
    assert verdict(body, arguments, unusual, profile=all_open).allowances == (name,)
    assert verdict(body, arguments, unusual).status == ("fail" if name == "integer-overflow" else "pass")
    assert verdict(body, arguments, unusual, profile=Profile(denied=frozenset([name]))).status == "fail"
    found = verdict(body, arguments, unusual + np.array([0, 1], unusual.dtype), profile=all_open)
    assert (found.status, found.outputs[0].wrong.tolist()) == ("fail", [False, True])


def _written(term):
    if isinstance(term, tuple):
        return f"{term[0]}({', '.join(map(_written, term[1:]))})"
    return term if isinstance(term, str) else f"f32[] constant({term})"


@pytest.mark.parametrize(("pattern", "replacement"), IDENTITIES, ids=_written)
def test_each_identity_is_needed_and_admitted(pattern, replacement):
    """The identity's own answer passes, and on some values nothing else explains it."""
    sizes, needed = (
        [-0.0, 1e-30, 3e-39, 0.3, 1.0000001, 1.001, 1.003, -1.1, 30.3, -95.5, 100.7, 1e30, *np.linspace(1.1, 2.9, 12)],
        set(),
    )
    body, rewritten = (f"r = copy({_written(each)})" for each in (pattern, replacement))
    tight = {name: {"f32": 0.5} for name in ("exponential", "log", "logistic", "power", "rsqrt")}
    profile = Profile(frozenset(allowances.REWRITES) - {"identities"}, ulps=tight)
    for values in product(sizes, sizes, [-1.3, 1.3]):
        arguments = list(map(f32, values))
        found = verdict(body, arguments, evaluate(program(rewritten, *arguments), *arguments), profile=profile)
        assert found.walk.fits, values
        needed.update(found.allowances)
        if "identities" in needed:
            return
    pytest.fail("the identity changes no result")


@pytest.mark.parametrize(
    ("body", "arguments", "usual", "other"),
    [
        ("r = pred[2] convert(a)", [array([1j, 1], "c64")], array([0, 1], "pred"), array([1, 1], "pred")),
        ("r = reduce-precision(a), exponent_bits=8, mantissa_bits=0", [f32([3, 5])], f32([2, 4]), f32([4, 4])),
        (
            "r = select-and-scatter(a, b, f32[] constant(0)), window={size=1 pad=1_0}, scatter=f, "
            "select={ r = compare(f32[] parameter(0), f32[] parameter(1)), direction=GE }",
            [f32([3, 1]), f32([1, 2, 4])],
            f32([2, 4]),
            f32([3, 4]),
        ),
    ],
)
def test_unspecified_values_are_counted(body, arguments, usual, other):
    judged = partial(verdict, body, arguments, before=reducer("add", "f32"))
    assert (judged(usual).needed, judged(other).needed) == ({}, {"unspecified": 1})
    assert judged(np.append(other[:1], np.zeros_like(other[1:]))).status == "fail"


def test_ties_may_come_in_any_order_but_each_only_once():
    body = "s = sort(a, b), dimensions={0}, to_apply=f\nr = get-tuple-element(s), index=1"
    parameters = "".join(f"p{k} = s32[] parameter({k})\n" for k in range(4))
    judged = partial(verdict, body, [s32([1] * 6 + [0]), s32(range(7))])
    before = f"f {{ {parameters}ROOT r = compare(p0, p1), direction=LT }}"
    answers = [6, 5, 3, 4, 0, 2, 1], [6, 5, 3, 3, 0, 2, 1], [5, 6, 3, 4, 0, 2, 1]
    assert [judged(s32(each), before).status for each in answers] == ["pass", "fail", "fail"]


def test_one_element_with_no_useful_bound_keeps_its_output_from_passing():
    a = f32([1, 1, 1, 1e30])
    body = "r = sine(exponential(log(a)))"
    found = verdict(body, [a], f32([math.sin(1)] * 3 + [0.5]))
    assert (found.status, found.outputs[0].too_wide.tolist()) == ("inconclusive", [False, False, False, True])


def test_every_allowance_has_a_test():
    in_other_files = {"compensated-sum", "quantized-ties", "convert-rounding", "generator-bits"}
    in_other_files |= {"convert-mode", "tied-zeros", "unsigned-zero", "ignored-nan", "six-passes"}
    in_other_files |= {"winograd-convolution", "fft-convolution"}
    assert {*REWRITTEN, *OPEN, "reducer-order", *in_other_files} == allowances.ALL.keys()


def test_a_functions_error_is_set_by_the_profile():
    a, right = f32([0.5, 7.25]), f32([math.exp(0.5), math.exp(7.25)])
    assert verdict("r = exponential(a)", [a], stepped(right, 3)).status == "pass"
    assert verdict("r = exponential(a)", [a], stepped(right, 6)).status == "fail"
    loose = Profile(ulps={"exponential": {"f32": 8}})
    assert verdict("r = exponential(a)", [a], stepped(right, 6), profile=loose).status == "pass"


@given(element_types("bf16", "f16", "f32", "f64"), st.integers(1, 40), generators)
def test_a_sum_passes_in_any_order_and_grouping(element, count, random):
    terms = inputs.ordinary(random, element, (count,))
    totals = [float(term) for term in terms]
    while len(totals) > 1:
        exact = sum(Fraction(totals.pop(random.integers(len(totals)))) for _ in range(2))
        totals.append(nearest(exact, element) if exact else 0.0)
    arguments = [terms, array(0, element.name)]
    module = program(SUM, *arguments, before=reducer("add", element))
    assert_passes(module, arguments, [array(totals[0], element.name)])


@pytest.mark.parametrize(("opcode", "addend"), [("add", -1e-30), ("subtract", 1e-30)])
def test_a_tiny_addend_breaks_the_tie_of_a_fused_product(opcode, addend):
    # The product, 2**24 + 2**14 + 3, is halfway between two values, and rounds up to the even one.
    body, arguments = f"p = multiply(a, b)\nr = {opcode}(p, c)", [f32(4097), f32(4099), f32(addend)]
    assert verdict(body, arguments, f32(4097 * 4099 + 1)).allowances == ()
    assert verdict(body, arguments, f32(4097 * 4099 - 1)).allowances == ("fma",)
    assert verdict(body, [*arguments[:2], f32(-addend)], f32(4097 * 4099 - 1)).status == "fail"


@pytest.mark.parametrize("zero", [0.0, -0.0])
@pytest.mark.parametrize("count", [1, 3])
def test_a_flushed_negative_product_may_be_added_to_plus_zero(zero, count):
    a, b = f32([2.0**-126, 0, 0][:count]), f32([-0.25] * count)
    assert verdict(f"r = dot(a, b), {VECTORS}", [a, b], f32(zero)).allowances == ("flush-subnormals",)
    assert verdict(f"r = dot(a, b), {VECTORS}", [a, b * 4], f32(zero)).status == "fail"


@pytest.mark.parametrize("source", [each for each in ARRAY_TYPES if each.bits == 8], ids=str)
@pytest.mark.parametrize("target", ["s8", "u8"])
def test_the_bitcast_of_a_span_holds_that_of_each_value_in_it(source, target):
    values = from_bits(np.arange(256), source)
    values = values[np.isfinite(widen(values))]
    values = values[np.argsort(to_keys(widen(values), source))]
    low, inner, high = widen(values[np.sort(np.random.default_rng(0).choice(len(values), (3, 999)), 0)])
    span, shape = allowed(source, [between(low, high, source)]), ArrayShape(BY_NAME[target], low.shape)
    bound = bitcast_rule(Context(Profile()), span, shape)
    assert bound.holds(convert(inner, source).view(BY_NAME[target].dtype)).all()


@pytest.mark.parametrize("name", ["f32", "bf16"])
def test_a_long_sum_of_nothing_but_padding_is_probed(name):
    body = f"z = {name}[] constant(0)\np = pad(a, z), padding=0_600\nr = reduce(p, z), dimensions={{0}}, to_apply=f"
    module = program(body, empty := array([], name), before=reducer("add", name))
    conforms = partial(assert_conforms, module, [empty], run=lambda each, given: flatten(evaluate(each, *given)))
    conforms(array(0, name))
    with pytest.raises(AssertionError):
        conforms(array(1, name))


def test_one_dropped_term_in_a_million_shows_on_whole_numbers():
    arguments, before = [np.ones(10**6, "f4"), f32(0)], reducer("add", "f32")
    assert verdict(SUM, arguments, f32(10**6), before).status == "pass"
    assert verdict(SUM, arguments, f32(10**6 - 1), before).status == "fail"


@pytest.mark.parametrize("type_name", ["f32", "s32"])
@pytest.mark.parametrize("count", [0, 1, 2, 33, 1000])
def test_an_init_value_may_enter_any_number_of_times(type_name, count):
    arguments, before = [array([1, 2, 4], type_name), array(100, type_name)], reducer("add", type_name)
    assert verdict(SUM, arguments, array(7 + 100 * count, type_name), before).status == "pass"
    for wrong in (6 + 100 * count, 7 - 100):
        assert verdict(SUM, arguments, array(wrong, type_name), before).status == "fail"


def test_a_bound_wider_than_the_value_is_inconclusive():
    terms = array(np.random.default_rng(0).normal(size=5000), "bf16")
    found = verdict(SUM, [terms, array(0, "bf16")], array(terms.astype("f8").sum(), "bf16"), reducer("add", "bf16"))
    assert found.status == "inconclusive"
    assert found.too_wide


def test_an_undecided_compare_selects_either_branch():
    body = "less = compare(exponential(a), b), direction=LT\nr = select(less, c, d)"
    arguments = [f32([1, 1]), f32([math.e, 3]), f32([10, 10]), f32([20, 20])]
    statuses = [verdict(body, arguments, f32(answer)).status for answer in ([10, 10], [20, 10], [15, 10], [10, 20])]
    assert statuses == ["pass", "pass", "fail", "fail"]


def test_a_reducer_whose_order_matters_is_never_failed_for_its_order():
    terms, before = [5, -9, 7, 6, -3], reducer_text(ODD_REDUCERS["capped-add"], "s32")
    for order in (terms, terms[::-1], sorted(terms), sorted(terms)[::-1]):
        answer = reduce(lambda total, term: min(total + term, 8), order, 0)
        assert verdict(SUM, [s32(terms), s32(0)], s32(answer), before).status == "pass"
    assert verdict(SUM, [s32(terms), s32(0)], s32(-4), before).allowances == ("reducer-order",)
    assert verdict(SUM, [s32([1, 2, 3]), s32(0)], s32(5), before).status == "fail"


def test_a_remainder_whose_quotient_overflows_may_be_anything_below_the_divisor():
    arguments = [array(1e308, "f64"), array(1e-3, "f64")]
    for steps in (0, 2, 4):
        dividend = math.sqrt(1e308) ** 2 + steps * math.ulp(1e308)
        answer = array(math.fmod(dividend, 1e-3), "f64")
        found = verdict("r = remainder(power(a, f64[] constant(1)), b)", arguments, answer)
        assert (found.status, found.walk.fits) == ("inconclusive", True)
    assert verdict("r = remainder(power(a, f64[] constant(1)), b)", arguments, array(2e-3, "f64")).status == "fail"


@given(st.integers(0, 2**32), st.booleans(), st.booleans())
def test_the_reference_passes(seed, with_special_values, fast):
    module, arguments = random_program(seed, with_special_values=with_special_values)
    assert_drawn_passes(module, arguments, flatten(evaluate(module, *arguments, fast=fast)))
