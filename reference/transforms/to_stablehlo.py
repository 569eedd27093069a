"""A module in the ops that StableHLO has. It is what a backend that reads StableHLO is given, and is judged on."""

import enum
from dataclasses import replace
from functools import partial

from reference.base.errors import Error
from reference.devices.grid import Grid, ids_of
from reference.devices.partitions import evaluated_grid
from reference.ir import spelling
from reference.ir.module import Dialect, Instruction, Module
from reference.ir.op import OPS
from reference.ir.shapes import TupleShape, leaves
from reference.transforms import framework_forms as forms
from reference.transforms.bounded_sizes import with_explicit_sizes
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
_KEPT_AS_WRITTEN = {OPS[name] for name in ("async-start", "async-done", "dot", "map")}
_TAKE_ONE_ARRAY = {OPS[name] for name in ("all-to-all", "collective-permute", "collective-broadcast", "reduce-scatter")}


def in_stablehlo_ops(module: Module, chlo: Chlo = Chlo.NONE) -> Module:
    """The module itself, if it needs no change. Ops that only pass values on are left for the printer to drop."""
    if module.written_in is Dialect.HLO and module.has_dynamic_shapes:
        module = with_explicit_sizes(module)
    rule = partial(_in_stablehlo, evaluated_grid(module), chlo)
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
    """One step. The instruction itself is returned once it needs no more."""
    op = instruction.op
    written_as = instruction.annotations.get(spelling.WRITTEN_AS, "")
    if op in _IN_CHLO or written_as.startswith("chlo.") or op.name.startswith("chlo."):
        is_wanted = chlo is Chlo.ALL or (chlo is Chlo.AS_WRITTEN and written_as.startswith("chlo."))
        # CHLO's top_k finds only the largest.
        is_kept = is_wanted and instruction.attributes.get("largest", True)
        return instruction if is_kept else _without_chlo(instruction)
    if op.is_stablehlo or (op in _KEPT_AS_WRITTEN and written_as):
        return instruction
    changed = _as_a_collective(instruction, grid)
    if changed is instruction:
        changed = _as_a_framework_writes_it(instruction)
    if changed is not instruction:
        return changed
    computation = expanded(instruction)
    return as_call(instruction, computation) if computation else instruction


def _as_a_collective(instruction: Instruction, grid: Grid) -> Instruction:
    op = instruction.op
    if op is OPS["collective-permute"] and instruction.attributes["slice_sizes"]:
        raise Error("StableHLO has no collective-permute of slices")
    # StableHLO's own collective_broadcast may take several, but few of its consumers know that yet.
    if op in _TAKE_ONE_ARRAY and isinstance(instruction.shape, TupleShape):
        return as_call(instruction, expanded(instruction, with_one_operand))
    if spelling.BY_PARTITION not in instruction.annotations and has_order_of_its_own(instruction, grid):
        return with_device_ids(instruction, grid)
    if instruction.attributes.get("replica_groups") == ():
        everyone = tuple(range(grid.count_of(ids_of(instruction))))
        return replace(instruction, attributes={**instruction.attributes, "replica_groups": (everyone,)})
    return forms.with_split_count(instruction) if op is OPS["all-to-all"] else instruction


def _as_a_framework_writes_it(instruction: Instruction) -> Instruction:
    op = instruction.op
    if forms.has_vector_of_starts(instruction):
        return as_call(instruction, expanded(instruction, forms.with_scalar_starts))
    if op is OPS["scatter"] and spelling.BY_ELEMENT not in instruction.annotations:
        return replace(instruction, annotations={**instruction.annotations, spelling.BY_ELEMENT: "true"})
    if op in (OPS["gather"], OPS["scatter"]):
        return forms.with_sorted_axes(instruction)
    if op in (OPS["dot"], OPS["convolution"]):
        return forms.with_one_factor_type(instruction)
    if op is OPS["broadcast"]:
        return forms.as_one_broadcast(instruction)
    if op is OPS["map"] and forms.can_be_written_out(instruction):
        return as_call(instruction, forms.written_out(instruction))
    return instruction


def _without_chlo(instruction: Instruction) -> Instruction:
    if instruction.op in _FUNCTIONS:
        shapes = leaves(*(each.shape for each in instruction.operands))
        return as_call(instruction, decomposition(f"chlo.{instruction.op.name}", shapes))
    computation = expanded(instruction)
    if computation:
        return as_call(instruction, computation)
    kept = {key: text for key, text in instruction.annotations.items() if key != spelling.WRITTEN_AS}
    return replace(instruction, annotations=kept)
