"""From a module to StableHLO text."""
