"""Sharded programs. They take whole arrays, and a partitioner spreads them over several devices."""

from weakref import WeakKeyDictionary

from reference.base import limits
from reference.base.errors import Error
from reference.devices.grid import Grid, check_ids, grid_of, is_per_device
from reference.devices.manual import exits_in
from reference.ir.module import Instruction, Module
from reference.ir.shapes import leaves
from reference.ir.sharding.stated import ANNOTATIONS, meshes_of, shardy_of, tilings_of
from reference.ir.traits import Trait

_PARTITIONS: WeakKeyDictionary[Module, int] = WeakKeyDictionary()


def partitions_of(module: Module) -> int:
    """From the header, else from its shardings. It is 1 for a program that is not sharded, as a per-device one is."""
    if module not in _PARTITIONS:
        _PARTITIONS[module] = _partitions_of(module)
    return _PARTITIONS[module]


def is_sharded(module: Module) -> bool:
    return partitions_of(module) > 1


def compiled_grid(module: Module) -> Grid:
    """The devices that a compiler is told of."""
    return Grid(1, partitions_of(module)) if is_sharded(module) else grid_of(module)


def evaluated_grid(module: Module) -> Grid:
    """The devices that the reference runs. Outside manual regions, each computes the whole of every value."""
    return compiled_grid(module) if module.has(Trait.MANUAL) else grid_of(module)


def _partitions_of(module: Module) -> int:
    if is_per_device(module):
        if module.has(Trait.MANUAL):
            raise Error("the program has manual regions, so it can have no collective or device id outside them")
        return 1
    annotated = [each for each in module.instructions() if not each.annotations.keys().isdisjoint(ANNOTATIONS)]
    meshes = meshes_of(module)
    sizes = [mesh.size for mesh in meshes]
    sizes += [size for each in annotated for size in _sizes_named_by(each)]
    count = int(module.annotations.get("num_partitions", max(sizes, default=1)))
    limits.DEVICES.check(count)
    for mesh in meshes:
        if mesh.size not in (1, count):
            raise Error(f"the mesh {mesh} has {mesh.size} devices, but the program has {count}")
    for each in annotated:
        _check_shardings(each, count)
    if module.has(Trait.MANUAL):
        check_ids(module, Grid(1, count))
        strays = [each.name for each in module.entry.parameters if each in exits_in(module.entry)]
        if strays:
            raise Error(f"the argument {strays[0]} enters a manual region, but not by SPMDFullToShardShape")
    return count


def _sizes_named_by(instruction: Instruction) -> list[int]:
    try:
        return [len(each.devices) or 1 for each in tilings_of(instruction) if each]
    except Error as error:
        raise type(error)(f"{instruction.name}: {error.cause}") from None


def _check_shardings(instruction: Instruction, count: int) -> None:
    shapes = leaves(instruction.shape)
    try:
        for shape, tiling in zip(shapes, tilings_of(instruction), strict=True):
            if tiling:
                tiling.check(shape.rank, count)
        for shape, sharding in zip(shapes, shardy_of(instruction), strict=False):
            sharding.check(shape.rank)
    except Error as error:
        raise Error(f"{instruction.name}: {error.cause}") from None
