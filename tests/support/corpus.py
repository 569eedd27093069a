"""Where the test data is. It lives outside the project."""

import os
from pathlib import Path

import pytest

from tests.support.shorthand import ROOT

CORPUS = Path(os.environ.get("HLO_CORPUS", ROOT.parent / "shared" / "corpus"))
needs_corpus = pytest.mark.skipif(not CORPUS.is_dir(), reason=f"there is no corpus at {CORPUS}; set HLO_CORPUS")
PEERS = CORPUS.parent / "peers"
needs_peers = pytest.mark.skipif(not PEERS.is_dir(), reason=f"there are no peers at {PEERS}, beside HLO_CORPUS")
