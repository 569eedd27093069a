"""An operation's attributes, each checked for its kind as it is taken."""

import math
from collections.abc import Collection, Mapping

from reference.base.errors import Error
from reference.formats.stablehlo.operations import Attribute, Dense, Raw
from reference.formats.stablehlo.types import type_text
from reference.ir.element_types import Kind, widen
from reference.ir.shapes import Dims

_LONGEST_SPLAT = 1024


class Given:
    def __init__(self, attributes: Mapping[str, Attribute]) -> None:
        self._attributes = attributes

    def __contains__(self, key: str) -> bool:
        return key in self._attributes

    def any(self, key: str, default: "Attribute | None" = None) -> Attribute:
        value = self._attributes.get(key, default)
        if value is None:
            raise Error(f"the attribute {key} is missing")
        return value

    def integer(self, key: str, default: int | None = None) -> int:
        return _whole(self.any(key, default), key)

    def integers(self, key: str, default: Dims | None = None) -> Dims:
        return tuple(_whole(each, key) for each in self._items(self.any(key, default), key))

    def rows(self, key: str, default: tuple[Dims, ...] | None = None) -> tuple[Dims, ...]:
        rows = self._items(self.any(key, default), key)
        return tuple(tuple(_whole(each, key) for each in self._items(row, key)) for row in rows)

    def number(self, key: str, default: float | None = None) -> float:
        value = self.any(key, default)
        if not isinstance(value, int | float):
            raise Error(f"{key} must be a number")
        return float(value)

    def flag(self, key: str, default: bool = False) -> bool:
        value = self.any(key, default)
        if value not in (True, False):
            raise Error(f"{key} must be true or false")
        return bool(value)

    def text(self, key: str, default: str | None = None) -> str:
        value = self.any(key, default)
        if isinstance(value, Raw):
            return value.text
        if not isinstance(value, str):
            raise Error(f"{key} must be text")
        return value

    def word(self, key: str, choices: Collection[str]) -> str:
        return _chosen(self.any(key), key, choices)

    def words(self, key: str, choices: Collection[str]) -> tuple[str, ...]:
        return tuple(_chosen(each, key, choices) for each in self._items(self.any(key, ()), key))

    def texts(self, key: str) -> list[str]:
        return [Given({key: each}).text(key) for each in self.items(key)]

    def records(self, key: str) -> list["Given"]:
        return [Given({key: each}).fields(key) for each in self.items(key)]

    def items(self, key: str) -> tuple[Attribute, ...]:
        return self._items(self.any(key, ()), key)

    def fields(self, key: str) -> "Given":
        value = self.any(key)
        if not isinstance(value, Mapping):
            raise Error(f"{key} must have named fields")
        return Given(value)

    @staticmethod
    def _items(value: Attribute, key: str) -> tuple[Attribute, ...]:
        """Older text writes a list of numbers as a constant."""
        if isinstance(value, Dense) and value.shape.rank and value.shape.type.kind in Kind.BITS:
            # One value can stand for any number, so the text's own length does not limit the list's.
            if math.prod(size or 1 for size in value.shape.dims) > len(value.text) + _LONGEST_SPLAT:
                raise Error(f"{key} is far too long, as a {type_text(value.shape)}")
            return _as_tuples(widen(value.array).tolist())
        if not isinstance(value, tuple):
            raise Error(f"{key} must be a list")
        return value


def _as_tuples(nested: list[object]) -> tuple[Attribute, ...]:
    return tuple(_as_tuples(each) if isinstance(each, list) else _whole(each, "a list") for each in nested)


def _whole(value: object, key: str) -> int:
    if not isinstance(value, int) or abs(value) >= 2**63:
        raise Error(f"{key} must hold whole numbers that fit 64 bits")
    return int(value)


def _chosen(value: Attribute, key: str, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise Error(f"{key} must be one of {', '.join(choices)}")
    return value
