"""A dot is judged by its algorithm. Each is simulated here from its name."""

from pathlib import Path

import numpy as np
import pytest

from reference import evaluate, print_hlo
from reference.ir.element_types import BY_NAME, convert
from reference.ops.dot import ALGORITHMS
from tests.support.judging import assert_backend_passes, backend, function, on_op, status, status_of
from tests.support.shorthand import array, program, results_in

# The operands' type, the sum's, and the pairs of components that are multiplied.
ONE = [(0, 0)]
THREE = [(1, 0), (0, 1), (0, 0)]
SIX = [(2, 0), (1, 1), (0, 2), *THREE]
RECIPES = {
    "dot_any_f8_any_f8_f32": ("f8e5m2", "f32", ONE),
    "dot_any_f8_any_f8_f32_fast_accum": ("f8e5m2", "f32", ONE),
    "dot_f16_f16_f16": ("f16", "f16", ONE),
    "dot_f16_f16_f32": ("f16", "f32", ONE),
    "dot_bf16_bf16_bf16": ("bf16", "bf16", ONE),
    "dot_bf16_bf16_f32": ("bf16", "f32", ONE),
    "dot_bf16_bf16_f32_x3": ("bf16", "f32", THREE),
    "dot_bf16_bf16_f32_x6": ("bf16", "f32", SIX),
    "dot_bf16_bf16_f32_x9": ("bf16", "f32", [(2, 2), (2, 1), (1, 2), *SIX]),
    "dot_tf32_tf32_f32": ("tf32", "f32", ONE),
    "dot_tf32_tf32_f32_x3": ("tf32", "f32", THREE),
    "dot_f32_f32_f32": ("f32", "f32", ONE),
    "dot_f64_f64_f64": ("f64", "f64", ONE),
}


def rounded(values, name, truncates=False):
    with np.errstate(all="ignore"):
        if name != "tf32" and not truncates:
            return convert(values, BY_NAME[name]).astype(np.float64)
        dropped = 13 if name == "tf32" else 16
        bits = values.astype(np.float32).view(np.uint32) + np.uint32(0 if truncates else 1 << dropped - 1)
        return (bits >> dropped << dropped).view(np.float32).astype(np.float64)


def simulated(a, b, factor, total, pairs, truncates=False, rhs_factor=None):
    def components(values, name):
        found = []
        rest = values.astype(np.float64)
        for _ in range(3):
            found.append(rounded(rest, name, truncates))
            rest = rest - found[-1]
        return found

    with np.errstate(all="ignore"):
        left, right = components(a, factor), components(b, rhs_factor or factor)
        sums = np.zeros((len(a), b.shape[1]))
        for i, j in pairs:
            for k in range(len(b)):
                sums = rounded(sums + rounded(np.outer(left[i][:, k], right[j][k]), total), total)
        return sums.astype(a.dtype)


def computing(*recipe):
    return backend(on_op("dot", lambda _, a, b: simulated(a, b, *recipe)))


def dot(name, a, b):
    return program(f"r = dot(a, b), lhs_contracting_dims={{1}}, rhs_contracting_dims={{0}}, algorithm={name}", a, b)


def matrices(terms, scale=1.0, type_name="f32"):
    random = np.random.default_rng(terms)
    return array(random.normal(size=(6, terms)) * scale, type_name), array(random.normal(size=(terms, 7)), type_name)


def test_every_algorithm_has_a_recipe():
    assert list(RECIPES) == list(ALGORITHMS)


@pytest.mark.parametrize("name", ALGORITHMS)
@pytest.mark.parametrize("terms", [1, 40])
def test_the_algorithm_and_the_exact_answer_pass_and_spoilt_ones_do_not(name, terms):
    a, b = matrices(terms)
    module = dot(name, a, b)
    run = computing(*RECIPES[name])
    assert_backend_passes(run, module, [a, b])
    assert_backend_passes(backend(), module, [a, b])
    for factor in (0, 2, np.nan):
        assert status(module, [a, b], evaluate(module, a, b) * np.float32(factor)) == "fail"


