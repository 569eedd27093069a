"""`assert_jax` and `save_jax_case`, and what `jax.export` writes, on JAX's own CPU devices."""

import os
import subprocess
import sys
from collections import namedtuple
from functools import partial
from pathlib import Path

import jax
import jax.experimental
import jax.numpy as jnp
import numpy as np
import pytest
from jax import export, lax

import conformance
from cases.files import from_paths
from conformance.tools.importers import jax_case
from conformance.tools.importers.jax_devices import OwnDevices
from conformance.workers.jaxlib_process import as_stablehlo_text
from reference import Error, evaluate, parse_hlo, print_hlo, print_stablehlo
from reference.formats.exported import read_exported
from reference.formats.hlo.sources import metadata_of
from reference.ir.shapes import flatten
from reference.transforms.donation import aliases_of
from tests.support.corpus import CORPUS

Pair = namedtuple("Pair", "hidden nothing")
RANDOM = np.random.default_rng(0)
X = RANDOM.normal(size=(4, 16)).astype(np.float32)
WEIGHTS = list(RANDOM.normal(size=(3, 16, 16)).astype(np.float32) / 4)


def model(weights, x):
    first = None
    for number, w in enumerate(weights):
        with jax.named_scope(f"block{number}"):
            x = x @ w
            x = jnp.floor(x) if number == 1 else jnp.tanh(x)
        first = x if first is None else first
    return {"first": first, "last": Pair(x, None)}


FLOOR_LINE = model.__code__.co_firstlineno + 5


def loaded(path):
    (case,) = from_paths([Path(path)], as_stablehlo_text)
    return case.load()


def answer(path):
    content = loaded(path)
    return flatten(evaluate(content.module, *content.inputs[0]))


def test_every_kind_of_argument_passes_and_survives():
    table = jnp.arange(16.0)

    def function(state, key, mode, scale, count, unused, nothing, wide):
        assert mode == "train"
        noise = jax.random.uniform(key, (16,))
        return Pair(state["x"] * scale + table + noise + wide, None), jax.random.split(key), count + 1

    state = {"x": jnp.asarray(X)}
    key = jax.random.key(1)
    arguments = state, key, "train", 0.5, 3, jnp.ones(2), None, np.ones(16)
    settings = dict(jax.config.values)
    conformance.assert_jax(function, *arguments, static_argnums=2, donate_argnums=(0, 1))
    conformance.assert_jax(jax.jit(function, static_argnames="mode", donate_argnums=0), *arguments)
    assert np.array_equal(state["x"], X) and not key.is_deleted()
    assert dict(jax.config.values) == settings


def test_a_model_and_its_gradient_pass():
    conformance.assert_jax(model, WEIGHTS, X)
    conformance.assert_jax(jax.grad(lambda w, n: jnp.sum(jnp.tanh(X @ w) * n), (0, 1), allow_int=True), WEIGHTS[0], 2)


def test_a_failure_names_the_output_the_line_and_the_layer(monkeypatch):
    class TakesFloorForCeil(OwnDevices):
        def __init__(self, program):
            super().__init__(program)
            self.run = self._loaded(program.module)

        def _loaded(self, module):
            return super()._loaded(parse_hlo(print_hlo(module).replace(" floor(", " ceil(")))

    monkeypatch.setattr("conformance.tools.importers.jax_devices.OwnDevices", TakesFloorForCeil)
    with pytest.raises(AssertionError) as caught:
        conformance.assert_jax(model, WEIGHTS, X)
    outputs, cause = str(caught.value).splitlines()
    assert "result['last'].hidden (output 1)" in outputs and "first" not in outputs
    assert cause.startswith("first wrong: floor at ")
    assert f"test_jax_functions.py:{FLOOR_LINE}, in layer block1; " in cause


