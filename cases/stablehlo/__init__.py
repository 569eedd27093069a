"""The family that is written in StableHLO, in the forms that frameworks emit."""

from collections.abc import Iterator

from cases.case import Case
from cases.stablehlo import (
    chlo,
    collectives,
    constants,
    control,
    conversions,
    dynamic,
    elementwise,
    indexing,
    layers,
    movement,
    numerics,
    products,
    quantized,
    reductions,
)
from cases.stablehlo.table import from_table

TABLES = (
    elementwise.TABLE,
    conversions.TABLE,
    movement.TABLE,
    indexing.TABLE,
    reductions.TABLE,
    products.TABLE,
    numerics.TABLE,
    control.TABLE,
    dynamic.TABLE,
    collectives.TABLE,
    constants.TABLE,
    quantized.TABLE,
    chlo.TABLE,
    layers.TABLE,
)


def cases() -> Iterator[Case]:
    for table in TABLES:
        yield from from_table(table)
