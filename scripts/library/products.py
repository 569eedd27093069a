"""Products, convolutions and pools, as jax.numpy and jax.lax spell them."""

import jax
import jax.numpy as jnp

from scripts.library.call import Call, distinct, on, ties, whole, with_gradient

_IMAGES = ("NHWC", "HWIO", "NHWC")


def _einsum(types: str, formula: str, left: tuple[int, ...], right: tuple[int, ...]) -> Call:
    return on(types, lambda a, b: jnp.einsum(formula, a, b), ties(*left), ties(*right))


def _max_pool(x: jax.Array) -> jax.Array:
    pooled: jax.Array = jax.lax.reduce_window(x, -jnp.inf, jax.lax.max, (3, 2), (2, 2), "SAME")
    return pooled


def _average_pool(x: jax.Array) -> jax.Array:
    """Padding is not counted."""
    total, count = (
        jax.lax.reduce_window(each, 0.0, jax.lax.add, (3, 3), (2, 1), "SAME") for each in (x, jnp.ones_like(x))
    )
    return jnp.divide(total, count)


CALLS = {
    "jnp-einsum/batch-in-the-middle": _einsum("f32 bf16", "ibk,kbj->jbi", (3, 2, 5), (5, 2, 4)),
    "jnp-einsum/two-summed": _einsum("f32 c64", "abcd,dbe->eca", (2, 3, 4, 5), (5, 3, 2)),
    "jnp-einsum/diagonal": _einsum("f32", "iij,jk->ik", (4, 4, 3), (3, 5)),
    "jnp-einsum/nothing-summed": _einsum("f32", "bi,bj->bji", (3, 4), (3, 5)),
    "jnp-einsum/summed-on-one-side": _einsum("s32", "ij,kl->ik", (3, 4), (2, 5)),
    "jnp-einsum/three-operands": with_gradient(
        "f32", lambda x, w, y: jnp.einsum("bi,oij,bj->bo", x, w, y), ties(2, 3), ties(4, 3, 5), ties(2, 5)
    ),
    "jnp-matmul/broadcast": with_gradient("f32", lambda a, b: a @ b, ties(2, 1, 3, 5), ties(4, 5, 2)),
    "jnp-matmul/vectors": on("f32 s32", lambda a, v: (a @ v, v @ a, v @ v, a.T @ a), whole(5, 5), whole(5)),
    "jnp-matmul/booleans": on("pred", lambda a, b: a @ b, whole(5, 3, low=0, high=1), whole(3, 6, low=0, high=1)),
    "jnp-matmul/widened": on(
        "s8",
        lambda a, b: jnp.matmul(a, b, preferred_element_type=jnp.int32),
        whole(3, 33, low=-128, high=127),
        whole(33, 5, low=-128, high=127),
    ),
    "jnp-tensordot/crossed": on(
        "f32", lambda a, b: jnp.tensordot(a, b, ((2, 0), (0, 1))), whole(3, 4, 5), whole(5, 3, 2)
    ),
    "jnp-vdot/conjugated": on("c64", lambda a, b: (jnp.vdot(a, b), a.conj().T @ b), whole(4, 3), whole(4, 3)),
    "jnp-outer/plain": on("f32", lambda a, b: jnp.outer(a, b), whole(5), whole(7)),
    "jnp-kron/plain": on("f32", lambda a, b: jnp.kron(a, b), whole(2, 3), whole(4, 2)),
    "jnp-cross/plain": on("f32", lambda a, b: jnp.cross(a, b), whole(5, 3), whole(5, 3)),
    "jnp-trace/offsets": on("f32", lambda x: jnp.trace(x, 1, 1, 2), distinct(2, 4, 5)),
    "linalg-det/three-by-three": on("f32", lambda x: jnp.linalg.det(x), whole(4, 3, 3)),
    "linalg-matrix-power/fifth": on("s32", lambda x: jnp.linalg.matrix_power(x, 5), ties(4, 4)),
    "jnp-convolve/modes": on(
        "f32", lambda x, k: [jnp.convolve(x, k, mode) for mode in ("full", "same", "valid")], whole(11), whole(4)
    ),
    "jnp-correlate/longer-kernel": on("f32 c64", lambda x, k: jnp.correlate(x, k, "full"), whole(4), whole(9)),
    "lax-conv-transpose/same": with_gradient(
        "f32 bf16", lambda x, k: jax.lax.conv_transpose(x, k, (2, 3), "SAME"), ties(1, 3, 4, 2), ties(3, 2, 2, 3)
    ),
    "lax-conv-transpose/flipped": on(
        "f32",
        lambda x, k: jax.lax.conv_transpose(x, k, (3,), "VALID", (2,), transpose_kernel=True),
        ties(2, 5, 3),
        ties(3, 4, 3),
    ),
    "lax-conv/causal": with_gradient(
        "f32",
        lambda x, k: jax.lax.conv_general_dilated(x, k, (1,), [(4, 0)], None, (2,), feature_group_count=3),
        ties(2, 3, 9),
        ties(6, 1, 3),
    ),
    "lax-conv/mapped-kernels": on(
        "f32",
        lambda x, k: jax.vmap(lambda a, b: jax.lax.conv(a, b, (2,), "SAME"))(x, k),
        ties(3, 1, 2, 7),
        ties(3, 4, 2, 3),
    ),
    "lax-conv/patches": on(
        "f32",
        lambda x: jax.lax.conv_general_dilated_patches(x, (2, 3), (2, 1), "SAME", dimension_numbers=_IMAGES),
        distinct(1, 5, 4, 2),
    ),
    "lax-reduce-window/max-pool": with_gradient("f32", _max_pool, distinct(7, 5)),
    "lax-reduce-window/average-pool": with_gradient("f32", _average_pool, whole(6, 5)),
}
