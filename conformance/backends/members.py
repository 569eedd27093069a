"""What a backend declares, checked when it is loaded. This runs in the worker."""

import inspect
import numbers
import os
import reprlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from conformance.protocol import Capabilities, Facts
from reference.base.errors import Error


class _Requirement(NamedTuple):
    wording: str
    is_met_by: Callable[[object], bool]


def _is_label(value: object) -> bool:
    """A label must read the same in every run, which an object's address does not."""
    return not callable(value) and " at 0x" not in str(value)


def _is_count(value: object) -> bool:
    if isinstance(value, str):  # It may come straight from an --option.
        return value.isdecimal() and int(value) >= 1
    return isinstance(value, numbers.Integral) and not isinstance(value, bool) and int(value) >= 1


_LABEL = _Requirement("text", _is_label)
_COUNT = _Requirement("a whole number from 1 up", _is_count)
_PATH = _Requirement("a file's path", lambda value: isinstance(value, str | os.PathLike))
_FLAG = _Requirement("True or False", lambda value: isinstance(value, bool | np.bool_))

_FACTS = {
    "name": _LABEL,
    "version": _LABEL,
    "device": _LABEL,
    "profile": _PATH,
    "expectations": _PATH,
    "support": _PATH,
    "devices": _COUNT,
    "batch": _COUNT,
    "host_transfers": _FLAG,
    "chlo": _FLAG,
    "spmd": _FLAG,
}
_METHODS = {
    "execute": ("program", "arguments"),
    "compile": ("program",),
    "prepare": ("programs",),
    "stored_shape": ("shape", "dtype"),
}


def declared_facts(backend: object) -> Facts:
    """A member that is None counts as absent."""
    texts = {}
    for name, requirement in _FACTS.items():
        value = _member(backend, name)
        if value is None:
            continue
        if not requirement.is_met_by(value):
            raise _misdeclared(name, requirement.wording, value)
        texts[name] = os.fsdecode(value) if isinstance(value, os.PathLike) else str(value)
    capabilities = Capabilities(
        devices=int(texts.get("devices", 1)),
        host_transfers=bool(_member(backend, "host_transfers")),
        spmd=bool(_member(backend, "spmd")),
        chlo=bool(_member(backend, "chlo")),
        batch=int(texts["batch"]) if "batch" in texts else None,
    )
    return Facts(
        name=texts.get("name"),
        version=texts.get("version", ""),
        device=texts.get("device"),
        profile=_path(texts.get("profile")),
        expectations=_path(texts.get("expectations")),
        support=_path(texts.get("support")),
        capabilities=capabilities,
    )


def _path(text: str | None) -> Path | None:
    return Path(text) if text else None


def check_methods(backend: object) -> None:
    for name, parameters in _METHODS.items():
        method = _member(backend, name)
        if method is not None and not _takes(method, parameters):
            raise _misdeclared(name, f"a method {name}({', '.join(parameters)})", method)


def _member(backend: object, name: str) -> object:
    try:
        return getattr(backend, name)
    except Exception as error:
        is_defined = inspect.getattr_static(backend, name, None) is not None
        if isinstance(error, AttributeError) and not is_defined:
            return None
        raise Error(f"its member `{name}` raised {type(error).__name__}: {error}") from None


def _takes(method: object, parameters: tuple[str, ...]) -> bool:
    if not callable(method):
        return False
    try:
        inspect.signature(method, follow_wrapped=False).bind(*parameters)
    except TypeError:
        return False
    except ValueError:  # A native function may have no signature.
        return True
    return True


def _misdeclared(name: str, wanted: str, value: object) -> Error:
    found = reprlib.repr(value)
    if inspect.ismethod(value) or inspect.isfunction(value):
        found = f"a method {name}({', '.join(inspect.signature(value).parameters)})"
    advice = "if it is there for another purpose, rename it"
    return Error(f"its member `{name}` must be {wanted}, but is {found}; {advice}")
