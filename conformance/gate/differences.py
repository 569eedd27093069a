"""Describing where an output is wrong: which elements, what they hold, and what was allowed."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from conformance.gate.element_inputs import Operands, is_cheap_to_repeat
from reference import Module
from reference.evaluation import evaluate_flat
from reference.ir.element_types import Array, type_of
from reference.ir.module import Instruction
from reference.ir.shapes import ArrayShape, leaves
from reference.ir.traits import Trait
from reference.transforms.verifier import make_module
from reference.verdict.bounded.findings import Check
from reference.verdict.wording import allowed_text, as_text, distances, worst_indices
from reports.results import ERROR_CLASSES, NO_SYMPTOM, Difference, Element

_WORST_SHOWN = 8
_MAP_ROWS = 48
_MAP_COLUMNS = 120
_STRIP_CELLS = 64
# The least distance of each of ERROR_CLASSES after the first.
_CLASS_STARTS = (1, 2, 16, 256, 65536, math.inf)
_INACCURATE_ULPS = 256


def inputs_beside(module: Module, arguments: Sequence[Array], received: Array) -> dict[str, Array]:
    """The arrays whose values at a wrong element's index explain it: an elementwise root's operands, or arguments."""
    root = module.entry.root
    if root.op.formula and is_cheap_to_repeat(module):
        return {operand.name: _value_of(module, operand, arguments) for operand in root.operands}
    is_alike = len(arguments) <= 4 and all(each.shape == received.shape for each in arguments)
    if not is_alike or any(map(_mixes_places, module.instructions())):
        return {}
    return {f"in{number}": argument for number, argument in enumerate(arguments)}


def _mixes_places(instruction: Instruction) -> bool:
    """Whether an element of its result may come from another index of an operand."""
    op = instruction.op
    if op.is_elementwise or op.takes_tuples or op.has(Trait.MAPS):
        return False
    return any(shape.rank for shape in leaves(*(operand.shape for operand in instruction.operands)))


def _value_of(module: Module, instruction: Instruction, arguments: Sequence[Array]) -> Array:
    entry = replace(module.entry, root=instruction)
    computations = [entry if each is module.entry else each for each in module.computations]
    return evaluate_flat(make_module(module.name, computations, entry), arguments)[0]


def difference(run: int, check: Check, beside: dict[str, Array], operands: Operands | None = None) -> Difference:
    """`operands` explain an element where no array does so at the same index."""
    verdict = check.verdict
    received = check.received
    element = type_of(check.received)
    unit = "ULP" if element.part.is_float else ""
    away = distances(verdict, received)
    classes = np.where(verdict.wrong, np.digitize(np.maximum(away, 1), _CLASS_STARTS), 0)
    worst = []
    for index in worst_indices(verdict.wrong, away, _WORST_SHOWN):
        inputs = operands.texts_at(index) if operands else [as_text(each[index]) for each in beside.values()]
        distance = _distance_text(away[index], unit)
        worst.append(Element(list(index), inputs, as_text(received[index]), allowed_text(verdict, index), distance))
    with np.errstate(all="ignore"):
        values = received.astype(element.widest)[verdict.wrong]
    heat_map, legend = _heat_map(classes)
    symptom = "values that are wrong as a whole" if verdict.misfit else _symptom(values, away[verdict.wrong])
    return Difference(
        run=run,
        output=check.place.index,
        shape=str(ArrayShape(element, received.shape)),
        wrong=len(values),
        size=received.size,
        map=heat_map,
        map_legend=legend,
        worst=worst,
        misfit=verdict.misfit,
        symptom=symptom,
        unit=unit,
        input_names=operands.names if operands else list(beside),
        histogram=np.bincount(classes.ravel(), minlength=len(ERROR_CLASSES)).tolist(),
        by_dimension=[_share_along(verdict.wrong, axis) for axis in range(received.ndim)],
        cut=str(check.place) if check.place.cut else "",
    )


def _distance_text(steps: float, unit: str) -> str:
    if np.isinf(steps):
        return ""
    number = f"{steps:,.0f}" if steps < 1e9 else f"{steps:.2g}"
    return f"{number} {unit}".strip()


def _symptom(values: Array, distances: Array) -> str:
    """What all of the wrong elements have in common."""
    if values.dtype.kind not in "fc":
        return NO_SYMPTOM
    signs = {
        "NaN in place of a number": np.isnan(values),
        "a number in place of NaN": np.isinf(distances) & ~np.isnan(values),
        "a zero of the wrong sign, or in place of a tiny value": (values == 0) & (distances == 1),
        "zero in place of another value": values == 0,
        "infinity in place of another value": np.isinf(values),
        "inaccurate values": distances < _INACCURATE_ULPS,
    }
    return next((text for text, holds in signs.items() if holds.all()), NO_SYMPTOM)


def _share_along(wrong: Array, axis: int) -> list[int]:
    counts = wrong.sum(tuple(other for other in range(wrong.ndim) if other != axis))
    parts = np.array_split(counts / (wrong.size // len(counts)), min(len(counts), _STRIP_CELLS))
    return [math.ceil(round(100 * part.mean(), 9)) for part in parts]


def _heat_map(classes: Array) -> tuple[list[str], str]:
    """The first dimensions run down and the others across, split to suit a page. A vector wraps, like text."""
    size = classes.size
    rank = classes.ndim
    if rank < 2:
        columns = min(size, 64 if size <= 64 * _MAP_ROWS else 2 ** math.ceil(math.log2(size) / 2))
        legend = f"Elements in order, {columns:,} to a row."
    else:
        splits = {split: math.prod(classes.shape[split:]) for split in range(1, rank)}
        split = min(splits, key=lambda each: abs(math.log(splits[each] ** 2 / size * _MAP_ROWS / _MAP_COLUMNS)))
        columns = splits[split]
        legend = f"Down: {_dimensions(0, split)}. Across: {_dimensions(split, rank)}."
    rows = math.ceil(size / columns)
    down = math.ceil(rows / _MAP_ROWS)
    across = math.ceil(columns / _MAP_COLUMNS)
    grid = np.pad(classes.ravel(), (0, rows * columns - size), constant_values=-1).reshape(rows, columns)
    worst_down = np.maximum.reduceat(grid, np.arange(0, rows, down), axis=0)
    worst = np.maximum.reduceat(worst_down, np.arange(0, columns, across), axis=1)
    cells = np.array([*".123456 "])[worst]
    if down * across > 1:
        legend += f" A cell shows the worst of {down} by {across} elements."
    return ["".join(row) for row in cells], legend


def _dimensions(start: int, stop: int) -> str:
    return f"dimension {start}" if stop == start + 1 else f"dimensions {start} to {stop - 1}"
