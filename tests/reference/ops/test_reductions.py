"""The literal definitions against the spec's own recipe, and the fast path against them."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cases.building import inputs
from cases.building.reducers import REDUCERS
from reference import Builder, evaluate
from reference.ir.element_types import ARRAY_TYPES, BY_NAME
from reference.ir.syntax.attributes import WINDOW
from reference.ops import OPS
from tests.support import strategies
from tests.support.shorthand import array, assert_drawn_passes, assert_same, program, reducer, run
from tests.support.strategies import ODD_REDUCERS, element_types, generators, reducer_text


@st.composite
def reductions(draw, dims):
    """The text of a reduce or a reduce-window, with {} for its operands."""
    if draw(st.booleans()):
        axes = draw(st.permutations(range(len(dims))))[: draw(st.integers(0, len(dims)))]
        attribute, opcode = f"dimensions={{{','.join(map(str, axes))}}}", "reduce"
    else:
        attribute, opcode = f"window={WINDOW.write(draw(strategies.windows(dims)))}", "reduce-window"
    return lambda operands: f"r = {opcode}({operands}), {attribute}, to_apply=f"


@given(st.data(), strategies.dims(), generators)
def test_reduce_window_is_pad_then_slice_then_reduce(data, dims, random):
    window, operand = data.draw(strategies.windows(dims)), random.integers(-99, 99, dims)
    padded = np.asarray(operand)
    for index, axis in enumerate(window):
        cells = [cell for row in range(dims[index]) for cell in [row] + [-1] * (axis.base_dilation - 1)]
        cells = [-1] * max(axis.low, 0) + cells[: len(cells) - axis.base_dilation + 1] + [-1] * max(axis.high, 0)
        cells = cells[max(-axis.low, 0) : max(len(cells) + min(axis.high, 0), 0)]
        with_zero = np.insert(padded, dims[index], 0, index)
        padded = with_zero.take(np.array(cells, int), index)
    starts = [range(0, size - axis.extent + 1, axis.stride) for size, axis in zip(padded.shape, window, strict=True)]
    expected = np.zeros([len(each) for each in starts], np.int64)
    for position in np.ndindex(expected.shape):
        places = zip(starts, position, window, strict=True)
        expected[position] = padded[*(slice(s[p], s[p] + a.extent, a.window_dilation) for s, p, a in places)].sum()
    body = f"r = reduce-window(a, s64[] constant(0)), window={WINDOW.write(window)}, to_apply=f"
    assert_same(run(body, np.asarray(operand), before=reducer("add", "s64")), expected)


@given(st.data(), strategies.dims(), st.sampled_from(ARRAY_TYPES), generators)
def test_exact_monoids_give_the_literal_bits(data, dims, element, random):
    opcodes = ["maximum", "minimum"] + ["add", "multiply", "and", "or", "xor"] * (not element.part.is_float)
    opcode = data.draw(st.sampled_from([name for name in opcodes if element.kind in OPS[name].kinds]))
    operands = (strategies.with_special_values(random, element, each) for each in (dims, ()))
    with strategies.in_blocks(data):
        run(data.draw(reductions(dims))("a, b"), *operands, before=reducer(opcode, element))


@given(st.data(), strategies.dims(), element_types("f16", "bf16", "f32", "f64", "c64"), generators)
def test_float_sums_give_the_literal_bits_when_no_step_rounds(data, dims, element, random):
    operand = inputs.sprinkled(random, inputs.whole(random, element, dims, -2, 2), [-0.0, np.inf, np.nan], 0.05)
    init = array(data.draw(st.sampled_from([0.0, -0.0, 3])), element.name)
    run(data.draw(reductions(dims))("a, b"), operand, init, before=reducer("add", element))


@given(
    st.data(),
    strategies.dims(),
    element_types("f8e4m3fn", "f16", "bf16", "f32", "f64"),
    st.sampled_from(["add", "multiply"]),
    generators,
)
def test_float_sums_and_products_of_both_paths_are_within_bounds(data, dims, element, opcode, random):
    arguments = [inputs.ordinary(random, element, dims), array(opcode == "multiply", element.name)]
    body, before = data.draw(reductions(dims))("a, b"), reducer(opcode, element)
    for fast in (True, False):
        module = program(body, *arguments, before=before)
        assert_drawn_passes(module, arguments, [evaluate(module, *arguments, fast=fast)])


@given(st.data(), strategies.dims(), element_types("s8", "s32", "bf16", "f32"), generators)
def test_any_reducer_gives_the_literal_bits(data, dims, element, random):
    body = ODD_REDUCERS[data.draw(st.sampled_from(sorted(ODD_REDUCERS)))]
    operands = (strategies.with_special_values(random, element, each) for each in (dims, ()))
    with strategies.in_blocks(data):
        run(data.draw(reductions(dims))("a, b"), *operands, before=reducer_text(body, element))


@pytest.mark.parametrize("name", ODD_REDUCERS)
@pytest.mark.parametrize("type_name", ["s32", "f32"])
@pytest.mark.parametrize(
    "reduction",
    ["reduce(a, b), dimensions={1}", "reduce(a, b), dimensions={1,0}", "reduce-window(a, b), window={size=1x148}"],
)
def test_long_folds_give_the_literal_bits(name, type_name, reduction):
    element, random = BY_NAME[type_name], np.random.default_rng(5)
    before = reducer_text(ODD_REDUCERS[name], element)
    for low in (-3, 0):  # The capped add is associative only from zero up.
        run(
            f"r = {reduction}, to_apply=f",
            inputs.whole(random, element, (2, 150), low, 3),
            array(0, type_name),
            before=before,
        )


SWAPPING = """f {
  x = f32[] parameter(0)
  i = f32[] parameter(1)
  y = f32[] parameter(2)
  j = f32[] parameter(3)
  ROOT r = %s
}"""


@given(
    st.data(),
    strategies.dims(),
    st.sampled_from(
        ["tuple(i, x)", "tuple(j, subtract(x, y))", "tuple(maximum(x, y), add(j, i))", "tuple(add(x, j), add(i, y))"]
    ),
    generators,
)
def test_several_operands_give_the_literal_bits(data, dims, root, random):
    operands = (inputs.whole(random, BY_NAME["f32"], each, -9, 9) for each in (dims, dims, (), ()))
    run(data.draw(reductions(dims))("a, b, c, d"), *operands, before=SWAPPING % root)


@pytest.mark.parametrize("element", [each for each in ARRAY_TYPES if not each.is_complex], ids=str)
def test_argmax_finds_the_largest_in_every_type(element):
    b, (low, high) = Builder(), array([element.lowest, element.highest], element.name)
    operands = [b.parameter(f"{element}[3,1]"), b.iota(shape="s32[3,1]", iota_dimension=0)]
    inits = [b.constant(low), b.constant(0, "s32")]
    module = b.build(b.reduce(operands, inits, REDUCERS["argmax"].build(element), [0]))
    assert_same(evaluate(module, np.array([[low], [high], [low]])), (np.array([high]), np.int32([1])))


def test_argmax_takes_the_first_of_equals():
    values, b = np.random.default_rng(6).integers(0, 50, (3, 5000)).astype("f4"), Builder()
    operands = [b.parameter("f32[3,5000]"), b.iota(shape="s32[3,5000]", iota_dimension=1)]
    inits = [b.constant(-np.inf, "f32"), b.constant(0, "s32")]
    module = b.build(b.reduce(operands, inits, REDUCERS["argmax"].build(BY_NAME["f32"]), [1]))
    assert_same(evaluate(module, values), (values.max(1), values.argmax(1).astype("i4")))


@given(strategies.dims(), element_types("s32", "bf16", "f32"), st.sampled_from(sorted(ODD_REDUCERS)), generators)
def test_map_gives_the_literal_bits(dims, element, name, random):
    operands = (strategies.with_special_values(random, element, dims) for _ in range(2))
    run("r = map(a, b), to_apply=f", *operands, before=reducer_text(ODD_REDUCERS[name], element))


@pytest.mark.parametrize("element", ARRAY_TYPES, ids=str)
def test_large_select_gives_the_literal_bits(element):
    random = np.random.default_rng(7)
    operands = (strategies.with_special_values(random, element, (3000,)) for _ in range(2))
    run("r = select(a, b, c)", random.random(3000) < 0.5, *operands)


def test_a_huge_window_over_a_small_operand_is_never_padded_out():
    body = "r = reduce-window(a, s32[] constant(0)), window={size=1000000000000 pad=999999999999_0}, to_apply=f"
    for before in (reducer("add", "s32"), reducer_text(ODD_REDUCERS["capped-add"], "s32")):
        assert run(body, array([1, 2, 4], "s32"), before=before).tolist() == [1, 3, 7]


def test_narrow_floats_accumulate_wider_on_the_fast_path():
    ones, body = array(np.ones(1000), "bf16"), "r = reduce(a, bf16[] constant(0)), dimensions={0}, to_apply=f"
    module = program(body, ones, before=reducer("add", "bf16"))
    assert (float(evaluate(module, ones)), float(evaluate(module, ones, fast=False))) == (1000, 256)
