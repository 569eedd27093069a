"""Instructions that StableHLO has an op for, but not in every form that HLO allows."""

from dataclasses import replace

from reference.ir import spelling
from reference.ir.element_types import BY_NAME, ElementType
from reference.ir.module import Computation, Instruction
from reference.ir.op import OPS, STABLEHLO_OPS
from reference.ir.shapes import ArrayShape, leaves
from reference.transforms.builder import Builder, Operand


def has_vector_of_starts(instruction: Instruction) -> bool:
    if instruction.op not in (OPS["dynamic-slice"], OPS["dynamic-update-slice"]):
        return False
    assert instruction.op.indices
    starts = leaves(*(operand.shape for operand in instruction.operands[instruction.op.indices]))
    return any(start.rank for start in starts)


def with_scalar_starts(b: Builder, instruction: Instruction, *operands: Operand) -> Operand:
    *arrays, vector = operands
    (rank,) = b.dims_of(vector)
    starts = [b.reshape(b.slice(vector, slice=[(axis, axis + 1)]), []) for axis in range(rank)]
    return b.op(instruction.op.name, *arrays, *starts, **instruction.attributes)


def with_split_count(all_to_all: Instruction) -> Instruction:
    given = all_to_all.attributes
    (axis,) = given["dimensions"]
    attributes = {
        "split_dimension": axis,
        "concat_dimension": axis,
        "split_count": len(given["replica_groups"][0]),
        "replica_groups": given["replica_groups"],
        "channel_id": given["channel_id"],
    }
    return replace(all_to_all, op=STABLEHLO_OPS["stablehlo.all_to_all"], attributes=attributes)


def with_sorted_axes(instruction: Instruction) -> Instruction:
    """Of a gather or a scatter. The order of these lists means nothing, but StableHLO wants them sorted."""
    given = instruction.attributes
    if instruction.op is OPS["gather"]:
        dropped, batching, partners = "collapsed_slice_dims", "operand_batching_dims", "start_indices_batching_dims"
    else:
        dropped, batching, partners = "inserted_window_dims", "input_batching_dims", "scatter_indices_batching_dims"
    pairs = sorted(zip(given[batching], given[partners], strict=True))
    ordered = {
        dropped: tuple(sorted(given[dropped])),
        batching: tuple(own for own, _ in pairs),
        partners: tuple(partner for _, partner in pairs),
    }
    if all(given[key] == axes for key, axes in ordered.items()):
        return instruction
    return replace(instruction, attributes={**given, **ordered})


def with_one_factor_type(product: Instruction) -> Instruction:
    """Of a dot or a convolution. Two f8 types stay as they are in a dot, as they do in JAX's."""
    lhs, rhs, result = (each.type for each in leaves(*(each.shape for each in product.operands), product.shape))
    are_f8 = all(each.is_float and each.bits == 8 for each in (lhs, rhs))
    if lhs is rhs or (are_f8 and product.op is OPS["dot"]):
        return product
    common = _factor_type(lhs, rhs, result)
    operands = []
    for number, operand in enumerate(product.operands):
        (own,) = leaves(operand.shape)
        name = f"{product.name}.-factor-{number}"
        converted = Instruction(name, OPS["convert"], replace(own, type=common), (operand,), {})
        operands.append(operand if own.type is common else converted)
    return replace(product, operands=tuple(operands))


def _factor_type(lhs: ElementType, rhs: ElementType, result: ElementType) -> ElementType:
    """The one in which the products are taken."""
    if not result.part.is_float:
        return result
    is_double = any(each.part is BY_NAME["f64"] for each in (lhs, rhs, result))
    if result.is_complex:
        return BY_NAME["c128" if is_double else "c64"]
    return BY_NAME["f64" if is_double else "f32"]


def can_be_written_out(mapping: Instruction) -> bool:
    """Whether each step of a map's computation could act on whole arrays."""
    if any(each.bounded for each in leaves(mapping.shape, *(each.shape for each in mapping.operands))):
        return False
    steps = mapping.attributes["to_apply"].live
    are_scalars = all(isinstance(each.shape, ArrayShape) and not each.shape.rank for each in steps)
    return are_scalars and all(each.op.is_elementwise or each.is_parameter or each.is_constant for each in steps)


def written_out(mapping: Instruction) -> Computation:
    """It takes the map's operands, and gives its result."""
    step: Computation = mapping.attributes["to_apply"]
    dims = leaves(mapping.shape)[0].dims
    whole: dict[Instruction, Instruction] = {}
    scalars = []
    for old in dict.fromkeys((*step.parameters, *step.live)):
        shape = ArrayShape(leaves(old.shape)[0].type, dims)
        if old.is_constant:
            scalars.append(old)
            whole[old] = Instruction(f"{old.name}.-spread", OPS["broadcast"], shape, (old,), {"dimensions": ()})
        else:
            whole[old] = replace(old, shape=shape, operands=tuple(whole[each] for each in old.operands))
    return Computation("mapped", (*scalars, *whole.values()), whole[step.root])


def as_one_broadcast(broadcast: Instruction) -> Instruction:
    """HLO stretches a dimension of size 1 by a reshape that drops it, and a broadcast. A framework writes one op."""
    (reshape,) = broadcast.operands
    is_from_hlo = reshape.op is OPS["reshape"] and spelling.WRITTEN_AS not in reshape.annotations
    if not is_from_hlo:
        return broadcast
    source, squeezed, result = leaves(reshape.operands[0].shape, reshape.shape, broadcast.shape)
    dimensions = _stretching(source, squeezed, broadcast.attributes["dimensions"], result)
    if dimensions is None or source.bounded or result.bounded:
        return broadcast
    op = STABLEHLO_OPS["stablehlo.broadcast_in_dim"]
    return replace(broadcast, op=op, operands=reshape.operands, attributes={"dimensions": dimensions})


def _stretching(
    source: ArrayShape, squeezed: ArrayShape, kept: tuple[int, ...], result: ArrayShape
) -> tuple[int, ...] | None:
    """Where each dimension of the source goes, if the reshape only drops those that the broadcast brings back."""
    if source.rank != result.rank or source.rank == squeezed.rank or list(kept) != sorted(kept):
        return None
    wanted = tuple(size if axis in kept else 1 for axis, size in enumerate(result.dims))
    return tuple(range(result.rank)) if source.dims == wanted else None
