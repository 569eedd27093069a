"""The text of constants, read and written without losing a bit."""

import re
from typing import TypeAlias

import numpy as np

from reference.base import limits
from reference.base.errors import Error, counted
from reference.ir.element_types import PRED, TOKEN, Array, ElementType, convert, from_bits, to_bits, type_of, widen
from reference.ir.shapes import ArrayShape, Shape
from reference.ir.syntax.scanner import Scanner, token

Value: TypeAlias = "Array | tuple[Value, ...]"
_Words: TypeAlias = "str | list[_Words]"

_REAL = r"[^\s{}(),]++(?:\(0x[0-9a-fA-F]+\))?"
_ELEMENT = re.compile(rf"{_REAL}|\(\s*{_REAL}\s*,\s*{_REAL}\s*\)|[()]")
_SCALAR = token(rf"({_REAL}|\(\s*{_REAL}\s*,\s*{_REAL}\s*\))")
_ROW = token(r"([^{}]*+)")
_ELIDED = token(r"\{\s*\.\.\.\s*\}")
_WHOLE = re.compile(r"-?[0-9]{1,40}")
_DECIMAL = re.compile(r"-?(?:(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][+-]?[0-9]+)?|inf|nan)")
_NAN_PAYLOAD = re.compile(r"(-?)nan\((0x[0-9a-fA-F]+)\)")


def read_literal(scanner: Scanner, shape: Shape) -> Value:
    if isinstance(shape, ArrayShape):
        return _ArrayReader(scanner, shape).read()
    scanner.expect("(", "to open the tuple constant")
    parts = []
    for index, part in enumerate(shape.parts):
        if index:
            scanner.expect(",", f"before element {index} of the constant {shape}")
        parts.append(read_literal(scanner, part))
    scanner.expect(")", f"to close the constant {shape}")
    return tuple(parts)


class _ArrayReader:
    def __init__(self, scanner: Scanner, shape: ArrayShape) -> None:
        self.scanner = scanner
        self.shape = shape
        self.rows: list[Array] = []

    def read(self) -> Array:
        if self.shape.type is TOKEN:
            raise self.scanner.error("a token cannot be a constant; make one with after-all()")
        if self._is_one_value():
            array = self._one_value()
        else:
            self._block(0)
            array = np.concatenate(self.rows) if self.rows else np.empty(0, self.shape.type.dtype)
        array = array.reshape(self.shape.dims)
        array.flags.writeable = False
        return array

    def _is_one_value(self) -> bool:
        """XLA takes a real number with no braces for any array that has an element."""
        if not self.shape.dims:
            return True
        return self.shape.size > 0 and not self.shape.type.is_complex and not self.scanner.sees("{")

    def _one_value(self) -> Array:
        """As in XLA, it is not broadcast: it is the first element, and the rest are zero."""
        self._refuse_elided()
        wanted = "'{' or a single value" if self.shape.dims else "a single value"
        self._add_row(self.scanner.require(_SCALAR, f"{wanted} for {self.shape}"))
        (first,) = self.rows
        if self.shape.size == 1:
            return first
        limits.MEMORY.check(self.shape.bytes)
        array = np.zeros(self.shape.size, first.dtype)
        array[:1] = first
        return array

    def _refuse_elided(self) -> None:
        if self.scanner.peek(_ELIDED):
            raise self.scanner.error(
                "constant({...}) means that the dump left the values out, and XLA would invent them; dump again "
                "with XLA_FLAGS=--xla_dump_large_constants=true, or print with print_large_constants"
            )

    def _block(self, axis: int) -> None:
        scanner = self.scanner
        start = self.scanner.position
        count = 0
        self._refuse_elided()
        scanner.expect("{", f"to open dimension {axis} of the constant {self.shape}")
        if axis == self.shape.rank - 1:
            count = self._add_row(scanner.require(_ROW, "values"))
        else:
            while scanner.sees("{"):
                self._block(axis + 1)
                scanner.take(",")
                count += 1
        if not scanner.take("}"):
            raise scanner.unexpected(f"'}}' or an entry of dimension {axis} of the constant {self.shape}")
        if count != self.shape.dims[axis]:
            found = counted(count, "value" if axis == self.shape.rank - 1 else "row")
            raise scanner.error(f"the constant has {found} here, but {self.shape} needs {self.shape.dims[axis]}", start)

    def _add_row(self, row: re.Match[str]) -> int:
        words = _ELEMENT.findall(row[1])
        try:
            self.rows.append(_parse_elements(words, self.shape.type))
        except Error:
            # Again one at a time, to point at the culprit.
            for word in _ELEMENT.finditer(row[1]):
                try:
                    _parse_elements([word[0]], self.shape.type)
                except Error as error:
                    raise self.scanner.locate(error, row.start() + word.start()) from None
            raise
        return len(words)