@pytest.mark.parametrize("name", [name for name in ALGORITHMS if RECIPES[name][0] in ("bf16", "tf32")])
@pytest.mark.parametrize(("scale", "type_name"), [(1.0, "f32"), (1e-36, "f32"), (1.0, "f64")])
def test_operands_may_be_truncated(name, scale, type_name):
    a, b = matrices(1, scale, type_name)
    if type_name == "f64":
        a, b = (each.astype(np.float32).astype(np.float64) for each in (a, b))
    assert status(dot(name, a, b), [a, b], simulated(a, b, *RECIPES[name], truncates=True)) == "pass"


@pytest.mark.parametrize(
    ("name", "recipe"),
    [
        ("dot_any_f8_any_f8_f32", ("f4e2m1fn", "f32", ONE)),
        ("dot_any_f8_any_f8_f32", ("f8e5m2", "f16", ONE)),
        ("dot_any_f8_any_f8_f32_fast_accum", ("f8e5m2", "f8e5m2", ONE)),
        ("dot_f16_f16_f16", ("f8e4m3fn", "f16", ONE)),
        ("dot_f16_f16_f32", ("bf16", "f32", ONE)),
        ("dot_f16_f16_f32", ("f16", "f16", ONE)),
        ("dot_bf16_bf16_f32", ("f8e4m3fn", "f32", ONE)),
        ("dot_bf16_bf16_f32", ("bf16", "bf16", ONE)),
        ("dot_bf16_bf16_f32_x3", ("bf16", "f32", ONE)),
        ("dot_bf16_bf16_f32_x6", ("tf32", "f32", ONE)),
        ("dot_bf16_bf16_f32_x9", ("tf32", "f32", ONE)),
        ("dot_tf32_tf32_f32", ("bf16", "f32", ONE)),
        ("dot_tf32_tf32_f32_x3", ("tf32", "f32", ONE)),
        ("dot_f32_f32_f32", ("tf32", "f32", ONE)),
        ("dot_f64_f64_f64", ("tf32", "f32", ONE)),
    ],
    ids=lambda value: value if isinstance(value, str) else "-".join(value[:2]),
)
def test_a_less_precise_backend_fails(name, recipe):
    a, b = matrices(40)
    assert status_of(computing(*recipe), dot(name, a, b), [a, b]) == "fail"


def test_a_sum_in_f64_is_demanded_of_a_result_in_f64():
    for type_name, wanted in (("f32", "pass"), ("f64", "fail")):
        a, b = matrices(40, type_name=type_name)
        assert status_of(computing("f32", "f32", ONE), dot("dot_f64_f64_f64", a, b), [a, b]) == wanted


def test_the_reference_sums_in_f64_if_it_is_asked_to():
    a, b = np.float32([[1e8, 1, -1e8]]), np.ones((3, 1), np.float32)
    for fast in (True, False):
        assert evaluate(dot("dot_f64_f64_f64", a, b), a, b, fast=fast) == 1


def test_xla_cpu_passes(cli):
    a, b = matrices(40)
    names = ["dot_f16_f16_f16", "dot_bf16_bf16_f32_x6", "dot_f64_f64_f64"]
    for name in names:
        Path(f"{name}.hlo").write_text(print_hlo(dot(name, a, b)))
    cli("run", *(f"{name}.hlo" for name in names), "--backend", "xla-cpu", "-j", "1")
    assert [result["status"] for result in results_in()] == ["pass"] * len(names)


def test_a_narrow_result_does_not_excuse_a_narrow_sum():
    a, b = matrices(40, type_name="bf16")
    module = dot("dot_bf16_bf16_f32", a, b)
    assert_backend_passes(computing("bf16", "f32", ONE), module, [a, b])
    assert status_of(computing("bf16", "bf16", ONE), module, [a, b]) == "fail"


