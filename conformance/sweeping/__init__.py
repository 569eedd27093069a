"""Measuring how accurate a backend's elementwise ops are."""
