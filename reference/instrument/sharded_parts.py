"""A piece or a probe of a sharded program. It keeps the shardings that are stated there."""

from dataclasses import replace

from reference.devices.manual import manual_instructions
from reference.devices.partitions import is_sharded, partitions_of
from reference.ir.module import Instruction, Module
from reference.ir.sharding import stated
from reference.ir.traits import Trait
from reference.transforms.sharding.dropping import unsharded


def shardings_of(instruction: Instruction) -> dict[str, str]:
    """Its annotations that state one."""
    return {key: text for key, text in instruction.annotations.items() if key in stated.ANNOTATIONS}


def as_a_part_of(whole: Module, source: Instruction, part: Module) -> Module:
    """`source` is the instruction of the whole that the part ends in. One in a manual region is a single shard's."""
    if is_sharded(whole) and source not in manual_instructions(whole):
        return replace(part, annotations={"num_partitions": str(partitions_of(whole))})
    has_shardings = part.has(Trait.SHARDS) or any(map(shardings_of, part.instructions()))
    return unsharded(part) if has_shardings else part
