"""How an export's programs and inputs are known again: in its files, and when the verdict asks for them."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from conformance.gate.suite import digest
from conformance.protocol import Source
from reference.base.files import read_text
from reference.ir.element_types import Array


def program_digest(file: Path) -> str:
    """Of the text, so that a copy with other line ends is the same program."""
    return digest([read_text(file)])


def source_digest(source: Source) -> str:
    return digest([source.hlo_text, source.stablehlo_text or ""])


def run_digest(inputs: Sequence[Array]) -> str:
    return digest(f"{array.shape} {hashlib.sha256(array.tobytes()).hexdigest()}" for array in inputs)
