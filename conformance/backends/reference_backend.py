"""The reference's fast path, as a backend like any other."""

from collections.abc import Callable

from conformance.protocol import CompilingBackend, Program
from reference import Error, parse_hlo, parse_stablehlo
from reference.base import limits
from reference.evaluation import evaluate_flat
from reference.ir.element_types import Array


class ReferenceBackend(CompilingBackend):
    name = "reference"
    devices = limits.DEVICES.value
    host_transfers = True
    spmd = True

    def __init__(self, format: str = "") -> None:
        """With format=stablehlo it reads every case as StableHLO, and otherwise each as it was written."""
        if format.lower() not in ("", "stablehlo"):
            raise Error(f"format can only be stablehlo, not '{format}'")
        self._reads_stablehlo = bool(format)

    def compile(self, program: Program) -> Callable[[list[Array]], list[Array]]:
        if program.is_stablehlo or self._reads_stablehlo:
            module = parse_stablehlo(program.stablehlo_text)
        else:
            module = parse_hlo(program.hlo_text)
        return lambda arguments: evaluate_flat(module, arguments)
