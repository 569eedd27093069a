"""Where in a user's source an instruction came from, by its metadata."""

import re

from reference.base.errors import Error
from reference.ir.module import Instruction, Module
from reference.ir.syntax.attributes import unquoted
from reference.ir.syntax.scanner import STRING

_FIELD = re.compile(rf"(\w+)=({STRING}|\d+)", re.DOTALL)
_ROW = re.compile(r"\s*(\d+)\s+(.*?)\s*")


def source_line(module: Module, instruction: Instruction) -> str:
    """Such as "model.py:41, in layer (jit(step)/tanh)", with the parts that are known."""
    fields = _fields(instruction.annotations.get("metadata", ""))
    tables = _tables(module.source_tables)

    def row(table: str, owner: dict[str, str], id_field: str) -> str:
        return tables.get((table, owner.get(id_field, "")), "")

    frame = _fields(row("StackFrames", fields, "stack_frame_id"))
    location = _fields(row("FileLocations", frame, "file_location_id"))
    file = fields.get("source_file") or _text(row("FileNames", location, "file_name_id"))
    line = fields.get("source_line") or location.get("line")
    function = _text(row("FunctionNames", location, "function_name_id"))
    file_and_line = f"{file}:{line}" if file and line else file
    place = ", in ".join(filter(None, (file_and_line, function)))
    name = fields.get("op_name", "")
    return f"{place} ({name})" if place and name else place or name


def metadata_of(instruction: Instruction) -> tuple[str, str, str]:
    """The op's name in its framework, its file and its line, as far as its own metadata has them."""
    fields = _fields(instruction.annotations.get("metadata", ""))
    line = fields.get("source_line", "")
    return fields.get("op_name", ""), fields.get("source_file", ""), line if line.isdecimal() else ""


def _fields(text: str) -> dict[str, str]:
    return {key: _text(value) for key, value in _FIELD.findall(text)}


def _text(value: str) -> str:
    try:
        return unquoted(value) if value.startswith('"') else value
    except Error:
        return value


def _tables(text: str) -> dict[tuple[str, str], str]:
    rows = {}
    table = ""
    for line in filter(str.strip, text.splitlines()):
        row = _ROW.fullmatch(line)
        if row:
            rows[table, row[1]] = row[2]
        else:
            table = line.strip()
    return rows
