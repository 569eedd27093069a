"""Programs for a partitioner: each op sharded on each kind of axis, manual regions, layers and idioms."""

from cases.case import Case
from cases.sharding import idioms, layers, manual, ops, placements


def cases() -> list[Case]:
    return [*placements.from_subjects(ops.SUBJECTS), *manual.cases(), *layers.cases(), *idioms.cases()]
