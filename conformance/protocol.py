"""What a backend is given, and how it declines."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import NamedTuple

from conformance.delivery.errors import ConversionError
from reference.base.errors import Unsupported as Unsupported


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

    def __init__(
        self,
        hlo_text: str | Source,
        on_note: Callable[[str, str], None] = lambda feature, how: None,
        on_converting: Callable[[bool], None] = lambda is_under_way: None,
    ) -> None:
        if not isinstance(hlo_text, str | Source):
            from reference.base.errors import wrong_type  # Not at the top: see this package's __init__.

            raise wrong_type("a program", "HLO text, as print_hlo returns", hlo_text)
        self._source = Source(hlo_text) if isinstance(hlo_text, str) else hlo_text
        self._on_note = on_note
        self._on_converting = on_converting
        self._conversions_under_way = 0
        self.replicas = self._source.replicas
        self.partitions = self._source.partitions
        self.is_stablehlo = self._source.stablehlo_text is not None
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
            return through_jaxlib.to_proto(self._source.hlo_text)

    @cached_property
    def stablehlo_text(self) -> str:
        """A StableHLO case's own text. Else pure StableHLO, with no fusions or layouts; that needs the `xla` extra."""
        if self._source.stablehlo_text is not None:
            return self._source.stablehlo_text
        from conformance.delivery import through_jaxlib

        with self.converting():
            text = through_jaxlib.to_pure_stablehlo(self._source.hlo_text, self.note)
        self.note("fusions", "as calls: StableHLO has none")
        self.note("layouts", "dropped: StableHLO has none")
        return text
