"""The notation that patterns are written in."""
