"""A program in the dialect that a backend reads. Ops that the dialect lacks are written in simpler ones."""

from conformance.delivery.errors import ConversionError
from conformance.delivery.tidying import with_unwrapped_maps
from reference import Error, Module
from reference.formats.stablehlo.printer import text_of
from reference.ir import spelling
from reference.ir.module import Dialect
from reference.transforms.to_hlo import in_hlo_ops
from reference.transforms.to_stablehlo import Chlo, in_stablehlo_ops

# A translation may spell these in another way, but computes nothing more for that.
_ONLY_RESPELT = {
    *("fusion", "call", "broadcast", "reshape", "all-to-all"),
    *("stablehlo.broadcast_in_dim", "stablehlo.all_to_all", "stablehlo.composite"),
}


def translated(module: Module, dialect: Dialect, keeps_chlo: bool) -> Module:
    """The module itself, if it needs no change."""
    if dialect is Dialect.HLO:
        return in_hlo_ops(module)
    return in_stablehlo_ops(with_unwrapped_maps(module), Chlo.ALL if keeps_chlo else Chlo.NONE)


def translated_text(module: Module, keeps_chlo: bool) -> str:
    """As StableHLO. Raises ConversionError if it has no such form."""
    try:
        return text_of(translated(module, Dialect.STABLEHLO, keeps_chlo))
    except Error as error:
        raise ConversionError(error.cause) from None


def expanded_ops(module: Module, sent: Module) -> list[str]:
    """Those of the module that its translation has in simpler ops."""
    return sorted(module.opcodes - sent.opcodes - _ONLY_RESPELT)


def loses_form_in_hlo(module: Module) -> bool:
    for instruction in module.instructions():
        if instruction.op.is_stablehlo or any(key.startswith(spelling.PREFIX) for key in instruction.annotations):
            return True
    return False
