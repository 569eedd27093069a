"""A module in the ops that HLO has. Importing this gives each of StableHLO's own ops its expansion."""

from collections.abc import Sequence
from functools import partial, reduce

import numpy as np

from reference.devices.grid import Grid
from reference.devices.partitions import evaluated_grid
from reference.ir import spelling
from reference.ir.element_types import BY_NAME, PRED, convert
from reference.ir.module import Instruction, Module
from reference.ir.op import STABLEHLO_OPS
from reference.ir.quantization import Quantization
from reference.ir.shapes import ArrayShape, leaves
from reference.ir.traits import Trait
from reference.ops.stablehlo.dynamic import STATIC_FORMS
from reference.transforms.builder import Builder, Operand
from reference.transforms.device_ids import has_order_of_its_own, with_device_ids
from reference.transforms.expansions import expanded, expands
from reference.transforms.rewriting import as_call, rewrite


def in_hlo_ops(module: Module) -> Module:
    """The module itself, if it needs no change."""
    by_partition = [each for each in module.instructions() if spelling.BY_PARTITION in each.annotations]
    if by_partition and min(evaluated_grid(module)) > 1:
        module = rewrite(module, partial(_in_hlos_order, evaluated_grid(module)))
    while any(name in STABLEHLO_OPS for name in module.opcodes):
        module = rewrite(module, _in_hlo)
    return module


def _in_hlos_order(grid: Grid, instruction: Instruction) -> Instruction:
    is_reordered = spelling.BY_PARTITION in instruction.annotations and has_order_of_its_own(instruction, grid)
    return with_device_ids(instruction, grid) if is_reordered else instruction


def _in_hlo(instruction: Instruction) -> Instruction:
    if not instruction.op.is_stablehlo:
        return instruction
    return as_call(instruction, None if instruction.op.has(Trait.CALLS) else expanded(instruction))


def _stretched(b: Builder, x: Operand, dimensions: Sequence[int], dims: Sequence[int]) -> Operand:
    kept = [axis for axis, size in zip(dimensions, b.dims_of(x), strict=True) if size == dims[axis]]
    return b.broadcast(b.reshape(x, [dims[axis] for axis in kept]), dims, kept)


@expands("stablehlo.broadcast_in_dim", "stablehlo.dynamic_broadcast_in_dim")
def _broadcast_in_dim(b: Builder, instruction: Instruction, x: Operand, *_: Operand) -> Operand:
    return _stretched(b, x, instruction.attributes["dimensions"], leaves(instruction.shape)[0].dims)


@expands(*(each.name for each, (plain, _) in STATIC_FORMS.items() if not plain.is_stablehlo))
def _static_form(b: Builder, instruction: Instruction, *operands: Operand) -> Operand:
    plain, count = STATIC_FORMS[instruction.op]
    given = {key: instruction.attributes[key] for key in plain.attributes if instruction.attributes[key] is not None}
    return b.op(plain.name, *operands[:count], shape=str(instruction.shape), **given)


@expands(*(name for name in STABLEHLO_OPS if name.startswith("chlo.")))
def _decomposition(b: Builder, instruction: Instruction, *operands: Operand) -> Operand:
    return b.call(*operands, to_apply=instruction.attributes["decomposition"])


@expands("stablehlo.bitcast_convert")
def _bits(b: Builder, instruction: Instruction, x: Operand) -> Operand:
    source, target = leaves(instruction.operands[0].shape, instruction.shape)
    packed, spread = (target, source) if source.type is PRED else (source, target)
    word = f"u{packed.type.bits}"
    places = b.iota(shape=str(ArrayShape(BY_NAME[word], spread.dims)), iota_dimension=packed.rank)
    if target.type is PRED:
        words = b.bitcast_convert(x, shape=str(ArrayShape(BY_NAME[word], packed.dims)))
        shifted = b.shift_right_logical(b.broadcast(words, spread.dims, range(packed.rank)), places)
        return b.convert(b.and_(shifted, b.constant(1, word)), "pred")
    either = Builder("either")
    either.or_(either.parameter(f"{word}[]"), either.parameter(f"{word}[]"))
    words = b.reduce(b.shift_left(b.convert(x, word), places), b.constant(0, word), either.build(), [packed.rank])
    return b.bitcast_convert(words, shape=str(target))


@expands("stablehlo.cbrt")
def _complex_cbrt(b: Builder, instruction: Instruction, z: Operand) -> Operand:
    part = leaves(instruction.shape)[0].type.part.name
    angle = b.divide(b.atan2(b.imag(z), b.real(z)), b.constant(3, part))
    size = b.cbrt(b.abs(z))
    return b.complex(b.multiply(size, b.cosine(angle)), b.multiply(size, b.sine(angle)))


def _spread(b: Builder, values: Sequence[float], type_name: str, quantization: Quantization, like: Operand) -> Operand:
    if quantization.axis is None:
        return b.broadcast(b.constant(values[0], type_name), b.dims_of(like))
    return b.broadcast(b.constant(values, type_name), b.dims_of(like), [quantization.axis])


