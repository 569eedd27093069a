"""Fields that are one attribute of StableHLO's and one of the op's record."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from reference.formats.stablehlo.dense import with_point
from reference.formats.stablehlo.fields.field import Field, Values, integer_array, listed, truth
from reference.formats.stablehlo.given import Given
from reference.ir.shapes import Dims


@dataclass(frozen=True)
class Named(Field):
    """One attribute of StableHLO for one of the record."""

    name: str
    ours: str
    key: str = ""  # Its name in the pretty form.

    def pretty(self, values: Values) -> list[str]:
        return [f"{self.key} = {self.short(values[self.ours])}"] if self.key else []

    def short(self, value: Any) -> str:
        return str(value)


@dataclass(frozen=True)
class Integer(Named):
    default: int | None = None
    bits: int = 64

    def read(self, given: Given, operand_dims: Sequence[Dims]) -> Values:
        return {self.ours: given.integer(self.name, self.default)}

    def generic(self, values: Values) -> dict[str, str]:
        return {self.name: f"{values[self.ours]} : i{self.bits}"}


@dataclass(frozen=True)
class Axis(Named):
    """One dimension, which HLO holds in a list."""

    counts_back: bool = False  # Whether a negative one counts from the last, which is then also the default.

    def read(self, given: Given, operand_dims: Sequence[Dims]) -> Values:
        axis = given.integer(self.name, -1 if self.counts_back else None)
        if self.counts_back and axis < 0 and operand_dims:
            axis += len(operand_dims[0])
        return {self.ours: (axis,)}

    def generic(self, values: Values) -> dict[str, str]:
        return {self.name: f"{values[self.ours][0]} : i64"}

    def short(self, value: Dims) -> str:
        return str(value[0])


@dataclass(frozen=True)
class Integers(Named):
    def read(self, given: Given, operand_dims: Sequence[Dims]) -> Values:
        return {self.ours: given.integers(self.name)}

    def generic(self, values: Values) -> dict[str, str]:
        return {self.name: integer_array(values[self.ours])}

    def short(self, value: Dims) -> str:
        return listed(value)


@dataclass(frozen=True)
class Flag(Named):
    is_unit: bool = False  # Then it is true by being there.

    def read(self, given: Given, operand_dims: Sequence[Dims]) -> Values:
        return {self.ours: given.flag(self.name)}

    def generic(self, values: Values) -> dict[str, str]:
        if self.is_unit:
            return {self.name: ""} if values[self.ours] else {}
        return {self.name: truth(values[self.ours])}

    def short(self, value: bool) -> str:
        return truth(value)


@dataclass(frozen=True)
class Float32(Named):
    def read(self, given: Given, operand_dims: Sequence[Dims]) -> Values:
        return {self.ours: given.number(self.name)}

    def generic(self, values: Values) -> dict[str, str]:
        return {self.name: f"{with_point(repr(float(values[self.ours])))} : f32"}


@dataclass(frozen=True)
class Choice(Named):
    kind: str = ""  # As in `#stablehlo<kind WORD>`.
    words: Mapping[str, str | None] = field(default_factory=dict)  # From StableHLO's to the record's.
    is_optional: bool = False

    def read(self, given: Given, operand_dims: Sequence[Dims]) -> Values:
        if self.is_optional and self.name not in given:
            return {}
        return {self.ours: self.words[given.word(self.name, self.words)]}

    def generic(self, values: Values) -> dict[str, str]:
        if values[self.ours] is None:
            return {}
        return {self.name: f"#stablehlo<{self.kind} {self.short(values[self.ours])}>"}

    def short(self, value: str) -> str:
        return next(word for word, ours in self.words.items() if ours == value)


def same_words(*words: str) -> dict[str, str | None]:
    return {word: word for word in words}
