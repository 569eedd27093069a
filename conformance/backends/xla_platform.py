"""Any platform that JAX has, by its name there: cuda, rocm, tpu or a registered plugin's."""

import re
from collections.abc import Callable
from typing import Any

import numpy as np

from conformance.backends.flags import joined, typed_flags
from conformance.backends.xla_options import SHIPPED_PROFILES, compile_options
from conformance.backends.xla_partitioned import Partitioned, ask_for_partitioner
from conformance.delivery.errors import ConversionError
from conformance.delivery.installed_jax import VERSION, JaxRuntimeError, jax, trying_jax, xla_client
from conformance.delivery.through_jaxlib import NOTHING_TO_DO_IN_HLO, check_way_back
from conformance.protocol import CompilingBackend, Program, Unsupported, module_of
from reference import Error, Module
from reference.ir.element_types import Array
from reference.transforms.flat_boundary import passes_tokens_or_dynamic_sizes

# The spec asks for an error where a dot's algorithm is not supported.
_DECLINING = ("UNIMPLEMENTED", "INVALID_ARGUMENT: Algorithm not supported")
_UNKNOWN_OP = re.compile(r"unregistered operation '((?:chlo|stablehlo)\.\w+)'")


class XlaPlatform(CompilingBackend):
    spmd = True

    def __init__(self, platform: str, /, **flags: str) -> None:
        """Each option is an XLA flag, such as xla_cpu_enable_fast_math=true."""
        jax.config.update("jax_platforms", platform)
        jax.config.update("jax_enable_x64", True)
        try:
            self._devices = jax.local_devices(backend=platform)
        except (RuntimeError, AssertionError) as error:
            raise Error(f"JAX cannot start the platform '{platform}': {error or 'it found no device'}") from None
        self._client = self._devices[0].client
        self._flags = typed_flags(flags)
        self.name = f"xla-{platform}"
        self.devices = len(self._devices)
        self.device = self._devices[0].device_kind
        self.profile = SHIPPED_PROFILES.get(platform)
        self.version = VERSION
        own = " ".join(self._client.platform_version.split())
        if own != platform:
            self.version += f", {own}"
        try:
            with trying_jax():
                self.execute(Program(NOTHING_TO_DO_IN_HLO), [np.zeros((), np.float32)])
        except (JaxRuntimeError, Unsupported) as error:
            cause = "XLA refuses an --option" if flags else f"the platform '{platform}' cannot run an empty program"
            raise Error(f"{cause}: {error}") from None

    def compile(self, program: Program) -> Callable[[list[Array]], list[Array]]:
        module = passable_module(program)
        text = program.stablehlo_text
        if not program.is_stablehlo and not program.is_sharded:
            with program.converting():
                check_way_back(text)
        options = self._options(
            program.xla_flags, (program.replicas, program.partitions), is_sharded=program.is_sharded
        )
        if program.is_sharded:
            ask_for_partitioner(options, module)
        try:
            executable = self._load(text, options)
        except JaxRuntimeError as error:
            decline_if_unimplemented(error)
            raise
        return Partitioned(executable, module) if program.is_sharded else self._runner(executable)

    def _options(self, flags: dict[str, str], grid: tuple[int, int], *skipped: str, is_sharded: bool = False) -> Any:
        device_ids = [device.id for device in self._devices]
        return compile_options(joined(self._flags, flags), grid, device_ids, skipped, is_sharded)

    def _load(self, text: str, options: Any) -> Any:
        devices = self._devices[: options.num_replicas * options.num_partitions]
        return self._client.compile_and_load(text, xla_client.DeviceList(tuple(devices)), options)

    def _runner(self, executable: Any, places: Any = None) -> Callable[[list[Array]], list[Array]]:
        devices = executable.local_devices()
        if len(devices) == 1:
            return lambda arguments: list(
                map(np.asarray, executable.execute(jax.device_put(arguments, places or devices[0])))
            )
        # JAX is told that each device holds the whole array; that only gives it the right shape.
        sharding = jax.sharding.NamedSharding(jax.sharding.Mesh(devices, "device"), jax.sharding.PartitionSpec())

        def spread(array: Array) -> Any:
            shards = jax.device_put(list(array), devices)
            return jax.make_array_from_single_device_arrays(array.shape[1:], sharding, shards)

        def run(arguments: list[Array]) -> list[Array]:
            results = executable.execute_sharded(list(map(spread, arguments))).disassemble_into_single_device_arrays()
            return [np.stack(list(map(np.asarray, each))) for each in results]

        return run


def passable_module(program: Program) -> Module:
    module = module_of(program)
    if passes_tokens_or_dynamic_sizes(module):
        raise ConversionError("jaxlib cannot pass tokens or dynamic shapes in or out")
    if program.is_stablehlo and "!quant.uniform" in program.stablehlo_text:
        raise Unsupported("XLA has no quantized types")
    return module


def decline_if_unimplemented(error: Exception) -> None:
    if str(error).startswith(_DECLINING):
        raise Unsupported(str(error).splitlines()[0]) from None
    unknown = _UNKNOWN_OP.search(str(error))
    if unknown:
        raise Unsupported(f"{VERSION} has no op {unknown[1]}") from None
