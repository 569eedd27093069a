"""How attributes are spelled in StableHLO. A field reads some into an op record's attributes, and writes them back."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np

from reference.base.errors import Error
from reference.formats.stablehlo.dense import with_point
from reference.formats.stablehlo.given import Given
from reference.ir.shapes import Dims
from reference.ir.syntax.attributes import Padding, Range
from reference.ir.window import Window, WindowAxis
from reference.ops.convolution import Labels
from reference.ops.dot import precisions_of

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


@dataclass(frozen=True)
class Windows(Field):
    """`lists` has StableHLO's name for each part of a WindowAxis that the op has, apart from the padding."""

    lists: Mapping[str, str]
    has_padding: bool = True

    def read(self, given: Given, operand_dims: Sequence[Dims]) -> Values:
        rank = len(operand_dims[0]) if operand_dims else 0
        return {"window": self.window(given, given.integers("window_dimensions", (1,) * rank))}

    def window(self, given: Given, sizes: Dims) -> Window:
        axes = [WindowAxis(size) for size in sizes]
        for part, name in self.lists.items():
            column = given.integers(name, ()) or [getattr(axis, part) for axis in axes]
            if len(column) < len(axes):
                raise Error(f"{name} must have an entry for each of the window's {len(axes)} dimensions")
            axes = [axis._replace(**{part: value}) for axis, value in zip(axes, column, strict=False)]
        return with_padding(tuple(axes), given.rows("padding", ()))

    def generic(self, values: Values) -> dict[str, str]:
        window: Window = values["window"]
        attributes = {}
        for part, name in self.lists.items():
            column = [getattr(axis, part) for axis in window]
            if part == "reversed" and any(column):
                attributes[name] = f"array<i1: {', '.join(map(truth, column))}>"
            elif part != "reversed" and (part == "size" or column):
                attributes[name] = integer_array(column)
        if self.has_padding and window:
            attributes["padding"] = integer_rows([(axis.low, axis.high) for axis in window], 2)
        return attributes


def with_padding(window: Window, rows: Sequence[Dims]) -> Window:
    if not rows:
        return window
    if len(rows) != len(window) or any(len(row) != 2 for row in rows):
        raise Error(f"the padding must have a low and a high for each of the window's {len(window)} dimensions")
    return tuple(axis._replace(low=low, high=high) for axis, (low, high) in zip(window, rows, strict=True))


_LABEL_LISTS = re.compile(r"\[([^][]*)\]")
_LETTERS = (("b", "f"), ("o", "i"), ("b", "f"))
_RAW_LABELS = (
    ("input_batch_dimension", "input_feature_dimension", "input_spatial_dimensions"),
    ("kernel_output_feature_dimension", "kernel_input_feature_dimension", "kernel_spatial_dimensions"),
    ("output_batch_dimension", "output_feature_dimension", "output_spatial_dimensions"),
)


class ConvolutionWindow(Windows):
    """Its sizes are the kernel's."""

    def read(self, given: Given, operand_dims: Sequence[Dims]) -> Values:
        labels = _labels(given.text("dimension_numbers"))
        if len(operand_dims) < 2 or len(operand_dims[1]) != len(labels.rhs):
            raise Error(f"the dimension numbers are for a kernel of rank {len(labels.rhs)}")
        sizes = tuple(operand_dims[1][axis] for axis in labels.rhs[2:])
        return {"dim_labels": labels, "window": self.window(given, sizes)}

    def generic(self, values: Values) -> dict[str, str]:
        return super().generic(values) | {"dimension_numbers": f"#stablehlo.conv<{labels_text(values['dim_labels'])}>"}


def _labels(text: str) -> Labels:
    lists = _raw_label_lists(text) if "raw" in text else _LABEL_LISTS.findall(text)
    words = [[word.strip() for word in each.split(",")] for each in lists]
    spatial = [str(number) for number in range(len(words[0]) - 2)] if words else []
    orders = [[*letters, *spatial] for letters in _LETTERS]
    if list(map(sorted, words)) != list(map(sorted, orders)):
        raise Error("the dimension numbers must label each dimension once, as in [b, 0, f]x[0, i, o]->[b, 0, f]")
    return Labels(*(tuple(map(own.index, order)) for own, order in zip(words, orders, strict=True)))


def _raw_label_lists(text: str) -> list[str]:
    """The long spelling, in which each dimension is given by its number."""
    lists = []
    for keys, letters in zip(_RAW_LABELS, _LETTERS, strict=True):
        found = [re.search(rf"\b{key}\s*=\s*(\[[^]]*\]|[0-9]+)", text) for key in keys]
        axes = [int(number) for each in found if each for number in re.findall(r"[0-9]{1,9}", each[1])]
        labels = [*letters, *map(str, range(len(axes)))]
        lists.append(",".join(labels[place] for place in np.argsort(axes)))
    return lists


def labels_text(labels: Labels) -> str:
    lists = []
    for axes, letters in zip(labels, _LETTERS, strict=True):
        names = [*letters, *map(str, range(len(axes) - 2))]
        lists.append(listed(names[place] for place in np.argsort(axes)))
    return "{}x{}->{}".format(*lists)


@dataclass(frozen=True)
class Ids(Field):
    """Groups or pairs of devices. Groups of unequal sizes are filled with -1."""

    name: str

    def read(self, given: Given, operand_dims: Sequence[Dims]) -> Values:
        return {self.name: tuple(tuple(each for each in row if each != -1) for row in given.rows(self.name))}

    def generic(self, values: Values) -> dict[str, str]:
        rows = values[self.name]
        width = max(map(len, rows), default=2 if self.name == "source_target_pairs" else 0)
        return {self.name: integer_rows([[*row, *[-1] * (width - len(row))] for row in rows], width)}


class Channel(Field):
    def read(self, given: Given, operand_dims: Sequence[Dims]) -> Values:
        handle = given.fields("channel_handle").integer("handle") if "channel_handle" in given else 0
        return {"channel_id": handle if handle > 0 else None}

    def generic(self, values: Values) -> dict[str, str]:
        return channel_handle(values["channel_id"], kind=1) if values["channel_id"] else {}


def channel_handle(number: int, kind: int) -> dict[str, str]:
    return {"channel_handle": f"#stablehlo.channel_handle<handle = {number}, type = {kind}>"}
