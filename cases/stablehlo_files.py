"""A StableHLO file as cases: one program, or the tests that it holds."""

import contextlib
from collections.abc import Callable
from functools import partial
from itertools import compress
from pathlib import Path
from typing import TypeAlias

from numpy.random import Generator

from cases.case import Content
from cases.stored import arguments_for, runs_with, stored_outputs
from reference import Error
from reference.base.files import read_bytes, read_text
from reference.formats.exported import BYTECODE, Exported, read_exported
from reference.formats.npz import stored_as_they_are
from reference.formats.stablehlo.jax_calls import with_own_arguments_only
from reference.formats.stablehlo.reader import ForeignOp, Source, read_document, read_program
from reference.formats.stablehlo.upstream.tests import Test, holds_tests, may_hold_several, tests_in

# From bytecode, or text with the ops of other dialects, to StableHLO text. The harness has jaxlib do that.
Converter: TypeAlias = Callable[[str | bytes, str], str]


def tests_of(file: Path) -> dict[str, Callable[[Generator], Content]]:
    """By name. It is empty unless the file holds several."""
    with contextlib.suppress(Error):  # The file's one case says what is wrong.
        text = read_text(file)
        if may_hold_several(text):
            tests = tests_in(text, str(file))
            if len(tests) > 1:
                return {name: partial(_test_content, build, None) for name, build in tests.items()}
    return {}


def stablehlo_content(file: Path, convert: Converter, stored: Path | None, random: Generator) -> Content:
    """Of a file that is one case."""
    data = read_bytes(file)
    exported = read_exported(data, str(file))
    if exported:
        return _exported_content(exported, file, convert, stored, random)
    text = convert(data, str(file)) if data.startswith(BYTECODE) else read_text(file)
    try:
        return _content(text, file, stored, random)
    except ForeignOp:
        return _content(convert(text, str(file)), file, stored, random)


def _content(text: str, file: Path, stored: Path | None, random: Generator) -> Content:
    if holds_tests(text):
        tests = tests_in(text, str(file))
        if len(tests) != 1:
            raise Error(f"it must hold one program, but holds {len(tests)}", str(file))
        (build,) = tests.values()
        return _test_content(build, stored, random)
    source = Source.of(read_document(text, str(file)))
    reading = read_program(source, stored_as_they_are(stored) if stored else ())
    module = reading.module
    runs = runs_with(arguments_for(module, stored, random), module, stored)
    return Content(module, runs, stored_outputs(stored, module), text if reading.is_plain else None)


def _exported_content(
    exported: Exported, file: Path, convert: Converter, stored: Path | None, random: Generator
) -> Content:
    """The stored arrays are numbered as the function's arguments are, those that it never uses included."""
    text = convert(exported.bytecode, str(file))
    source = with_own_arguments_only(Source.of(read_document(text, str(file))))
    is_taken = exported.is_taken
    if sum(is_taken) != len(source.main.regions[0].arguments):
        raise Error("the program does not take the arguments that the file lists", str(file))
    given = list(compress(stored_as_they_are(stored), is_taken)) if stored else []
    module = read_program(source, given).module
    runs = runs_with(arguments_for(module, stored, random, is_taken), module, stored, is_taken)
    return Content(module, runs, stored_outputs(stored, module))


def _test_content(build: Callable[[], Test], stored: Path | None, random: Generator) -> Content:
    test = build()
    inputs = arguments_for(test.module, stored, random) if test.inputs is None else test.inputs
    return Content(test.module, [inputs], stored_outputs(stored, test.module), expected=test.expected)
