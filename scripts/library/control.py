"""jax.lax's loops and branches, alone and under vmap, which turns them into selects."""

from typing import Any

import jax
import jax.numpy as jnp
from jax import lax

from scripts.layers.layer import in_turn, normal
from scripts.library.call import distinct, mask, on, places, ties, whole, with_gradient


def _decay(total: jax.Array, x: jax.Array) -> tuple[jax.Array, jax.Array]:
    return 2 * total - x, total


def _recurrent(weights: jax.Array, xs: jax.Array) -> Any:
    return lax.scan(lambda state, x: (jnp.tanh(weights @ state + x),) * 2, jnp.zeros(3), xs)[1]


def _halvings(n: jax.Array) -> Any:
    return lax.while_loop(lambda state: state[0] > 1, lambda state: (state[0] >> 1, state[1] + 1), (n, 0))


def _running_sums(x: jax.Array) -> Any:
    return lax.fori_loop(1, len(x), lambda i, y: y.at[i].add(y[i - 1]), x)


def _triangle(x: jax.Array) -> Any:
    def row(i: jax.Array, total: jax.Array) -> Any:
        return lax.fori_loop(0, i, lambda j, part: part + x[i, j], total)

    return lax.fori_loop(0, len(x), row, jnp.zeros((), x.dtype))


def _cond(is_first: jax.Array, x: jax.Array) -> Any:
    return lax.cond(is_first, lambda: x * x, lambda: x[::-1] + 1)


def _switch(index: jax.Array, x: jax.Array) -> Any:
    return lax.switch(index, [jnp.negative, jnp.square, jnp.flip], x)


def _compose(first: tuple[jax.Array, jax.Array], second: tuple[jax.Array, jax.Array]) -> tuple[jax.Array, jax.Array]:
    """Of two maps x -> a x + b."""
    return first[0] * second[0], second[0] * first[1] + second[1]


CALLS = {
    "lax-scan/reversed": with_gradient(
        "f32", lambda c, xs: lax.scan(_decay, c, xs, reverse=True), whole(3), whole(5, 3)
    ),
    "lax-scan/unrolled": on("s32", lambda c, xs: lax.scan(_decay, c, xs, unroll=2), whole(3), whole(5, 3)),
    "lax-scan/one-step": on("f32", lambda c, xs: lax.scan(_decay, c, xs), whole(3), whole(1, 3)),
    "lax-scan/mapped": on(
        "f32", lambda c, xs: jax.vmap(lambda a, b: lax.scan(_decay, a, b))(c, xs), whole(3), whole(3, 5)
    ),
    "lax-scan/no-inputs": on(
        "s32", lambda x: lax.scan(lambda s, _: ((s[1], s[0] + s[1]), s[0]), (x, x), length=7), whole(3)
    ),
    "lax-scan/recurrent": with_gradient("f32", _recurrent, normal(3, 3, deviation=0.5), normal(4, 3)),
    "lax-fori-loop/in-place": on("f32", _running_sums, whole(7, 2)),
    "lax-fori-loop/traced-limits": on(
        "s32",
        lambda a, b, x: lax.fori_loop(a, b, lambda i, y: 2 * y + i, x),
        in_turn(0, -3, 4),
        in_turn(5, 1, 2),
        whole(3),
    ),
    "lax-fori-loop/nested": on("s32", _triangle, distinct(5, 5)),
    "lax-fori-loop/mapped": on(
        "f32",
        lambda n, x: jax.vmap(lambda k, y: lax.fori_loop(0, k, lambda i, z: 2 * z + i, y))(n, x),
        places(5, high=4),
        whole(5, 2),
    ),
    "lax-while-loop/plain": on("s32", _halvings, in_turn(1, 2, 1000)),
    "lax-while-loop/mapped": on("s32", lambda n: jax.vmap(_halvings)(n), whole(7, low=0, high=99)),
    "lax-while-loop/until-all": on(
        "f32", lambda x: lax.while_loop(lambda y: (abs(y) > 1).any(), lambda y: y / 2, x), distinct(19)
    ),
    "lax-cond/plain": with_gradient("f32", lambda k, x: _cond(k > 0, x), in_turn(0, 1), distinct(5)),
    "lax-cond/mapped": with_gradient("f32", lambda k, x: jax.vmap(_cond)(k, x), mask(4), distinct(4, 3)),
    "lax-cond/in-a-scan": on("s32", lambda x, ks: lax.scan(lambda y, k: (_cond(k, y), y), x, ks), ties(3), mask(4)),
    "lax-switch/out-of-range": on("f32", _switch, in_turn(-1, 0, 1, 2, 7), distinct(5)),
    "lax-switch/mapped": on("f32", lambda k, x: jax.vmap(_switch)(k, x), places(9, low=-1, high=3), distinct(9, 3)),
    "lax-map/plain": on("f32", lambda x: lax.map(lambda row: row.sort() - row.max(), x), distinct(4, 5)),
    "lax-map/batched": on("s32", lambda x: lax.map(lambda row: row @ row, x, batch_size=3), whole(7, 4)),
    "lax-associative-scan/add": on("f32", lambda x: lax.associative_scan(jnp.add, x), whole(7, 2)),
    "lax-associative-scan/reversed": on("s32", lambda x: lax.associative_scan(jnp.maximum, x, True, 1), distinct(2, 6)),
    "lax-associative-scan/booleans": on("pred", lambda x: lax.associative_scan(jnp.logical_xor, x), mask(9, 2)),
    "lax-associative-scan/recurrence": on(
        "c64", lambda a, b: lax.associative_scan(_compose, (a, b))[1], ties(5), whole(5)
    ),
    "lax-associative-scan/matrices": on("f32", lambda x: lax.associative_scan(jnp.matmul, x), ties(5, 2, 2)),
    "jax-jacobian/both-modes": on(
        "f32", lambda x: [way(lambda y: y * y[::-1])(x) for way in (jax.jacfwd, jax.jacrev)], distinct(5)
    ),
    "jax-hessian/cubic": on("f32", lambda x: jax.hessian(lambda y: (y[1:] * y[:-1] ** 2).sum())(x), distinct(5)),
}
