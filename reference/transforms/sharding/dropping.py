"""A sharded program as one for a single device."""

from dataclasses import replace

from reference.ir.module import Instruction, Module
from reference.ir.sharding import stated
from reference.ir.traits import Trait
from reference.transforms.rewriting import as_call, rewrite

_ABOUT_PARTITIONS = ("num_partitions", "allow_spmd_sharding_propagation_to_")


def unsharded(module: Module) -> Module:
    """It must have no manual region, unless it is for one device already."""
    annotations = {key: text for key, text in module.annotations.items() if not key.startswith(_ABOUT_PARTITIONS)}
    return rewrite(replace(module, annotations=annotations), _unsharded)


def _unsharded(instruction: Instruction) -> Instruction:
    if instruction.op.has(Trait.RUNS_ON_SHARDS):
        return as_call(instruction)
    if instruction.op.has(Trait.SHARDS):
        return instruction.operands[0]
    annotations = {key: text for key, text in instruction.annotations.items() if key not in stated.ANNOTATIONS}
    return replace(instruction, annotations=annotations)
