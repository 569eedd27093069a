"""Ops that move elements, and those that call computations."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.shorthand import array, assert_same, run

GRID = array([[1, 2, 3], [4, 5, 6]], "s32")


@pytest.mark.parametrize(
    ("instruction", "expected"),
    [
        ("s32[3,2] reshape(a)", [[1, 2], [3, 4], [5, 6]]),
        ("s32[3,2]{0,1} reshape(a)", [[1, 2], [3, 4], [5, 6]]),
        ("transpose(a), dimensions={1,0}", [[1, 4], [2, 5], [3, 6]]),
        ("s32[3,1,2] broadcast(a), dimensions={2,0}", [[[1, 4]], [[2, 5]], [[3, 6]]]),
        ("s32[2,2,3] broadcast(a), dimensions={0,2}", [[[1, 2, 3]] * 2, [[4, 5, 6]] * 2]),
        ("slice(a), slice={[1:2], [0:3:2]}", [[4, 6]]),
        ("reverse(a), dimensions={1}", [[3, 2, 1], [6, 5, 4]]),
        ("concatenate(a, a), dimensions={1}", [[1, 2, 3, 1, 2, 3], [4, 5, 6, 4, 5, 6]]),
        ("pad(a, s32[] constant(9)), padding=0_-1x-1_1_1", [[9, 2, 9, 3, 9]]),
        ("s32[2,3] iota(), iota_dimension=0", [[0, 0, 0], [1, 1, 1]]),
        ("select(pred[] constant(false), a, negate(a))", [[-1, -2, -3], [-4, -5, -6]]),
        ("clamp(s32[] constant(2), a, s32[] constant(5))", [[2, 2, 3], [4, 5, 5]]),
        ("get-tuple-element(tuple(tuple(), a)), index=1", GRID),
        ("call(a), to_apply={ ROOT n = negate(s32[2,3] parameter(0)) }", -GRID),
        *(
            (f"fusion(a), kind={kind}, calls={{ ROOT n = negate(s32[2,3] parameter(0)) }}", -GRID)
            for kind in ("kLoop", "kInput", "kOutput", "kCustom")
        ),
    ],
)
def test_values(instruction, expected):
    assert_same(run(f"r = {instruction}", GRID), array(expected, "s32"))


@given(st.integers(0, 6), st.integers(-8, 4), st.integers(-8, 4), st.integers(0, 3))
def test_pad_spreads_then_pads_then_cuts(length, low, high, interior):
    spread = [cell for value in range(1, length + 1) for cell in [0] * interior + [value]][interior:]
    high = max(high, -low - len(spread))
    expected = [spread[place] if 0 <= place < len(spread) else 0 for place in range(-low, len(spread) + high)]
    body = f"r = pad(a, s32[] constant(0)), padding={low}_{high}_{interior}"
    assert run(body, np.arange(1, length + 1, dtype="i4")).tolist() == expected