def test_a_divergence_names_the_line_and_the_layer_of_the_output(monkeypatch):
    def deep(w, x):
        for number in range(9):
            with jax.named_scope(f"block{number}"):
                x = jnp.tanh(x @ w)
        return x

    class WrongOnlyAsAWhole(OwnDevices):
        def __init__(self, program):
            super().__init__(program)
            right = self.run
            self.run = lambda inputs: [each[::-1] for each in right(inputs)]

    monkeypatch.setattr("conformance.tools.importers.jax_devices.OwnDevices", WrongOnlyAsAWhole)
    monkeypatch.setattr("reference.instrument.pieces._MOST_PIECES", 4)  # Each takes a compile, and all are right.
    with pytest.raises(AssertionError, match=r"diverged: .*; it comes from tanh at .*, in layer block8, or a step"):
        conformance.assert_jax(deep, np.linalg.qr(WEIGHTS[0])[0], X)


def test_it_is_jaxs_own_answer_that_is_judged(tmp_path):
    profile = tmp_path / "exact.toml"
    profile.write_text("version = 1\n[ulps.tanh]\nf32 = 0\n")
    with pytest.raises(AssertionError, match=r"wrong values in result\[1\] \(output 1\)\nfirst wrong: tanh at"):
        conformance.assert_jax(lambda x: (-x, jnp.tanh(x)), X, profile=profile)


SHARDED = """
import jax, numpy as np, conformance
from jax.sharding import Mesh, NamedSharding, PartitionSpec as P
mesh = Mesh(np.array(jax.devices())[::-1], "d")
x, w = np.random.default_rng(0).normal(size=(2, 32, 32))
x = jax.device_put(x, NamedSharding(mesh, P(None, "d")))
def function(x, w):
    for _ in range(4):
        x = jax.numpy.tanh(x @ w / 6)
    return x, jax.shard_map(lambda part: jax.lax.psum(part, "d"), mesh=mesh, in_specs=P("d"), out_specs=P())(x)
conformance.assert_jax(function, x, w, donate_argnums=0)
assert "sharding" in conformance.save_jax_case("sharded", function, x, w).read_text()
assert not x.is_deleted() and x.dtype == "float64"
"""


@pytest.mark.long
def test_a_sharded_function_passes_with_64_bits(tmp_path):
    settings = {"JAX_NUM_CPU_DEVICES": "4", "JAX_ENABLE_X64": "1"}
    subprocess.run([sys.executable, "-c", SHARDED], env=os.environ | settings, cwd=tmp_path, check=True)
    assert loaded(tmp_path / "sharded.mlir").module.annotations["num_partitions"] == "4"


@pytest.mark.parametrize("is_ordered", [False, True])
def test_a_print_does_nothing(tmp_path, capfd, is_ordered):
    def function(x):
        jax.debug.print("seen {}", x.sum(), ordered=is_ordered)
        return -x

    conformance.assert_jax(function, X, donate_argnums=0)
    path = conformance.save_jax_case(tmp_path / "case", function, X, donate_argnums=0)
    content = loaded(path)
    assert "callback" not in (content.stablehlo_text or print_stablehlo(content.module))
    assert [tuple(each[:2]) for each in aliases_of(content.module)] == [(0, 0)]
    assert np.array_equal(answer(path), [-X])
    assert "seen" not in capfd.readouterr().out


@pytest.mark.parametrize(
    ("name", "function"),
    [
        ("pure_callback", lambda x: jax.pure_callback(np.sin, x, x)),
        ("io_callback", lambda x: (jax.experimental.io_callback(print, None, x), x)),
    ],
)
def test_another_callback_is_refused_by_name(tmp_path, name, function):
    for check in (conformance.assert_jax, partial(conformance.save_jax_case, tmp_path / "case")):
        with pytest.raises(Error, match=f"is a {name} into Python"):
            check(function, X)
    assert not list(tmp_path.iterdir())


def step(state, unused, times, rate):
    with jax.named_scope("update"):
        return {"w": state["w"] * rate * times}


