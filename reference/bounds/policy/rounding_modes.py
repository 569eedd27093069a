"""The directions in which a device's converts may round, beside IEEE 754's default of nearest with ties to even."""

import enum

import numpy as np

from reference.ir.element_types import Array, ElementType


class RoundingMode(enum.StrEnum):
    NEAREST_EVEN = "nearest-even"
    NEAREST_AWAY = "nearest-away"
    TOWARD_ZERO = "toward-zero"
    UP = "up"
    DOWN = "down"

    def to_whole(self, values: Array) -> Array:
        match self:
            case RoundingMode.NEAREST_EVEN:
                return np.asarray(np.rint(values))
            case RoundingMode.NEAREST_AWAY:
                whole = np.trunc(values)
                return np.where(np.abs(values - whole) >= 0.5, whole + np.sign(values), whole)
            case RoundingMode.TOWARD_ZERO:
                return np.asarray(np.trunc(values))
            case RoundingMode.UP:
                return np.asarray(np.ceil(values))
            case RoundingMode.DOWN:
                return np.asarray(np.floor(values))

    def to_digits_of(self, element: ElementType, values: Array) -> Array:
        """In f64. A finite value stays in the type's range, unless it is rounded away from zero."""
        step = element.ulp(values)
        found = self.to_whole(values / step) * step
        if self in (RoundingMode.TOWARD_ZERO, RoundingMode.DOWN):
            found = np.minimum(found, element.highest)
        if self in (RoundingMode.TOWARD_ZERO, RoundingMode.UP):
            found = np.maximum(found, -element.highest)
        return np.where(np.isfinite(values), found, values)
