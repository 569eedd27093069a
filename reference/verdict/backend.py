"""How the verdict has a backend run the other programs that it needs."""

import enum
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from reference.ir.element_types import Array
from reference.ir.module import Module

Runs: TypeAlias = Sequence[Sequence[Array]]


class Purpose(enum.Enum):
    COPY = "the copy that also returns inner values"
    PROBE = "one of the program's sums as a program of its own"
    PIECE = "a piece of the program"


@dataclass(frozen=True)
class Ran:
    outputs: Runs  # They have the right types and shapes.


@dataclass(frozen=True)
class Declined:
    reason: str


# These programs are legal, so a crash, an error or a timeout is the backend's fault. The function then raises what
# it likes. Nothing here catches that, so it ends the examination and becomes the case's status.
Ask: TypeAlias = Callable[[Module, Runs, Purpose], Ran | Declined]
