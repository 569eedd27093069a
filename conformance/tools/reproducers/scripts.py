"""A script that shows a failure to someone who has the backend, and nothing of this project."""

import contextlib
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from conformance.backends.flags import DISABLED_PASSES, HAL_TYPES, iree_flags, joined, laid_out, typed_flags
from conformance.gate.settings import Settings
from conformance.tools.reproducers.judging import Failing
from conformance.workers.converting import converted
from reference import Error, print_hlo
from reference.bounds.policy.allowances import BYTE_ORDER, REWRITES
from reference.bounds.policy.profile import Profile
from reference.bounds.sets.spans import ends
from reference.devices.grid import grid_of
from reference.evaluation import evaluate_flat
from reference.interpreter.boundary import Signature
from reference.ir.element_types import Array, type_of
from reference.ir.shapes import ArrayShape
from reference.ir.syntax.literals import format_elements
from reference.verdict.bounded.search import judge_flat
from reports.text import one_line, printable

_MOST_LISTED = 512
_MOST_CHECKED = 4
_JUDGES = "# Exits with 0 once the fault is gone."
_ONLY_PRINTS = "# Prints the outputs and cannot judge them: no one element of them is provably wrong."

_XLA = """
import jax
from jaxlib import xla_client

jax.config.update("jax_enable_x64", True)


def run():
    device, options = jax.devices({platform!r})[0], xla_client.CompileOptions()
    options.env_option_overrides = {flags!r}{more}
    executable = device.client.compile_and_load(PROGRAM, xla_client.DeviceList((device,)), options)
    return executable.execute(jax.device_put(INPUTS, {places}))
"""
_XLA_LAPACK = """
    from jaxlib import lapack

    lapack._lapack.initialize()"""
_XLA_LAYOUTS = """
    from jax.experimental.layout import Format, Layout

    options.argument_layouts = list(map(xla_client.Shape, {inputs!r}))
    options.executable_build_options.result_layout = xla_client.Shape({result!r})
    places = [Format(Layout(order), jax.sharding.SingleDeviceSharding(device)) for order in {orders!r}]"""
_IREE = """
from iree import compiler, runtime


def run():
    compiled = compiler.compile_str(PROGRAM, input_type="stablehlo", extra_args={flags!r})
    config = runtime.Config("local-sync")
    context = runtime.SystemContext(config=config)
    context.add_vm_module(module := runtime.VmModule.copy_buffer(config.vm_instance, compiled))
    function, given = module.lookup_function("main"), runtime.VmVariantList(len(INPUTS))
    for array, name in zip(INPUTS, {names!r}):
        buffer = config.device.allocator.allocate_buffer_copy(
            memory_type=runtime.MemoryType.DEVICE_LOCAL,
            allowed_usage=runtime.BufferUsage.DEFAULT | runtime.BufferUsage.MAPPING,
            device=config.device,
            buffer=np.frombuffer(array.tobytes() or b"\\0", np.uint8),
        )
        given.push_ref(runtime.HalBufferView(buffer, array.shape, getattr(runtime.HalElementType, name)))
    context.vm_context.invoke(function, given, returned := runtime.VmVariantList({count}))
    views = [returned.get_as_object(index, runtime.HalBufferView) for index in range({count})]
    data = [np.array(view.map().asarray([view.byte_length], np.dtype(np.uint8))) for view in views]
    # IREE reads only the lowest bit of a boolean's byte.
    return [(d & 1 if t is np.bool_ else d).view(t).reshape(v.shape) for d, t, v in zip(data, [{types}], views)]
"""
_OWN = """
import importlib
import inspect
import operator
import types

sys.path.append({folder!r})


def run():
    backend = operator.attrgetter({attribute!r})(importlib.import_module({module!r}))
    backend = backend(**{options!r}) if inspect.isclass(backend) else backend
    program = types.SimpleNamespace(hlo_text=PROGRAM, stablehlo_text=STABLEHLO, is_stablehlo=False, xla_flags={{}})
    program.replicas, program.partitions, program.variables, program.note = {grid[0]}, {grid[1]}, [], print
    return backend.compile(program)(INPUTS) if hasattr(backend, "compile") else backend.execute(program, INPUTS)
"""
_HARNESS = """
from pathlib import Path

from conformance.program import Source  # From hlo-conformance, which this backend needs to be driven.
from conformance.worker import Worker


def run():
    worker = Worker({backend!r}, {options!r}, list(map(Path, {loaded!r})))
    outcome = worker.run(Source(PROGRAM, None, {grid[0]}, {grid[1]}), [INPUTS], {timeout!r})
    worker.stop()
    if outcome.status != "done":
        sys.exit(f"{{outcome.status}}: {{outcome.message}}\\n{{outcome.output_text}}")
    return outcome.outputs[0]
"""
_MAIN = """

def is_within(value, low, high):
    def key(x):  # So that -0 is below +0.
        return x, math.copysign(1, x)

    return value != value if low != low else key(low) <= key(value) <= key(high)


if __name__ == "__main__":
    outputs, is_right = [np.asarray(each) for each in run()], True
    for number, output in enumerate(outputs):
        print(f"output {number}: {output!r}")
    if (shapes := [(each.dtype.name, each.shape) for each in outputs]) != OUTPUTS:
        sys.exit(f"WRONG: the outputs are {shapes}, but must be {OUTPUTS}")
    for number, index, part, ranges in ALLOWED:
        value = getattr(outputs[number][index].item(), part)
        if not any(is_within(value, *each) for each in ranges):
            is_right = False
            print(f"WRONG: output {number} at {list(index)} has the {part} value {value}, but must be in {ranges}")
    sys.exit(0 if is_right else 1)
"""


