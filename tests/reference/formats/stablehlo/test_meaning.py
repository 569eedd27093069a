"""What StableHLO means where HLO's ops mean something else, or nothing."""

import math

import numpy as np
import pytest

from reference import Error, evaluate, parse_hlo, parse_stablehlo, print_hlo
from reference.evaluation import evaluate_flat, refined
from reference.ir.refinement import refinement_of
from tests.support.shorthand import assert_same
from tests.support.stablehlo_features import DYNAMIC, FEATURES, f32, main, s32

# HLO drops a window that is partly outside.
IN_HLO = sorted(FEATURES.keys() - {"scatter-window-partly-outside"})


@pytest.mark.parametrize("fast", [False, True])
@pytest.mark.parametrize("name", FEATURES)
def test_a_feature_gives_the_specs_answer(name, fast):
    feature = FEATURES[name]
    results = evaluate_flat(parse_stablehlo(feature.text), feature.arguments, fast)
    assert_same(tuple(results), tuple(feature.results))


@pytest.mark.parametrize("name", IN_HLO)
def test_a_feature_gives_the_same_answer_as_hlo(name):
    feature = FEATURES[name]
    module = parse_hlo(print_hlo(refined(parse_stablehlo(feature.text), feature.arguments)))
    assert_same(tuple(evaluate_flat(module, feature.arguments)), tuple(feature.results))


def test_the_cube_root_of_a_complex_number_is_the_principal_one():
    vector = "<3xcomplex<f64>>"
    module = parse_stablehlo(main(f"%a: {vector}", vector, f"%r = stablehlo.cbrt %a : {vector}"))
    roots = evaluate(module, np.array([-8, complex(-8, -0.0), 27j]))
    root_of_3 = math.sqrt(3)
    np.testing.assert_allclose(roots, [1 + root_of_3 * 1j, 1 - root_of_3 * 1j, 1.5 * root_of_3 + 1.5j], rtol=1e-15)


def test_one_module_serves_arguments_of_any_size():
    module = parse_stablehlo(DYNAMIC["dynamic-reshape-by-its-own-size"].text)
    for rows in (0, 1, 50):
        flat = np.arange(2 * rows, dtype=np.int32)
        assert_same(evaluate(module, flat.reshape(rows, 2)), flat)


def test_a_size_that_the_types_fix_is_worked_back_to_its_argument():
    body = """%wide = stablehlo.convert %n : (<i32>) -> <i64>
    %sizes = stablehlo.reshape %wide : (<i64>) -> <1xi64>
    %r = stablehlo.dynamic_iota %sizes, dim = 0 : (<1xi64>) -> <1000xi32>"""
    module = parse_stablehlo(main("%n: <i32>", "<1000xi32>", body))
    assert refinement_of(module).size_arguments == {0: 1000}
    with pytest.raises(Error, match="1000"):
        evaluate(module, 999)


def test_a_size_that_is_computed_from_an_argument_is_searched_for():
    module = parse_stablehlo(DYNAMIC["static-types-and-a-computed-size"].text)
    assert refinement_of(module).size_arguments == {2: 3}


def test_unbounded_sizes_are_chosen_to_fit_the_static_ones():
    text = main(
        "%a: <?x?xf32>, %b: <77x77xf32>",
        "<?x?xf32>",
        "%r = stablehlo.add %a, %b : (<?x?xf32>, <77x77xf32>) -> <?x?xf32>",
    )
    assert parse_stablehlo(text).parameter_shapes[0].dims == (77, 77)


def test_arguments_whose_sizes_clash_are_refused_at_the_op():
    module = parse_stablehlo(main("%a: <?xf32>, %b: <?xf32>", "<?xf32>", "%r = stablehlo.add %a, %b : <?xf32>"), "f")
    with pytest.raises(Error, match=r"^f:2:1: .*f32\[2\] and f32\[1\]"):
        evaluate(module, f32([1, 2]), f32([1]))


def test_a_tuple_is_taken_and_given_as_a_python_tuple():
    body = """%x = stablehlo.get_tuple_element %a[1] : (tuple<<i32>, <f32>>) -> <f32>
    %r = stablehlo.tuple %x : tuple<<f32>>"""
    module = parse_stablehlo(main("%a: tuple<<i32>, <f32>>", "tuple<<f32>>", body))
    assert evaluate(module, (s32(1), f32(2.5))) == (2.5,)
