"""Programs whose sizes follow from their arguments. Such a program is a module for each set of arguments."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from reference.ir.element_types import Array
from reference.ir.module import Module


@dataclass(frozen=True)
class Refinement:
    """What is known of a module that was made for one choice of sizes."""

    # Makes the module anew. It takes an array for each flat argument, or None to leave that one to the reader.
    refine: Callable[[Sequence[Array | None]], Module]
    # The arguments whose values set a size, by their places among the flat arguments.
    size_arguments: Mapping[int, Array]


# By identity, since a changed copy of such a module is another program.
_REFINEMENTS: WeakKeyDictionary[Module, Refinement] = WeakKeyDictionary()


def register_refinement(module: Module, refinement: Refinement) -> None:
    _REFINEMENTS[module] = refinement


def refinement_of(module: Module) -> Refinement | None:
    return _REFINEMENTS.get(module)
