"""Calls, branches and loops. Resources pass through them as handles."""

from typing import Any

from reference.base import limits
from reference.base.errors import Error
from reference.graph import checks
from reference.graph.record import direct, shared
from reference.graph.walker import Walker
from reference.ir.element_types import Array


def _is_true(value: Array) -> bool:
    """A scalar is true if it is not zero, and any other array if it is not empty."""
    return bool(value.size if value.ndim else value)


@shared("PartitionedCall StatefulPartitionedCall", "Tin... -> output:Tout...")
def call(arguments: list[Any], *, f: str, walker: Walker) -> list[Any]:
    return walker.call(f, arguments)


@direct("If StatelessIf XlaIf", "Tcond Tin... -> output:Tout...")
def if_(condition: Array, arguments: list[Any], *, then_branch: str, else_branch: str, walker: Walker) -> list[Any]:
    return walker.call(then_branch if _is_true(condition) else else_branch, arguments)


@direct("Case StatelessCase", "s32 Tin... -> output:Tout...")
def case(index: Array, arguments: list[Any], *, branches: list[str], walker: Walker) -> list[Any]:
    checks.rank(index, 0, "the branch index")
    return walker.call(branches[index if 0 <= index < len(branches) else -1], arguments)


@direct("While StatelessWhile XlaWhile", "T... -> output:T...")
def while_(state: list[Any], *, cond: str, body: str, walker: Walker) -> list[Any]:
    most = limits.TRIPS.value
    while _is_true(*walker.call(cond, state)):
        walker.trips += 1
        if walker.trips > most:
            raise Error(limits.TRIPS.refusal(walker.trips))
        state = walker.call(body, state)
    return state
