"""Bounds of gather and the dynamic slices. Where an index is not settled, other answers are unproven."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from reference.bounds.policy.allowances import UNDECIDED, flag
from reference.bounds.policy.context import Context
from reference.bounds.sets.allowed import Bound, as_known, hull_ends, move, parts, with_waivers
from reference.bounds.sets.unions import either
from reference.ir.element_types import Array, convert, widen
from reference.ir.module import Instruction
from reference.kernels.table import fast_domain
from reference.ops.gather import index_vectors


def breaks_promise(indices: Array, attributes: Mapping[str, Any]) -> bool:
    """Whether indices that are said to be sorted are not. As JAX means it, each batch is sorted by itself."""
    if not attributes.get("indices_are_sorted") or not indices.size:
        return False
    vector_axis = attributes["index_vector_dim"]
    vectors = widen(index_vectors(indices, vector_axis))
    batching = attributes.get("start_indices_batching_dims") or attributes.get("scatter_indices_batching_dims") or ()
    axes = [axis - (axis > vector_axis) for axis in batching]
    by_batch = np.moveaxis(vectors, axes, range(len(axes)))
    batches = by_batch.reshape(math.prod(by_batch.shape[: len(axes)]), -1, vectors.shape[-1])
    order = np.lexsort(np.moveaxis(batches, -1, 0)[::-1])  # The last key is lexsort's first.
    return bool((np.diff(order) != 1).any())


def indexed_rule(context: Context, instruction: Instruction, *operands: Bound, **attributes: Any) -> Bound:
    assert instruction.op.indices
    data = operands[: instruction.op.indices.start]
    indices = operands[instruction.op.indices]
    kernel = fast_domain(instruction, attributes)

    def moved(starts: Sequence[Array]) -> Bound:
        return move(lambda *arrays: kernel(*arrays, *starts), *data)

    known = list(map(as_known, indices))
    if all(known):
        starts = [each.array for each in known if each]
        is_doubtful = any(breaks_promise(each, attributes) for each in starts)
        return with_waivers(moved(starts), flag(is_doubtful, UNDECIDED))
    lowest = []
    highest = []
    for index in indices:
        low, high = hull_ends(parts(index)[0])
        lowest.append(convert(low, index.element))
        highest.append(convert(high, index.element))
    return with_waivers(either([moved(lowest), moved(highest)]), UNDECIDED)
