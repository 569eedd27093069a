"""Cases that users wrote: `NAME.hlo`, with `NAME.npz` or `NAME.error` beside it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from numpy.random import Generator

from cases import inputs
from cases.case import Case, Content
from reference import Error, Module, parse_hlo
from reference.files import read_text
from reference.hlo.element_types import Array
from reference.hlo.shapes import leaves
from reference.memory import check_memory, peak_bytes
from reference.storage import load_arrays

_SUFFIX = ".hlo"
# Listed so that a folder's cases are never passed over in silence.
_UNREAD_SUFFIXES = {".mlir": "StableHLO", ".pbtxt": "GraphDef"}


def from_paths(paths: Sequence[Path]) -> list[Case]:
    """A file's id is its stem. In a folder, the folder's name and any subfolders come before that."""
    found: dict[str, Path] = {}
    for path in paths:
        for name, file in _named_files(path):
            if name in found and not found[name].samefile(file):
                raise Error(f"{found[name]} and {file} would both have the id '{name}'; rename one")
            found[name] = file
    return [_case(name, file) for name, file in found.items()]


def _named_files(path: Path) -> list[tuple[str, Path]]:
    if path.is_file():
        return [(path.stem, path)]
    if not path.is_dir():
        raise Error("there is no such file or folder", str(path))
    suffixes = (_SUFFIX, *_UNREAD_SUFFIXES)
    files = sorted(file for file in path.rglob("*") if file.suffix.lower() in suffixes and file.is_file())
    files = [file for file in files if not file.name.startswith(".")]
    if not files:
        raise Error(f"the folder holds no {_SUFFIX} file", str(path))
    return [((path.resolve().name / file.relative_to(path).with_suffix("")).as_posix(), file) for file in files]


def _case(name: str, file: Path) -> Case:
    cause = file.with_suffix(".error")
    is_read = file.suffix.lower() not in _UNREAD_SUFFIXES
    refusal = read_text(cause).strip() if is_read and cause.is_file() else None
    return Case(name, partial(_content, file), refusal, file)


def read_module(file: Path) -> Module:
    if form := _UNREAD_SUFFIXES.get(file.suffix.lower()):
        raise Error(f"this release reads HLO text, not {form}", str(file))
    return parse_hlo(read_text(file), str(file))


def arguments_for(module: Module, stored: Path | None, random: Generator) -> list[Array]:
    """Those in the file; any that it lacks are generated."""
    check_memory(module, peak_bytes(module))
    shapes = leaves(*module.parameter_shapes)
    given = load_arrays(stored, "in", shapes) if stored else [None] * len(shapes)
    return [
        inputs.modest(random, shape.type, shape.dims) if array is None else array
        for array, shape in zip(given, shapes, strict=True)
    ]


def stored_beside(file: Path) -> Path | None:
    stored = file.with_suffix(".npz")
    return stored if stored.is_file() else None


def _content(file: Path, random: Generator) -> Content:
    module, stored = read_module(file), stored_beside(file)
    arguments = arguments_for(module, stored, random)
    return Content(module, [arguments], load_arrays(stored, "out", leaves(module.result_shape)) if stored else ())
