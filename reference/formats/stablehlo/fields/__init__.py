"""How attributes are spelled in StableHLO."""
