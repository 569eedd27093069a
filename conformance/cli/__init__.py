"""The `conformance` command: a module for each of its commands."""

from conformance.cli.entry import main

__all__ = ["main"]
