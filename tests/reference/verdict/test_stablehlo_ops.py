"""The verdict on what only StableHLO has."""

import numpy as np
import pytest

from reference import evaluate
from reference.instrument.cut_points import is_cut
from reference.instrument.pieces import pieces_of
from tests.support.dynamic_ops import DYNAMIC_OPS, dynamic_conv
from tests.support.judging import assert_backend_passes, backend, function, on_op, status, status_of
from tests.support.shorthand import array

RANDOM = np.random.default_rng


def assert_only_right_passes(module, arguments, right):
    for legal in (evaluate(module, *arguments), right):
        assert status(module, arguments, legal, run=backend()) == "pass"
    for factor in (0, 2, np.nan) if right.dtype.kind != "i" else (0, 2):
        wrong = right.astype(np.result_type(np.float64, np.complex128 if right.dtype.kind == "c" else 0.0)) * factor
        assert status(module, arguments, wrong.astype(right.dtype), run=backend()) == "fail"


def promoted_sum(narrow, wide, terms, before=""):
    given, scalar = f"tensor<3x{terms}x{narrow}>", f"tensor<{wide}>"
    body = f"""%zero = stablehlo.constant dense<{"0" if narrow[0] == "i" else "0.0"}> : tensor<{narrow}>
        %t = stablehlo.{before or "negate"} %a : {given}
        %r = "stablehlo.reduce"(%t, %zero) ({{
        ^bb0(%x: {scalar}, %y: {scalar}):
          %s = stablehlo.add %x, %y : {scalar}
          stablehlo.return %s : {scalar}
        }}) {{dimensions = array<i64: 1>}} : ({given}, tensor<{narrow}>) -> tensor<3x{wide}>"""
    return function([given], f"tensor<3x{wide}>", body)


def test_a_wider_reducer_must_not_wrap_in_the_inputs_type():
    a = np.int8(RANDOM(0).integers(50, 100, (3, 9)))
    module = promoted_sum("i8", "i32", 9)
    assert_only_right_passes(module, [a], -a.sum(axis=1, dtype=np.int32))
    assert status(module, [a], np.int32(-a.sum(axis=1, dtype=np.int8))) == "fail"


@pytest.mark.parametrize("terms", [20, 20_000])
def test_a_wider_reducer_must_sum_in_its_own_type(terms):
    a = array(RANDOM(0).uniform(1, 2, (3, terms)), "bf16")
    module = promoted_sum("bf16", "f32", terms)
    assert_only_right_passes(module, [a], np.float32(-a.astype(np.float64).sum(axis=1)))
    narrow = backend(on_op("reduce", lambda _, x, init: np.float32(np.add.accumulate(array(x, "bf16"), axis=1)[:, -1])))
    assert status_of(narrow, module, [a]) == "fail"
    texts = []
    loses_a_term = backend(on_op("reduce", lambda _, x, init: x[:, 1:].sum(axis=1)), texts)
    assert status_of(loses_a_term, module, [a]) == "fail"
    assert not any("stablehlo.convert" in text for text in texts)


def test_a_composite_is_judged_by_its_decomposition():
    own = "tensor<8x8xf32>"
    before = f"""func.func private @layer(%x: {own}) -> {own} {{
        %d = stablehlo.dot_general %x, %x, contracting_dims = [1] x [0] : ({own}, {own}) -> {own}
        %t = stablehlo.tanh %d : {own}
        return %t : {own}
    }}"""
    module = function(
        [own], own, f'%r = stablehlo.composite "my.layer" %a {{decomposition = @layer}} : ({own}) -> {own}', before
    )
    a = np.float32(RANDOM(0).normal(size=(8, 8)))
    assert_only_right_passes(module, [a], np.float32(np.tanh(a.astype(np.float64) @ a)))
    own_kernel = backend(on_op("stablehlo.composite", lambda result, _: result * np.float32(1.1)))
    assert status_of(own_kernel, module, [a]) == "fail"


