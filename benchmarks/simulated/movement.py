"""Faults in moving, indexing and sorting."""

import numpy as np

from benchmarks.simulated.machine import Step, fault
from reference.fast.lending import Value
from reference.ir.element_types import Array
from reference.ir.shapes import leaves


@fault("dot")
def dot_ignores_a_column_major_layout(step: Step, a: Array, b: Array) -> Value:
    order = leaves(step.instruction.operands[0].shape)[0].minor_to_major[::-1]
    return step.right(a.transpose(order).reshape(a.shape), b)


@fault("bitcast")
def bitcast_ignores_layouts(step: Step, x: Array) -> Value:
    right = step.right(x)
    return x.reshape(right.shape) if x.dtype == right.dtype else right


@fault("transpose")
def transpose_inverts_its_permutation(step: Step, x: Array) -> Array:
    return x.transpose(np.argsort(step.attributes["dimensions"])).reshape(step.right(x).shape)


@fault("reverse")
def reverse_takes_only_one_dimension(step: Step, x: Array) -> Value:
    return step.right(x, dimensions=step.attributes["dimensions"][:1])


@fault("pad")
def interior_padding_is_zero(step: Step, x: Array, value: Array) -> Value:
    padding = step.attributes["padding"]
    spread = step.right(x, np.zeros_like(value), padding=[(0, 0, interior) for *_, interior in padding])
    return step.right(spread, value, padding=[(low, high, 0) for low, high, _ in padding])


@fault("iota", "f32")
def iota_counts_in_16_bits(step: Step) -> Array:
    return step.typed(step.right().astype(np.int64).astype(np.int16))


@fault("concatenate", "f32")
def concatenate_copies_by_adding_zero(step: Step, *operands: Array) -> Array:
    return np.asarray(step.right(*operands) + np.float32(0))


@fault("dynamic-slice")
def slice_start_is_not_clamped(step: Step, x: Array, *starts: Array) -> Array:
    for axis, (start, size) in enumerate(zip(starts, step.attributes["dynamic_slice_sizes"], strict=False)):
        x = x.take(int(start.ravel()[0]) % x.shape[axis] + np.arange(size), axis, mode="wrap")
    return x


@fault("dynamic-slice")
def slice_start_is_cut_to_32_bits(step: Step, x: Array, *starts: Array) -> Value:
    return step.right(x, *(each.astype(np.int32) for each in starts))


@fault("dynamic-update-slice")
def update_out_of_range_is_dropped(step: Step, x: Array, update: Array, *starts: Array) -> Value:
    fits = all(0 <= int(each.ravel()[0]) <= a - b for each, a, b in zip(starts, x.shape, update.shape, strict=False))
    return step.right(x, update, *starts) if fits else x


@fault("dynamic-update-slice")
def update_overwrites_an_operand_still_in_use(step: Step, x: Array, update: Array, *starts: Array) -> Value:
    result = step.right(x.copy(), update, *starts)
    if x.flags.writeable and step.instruction.operands[0].op.is_elementwise:
        x[...] = result
    return result


@fault("gather")
def negative_gather_index_counts_from_the_end(step: Step, x: Array, indices: Array) -> Value:
    return step.right(x, np.where(indices < 0, indices.astype(np.int64) + len(x), indices))


@fault("scatter")
def scatter_clamps_its_indices(step: Step, *operands: Array) -> Value:
    count = len(operands) // 2
    return step.right(*operands[:count], np.maximum(operands[count], 0), *operands[count + 1 :])


@fault("scatter")
def scatter_loses_a_duplicate_update(step: Step, *operands: Array) -> Value:
    count = len(operands) // 2
    indices = operands[count].astype(np.int64)
    if indices.ndim == 1:
        indices[1:][indices[1:] == indices[:-1]] = -1
    return step.right(*operands[:count], indices, *operands[count + 1 :])


@fault("select-and-scatter")
def select_takes_the_other_end_of_a_tie(step: Step, *operands: Array) -> Value:
    select = step.attributes["select"]

    def swapped(a: Array, b: Array) -> Array:
        return np.asarray(~select(b, a))

    swapped.is_elementwise = True  # type: ignore[attr-defined]
    return step.right(*operands, select=swapped)


@fault("sort")
def stable_sort_is_not(step: Step, *operands: Array) -> Value:
    return step.right(*(np.flip(each, step.attributes["dimensions"]) for each in operands))


@fault("sort")
def sort_leaves_the_payload_in_place(step: Step, *operands: Array) -> Value:
    return step.right(*operands) if len(operands) == 1 else (step.right(*operands)[0], *operands[1:])


@fault("sort")
def unstable_sort_repeats_a_payload_among_ties(step: Step, *operands: Array) -> Value:
    if len(operands) != 2 or step.attributes["is_stable"]:
        return step.right(*operands)
    keys, payload = step.right(*operands)
    return keys, np.where(keys == np.roll(keys, 1, -1), np.roll(payload, 1, -1), payload)


@fault("topk")
def topk_takes_the_last_of_equals(step: Step, x: Array) -> Value:
    values, indices = step.right(x[..., ::-1])
    return values, x.shape[-1] - 1 - indices
