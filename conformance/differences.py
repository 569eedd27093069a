"""Describing where an output is wrong: which elements, what they hold, and what was allowed."""

import math
from collections.abc import Sequence

import numpy as np

from reference.bounds.sets import Allowed
from reference.bounds.spans import ends, from_keys, to_keys
from reference.bounds.verdict import OutputVerdict
from reference.hlo.element_types import Array, convert, total_order, type_of
from reference.hlo.literals import format_elements
from reference.hlo.shapes import ArrayShape
from reports.results import Difference, Element

_WORST_SHOWN = 8
_MAP_ROWS, _MAP_COLUMNS = 48, 120


def difference(
    run: int, output: int, verdict: OutputVerdict, received: Array, arguments: Sequence[Array]
) -> Difference:
    element = type_of(received)
    components = (received.real, received.imag) if element.is_complex else (received,)
    beside = arguments if len(arguments) <= 4 and all(each.shape == received.shape for each in arguments) else ()
    with np.errstate(all="ignore"):
        distances = np.max([_distance(*pair) for pair in zip(verdict.sets, components, strict=True)], axis=0)
        wrong = np.flatnonzero(verdict.wrong)
        worst = []
        for flat in wrong[np.argsort(-distances.ravel()[wrong], kind="stable")[:_WORST_SHOWN]]:
            index = tuple(map(int, np.unravel_index(flat, received.shape)))
            texts = [_describe(each, index) for each in verdict.sets]
            allowed = f"real {texts[0]}; imaginary {texts[1]}" if element.is_complex else texts[0]
            inputs = [_text(argument[index]) for argument in beside]
            steps = distances[index]
            off = "" if np.isinf(steps) else f"{steps:,.0f}" if steps < 1e9 else f"{steps:.2g}"
            unit = " ULP" if off and element.part.is_float else ""
            worst.append(Element(list(index), inputs, _text(received[index]), allowed, off + unit))
    shape = str(ArrayShape(element, received.shape))
    return Difference(run, output, shape, len(wrong), received.size, *_heat_map(verdict.wrong), worst, verdict.misfit)


def summarize(found: Difference) -> str:
    if found.misfit:
        return f"output {found.output} is in range, but {found.misfit}"
    first = found.worst[0]
    inputs = f" for inputs {', '.join(first.inputs)}" if first.inputs else ""
    return (
        f"output {found.output} is wrong in {found.wrong:,} of {found.size:,} elements; "
        f"at {first.index}{inputs} it is {first.received}, but must be {first.allowed}"
    )


def _text(value: Array) -> str:
    return format_elements(np.asarray(value))[0]


def _distance(allowed: Allowed, values: Array) -> Array:
    """In steps of the type, to the nearest allowed value; infinite between NaN and a number."""
    element = allowed.element
    keys, nearest = to_keys(values, element), np.full(values.shape, np.inf)
    for span in allowed.spans:
        closest = convert(from_keys(np.clip(keys, span.low, span.high), element), element)
        a, b = (total_order(each) if element.is_float else to_keys(each, element) for each in (values, closest))
        steps = np.asarray(np.maximum(a, b) - np.minimum(a, b)).view(np.uint64)
        nearest = np.minimum(nearest, np.where(span.is_empty, np.inf, steps))
    is_nan = np.isnan(values.astype(np.float64))
    return np.where(allowed.holds(values), 0, np.where(is_nan, np.inf, nearest))


def _describe(allowed: Allowed, index: tuple[int, ...]) -> str:
    choices = []
    for span in allowed.spans:
        if not span.is_empty[index]:
            low, high = (_text(convert(end[index], allowed.element)) for end in ends(span, allowed.element))
            choices.append(low if low == high else f"{low} to {high}")
    text = " or ".join([*dict.fromkeys(choices), *["nan"] * bool(allowed.nan[index])])
    return f"{text}, or with more entries of the init value" if allowed.repeats else text


def _heat_map(wrong: Array) -> tuple[list[str], str]:
    """The last dimension runs across and the others down. A vector wraps, like text."""
    if wrong.ndim < 2:
        columns = min(wrong.size, 64 if wrong.size <= 64 * _MAP_ROWS else 2 ** math.ceil(math.log2(wrong.size) / 2))
        legend = f"Elements in order, {columns:,} to a row."
    else:
        columns = wrong.shape[-1]
        legend = f"Across: dimension {wrong.ndim - 1}. Down: " + ("dimension 0." if wrong.ndim == 2 else "the others.")
    rows = -(-wrong.size // columns)
    down, across = -(-rows // _MAP_ROWS), -(-columns // _MAP_COLUMNS)

    def per_cell(mask: Array) -> Array:
        grid = np.pad(mask.ravel(), (0, rows * columns - mask.size)).reshape(rows, columns)
        by_row = np.add.reduceat(grid, np.arange(0, rows, down), axis=0, dtype=np.int64)
        return np.asarray(np.add.reduceat(by_row, np.arange(0, columns, across), axis=1))

    bad, total = per_cell(wrong), per_cell(np.ones_like(wrong))
    cells = np.select([total == 0, bad == 0, bad < total], [" ", ".", "+"], "#")
    return ["".join(row) for row in cells], legend + f" A cell holds {down} by {across} elements." * (down * across > 1)
