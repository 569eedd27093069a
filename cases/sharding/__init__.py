"""Programs for a partitioner: each op sharded on each kind of axis, manual regions, layers and idioms.

An axis is split evenly and not; on one of two mesh axes; in the operands or the results alone; beside another axis; and
before another. An id ends in `shardy` if the case is StableHLO, and in `gspmd` if it is HLO.
"""

from cases.case import Case
from cases.sharding import idioms, layers, manual, ops, placements


def cases() -> list[Case]:
    return [*placements.from_subjects(ops.SUBJECTS), *manual.cases(), *layers.cases(), *idioms.cases()]
