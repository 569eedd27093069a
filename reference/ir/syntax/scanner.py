"""A cursor over HLO text that knows its words, and where it is for error messages."""

import re
from collections.abc import Callable, Mapping
from typing import ClassVar, TypeVar

from reference.base import limits
from reference.base.errors import Error

T = TypeVar("T")

STRING = r'"(?:[^"\\]++|\\.)*+"'
_STRING_OR_COMMENT = re.compile(STRING + r"?|//[^\r\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_NOT_LINE_END = re.compile(r"[^\r\n]")
_SPACE = re.compile(r"[ \t\r\n]*")
_NEXT_WORD = re.compile(r"[\w%.\-]{1,40}|.", re.DOTALL)
_BRACKET_OR_STRING = re.compile(r"[][(){}]|" + STRING + '|"', re.DOTALL)
_CLOSING = {"(": ")", "[": "]", "{": "}"}
_RAW_PIECE = re.compile(STRING + r"|[\w.+\-]+|<=", re.DOTALL)

WORD = r"[A-Za-z_][A-Za-z0-9_.\-]*+"
INTEGER = r"-?[0-9]{1,20}(?![0-9])"


def token(pattern: str) -> re.Pattern[str]:
    """Compile a pattern for `Scanner.match`: it takes the space after it too."""
    return re.compile(f"(?:{pattern})[ \t\r\n]*", re.ASCII)


_WORD = token(f"({WORD})")
_INTEGER = token(f"({INTEGER})")


class Scanner:
    """The position always rests on the start of a token."""

    # What `_balanced_end` looks for. A match of several characters, such as a string, is passed over.
    _bracket_or_string: ClassVar[re.Pattern[str]] = _BRACKET_OR_STRING
    _closing: ClassVar[Mapping[str, str]] = _CLOSING

    def __init__(self, text: str, file: str | None) -> None:
        self.file = file
        limits.TEXT.check(len(text), file)
        self.text = text.removeprefix("\ufeff")
        self.position = 0
        self._depth = 0
        # Reads a called computation. The parser, which knows them, sets it.
        self.callee: Callable[[], object] = lambda: None
        if "/" in self.text:
            self.text = _STRING_OR_COMMENT.sub(self._blank_comment, self.text)
        self.move_to(0)

    def _blank_comment(self, found: re.Match[str]) -> str:
        """Comments become spaces, which keeps every line and column."""
        text = found[0]
        if text.startswith("/*") and not text[2:].endswith("*/"):
            raise self.error("this comment is never closed", found.start())
        return text if text[0] == '"' else _NOT_LINE_END.sub(" ", text)

    def error(self, cause: str, position: int | None = None) -> Error:
        position = self.position if position is None else position
        text = self.text
        line_ends = text.count("\n", 0, position) + text.count("\r", 0, position) - text.count("\r\n", 0, position)
        line_start = max(text.rfind("\n", 0, position), text.rfind("\r", 0, position)) + 1
        return Error(cause, self.file, line_ends + 1, position - line_start + 1)

    def locate(self, error: Error, position: int) -> Error:
        """Give a place to an error that has none."""
        return error if error.line else type(error)(*self.error(error.cause, position).args)

    def unexpected(self, wanted: str) -> Error:
        found = _NEXT_WORD.match(self.text, self.position)
        if not found:
            return self.error(f"expected {wanted}, but the text ends", len(self.text.rstrip()))
        return self.error(f"expected {wanted}, but found {found[0]!a}")

    @property
    def at_end(self) -> bool:
        return self.position == len(self.text)

    def move_to(self, position: int) -> None:
        self.position = _SPACE.match(self.text, position).end()  # type: ignore[union-attr]

    def sees(self, symbol: str) -> bool:
        return self.text.startswith(symbol, self.position)

    def take(self, symbol: str) -> bool:
        if not self.text.startswith(symbol, self.position):
            return False
        self.move_to(self.position + len(symbol))
        return True

    def expect(self, symbol: str, purpose: str = "") -> None:
        if not self.take(symbol):
            raise self.unexpected(f"'{symbol}' {purpose}".rstrip())

    def peek(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.text, self.position)

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        found = pattern.match(self.text, self.position)
        if found:
            self.position = found.end()
        return found

    def require(self, pattern: re.Pattern[str], wanted: str) -> re.Match[str]:
        found = self.match(pattern)
        if not found:
            raise self.unexpected(wanted)
        return found

    def word(self, wanted: str) -> str:
        return self.require(_WORD, wanted)[1]

    def integer(self) -> int:
        start = self.position
        value = int(self.require(_INTEGER, "a whole number")[1])
        if abs(value) >= 2**63:
            raise self.error(f"{value} does not fit 64 bits", start)
        return value

    def sequence(self, opening: str, read: Callable[[], T]) -> tuple[T, ...]:
        """Items between brackets, with commas between them."""
        self.expect(opening)
        closing = _CLOSING[opening]
        items = []
        if not self.take(closing):
            items.append(read())
            while self.take(","):
                items.append(read())
            if not self.take(closing):
                raise self.unexpected(f"',' or '{closing}'")
        return tuple(items)

    def nested(self, read: Callable[[], T]) -> T:
        """Read something that may hold more of its own kind."""
        self._depth += 1
        try:
            limits.admit_nesting(self._depth)
        except Error as error:
            raise self.locate(error, self.position) from None
        result = read()
        self._depth -= 1
        return result

    def raw_value(self) -> str:
        """A value kept as text: words, strings and balanced brackets with no space between them."""
        start = self.position
        end = start
        while end < len(self.text):
            if self.text[end] in _CLOSING:
                end = self._balanced_end(end)
            else:
                piece = _RAW_PIECE.match(self.text, end)
                if not piece:
                    break
                end = piece.end()
            if self.text[end - 1] in '}"':
                break
        if end == start:
            raise self.error("this string is never closed") if self.sees('"') else self.unexpected("a value")
        self.move_to(end)
        return self.text[start:end]

    def _balanced_end(self, start: int) -> int:
        awaited = []
        for found in self._bracket_or_string.finditer(self.text, start):
            symbol = found[0]
            if symbol in self._closing:
                awaited.append(self._closing[symbol])
            elif symbol == '"':
                raise self.error("this string is never closed", found.start())
            elif len(symbol) == 1:
                wanted = awaited.pop()
                if symbol != wanted:
                    raise self.error(f"expected '{wanted}', but found '{symbol}'", found.start())
            if not awaited:
                return found.end()
        raise self.error(f"this '{self.text[start]}' is never closed", start)
