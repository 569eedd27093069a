"""What a backend is given, and how it declines."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from reference.errors import Unsupported as Unsupported


class ConversionError(Exception):
    """The harness could not put a program in the form that the backend asked for."""


class ToolCrash(Exception):
    """A program that a backend started, such as its compiler, was killed. The arguments are its name and the signal."""


class Source(NamedTuple):
    """What a worker is sent of a program."""

    hlo_text: str
    stablehlo_text: str | None = None  # Set if the case was written in StableHLO.
    replicas: int = 1
    partitions: int = 1
    graphdef_text: str | None = None  # Set if the program is a legalized graph.
    variables: Sequence[str] = ()
    xla_flags: tuple[tuple[str, str], ...] = ()


class Program:
    """One program, in the forms that backends take. Each is made on first use."""

    def __init__(self, hlo_text: str | Source, on_note: Callable[[str, str], None] = lambda feature, how: None) -> None:
        self._source, self._on_note = Source(hlo_text) if isinstance(hlo_text, str) else hlo_text, on_note
        self.replicas, self.partitions = self._source.replicas, self._source.partitions
        self.is_stablehlo = self._source.stablehlo_text is not None
        # For a graph: the names of the variables that follow the inputs among the arguments.
        self.variables = list(self._source.variables)
        # For this program alone. A backend built on XLA that passes them on lets `explain` find the pass at fault.
        self.xla_flags = dict(self._source.xla_flags)

    def note(self, feature: str, how: str) -> None:
        """Say in the result how the program's "fusions", "layouts" or "ops" reached the compiler."""
        self._on_note(str(feature), str(how))

    @property
    def hlo_text(self) -> str:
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
        from conformance import conversions

        return conversions.to_proto(self._source.hlo_text)

    @cached_property
    def stablehlo_text(self) -> str:
        """A StableHLO case's own text. Else pure StableHLO, with no fusions or layouts; that needs the `xla` extra."""
        if self._source.stablehlo_text is not None:
            return self._source.stablehlo_text
        from conformance import conversions

        text = conversions.to_pure_stablehlo(self._source.hlo_text, self.note)
        self.note("fusions", "as calls: StableHLO has none")
        self.note("layouts", "dropped: StableHLO has none")
        return text
