"""Ways to make calls, loops, branches and reductions take and give less."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from conformance.tools.reproducers.failures import Failing
from conformance.tools.reproducers.reproducer import Reproducer, branches_of, constant, made, size_of
from conformance.tools.shrink.structure import PLUMBING, Attempt, bodies, edit, inlined, pieces
from reference.ir.element_types import PRED
from reference.ir.module import Computation, Instruction
from reference.ir.op import Op
from reference.ir.shapes import ArrayShape, TupleShape, leaves
from reference.ir.traits import Trait
from reference.transforms.verifier import make_computation


def fewer_operands(failing: Failing) -> Iterator[Attempt]:
    """Of a concatenate, a call or a fusion; fewer results of the last two; and less state in a loop."""
    reproducer = failing.reproducer
    for computation in bodies(failing.module):
        for each in computation.live:
            if each.op.name == "concatenate" and len(each.operands) > 1:
                for piece in pieces(range(len(each.operands))):
                    rest = tuple(x for number, x in enumerate(each.operands) if number not in piece)
                    yield edit(reproducer, {each: replace(each, operands=rest)})
            if each.op.has(Trait.CALLS):
                yield from _narrower_calls(reproducer, each)
            if each.op.has(Trait.CALLS | Trait.BRANCHES):
                yield partial(_with_used_results, reproducer, computation, each)
                yield from (partial(_with_used_parts, reproducer, each, callee) for callee in each.callees)
            if each.op.has(Trait.LOOPS) and isinstance(each.shape, TupleShape):
                places = range(len(each.shape.parts))
                yield from (partial(_with_less_state, reproducer, each, piece) for piece in pieces(places))


def _calling(caller: Instruction, operands: Sequence[Instruction], callee: Computation) -> Instruction:
    return replace(caller, operands=tuple(operands), attributes=caller.attributes_with(lambda _: callee))


def _narrower_calls(reproducer: Reproducer, caller: Instruction) -> Iterator[Attempt]:
    callee = caller.callees[0]
    unused = set(callee.parameters) - set(callee.live)
    if unused:
        operands = [
            x for x, parameter in zip(caller.operands, callee.parameters, strict=True) if parameter not in unused
        ]
        yield edit(reproducer, {caller: _calling(caller, operands, replace(callee, instructions=callee.live))})
    if caller not in reproducer.module.entry.live:
        return
    work = [each for each in callee.live if each is not callee.root and not each.op.has(PLUMBING)]

    def returning(result: Instruction) -> list[Reproducer]:
        shorter = _calling(caller, caller.operands, replace(callee, root=result))
        return [reproducer.edited(roots=[replace(shorter, shape=result.shape)])]

    yield from (partial(returning, each) for each in work)


def _used_places(computation: Computation, whole: Instruction) -> list[int]:
    """Of a tuple that is only taken apart."""
    users = [each for each in computation.live if whole in each.operands]
    if whole is computation.root or any(not each.is_tuple_element for each in users):
        return []
    return sorted({each.attributes["index"] for each in users})


def _packed(whole: Instruction, places: Sequence[int]) -> Instruction:
    parts = [made("get-tuple-element", whole, index=place) for place in places]
    return parts[0] if len(parts) == 1 else made("tuple", *parts)


def _unpacked(packed: Instruction, places: Sequence[int]) -> Instruction:
    """A tuple with each part back in its place. Nothing may take the other places."""
    indices = [places.index(place) if place in places else 0 for place in range(max(places) + 1)]
    return made("tuple", *(packed if len(places) == 1 else _packed(packed, [index]) for index in indices))


def _with_used_results(reproducer: Reproducer, computation: Computation, caller: Instruction) -> list[Reproducer]:
    places = _used_places(computation, caller)
    if not places:
        return []
    attributes = caller.attributes_with(lambda callee: replace(callee, root=_packed(callee.root, places)))
    narrower = replace(caller, shape=_packed(caller, places).shape, attributes=attributes)
    return [reproducer.edited({caller: _unpacked(narrower, places)})]


def _with_used_parts(reproducer: Reproducer, caller: Instruction, callee: Computation) -> list[Reproducer]:
    if len(callee.parameters) != 1:
        return []
    old = callee.parameters[0]
    places = _used_places(callee, old)
    if not places:
        return []
    number = branches_of(caller).index(callee) + 1 if caller.op.has(Trait.BRANCHES) else 0
    operands = list(caller.operands)
    operands[number] = _packed(operands[number], places)
    parameter = replace(old, shape=operands[number].shape)
    narrower = Computation(callee.name, (parameter,), inlined(callee, [_unpacked(parameter, places)]))
    attributes = caller.attributes_with(lambda each: narrower if each is callee else each)
    return [reproducer.edited({caller: replace(caller, operands=tuple(operands), attributes=attributes)})]


def _with_less_state(reproducer: Reproducer, loop: Instruction, dropped: Sequence[int]) -> list[Reproducer]:
    """What is dropped is ones inside the loop, and is as it was at the start after it."""
    assert isinstance(loop.shape, TupleShape)
    parts = loop.shape.parts
    kept = [place for place in range(len(parts)) if place not in dropped]
    if any(isinstance(parts[place], TupleShape) for place in dropped):
        return []

    def narrow(whole: Instruction) -> Instruction:
        return made("tuple", *(made("get-tuple-element", whole, index=place) for place in kept))

    def wide(state: Instruction, otherwise: Callable[[int], Instruction]) -> Instruction:
        own = {place: made("get-tuple-element", state, index=index) for index, place in enumerate(kept)}
        return made("tuple", *(own.get(place) or otherwise(place) for place in range(len(parts))))

    def ones(place: int) -> Instruction:
        shape = leaves(parts[place])[0]
        return constant(np.ones(shape.dims, shape.type.dtype), shape)

    def narrowed(callee: Computation) -> Computation:
        state = replace(made("parameter", shape=start.shape, number=0), name=callee.parameters[0].name)
        result = inlined(callee, [wide(state, ones)])
        return Computation(callee.name, (state,), narrow(result) if callee is loop.attributes["body"] else result)

    start = narrow(loop.operands[0])
    shorter = replace(loop, shape=start.shape, operands=(start,), attributes=loop.attributes_with(narrowed))
    return [reproducer.edited({loop: wide(shorter, lambda n: made("get-tuple-element", loop.operands[0], index=n))})]


def plainer_regions(failing: Failing) -> Iterator[Attempt]:
    """A reduction or sort of one operand, with a reducer or comparator of one instruction."""
    reproducer = failing.reproducer
    instructions = [each for computation in bodies(failing.module) for each in computation.live]
    for each in instructions:
        opcodes = _plain_regions(each.op)
        if not opcodes:
            continue
        count = len(leaves(each.shape))
        if count > 1:
            # Dropping results changes the instruction's shape, which only the entry can take.
            can_be_plainer = each in failing.module.entry.live
        else:
            can_be_plainer = size_of(replace(failing.module, computations=tuple(each.callees))) > 1
        if not can_be_plainer:
            continue
        for number in range(count):
            for opcode in opcodes:
                yield partial(_with_one_operand, reproducer, each, number, opcode)


def _plain_regions(op: Op) -> tuple[str, ...]:
    """The single ops that may stand for its reducer or comparator."""
    if op.has(Trait.REDUCES) or op.name == "scatter":
        return "add", "maximum"
    return ("compare",) if op.name == "sort" else ()


def _with_one_operand(reproducer: Reproducer, old: Instruction, number: int, opcode: str) -> list[Reproducer]:
    results = leaves(old.shape)
    count = len(results)
    shape = results[number]
    indices = old.operands[count : count + 1] if old.op.name == "scatter" else ()
    inits_or_updates = old.operands[count + len(indices) :]
    operands = (old.operands[number], *indices, *inits_or_updates[number : number + 1])
    left = replace(made("parameter", shape=ArrayShape(shape.type), number=0), name="a")
    right = replace(made("parameter", shape=ArrayShape(shape.type), number=1), name="b")
    if opcode == "compare":
        root = made(opcode, left, right, direction="LT")
    else:
        root = made("or" if shape.type is PRED else opcode, left, right)
    region = make_computation(old.callees[0].name, (left, right, root), root)
    new = replace(_calling(old, operands, region), shape=shape)
    if isinstance(old.shape, ArrayShape):
        return [reproducer.edited({old: new})]
    return [reproducer.edited(roots=[new])]
