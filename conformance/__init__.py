"""The harness: it runs cases on a backend and judges the results."""

from conformance.converter import parse_stablehlo
from conformance.jax_case import save_jax_case
from conformance.program import Program, Unsupported

__all__ = ["Program", "Unsupported", "parse_stablehlo", "save_jax_case"]
