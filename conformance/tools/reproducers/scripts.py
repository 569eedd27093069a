"""A script that shows a failure to someone who has the backend, and nothing of this project."""

import contextlib
import textwrap
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from conformance.backends import is_command
from conformance.backends.flags import DISABLED_PASSES, HAL_TYPES, iree_flags, joined, laid_out, typed_flags
from conformance.delivery.translating import translated
from conformance.gate.settings import Settings
from conformance.tools.reproducers.failures import Failing
from conformance.tools.reproducers.script_templates import (
    HARNESS_DRIVER,
    IREE_DRIVER,
    OWN_DRIVER,
    XLA_DRIVER,
    XLA_LAPACK,
    XLA_LAYOUTS,
    XLA_SHARDED_DRIVER,
)
from conformance.tools.reproducers.script_verdict import JUDGING_CODE, allowed_rows, purpose_line
from conformance.workers.jaxlib_process import converted
from reference import Error, print_hlo
from reference.bounds.policy.profile import Profile
from reference.devices.partitions import compiled_grid, is_sharded, partitions_of
from reference.formats.stablehlo.printer import text_of
from reference.interpreter.boundary import Signature
from reference.ir.element_types import Array, type_of
from reference.ir.module import Dialect
from reference.ir.shapes import ArrayShape
from reference.ir.sharding.stated import unstated_arguments, unstated_results
from reference.ir.syntax.literals import format_elements
from reports.text import one_line, printable

_MOST_LISTED = 512


def script_for(failing: Failing, settings: Settings, profile: Profile, is_standalone: bool = True) -> str:
    """It exits with 0 once the fault is gone. Unless `is_standalone`, it drives the backend through this package."""
    found = None
    if is_standalone and not failing.earlier and not is_command(settings.backend):
        with contextlib.suppress(Error):  # The conversion may be what crashes.
            found = _standalone(failing, settings)
    texts, driver = found or _through_harness(failing, settings)
    outputs = [(each.type.dtype.name, each.dims) for each in Signature.of(failing.module).outputs]
    heading = f"On {settings.backend}, {failing.result.status}: {one_line(failing.result.message, 600)}"
    runs = _runs(failing)
    body = [
        *(f"{name} = {_literal(text)}" for name, text in texts.items()),
        *(f"{name} = [\n" + "".join(f"    {_array(each)},\n" for each in run) + "]" for name, run in runs.items()),
        f"OUTPUTS = {outputs!r}",
        "# For some elements: the output, the index, the part, and the ranges that a right answer is in.",
        "ALLOWED = [\n" + "".join(f"    {each!r},\n" for each in allowed_rows(failing, profile)) + "]",
    ]
    imports = ["import math", "import sys", "from math import inf, nan  # noqa: F401", ""]
    code = "".join((*body[len(texts) :], driver))
    if "ml_dtypes." in code:
        imports.append("import ml_dtypes")
    first, _, rest = driver.partition("\n\n\ndef run")
    comment = textwrap.wrap(one_line(heading, 1000), 110, initial_indent="# ", subsequent_indent="# ")
    # The first line is not the user's text, which could otherwise declare an encoding.
    purpose = purpose_line(failing)
    lines = [purpose, "#", *comment, *imports, "import numpy as np" + first, "", *body]
    return "\n".join(lines) + f"\n\n\ndef run{rest}{JUDGING_CODE}"


def _runs(failing: Failing) -> dict[str, Sequence[Array]]:
    """By their names in the script."""
    earlier = {"EARLIER": failing.earlier} if failing.earlier else {}
    return earlier | {"INPUTS": failing.inputs}


def _standalone(failing: Failing, settings: Settings) -> tuple[dict[str, str | None], str] | None:
    name = settings.backend
    hlo = print_hlo(failing.module)
    grid = compiled_grid(failing.module)
    source, _, attribute = name.rpartition(":")
    if source and not (name.startswith("pjrt:") and ".py:" not in name):
        stablehlo = None
        file = Path(source).resolve()
        with contextlib.suppress(Error):
            stablehlo = _stablehlo(failing)
        folder, module = (file.parent, file.stem) if source.endswith(".py") else (Path.cwd(), source)
        fields: dict[str, object] = {
            "folder": str(folder),
            "module": module,
            "attribute": attribute,
            "options": settings.options,
        }
        fields["is_sharded"] = is_sharded(failing.module)
        fields["is_stablehlo"] = failing.module.written_in is Dialect.STABLEHLO
        return {"PROGRAM": hlo, "STABLEHLO": stablehlo}, OWN_DRIVER.format(grid=grid, **fields)
    if name == "iree":
        return {"PROGRAM": _stablehlo(failing)}, _iree(failing, settings)
    if name.startswith("xla-") and is_sharded(failing.module):
        return {"PROGRAM": _stablehlo(failing)}, _xla_sharded(failing, settings, hlo)
    if name.startswith("xla-") and grid.size == 1:
        return _xla(failing, settings, hlo)
    return None