def test_a_lost_term_shows_although_the_accumulator_is_narrow():
    a, b = matrices(100)
    run = backend(on_op("dot", lambda _, a, b: a[:, 1:] @ b[1:]))
    assert status_of(run, dot("dot_bf16_bf16_bf16", a, b), [a, b]) == "fail"


@pytest.mark.parametrize(
    ("name", "row", "legal", "illegal"),
    [
        ("dot_f16_f16_f32", [1e6, 0], [np.inf, 65504, 1e6], [-np.inf, np.nan, 0, 5e5]),
        ("dot_f16_f16_f32", [1e6, -1e6], [np.nan, 0], [1]),
        ("dot_f16_f16_f32", [1e-9, 0], [0, 1e-9], [1e-7]),
        ("dot_f16_f16_f32", [1e-7, 0], [2.0**-23], [0]),
        ("dot_f16_f16_f32", [6e4, 6e4], [1.2e5], [np.inf]),
        ("dot_f16_f16_f16", [6e4, 6e4], [np.inf, 1.2e5], [np.nan, -np.inf, 0]),
        ("dot_bf16_bf16_f32", [1e6, 0], [999424], [np.inf]),
        ("dot_bf16_bf16_f32", [3.4e38, 0], [np.inf], [np.nan]),
        ("dot_tf32_tf32_f32", [1e-9, 0], [1e-9], [0]),
        ("dot_bf16_bf16_f32_x3", [np.inf, 1], [np.inf, np.nan], [0]),
        ("dot_any_f8_any_f8_f32_fast_accum", [57344, 57344], [114688], [np.inf]),
    ],
)
def test_the_range_of_the_algorithms_types(name, row, legal, illegal):
    a, b = np.float32([row]), np.ones((2, 1), np.float32)
    found = [status(dot(name, a, b), [a, b], np.float32([[value]])) for value in (*legal, *illegal)]
    assert found == ["pass"] * len(legal) + ["fail"] * len(illegal)


def test_products_underflow_in_the_accumulator():
    a, b = np.float32([[2**-13, 1], [1, 1]]), np.float32([[2**-13], [0]])
    zero = np.float32([[0], [2**-13]])
    assert status(dot("dot_f16_f16_f16", a, b), [a, b], zero) == "pass"
    assert status(dot("dot_f16_f16_f32", a, b), [a, b], zero) == "fail"


def written(lhs, rhs, terms):
    types = [f"tensor<6x{terms}xf32>", f"tensor<{terms}x7xf32>"]
    fields = f"""lhs_precision_type = {lhs}, rhs_precision_type = {rhs}, accumulation_type = f32,
        lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1,
        allow_imprecise_accumulation = false"""
    signature = f"({types[0]}, {types[1]}) -> tensor<6x7xf32>"
    body = f"%r = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0], algorithm = <{fields}> : {signature}"
    return function(types, "tensor<6x7xf32>", body)


@pytest.mark.parametrize("scale", [1e-3, 1, 300])
@pytest.mark.parametrize("lhs", ["f8E4M3FN", "f8E4M3FNUZ", "f8E4M3B11FNUZ", "f8E3M4"])
def test_each_operand_has_the_f8_type_that_was_written(lhs, scale):
    a, b = matrices(5, scale)
    module = written(lhs, "f8E5M2", 5)
    assert status(module, [a, b], simulated(a, b, lhs.lower(), "f32", ONE, rhs_factor="f8e5m2")) == "pass"
    assert status(module, [a, b], simulated(a, b, "f8e5m2", "f32", ONE, rhs_factor=lhs.lower())) == "fail"


def test_a_probe_has_the_f8_types_too():
    a, b = matrices(300)
    texts = []
    assert_backend_passes(backend(texts=texts), written("f8E4M3FN", "f8E4M3FN", 300), [a, b])
    assert len(texts) > 1
    assert not any("f8E5M2" in text for text in texts)
