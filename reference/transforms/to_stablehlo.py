"""A module in the ops that StableHLO has. It is what a backend that reads StableHLO is given, and is judged on."""

import enum
from dataclasses import replace
from functools import partial

from reference.devices.grid import Grid, grid_of, ids_of
from reference.ir import spelling
from reference.ir.module import Instruction, Module
from reference.ir.op import OPS, STABLEHLO_OPS
from reference.ir.shapes import ArrayShape, TupleShape, leaves
from reference.transforms.builder import Builder, Operand
from reference.transforms.chlo import decomposition
from reference.transforms.device_ids import has_order_of_its_own, with_device_ids
from reference.transforms.expansions import expanded, with_one_operand
from reference.transforms.rewriting import as_call, rewrite


class Chlo(enum.Enum):
    """Which of the ops that CHLO has are kept."""

    NONE = enum.auto()
    AS_WRITTEN = enum.auto()  # Those that were read from CHLO.
    ALL = enum.auto()


# HLO's ops that CHLO has too.
_FUNCTIONS = {OPS[name] for name in ("acos", "acosh", "asin", "asinh", "atanh", "cosh", "erf", "mulhi", "sinh")}
_IN_CHLO = _FUNCTIONS | {OPS[name] for name in ("ragged-dot", "scan", "topk")}
_ASYNCHRONOUS = {OPS["async-start"], OPS["async-done"]}
_TAKE_ONE_ARRAY = {OPS[name] for name in ("all-to-all", "collective-permute", "collective-broadcast", "reduce-scatter")}
_SLICES = {OPS["dynamic-slice"], OPS["dynamic-update-slice"]}


def in_stablehlo_ops(module: Module, chlo: Chlo = Chlo.NONE) -> Module:
    """The module itself, if it needs no change. Ops that only pass values on are left for the printer to drop."""
    rule = partial(_in_stablehlo, grid_of(module), chlo)
    # An expansion may hold ops that need one themselves.
    while any(rule(each) is not each for computation in module.computations for each in computation.live):
        module = _without_unused(rewrite(module, rule))
    return module


def _without_unused(module: Module) -> Module:
    used = {module.entry}
    for computation in reversed(module.computations):
        if computation in used:
            used.update(callee for each in computation.instructions for callee in each.callees)
    return replace(module, computations=tuple(each for each in module.computations if each in used))


def _in_stablehlo(grid: Grid, chlo: Chlo, instruction: Instruction) -> Instruction:
    op = instruction.op
    written_as = instruction.annotations.get(spelling.WRITTEN_AS, "")
    if op in _IN_CHLO or written_as.startswith("chlo.") or op.name.startswith("chlo."):
        is_kept = chlo is Chlo.ALL or (chlo is Chlo.AS_WRITTEN and written_as.startswith("chlo."))
        return instruction if is_kept else _without_chlo(instruction)
    if op.is_stablehlo or (op in _ASYNCHRONOUS and written_as):
        return instruction
    if op in _TAKE_ONE_ARRAY and _takes_several(instruction):
        return as_call(instruction, expanded(instruction, with_one_operand))
    if op in _SLICES and any(start.rank for start in leaves(*(x.shape for x in instruction.operands[op.indices]))):  # type: ignore[arg-type]
        return as_call(instruction, expanded(instruction, with_scalar_starts))
    if spelling.BY_PARTITION not in instruction.annotations and has_order_of_its_own(instruction, grid):
        return with_device_ids(instruction, grid)
    if op is OPS["scatter"] and spelling.BY_ELEMENT not in instruction.annotations:
        return replace(instruction, annotations={**instruction.annotations, spelling.BY_ELEMENT: "true"})
    if op is OPS["broadcast"]:
        return _as_one_broadcast(instruction)
    if instruction.attributes.get("replica_groups") == ():
        everyone = tuple(range(grid.count_of(ids_of(instruction))))
        return replace(instruction, attributes={**instruction.attributes, "replica_groups": (everyone,)})
    if op is OPS["all-to-all"]:
        return _with_split_count(instruction)
    computation = expanded(instruction)
    return as_call(instruction, computation) if computation else instruction


def _without_chlo(instruction: Instruction) -> Instruction:
    if instruction.op in _FUNCTIONS:
        shapes = leaves(*(each.shape for each in instruction.operands))
        return as_call(instruction, decomposition(f"chlo.{instruction.op.name}", shapes))
    computation = expanded(instruction)
    if computation:
        return as_call(instruction, computation)
    kept = {key: text for key, text in instruction.annotations.items() if key != spelling.WRITTEN_AS}
    return replace(instruction, annotations=kept)


def _takes_several(instruction: Instruction) -> bool:
    """StableHLO's own collective_broadcast may, but few of its consumers know that yet."""
    return isinstance(instruction.shape, TupleShape) and not instruction.attributes.get("slice_sizes")


def with_scalar_starts(b: Builder, instruction: Instruction, *operands: Operand) -> Operand:
    *arrays, vector = operands
    (rank,) = b.dims_of(vector)
    starts = [b.reshape(b.slice(vector, slice=[(axis, axis + 1)]), []) for axis in range(rank)]
    return b.op(instruction.op.name, *arrays, *starts, **instruction.attributes)


def _with_split_count(instruction: Instruction) -> Instruction:
    given = instruction.attributes
    (axis,) = given["dimensions"]
    attributes = {
        "split_dimension": axis,
        "concat_dimension": axis,
        "split_count": len(given["replica_groups"][0]),
        "replica_groups": given["replica_groups"],
        "channel_id": given["channel_id"],
    }
    return replace(instruction, op=STABLEHLO_OPS["stablehlo.all_to_all"], attributes=attributes)


def _as_one_broadcast(broadcast: Instruction) -> Instruction:
    """HLO stretches a dimension of size 1 by a reshape that drops it, and a broadcast. A framework writes one op."""
    (reshape,) = broadcast.operands
    is_from_hlo = reshape.op is OPS["reshape"] and spelling.WRITTEN_AS not in reshape.annotations
    if not is_from_hlo:
        return broadcast
    source, squeezed, result = leaves(reshape.operands[0].shape, reshape.shape, broadcast.shape)
    dimensions = _stretching(source, squeezed, broadcast.attributes["dimensions"], result)
    if dimensions is None or source.bounded or result.bounded:
        return broadcast
    op = STABLEHLO_OPS["stablehlo.broadcast_in_dim"]
    return replace(broadcast, op=op, operands=reshape.operands, attributes={"dimensions": dimensions})


def _stretching(
    source: ArrayShape, squeezed: ArrayShape, kept: tuple[int, ...], result: ArrayShape
) -> tuple[int, ...] | None:
    """Where each dimension of the source goes, if the reshape only drops those that the broadcast brings back."""
    if source.rank != result.rank or source.rank == squeezed.rank or list(kept) != sorted(kept):
        return None
    wanted = tuple(size if axis in kept else 1 for axis, size in enumerate(result.dims))
    return tuple(range(result.rank)) if source.dims == wanted else None
