"""XLA:CPU, through jaxlib."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

# First, so that a missing jax gets its one-line message.
from conformance.conversions import ASYNCHRONOUS, to_mlir, without  # isort: skip

import jax
from jax.experimental.layout import Format, Layout
from jaxlib import _jax, lapack, xla_client

from conformance.backends.xla_fusions import FusionPlan, plan_fusions
from conformance.program import Program, Unsupported
from reference import Error, Module, parse_hlo
from reference.hlo.element_types import TOKEN, Array
from reference.hlo.shapes import ArrayShape, TupleShape, leaves

_DISABLED_PASSES = "xla_disable_hlo_passes"
# jaxlib takes none of these as input.
_EXPANDED = ASYNCHRONOUS | {"bitcast", "TopK", "scaled-dot"}


class XlaCpu:
    name = "xla-cpu"
    version = f"jaxlib {jax.lib.__version__}"
    expectations = Path(__file__).with_suffix(".toml")
    devices = 8

    def __init__(self, **flags: str) -> None:
        """Each option is an XLA flag, such as xla_cpu_enable_fast_math=true."""
        jax.config.update("jax_platforms", "cpu")
        jax.config.update("jax_enable_x64", True)
        jax.config.update("jax_num_cpu_devices", self.devices)
        self._device = jax.devices("cpu")[0]
        self._flags: dict[str, Any] = {
            key: {"true": True, "false": False}.get(v.lower(), v) for key, v in flags.items()
        }
        if flags:
            try:
                self._compile(plan_fusions(parse_hlo("ENTRY main { x = f32[] parameter(0) }")))
            except _jax.JaxRuntimeError as error:
                raise Error(f"XLA refuses an --option: {error}") from None

    def execute(self, program: Program, arguments: list[Array]) -> list[Array]:
        return self.compile(program)(arguments)

    def compile(self, program: Program) -> Callable[[list[Array]], list[Array]]:
        module = parse_hlo(program.hlo_text)
        inputs, outputs = leaves(*module.parameter_shapes), leaves(module.result_shape)
        if any(shape.type is TOKEN or shape.bounded for shape in inputs + outputs):
            raise Unsupported("jaxlib cannot pass tokens or dynamic shapes in or out")
        if any(str(each.attributes.get("custom_call_target")).startswith("lapack_") for each in module.instructions()):
            _load_lapack()
        own_text = program.stablehlo_text if program.is_stablehlo and not _has_tuples(module) else None
        module = module if own_text else without(module, _EXPANDED, program.note)
        plan = plan_fusions(module)
        if program.replicas * program.partitions > 1:
            return self._on_several_devices(plan, program, own_text)
        program.note("fusions", plan.note)
        program.note("layouts", "requested")
        try:
            executable = self._compile(plan, own_text)
        except _jax.JaxRuntimeError:
            if "kept" not in plan.note:
                raise
            plan = plan_fusions(module, refusal="XLA:CPU refused the fusion")
            program.note("fusions", plan.note)
            executable = self._compile(plan)
        taken = [_minor_to_major(layout) for layout in executable.get_parameter_layouts()]
        given = [_minor_to_major(layout) for layout in executable.get_output_layouts()]
        program.note("layouts", _layout_note(inputs + outputs, taken + given))
        # XLA reads an argument's bytes in the layout that it compiled for, and does not check.
        sharding = jax.sharding.SingleDeviceSharding(self._device)
        places = [
            self._device if order == tuple(sorted(order, reverse=True)) else Format(Layout(order[::-1]), sharding)
            for order in taken
        ]
        return lambda arguments: [np.asarray(r) for r in executable.execute(jax.device_put(arguments, places))]

    def _on_several_devices(
        self, plan: FusionPlan, program: Program, text: str | None
    ) -> Callable[[list[Array]], list[Array]]:
        program.note("fusions", plan.note)
        program.note("layouts", "dropped on several devices")
        executable = self._compile(plan, text, (program.replicas, program.partitions))
        devices = executable.local_devices()
        # JAX is told that each device holds the whole array; that only gives it the right shape.
        sharding = jax.sharding.NamedSharding(jax.sharding.Mesh(devices, "device"), jax.sharding.PartitionSpec())

        def spread(array: Array) -> Any:
            return jax.make_array_from_single_device_arrays(
                array.shape[1:], sharding, jax.device_put(list(array), devices)
            )

        def run(arguments: list[Array]) -> list[Array]:
            results = executable.execute_sharded(list(map(spread, arguments))).disassemble_into_single_device_arrays()
            return [np.stack(list(map(np.asarray, each))) for each in results]

        return run

    def _compile(self, plan: FusionPlan, text: str | None = None, grid: tuple[int, int] = (1, 1)) -> Any:
        options, flags = xla_client.CompileOptions(), dict(self._flags)
        devices = jax.devices("cpu")[: grid[0] * grid[1]]
        options.num_replicas, options.num_partitions = grid
        options.device_assignment = xla_client.DeviceAssignment.create(np.arange(len(devices)).reshape(grid))
        options.executable_build_options.use_spmd_partitioning = grid[1] > 1
        # A program for several partitions is already each one's share, but XLA runs it only in SPMD mode.
        skipped = ["layout-assignment"] * plan.skips_layout_assignment + ["spmd-partitioner"] * (grid[1] > 1)
        if skipped:
            flags[_DISABLED_PASSES] = ",".join(filter(None, (flags.get(_DISABLED_PASSES), *skipped)))
        options.env_option_overrides = list(flags.items())
        if len(devices) == 1:
            _request_layouts(options, plan.module)
        try:
            return self._device.client.compile_and_load(
                text or to_mlir(plan.module), xla_client.DeviceList(tuple(devices)), options
            )
        except _jax.JaxRuntimeError as error:
            if str(error).startswith("UNIMPLEMENTED") and "kept" not in plan.note:
                raise Unsupported(str(error).splitlines()[0]) from None
            raise


def _load_lapack() -> None:
    """JAX finds LAPACK's kernels only when it lowers a call to one."""
    lapack._lapack.initialize()