def _parse_elements(words: list[str], element: ElementType) -> Array:
    if element.is_complex:
        for word in words:
            if "," not in word:
                raise Error(f"a {element} value is written (real, imaginary), not '{word[:40]}'")
        parts = [part.strip() for word in words for part in word[1:-1].split(",")]
        return _parse_floats(parts, element.part).view(element.dtype)
    if element.is_float:
        return _parse_floats(words, element)
    return np.array([_parse_whole(word, element) for word in words], element.working).astype(element.dtype)


def _parse_whole(word: str, element: ElementType) -> int:
    if element is PRED and word in ("true", "false"):
        return word == "true"
    if not _WHOLE.fullmatch(word):
        wanted = "true or false" if element is PRED else "a whole number"
        raise Error(f"a value of {element} must be {wanted}, not '{word[:40]}'")
    if not element.lowest <= int(word) <= element.highest:
        raise Error(f"{word} does not fit {element}")
    return int(word)


def _parse_floats(words: list[str], element: ElementType) -> Array:
    unusual = {index: word for index, word in enumerate(words) if not _DECIMAL.fullmatch(word)}
    wide = np.array([np.nan if index in unusual else float(word) for index, word in enumerate(words)])
    with np.errstate(all="ignore"):
        values = convert(wide, element)
        lost = np.isfinite(wide) & ~np.isfinite(widen(values))
    if lost.any():
        raise Error(f"{words[lost.argmax()][:40]} does not fit {element}")
    for index, word in unusual.items():
        to_bits(values)[index] = _nan_bits(word, element)
    return values


def _nan_bits(word: str, element: ElementType) -> int:
    found = _NAN_PAYLOAD.fullmatch(word)
    if not found:
        raise Error(f"a value of {element} must be a number, inf or nan, not '{word[:40]}'")
    payload = int(found[2], 16)
    if not element.has_infinity or not 0 < payload < 2**element.mantissa_bits:
        raise Error(f"{found[2][:40]} is no NaN payload of {element}")
    exponent = (2**element.exponent_bits - 1) << element.mantissa_bits
    sign = 1 << (element.bits - 1) if found[1] else 0
    return sign | exponent | payload


def format_literal(value: Value) -> str:
    if isinstance(value, tuple):
        return f"({', '.join(map(format_literal, value))})"
    words = np.array(format_elements(value), dtype=object).reshape(value.shape)
    text = _braces(words.tolist())
    if value.dtype == np.complex64:  # The shortest spelling of the largest part is past it, and XLA's parser minds.
        text = text.replace("3.4028235e+38", repr(type_of(value).highest))
    return re.sub(r"-0(?![.\d])", "-0.0", text)  # XLA's parser reads -0 as an integer, which has no sign.


def _braces(nested: _Words) -> str:
    return nested if isinstance(nested, str) else "{" + ", ".join(map(_braces, nested)) + "}"


def format_elements(array: Array) -> list[str]:
    """The text of each element, in row-major order."""
    element = type_of(array)
    flat = array.ravel()
    if element.is_complex:
        return [f"({a}, {b})" for a, b in zip(format_elements(flat.real), format_elements(flat.imag), strict=True)]
    if not element.is_float:
        return [str(value).lower() for value in widen(flat).tolist()]
    with np.errstate(all="ignore"):
        values = widen(flat)
        words = [str(value).removesuffix(".0") for value in values]
        # Text is read as f64 and rounded again, which moves a few shortest spellings of f32.
        moved = widen(convert(np.array([float(word) for word in words]), element)) != values
        for index in np.flatnonzero(moved):
            value = values[index]
            words[index] = _format_nan(flat[index : index + 1]) if np.isnan(value) else repr(float(value))
    return words


def _format_nan(nan: Array) -> str:
    element = type_of(nan)
    bits = int(to_bits(nan)[0])
    positive = bits & (2 ** (element.bits - 1) - 1)
    has_both_signs = np.isnan(widen(from_bits(np.array(positive), element)))
    sign = "-" if has_both_signs and bits != positive else ""
    payload = bits & (2**element.mantissa_bits - 1)
    is_usual = not element.has_infinity or payload == 2 ** (element.mantissa_bits - 1)
    return f"{sign}nan" if is_usual else f"{sign}nan({payload:#x})"