def test_a_complex_cube_root_may_be_a_power():
    own = "tensor<6xcomplex<f32>>"
    module = function([own], own, f"%r = stablehlo.cbrt %a : {own}")
    z = np.complex64([8, 3 + 4j, -8 + 1e-3j, -1e-9j, 1e25 + 1j, -27])
    root = z.astype(np.complex128) ** (1 / 3)
    assert_only_right_passes(module, [z], np.complex64(root))
    assert status(module, [z], np.exp(np.log(z) / np.float32(3))) == "pass"
    assert status(module, [z], np.complex64(root * np.exp(2j * np.pi / 3))) == "fail"


@pytest.mark.parametrize("name", ["f6E2M3FN", "f6E3M2FN"])
def test_f6_types(name):
    own = f"tensor<4x{name}>"
    body = f"%n = stablehlo.convert %a : (tensor<4xf32>) -> {own}\n%r = stablehlo.add %n, %n : {own}"
    module = function(["tensor<4xf32>"], own, body)
    a = np.float32([0.5, -1.01, 1.49, 0.25])
    for profile in (None, "stablehlo"):
        assert status(module, [a], array([1, -2, 3, 0.5], name.lower()), profile=profile) == "pass"
        for wrong in ([0, 0, 0, 0], [2, -4, 6, 1], [1, -2, 3, 0.75]):
            assert status(module, [a], array(wrong, name.lower()), profile=profile) == "fail"


@pytest.mark.parametrize("name", DYNAMIC_OPS)
def test_dynamic_ops(name):
    module, arguments, right = DYNAMIC_OPS[name]()
    assert_only_right_passes(module, arguments, right)


@pytest.mark.parametrize("type_name", ["f32", "bf16"])
def test_a_long_dynamic_conv_is_probed(type_name):
    module, (image, kernel), _ = dynamic_conv(100, type_name)
    assert_backend_passes(backend(), module, [image, kernel])
    image[..., 0] = 0  # So these inputs hide the fault.

    def loses_a_feature(instruction, values):
        if instruction.op.name != "stablehlo.dynamic_conv":
            return None
        lhs, *others = (values[each] for each in instruction.operands)
        lhs = np.where(np.arange(100) == 0, np.zeros_like(lhs), lhs)
        return instruction.op.define(lhs, *others, shape=instruction.shape, **instruction.attributes)

    with pytest.raises(AssertionError, match="probe"):
        assert_backend_passes(backend(loses_a_feature), module, [image, kernel])


def test_a_piece_has_its_sizes_as_constants():
    module, arguments, _ = dynamic_conv(2, "f32")
    pieces = list(pieces_of(module, arguments, set(filter(is_cut, module.instructions())), with_repeats=False))
    convolutions = [each for piece in pieces for each in piece.module.instructions() if each.op.sum]
    assert convolutions
    assert all(each.operands[2].is_constant for each in convolutions)


def test_a_scatter_window_that_is_partly_outside(tmp_path):
    types = ["tensor<4xf32>", "tensor<1x1xi32>", "tensor<1x3xf32>"]
    body = f"""%r = "stablehlo.scatter"(%a, %b, %c) ({{
        ^bb0(%x: tensor<f32>, %y: tensor<f32>):
          %s = stablehlo.add %x, %y : tensor<f32>
          stablehlo.return %s : tensor<f32>
        }}) {{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1],
            scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}} : ({", ".join(types)}) -> {types[0]}"""
    module = function(types, types[0], body)
    arguments = [np.float32([1, 2, 3, 4]), np.int32([[2]]), np.float32([[10, 20, 30]])]
    assert_only_right_passes(module, arguments, np.float32([1, 2, 13, 24]))
    assert status(module, arguments, np.float32([1, 12, 23, 34])) == "fail"
    dropped = backend(on_op("scatter", lambda _, operand, *others: operand))
    assert assert_backend_passes(dropped, module, arguments) == ["partial-scatter"]
    (tmp_path / "strict.toml").write_text('version = 1\ndeny = ["partial-scatter"]')
    assert status_of(backend(), module, arguments, profile=tmp_path / "strict.toml") == "pass"
    assert status_of(dropped, module, arguments, profile=tmp_path / "strict.toml") == "fail"
