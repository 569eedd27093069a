"""JAX's programs: LAPACK calls against XLA:CPU's answers, StableHLO files, dumps and the case helper."""

import os
import re
import subprocess
import sys
from pathlib import Path

import jax
import jax.numpy as jnp
import jax.scipy.linalg
import numpy as np
import pytest
from jax.lax import linalg
from jaxlib import _hlo, _jax

import conformance
from cases.building import inputs
from reference import Error, evaluate, parse_hlo
from reference.ir.element_types import BY_NAME
from reference.ir.shapes import flatten
from reference.ops import OPS
from tests.support.shorthand import reported


def test_every_opcode_of_xla_is_defined():
    renamed = {"clz": "countleadingzeros", "cos": "cosine", "sin": "sine", "exp": "exponential", "log1p": "logplusone"}
    renamed |= {"expm1": "exponentialminusone", "optimizationbarrier": "optbarrier", "populationcount": "popcnt"}
    theirs = [name[1:].lower() for name in _hlo.HloOpcode.__members__]
    assert {name.replace("-", "") for name in OPS} == {renamed.get(name, name) for name in theirs}


def hermitian(a):
    return a @ a.mT.conj() + jnp.eye(a.shape[-2], dtype=a.dtype)


def square(a):
    return a[..., : min(a.shape[-2:]), : min(a.shape[-2:])]


def eigenpairs(a, **options):
    vectors, values = linalg.eigh(hermitian(square(a)), **options)
    return values, jnp.abs(vectors)


def singular(a, **options):
    u, s, vt = linalg.svd(a, **options)
    return (
        s,
        jnp.abs(u[..., : s.shape[-1]]),
        (u[..., : s.shape[-1]] * s[..., None, :]) @ vt[..., : s.shape[-1], :],
        u.mT.conj() @ u,
    )


def general_eigenpairs(a):
    values, left, right = linalg.eig(a := square(a))
    return (
        jnp.sort(values.real),
        jnp.sort(values.imag),
        a @ right - right * values[..., None, :],
        left.mT.conj() @ a - values[..., None] * left.mT.conj(),
    )


def schur(a):
    t, z = linalg.schur(square(a))
    return z @ t @ z.mT.conj(), jnp.tril(t, -2), jnp.sort(jnp.diagonal(t, 0, -2, -1).real), z @ z.mT.conj()


# Each gives what does not depend on a free sign or order.
FUNCTIONS = {
    "cholesky": lambda a: jnp.linalg.cholesky(hermitian(a)),
    "cholesky-fails": lambda a: jnp.linalg.cholesky(-hermitian(a)),
    "qr": jnp.linalg.qr,
    "qr-complete": lambda a: jnp.linalg.qr(a, "complete"),
    "qr-pivoted": lambda a: linalg.qr(a, pivoting=True),
    "multiply-by-q": lambda a: linalg.ormqr(square(a), a[..., 0, :2], square(a) + 1, left=False, transpose=True),
    "lu": linalg.lu,
    "solve": lambda a: jnp.linalg.solve(hermitian(a), a),
    "triangular-solve": lambda a: linalg.triangular_solve(hermitian(a), a.mT, transpose_a=True, conjugate_a=True),
    "tridiagonal-solve": lambda a: linalg.tridiagonal_solve(a[..., 0], a[..., 1], a[..., 2], a),
    "eigh": eigenpairs,
    "eigh-upper": lambda a: eigenpairs(a, lower=False, symmetrize_input=False),
    "svd": singular,
    "svd-thin": lambda a: singular(a, full_matrices=False, algorithm=linalg.SvdAlgorithm.QR),
    "svd-values": lambda a: jnp.linalg.svd(a, compute_uv=False),
    "eig": general_eigenpairs,
    "schur": schur,
    "hessenberg": lambda a: linalg.hessenberg(square(a)),
    "tridiagonal": lambda a: linalg.tridiagonal(hermitian(a)),
    "tridiagonal-upper": lambda a: linalg.tridiagonal(hermitian(a), lower=False),
    "top-k": lambda a: jax.lax.top_k(a.real, 2),
}


