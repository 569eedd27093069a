"""A module's input_output_alias, restated for the flat boundary that MLIR gives it."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from reference import Module
from reference.ir.shapes import leaves
from reference.transforms.donation import ALIASES, DONORS, aliases_of

_KEYS = (ALIASES, DONORS)
_ATTRIBUTE = "mhlo.input_output_alias"


def without_aliases(module: Module) -> Module:
    """The converter flattens the parameters and the result, but would copy the aliases as they are written."""
    annotations = {key: text for key, text in module.annotations.items() if key not in _KEYS}
    return replace(module, annotations=annotations)


def with_aliases_of(module: Module, mlir: str) -> str:
    """`mlir` is the module's conversion, made without them."""
    aliases = ", ".join(_flat_aliases(module))
    return mlir.replace(f"{_ATTRIBUTE} = []", f"{_ATTRIBUTE} = [{aliases}]", 1)


def has_aliases(module: Module) -> bool:
    return any(key in module.annotations for key in _KEYS)


def note_dropped_aliases(module: Module, note: Callable[[str, str], None], reason: str) -> None:
    if has_aliases(module):
        note("aliases", f"dropped: {reason}")


def _flat_aliases(module: Module) -> Iterator[str]:
    has_several_results = len(leaves(module.result_shape)) > 1
    for argument, result, kind in aliases_of(module):
        place = f"array<i64: {result}>" if has_several_results else "array<i64>"
        alias = f'kind = "{kind}_alias", parameter_index = array<i64>, parameter_number = {argument} : i64'
        yield f"{{alias = {{{alias}}}, output_index = {place}}}"
