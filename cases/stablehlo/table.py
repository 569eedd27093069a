"""Cases from a table of StableHLO templates."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from numpy.random import Generator

from cases.building import inputs
from cases.building.table import F32, Maker, runs_for
from cases.case import Case, Content
from cases.stablehlo.templates import function_text, with_types
from reference import parse_stablehlo
from reference.ir.element_types import BY_NAME, ElementType

# The form that asks least of a backend. Each op has one, and its first type is in the smoke tier.
PLAIN = "plain"


@dataclass(frozen=True)
class Row:
    main: str
    types: Sequence[str] = F32
    # For each run, a maker for each input in order; the last serves for the rest.
    runs: Sequence[Sequence[Maker]] = ((inputs.modest,),)
    functions: Mapping[str, str] = field(default_factory=dict)
    quantized: Mapping[str, str] = field(default_factory=dict)
    replicas: int = 1
    partitions: int = 1


def from_table(table: Mapping[str, Row]) -> Iterator[Case]:
    """A key is `op/form`, and its ids are `stablehlo/op/type/form`."""
    for key, row in table.items():
        op, form = key.split("/")
        for name in row.types:
            is_plainest = form == PLAIN and name == row.types[0]
            make = partial(_content, row, BY_NAME[name])
            yield Case(f"stablehlo/{op}/{name}/{form}", make, may_be_smoke=is_plainest)


def text_of(row: Row, element: ElementType) -> str:
    templates = {"main": row.main, **row.functions}
    functions = [function_text(name, with_types(text, element, row.quantized)) for name, text in templates.items()]
    counts = f"mhlo.num_partitions = {row.partitions} : i32, mhlo.num_replicas = {row.replicas} : i32"
    return "\n".join([f"module @case attributes {{{counts}}} {{", *functions, "}"])


def _content(row: Row, element: ElementType, random: Generator) -> Content:
    """It carries no text of its own, so that a backend may pack it with other programs."""
    module = parse_stablehlo(text_of(row, element))
    return Content(module, runs_for(module, row.runs, random))
