"""Bounds of elementwise ops."""
