"""Windows, and a convolution's labels for its dimensions."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from reference.base.errors import Error
from reference.formats.stablehlo.fields.field import Field, Values, integer_array, integer_rows, listed, truth
from reference.formats.stablehlo.given import Given
from reference.ir.shapes import Dims
from reference.ir.window import Window, WindowAxis
from reference.ops.convolution import Labels


@dataclass(frozen=True)
class Windows(Field):
    """`lists` has StableHLO's name for each part of a WindowAxis that the op has, apart from the padding."""

    lists: Mapping[str, str]
    has_padding: bool = True

    def read(self, given: Given, operand_dims: Sequence[Dims]) -> Values:
        return {"window": self.window(given, given.integers("window_dimensions", ()))}

    def window(self, given: Given, sizes: Dims) -> Window:
        axes = [WindowAxis(size) for size in sizes]
        for part, name in self.lists.items():
            column = given.integers(name, ()) or [getattr(axis, part) for axis in axes]
            # Some dynamic_conv ops in StableHLO's own test data have entries to spare.
            if len(column) < len(axes) or (len(column) > len(axes) and self.has_padding):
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
        labels = read_labels(given.text("dimension_numbers"))
        if len(operand_dims) < 2 or len(operand_dims[1]) != len(labels.rhs):
            raise Error(f"the dimension numbers are for a kernel of rank {len(labels.rhs)}")
        sizes = tuple(operand_dims[1][axis] for axis in labels.rhs[2:])
        return {"dim_labels": labels, "window": self.window(given, sizes)}

    def generic(self, values: Values) -> dict[str, str]:
        return super().generic(values) | {"dimension_numbers": f"#stablehlo.conv<{labels_text(values['dim_labels'])}>"}


def read_labels(text: str) -> Labels:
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
        if sorted(axes) != list(range(len(axes))):
            raise Error(f"{', '.join(keys)} must name each dimension once")
        labels = [*letters, *map(str, range(len(axes)))]
        lists.append(",".join(labels[place] for place in np.argsort(axes)))
    return lists


def labels_text(labels: Labels) -> str:
    lists = []
    for axes, letters in zip(labels, _LETTERS, strict=True):
        names = [*letters, *map(str, range(len(axes) - 2))]
        lists.append(listed(names[place] for place in np.argsort(axes)))
    return "{}x{}->{}".format(*lists)
