"""From MLIR's locations to HLO's metadata: the op's name in the framework, and the innermost source line."""

import re
from collections.abc import Mapping
from typing import TypeAlias

from reference.formats.stablehlo.reading.tokens import SUFFIX, unescaped
from reference.ir.syntax.attributes import TEXT
from reference.ir.syntax.scanner import STRING

_PART = re.compile(rf"({STRING})(?:\s*:\s*([0-9]{{1,9}}))?|(#{SUFFIX})", re.DOTALL)
# Aliases may nest, or name each other in a circle.
_MOST_STEPS = 64

# A string, the line after it, and an alias. Those that it lacks are empty.
_Part: TypeAlias = tuple[str, str, str]


class Locations:
    def __init__(self, aliases: Mapping[str, str]) -> None:
        self._aliases = aliases
        self._parts: dict[str, list[_Part]] = {}
        self._metadata: dict[str, str] = {}

    def metadata(self, location: str) -> str:
        """Empty if the location says nothing."""
        if location not in self._metadata:
            self._metadata[location] = self._worked_out(location)
        return self._metadata[location]

    def _worked_out(self, location: str) -> str:
        """A call site names its callee first, so the first file is the innermost."""
        fields: list[str] = []
        pending = _last_first(location)
        for _ in range(_MOST_STEPS):
            if not pending:
                break
            text, line, alias = pending.pop()
            if alias:
                pending += self._parts_of(alias)
            elif line:
                fields.append(f"source_file={TEXT.write(unescaped(text))} source_line={line}")
                break
            elif not fields and not text.endswith(':"'):  # With a colon, it is the op's type, and its name follows.
                fields.append(f"op_name={TEXT.write(unescaped(text))}")
        return "{" + " ".join(fields) + "}" if fields else ""

    def _parts_of(self, alias: str) -> list[_Part]:
        if alias not in self._parts:
            self._parts[alias] = _last_first(self._aliases.get(alias, ""))
        return self._parts[alias]


def _last_first(location: str) -> list[_Part]:
    return _PART.findall(location)[:_MOST_STEPS][::-1]