def _has_tuples(module: Module) -> bool:
    results = module.result_shape.parts if isinstance(module.result_shape, TupleShape) else ()
    return any(isinstance(shape, TupleShape) for shape in (*module.parameter_shapes, *results))


def _request_layouts(options: Any, module: Module) -> None:
    """The conversion to StableHLO drops the layouts in the text, so they are passed beside it."""

    def xla_shape(shape: ArrayShape) -> Any:
        packing = f":E({shape.type.bits})" if 1 < shape.type.bits < 8 else ""
        return xla_client.Shape(f"{shape}{{{','.join(map(str, shape.minor_to_major))}{packing}}}")

    inputs, outputs = leaves(*module.parameter_shapes), leaves(module.result_shape)
    # XLA ignores the result's layout unless the arguments' are given too.
    if not all(shape.is_row_major for shape in inputs + outputs):
        options.argument_layouts = list(map(xla_shape, inputs))
        results = list(map(xla_shape, outputs))
        options.executable_build_options.result_layout = (
            results[0] if len(results) == 1 else xla_client.Shape.tuple_shape(results)
        )


def _minor_to_major(layout: Any) -> tuple[int, ...]:
    return tuple(layout._xla_layout().minor_to_major())


def _layout_note(shapes: list[ArrayShape], compiled: list[tuple[int, ...]]) -> str:
    """From what the executable says that it uses, not from what was asked for."""
    if [shape.minor_to_major for shape in shapes] != compiled:
        return "dropped: XLA:CPU chose others"
    if all(shape.is_row_major for shape in shapes):
        return "dropped: XLA:CPU chooses inner layouts itself, and has no tiles"
    return "kept for arguments and results"
