"""HLO text to other forms, through jaxlib. This can abort the process, so it runs only in workers."""

import re
from dataclasses import replace

from conformance.program import ConversionError, Unsupported
from reference import Error, Module, parse_hlo, print_hlo
from reference.hlo.element_types import PRED
from reference.hlo.module import Instruction
from reference.hlo.rewrites import as_call, rewrite, split_tuple_constant
from reference.hlo.shapes import leaves

try:
    from jaxlib import _hlo, _jax
    from jaxlib.mlir import ir
    from jaxlib.mlir.dialects import stablehlo
except ImportError as error:
    raise Error("this needs jax 0.10.2; in a checkout of hlo-conformance, run: pip install '.[xla]'") from error

# jaxlib gives these as MHLO ops that nothing compiles. CHLO has the same ops, and they do compile.
_CHLO_FUNCTIONS = "acos|acosh|asin|asinh|atanh|cosh|sinh|erf"
_AS_CHLO = re.compile(rf"= mhlo\.({_CHLO_FUNCTIONS}) (%\S+)(?: \{{.*\}})? : (tensor<\S+>)")
# Of the ops that the reference defines, jaxlib's converter lacks only mulhi.
_UNKNOWN_OP, _MULHI = '= "mhlo.unknown"', '= "chlo.mulhi"'
# With such an op the module is printed in MLIR's generic form.
_GENERIC_AS_CHLO = re.compile(rf'= "mhlo\.({_CHLO_FUNCTIONS})"')


def to_proto(hlo_text: str) -> bytes:
    try:
        return bytes(_hlo.hlo_module_from_text(hlo_text).as_serialized_hlo_module_proto())
    except _jax.JaxRuntimeError as error:
        raise ConversionError(f"XLA's parser refuses the program: {error}") from None


def to_mlir(module: Module) -> str:
    """StableHLO, with CHLO for some functions and MHLO for fusion and copy."""
    computation = _hlo.XlaComputation(to_proto(print_hlo(rewrite(module, _convertible))))
    try:
        text = _jax.mlir.xla_computation_to_mlir_module(computation)
    except _jax.JaxRuntimeError as error:
        raise ConversionError(f"jaxlib cannot convert the program to StableHLO: {error}") from None
    text = _GENERIC_AS_CHLO.sub(r'= "chlo.\1"', text.replace(_UNKNOWN_OP, _MULHI))
    return _AS_CHLO.sub(r"= chlo.\1 \2 : \3 -> \3", text)


def _convertible(instruction: Instruction) -> Instruction:
    """Avoid what the converter cannot take, and drop what would tie the program to one device."""
    if instruction.op.name == "convert":
        source, target = leaves(instruction.operands[0].shape, instruction.shape)
        if source.type.is_complex and target.type is PRED:
            raise Unsupported("jaxlib cannot convert a program that converts complex numbers to pred")
    kept = {key: text for key, text in instruction.annotations.items() if key in ("metadata", "result_accuracy")}
    return split_tuple_constant(replace(instruction, annotations=kept))


def to_pure_stablehlo(hlo_text: str) -> str:
    def pure(instruction: Instruction) -> Instruction:
        if instruction.op.name == "copy":
            return instruction.operands[0]
        return as_call(instruction) if instruction.op.name == "fusion" else instruction

    text = to_mlir(rewrite(parse_hlo(hlo_text), pure))
    if "chlo." not in text:
        return text
    try:  # Serializing expands CHLO.
        artifact = _jax.mlir.serialize_portable_artifact(text, stablehlo.get_current_version())
    except _jax.JaxRuntimeError as error:
        raise ConversionError(f"jaxlib cannot expand the program to pure StableHLO: {error}") from None
    with ir.Context() as context:
        stablehlo.register_dialect(context)
        return str(stablehlo.deserialize_portable_artifact(context, artifact))
