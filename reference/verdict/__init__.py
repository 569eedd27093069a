"""The only place that says pass, fail, diverged or inconclusive. Start at `examination.py`."""
