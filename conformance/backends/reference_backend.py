"""The reference's fast path, as a backend like any other."""

from collections.abc import Callable

from conformance.protocol import CompilingBackend, Program
from reference import parse_hlo
from reference.base import limits
from reference.evaluation import evaluate_flat
from reference.ir.element_types import Array


class ReferenceBackend(CompilingBackend):
    name = "reference"
    devices = limits.DEVICES.value
    host_transfers = True

    def compile(self, program: Program) -> Callable[[list[Array]], list[Array]]:
        module = parse_hlo(program.hlo_text)
        return lambda arguments: evaluate_flat(module, arguments)
