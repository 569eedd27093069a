"""Ways to cut instructions from a program. Each gives attempts, the boldest first."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeAlias, TypeVar

import numpy as np

from conformance.tools.reproducers.failures import Failing
from conformance.tools.reproducers.reproducer import CALLERS, Reproducer, branches_of, constant, made, stand_in
from conformance.tools.reproducers.tracing import arguments_met, entry_values
from reference import Module
from reference.ir.element_types import Array
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import ArrayShape, TupleShape, compatible, leaves
from reference.ir.traits import Trait

Item = TypeVar("Item")
# Makes programs to try, which differ only in their inputs. It raises Error if the edit is not valid.
Attempt: TypeAlias = Callable[[], Sequence[Reproducer]]
Pass: TypeAlias = Callable[[Failing], Iterator[Attempt]]

PLUMBING = Trait.PARAMETER | Trait.CONSTANT | Trait.PACKS | Trait.UNPACKS
_MOST_PIECES_KEPT_ALONE = 16


def pieces(items: Sequence[Item], most: float = np.inf) -> Iterator[Sequence[Item]]:
    """All of them, then the halves, the quarters, and so on down to each one, or to `most` pieces."""
    size = len(items)
    while size and len(items) / size <= most:
        yield from (items[start : start + size] for start in range(0, len(items), size))
        size = (size + 1) // 2 if size > 1 else 0


def edit(reproducer: Reproducer, changes: dict[Instruction, Instruction]) -> Attempt:
    return lambda: [reproducer.edited(changes)]


def bodies(module: Module) -> list[Computation]:
    """The entry, and what is run on whole values. A reducer or comparator must keep its laws, so it is left alone."""
    found = {module.entry: None}
    for computation in reversed(module.computations):
        if computation not in found:
            continue
        for each in computation.live:
            if each.op.has(CALLERS):
                found |= dict.fromkeys(each.callees)
    return list(found)


def _returning(results: Sequence[Instruction]) -> Instruction:
    arrays = [array for each in results for array in _arrays(each)]
    return arrays[0] if len(arrays) == 1 else made("tuple", *arrays)


def _arrays(value: Instruction) -> list[Instruction]:
    if not isinstance(value.shape, TupleShape):
        return [value]
    parts = (made("get-tuple-element", value, index=index) for index in range(len(value.shape.parts)))
    return [array for part in (value.operands if value.is_tuple else parts) for array in _arrays(part)]


def fewer_outputs(failing: Failing) -> Iterator[Attempt]:
    reproducer = failing.reproducer
    outputs = _arrays(failing.module.entry.root)

    def returning(kept: Sequence[Instruction]) -> list[Reproducer]:
        return [reproducer.edited(roots=[_returning(kept)])]

    for wrong in failing.result.differences[:1]:
        if not wrong.cut and wrong.output < len(outputs):
            yield partial(returning, [outputs[wrong.output]])
    for piece in pieces(range(len(outputs))):
        yield partial(returning, [outputs[number] for number in piece])
        if 0 < len(piece) < len(outputs) // 2:
            yield partial(returning, [each for number, each in enumerate(outputs) if number not in piece])


def fewer_instructions(failing: Failing) -> Iterator[Attempt]:
    """Keep some of the entry's instructions. What they need of the others becomes an input."""
    work = [each for each in failing.module.entry.live if not each.op.has(PLUMBING)]
    for piece in pieces(work):
        if len(piece) * _MOST_PIECES_KEPT_ALONE >= len(work):
            yield partial(_keeping, failing.reproducer, set(piece))
        if len(piece) < len(work) / 2:
            yield partial(_keeping, failing.reproducer, set(work) - set(piece))


def _keeping(reproducer: Reproducer, kept: set[Instruction]) -> list[Reproducer]:
    entry = reproducer.module.entry
    known = entry_values(reproducer)
    values: dict[Instruction, Sequence[Array]] = {}
    dropped = [each for each in entry.live if each not in kept and not each.op.has(PLUMBING)]
    tuple_parameters = [each for each in entry.parameters if isinstance(each.shape, TupleShape)]
    changes = {each: stand_in(each.shape, known[each], values) for each in dropped + tuple_parameters}
    used: set[Instruction] = set()
    for each in reversed(entry.live):
        if each in kept or (each in used and each.op.has(PLUMBING)):
            used.update(each.operands)
    outputs = _arrays(entry.root)
    results = [each for each in entry.live if each in kept and (each not in used or each in outputs)]
    # An element of a tuple that only the cut instructions took would be lost.
    taken = (each for each in entry.live if each.is_tuple_element and each not in used)
    results += [each for each in taken if each.operands[0] in kept and each.operands[0] not in results]
    is_as_before = entry.root.is_tuple and set(results) == set(entry.root.operands)
    root = entry.root if is_as_before else _returning(results)
    effects = [each for each in results if each.has_effect]
    return [reproducer.edited(changes, values, [root, *effects])]


