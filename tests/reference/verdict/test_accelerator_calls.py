"""The custom-calls of programs for a TPU or a GPU. The answers are a real device's where JAX ships some."""

import importlib
import re
from types import SimpleNamespace

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import export, lax
from jax.lax import linalg

from cases.building import inputs
from conformance.tools.importers.jax_devices import OwnDevices
from conformance.tools.importers.jax_program import jax_program
from reference import Inconclusive, assert_conforms, evaluate, parse_stablehlo, print_stablehlo
from reference.evaluation import refined
from reference.ir.element_types import BY_NAME
from reference.ir.shapes import flatten
from reference.ops.custom_calls import targets


def lowered_for(platform, function, *arguments):
    return parse_stablehlo(jax.jit(function).trace(*arguments).lower(lowering_platforms=(platform,)).as_text())


def on_the_reference(module, arguments):
    return evaluate(module, *arguments)


def eigh(a, **options):
    vectors, values = linalg.eigh(a, symmetrize_input=False, **options)
    return vectors * values @ vectors.conj().T, jnp.sort(values)


def svd(a, algorithm):
    u, s, vh = linalg.svd(a, full_matrices=False, algorithm=algorithm)
    return u * s @ vh, s, linalg.svd(a, compute_uv=False, algorithm=algorithm)


def eig(a):
    values, vectors = jnp.linalg.eig(a)
    return a @ vectors - vectors * values, jnp.sort(abs(values))


# Each gives what no choice of signs or order changes. They name the platforms, and a target that they must have.
SVD = linalg.SvdAlgorithm
FUNCTIONS = {
    "tpu Eigh": lambda a, _: eigh(a, lower=False, sort_eigenvalues=False),
    "tpu Qr": lambda a, _: jnp.linalg.qr(jnp.stack([a, a.T])[:, :, :4]),
    "tpu LuDecomposition": lambda a, _: jnp.linalg.solve(a, a.T),
    "cuda potrf": lambda a, _: jnp.linalg.cholesky(a @ a.conj().T + jnp.eye(6)),
    "rocm getrf": lambda a, _: linalg.lu(a[:, :4]),
    "cuda orgqr": lambda a, _: jnp.linalg.qr(a[:4]),
    "cuda geqp3": lambda a, _: linalg.qr(a, pivoting=True),
    "rocm syevd": lambda a, _: eigh(a),
    "cuda gesvdj": lambda a, is_own: svd(a[:4], SVD.JACOBI if is_own else None),
    "cuda gesvd_": lambda a, is_own: svd(a[:4], SVD.QR if is_own else None),
    "cuda gesvdp": lambda a, is_own: svd(a[:, :4], SVD.POLAR if is_own else None),
    "cuda eig_": lambda a, _: eig(a),
    "cuda sytrd": lambda a, _: linalg.tridiagonal(a, lower=False),
    "cuda gtsv2": lambda a, _: linalg.tridiagonal_solve(a[0].at[0].set(0), a[1], a[2].at[5].set(0), a),
}
REAL_FUNCTIONS = {
    "cuda cholesky_update": lambda a, _: linalg.cholesky_update(jnp.triu(abs(a)), a[0]),
    "cuda syrk": lambda a, _: linalg.symmetric_product(a[:, :4], a + a.T, alpha=2.0, beta=0.5, symmetrize_output=True),
}


REAL = [(name, "f32") for name in FUNCTIONS | REAL_FUNCTIONS]
COMPLEX = [pytest.param(name, "c64", marks=pytest.mark.long) for name in FUNCTIONS]


@pytest.mark.parametrize(("name", "type_name"), REAL + COMPLEX)
def test_it_means_what_it_does_on_a_cpu_and_the_answer_for_a_nearby_matrix_fails(name, type_name, monkeypatch):
    function = (FUNCTIONS | REAL_FUNCTIONS)[name]
    platform, part = name.split()
    a = inputs.modest(np.random.default_rng(len(name)), BY_NAME[type_name], (6, 6))
    module = lowered_for(platform, lambda a: function(a, True), a)
    ours = flatten(evaluate(module, a))
    on_cpu = flatten(evaluate(lowered_for("cpu", lambda a: function(a, False), a), a))
    for own, expected in zip(ours, on_cpu, strict=True):
        np.testing.assert_allclose(own, expected, atol=2e-4, rtol=2e-4)
    assert_conforms(module, [a], ours, run=on_the_reference)

    target = re.search(rf"@(\w*{part}\w*)", print_stablehlo(module))[1]
    right = targets._TARGETS[target]

    def on_a_nearby_matrix(other, arguments):
        with monkeypatch.context() as patch:
            patch.setitem(targets._TARGETS, target, lambda call, given: right(call, [given[0] * 1.01, *given[1:]]))
            return evaluate(other, *arguments)

    with pytest.raises(AssertionError, match="is wrong"):
        assert_conforms(module, [a], on_a_nearby_matrix(module, [a]), run=on_a_nearby_matrix)


