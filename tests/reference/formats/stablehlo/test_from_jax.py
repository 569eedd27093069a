"""What the installed JAX lowers is read, and gives what JAX does."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax
from jax.sharding import Mesh, NamedSharding, PartitionSpec

from reference import evaluate, parse_stablehlo, print_stablehlo
from reference.ir.shapes import flatten
from tests.support.mlir import reprinted

X = np.random.default_rng(0).normal(size=(4, 4)).astype(np.float32)


@jax.custom_vjp
def clipped_gradient(x):
    return x


clipped_gradient.defvjp(lambda x: (x, None), lambda _, gradient: (jnp.clip(gradient, -1, 1),))


def sharded(x):
    mesh = Mesh(np.array(jax.devices()[:1]), ("rows",))
    return lax.with_sharding_constraint(x * 2, NamedSharding(mesh, PartitionSpec("rows")))


def positive(x):
    return x @ x.T + 4 * jnp.eye(4)


FUNCTIONS = {
    "scan": lambda x: lax.scan(lambda total, row: (total + row @ x, jnp.tanh(total)), x[0], x),
    "cond": lambda x: (lax.cond(x[0, 0] > 0, jnp.sin, jnp.cos, x), lax.switch(1, [jnp.exp, jnp.abs], x)),
    "custom-vjp": jax.grad(lambda x: (jax.checkpoint(clipped_gradient)(x) ** 3).sum()),
    "sort": lambda x: (jnp.argsort(x, axis=0), lax.top_k(x, 2), x.argmax(1), jnp.cumsum(x, 1)),
    "fft": lambda x: (jnp.fft.fft2(x), jnp.fft.irfft(jnp.fft.rfft(x))),
    "ragged-dot": lambda x: lax.ragged_dot(x, jnp.stack([x, -x]), jnp.array([1, 3])),
    "rng": lambda x: x + jax.random.normal(jax.random.key(1), x.shape),
    "linalg": lambda x: (
        jnp.linalg.cholesky(positive(x)),
        jnp.linalg.solve(positive(x), x),
        jnp.linalg.eigvalsh(x + x.T),
    ),
    "sharding": sharded,
    "indexing": lambda x: x.at[jnp.array([0, 2])].add(x[jnp.array([3, 1])]) - x.mean(1, keepdims=True),
    "pooling": jax.grad(lambda x: lax.reduce_window(x, -np.inf, lax.max, (2, 2), (1, 1), "SAME").sum()),
    "convolution": lambda x: lax.conv(x[None, None], x[None, None, :2, :2], (1, 2), "SAME"),
    "special": lambda x: (lax.erf(x), lax.lgamma(jnp.abs(x)), jnp.sinh(x), lax.reduce_precision(x, 5, 2)),
}


@pytest.mark.parametrize("name", FUNCTIONS)
def test_lowered_text_is_read_with_and_without_debug_info(name):
    lowered = jax.jit(FUNCTIONS[name]).lower(X)
    expected = jax.tree.leaves(lowered.compile()(X))
    located = parse_stablehlo(lowered.as_text(debug_info=True))
    printed = print_stablehlo(located)
    assert "test_from_jax.py" in printed
    for module in (located, parse_stablehlo(lowered.as_text()), parse_stablehlo(reprinted(printed, generic=True))):
        for result, wanted in zip(flatten(evaluate(module, X)), expected, strict=True):
            np.testing.assert_allclose(result, wanted, rtol=1e-4, atol=1e-5)


def test_an_export_with_symbolic_sizes_takes_any_that_fit():
    def function(x):
        return x.reshape(2, -1).sum(0) + jnp.arange(x.shape[0] // 2)

    shape = jax.ShapeDtypeStruct(jax.export.symbolic_shape("2 * n"), np.int32)
    module = parse_stablehlo(jax.export.export(jax.jit(function))(shape).mlir_module())
    assert evaluate(module, np.int32([1, 2, 3, 10, 20, 30])).tolist() == [11, 23, 35]
