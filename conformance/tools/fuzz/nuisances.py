"""Ops, and pairs of ops, that fail so often that they would hide whatever else a program could show."""

from collections import Counter
from collections.abc import Collection

from conformance.strategies.coverage import producers_for, working
from conformance.tools.fuzz.signatures import essential
from conformance.tools.fuzz.support import typed_name
from reference import Module
from reference.ir.module import Instruction
from reference.ops import OPS

_LEAST_FAILURES = 2
_LEAST_FAILURES_OF_A_WHOLE_OP = 4
# Of the programs that hold it. A rarer fault leaves the op to be tested.
_LEAST_SHARE = 1 / 4


def _own_names(instruction: Instruction) -> list[str]:
    return [instruction.op.name, typed_name(instruction)]


def _pair_name(producer: str, consumer: str) -> str:
    return f"{consumer} after {producer}"


def _pair_names(instruction: Instruction) -> list[str]:
    return [_pair_name(each.op.name, instruction.op.name) for each in producers_for(instruction)]


def _names(instruction: Instruction) -> list[str]:
    return _own_names(instruction) + _pair_names(instruction)


def _names_in(module: Module) -> set[str]:
    return {name for each in working(module.entry) for name in _names(each)}


class Nuisances:
    def __init__(self) -> None:
        self.avoided: set[str] = set()
        self._held = Counter[str]()
        self._blamed = Counter[str]()

    def admits(self, instruction: Instruction) -> bool:
        return not self.avoided or self.avoided.isdisjoint(_names(instruction))

    def drew(self, module: Module) -> None:
        """What was avoided by bad luck comes back, since a few programs still hold it."""
        self._held.update(_names_in(module))
        self.avoided = set(filter(self._is_a_nuisance, self.avoided))

    def blame_shrunk(self, module: Module, shrunk: Module) -> None:
        """The one op that is left, or else the pairs."""
        instructions = essential(shrunk)
        if len(instructions) == 1:
            self.blame_ops(module, [instructions[0].op.name])
        else:
            self._blame({name for each in instructions for name in _pair_names(each)} & _names_in(module))

    def blame_ops(self, module: Module, opcodes: Collection[str]) -> None:
        """One op, in the types that the program has it in; or else their pairs."""
        if len(opcodes) == 1:
            instructions = (each for each in working(module.entry) if each.op.name in opcodes)
            self._blame({name for each in instructions for name in _own_names(each)})
        else:
            pairs = {_pair_name(producer, consumer) for producer in opcodes for consumer in opcodes}
            self._blame(pairs & _names_in(module))

    def _blame(self, names: set[str]) -> None:
        self._blamed.update(names)
        self.avoided.update(filter(self._is_a_nuisance, names))

    def _is_a_nuisance(self, name: str) -> bool:
        least = _LEAST_FAILURES_OF_A_WHOLE_OP if name in OPS else _LEAST_FAILURES
        return self._blamed[name] >= max(least, _LEAST_SHARE * self._held[name])