@pytest.mark.long
@pytest.mark.parametrize("type_name", ["f32", "c64", "f64"])
def test_xlas_own_eigh_and_qr_pass(type_name):
    def function(a):
        # Of two shapes, since XLA gives all of one shape the settings of the first.
        upper = linalg.eigh(a[1:, 1:], lower=False, symmetrize_input=False)
        return linalg.eigh(a, sort_eigenvalues=False), upper, linalg.qr(a)

    on_cpu = OwnDevices(jax_program(jnp.sin, [1.0], {}, (), (), "sine")).compiler
    a = inputs.modest(np.random.default_rng(0), BY_NAME[type_name], (12, 12))
    with jax.enable_x64(True):
        module = lowered_for("tpu", function, a)
    assert_conforms(module, [a], on_cpu(module)([a]), run=lambda other, given: on_cpu(other)(given))


def recorded(name):
    try:
        module = importlib.import_module(f"jax._src.internal_test_util.export_back_compat_test_data.{name}")
    except ImportError:
        pytest.skip("this release of jax does not ship these results")
    pending = [value for key, value in vars(module).items() if key.startswith("data") and isinstance(value, dict)]
    for each in pending:
        if "mlir_module_text" in each:
            yield each
        else:
            pending += each.values()


@pytest.mark.parametrize(
    "name",
    [
        *("tpu_ApproxTopK", "tpu_Eigh", "tpu_Lu", "tpu_Qr", "tpu_stablehlo_dynamic_reduce_window"),
        *("stablehlo_dynamic_approx_top_k", "stablehlo_dynamic_top_k", "cuda_threefry2x32", "rocm_threefry2x32"),
        *("cuda_cholesky_solver_potrf", "cuda_eigh_cusolver_syev", "cuda_lu_cusolver_getrf", "cuda_qr_cusolver_geqrf"),
        *("cuda_svd_cusolver_gesvd", "cuda_tridiagonal_cusolver_sytrd", "cuda_tridiagonal_solve"),
        *("cuda_lu_pivots_to_permutation", "rocm_svd_hipsolver_gesvd", "rocm_qr_hipsolver_geqrf"),
    ],
)
def test_no_answer_of_a_real_device_is_accused(name):
    """With no device at hand there are no cuts, so its own signs or order may leave it inconclusive."""
    for data in recorded(name):
        module = parse_stablehlo(data["mlir_module_text"])
        given = list(data["inputs"])
        theirs = list(data["expected_outputs"])
        try:
            assert_conforms(module, given, theirs)
        except Inconclusive:
            assert re.search("eigh|svd|qr|lu|tridiagonal|window", name, re.IGNORECASE)


def test_a_real_gpus_singular_vectors_pass_by_their_residual(monkeypatch):
    for data in recorded("cuda_svd_cusolver_gesvd"):
        module = parse_stablehlo(data["mlir_module_text"])
        (target,) = data["custom_call_targets"]
        u, s, vh = data["expected_outputs"]
        third = vh.conj().swapaxes(-1, -2) if "gesvdj" in target else vh

        def on_the_gpu(other, arguments, target=target, own=(s, u, third)):
            with monkeypatch.context() as patch:
                patch.setitem(targets._TARGETS, target, lambda call, given: (given[0], *own, np.zeros(2, np.int32)))
                return evaluate(other, *arguments)

        assert_conforms(module, list(data["inputs"]), list(data["expected_outputs"]), run=on_the_gpu)


def by_bins(x, bins):
    """As a TPU does it: the best of each bin, and then the best of those."""
    binned = x.reshape(len(x), -1, bins)
    indices = binned.argmax(1) * bins + np.arange(bins)
    order = np.argsort(-binned.max(1), axis=1)[:, :10]
    indices = np.take_along_axis(indices, order, 1).astype(np.int32)
    return np.take_along_axis(x, indices, 1), indices


