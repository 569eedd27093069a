"""Manual regions: the parts of a sharded program that are written for one shard, and run on each."""

from collections.abc import Mapping
from weakref import WeakKeyDictionary

from reference.ir.module import Computation, Instruction, Module
from reference.ir.traits import Trait

_MANUAL: WeakKeyDictionary[Module, frozenset[Instruction]] = WeakKeyDictionary()


def exits_in(computation: Computation) -> Mapping[Instruction, tuple[Instruction, ...]]:
    """GSPMD marks only a region's ends. For each instruction inside, this has the ways out, outermost first."""
    exits: dict[Instruction, tuple[Instruction, ...]] = {}
    if not any(each.op.has(Trait.JOINS_SHARDS) for each in computation.live):
        return exits
    for user in reversed(computation.live):
        around = exits.get(user, ())
        if user.op.has(Trait.JOINS_SHARDS):
            around = (*around, user)
        elif user.op.has(Trait.TAKES_A_SHARD):
            around = around[:-1]
        if around:
            exits.update(dict.fromkeys(user.operands, around))
    # An effect need not lead to an exit.
    for user in computation.live:
        inside = [each for each in user.operands if each in exits and each.operands]
        if inside and user not in exits and not user.op.has(Trait.JOINS_SHARDS):
            exits[user] = exits[inside[0]]
    return exits


def manual_instructions(module: Module) -> frozenset[Instruction]:
    """Those that run only inside manual regions."""
    if not module.has(Trait.MANUAL):
        return frozenset()
    if module not in _MANUAL:
        _MANUAL[module] = frozenset(module.instructions()) - _outside(module)
    return _MANUAL[module]


def _outside(module: Module) -> set[Instruction]:
    outside: set[Instruction] = set()
    reached = {module.entry}
    for computation in reversed(module.computations):
        if computation not in reached:
            continue
        inside = exits_in(computation)
        for each in computation.live:
            if each not in inside:
                outside.add(each)
                reached.update(() if each.op.has(Trait.RUNS_ON_SHARDS) else each.callees)
    return outside
