"""What is printed is valid, keeps a program's form, and is what a framework would write."""

import re

import numpy as np
import pytest
from hypothesis import given, settings

from cases.hlo import collectives, control, linear, movement
from conformance.strategies import programs
from reference import Error, evaluate, parse_hlo, parse_stablehlo, print_stablehlo
from reference.evaluation import evaluate_flat, refined
from reference.formats.stablehlo.printer import text_of
from reference.ir.element_types import ARRAY_TYPES, PRED, from_bits
from reference.ops import OPS
from reference.transforms.builder import Builder
from reference.transforms.to_stablehlo import Chlo, in_stablehlo_ops
from tests.support.mlir import reprinted
from tests.support.shorthand import array, assert_same, program, reducer
from tests.support.stablehlo_features import FEATURES, f32, main, ops_in, s32

DEPRECATED = {f"stablehlo.{name}" for name in ("broadcast", "create_token", "dot", "get_tuple_element", "tuple")}
# Their decompositions round in other places.
DECOMPOSED = {"acos", "acosh", "asin", "asinh", "atanh", "cosh", "erf", "sinh"}
FORMLESS = {"ragged-all-to-all", "rng-get-and-update-state"}


def checked_ops(module, inputs, expected, generic=False):
    """The ops in its text, which jaxlib must take and which must give these results."""
    text = print_stablehlo(module, generic=generic)
    assert_same(tuple(evaluate_flat(parse_stablehlo(text), inputs)), tuple(expected))
    return ops_in(reprinted(text, generic=True))


@pytest.mark.parametrize("generic", [False, True])
@pytest.mark.parametrize("name", FEATURES)
def test_a_feature_keeps_its_meaning_and_its_ops(name, generic):
    feature = FEATURES[name]
    module = refined(parse_stablehlo(feature.text), feature.arguments)
    ops = checked_ops(module, feature.arguments, feature.results, generic)
    if feature.keeps_its_ops:
        assert ops == ops_in(reprinted(feature.text, generic=True))


def test_attributes_that_do_not_change_the_value_survive():
    body = """%e = stablehlo.exponential %a {result_accuracy =
      #stablehlo.result_accuracy<ulps = 2, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>} : <2xf32>
    %r = stablehlo.dot_general %e, %a, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT], algorithm =
      <lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1,
      rhs_component_count = 1, num_primitive_operations = 6, allow_imprecise_accumulation = false>
      : (<2xf32>, <2xf32>) -> <f32>"""
    text = main("%a: <2xf32>", "<f32>", body)
    printed = print_stablehlo(parse_stablehlo(text))
    assert reprinted(printed).splitlines()[1:] == reprinted(text).replace("@main", "public @main").splitlines()[1:]


def test_chlo_is_printed_as_it_was_written_or_decomposed_on_request():
    module = parse_stablehlo(main("%a: <2xf32>", "<2xf32>", "%r = chlo.square %a : <2xf32> -> <2xf32>"))
    assert checked_ops(module, [f32([3, -4])], [f32([9, 16])]) == {"chlo.square": 1}
    assert "chlo." not in text_of(in_stablehlo_ops(module, Chlo.NONE))


@pytest.mark.parametrize("count", [3, 256])
@pytest.mark.parametrize("element", ARRAY_TYPES, ids=str)
def test_a_constant_keeps_every_bit(element, count):
    random = np.random.default_rng(count)
    value = random.integers(0, 256, count * element.dtype.itemsize, np.uint8)
    if element is PRED:
        value = value > 127
    else:
        value = from_bits(value % 2**element.bits, element) if element.bits < 8 else value.view(element.dtype)
    b = Builder()
    text = print_stablehlo(b.build(b.constant(value)))
    for each in (text, reprinted(text)):
        assert evaluate(parse_stablehlo(each)).tobytes() == value.tobytes()


def test_a_stretched_dimension_is_one_broadcast():
    a = s32([[1], [2]])
    module = program("v = s32[2] reshape(a)\nr = s32[2,3] broadcast(v), dimensions={0}", a)
    assert checked_ops(module, [a], [s32([[1] * 3, [2] * 3])]) == {"stablehlo.broadcast_in_dim": 1}


def test_a_map_of_elementwise_ops_is_written_out():
    a = s32([1, 2])
    step = "f { x = s32[] parameter(0)\ny = s32[] parameter(1)\nROOT r = multiply(y, s32[] constant(7)) }"
    ops = checked_ops(
        program("r = map(a, b), dimensions={0}, to_apply=f", a, a, before=step), [a, -a], [s32([-7, -14])]
    )
    assert "stablehlo.map" not in ops


