"""A counted loop that soon forgets its state, such as a gated recurrence, runs stretches of its trips side by side.

Each stretch guesses its state by starting early. It counts only if the stretch before it ends on those very bits.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import partial
from itertools import repeat
from math import isqrt
from typing import Any

import numpy as np

from reference.fast.hot_loops import slot_of, unpacks_its_state
from reference.fast.inlining import array_shape
from reference.interpreter.core import Domain, Interpreter, Kernel, Plan
from reference.ir.element_types import Array
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import ArrayShape, TupleShape
from reference.kernels.in_place import writable
from reference.ops import OPS
from reference.ops.loops import Loop

# A state that shrinks by a third on each trip has lost all 24 bits of an f32 by then.
WARM_UP = 42
FEWEST_TRIPS = 512
# Past this width, Python's share of a trip is small already.
_WIDEST = 512
_ELEMENTS_AT_ONCE = 2**20


class Recurrence:
    """Each part of the state is the counter, is kept as it is, is a stack that takes a row a trip, or is carried."""

    def __init__(self, loop: Loop, body: Computation, domain: Domain) -> None:
        assert loop.counter_and_step
        self._loop = loop
        (self._counter, self._step) = loop.counter_and_step
        self._has_failed = False
        following = body.root.operands
        slots = {each: slot_of(each, body) for each in body.live}
        slots[body.parameters[0]] = None
        self._stacks = _stacks(body)
        kept = _kept(body)
        self._carried = [slot for slot in range(len(following)) if slot not in (self._counter, *kept, *self._stacks)]
        results = [following[slot] for slot in self._carried]
        results += [each for slot in self._stacks for each in following[slot].operands[1:3]]

        carried = [each for each in body.live if slots[each] in self._carried]
        serial = _users(body, carried)
        work = [
            each for each in serial if each.op.name not in ("tuple", "dynamic-update-slice") and slots[each] is None
        ]
        needed = dict.fromkeys([*results, *(operand for each in work for operand in each.operands)])
        # What does not depend on the carried parts is made for all trips at once.
        ahead = [each for each in needed if each not in serial]
        given = [each for each in body.live if slots[each] in (self._counter, *kept) or each.is_constant]
        self._given = [(slots[each], each.attributes.get("value")) for each in given]
        self._reads = [self._carried.index(slots[each] or 0) for each in carried]
        interpreter = Interpreter(partial(_stacked_domain, domain))
        self._ahead = Plan(_between(body, given, ahead), interpreter)
        self._trip = Plan(_between(body, [*carried, *ahead], results), interpreter)
        self._width = max([1, *(array_shape(each).size for each in needed)])
        self._most = _ELEMENTS_AT_ONCE // self._width * 8 // max(8, len(needed))

    def advance(self, state: list[Any], most: int) -> int:
        made = 0
        while not self._has_failed:
            trips = min(most - made, self._most, self._loop.foreseen_trips(state[0]) or 0)
            if trips < FEWEST_TRIPS:
                break
            parts = list(state.pop())
            made += self._side_by_side(parts, trips)
            state.append(tuple(parts))
            del parts
        return made

    def _side_by_side(self, parts: list[Any], trips: int) -> int:
        # More lanes mean fewer calls, but each has its own warm-up.
        lanes = max(2, isqrt(trips * 48 // max(self._width, 16)))
        length = trips // lanes
        numbers = np.arange(-WARM_UP, length)[:, None] + length * np.arange(lanes)
        arguments = [self._on_trips(numbers, parts, *each) for each in self._given]
        inputs = list(map(_trip_by_trip, self._ahead.run(arguments)))
        carried: Sequence[Array] = [np.broadcast_to(parts[slot], (lanes, *parts[slot].shape)) for slot in self._carried]
        written = []
        for trip, *values in zip(range(-WARM_UP, length), *inputs, strict=False):
            if not trip:  # The first lane need not guess.
                pairs = zip(self._carried, carried, strict=True)
                carried = guesses = [np.concatenate([parts[slot][None], each[1:]]) for slot, each in pairs]
            results = self._trip.run([*(carried[index] for index in self._reads), *values])
            carried = results[: len(carried)]
            written.append(results[len(carried) :])

        def is_wrong(lane: int) -> bool:
            return any(a[lane].tobytes() != b[lane - 1].tobytes() for a, b in zip(guesses, carried, strict=True))

        right = next(filter(is_wrong, range(1, lanes)), lanes)
        self._has_failed = right < lanes
        columns = (np.stack(column, 1)[:right] for column in zip(*written[WARM_UP:], strict=True))
        for slot in self._stacks:
            parts[slot] = writable(parts, slot)
            rows = next(columns)
            starts = next(columns)
            # Of several rows for one place, NumPy keeps the last.
            parts[slot][_clamped(starts, parts[slot]).ravel()] = rows.reshape(right * length, *parts[slot].shape[1:])
        for slot, each in zip(self._carried, carried, strict=True):
            parts[slot] = np.array(each[right - 1, ...])
        parts[self._counter] = self._count(parts[self._counter], np.array(right * length))
        return right * length

    def _on_trips(self, numbers: Array, parts: list[Any], slot: int | None, constant: Any) -> Array:
        value = constant if slot is None else parts[slot]
        if slot == self._counter:
            return self._count(value, numbers)
        return np.broadcast_to(value, numbers.shape + value.shape)

    def _count(self, counter: Array, trips: Array) -> Array:
        return np.asarray(counter + np.asarray(trips * self._step).astype(counter.dtype))


def is_recurrence(loop: Loop, condition: Computation, body: Computation) -> bool:
    """Whether the body only reads rows, computes elementwise on small arrays, and writes rows."""
    if not loop.counter_and_step or condition.has_effect or not unpacks_its_state(condition, body):
        return False
    kept = _kept(body)
    stacks = _stacks(body)
    fixed = (loop.counter_and_step[0], *kept, None)
    serial = _users(body, [each for each in body.live if each.operands and slot_of(each, body) not in fixed])

    def is_known(each: Instruction) -> bool:
        name = each.op.name
        shape = each.shape
        if name == "constant" or (slot := slot_of(each, body)) in (*kept, *stacks):
            return isinstance(shape, ArrayShape)
        if not isinstance(shape, ArrayShape) or shape.size > _WIDEST or name == "bitcast-convert":
            return False
        if name == "dynamic-slice":
            table = each.operands[0]
            is_fixed = table.is_constant or slot_of(table, body) in kept
            return is_fixed and each not in serial and _is_row(each, table, each.operands[1:])
        if each.op.is_elementwise:
            return all(array_shape(operand).dims == shape.dims for operand in each.operands)
        return slot is not None or name == "reshape" or (name == "broadcast" and not array_shape(each.operands[0]).dims)

    ends = {body.parameters[0], body.root, *(body.root.operands[slot] for slot in stacks)}
    return all(is_known(each) for each in body.live if each not in ends)


def _kept(body: Computation) -> list[int]:
    return [slot for slot, each in enumerate(body.root.operands) if slot_of(each, body) == slot]


def _stacks(body: Computation) -> list[int]:
    """The parts of the state that each trip writes one small row of, and that nothing reads."""
    uses = Counter(operand for each in body.live for operand in each.operands)
    reads = Counter(slot_of(operand, body) for each in body.live for operand in each.operands)
    return [
        slot
        for slot, each in enumerate(body.root.operands)
        if each.op.name == "dynamic-update-slice" and slot_of(each.operands[0], body) == slot
        if uses[each] == reads[slot] == 1 and _is_row(each.operands[1], each, each.operands[2:])
    ]


def _is_row(row: Instruction, whole: Instruction, starts: Sequence[Instruction]) -> bool:
    has_scalar_starts = bool(starts) and not array_shape(starts[0]).dims
    return has_scalar_starts and array_shape(row).dims == (1, *array_shape(whole).dims[1:])


def _users(body: Computation, sources: Collection[Instruction]) -> dict[Instruction, None]:
    """These, and all that depends on them."""
    found = dict.fromkeys(sources)
    for each in body.live:
        if any(operand in found for operand in each.operands):
            found[each] = None
    return found


def _between(body: Computation, given: Sequence[Instruction], results: Sequence[Instruction]) -> Computation:
    new = {
        each: Instruction(each.name, OPS["parameter"], each.shape, (), {"number": n}) for n, each in enumerate(given)
    }
    for each in body.live:
        if each not in new and each.operands and all(operand in new for operand in each.operands):
            new[each] = Instruction(
                each.name, each.op, each.shape, tuple(map(new.__getitem__, each.operands)), each.attributes
            )
    shape = TupleShape(tuple(each.shape for each in results))
    root = Instruction("results", OPS["tuple"], shape, tuple(new[each] for each in results), {})
    return Computation(body.name, (*new.values(), root), root)


def _stacked_domain(domain: Domain, instruction: Instruction, attributes: dict[str, Any]) -> Kernel:
    """Every value has the same extra axes in front."""
    name = instruction.op.name
    if name == "dynamic-slice":
        return lambda table, start, *_: np.take(table[0, 0], _clamped(start, table[0, 0])[..., None], 0)
    if name not in ("reshape", "broadcast"):
        return domain(instruction, attributes)
    dims = array_shape(instruction).dims
    rank = len(array_shape(instruction.operands[0]).dims)
    if name == "reshape":
        return lambda operand: operand.reshape(operand.shape[: operand.ndim - rank] + dims)
    return lambda operand: np.broadcast_to(operand.reshape(operand.shape + (1,) * len(dims)), operand.shape + dims)


def _clamped(starts: Array, whole: Array) -> Array:
    return np.clip(starts.astype(np.float64), 0, len(whole) - 1).astype(np.intp)


def _trip_by_trip(values: Array) -> Iterable[Array]:
    """What is the same on every trip is stored once, as NumPy is slower on a broadcast."""
    return values if values.strides[0] else repeat(np.array(values[0], order="C"))
