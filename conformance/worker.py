"""Scripts that `shrink` has written import from here."""

from conformance.workers.worker import Worker

__all__ = ["Worker"]
