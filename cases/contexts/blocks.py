"""Which contexts go with which ops and types. Ids follow from these tables, so they grow only at their ends.

A new context goes at the end of a block's `contexts`, or in a new block. A block's other fields never change.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from cases.contexts.transforms import CONTEXTS

# Each is a group of type classes. An op that is prone to faults meets a context once for each group.
_SINGLE = ("single",)
_NARROW_FLOATS = ("half", "half", "half", "quarter")
_INTEGERS = ("word", "byte", "word", "pred", "word", "nibble", "byte")
_WIDE = ("long", "double", "long")
_COMPLEX = ("complex",)
_OTHERS = ("half", "word", "long", "half", "complex", "byte", "double")


@dataclass(frozen=True)
class Block:
    name: str
    contexts: Sequence[str]
    groups: Sequence[Sequence[str]]
    is_for_every_op: bool = False
    # Each case also gets one of these. They work on results, so neither context hides the op from the other.
    partners: Sequence[str] = ()


def _starting(prefix: str) -> list[str]:
    return [name for name in CONTEXTS if name.startswith(prefix)]


_SOURCES = """constants folded constant-rest splat-rest iota-first same-operands from-transpose from-reshape from-slice
    from-broadcast from-pad from-concatenate from-convert from-updated-zeros"""
_MORE_SOURCES = """constant-first splat-first iota-rest from-broadcast-rest from-zero-pad from-updated-splat
    from-reverse from-dynamic-slice from-other-kind"""
_SINKS = """into-transpose into-reshape into-slice into-broadcast into-pad into-concatenate into-convert into-zeros
    into-update into-reverse into-dynamic-slice into-other-kind into-reduce into-several"""
_SURROUNDINGS = """in-loop in-branch in-call in-fusion carried operand-layouts result-layouts donated
    donated-and-returned second-call"""
_MORE_SURROUNDINGS = """in-switch in-call-in-loop in-fusion-in-loop in-branch-in-loop in-loop-in-loop in-loop-in-branch
    in-loop-in-call in-fusion-in-call-in-branch carried-and-donated all-layouts donated-state donated-and-traded
    arguments-returned"""

BLOCKS = (
    Block("neighbours", _SOURCES.split(), [_SINGLE, _NARROW_FLOATS, _INTEGERS, _WIDE, _COMPLEX], True, _SINKS.split()),
    Block("more neighbours", _MORE_SOURCES.split(), [_SINGLE, _OTHERS], partners=_SINKS.split()),
    Block("surroundings", _SURROUNDINGS.split(), [_SINGLE, _OTHERS], is_for_every_op=True),
    Block("more surroundings", _MORE_SURROUNDINGS.split(), [(*_SINGLE, *_OTHERS)]),
    Block("epilogues", _starting("then-"), [_SINGLE, ("half", "half", "byte")]),
    Block("counters", _starting("counter-"), [_SINGLE, _OTHERS]),
)
