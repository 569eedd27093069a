"""jax.random's samplers. Their bits are integer arithmetic on the key, so they have one right answer."""

import jax
from jax import random

from scripts.layers.layer import key, normal
from scripts.library.call import distinct, on

CALLS = {
    "random-split/plain": on("u32", lambda seed: random.split(seed, 3), key()),
    "random-fold-in/mapped": on(
        "u32", lambda seed, n: jax.vmap(random.fold_in, (None, 0))(seed, n), key(), distinct(5)
    ),
    "random-uniform/plain": on(
        "f32 bf16 f64", lambda seed, x: x + random.uniform(seed, x.shape, x.dtype), key(), distinct(3, 7)
    ),
    "random-normal/plain": on("f32", lambda seed: random.normal(seed, (23,)), key()),
    "random-truncated-normal/plain": on("f32", lambda seed: random.truncated_normal(seed, -2, 2, (23,)), key()),
    "random-randint/negative": on("s32", lambda seed: random.randint(seed, (23,), -5, 12), key()),
    "random-categorical/plain": on("f32", lambda seed, x: random.categorical(seed, x), key(), normal(9, 5)),
    "random-permutation/plain": on("s32", lambda seed: random.permutation(seed, 13), key()),
}
