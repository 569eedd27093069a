"""An allowance is its name wherever a name is expected, and users are given plain strings."""

import json

import numpy as np
import pytest

from reference import assert_conforms
from reference.bounds.policy.allowances import ALL, BYTE_ORDER, OPEN_FLAGS, Allowance
from reference.bounds.policy.profile import Profile
from reference.ops import OPS
from tests.support.shorthand import program


def test_every_allowance_has_a_meaning():
    assert list(ALL) == list(Allowance)


@pytest.mark.parametrize("allowance", Allowance)
def test_an_allowance_stands_for_its_name(allowance):
    name = allowance.value
    assert hash(allowance) == hash(name)
    assert f"{allowance} {allowance!r}" == f"{name} {name!r}"
    assert json.dumps({allowance: allowance}) == json.dumps({name: name})


def test_names_that_reach_users_are_plain_strings():
    a = np.float32([3, 41, 47])
    needed = assert_conforms(program("r = divide(a, a)", a), [a], a * (1 / a))
    assert needed == ["reciprocal-division"]
    names = [*needed, *ALL, *OPEN_FLAGS, BYTE_ORDER, *Profile().denied, *Profile().rewrites]
    assert {type(name) for name in names} == {str}


def test_op_records_name_only_open_values_that_exist():
    assert {name for op in OPS.values() for name in op.open_where} <= OPEN_FLAGS.keys()
