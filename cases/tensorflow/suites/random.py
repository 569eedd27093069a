"""Random ops. Floats differ between backends, so they are judged by range, distribution and repeatability.

The harness tests a stateful op's draws itself. A stateless op's graph holds the tests, and gives their answers.
"""

import math
from collections.abc import Callable, Sequence
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike

from cases.building import inputs
from cases.building.table import F32, fixed, within
from cases.tensorflow.graph_table import GraphRow, one_op
from cases.tensorflow.suites.rows import FLOATS, WIDE, refused
from reference.graph import GraphBuilder as G
from reference.graph.builder import Body, Output, Outputs

_ALGORITHMS = {"philox": 1, "threefry": 2}
_COUNT = 4096
# By Hoeffding's inequality, a correct generator's count is this far off less than once in 10^12.
_SLACK = 245
_SHARES = np.array([0.1, 0.25, 0.5, 0.75, 0.9])
_NORMAL = NormalDist()
_TAIL = _NORMAL.cdf(-2)
# The least and greatest value, and the value that each share is below.
_LAWS: dict[str, tuple[float, float, Callable[[float], float]]] = {
    "RandomUniform": (0, 1 - 2.0**-53, lambda share: share),
    "RandomNormal": (-9, 9, _NORMAL.inv_cdf),
    "TruncatedNormal": (-2, 2, lambda share: _NORMAL.inv_cdf(_TAIL + share * (1 - 2 * _TAIL))),
}


def _is_within(g: G, x: Output, low: float, high: float) -> Output:
    wide = g.Cast(x, DstT="f64")
    return g.All(g.LogicalAnd(g.GreaterEqual(wide, np.float64(low)), g.LessEqual(wide, np.float64(high))), 0)


def _has_shares(g: G, x: Output, limits: Sequence[float], shares: ArrayLike) -> Output:
    """For each limit: whether about the right share of the draws is below it."""
    is_below = g.Less(g.Cast(x, DstT="f32"), np.array(limits, np.float32)[:, None])
    counts = g.Sum(g.Cast(is_below, DstT="s32"), 1)
    return g.Less(g.Abs(g.Sub(counts, np.multiply(shares, _COUNT).astype(np.int32))), _SLACK)


def _are_alike(g: G, a: Output, b: Output) -> Output:
    """Not by Equal: bounds know a rounded value only as a range."""
    return g.All(g.Less(g.Abs(g.Sub(g.Cast(a, DstT="f32"), g.Cast(b, DstT="f32"))), 0.1), 0)


def _stateless(name: str, version: str, *algorithm: int) -> GraphRow:
    low, high, quantile = _LAWS[name]

    def body(g: G, like: Output, *seeds: Output) -> Outputs:
        def draws(seed: Output) -> Output:
            state = (*g.StatelessRandomGetKeyCounter(seed), *algorithm) if version else (seed,)
            return g.op(f"Stateless{name}{version}", [_COUNT], *state, dtype=like.type)

        x, again, other = map(draws, seeds)
        tests = _is_within(g, x, low, high), _has_shares(g, x, list(map(quantile, _SHARES)), _SHARES)
        return *tests, _are_alike(g, x, again), _are_alike(g, x, other)

    types = FLOATS if algorithm == (_ALGORITHMS["philox"],) else F32
    return GraphRow("T[] s32[2] s32[2] s32[2]", body, types, (inputs.modest, *map(fixed, ([7, 3], [7, 3], [7, 4]))))


def _integers(op: str, *constants: object) -> Body:
    def body(g: G, like: Output, *state: Output) -> Outputs:
        ends = [] if "Full" in op else [g.constant(end, like.element.name) for end in (-7, 1000)]
        return g.op(op, [3, 7], *state, *constants, *ends, dtype=like.type)

    return body


STATELESS = {
    **{f"Stateless{name}/seeded": _stateless(name, "") for name in _LAWS},
    **{
        f"Stateless{name}V2/{form}": _stateless(name, "V2", algorithm)
        for name in _LAWS
        for form, algorithm in _ALGORITHMS.items()
    },
    **{
        f"{op}/{form}": GraphRow("T[] u64[1] u64[2]", _integers(op, algorithm), types, (inputs.ordinary,))
        for op, types in (
            ("StatelessRandomUniformFullIntV2", ("s32", "u32", "s64", "u64")),
            ("StatelessRandomUniformIntV2", ("s32", "s64")),
        )
        for form, algorithm in _ALGORITHMS.items()
    },
    **{
        f"{op}/seeded": GraphRow("T[] s32[2]", _integers(op), ("s32", "s64"), (within(0, 10**9),))
        for op in ("StatelessRandomUniformFullInt", "StatelessRandomUniformInt")
    },
    "StatelessRandomGetKeyCounter/seeded": one_op(
        "StatelessRandomGetKeyCounter", "T[2]", types=("s32", "s64"), makers=(within(0, 10**9),)
    ),
    "StatelessRandomUniform/refused-seed": refused(
        "A seed is two numbers.", "StatelessRandomUniform", "", [4], [1, 2, 3]
    ),
}


def _stateful(op: str) -> Callable[..., Output]:
    return lambda g, like: g.op(op, [_COUNT], dtype=like.type)


RANDOM = {
    **{
        f"{op}/distribution": GraphRow("T[]", _stateful(op), FLOATS) for op in ("RandomUniform", "RandomStandardNormal")
    },
    "RandomUniformInt/distribution": GraphRow(
        "T[] T[]", lambda g, *ends: g.RandomUniformInt([_COUNT], *ends), ("s32", "s64"), (fixed(-3), fixed(14))
    ),
    "TruncatedNormal/range": GraphRow(
        "T[]", lambda g, like: _is_within(g, _stateful("TruncatedNormal")(g, like), -2, 2), FLOATS
    ),
    "RandomUniformInt/refused-range": refused("The range is empty.", "RandomUniformInt", "", [4], 3, 3),
}

_CHANCES = np.array([0.1, 0.0, 0.5, 0.15, 0.25])


def _class_shares(g: G, logits: Output, seed: Output) -> Outputs:
    classes = g.Reshape(g.StatelessMultinomial(logits, _COUNT, seed, output_dtype="s32"), [_COUNT])
    shares = _has_shares(g, classes, np.arange(0.5, 4).tolist(), _CHANCES.cumsum()[:-1])
    return _is_within(g, classes, 0, 4), shares, g.Any(g.Equal(classes, 1), 0)


CATEGORICAL = {
    **{
        f"Multinomial/one-possible-class-{output}": one_op(
            "Multinomial",
            "T[3,4]",
            5,
            types=types,
            makers=(fixed(np.where(np.eye(4)[[2, 0, 3]], 1.5, -np.inf)),),
            output_dtype=output,
        )
        for output, types in (("s64", FLOATS), ("s32", F32))
    },
    "StatelessMultinomial/distribution": GraphRow(
        "T[1,5] s32[2]", _class_shares, WIDE, (fixed([math.log(p) if p else -np.inf for p in _CHANCES]), within(0, 999))
    ),
}
TABLES = {"random_ops": RANDOM, "stateless_random_ops": STATELESS, "categorical_op": CATEGORICAL}
