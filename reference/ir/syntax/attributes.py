"""The small grammars of attributes. Each reads and writes one kind of value."""

import codecs
import operator
import warnings
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from reference.base.errors import Error, counted, suggestion
from reference.ir.module import Computation, Computations, Module
from reference.ir.syntax.literals import read_literal
from reference.ir.syntax.scanner import INTEGER as WHOLE
from reference.ir.syntax.scanner import STRING, WORD, Scanner, token
from reference.ir.syntax.shape_text import read_shape
from reference.ir.window import Window, WindowAxis

REQUIRED = object()


@dataclass(frozen=True)
class Attribute:
    read: Callable[[Scanner], Any]
    write: Callable[[Any], str]
    # From what a Builder's user passes to what `read` gives.
    coerce: Callable[[Any], Any]
    default: object = REQUIRED

    def optional(self, default: object = None) -> "Attribute":
        return replace(self, default=default)


class Range(NamedTuple):
    start: int
    limit: int
    stride: int = 1


class Padding(NamedTuple):
    low: int
    high: int
    interior: int = 0


def choice(*words: str, any_case: bool = False) -> Attribute:
    def coerce(word: str) -> str:
        word = str(word).lower() if any_case else word
        if word not in words:
            raise Error(f"expected one of {', '.join(words)}, but found '{word}'")
        return word

    return Attribute(lambda scanner: coerce(scanner.word(f"one of {', '.join(words)}")), str, coerce)


def list_of(item: Attribute, container: Callable[[Iterable[object]], object] = tuple) -> Attribute:
    return Attribute(
        lambda scanner: container(scanner.sequence("{", lambda: item.read(scanner))),
        lambda values: "{" + ",".join(map(item.write, values)) + "}",
        lambda values: container(map(item.coerce, values)),
    )


def _records(record: Callable[..., object]) -> Callable[[Iterable[Iterable[int]]], tuple[object, ...]]:
    return lambda rows: tuple(record(*map(operator.index, row)) for row in rows)


def _read_range(scanner: Scanner) -> Range:
    scanner.expect("[", "to open a range such as [0:4:2]")
    start = scanner.integer()
    scanner.expect(":")
    limit = scanner.integer()
    stride = scanner.integer() if scanner.take(":") else 1
    scanner.expect("]")
    return Range(start, limit, stride)


def _write_range(each: Range) -> str:
    stride = "" if each.stride == 1 else f":{each.stride}"
    return f"[{each.start}:{each.limit}{stride}]"


def _write_ranges(ranges: tuple[Range, ...]) -> str:
    return "{" + ", ".join(map(_write_range, ranges)) + "}"


_GROUPS = token(rf"({WHOLE}(?:[x_]{WHOLE})*+)")


def _read_groups(scanner: Scanner, lengths: tuple[int, ...], example: str) -> list[tuple[int, ...]]:
    """Text such as 1_2x3_4: a group of numbers for each dimension."""
    start = scanner.position
    text = scanner.require(_GROUPS, f"numbers such as {example}")[1]
    groups = [tuple(map(int, group.split("_"))) for group in text.split("x")]
    if any(len(group) not in lengths for group in groups):
        raise scanner.error(f"expected numbers such as {example}, but found '{text[:40]}'", start)
    if any(abs(number) >= 2**63 for group in groups for number in group):
        raise scanner.error(f"a number in '{text[:40]}' does not fit 64 bits", start)
    return groups


def _write_groups(groups: Iterable[Iterable[int]]) -> str:
    return "x".join("_".join(map(str, group)) for group in groups)


_WINDOW_FIELDS = {
    "size": ("size",),
    "stride": ("stride",),
    "pad": ("low", "high"),
    "lhs_dilate": ("base_dilation",),
    "rhs_dilate": ("window_dilation",),
    "rhs_reversal": ("reversed",),
}
_WINDOW_FIELD = token(f"({WORD})=")


