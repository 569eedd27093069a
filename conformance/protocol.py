"""What passes between the harness and a backend: the program, the backend's methods, and what it declares."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Protocol, runtime_checkable

from conformance.delivery.errors import ConversionError
from conformance.delivery.translating import translated_text
from reference import Module, parse_hlo, parse_stablehlo
from reference.base.errors import Unsupported as Unsupported
from reference.base.errors import wrong_type
from reference.ir.element_types import Array
from reference.ir.module import Dialect


class ToolCrash(Exception):
    """A program that a backend started, such as its compiler, was killed. The arguments are its name and the signal."""


class Source(NamedTuple):
    """What a worker is sent of a program."""

    hlo_text: str
    stablehlo_text: str | None = None  # Set unless it follows from the HLO.
    replicas: int = 1
    partitions: int = 1
    graphdef_text: str | None = None  # Set if the program is a legalized graph.
    variables: Sequence[str] = ()
    xla_flags: tuple[tuple[str, str], ...] = ()
    is_translated: bool = False  # Whether a case that was written in HLO has `stablehlo_text` set.
    keeps_chlo: bool = False
    is_sharded: bool = False

    def parsed(self) -> Module:
        """From the text that says more."""
        return parse_hlo(self.hlo_text) if self.stablehlo_text is None else parse_stablehlo(self.stablehlo_text)


class Program:
    """One program, in the forms that backends take. Each is made on first use."""

    def __init__(
        self,
        hlo_text: str | Source,
        on_note: Callable[[str, str], None] = lambda feature, how: None,
        on_converting: Callable[[bool], None] = lambda is_under_way: None,
        on_reading: Callable[[Dialect], None] = lambda dialect: None,
    ) -> None:
        if not isinstance(hlo_text, str | Source):
            raise wrong_type("a program", "HLO text, as print_hlo returns", hlo_text)
        self._source = Source(hlo_text) if isinstance(hlo_text, str) else hlo_text
        self._on_note = on_note
        self._on_converting = on_converting
        self._on_reading = on_reading
        self._conversions_under_way = 0
        self.replicas = self._source.replicas
        self.partitions = self._source.partitions
        # If so, its arguments and results are whole arrays, and the backend is to partition it.
        self.is_sharded = self._source.is_sharded
        self.is_stablehlo = self._source.stablehlo_text is not None and not self._source.is_translated
        # For a graph: the names of the variables that follow the inputs among the arguments.
        self.variables = list(self._source.variables)
        # For this program alone. A backend built on XLA that passes them on lets `explain` find the pass at fault.
        self.xla_flags = dict(self._source.xla_flags)

    def note(self, feature: str, how: str) -> None:
        """Say in the result how the program's "fusions", "layouts" or "ops" reached the compiler."""
        self._on_note(str(feature), str(how))

    @contextmanager
    def converting(self) -> Iterator[None]:
        """Around the harness's own work on the program. An error, crash or hang in there declines the case."""
        self._conversions_under_way += 1
        self._on_converting(True)
        try:
            yield
        except Unsupported:
            raise
        except Exception as error:
            raise ConversionError(f"{type(error).__name__}: {error}") from error
        finally:
            self._conversions_under_way -= 1
            self._on_converting(self._conversions_under_way > 0)

    @property
    def hlo_text(self) -> str:
        self._on_reading(Dialect.HLO)
        return self._source.hlo_text

    @property
    def graphdef_text(self) -> str:
        """A graph case's GraphDef. For any other case, asking declines it."""
        if self._source.graphdef_text is None:
            raise Unsupported("the case is not a TensorFlow graph")
        return self._source.graphdef_text

    @cached_property
    def hlo_proto(self) -> bytes:
        """A serialized HloModuleProto. Needs the `xla` extra."""
        from conformance.delivery import through_jaxlib

        with self.converting():
            return through_jaxlib.to_proto(self.hlo_text)

    @cached_property
    def stablehlo_text(self) -> str:
        """StableHLO with flat arguments and results. A backend that reads this is judged on the ops that it holds."""
        text = self._source.stablehlo_text
        if text is None:
            with self.converting():
                text = translated_text(module_of(self), self._source.keeps_chlo)
        self._on_reading(Dialect.STABLEHLO)
        return text

    @cached_property
    def _module(self) -> Module:
        return parse_hlo(self._source.hlo_text)


def module_of(program: Program) -> Module:
    """Its HLO, for a look at its signature or its ops. That does not count as reading it."""
    return program._module


@runtime_checkable
class Backend(Protocol):
    """What the harness runs programs on. docs/backends.md lists the members that it may also have."""

    @abstractmethod
    def execute(self, program: Program, arguments: list[Array], /) -> Sequence[Array]:
        """The program's results, as a flat list. Raise Unsupported to decline it."""


@runtime_checkable
class CompilingBackend(Backend, Protocol):
    """A backend that compiles a program once for all of its runs. A subclass need only define `compile`."""

    @abstractmethod
    def compile(self, program: Program, /) -> Callable[[list[Array]], Sequence[Array]]:
        """A function from arguments to results. Raise Unsupported to decline the program."""

    def execute(self, program: Program, arguments: list[Array]) -> Sequence[Array]:
        return self.compile(program)(arguments)


@dataclass(frozen=True)
class Capabilities:
    """Which programs a backend can be given, and how."""

    devices: int = 1
    host_transfers: bool = False
    spmd: bool = False  # Whether it partitions a sharded program.
    chlo: bool = False  # Whether its StableHLO may hold CHLO's ops.
    batch: int | None = None  # How many programs it likes to see at once, if it says.
    # False where only the case's own run has an answer, so that there can be no copy, probe or piece.
    runs_other_programs: bool = True


@dataclass(frozen=True)
class Facts:
    """What a loaded backend says of itself. None stands for a member that it does not have."""

    name: str | None = None
    version: str = ""
    device: str | None = None
    profile: Path | None = None
    expectations: Path | None = None
    capabilities: Capabilities = field(default_factory=Capabilities)
    code: str = ""  # A digest of its files.
    support: Path | None = None
