"""The tolerance that an instruction states in its `result_accuracy`.

https://github.com/openxla/stablehlo/tree/main/rfcs has its definition, in the RFC on result accuracy.
"""

import math
import re
from typing import NamedTuple

import numpy as np

from reference.base.errors import Error
from reference.ir.element_types import F64, Array, ElementType
from reference.ir.module import Instruction

ANNOTATION = "result_accuracy"
_FIELD = re.compile(r"(atol|rtol|ulps)\s*=\s*([-+.\w]+)")


class Tolerance(NamedTuple):
    atol: float = 0.0
    rtol: float = 0.0
    ulps: float = 0.0
    # It limits the error of the rounded result. A later op may see the result before that rounding.
    is_after_rounding: bool = True

    def room(self, sizes: Array, element: ElementType) -> Array:
        """The greatest error of an exact result of this size. An ULP here is the size times the machine epsilon."""
        epsilon = 2 * element.unit_roundoff
        by_ulps = self.ulps * epsilon * np.maximum(sizes, element.smallest_normal)
        return np.asarray(np.maximum(np.maximum(by_ulps, self.rtol * sizes), self.atol))

    def furthest(self, exact: Array, direction: Array | float, element: ElementType) -> Array:
        """The last value on one side that is near enough. If the type has none, it is the exact value."""
        far = exact + direction * self.room(np.abs(exact), element)
        if self.is_after_rounding and element is not F64:
            step = element.ulp(far)
            far = direction * np.floor(direction * far / step) * step
        has_moved = np.isfinite(exact) & (direction * (far - exact) > 0)
        return np.where(has_moved, far, exact)


def stated_tolerance(instruction: Instruction) -> Tolerance | None:
    """The modes DEFAULT and HIGHEST state no number, and so have none."""
    written = instruction.annotations.get(ANNOTATION)
    if not written:
        return None
    fields = dict(_FIELD.findall(written))
    numbers = [_number(instruction, key, fields.get(key, "0")) for key in ("atol", "rtol", "ulps")]
    if not any(numbers):
        return None
    atol, rtol, ulps = numbers
    return Tolerance(atol, rtol, ulps)


def _number(instruction: Instruction, key: str, text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not number >= 0:
        raise Error(f"the {key} in the result_accuracy of {instruction.name} must be 0 or more, not {text[:40]}")
    return number
