"""StableHLO's own test files: programs that check themselves with `check` ops, split at `// -----`."""
