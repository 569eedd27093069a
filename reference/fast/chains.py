"""Runs of elementwise ops on large arrays, made a block at a time, so that their inner values stay in the cache."""

from collections import Counter
from dataclasses import replace
from typing import Any

from reference.fast.inlining import array_shape
from reference.fast.widening import widened
from reference.interpreter.core import Consuming, Interpreter, Plan
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import ArrayShape, Dims, TupleShape, leaves
from reference.kernels import blocks
from reference.kernels.in_place import is_spare
from reference.ops import OPS

CHAIN = replace(OPS["fusion"], name="chain")
# A chain runs when its last op would, and keeps its operands alive until then.
_MOST_OPS = 64
_MOST_OPERANDS = 8


class _Chain:
    def __init__(self) -> None:
        self.members: dict[Instruction, None] = {}
        self.operands: dict[Instruction, None] = {}

    def add(self, instruction: Instruction) -> None:
        self.operands |= dict.fromkeys(each for each in instruction.operands if each not in self.members)
        self.members[instruction] = None

    @property
    def is_full(self) -> bool:
        stored = sum(each.op.name not in ("constant", "broadcast", "parameter") for each in self.operands)
        return len(self.members) >= _MOST_OPS or stored >= _MOST_OPERANDS

    def computation(self, uses: Counter[Instruction]) -> tuple[Computation, list[Instruction]]:
        """And the members that are needed outside it, which are its results."""
        new = {
            each: Instruction(each.name, OPS["parameter"], each.shape, (), {"number": number})
            for number, each in enumerate(self.operands)
        }
        for each in self.members:
            new[each] = _with_operands(each, new)
        inner_uses = Counter(operand for each in self.members for operand in each.operands)
        results = [each for each in self.members if uses[each] > inner_uses[each]]
        shape = TupleShape(tuple(each.shape for each in results))
        root = Instruction("results", OPS["tuple"], shape, tuple(new[each] for each in results), {})
        return Computation("chain", (*new.values(), root), root), results


def chained(computation: Computation, originals: dict[Instruction, Instruction]) -> Computation:
    """An op joins the open chain of its dimensions. A chain ends when anything else needs one of its values."""
    if not any(map(_chain_dims, computation.instructions)):
        return computation
    uses = Counter([computation.root, *(operand for each in computation.live for operand in each.operands)])
    new = {each: each for each in computation.parameters}
    written = list(new)
    chains: dict[Dims, _Chain] = {}

    def end(dims: Dims) -> None:
        chain = chains.pop(dims)
        inner, results = chain.computation(uses)
        call = Instruction(
            "chain", CHAIN, inner.root.shape, tuple(new[each] for each in chain.operands), {"ops": inner}
        )
        for index, each in enumerate(results):
            new[each] = Instruction(each.name, OPS["get-tuple-element"], each.shape, (call,), {"index": index})
        written.extend([call, *(new[each] for each in results)])

    for old in computation.live:
        dims = _chain_dims(old)
        for operand in old.operands:
            if operand not in new and array_shape(operand).dims != dims:
                end(array_shape(operand).dims)
        if dims:
            chains.setdefault(dims, _Chain()).add(old)
            if chains[dims].is_full:
                end(dims)
        elif old not in new:
            new[old] = _with_operands(old, new)
            written.append(new[old])
            if old.op.derived:
                originals[new[old]] = originals.get(old, old)
    for dims in list(chains):
        end(dims)
    return Computation(computation.name, tuple(written), new[computation.root])


def _with_operands(old: Instruction, new: dict[Instruction, Instruction]) -> Instruction:
    operands = tuple([new[operand] for operand in old.operands])
    return Instruction(old.name, old.op, old.shape, operands, old.attributes, old.annotations)


def _chain_dims(instruction: Instruction) -> Dims | None:
    shape = instruction.shape
    if not instruction.op.is_elementwise or not isinstance(shape, ArrayShape) or shape.size <= blocks.BLOCK // 4:
        return None
    is_aligned = all(array_shape(operand).dims in (shape.dims, ()) for operand in instruction.operands)
    return shape.dims if is_aligned and instruction.op.name != "bitcast-convert" else None


def chain_kernel(instruction: Instruction, interpreter: Interpreter) -> Consuming:
    plan = Plan(widened(instruction.attributes["ops"]), interpreter)
    shapes = leaves(instruction.shape)
    dims = shapes[0].dims
    dtypes = [shape.type.dtype for shape in shapes]
    indices = blocks.blocks(dims, len(dims), blocks.BLOCK)
    # A block of the one result may take the place of the block that it was made from.
    alike = [
        index
        for index, operand in enumerate(leaves(*(operand.shape for operand in instruction.operands)))
        if [(operand.dims, operand.type)] == [(shape.dims, shape.type) for shape in shapes]
    ]

    def run(operands: list[Any]) -> tuple[Any, ...]:
        spare = next((operands[index] for index in alike if is_spare(operands, index)), None)
        return tuple(blocks.blockwise(plan, operands, indices, dims, dtypes, spare))

    return Consuming(run)
