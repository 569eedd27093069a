"""Quick rules for plain bounds: those of f16, bf16 and f32 that hold only finite numbers, and have no waiver.

Each gives the very set that the general rule gives. Where anything unusual appears, it leaves the op to that rule.
"""
