"""Reading StableHLO and protos. jaxlib does it in a process of its own, because it can abort."""

import atexit
import threading
from pathlib import Path
from typing import Any

from conformance.workers.channel import Ending
from conformance.workers.worker import Worker
from reference import Error, Module, parse_hlo
from reference.base import limits
from reference.base.errors import CircumstanceError, wrong_type
from reference.base.files import read_bytes, read_text

_BYTECODE = b"ML\xefR"
_MOST_SECONDS = 600.0
_LOCK = threading.Lock()
_WORKER = Worker("reference", {})
atexit.register(_WORKER.stop)


def converted(function: str, source: str | bytes, file: str, *more: object) -> Any:
    """The result of a function in `conformance.delivery.through_jaxlib`."""
    with _LOCK:
        outcome = _WORKER.convert(function, (source, *more), _MOST_SECONDS)
    if outcome.status != Ending.DONE:
        complaint = outcome.output_text.partition("\n")[0] if outcome.status == Ending.CRASH else outcome.message
        raise CircumstanceError(f"jaxlib cannot convert it: {complaint or outcome.message}", file)
    error = outcome.outputs[0]
    if isinstance(error, Error):
        raise type(error)(error.cause, file, error.line, error.column)
    return outcome.outputs[0]


def parse_stablehlo(source: str | bytes, file: str = "<text>") -> Module:
    """StableHLO text or bytecode, CHLO ops included, as a verified module. Needs the `xla` extra."""
    if not isinstance(source, str | bytes):
        raise wrong_type("the program", "StableHLO text or bytecode", source)
    return _module_and_text(source, file)[0]


def read_stablehlo(path: Path) -> tuple[Module, str]:
    data = read_bytes(path)
    return _module_and_text(data if data.startswith(_BYTECODE) else read_text(path), str(path))


def _module_and_text(source: str | bytes, file: str) -> tuple[Module, str]:
    limits.TEXT.check(len(source), file)
    if isinstance(source, str):
        source = source.removeprefix("\ufeff")
    hlo, text = converted("from_stablehlo", source, file)
    try:
        return parse_hlo(hlo), text
    except Error as error:
        raise Error(f"in the HLO that it converts to, {error.cause}", file) from None