@expands("stablehlo.uniform_quantize")
def _quantize(b: Builder, instruction: Instruction, x: Operand) -> Operand:
    quantization: Quantization = instruction.attributes["quantization"]
    expressed = quantization.expressed.name
    storage = quantization.storage
    scaled = b.divide(x, _spread(b, quantization.scales, expressed, quantization, x))
    shifted = b.add(scaled, _spread(b, quantization.zero_points, expressed, quantization, x))
    clamped = b.clamp(b.constant(quantization.lowest, expressed), shifted, b.constant(quantization.highest, expressed))
    whole = b.round_nearest_even(clamped)
    stored = b.convert(whole, storage.name)
    # The expressed type may round a limit to a value past the storage type's, and no spec says what that converts to.
    for limit, last in ((quantization.lowest, storage.lowest), (quantization.highest, storage.highest)):
        with np.errstate(over="ignore"):
            rounded = float(convert(np.asarray(limit), quantization.expressed))
        if not storage.lowest <= rounded <= storage.highest:
            is_at_limit = b.compare(whole, b.constant(rounded, expressed), direction="EQ")
            stored = b.select(is_at_limit, b.broadcast(b.constant(last, storage.name), b.dims_of(x)), stored)
    return stored


@expands("stablehlo.uniform_dequantize")
def _dequantize(b: Builder, instruction: Instruction, x: Operand) -> Operand:
    quantization: Quantization = instruction.attributes["quantization"]
    expressed = quantization.expressed.name
    wide = "s32" if quantization.storage.bits < 32 else "s64"
    steps = b.subtract(b.convert(x, wide), _spread(b, quantization.zero_points, wide, quantization, x))
    return b.multiply(b.convert(steps, expressed), _spread(b, quantization.scales, expressed, quantization, x))


def _groups(instruction: Instruction) -> dict[str, object]:
    given = instruction.attributes
    return {key: given[key] for key in ("replica_groups", "channel_id") if given[key] is not None}


def _one_or_tuple(b: Builder, results: Sequence[Operand]) -> Operand:
    return results[0] if len(results) == 1 else b.tuple(*results)


def _share(b: Builder, x: Operand, axis: int, number: int, count: int) -> Operand:
    ranges = [(0, size) for size in b.dims_of(x)]
    length = ranges[axis][1] // count
    ranges[axis] = number * length, (number + 1) * length
    return b.slice(x, slice=ranges)


@expands("stablehlo.all_to_all")
def _all_to_all(b: Builder, instruction: Instruction, *operands: Operand) -> Operand:
    given = instruction.attributes
    axis, count = given["split_dimension"], given["split_count"]
    results = []
    for x in operands:
        swapped = b.all_to_all(x, dimensions=[axis], **_groups(instruction))
        shares = [_share(b, swapped, axis, number, count) for number in range(count)]
        results.append(b.concatenate(*shares, dimensions=[given["concat_dimension"]]))
    return _one_or_tuple(b, results)


def _from_every_member(b: Builder, instruction: Instruction, x: Operand) -> list[Operand]:
    """By all-to-all, since all-gather reads a channel's groups in another way."""
    dims = b.dims_of(x)
    count = len(instruction.attributes["replica_groups"][0])
    copies = b.broadcast(x, [count, *dims], range(1, len(dims) + 1))
    gathered = b.all_to_all(copies, dimensions=[0], **_groups(instruction))
    return [b.reshape(_share(b, gathered, 0, number, count), dims) for number in range(count)]


def _roots(b: Builder, instruction: Instruction, operands: Sequence[Operand]) -> list[tuple[Operand, Operand]]:
    """Each data operand, with the place in the group of its root."""
    if not instruction.attributes["has_dynamic_root"]:
        return [(x, b.constant(0, "s32")) for x in operands]
    *data, roots = operands
    return [(x, b.reshape(b.slice(roots, slice=[(number, number + 1)]), [])) for number, x in enumerate(data)]


@expands("stablehlo.collective_broadcast")
def _rooted_broadcast(b: Builder, instruction: Instruction, *operands: Operand) -> Operand:
    results = []
    for x, root in _roots(b, instruction, operands):
        chosen, *others = _from_every_member(b, instruction, x)
        for place, other in enumerate(others, 1):
            chosen = b.select(b.compare(root, b.constant(place, "s32"), direction="EQ"), other, chosen)
        results.append(chosen)
    return _one_or_tuple(b, results)


@expands("stablehlo.collective_reduce")
def _collective_reduce(b: Builder, instruction: Instruction, *operands: Operand) -> Operand:
    given = instruction.attributes
    places = np.zeros(1 + max(map(max, given["replica_groups"])), np.int32)
    for group in given["replica_groups"]:
        places[list(group)] = range(len(group))
    own_id = b.partition_id() if given["channel_id"] else b.replica_id()
    own_place = b.reshape(b.dynamic_slice(b.constant(places), own_id, dynamic_slice_sizes=[1]), [])
    results = []
    for (x, root), shape in zip(_roots(b, instruction, operands), leaves(instruction.shape), strict=True):
        total = reduce(
            lambda left, right: b.map(left, right, to_apply=given["to_apply"]), _from_every_member(b, instruction, x)
        )
        zeros = b.broadcast(b.constant(0, shape.type.name), shape.dims)
        results.append(b.select(b.compare(own_place, root, direction="EQ"), total, zeros))
    return _one_or_tuple(b, results)
