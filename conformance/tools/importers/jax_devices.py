"""Running a JAX function, and the other programs that its verdict needs, on the devices of the caller's own JAX.

JAX has started, so none of its settings is changed.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from conformance.backends.xla_options import SHIPPED_PROFILES, compile_options
from conformance.backends.xla_partitioned import Partitioned, ask_for_partitioner
from conformance.backends.xla_platform import decline_if_unimplemented
from conformance.delivery.installed_jax import JaxRuntimeError, jax, xla_client
from conformance.tools.importers.jax_program import JaxProgram, as_array, is_key
from reference import Module, print_stablehlo
from reference.devices.partitions import is_sharded, partitions_of
from reference.ir.element_types import Array

# It holds for one thread, and only inside a `with`. Before jax 0.8 it was experimental.
_with_64_bits = jax.enable_x64 if hasattr(jax, "enable_x64") else jax.experimental.enable_x64


class OwnDevices:
    def __init__(self, program: JaxProgram) -> None:
        self._program = program
        self._compiled = program.stage.compile()
        self._devices = self._compiled.runtime_executable().local_devices()
        self.profile = SHIPPED_PROFILES.get(self._devices[0].platform)
        # A print would show the probes' values too, so a function that has one runs without it.
        self.run = self._loaded(program.module) if program.has_callback else self._as_compiled

    def compiler(self, module: Module) -> Callable[[list[Array]], list[Array]]:
        return self.run if module is self._program.module else self._loaded(module)

    def _as_compiled(self, inputs: list[Array]) -> list[Array]:
        """It never gets the caller's own arrays, which it might be told to donate."""
        program = self._program
        remaining = iter(inputs)
        leaves = []
        for leaf, array, is_taken in zip(program.given, program.arrays, program.is_taken, strict=True):
            copy = np.array(next(remaining) if is_taken else array)
            leaves.append(jax.random.wrap_key_data(copy, impl=jax.random.key_impl(leaf)) if is_key(leaf) else copy)
        arguments, keywords = jax.tree.unflatten(program.stage.in_tree, leaves)
        return [as_array(each) for each in jax.tree.leaves(self._compiled(*arguments, **keywords))]

    def _loaded(self, module: Module) -> Callable[[list[Array]], list[Array]]:
        devices = self._devices[: partitions_of(module)]
        options = compile_options({}, (1, len(devices)), [each.id for each in devices], is_sharded=is_sharded(module))
        if is_sharded(module):
            ask_for_partitioner(options, module)
        device_list = xla_client.DeviceList(tuple(devices))
        try:
            executable = devices[0].client.compile_and_load(print_stablehlo(module), device_list, options)
        except JaxRuntimeError as error:
            decline_if_unimplemented(error)
            raise

        def on_one_device(inputs: list[Array]) -> list[Any]:
            return list(executable.execute(jax.device_put(inputs, devices[0])))

        execute = Partitioned(executable, module) if is_sharded(module) else on_one_device

        def run(inputs: list[Array]) -> list[Array]:
            # A piece may take 64-bit values that the function only has inside, such as a generator's state.
            with _with_64_bits(True):
                return list(map(np.asarray, execute([np.array(each) for each in inputs])))

        return run
