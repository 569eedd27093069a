"""The built-in families that are written in HLO."""
