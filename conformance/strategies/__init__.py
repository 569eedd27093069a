"""Hypothesis strategies for HLO programs. `conformance fuzz` draws from these, and so may your own tests."""

from conformance.strategies.whole import Example, programs

__all__ = ["Example", "programs"]
