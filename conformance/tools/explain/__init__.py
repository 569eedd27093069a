"""`conformance explain`: the first instruction that a backend gets wrong."""
