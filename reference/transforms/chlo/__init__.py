"""CHLO's functions in the ops of StableHLO. They are elementwise, with no loop and no table, for simple backends."""

from reference.transforms.chlo.table import decomposition

__all__ = ["decomposition"]
