"""From StableHLO text to a module: first the syntax, as operations, and then their meaning."""
