"""XLA:CPU, through jaxlib."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from conformance.backends.flags import laid_out
from conformance.backends.xla_platform import XlaPlatform, decline_if_unimplemented, passable_module
from conformance.delivery.installed_jax import Format, JaxRuntimeError, Layout, jax, lapack, xla_client
from conformance.delivery.through_jaxlib import MADE_BY_PASSES, check_way_back, to_mlir, without
from conformance.delivery.xla_fusions import FusionPlan, plan_fusions
from conformance.protocol import Program
from reference import Module
from reference.ir.element_types import Array
from reference.ir.shapes import ArrayShape, leaves

_DEVICES = 8


class XlaCpu(XlaPlatform):
    """In its own process, jaxlib takes fusions and layouts, which it cannot pass to another platform."""

    expectations = Path(__file__).with_suffix(".toml")
    chlo = True

    def __init__(self, **flags: str) -> None:
        jax.config.update("jax_num_cpu_devices", _DEVICES)
        super().__init__("cpu", **flags)

    def compile(self, program: Program) -> Callable[[list[Array]], list[Array]]:
        module = passable_module(program)
        grid = (program.replicas, program.partitions)
        inputs = leaves(*module.parameter_shapes)
        outputs = leaves(module.result_shape)
        if any(str(each.attributes.get("custom_call_target")).startswith("lapack_") for each in module.instructions()):
            _load_lapack()
        if program.is_sharded:
            return super().compile(program)
        own_text = program.stablehlo_text if program.is_stablehlo else None
        with program.converting():
            module = module if own_text else without(module, MADE_BY_PASSES, program.note)
            plan = plan_fusions(module)
        program.note("fusions", plan.note)
        if "buffer_donor" in module.annotations and not own_text:
            program.note("aliases", "donors dropped: jaxlib's conversion has none")
        if grid != (1, 1):
            program.note("layouts", "dropped on several devices")
            return self._runner(self._compile(program, plan, own_text, grid))
        program.note("layouts", "requested")
        try:
            executable = self._compile(program, plan, own_text)
        except JaxRuntimeError:
            if "kept" not in plan.note:
                raise
            plan = plan_fusions(module, refusal="XLA:CPU refused the fusion")
            program.note("fusions", plan.note)
            executable = self._compile(program, plan)
        taken = [_minor_to_major(layout) for layout in executable.get_parameter_layouts()]
        given = [_minor_to_major(layout) for layout in executable.get_output_layouts()]
        program.note("layouts", _layout_note(inputs + outputs, taken + given))
        # XLA reads an argument's bytes in the layout that it compiled for, and does not check.
        device = self._devices[0]
        sharding = jax.sharding.SingleDeviceSharding(device)
        places = [
            device if order == tuple(sorted(order, reverse=True)) else Format(Layout(order[::-1]), sharding)
            for order in taken
        ]
        return self._runner(executable, places)

    def _compile(
        self, program: Program, plan: FusionPlan, text: str | None = None, grid: tuple[int, int] = (1, 1)
    ) -> Any:
        skipped = ["layout-assignment"] if plan.skips_layout_assignment else []
        options = self._options(program.xla_flags, grid, *skipped)
        with program.converting():
            if text is None:
                text = to_mlir(plan.module)
                check_way_back(text)
            if grid == (1, 1):
                _request_layouts(options, plan.module)
        try:
            return self._load(text, options)
        except JaxRuntimeError as error:
            if "kept" not in plan.note:
                decline_if_unimplemented(error)
            raise


def _load_lapack() -> None:
    """JAX finds LAPACK's kernels only when it lowers a call to one."""
    lapack._lapack.initialize()


def _request_layouts(options: Any, module: Module) -> None:
    """The conversion to StableHLO drops the layouts in the text, so they are passed beside it."""
    inputs = leaves(*module.parameter_shapes)
    outputs = leaves(module.result_shape)
    # XLA ignores the result's layout unless the arguments' are given too.
    if not all(shape.is_row_major for shape in inputs + outputs):
        options.argument_layouts = [xla_client.Shape(laid_out(each)) for each in inputs]
        results = [xla_client.Shape(laid_out(each)) for each in outputs]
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
