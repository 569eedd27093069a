"""Any PJRT plugin, through its C API. It is given HLO, so fusions reach it as fusions."""

import ctypes
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from conformance.backends.flags import joined, typed_flags
from conformance.backends.xla_options import SHIPPED_PROFILES, compile_options
from conformance.delivery.aliases import note_dropped_aliases
from conformance.delivery.artifacts import artifact_for
from conformance.delivery.errors import ConversionError
from conformance.delivery.installed_jax import trying_jax
from conformance.delivery.through_jaxlib import MADE_BY_PASSES, NOTHING_TO_DO, NOTHING_TO_DO_IN_HLO, to_proto, without
from conformance.delivery.xla_fusions import plan_fusions
from conformance.protocol import CompilingBackend, Program, Unsupported, module_of
from reference import Error, Module, print_hlo
from reference.ir.element_types import ARRAY_TYPES, Array, type_of
from reference.transforms.flat_boundary import has_inner_tuples, passes_tokens_or_dynamic_sizes, with_flat_boundary

try:
    from pypjrt import Plugin, client, errors
except ImportError as error:
    raise Error("this needs pypjrt 0.1.1; in a checkout of hlo-conformance, run: pip install '.[pjrt]'") from error

_FORMATS = ("hlo", "mlir")
_KNOWN_PLUGINS = {"xla_cpu_pjrt.so": "pjrt_xla_cpu.toml"}
# How a plugin that is older than an op, or lacks an emitter or a library, says so.
_LACKING = re.compile("Unknown opcode|Unsupported fusion kind|No FFI handler registered|No registered implementation")


