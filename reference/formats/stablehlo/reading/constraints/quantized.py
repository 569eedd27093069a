"""The constraints on operations that take or give a quantized tensor."""

import math
from dataclasses import replace

from reference.formats.stablehlo.fields.windows import read_labels
from reference.formats.stablehlo.forms import BY_NAME
from reference.formats.stablehlo.reading.constraints.typed import Typed
from reference.formats.stablehlo.types import quantization_of
from reference.ir.quantization import Quantization
from reference.ir.shapes import leaves

_PRODUCTS = ("convolution", "dot", "dot_general", "dynamic_conv")
_BROADCASTS = ("broadcast_in_dim", "dynamic_broadcast_in_dim")
_RESHAPES = ("dynamic_reshape", "reshape")
# These only pass a tensor on, or change its type as they like.
_UNCONSTRAINED = (
    *("bitcast_convert", "case", "composite", "constant", "convert", "custom_call", "func.call", "get_dimension_size"),
    *("get_tuple_element", "if", "infeed", "outfeed", "recv", "send", "tuple", "uniform_dequantize"),
    *("uniform_quantize", "while", "interpreter.print", "interpreter.probe"),
)
_TAKE_PER_AXIS = ("add", "transpose", *_PRODUCTS, *_BROADCASTS, *_RESHAPES)
# Ops that only move elements, by which of their operands hold those. Any other such op takes them from its first.
_MOVED_FROM = {"concatenate": slice(None), "dynamic_pad": slice(2), "dynamic_update_slice": slice(2), "pad": slice(2)}


def check_quantized(op: Typed) -> None:
    if op.name in _UNCONSTRAINED:
        return
    is_per_axis = any(_axis(quantization_of(each)) is not None for each in (*op.operands, *op.results))
    op.require(not is_per_axis or op.name in _TAKE_PER_AXIS, "it takes no tensor that is quantized per axis")
    form = BY_NAME.get(op.operation.name)
    if op.name in _PRODUCTS:
        _check_product(op)
    elif op.name == "add":
        _check_add(op)
    elif form and form.op.only_moves:
        _check_movement(op)
    elif form and form.op.is_elementwise:
        _check_baselines(op)


def _axis(quantization: Quantization | None) -> int | None:
    return quantization.axis if quantization else None


def _check_baselines(op: Typed) -> None:
    """Booleans aside, the tensors may differ only in their scales and zero points."""
    tensors = [each for each in leaves(*op.operands, *op.results) if each.type.bits > 1]
    baselines = {each.quantization and replace(each.quantization, scales=(), zero_points=()) for each in tensors}
    op.require(len(baselines) == 1, "its tensors must be quantized alike, but for their scales and zero points")


def _check_add(op: Typed) -> None:
    tensors = [each.quantization for each in leaves(*op.operands, *op.results) if each.quantization]
    op.require(len(tensors) == 3, "both operands and the result must be quantized, or none")
    kinds = {(each.storage, each.expressed) for each in tensors}
    op.require(len(kinds) == 1, "its tensors must have one storage type and one expressed type")
    lhs, rhs, result = tensors
    is_kept = {lhs.axis, rhs.axis} - {None} == {result.axis} - {None}
    op.require(is_kept, "the result must be quantized along the same dimension as its operands")


def _check_movement(op: Typed) -> None:
    source, result = leaves(op.operands[0], op.results[0])
    wanted = source.quantization
    if wanted and wanted.axis is not None:
        wanted = _moved(op, wanted, wanted.axis)
    others = leaves(*op.operands[_MOVED_FROM.get(op.name, slice(1))])[1:]
    is_kept = all(each.quantization == wanted for each in (*others, result))
    op.require(is_kept, "each element must keep its scale and its zero point")


def _moved(op: Typed, own: Quantization, axis: int) -> Quantization:
    """How the result must be quantized, if the operand is so along this axis."""
    source, result = leaves(op.operands[0], op.results[0])
    if op.name == "transpose":
        return replace(own, axis=op.given.integers("permutation").index(axis))
    if op.name in _BROADCASTS:
        target = op.given.integers("broadcast_dimensions")[axis]
        copies = result.dims[target] if source.dims[axis] == 1 else 1
        return replace(own, axis=target, scales=own.scales * copies, zero_points=own.zero_points * copies)
    stated = _axis(result.quantization) or 0
    is_aligned = math.prod(source.dims[:axis]) == math.prod(result.dims[:stated])
    op.require(is_aligned, "as many elements must come before the quantization dimension as did")
    return replace(own, axis=stated)


def _check_product(op: Typed) -> None:
    lhs_shape, rhs_shape, result_shape = leaves(*op.operands[:2], *op.results)
    lhs, rhs, result = lhs_shape.quantization, rhs_shape.quantization, result_shape.quantization
    op.require(rhs and bool(lhs) == bool(result), "rhs must be quantized, and the result must be if lhs is")
    assert rhs
    if lhs and result:
        op.require(lhs.axis is None, "lhs cannot be quantized per axis")
        op.require(lhs.storage is rhs.storage, "lhs and rhs must have one storage type")
        op.require(lhs.expressed is rhs.expressed is result.expressed, "its tensors must have one expressed type")
        op.require(rhs.axis is not None or result.axis is None, "the result may be quantized per axis only if rhs is")
    else:
        is_expressed = lhs_shape.type is rhs.expressed is result_shape.type
        op.require(is_expressed, "lhs and the result must be of the type that rhs expresses")
    if op.name == "dot_general":
        contracted = op.given.fields("dot_dimension_numbers").integers("rhs_contracting_dimensions", ())
        op.require(not any(rhs.zero_points), "the zero points of rhs must be 0")
        op.require(rhs.axis not in contracted, "rhs cannot be quantized along a contracting dimension")
    elif op.name != "dot":
        labels = read_labels(op.given.text("dimension_numbers"))
        op.require(rhs.axis in (None, labels.rhs[0]), "rhs may be quantized only along its output features")
        op.require(_axis(result) in (None, labels.result[1]), "the result may be quantized only along its features")
