"""`python -m conformance`."""

import os
import sys
from pathlib import Path

# -m puts the working folder first on the path, where a user's own cases/ or reference.py would shadow ours.
if sys.path[0] == os.getcwd() and Path(sys.path[0]) != Path(__file__).parent.parent:
    del sys.path[0]

from conformance.cli import main

sys.exit(main())