def script_for(failing: Failing, settings: Settings, profile: Profile, is_standalone: bool = True) -> str:
    """It exits with 0 once the fault is gone. Unless `is_standalone`, it drives the backend through this package."""
    found = None
    with contextlib.suppress(Error):  # The conversion may be what crashes.
        found = _standalone(failing, settings) if is_standalone else None
    texts, driver = found or _through_harness(failing, settings)
    outputs = [(each.type.dtype.name, each.dims) for each in Signature.of(failing.module).outputs]
    heading = f"On {settings.backend}, {failing.result.status}: {one_line(failing.result.message, 600)}"
    body = [
        *(f"{name} = {_literal(text)}" for name, text in texts.items()),
        "INPUTS = [\n" + "".join(f"    {_array(each)},\n" for each in failing.inputs) + "]",
        f"OUTPUTS = {outputs!r}",
        "# For some elements: the output, the index, the part, and the ranges that a right answer is in.",
        "ALLOWED = [\n" + "".join(f"    {each!r},\n" for each in _allowed(failing, profile)) + "]",
    ]
    imports = ["import math", "import sys", "from math import inf, nan  # noqa: F401", ""]
    imports += ["import ml_dtypes"] * ("ml_dtypes." in "".join((*body[len(texts) :], driver)))
    first, _, rest = driver.partition("\n\n\ndef run")
    comment = textwrap.wrap(one_line(heading, 1000), 110, initial_indent="# ", subsequent_indent="# ")
    # The first line is not the user's text, which could otherwise declare an encoding.
    purpose = _JUDGES if failing.script_can_judge else _ONLY_PRINTS
    lines = [purpose, "#", *comment, *imports, "import numpy as np" + first, "", *body]
    return "\n".join(lines) + f"\n\n\ndef run{rest}{_MAIN}"


def _standalone(failing: Failing, settings: Settings) -> tuple[dict[str, str | None], str] | None:
    name = settings.backend
    hlo = print_hlo(failing.module)
    grid = grid_of(failing.module)
    source, _, attribute = name.rpartition(":")
    if source and not (name.startswith("pjrt:") and ".py:" not in name):
        stablehlo = None
        file = Path(source).resolve()
        with contextlib.suppress(Error):
            stablehlo = converted("converted_stablehlo", hlo, name)
        folder, module = (file.parent, file.stem) if source.endswith(".py") else (Path.cwd(), source)
        fields = {"folder": str(folder), "module": module, "attribute": attribute, "options": settings.options}
        return {"PROGRAM": hlo, "STABLEHLO": stablehlo}, _OWN.format(grid=grid, **fields)
    if name == "iree":
        return {"PROGRAM": converted("converted_stablehlo", hlo, name)}, _iree(failing, settings)
    if name.startswith("xla-") and grid.size == 1:
        return _xla(failing, settings, hlo)
    return None


