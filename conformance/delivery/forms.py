"""HLO's forms of an op that jaxlib's converter refuses, misreads or aborts on, in forms that it takes."""

from dataclasses import replace
from functools import partial

import numpy as np

from conformance.delivery.aliases import without_aliases
from conformance.delivery.errors import ConversionError
from reference import Error, Module
from reference.devices.grid import Grid, ids_of
from reference.devices.partitions import evaluated_grid
from reference.ir.element_types import PRED, TOKEN
from reference.ir.module import Instruction
from reference.ir.shapes import TupleShape, leaves
from reference.ir.traits import Trait
from reference.transforms.bounded_sizes import with_explicit_sizes
from reference.transforms.builder import Builder, Operand
from reference.transforms.expansions import as_batched_dot, expanded, with_one_operand
from reference.transforms.framework_forms import has_vector_of_starts, with_scalar_starts
from reference.transforms.rewriting import as_call, rewrite, split_tuple_constant

_KEPT_ANNOTATIONS = ("metadata", "result_accuracy", "domain")
_TAKE_ONE_ARRAY = ("all-to-all", "collective-permute", "collective-broadcast", "reduce-scatter")


def convertible(module: Module) -> Module:
    if "all-to-all" in module.opcodes:
        module = rewrite(module, partial(_with_listed_group, evaluated_grid(module)))
    if module.has_dynamic_shapes:
        try:
            module = with_explicit_sizes(module)
        except Error as error:
            raise ConversionError(error.cause) from None
    return without_aliases(rewrite(module, _in_convertible_form))


def takes_several_arrays(instruction: Instruction) -> bool:
    """Whether it is a collective on a tuple, which StableHLO's is not."""
    if instruction.attributes.get("slice_sizes"):
        return False
    return instruction.op.name in _TAKE_ONE_ARRAY and isinstance(instruction.shape, TupleShape)


def _with_listed_group(grid: Grid, instruction: Instruction) -> Instruction:
    """The converter reads the number of parts from the groups, so "everyone" must be spelt out."""
    if instruction.op.name != "all-to-all" or instruction.attributes["replica_groups"]:
        return instruction
    everyone = tuple(range(grid.count_of(ids_of(instruction))))
    return replace(instruction, attributes={**instruction.attributes, "replica_groups": (everyone,)})


def _in_convertible_form(instruction: Instruction) -> Instruction:
    _decline_if_formless(instruction)
    if _passes_on_what_mhlo_cannot(instruction):
        return instruction.operands[0]
    if has_vector_of_starts(instruction):
        return as_call(instruction, expanded(instruction, with_scalar_starts))
    if takes_several_arrays(instruction) and not _is_mhlo_all_to_all(instruction):
        return as_call(instruction, expanded(instruction, with_one_operand))
    if _loses_algorithm(instruction):
        return as_call(instruction, expanded(instruction, as_batched_dot))
    if _is_misread(instruction):
        return as_call(instruction, expanded(instruction, _from_parts))
    return split_tuple_constant(_without_hints(instruction))


def _decline_if_formless(instruction: Instruction) -> None:
    if instruction.op.has(Trait.CONVERTS):
        source, target = leaves(instruction.operands[0].shape, instruction.shape)
        if source.type.is_complex and target.type is PRED:
            raise ConversionError("jaxlib cannot convert a program that converts complex numbers to pred")
    if instruction.op.name == "collective-permute" and instruction.attributes["slice_sizes"]:
        raise ConversionError("StableHLO has no collective-permute of slices")


def _passes_on_what_mhlo_cannot(instruction: Instruction) -> bool:
    has_token = any(leaf.type is TOKEN for leaf in leaves(instruction.shape))
    if instruction.op.name in ("add-dependency", "domain"):
        return has_token or isinstance(instruction.shape, TupleShape)
    return instruction.op.name == "copy" and has_token


def _is_mhlo_all_to_all(instruction: Instruction) -> bool:
    """MHLO has the form with an operand for each device, if there are several."""
    if instruction.op.name != "all-to-all":
        return False
    return instruction.attributes["dimensions"] is None and len(instruction.operands) > 1


def _loses_algorithm(instruction: Instruction) -> bool:
    if instruction.op.name != "dot":
        return False
    return instruction.attributes["algorithm"] != "unset" and not instruction.attributes["lhs_batch_dims"]


def _is_misread(instruction: Instruction) -> bool:
    """XLA's parser copies a real part that is NaN over the imaginary part."""
    value = instruction.attributes["value"] if instruction.is_constant else None
    return isinstance(value, np.ndarray) and value.dtype.kind == "c" and bool(np.isnan(value.real).any())


def _from_parts(b: Builder, instruction: Instruction) -> Operand:
    value = instruction.attributes["value"]
    return b.complex(b.constant(value.real), b.constant(value.imag))


def _without_hints(instruction: Instruction) -> Instruction:
    """They would tie the program to one device."""
    wanted = _KEPT_ANNOTATIONS + _needed_annotations(instruction)
    kept = {key: text for key, text in instruction.annotations.items() if key in wanted}
    return replace(instruction, annotations=kept)


def _needed_annotations(instruction: Instruction) -> tuple[str, ...]:
    if instruction.op.name == "custom-call":
        return (*instruction.op.annotations, "backend_config")
    if instruction.op.name.startswith(("send", "recv")):
        return ("frontend_attributes",)
    return ()
