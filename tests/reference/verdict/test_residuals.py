"""Factorizations are judged by their residuals. The answers are XLA:CPU's, which come from LAPACK."""

import jax
import numpy as np
import pytest
from jax.lax import linalg

import conformance
from cases.building import inputs
from conformance.protocol import Source
from conformance.workers.worker import Worker
from reference import assert_conforms, print_hlo
from reference.ir.element_types import BY_NAME

ROUTINES = {
    "eigh": linalg.eigh,
    "eigh-upper": lambda a: linalg.eigh(a, lower=False, symmetrize_input=False),
    "svd": linalg.svd,
    "svd-thin": lambda a: linalg.svd(a[:, :4], full_matrices=False),
    "eig": linalg.eig,
    "schur": linalg.schur,
    "lu": lambda a: linalg.lu(a[:4]),
    "qr": linalg.qr,
    "qr-pivoted": lambda a: linalg.qr(a, pivoting=True),
    "hessenberg": linalg.hessenberg,
    "tridiagonal": linalg.tridiagonal,
    "tridiagonal-upper": lambda a: linalg.tridiagonal(a, lower=False),
    "tridiagonal-solve": lambda a: linalg.tridiagonal_solve(a[0], a[1], a[2], a),
}


@pytest.fixture(scope="module")
def on_xla():
    worker = Worker("xla-cpu", {})
    yield lambda module, arguments: worker.run(Source(print_hlo(module)), [arguments], timeout=120).outputs[0]
    worker.stop()


@pytest.mark.parametrize("type_name", ["f32", "c64"])
@pytest.mark.parametrize("name", ROUTINES)
def test_lapacks_answer_passes_and_that_for_a_nearby_matrix_fails(on_xla, name, type_name):
    a = inputs.modest(np.random.default_rng(len(name)), BY_NAME[type_name], (6, 6))
    module = conformance.parse_stablehlo(jax.jit(ROUTINES[name]).lower(a).as_text())
    assert set(assert_conforms(module, [a], on_xla(module, [a]), run=on_xla)) <= {"fma", "excess-precision"}

    def on_a_nearby_matrix(other, arguments):
        nearby = [each.copy() for each in arguments]
        nearby[0].flat[7] += 0.02
        return on_xla(other, nearby)

    with pytest.raises(AssertionError, match="is wrong"):
        assert_conforms(module, [a], on_a_nearby_matrix(module, [a]), run=on_a_nearby_matrix)
