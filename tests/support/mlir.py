"""jaxlib's parser and verifier, as an oracle for StableHLO text."""

from functools import cache

from jaxlib.mlir import ir

from conformance.delivery.artifacts import mlir_context

_context = cache(mlir_context)


def reprinted(text, generic=False, locations=False):
    """As jaxlib prints it. Raises if jaxlib finds it invalid."""
    module = ir.Module.parse(text, _context())
    return module.operation.get_asm(print_generic_op_form=generic, enable_debug_info=locations)


def is_valid(text):
    try:
        reprinted(text)
    except ir.MLIRError:
        return False
    return True
