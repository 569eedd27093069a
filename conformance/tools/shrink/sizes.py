"""Ways to make a program's arrays smaller."""

import contextlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, combinations, islice
from typing import Any, TypeAlias

import numpy as np

from conformance.tools.reproducers.failures import Failing
from conformance.tools.reproducers.refitting import inferred_axes
from conformance.tools.reproducers.reproducer import Reproducer, stand_in
from conformance.tools.shrink.structure import Attempt, bodies
from reference import Error, Module
from reference.ir.element_types import Array
from reference.ir.module import Instruction
from reference.ir.shapes import ArrayShape, Layout, leaves, with_entry
from reference.ir.traits import Trait

# A dimension whose size is written down, and not inferred.
Axis: TypeAlias = tuple[Instruction, int]
Attributes: TypeAlias = Mapping[Instruction, dict[str, Any]]

_MOST_SUBSETS = 120
_PER_AXIS = ("slice", "padding", "window", "dynamic_slice_sizes")


def shorter_dimensions(failing: Failing) -> Iterator[Attempt]:
    by_size: defaultdict[int, list[Axis]] = defaultdict(list)
    for instruction, axis in _written_axes(failing.module):
        by_size[leaves(instruction.shape)[0].dims[axis]].append((instruction, axis))
    for size in sorted((size for size in by_size if size > 1), reverse=True):
        for axes in _tied(failing.reproducer, by_size[size], size):
            steps = (size - (size >> shift) for shift in range(1, size.bit_length()))
            for new in sorted({1, 2, 3, 4, size // 4, size // 2, *steps} - {0}):
                if new < size:
                    yield partial(_cropped, failing, axes, size, new, {})
                    slices = _slices_with_same_room(failing.module, axes, size - new)
                    if slices:
                        yield partial(_cropped, failing, axes, size, new, slices)


def _slices_with_same_room(module: Module, axes: Sequence[Axis], loss: int) -> Attributes:
    """A dynamic slice that no longer fits would take its whole operand, and then its start would not matter."""
    changed = {}
    for each in module.entry.live:
        sizes = each.attributes.get("dynamic_slice_sizes", ())
        shorter = tuple(size - loss * ((each.operands[0], axis) in axes) for axis, size in enumerate(sizes))
        if shorter != tuple(sizes) and min(shorter) > 0:
            changed[each] = {"dynamic_slice_sizes": shorter}
    return changed


def _written_axes(module: Module) -> Iterator[Axis]:
    for computation in bodies(module):
        for each in computation.live:
            is_input = each.is_parameter and computation is module.entry
            declares_sizes = is_input or each.is_constant or each.op.name == "iota" or each.op.has(Trait.BROADCASTS)
            if isinstance(each.shape, ArrayShape) and declares_sizes:
                inferred = inferred_axes(each).values() if each.op.has(Trait.BROADCASTS) else ()
                yield from ((each, axis) for axis in range(each.shape.rank) if axis not in inferred)


def _tied(reproducer: Reproducer, axes: list[Axis], size: int) -> Iterator[Sequence[Axis]]:
    """Sets of axes that may change together: all of one size, then the least sets that leave the program valid."""
    yield axes
    by_place: defaultdict[Any, list[Axis]] = defaultdict(list)
    for each, axis in axes:
        by_place[leaves(each.shape)[0].dims, axis].append((each, axis))
    subsets = (subset for count in range(1, len(axes)) for subset in combinations(axes, count))
    taken: set[Axis] = set()
    alike = (each for each in by_place.values() if len(each) < len(axes))
    for subset in chain(alike, islice(subsets, _MOST_SUBSETS)):
        if taken.isdisjoint(subset) or len(subset) == 1:
            with contextlib.suppress(Error):
                _resized(reproducer, subset, 0, size // 2, {})
                taken.update(subset)
                yield subset


def _cropped(failing: Failing, axes: Sequence[Axis], size: int, new: int, attributes: Attributes) -> list[Reproducer]:
    """The inputs keep what is around a wrong element, or at either end."""
    places = (place for each in failing.result.differences[:1] for place in each.worst[0].index if place < size)
    last_start = size - new
    centred = [min(max(place - new // 2, 0), last_start) for place in places]
    starts = dict.fromkeys([*centred, 0, last_start])
    crops = [_resized(failing.reproducer, axes, start, new, attributes) for start in starts]
    if any(each.is_constant for each, _ in axes):
        return crops[:1]
    return [Reproducer(crops[0].module, each.inputs) for each in crops]


def _resized(reproducer: Reproducer, axes: Sequence[Axis], start: int, size: int, attributes: Attributes) -> Reproducer:
    shapes = {each: leaves(each.shape)[0] for each in (*(each for each, _ in axes), *attributes)}
    arrays = _arrays(reproducer, list(shapes))
    for each, axis in axes:
        shapes[each] = replace(shapes[each], dims=with_entry(shapes[each].dims, axis, size))
        if each in arrays:  # Counted from the end, since an input may have a dimension for the devices.
            arrays[each] = arrays[each].take(range(start, start + size), axis - shapes[each].rank)
    return _reshaped(reproducer, shapes, arrays, attributes)


def _arrays(reproducer: Reproducer, instructions: Sequence[Instruction]) -> dict[Instruction, Array]:
    inputs = {each: reproducer.fed[each][0] for each in instructions if each in reproducer.fed}
    return inputs | {each: np.asarray(each.attributes["value"]) for each in instructions if each.is_constant}


def _reshaped(
    reproducer: Reproducer,
    shapes: Mapping[Instruction, ArrayShape],
    arrays: Mapping[Instruction, Array],
    attributes: Attributes,
) -> Reproducer:
    values: dict[Instruction, Sequence[Array]] = {}
    changes = {}
    for each, shape in shapes.items():
        if not each.is_parameter:
            own = {"value": np.array(arrays[each])} if each in arrays else attributes.get(each, {})
            changes[each] = replace(each, shape=shape, attributes={**each.attributes, **own})
        elif each in arrays:
            changes[each] = stand_in(shape, [np.array(arrays[each])], values)
    return reproducer.edited(changes, values)


def fewer_dimensions(failing: Failing) -> Iterator[Attempt]:
    """Without an axis that has one element in every array of the highest rank."""
    instructions = [x for each in bodies(failing.module) for x in each.live if isinstance(x.shape, ArrayShape)]
    shapes = {each: leaves(each.shape)[0] for each in instructions}
    rank = max((shape.rank for shape in shapes.values()), default=0)
    highest = {each: shape for each, shape in shapes.items() if shape.rank == rank}
    for axis in range(rank):
        if all(shape.dims[axis] == 1 for shape in highest.values()):
            yield partial(_without_axis, failing.reproducer, shapes, highest, axis)


def _without_axis(
    reproducer: Reproducer,
    shapes: Mapping[Instruction, ArrayShape],
    highest: Mapping[Instruction, ArrayShape],
    axis: int,
) -> list[Reproducer]:
    def without(values: Sequence[Any]) -> tuple[Any, ...]:
        return (*values[:axis], *values[axis + 1 :])

    def renumbered(axes: Sequence[int]) -> tuple[int, ...]:
        return tuple(each - (each > axis) for each in axes if each != axis)

    new = dict(highest)
    attributes: dict[Instruction, dict[str, Any]] = {}
    for each, shape in highest.items():
        layout = shape.layout and Layout(renumbered(shape.layout.minor_to_major))
        new[each] = ArrayShape(shape.type, without(shape.dims), layout)
    affected = [each for each in shapes if each in highest or any(operand in highest for operand in each.operands)]
    for each in affected:
        new.setdefault(each, shapes[each])
        given = {key: value for key, value in each.attributes.items() if value is not None}
        attributes[each] = {key: without(given[key]) for key in _PER_AXIS if key in given}
        if "dimensions" in given:
            attributes[each]["dimensions"] = renumbered(given["dimensions"])
        if "iota_dimension" in given:
            attributes[each]["iota_dimension"] = given["iota_dimension"] - (given["iota_dimension"] > axis)
    arrays = {x: array.squeeze(axis - highest[x].rank) for x, array in _arrays(reproducer, list(highest)).items()}
    return [_reshaped(reproducer, new, arrays, attributes)]
