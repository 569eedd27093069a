"""Temporary folders in a worker. It may be killed at any time, so the harness removes what it leaves."""

import os
import tempfile

# The harness sets it for a worker: a folder, not yet made, that goes when the worker ends.
SCRATCH_VARIABLE = "CONFORMANCE_SCRATCH"


def temporary_folder() -> tempfile.TemporaryDirectory[str]:
    scratch = os.environ.get(SCRATCH_VARIABLE)
    if scratch:
        os.makedirs(scratch, mode=0o700, exist_ok=True)
    return tempfile.TemporaryDirectory(prefix="case-", dir=scratch, ignore_cleanup_errors=True)
