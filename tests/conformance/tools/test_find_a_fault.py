"""The tutorial, and the words with which `run` leads to a fault's source."""

from pathlib import Path

import ml_dtypes
import numpy as np

from reference.formats.npz import save_arrays
from tests.support.tutorials import follow


def test_the_tutorial_works_as_it_is_written(tmp_path):
    follow("docs/tutorials/find-a-fault.md", tmp_path)
    for name in ("results.json", "index.html"):
        assert "rsqrt at model.py:10, in layer norm" in (tmp_path / "conformance-report" / name).read_text()


ADDS_IN_BF16 = """
import numpy as np

class Narrow:
    def execute(self, program, arguments):
        return [np.cumsum(arguments[0], axis=1)[:, -1]]
"""


def test_run_says_which_passes_needed_bf16_accumulation(cli):
    Path("narrow.py").write_text(ADDS_IN_BF16)
    for name, values in {"rough": np.random.default_rng(0).uniform(1, 2, (8, 48)), "exact": np.ones((8, 48))}.items():
        save_arrays(Path(f"{name}.npz"), [values.astype(ml_dtypes.bfloat16)])
        Path(f"{name}.hlo").write_text("""
            add { ROOT r = add(bf16[] parameter(0), bf16[] parameter(1)) }
            ENTRY e { ROOT r = reduce(bf16[8,48] parameter(0), bf16[] constant(0)), dimensions={1}, to_apply=add }""")
    status, output, _ = cli("run", "rough.hlo", "exact.hlo", "--backend", "narrow.py:Narrow", "--strict")
    (note,) = [line for line in output.splitlines() if "needed bf16 accumulation" in line]
    assert (status, "rough" in note) == (0, True)
