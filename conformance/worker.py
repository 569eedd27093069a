"""The old home of `Worker`. Scripts that `shrink` has written import it from here, so this must stay."""

from conformance.workers.worker import Worker

__all__ = ["Worker"]
