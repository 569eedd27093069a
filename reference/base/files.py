"""Reading the files that users write."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from reference.base import limits
from reference.base.errors import CircumstanceError, Error, suggestion


def read_bytes(path: Path, limit: limits.Limit = limits.TEXT) -> bytes:
    try:
        limit.check(path.stat().st_size, str(path))
        return path.read_bytes()
    except OSError as error:
        raise Error(f"cannot read the file: {error.strerror}", str(path)) from None


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns a failure to write into an error that names the file."""
    try:
        yield
    except OSError as error:
        raise Error(f"cannot write the file: {error.strerror}", str(path)) from None


def write_text(path: Path, text: str, newline: str | None = None) -> None:
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline=newline)


def read_text(path: Path) -> str:
    try:
        limits.TEXT.check(path.stat().st_size, str(path))
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise Error(f"cannot read the file: {error.strerror}", str(path)) from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise CircumstanceError("the file is not UTF-8 text; save it as UTF-8", str(path), line) from None


class TomlFile:
    """A versioned TOML file, whose complaints name the line."""

    def __init__(self, path: Path, version: int) -> None:
        self._path = path
        self._text = read_text(path)
        try:
            self.content: dict[str, Any] = tomllib.loads(self._text)
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            raise Error(f"not valid TOML: {error}", str(path)) from None
        if "version" not in self.content:
            raise Error(f"the file must start with 'version = {version}'", str(path), 1)
        found = self.content.pop("version")
        if found != version:
            hint = "; write it with no quotes" if found == str(version) else ""
            raise self.error(f"this release reads version {version}, not {found!r}{hint}", "version")

    def line_of(self, word: str, start: int = 0) -> int | None:
        """The first line after line `start` that holds `word` outside a comment."""
        lines = enumerate(self._text.split("\n")[start:], start + 1)
        return next((number for number, line in lines if word in line.partition("#")[0]), None)

    def line_of_key(self, key: str) -> int | None:
        """The line that sets it. One key may be part of another, as `or` is of `floor`."""
        lines = enumerate(self._text.split("\n"), 1)
        return next((number for number, line in lines if line.partition("=")[0].strip().strip("\"'") == key), None)

    def error(self, cause: str, word: str, start: int = 0) -> Error:
        return Error(cause, str(self._path), self.line_of(word, start))

    def refuse_unknown_keys(self, table: dict[str, Any], known: list[str], start: int = 0) -> None:
        for key in table:
            if key not in known:
                hint = suggestion(key, known) or f"; the keys are {', '.join(known)}"
                raise self.error(f"unknown key '{key}'{hint}", key, start)
