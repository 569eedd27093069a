"""Cases that users wrote: `NAME.hlo` or `NAME.mlir`, with `NAME.npz` or `NAME.error` beside it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeAlias

from numpy.random import Generator

from cases.case import Case, Content
from cases.suitable import completed
from reference import Error, Module, parse_hlo
from reference.boundary import Signature
from reference.files import read_text
from reference.hlo.element_types import Array
from reference.memory import check_memory, peak_bytes
from reference.storage import load_arrays

# From a StableHLO file to its module and its text. That takes jaxlib, so the harness supplies it.
StablehloReader: TypeAlias = Callable[[Path], tuple[Module, str]]

_STABLEHLO_SUFFIXES = (".mlir", ".mlirbc")
_SUFFIXES = (".hlo", *_STABLEHLO_SUFFIXES)
# Listed so that a folder's cases are never passed over in silence.
_UNREAD_SUFFIXES = {".pbtxt": "GraphDef"}


def from_paths(paths: Sequence[Path], read_stablehlo: StablehloReader) -> list[Case]:
    """A file's id is its stem. In a folder, the folder's name and any subfolders come before that."""
    found: dict[str, Path] = {}
    for path in paths:
        for name, file in _named_files(path):
            if name in found and not found[name].samefile(file):
                raise Error(f"{found[name]} and {file} would both have the id '{name}'; rename one")
            found[name] = file
    return [_case(name, file, read_stablehlo) for name, file in found.items()]


def _named_files(path: Path) -> list[tuple[str, Path]]:
    if path.is_file():
        return [(path.stem, path)]
    if not path.is_dir():
        raise Error("there is no such file or folder", str(path))
    suffixes = (*_SUFFIXES, *_UNREAD_SUFFIXES)
    files = sorted(file for file in path.rglob("*") if file.suffix.lower() in suffixes and file.is_file())
    files = [file for file in files if not file.name.startswith(".")]
    if not files:
        raise Error("the folder holds no .hlo or .mlir file", str(path))
    return [((path.resolve().name / file.relative_to(path).with_suffix("")).as_posix(), file) for file in files]


def _case(name: str, file: Path, read_stablehlo: StablehloReader) -> Case:
    cause = file.with_suffix(".error")
    is_read = file.suffix.lower() not in _UNREAD_SUFFIXES
    refusal = read_text(cause).strip() if is_read and cause.is_file() else None
    return Case(name, partial(_content, file, read_stablehlo), refusal, file)


def read_program(file: Path, read_stablehlo: StablehloReader) -> tuple[Module, str | None]:
    """The module and, for StableHLO, the text."""
    if form := _UNREAD_SUFFIXES.get(file.suffix.lower()):
        raise Error(f"this release reads HLO and StableHLO, not {form}", str(file))
    if file.suffix.lower() in _STABLEHLO_SUFFIXES:
        return read_stablehlo(file)
    return parse_hlo(read_text(file), str(file)), None


def arguments_for(module: Module, stored: Path | None, random: Generator) -> list[Array]:
    """Those in the file; any that it lacks are generated."""
    check_memory(module, peak_bytes(module))
    shapes = Signature.of(module).inputs
    return completed(module, load_arrays(stored, "in", shapes) if stored else [None] * len(shapes), random)


def stored_beside(file: Path) -> Path | None:
    stored = file.with_suffix(".npz")
    return stored if stored.is_file() else None


def _content(file: Path, read_stablehlo: StablehloReader, random: Generator) -> Content:
    (module, text), stored = read_program(file, read_stablehlo), stored_beside(file)
    arguments = arguments_for(module, stored, random)
    return Content(
        module, [arguments], load_arrays(stored, "out", Signature.of(module).outputs) if stored else (), text
    )
