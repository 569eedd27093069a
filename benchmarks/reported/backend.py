"""The reference as a backend, and the base of those that first change the program."""

from abc import abstractmethod
from collections.abc import Callable, Iterator

from benchmarks.reported.editing import Edit, edited, inlined
from benchmarks.reported.patterns import reachable
from conformance.protocol import CompilingBackend, Program
from reference import Module, parse_hlo
from reference.evaluation import evaluate_flat
from reference.ir.element_types import Array
from reference.ir.module import Computation


class Sound(CompilingBackend):
    spmd = True
    devices = 8
    host_transfers = True

    @property
    def name(self) -> str:
        return type(self).__name__

    def spoilt(self, module: Module) -> Module:
        return module

    def compile(self, program: Program) -> Callable[[list[Array]], list[Array]]:
        module = self.spoilt(parse_hlo(program.hlo_text))
        return lambda arguments: evaluate_flat(module, arguments)


class Fault(Sound):
    report: str
    needs: frozenset[str]  # Opcodes without which the trigger cannot be met.

    @abstractmethod
    def edits(self, computation: Computation, module: Module) -> Iterator[Edit]:
        """One for each place in the computation that meets the trigger."""

    def triggers(self, module: Module) -> bool:
        return self._may_trigger(module) and any(self._all_edits(inlined(module)))

    def spoilt(self, module: Module) -> Module:
        if not self.triggers(module):
            return module
        flat = inlined(module)
        return edited(flat, self._all_edits(flat))

    def _may_trigger(self, module: Module) -> bool:
        # Every report is of static shapes.
        return self.needs <= module.opcodes and not module.has_dynamic_shapes

    def _all_edits(self, module: Module) -> Iterator[Edit]:
        for computation in reachable(module):
            yield from self.edits(computation, module)
