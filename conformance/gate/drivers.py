"""Where a case's outputs come from, and whether that source can be given the case's program."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from cases.case import Content
from conformance.delivery.translating import loses_form_in_hlo, translated
from conformance.protocol import Capabilities, Source
from conformance.workers.worker import Outcome
from reference import Module, print_hlo
from reference.devices.grid import grid_of
from reference.devices.partitions import compiled_grid, is_sharded
from reference.formats.stablehlo.printer import text_of
from reference.interpreter.boundary import Signature
from reference.ir.element_types import Array
from reference.ir.module import Dialect
from reports.declared import Support


class Driver(Protocol):
    """A worker, or the files that a device wrote."""

    @property
    def capabilities(self) -> Capabilities: ...

    def run(self, source: Source, runs: Sequence[Sequence[Array]], timeout: float) -> Outcome: ...


class TimedDriver:
    """The driver as one case uses it. It counts the time that the backend takes."""

    def __init__(self, driver: Driver, timeout: float, support: Support | None = None) -> None:
        self.support = support  # No program outside it may be run.
        self._driver = driver
        self._timeout = timeout
        self.seconds = 0.0

    @property
    def capabilities(self) -> Capabilities:
        return self._driver.capabilities

    def run(self, content: Content) -> Outcome:
        outcome = run_on(self._driver, content, self._timeout)
        self.seconds += outcome.seconds
        return outcome


def source_of(content: Content, keeps_chlo: bool = False) -> Source:
    module = content.module
    grid = compiled_grid(module)
    is_hlo = module.written_in is Dialect.HLO
    text = content.stablehlo_text
    if text is None and (not is_hlo or loses_form_in_hlo(module)):
        text = text_of(translated(module, Dialect.STABLEHLO, keeps_chlo))
    return Source(
        hlo_text=print_hlo(module),
        stablehlo_text=text,
        replicas=grid.replicas,
        partitions=grid.partitions,
        graphdef_text=content.graphdef_text,
        variables=content.variables,
        is_translated=is_hlo and text is not None,
        keeps_chlo=keeps_chlo,
        is_sharded=is_sharded(module),
    )


def run_on(driver: Driver, content: Content, timeout: float) -> Outcome:
    return driver.run(source_of(content, driver.capabilities.chlo), content.inputs, timeout)


def as_sent(content: Content, dialect: Dialect, capabilities: Capabilities) -> Content:
    """The program that a backend got, if it read this dialect. It is judged on that."""
    if dialect is Dialect.STABLEHLO and content.stablehlo_text is not None:
        return content
    module = translated(content.module, dialect, capabilities.chlo)
    if module is content.module:
        return content
    return replace(content, module=module, stablehlo_text=None)


def lacking_for(module: Module, capabilities: Capabilities) -> str:
    """Programs whose arrays cross the boundary in a special way go only to backends that say they take them."""
    signature = Signature.of(module)
    needed = grid_of(module).size
    if needed > capabilities.devices:
        return f"the program needs {needed} devices, but the backend's `devices` is {capabilities.devices}"
    if (signature.infeed or signature.outfeed) and not capabilities.host_transfers:
        return "the program has host transfers, but the backend does not set `host_transfers`"
    return ""
