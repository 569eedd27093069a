"""The tutorials work as they are written."""

import re
import shutil

import pytest

from tests.support.corpus import PEERS, needs_peers
from tests.support.tutorials import follow

BRING_UP = "docs/tutorials/bring-up-a-backend.md"


def test_bringing_up_a_backend(tmp_path):
    follow(BRING_UP, tmp_path)
    statement = (tmp_path / "statement/coverage.md").read_text(encoding="utf-8")
    assert "| `add` | full | full, 0 ULP |" in statement
    # It is off by 5e-5, which is up to 839 ULPs, even where an instruction states a tighter accuracy.
    assert re.search(r"\| `exponential` \|  \| partial, 8[34]\d ULP \|", statement)


@pytest.mark.long
@needs_peers
def test_the_same_commands_bring_up_a_backend_on_onnx_runtime(tmp_path):
    shutil.copy(PEERS / "onnx_backend.py", tmp_path)
    own_files = {
        "young.py": "from onnx_backend import Onnx as Young\n",
        "profile.toml": (PEERS / "onnx_backend.toml").read_text(),
    }
    follow(BRING_UP, tmp_path, own_files)
    assert "| `gather` | partial |" in (tmp_path / "statement/coverage.md").read_text(encoding="utf-8")
