"""Sorts whose keys are computed, and indices that are said to be sorted, as JAX writes both."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest

from reference import parse_hlo, parse_stablehlo
from tests.support.judging import status

X = np.float32([[3, np.nan, 1, 7, 5, np.nan, 0, 2, 9, 4, 8, 6]] * 2) * np.float32([[1], [-1]])


def lowered(function, *arguments):
    return parse_stablehlo(jax.jit(function).lower(*arguments).as_text())


def test_a_computed_nan_leaves_jaxs_sort_one_answer():
    module = lowered(lambda x: jnp.argsort(jnp.argsort(-x)), X)
    ranks = np.argsort(np.argsort(-X, stable=True)).astype(np.int32)
    assert status(module, [X], ranks) == "pass"
    assert status(module, [X], ranks[::-1].copy()) == "fail"


def test_a_rearrangement_is_no_evidence_where_keys_may_be_in_any_order():
    """The total order puts a computed NaN first or last, so bounds know nothing of where the others go."""
    module = parse_hlo("""less {
      i = s32[] parameter(2)  j = s32[] parameter(3)
      ROOT r = compare(f32[] parameter(0), f32[] parameter(1)), direction=LT, type=TOTALORDER
    }
    less_whole {
      i = s32[] parameter(2)  j = s32[] parameter(3)
      ROOT r = compare(s32[] parameter(0), s32[] parameter(1)), direction=LT
    }
    ENTRY main {
      places = s32[2,12] iota(), iota_dimension=1
      first = sort(negate(f32[2,12] parameter(0)), places), dimensions={1}, is_stable=true, to_apply=less
      order = get-tuple-element(first), index=1
      second = sort(order, places), dimensions={1}, is_stable=true, to_apply=less_whole
      ROOT r = get-tuple-element(second), index=1
    }""")
    assert status(module, [X], np.tile(np.arange(12, dtype=np.int32), (2, 1))) != "pass"


@pytest.mark.parametrize(("shift", "expected"), [(0, "pass"), (1, "fail")])
def test_each_batch_of_indices_is_sorted_by_itself(shift, expected):
    rows = np.zeros((3, 4), np.float32)
    places = np.int32([2, 0, 1])
    module = lowered(jax.vmap(lambda row, place: row.at[place].set(1.0)), rows, places)
    assert status(module, [rows, places], np.eye(4, dtype=np.float32)[places + shift]) == expected
