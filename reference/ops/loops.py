"""Refusing a loop that would pass the limit on trips, before it has run that long wherever that can be foreseen.

StableHLO: https://openxla.org/stablehlo/spec#while
XLA: https://openxla.org/xla/operation_semantics#while
The limit is ours, and is in neither.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from reference.base import limits
from reference.base.errors import Error
from reference.devices.device import Device
from reference.ir.element_types import Array
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import ArrayShape, TupleShape, flatten
from reference.ir.traits import Trait
from reference.ir.values import Abstract, DomainValue

_DEEPEST = 8
_MIRRORED = {"LT": "GT", "LE": "GE", "GT": "LT", "GE": "LE", "NE": "NE"}
# A multiple of every period up to 8. Its doublings catch counters that wrap.
_FIRST_LOOK = 840
# As a mask with a bit for each element of the state.
_WHOLE_STATE = -1


@dataclass(frozen=True)
class _State:
    """The loop's whole state, as a trip starts."""


@dataclass(frozen=True)
class _Element:
    """One element of that state."""

    index: int


@dataclass(frozen=True)
class _Sum:
    left: "Term"
    right: "Term"
    subtracts: bool


@dataclass(frozen=True)
class _Comparison:
    direction: str
    left: "Term"
    right: "Term"


# A scalar, in terms of the state. None is for what is not understood.
Term: TypeAlias = int | _State | _Element | _Sum | _Comparison | None

_STATE = _State()


class _Counter(NamedTuple):
    """The loop goes on while `place` compares in `direction` with `bound`. Each trip adds `step` to `place`."""

    direction: str
    place: Term
    bound: Term
    step: int


class EndlessLoop(Error):
    """A loop passes the limit on trips."""


