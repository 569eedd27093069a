"""What an examination can conclude."""

import enum
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from reference.instrument.call_stack import Frame
from reference.ir.element_types import Array
from reference.ir.module import Instruction, Module
from reference.verdict.bounded.elements import ArrayVerdict
from reference.verdict.bounded.findings import Check, Finding
from reference.verdict.spread.comparison import Comparison


class Origin(enum.Enum):
    """In which program, and on which inputs, a fault was found."""

    PROGRAM = enum.auto()  # Or in its copy.
    PROBE_INPUTS = enum.auto()
    PROBE_PROGRAM = enum.auto()
    PIECE = enum.auto()
    PIECE_ON_PROBE_INPUTS = enum.auto()

    @property
    def is_another_program(self) -> bool:
        return self not in (Origin.PROGRAM, Origin.PROBE_INPUTS)


@dataclass(frozen=True)
class Blame:
    """The step of the case's own program at which a fault starts."""

    module: Module
    instruction: Instruction
    frames: Sequence[Frame]
    is_exact: bool  # If not, the fault may start at a step before it.


@dataclass(frozen=True)
class Fault:
    """The module and the inputs are the repro."""

    check: Check
    module: Module
    inputs: Sequence[Array]
    run: int
    origin: Origin = Origin.PROGRAM
    blame: Blame | None = None  # Of the first fault, in a program that has source locations.


@dataclass(frozen=True)
class PathUndecided:
    """A loop's end, a branch or a size has several legal answers."""


@dataclass(frozen=True)
class Unproven:
    finding: Finding


@dataclass(frozen=True)
class WaiverSpread:
    finding: Finding


@dataclass(frozen=True)
class TooWide:
    finding: Finding


@dataclass(frozen=True)
class Unusual:
    """The outputs are within their bounds, but too far from the exact answer for that to be evidence."""


@dataclass(frozen=True)
class NotRepeated:
    """A generator drew bits of its own, and no second run showed that they follow from its state."""


Doubt: TypeAlias = PathUndecided | Unproven | WaiverSpread | TooWide | Unusual | NotRepeated


@dataclass(frozen=True)
class NarrowSums:
    """A pass needed sums to be added up in their own narrow types."""

    types: Sequence[str]
    fault: Fault  # What is wrong, if they must be added up in f32.


@dataclass(frozen=True)
class Passed:
    needed: Mapping[str, int]  # For each allowance, how many elements needed it.
    narrow_sums: NarrowSums | None = None


@dataclass(frozen=True)
class Failed:
    faults: Sequence[Fault]


@dataclass(frozen=True)
class Diverged:
    fault: Fault  # Its sets are the room that legal executions and the margin leave.
    comparison: Comparison


@dataclass(frozen=True)
class Undecided:
    doubt: Doubt
    no_copy: str = ""  # Why no copy could be run, if that is so.
    copy_differs: bool = False
    comparison: Comparison | None = None


Outcome: TypeAlias = Passed | Failed | Diverged | Undecided


@dataclass(frozen=True)
class Evidence:
    """What an examination looked at."""

    cuts: int = 0  # In one run.
    no_copy: str = ""
    probe_runs: int = 0
    probe_declined: str = ""
    pieces: int = 0
    # The furthest that a run was from the reference, over the widest of the legal executions that it took to tell.
    ratio: float | None = None


@dataclass(frozen=True)
class Conclusion:
    outcome: Outcome
    evidence: Evidence
    # For each of the given runs: the verdict on each output, if bounds reached the outputs.
    outputs: Sequence[Sequence[ArrayVerdict]] = field(default_factory=list)
    width_ulps: float = 0.0
