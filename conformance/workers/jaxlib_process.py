"""Reading what is not text. jaxlib does it in a process of its own, because it can abort."""

import atexit
import threading
from typing import Any

import reference
from conformance.workers.channel import Ending
from conformance.workers.worker import Worker
from reference import Error, Module
from reference.base import limits
from reference.base.errors import CircumstanceError, wrong_type
from reference.formats.exported import read_exported
from reference.formats.stablehlo.jax_calls import with_own_arguments_only
from reference.formats.stablehlo.reader import ForeignOp, Source, read_document, read_program

_MOST_SECONDS = 600.0
_LOCK = threading.Lock()
_WORKER = Worker("reference", {})
atexit.register(_WORKER.stop)


def converted(function: str, source: str | bytes, file: str, *more: object) -> Any:
    """The result of a function in `conformance.delivery`, named as "module.function"."""
    with _LOCK:
        outcome = _WORKER.convert(function, (source, *more), _MOST_SECONDS)
    if outcome.status != Ending.DONE:
        complaint = outcome.output_text.partition("\n")[0] if outcome.status == Ending.CRASH else outcome.message
        raise CircumstanceError(f"jaxlib cannot convert it: {complaint or outcome.message}", file)
    error = outcome.outputs[0]
    if isinstance(error, Error):
        raise type(error)(error.cause, file, error.line, error.column)
    return outcome.outputs[0]


def as_stablehlo_text(source: str | bytes, file: str) -> str:
    """From bytecode, a portable artifact, or text with the ops of MHLO or VHLO."""
    limits.TEXT.check(len(source), file)
    function = "artifacts.text_of" if isinstance(source, bytes) else "through_jaxlib.without_other_dialects"
    return converted(function, source, file)


def parse_stablehlo(source: str | bytes | bytearray, file: str = "<text>") -> Module:
    """As `reference.parse_stablehlo`. With jax, it also takes bytecode, a serialized `jax.export`, and MHLO's ops."""
    if not isinstance(source, str | bytes | bytearray):
        raise wrong_type("the program", "StableHLO text or bytecode", source)
    exported = None if isinstance(source, str) else read_exported(bytes(source), file)
    if exported:
        document = read_document(as_stablehlo_text(exported.bytecode, file), file)
        return read_program(with_own_arguments_only(Source.of(document))).module
    text = source if isinstance(source, str) else as_stablehlo_text(bytes(source), file)
    try:
        return reference.parse_stablehlo(text, file)
    except ForeignOp:
        return reference.parse_stablehlo(as_stablehlo_text(text, file), file)
