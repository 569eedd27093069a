"""The decompositions against mpmath, and at special values against SciPy and C's library."""

from functools import cache

import numpy as np
import pytest
from scipy import special

from reference import evaluate
from reference.ir.element_types import BY_NAME, from_bits, make_complex
from reference.transforms.to_stablehlo import in_stablehlo_ops
from tests.support.chlo import exact, program, samples, special_operands, typed, ulps_apart

PEERS = {
    "acos": np.arccos,
    "acosh": np.arccosh,
    "asin": np.arcsin,
    "asinh": np.arcsinh,
    "atan": np.arctan,
    "atanh": np.arctanh,
    "cosh": np.cosh,
    "sinh": np.sinh,
    # SciPy drops the sign of a zero here and in erfinv, although both are odd.
    "bessel_i1e": lambda x: np.copysign(np.where(np.isinf(x), 0, special.i1e(x)), x),
    "digamma": lambda x: np.where(x == 0, np.nan, special.digamma(x)),  # CHLO has NaN at every pole.
    "erf": special.erf,
    "erf_inv": lambda x: np.copysign(special.erfinv(x), x),
    "erfc": special.erfc,
    "lgamma": lambda x: np.where(np.isinf(x), np.inf, special.gammaln(x)),
}
ON_COMPLEX_NUMBERS = ["acos", "acosh", "asin", "asinh", "atan", "atanh", "cosh", "sinh"]
FEW = 4


def decomposed(name, *operands):
    return evaluate(in_stablehlo_ops(program(name, *operands)), *operands)


def peer(name, x):
    with np.errstate(all="ignore"):
        return PEERS[name](x.astype(np.complex128 if np.iscomplexobj(x) else np.float64))


@pytest.mark.parametrize("type_name", ["f32", "f64"])
@pytest.mark.parametrize("name", PEERS)
def test_real_functions_are_within_a_few_ulps(name, type_name):
    (x,) = samples(name, type_name, 25)
    found = decomposed(name, x)
    wanted = exact(name, x)
    # A reflection's two terms cancel at each negative root, so there the error is of the terms' size.
    is_reflected = (x < 0) & (name in ("lgamma", "digamma"))
    # The power series has dozens of terms, and each carries the rounding of x * x.
    most = 10 if name == "bessel_i1e" else FEW
    assert ulps_apart(found, wanted)[~is_reflected].max() <= most
    room = FEW * BY_NAME[type_name].ulp(np.abs(wanted) + 4)
    assert (np.abs(found[is_reflected] - wanted[is_reflected]) <= room[is_reflected]).all()


@pytest.mark.parametrize("type_name", ["f32", "f64"])
@pytest.mark.parametrize("name", ["zeta", "polygamma"])
def test_zeta_and_polygamma_err_no_more_than_a_few_ulps_of_their_operand_would(name, type_name):
    order, x = samples(name, type_name, 8)
    more = [(2, -20.5), (3, -1000.25), (30, 20), (60, 25)]
    order = typed([*order, *(each for each, _ in more)], type_name)
    x = typed([*x, *(each for _, each in more)], type_name)
    distances = ulps_apart(decomposed(name, order, x), exact(name, order, x))
    assert (distances <= FEW + 2 * order).all()


@pytest.mark.parametrize(
    ("name", "first", "second", "wanted"),
    [
        *(("zeta", 1, q, np.inf) for q in (0.5, -1.5)),
        *(("zeta", s, q, np.nan) for s, q in [(0.5, 1), (2.5, -0.5), (3, -2), (np.nan, 1), (2, np.nan)]),
        *(("zeta", s, q, np.inf) for s, q in [(2, 0), (4, -3), (1e30, 0.5), (np.inf, 0.5)]),
        *(("zeta", s, 1, 1) for s in (1000, 1e30, np.inf)),
        *(("zeta", s, q, 0) for s, q in [(2, np.inf), (1e30, 2), (np.inf, 2)]),
        ("zeta", 2, 2.0**100, 2.0**-100),
        *(("polygamma", n, x, np.nan) for n, x in [(-1, 1), (0.5, 1), (2, -1), (0, 0), (np.nan, 1), (1, np.nan)]),
        ("polygamma", 1, -1, np.inf),
        ("polygamma", 200, 1, -np.inf),
        ("polygamma", 200, -0.25, np.inf),
        ("polygamma", 201, -0.25, np.inf),
        ("zeta", 1001, -0.75, np.inf),
        ("polygamma", 1, np.inf, 0),
        ("polygamma", 0, np.inf, np.inf),
    ],
)
def test_zeta_and_polygamma_at_their_edges(name, first, second, wanted):
    np.testing.assert_array_equal(evaluate(edge_program(name), np.float32(first), np.float32(second)), wanted)


