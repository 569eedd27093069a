"""Limits on input size. An environment variable raises each, for worker processes too."""

import os
import sys
from dataclasses import dataclass

from reference.base.errors import CircumstanceError
from reference.base.machine import available_memory

_FRAMES_PER_LEVEL = 16


@dataclass(frozen=True)
class Limit:
    what: str
    variable: str
    default: int

    @property
    def value(self) -> int:
        text = os.environ.get(self.variable)
        if not text:
            return self.default
        try:
            return int(text)
        except ValueError:
            raise CircumstanceError(f"{self.variable} must be a whole number, not '{text}'") from None

    def refusal(self, amount: int) -> str:
        return f"{self.what} is {amount:,}, past the limit of {self.value:,}; set {self.variable} to raise it"

    def check(self, amount: int, file: str | None = None) -> None:
        if amount > self.value:
            raise CircumstanceError(self.refusal(amount), file)


TEXT = Limit("the text's size in bytes", "HLO_MAX_TEXT_BYTES", 256 * 2**20)
INSTRUCTIONS = Limit("the number of instructions", "HLO_MAX_INSTRUCTIONS", 2_000_000)
NESTING = Limit("the depth of nesting", "HLO_MAX_NESTING", 200)
RANK = Limit("the rank", "HLO_MAX_RANK", 32)
TRIPS = Limit("the number of loop trips", "HLO_MAX_LOOP_TRIPS", 10_000_000)
CALLS = Limit("the number of calls", "HLO_MAX_CALLS", 10_000_000)
DEVICES = Limit("the number of devices", "HLO_MAX_DEVICES", 1024)
MEMORY = Limit("the memory needed in bytes", "HLO_MAX_MEMORY_BYTES", available_memory() // 2)


def admit_nesting(depth: int) -> None:
    """Refuse a depth past the limit; below it, see that Python's stack is deep enough."""
    if depth > 1:
        NESTING.check(depth)
        frames = 500 + _FRAMES_PER_LEVEL * depth
        if frames > sys.getrecursionlimit():
            sys.setrecursionlimit(frames)
