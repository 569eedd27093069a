"""What becomes of a sharded program on a backend that cannot partition it."""

from dataclasses import dataclass, replace

from cases.case import Content
from conformance.protocol import Capabilities
from reference.base.errors import Unsupported
from reference.devices.partitions import partitions_of
from reference.ir.traits import Trait
from reference.transforms.sharding.dropping import unsharded
from reference.transforms.sharding.writing_out import without_manual_regions


@dataclass(frozen=True)
class Runnable:
    content: Content
    is_unsharded: bool = False  # Whether the case was sharded, and this is not.


@dataclass(frozen=True)
class NeedsPartitioner:
    reason: str


def as_runnable(content: Content, capabilities: Capabilities) -> Runnable | NeedsPartitioner:
    module = content.module
    count = partitions_of(module)
    if count == 1:
        return Runnable(_unsharded(content) if module.has(Trait.MANUAL) else content)
    if capabilities.spmd and count <= capabilities.devices:
        return Runnable(content)
    lack = "the backend does not set `spmd`"
    if capabilities.spmd:
        lack = f"the backend's `devices` is {capabilities.devices}"
    if content.needs_partitioner:
        return NeedsPartitioner(f"the program is sharded over {count} devices, but {lack}")
    if module.has(Trait.MANUAL):
        try:
            content = replace(content, module=without_manual_regions(module))
        except Unsupported as error:
            need = f"the program has a manual region, which runs on each of {count} devices, but {lack}"
            return NeedsPartitioner(f"{need}, and it cannot be written for one device: {error}")
    return Runnable(_unsharded(content), is_unsharded=True)


def _unsharded(content: Content) -> Content:
    return replace(content, module=unsharded(content.module), stablehlo_text=None)
