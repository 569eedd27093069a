"""Work on large arrays in blocks that fit a core's cache, shared among threads. Blocks depend on shapes alone."""

import math
import os
from collections import deque
from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

import numpy as np

from reference.ir.element_types import Array
from reference.ir.shapes import Dims, flatten

if TYPE_CHECKING:
    from concurrent.futures import ThreadPoolExecutor

Index: TypeAlias = tuple[slice, ...]
DType: TypeAlias = np.dtype[Any]
_Item = TypeVar("_Item")

# In elements. With smaller blocks, threads mostly wait for Python's lock.
BLOCK = 2**17
_MOST_THREADS = 8


def blocks(dims: Dims, leading: int, size: int) -> list[Index]:
    """Even parts of about `size` elements at most, cut along the `leading` first axes only."""
    if not leading or math.prod(dims) <= size:
        return [()]
    axis = next((axis for axis in range(leading) if math.prod(dims[axis + 1 :]) <= size), leading - 1)
    rows_in_a_block = max(1, size // math.prod(dims[axis + 1 :]))
    count = -(-dims[axis] // rows_in_a_block)
    if count > 1 and count % 2:  # Two threads share an even number better.
        count += 1
    count = min(count, dims[axis])
    parts = [slice(k * dims[axis] // count, (k + 1) * dims[axis] // count) for k in range(count)]
    singles = [[slice(k, k + 1) for k in range(length)] for length in dims[:axis]]
    return list(product(*singles, parts))


def blockwise(
    function: Callable[..., Array | Sequence[Array]],
    operands: Sequence[Array],
    indices: list[Index],
    dims: Dims,
    dtypes: Sequence[DType],
) -> list[Array]:
    """The function's results, made a block at a time. Scalar operands go to every block."""
    if len(indices) == 1:
        return _listed(function(*operands))
    results = [np.empty(dims, dtype) for dtype in dtypes]

    def fill(index: Index) -> None:
        found = function(*(operand[index] if operand.ndim else operand for operand in operands))
        for result, block in zip(results, _listed(found), strict=True):
            result[index] = block

    in_threads(fill, indices)
    return results


def _listed(found: Array | Sequence[Array]) -> list[Array]:
    return flatten(tuple(found) if isinstance(found, list) else found)


def in_threads(work: Callable[[_Item], None], items: Sequence[_Item]) -> None:
    """The caller works too, and never waits for a thread that has not begun."""
    pending = iter(items)

    def drain() -> None:
        try:
            with np.errstate(all="ignore"):
                for item in pending:
                    work(item)
        finally:
            deque(pending, maxlen=0)

    helpers = [_pool().submit(drain) for _ in range(min(thread_count(), len(items)) - 1)]
    drain()
    for helper in helpers:
        if not helper.cancel():
            helper.result()


def thread_count() -> int:
    """OMP_NUM_THREADS limits these threads as it does those of BLAS."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    asked = os.environ.get("OMP_NUM_THREADS", "")
    allowed = int(asked) if asked.isdecimal() else cores
    return min(cores, allowed, _MOST_THREADS)


@cache
def _pool() -> "ThreadPoolExecutor":
    from concurrent.futures import ThreadPoolExecutor  # Here, so that importing the package stays quick.

    return ThreadPoolExecutor(_MOST_THREADS - 1, "reference")


# A child process has none of its parent's threads.
os.register_at_fork(after_in_child=_pool.cache_clear)
