"""How many devices a module runs on, and what the ids in its ops count."""

import enum
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

from reference.base import limits
from reference.base.errors import Error
from reference.devices.manual import manual_instructions
from reference.ir import spelling
from reference.ir.module import Instruction, Module
from reference.ir.traits import Trait


class Ids(enum.Enum):
    """What the numbers in an op's groups or pairs count."""

    REPLICAS = "replica"  # Each partition has groups of its own.
    PARTITIONS = "partition"  # Each replica has groups of its own.
    WHOLE_REPLICAS = "whole replica"  # A group holds every partition of its replicas.
    DEVICES = "device"


class Grid(NamedTuple):
    """Device number d is partition d % partitions of replica d // partitions."""

    replicas: int = 1
    partitions: int = 1

    @property
    def size(self) -> int:
        return self.replicas * self.partitions

    def count_of(self, ids: Ids) -> int:
        return {Ids.PARTITIONS: self.partitions, Ids.DEVICES: self.size}.get(ids, self.replicas)


def ids_of(instruction: Instruction) -> Ids:
    attributes = instruction.attributes
    if not attributes.get("channel_id"):
        return Ids.REPLICAS
    if "use_global_device_ids" not in attributes:
        return Ids.PARTITIONS
    return Ids.DEVICES if attributes["use_global_device_ids"] else Ids.WHOLE_REPLICAS


_STARTS_A_TRANSFER = Trait.SENDS | Trait.RECEIVES


def whole_replicas(instruction: Instruction, group: Sequence[int], grid: Grid) -> list[int]:
    """The devices of a group of replicas, in the order that the op's dialect gives them."""
    partitions = range(grid.partitions)
    if spelling.BY_PARTITION in instruction.annotations:
        return [replica * grid.partitions + partition for partition in partitions for replica in group]
    return [replica * grid.partitions + partition for replica in group for partition in partitions]


_PAIRS = re.compile(r"_xla_send_recv_source_target_pairs=\"?\{((?:\s*\{\s*\d{1,9}\s*,\s*\d{1,9}\s*\}\s*,?)*)\}")


def listed_ids(instruction: Instruction) -> Sequence[Sequence[int]] | None:
    """An op's groups or pairs; None if it has no business with other devices."""
    attributes = instruction.attributes
    if instruction.op.has(_STARTS_A_TRANSFER):
        found = _PAIRS.search(instruction.annotations.get("frontend_attributes", ""))
        if found:
            return [(int(source), int(target)) for source, target in re.findall(r"(\d+)\s*,\s*(\d+)", found[1])]
        return None
    if instruction.op.has(Trait.READS_DEVICE_ID):
        return ()
    return attributes.get("replica_groups", attributes.get("source_target_pairs"))


_GRIDS: WeakKeyDictionary[Module, Grid] = WeakKeyDictionary()


def grid_of(module: Module) -> Grid:
    """Those that each have arguments of their own: from the header, else from the ids that ops name.

    A module whose devices would all do the same has one. So has a sharded module, which takes whole arrays.
    """
    if module not in _GRIDS:
        _GRIDS[module] = _grid_of(module)
    return _GRIDS[module]


def is_per_device(module: Module) -> bool:
    """Whether it has a collective or a device id outside any manual region."""
    return bool(_ids_needed(_outside_manual_regions(module)))


def _outside_manual_regions(module: Module) -> list[Instruction]:
    manual = manual_instructions(module)
    return [each for each in module.instructions() if each not in manual]


def _ids_needed(instructions: Iterable[Instruction]) -> dict[Ids, int]:
    needed: dict[Ids, int] = {}
    for instruction in instructions:
        listed = listed_ids(instruction)
        if listed is not None:
            ids = ids_of(instruction)
            needed[ids] = max([needed.get(ids, 1), *(number + 1 for group in listed for number in group)])
    return needed


def _grid_of(module: Module) -> Grid:
    needed = _ids_needed(_outside_manual_regions(module))
    if not needed:
        return Grid()
    stated = module.annotations
    least_replicas = max(needed.get(Ids.REPLICAS, 1), needed.get(Ids.WHOLE_REPLICAS, 1))
    replicas = int(stated.get("replica_count", least_replicas))
    devices_per_replica = -(-needed.get(Ids.DEVICES, 1) // replicas)
    least_partitions = max(needed.get(Ids.PARTITIONS, 1), devices_per_replica)
    partitions = int(stated.get("num_partitions", least_partitions))
    grid = Grid(replicas, partitions)
    limits.DEVICES.check(grid.size)
    check_ids(module, grid)
    return grid


def check_ids(module: Module, grid: Grid) -> None:
    for ids, count in _ids_needed(module.instructions()).items():
        if count > grid.count_of(ids):
            header = f"replica_count={grid.replicas}, num_partitions={grid.partitions}"
            raise Error(f"an op names {ids.value} {count - 1}, but the module has {header}")
