"""StableHLO's own interpreter, from jaxlib. It shares no code with the reference, so it is a check on that."""

import re
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from conformance.delivery.artifacts import mlir_context, parsed
from conformance.delivery.errors import ConversionError
from conformance.delivery.installed_jax import VERSION, func, ir, stablehlo, trying_jax
from conformance.delivery.through_jaxlib import NOTHING_TO_DO_IN_HLO
from conformance.protocol import CompilingBackend, Program, Unsupported, module_of
from reference.formats.stablehlo.dense import dense_text, read_dense
from reference.formats.stablehlo.types import SPELLINGS, type_text
from reference.ir.element_types import Array, make_complex, type_of
from reference.ir.shapes import ArrayShape
from reference.transforms.flat_boundary import passes_tokens_or_dynamic_sizes

# It ends its process on these, since it has no code for them, or needs a grid of processes that Python cannot start.
_LACKING = {
    *("batch_norm_grad", "batch_norm_inference", "batch_norm_training", "cholesky", "rng", "rng_bit_generator"),
    *("broadcast", "create_token", "cross-replica-sum", "dot", "einsum", "torch_index_select", "unary_einsum"),
    *("custom_call", "fft", "triangular_solve", "set_dimension_size", "real_dynamic_slice"),
    *("all_gather", "all_reduce", "all_to_all", "collective_broadcast", "collective_permute", "reduce_scatter"),
    *("partition_id", "replica_id", "infeed", "outfeed", "send", "recv", "async_start"),
}
_OP = re.compile(r"(?<![#!])\bstablehlo\.([\w-]+)")
_UNSIGNED_AT_THE_BOUNDARY = re.compile(r"@main\(.*!quant\.uniform<u")
_BY_SPELLING = {spelling: element for element, spelling in SPELLINGS.items()}


class StablehloInterpreter(CompilingBackend):
    name = "stablehlo-interpreter"
    version = VERSION
    device = f"the interpreter of StableHLO {stablehlo.get_current_version()}"
    expectations = Path(__file__).with_suffix(".toml")

    def __init__(self) -> None:
        with trying_jax():
            self._context = mlir_context()
            self.execute(Program(NOTHING_TO_DO_IN_HLO), [np.zeros((), np.float32)])

    def compile(self, program: Program) -> Callable[[list[Array]], list[Array]]:
        if passes_tokens_or_dynamic_sizes(module_of(program)):
            raise ConversionError("jaxlib cannot pass tokens or dynamic shapes in or out")
        text = program.stablehlo_text
        lacking = _LACKING.intersection(_OP.findall(text))
        if lacking:
            raise Unsupported(f"the interpreter has no {', '.join(sorted(lacking))}")
        if _UNSIGNED_AT_THE_BOUNDARY.search(text):
            raise ConversionError("jaxlib passes quantized tensors to and from the interpreter as signed")
        with program.converting():
            module = parsed(text, self._context)
            with self._context, ir.Location.unknown():
                are_complex = _pass_complex_in_parts(module)
        return lambda arguments: _joined(self._run(module, _split(arguments)), are_complex)

    def _run(self, module: Any, arguments: list[Array]) -> list[Array]:
        with self._context, ir.Location.unknown():
            results = stablehlo.eval_module(module, list(map(_attribute, arguments)))
            return list(map(_array, results))


def _pass_complex_in_parts(module: Any) -> list[bool]:
    """jaxlib's Python has no complex constants. For each result, this says whether it is now two."""
    inner = ir.SymbolTable(module.operation)["main"]
    inputs = inner.type.inputs
    results = inner.type.results
    if any(map(_is_complex, (*inputs, *results))):
        inner.sym_name = ir.StringAttr.get("main.complex")
        with ir.InsertionPoint(module.body):
            main = func.FuncOp("main", (_part_types(inputs), _part_types(results)))
        with ir.InsertionPoint(main.add_entry_block()):
            parts = iter(main.arguments)
            arguments = [stablehlo.complex(*islice(parts, 2)) if _is_complex(each) else next(parts) for each in inputs]
            returned = func.CallOp(inner, arguments).results
            func.return_([part for each in returned for part in _parts_of(each)])
    return list(map(_is_complex, results))


def _is_complex(tensor_type: Any) -> bool:
    return isinstance(tensor_type.element_type, ir.ComplexType)


def _part_types(types: list[Any]) -> list[Any]:
    parts = []
    for each in types:
        if _is_complex(each):
            parts += [ir.RankedTensorType.get(each.shape, each.element_type.element_type)] * 2
        else:
            parts.append(each)
    return parts


def _parts_of(value: Any) -> list[Any]:
    return [stablehlo.real(value), stablehlo.imag(value)] if _is_complex(value.type) else [value]


def _split(arrays: list[Array]) -> list[Array]:
    return [part for each in arrays for part in ((each.real, each.imag) if np.iscomplexobj(each) else (each,))]


def _joined(parts: list[Array], are_complex: list[bool]) -> list[Array]:
    remaining = iter(parts)
    return [make_complex(*islice(remaining, 2)) if is_complex else next(remaining) for is_complex in are_complex]


def _attribute(array: Array) -> Any:
    """By way of text, which is the only way in that takes every type."""
    array = np.asarray(array)
    return ir.Attribute.parse(f"{dense_text(array)} : {type_text(ArrayShape(type_of(array), array.shape))}")


def _array(attribute: Any) -> Array:
    stated = ir.RankedTensorType(attribute.type)
    values = str(attribute).rpartition(" : ")[0].removeprefix("dense<").removesuffix(">")
    return read_dense(values, ArrayShape(_BY_SPELLING[str(stated.element_type)], tuple(stated.shape)))
