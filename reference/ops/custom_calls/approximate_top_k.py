"""ApproxTopK, which JAX emits for a TPU. The reference gives the exact answer, which is one of the legal ones.

https://docs.jax.dev/en/latest/_autosummary/jax.lax.approx_max_k.html
"""

import re

import numpy as np

from reference.base.errors import Error
from reference.ir.element_types import Array
from reference.ir.module import Computation
from reference.ops.custom_calls.lapack import ROUTINE_OF
from reference.ops.custom_calls.targets import CustomCall, register_custom_call
from reference.ops.sorting import top_k

TARGET = "ApproxTopK"
_RECALL = re.compile(r"recall_target\s*=\s*([0-9]+\.?[0-9]*(?:[eE][-+]?[0-9]+)?)")


def takes_largest(comparator: Computation) -> bool:
    root = comparator.root
    direction = root.attributes.get("direction")
    if direction not in ("GT", "LT") or root.operands != comparator.parameters[:2]:
        raise Error("its comparator must be a greater-than or a less-than of the first two parameters")
    return bool(direction == "GT")


def recall_target(call: CustomCall) -> float:
    """The share of the true top k that it is expected to find."""
    found = _RECALL.search(call.config)
    return float(found[1]) if found else 1.0


def _approximate_top_k(*operands: Array, call: CustomCall) -> tuple[Array, ...]:
    """The operands are followed by an init value for each. Unless it aggregates, it gives more than k candidates."""
    axis = call.setting("reduction_dim")
    arrays = operands[: len(operands) // 2]
    count = call.results[0].dims[axis]
    _, order = top_k(np.moveaxis(arrays[0], axis, -1), count, takes_largest(call.computations[0].computation))
    return tuple(np.take_along_axis(each, np.moveaxis(order, -1, axis), axis) for each in arrays)


register_custom_call(TARGET, _approximate_top_k)
# As with a factorization, only its results can show whether it is right.
ROUTINE_OF[TARGET] = TARGET