@pytest.mark.parametrize(("type_name", "dims"), [("f32", (2, 6, 4)), ("c64", (3, 5)), ("f64", (5, 5))])
@pytest.mark.parametrize("name", FUNCTIONS)
def test_cpu_lowerings_give_xlas_results(name, type_name, dims):
    a = inputs.modest(np.random.default_rng(len(name)), BY_NAME[type_name], dims)
    with jax.enable_x64(True):
        lowered = jax.jit(FUNCTIONS[name]).lower(a)
        compiled = lowered.compile()
        expected = jax.tree.leaves(compiled(a))
    room = 2e3 * BY_NAME[type_name].unit_roundoff
    for module in (conformance.parse_stablehlo(lowered.as_text()), parse_hlo(compiled.as_text())):
        assert module.opcodes & {"custom-call", "topk", "sort"}
        for result, theirs in zip(flatten(evaluate(module, a)), expected, strict=True):
            np.testing.assert_allclose(result, theirs, rtol=room, atol=room)


@pytest.mark.parametrize("name", ["case", "case.hlo"])
def test_a_jax_function_becomes_a_case(cli, name):
    def function(weights, key, unused, scale):
        return jax.scipy.special.erf(weights["w"] * scale + np.arange(2000, dtype="f4")), jax.random.bits(key, (3,))

    arguments = {"w": np.linspace(-2000, 0, 2000, dtype="f4")}, jax.random.key(7), 1
    path = conformance.save_jax_case(name, function, *arguments, scale=0.5)
    assert cli("eval", path, "--output", "out.npz")[0] == 0
    for key, expected in zip(("out0", "out1"), function(*arguments, 0.5), strict=True):
        np.testing.assert_allclose(np.load("out.npz")[key], expected, atol=1e-6)
    assert cli("run", path, "--backend", "xla-cpu")[0] == 0


MLIR = """// Größe
func.func @twice(%a: tensor<2xf32>) -> tensor<2xf32> {
  %0 = chlo.broadcast_add %a, %a : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>

\treturn %0 : tensor<2xf32>
}
"""


def test_stablehlo_as_text_and_bytecode(cli):
    saved = {"a.mlir": MLIR.encode(), "b.MLIR": MLIR.replace("\n", "\r\n").encode("utf-8-sig")}
    saved |= dict.fromkeys(("c.mlirbc", "d.mlir"), _jax.mlir.serialize_portable_artifact(MLIR, "1.5.0"))
    np.savez("in.npz", in0=np.float32([1, 2]))
    for name, data in saved.items():
        Path(name).write_bytes(data)
        assert cli("eval", name, "--inputs", "in.npz") == (0, "out0 = f32[2] [2, 4]\n", "")
    assert cli("run", ".", "--backend", "xla-cpu")[0] == 0
    assert len(reported()) == 4


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (MLIR.replace("%a, %a", "%a, %b"), r"f\.mlir:3:\d+: %b is not defined"),
        (MLIR + MLIR.replace("twice", "again"), r"f\.mlir:1:1: .*@main"),
        (b"ML\xefR\x0dStableHLO_v9.0.0\0", r"f\.mlir: .*damaged"),
        ("", r"f\.mlir:1:1: .*@main"),
    ],
)
def test_bad_stablehlo_is_refused_with_its_place(source, message):
    with pytest.raises(Error, match=message):
        conformance.parse_stablehlo(source, "f.mlir")


