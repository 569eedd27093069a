"""A field reads some attributes into those of an op's record, and writes them back."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

from reference.formats.stablehlo.given import Given
from reference.ir.shapes import Dims

# An instruction's attributes, whose kinds only the op's record knows.
Values: TypeAlias = Mapping[str, Any]


class Field:
    def read(self, given: Given, operand_dims: Sequence[Dims]) -> Values:
        raise NotImplementedError

    def generic(self, values: Values) -> dict[str, str]:
        raise NotImplementedError

    def pretty(self, values: Values) -> list[str]:
        """The items that follow the operands. With none, its generic spelling goes in the op's braces."""
        return []


def listed(items: Iterable[object]) -> str:
    return f"[{', '.join(map(str, items))}]"


def integer_array(items: Sequence[int]) -> str:
    return f"array<i64: {', '.join(map(str, items))}>" if items else "array<i64>"


def integer_rows(rows: Sequence[Sequence[int]], width: int) -> str:
    inside = listed(map(listed, rows)) if rows and width else ""
    return f"dense<{inside}> : tensor<{len(rows)}x{width}xi64>"


def truth(value: bool) -> str:
    return "true" if value else "false"
