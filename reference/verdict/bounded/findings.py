"""What the check of one array found, and where in the program that array is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from reference.bounds.sets.spans import without_repeats
from reference.ir.element_types import Array, type_of
from reference.ir.module import Instruction
from reference.verdict.bounded.elements import ArrayVerdict, narrow_ulps
from reference.verdict.bounded.plain_elements import Summing, summing_shown


class CutId(NamedTuple):
    """One meeting with one cut. It is the same in every walk over the same records."""

    device: int
    mark: Instruction  # The cut's instruction in the marked copy.
    visit: int  # How often this device has met it before.


@dataclass(frozen=True)
class Place:
    """An output, or one array of a cut."""

    index: int
    cut: Instruction | None = None
    visit: int = 0
    device: int | None = None  # Of a cut, if the program has several.

    def __str__(self) -> str:
        if self.cut is None:
            return f"output {self.index}"
        details = [self.cut.op.name]
        if self.device is not None:
            details.append(f"on device {self.device}")
        if self.visit:
            details.append(f"run for time {self.visit + 1}")
        whole = f"{self.cut.name} ({', '.join(details)})"
        return f"array {self.index} of {whole}" if self.index else whole


@dataclass(frozen=True)
class Check:
    """An array with its whole verdict. It is large, so only wrong ones are kept."""

    place: Place
    verdict: ArrayVerdict
    received: Array
    operands: Sequence[Sequence[Array]] = ()  # Of a cut: the arrays of each operand, from the middle of their bounds.


@dataclass(frozen=True)
class Finding:
    """An array's verdict as counts of elements. See `ArrayVerdict` for their meanings."""

    place: Place
    size: int
    wrong: int
    unproven: int
    too_wide: int
    needs_spread_waiver: int
    open_values: Mapping[str, int]
    width_ulps: float
    is_narrow: bool
    strays: bool
    summing: Summing

    @classmethod
    def of(cls, check: Check) -> "Finding":
        verdict = check.verdict
        has_narrow_spans = verdict.width_ulps <= narrow_ulps(type_of(check.received))
        return cls(
            check.place,
            size=check.received.size,
            wrong=_count(verdict.wrong),
            unproven=_count(verdict.unproven),
            too_wide=_count(verdict.too_wide),
            needs_spread_waiver=_count(verdict.needs_spread_waiver),
            open_values=verdict.open_values,
            width_ulps=verdict.width_ulps,
            is_narrow=has_narrow_spans and not verdict.strays and not verdict.has_choice,
            strays=verdict.strays,
            summing=summing_shown(verdict.bound, check.received),
        )

    @property
    def misfits(self) -> int:
        """The elements outside their sets that no open value excuses."""
        return self.wrong + self.unproven


def _count(mask: Array) -> int:
    """Most masks are one False, broadcast."""
    return int(np.count_nonzero(mask)) if np.count_nonzero(without_repeats(mask)) else 0