def _read_window(scanner: Scanner) -> Window:
    scanner.expect("{", "to open the window")
    fields: dict[str, list[tuple[int, ...]]] = {}
    while not scanner.take("}"):
        start = scanner.position
        name = scanner.require(_WINDOW_FIELD, "a field such as size=, or '}'")[1]
        if name not in _WINDOW_FIELDS:
            raise scanner.error(f"a window has no field '{name}'{suggestion(name, _WINDOW_FIELDS)}", start)
        if name in fields:
            raise scanner.error(f"the window gives {name} twice", start)
        numbers_per_axis = len(_WINDOW_FIELDS[name])
        example = "0_1x1_1" if numbers_per_axis == 2 else "2x3"
        fields[name] = _read_groups(scanner, (numbers_per_axis,), example)
    if fields and "size" not in fields:
        raise Error("the window has no size")
    axes: list[dict[str, int]] = [{} for _ in fields.get("size", ())]
    for name, groups in fields.items():
        if len(groups) != len(axes):
            raise Error(f"the window's size has {counted(len(axes), 'dimension')}, but its {name} has {len(groups)}")
        for axis, group in zip(axes, groups, strict=True):
            axis.update(zip(_WINDOW_FIELDS[name], group, strict=True))
    return tuple(WindowAxis(**axis) for axis in axes)


def _write_window(window: Window) -> str:
    fields = []
    for name, parts in _WINDOW_FIELDS.items():
        usual = [WindowAxis._field_defaults[part] for part in parts]
        groups = [[getattr(axis, part) for part in parts] for axis in window]
        if any(name == "size" or group != usual for group in groups):
            fields.append(f"{name}={_write_groups(groups)}")
    return "{" + " ".join(fields) + "}"


def _coerce_computation(value: object) -> Computation:
    value = value.entry if isinstance(value, Module) else value
    if not isinstance(value, Computation):
        raise TypeError("expected what Builder.build() returns")
    return value


_NUMBER = token(r"(-?(?:(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][+-]?[0-9]+)?|inf|nan))")
_STRING = token(f"(?s:({STRING}))")
_TRUTH = choice("true", "false")


def unquoted(text: str) -> str:
    """A string in quotes, with C's escapes."""
    try:
        with warnings.catch_warnings(action="error"):
            return codecs.escape_decode(text[1:-1].encode())[0].decode(errors="backslashreplace")
    except (ValueError, DeprecationWarning):
        raise Error(f"the string {text[:40]} holds an escape that C does not have") from None


def _escaped(byte: int) -> str:
    is_plain = 32 <= byte < 127 and byte not in b'"\\'
    return chr(byte) if is_plain else f"\\{byte:03o}"


def _quoted(text: str) -> str:
    return '"' + "".join(map(_escaped, text.encode())) + '"'


def _read_literal_text(scanner: Scanner) -> str:
    def read() -> None:
        if scanner.sees("("):
            scanner.nested(lambda: scanner.sequence("(", read))
        else:
            read_literal(scanner, read_shape(scanner))

    start = scanner.position
    read()
    return scanner.text[start : scanner.position].rstrip()


INTEGER = Attribute(Scanner.integer, str, operator.index)
INTEGERS = list_of(INTEGER)
BOOLEAN = Attribute(lambda scanner: _TRUTH.read(scanner) == "true", lambda value: str(value).lower(), bool)
FLOAT = Attribute(lambda scanner: float(scanner.require(_NUMBER, "a number")[1]), repr, float)
TEXT = Attribute(lambda scanner: unquoted(scanner.require(_STRING, "a string in quotes")[1]), _quoted, str)
LITERAL_TEXT = Attribute(_read_literal_text, str, str)
RANGES = Attribute(lambda scanner: scanner.sequence("{", lambda: _read_range(scanner)), _write_ranges, _records(Range))
PADDING = Attribute(
    lambda scanner: _records(Padding)(_read_groups(scanner, (2, 3), "0_1x2_2_1")), _write_groups, _records(Padding)
)
WINDOW = Attribute(_read_window, _write_window, _records(WindowAxis))
COMPUTATION = Attribute(lambda scanner: scanner.callee(), lambda each: f"%{each.name}", _coerce_computation)
COMPUTATIONS = list_of(COMPUTATION, Computations)


def _not_in_hlo(scanner: Scanner) -> None:
    raise scanner.error("HLO text has no such attribute")


# For an op that HLO lacks. It is written only to be shown.
FOREIGN = Attribute(_not_in_hlo, lambda value: f"<{value}>", lambda value: value)
