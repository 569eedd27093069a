"""Each context does to a program what its name says, whatever the program."""

import re

import numpy as np
import pytest

import cases
from cases.case import Content, seeded
from cases.contexts.transforms import CONTEXTS
from reference import parse_hlo, print_hlo
from reference.evaluation import evaluate_flat
from reference.ir.shapes import leaves

A = np.arange(35, dtype="f4").reshape(5, 7) % 11 - 4
B = np.arange(35, dtype="f4").reshape(5, 7) % 3 + 1
DIFFERENCE = Content(parse_hlo("ENTRY main { r = subtract(f32[5,7] parameter(0), f32[5,7] parameter(1)) }"), [[A, B]])
ELEMENT = Content(
    parse_hlo("ENTRY main { r = dynamic-slice(s32[50] parameter(0), s32[] parameter(1)), dynamic_slice_sizes={1} }"),
    [[np.arange(50, dtype="i4"), np.array(9, "i4")]],
)


def applied(name, content=DIFFERENCE):
    return CONTEXTS[name].apply(content, seeded(name))


def results(content, run=0):
    return evaluate_flat(content.module, content.inputs[run])


def the(opcode, content):
    return next(each for each in content.module.instructions() if each.op.name == opcode)


@pytest.mark.parametrize("op", ["transpose", "reshape", "slice", "dynamic-slice", "reverse", "concatenate", "convert"])
def test_an_op_before_keeps_the_values(op):
    content = applied(f"from-{op}")
    assert [each.op.name for each in the("subtract", content).operands] == [op, op]
    np.testing.assert_array_equal(results(content), [A - B])


@pytest.mark.parametrize(
    ("name", "sources"),
    [
        ("constants", ["constant", "constant"]),
        ("constant-first", ["constant", "parameter"]),
        ("constant-rest", ["parameter", "constant"]),
        ("splat-first", ["broadcast", "parameter"]),
        ("iota-rest", ["parameter", "iota"]),
        ("from-broadcast", ["broadcast", "parameter"]),
        ("from-pad", ["pad", "parameter"]),
        ("from-updated-zeros", ["dynamic-update-slice", "parameter"]),
    ],
)
def test_the_chosen_operands_come_from_elsewhere(name, sources):
    assert [each.op.name for each in the("subtract", applied(name)).operands] == sources


def test_zeros_surround_what_is_left_of_an_operand():
    framed = np.pad(A[1:-2, 1:-2], [(1, 2), (1, 2)])
    for name in ("from-zero-pad", "from-updated-zeros"):
        np.testing.assert_array_equal(results(applied(name)), [framed - B])


def test_one_value_is_both_operands():
    first, second = the("subtract", applied("same-operands")).operands
    assert first is second


@pytest.mark.parametrize(
    "op", ["transpose", "reshape", "slice", "broadcast", "pad", "concatenate", "convert", "reduce"]
)
def test_an_op_after_takes_the_result_itself(op):
    content = applied(f"into-{op}")
    assert content.module.entry.root.op.name == op
    assert the("subtract", content) in content.module.entry.root.operands


def test_an_epilogue_is_its_steps_in_order():
    content = applied("then-bias-relu-quantize")
    *_, bias = content.inputs[0]
    expected = np.rint(np.maximum(A - B + bias, 0) * 0.75).astype("i1")
    np.testing.assert_array_equal(results(content)[0], expected, strict=True)


@pytest.mark.parametrize("name", [name for name in CONTEXTS if name.startswith("in-")])
def test_enclosures_nest_as_their_names_say(name):
    content = applied(name)
    opcodes = {"loop": "while", "branch": "conditional", "switch": "conditional"}
    computations = [content.module.entry]
    for word in reversed(name.removeprefix("in-").split("-in-")):
        (holder,) = (
            each for own in computations for each in own.instructions if each.op.name == opcodes.get(word, word)
        )
        computations = holder.callees
    assert any(each.op.name == "subtract" and each.shape.dims for own in computations for each in own.instructions)
    layers = results(content)[0].reshape(-1, 5, 7)
    assert any(np.array_equal(layer, A - B) for layer in layers)


def test_a_loop_gives_each_trip_other_operands_and_a_branch_is_once_not_taken():
    assert len({layer.tobytes() for layer in results(applied("in-loop"))[0]}) == 3
    np.testing.assert_array_equal(results(applied("in-branch"), run=-1), [np.ones((5, 7))])
    np.testing.assert_array_equal(results(applied("carried")), [A - 3 * B])


@pytest.mark.parametrize("use", ["", "-to-call", "-to-fusion"])
@pytest.mark.parametrize(
    ("formula", "places"),
    [("forward", [0, 1, 2]), ("backward", [2, 1, 0]), ("strided", [1, 3, 5]), ("overshooting", [0, 17, 36])],
)
def test_indices_come_from_the_counter(formula, places, use):
    assert results(applied(f"counter-{formula}{use}", ELEMENT))[0].ravel().tolist() == places


def test_layouts_are_stated_and_change_no_value():
    expected = {
        "operand-layouts": [False, False, True],
        "result-layouts": [True, True, False],
        "all-layouts": [False] * 3,
    }
    for name, is_row_major in expected.items():
        content = applied(name)
        module = parse_hlo(print_hlo(content.module))
        assert [each.is_row_major for each in leaves(*module.parameter_shapes, module.result_shape)] == is_row_major
        np.testing.assert_array_equal(results(content), [A - B])


@pytest.mark.parametrize("name", [name for name in CONTEXTS if "donated" in name])
@pytest.mark.parametrize(
    "given", [DIFFERENCE, Content(parse_hlo("ENTRY main { r = negate(f32[5,7] parameter(0)) }"), [[A]])]
)
def test_each_donated_buffer_goes_to_one_result_of_its_shape(name, given):
    module = applied(name, given).module
    pairs = re.findall(r"\{(\d*)\}: \((\d+),", module.annotations["input_output_alias"])
    assert len({number for _, number in pairs}) == len(pairs) > 0
    for place, number in pairs:
        assert leaves(module.result_shape)[int(place or 0)] == module.parameter_shapes[int(number)]


def test_donated_arguments_are_returned_as_they_were():
    np.testing.assert_array_equal(results(applied("donated-and-returned")), [A - B, A, B])
    content = applied("donated-state")
    states = content.inputs[0][2:]
    np.testing.assert_array_equal(results(content), [*(each + A - B for each in states), *states])


def test_a_second_call_has_the_same_program_and_another_answer():
    content = applied("second-call")
    assert content.module is DIFFERENCE.module
    assert not np.array_equal(results(content, run=0), results(content, run=1))


def test_a_context_declines_a_program_that_it_cannot_work_on():
    token = Content(parse_hlo("ENTRY main { r = after-all() }"), [[]])
    assert [name for name in CONTEXTS if applied(name, token)] == []
    assert applied("counter-forward") is None
    assert applied("same-operands", ELEMENT) is None
    assert applied("from-transpose", ELEMENT) is None


def test_every_context_takes_programs_that_were_not_made_for_it():
    families = ("movement/", "indexing/", "sorting/", "control/", "collectives/", "fusion/", "stablehlo/")
    others = [case for case in cases.built_in() if case.id.startswith(families) and not case.refusal]
    others = [case for case in others if not re.search("large|long", case.id)]
    made = 0
    for number, case in enumerate(others[::7]):
        name = list(CONTEXTS)[number % len(CONTEXTS)]
        content = applied(name, case.load())
        if content:
            assert results(content, run=-1), (case.id, name)
            made += 1
    assert made > 100
