import numpy as np
import pytest

from cases.building.reducers import single_op
from reference import Builder, Error, evaluate, parse_hlo, print_hlo
from reference.ir.element_types import BY_NAME

ADD = single_op("add", BY_NAME["s32"])


@pytest.mark.parametrize(
    ("geometry", "expected"),
    [
        ({}, [3, 6, 12, 24]),
        ({"padding": "SAME"}, [3, 6, 12, 24, 16]),
        ({"padding": "same", "strides": [2]}, [3, 12, 16]),
        ({"padding": [(1, -2)]}, [1, 3, 6]),
        ({"padding": "SAME", "window_dilations": [2]}, [2, 5, 10, 20, 8]),
        ({"base_dilations": [2], "strides": [3]}, [1, 4, 8]),
    ],
)
def test_reduce_window_padding(geometry, expected):
    b = Builder()
    module = b.build(b.reduce_window(b.parameter("s32[5]"), b.constant(0, "s32"), ADD, [2], **geometry))
    assert evaluate(module, [1, 2, 4, 8, 16]).tolist() == expected


def test_binary_ops_broadcast_as_xla_builders_do():
    b = Builder()
    x, column = b.parameter("s32[2,3]"), b.constant([10, 20], "s32")
    sums = (
        b.add(x, column, broadcast_dimensions=[0]),
        b.add(x, b.constant(1, "s32")),
        b.add(b.reshape(column, [2, 1]), x),
    )
    results = evaluate(b.build(b.tuple(*sums)), np.zeros((2, 3), "i4"))
    assert [each.tolist() for each in results] == [[[10] * 3, [20] * 3], [[1] * 3] * 2, [[10] * 3, [20] * 3]]


def test_the_first_error_is_raised_at_build():
    b = Builder("mine")
    wrong = b.add(b.parameter("f32[2]"), b.parameter("s32[2]"))
    later = b.reshape(b.not_(wrong), [7])
    with pytest.raises(Error, match="while building mine: add: the operands' element types differ"):
        b.build(later)


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda b, x: b.negate(Builder("other").parameter("f32[]")), "another builder"),
        (lambda b, x: b.negate(3), "must come from this builder"),
        (lambda b, x: b.parameter("f32[2"), "in the shape 'f32.2'"),
        (lambda b, x: b.transpose(x, dimension=[0]), "did you mean 'dimensions'"),
        (lambda b, x: b.transpose(x, dimensions=3), "dimensions cannot be 3"),
        (lambda b, x: b.add(x, b.parameter("s32[5,2]")), "give broadcast_dimensions"),
        (lambda b, x: b.reduce_window(x, b.constant(0, "s32"), ADD, [2, 2]), "window has 2 dimensions"),
        (lambda b, x: b.reduce_window(x, b.constant(0, "s32"), ADD, [2], padding="FULL"), "SAME, VALID or"),
    ],
)
def test_mistakes(mistake, cause):
    b = Builder()
    mistake(b, b.parameter("s32[5]"))
    with pytest.raises(Error, match=cause):
        b.build()


def test_computations_of_one_name_stay_apart_in_text():
    def step(amount):
        inner = Builder("step")
        return inner.build(inner.add(inner.parameter("s32[]"), inner.constant(amount, "s32")))

    b = Builder("step")
    module = b.build(b.call(b.fusion(b.parameter("s32[]"), kind="kLoop", calls=step(1)), to_apply=step(10)))
    assert evaluate(parse_hlo(print_hlo(module)), 100) == 111


def test_a_module_is_written_out_in_place():
    inner = parse_hlo("ENTRY f { a = s32[] parameter(0)  b = s32[] parameter(1)  r = tuple(subtract(a, b), a) }")
    b = Builder()
    x = b.parameter("s32[]")
    difference, same = b.inline(inner, x, b.constant(3, "s32"))
    module = b.build(b.multiply(difference, same))
    assert module.opcodes == {"parameter", "constant", "subtract", "multiply"}
    assert evaluate(module, np.int32(10)) == 70
    with pytest.raises(Error, match=r"takes \(s32\[\], s32\[\]\), but is given \(s32\[\]\)"):
        b.inline(inner, x)
