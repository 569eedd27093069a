"""The test suites of TensorFlow's compiler, each as a family under its own name."""

from collections.abc import Iterator

from cases.case import Case
from cases.graph_table import GraphRow, from_graph_table
from cases.suites import arrays, elementwise, images, numerics, optimizers, programs, random, windows

TABLES: dict[str, dict[str, GraphRow]] = {
    family: table
    for module in (elementwise, arrays, numerics, windows, images, optimizers, random, programs)
    for family, table in module.TABLES.items()
}


def cases() -> Iterator[Case]:
    for family, table in TABLES.items():
        yield from from_graph_table(family, table)
