"""A context: a way to put any program beside other ops, inside control flow, or behind another boundary."""

import enum
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from numpy.random import Generator

from cases.case import Content

# It gives None if the program has nothing for it to work on.
Transform: TypeAlias = Callable[[Content, Generator], Content | None]


class Need(enum.Flag):
    """What a context needs of an op. With these, cases can be listed without building their programs."""

    NOTHING = 0
    OPERANDS = enum.auto()  # An argument of rank 2 or more.
    FREEDOM = enum.auto()  # The elements of each argument may be repeated or rounded.
    ZEROS = enum.auto()  # The first argument may hold zeros and other small whole numbers.
    PAIR = enum.auto()  # Two arguments of one shape.
    INDICES = enum.auto()
    FEEDBACK = enum.auto()  # A result may stand for the first argument.
    SUM = enum.auto()  # It is an op that compilers give an epilogue.
    FUSION = enum.auto()  # A fusion may hold it.


@dataclass(frozen=True)
class Context:
    apply: Transform
    needs: Need = Need.NOTHING
    writes_out_arrays: bool = False  # The program's text grows with its arguments.

    def then(self, outer: "Context") -> "Context":
        """This context, with the other around it."""

        def apply(content: Content, random: Generator) -> Content | None:
            inner = self.apply(content, random)
            return inner and outer.apply(inner, random)

        return Context(apply, self.needs | outer.needs, self.writes_out_arrays or outer.writes_out_arrays)
