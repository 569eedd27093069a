"""HLO in the forms that XLA takes, through jaxlib. This can abort the process, so it runs only in workers."""

import re
from collections.abc import Callable, Collection
from typing import Any

from conformance.delivery.aliases import with_aliases_of
from conformance.delivery.artifacts import located, mlir_context, parsed
from conformance.delivery.errors import ConversionError
from conformance.delivery.forms import convertible
from conformance.delivery.installed_jax import VERSION, JaxRuntimeError, converter, func, hlo, ir
from conformance.delivery.tidying import has_dead_code, with_unwrapped_maps, without_dead_code
from conformance.delivery.translating import translated_text
from conformance.delivery.xla_fusions import plan_fusions
from reference import Error, Module, parse_hlo, print_hlo
from reference.ir.module import Instruction
from reference.ir.shapes import compatible
from reference.ir.traits import Trait
from reference.ops import OPS
from reference.ops.custom_calls.targets import MARKERS
from reference.transforms.expansions import expanded
from reference.transforms.rewriting import as_call, rewrite

# jaxlib gives these as MHLO ops that nothing compiles. CHLO has the same ops, and they do compile.
_CHLO_FUNCTIONS = "acos|acosh|asin|asinh|atanh|cosh|sinh|erf"
_AS_CHLO = re.compile(rf"= mhlo\.({_CHLO_FUNCTIONS}) (%\S+)(?: \{{.*\}})? : (tensor<\S+>)")
# Of the ops that the reference defines, the converter of a jaxlib that has mulhi lacks only that.
_UNKNOWN_OP = '= "mhlo.unknown"'
_MULHI = '= "chlo.mulhi"'
# With such an op the module is printed in MLIR's generic form.
_GENERIC_AS_CHLO = re.compile(rf'= "mhlo\.({_CHLO_FUNCTIONS})"')
_UNKNOWN_OPCODE = re.compile(r"Unknown opcode: ([\w-]+)")

_PASS_ON = {"copy", "add-dependency", "domain", "async-update", "all-reduce-done"}
_ASYNCHRONOUS = frozenset(
    name for name in OPS if name.endswith(("-start", "-update", "-done")) and name[:4] not in ("send", "recv")
)
# No XLA compiler takes these as input: its own passes make them.
MADE_BY_PASSES = _ASYNCHRONOUS | {"bitcast", "TopK", "scaled-dot"}
NOTHING_TO_DO = "func.func @main(%x: tensor<f32>) -> tensor<f32> { return %x : tensor<f32> }"
NOTHING_TO_DO_IN_HLO = "ENTRY main { x = f32[] parameter(0) }"


def without_other_dialects(text: str) -> str:
    """MLIR that holds MHLO or VHLO, as StableHLO. It goes by way of HLO, so its form is not kept."""
    with mlir_context() as context:
        module = parsed(text, context)
        functions = [each for each in module.body.operations if isinstance(each, func.FuncOp)]
        public = [each for each in functions if "private" not in str(each.attributes.get("sym_visibility"))]
        if not any(each.name.value == "main" for each in functions):
            if len(public) != 1:
                raise Error("there must be a function called @main, or just one public function")
            public[0].attributes["sym_name"] = ir.StringAttr.get("main")
            text = str(module)
    try:
        computation = converter.mlir_module_to_xla_computation(text, use_tuple_args=False, return_tuple=False)
    except JaxRuntimeError as error:
        raise located(f"it has no HLO form: {str(error).splitlines()[0]}", str(error)) from None
    try:
        return translated_text(parse_hlo(_as_text(computation.get_hlo_module())), keeps_chlo=True)
    except (Error, ConversionError) as error:
        raise Error(f"in the HLO that it converts to, {error.args[0]}") from None


def from_proto(module: bytes) -> str:
    return _as_text(hlo.HloModule.from_serialized_hlo_module_proto(module))


def _as_text(module: Any) -> str:
    options = hlo.HloPrintOptions()
    options.print_large_constants = True
    return str(module.to_string(options))


def to_proto(hlo_text: str) -> bytes:
    try:
        return bytes(hlo.hlo_module_from_text(hlo_text).as_serialized_hlo_module_proto())
    except JaxRuntimeError as error:
        unknown = _UNKNOWN_OPCODE.search(str(error))
        if unknown:
            raise ConversionError(f"{VERSION} has no HLO op {unknown[1]}") from None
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
    computation = hlo.XlaComputation(to_proto(print_hlo(convertible(module))))
    try:
        text = converter.xla_computation_to_mlir_module(computation)
    except JaxRuntimeError as error:
        raise ConversionError(f"jaxlib cannot convert the program to StableHLO: {error}") from None
    if "mulhi" in module.opcodes:
        text = text.replace(_UNKNOWN_OP, _MULHI)
    text = _GENERIC_AS_CHLO.sub(r'= "chlo.\1"', text)
    text = _AS_CHLO.sub(r"= chlo.\1 \2 : \3 -> \3", text)
    text = with_aliases_of(module, text)
    try:
        with mlir_context() as context:
            parsed(text, context)
    except Error as error:
        raise ConversionError(f"jaxlib converts the program to MLIR that is not valid: {error.cause}") from None
    return text


def check_way_back(mlir: str) -> None:
    """XLA turns MLIR back into HLO before it compiles. For a case in HLO, that too is a step of our delivery."""
    try:
        converter.mlir_module_to_xla_computation(mlir, use_tuple_args=False, return_tuple=False)
    except JaxRuntimeError as error:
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

    if module.opcodes & {*opcodes, *MARKERS, "custom-call"}:
        # A bitcast goes first: it reads its operand's layout, which dropping a copy would change.
        if module.has(Trait.REREADS):
            module = rewrite(module, bitcasts)
        module = rewrite(module, simpler)
    replaced = replaced - {"copy", "fusion"}
    if replaced:
        note("ops", f"in simpler ops: {', '.join(sorted(replaced))}")
    return module


def for_xla_cpu(hlo_text: str, keeps_fusions: bool) -> tuple[str, bool]:
    """What the xla-cpu backend compiles, and whether it does so with layout assignment off."""
    module = without(parse_hlo(hlo_text), MADE_BY_PASSES, lambda feature, how: None)
    plan = plan_fusions(module, refusal="" if keeps_fusions else "refused")
    with mlir_context():  # Printed anew, it has no source locations.
        return str(ir.Module.parse(to_mlir(plan.module))), plan.skips_layout_assignment
