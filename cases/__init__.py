"""What to check: the built-in families, and case files."""

from cases import (
    binary,
    collectives,
    control,
    fusion,
    graph_ops,
    linear,
    models,
    movement,
    reduce_window,
    resources,
    suites,
    unary,
)
from cases.case import Case

__all__: list[str] = []


def built_in() -> list[Case]:
    families = binary, fusion, reduce_window, unary, movement, linear, control, collectives, graph_ops, resources
    return [case for family in (*families, models, suites) for case in family.cases()]
