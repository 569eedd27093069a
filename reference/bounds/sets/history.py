"""A set's history: how its value came about, which says what rewrites a compiler could make to its users."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypedDict

from reference.ir.element_types import Array

if TYPE_CHECKING:
    from reference.bounds.sets.accumulations.base import Accumulation
    from reference.bounds.sets.accumulations.repeats import Repeats
    from reference.bounds.sets.allowed import Allowed


class Law(Protocol):
    """What must hold of an array as a whole, which sets for single elements cannot say."""

    @property
    def is_all_that_holds(self) -> bool:
        """Whether every array that keeps it is a legal answer. Then keeping it is evidence, however wide the sets."""

    def misfit(self, values: Array) -> str:
        """How the values, in their own type, break the law. It is empty if they keep it."""


class Origin(NamedTuple):
    """The op that made a value, for matching algebraic identities."""

    opcode: str
    operands: Sequence[Allowed]


class History(NamedTuple):
    is_constant: bool = False
    is_product: bool = False  # So it may enter a sum unrounded.
    origin: Origin | None = None
    chain: Accumulation | None = None  # The terms or factors that it was made from, which may be regrouped.
    repeats: Repeats | None = None
    law: Law | None = None
    held: Allowed | None = None  # An f64 result as later ops may see it, before it was rounded.


class HistoryChanges(TypedDict, total=False):
    is_constant: bool
    is_product: bool
    origin: Origin | None
    chain: Accumulation | None
    repeats: Repeats | None
    law: Law | None
    held: Allowed | None


NO_HISTORY = History()
