"""Reading quickly. Most operations fill one line, and differ from an earlier one only in names and location."""

import re
from collections.abc import Callable

from reference.formats.stablehlo.operations import Operation
from reference.formats.stablehlo.reading.tokens import Tokens

# What follows must start another operation or close the region, and so cannot be a part of this one.
_LINE = re.compile(r'(%[^\r\n]{1,1000}+)\r?\n[ \t\r\n]*+(?=[%}"]|return\b|[a-z]++\.)')
_VALUE = re.compile(r"(%[\w.$\-]++(?:#[0-9]{1,9})?+)", re.ASCII)
# An alias, or a name and a place as our own printer writes them.
_NAME = r'"[^"\\]*+"'
_PLACE = rf"{_NAME}(?::[0-9]++:[0-9]++)?+"
_LOCATION = re.compile(rf" loc\((#\w++|{_NAME}\({_PLACE}\)|{_PLACE})\) *+", re.ASCII)


class Lines:
    def __init__(self, tokens: Tokens) -> None:
        self._tokens = tokens
        # By the text between the names of its values.
        self._seen: dict[tuple[str, ...], Operation] = {}

    def operation(self, read: Callable[[], Operation]) -> Operation:
        """The next one. `read` parses it, unless one like it has been seen."""
        tokens = self._tokens
        start = tokens.position
        line = _LINE.match(tokens.text, start)
        if not line:
            return read()
        text, location = _without_location(line[1])
        pieces = _VALUE.split(text)
        between = tuple(pieces[::2])
        results = pieces[1:2]
        operands = pieces[3::2]
        if "#" in text:
            operands = [name.removesuffix("#0") for name in operands]
        like = self._seen.get(between)
        if like and "#" not in results[0]:
            tokens.position = line.end()
            types = like.operand_types, like.result_types
            return Operation(like.name, results, operands, like.attributes, like.regions, *types, start, location)
        operation = read()
        is_as_split = (operation.results, operation.operands, operation.location) == (results, operands, location)
        if is_as_split and results and tokens.position == line.end():
            self._seen[between] = operation
        return operation


def _without_location(line: str) -> tuple[str, str]:
    place = line.rfind(" loc(")
    found = _LOCATION.fullmatch(line, place) if place >= 0 else None
    return (line[:place], found[1]) if found else (line, "")
