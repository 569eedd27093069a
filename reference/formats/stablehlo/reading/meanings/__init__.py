"""What each operation becomes. Most are one instruction, by their form; the rest have a function here."""

from reference.base.errors import Error, suggestion
from reference.formats.stablehlo.forms import BY_NAME
from reference.formats.stablehlo.reading.meanings import (
    calls,
    control,
    dynamic,
    older,
    selecting,
    sharding,
    transfers,
    usual,
    variants,
)
from reference.formats.stablehlo.reading.meanings.table import MEANINGS, Meaning

_FAMILIES = (calls, control, dynamic, older, selecting, sharding, transfers, variants)


def meaning_of(name: str) -> Meaning:
    if name in MEANINGS:
        return MEANINGS[name]
    if name in BY_NAME:
        return lambda site: usual.by_form(site, BY_NAME[name])
    if name.startswith(("check.", "interpreter.")):
        raise Error(f"{name} makes this a file of tests, each of which is a case; run it with `conformance run`")
    raise Error(f"there is no operation '{name}' in StableHLO{suggestion(name, [*BY_NAME, *MEANINGS])}")
