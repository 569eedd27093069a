"""The decompositions that do not round, against Python's integers and a sorted list of each type's values."""

import numpy as np
import pytest

from cases.building import inputs
from reference import evaluate
from reference.ir.element_types import ARRAY_TYPES, BY_NAME, STABLEHLO_TYPES, from_bits
from reference.transforms.to_stablehlo import in_stablehlo_ops
from tests.support.chlo import program, special_operands, typed

FLOATS = [each for each in (*ARRAY_TYPES, *STABLEHLO_TYPES) if each.is_float]


def decomposed(name, *operands, result=None):
    return evaluate(in_stablehlo_ops(program(name, *operands, result=result)), *operands)


def in_f64(array):
    with np.errstate(all="ignore"):
        return array.astype(np.float64)


def assert_same_numbers(found, wanted):
    np.testing.assert_array_equal(found, wanted)
    np.testing.assert_array_equal(np.signbit(found) | np.isnan(found), np.signbit(wanted) | np.isnan(wanted))


@pytest.mark.parametrize("element", [each for each in ARRAY_TYPES if each.is_integer], ids=str)
def test_mulhi(element):
    random = np.random.default_rng(0)
    special = special_operands("mulhi", element.name)
    a, b = (np.concatenate([each, inputs.ordinary(random, element, (200,))]) for each in special)
    wanted = [(int(x) * int(y)) >> element.bits for x, y in zip(a, b, strict=True)]
    assert list(map(int, decomposed("mulhi", a, b))) == wanted


@pytest.mark.parametrize("type_name", ["bf16", "f16", "f32", "f64"])
def test_next_after_on_wide_floats(type_name):
    x, y = special_operands("next_after", type_name)
    with np.errstate(all="ignore"):
        wanted = np.where(x == y, y, np.nextafter(x, y))
    assert_same_numbers(in_f64(decomposed("next_after", x, y)), in_f64(wanted))


@pytest.mark.parametrize("element", [each for each in FLOATS if each.bits <= 8], ids=str)
def test_next_after_on_every_pair_of_narrow_floats(element):
    values = from_bits(np.arange(2**element.bits), element)
    x, y = (each.ravel() for each in np.meshgrid(values, values))
    start = in_f64(x)
    goal = in_f64(y)
    ladder = np.unique(start[~np.isnan(start)])
    rung = np.searchsorted(ladder, start) + np.where(goal > start, 1, -1)
    wanted = ladder[rung.clip(0, len(ladder) - 1)]
    wanted = np.where(wanted == 0, np.copysign(0, start), wanted)
    wanted = np.where(start == goal, goal, wanted)
    wanted = np.where(np.isnan(start) | np.isnan(goal), np.nan, wanted)
    assert_same_numbers(in_f64(decomposed("next_after", x, y)), in_f64(typed(wanted, element.name)))


@pytest.mark.parametrize("type_name", ["f64", "f16", "f8e5m2", "f8e4m3fn", "f4e2m1fn"])
def test_tests_for_infinity(type_name):
    x = inputs.special(BY_NAME[type_name])
    for name, peer in {"is_inf": np.isinf, "is_pos_inf": np.isposinf, "is_neg_inf": np.isneginf}.items():
        np.testing.assert_array_equal(decomposed(name, x, result="pred"), peer(in_f64(x)))


def test_conj():
    z = inputs.special(BY_NAME["c64"])
    found = decomposed("conj", z)
    assert_same_numbers(found.real, z.real)
    assert_same_numbers(found.imag, -z.imag)
    assert_same_numbers(decomposed("conj", z.real), z.real)


def test_square():
    np.testing.assert_array_equal(decomposed("square", np.float16([-3, 0.5])), [9, 0.25])
    np.testing.assert_array_equal(decomposed("square", np.int32([-3, 4])), [9, 16])
    np.testing.assert_array_equal(decomposed("square", np.complex64([3e38 + 3e38j])), [complex(0, np.inf)])
