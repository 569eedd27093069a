"""A module's input_output_alias and buffer_donor, by the places of its flat arguments and results."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from reference.ir.module import Module
from reference.ir.shapes import Shape, TupleShape

# The way to a part of a tuple. For an argument, it starts with the parameter's number.
_Index: TypeAlias = tuple[int, ...]

ALIASES = "input_output_alias"
DONORS = "buffer_donor"
_INDEX = r"\{([\d,]*)\}"
_ALIAS = re.compile(rf"{_INDEX}:\((\d+),{_INDEX}(?:,(may|must)-alias)?\)")
_DONOR = re.compile(rf"\((\d+),{_INDEX}\)")


class Alias(NamedTuple):
    """A result that takes over an argument's buffer."""

    argument: int
    result: int
    kind: str = "may"


def aliases_of(module: Module) -> Iterator[Alias]:
    if ALIASES not in module.annotations:
        return
    inputs = list(_arrays(TupleShape(module.parameter_shapes)))
    outputs = list(_arrays(module.result_shape))
    for output_index, parameter, parameter_index, kind in _ALIAS.findall(_compact(module, ALIASES)):
        # An alias of a whole tuple stands for one of each array in it.
        sources = _within(inputs, (int(parameter), *_numbers(parameter_index)))
        targets = _within(outputs, _numbers(output_index))
        for source, target in zip(sources, targets, strict=False):
            yield Alias(source, target, kind or "may")


def donors_of(module: Module) -> Iterator[int]:
    """The arguments whose buffers any result may take."""
    for parameter, index in _DONOR.findall(_compact(module, DONORS)):
        inputs = list(_arrays(TupleShape(module.parameter_shapes)))
        yield from _within(inputs, (int(parameter), *_numbers(index)))


def donation_annotations(aliases: Sequence[Alias], donors: Sequence[int], result: Shape) -> dict[str, str]:
    """For a module whose parameters are arrays, and whose result is one or a tuple of them."""
    annotations = {}
    if aliases:
        index = "{{{}}}" if isinstance(result, TupleShape) else "{{}}"
        listed = (f"{index.format(each.result)}: ({each.argument}, {{}}, {each.kind}-alias)" for each in aliases)
        annotations[ALIASES] = f"{{ {', '.join(listed)} }}"
    if donors:
        annotations[DONORS] = f"{{ {', '.join(f'({each}, {{}})' for each in donors)} }}"
    return annotations


def _compact(module: Module, key: str) -> str:
    return "".join(module.annotations.get(key, "").split())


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
