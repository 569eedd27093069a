"""A module as StableHLO text."""

from reference.base.errors import wrong_type
from reference.devices.partitions import compiled_grid
from reference.formats.stablehlo.printing import control, custom_calls, movement, sharding, structure, transfers, usual
from reference.formats.stablehlo.printing.functions import Functions
from reference.formats.stablehlo.printing.values import quoted
from reference.ir.module import Module
from reference.transforms.to_stablehlo import Chlo, in_stablehlo_ops
from reference.transforms.verifier import check_is_module

_RULES_COME_FROM = (control, custom_calls, movement, sharding, structure, transfers, usual)


def print_stablehlo(module: Module, *, generic: bool = False) -> str:
    """The module's text, in MLIR's pretty form or its generic one. Its arguments and results are flat.

    An op that was read from StableHLO or CHLO is printed as it was written. One that only HLO has is decomposed.
    """
    check_is_module(module)
    if not isinstance(generic, bool):
        raise wrong_type("generic", "True or False", generic)
    return text_of(in_stablehlo_ops(module, Chlo.AS_WRITTEN), generic)


def text_of(module: Module, is_generic: bool = False) -> str:
    """Of a module that `in_stablehlo_ops` gave."""
    functions = Functions(module, is_generic)
    functions.main()
    *others, main = functions.texts
    grid = compiled_grid(module)
    counts = f"{{mhlo.num_partitions = {grid.partitions} : i32, mhlo.num_replicas = {grid.replicas} : i32}}"
    inside = "\n".join([*functions.shardings.declarations(is_generic), main, *others])
    if is_generic:
        return f'"builtin.module"() <{{sym_name = {quoted(module.name)}}}> ({{\n{inside}\n}}) {counts} : () -> ()\n'
    name = module.name if module.name.isidentifier() else quoted(module.name)
    return f"module @{name} attributes {counts} {{\n{inside}\n}}\n"
