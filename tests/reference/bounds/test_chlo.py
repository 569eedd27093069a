"""CHLO's functions: exact results and XLA:CPU's pass, whole or decomposed, and wrong ones fail."""

import os
from pathlib import Path

import numpy as np
import pytest

import cases
from cases.building import inputs
from reference import Inconclusive, assert_conforms, evaluate, parse_hlo, parse_stablehlo
from reference.bounds.policy.context import Context
from reference.bounds.policy.profile import Profile
from reference.bounds.rules.chlo import chlo_rule
from reference.bounds.sets.allowed import allowed
from reference.bounds.sets.spans import between
from reference.ir.element_types import BY_NAME, F64
from reference.transforms.to_stablehlo import in_stablehlo_ops
from tests.support.chlo import exact, program, samples, special_operands, typed
from tests.support.xla_cpu import run_on_xla

CORPUS = Path(os.environ.get("HLO_CORPUS", Path(__file__).parents[4] / "shared" / "corpus"))
ONLY_IN_CHLO = ["atan", "bessel_i1e", "digamma", "erf_inv", "erfc", "lgamma", "polygamma", "zeta"]
IN_HLO = ["acos", "acosh", "asin", "asinh", "atanh", "cosh", "erf", "sinh"]
ON_COMPLEX_NUMBERS = ["acos", "acosh", "asin", "asinh", "atan", "atanh", "cosh", "sinh", "square"]
WITH_A_RULE = [*ONLY_IN_CHLO, "atanh", "cosh", "sinh"]


def pairs(names, type_names, marks=()):
    return [pytest.param(name, type_name, marks=marks) for name in names for type_name in type_names]


def assert_wrong(module, operands, results, **options):
    with pytest.raises(AssertionError, match="is wrong") as raised:
        assert_conforms(module, operands, results, **options)
    assert not isinstance(raised.value, Inconclusive)


@pytest.mark.parametrize(
    ("name", "type_name"),
    [
        *pairs([*WITH_A_RULE, "next_after"], ["f32"]),
        *pairs(["atanh", "erf_inv"], ["f64"]),
        *pairs(["lgamma"], ["bf16"]),
        *pairs(["asin", "atan", "sinh"], ["c64"]),
        *pairs([*WITH_A_RULE, "next_after"], ["f64", "bf16", "f16"], pytest.mark.long),
        *pairs(["acos", "acosh", "asin", "asinh", "erf", "square"], ["f32", "f64", "bf16", "f16"], pytest.mark.long),
        *pairs([*ON_COMPLEX_NUMBERS, "conj"], ["c64", "c128"], pytest.mark.long),
    ],
)
def test_xla_cpu_and_the_reference_pass(name, type_name):
    random = np.random.default_rng(0)
    special = special_operands(name, type_name)
    operands = [np.concatenate([each, inputs.ordinary(random, BY_NAME[type_name], (200,))]) for each in special]
    if name != "next_after":
        operands = list(map(np.concatenate, zip(operands, samples(name, type_name, 50), strict=True)))
    module = program(name, *operands)
    assert_conforms(module, operands, run_on_xla(module, operands), run=run_on_xla)
    assert_conforms(module, operands, evaluate(module, *operands))


@pytest.mark.parametrize(
    ("name", "type_name"), [*pairs(WITH_A_RULE, ["f32", "f64", "bf16"]), *pairs(ON_COMPLEX_NUMBERS, ["c64"])]
)
def test_exact_results_pass(name, type_name):
    operands = samples(name, type_name, 4)
    assert_conforms(program(name, *operands), operands, typed(exact(name, *operands), type_name))


@pytest.mark.parametrize(("name", "type_name"), [*pairs(WITH_A_RULE, ["f32"]), *pairs(ON_COMPLEX_NUMBERS, ["c64"])])
def test_wrong_results_fail_in_every_element(name, type_name):
    x = np.float32([0.05, 0.3, 0.8, 0.99]) if name in ("erf_inv", "atanh") else np.float32([-2.2, 0.3, 0.8, 4.5])
    x = typed(x + 0.4j, "c64") if type_name == "c64" else x
    operands = [np.float32([2, 3, 4, 5]), x] if name in ("zeta", "polygamma") else [x]
    module = program(name, *operands)
    right = exact(name, *operands)
    for factor in (1.001, 0, np.nan):
        with pytest.raises(AssertionError, match="is wrong in 4 of 4 elements"):
            assert_conforms(module, operands, typed(right * factor, type_name))


