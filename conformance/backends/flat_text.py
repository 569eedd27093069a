"""A program as StableHLO text whose arguments and results are plain arrays."""

from conformance.delivery.through_jaxlib import to_pure_stablehlo
from conformance.protocol import Program
from reference import Module
from reference.transforms.flat_boundary import has_inner_tuples


def flat_stablehlo(program: Program, module: Module) -> str:
    """A StableHLO case's own text may pass tuples, which no runtime does. Converted text never has them."""
    if program.is_stablehlo and has_inner_tuples(module):
        with program.converting():
            return to_pure_stablehlo(program.hlo_text, program.note)
    return program.stablehlo_text
