"""Reading a support file: the ops, types and ranks that a backend says it has."""

from collections.abc import Iterator
from pathlib import Path

from reference.base.errors import suggestion
from reference.base.files import TomlFile
from reference.formats.op_names import FREE_OPS, known_ops
from reference.formats.stablehlo.types import SPELLINGS
from reference.ir.element_types import BY_NAME
from reference.ir.module import Dialect
from reports.declared import QUANTIZED, Support

VERSION = 1
TYPE_NAMES = (*BY_NAME, QUANTIZED)
_KEYS = ["dialect", "types", "max_rank", "dynamic_shapes", "ops"]
DIALECTS = {dialect.value.lower(): dialect for dialect in Dialect}
_BY_MLIR_NAME = {spelling.lower(): element.name for element, spelling in SPELLINGS.items()}


def load_support(path: Path) -> Support:
    file = TomlFile(path, VERSION)
    file.refuse_unknown_keys(file.content, _KEYS)
    if "types" not in file.content:
        raise file.error('the file must list the types, above [ops], as in types = ["s32", "f32"]', "types")
    dialect = _dialect(file)
    types = _types(file, file.content["types"], "types")
    return Support(dialect, types, _ops(file, dialect, types), _max_rank(file), _dynamic_shapes(file))


def _dialect(file: TomlFile) -> Dialect:
    given = file.content.get("dialect", "stablehlo")
    dialect = DIALECTS.get(str(given).strip().lower())
    if dialect is None:
        raise file.error(f'dialect must be "stablehlo" or "hlo", not {given!r}', "dialect")
    return dialect


def _max_rank(file: TomlFile) -> int | None:
    most = file.content.get("max_rank")
    if most is not None and (type(most) is not int or most < 0):
        raise file.error(f"max_rank must be a whole number, 0 or more, with no quotes, not {most!r}", "max_rank")
    return most


def _dynamic_shapes(file: TomlFile) -> bool:
    given = file.content.get("dynamic_shapes", False)
    if not isinstance(given, bool):
        raise file.error("dynamic_shapes must be true or false, with no quotes", "dynamic_shapes")
    return given


def _types(file: TomlFile, given: object, key: str, start: int = 0) -> list[str]:
    if not isinstance(given, list) or not all(isinstance(each, str) for each in given):
        raise file.error(f'{key} must be a list of types, such as ["s32", "f32"]', key, start)
    names = set()
    for each in given:
        name = each.strip().lower()
        if name not in TYPE_NAMES:
            hint = suggestion(name, TYPE_NAMES)
            if name in _BY_MLIR_NAME:
                hint = f"; types have their HLO names here, so write '{_BY_MLIR_NAME[name]}'"
            raise file.error(f"there is no type '{each}'{hint}", each, start)
        names.add(name)
    return [name for name in TYPE_NAMES if name in names]


def _ops(file: TomlFile, dialect: Dialect, types: list[str]) -> dict[str, list[str] | None]:
    table = file.content.get("ops")
    if not isinstance(table, dict):
        raise file.error("the file must have a table [ops], with lines such as add = true", "ops")
    ops: dict[str, list[str] | None] = {}
    seen = set()
    for key, given in _entries(table):
        start = (file.line_of_key(key) or 1) - 1
        op = _op_name(file, key, dialect, start)
        if op in (*FREE_OPS[dialect], "call", "return"):
            continue
        if op in seen:
            raise file.error(f"{op} is listed twice", key, start)
        seen.add(op)
        if given is True:
            ops[op] = None
        elif isinstance(given, list):
            ops[op] = _own_types(file, key, given, types, start)
        elif given is not False:
            cause = f'{key} must be true, false or a list of types such as ["f32"], not {given!r}'
            raise file.error(cause, key, start)
    return {op: own for op, own in sorted(ops.items()) if own != []}


def _entries(table: dict[str, object]) -> Iterator[tuple[str, object]]:
    """TOML reads `chlo.erf = true` as a table inside the table."""
    for key, given in table.items():
        if isinstance(given, dict):
            yield from ((f"{key}.{name}", each) for name, each in given.items())
        else:
            yield key, given


def _op_name(file: TomlFile, key: str, dialect: Dialect, start: int) -> str:
    name = key.strip().lower().removeprefix("stablehlo.")
    known = known_ops(dialect)
    if name in (*known, *FREE_OPS[dialect], "call", "return"):
        return name
    if name in _KEYS:
        raise file.error(f"{key} must stand above [ops]", key, start)
    (other,) = set(Dialect) - {dialect}
    hint = suggestion(name, known)
    if name in known_ops(other):
        hint += f' (it is an op of {other.value}; a file of those says dialect = "{other.value.lower()}")'
    raise file.error(f"{dialect.value} has no op '{key}'{hint}", key, start)


def _own_types(file: TomlFile, key: str, given: list[object], types: list[str], start: int) -> list[str]:
    own = _types(file, given, key, start)
    for name in own:
        if name not in types:
            raise file.error(f"{key} has {name}, which is not among the file's types", key, start)
    return own
