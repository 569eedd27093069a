"""The operations that have a function of their own to give them a meaning."""

from collections.abc import Callable
from typing import TypeAlias

from reference.formats.stablehlo.reading.site import Site
from reference.ir.module import Instruction

# It adds instructions, and returns one for each of the operation's results.
Meaning: TypeAlias = Callable[[Site], list[Instruction]]

MEANINGS: dict[str, Meaning] = {}


def means(*names: str) -> Callable[[Meaning], Meaning]:
    def register(meaning: Meaning) -> Meaning:
        MEANINGS.update({name if "." in name else f"stablehlo.{name}": meaning for name in names})
        return meaning

    return register
