"""A collective's groups by the devices' own ids, which HLO and StableHLO read alike."""

from dataclasses import replace

from reference.devices.grid import Grid, Ids, ids_of, whole_replicas
from reference.ir.module import Instruction


def has_order_of_its_own(instruction: Instruction, grid: Grid) -> bool:
    """In a group of whole replicas, HLO lists each replica's devices together, and StableHLO each partition's."""
    is_collective = "use_global_device_ids" in instruction.attributes
    return is_collective and ids_of(instruction) is Ids.WHOLE_REPLICAS and min(grid) > 1


def with_device_ids(instruction: Instruction, grid: Grid) -> Instruction:
    groups = instruction.attributes["replica_groups"] or [range(grid.replicas)]
    listed = tuple(tuple(whole_replicas(instruction, group, grid)) for group in groups)
    attributes = {**instruction.attributes, "replica_groups": listed, "use_global_device_ids": True}
    return replace(instruction, attributes=attributes)
