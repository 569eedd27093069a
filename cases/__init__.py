"""What to check: the built-in families, and case files."""

from cases import contexts, layers, library, rewrites, sharding, stablehlo
from cases.case import Case
from cases.hlo import (
    binary,
    collectives,
    control,
    counted_loops,
    fusion,
    linear,
    models,
    movement,
    reduce_window,
    rereading,
    unary,
)
from cases.tensorflow import graph_ops, resources, suites

__all__: list[str] = []


def built_in() -> list[Case]:
    """The full tier."""
    families = binary, fusion, reduce_window, unary, movement, linear, control, collectives, graph_ops, resources
    in_company = counted_loops, rereading, contexts, rewrites, layers, library, sharding
    return [case for family in (*families, models, suites, stablehlo, *in_company) for case in family.cases()]


def every_tier() -> list[Case]:
    """With the large tier, whose cases take gigabytes to load."""
    return [*built_in(), *contexts.large_cases()]
