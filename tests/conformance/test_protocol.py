"""The types that a user writes a backend against."""

from pathlib import Path

import numpy as np
import pytest

import conformance
from conformance.backends.reference_backend import ReferenceBackend
from conformance.workers.channel import Ending
from reports.results import Status
from tests.support.backends import Plain
from tests.support.shorthand import write_case

COMPILES = """
import conformance, reference

class Mine(conformance.CompilingBackend):
    def compile(self, program):
        module = reference.parse_hlo(program.hlo_text)
        return lambda arguments: [reference.evaluate(module, *arguments)]
"""


def test_a_backend_is_known_by_its_methods():
    assert isinstance(Plain(), conformance.Backend)
    assert not isinstance(Plain(), conformance.CompilingBackend)
    assert isinstance(ReferenceBackend(), conformance.CompilingBackend)
    assert not isinstance(object(), conformance.Backend)


@pytest.mark.parametrize(("base", "method"), [("Backend", "execute"), ("CompilingBackend", "compile")])
def test_a_subclass_that_lacks_its_method_cannot_be_made(base, method):
    class Mine(getattr(conformance, base)):
        pass

    with pytest.raises(TypeError, match=method):
        Mine()


def test_a_compiling_backend_inherits_execute():
    program = conformance.Program("ENTRY main { x = f32[] parameter(0)\n ROOT r = f32[] negate(x) }")
    assert ReferenceBackend().execute(program, [np.array(2, np.float32)]) == [-2]


def test_a_subclass_runs_as_a_backend(cli):
    Path("mine.py").write_text(COMPILES)
    assert cli("run", write_case("a"), "--backend", "mine.py:Mine")[0] == 0
    status, _, errors = cli("run", write_case("a"), "--backend", "mine.py:Mine", "--option", "level=2")
    assert status == 2
    assert "cannot be made with these options" in errors


def test_every_way_in_which_a_task_goes_wrong_is_a_status():
    assert set(Ending) - {Ending.DONE} <= set(Status)
