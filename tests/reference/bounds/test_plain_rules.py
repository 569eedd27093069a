"""The plain rules give the very sets that the general rules give, which other tests hold against exact arithmetic."""

import numpy as np
import pytest

from reference import parse_hlo
from reference.bounds.policy.context import Context
from reference.bounds.policy.profile import Profile, load_profile
from reference.bounds.policy.shipped import profile_file, shipped_profiles
from reference.bounds.rules.plain import elementwise, multiplying, products, rounding
from reference.bounds.rules.table import bounds_interpreter
from reference.bounds.sets.allowed import Known, Plain, sets_of, typical
from reference.bounds.sets.intervals import Interval, spanning
from reference.ir.element_types import BY_NAME, F16, F32, convert
from reference.ops import OPS
from reference.verdict.bounded import continuing, plain_elements, walk
from reference.verdict.bounded.elements import judge_array, judge_fit
from tests.support.shadowing import shadow

GRANTS = [
    (),
    ("fma", "reciprocal-division", "constant-zero"),
    ("excess-precision",),
    ("excess-precision", "flush-subnormals", "reciprocal-division", "double-rounding"),
    ("flush-subnormals", "init-count", "compensated-sum", "dot-precision"),
]
FORMULAS = [name for name, op in OPS.items() if op.is_elementwise and op.formula and F32.kind in op.kinds]
FORMULAS = [name for name in FORMULAS if name not in ("is-finite", "complex") and not OPS[name].is_stablehlo]
REDUCER = "r {{ a = T[] parameter(0)  b = T[] parameter(1)  ROOT c = T[] {}(a, b) }}"
SUMS = {
    "dot": ("", (5, 40), (40, 7), "T[5,7] dot(a, b), lhs_contracting_dims={1}, rhs_contracting_dims={0}"),
    "stored by column": ("", (5, 40), (7, 40), "T[5,7] dot(a, b), lhs_contracting_dims={1}, rhs_contracting_dims={1}"),
    "short dot": ("", (5, 2), (2, 7), "f32[5,7] dot(a, b), lhs_contracting_dims={1}, rhs_contracting_dims={0}"),
    "weights first": (
        "",
        (9, 2, 6),
        (6, 2, 3),
        "T[2,9,3] dot(a, b), lhs_batch_dims={1}, rhs_batch_dims={1}, "
        "lhs_contracting_dims={2}, rhs_contracting_dims={0}",
    ),
    "convolution": (
        "",
        (2, 3, 6),
        (4, 3, 3),
        "T[2,4,6] convolution(a, b), window={size=3 pad=1_1}, dim_labels=bf0_oi0->bf0",
    ),
    "sum": (REDUCER.format("add"), (6, 30), None, "T[6] reduce(a, zero), dimensions={1}, to_apply=r"),
    "window": (REDUCER.format("add"), (9,), None, "T[9] reduce-window(a, zero), window={size=3 pad=1_1}, to_apply=r"),
    "maximum": (REDUCER.format("maximum"), (6, 5), None, "T[6] reduce(a, least), dimensions={1}, to_apply=r"),
}


def values_of(random, dims, element):
    """Of one of the kinds on which the rules take different turns."""
    normal = random.standard_normal(dims)
    kinds = [
        normal,
        normal,
        np.abs(normal) / 4,
        -np.abs(normal),
        np.maximum(normal, 0),
        normal * (random.random(dims) < 0.2),
        random.integers(1, 4, dims, endpoint=True),
        random.integers(-2, 2, dims, endpoint=True) * 1.0,
        normal * element.smallest_normal * 4,
        normal * element.smallest_normal**0.5,
        normal * element.highest**0.5,
        np.tanh(normal) * element.highest,
        np.where(normal > 1.5, random.choice([np.nan, np.inf]), normal),
    ]
    return convert(np.asarray(kinds[random.integers(len(kinds))]), element)


def bound_of(random, dims, element):
    values = values_of(random, dims, element)
    count = random.choice([0, 0, 1, 1, 1, 2])
    if not count or not np.isfinite(values).all():
        return Known(values, is_constant=random.random() < 0.3)
    centre = values.astype(np.float64)

    def interval():
        others = [centre * (1 - random.random(dims) * 2.0**-6), centre, centre[::-1], -centre]
        other = others[random.choice(4, p=[0.7, 0.1, 0.1, 0.1])]
        return spanning([other, other * (1 - 2.0**-9)]) if random.random() < 0.5 else spanning([centre, other])

    return Plain(element, tuple(interval() for _ in range(count)), is_product=random.random() < 0.3)


