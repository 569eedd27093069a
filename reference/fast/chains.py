"""Runs of elementwise ops on large arrays, made a block at a time, so that their inner values stay in the cache."""

from collections import Counter
from dataclasses import replace

import numpy as np

from reference.fast.chain_steps import ChainSteps
from reference.fast.inlining import array_shape, count_uses
from reference.fast.widening import widened
from reference.interpreter.core import Interpreter, Kernel, Plan
from reference.ir.element_types import Array
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import ArrayShape, Dims, TupleShape, leaves
from reference.ir.traits import Trait
from reference.kernels import blocks
from reference.kernels.in_place import is_reusable
from reference.ops import OPS

CHAIN = replace(OPS["fusion"], name="chain", traits=Trait.NONE)
# A chain runs when its last op would, and keeps its operands alive until then.
_MOST_OPS = 64
_MOST_OPERANDS = 8
_BROADCAST = OPS["broadcast"]
# It is elementwise, but may change the dimensions.
_BITCAST_CONVERT = OPS["bitcast-convert"]


class _Chain:
    def __init__(self) -> None:
        self.members: dict[Instruction, None] = {}
        self.operands: dict[Instruction, None] = {}

    def add(self, instruction: Instruction) -> None:
        self.operands |= dict.fromkeys(each for each in instruction.operands if each not in self.members)
        self.members[instruction] = None

    @property
    def is_full(self) -> bool:
        stored = [each for each in self.operands if not _is_free_to_keep(each)]
        return len(self.members) >= _MOST_OPS or len(stored) >= _MOST_OPERANDS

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


def _is_free_to_keep(instruction: Instruction) -> bool:
    return instruction.is_constant or instruction.is_parameter or instruction.op is _BROADCAST


def chained(computation: Computation, originals: dict[Instruction, Instruction]) -> Computation:
    """An op joins the open chain of its dimensions. A chain ends when anything else needs one of its values."""
    if not any(map(_chain_dims, computation.instructions)):
        return computation
    uses = count_uses(computation)
    new = {each: each for each in computation.parameters}
    written = list(new)
    chains: dict[Dims, _Chain] = {}

    def end(dims: Dims) -> None:
        chain = chains.pop(dims)
        inner, results = chain.computation(uses)
        operands = tuple(new[each] for each in chain.operands)
        call = Instruction("chain", CHAIN, inner.root.shape, operands, {"ops": inner})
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
    return shape.dims if is_aligned and instruction.op is not _BITCAST_CONVERT else None


def _blocks_of(chain: Instruction) -> list[blocks.Index]:
    dims = leaves(chain.shape)[0].dims
    return blocks.blocks(dims, len(dims), blocks.BLOCK)


def has_several_blocks(chain: Instruction) -> bool:
    return len(_blocks_of(chain)) > 1


def reusable_operands(chain: Instruction) -> list[int]:
    """A block of the one result may take the place of the block that it was made from."""
    results = leaves(chain.shape)
    if len(results) != 1 or not has_several_blocks(chain):
        return []
    wanted = (results[0].dims, results[0].type)
    shapes = map(array_shape, chain.operands)
    return [number for number, shape in enumerate(shapes) if (shape.dims, shape.type) == wanted]


def chain_kernel(chain: Instruction, interpreter: Interpreter) -> Kernel:
    computation = widened(chain.attributes["ops"])
    if not has_several_blocks(chain):
        return Plan(computation, interpreter)
    steps = ChainSteps(computation, interpreter)
    shapes = leaves(chain.shape)
    indices = _blocks_of(chain)
    reusable = reusable_operands(chain)

    def run(*operands: Array) -> tuple[Array, ...]:
        candidates = (operands[number] for number in reusable)
        spare = next(filter(is_reusable, candidates), None)
        results = [np.empty(shape.dims, shape.type.dtype) for shape in shapes] if spare is None else [spare]

        def fill(index: blocks.Index) -> None:
            steps.fill([each[index] for each in results], [each[index] if each.ndim else each for each in operands])

        blocks.in_threads(fill, indices)
        return tuple(results)

    return run
