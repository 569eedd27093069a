"""The ways in which each op's arrays are placed on a mesh."""

import zlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from numpy.random import Generator

from cases.building.table import Row, module_of, runs_for
from cases.case import Case, Content
from cases.sharding.annotating import LINE, SQUARE, Layout, Words, content_of, results_of, sharding_for, with_shardings
from reference.ir.element_types import BY_NAME
from reference.ir.sharding.shardy import Mesh


class Sizes(NamedTuple):
    a: int
    b: int
    c: int
    d: int


EVEN = Sizes(8, 12, 16, 4)
# On four devices, the last shard of 7 is short, and that of 5 or 9 is empty.
UNEVEN = Sizes(7, 9, 13, 5)


@dataclass(frozen=True)
class Subject:
    """One op, whose dimensions are labelled as in an einsum."""

    labels: str  # Such as "ab,bc->ac". A dot labels a dimension that is never split.
    kinds: Mapping[str, str]  # For each letter that is split, the kind of axis that it is to the op.
    row: Callable[[Sizes], Row]


class Placement(NamedTuple):
    name: str
    mesh: Mesh
    of_operands: Layout
    of_results: Layout
    sizes: Sizes = EVEN
    in_both_words: bool = False


def from_subjects(subjects: Mapping[str, Subject]) -> Iterator[Case]:
    """A key is `opcode/form`. Its first type meets every placement, and the others only the plain ones."""
    for key, subject in subjects.items():
        opcode, form = key.split("/")
        first, *others = subject.row(EVEN).types
        for placement in _placements(subject):
            is_plain = placement.in_both_words or placement.sizes is UNEVEN
            for type_name in (first, *others) if is_plain else (first,):
                stem = f"sharding/{opcode}/{type_name}/{form}/{placement.name}"
                for words in list(Words) if placement.in_both_words and type_name == first else [one_of(stem)]:
                    make = partial(content_of_placed, subject, placement, type_name, words)
                    yield Case(f"{stem}-{words.value}", make, may_be_smoke=placement.in_both_words)


def one_of(stem: str) -> Words:
    """Both lead to the same partitioner, so most placements need only one."""
    return list(Words)[zlib.crc32(stem.encode()) % len(Words)]


def _placements(subject: Subject) -> Iterator[Placement]:
    operands, results = subject.labels.split("->")
    for letter, kind in subject.kinds.items():
        split = {letter: "x"}
        yield Placement(f"{kind}-even", LINE, split, split, in_both_words=True)
        yield Placement(f"{kind}-uneven", LINE, split, split, UNEVEN)
        yield Placement(f"{kind}-on-one-of-two-axes", SQUARE, {letter: "y"}, {letter: "y"})
        if letter in operands and letter in results:
            yield Placement(f"{kind}-in-operands", LINE, split, {})
            yield Placement(f"{kind}-in-results", LINE, {}, split)
    for (first, kind), (second, other) in pairwise(subject.kinds.items()):
        both = {first: "y", second: "x"}
        yield Placement(f"{kind}-and-{other}", SQUARE, both, both)
        yield Placement(f"{kind}-and-{other}-uneven", SQUARE, both, both, UNEVEN)
        yield Placement(f"{kind}-then-{other}", SQUARE, {first: "xy"}, {second: "yx"})


def content_of_placed(
    subject: Subject, placement: Placement, type_name: str, words: Words, random: Generator
) -> Content:
    row = subject.row(placement.sizes)
    module = module_of(row, BY_NAME[type_name])
    operand_labels, result_labels = (each.split(",") for each in subject.labels.split("->"))
    shardings = {}
    for parameter, labels in zip(
        module.entry.parameters, operand_labels if module.parameter_shapes else (), strict=True
    ):
        shardings[parameter.name] = sharding_for(placement.mesh, labels, placement.of_operands)
    for result, labels in zip(results_of(module), result_labels, strict=True):
        shardings[result.name] = sharding_for(placement.mesh, labels, placement.of_results)
    runs = runs_for(module, row.runs, random)
    return content_of(with_shardings(module, shardings, words), placement.mesh, words, runs)
