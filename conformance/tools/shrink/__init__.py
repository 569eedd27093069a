"""`conformance shrink`: the smallest program that fails as a case does."""
