"""Calls of library functions. `scripts/tox -e library` lowers them to the programs of `cases/library/`."""