SCRIPT = """
import jax, jax.numpy as jnp, numpy as np

@jax.jit
def lookup(table, indices, halves, z, small):
    return (table + np.arange(300, dtype="f4") % 299)[indices], halves * 2, z + 1, small + small

for shift in (0, 1, 1):
    others = np.ones((2, 3), jnp.bfloat16), np.complex64([1j, 2]), np.array([-3, 2], jnp.int4)
    jax.block_until_ready(lookup(np.full(300, shift, "f4"), np.int32([7, -5]), *others))
"""
SHARDED = """
import jax, numpy as np
from jax import lax
from jax.sharding import PartitionSpec as P

def exchange(x):
    gathered, swapped = lax.all_gather(x, "a", tiled=True), lax.all_to_all(x, "b", 1, 1, tiled=True)
    shifted = lax.ppermute(x, "b", [(0, 1)]) + lax.axis_index("a")
    scattered = lax.psum_scatter(x, "a", scatter_dimension=1, tiled=True)
    return lax.psum(x, ("a", "b")) + shifted, gathered, swapped, scattered

mesh, spec = jax.sharding.Mesh(np.reshape(jax.devices(), (2, 2)), ("a", "b")), P(("a", "b"))
x = np.arange(48, dtype="f4").reshape(8, 6) ** 2
results = jax.jit(jax.shard_map(exchange, mesh=mesh, in_specs=spec, out_specs=spec, check_vma=False))(x)
outputs = {f"out{k}": np.stack(np.split(np.asarray(r), 4)) for k, r in enumerate(results)}
np.savez("theirs.npz", in0=x.reshape(4, 2, 6), **outputs)
"""


def dump(script, flags):
    environment = os.environ | {"XLA_FLAGS": f"--xla_dump_to=dump {flags}", "JAX_PLATFORMS": "cpu"}
    subprocess.run([sys.executable, "-c", script], env=environment, check=True)


@pytest.mark.parametrize(
    ("flags", "names"),
    [
        ("", [""]),
        ("--xla_dump_large_constants=true", ["", "-optimized"]),
        ("--xla_dump_hlo_snapshots", ["", "-optimized", "-optimized-run2", "-run2"]),
        ("--xla_dump_hlo_unoptimized_snapshots", ["", "-run2"]),
    ],
)
def test_a_dump_becomes_cases(cli, flags, names):
    dump(SCRIPT, flags)
    status, _, errors = cli("import", "dump", "--output", "made")
    files = sorted(Path("made").glob("*jit_lookup*.hlo"), key=lambda file: file.stem)
    assert (status, [file.stem.partition("jit_lookup")[2] for file in files]) == (0, names)
    assert ("--xla_dump_large_constants" in errors) == (not flags)
    for file in files if "snapshots" in flags else ():
        printed = cli("eval", file)[1]
        assert re.search(r"\[(7, 295|8, 296)\].*\[\(1, 1\), \(3, 0\)\].*\[-6, 4\]", printed, re.DOTALL)
    assert cli("run", "made", "--backend", "xla-cpu")[0] == 0
    assert cli("import", "dump", "--output", "made")[0] == 0


def test_collectives_give_what_jax_gives_on_four_devices(cli):
    dump(SHARDED, "--xla_force_host_platform_device_count=4")
    assert cli("import", "dump", "--output", "made")[0] == 0
    (file,) = Path("made").glob("*exchange-optimized.hlo")
    assert cli("eval", file, "--inputs", "theirs.npz", "--output", "ours.npz") == (0, "", "")
    for key, theirs in np.load("theirs.npz").items():
        np.testing.assert_array_equal(np.load("ours.npz")[key], theirs)
    assert cli("run", file, "--backend", "xla-cpu")[0] == 0


def test_a_damaged_dump_is_named(cli):
    Path("dump").mkdir()
    assert "holds no module" in cli("import", "dump", "--output", "made")[2]
    Path("dump/module_0001.f.snapshot.1.pb").write_bytes(b"\x0a\xff\xff\x01abc")
    status, _, errors = cli("import", "dump", "--output", "made")
    assert (status, "snapshot.1.pb: not a binary protocol buffer" in errors) == (2, True)
