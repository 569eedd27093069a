"""Lists of dimensions, ranges and precisions, several of which make up one field."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from reference.base.errors import Error
from reference.formats.stablehlo.fields.field import Field, Values, integer_array, listed
from reference.formats.stablehlo.given import Given
from reference.ir.shapes import Dims
from reference.ir.syntax.attributes import Padding, Range
from reference.ops.dot import precisions_of


@dataclass(frozen=True)
class Numbers(Field):
    """Lists of dimensions in one attribute, such as `#stablehlo.gather<offset_dims = [1], ...>`."""

    name: str
    kind: str
    lists: Mapping[str, str]  # From StableHLO's names to the record's.
    has_index_vector: bool = False

    def read(self, given: Given, operand_dims: Sequence[Dims]) -> Values:
        inner = given.fields(self.name)
        values: dict[str, object] = {ours: inner.integers(name, ()) for name, ours in self.lists.items()}
        if self.has_index_vector:
            values["index_vector_dim"] = inner.integer("index_vector_dim", 0)
        return values

    def generic(self, values: Values) -> dict[str, str]:
        items = [f"{name} = {listed(values[ours])}" for name, ours in self.lists.items() if values[ours]]
        if self.has_index_vector:
            items.append(f"index_vector_dim = {values['index_vector_dim']}")
        return {self.name: f"#{self.kind}<{', '.join(items)}>"}


class DotNumbers(Numbers):
    def pretty(self, values: Values) -> list[str]:
        contracting = f"{listed(values['lhs_contracting_dims'])} x {listed(values['rhs_contracting_dims'])}"
        batching = f"{listed(values['lhs_batch_dims'])} x {listed(values['rhs_batch_dims'])}"
        if values["lhs_batch_dims"]:
            return [f"batching_dims = {batching}", f"contracting_dims = {contracting}"]
        return [f"contracting_dims = {contracting}"]


@dataclass(frozen=True)
class Precision(Field):
    dialect: str = "stablehlo"
    key: str = ""

    def read(self, given: Given, operand_dims: Sequence[Dims]) -> Values:
        words = given.words("precision_config", ("DEFAULT", "HIGH", "HIGHEST"))
        if len(words) > 2:
            raise Error("precision_config must have an entry for each of the two operands")
        return {"operand_precision": tuple(word.lower() for word in words)}

    def generic(self, values: Values) -> dict[str, str]:
        return {"precision_config": listed(f"#{self.dialect}<precision {word}>" for word in self._words(values))}

    def pretty(self, values: Values) -> list[str]:
        return [f"{self.key} = {listed(self._words(values))}"] if self.key else []

    @staticmethod
    def _words(values: Values) -> list[str]:
        """An algorithm takes the place of a precision."""
        if values.get("algorithm", "unset") != "unset":
            return ["DEFAULT", "DEFAULT"]
        return [word.upper() for word in precisions_of(values)]


def _columns(given: Given, *keys: str) -> list[Dims]:
    columns = [given.integers(key) for key in keys]
    if len(set(map(len, columns))) > 1:
        raise Error(f"{', '.join(keys)} must be equally long")
    return list(zip(*columns, strict=True))


class Ranges(Field):
    _KEYS = ("start_indices", "limit_indices", "strides")

    def read(self, given: Given, operand_dims: Sequence[Dims]) -> Values:
        return {"slice": tuple(Range(*row) for row in _columns(given, *self._KEYS))}

    def generic(self, values: Values) -> dict[str, str]:
        return {key: integer_array([row[k] for row in values["slice"]]) for k, key in enumerate(self._KEYS)}


class Paddings(Field):
    _KEYS = ("edge_padding_low", "edge_padding_high", "interior_padding")

    def read(self, given: Given, operand_dims: Sequence[Dims]) -> Values:
        return {"padding": tuple(Padding(*row) for row in _columns(given, *self._KEYS))}

    def generic(self, values: Values) -> dict[str, str]:
        return {key: integer_array([row[k] for row in values["padding"]]) for k, key in enumerate(self._KEYS)}

    def pretty(self, values: Values) -> list[str]:
        keys = ("low", "high", "interior")
        return [f"{key} = {listed(row[k] for row in values['padding'])}" for k, key in enumerate(keys)]
