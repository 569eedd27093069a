"""What each command does. `conformance.cli` parses their arguments, and each returns the exit status."""