class Pjrt(CompilingBackend):
    def __init__(self, path: str, /, format: str = "", **options: str) -> None:
        """Options that start with xla_ are XLA flags. The others go to the plugin when its client is made."""
        file = Path(path).expanduser()
        if not file.is_file():
            raise Error("there is no such plugin; give its shared library, as in pjrt:build/plugin.so", path or None)
        if format.lower() not in ("", *_FORMATS):
            raise Error(f"format must be {' or '.join(_FORMATS)}, not '{format}'")
        given = typed_flags(options)
        self._flags = {key: value for key, value in given.items() if key.startswith("xla_")}
        named = {key: _as_number(value) for key, value in given.items() if key not in self._flags}
        try:
            self._plugin = Plugin(str(file.resolve()))
            self._plugin.initialize()
            self._client = client.Client(self._plugin, options=client_options(self._plugin, named))
        except (OSError, AttributeError, errors.PjrtError) as error:
            raise Error(f"cannot start it as a PJRT plugin: {error}", path) from None
        self._devices = [client.Device(self._plugin, address) for address in self._client._addressable()]
        self._codes = {each: getattr(self._plugin.abi, f"PJRT_Buffer_Type_{each.name.upper()}") for each in ARRAY_TYPES}
        self._dtypes = {code: each.dtype for each, code in self._codes.items()}
        with trying_jax():
            self._format = self._first_working([format.lower()] if format else list(_FORMATS))
        self.name = f"pjrt:{file.name}"
        self.version = self._version()
        self.devices = len(self._devices)
        self.device = self._devices[0].kind
        self.profile = SHIPPED_PROFILES.get(self._client.platform_name)
        if file.name in _KNOWN_PLUGINS and self._format == "hlo":
            self.expectations = Path(__file__).with_name(_KNOWN_PLUGINS[file.name])

    def _version(self) -> str:
        answer = self._call("PJRT_Client_PlatformVersion", client=self._client.address)
        own = " ".join(ctypes.string_at(answer.platform_version, answer.platform_version_size).decode().split())
        numbers = {
            "API": self._plugin.api_version,
            "StableHLO": self._plugin.attributes.get("stablehlo_current_version"),
        }
        return ", ".join([own, *(f"{key} {'.'.join(map(str, parts))}" for key, parts in numbers.items() if parts)])

    def _artifact(self, text: str) -> bytes:
        parts = self._plugin.attributes.get("stablehlo_current_version")
        return artifact_for(text, ".".join(map(str, parts)) if parts else None)

    def _first_working(self, formats: list[str]) -> str:
        """Some plugins take only StableHLO."""
        samples = {"hlo": to_proto(NOTHING_TO_DO_IN_HLO), "mlir": self._artifact(NOTHING_TO_DO)}
        complaints = []
        for format in formats:
            try:
                self._load(samples[format], format, {}, (1, 1)).close()
            except errors.PjrtError as error:
                complaints.append(str(error))
            else:
                return format
        how = " with these options" if self._flags else ""
        raise Error(f"the plugin cannot compile even an empty program{how}: {complaints[0]}")

    def compile(self, program: Program) -> Callable[[list[Array]], list[Array]]:
        module = module_of(program)
        if passes_tokens_or_dynamic_sizes(module):
            raise ConversionError("the pjrt backend does not pass tokens or dynamic shapes in or out")
        skipped: list[str] = []
        if self._format == "mlir" or program.is_stablehlo:
            text = program.stablehlo_text
            with program.converting():
                code = self._artifact(text)
            format = "mlir"
        else:
            with program.converting():
                module, skipped = self._as_input(module, program)
                code = to_proto(print_hlo(module))
                format = "hlo"
        try:
            executable = self._load(code, format, program.xla_flags, (program.replicas, program.partitions), *skipped)
        except errors.PjrtError as error:
            if isinstance(error, errors.Unimplemented) or _LACKING.search(str(error)):
                raise Unsupported(f"the plugin: {str(error).splitlines()[0]}") from None
            raise
        return lambda arguments: self._run(executable, arguments)

    def _as_input(self, module: Module, program: Program) -> tuple[Module, list[str]]:
        """The module to send, and the passes to skip."""
        is_optimized = module.annotations.get("is_scheduled") == "true"
        module = without(module, MADE_BY_PASSES, program.note)
        refusal = (
            "the module is a compiler's output, whose fusions its passes cannot take again" if is_optimized else ""
        )
        plan = plan_fusions(module, refusal)
        # XLA:CPU's layout assignment aborts on all but the simplest fusions.
        skips = self._client.platform_name == "cpu" and plan.skips_layout_assignment
        if is_optimized:
            program.note("fusions", plan.note)
        else:
            program.note("fusions", "kept, with layout assignment off" if skips else "kept")
        program.note("layouts", "given in the HLO, but arguments and results are row-major")
        if has_inner_tuples(module):
            note_dropped_aliases(module, program.note, "tuples are passed flat")
        skipped = ["layout-assignment"] if skips else []
        return with_flat_boundary(plan.module if is_optimized else module), skipped

    def _call(self, function: str, **fields: Any) -> Any:
        arguments = self._plugin.args(f"{function}_Args", **fields)
        self._plugin.call(function, arguments)
        return arguments

    def _load(self, code: bytes, format: str, flags: dict[str, str], grid: tuple[int, int], *skipped: str) -> Any:
        """pypjrt's own `compile` takes neither HLO nor XLA flags."""
        options = compile_options(
            joined(self._flags, flags), grid, [device.id for device in self._devices], skipped
        ).SerializeAsString()
        name = format.encode()
        program = self._plugin.args(
            "PJRT_Program", code=_address(code), code_size=len(code), format=_address(name), format_size=len(name)
        )
        answer = self._call(
            "PJRT_Client_Compile",
            client=self._client.address,
            program=ctypes.addressof(program),
            compile_options=_address(options),
            compile_options_size=len(options),
        )
        return client.Executable(self._plugin, answer.executable, self._client)

    def _run(self, executable: Any, arguments: list[Array]) -> list[Array]:
        devices = self._devices[: executable.addressable_device_count]
        shares = zip(*arguments, strict=True) if len(devices) > 1 and arguments else [arguments] * len(devices)
        buffers = [[self._put(each, device) for each in share] for share, device in zip(shares, devices, strict=True)]
        results = [list(map(self._get, row)) for row in executable.execute_sharded(buffers)]
        return results[0] if len(devices) == 1 else [np.stack(each) for each in zip(*results, strict=True)]

    def _put(self, array: Array, device: Any) -> Any:
        data = bytearray(array.tobytes() or b"\0")
        return self._client.buffer_from_host(data, self._codes[type_of(np.asarray(array))], array.shape, device)

    def _get(self, buffer: Any) -> Array:
        """In the type and shape that the plugin says it has, and row-major whatever its layout on the device."""
        array = np.zeros(buffer.dimensions, self._dtypes[buffer.element_type])
        if array.size:
            layout, _keep_alive = client._dense_layout(self._plugin.abi, array.shape)
            fields = {"host_layout": ctypes.addressof(layout), "dst": array.ctypes.data, "dst_size": array.nbytes}
            event = self._call("PJRT_Buffer_ToHostBuffer", src=buffer.address, **fields).event
            if event:
                client.Event(self._plugin, event).consume()
        return array


def client_options(plugin: Any, given: dict[str, str | float]) -> dict[str, str | float]:
    """Left alone, each worker's client would take three quarters of a GPU's memory. Other plugins lack the option."""
    return {"preallocate": False, **given} if plugin.is_gpu else given


def _address(data: bytes) -> int | None:
    return ctypes.cast(ctypes.c_char_p(data), ctypes.c_void_p).value


def _as_number(value: str | bool) -> str | float:
    if isinstance(value, str) and re.fullmatch(r"-?\d+(\.\d+)?", value):
        return float(value) if "." in value else int(value)
    return value
