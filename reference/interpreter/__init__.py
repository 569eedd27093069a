"""The one interpreter, and what must be known before it runs: a signature, memory and calls."""
