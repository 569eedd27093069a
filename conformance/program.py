"""Scripts that `shrink` has written import from here."""

from conformance.protocol import Program, Source, Unsupported

__all__ = ["Program", "Source", "Unsupported"]
