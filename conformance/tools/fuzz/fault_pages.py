"""Known faults from a Markdown page: each `hlo` block is a program that shows one, after the words that say which."""

import re
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from cases.building.suitable import completed
from cases.case import Case, Content
from reference import Error, Module, evaluate, parse_hlo
from reference.base.errors import counted
from reference.base.files import read_text
from reference.interpreter.boundary import Signature
from reference.ir.element_types import Array
from reference.ir.shapes import ArrayShape

PAGE_SUFFIX = ".md"
_BLOCK = re.compile(r"^```hlo[ \t]*\n(.*?)^```", re.DOTALL | re.IGNORECASE | re.MULTILINE)
# In a comment on a program's first line, as in "// in0 = {1, 2}; in1 = 0".
_INPUT = re.compile(r"\bin(\d{1,9})\s*=\s*([^;]+)")


class Shown(NamedTuple):
    """A program that shows a known fault."""

    case: Case
    reason: str
    is_shrunk: bool = False  # Whether the fuzzer's own shrinking made it.


def page_beside(expectations: Path) -> Path:
    return expectations.with_suffix(f".faults{PAGE_SUFFIX}")


def faults_on(page: Path) -> list[Shown]:
    text = read_text(page)
    found = []
    start = 0
    for block in _BLOCK.finditer(text):
        paragraph = re.split(r"\n\s*\n", text[start : block.start()].strip())[-1]
        start = block.end()
        line = text.count("\n", 0, block.start(1)) + 1
        module = parse_hlo("\n" * (line - 1) + block[1], str(page))  # So that an error names the page's line.
        try:
            given = _given_inputs(module, block[1].lstrip().partition("\n")[0])
        except Error as error:
            raise Error(f"in the inputs: {error.cause}", str(page), line) from None
        case = Case(f"{page.name}:{line}", partial(_content, module, given), path=page)
        found.append(Shown(case, " ".join(paragraph.split()) or "The page gives no reason."))
    return found


def _content(module: Module, given: list[Array | None], random: Generator) -> Content:
    return Content(module, [completed(module, given, random)])


def _given_inputs(module: Module, first_line: str) -> list[Array | None]:
    shapes = Signature.of(module).inputs
    given: list[Array | None] = [None] * len(shapes)
    for number, literal in _INPUT.findall(first_line.partition("//")[2]):
        if int(number) >= len(shapes):
            raise Error(f"there is no in{number}: the program has {counted(len(shapes), 'input')}")
        given[int(number)] = _array(shapes[int(number)], literal.strip())
    return given


def _array(shape: ArrayShape, literal: str) -> Array:
    """One value fills the whole array."""
    written = ArrayShape(shape.type, shape.dims if literal.startswith("{") else ())
    value = evaluate(parse_hlo(f"ENTRY main {{ r = {written} constant({literal}) }}"))
    return np.array(np.broadcast_to(np.asarray(value), shape.dims))
