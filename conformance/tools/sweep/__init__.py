"""`conformance sweep`: measuring how accurate a backend's elementwise ops are."""
