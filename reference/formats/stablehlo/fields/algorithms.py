"""A dot's algorithm, which HLO knows by a name."""

from collections.abc import Sequence

from reference.base.errors import Error
from reference.formats.stablehlo.fields.field import truth
from reference.formats.stablehlo.given import Given
from reference.formats.stablehlo.types import SPELLINGS
from reference.ir import spelling
from reference.ir.module import Instruction
from reference.ir.shapes import leaves

_TYPES = ("lhs_precision_type", "rhs_precision_type", "accumulation_type")
_COUNTS = ("lhs_component_count", "rhs_component_count", "num_primitive_operations")
_IMPRECISE = "allow_imprecise_accumulation"
# HLO's name for each that XLA knows.
# A key has the operands' type, the sum's, the number of products, and whether the sum is imprecise.
_ALGORITHMS = {
    ("f8", "f32", 1, False): "dot_any_f8_any_f8_f32",
    ("f8", "f32", 1, True): "dot_any_f8_any_f8_f32_fast_accum",
    **{(own, own, 1, False): f"dot_{own}_{own}_{own}" for own in ("f16", "bf16", "f32", "f64")},
    **{(own, "f32", 1, False): f"dot_{own}_{own}_f32" for own in ("f16", "bf16", "tf32")},
    **{("bf16", "f32", count, False): f"dot_bf16_bf16_f32_x{count}" for count in (3, 6, 9)},
    ("tf32", "f32", 3, False): "dot_tf32_tf32_f32_x3",
}


def read_algorithm(given: Given) -> tuple[str, str]:
    """HLO's name for it, and its fields as text."""
    types = [given.text(key) for key in _TYPES]
    counts = [given.integer(key) for key in _COUNTS]
    is_imprecise = given.flag(_IMPRECISE)
    lhs, rhs = ("f8" if name.startswith("f8") else name for name in types[:2])
    name = _ALGORITHMS.get((lhs, types[2], counts[2], is_imprecise))
    are_types = all(each in ("tf32", *SPELLINGS.values()) for each in types)
    if name is None or lhs != rhs or min(counts) < 1 or not are_types:
        raise Error("the algorithm is not one that StableHLO knows any hardware to have")
    return name, _algorithm_text(types, counts, is_imprecise)


def algorithm_text(instruction: Instruction) -> str:
    """Empty if the dot has none."""
    name = instruction.attributes.get("algorithm", "unset")
    if name == "unset":
        return ""
    if spelling.ALGORITHM in instruction.annotations:
        return instruction.annotations[spelling.ALGORITHM]
    factor, total, products, is_imprecise = next(key for key, each in _ALGORITHMS.items() if each == name)
    factors = [factor, factor]
    if factor == "f8":
        operands = leaves(*(operand.shape for operand in instruction.operands))
        factors = [SPELLINGS[each.type] if each.type.name.startswith("f8") else "f8E5M2" for each in operands]
    return _algorithm_text([*factors, total], [1, 1, products], is_imprecise)


def _algorithm_text(types: Sequence[str], counts: Sequence[int], is_imprecise: bool) -> str:
    pairs = zip((*_TYPES, *_COUNTS, _IMPRECISE), (*types, *counts, truth(is_imprecise)), strict=True)
    return "<" + ", ".join(f"{key} = {value}" for key, value in pairs) + ">"
