"""A failure names the line and layer at which it starts, and a pass says if it needed sums in bf16."""

import re

import ml_dtypes
import numpy as np
import pytest

from reference import assert_conforms, evaluate, parse_hlo, parse_stablehlo, print_hlo
from reference.formats.hlo.sources import layer_of
from reference.ir.shapes import flatten

T = "tensor<4x4xf32>"
BLOCK = f"""
func.func private @block(%x: {T}, %w: {T}) -> {T} {{
  %0 = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : ({T}, {T}) -> {T} loc("mlp/dot"("model.py":5:0))
  %1 = func.call @library(%0) : ({T}) -> {T} loc("mlp/jit(library)"("model.py":6:0))
  %2 = stablehlo.add %1, %x : {T} loc("add"("model.py":7:0))
  return %2 : {T}
}}
func.func private @library(%x: {T}) -> {T} {{
  %0 = stablehlo.abs %x : {T} loc("abs:"("abs"))
  return %0 : {T}
}}"""
IN_A_ROW = f"""
func.func @main(%x: {T}, %w0: {T}, %w1: {T}, %w2: {T}) -> {T} {{
  %0 = func.call @block(%x, %w0) : ({T}, {T}) -> {T} loc("jit(f)/layer0/jit(block)"("model.py":20:0))
  %1 = func.call @block(%0, %w1) : ({T}, {T}) -> {T} loc("jit(f)/layer1/jit(block)"("model.py":20:0))
  %2 = func.call @block(%1, %w2) : ({T}, {T}) -> {T} loc("jit(f)/layer2/jit(block)"("model.py":20:0))
  return %2 : {T}
}}{BLOCK}"""
IN_A_LOOP = f"""
func.func @main(%x: {T}, %ws: tensor<3x4x4xf32>) -> {T} {{
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %r:2 = stablehlo.while(%i = %zero, %h = %x) : tensor<i32>, {T}
  cond {{
    %n = stablehlo.constant dense<3> : tensor<i32>
    %go = stablehlo.compare LT, %i, %n : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %go : tensor<i1>
  }} do {{
    %one = stablehlo.constant dense<1> : tensor<i32>
    %next = stablehlo.add %i, %one : tensor<i32>
    %s = stablehlo.dynamic_slice %ws, %i, %zero, %zero, sizes = [1, 4, 4]
      : (tensor<3x4x4xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x4xf32>
    %w = stablehlo.reshape %s : (tensor<1x4x4xf32>) -> {T}
    %y = func.call @block(%h, %w) : ({T}, {T}) -> {T} loc("jit(f)/stack/while/body/closed_call"("model.py":30:0))
    stablehlo.return %next, %y : tensor<i32>, {T}
  }} loc("jit(f)/stack/while"("model.py":30:0))
  return %r#1 : {T}
}}{BLOCK}"""


def without_abs(module, arguments):
    """Right wherever the operand is positive."""
    return evaluate(parse_hlo(print_hlo(module).replace(" abs(", " copy(")), *arguments)


def failure(text, arguments, run=without_abs):
    module = parse_stablehlo(text)
    with pytest.raises(AssertionError) as caught:
        assert_conforms(module, arguments, without_abs(module, arguments), run=run)
    return str(caught.value)


def weights(negative):
    x, *ws = np.random.default_rng(0).uniform(0.5, 1, (4, 4, 4)).astype(np.float32)
    ws[negative] *= -0.01
    return x, ws


@pytest.mark.parametrize("layer", range(3))
def test_layers_that_share_a_function_are_told_apart(layer):
    x, ws = weights(layer)
    assert failure(IN_A_ROW, [x, *ws]).startswith(f"first wrong: abs at model.py:6, in layer layer{layer}/mlp; ")


@pytest.mark.parametrize("layer", range(3))
def test_layers_in_a_loop_are_told_apart(layer):
    x, ws = weights(layer)
    expected = f"first wrong: abs at model.py:6, in layer stack/mlp, in loop iteration {layer + 1}; "
    assert failure(IN_A_LOOP, [x, np.stack(ws)]).startswith(expected)


def test_a_step_that_was_not_seen_is_not_accused():
    def raises(module, arguments):
        raise NotImplementedError

    x, ws = weights(1)
    for run in (None, raises):
        assert "add at model.py:7, in layer layer2, or a step before it; " in failure(IN_A_ROW, [x, *ws], run)


@pytest.mark.parametrize(
    ("name", "layer"),
    [
        ("jit(f)/jit(main)/encoder/block_2/jit(relu)/max", "encoder/block_2"),
        ("jit(f)/transpose(jvp(block))/while/body/checkpoint/ab,bc->ac/dot_general", "transpose(jvp(block))"),
        ("jit(f)/transpose(jvp(jit(silu)))/cond/branch_1_fun/vmap()/mul", ""),
    ],
)
def test_a_layer_is_the_users_scopes_alone(name, layer):
    module = parse_hlo(f'ENTRY e {{ ROOT r = f32[] negate(f32[] parameter(0)), metadata={{op_name="{name}"}} }}')
    assert layer_of(module.entry.root) == layer


SUM = """
add { ROOT r = add(bf16[] parameter(0), bf16[] parameter(1)) }
ENTRY e {
  ROOT total = bf16[8] reduce(bf16[8,48] parameter(0), bf16[] constant(0)), dimensions={1}, to_apply=add,
    metadata={op_name="jit(f)/pool/reduce_sum" source_file="model.py" source_line=9}
}"""


def summing_in(dtype):
    def run(module, arguments):
        assert len(flatten(evaluate(module, *arguments))) == 1
        return np.cumsum(arguments[0], axis=1, dtype=dtype)[:, -1].astype(ml_dtypes.bfloat16)

    return run


def test_a_pass_says_that_it_needed_bf16_accumulation_only_if_it_did(recwarn):
    module = parse_hlo(SUM)
    rough = [np.random.default_rng(0).uniform(1, 2, (8, 48)).astype(ml_dtypes.bfloat16)]
    exact = [np.ones((8, 48), ml_dtypes.bfloat16)]
    narrow = summing_in(ml_dtypes.bfloat16)
    for arguments, run in ((rough, summing_in(np.float32)), (exact, narrow)):
        assert_conforms(module, arguments, run(module, arguments), run=run)
    assert not recwarn
    with pytest.warns(UserWarning, match="needed bf16 accumulation, first for reduce at model.py:9, in layer pool"):
        assert_conforms(module, rough, narrow(module, rough), run=narrow)


def test_a_fault_that_only_a_probe_shows_is_traced_to_its_sum():
    module = parse_hlo(SUM.replace("bf16[8,48] parameter(0)", "exponential(bf16[8,48] parameter(0))"))

    all_but_the_last = ", ".join(["{" + "1, " * 47 + "0}"] * 8)

    def loses_a_term(other, arguments):
        masked = rf" reduce(multiply(\1, bf16[8,48] constant({{{all_but_the_last}}})),"
        return evaluate(parse_hlo(re.sub(r" reduce\((%[^,]+),", masked, print_hlo(other))), *arguments)

    x = [np.random.default_rng(0).uniform(0, 1, (8, 48)).astype(ml_dtypes.bfloat16)]
    with pytest.raises(
        AssertionError, match=r"first wrong: reduce at model\.py:9, in layer pool; on probe inputs, with"
    ):
        assert_conforms(module, x, loses_a_term(module, x), run=loses_a_term)
