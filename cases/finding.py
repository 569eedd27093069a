"""Finding the files of users' cases. None is left out in silence."""

import os
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from reference.base.errors import CircumstanceError, Error

STABLEHLO_SUFFIXES = (".mlir", ".mlirbc")
GRAPH_SUFFIXES = (".pbtxt", ".pb")
_SUFFIXES = (".hlo", *STABLEHLO_SUFFIXES, *GRAPH_SUFFIXES)


def named_programs(path: Path) -> list[tuple[str, Path]]:
    """A file's id is its stem. In a folder, the folder's name and any subfolders come before that."""
    if os.path.isfile(path):
        return [(path.stem, path)]
    if not os.path.isdir(path):
        raise Error("there is no such file or folder", str(path))
    programs = sorted(_programs_in(path, frozenset()))
    if not programs:
        raise Error("the folder holds no .hlo, .mlir or .pbtxt file", str(path))
    folder = path.resolve().name
    return [((folder / file.relative_to(path).with_suffix("")).as_posix(), file) for file in programs]


def holds_programs(folder: Path) -> bool:
    return any(_programs_in(folder, frozenset()))


def _programs_in(folder: Path, enclosing: frozenset[Path]) -> Iterator[Path]:
    """Links are followed. A program that cannot be read is still a case, whose result says so."""
    real = folder.resolve()
    if real in enclosing:  # A link that leads back up.
        return
    try:
        entries = list(folder.iterdir())
    except OSError as error:
        raise Error(f"cannot read the folder: {error.strerror}", str(folder)) from None
    for entry in entries:
        if os.path.isdir(entry):
            yield from _programs_in(entry, enclosing | {real})
        elif entry.name.startswith("."):
            continue
        elif entry.suffix.lower() in _SUFFIXES:
            _refuse_special(entry)
            yield entry
        elif not os.path.exists(entry) and not entry.suffix[1:].isalpha():
            raise Error("this leads nowhere, and may stand for a folder of cases; mend or remove it", str(entry))


def _refuse_special(file: Path) -> None:
    """Reading a pipe would wait for ever."""
    if os.path.exists(file) and not os.path.isfile(file):
        raise CircumstanceError("this has the name of a case's file, but is not a plain file", str(file))


def beside(program: Path, suffix: str) -> Path | None:
    """The file with the program's stem and this suffix, in any letter case. It may be a link that leads nowhere."""
    found = spellings_beside(program, suffix)
    for file in found:
        _refuse_special(file)
    for other in found[1:]:
        # Where the file system ignores case, every spelling is the one file.
        if not is_same_file(found[0], other):
            raise CircumstanceError(f"{found[0].name} and {other.name} are both beside it; keep one", str(program))
    return found[0] if found else None


def spellings_beside(program: Path, suffix: str) -> list[Path]:
    stem = str(program.with_suffix(""))
    choices = [dict.fromkeys((letter, letter.upper())) for letter in suffix]
    names = (stem + "".join(letters) for letters in product(*choices))
    return [Path(name) for name in names if os.path.lexists(name)]


def is_same_file(a: Path, b: Path) -> bool:
    try:
        return a.samefile(b)
    except OSError:
        return a == b
