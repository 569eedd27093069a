"""The tables of ops and types, made from the op records and the built-in cases' ids."""

from collections.abc import Sequence
from itertools import groupby

from tabulate import tabulate

from cases.case import Case
from cases.stablehlo.spec import LEFT_OUT, SPEC_OPS
from cases.subjects import built_in_subject
from reference.ir.element_types import ARRAY_TYPES, BY_NAME, ElementType
from reference.ops import OPS, Op

_HAS_CASE = "#"
_DEFINED = "+"
_NOT_TAKEN = "."
_STABLEHLO = "stablehlo/"
# The type in such an id is that of the program's input, which the op that it is named for need not take.
_OF_SEVERAL_OPS = ("rewrites/", "sharding/")
_MOST_CELL_WIDTH = 44


def cased_types(cases: Sequence[Case]) -> dict[str, set[ElementType]]:
    """Of HLO's ops. StableHLO's may take other types, and have a table of their own."""
    found: dict[str, set[ElementType]] = {name: set() for name in OPS}
    for case in cases:
        name = built_in_subject(case.id)[0]
        if name in OPS and not case.refusal and not case.id.startswith((_STABLEHLO, *_OF_SEVERAL_OPS)):
            found[name].update(BY_NAME[part] for part in case.id.split("/")[2:] if part in BY_NAME and part != "token")
    return found


def coverage_table(cases: Sequence[Case], as_markdown: bool = False) -> str:
    mark = "## " if as_markdown else ""
    parts = [f"{mark}HLO", _hlo_tables(cases, as_markdown), f"{mark}StableHLO", _stablehlo_tables(cases, as_markdown)]
    return "\n\n".join(parts)


def _hlo_tables(cases: Sequence[Case], as_markdown: bool) -> str:
    cased = cased_types(cases)
    columns = [
        list(group)
        for _, group in groupby(ARRAY_TYPES, lambda element: (element.kind, element.is_float and element.bits > 8))
    ]

    def mark(op: Op, element: ElementType) -> str:
        if element in cased[op.name]:
            return _HAS_CASE
        return _DEFINED if op.takes(element) else _NOT_TAKEN

    def cell(op: Op, column: list[ElementType]) -> str:
        marks = "".join(mark(op, element) for element in column)
        return f"`{marks}`" if as_markdown else marks

    names = ["pred", "signed", "unsigned", "narrow", "float", "complex"]
    rows = [[op.name, op.op_class.value, *(cell(op, column) for column in columns)] for _, op in sorted(OPS.items())]
    style = "github" if as_markdown else "simple"
    order = [[name, ", ".join(map(str, column))] for name, column in zip(names, columns, strict=True)]
    without_value = [[op.name, op.no_value] for _, op in sorted(OPS.items()) if op.no_value]
    return "\n\n".join(
        [
            f"{len(OPS)} opcodes. Each mark is a type: `{_HAS_CASE}` has built-in cases, `{_DEFINED}` is defined, "
            f"`{_NOT_TAKEN}` is not taken.",
            tabulate(order, ["column", "its types, in order"], style),
            tabulate(rows, ["op", "class", *names], style),
            tabulate(without_value, ["no value of its own", "why"], style),
        ]
    )


def _stablehlo_tables(cases: Sequence[Case], as_markdown: bool) -> str:
    # For each op, the type of each of its cases.
    found: dict[str, list[str]] = {name: [] for name in SPEC_OPS}
    for case in cases:
        if case.id.startswith(_STABLEHLO):
            _, name, type_name, _ = case.id.split("/")
            found.setdefault(name, []).append(type_name)

    def table(names: Sequence[str]) -> str:
        rows = [_stablehlo_row(name, found[name]) for name in names]
        return _unpadded(rows, ["op", "cases", "types"], as_markdown)

    return "\n\n".join(
        [
            f"The spec's {len(SPEC_OPS)} ops, and their cases. `conformance list -k stablehlo/` shows their forms.",
            table(SPEC_OPS),
            "These uses of them have no case.",
            _unpadded(LEFT_OUT, ["op", "use", "why"], as_markdown),
            "The same family has CHLO's ops, and whole layers.",
            table(sorted(found.keys() - set(SPEC_OPS))),
        ]
    )


def _stablehlo_row(name: str, cases: Sequence[str]) -> list[str]:
    types = [each for each in BY_NAME if each in cases]
    return [name, str(len(cases)), ", ".join(types)]


def _unpadded(rows: Sequence[Sequence[str]], headers: Sequence[str], as_markdown: bool) -> str:
    """A few cells are very long, so the others are not made as wide."""
    if not as_markdown:
        return tabulate(rows, headers, maxcolwidths=_MOST_CELL_WIDTH, break_long_words=False)
    lines = [headers, ["---"] * len(headers), *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
