"""The text inside `dense<...>`, read and written without losing a bit."""

import re

import numpy as np

from reference.base import limits
from reference.base.errors import Error, counted
from reference.ir.element_types import PRED, Array, ElementType, convert, from_bits, to_bits, type_of, widen
from reference.ir.shapes import ArrayShape, Dims
from reference.ir.syntax.literals import format_elements

_WORD = re.compile(r"[^\s\[\](),]++")
_NOT_BRACKETS = re.compile(r"\([^()]*+\)|[^\s\[\](),]++")
_WHOLE = re.compile(r"-?(?:[0-9]{1,40}|0x[0-9a-fA-F]{1,16})")
_DECIMAL = re.compile(r"[-+]?[0-9]++\.[0-9]*+(?:[eE][-+]?[0-9]+)?")
_BITS = re.compile(r"0x[0-9a-fA-F]{1,16}")
# As MLIR does, a longer constant is written as its bytes.
_MOST_LISTED = 100


def read_dense(text: str, shape: ArrayShape) -> Array:
    limits.MEMORY.check(shape.bytes)
    text = text.strip()
    if text.startswith('"'):
        flat = _from_bytes(text, shape)
    else:
        flat = _from_words(_WORD.findall(text), shape.type)
        _check_nesting(text, shape)
    if flat.size == 1 and shape.size != 1:
        return np.broadcast_to(flat.reshape(()), shape.dims)
    array = flat.reshape(shape.dims)
    array.flags.writeable = False
    return array


def _check_nesting(text: str, shape: ArrayShape) -> None:
    outline = "".join(_NOT_BRACKETS.sub("v", text).split())
    if ("(" in text) != shape.type.is_complex and "v" in outline:
        raise Error("a complex value, and no other, is written (real, imaginary)")
    if shape.type.is_complex and len(_WORD.findall(text)) != 2 * outline.count("v"):
        raise Error("a complex value is written (real, imaginary)")
    if outline == "v" or (not shape.size and "v" not in outline):
        return
    count = outline.count("v")
    if count != shape.size:
        raise Error(f"the constant has {counted(count, 'value')}, but {shape} needs {shape.size:,}")
    if outline != _outline(shape.dims):
        raise Error(f"the constant's brackets do not fit {shape}")


def _outline(dims: Dims) -> str:
    outline = "v"
    for size in reversed(dims):
        outline = "[" + ",".join([outline] * size) + "]"
    return outline


def _from_bytes(text: str, shape: ArrayShape) -> Array:
    """Little-endian, for all of the elements or for just one."""
    element = shape.type
    try:
        if not text.startswith('"0x') or not text.endswith('"'):
            raise ValueError
        data = np.frombuffer(bytes.fromhex(text[3:-1]), np.uint8)
    except ValueError:
        raise Error('a constant in quotes must be "0x" and then two hexadecimal digits for each byte') from None
    width = element.dtype.itemsize
    if element is PRED and len(data) != shape.size and len(data) == -(-shape.size // 8):
        # Older releases of MLIR pack eight to a byte.
        return np.unpackbits(data, count=shape.size, bitorder="little").astype(bool)
    if len(data) not in (width, width * shape.size):
        raise Error(f"the constant has {counted(len(data), 'byte')}, but {shape} needs {shape.bytes:,}")
    if element is PRED:
        return np.asarray(data != 0)
    return from_bits(data, element) if element.bits < 8 else data.view(element.dtype)


def _from_words(words: list[str], element: ElementType) -> Array:
    if element.is_complex:
        return _floats(words[: len(words) // 2 * 2], element.part).view(element.dtype)
    if element.is_float:
        return _floats(words, element)
    return np.array([_whole(word, element) for word in words], element.working).astype(element.dtype)


def _whole(word: str, element: ElementType) -> int:
    if element is PRED and word in ("true", "false"):
        return word == "true"
    if not _WHOLE.fullmatch(word):
        raise Error(f"a value of {element} must be a whole number, not '{word[:40]}'")
    value = int(word, 16 if "x" in word else 10)
    # MLIR's integers have no sign of their own, so 255 is a way to write the i8 that is -1.
    if element.highest < value < 2**element.bits:
        return int(value - 2**element.bits)
    if not element.lowest <= value <= element.highest:
        raise Error(f"{word} does not fit {element}")
    return value


def _floats(words: list[str], element: ElementType) -> Array:
    patterns = {index: word for index, word in enumerate(words) if not _DECIMAL.fullmatch(word)}
    wide = np.array([0.0 if index in patterns else float(word) for index, word in enumerate(words)])
    with np.errstate(all="ignore"):
        values = convert(wide, element)
    for index, word in patterns.items():
        if not _BITS.fullmatch(word) or int(word, 16) >= 2**element.bits:
            raise Error(f"a value of {element} must have a decimal point, or be its bits in hex, unlike '{word[:40]}'")
        values.view(f"u{values.itemsize}")[index] = int(word, 16)
    return values


def dense_text(array: Array) -> str:
    element = type_of(array)
    if not array.size:
        return "dense<>"
    if not any(array.strides) or _is_splat(array):
        (word,) = _words(array.flat[:1])
        return f"dense<{word}>"
    if array.size > _MOST_LISTED and element.bits >= 8:
        return f'dense<"0x{array.tobytes().hex().upper()}">'
    nested = np.array(_words(array.ravel()), dtype=object).reshape(array.shape).tolist()
    return f"dense<{_brackets(nested)}>"


def _is_splat(array: Array) -> bool:
    rows = np.frombuffer(array.tobytes(), np.uint8).reshape(array.size, -1)
    return bool((rows == rows[0]).all())


def _brackets(nested: str | list[str]) -> str:
    return nested if isinstance(nested, str) else "[" + ", ".join(map(_brackets, nested)) + "]"


def _words(flat: Array) -> list[str]:
    element = type_of(flat)
    if element.is_complex:
        return [f"({a},{b})" for a, b in zip(_words(flat.real), _words(flat.imag), strict=True)]
    words = format_elements(flat)
    if not element.is_float:
        return words
    digits = -(-element.bits // 4)
    is_finite = np.isfinite(widen(flat))
    return [
        with_point(word) if is_number else f"0x{int(bits):0{digits}X}"
        for word, is_number, bits in zip(words, is_finite, to_bits(np.ascontiguousarray(flat)), strict=True)
    ]


def with_point(number: str) -> str:
    """MLIR takes a number without a decimal point for an integer."""
    mantissa, mark, exponent = number.partition("e")
    return number if "." in mantissa else f"{mantissa}.0{mark}{exponent}"
