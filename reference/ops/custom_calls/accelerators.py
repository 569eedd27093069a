"""The custom-calls that JAX emits for a TPU, and for a GPU with CUDA or ROCm.

Most are a routine of lapack.py under another name. No spec defines them: their operands and results are those of JAX's
lowering rules, in jax/_src/lax/linalg.py.
"""

import numpy as np

from reference.ir.element_types import Array
from reference.ops.custom_calls import lapack
from reference.ops.custom_calls.lapack import Results, register_routine
from reference.ops.custom_calls.settings import letter
from reference.ops.custom_calls.targets import CustomCall, register_custom_call
from reference.ops.random import three_fry_words

# Each target's name in LAPACK. A GPU's start with "cu" or "hip".
_ON_TPU = {"Qr": "geqrf", "ProductOfElementaryHouseholderReflectors": "orgqr"}
_ON_GPU = {
    **{f"solver_{name}_ffi": name for name in ("potrf", "getrf", "geqrf", "orgqr", "ormqr", "syevd", "sytrd")},
    **{f"solver_{name}_ffi": "gesvd" for name in ("gesvd", "gesvdj", "gesvdp", "gesdd")},
    "hybrid_geqp3": "geqp3",
    "hybrid_eig_real": "geev",
    "hybrid_eig_comp": "geev",
}


def _on_gpus(name: str) -> tuple[str, str]:
    return f"cu{name}", f"hip{name}"


def _eigh(call: CustomCall, a: Array) -> Results:
    """Sorted, even where the settings leave the order free."""
    return lapack.DEFINITIONS["syevd"](call, a)[:2]


def _lu(call: CustomCall, a: Array) -> Results:
    """Rows count from 0. The last result is the order in which the swaps leave them."""
    packed, swaps, _ = lapack.DEFINITIONS["getrf"](call, a)
    from_zero = np.asarray(swaps, np.int64) - 1
    return packed, from_zero, order_after(from_zero, len(a))


def order_after(swaps: Array, size: int) -> Array:
    """As in JAX's kernel, a swap with a row that does not exist does nothing."""
    order = np.arange(size)
    for row, other in enumerate(swaps[:size]):
        if 0 <= other < size:
            order[[row, other]] = order[[other, row]]
    return order


def _pivots_to_permutation(swaps: Array, call: CustomCall) -> Array:
    orders = np.zeros(call.results[0].dims, swaps.dtype)
    for index in np.ndindex(swaps.shape[:-1]):
        orders[index] = order_after(swaps[index], orders.shape[-1])
    return orders


def _packed_eigenvectors(call: CustomCall, a: Array) -> Results:
    """A real matrix's conjugate pair of vectors is stored as the real and the imaginary part of the first."""
    values, vectors = np.linalg.eig(a)
    if np.isrealobj(a):
        vectors = np.where(values.imag < 0, -vectors.imag, vectors.real)
    return None, values, None, vectors if letter(call, "compute_right") == "V" else None, 0


def _tridiagonal_solve(call: CustomCall, *operands: Array) -> Results:
    return [lapack.DEFINITIONS["gtsv"](call, *operands)[3]]


def _cholesky_update(call: CustomCall, upper: Array, vector: Array) -> Results:
    """The factor of R* R + v v*. The vector is used up."""
    factor = np.linalg.qr(np.vstack([np.triu(upper), vector]), "r")
    return np.where(np.diag(factor) < 0, -1, 1)[:, None] * factor, None


def _symmetric_product(call: CustomCall, a: Array, c: Array, alpha: Array, beta: Array) -> Results:
    """Only the lower triangle is written."""
    product = a.T @ a if call.setting("transpose") else a @ a.T
    return [np.where(np.tri(len(c), dtype=bool), alpha * product + beta * c, c)]


for target, routine in _ON_TPU.items():
    register_routine([target], routine, lapack.DEFINITIONS[routine])
for target, routine in _ON_GPU.items():
    register_routine(_on_gpus(target), routine, lapack.DEFINITIONS[routine])
register_routine(["Eigh"], "Eigh", _eigh, has_status=False)
register_routine(["LuDecomposition"], "LuDecomposition", _lu)
register_routine(_on_gpus("solver_geev_ffi"), "packed geev", _packed_eigenvectors)
register_routine(_on_gpus("sparse_gtsv2_ffi"), "gtsv2", _tridiagonal_solve, rank=1)
register_routine(_on_gpus("_cholesky_update_ffi"), "cholesky update", _cholesky_update, has_status=False)
register_routine(_on_gpus("solver_syrk_ffi"), "syrk", _symmetric_product)
for target in _on_gpus("_lu_pivots_to_permutation"):
    register_custom_call(target, _pivots_to_permutation)
for target in _on_gpus("_threefry2x32_ffi"):
    register_custom_call(target, lambda *words: tuple(three_fry_words(*words)))
