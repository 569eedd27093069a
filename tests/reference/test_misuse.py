"""A slip in a backend or in a call of the API gets a message that names it."""

from pathlib import Path

import numpy as np
import pytest

import conformance
import reference
from conformance.backends.members import check_methods, declared_facts
from conformance.protocol import Capabilities, Facts
from tests.support.shorthand import write_case

TEXT = "ENTRY m { ROOT r = negate(f32[2] parameter(0)) }"
MODULE = reference.parse_hlo(TEXT)


def backend_with(**members):
    return type("Backend", (), {"execute": lambda self, program, arguments: arguments, **members})()


def test_members_of_the_right_kinds_become_facts():
    backend = backend_with(
        name="mine",
        version=1.5,
        devices=np.int64(4),
        batch="8",
        host_transfers=True,
        profile=Path("p.toml"),
        expectations=None,
        compile=None,
        stored_shape=lambda self, shape, dtype: shape,
    )
    check_methods(backend)
    capabilities = Capabilities(devices=4, host_transfers=True, batch=8)
    assert declared_facts(backend) == Facts("mine", "1.5", profile=Path("p.toml"), capabilities=capabilities)


@pytest.mark.parametrize(
    ("member", "value"),
    [
        ("name", lambda self: "mine"),
        ("version", property(lambda self: self.misspelt)),
        ("device", object()),
        ("devices", ["cpu:0"]),
        ("devices", lambda self: 1),
        ("devices", 0),
        ("devices", True),
        ("batch", 2.5),
        ("host_transfers", "yes"),
        ("profile", {"ulps": 4}),
        ("expectations", ["a.toml"]),
    ],
)
def test_a_fact_of_the_wrong_kind_is_named(member, value):
    with pytest.raises(reference.Error, match=f"member `{member}`"):
        declared_facts(backend_with(**{member: value}))


@pytest.mark.parametrize("member", ["execute", "compile", "prepare", "stored_shape"])
@pytest.mark.parametrize("value", [True, lambda self: None], ids=["no-method", "no-parameters"])
def test_a_method_of_the_wrong_kind_is_named(member, value):
    with pytest.raises(reference.Error, match=f"member `{member}` must be a method"):
        check_methods(backend_with(**{member: value}))


def test_a_backend_with_a_wrong_member_does_not_load(cli):
    Path("mine.py").write_text("class B:\n  devices = ['cpu:0']\n  def execute(self, program, arguments): ...")
    status, _, errors = cli("run", write_case("a"), "--backend", "mine.py:B")
    assert status == 2
    assert "`devices` must be a whole number" in errors


def test_a_loaded_file_that_exits_does_not_end_the_run_in_success(cli):
    Path("calls.py").write_text("raise SystemExit(0)")
    status, _, errors = cli("run", write_case("a"), "--backend", "reference", "--load", "calls.py")
    assert status == 2
    assert "calls.py:1: SystemExit" in errors


def built(add):
    b = reference.Builder()
    add(b)
    return b.build()


SLIPS = {
    "HLO text.*not bytes": lambda: reference.parse_hlo(TEXT.encode()),
    "HLO text.*Path": lambda: reference.parse_hlo(Path("a.hlo")),
    "expected a module.*str": lambda: reference.print_hlo(TEXT),
    "expected a module.*Builder": lambda: reference.evaluate(reference.Builder()),
    "argument 0": lambda: reference.evaluate(MODULE, None),
    "fast must be": lambda: reference.evaluate(MODULE, [1, 2], fast="no"),
    "infeed must be": lambda: reference.evaluate(MODULE, [1, 2], infeed=3),
    "outfeed must be": lambda: reference.evaluate(MODULE, [1, 2], outfeed=()),
    "seed must be": lambda: reference.evaluate(MODULE, [1, 2], seed=None),
    "seed cannot be negative": lambda: reference.evaluate(MODULE, [1, 2], seed=-1),
    "the target must be": lambda: reference.register_custom_call(np.sin, "sine"),
    "must be a function, not int": lambda: reference.register_custom_call("three", 3),
    "a builder's name": lambda: reference.Builder(None),
    "a shape must be text": lambda: built(lambda b: b.parameter([2, 3])),
    "its name in HLO": lambda: built(lambda b: b.constant(1, np.float32)),
    "HLO text.*not Module": lambda: conformance.Program(MODULE),
    "StableHLO text or bytecode": lambda: conformance.parse_stablehlo(Path("a.mlir")),
    "the case's path": lambda: conformance.save_jax_case(np.sin, "a", 1.0),
    "must be a function, not float": lambda: conformance.save_jax_case("a", 1.0),
    "end in the case's name": lambda: conformance.save_jax_case("", abs, 1.0),
    "JAX cannot lower": lambda: conformance.save_jax_case("a", abs, 1.0, 2.0),
}


@pytest.mark.parametrize("cause", SLIPS)
def test_a_slip_in_a_call_raises_error(cause):
    with pytest.raises(reference.Error, match=cause):
        SLIPS[cause]()
