"""What a function's signature says of its arguments and results: their shardings, and which are donated."""

from collections.abc import Mapping, Sequence

from reference.devices.partitions import is_sharded
from reference.formats.stablehlo.operations import GSPMD, SHARDY
from reference.formats.stablehlo.printing.values import quoted
from reference.ir.element_types import TOKEN
from reference.ir.module import Computation, Instruction, Module
from reference.ir.shapes import leaves
from reference.ir.sharding import stated
from reference.ir.sharding.shardy import Sharding
from reference.transforms.donation import aliases_of, donors_of


class Shardings:
    """Serves one module. One that is not sharded gets none, whatever its annotations say."""

    def __init__(self, module: Module) -> None:
        self.are_written = is_sharded(module)
        self.meshes = stated.meshes_of(module)

    def text(self, sharding: Sharding) -> str:
        return sharding.text(f"@{self.meshes[sharding.mesh]}")

    def attributes(self, instruction: Instruction) -> Sequence[Mapping[str, str]]:
        """For each of its arrays."""
        shapes = leaves(instruction.shape)
        found: list[Mapping[str, str]] = []
        if self.are_written and self.meshes:
            found = [{SHARDY: f"#sdy.sharding{self.text(each)}"} for each in stated.shardy_of(instruction)]
        elif self.are_written:
            found = [{GSPMD: quoted(str(each))} if each else {} for each in stated.tilings_of(instruction)]
        if len(found) != len(shapes):
            return [{}] * len(shapes)
        return [{} if shape.type is TOKEN else each for shape, each in zip(shapes, found, strict=True)]

    def declarations(self, is_generic: bool) -> list[str]:
        if is_generic:
            form = '  "sdy.mesh"() <{{mesh = #sdy.mesh{mesh}, sym_name = "{name}"}}> : () -> ()'
        else:
            form = "  sdy.mesh @{name} = {mesh}"
        return [form.format(mesh=mesh, name=name) for mesh, name in self.meshes.items()]


def argument_attributes(module: Module, computation: Computation, shardings: Shardings) -> list[dict[str, str]]:
    """For each array of its parameters. Donation is written as JAX writes it."""
    attributes = [dict(each) for parameter in computation.parameters for each in shardings.attributes(parameter)]
    if computation is module.entry:
        for place in donors_of(module):
            attributes[place]["jax.buffer_donor"] = "true"
        for alias in aliases_of(module):
            attributes[alias.argument]["tf.aliasing_output"] = f"{alias.result} : i32"
    return attributes