def test_next_after_is_exact():
    operands = [np.float32([1, 1, 0]), np.float32([2, -2, 1])]
    module = program("next_after", *operands)
    right = np.nextafter(*operands)
    assert assert_conforms(module, operands, right) == []
    assert_wrong(module, operands, operands[0])
    assert_wrong(module, operands, np.nextafter(right, operands[1]))


def test_a_pole_with_no_limit_may_be_nan_or_infinite_but_no_number(tmp_path):
    x = np.float32([0, -0.0, -3])
    module = program("digamma", x)
    by_scipy = np.float32([-np.inf, np.inf, np.nan])
    assert assert_conforms(module, [x], by_scipy) == []
    assert_wrong(module, [x], np.float32([np.nan, np.nan, 1e30]))
    strict = tmp_path / "strict.toml"
    strict.write_text('version = 1\ndeny = ["unspecified"]')
    assert_wrong(module, [x], by_scipy, profile=strict)


def test_lgammas_error_at_its_roots_is_absolute():
    x = np.float32([1, 2, 3])
    module = program("lgamma", x)
    assert_conforms(module, [x], run_on_xla(module, [x]), run=run_on_xla)
    assert_wrong(module, [x], np.float32([0, 1e-4, np.log(2)]))


def test_a_zeta_whose_terms_are_flushed_is_zero_and_nothing_between():
    operands = [np.float32([2]), np.float32([2.0**70])]
    module = program("zeta", *operands)
    assert assert_conforms(module, operands, np.float32([2.0**-70])) == []
    assert assert_conforms(module, operands, np.float32([0])) == ["flush-subnormals"]
    assert_wrong(module, operands, np.float32([0.99 * 2.0**-70]))


def test_xla_cpus_zeta_is_wrong_far_below_zero():
    """It adds up ten terms, and so never comes to the largest."""
    operands = [np.float32([2]), np.float32([-20.5])]
    module = program("zeta", *operands)
    assert_wrong(module, operands, run_on_xla(module, operands))
    assert_conforms(module, operands, typed(exact("zeta", *operands), "f32"))


def test_hlos_own_sinh_keeps_its_tighter_bound():
    x = np.float32([80])
    off = typed(exact("sinh", x) * (1 + 3e-6), "f32")
    assert_conforms(program("sinh", x), [x], off)
    assert_wrong(parse_hlo("ENTRY m { x = f32[1] parameter(0)\n r = sinh(x) }"), [x], off)


@pytest.mark.parametrize("name", WITH_A_RULE)
def test_the_bound_of_a_span_holds_the_values_inside_it(name):
    random = np.random.default_rng(0)
    count = 200
    low = random.uniform(-4, 4, count)
    high = low + 10 ** random.uniform(-3, 0.5, count)
    spans = [(low, high)]
    if name in ("zeta", "polygamma"):
        order = random.integers(1, 5, count).astype(float)
        spans.insert(0, (order, order + (random.random(count) < 0.3) * random.random(count)))
    module = program(name, *(start for start, _ in spans))
    rule = chlo_rule(Context(Profile()), next(each for each in module.instructions() if each.op.name.endswith(name)))
    with np.errstate(all="ignore"):
        bound = rule(*(allowed(F64, [between(start, stop, F64)]) for start, stop in spans))
    for _ in range(8):
        inside = [random.uniform(start, stop) for start, stop in spans]
        assert bound.holds(evaluate(module, *inside)).all()
    assert not bound.holds(np.full(count, 1e30)).all()


@pytest.mark.skipif(not CORPUS.is_dir(), reason=f"there is no corpus at {CORPUS}; set HLO_CORPUS")
@pytest.mark.long
@pytest.mark.parametrize("is_decomposed", [False, True])
def test_jaxs_special_functions_pass(is_decomposed):
    path = CORPUS / "modern" / "chlo_special.mlir"
    arguments = list(np.load(path.with_suffix(".npz")).values())
    module = parse_stablehlo(path.read_text())
    module = in_stablehlo_ops(module) if is_decomposed else module
    assert_conforms(module, arguments, run_on_xla(module, arguments), run=run_on_xla)


@pytest.fixture(scope="module")
def built_in():
    return {case.id: case for case in cases.built_in()}


@pytest.mark.parametrize(
    "case_id",
    [
        *(f"unary/{name}/f32/special-values" for name in IN_HLO),
        "unary/atanh/f64/large",
        "binary/mulhi/s64/special-values",
    ],
)
def test_decomposed_cases_pass_on_xla_cpu(case_id, built_in):
    content = built_in[case_id].load()
    module = in_stablehlo_ops(content.module)
    for arguments in map(list, content.inputs):
        assert_conforms(module, arguments, run_on_xla(module, arguments), run=run_on_xla)
