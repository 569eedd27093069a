"""Layers of models and their gradients, as JAX lowers them. `scripts/layers/` writes the programs."""

from functools import partial
from pathlib import Path

from numpy.random import Generator

from cases.case import Case, Content
from cases.layers.draws import runs_of
from reference.formats.stablehlo.reader import Source, read_document, read_program

PROGRAMS = Path(__file__).with_name("programs")
_SMOKE = {
    "layers/attention/bf16/grouped-causal",
    "layers/conv-block/f32/strided-gradient",
    "layers/cross-entropy/f32/integer-labels-gradient",
    "layers/kv-cache/bf16/decode-donated",
    "layers/moe/f32/sorted",
    "layers/norm/bf16/rms-gradient",
    "layers/optimizer/f32/adamw",
    "layers/rope/bf16/half-split",
}


def cases() -> list[Case]:
    files = {_id_of(file): file for file in PROGRAMS.glob("*.mlir")}
    return [Case(each, partial(_content, files[each]), may_be_smoke=each in _SMOKE) for each in sorted(files)]


def _id_of(file: Path) -> str:
    """A file is `NAME.TYPE.FORM.mlir`."""
    return "layers/" + file.stem.replace(".", "/")


def _content(file: Path, random: Generator) -> Content:
    """A backend gets JAX's own text if it can, since only that says which arguments are donated."""
    text = file.read_text(encoding="utf-8")
    reading = read_program(Source.of(read_document(text, file.name)))
    runs = runs_of(text, reading.module, random)
    return Content(reading.module, runs, stablehlo_text=text if reading.is_plain else None)
