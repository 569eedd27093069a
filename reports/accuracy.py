"""What a sweep measured: a table of the largest errors, and plots of error against input."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from tabulate import tabulate

from reference.ir.element_types import ARRAY_TYPES, BY_NAME, Array, ElementType
from reports.results import Element, Result, Sweep
from reports.runs import Run
from reports.text import printable

BINS = 160
MOST_ULPS = 1e18
# A plot is BINS wide and this high.
_HEIGHT = 60
_TICKS = (1.0, 1e3, 1e-3, 10.0, 0.1, 1e30, 1e-30)
_LEAST_TICK_GAP = 0.085
_MOST_ROWS = 25


def place_of(values: Array, element: ElementType) -> Array:
    """From 0 to 1, with zero in the middle. Sizes near 1 get the most room, since most is decided there."""

    def stretched(sizes: Array | float) -> Array:
        return np.asarray(np.arcsinh(np.log2(sizes) / 2))

    part = element.part
    least = part.smallest_normal * 2.0**-part.mantissa_bits if part.is_float else 0.5
    low = stretched(least)
    high = stretched(float(part.highest))
    share = (stretched(np.clip(np.abs(values), least, float(part.highest))) - low) / (high - low)
    return np.asarray(0.5 + np.copysign(share, values) / 2)


def figure(sweep: Sweep) -> str:
    """A NaN or an infinity on one side only is worse than any distance."""
    return "∞" if sweep.not_numbers else ulps_text(sweep.largest)


def ulps_text(ulps: float) -> str:
    return f"{ulps:,.0f}" if 1000 <= ulps < 1e5 else f"{ulps:.3g}"


def badness(sweep: Sweep) -> tuple[float, ...]:
    """A result outside its bounds is worse than any error within them."""
    return bool(sweep.wrong), bool(sweep.not_numbers), sweep.largest, sweep.wrong


@dataclass(frozen=True)
class Plot:
    result: Result
    sweep: Sweep

    @property
    def worst_inputs(self) -> list[str]:
        """Empty if they were not kept."""
        sweep = self.sweep
        is_largest_wrong = sweep.largest > sweep.allowed + 0.5
        if not sweep.not_numbers and (is_largest_wrong or not sweep.wrong):
            return sweep.at
        # The worst has no size: it is a NaN, an infinity, or a zero of the wrong sign.
        return sweep.wrong_at or next((each.inputs for each in self._wrong_elements), [])

    @property
    def worst_element(self) -> Element | None:
        """What the worst inputs gave, if that is wrong and the report has it."""
        return next((each for each in self._wrong_elements if each.inputs == self.worst_inputs), None)

    @property
    def _wrong_elements(self) -> list[Element]:
        return [element for difference in self.result.differences for element in difference.worst]

    @property
    def unit(self) -> str:
        element = BY_NAME.get(self.result.type)
        return " ULP" if element and element.part.is_float else ""

    @property
    def is_worth_drawing(self) -> bool:
        return bool(self.sweep.wrong or self.sweep.not_numbers) or self.sweep.largest > 0.5

    @property
    def levels(self) -> list[tuple[float, str]]:
        return [(self.y(each), f"{each:.3g}".replace("e+", "e")) for each in (0, self.middle, self.top)]

    @property
    def middle(self) -> float:
        return float(f"{math.sinh(math.asinh(self.top) / 2):.1g}")

    @property
    def top(self) -> float:
        return max(self.sweep.largest, self.sweep.allowed, 1.0)

    def y(self, ulps: float) -> float:
        """Linear up to 1 ULP, and logarithmic from there."""
        return round(_HEIGHT * (1 - math.asinh(ulps) / math.asinh(self.top)), 1)

    def bars(self, are_wrong: bool) -> str:
        """An SVG path. A wrong result shows even if it has no size, as a zero of the wrong sign has none."""
        wrong = set(self.sweep.wrong_bins)
        least_height = 3.0 if are_wrong else 0.0
        bars = []
        for place, ulps in enumerate(self.sweep.curve):
            top = min(self.y(max(ulps, 0)), _HEIGHT - least_height)
            if (place in wrong) == are_wrong and top < _HEIGHT:
                bars.append(f"M{place} {_HEIGHT}V{top:g}h1V{_HEIGHT}")
        return "".join(bars)

    @property
    def ticks(self) -> list[tuple[float, str]]:
        element = BY_NAME.get(self.result.type)
        if element is None:
            return []
        found = {0.5: "0"}
        for value in (sign * each for each in _TICKS for sign in (1, -1)):
            place = float(place_of(np.asarray(value), element))
            is_clear = all(abs(place - other) >= _LEAST_TICK_GAP for other in found)
            if is_clear and 0.02 < place < 0.98 and element.part.lowest <= value:
                found[place] = f"{value:g}".replace("e+", "e").replace("0.001", "1e-3").replace("1000", "1e3")
        return [(round(place * BINS, 1), text) for place, text in found.items()]


def worst_first(results: Sequence[Result]) -> list[Plot]:
    plots = [Plot(result, result.sweep) for result in results if result.sweep]
    return sorted(plots, key=lambda plot: badness(plot.sweep), reverse=True)


def plots_by_op(plots: Sequence[Plot]) -> dict[str, list[Plot]]:
    found: dict[str, list[Plot]] = {}
    for plot in plots:
        found.setdefault(plot.result.op, []).append(plot)
    return found


def swept_types(results: Sequence[Result]) -> list[str]:
    """The floats first, the widest of them before the others."""
    present = {each.type for each in results if each.sweep}
    ordered = sorted(ARRAY_TYPES, key=lambda each: (not each.is_float, not each.is_complex, -each.bits))
    return [each.name for each in ordered if each.name in present]


def accuracy_text(run: Run) -> str:
    """Real floats first, and of those the worst."""
    plots = sorted(worst_first(run.results), key=lambda plot: not _is_of_floats(plot))
    if not plots:
        return ""
    wrong_floats = [plot for plot in plots if plot.sweep.wrong and _is_of_floats(plot)]
    shown = max(_MOST_ROWS, len(wrong_floats))
    rows = [_row(plot) for plot in plots[:shown]]
    headings = ["op", "type", "largest ULP", "at", "outside bounds", "inputs"]
    aligned = ("left", "left", "right", "left", "right", "right")
    text = printable(tabulate(rows, headings, disable_numparse=True, colalign=aligned))
    if len(plots) > shown:
        text += f"\n... and {len(plots) - shown:,} more, in the report"
    return text


def _is_of_floats(plot: Plot) -> bool:
    return BY_NAME[plot.result.type].is_float


def _row(plot: Plot) -> list[str]:
    result = plot.result
    sweep = plot.sweep
    inputs = f"all {sweep.inputs:,}" if sweep.is_exhaustive else f"{sweep.inputs:,}"
    return [result.op, result.type, figure(sweep), ", ".join(plot.worst_inputs), f"{sweep.wrong:,}", inputs]
