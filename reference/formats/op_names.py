"""What each dialect calls its ops. StableHLO's names go without their prefix."""

from functools import cache

from reference.formats.stablehlo.forms import BY_NAME as FORMS
from reference.formats.stablehlo.reading.meanings.table import MEANINGS
from reference.ir.module import Dialect
from reference.ir.op import OPS, Op

# StableHLO's ops that hold a computation, and have no form to give their record.
_CONTROL_OPS = {"stablehlo.if": "conditional", "stablehlo.case": "conditional", "stablehlo.while": "while"}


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
    return OPS.get(_CONTROL_OPS.get(name, ""))
