"""The exception that bad input raises, and the one by which a backend declines."""

import difflib
from collections.abc import Iterable


class Error(Exception):
    """Bad input: its cause and, where it came from a file, its place."""

    def __init__(self, cause: str, file: str | None = None, line: int | None = None, column: int | None = None) -> None:
        super().__init__(cause, file, line, column)
        self.cause, self.file, self.line, self.column = cause, file, line, column

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line, self.column) if part is not None)
        return f"{place}: {self.cause}" if place else self.cause


class Unsupported(Exception):
    """Raise this from a backend to decline a program. It does not break the gate."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """A "did you mean" clause for a misspelt word, or nothing."""
    by_folded_case = {name.lower(): name for name in known}
    close = difflib.get_close_matches(word[:100].lower(), by_folded_case, n=1, cutoff=0.75)
    return f"; did you mean '{by_folded_case[close[0]]}'?" if close else ""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
