"""Which contexts go with which ops and types. Ids follow from these tables, so they grow only at their ends.

A new context goes at the end of a block's `contexts`, or in a new block. A block's other fields never change.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cases.contexts.transforms.epilogues import CHAINS


class Sweep(NamedTuple):
    """One walk through a block's contexts, for each op that is prone to faults."""

    classes: Sequence[str]
    has_every_form: bool = False  # Otherwise a case has the op's first form and one other.


_SINGLE = Sweep(["single"])
_SINGLE_IN_FULL = Sweep(["single"], has_every_form=True)
_NARROW_FLOATS = Sweep(["half", "half", "half", "quarter"])
_INTEGERS = Sweep(["word", "byte", "word", "pred", "word", "nibble", "byte"])
_WIDE = Sweep(["long", "double", "long"])
_COMPLEX = Sweep(["complex"])
_OTHERS = Sweep(["half", "word", "long", "half", "complex", "byte", "double"])
_MOSTLY_SINGLE = Sweep(["single", "half", "single", "word", "single", "long", "byte", "single", "complex", "double"])


@dataclass(frozen=True)
class Block:
    name: str
    contexts: Sequence[str]
    sweeps: Sequence[Sweep]
    is_for_every_op: bool = False
    # Each case also gets one of these. They work on results, so neither context hides the op from the other.
    partners: Sequence[str] = ()


_SOURCES = """constants folded constant-rest splat-rest iota-first same-operands from-transpose from-reshape from-slice
    from-broadcast from-pad from-concatenate from-convert from-updated-zeros"""
_MORE_SOURCES = """constant-first splat-first iota-rest from-broadcast-rest from-zero-pad from-updated-splat
    from-reverse from-dynamic-slice from-other-kind"""
_SINKS = """into-transpose into-reshape into-slice into-broadcast into-pad into-concatenate into-convert into-zeros
    into-update into-reverse into-dynamic-slice into-other-kind into-reduce into-several"""
_SURROUNDINGS = "in-loop in-branch in-call in-fusion all-layouts donated carried"
_MORE_SURROUNDINGS = """in-switch in-call-in-loop in-fusion-in-loop in-branch-in-loop in-loop-in-loop in-loop-in-branch
    in-loop-in-call in-fusion-in-call-in-branch carried-and-donated operand-layouts result-layouts second-call
    donated-and-returned donated-state donated-and-traded arguments-returned"""
_COUNTERS = """forward backward strided wrapped overshooting forward-to-call backward-to-call strided-to-call
    wrapped-to-call overshooting-to-call forward-to-fusion backward-to-fusion strided-to-fusion wrapped-to-fusion
    overshooting-to-fusion backward-to-branch strided-to-loop"""
_EVERY_GROUP = [_SINGLE_IN_FULL, _NARROW_FLOATS, _INTEGERS, _WIDE, _COMPLEX]

BLOCKS = (
    Block("neighbours", _SOURCES.split(), _EVERY_GROUP, is_for_every_op=True, partners=_SINKS.split()),
    Block("more neighbours", _MORE_SOURCES.split(), [_SINGLE_IN_FULL], partners=_SINKS.split()),
    Block("surroundings", _SURROUNDINGS.split(), [_SINGLE_IN_FULL, _OTHERS], is_for_every_op=True),
    Block("more surroundings", _MORE_SURROUNDINGS.split(), [_MOSTLY_SINGLE]),
    Block("epilogues", [f"then-{chain}" for chain in CHAINS], [_SINGLE, Sweep(["half", "half", "byte"])]),
    Block("counters", [f"counter-{use}" for use in _COUNTERS.split()], [_MOSTLY_SINGLE]),
)
