"""The tests in a file. The checked values of each are its outputs, and what it expects of them checks the reference."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from reference.base.errors import Error
from reference.formats.stablehlo.operations import Operation
from reference.formats.stablehlo.reading.refining import module_of
from reference.formats.stablehlo.reading.source import Source
from reference.formats.stablehlo.reading.syntax import read_document
from reference.formats.stablehlo.upstream.checks import Tolerance, checks_in, expected_value, returning
from reference.formats.stablehlo.upstream.parallel import RUN_PARALLEL, parallel_of
from reference.ir.element_types import Array
from reference.ir.module import Module
from reference.ir.shapes import TupleShape, leaves

_SPLIT = re.compile(r"^[ \t]*// -----[ \t]*\r?$", re.MULTILINE)
_MARK = re.compile(
    r"^(?:(?!//).)*?(?<![\w.%])(?:check\.(?:expect_|eq\b)|interpreter\.(?:run_parallel|pr))", re.MULTILINE
)
_QUICK_MARK = re.compile(r"check\.e|interpreter\.")


@dataclass(frozen=True)
class Expected:
    output: int
    device: int | None  # If the program has several.
    value: Array
    tolerance: Tolerance


@dataclass(frozen=True)
class Test:
    module: Module
    expected: Sequence[Expected]
    inputs: Sequence[Array] | None = None  # None if the test does not give them.


def holds_tests(text: str) -> bool:
    is_split = "// -----" in text and _SPLIT.search(text)
    return bool(is_split or (_QUICK_MARK.search(text) and _MARK.search(text)))


def may_hold_several(text: str) -> bool:
    """Told without parsing it, since a folder may hold thousands of files with one test each."""
    if not holds_tests(text):
        return False
    checking = [function for function in text.split("func.func") if _QUICK_MARK.search(function)]
    return len(checking) > 1 or bool(_SPLIT.search(text))


def tests_in(text: str, file: str) -> dict[str, Callable[[], Test]]:
    """By name. A part of the file that cannot be read is a test that raises its error."""
    found: dict[str, Callable[[], Test]] = {}
    lines_before = 0
    for number, part in enumerate(_SPLIT.split(text), 1):
        for name, build in _tests_of_part(part, file, lines_before):
            name = name or f"part-{number}"
            found[f"{name}-{number}" if name in found else name] = build
        lines_before += part.count("\n")
    return found


def _tests_of_part(part: str, file: str, lines_before: int) -> Iterator[tuple[str, Callable[[], Test]]]:
    try:
        source = Source.of(read_document(part, file))
        checking = [each for each in source.functions.values() if checks_in(each)]
        functions = checking or ([source.main] if source.functions else [])
    except Error as error:
        yield "", partial(_refused, _moved_down(error, file, lines_before))
        return
    for function in functions:
        name = str(function.attributes["sym_name"])
        if name == "main":
            name = "" if source.name == "module" else source.name
        yield name, partial(_built, source, function, file, lines_before)


def _refused(error: Error) -> Test:
    raise error


def _moved_down(error: Error, file: str, lines: int) -> Error:
    """From a part's lines to the file's."""
    return type(error)(error.cause, file, (error.line or 1) + lines, error.column)


def _built(source: Source, function: Operation, file: str, lines_before: int) -> Test:
    try:
        return _test(source, function)
    except Error as error:
        located = source.document.tokens.locate(error, function.position)
        raise _moved_down(located, file, lines_before) from None


def _test(source: Source, function: Operation) -> Test:
    checks = checks_in(function)
    runs = [each for each in function.regions[0].operations if each.name == RUN_PARALLEL]
    inputs = None
    places: dict[str, tuple[int, int | None]]
    if len(runs) > 1:
        raise Error("a test may call run_parallel only once")
    if runs:
        parallel = parallel_of(source, function, runs[0])
        module, inputs, places = parallel.module, parallel.inputs, parallel.places
    elif checks:
        names = list(dict.fromkeys(each.actual for each in checks))
        module = module_of(source, returning(function, names))
        places = {name: (number, None) for number, name in enumerate(names)}
        if isinstance(module.result_shape, TupleShape) and len(leaves(module.result_shape)) != len(names):
            raise Error("a check must be of a tensor, and not of a tuple")
    else:
        return Test(module_of(source, function), [])
    expected = []
    for check in checks:
        if check.actual not in places:
            raise Error(f"{check.actual} is checked, but is not a result of a process that has business with others")
        value = expected_value(source, function, check)
        if value is not None:
            expected.append(Expected(*places[check.actual], value, check.tolerance))
    return Test(module, expected, inputs)
