"""XLA's compile options, which jaxlib and PJRT plugins take alike."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from conformance.backends.flags import DISABLED_PASSES
from conformance.delivery.installed_jax import xla_client

# By the name that a platform gives itself. XLA promises less accuracy there than the default profile asks for.
SHIPPED_PROFILES = {"cuda": "xla-gpu", "rocm": "xla-gpu", "gpu": "xla-gpu", "tpu": "xla-tpu"}


def compile_options(
    flags: Mapping[str, Any],
    grid: tuple[int, int],
    device_ids: Sequence[int],
    skipped: Sequence[str] = (),
    is_sharded: bool = False,
) -> Any:
    """`grid` is the replicas and partitions. `skipped` names passes."""
    options = xla_client.CompileOptions()
    flags = dict(flags)
    replicas, partitions = grid
    options.num_replicas = replicas
    options.num_partitions = partitions
    options.device_assignment = xla_client.DeviceAssignment.create(
        np.reshape(device_ids[: replicas * partitions], grid)
    )
    options.executable_build_options.use_spmd_partitioning = partitions > 1
    if partitions > 1 and not is_sharded:
        # Such a program is already each partition's share, but XLA runs it only in SPMD mode.
        skipped = [*skipped, "spmd-partitioner"]
    if skipped:
        flags[DISABLED_PASSES] = ",".join(filter(None, (flags.get(DISABLED_PASSES), *skipped)))
    options.env_option_overrides = list(flags.items())
    return options
