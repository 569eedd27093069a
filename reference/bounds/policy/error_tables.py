"""Reading the `[[error]]` tables of a profile."""

import math
from collections.abc import Collection
from typing import Any

from reference.base.errors import Error, suggestion
from reference.base.files import TomlFile
from reference.bounds.policy.stated_errors import InputRange, Measured, StatedError
from reference.ir.element_types import ARRAY_TYPES, BY_NAME, STABLEHLO_TYPES, ElementType, Kind
from reference.ir.op import STABLEHLO_OPS, Op, OpClass
from reference.ops import OPS

KEY = "error"
# In place of an op, it stands for every function.
ALL_FUNCTIONS = "functions"
OUTSIDE_UNSPECIFIED = "unspecified"
_OUTSIDE_USUAL = "ulps"
_FIGURES = ("absolute", "relative", "ulps")
_KEYS = ["ops", "types", *_FIGURES, "range", "range_of", "outside"]
# A larger error is plain to any user, so it is a fault and no tolerance.
_MOST_ERROR = 1 / 8
_MOST_NARROW_ULPS = 128


def most_ulps(element: ElementType) -> int:
    """An error as large as the value itself. The narrowest types have so few digits that they get a fixed number."""
    return max(2**element.part.mantissa_bits, _MOST_NARROW_ULPS)


def read_errors(file: TomlFile) -> tuple[StatedError, ...]:
    tables = file.content.get(KEY, [])
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise file.error(f"each stated error must be a table that starts with [[{KEY}]]", KEY)
    errors = []
    header = 0
    for table in tables:
        header = file.line_of(KEY, header) or header
        errors.append(_Table(file, table, max(header - 1, 0)).read())
    return tuple(errors)


class _Table:
    def __init__(self, file: TomlFile, table: dict[str, Any], lines_before: int) -> None:
        self._file = file
        self._table = table
        self._lines_before = lines_before

    def read(self) -> StatedError:
        self._file.refuse_unknown_keys(self._table, _KEYS, self._lines_before)
        inexact = [each.name for each in (*STABLEHLO_TYPES, *ARRAY_TYPES) if each.kind in Kind.INEXACT]
        ops = self._names("ops", [*_ops_that_err(), ALL_FUNCTIONS], "op that takes a stated error called")
        types = self._names("types", inexact, "float or complex type")
        if self._table.keys().isdisjoint(_FIGURES):
            raise self._error(f"an [[{KEY}]] needs a figure: absolute, relative or ulps", KEY)
        absolute = self._figure("absolute", _MOST_ERROR)
        relative = self._figure("relative", _MOST_ERROR)
        ulps = self._figure("ulps", min(most_ulps(BY_NAME[name]) for name in types))
        return StatedError(ops, types, absolute, relative, ulps, self._inputs(ops, types))

    def _error(self, cause: str, word: str) -> Error:
        return self._file.error(cause, word, self._lines_before)

    def _names(self, key: str, known: list[str], noun: str) -> tuple[str, ...]:
        if key not in self._table:
            raise self._error(f"an [[{KEY}]] must list its {key}", KEY)
        names = self._table[key]
        if not isinstance(names, list) or not names or not all(isinstance(name, str) for name in names):
            raise self._error(f"{key} must be a list of one or more names in quotes", key)
        for name in names:
            if name not in known:
                raise self._error(f"there is no {noun} '{name}'{suggestion(name, known)}", name)
        return tuple(names)

    def _figure(self, key: str, most: float) -> float:
        figure = self._table.get(key, 0)
        if not _is_number(figure) or figure < 0:
            raise self._error(f"{key} must be a number, 0 or more, not {figure!r}", key)
        if figure > most:
            raise self._error(f"{key} = {figure} would admit almost any value; the most is {most:,}", key)
        return float(figure)

    def _choice(self, key: str, known: Collection[str], default: str) -> str:
        chosen = self._table.get(key, default)
        if not isinstance(chosen, str) or chosen not in known:
            listed = ", ".join(f'"{each}"' for each in known)
            raise self._error(f"{key} must be one of {listed}, not {chosen!r}", key)
        return chosen

    def _inputs(self, ops: tuple[str, ...], types: tuple[str, ...]) -> InputRange | None:
        if "range" not in self._table:
            for key in sorted(self._table.keys() & {"range_of", "outside"}):
                raise self._error(f"{key} needs a range", key)
            return None
        ends = self._table["range"]
        if not isinstance(ends, list) or len(ends) != 2 or not all(map(_is_number, ends)) or ends[0] > ends[1]:
            raise self._error(f"range must be two numbers, the lower one first, not {ends!r}", "range")
        measured = Measured(self._choice("range_of", list(Measured), Measured.FIRST))
        for name in ops:
            if measured.operand and (name == ALL_FUNCTIONS or _ops_that_err()[name].arity != 2):
                raise self._error(f"range_of speaks of a second operand, which {name} need not have", "range_of")
        if not measured.is_size and any(BY_NAME[name].is_complex for name in types):
            raise self._error(f'complex numbers have no order, so their range needs range_of = "|{measured}|"', "range")
        outside = self._choice("outside", (_OUTSIDE_USUAL, OUTSIDE_UNSPECIFIED), _OUTSIDE_USUAL)
        return InputRange(float(ends[0]), float(ends[1]), measured, outside == OUTSIDE_UNSPECIFIED)


def _is_number(value: Any) -> bool:
    """TOML's integers have no limit here, and one past the range of a float is none."""
    return not math.isnan(value) if type(value) is float else type(value) is int and abs(value) < 2**1023


def name_in_tables(op: Op) -> str:
    """A function goes by its bare name, whichever dialect has it."""
    return op.name.rpartition(".")[2]


def _ops_that_err() -> dict[str, Op]:
    """The functions, and the formulas that round."""
    return {
        name_in_tables(op): op
        for op in (*STABLEHLO_OPS.values(), *OPS.values())
        if op.op_class is OpClass.APPROXIMATE or (op.formula and op.op_class is OpClass.ROUNDED)
    }
