"""Choices by a NumPy generator, which give Python's own objects."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

import numpy as np
from numpy.random import Generator

T = TypeVar("T")


def one_of(random: Generator, options: Sequence[T]) -> T:
    return options[int(random.integers(len(options)))]


def by_weight(random: Generator, weights: Mapping[T, float]) -> T:
    shares = np.array(list(weights.values()), float)
    return list(weights)[random.choice(len(shares), p=shares / shares.sum())]
