"""The fast path across instructions: inlining, chains and hot loops. No bound rule uses these."""

from reference.kernels.table import fast_domain

__all__ = ["fast_domain"]
