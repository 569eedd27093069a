"""The code with which a reproducer's script drives each kind of backend."""

XLA_DRIVER = """
import jax
from jaxlib import xla_client

jax.config.update("jax_enable_x64", True)


def run():
    device, options = jax.devices({platform!r})[0], xla_client.CompileOptions()
    options.env_option_overrides = {flags!r}{more}
    executable = device.client.compile_and_load(PROGRAM, xla_client.DeviceList((device,)), options)
    return executable.execute(jax.device_put(INPUTS, {places}))
"""
XLA_LAPACK = """
    from jaxlib import lapack

    lapack._lapack.initialize()"""
XLA_LAYOUTS = """
    from jax.experimental.layout import Format, Layout

    options.argument_layouts = list(map(xla_client.Shape, {inputs!r}))
    options.executable_build_options.result_layout = xla_client.Shape({result!r})
    places = [Format(Layout(order), jax.sharding.SingleDeviceSharding(device)) for order in {orders!r}]"""
IREE_DRIVER = """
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
OWN_DRIVER = """
import importlib
import inspect
import operator
import types

sys.path.append({folder!r})


def run():
    backend = operator.attrgetter({attribute!r})(importlib.import_module({module!r}))
    backend = backend(**{options!r}) if inspect.isclass(backend) else backend
    program = types.SimpleNamespace(hlo_text=PROGRAM, stablehlo_text=STABLEHLO, xla_flags={{}})
    program.is_stablehlo = {is_stablehlo}
    program.replicas, program.partitions, program.variables, program.note = {grid[0]}, {grid[1]}, [], print
    return backend.compile(program)(INPUTS) if hasattr(backend, "compile") else backend.execute(program, INPUTS)
"""
HARNESS_DRIVER = """
from pathlib import Path

from conformance.program import Source  # From hlo-conformance, which this backend needs to be driven.
from conformance.worker import Worker


def run():
    worker = Worker({backend!r}, {options!r}, list(map(Path, {loaded!r})))
    outcome = worker.run(Source(PROGRAM, STABLEHLO, {grid[0]}, {grid[1]}), [INPUTS], {timeout!r})
    worker.stop()
    if outcome.status != "done":
        sys.exit(f"{{outcome.status}}: {{outcome.message}}\\n{{outcome.output_text}}")
    return outcome.outputs[0]
"""
