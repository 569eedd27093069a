"""Where in a user's source an instruction came from, by its metadata."""

import re
from collections.abc import Sequence

from reference.base.errors import Error
from reference.ir.module import Instruction, Module
from reference.ir.syntax.attributes import unquoted
from reference.ir.syntax.scanner import STRING

_FIELD = re.compile(rf"(\w+)=({STRING}|\d+)", re.DOTALL)
_ROW = re.compile(r"\s*(\d+)\s+(.*?)\s*")
# What JAX puts in a name besides scopes: calls, control flow, empty transformations, and an einsum's indices.
_NOT_A_SCOPE = re.compile(
    r"(\w+\()*(p?jit\(.*|)\)+|while|body|cond|body_pred|branch_\d+_fun|shard_map|.*->.*"
    r"|closed_call|core_call|checkpoint|remat2?|rematted_computation|custom_[jv][vj]p_call\w*|call_exported"
)


def has_sources(module: Module) -> bool:
    """Whether any instruction that computes says where it came from."""
    return any("metadata" in each.annotations for each in module.instructions() if each.operands)


def source_line(module: Module, instruction: Instruction, callers: Sequence[Instruction] = ()) -> str:
    """Such as "model.py:41, in layer (jit(step)/tanh)", with the parts that are known."""
    place = file_and_line(module, instruction, callers)
    name = metadata_of(instruction)[0]
    return f"{place} ({name})" if place and name else place or name


def file_and_line(module: Module, instruction: Instruction, callers: Sequence[Instruction] = ()) -> str:
    """An op in a library's function has no line, and gets its caller's. `callers` are outermost first."""
    tables = _tables(module.source_tables)
    places = (_place(tables, each) for each in (instruction, *reversed(callers)))
    return next(filter(None, places), "")


def layer_of(instruction: Instruction, callers: Sequence[Instruction] = ()) -> str:
    """The named scopes around it, such as "block2/mlp". `callers` are outermost first.

    Layers that are alike may share one function. The names in there start where the name of the call ends.
    """
    around: list[str] = []
    parts: list[str] = []
    for each in (*callers, instruction):
        own = [part for part in metadata_of(each)[0].split("/") if part]
        if own:
            is_whole = own[:1] == around[:1] and own[0].startswith("jit(")
            parts = own if is_whole else around + own
        if each.op.name == "call":
            around = parts
    return "/".join(part for part in parts[:-1] if not _NOT_A_SCOPE.fullmatch(part))


def _place(tables: dict[tuple[str, str], str], instruction: Instruction) -> str:
    def row(table: str, owner: dict[str, str], id_field: str) -> str:
        return tables.get((table, owner.get(id_field, "")), "")

    fields = _fields(instruction.annotations.get("metadata", ""))
    frame = _fields(row("StackFrames", fields, "stack_frame_id"))
    location = _fields(row("FileLocations", frame, "file_location_id"))
    file = fields.get("source_file") or _text(row("FileNames", location, "file_name_id"))
    line = fields.get("source_line") or location.get("line")
    function = _text(row("FunctionNames", location, "function_name_id"))
    return ", in ".join(filter(None, (f"{file}:{line}" if file and line else file, function)))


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