def entering(failing: Failing) -> Iterator[Attempt]:
    """A called computation as the whole program."""
    for caller in failing.module.entry.live:
        for callee in caller.callees:
            yield from ways_into(failing.reproducer, caller, callee)


def ways_into(reproducer: Reproducer, caller: Instruction, callee: Computation) -> list[Attempt]:
    ways = [_entered] if caller.op.has(CALLERS) else [_entered_with_arrays, _entered]
    return [partial(way, reproducer, caller, callee) for way in ways]


def _entered_with_arrays(reproducer: Reproducer, caller: Instruction, callee: Computation) -> list[Reproducer]:
    """A computation on elements, made to take all of its runs at once, as a compiler's vectors do."""
    runs = arguments_met(reproducer, caller, callee)
    if not runs:
        return []
    values: dict[Instruction, Sequence[Array]] = {}
    arrays = (np.stack(each, axis=-1) for each in zip(*runs, strict=True))

    def spread(scalar: Instruction) -> ArrayShape:
        return ArrayShape(leaves(scalar.shape)[0].type, (len(runs),))

    given = {each: stand_in(spread(each), arrays, values) for each in callee.parameters}
    given |= {x: made("broadcast", x, shape=spread(x)) for x in callee.live if x.is_constant}
    return [reproducer.edited({}, values, [_returning([_copied(callee, given)])])]


def _entered(reproducer: Reproducer, caller: Instruction, callee: Computation) -> list[Reproducer]:
    """With the arguments of some of its runs."""
    runs = arguments_met(reproducer, caller, callee)
    if not runs:
        return []
    # Each array is first fed as its own place, to see which the program keeps.
    places = (np.asarray(place) for place in range(len(runs[0])))
    values: dict[Instruction, Sequence[Array]] = {}
    result = inlined(callee, [stand_in(each.shape, places, values) for each in callee.parameters])
    first = reproducer.edited({}, values, [_returning([result])])
    return [Reproducer(first.module, [run[int(place)] for place in first.inputs]) for run in runs]


def inlined(callee: Computation, operands: Sequence[Instruction]) -> Instruction:
    return _copied(callee, dict(zip(callee.parameters, operands, strict=True)))


def _copied(callee: Computation, new: dict[Instruction, Instruction]) -> Instruction:
    for each in callee.live:
        if each not in new:
            new[each] = replace(each, operands=tuple(new[operand] for operand in each.operands))
    return new[callee.root]


def inlining(failing: Failing) -> Iterator[Attempt]:
    """Calls and fusions written out, a branch in place of its conditional, and a loop's body once."""
    reproducer = failing.reproducer
    computations = bodies(failing.module)

    def written_out(calls: Sequence[Instruction]) -> list[Reproducer]:
        return [reproducer.edited({each: inlined(each.callees[0], each.operands) for each in calls})]

    def as_one_run(caller: Instruction, callee: Computation, operand: Instruction) -> list[Reproducer]:
        return [reproducer.edited({caller: inlined(callee, [operand])})]

    for computation in computations:
        for piece in pieces([each for each in computation.live if each.op.has(Trait.CALLS)]):
            yield partial(written_out, piece)
        for each in computation.live:
            if each.op.has(Trait.LOOPS):
                yield partial(as_one_run, each, each.attributes["body"], each.operands[0])
            elif each.op.has(Trait.BRANCHES):
                pairs = zip(branches_of(each), each.operands[1:], strict=True)
                yield from (partial(as_one_run, each, *pair) for pair in pairs)


def bypassing(failing: Failing) -> Iterator[Attempt]:
    """An operand in place of its user or, where no input can stand in, ones."""
    reproducer = failing.reproducer
    for computation in bodies(failing.module):
        work = [each for each in computation.live if not each.op.has(PLUMBING)]
        alike = {}
        for user in work:
            alike[user] = [operand for operand in user.operands if compatible(operand.shape, user.shape)]
        for piece in pieces([each for each in work if alike[each]]):
            yield edit(reproducer, {each: alike[each][0] for each in piece})
        for user in work:
            for other in dict.fromkeys(alike[user][1:]):
                yield edit(reproducer, {user: other})
        if computation is not failing.module.entry:
            for piece in pieces([each for each in work if isinstance(each.shape, ArrayShape)]):
                yield partial(_as_ones, reproducer, piece)


def _as_ones(reproducer: Reproducer, instructions: Sequence[Instruction]) -> list[Reproducer]:
    changes = {}
    for instruction in instructions:
        shape = leaves(instruction.shape)[0]
        changes[instruction] = constant(np.ones(shape.dims, shape.type.dtype), shape)
    return [reproducer.edited(changes)]