@pytest.mark.parametrize("name", ["case.mlir", "case.hlo"])
@pytest.mark.parametrize("form", ["plain", "jitted", "lowered", "exported"])
def test_a_case_keeps_names_lines_and_donation(tmp_path, name, form):
    arguments = {"w": X}, np.ones(3, np.float32), 4, 0.5
    dynamic = *arguments[:2], arguments[3]
    options = {"static_argnums": 2, "donate_argnums": 0}
    jitted = jax.jit(step, **options)
    save = partial(conformance.save_jax_case, tmp_path / name)
    path = {
        "plain": lambda: save(step, *arguments, **options),
        "jitted": lambda: save(jitted, *arguments),
        "lowered": lambda: save(jitted.lower(*arguments), *dynamic),
        "exported": lambda: save(export.export(jitted)(*arguments), *dynamic),
    }[form]()
    module = loaded(path).module
    assert np.array_equal(answer(path), [X * 2])
    assert metadata_of(module.entry.parameters[0])[0] == "state['w']"
    op_name, file, line = metadata_of(module.entry.root)
    assert (op_name[-10:], file, int(line)) == ("update/mul", __file__, step.__code__.co_firstlineno + 2)
    assert [tuple(each[:2]) for each in aliases_of(module)] == [(0, 0)]


def test_a_save_that_fails_leaves_what_was_there(tmp_path, monkeypatch):
    path = conformance.save_jax_case(tmp_path / "case", jnp.negative, X)
    lowered = jax.jit(jnp.sin).lower(X)
    for function, arguments, cause in [
        (jnp.sin, [jax.ShapeDtypeStruct((2,), "float32")], "a check needs values"),
        (lowered, [X[0]], "must be f32.4,16."),
        (lowered, [X, X], "was lowered for the arguments"),
        (lowered.compile(), [X], "compiled already"),
    ]:
        with pytest.raises(Error, match=cause):
            conformance.save_jax_case(path, function, *arguments)

    def disk_is_full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(jax_case, "save_arrays", disk_is_full)
    with pytest.raises(Error, match=r"case\.mlir: cannot write the file: No space"):
        conformance.save_jax_case(path, jnp.sin, X)
    assert sorted(each.name for each in tmp_path.iterdir()) == ["case.mlir", "case.npz"]
    assert np.array_equal(answer(path), [-X])


def by_platform(unused, x):
    return lax.platform_dependent(x, cpu=jnp.negative, default=jnp.abs) + x.shape[0]


@pytest.mark.parametrize("platforms", [["cpu"], ["cpu", "tpu"], ["tpu", "cpu"]])
@pytest.mark.parametrize("dims", ["4, 16", "b, 4 * b"])
def test_an_exported_function_is_a_case(tmp_path, platforms, dims):
    pytest.importorskip("flatbuffers")
    stated = jax.ShapeDtypeStruct(export.symbolic_shape(dims), "float32")
    exported = export.export(jax.jit(by_platform), platforms=platforms)(1, stated)
    (tmp_path / "file.mlirbc").write_bytes(exported.serialize())
    np.savez(tmp_path / "file.npz", in0=np.int32(1), in1=X)
    expected = (-X if platforms[0] == "cpu" else abs(X)) + 4
    for path in (tmp_path / "file.mlirbc", conformance.save_jax_case(tmp_path / "saved", exported, 1, X)):
        assert np.array_equal(answer(path), [expected])
    conformance.assert_jax(exported, 1, X)


def test_sizes_that_break_a_polymorphic_shape_are_refused(tmp_path):
    exported = export.export(jax.jit(jnp.sin))(jax.ShapeDtypeStruct(export.symbolic_shape("b, b"), "float32"))
    with pytest.raises(Error, match="do not match the polymorphic shapes"):
        conformance.save_jax_case(tmp_path / "case", exported, X)


def test_a_file_that_was_cut_short_is_named_so():
    pytest.importorskip("flatbuffers")
    data = bytes(export.export(jax.jit(jnp.sin))(X).serialize())
    for size in (6, 70, data.index(b"StableHLO")):
        with pytest.raises(Error, match=r"short\.mlirbc: the file is not text, bytecode, or the whole"):
            read_exported(data[:size], "short.mlirbc")


@pytest.mark.long
@pytest.mark.skipif(not CORPUS.is_dir(), reason="the corpus is absent")
def test_the_corpuss_exports_and_prints_pass(cli):
    files = [*(CORPUS / "modern").glob("export_*.mlirbc"), CORPUS / "modern" / "debug_print.mlir"]
    status, output, _ = cli("run", *files, "--backend", "xla-cpu", "--strict")
    assert status == 0, output