@cache
def edge_program(name):
    return program(name, np.zeros((), np.float32), np.zeros((), np.float32))


@pytest.mark.parametrize("type_name", ["c64", "c128"])
@pytest.mark.parametrize("name", [*ON_COMPLEX_NUMBERS, "square"])
def test_each_part_of_a_complex_function_is_within_a_few_ulps(name, type_name):
    (z,) = samples(name, type_name, 6)
    found = decomposed(name, z)
    wanted = exact(name, z)
    assert ulps_apart(found.real, wanted.real).max() <= FEW
    assert ulps_apart(found.imag, wanted.imag).max() <= FEW


@pytest.mark.parametrize("name", ["sinh", "cosh"])
def test_a_small_angle_brings_an_overflow_back_into_range(name):
    z = np.complex64([100 + 1e-10j, -185 + 1e-44j])
    assert ulps_apart(decomposed(name, z).imag, exact(name, z).imag).max() <= FEW


def assert_alike(found, wanted, is_sign_given=True):
    """The same NaNs, infinities and signs, and numbers that are near."""
    wide = found.astype(np.float64)
    np.testing.assert_array_equal(np.isnan(wide), np.isnan(wanted))
    is_number = ~np.isnan(wanted)
    is_signed = is_number & is_sign_given
    np.testing.assert_array_equal(np.signbit(wide[is_signed]), np.signbit(wanted[is_signed]))
    assert ulps_apart(np.abs(found), np.abs(wanted))[is_number].max() <= 2 * FEW


@pytest.mark.parametrize("type_name", ["f32", "f64"])
@pytest.mark.parametrize("name", PEERS)
def test_special_values(name, type_name):
    (x,) = special_operands(name, type_name)
    if name == "digamma":  # It has a root at -0.504, where its reflection cancels.
        x = x[x != -0.5]
    wanted = peer(name, x)
    # SciPy overflows on the least numbers, and loses digits beside the roots and poles.
    is_delicate = (name in ("lgamma", "digamma")) & np.isfinite(x) & (x != np.floor(x))
    wanted[is_delicate] = exact(name, x[is_delicate])
    assert_alike(decomposed(name, x), wanted)


@pytest.mark.parametrize("name", ON_COMPLEX_NUMBERS)
def test_special_complex_values_follow_annex_g(name):
    sizes = np.float32([0, 1e-30, 0.5, 1, 2.5, 3e38, np.inf, np.nan])
    parts = np.concatenate([sizes, -sizes])
    z = make_complex(parts[:, None], parts).ravel()
    found = decomposed(name, z)
    wanted = peer(name, z)
    is_sign_given = ~np.isnan(z) & ~np.isnan(wanted)
    assert_alike(found.real, wanted.real, is_sign_given)
    assert_alike(found.imag, wanted.imag, is_sign_given)


@pytest.mark.parametrize("type_name", ["bf16", "f16", "f8e4m3fn", "f8e5m2fnuz", "f6e2m3fn", "f4e2m1fn"])
@pytest.mark.parametrize("name", ["erfc", "asinh", "lgamma"])
def test_narrow_floats_are_rounded_once(name, type_name):
    element = BY_NAME[type_name]
    x = from_bits(np.arange(0, 2**element.bits, 37 if element.bits == 16 else 1), element)
    wanted = peer(name, x)
    fits = np.abs(wanted) <= element.highest
    assert ulps_apart(decomposed(name, x), wanted)[fits].max() <= 0.51