@pytest.mark.parametrize(
    "body",
    [
        "r = f32[1,1] dot(a, b), lhs_contracting_dims={1}, rhs_contracting_dims={1}",
        "r = f32[1,1] convolution(a, b), dim_labels=bf_oi->bf",
    ],
)
def test_factors_of_two_types_are_converted_to_one(body):
    a = array([[257, 2]], "f16")
    b = array([[2**20, 2**21]], "bf16")
    ops = checked_ops(program(body, a, b), [a, b], [f32([[261 * 2**20]])])
    assert ops["stablehlo.convert"] == 2


def test_a_gathers_dimensions_are_sorted():
    a = s32([[1, 2], [3, 4]])
    body = "r = gather(a, b), offset_dims={}, collapsed_slice_dims={1,0}, start_index_map={1,0}, index_vector_dim=0"
    module = program(body + ", slice_sizes={1,1}", a, s32([1, 0]))
    assert checked_ops(module, [a, s32([1, 0])], [s32(2)]) == {"stablehlo.gather": 1}


def test_the_smallest_are_not_left_to_chlos_top_k():
    module = program("r = topk(a), k=1, largest=false", f32([2, 1, 3]))
    text = text_of(in_stablehlo_ops(module, Chlo.ALL))
    assert_same(evaluate(parse_stablehlo(text), f32([2, 1, 3])), (f32([1]), s32([1])))


def test_a_bounded_size_that_hlo_leaves_unsaid_is_in_every_type():
    body = """d = f32[4] set-dimension-size(a, b), dimensions={0}
    n = f32[4] negate(d)
    r = f32[] reduce(n, f32[] constant(0)), dimensions={0}, to_apply=f"""
    module = program(body, f32([0] * 4), s32(0), before=reducer("add", "f32"))
    assert re.search(r"negate %\d : tensor<\?xf32, #stablehlo.bounds<4>>", reprinted(print_stablehlo(module)))


def test_a_loop_over_a_bounded_size_is_translated_once():
    module = parse_hlo("""
    goes_on {
      x = f32[<=4] parameter(0)
      ROOT r = pred[] constant(false)
    }
    step { ROOT r = f32[<=4] negate(f32[<=4] parameter(0)) }
    ENTRY main { ROOT r = f32[<=4] while(f32[<=4] parameter(0)), condition=goes_on, body=step }""")
    translated = in_stablehlo_ops(module)
    assert in_stablehlo_ops(translated) is translated
    assert checked_ops(translated, [f32([1, 2])], [f32([1, 2])])["stablehlo.while"] == 1


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("r = u64[2] rng-get-and-update-state(), delta=1", "StableHLO has no form of rng-get-and-update-state"),
        (
            "d = f32[<=4] set-dimension-size(a, b), dimensions={0}\nr = f32[4] call(d), to_apply=f",
            "would lose a dynamic size, since a parameter of f is declared static",
        ),
        (
            "s = tuple(b)\nr = f32[4] collective-permute(a, a, s, s), source_target_pairs={{0,1}}, slice_sizes={{2}}",
            "StableHLO has no collective-permute of slices",
        ),
    ],
)
def test_what_stablehlo_cannot_say_is_refused(body, cause):
    module = program(body, f32([0] * 4), s32(0), before="f { ROOT r = negate(f32[4] parameter(0)) }")
    with pytest.raises(Error, match=cause):
        print_stablehlo(module)


def built_in_cases():
    cases = [case for family in (control, collectives, linear, movement) for case in family.cases()]
    for number, case in enumerate(cases):
        if not case.refusal:
            yield pytest.param(case, id=case.id, marks=[pytest.mark.long] if number % 25 else [])


@pytest.mark.parametrize("case", list(built_in_cases()))
def test_a_built_in_case_is_printed_as_a_framework_would(case):
    content = case.load()
    module, inputs = content.module, content.inputs[0]
    if module.opcodes & FORMLESS:
        with pytest.raises(Error, match="StableHLO has no form of"):
            print_stablehlo(module)
        return
    assert not DEPRECATED.intersection(checked_ops(module, inputs, evaluate_flat(module, inputs)))


@settings(max_examples=settings().max_examples // 3)
@given(programs(opcodes=OPS.keys() - DECOMPOSED))
def test_a_random_program_is_printed_as_a_framework_would(example):
    module, inputs = example.module, example.arguments
    # A scatter's window that is partly outside is dropped by HLO alone.
    expected = evaluate_flat(in_stablehlo_ops(module) if "scatter" in module.opcodes else module, inputs)
    assert not DEPRECATED.intersection(checked_ops(module, inputs, expected))
