"""The harness: it runs cases on a backend and judges the results."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from conformance.protocol import Program, Unsupported
    from conformance.pytest_plugin.suite import make_tests
    from conformance.tools.importers.jax_case import save_jax_case
    from conformance.workers.converting import parse_stablehlo

__all__ = ["Program", "Unsupported", "make_tests", "parse_stablehlo", "save_jax_case"]

# Loaded on first use: `python -m conformance` must take the working folder off the path before `reference` is imported.
_LAZY = {
    "Program": "protocol",
    "Unsupported": "protocol",
    "make_tests": "pytest_plugin.suite",
    "parse_stablehlo": "workers.converting",
    "save_jax_case": "tools.importers.jax_case",
}


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module 'conformance' has no attribute '{name}'")
    return getattr(import_module(f"conformance.{_LAZY[name]}"), name)
