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
XLA_SHARDED_DRIVER = """
import jax
from jaxlib import xla_client

jax.config.update("jax_enable_x64", True)
jax.config.update("jax_num_cpu_devices", {count})


def run():
    devices, options = jax.devices({platform!r})[:{count}], xla_client.CompileOptions()
    options.env_option_overrides = {flags!r}{more}
    options.num_partitions = {count}
    options.device_assignment = xla_client.DeviceAssignment.create(np.array([[each.id for each in devices]]))
    build = options.executable_build_options
    build.use_spmd_partitioning, build.use_shardy_partitioner = True, "sdy.mesh" in PROGRAM
    build.allow_spmd_sharding_propagation_to_parameters = {free_arguments!r}
    build.allow_spmd_sharding_propagation_to_output = {free_results!r}
    executable = devices[0].client.compile_and_load(PROGRAM, xla_client.DeviceList(tuple(devices)), options)
    alike = jax.NamedSharding(jax.sharding.Mesh(devices, "device"), jax.sharding.PartitionSpec())
    arguments = []
    for array, sharding in zip(INPUTS, executable.get_parameter_shardings() or ()):
        padded, parts = shards_of(array, sharding)
        shards = jax.device_put(parts, devices)
        arguments.append(jax.make_array_from_single_device_arrays(parts[0].shape, alike, shards))
    by_device = executable.execute_sharded(arguments).disassemble_into_single_device_arrays()
    results = []
    for (_, dims), shards, sharding in zip(OUTPUTS, by_device, executable.get_output_shardings()):
        padded, parts = shards_of(np.zeros(dims, shards[0].dtype), sharding)
        for part, shard in reversed(list(zip(parts, shards))):
            part[...] = shard
        results.append(padded[tuple(map(slice, dims))])
    return results


def shards_of(array, proto):
    sharding, count = xla_client.HloSharding.from_proto(proto), {count}
    if not sharding.is_tiled():
        return array, [array] * count
    tiles, order = sharding.tile_assignment_dimensions(), list(sharding.tile_assignment_devices())
    sizes = [-(-size // tile) for size, tile in zip(array.shape, tiles)]
    padded = np.pad(array, [(0, own * tile - size) for own, tile, size in zip(sizes, tiles, array.shape)])
    places = [np.unravel_index(order.index(device), tiles) for device in range(count)]
    return padded, [padded[tuple(slice(i * n, (i + 1) * n) for i, n in zip(place, sizes))] for place in places]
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
    program.is_stablehlo, program.is_sharded = {is_stablehlo}, {is_sharded}
    program.replicas, program.partitions, program.variables, program.note = {grid[0]}, {grid[1]}, [], print
    return backend.compile(program)(INPUTS) if hasattr(backend, "compile") else backend.execute(program, INPUTS)
"""
HARNESS_DRIVER = """
from pathlib import Path

from conformance.program import Source  # From hlo-conformance, which this backend needs to be driven.
from conformance.worker import Worker


def run():
    worker = Worker({backend!r}, {options!r}, list(map(Path, {loaded!r})))
    source = Source(PROGRAM, STABLEHLO, {grid[0]}, {grid[1]}, is_sharded={is_sharded})
    outcome = worker.run(source, {runs}, {timeout!r})
    worker.stop()
    if outcome.status != "done":
        sys.exit(f"{{outcome.status}}: {{outcome.message}}\\n{{outcome.output_text}}")
    return outcome.outputs[-1]
"""
