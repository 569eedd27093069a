"""A module's input_output_alias, restated for the flat boundary that MLIR gives it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeAlias

from reference import Module
from reference.ir.shapes import Shape, TupleShape

# The way to a part of a tuple. For an input, it starts with the parameter's number.
_Index: TypeAlias = tuple[int, ...]

_KEYS = ("input_output_alias", "buffer_donor")
_ATTRIBUTE = "mhlo.input_output_alias"
_INDEX = r"\{([\d,]*)\}"
_ALIAS = re.compile(rf"{_INDEX}:\((\d+),{_INDEX}(?:,(may|must)-alias)?\)")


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
    inputs = list(_arrays(TupleShape(module.parameter_shapes)))
    outputs = list(_arrays(module.result_shape))
    text = "".join(module.annotations.get("input_output_alias", "").split())
    for output_index, parameter, parameter_index, kind in _ALIAS.findall(text):
        # An alias of a whole tuple stands for one of each array in it.
        sources = _within(inputs, (int(parameter), *_numbers(parameter_index)))
        targets = _within(outputs, _numbers(output_index))
        for source, target in zip(sources, targets, strict=False):
            place = f"array<i64: {target}>" if len(outputs) > 1 else "array<i64>"
            alias = f'kind = "{kind or "may"}_alias", parameter_index = array<i64>, parameter_number = {source} : i64'
            yield f"{{alias = {{{alias}}}, output_index = {place}}}"


def _arrays(shape: Shape, index: _Index = ()) -> Iterator[_Index]:
    if isinstance(shape, TupleShape):
        for number, part in enumerate(shape.parts):
            yield from _arrays(part, (*index, number))
    else:
        yield index


def _within(arrays: list[_Index], index: _Index) -> list[int]:
    """The flat positions of the arrays at or below the index."""
    return [position for position, own in enumerate(arrays) if own[: len(index)] == index]


def _numbers(text: str) -> _Index:
    return tuple(int(number) for number in text.split(",") if number)
