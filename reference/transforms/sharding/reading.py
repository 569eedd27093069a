"""From the custom-calls that speak to a partitioner to ops of their own."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import TypeAlias

import numpy as np

from reference.base.errors import Error
from reference.ir import spelling
from reference.ir.module import Computation, Instruction, Module
from reference.ir.op import Op
from reference.ir.shapes import ArrayShape, compatible
from reference.ir.sharding import stated
from reference.ir.sharding.shardy import Mesh, parse_axes, parse_meshes, parse_shardings, written_out
from reference.ir.traits import Trait
from reference.ops.sharding import FULL_TO_SHARD, MANUAL_COMPUTATION, SHARD_TO_FULL, SHARDING, Split
from reference.transforms.sharding import frontend
from reference.transforms.verifier import make_instruction

# It gives an error the place of an instruction in its text.
Locate: TypeAlias = Callable[[Error, Instruction], Error]

_TARGETS = (SHARDING.name, FULL_TO_SHARD.name, SHARD_TO_FULL.name, frontend.TO_GLOBAL, frontend.OF_A_RESULT)
_KEPT_ANNOTATIONS = ("metadata", "backend_config", *stated.ANNOTATIONS)


def with_sharding_ops(module: Module, locate: Locate) -> Module:
    """The module itself, if it has no such custom-call and no mesh."""
    entries = frontend.shardy_entries(module.annotations)
    has_targets = "custom-call" in module.opcodes and any(_target(each) in _TARGETS for each in module.instructions())
    if not has_targets and "meshes" not in entries:
        return module
    reader = _Reader(module, parse_meshes(entries.get("meshes", "{}")), locate)
    computations = tuple(map(reader.computation, module.computations))
    entry = computations[module.computations.index(module.entry)]
    annotations = frontend.with_entries(module.annotations, {})
    return replace(module, computations=computations, entry=entry, annotations=annotations)


def _target(instruction: Instruction) -> str:
    return str(instruction.attributes.get("custom_call_target", ""))


class _Reader:
    """Serves one module."""

    def __init__(self, module: Module, meshes: Mapping[str, Mesh], locate: Locate) -> None:
        self._meshes = meshes
        self._locate = locate
        self._new: dict[Computation, Computation] = {}
        folding = (each for each in module.instructions() if not each.op.has(Trait.RUNS_ON_ARRAYS))
        self._on_scalars = {callee for each in folding for callee in each.callees}

    def computation(self, old: Computation) -> Computation:
        new: dict[Instruction, Instruction] = {}
        superseded: set[Instruction] = set()
        for each in old.instructions:
            operands = tuple(new[operand] for operand in each.operands)
            attributes = MappingProxyType(each.attributes_with(self._new.__getitem__))
            try:
                new[each] = self._read(replace(each, operands=operands, attributes=attributes), superseded)
            except Error as error:
                raise self._locate(error, each) from None
            if new[each].op is SHARDING and old in self._on_scalars:  # It would hide what a reducer does.
                new[each] = operands[0]
        kept = [each for each in dict.fromkeys(new.values()) if each not in superseded]
        if new[old.root] in superseded or any(not superseded.isdisjoint(each.operands) for each in kept):
            raise self._locate(Error("a value of a manual region is used outside it"), old.root)
        self._new[old] = replace(old, instructions=tuple(kept), root=new[old.root])
        return self._new[old]

    def _read(self, instruction: Instruction, superseded: set[Instruction]) -> Instruction:
        target = _target(instruction)
        if target == frontend.TO_GLOBAL and "out_shardings" in frontend.shardy_entries(instruction.annotations):
            return self._manual_computation(instruction, superseded)
        instruction = self._with_own_shardings(instruction)
        if len(instruction.operands) != 1:
            return instruction
        if target in (SHARDING.name, frontend.OF_A_RESULT):
            return _sharding(instruction)
        if target in (FULL_TO_SHARD.name, SHARD_TO_FULL.name):
            return _edge(instruction, FULL_TO_SHARD if target == FULL_TO_SHARD.name else SHARD_TO_FULL)
        return instruction

    def _with_own_shardings(self, instruction: Instruction) -> Instruction:
        """They then hold their meshes, and need no header."""
        text = frontend.shardy_entries(instruction.annotations).get("sharding")
        if text is None:
            return instruction
        annotations = frontend.with_entries(instruction.annotations, {})
        shardings = parse_shardings(text, self._meshes)
        annotations[spelling.SHARDY] = written_out(shardings)
        if len(shardings) == 1:
            annotations.setdefault(stated.ANNOTATION, str(shardings[0].tiling))
        return replace(instruction, annotations=annotations)

    def _manual_computation(self, end: Instruction, superseded: set[Instruction]) -> Instruction:
        """XLA writes it as a call between two custom-calls."""
        call = _source(end.operands)
        if call is None or call.op.name != "call":
            raise Error(f"the operands of {frontend.TO_GLOBAL} must be the results of one call")
        start = _source(call.operands)
        if call.operands and (start is None or _target(start) != frontend.TO_LOCAL):
            raise Error(f"the operands of a manual region's call must be the results of {frontend.TO_LOCAL}")
        given = {
            **frontend.shardy_entries(start.annotations if start else {}),
            **frontend.shardy_entries(end.annotations),
        }
        attributes = {
            "in_shardings": parse_shardings(given.get("in_shardings", "[]"), self._meshes),
            "out_shardings": parse_shardings(given["out_shardings"], self._meshes),
            "manual_axes": parse_axes(given.get("manual_axes", "{}")),
            "to_apply": call.callees[0],
        }
        superseded.update(filter(None, (start, *call.operands, call, *end.operands)))
        annotations = {key: text for key, text in end.annotations.items() if key == "metadata"}
        operands = start.operands if start else ()
        return make_instruction(end.name, MANUAL_COMPUTATION, end.shape, operands, attributes, annotations)


def _source(values: Sequence[Instruction]) -> Instruction | None:
    """The instruction whose results these are, in order."""
    if len(values) == 1 and not values[0].is_tuple_element:
        return values[0]
    if not all(each.is_tuple_element and each.attributes["index"] == place for place, each in enumerate(values)):
        return None
    sources = {each.operands[0] for each in values}
    return sources.pop() if len(sources) == 1 else None


def _remade(instruction: Instruction, op: Op, **attributes: object) -> Instruction:
    annotations = {key: text for key, text in instruction.annotations.items() if key in _KEPT_ANNOTATIONS}
    return make_instruction(instruction.name, op, instruction.shape, instruction.operands, attributes, annotations)


def _sharding(instruction: Instruction) -> Instruction:
    if _target(instruction) == frontend.OF_A_RESULT:
        return _remade(instruction, SHARDING, kind="result")
    is_reshard = instruction.annotations.get(spelling.WRITTEN_AS) == "sdy.reshard"
    return _remade(instruction, SHARDING, kind="reshard" if is_reshard else "constraint")


def _edge(instruction: Instruction, op: Op) -> Instruction:
    """Of a GSPMD region. The sharding of the whole array says where each shard lies."""
    (operand,) = instruction.operands
    whole, shard = (operand, instruction) if op is FULL_TO_SHARD else (instruction, operand)
    if not isinstance(whole.shape, ArrayShape) or not isinstance(shard.shape, ArrayShape):
        raise Error(f"{op.name} works on one array")
    if compatible(whole.shape, shard.shape):
        return _remade(instruction, op, split=Split((1,) * whole.shape.rank, ((0,),)))
    (tiling,) = stated.tilings_of(whole)
    if not tiling or not tiling.devices or not len(tiling.tiles) == whole.shape.rank == shard.shape.rank:
        raise Error(f"{op.name} changes {operand.shape} to {instruction.shape}, but {whole.name} has no such sharding")
    # Where only some axes are manual, they are the major ones.
    pairs = zip(whole.shape.dims, shard.shape.dims, strict=True)
    counts = [size // own if own else 1 for size, own in pairs]
    if any(not count or tiles % count for tiles, count in zip(tiling.tiles, counts, strict=True)):
        raise Error(f"the sharding {tiling} does not cut {whole.shape} into equal shards of {shard.shape}")
    factors = [each for tiles, count in zip(tiling.tiles, counts, strict=True) for each in (count, tiles // count)]
    devices = tiling.array.reshape([*factors, -1])
    devices = np.moveaxis(devices, range(0, len(factors), 2), range(len(counts)))
    return _remade(instruction, op, split=Split.of(devices.reshape([*counts, -1])))
