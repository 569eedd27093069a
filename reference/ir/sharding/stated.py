"""The shardings that an instruction's annotations state."""

from collections.abc import Iterator, Sequence

from reference.base.errors import Error, counted
from reference.ir import spelling
from reference.ir.module import Computation, Instruction, Module
from reference.ir.shapes import leaves
from reference.ir.sharding.shardy import Mesh, Sharding, parse_written_out, written_out
from reference.ir.sharding.tiling import Tiling, parse_tilings
from reference.ir.traits import Trait

ANNOTATION = "sharding"
ANNOTATIONS = (ANNOTATION, spelling.SHARDY)


def tilings_of(instruction: Instruction) -> Sequence[Tiling | None]:
    """For each of its arrays."""
    count = len(leaves(instruction.shape))
    if ANNOTATION not in instruction.annotations or not count:
        return [None] * count
    tilings = parse_tilings(instruction.annotations[ANNOTATION])
    if len(tilings) not in (1, count):
        raise Error(f"it has {counted(count, 'array')}, but {counted(len(tilings), 'sharding')}")
    return tilings if len(tilings) == count else tilings * count


def shardy_of(instruction: Instruction) -> Sequence[Sharding]:
    """For each of its arrays, or for none."""
    text = instruction.annotations.get(spelling.SHARDY)
    return parse_written_out(text) if text else ()


def annotations_for(sharding: Sharding) -> dict[str, str]:
    """In both spellings, as JAX gives them to XLA."""
    return {ANNOTATION: str(sharding.tiling), spelling.SHARDY: written_out([sharding])}


def states_results(entry: Computation, instruction: Instruction) -> bool:
    """Whether its sharding is that of the program's results, and no mere constraint on a value."""
    if instruction.op.has(Trait.SHARDS):
        return instruction.attributes.get("kind") == "result"
    return instruction is entry.root


def unstated_arguments(module: Module) -> list[bool]:
    """For each array, whether its sharding is left to the compiler."""
    return [tiling is None for each in module.entry.parameters for tiling in tilings_of(each)]


def unstated_results(module: Module) -> list[bool]:
    def unstated(value: Instruction) -> list[bool]:
        if states_results(module.entry, value) and ANNOTATION in value.annotations:
            return [tiling is None for tiling in tilings_of(value)]
        if value.is_tuple:
            return [flag for each in value.operands for flag in unstated(each)]
        return [True] * len(leaves(value.shape))

    return unstated(module.entry.root)


def meshes_of(module: Module) -> dict[Mesh, str]:
    """Each with a name. There are none unless the program is in Shardy's words."""
    meshes = dict.fromkeys(each.mesh for each in _all_shardy(module))
    return {mesh: f"mesh_{number}" if number else "mesh" for number, mesh in enumerate(meshes)}


def _all_shardy(module: Module) -> Iterator[Sharding]:
    for instruction in module.instructions():
        yield from shardy_of(instruction)
        yield from instruction.attributes.get("in_shardings", ())
        yield from instruction.attributes.get("out_shardings", ())