class Loop:
    """What can be told of a while instruction without running it."""

    def __init__(self, instruction: Instruction) -> None:
        self.name = instruction.name
        condition = instruction.attributes["condition"]
        body = instruction.attributes["body"]
        self._counter = _counter(condition, body)
        self._steering = None if instruction.has_effect else _steering(condition, body)

    @property
    def is_counted(self) -> bool:
        """Whether an integer that each trip adds a constant to decides when it ends."""
        return self._counter is not None

    def foreseen_trips(self, state: DomainValue) -> int | None:
        """For a loop that adds a constant to a counter: how many trips it makes at least."""
        if not self._counter or any(isinstance(leaf, Abstract) for leaf in flatten(state)):
            return None
        direction, place, bound, step = self._counter
        start = _value(place, state)
        if start.dtype.kind not in "iu":
            return 0
        end = bound if isinstance(bound, int) else int(_value(bound, state))
        until_wrap = _trips_until_wrap(start, step)
        if direction == "NE":
            trips, left_over = divmod(end - int(start), step)
            return trips if trips >= 0 and not left_over else until_wrap
        must_rise = direction in ("LT", "LE")
        room = end - int(start) if must_rise else int(start) - end
        if direction in ("LE", "GE"):
            room += 1
        if room <= 0:
            return 0
        if (step > 0) != must_rise:
            return until_wrap
        until_bound = -(-room // abs(step))
        return min(until_bound, until_wrap)

    def trips_from(self, state: Any) -> int | None:
        """How many trips it makes, if that follows from the parts of its first state that are not None."""
        if not self._counter or not isinstance(state, tuple):
            return None
        _, place, bound, step = self._counter
        elements = [term for term in (place, bound) if not isinstance(term, int)]
        if not all(isinstance(term, _Element) and state[term.index] is not None for term in elements):
            return None
        trips = self.foreseen_trips(state)
        if not trips or trips >= _trips_until_wrap(_value(place, state), step):
            return None
        return trips

    def fingerprint(self, state: DomainValue) -> list[bytes] | None:
        """The parts of the state that decide when the loop ends."""
        if self._steering is None:
            return None
        if isinstance(state, tuple):
            state = tuple(part for index, part in enumerate(state) if _includes(self._steering, index))
        arrays = flatten(state)
        if any(isinstance(array, Abstract) for array in arrays):
            return None
        return [array.tobytes() for array in arrays]


class TripCounter:
    """Counts one run of a loop against its device's total."""

    def __init__(self, loop: Loop, device: Device, state: DomainValue) -> None:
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

    def count(self, state: DomainValue) -> None:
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
        before_look = self._next_look - 1 - self._own
        before_limit = self._most - self._device.trips
        before_giving_up = patience - self._own
        return max(0, min(before_look, before_limit, before_giving_up))

    def add(self, trips: int) -> None:
        self._own += trips
        self._device.trips += trips

    def _refusal(self, finding: str, trips: int) -> Error:
        return EndlessLoop(f"the loop {self._loop.name} {finding}: {limits.TRIPS.refusal(trips)}")


def _value(term: Term, state: DomainValue) -> Array:
    """Of the state, or of one of its elements."""
    if isinstance(term, _Element):
        assert isinstance(state, tuple)
        return np.asarray(state[term.index])
    return np.asarray(state)


def _trips_until_wrap(start: Array, step: int) -> int:
    info = np.iinfo(start.dtype)
    room = info.max - int(start) if step > 0 else int(start) - info.min
    return room // abs(step) + 1


def _is_integer(instruction: Instruction) -> bool:
    return isinstance(instruction.shape, ArrayShape) and instruction.shape.type.is_integer


def _compare_term(instruction: Instruction, left: Term, right: Term) -> Term:
    if not _is_integer(instruction.operands[0]):
        return None
    return _Comparison(instruction.attributes["direction"], left, right)


def _copy_term(instruction: Instruction, operand: Term) -> Term:
    return operand


_TERM_BY_OPCODE: dict[str, Callable[..., Term]] = {"compare": _compare_term, "copy": _copy_term}


def _term(instruction: Instruction, arguments: Sequence[Term], depth: int = _DEEPEST) -> Term:
    """What the instruction gives, if its computation is called with these arguments."""
    op = instruction.op
    if instruction.is_parameter:
        return arguments[instruction.attributes["number"]]
    shape = instruction.shape
    has_dims = isinstance(shape, ArrayShape) and shape.rank > 0
    if not depth or len(instruction.operands) > 2 or has_dims:
        return None
    if instruction.is_constant:
        return int(instruction.attributes["value"]) if _is_integer(instruction) else None
    operands = [_term(operand, arguments, depth - 1) for operand in instruction.operands]
    if op.has(Trait.CALLS):
        return _term(instruction.callees[0].root, operands, depth - 1)
    if None in operands or isinstance(shape, TupleShape):
        return None
    if instruction.is_tuple_element:
        return _Element(instruction.attributes["index"]) if operands[0] == _STATE else None
    if op.has(Trait.ADDS):
        left, right = operands
        return _Sum(left, right, subtracts=op.has(Trait.INVERTS_SECOND))
    rule = _TERM_BY_OPCODE.get(op.name)
    return rule(instruction, *operands) if rule else None


def _after_trip(term: Term, body: Computation) -> Term:
    """What a number, the state or one of its elements is one trip later."""
    if isinstance(term, int):
        return term
    if isinstance(term, _State):
        return _term(body.root, [_STATE])
    if isinstance(term, _Element) and body.root.is_tuple:
        return _term(body.root.operands[term.index], [_STATE])
    return None


def _step(place: Term, body: Computation) -> int:
    """The constant that each trip adds to this part of the state; 0 if there is none."""
    following = _after_trip(place, body)
    if not isinstance(following, _Sum):
        return 0
    if following.left == place and isinstance(following.right, int):
        return -following.right if following.subtracts else following.right
    if following.right == place and isinstance(following.left, int) and not following.subtracts:
        return following.left
    return 0


def _counter(condition: Computation, body: Computation) -> _Counter | None:
    test = _term(condition.root, [_STATE])
    if not isinstance(test, _Comparison) or test.direction not in _MIRRORED:
        return None
    mirrored = _Comparison(_MIRRORED[test.direction], test.right, test.left)
    for reading in (test, mirrored):
        step = _step(reading.left, body)
        bound_stays = _after_trip(reading.right, body) == reading.right
        if step and bound_stays:
            return _Counter(reading.direction, reading.left, reading.right, step)
    return None


def _includes(mask: int, index: int) -> bool:
    return bool((mask >> index) & 1)


def _sources(computation: Computation) -> dict[Instruction, int]:
    """For each instruction, a bit for each element of the state that it depends on."""
    masks: dict[Instruction, int] = {}
    for each in computation.live:
        if each.is_parameter:
            masks[each] = _WHOLE_STATE
        elif each.is_tuple_element and each.operands[0].is_parameter:
            masks[each] = 1 << each.attributes["index"]
        else:
            masks[each] = reduce(or_, map(masks.__getitem__, each.operands), 0)
    return masks


def _steering(condition: Computation, body: Computation) -> int:
    """A bit for each element of the state that the condition depends on, over any number of trips."""
    needed = _sources(condition)[condition.root]
    if body.root.is_parameter or not needed:
        return needed
    if not body.root.is_tuple:
        return _WHOLE_STATE
    sources = _sources(body)
    while True:
        widened = needed
        for index, part in enumerate(body.root.operands):
            if _includes(needed, index):
                widened |= sources[part]
        if widened == needed:
            return needed
        needed = widened
