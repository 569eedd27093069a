"""The records of cuts inside a manual region. Each leaves it with a new first dimension: a row for each shard."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

import numpy as np

from reference.devices.device import current_device
from reference.instrument.drafts import Draft
from reference.instrument.reading import Met, Reader
from reference.ir.element_types import Array
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import ArrayShape, leaves
from reference.ir.sharding import stated
from reference.ir.sharding.shardy import Axis, Dimension, Sharding
from reference.ir.sharding.tiling import MANUAL, REPLICATED, Tiling, tiling_of
from reference.ops import OPS
from reference.ops.sharding import MANUAL_COMPUTATION, SHARD_TO_FULL, SHARDING, Split, splits_of


def recording_manual_computation(
    draft: Draft, old: Instruction, operands: Sequence[Instruction], recording: Computation, reader: Reader
) -> tuple[Instruction, list[Instruction], Reader]:
    """Its result, its records, and their reader. `recording` returns the region's result and then its records."""
    body = Draft(recording)
    parameters = [body.clone(each, ()) for each in recording.parameters]
    result, *records = body.parts(body.add("call", *parameters, to_apply=recording))
    rows = [_as_row(body, each) for each in records]
    region = body.finished(body.add("tuple", *body.arrays(result), *rows))

    given = old.attributes
    stacked = [_stacking(old, leaves(each.shape)[0].rank) for each in records]
    attributes = {**given, "out_shardings": (*given["out_shardings"], *stacked), "to_apply": region}
    arrays = iter(draft.parts(draft.make(MANUAL_COMPUTATION, operands, attributes=attributes)))
    (split,) = splits_of([_stacking(old, 0)], given["manual_axes"])
    return draft.nested(old.shape, arrays), list(arrays), partial(_read_own_rows, split, len(records), [reader])


def _stacking(manual: Instruction, rank: int) -> Sharding:
    given = manual.attributes
    mesh = next(each.mesh for each in (*given["out_shardings"], *given["in_shardings"]))
    has_free_axes = len(given["manual_axes"]) < len(mesh.axes)
    rows = Dimension(tuple(map(Axis, given["manual_axes"])))
    return Sharding(mesh, (rows, *[Dimension(is_open=has_free_axes)] * rank))


def through_an_exit(
    draft: Draft, end: Instruction, devices: int, records: Sequence[Instruction], readers: Sequence[Reader]
) -> tuple[list[Instruction], Reader]:
    """Of a GSPMD region that `end` leaves: the records outside it, and one reader for all of them."""
    inside = _manual_groups(end.operands[0], devices, Tiling(is_manual=True))
    outside = _manual_groups(end, devices, Tiling())
    # By their row, by the group of the region around this one, and by what is left.
    outer_group = np.argsort(outside, axis=None) // outside.shape[1]
    in_outer_order = inside[np.argsort(outer_group[inside[:, 0]], kind="stable")]
    by_row = in_outer_order.reshape(len(outside), -1, inside.shape[1]).swapaxes(0, 1)
    wholes = []
    for record in records:
        row = _as_row(draft, record)
        ones = (1,) * leaves(record.shape)[0].rank
        local = tiling_of(inside.reshape(1, *ones, *inside.shape), (MANUAL, REPLICATED))
        whole = tiling_of(by_row.reshape(len(by_row), *ones, *by_row.shape[1:]), (MANUAL, REPLICATED))
        marked = draft.make(SHARDING, [row], annotations={stated.ANNOTATION: str(local)})
        attributes = {"split": Split.of(by_row.reshape(len(by_row), *ones, -1))}
        wholes.append(draft.make(SHARD_TO_FULL, [marked], None, attributes, {stated.ANNOTATION: str(whole)}))
    split = Split.of(by_row.reshape(len(by_row), -1))
    return wholes, partial(_read_own_rows, split, len(records), list(readers))


def _manual_groups(instruction: Instruction, devices: int, unstated: Tiling) -> Array:
    (tiling,) = stated.tilings_of(instruction)
    return (tiling or unstated).manual_groups(devices)


def _as_row(draft: Draft, record: Instruction) -> Instruction:
    shape = record.shape
    assert isinstance(shape, ArrayShape)
    quantization = shape.quantization
    if quantization and quantization.axis is not None:
        quantization = replace(quantization, axis=quantization.axis + 1)
    row = replace(shape, dims=(1, *shape.dims), layout=None, quantization=quantization)
    return draft.make(OPS["reshape"], [record], row)


def _read_own_rows(split: Split, count: int, readers: Sequence[Reader], records: Iterator[Array]) -> Met:
    row = split.tile_of(current_device().number)
    own = iter([each[row, ...] for each in islice(records, count)])
    for reader in readers:
        yield from reader(own)
