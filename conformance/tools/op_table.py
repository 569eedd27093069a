"""The table of ops and types, made from the op records and the built-in cases' ids."""

from collections.abc import Sequence
from itertools import groupby

from tabulate import tabulate

from cases.case import Case
from cases.subjects import built_in_subject
from reference.ir.element_types import ARRAY_TYPES, BY_NAME, ElementType
from reference.ops import OPS, Op

_HAS_CASE = "#"
_DEFINED = "+"
_NOT_TAKEN = "."


def cased_types(cases: Sequence[Case]) -> dict[str, set[ElementType]]:
    found: dict[str, set[ElementType]] = {name: set() for name in OPS}
    for case in cases:
        name = built_in_subject(case.id)[0]
        if name in OPS and not case.refusal:
            found[name].update(BY_NAME[part] for part in case.id.split("/")[2:] if part in BY_NAME and part != "token")
    return found


def coverage_table(cases: Sequence[Case], as_markdown: bool = False) -> str:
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
