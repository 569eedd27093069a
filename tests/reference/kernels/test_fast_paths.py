"""Fast paths and expansions against the literal definitions, and those against the bounds."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import cases
from cases.building import inputs
from conformance.strategies import instructions
from reference import evaluate, parse_hlo, print_hlo
from reference.evaluation import evaluate_flat
from reference.ir.shapes import flatten
from reference.transforms.expansions import expanded
from reference.transforms.rewriting import as_call, rewrite
from tests.support.shorthand import assert_drawn_passes, assert_same, program, run
from tests.support.strategies import in_blocks, with_special_values

SAME_BITS = ("gathers", "scatters", "selections", "sorts", "dots", "ragged_dots", "convolutions", "image_convolutions")
ROUNDING = {
    "dots": instructions.dots(inputs.modest) | instructions.dots(with_special_values),
    "convolutions": instructions.convolutions(inputs.modest) | instructions.convolutions(with_special_values),
    "transforms": instructions.transforms(),
    "solves": instructions.solves(),
}


def drawn(strategy, data):
    body, arguments, before = data.draw(strategy)
    return parse_hlo(print_hlo(program(body, *arguments, before=before))), arguments


def expanded_module(module):
    return parse_hlo(
        print_hlo(rewrite(module, lambda each: as_call(each, found) if (found := expanded(each)) else each))
    )


@pytest.mark.parametrize("name", SAME_BITS)
@given(data=st.data())
def test_the_fast_path_gives_the_literal_bits(name, data):
    module, arguments = drawn(getattr(instructions, name)(), data)
    before = [each.copy() for each in arguments]
    literal = evaluate(module, *arguments, fast=False)
    with in_blocks(data):
        assert_same(evaluate(module, *arguments), literal)
    assert_same(tuple(arguments), tuple(before))
    assert_drawn_passes(module, arguments, flatten(literal))


@pytest.mark.parametrize("name", ROUNDING)
@given(data=st.data())
def test_both_paths_round_within_bounds(name, data):
    module, arguments = drawn(ROUNDING[name], data)
    for fast in (True, False):
        assert_drawn_passes(module, arguments, [evaluate(module, *arguments, fast=fast)])


@given(data=st.data())
def test_an_expansion_gives_the_definitions_bits(data):
    module, arguments = drawn(instructions.bitcasts() | instructions.ragged_dots(), data)
    simpler = expanded_module(module)
    assert not simpler.opcodes & {"bitcast", "ragged-dot"}
    assert_same(evaluate(simpler, *arguments), evaluate(module, *arguments, fast=False))


@pytest.mark.parametrize("part", ["/topk/", "/scan/", "/scaled-dot/", "/stochastic-convert/", "-start/", "-done/"])
def test_expansions_of_built_in_cases(part):
    for content in (case.load() for case in cases.built_in() if part in case.id):
        for arguments in content.inputs:
            results = (
                tuple(evaluate_flat(each, arguments)) for each in (expanded_module(content.module), content.module)
            )
            assert_same(*results)


def test_one_target_with_many_updates_keeps_their_order():
    indices, updates = np.int32([0] * 300 + [1, 2] * 20), np.arange(340, dtype="i4")
    body = "r = scatter(a, b, c), update_window_dims={}, inserted_window_dims={0}, scatter_dims_to_operand_dims={0}, "
    horner = "f { x = s32[] parameter(0)\n r = add(multiply(x, s32[] constant(3)), s32[] parameter(1)) }"
    result = run(f"{body}index_vector_dim=1, to_apply=f", np.zeros(3, "i4"), indices, updates, before=horner)
    assert int(result[0]) % 2**32 == sum(k * 3 ** (299 - k) for k in range(300)) % 2**32
