"""What a sweep measured: a table of the largest errors, and plots of error against input."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from tabulate import tabulate

from reference.ir.element_types import ARRAY_TYPES, BY_NAME, Array, ElementType
from reports.results import Result, Sweep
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
    if sweep.not_numbers and sweep.largest <= sweep.allowed + 0.5:
        return "∞"
    if 1000 <= sweep.largest < 1e5:
        return f"{sweep.largest:,.0f}"
    return f"{sweep.largest:.3g}"


@dataclass(frozen=True)
class Plot:
    result: Result
    sweep: Sweep

    @property
    def is_worth_drawing(self) -> bool:
        return bool(self.sweep.wrong) or self.sweep.largest > 0.5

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


def plots_by_op(results: Sequence[Result]) -> dict[str, dict[str, Plot]]:
    found: dict[str, dict[str, Plot]] = {}
    for result in results:
        if result.sweep:
            found.setdefault(result.op, {})[result.type] = Plot(result, result.sweep)
    return found


def swept_types(results: Sequence[Result]) -> list[str]:
    """The floats first, the widest of them before the others."""
    present = {each.type for each in results if each.sweep}
    ordered = sorted(ARRAY_TYPES, key=lambda each: (not each.is_float, not each.is_complex, -each.bits))
    return [each.name for each in ordered if each.name in present]


def accuracy_text(run: Run) -> str:
    """Real floats first, and of those the ones that are outside their bounds."""
    plots = [Plot(result, result.sweep) for result in run.results if result.sweep]
    if not plots:
        return ""
    plots.sort(key=lambda plot: (not _is_of_floats(plot), not plot.sweep.wrong, -plot.sweep.largest))
    wrong_floats = [plot for plot in plots if plot.sweep.wrong and _is_of_floats(plot)]
    shown = max(_MOST_ROWS, len(wrong_floats))
    rows = [_row(plot.result, plot.sweep) for plot in plots[:shown]]
    headings = ["op", "type", "largest ULP", "at", "outside bounds", "inputs"]
    aligned = ("left", "left", "right", "left", "right", "right")
    text = printable(tabulate(rows, headings, disable_numparse=True, colalign=aligned))
    if len(plots) > shown:
        text += f"\n... and {len(plots) - shown:,} more, in the report"
    return text


def _is_of_floats(plot: Plot) -> bool:
    return BY_NAME[plot.result.type].is_float


def _row(result: Result, sweep: Sweep) -> list[str]:
    inputs = f"all {sweep.inputs:,}" if sweep.is_exhaustive else f"{sweep.inputs:,}"
    return [result.op, result.type, figure(sweep), ", ".join(sweep.at), f"{sweep.wrong:,}", inputs]
