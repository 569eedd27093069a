"""StableHLO text to a verified module."""

from collections.abc import Sequence
from dataclasses import dataclass

from reference.base.errors import wrong_type
from reference.base.garbage import paused_collector
from reference.formats.stablehlo.operations import Operation, Signature
from reference.formats.stablehlo.reading.dialects import ForeignOp
from reference.formats.stablehlo.reading.refining import module_of
from reference.formats.stablehlo.reading.source import Source
from reference.formats.stablehlo.reading.syntax import read_document
from reference.formats.stablehlo.types import Unbounded
from reference.ir.element_types import Array
from reference.ir.module import Module
from reference.ir.shapes import TupleShape
from reference.ops.custom_calls.targets import is_python_callback

__all__ = ["ForeignOp", "Reading", "Source", "parse_stablehlo", "read_document", "read_program"]

_OWN_DIALECTS = ("stablehlo.", "func.", "sdy.")


@dataclass(frozen=True)
class Reading:
    module: Module
    # Whether a backend can take the text as it is.
    # It then has a @main, no tuple among its arguments or results, known sizes, no CHLO and no callback.
    is_plain: bool


def parse_stablehlo(text: str, file: str = "<text>") -> Module:
    """Parse and verify StableHLO text, pretty or generic. Bad input raises `Error`, with its file, line and column.

    If the program has unbounded sizes, `evaluate` and `assert_conforms` take them from its arguments.
    """
    if not isinstance(text, str):
        raise wrong_type("the program", "StableHLO text, such as path.read_text() returns", text)
    with paused_collector():
        source = Source.of(read_document(text, file))
        return module_of(source, source.main)


def read_program(source: Source, arguments: Sequence[Array | None] = ()) -> Reading:
    with paused_collector():
        module = module_of(source, source.main, arguments)
    operations = (each for function in source.functions.values() for each in function.regions[0].walk())
    is_plain = "main" in source.functions and _has_plain_signature(source.main) and all(map(_is_plain, operations))
    return Reading(module, is_plain)


def _has_plain_signature(main: Operation) -> bool:
    signature = main.attributes.get("function_type")
    if not isinstance(signature, Signature):
        return False
    return not any(isinstance(each, TupleShape | Unbounded) for each in (*signature.operands, *signature.results))


def _is_plain(operation: Operation) -> bool:
    has_known_sizes = not any(isinstance(each, Unbounded) for each in operation.result_types)
    is_an_op_in_disguise = operation.target.startswith(("mhlo.", "stablehlo."))
    is_portable = not is_an_op_in_disguise and not is_python_callback(operation.target)
    return operation.name.startswith(_OWN_DIALECTS) and has_known_sizes and is_portable
