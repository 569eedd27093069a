"""HLO text to other forms, through jaxlib. This can abort the process, so it runs only in workers."""

import re

from conformance.program import ConversionError, Unsupported
from reference import Error, parse_hlo, print_hlo
from reference.hlo.module import Instruction
from reference.hlo.rewrites import as_call, rewrite

try:
    from jaxlib import _hlo, _jax
except ImportError as error:
    raise Error("this needs jax 0.10.2; in a checkout of hlo-conformance, run: pip install '.[xla]'") from error

# jaxlib gives these as MHLO ops that nothing compiles. CHLO has the same ops, and they do compile.
_AS_CHLO = re.compile(r"= mhlo\.(acos|acosh|asin|asinh|atanh|cosh|sinh|erf) (%\S+)(?: \{.*\})? : (tensor<\S+>)")
_MULHI = re.compile(r'"mhlo\.unknown"')


def to_proto(hlo_text: str) -> bytes:
    try:
        return bytes(_hlo.hlo_module_from_text(hlo_text).as_serialized_hlo_module_proto())
    except _jax.JaxRuntimeError as error:
        raise ConversionError(f"XLA's parser refuses the program: {error}") from None


def to_mlir(hlo_text: str) -> str:
    """StableHLO, with CHLO for some functions and MHLO for fusion and copy."""
    try:
        text = _jax.mlir.xla_computation_to_mlir_module(_hlo.XlaComputation(to_proto(hlo_text)))
    except _jax.JaxRuntimeError as error:
        raise ConversionError(f"jaxlib cannot convert the program to StableHLO: {error}") from None
    return _AS_CHLO.sub(r"= chlo.\1 \2 : \3 -> \3", text)
