"""A module as text that this parser and XLA's both read back."""

from collections.abc import Mapping

from reference.ir import spelling
from reference.ir.module import Computation, Instruction, Module
from reference.ir.shapes import with_layouts
from reference.ir.syntax.literals import format_literal
from reference.transforms.sharding.spelling import with_custom_calls
from reference.transforms.to_hlo import in_hlo_ops
from reference.transforms.verifier import check_is_module


def print_hlo(module: Module) -> str:
    """The module's text, with every constant in full. Ops that only StableHLO has are written in HLO's."""
    check_is_module(module)
    module = with_custom_calls(in_hlo_ops(module))
    parameters = ", ".join(map(with_layouts, module.parameter_shapes))
    signature = f"{{({parameters})->{with_layouts(module.result_shape)}}}"
    header = f"HloModule %{module.name}, entry_computation_layout={signature}{_suffix(module.annotations)}"
    computations = (_print_computation(each, each is module.entry) for each in module.computations)
    return "\n\n".join(filter(None, (header, module.source_tables, *computations))) + "\n"


def _print_computation(computation: Computation, is_entry: bool) -> str:
    keyword = "ENTRY " if is_entry else ""
    lines = [f"{keyword}%{computation.name} {{"]
    for instruction in computation.instructions:
        keyword = "ROOT " if instruction is computation.root else ""
        lines.append(f"  {keyword}{print_instruction(instruction)}")
    lines.append("}" + _suffix(computation.annotations))
    return "\n".join(lines)


def print_instruction(instruction: Instruction) -> str:
    op = instruction.op
    values = instruction.attributes
    if instruction.is_constant:
        inside = format_literal(values["value"])
    elif instruction.is_parameter:
        inside = str(values["number"])
    else:
        inside = ", ".join(f"%{operand.name}" for operand in instruction.operands)
    attributes = {
        name: kind.write(values[name])
        for name, kind in op.attributes.items()
        if values[name] is not None and (values[name] != kind.default or name == "dimensions")
    }
    annotations = {key: text for key, text in instruction.annotations.items() if not key.startswith(spelling.PREFIX)}
    suffix = _suffix(attributes) + _suffix(annotations)
    return f"%{instruction.name} = {with_layouts(instruction.shape)} {op.name}({inside}){suffix}"


def _suffix(attributes: Mapping[str, str]) -> str:
    return "".join(f", {name}={text}" for name, text in attributes.items())
