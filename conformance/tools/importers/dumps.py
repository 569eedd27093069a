"""Making cases from a folder that `--xla_dump_to` wrote."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from conformance.workers.jaxlib_process import converted, parse_stablehlo
from reference import Error, Module, parse_hlo, print_hlo
from reference.base.files import read_text, write_text
from reference.formats.npz import save_arrays
from reference.formats.snapshots import read_snapshot
from reference.interpreter.boundary import Signature
from reference.ir.element_types import Array
from reference.ir.given import checked_value

_FILE = re.compile(
    r"(?P<module>.*module_\d+\..+?)(?:(?P<before>\.before_optimizations\.txt)|(?P<after>\.[\w.]*?after_optimizations\.txt)"
    r"|(?P<mlir>/module\.mlir)|(?P<snapshot>\.(?:snapshot\.-?\d+|execution_\d+\.hlo_unoptimized_snapshot)\.(?:pb|txt)))"
)


class Imported(NamedTuple):
    is_written: bool
    text: str


@dataclass
class _Dumped:
    """What the dump holds of one module. The keys say whether a form is the optimized one."""

    files: defaultdict[bool, list[Path]] = field(default_factory=lambda: defaultdict(list))
    snapshots: list[Path] = field(default_factory=list)


def import_dump(folder: Path, output: Path) -> Iterator[Imported]:
    """A case for each module, before and after optimization, and for each distinct execution.

    A snapshot's result is left out: it is the backend's answer, which may be the very thing in doubt.
    """
    if not folder.is_dir():
        raise Error("there is no such folder", str(folder))
    modules: defaultdict[str, _Dumped] = defaultdict(_Dumped)
    for path in sorted(folder.rglob("*"), key=lambda path: (path.suffix == ".mlir", path)):
        found = _FILE.fullmatch(path.relative_to(folder).as_posix())
        if found:
            dumped = modules[found["module"]]
            if found["snapshot"]:
                dumped.snapshots.append(path)
            else:
                dumped.files[bool(found["after"])].append(path)
    if not modules:
        raise Error("the folder holds no module; run the program with XLA_FLAGS=--xla_dump_to=FOLDER", str(folder))
    for name, dumped in sorted(modules.items()):
        yield from _import_module(output / name, dumped)


def _import_module(stem: Path, dumped: _Dumped) -> Iterator[Imported]:
    protos: dict[bool, tuple[bytes, Path]] = {}
    runs: dict[tuple[bytes, ...], list[Array]] = {}
    for path in dumped.snapshots:
        try:
            if path.suffix == ".txt":
                raise Error("only binary snapshots are read; dump without --xla_dump_hlo_as_text", str(path))
            snapshot = read_snapshot(path)
        except Error as error:
            yield Imported(False, f"passed over {error}")
            continue
        protos[snapshot.is_optimized] = snapshot.module, path
        runs[tuple(each.tobytes() for each in snapshot.arguments)] = snapshot.arguments
    for is_optimized in sorted({*protos, *dumped.files}):
        try:
            module = _first_readable(protos.get(is_optimized), dumped.files[is_optimized])
        except Error as error:
            yield Imported(False, f"passed over {error}")
            continue
        for number, arguments in enumerate([*runs.values()] or [None], 1):
            name = stem.name
            if is_optimized:
                name += "-optimized"
            if number > 1:
                name += f"-run{number}"
            yield _write(stem.with_name(f"{name}.hlo"), module, arguments)


def _first_readable(proto: tuple[bytes, Path] | None, files: list[Path]) -> Module:
    """Text may lack its large constants; a snapshot and module.mlir never do."""
    if proto:
        return parse_hlo(converted("through_jaxlib.from_proto", proto[0], str(proto[1])), f"the module in {proto[1]}")
    try:
        parse = parse_stablehlo if files[0].suffix == ".mlir" else parse_hlo
        return parse(read_text(files[0]), str(files[0]))
    except Error:
        if len(files) == 1:
            raise
        return _first_readable(None, files[1:])


def _write(file: Path, module: Module, arguments: list[Array] | None) -> Imported:
    text = print_hlo(module)
    remark = "generated inputs"
    if file.exists() and read_text(file) != text:
        return Imported(False, f"passed over {file}: it exists, and holds another program")
    write_text(file, text)
    if arguments is not None:
        try:
            pairs = zip(arguments, Signature.of(module).inputs, strict=True)
            save_arrays(file.with_suffix(".npz"), [checked_value(*pair, "an argument") for pair in pairs])
            remark = "real inputs"
        except (Error, ValueError) as error:
            remark += f"; the snapshot's do not fit: {error}"
    return Imported(True, f"{file} ({remark})")
