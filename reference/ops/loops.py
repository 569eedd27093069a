"""Refusing a loop that would pass the limit on trips, before it has run that long wherever that can be foreseen."""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import Any, TypeAlias

import numpy as np

from reference.base import limits
from reference.base.errors import Error
from reference.devices.device import Device
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import ArrayShape, TupleShape, flatten
from reference.ir.values import Abstract

# A whole number; a tuple of an opcode or direction and its operands; or None for what is not understood.
Term: TypeAlias = Any

_STATE = ("state",)
_DEEPEST = 8
_MIRRORED = {"LT": "GT", "LE": "GE", "GT": "LT", "GE": "LE", "NE": "NE"}
# A multiple of every period up to 8. Its doublings catch counters that wrap.
_FIRST_LOOK = 840


class EndlessLoop(Error):
    """A loop passes the limit on trips."""


class Loop:
    """What can be told of a while instruction without running it."""

    def __init__(self, instruction: Instruction) -> None:
        self.name = instruction.name
        condition = instruction.attributes["condition"]
        body = instruction.attributes["body"]
        self._is_tuple = isinstance(instruction.shape, TupleShape)
        self._counter = _counter(condition, body)
        self._steering = None if instruction.has_effect else _steering(condition, body)

    @property
    def is_counted(self) -> bool:
        """Whether an integer that each trip adds a constant to decides when it ends."""
        return self._counter is not None

    @property
    def counter_and_step(self) -> tuple[int, int] | None:
        """For a counted loop on a tuple: the counter's place in that, and what each trip adds."""
        return (self._counter[1][2], self._counter[3]) if self._counter and self._is_tuple else None

    def foreseen_trips(self, state: Any) -> int | None:
        """For a loop that adds a constant to a counter: how many trips it makes at least."""
        if not self._counter or any(isinstance(leaf, Abstract) for leaf in flatten(state)):
            return None
        direction, counter, bound, step = self._counter
        start, end = (_value(term, state) for term in (counter, bound))
        element = _value(counter, state, whole=False)
        info = np.iinfo(element.dtype if element.dtype.kind in "iu" else np.int8)
        until_wrap = (info.max - start if step > 0 else start - info.min) // abs(step) + 1
        room = {"LT": end - start, "LE": end - start + 1, "GT": start - end, "GE": start - end + 1}.get(direction)
        if element.dtype.kind not in "iu":
            return 0
        if room is None:
            reaches = (end - start) % step == 0 and (end - start) // step >= 0
            return (end - start) // step if reaches else until_wrap
        is_toward = (step > 0) == (direction in ("LT", "LE"))
        return 0 if room <= 0 else min(-(-room // abs(step)), until_wrap) if is_toward else until_wrap

    def fingerprint(self, state: Any) -> list[bytes] | None:
        """The parts of the state that decide when the loop ends."""
        if self._steering is None:
            return None
        parts = flatten(tuple(p for i, p in enumerate(state) if self._steering >> i & 1) if self._is_tuple else state)
        return None if any(isinstance(part, Abstract) for part in parts) else [part.tobytes() for part in parts]


class TripCounter:
    """Counts one run of a loop against its device's total."""

    def __init__(self, loop: Loop, device: Device, state: Any) -> None:
        self._loop = loop
        self._device = device
        self._most = limits.TRIPS.value
        self._own = 0
        self._next_look = _FIRST_LOOK
        self._seen: list[bytes] | None = None
        foreseen = loop.foreseen_trips(state)
        self._patience = device.most_trips
        if foreseen and device.trips + foreseen > self._most:
            raise self._refusal(f"will make {foreseen:,} trips", device.trips + foreseen)
        if foreseen and self._patience:
            self._patience += foreseen
        while self._next_look < (foreseen or 0):  # Until then the counter keeps the state from repeating.
            self._next_look *= 2

    def count(self, state: Any) -> None:
        self._own += 1
        self._device.trips += 1
        if self._device.trips > self._most or (self._patience and self._own > self._patience):
            raise self._refusal("has not ended", self._device.trips)
        if self._own == self._next_look:
            self._next_look *= 2
            seen = self._seen
            self._seen = self._loop.fingerprint(state)
            if seen is not None and seen == self._seen:
                cause = f"the loop {self._loop.name} repeats its state, so it would pass any {limits.TRIPS.variable}"
                raise EndlessLoop(cause)

    @property
    def unwatched(self) -> int:
        """How many trips may pass before one needs a look."""
        patience = self._patience or self._most
        return max(0, min(self._next_look - 1 - self._own, self._most - self._device.trips, patience - self._own))

    def add(self, trips: int) -> None:
        self._own += trips
        self._device.trips += trips

    def _refusal(self, finding: str, trips: int) -> Error:
        return EndlessLoop(f"the loop {self._loop.name} {finding}: {limits.TRIPS.refusal(trips)}")


def _value(term: Term, state: Any, whole: bool = True) -> Any:
    if isinstance(term, int):
        return term
    value = state if term == _STATE else _value(term[1], state, whole=False)[term[2]]
    return int(value) if whole else value


def _term(instruction: Instruction, arguments: Sequence[Term], depth: int = _DEEPEST) -> Term:
    name = instruction.op.name
    attributes = instruction.attributes
    shape = instruction.shape
    if name == "parameter":
        return arguments[attributes["number"]]
    is_array = isinstance(shape, ArrayShape)
    if not depth or len(instruction.operands) > 2 or (isinstance(shape, ArrayShape) and shape.dims):
        return None
    if name == "constant":
        return int(attributes["value"]) if isinstance(shape, ArrayShape) and shape.type.is_integer else None
    operands = [_term(operand, arguments, depth - 1) for operand in instruction.operands]
    if name in ("call", "fusion"):
        return _term(instruction.callees[0].root, operands, depth - 1)
    if None in operands or not is_array:
        return None
    if name == "get-tuple-element":
        return ("element", _STATE, attributes["index"]) if operands[0] == _STATE else None
    if name == "compare" and isinstance(first := instruction.operands[0].shape, ArrayShape) and first.type.is_integer:
        return attributes["direction"], *operands
    return operands[0] if name == "copy" else (name, *operands) if name in ("add", "subtract") else None


def _counter(condition: Computation, body: Computation) -> tuple[str, Term, Term, int] | None:
    """The direction of the loop's test, the counter, its bound and its step."""

    def after_body(term: Term) -> Term:
        if term == _STATE:
            return _term(body.root, [_STATE])
        is_part = isinstance(term, tuple) and term[0] == "element" and body.root.is_tuple
        return _term(body.root.operands[term[2]], [_STATE]) if is_part else term if isinstance(term, int) else None

    test = _term(condition.root, [_STATE])
    if not isinstance(test, tuple) or test[0] not in _MIRRORED:
        return None
    for direction, counter, bound in (test, (_MIRRORED[test[0]], test[2], test[1])):
        following = after_body(counter)
        if after_body(bound) == bound and isinstance(following, tuple) and following[0] in ("add", "subtract"):
            opcode, a, b = following
            step = b if a == counter else a if b == counter and opcode == "add" else None
            if isinstance(step, int) and step:
                return direction, counter, bound, step if opcode == "add" else -step
    return None


def _steering(condition: Computation, body: Computation) -> int:
    """A bit for each element of the state that the condition depends on, over any number of trips."""

    def sources(computation: Computation) -> dict[Instruction, int]:
        found: dict[Instruction, int] = {}
        for each in computation.live:
            if each.is_tuple_element and each.operands[0].is_parameter:
                found[each] = 1 << each.attributes["index"]
            else:
                found[each] = reduce(or_, map(found.__getitem__, each.operands), -(each.is_parameter))
        return found

    needed = sources(condition)[condition.root]
    inner = sources(body)
    if not body.root.is_tuple:
        return needed if body.root.is_parameter or not needed else -1
    while True:
        more = reduce(or_, (inner[part] for i, part in enumerate(body.root.operands) if needed >> i & 1), needed)
        if more == needed:
            return needed
        needed = more
