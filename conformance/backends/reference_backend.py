"""The reference's fast path, as a backend like any other."""

from collections.abc import Callable

from conformance.program import Program
from reference import evaluate, parse_hlo
from reference.hlo.element_types import Array
from reference.hlo.shapes import flatten, unflatten


class ReferenceBackend:
    name = "reference"

    def compile(self, program: Program) -> Callable[[list[Array]], list[Array]]:
        module = parse_hlo(program.hlo_text)
        return lambda arguments: flatten(evaluate(module, *unflatten(module.parameter_shapes, arguments)))

    def execute(self, program: Program, arguments: list[Array]) -> list[Array]:
        return self.compile(program)(arguments)
