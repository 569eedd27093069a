"""Finding a backend by what the user typed. This runs in the worker."""

import importlib
import importlib.util
import inspect
import os
import sys
import traceback
from collections.abc import Sequence
from importlib.metadata import entry_points
from pathlib import Path
from types import ModuleType
from typing import Any

from conformance.backends import command
from conformance.protocol import Backend, CompilingBackend
from reference.base.errors import Error, suggestion

ENTRY_POINT_GROUP = "conformance.backends"
_BUILT_IN = {
    "iree": "conformance.backends.iree_backend:Iree",
    "reference": "conformance.backends.reference_backend:ReferenceBackend",
    "stablehlo-interpreter": "conformance.backends.stablehlo_interpreter:StablehloInterpreter",
    "tensorflow": "conformance.backends.tensorflow_backend:TensorFlow",
    "xla-cpu": "conformance.backends.xla_cpu:XlaCpu",
}
# These take what follows the prefix as their first argument.
_PREFIXED = {
    command.PREFIX: "conformance.backends.command:CommandBackend",
    "pjrt:": "conformance.backends.pjrt:Pjrt",
    "xla-": "conformance.backends.xla_platform:XlaPlatform",
}


def is_shipped(path: Path) -> bool:
    """Whether a file belongs to this package, and not to its user."""
    return path.resolve().is_relative_to(Path(__file__).resolve().parent.parent)


def is_command(spec: str) -> bool:
    return spec.startswith(command.PREFIX)


def load_backend(spec: str, options: dict[str, str]) -> Any:
    """`spec` is a name, `module:attr` or `file.py:attr`. A class is called with the options as keywords."""
    named = {point.name: point.value for point in entry_points(group=ENTRY_POINT_GROUP)} | _BUILT_IN
    target = named.get(spec, spec)
    arguments = []
    for prefix, prefixed in _PREFIXED.items():
        if spec not in named and spec.startswith(prefix) and (is_command(spec) or ".py:" not in spec):
            target = prefixed
            arguments = [spec.removeprefix(prefix)]
    source, colon, attribute = target.rpartition(":")
    if not colon:
        forms = ", ".join([*sorted(named), "xla-PLATFORM", "pjrt:PATH", "exec:COMMAND", "module:attr"])
        advice = suggestion(spec, named) or f"; give {forms} or file.py:attr"
        raise Error(f"there is no backend '{spec}'{advice}")
    backend: Any = _import(source)
    for name in attribute.split("."):
        if not hasattr(backend, name):
            raise Error(f"{source} has no attribute '{attribute}'{suggestion(name, dir(backend))}")
        backend = getattr(backend, name)
    if inspect.isclass(backend):
        try:
            _signature_of(backend).bind(*arguments, **options)
        except TypeError as error:
            raise Error(f"the backend {spec} cannot be made with these options: {error}") from None
        backend = backend(*arguments, **options)
    elif options:
        raise Error(f"the backend {spec} takes no --option, because it is not a class")
    if not callable(getattr(backend, "execute", None)) and not callable(getattr(backend, "compile", None)):
        raise Error(f"{spec} is not a backend: it has no method execute(program, arguments)")
    return backend


def _signature_of(backend_class: type) -> inspect.Signature:
    """typing gives a Protocol an `__init__` that seems to take anything, and its subclasses inherit that."""
    defining = [each for each in backend_class.__mro__ if "__init__" in vars(each) or "__new__" in vars(each)]
    if Backend in backend_class.__mro__ and all(each in (Backend, CompilingBackend, object) for each in defining):
        return inspect.Signature()
    return inspect.signature(backend_class)


def load_files(paths: Sequence[Path]) -> None:
    """Run the Python files that --load names, for the custom-calls that they register."""
    for number, path in enumerate(paths):
        if path.suffix != ".py" or not path.is_file():
            raise Error("--load needs a Python file, but there is none of this name", str(path))
        try:
            _import(str(path), f"conformance_loaded_{number}")
        except (Exception, SystemExit) as error:  # An exit with status 0 would read as a green gate.
            frames = [
                frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path.resolve())
            ]
            line = frames[-1].lineno if frames else getattr(error, "lineno", None)
            raise Error(f"{type(error).__name__}: {getattr(error, 'msg', error)}", str(path), line) from None


def _import(source: str, name: str = "conformance_backend") -> ModuleType:
    """The user's folders go last on the path, so that their files never shadow this package."""
    if not source.endswith(".py"):
        sys.path.append(os.getcwd())
        try:
            return importlib.import_module(source)
        except ModuleNotFoundError as error:
            if error.name and f"{source}.".startswith(f"{error.name}."):
                raise Error(f"there is no module '{source}' to take a backend from") from None
            raise
    file = Path(source).resolve()
    if not file.is_file():
        raise Error("there is no such file to take a backend from", source)
    sys.path.append(str(file.parent))
    spec = importlib.util.spec_from_file_location(name, file)
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    sys.modules[spec.name] = module
    spec.loader.exec_module(module)
    return module
