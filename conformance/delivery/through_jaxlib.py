"""Between HLO text and other forms, through jaxlib. This can abort the process, so it runs only in workers."""

import re
from collections.abc import Callable, Collection
from typing import Any

from conformance.delivery.aliases import note_dropped_aliases, with_aliases_of
from conformance.delivery.dynamic_sizes import with_declared_sizes
from conformance.delivery.errors import ConversionError
from conformance.delivery.forms import convertible, takes_several_arrays
from conformance.delivery.tidying import has_dead_code, with_unwrapped_maps, without_dead_code
from conformance.delivery.xla_fusions import plan_fusions
from reference import Error, Module, parse_hlo, print_hlo
from reference.base.errors import Unsupported
from reference.ir.module import Instruction
from reference.ir.shapes import compatible, leaves
from reference.ir.traits import Trait
from reference.ops import OPS
from reference.ops.custom_calls.targets import MARKERS
from reference.transforms.builder import Builder, Operand
from reference.transforms.expansions import expanded, with_one_operand
from reference.transforms.rewriting import as_call, rewrite

try:
    from jaxlib import _hlo, _jax
    from jaxlib.mlir import ir, passmanager
    from jaxlib.mlir.dialects import func, stablehlo
except ImportError as error:
    raise Error("this needs jax 0.10.2; in a checkout of hlo-conformance, run: pip install '.[xla]'") from error

# jaxlib gives these as MHLO ops that nothing compiles. CHLO has the same ops, and they do compile.
_CHLO_FUNCTIONS = "acos|acosh|asin|asinh|atanh|cosh|sinh|erf"
_AS_CHLO = re.compile(rf"= mhlo\.({_CHLO_FUNCTIONS}) (%\S+)(?: \{{.*\}})? : (tensor<\S+>)")
# Of the ops that the reference defines, jaxlib's converter lacks only mulhi.
_UNKNOWN_OP = '= "mhlo.unknown"'
_MULHI = '= "chlo.mulhi"'
# With such an op the module is printed in MLIR's generic form.
_GENERIC_AS_CHLO = re.compile(rf'= "mhlo\.({_CHLO_FUNCTIONS})"')

_PASS_ON = {"copy", "add-dependency", "domain", "async-update", "all-reduce-done"}
_ASYNCHRONOUS = frozenset(
    name for name in OPS if name.endswith(("-start", "-update", "-done")) and name[:4] not in ("send", "recv")
)
# No XLA compiler takes these as input: its own passes make them.
MADE_BY_PASSES = _ASYNCHRONOUS | {"bitcast", "TopK", "scaled-dot"}
_NOT_IN_STABLEHLO = (
    _ASYNCHRONOUS | _PASS_ON | {"bitcast", "topk", "TopK", "ragged-dot", "scaled-dot", "scan", "stochastic-convert"}
)
NOTHING_TO_DO = "func.func @main(%x: tensor<f32>) -> tensor<f32> { return %x : tensor<f32> }"
_PLACE = re.compile(r'"-":(\d+):(\d+)')


def from_stablehlo(source: str | bytes) -> tuple[str, str]:
    """The program as HLO text, and as StableHLO text."""
    with _mlir_context() as context:
        module = _parsed(source, context)
        functions = [each for each in module.body.operations if isinstance(each, func.FuncOp)]
        public = [each for each in functions if "private" not in str(each.attributes.get("sym_visibility"))]
        is_named = any(each.name.value == "main" for each in functions)
        if not is_named and len(public) != 1:
            raise Error("there must be a function called @main, or just one public function")
        if not is_named:
            public[0].attributes["sym_name"] = ir.StringAttr.get("main")
        text = source if isinstance(source, str) and is_named else str(module)
    elided = re.search(r"dense_resource<__elided__>", text)
    if elided:
        raise Error("a constant's values were left out of the text", None, text.count("\n", 0, elided.start()) + 1)
    try:
        computation = _jax.mlir.mlir_module_to_xla_computation(text, use_tuple_args=False, return_tuple=False)
    except _jax.JaxRuntimeError as error:
        raise _located(f"it has no HLO form: {str(error).splitlines()[0]}", str(error)) from None
    return _as_text(computation.get_hlo_module()), text