def try_on_many_operands(monkeypatch, text, type_name, profile=None, rounds=8, last_bits=0):
    counts = shadow(monkeypatch, last_bits)
    module = parse_hlo(text.replace("T[", f"{type_name}["))
    random = np.random.default_rng(0)
    for granted in GRANTS:
        context = Context(profile or Profile(), frozenset(granted))
        plan = bounds_interpreter(context).plan(module.entry)
        for _ in range(rounds):
            with np.errstate(all="ignore"):
                bound = plan(*(bound_of(random, each.dims, each.type) for each in module.parameter_shapes))
                received = typical(bound)
                walk.judge_array(context, bound, received, lambda: 0.5)
                continuing._nearby(bound, received)
                continuing._nearby(continuing.anything_like(received), received)
    return counts


def program(shapes, root, before=""):
    lines = [f"{name} = T{list(dims)} parameter({number})" for number, (name, dims) in enumerate(shapes.items())]
    lines += ["zero = T[] constant(0)", "least = T[] constant(-inf)"]
    return f"{before}\nENTRY main {{ {'  '.join(lines)}  ROOT result = {root} }}"


def of_formula(name, dims=(24,)):
    shapes = dict.fromkeys("ab"[: OPS[name].arity], dims)
    return program(shapes, f"T{list(dims)} {name}({', '.join(shapes)})")


def of_sum(name):
    before, lhs, rhs, root = SUMS[name]
    return program({"a": lhs, "b": rhs} if rhs else {"a": lhs}, root, before)


@pytest.mark.parametrize("name", FORMULAS)
def test_every_formula(monkeypatch, name):
    counts = try_on_many_operands(monkeypatch, of_formula(name), "f32", rounds=4)
    assert counts["bounded"] or name in ("real", "imag", "power", "remainder", "acosh", "asin", "acos", "atanh")


@pytest.mark.parametrize("type_name", ["f32", "bf16", "f16"])
@pytest.mark.parametrize("name", ["add", "subtract", "multiply", "divide", "maximum", "exponential"])
def test_arithmetic(monkeypatch, name, type_name):
    counts = try_on_many_operands(monkeypatch, of_formula(name), type_name)
    assert counts["bounded"] > 10
    assert counts["left to the general rule"]


@pytest.mark.parametrize("type_name", ["f32", "bf16"])
@pytest.mark.parametrize("root", ["T[24] multiply(a, a)", "f16[24] convert(a)"])
def test_squares_and_converts(monkeypatch, root, type_name):
    assert try_on_many_operands(monkeypatch, program({"a": (24,)}, root), type_name)["bounded"] > 10


def test_a_mask_and_a_broadcast(monkeypatch):
    monkeypatch.setattr(elementwise, "_BLOCK", 500)
    text = """ENTRY main {
      a = T[40,30] parameter(0)  b = T[40] parameter(1)  wide = T[40,30] broadcast(b), dimensions={0}
      i = s32[40,30] iota(), iota_dimension=0  j = s32[40,30] iota(), iota_dimension=1
      is_seen = pred[40,30] compare(i, j), direction=GE
      square = T[40,30] multiply(wide, wide)  sum = T[40,30] add(a, square)
      ROOT chosen = T[40,30] select(is_seen, sum, wide) }"""
    assert try_on_many_operands(monkeypatch, text, "f32", rounds=6)["bounded"] > 30


@pytest.mark.parametrize(
    ("type_name", "profile"),
    [("f32", None), ("bf16", None), ("f16", Profile(accumulators={"f16": "f32"}, partitions=2))],
)
@pytest.mark.parametrize("name", SUMS)
def test_sums(monkeypatch, name, type_name, profile):
    assert try_on_many_operands(monkeypatch, of_sum(name), type_name, profile, last_bits=2**12)["bounded"] > 3


@pytest.mark.parametrize("thin_share", [0, 1])
@pytest.mark.parametrize("name", ["dot", "stored by column", "weights first", "convolution"])
def test_products_in_blocks(monkeypatch, name, thin_share):
    monkeypatch.setattr(multiplying, "_LEAST_WEIGHTS_IN_A_BLOCK", 80)
    monkeypatch.setattr(multiplying, "_BLOCK_OVER_OTHER", 0)
    monkeypatch.setattr(multiplying, "_RESULTS_AT_ONCE", 20)
    monkeypatch.setattr(multiplying, "_THIN_SHARE", thin_share)
    monkeypatch.setattr(continuing, "_BLOCK", 8)
    monkeypatch.setattr(products, "_RESULTS_IN_A_BLOCK", 4)
    monkeypatch.setattr(plain_elements, "_BLOCK", 8)
    assert try_on_many_operands(monkeypatch, of_sum(name), "f32", rounds=30, last_bits=2**12)["bounded"] > 10


