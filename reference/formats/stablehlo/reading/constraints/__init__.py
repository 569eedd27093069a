"""The spec's constraints that HLO's ops lack. An operation is held to these once its shape rule has passed."""

from collections.abc import Sequence

from reference.formats.stablehlo.operations import Operation
from reference.formats.stablehlo.reading.constraints.general import CONSTRAINTS
from reference.formats.stablehlo.reading.constraints.quantized import check_quantized
from reference.formats.stablehlo.reading.constraints.typed import Typed
from reference.formats.stablehlo.types import quantization_of
from reference.ir.module import Instruction


def check_constraints(operation: Operation, operands: Sequence[Instruction], results: Sequence[Instruction]) -> None:
    typed = Typed(operation, [each.shape for each in operands], [each.shape for each in results])
    if operation.name in CONSTRAINTS:
        CONSTRAINTS[operation.name](typed)
    if any(map(quantization_of, (*typed.operands, *typed.results))):
        check_quantized(typed)
