"""The exported strategy gives valid programs, within the limits asked for, and with the patterns that it favours."""

from functools import cache

import pytest
from hypothesis import find, given, settings

from conformance.strategies import programs
from conformance.tools.fuzz.drawing import drawn
from reference import Error, evaluate, parse_hlo, print_hlo
from reference.ir.shapes import TupleShape, flatten, leaves
from reference.ops import OPS
from tests.support.shorthand import assert_drawn_passes, blocks

FEWER = settings(max_examples=settings().max_examples // 4)


@FEWER
@given(programs())
def test_a_program_reads_back_and_its_value_is_within_bounds(example):
    module = parse_hlo(print_hlo(example.module))
    assert print_hlo(module) == print_hlo(example.module)
    results = flatten(evaluate(module, *example.arguments))
    assert_drawn_passes(module, example.arguments, results)


@FEWER
@given(programs(types=["bf16"], opcodes=["add", "reduce", "slice", "while"]))
def test_types_and_opcodes_limit_what_is_drawn(example):
    assert example.module.opcodes <= {"add", "reduce", "slice", "parameter", "constant", "tuple"}
    assert {x.type.name for each in example.module.instructions() for x in leaves(each.shape)} == {"bf16"}


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"types": ["f33"]}, "there is no element type 'f33'"),
        ({"types": []}, "one or more types"),
        ({"opcodes": ["ad"]}, "'ad'"),
        ({"max_steps": 0}, "at least 1"),
    ],
)
def test_bad_limits_are_refused(given, message):
    with pytest.raises(Error, match=message):
        programs(**given)


@cache
def sample(count):
    strategy = programs()
    return [each for number in range(count) for each in drawn(strategy, 0, number).module.instructions()]


def reads(opcode, *earlier):
    return lambda each: each.op.name == opcode and each.operands[0].op.name in earlier


PATTERNS = {
    "pad before a window": reads("reduce-window", "pad"),
    "slice before a window": reads("reduce-window", "slice"),
    "pad before a convolution": reads("convolution", "pad"),
    "chain of dynamic slices": reads("dynamic-slice", "dynamic-slice"),
    "update from its own target": lambda x: (
        x.op.name == "dynamic-update-slice" and x.operands[0] in x.operands[1].operands
    ),
    "loop that ends on equality": lambda x: (
        x.op.name == "while" and x.attributes["condition"].root.attributes["direction"] == "NE"
    ),
    "constant operand": lambda x: x.op.name == "dot" and any(each.op.name == "constant" for each in x.operands),
    "multi-output fusion": lambda x: x.op.name == "fusion" and isinstance(x.shape, TupleShape),
    "layout": lambda x: x.op.name == "parameter" and not all(each.is_row_major for each in leaves(x.shape)),
    "size beside a tile's": lambda x: any(129 in each.dims for each in leaves(x.shape)),
}


@pytest.mark.parametrize("name", PATTERNS)
def test_a_favoured_pattern_is_drawn_often(name):
    assert any(map(PATTERNS[name], sample(150)))


@pytest.mark.long
def test_every_elementwise_op_is_drawn():
    assert {op.name for op in OPS.values() if op.is_elementwise} <= {each.op.name for each in sample(3000)}


def test_a_long_loop_does_not_overflow_a_narrow_counter():
    # These choices ask for 17 steps of 7 down to 5, which would start at 132.
    assert drawn(programs(types=["s8"], opcodes=["while", "add", "subtract", "compare"], max_steps=1), 1, 2504)


@pytest.mark.long
def test_hypothesis_shrinks_a_program():
    smallest = find(programs(), lambda each: "negate" in each.module.opcodes, settings=settings(max_examples=2000))
    assert len(smallest.module.entry.instructions) <= 4


@pytest.mark.long
def test_the_manuals_example():
    exec(blocks("docs/fuzzing.md", "python")[0], names := {})
    names["test_my_compiler"]()