def _mlir_context() -> Any:
    from jax._src.interpreters.mlir import make_ir_context

    return make_ir_context()


def _parsed(source: str | bytes, context: Any) -> Any:
    if isinstance(source, bytes) and b"StableHLO_v" in source[:32]:
        try:
            return _jax.mlir.deserialize_portable_artifact(source, context)
        except _jax.JaxRuntimeError:
            raise Error(f"the bytecode is damaged, or newer than StableHLO {stablehlo.get_current_version()}") from None
    try:
        return ir.Module.parse(source)
    except ir.MLIRError as error:
        first = next(iter(error.error_diagnostics), None)
        raise _located(first.message if first else str(error), str(first.location) if first else "") from None


def _located(cause: str, place: str) -> Error:
    found = _PLACE.search(place)
    return Error(cause, None, int(found[1]), int(found[2])) if found and int(found[1]) else Error(cause)


def from_proto(module: bytes) -> str:
    return _as_text(_hlo.HloModule.from_serialized_hlo_module_proto(module))


def _as_text(module: Any) -> str:
    options = _hlo.HloPrintOptions()
    options.print_large_constants = True
    return str(module.to_string(options))


def to_proto(hlo_text: str) -> bytes:
    try:
        return bytes(_hlo.hlo_module_from_text(hlo_text).as_serialized_hlo_module_proto())
    except _jax.JaxRuntimeError as error:
        raise ConversionError(f"XLA's parser refuses the program: {error}") from None


def to_mlir(module: Module) -> str:
    """StableHLO, with CHLO for some functions and MHLO for fusion and copy. It has passed MLIR's verifier."""
    try:
        return _verified_mlir(module)
    except ConversionError:
        if not has_dead_code(module):
            raise
    return _verified_mlir(without_dead_code(module))


def _verified_mlir(module: Module) -> str:
    computation = _hlo.XlaComputation(to_proto(print_hlo(convertible(module))))
    try:
        text = _jax.mlir.xla_computation_to_mlir_module(computation)
    except _jax.JaxRuntimeError as error:
        raise ConversionError(f"jaxlib cannot convert the program to StableHLO: {error}") from None
    text = _GENERIC_AS_CHLO.sub(r'= "chlo.\1"', text.replace(_UNKNOWN_OP, _MULHI))
    text = _AS_CHLO.sub(r"= chlo.\1 \2 : \3 -> \3", text)
    text = with_aliases_of(module, text)
    try:
        with _mlir_context() as context:
            _parsed(text, context)
    except Error as error:
        raise ConversionError(f"jaxlib converts the program to MLIR that is not valid: {error.cause}") from None
    return text


def check_way_back(mlir: str) -> None:
    """XLA turns MLIR back into HLO before it compiles. For a case in HLO, that too is a step of our delivery."""
    try:
        _jax.mlir.mlir_module_to_xla_computation(mlir, use_tuple_args=False, return_tuple=False)
    except _jax.JaxRuntimeError as error:
        raise ConversionError(f"jaxlib cannot convert its MLIR back to HLO: {str(error).splitlines()[0]}") from None


def without(module: Module, opcodes: Collection[str], note: Callable[[str, str], None]) -> Module:
    """With these ops, or custom-call targets, written in simpler ones."""
    module = with_unwrapped_maps(module)
    replaced = set()

    def simpler(instruction: Instruction) -> Instruction:
        name = instruction.attributes.get("custom_call_target", instruction.op.name)
        if (
            name in MARKERS
            and len(instruction.operands) == 1
            and compatible(instruction.shape, instruction.operands[0].shape)
        ):
            return instruction.operands[0]
        if name not in opcodes:
            return instruction
        replaced.add(name)
        return instruction.operands[0] if name in _PASS_ON else as_call(instruction, expanded(instruction))

    def bitcasts(instruction: Instruction) -> Instruction:
        return simpler(instruction) if instruction.op.has(Trait.REREADS) else instruction

    if module.opcodes & {*opcodes, "custom-call"}:
        # A bitcast goes first: it reads its operand's layout, which dropping a copy would change.
        if module.has(Trait.REREADS):
            module = rewrite(module, bitcasts)
        module = rewrite(module, simpler)
    replaced = replaced - {"copy", "fusion"}
    if replaced:
        note("ops", f"in simpler ops: {', '.join(sorted(replaced))}")
    return module


