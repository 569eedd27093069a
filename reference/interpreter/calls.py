"""How many calls a program makes, worked out before it runs. A few lines can ask for 2^40."""

from reference.base import limits
from reference.ir.module import Computation, Instruction, Module
from reference.ir.shapes import leaves
from reference.ir.traits import Trait


def check_calls(module: Module) -> None:
    limits.CALLS.check(count_calls(module))


def count_calls(module: Module) -> int:
    """A loop's body counts once, since trips have a limit of their own."""
    totals: dict[Computation, int] = {}
    with_arrays: set[Computation] = set()
    for computation in module.computations:
        totals[computation] = 0
        for instruction in computation.live:
            callees = instruction.callees
            if callees:
                calls = [1 + totals[callee] for callee in callees]
                each_time = max(calls) if instruction.op.has(Trait.BRANCHES) else sum(calls)
                # A region of scalars runs on whole arrays at once. One with arrays of its own runs element by element.
                times = _applications(instruction) if with_arrays.intersection(callees) else 1
                totals[computation] += times * each_time
        if computation is not module.entry and _has_arrays(computation, with_arrays):
            with_arrays.add(computation)
    return totals[module.entry]


def _has_arrays(computation: Computation, with_arrays: set[Computation]) -> bool:
    for instruction in computation.live:
        if any(leaf.dims for leaf in leaves(instruction.shape)) or with_arrays.intersection(instruction.callees):
            return True
    return False


def _applications(instruction: Instruction) -> int:
    """About how often a map, a reduction or a scan applies its region. Other ops apply theirs once."""
    operands = leaves(*(operand.shape for operand in instruction.operands))
    if instruction.op.has(Trait.SCANS):
        return operands[0].dims[instruction.attributes["dimensions"][0]]
    if instruction.op.takes_tuples:
        return 1
    if instruction.op.has(Trait.OVERWRITES):
        return operands[-1].size
    return max((operand.size for operand in operands), default=1)