@pytest.mark.parametrize(
    ("answer", "complaint"),
    [
        (lambda x: by_bins(x, 128), None),
        (lambda x: by_bins(x, 16), "neither known to be right nor provably wrong"),
        (lambda x: (by_bins(x, 128)[0], by_bins(x, 128)[1] ^ 1), "not the operand's at its index"),
        (lambda x: (by_bins(x, 128)[0] * np.nan, by_bins(x, 128)[1]), "not the operand's at its index"),
        (lambda x: [each[:, [0, 0, *range(2, 10)]] for each in by_bins(x, 128)], "takes an element twice"),
        (lambda x: [each[:, ::-1] for each in by_bins(x, 128)], "out of order"),
        (lambda x: by_bins(x[:, :512], 128), "lacks the best element"),
    ],
)
def test_an_approximate_top_k_may_miss_a_few(monkeypatch, answer, complaint):
    x = np.random.default_rng(0).normal(size=(32, 1024)).astype(np.float32)
    module = lowered_for("tpu", lambda x: lax.approx_max_k(x, 10), x)
    assert np.array_equal(evaluate(module, x)[1], np.argsort(-x)[:, :10])
    assert not np.array_equal(answer(x)[1], np.argsort(-x)[:, :10])

    def run(other, arguments):
        with monkeypatch.context() as patch:
            patch.setitem(targets._TARGETS, "ApproxTopK", lambda call, given: answer(given[0]))
            return evaluate(other, *arguments)

    if complaint is None:
        assert_conforms(module, [x], answer(x), run=run)
    else:
        with pytest.raises(AssertionError, match=complaint):
            assert_conforms(module, [x], answer(x), run=run)


def test_a_new_buffer_may_hold_anything_but_what_is_written_to_it_may_not():
    x = np.float32([1, 2])
    module = lowered_for("tpu", lambda x: lax.dynamic_update_slice(lax.empty((3,), "float32"), x, [0]), x)
    assert assert_conforms(module, [x], np.float32([1, 2, np.nan])) == ["unspecified"]
    with pytest.raises(AssertionError, match="is wrong"):
        assert_conforms(module, [x], np.float32([1, 3, 0]))


@pytest.mark.parametrize(
    "function",
    [
        lambda x: jnp.cumsum(x, 1),
        lambda x: lax.approx_min_k(x, x.shape[1] - 1),
        lambda x: lax.rng_bit_generator(
            jnp.arange(4, dtype="uint32"), x.shape, algorithm=lax.RandomAlgorithm.RNG_PHILOX
        ),
    ],
)
def test_attributes_follow_polymorphic_sizes(function):
    x = np.random.default_rng(0).permutation(15).reshape(3, 5).astype(np.float32)
    stated = jax.ShapeDtypeStruct(export.symbolic_shape("b, n", constraints=["n >= 2"]), "float32")
    module = parse_stablehlo(export.export(jax.jit(function), platforms=["tpu"])(stated).mlir_module())
    printed = parse_stablehlo(print_stablehlo(refined(module, [x])))
    for ours, theirs in zip(flatten(evaluate(printed, x)), jax.tree.leaves(function(x)), strict=True):
        assert np.array_equal(ours, theirs)


@pytest.mark.parametrize("type_name", ["f32", "c64"])
def test_eigenvectors_may_be_packed_in_pairs(type_name, monkeypatch):
    monkeypatch.setattr("jax._src.lax.linalg.cuda_versions", SimpleNamespace(cusolver_get_version=lambda: 11701))
    a = inputs.modest(np.random.default_rng(0), BY_NAME[type_name], (6, 6))
    module = lowered_for("cuda", eig, a)
    assert "cusolver_geev_ffi" in print_stablehlo(module)
    residual, sizes = evaluate(module, a)
    assert abs(residual).max() < 1e-4
    np.testing.assert_allclose(sizes, np.sort(abs(np.linalg.eigvals(a))), rtol=1e-5)
    right = targets._TARGETS["cusolver_geev_ffi"]

    def scaled_by(factor):
        def changed(call, given):
            *others, vectors, status = right(call, given)
            return *others, vectors * np.float32(factor), status

        def run(other, arguments):
            with monkeypatch.context() as patch:
                patch.setitem(targets._TARGETS, "cusolver_geev_ffi", changed)
                return evaluate(other, *arguments)

        return run

    vectors_alone = lowered_for("cuda", jnp.linalg.eig, a)
    assert_conforms(vectors_alone, [a], scaled_by(-1)(vectors_alone, [a]), run=scaled_by(-1))
    with pytest.raises(AssertionError, match="not of unit length"):
        assert_conforms(vectors_alone, [a], scaled_by(2)(vectors_alone, [a]), run=scaled_by(2))
