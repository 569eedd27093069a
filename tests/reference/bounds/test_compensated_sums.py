"""Kahan's summation is legal, and is the only freedom that it adds to a short sum."""

import numpy as np
import pytest

from reference import assert_conforms, parse_hlo

SUMS = parse_hlo("""sum { ROOT r = add(f32[] parameter(0), f32[] parameter(1)) }
ENTRY main { ROOT r = reduce(f32[6,500] parameter(0), f32[] constant(0)), dimensions={0}, to_apply=sum }""")


def by_kahan(rows):
    total = correction = np.zeros(rows.shape[1], np.float32)
    for row in rows:
        term = row - correction
        rounded = total + term
        correction = (rounded - total) - term
        total = rounded
    return total


@pytest.fixture
def rows():
    rows = np.zeros((6, 500), np.float32)
    rows[[0, 2]] = np.random.default_rng(0).uniform(1, 4, (2, 500))
    return rows


def test_kahans_sum_passes_by_its_allowance_and_a_plain_one_needs_none(rows):
    assert assert_conforms(SUMS, [rows], by_kahan(rows)) == ["compensated-sum"]
    assert assert_conforms(SUMS, [rows], rows[0] + rows[2]) == []


def test_a_sum_that_is_further_off_fails(rows):
    with pytest.raises(AssertionError, match="is wrong"):
        assert_conforms(SUMS, [rows], (rows[0] + rows[2]) * np.float32(1 + 2.0**-21))


def test_a_profile_may_deny_it(rows, tmp_path):
    (tmp_path / "plain.toml").write_text('version = 1\ndeny = ["compensated-sum"]\n')
    with pytest.raises(AssertionError, match="is wrong"):
        assert_conforms(SUMS, [rows], by_kahan(rows), profile=tmp_path / "plain.toml")
