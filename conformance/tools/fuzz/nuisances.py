"""Ops, and pairs of ops, that fail so often that they would hide whatever else a program could show."""

from collections import Counter
from collections.abc import Collection

from conformance.strategies.coverage import producers_for, working
from conformance.tools.fuzz.signatures import essential
from conformance.tools.fuzz.support import typed_name
from reference import Module
from reference.ir.module import Instruction

_LEAST_FAILURES = 2
# Of the programs that hold it. A rarer fault leaves the op to be tested.
_LEAST_SHARE = 1 / 4


def _pair_names(instruction: Instruction) -> list[str]:
    return [f"{instruction.op.name} after {each.op.name}" for each in producers_for(instruction)]


def _names_in(module: Module) -> set[str]:
    return {name for each in working(module.entry) for name in (typed_name(each), *_pair_names(each))}


class Nuisances:
    def __init__(self) -> None:
        self.avoided: set[str] = set()
        self._held = Counter[str]()
        self._blamed = Counter[str]()

    def admits(self, instruction: Instruction) -> bool:
        return not self.avoided or self.avoided.isdisjoint([typed_name(instruction), *_pair_names(instruction)])

    def drew(self, module: Module) -> None:
        self._held.update(_names_in(module))

    def blame_shrunk(self, module: Module, shrunk: Module) -> None:
        """The one op that is left, or else the pairs."""
        instructions = essential(shrunk)
        if len(instructions) == 1:
            names = {typed_name(instructions[0])}
        else:
            names = {name for each in instructions for name in _pair_names(each)}
        self._blame(names & _names_in(module))

    def blame_ops(self, module: Module, opcodes: Collection[str]) -> None:
        """For a program that was not shrunk."""
        instructions = [each for each in working(module.entry) if each.op.name in opcodes]
        if len(opcodes) == 1:
            self._blame(set(map(typed_name, instructions)))
        else:
            pairs = {f"{consumer} after {producer}" for consumer in opcodes for producer in opcodes}
            self._blame(pairs & _names_in(module))

    def _blame(self, names: set[str]) -> None:
        self._blamed.update(names)
        for name in names:
            if self._blamed[name] >= max(_LEAST_FAILURES, _LEAST_SHARE * self._held[name]):
                self.avoided.add(name)