def _through_harness(failing: Failing, settings: Settings) -> tuple[dict[str, str | None], str]:
    source, colon, attribute = settings.backend.rpartition(":")
    is_file = colon and source.endswith(".py") and not is_command(settings.backend)
    backend = f"{Path(source).resolve()}:{attribute}" if is_file else settings.backend
    loaded = [str(each.resolve()) for each in settings.loaded]
    grid = compiled_grid(failing.module)
    driver = HARNESS_DRIVER.format(
        backend=backend,
        options=settings.options,
        loaded=loaded,
        grid=grid,
        is_sharded=is_sharded(failing.module),
        runs=f"[{', '.join(_runs(failing))}]",
        timeout=settings.timeout,
    )
    is_stablehlo = failing.module.written_in is Dialect.STABLEHLO
    return {"PROGRAM": print_hlo(failing.module), "STABLEHLO": _stablehlo(failing) if is_stablehlo else None}, driver


def _stablehlo(failing: Failing) -> str:
    """The failing program is in the ops that the backend got, so any CHLO in it stays."""
    return text_of(translated(failing.module, Dialect.STABLEHLO, keeps_chlo=True))


def _xla(failing: Failing, settings: Settings, hlo: str) -> tuple[dict[str, str | None], str]:
    flags = typed_flags(settings.options)
    platform = settings.backend.removeprefix("xla-")
    more = ""
    places = "device"
    if platform != "cpu" or failing.module.written_in is Dialect.STABLEHLO:
        program = _stablehlo(failing)
        more = XLA_LAPACK if platform == "cpu" and '"lapack_' in hlo else ""
    else:
        keeps_fusions = "kept" in failing.result.delivery.get("fusions", "")
        program, skips_layouts = converted("through_jaxlib.for_xla_cpu", hlo, settings.backend, keeps_fusions)
        flags = joined(flags, {DISABLED_PASSES: "layout-assignment"} if skips_layouts else {})
        more = XLA_LAPACK if '"lapack_' in hlo else ""
        inputs = Signature.of(failing.module).inputs
        outputs = Signature.of(failing.module).outputs
        if not all(each.is_row_major for each in inputs + outputs):
            results = list(map(laid_out, outputs))
            result = results[0] if len(results) == 1 else f"({', '.join(results)})"
            orders = [each.minor_to_major[::-1] for each in inputs]
            more += XLA_LAYOUTS.format(inputs=list(map(laid_out, inputs)), result=result, orders=orders)
            places = "places"
    return {"PROGRAM": program}, XLA_DRIVER.format(
        platform=platform, flags=list(flags.items()), more=more, places=places
    )


def _xla_sharded(failing: Failing, settings: Settings, hlo: str) -> str:
    platform = settings.backend.removeprefix("xla-")
    return XLA_SHARDED_DRIVER.format(
        platform=platform,
        count=partitions_of(failing.module),
        flags=list(typed_flags(settings.options).items()),
        more=XLA_LAPACK if platform == "cpu" and '"lapack_' in hlo else "",
        free_arguments=unstated_arguments(failing.module),
        free_results=unstated_results(failing.module),
    )


def _iree(failing: Failing, settings: Settings) -> str:
    flags = [f"--{key}={value}" for key, value in iree_flags(settings.options).items() if key != "iree-input-type"]
    signature = Signature.of(failing.module)
    names = [HAL_TYPES[each.type.name] for each in signature.inputs]
    types = map(_dtype, signature.outputs)
    return IREE_DRIVER.format(flags=flags, names=names, count=len(signature.outputs), types=", ".join(types))


def _literal(text: str | None) -> str:
    is_plain = text and text.endswith("\n") and "'''" not in text and printable(text) == text
    return f"r'''\n{text}'''" if is_plain else repr(text)


def _dtype(shape: ArrayShape) -> str:
    name = shape.type.dtype_name
    if name == "bool":
        return "np.bool_"
    return f"np.{name}" if hasattr(np, name) else f"ml_dtypes.{name}"


def _array(array: Array) -> str:
    """As numbers if those give the same bits."""
    element = type_of(array)
    dtype = _dtype(ArrayShape(type_of(array)))
    if array.size <= _MOST_LISTED:
        for values in _spellings(array):
            with np.errstate(all="ignore"):
                is_exact = np.array(values, element.dtype).tobytes() == array.tobytes()
            if is_exact:
                listed = (f"complex({x.real!r}, {x.imag!r})" if element.is_complex else repr(x) for x in values)
                return f"np.array([{', '.join(listed)}], {dtype}).reshape({array.shape})"
    return f"np.frombuffer(bytes.fromhex({array.tobytes().hex()!r}), {dtype}).reshape({array.shape})"


def _spellings(array: Array) -> list[list[complex]]:
    exact = np.ravel(array).astype(type_of(array).widest).tolist()
    if not type_of(array).is_float:
        return [exact]
    return [[float(text.partition("(")[0]) for text in format_elements(np.ravel(array))], exact]
