"""Cases from a folder of programs that JAX lowered. A file is `NAME.TYPE.FORM.mlir`."""

from collections.abc import Container
from functools import partial
from pathlib import Path

from numpy.random import Generator

from cases.building.draws import runs_of
from cases.case import Case, Content
from reference.formats.stablehlo.reader import Source, read_document, read_program


def from_folder(family: str, folder: Path, smoke: Container[str]) -> list[Case]:
    files = {f"{family}/{file.stem.replace('.', '/')}": file for file in folder.glob("*.mlir")}
    return [
        Case(each, partial(_content, files[each]), may_be_smoke=False, is_smoke=each in smoke) for each in sorted(files)
    ]


def _content(file: Path, random: Generator) -> Content:
    """A backend gets JAX's own text if it can, since only that says which arguments are donated."""
    text = file.read_text(encoding="utf-8")
    reading = read_program(Source.of(read_document(text, file.name)))
    runs = runs_of(text, reading.module, random)
    return Content(reading.module, runs, stablehlo_text=text if reading.is_plain else None)