@pytest.mark.parametrize("element", [BY_NAME["bf16"], F16])
def test_quick_rounding_is_that_of_the_type_at_and_beside_every_tie(element):
    numbers = np.arange(2**16, dtype=np.uint16).view(element.dtype).astype(np.float32)
    numbers = np.sort(numbers[np.isfinite(numbers) & (numbers >= element.smallest_normal)]).astype(np.float64)
    ties = (numbers[1:] + numbers[:-1]) / 2
    values = np.concatenate([numbers, ties, np.nextafter(ties, 0), np.nextafter(ties, np.inf), [0.0]])
    values = np.concatenate([values, -values])
    assert rounding.nearest(values, element).tobytes() == convert(values, element).astype(np.float64).tobytes()


@pytest.mark.parametrize("profile", shipped_profiles())
@pytest.mark.parametrize("name", ["exponential", "log", "divide", "maximum", "tanh"])
def test_under_shipped_profiles(monkeypatch, name, profile):
    assert try_on_many_operands(monkeypatch, of_formula(name), "f32", load_profile(profile_file(profile)), rounds=4)[
        "judged"
    ]


@pytest.mark.parametrize(
    ("low", "high", "value"),
    [(0.0, 1.0, -0.0), (-1.0, -0.0, 0.0), (0.0, 1.0, np.nan), (1.0, 2.0, np.inf), (1.0, 2.0, 2.0000002)],
)
@pytest.mark.parametrize("judge", [judge_array, judge_fit])
def test_one_element_outside_a_plain_bound_is_wrong(low, high, value, judge):
    bound = Plain(F32, (Interval(np.full(50_000, low), np.full(50_000, high)),))
    received = np.full(50_000, high, np.float32)
    received[-1] = value
    with np.errstate(all="ignore"):
        assert np.flatnonzero(judge(Context(Profile()), bound, received).wrong).tolist() == [49_999]


@pytest.mark.parametrize("type_name", ["f32", "bf16"])
def test_a_large_array_is_measured_on_the_same_sample_by_both_rules(monkeypatch, type_name):
    root = "T[300,120] dot(a, b), lhs_contracting_dims={1}, rhs_contracting_dims={0}"
    text = program({"a": (300, 20), "b": (20, 120)}, root)
    assert try_on_many_operands(monkeypatch, text, type_name, rounds=2, last_bits=2**12)["judged"]


@pytest.mark.parametrize(("terms", "type_of_sums"), [(1024, "f32"), (1025, "f64")])
def test_whole_numbers_are_summed_in_f32_only_while_that_is_exact(terms, type_of_sums):
    values = np.full((1, terms), 128, np.float32)
    values[0, 0] = 127
    operand = products._operand(Context(Profile()), Known(values))
    assert multiplying._type_of_sums(operand, operand, terms).name == type_of_sums
    ((_, sums),) = multiplying.sums_of_matrices(operand.mapped(lambda x: x[None]), operand.mapped(lambda x: x.T[None]))
    assert sums.middle.item() == 127**2 + (terms - 1) * 128**2


ARGMAX = """
pick {{
  a = f32[] parameter(0)  i = s32[] parameter(1)  b = f32[] parameter(2)  j = s32[] parameter(3)
  wins = pred[] compare(a, b), direction={}  ties = pred[] compare(a, b), direction=EQ
  is_first = pred[] compare(i, j), direction=LT  wins_tie = pred[] and(ties, is_first)
  keeps = pred[] or(wins, wins_tie)
  value = f32[] select(wins, a, b)  index = s32[] select(keeps, i, j)  ROOT both = (f32[], s32[]) tuple(value, index) }}
ENTRY main {{
  x = f32[2,500] parameter(0)  places = s32[2,500] iota(), iota_dimension=1
  init = f32[] constant({})  zero = s32[] constant(0)
  ROOT found = (f32[2], s32[2]) reduce(x, places, init, zero), dimensions={{1}}, to_apply=pick }}"""


@pytest.mark.parametrize(("direction", "init", "sign"), [("GT", "-inf", 1), ("LT", "inf", -1)])
def test_a_long_argmax_admits_just_the_elements_that_may_win(direction, init, sign):
    centre = np.random.default_rng(0).uniform(-5, 5, (2, 500))
    centre[0, [7, 300, 499]] = 10, 10.1, 9.7
    centre[1, 123] = 6
    bound = Plain(F32, (Interval(sign * centre - 0.1, sign * centre + 0.1),))
    with np.errstate(all="ignore"):
        _, index = bounds_interpreter(Context(Profile())).plan(parse_hlo(ARGMAX.format(direction, init)).entry)(bound)
    admitted = np.array([sets_of(index)[0].holds(np.full(2, place)) for place in range(500)])
    assert [np.flatnonzero(row).tolist() for row in admitted.T] == [[7, 300], [123]]
