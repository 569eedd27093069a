"""Programs for a partitioner: each op sharded on each kind of axis, and parallel layers."""

from cases.case import Case


def cases() -> list[Case]:
    return []
