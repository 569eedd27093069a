"""MLIR's bytecode and StableHLO's portable artifacts, through whichever jaxlib is installed. Only workers load it."""

import re
from typing import Any

from conformance.delivery.installed_jax import ir, make_ir_context, stablehlo
from reference import Error
from reference.base.errors import Unsupported

_PLACE = re.compile(r'"-":(\d+):(\d+)')
_NOTHING = "func.func @main() { return }"


def mlir_context() -> Any:
    context = make_ir_context()
    # Only reading an artifact registers the dialect of quantized types.
    empty = stablehlo.serialize_portable_artifact_str(_NOTHING, stablehlo.get_current_version())
    stablehlo.deserialize_portable_artifact(context, empty)
    return context


def parsed(source: str | bytes, context: Any) -> Any:
    if isinstance(source, bytes) and b"StableHLO_v" in source[:32]:
        try:
            return stablehlo.deserialize_portable_artifact(context, source)
        except (ValueError, RuntimeError):
            raise Error(f"the bytecode is damaged, or newer than StableHLO {stablehlo.get_current_version()}") from None
    try:
        return ir.Module.parse(source, context)
    except ir.MLIRError as error:
        first = next(iter(error.error_diagnostics), None)
        raise located(first.message if first else str(error), str(first.location) if first else "") from None


def located(cause: str, place: str) -> Error:
    found = _PLACE.search(place)
    return Error(cause, None, int(found[1]), int(found[2])) if found and int(found[1]) else Error(cause)


def text_of(bytecode: bytes) -> str:
    """With its source locations."""
    with mlir_context() as context:
        return str(parsed(bytecode, context).operation.get_asm(enable_debug_info=True))


def artifact_for(text: str, plugin_version: str | None) -> bytes:
    """As XLA's client chooses: the plugin's version, or one of twelve weeks ago if it names none."""
    own = stablehlo.get_current_version()
    old = stablehlo.get_version_from_compatibility_requirement(stablehlo.StablehloCompatibilityRequirement.WEEK_12)
    version = stablehlo.get_smaller_version(own, plugin_version) if plugin_version else old
    complaints: list[str] = []

    def keep(diagnostic: Any) -> bool:
        complaints.append(diagnostic.message)
        return True

    with mlir_context() as context:
        module = parsed(text, context)
        with context.attach_diagnostic_handler(keep):
            try:
                return bytes(stablehlo.serialize_portable_artifact(module, version, allow_other_dialects=True))
            except ValueError:
                cause = next(iter(complaints), "it gave no cause").partition("\n")[0]
    raise Unsupported(f"the program is newer than the plugin's StableHLO {version}: {cause}")