def to_pure_stablehlo(hlo_text: str, note: Callable[[str, str], None]) -> str:
    module = parse_hlo(hlo_text)
    lacking = module.opcodes & {"rng-get-and-update-state"}
    if lacking:
        raise ConversionError(f"StableHLO has no form of {', '.join(sorted(lacking))}")
    if module.has_dynamic_shapes and any(map(_pairs_dynamic_with_static, with_declared_sizes(module).instructions())):
        raise ConversionError("StableHLO has no op that pairs a dynamic size with a static one, as HLO does")
    note_dropped_aliases(module, note, "StableHLO has none")
    text = to_mlir(rewrite(without(module, _NOT_IN_STABLEHLO | {"fusion"}, note), _expandable))
    with _mlir_context() as context:
        try:  # Serializing expands CHLO, into composites.
            artifact = _jax.mlir.serialize_portable_artifact(text, stablehlo.get_current_version())
        except _jax.JaxRuntimeError as error:
            raise ConversionError(f"jaxlib cannot expand the program to pure StableHLO: {error}") from None
        pure = _jax.mlir.deserialize_portable_artifact(artifact, context)
        stablehlo.register_stablehlo_passes()
        passmanager.PassManager.parse("builtin.module(func.func(stablehlo-legalize-composite-to-call))").run(
            pure.operation
        )
        pure.operation.walk(_drop_hints)
        return re.sub(r"@chlo\.", "@chlo_", str(pure))


def converted_stablehlo(hlo_text: str) -> str:
    try:
        return to_pure_stablehlo(hlo_text, lambda feature, how: None)
    except Unsupported as error:
        raise Error(str(error)) from None
    except Exception as error:
        raise Error(str(ConversionError(f"{type(error).__name__}: {error}"))) from None


def for_xla_cpu(hlo_text: str, keeps_fusions: bool) -> tuple[str, bool]:
    """What the xla-cpu backend compiles, and whether it does so with layout assignment off."""
    module = without(parse_hlo(hlo_text), MADE_BY_PASSES, lambda feature, how: None)
    plan = plan_fusions(module, refusal="" if keeps_fusions else "refused")
    with _mlir_context():  # Printed anew, it has no source locations.
        return str(ir.Module.parse(to_mlir(plan.module))), plan.skips_layout_assignment


def _pairs_dynamic_with_static(instruction: Instruction) -> bool:
    shapes = leaves(*(operand.shape for operand in instruction.operands))
    given = instruction.attributes
    if instruction.op.name == "dot":
        left, right = (given[f"{side}_contracting_dims"] + given[f"{side}_batch_dims"] for side in ("lhs", "rhs"))
        return [axis in shapes[0].bounded for axis in left] != [axis in shapes[1].bounded for axis in right]
    return bool(instruction.op.formula) and len({shape.bounded for shape in shapes if shape.rank}) > 1


def _expandable(instruction: Instruction) -> Instruction:
    """StableHLO's collectives take one array each, and CHLO expands erf only from 16 bits up."""
    if instruction.op.name == "erf" and leaves(instruction.shape)[0].type.bits < 16:
        return as_call(instruction, expanded(instruction, _erf_in_f32))
    if takes_several_arrays(instruction):
        return as_call(instruction, expanded(instruction, with_one_operand))
    return instruction


def _erf_in_f32(b: Builder, instruction: Instruction, x: Operand) -> Operand:
    return b.convert(b.erf(b.convert(x, "f32")), leaves(instruction.shape)[0].type.name)


def _drop_hints(operation: Any) -> Any:
    """MHLO's attributes; but a custom-call's config and a transfer's pairs have no other spelling."""
    for name in list(operation.attributes):
        is_needed = name == "mhlo.backend_config" or operation.name in ("stablehlo.send", "stablehlo.recv")
        if name.startswith("mhlo.") and not is_needed:
            del operation.attributes[name]
    return ir.WalkResult.ADVANCE
