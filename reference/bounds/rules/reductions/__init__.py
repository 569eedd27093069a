"""Bounds of reduce and reduce-window."""
