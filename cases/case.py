"""A case: a program and its inputs. It holds no expected values and no tolerances."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from reference import Module
from reference.formats.stablehlo.upstream.tests import Expected
from reference.ir.element_types import Array


@dataclass(frozen=True)
class Content:
    module: Module
    # Each entry is one run's flat arguments. The program is compiled once for all of them.
    inputs: Sequence[Sequence[Array]]
    # One legal answer to the first run, if the case came with one. It checks the reference.
    recorded: Sequence[Array | None] = ()
    stablehlo_text: str | None = None  # The case's own text, if it is StableHLO that any backend may be given.
    graphdef_text: str | None = None  # Set if the module is a legalized graph.
    variables: Sequence[str] = ()  # The names of the graph's variables that follow its inputs.
    # From a backend's results of the last run, what it is to run next.
    following: Callable[[Sequence[Array]], "Content"] | None = None
    expected: Sequence[Expected] = ()  # What a StableHLO test expects. As `recorded`, it checks the reference.
    needs_partitioner: bool = False  # Whether it tests nothing if it runs unsharded.


@dataclass(frozen=True)
class Case:
    id: str
    # Builds the content when it is needed, from a generator that the id seeds.
    make: Callable[[np.random.Generator], Content]
    # Set if the program must be refused: the cause, in plain words.
    refusal: str | None = None
    path: Path | None = None
    # Builds a program that no device has room for. It runs first, and the backend must raise and go on working.
    oversized: Callable[[], Content] | None = None
    may_be_smoke: bool = True  # The smoke tier picks a few cases of each op from these.
    is_smoke: bool = False  # Its family has picked it for the smoke tier.
    is_large: bool = False  # It is in the large tier alone, and is skipped where memory is short.

    def load(self) -> Content:
        return self.make(seeded(self.id))

    def holding(self, content: Content) -> "Case":
        """The case with its content already built."""
        return replace(self, make=lambda _: content)


def seeded(name: str) -> np.random.Generator:
    return np.random.default_rng(list(hashlib.sha256(name.encode(errors="backslashreplace")).digest()))