def _through_harness(failing: Failing, settings: Settings) -> tuple[dict[str, str | None], str]:
    source, colon, attribute = settings.backend.rpartition(":")
    backend = f"{Path(source).resolve()}:{attribute}" if colon and source.endswith(".py") else settings.backend
    loaded = [str(each.resolve()) for each in settings.loaded]
    grid = grid_of(failing.module)
    driver = _HARNESS.format(
        backend=backend, options=settings.options, loaded=loaded, grid=grid, timeout=settings.timeout
    )
    return {"PROGRAM": print_hlo(failing.module)}, driver


def _xla(failing: Failing, settings: Settings, hlo: str) -> tuple[dict[str, str | None], str]:
    flags = typed_flags(settings.options)
    platform = settings.backend.removeprefix("xla-")
    more = ""
    places = "device"
    if platform != "cpu":
        program = converted("converted_stablehlo", hlo, settings.backend)
    else:
        keeps_fusions = "kept" in failing.result.delivery.get("fusions", "")
        program, skips_layouts = converted("for_xla_cpu", hlo, settings.backend, keeps_fusions)
        flags = joined(flags, {DISABLED_PASSES: "layout-assignment"} if skips_layouts else {})
        more = _XLA_LAPACK * ('"lapack_' in hlo)
        inputs = Signature.of(failing.module).inputs
        outputs = Signature.of(failing.module).outputs
        if not all(each.is_row_major for each in inputs + outputs):
            results = list(map(laid_out, outputs))
            result = results[0] if len(results) == 1 else f"({', '.join(results)})"
            orders = [each.minor_to_major[::-1] for each in inputs]
            more += _XLA_LAYOUTS.format(inputs=list(map(laid_out, inputs)), result=result, orders=orders)
            places = "places"
    return {"PROGRAM": program}, _XLA.format(platform=platform, flags=list(flags.items()), more=more, places=places)


def _iree(failing: Failing, settings: Settings) -> str:
    flags = [f"--{key}={value}" for key, value in iree_flags(settings.options).items() if key != "iree-input-type"]
    signature = Signature.of(failing.module)
    names = [HAL_TYPES[each.type.name] for each in signature.inputs]
    types = map(_dtype, signature.outputs)
    return _IREE.format(flags=flags, names=names, count=len(signature.outputs), types=", ".join(types))


def _literal(text: str | None) -> str:
    is_plain = text and text.endswith("\n") and "'''" not in text and printable(text) == text
    return f"r'''\n{text}'''" if is_plain else repr(text)


def _dtype(shape: ArrayShape) -> str:
    name = shape.type.dtype_name
    return "np.bool_" if name == "bool" else f"np.{name}" if hasattr(np, name) else f"ml_dtypes.{name}"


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


def _spellings(array: Array) -> list[list[Any]]:
    exact = np.ravel(array).astype(type_of(array).widest).tolist()
    if not type_of(array).is_float:
        return [exact]
    return [[float(text.partition("(")[0]) for text in format_elements(np.ravel(array))], exact]


def _allowed(failing: Failing, profile: Profile) -> Sequence[tuple[Any, ...]]:
    wrong = [each for each in failing.result.differences if not each.cut and not each.misfit]
    if not failing.has_a_wrong_element:
        return []
    own = evaluate_flat(failing.module, failing.inputs)
    granted = set(REWRITES) - {BYTE_ORDER}
    verdict = judge_flat(failing.module, failing.inputs, own, profile, None, granted)
    rows = []
    for each in wrong if verdict.outputs else ():
        for index in (tuple(element.index) for element in each.worst[:_MOST_CHECKED]):
            for part, allowed in zip(("real", "imag"), verdict.outputs[each.output].sets, strict=False):
                spans = (ends(span, allowed.element) for span in allowed.spans if not span.is_empty[index])
                ranges = [(low[index].item(), high[index].item()) for low, high in spans]
                ranges += [(np.nan, np.nan)] * bool(allowed.nan[index])
                rows.append((each.output, index, part, list(dict.fromkeys(ranges))))
    return rows
