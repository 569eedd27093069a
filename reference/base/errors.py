"""The exceptions that bad input raises and by which a backend declines, and help with their wording."""

import difflib
from collections.abc import Iterable


class Error(Exception):
    """Bad input: its cause and, where it came from a file, its place."""

    def __init__(self, cause: str, file: str | None = None, line: int | None = None, column: int | None = None) -> None:
        super().__init__(cause, file, line, column)
        self.cause = cause
        self.file = file
        self.line = line
        self.column = column

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line, self.column) if part is not None)
        return f"{place}: {self.cause}" if place else self.cause


class Unsupported(Exception):
    """Raise this from a backend to decline a program. It does not break the gate."""


class CircumstanceError(Error):
    """It says nothing against the program: a file is unreadable, a definition is missing, or memory is short."""


def is_circumstantial(error: BaseException) -> bool:
    """An error is often reworded on its way up, so those that it was raised over count too."""
    if isinstance(error, CircumstanceError | ImportError | MemoryError | OSError):
        return True
    earlier = error.__cause__ or error.__context__
    return earlier is not None and is_circumstantial(earlier)


def wrong_type(role: str, wanted: str, value: object) -> Error:
    """For a caller who passed the wrong thing to a public function."""
    return Error(f"{role} must be {wanted}, not {type(value).__name__}")


def suggestion(word: str, known: Iterable[str]) -> str:
    """A "did you mean" clause for a misspelt word, or nothing."""
    by_folded_case = {name.lower(): name for name in known}
    close = difflib.get_close_matches(word[:100].lower(), by_folded_case, n=1, cutoff=0.75)
    return f"; did you mean '{by_folded_case[close[0]]}'?" if close else ""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
