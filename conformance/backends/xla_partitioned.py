"""Running a sharded program that XLA has partitioned: whole arrays are cut into shards, and the results' are joined."""

from collections.abc import Sequence
from itertools import count
from typing import Any

import numpy as np

from conformance.delivery.installed_jax import jax, xla_client
from reference import Module
from reference.ir.element_types import Array, type_of
from reference.ir.shapes import ArrayShape, leaves
from reference.ir.sharding import stated
from reference.ir.sharding.tiling import Tiling, parse_tilings
from reference.verdict.distances import norm


def ask_for_partitioner(options: Any, module: Module) -> None:
    """As JAX does, it lets XLA choose the sharding of each argument and result that states none."""
    build = options.executable_build_options
    build.use_shardy_partitioner = bool(stated.meshes_of(module))
    build.allow_spmd_sharding_propagation_to_parameters = stated.unstated_arguments(module)
    build.allow_spmd_sharding_propagation_to_output = stated.unstated_results(module)


class Partitioned:
    """A function from whole arguments to whole results."""

    def __init__(self, executable: Any, module: Module) -> None:
        self._executable = executable
        self._devices = executable.local_devices()
        self._results = leaves(module.result_shape)
        self._of_arguments = _tilings(executable.get_parameter_shardings(), len(leaves(*module.parameter_shapes)))
        self._of_results = _tilings(executable.get_output_shardings(), len(self._results))

    def __call__(self, arguments: list[Array]) -> list[Array]:
        spread = list(map(self._spread, arguments, self._of_arguments))
        by_device = self._executable.execute_sharded(spread).disassemble_into_single_device_arrays()
        shards = [list(map(np.asarray, each)) for each in by_device]
        return list(map(_joined, count(), shards, self._results, self._of_results))

    def _spread(self, array: Array, tiling: Tiling) -> Any:
        dims = tiling.shard_dims(array.shape)
        shards = [_padded(array[tiling.window(device, array.shape)], dims) for device in range(len(self._devices))]
        # JAX is told that each device holds the whole array; that only gives it the right shape.
        mesh = jax.sharding.Mesh(self._devices, "device")
        sharding = jax.sharding.NamedSharding(mesh, jax.sharding.PartitionSpec())
        return jax.make_array_from_single_device_arrays(dims, sharding, jax.device_put(shards, self._devices))


def _tilings(shardings: Sequence[Any] | None, arrays: int) -> list[Tiling]:
    texts = [str(xla_client.HloSharding.from_proto(each)) for each in shardings or ()]
    tilings = [tiling or Tiling() for text in texts for tiling in parse_tilings(text)]
    return tilings if len(tilings) == arrays else (tilings or [Tiling()]) * arrays


def _padded(part: Array, dims: tuple[int, ...]) -> Array:
    """The padding of an uneven shard may hold anything. It is not zero here, so that it shows if it is read."""
    shard = np.full(dims, type_of(part).highest, part.dtype)
    shard[tuple(map(slice, part.shape))] = part
    return shard


def _joined(number: int, shards: Sequence[Array], shape: ArrayShape, tiling: Tiling) -> Array:
    """Only one array goes back, so a fault in another device's copy of a part must be said here."""
    whole = np.empty(shape.dims, shards[0].dtype)
    holders: dict[tuple[int, ...], int] = {}
    for device, shard in enumerate(shards):
        window = tiling.window(device, shape.dims)
        place = whole[window] if window else whole
        part = np.asarray(shard[tuple(map(slice, place.shape))])
        first = holders.setdefault(tuple(each.start for each in window), device)
        if first == device:
            place[...] = part
        elif not _agree(part, place):
            raise RuntimeError(f"devices {first} and {device} hold the same part of output {number}, but differ in it")
    return whole


def _agree(part: Array, other: Array) -> bool:
    """Each device may add in an order of its own, so floats need share only half of their digits."""
    element = type_of(part)
    if not element.part.is_float:
        return bool(np.array_equal(part, other))
    theirs = part.astype(element.widest)
    ours = other.astype(element.widest)
    share = element.unit_roundoff**0.5
    return bool(np.allclose(theirs, ours, rtol=share, atol=share * norm(ours[np.isfinite(ours)]), equal_nan=True))
