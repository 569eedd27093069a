"""The random errors of one legal execution. They are seeded, so that a verdict repeats."""

import numpy as np

from reference.ir.element_types import Array, ElementType, convert, type_of
from reference.ir.shapes import Dims
from reference.verdict.spread.styles import Push, Style


class Dice:
    def __init__(self, style: Style) -> None:
        self._style = style
        self._random = np.random.default_rng(style.seed)

    def normal(self, dims: Dims) -> Array:
        return np.asarray(self._style.sign * self._random.normal(size=dims))

    def direction(self, dims: Dims) -> Array:
        """1 or -1 for each element, as the style pushes."""
        if self._style.push is Push.RANDOM:
            return np.asarray(self._style.sign * (2.0 * self._random.integers(0, 2, dims) - 1))
        return np.full(dims, -1.0 if self._style.push is Push.DOWN else 1.0)

    def integers(self, element: ElementType, dims: Dims) -> Array:
        return np.asarray(self._random.integers(element.lowest, element.highest, dims, element.widest, endpoint=True))

    def jumbled(self, values: Array) -> Array:
        """The same sizes, in another order and with other signs."""
        element = type_of(values)
        shuffled = self._random.permutation(values.astype(element.widest).ravel()).reshape(values.shape)
        return convert(shuffled * np.sign(self.normal(values.shape)), element)
