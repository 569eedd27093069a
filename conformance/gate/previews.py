"""A failing program and its inputs as text, cut to a size that a report can hold."""

from collections.abc import Sequence

from cases.case import Content
from conformance.delivery.translating import translated
from reference import print_hlo
from reference.formats.stablehlo.printer import text_of
from reference.ir.element_types import Array, type_of
from reference.ir.module import Dialect
from reference.ir.shapes import ArrayShape
from reference.ir.syntax.literals import format_elements

_MOST_PROGRAM_CHARACTERS = 20_000
_MOST_INPUTS_SHOWN = 8
_MOST_VALUES_SHOWN = 24


def inputs_preview(inputs: Sequence[Array]) -> str:
    lines = []
    for number, array in enumerate(inputs[:_MOST_INPUTS_SHOWN]):
        values = format_elements(array.flat[:_MOST_VALUES_SHOWN])
        if array.size > _MOST_VALUES_SHOWN:
            values.append("...")
        lines.append(f"in{number} = {ArrayShape(type_of(array), array.shape)} {{{', '.join(values)}}}")
    if len(inputs) > _MOST_INPUTS_SHOWN:
        lines.append("...")
    return "\n".join(lines)


def program_text(content: Content, dialect: Dialect) -> str:
    """Of a program that is in the ops of this dialect."""
    if dialect is Dialect.HLO:
        return print_hlo(content.module)
    return content.stablehlo_text or text_of(translated(content.module, dialect, keeps_chlo=True))


def program_preview(content: Content, dialect: Dialect) -> str:
    text = program_text(content, dialect)
    if len(text) > _MOST_PROGRAM_CHARACTERS:
        return text[:_MOST_PROGRAM_CHARACTERS] + "\n[...]"
    return text
