"""Giving a program its shardings, in Shardy's words or in GSPMD's."""

import enum
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeAlias

from cases.case import Content
from reference import Module, parse_stablehlo, print_stablehlo
from reference.ir.element_types import Array
from reference.ir.module import Instruction
from reference.ir.shapes import leaves
from reference.ir.sharding import stated
from reference.ir.sharding.shardy import Axis, Dimension, Mesh, Sharding
from reference.ops.sharding import SHARDING
from reference.transforms.rewriting import rewrite
from reference.transforms.verifier import make_instruction

# For each letter that labels a dimension, the axes of the mesh that split it. Each axis's name is one letter too.
Layout: TypeAlias = Mapping[str, str]

LINE = Mesh((("x", 4),))
SQUARE = Mesh((("x", 2), ("y", 2)))


class Words(enum.Enum):
    SHARDY = "shardy"  # As StableHLO, as JAX sends it.
    GSPMD = "gspmd"  # As HLO.


def sharding_for(mesh: Mesh, labels: str, layout: Layout) -> Sharding:
    """An axis splits only the first dimension that asks for it."""
    free = [name for name, _ in mesh.axes]
    dimensions = []
    for label in labels:
        own = [name for name in layout.get(label, "") if name in free]
        free = [name for name in free if name not in own]
        dimensions.append(Dimension(tuple(map(Axis, own))))
    return Sharding(mesh, tuple(dimensions))


def annotations_in(words: Words, sharding: Sharding) -> dict[str, str]:
    return stated.annotations_for(sharding) if words is Words.SHARDY else {stated.ANNOTATION: str(sharding.tiling)}


def with_shardings(module: Module, shardings: Mapping[str, Sharding], words: Words) -> Module:
    """They go by the names of instructions, which must be unique in the module."""
    parameters = {each.name for each in module.entry.parameters}
    results = {each.name for each in results_of(module)}

    def sharded(old: Instruction) -> Instruction:
        if old.name not in shardings:
            return old
        sharding = shardings[old.name]
        annotations = annotations_in(words, sharding)
        # Frameworks pass only arrays that split evenly. Others are passed whole, and constrained inside.
        is_boundary = old.name in parameters or old.name in results
        if is_boundary and not _is_even(old, sharding):
            replicated = annotations_in(words, sharding_for(sharding.mesh, "." * len(sharding.dimensions), {}))
            if old.name in parameters:
                return _constrained(_annotated(old, replicated), annotations, "constraint")
            return _constrained(_constrained(old, annotations, "constraint"), replicated, "result")
        if old.name in parameters or (words is Words.GSPMD and not old.is_tuple_element):
            return _annotated(old, annotations)
        return _constrained(old, annotations, "result" if old.name in results else "constraint")

    return rewrite(module, sharded)


def results_of(module: Module) -> Sequence[Instruction]:
    root = module.entry.root
    return root.operands if root.is_tuple else (root,)


def _is_even(instruction: Instruction, sharding: Sharding) -> bool:
    dims = leaves(instruction.shape)[0].dims
    return not any(size % count for size, count in zip(dims, sharding.devices().shape, strict=False))


def _annotated(instruction: Instruction, annotations: Mapping[str, str]) -> Instruction:
    return replace(instruction, annotations={**instruction.annotations, **annotations})


def _constrained(value: Instruction, annotations: Mapping[str, str], kind: str) -> Instruction:
    return make_instruction(f"{value.name}.{kind}", SHARDING, None, (value,), {"kind": kind}, annotations)


def content_of(module: Module, mesh: Mesh, words: Words, runs: Sequence[Sequence[Array]]) -> Content:
    module = replace(module, annotations={**module.annotations, "num_partitions": str(mesh.size)})
    if words is Words.GSPMD:
        return Content(module, runs, needs_partitioner=True)
    text = print_stablehlo(module)
    return Content(parse_stablehlo(text), runs, stablehlo_text=text, needs_partitioner=True)
