"""The median of a large array is that of a sample."""

import numpy as np
import pytest

from reference.bounds.sets.summaries import median_size


@pytest.mark.parametrize("dims", [(4096, 64), (64, 4096), (377, 610), (2**18,)])
@pytest.mark.parametrize("axis", [0, -1])
def test_a_sample_favours_no_row_and_no_column(dims, axis):
    values = 1.0 + np.indices(dims)[axis] % 16 + np.random.default_rng(0).random(dims)
    assert median_size(values) == pytest.approx(np.median(values), rel=0.05)


def test_a_few_numbers_among_zeros_and_nans_are_all_counted():
    values = np.zeros((600, 600), np.float32)
    values[::2] = np.nan
    values[1, 1:6] = -1, 2, -3, 4, 5
    assert median_size(values) == 3
