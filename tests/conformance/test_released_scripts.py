"""Scripts that a released `shrink` wrote drive the backend through this package, and must go on running."""

import subprocess
import sys

from tests.support.shorthand import ROOT

SCRIPT = ROOT / "tests" / "released" / "shrunk.py.txt"
RAISES = (
    "class Mine:\n    def execute(self, program, arguments):\n        print('log')\n        raise ValueError('no')\n"
)


def run_script(text, folder):
    (folder / "case.py").write_text(text)
    return subprocess.run([sys.executable, "case.py"], cwd=folder, capture_output=True, text=True, timeout=300)


def test_it_succeeds_once_the_fault_is_gone(tmp_path):
    done = run_script(SCRIPT.read_text(), tmp_path)
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith("output 0: array([-1., -2.]")


def test_it_tells_of_a_backend_that_fails(tmp_path):
    (tmp_path / "mine.py").write_text(RAISES)
    done = run_script(SCRIPT.read_text().replace("Worker('reference'", "Worker('mine.py:Mine'"), tmp_path)
    assert done.returncode == 1
    assert done.stderr.startswith("error: ValueError: no\nlog")
