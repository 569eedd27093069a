"""jax.numpy's reductions, running totals and statistics."""

import jax
import jax.numpy as jnp

from scripts.layers.layer import normal
from scripts.library.call import distinct, holed, mask, on, ordinary, ties, uniform, whole, with_gradient

CALLS = {
    "jnp-sum/axes": on("f32 bf16", lambda x: (x.sum((0, 2)), x.sum(1, keepdims=True), x.sum()), ties(3, 4, 5)),
    "jnp-sum/promoted": on("s8", lambda x: (x.sum(1), x.mean(0)), ordinary(4, 33)),
    "jnp-sum/masked": on(
        "f32", lambda x, m: (x.sum(1, where=m, initial=5), x.max(1, where=m, initial=-4)), whole(5, 7), mask(5, 7)
    ),
    "jnp-sum/of-nothing": on("f32", lambda x: (x[:, :0].sum(1) + x[:, 0], x[:0].prod(0)), whole(3, 4)),
    "jnp-prod/zeros": with_gradient("f32", lambda x: x.prod(1), whole(6, 4, low=-3, high=3)),
    "jnp-max/ties": with_gradient("f32", lambda x: x.max(1), ties(9, 3)),
    "jnp-max/negative": on("s32 bf16", lambda x: (x.max(0), jnp.ptp(x, 1)), whole(5, 7, low=-99, high=-1)),
    "jnp-max/nan": on("f32", lambda x: (x.max(1), x.min(0)), holed(5, 4, share=0.1)),
    "jnp-any/axes": on("pred", lambda x: (x.any(1), x.all(1), x.any((1, 2))), whole(19, 2, 2, low=0, high=1)),
    "jnp-mean/axes": on("f32 f16 s32", lambda x: (x.mean((0, 2)), x.mean()), whole(3, 4, 5)),
    "jnp-average/weighted": on("f32", lambda x, w: jnp.average(x, 1, w), whole(3, 7), uniform(7)),
    "jnp-var/unbiased": on("f32 c64", lambda x: x.var(1, ddof=1), normal(4, 9, mean=3)),
    "jnp-std/far-from-zero": with_gradient("f32", lambda x: x.std(0), normal(16, 3, mean=100)),
    "jnp-nanmax/plain": on("f32", lambda x: (jnp.nanmax(x, 1), jnp.nanmin(x, 0)), holed(9, 2)),
    "jnp-nansum/plain": on("f32", lambda x: (jnp.nansum(x, 1), jnp.nanprod(x, 1), jnp.nanmean(x, 0)), holed(7, 4)),
    "jnp-nanvar/plain": on("f32", lambda x: jnp.nanvar(x, 1), holed(3, 11)),
    "jnp-median/even": on("f32", lambda x: jnp.median(x, 1), distinct(3, 8)),
    "jnp-nanmedian/plain": on("f32", lambda x: jnp.nanmedian(x), holed(11)),
    "jnp-percentile/several": on("f32", lambda x: jnp.percentile(x, jnp.array([0, 30, 75, 100])), distinct(13)),
    "jnp-cov/plain": on("f32", lambda x: jnp.cov(x), whole(3, 8)),
    "jnp-cumsum/axes": with_gradient("f32 s32 bf16 s64", lambda x: (x.cumsum(0), x.cumsum(1)), ties(5, 19)),
    "jnp-cumsum/many-terms": on("f32", lambda x: x.cumsum(), whole(1100)),
    "jnp-cumsum/positions": on("pred", lambda x: jnp.where(x, x.cumsum(1) - 1, -1), mask(3, 17)),
    "jnp-cumsum/exclusive": on(
        "s32", lambda x: (jnp.cumulative_sum(x, include_initial=True), x[::-1].cumsum()[::-1] - x), whole(17)
    ),
    "jnp-cumprod/plain": on("f32 s32", lambda x: x.cumprod(1), whole(3, 4, low=-3, high=3)),
    "lax-cummax/both-ways": on(
        "f32", lambda x: (jax.lax.cummax(x, 1), jax.lax.cummin(x, 0, reverse=True)), distinct(5, 19)
    ),
    "lax-cumlogsumexp/plain": on("f32", lambda x: jax.lax.cumlogsumexp(x), uniform(9)),
    "jnp-diff/orders": on("s32", lambda x: (jnp.diff(x, 2), jnp.diff(x, axis=0, prepend=0)), distinct(3, 7)),
    "jnp-gradient/plain": on("f32", lambda x: jnp.gradient(x), distinct(4, 5)),
    "jnp-trapezoid/plain": on("f32", lambda y, x: jnp.trapezoid(y, x), whole(3, 7), whole(7)),
    "linalg-norm/orders": on(
        "f32 c64", lambda x: [jnp.linalg.norm(x, order, 1) for order in (1, 2, jnp.inf)], normal(3, 7)
    ),
    "linalg-norm/normalized": with_gradient(
        "f32", lambda x: x / jnp.linalg.norm(x, axis=1, keepdims=True), normal(3, 7)
    ),
}
