"""Where a case's outputs come from, and whether that source can be given the case's program."""

from collections.abc import Sequence
from typing import Protocol

from cases.case import Content
from conformance.protocol import Capabilities, Source
from conformance.workers.worker import Outcome
from reference import Module, print_hlo
from reference.devices.grid import grid_of
from reference.interpreter.boundary import Signature
from reference.ir.element_types import Array


class Driver(Protocol):
    """A worker, or the files that a device wrote."""

    @property
    def capabilities(self) -> Capabilities: ...

    def run(self, source: Source, runs: Sequence[Sequence[Array]], timeout: float) -> Outcome: ...


class TimedDriver:
    """The driver as one case uses it. It counts the time that the backend takes."""

    def __init__(self, driver: Driver, timeout: float) -> None:
        self._driver = driver
        self._timeout = timeout
        self.seconds = 0.0

    @property
    def capabilities(self) -> Capabilities:
        return self._driver.capabilities

    def run(self, content: Content) -> Outcome:
        outcome = self._driver.run(source_of(content), content.inputs, self._timeout)
        self.seconds += outcome.seconds
        return outcome


def source_of(content: Content) -> Source:
    grid = grid_of(content.module)
    return Source(
        hlo_text=print_hlo(content.module),
        stablehlo_text=content.stablehlo_text,
        replicas=grid.replicas,
        partitions=grid.partitions,
        graphdef_text=content.graphdef_text,
        variables=content.variables,
    )


def lacking_for(module: Module, capabilities: Capabilities) -> str:
    """Programs whose arrays cross the boundary in a special way go only to backends that say they take them."""
    signature = Signature.of(module)
    needed = grid_of(module).size
    if needed > capabilities.devices:
        return f"the program needs {needed} devices, but the backend's `devices` is {capabilities.devices}"
    if (signature.infeed or signature.outfeed) and not capabilities.host_transfers:
        return "the program has host transfers, but the backend does not set `host_transfers`"
    return ""
