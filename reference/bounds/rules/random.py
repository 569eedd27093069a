"""Bounds of random ops: a range for each element, and a test of the whole against its distribution."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from reference.bounds.policy.allowances import OPEN_FLAGS, Allowance, flag
from reference.bounds.policy.context import Context
from reference.bounds.sets.allowed import (
    Allowed,
    Bound,
    allowed,
    as_known,
    hull_ends,
    parts,
)
from reference.bounds.sets.spans import Span, between, to_keys
from reference.ir.element_types import F64, Array, ElementType
from reference.ir.module import Instruction
from reference.ir.shapes import ArrayShape
from reference.ops import OPS

# The chance that a correct generator fails one test, by the Dvoretzky-Kiefer-Wolfowitz inequality.
FALSE_ALARM = 1e-12
_MOST_DEVIATIONS = 12


@dataclass(frozen=True)
class Distribution:
    """The law of an rng's draws."""

    name: str
    element: ElementType
    share_below: Callable[[Array], Array]
    is_all_that_holds = True

    def misfit(self, values: Array) -> str:
        """The first half is tested too, since values in rising order would fit as a whole."""
        draws = values.ravel()
        return self._misfit_of(draws) or self._misfit_of(draws[: draws.size // 2])

    def _misfit_of(self, draws: Array) -> str:
        draws = np.sort(draws.astype(np.float64))
        count = max(len(draws), 1)
        room = math.sqrt(math.log(2 / FALSE_ALARM) / 2 / count)
        # Each draw stands for the real numbers from `below` to `above`.
        if self.element.is_float:
            step = self.element.ulp(draws)
            below = draws - step
            above = draws + step
            # A generator may draw no more bits than the mantissa has, and then rounds.
            room += 4 * self.element.unit_roundoff
        else:
            below = draws
            above = draws + 1
        shares = np.arange(len(draws) + 1) / count
        too_many = shares[1:] - self.share_below(above)
        too_few = self.share_below(below) - shares[:-1]
        gap = np.maximum(too_many, too_few).max(initial=0)
        if gap > room:
            return f"its values are not {self.name}: a share is off by {gap:.3f}, past chance's {room:.3f}"
        return ""


class _Draws(NamedTuple):
    span: Span
    is_proper: Array  # Whether the parameters define a distribution.
    law: Distribution


def rng_rule(
    context: Context, instruction: Instruction, a: Bound, b: Bound, distribution: str, shape: ArrayShape
) -> Bound:
    first = parts(a)[0]
    second = parts(b)[0]
    rule = _normal if distribution == "rng_normal" else _uniform
    draws = rule(shape.type, first, second)
    distance = float(hull_ends(second)[1]) - float(hull_ends(first)[0])
    is_proper = draws.is_proper & math.isfinite(distance)
    waived = first.waived | second.waived | flag(~is_proper, OPEN_FLAGS[Allowance.UNSPECIFIED])
    result = allowed(shape.type, [draws.span], np.zeros(shape.dims, bool), waived)
    if is_proper and as_known(a) and as_known(b):
        return result.with_history(law=draws.law)
    return result


def _normal(element: ElementType, means: Allowed, deviations: Allowed) -> _Draws:
    least_mean, most_mean = hull_ends(means)
    narrowest, widest = hull_ends(deviations)
    mean = float(least_mean)
    deviation = float(widest)

    def share_below(values: Array) -> Array:
        return (1 + OPS["erf"].define((values - mean) / deviation / 2**0.5)) / 2

    reach = _MOST_DEVIATIONS * widest
    law = Distribution(f"normal with mean {mean:g} and deviation {deviation:g}", element, share_below)
    return _Draws(between(least_mean - reach, most_mean + reach, F64), narrowest > 0, law)


def _uniform(element: ElementType, starts: Allowed, stops: Allowed) -> _Draws:
    least_start, most_start = hull_ends(starts)
    least_stop, most_stop = hull_ends(stops)
    start = float(least_start)
    stop = float(most_stop)

    def share_below(values: Array) -> Array:
        return np.clip((values - start) / (stop - start), 0, 1)

    # The stop itself is never drawn.
    if element.is_float:
        just_below = np.nextafter(most_stop, 0) if most_stop > 0 else most_stop
        last_key = to_keys(most_stop - element.ulp(just_below), element)
    else:
        last_key = stops.hull.high - 1
    first_key = starts.hull.low
    law = Distribution(f"uniform from {start:g} to {stop:g}", element, share_below)
    return _Draws(Span(first_key, np.maximum(last_key, first_key)), most_start < least_stop, law)
