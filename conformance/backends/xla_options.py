"""XLA's compile options, which jaxlib and PJRT plugins take alike."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from jaxlib import xla_client

_DISABLED_PASSES = "xla_disable_hlo_passes"


def typed_flags(flags: Mapping[str, str]) -> dict[str, Any]:
    """XLA reads numbers from text, but not booleans. A flag may keep the dashes that it has in XLA_FLAGS."""
    return {key.lstrip("-"): {"true": True, "false": False}.get(text.lower(), text) for key, text in flags.items()}


def compile_options(
    flags: Mapping[str, Any], grid: tuple[int, int], device_ids: Sequence[int], skipped: Sequence[str] = ()
) -> Any:
    """`grid` is the replicas and partitions. `skipped` names passes."""
    options, flags = xla_client.CompileOptions(), dict(flags)
    options.num_replicas, options.num_partitions = grid
    options.device_assignment = xla_client.DeviceAssignment.create(np.reshape(device_ids[: grid[0] * grid[1]], grid))
    options.executable_build_options.use_spmd_partitioning = grid[1] > 1
    # A program for several partitions is already each one's share, but XLA runs it only in SPMD mode.
    if skipped := [*skipped, *["spmd-partitioner"] * (grid[1] > 1)]:
        flags[_DISABLED_PASSES] = ",".join(filter(None, (flags.get(_DISABLED_PASSES), *skipped)))
    options.env_option_overrides = list(flags.items())
    return options
