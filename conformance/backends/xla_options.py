"""XLA's compile options, which jaxlib and PJRT plugins take alike."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from jaxlib import xla_client

from conformance.backends.flags import DISABLED_PASSES


def compile_options(
    flags: Mapping[str, Any], grid: tuple[int, int], device_ids: Sequence[int], skipped: Sequence[str] = ()
) -> Any:
    """`grid` is the replicas and partitions. `skipped` names passes."""
    options = xla_client.CompileOptions()
    flags = dict(flags)
    options.num_replicas, options.num_partitions = grid
    options.device_assignment = xla_client.DeviceAssignment.create(np.reshape(device_ids[: grid[0] * grid[1]], grid))
    options.executable_build_options.use_spmd_partitioning = grid[1] > 1
    # A program for several partitions is already each one's share, but XLA runs it only in SPMD mode.
    skipped = [*skipped, *["spmd-partitioner"] * (grid[1] > 1)]
    if skipped:
        flags[DISABLED_PASSES] = ",".join(filter(None, (flags.get(DISABLED_PASSES), *skipped)))
    options.env_option_overrides = list(flags.items())
    return options
