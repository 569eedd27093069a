"""The harness: it runs cases on a backend and judges the results."""

from conformance.program import Program, Unsupported

__all__ = ["Program", "Unsupported"]
