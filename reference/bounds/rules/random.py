"""Bounds of random ops: a range for each element, and a test of the whole against its distribution."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from reference.bounds.policy.allowances import OPEN_FLAGS, UNDECIDED
from reference.bounds.policy.context import Context
from reference.bounds.sets.allowed import Bound, Known, allowed, as_known, flag, hull_ends, parts, typical, with_waivers
from reference.bounds.sets.spans import Span, between, to_keys
from reference.ir.element_types import F64, Array, ElementType
from reference.ir.module import Instruction
from reference.ir.shapes import ArrayShape, map_leaves
from reference.ops import OPS

# The chance that a correct generator fails one test, by the Dvoretzky-Kiefer-Wolfowitz inequality.
_FALSE_ALARM = 1e-12
_MOST_DEVIATIONS = 12


@dataclass(frozen=True)
class Law:
    name: str
    element: ElementType
    share_below: Callable[[Array], Array]

    def misfit(self, values: Array) -> str:
        """The first half is tested too, since values in rising order would fit as a whole."""
        for draws in (values.ravel(), values.ravel()[: values.size // 2]):
            draws = np.sort(draws.astype(np.float64))
            # A generator may draw no more bits than the mantissa has, and then rounds.
            step, coarseness = (
                (self.element.ulp(draws), 4 * self.element.unit_roundoff) if self.element.is_float else (0, 0)
            )
            shares = np.arange(len(draws) + 1) / max(len(draws), 1)
            above = draws + (step if self.element.is_float else 1)
            gap = np.maximum(shares[1:] - self.share_below(above), self.share_below(draws - step) - shares[:-1])
            room = math.sqrt(math.log(2 / _FALSE_ALARM) / 2 / max(len(draws), 1)) + coarseness
            if gap.max(initial=0) > room:
                return f"its values are not {self.name}: a share is off by {gap.max():.3f}, past chance's {room:.3f}"
        return ""


def rng_rule(
    context: Context, instruction: Instruction, a: Bound, b: Bound, distribution: str, shape: ArrayShape
) -> Bound:
    element = shape.type
    first = parts(a)[0]
    second = parts(b)[0]
    (least, most) = hull_ends(first)
    (narrowest, widest) = hull_ends(second)
    x = float(least)
    y = float(widest)
    if distribution == "rng_normal":
        span = between(least - _MOST_DEVIATIONS * widest, most + _MOST_DEVIATIONS * widest, F64)
        is_proper = narrowest > 0
        law = Law(
            f"normal with mean {x:g} and deviation {y:g}",
            element,
            lambda v: (1 + OPS["erf"].define((v - x) / y / 2**0.5)) / 2,
        )
    else:
        limit = element.ulp(np.nextafter(widest, 0) if widest > 0 else widest) if element.is_float else 0
        last = to_keys(widest - limit, element) if element.is_float else second.hull.high - 1
        span = Span(first.hull.low, np.maximum(last, first.hull.low))
        is_proper = most < narrowest
        law = Law(f"uniform from {x:g} to {y:g}", element, lambda v: np.clip((v - x) / (y - x), 0, 1))
    is_proper = is_proper & math.isfinite(y - x)
    waived = first.waived | second.waived | flag(~is_proper, OPEN_FLAGS["unspecified"])
    result = allowed(element, [span], np.zeros(shape.dims, bool), waived)
    return replace(result, law=law) if is_proper and as_known(a) and as_known(b) else result


def generator_rule(context: Context, instruction: Instruction, *operands: Bound, **attributes: Any) -> Any:
    found = instruction.op.define(*map(typical, operands), **attributes)
    is_named = attributes.get("algorithm", "rng_default") != "rng_default"
    waived = flag(not is_named, OPEN_FLAGS["unspecified"]) | flag(not all(map(as_known, operands)), UNDECIDED)
    return map_leaves(lambda array: with_waivers(Known(array), waived), found)
