"""What each dialect calls its ops. StableHLO's names go without their prefix."""

from functools import cache

from reference.formats.stablehlo.forms import BY_NAME as FORMS
from reference.formats.stablehlo.reading.meanings.table import MEANINGS
from reference.ir.module import Dialect
from reference.ir.op import OPS, Op

# Every backend has these, so a support file needs no line for them.
FREE_OPS = {
    Dialect.STABLEHLO: frozenset({"constant", "return", "func.return", "func.call", "sdy.return"}),
    Dialect.HLO: frozenset({"constant", "parameter", "tuple", "get-tuple-element", "call"}),
}
# StableHLO's ops that are one of HLO's, and have no form to say which.
_WITHOUT_FORM = {
    "func.call": "call",
    "stablehlo.case": "conditional",
    "stablehlo.constant": "constant",
    "stablehlo.if": "conditional",
    "stablehlo.while": "while",
}


def short_name(name: str) -> str:
    return name.removeprefix("stablehlo.")


@cache
def known_ops(dialect: Dialect) -> tuple[str, ...]:
    """Every name that a program in this dialect can need."""
    if dialect is Dialect.HLO:
        return tuple(sorted(OPS))
    return tuple(sorted({short_name(name) for name in (*FORMS, *MEANINGS)}))


def record_for(op: str, dialect: Dialect) -> Op | None:
    if dialect is Dialect.HLO:
        return OPS.get(op)
    name = op if "." in op else f"stablehlo.{op}"
    if name in FORMS:
        return FORMS[name].op
    return OPS.get(_WITHOUT_FORM.get(name, ""))
