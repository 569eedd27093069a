"""The old home of `Source`. Scripts that `shrink` has written import it from here, so this must stay."""

from conformance.protocol import Program, Source, Unsupported

__all__ = ["Program", "Source", "Unsupported"]
