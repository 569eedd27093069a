"""The harness: it runs cases on a backend and judges the results."""

import importlib.util
import sys
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from conformance.protocol import Backend, CompilingBackend, Program, Unsupported
    from conformance.pytest_plugin.suite import make_tests
    from conformance.tools.importers.jax_assertion import assert_jax
    from conformance.tools.importers.jax_case import save_jax_case
    from conformance.workers.jaxlib_process import parse_stablehlo

__all__ = [
    "Backend",
    "CompilingBackend",
    "Program",
    "Unsupported",
    "assert_jax",
    "make_tests",
    "parse_stablehlo",
    "save_jax_case",
]

# Loaded on first use, since pytest imports this package in every project, and a project may have its own `cases`.
_HOMES = {
    "Backend": "protocol",
    "CompilingBackend": "protocol",
    "Program": "protocol",
    "Unsupported": "protocol",
    "assert_jax": "tools.importers.jax_assertion",
    "make_tests": "pytest_plugin.suite",
    "parse_stablehlo": "workers.jaxlib_process",
    "save_jax_case": "tools.importers.jax_case",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'conformance' has no attribute '{name}'")
    _import_own("reference")
    if name == "make_tests":
        _import_own("cases")
        _import_own("reports")
    home = importlib.import_module(f"conformance.{_HOMES[name]}")
    return getattr(home, name)


def _import_own(package: str) -> None:
    """Import one of the packages that are installed beside this one. Raises ImportError if a user's has its name.

    A process has one module of each name, so to import ours in spite of the user's would break the user's code.
    """
    ours = Path(__file__).resolve().parent.parent / package / "__init__.py"
    spec = importlib.util.find_spec(package)
    if spec is None or (spec.origin and Path(spec.origin).resolve() == ours.resolve()):
        importlib.import_module(package)
        return
    folders = list(spec.submodule_search_locations or ())
    theirs = spec.origin or next((folder for folder in folders if any(Path(folder).glob("*.py"))), None)
    if theirs:
        raise ImportError(
            f"{theirs} hides the package '{package}', which is part of hlo-conformance ({ours.parent}); "
            "rename yours, or move it into a package of your own"
        )
    # Only a folder of data has the name, such as a report's. Python prefers even that to an editable install.
    spec = importlib.util.spec_from_file_location(package, ours)
    assert spec and spec.loader
    sys.modules[package] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules[package])
