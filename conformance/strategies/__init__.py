"""Hypothesis strategies for HLO programs. `conformance fuzz` draws from these, and so may your own tests."""

from conformance import _import_own

_import_own("reference")
_import_own("cases")

from conformance.strategies.whole import Example, programs  # noqa: E402

__all__ = ["Example", "programs"]
