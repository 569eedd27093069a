"""An op's record is all that bounds, cuts and probes need to know of it."""

import numpy as np
import pytest

from reference import Error, assert_conforms, evaluate
from reference.bounds.rules.table import rule_kind
from reference.ir.op import OPS, STABLEHLO_OPS, OpClass, SumForm, op
from reference.ir.shapes import ArrayShape
from reference.ops import record_of
from tests.support.deep_programs import changing, right
from tests.support.shorthand import program


@pytest.mark.parametrize("name", sorted(OPS | STABLEHLO_OPS))
def test_every_op_has_a_bound_rule(name):
    assert rule_kind(record_of(name))


def rows_shape(a, b):
    return ArrayShape(a.type, a.dims[:1])


@pytest.fixture
def registered():
    yield "row-dot"
    del OPS["row-dot"]


def test_an_op_with_no_rule_is_named(registered):
    op(registered, OpClass.ACCUMULATING, rows_shape, arity=2)(np.vecdot)
    a = np.ones((2, 3), np.float32)
    with pytest.raises(Error, match="the op row-dot has no bound rule"):
        assert_conforms(program("r = row-dot(a, b)", a, a), [a, a], np.float32([3, 3]))


def test_an_elementwise_op_with_no_formula_and_no_rule_is_named(registered):
    op(registered, OpClass.EXACT, lambda a: a, arity=1, is_elementwise=True)(np.negative)
    a = np.ones(3, np.float32)
    with pytest.raises(Error, match="the op row-dot has no bound rule: give its record a formula"):
        assert_conforms(program("r = row-dot(a)", a), [a], -a)


def test_a_new_accumulating_op_gets_bounds_cuts_and_probes_from_its_record(registered):
    def row_length(instruction):
        return instruction.operands[0].shape.dims[1]

    @op(registered, OpClass.ACCUMULATING, rows_shape, arity=2, sum=SumForm(row_length))
    def row_dot(a, b):
        return (a * b).sum(axis=1)

    def conforms(module, run):
        return assert_conforms(module, arguments, run(module, arguments), run=run)

    arguments = list(np.random.default_rng(0).normal(size=(2, 5, 20_000)).astype(np.float32))
    alone = program("d = row-dot(a, b)", *arguments)
    assert evaluate(alone, *arguments).shape == (5,)
    assert conforms(alone, changing("d", lambda _, a, b: np.add.accumulate(a * b, axis=1)[:, -1])) == []
    with pytest.raises(AssertionError, match=r"^output 0 is wrong"):
        conforms(alone, changing("d", lambda result, *_: result + 1000))
    with pytest.raises(AssertionError, match=r"^on probe inputs"):
        conforms(alone, changing("d", lambda _, a, b: row_dot(a[:, 1:], b[:, 1:])))

    deep = program("d = row-dot(a, b)\ns = sine(d)", *arguments)
    assert conforms(deep, right) == []
    with pytest.raises(AssertionError, match=r"^d \(row-dot\), the first wrong cut"):
        conforms(deep, changing("d", lambda result, *_: result + 1000))


def test_a_custom_call_gets_a_bound_although_it_has_a_keyword_called_instruction():
    a = np.float32([1, 2, 3])
    assert assert_conforms(program('r = f32[3] custom-call(a), custom_call_target="Sharding"', a), [a], a) == []
