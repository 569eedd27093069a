"""Reading shapes such as `(f32[2,<=3]{0,1:T(8,128)}, b(s32[4]), token[])`."""

import re
from dataclasses import replace
from functools import lru_cache

from reference.base.errors import Error
from reference.ir import element_types
from reference.ir.shapes import ArrayShape, Layout, Shape, TupleShape
from reference.ir.syntax.scanner import WORD, Scanner, token

STARTS_SHAPE = token(rf"\(|{WORD}\s*\[|b\s*\(")
_STARTS_BUFFER = token(r"b\s*\(")
# A brace after a shape may open a computation's body instead; that starts with a name.
_ARRAY = token(rf"({WORD})\s*\[([^][{{}}()]*+)\](?:\s*\{{(?=\s*[-0-9:}}])([^{{}}]*+)\}})?")
_SIZE = re.compile(r"\s*(<=)?\s*(-?[0-9]{1,20})\s*")
_LAYOUT_DETAILS = re.compile(r"(?:(?:[A-Z]+|[#*])(?:\([\w,*+~:;]*\))+)*")


def read_shape(scanner: Scanner) -> Shape:
    if scanner.sees("("):
        return TupleShape(scanner.nested(lambda: scanner.sequence("(", lambda: read_shape(scanner))))
    if scanner.match(_STARTS_BUFFER):
        return _read_buffer(scanner)
    return _read_array(scanner, "a shape such as f32[2,3]")


def _read_buffer(scanner: Scanner) -> ArrayShape:
    start = scanner.position
    array = _read_array(scanner, "the buffer's array, as in b(f32[16])")
    if array.type is element_types.TOKEN:
        raise scanner.error("a buffer holds an array, not a token", start)
    scanner.expect(")", "to close the buffer's shape")
    return replace(array, is_buffer=True)


def _read_array(scanner: Scanner, wanted: str) -> ArrayShape:
    start = scanner.position
    found = scanner.require(_ARRAY, wanted)
    try:
        shape = _array_shape(*found.groups())
        shape.check()
    except Error as error:
        raise scanner.locate(error, start) from None
    return shape


def parse_shape(text: str) -> Shape:
    scanner = Scanner(text, None)
    try:
        shape = read_shape(scanner)
        if not scanner.at_end:
            raise scanner.unexpected("the shape's end")
    except Error as error:
        raise Error(f"in the shape '{text}': {error.cause}") from None
    return shape


@lru_cache(maxsize=4096)
def _array_shape(type_name: str, dims_text: str, layout_text: str | None) -> ArrayShape:
    element = element_types.named(type_name)
    sizes = _sizes(dims_text)
    if element is element_types.TOKEN and sizes:
        raise Error("a token has no dimensions; write token[]")
    bounded = frozenset(axis for axis, size in enumerate(sizes) if size[1])
    layout = None if layout_text is None else _layout(layout_text)
    return ArrayShape(element, tuple(int(size[2]) for size in sizes), layout, bounded)


def _sizes(text: str) -> list[re.Match[str]]:
    if not text.strip():
        return []
    sizes = []
    for part in text.split(","):
        if part.strip() == "?":
            raise Error("a dimension of unbounded size, '?', cannot be evaluated; give its size")
        size = _SIZE.fullmatch(part)
        if not size:
            raise Error(f"a dimension must be a whole number, not '{part.strip()[:40]}'")
        sizes.append(size)
    return sizes


def _layout(text: str) -> Layout:
    order, _, details = "".join(text.split()).partition(":")
    if not _LAYOUT_DETAILS.fullmatch(details):
        raise Error(f"the layout's suffix '{details[:40]}' is not of the form T(8,128)E(4)S(1)")
    # With its spaces, so that "1 0" is not taken for 10.
    sizes = _sizes(text.partition(":")[0]) if order else []
    return Layout(tuple(int(size[2]) for size in sizes), details)
