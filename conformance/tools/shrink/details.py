"""Ways to make a program plainer: its annotations, layouts and attributes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from conformance.tools.reproducers.failures import Failing
from conformance.tools.reproducers.reproducer import Reproducer, stand_in
from conformance.tools.shrink.structure import Attempt, edit, pieces
from reference import Module
from reference.devices.grid import grid_of
from reference.ir.element_types import Array
from reference.ir.module import Instruction
from reference.ir.shapes import ArrayShape, Shape, TupleShape, leaves
from reference.ir.syntax.attributes import REQUIRED, Padding, Range
from reference.ir.window import WindowAxis

# For each kind of record, the value at which each field does nothing.
_IDLE: dict[type, dict[str, int]] = {
    WindowAxis: WindowAxis()._asdict(),
    Padding: Padding(0, 0)._asdict(),
    Range: {"start": 0, "stride": 1},
}
_SIZES = ("dynamic_slice_sizes", "slice_sizes")
# These say what the op is, or how it talks to others.
_ESSENTIAL = ("to_apply", "channel_id", "is_host_transfer", "replica_groups", "use_global_device_ids")


def oddities(module: Module) -> int:
    """How much these passes could still take out."""
    found = len(module.annotations) + bool(module.source_tables)
    found += sum(map(_has_layout, (*module.parameter_shapes, module.result_shape)))
    for each in module.instructions():
        found += len(each.annotations) + _has_layout(each.shape) + len(_optional(each))
        found += sum(getattr(record, name) != idle for _, _, record, name, idle in _fields(each))
    return found


def magnitude(module: Module) -> int:
    """Of the numbers in its attributes."""
    total = 0
    for instruction in module.instructions():
        for _, _, record, name, _ in _fields(instruction):
            total += abs(getattr(record, name))
        for key in _SIZES:
            total += sum(instruction.attributes.get(key) or ())
    return total


def _has_layout(shape: Shape) -> bool:
    return any(leaf.layout for leaf in leaves(shape))


def _bare(shape: Shape) -> Shape:
    return TupleShape(tuple(map(_bare, shape.parts))) if isinstance(shape, TupleShape) else replace(shape, layout=None)


def _optional(instruction: Instruction) -> dict[str, Any]:
    """The defaults of the attributes that differ from theirs."""
    defaults = {name: kind.default for name, kind in instruction.op.attributes.items() if name not in _ESSENTIAL}
    return {
        name: default
        for name, default in defaults.items()
        if default is not REQUIRED and instruction.attributes[name] != default
    }


def _fields(instruction: Instruction) -> Iterator[tuple[str, int, Any, str, int]]:
    """The attribute, axis, record, field and idle value of each number in a window, padding or slice."""
    for key in ("window", "padding", "slice"):
        for axis, record in enumerate(instruction.attributes.get(key) or ()):
            yield from ((key, axis, record, name, idle) for name, idle in _IDLE[type(record)].items())


def fewer_annotations(failing: Failing) -> Iterator[Attempt]:
    reproducer = failing.reproducer
    module = failing.module
    for piece in pieces([each for each in module.instructions() if each.annotations], 16):
        yield partial(_changed, reproducer, {each: replace(each, annotations={}) for each in piece})
    for piece in pieces([each for each in module.instructions() if _has_layout(each.shape)], 16):
        yield partial(_changed, reproducer, {each: replace(each, shape=_bare(each.shape)) for each in piece})
    headers: list[dict[str, Any]] = [
        {"annotations": {key: text for key, text in module.annotations.items() if key not in piece}}
        for piece in pieces(list(module.annotations))
    ]
    headers.append({"parameter_shapes": tuple(map(_bare, module.parameter_shapes))})
    headers.append({"result_shape": _bare(module.result_shape)})
    if not any("stack_frame_id" in each.annotations.get("metadata", "") for each in module.instructions()):
        headers.append({"source_tables": ""})
    for header in headers:
        yield partial(list, [Reproducer(replace(module, **header), reproducer.inputs)])


def _changed(reproducer: Reproducer, changes: dict[Instruction, Instruction]) -> list[Reproducer]:
    return [
        reproducer.edited(changes, {new: reproducer.fed[old] for old, new in changes.items() if old in reproducer.fed})
    ]


def plainer_attributes(failing: Failing) -> Iterator[Attempt]:
    for each in failing.module.instructions():
        for change in _plainer(each):
            yield edit(failing.reproducer, {each: replace(each, attributes={**each.attributes, **change})})


def _plainer(instruction: Instruction) -> Iterator[dict[str, Any]]:
    def at(key: str, axis: int, value: Any) -> dict[str, Any]:
        old = instruction.attributes[key]
        return {key: (*old[:axis], value, *old[axis + 1 :])}

    yield from ({name: default} for name, default in _optional(instruction).items())
    for key, axis, record, name, idle in _fields(instruction):
        for value in _toward(getattr(record, name), idle):
            yield at(key, axis, record._replace(**{name: value}))
    for axis, record in enumerate(instruction.attributes.get("slice", ())):
        yield from (at("slice", axis, record._replace(limit=n)) for n in _toward(record.limit, record.start + 1))
    if instruction.op.name in ("gather", "dynamic-slice"):
        for key in _SIZES:
            for axis, size in enumerate(instruction.attributes.get(key, ())):
                yield from (at(key, axis, value) for value in _toward(size, 1))


def _toward(value: int, goal: int) -> list[int]:
    steps = goal, goal + int((value - goal) / 2), value - int(np.sign(value - goal))
    return [each for each in dict.fromkeys(steps) if each != value]


def with_inputs_for(reproducer: Reproducer, constants: Sequence[Instruction]) -> Reproducer:
    values: dict[Instruction, Sequence[Array]] = {}
    changes = {each: stand_in(each.shape, [each.attributes["value"]], values) for each in constants}
    return reproducer.edited(changes, values)


def constants_as_inputs(failing: Failing) -> Iterator[Attempt]:
    """An array that is still a constant afterwards has to be one."""
    reproducer = failing.reproducer
    entry = failing.module.entry

    def as_inputs(constants: Sequence[Instruction]) -> list[Reproducer]:
        return [with_inputs_for(reproducer, constants)]

    if grid_of(failing.module).size != 1:
        return
    arrays = [
        each for each in entry.live if each.is_constant and isinstance(each.shape, ArrayShape) and each.shape.dims
    ]
    for piece in pieces(arrays):
        yield partial(as_inputs, piece)
