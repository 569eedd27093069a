"""What a backend is given, and how it declines."""

from collections.abc import Callable
from functools import cached_property


class Unsupported(Exception):
    """Raise this from a backend to decline a program. It does not break the gate."""


class ConversionError(Exception):
    """The harness could not put a program in the form that the backend asked for."""


class Program:
    """One program, in the forms that backends take. Each is made on first use."""

    def __init__(self, hlo_text: str, on_note: Callable[[str, str], None] = lambda feature, how: None) -> None:
        self._hlo_text, self._on_note = hlo_text, on_note

    def note(self, feature: str, how: str) -> None:
        """Say in the result how the program's "fusions" or "layouts" reached the compiler."""
        self._on_note(str(feature), str(how))

    @property
    def hlo_text(self) -> str:
        return self._hlo_text

    @cached_property
    def hlo_proto(self) -> bytes:
        """A serialized HloModuleProto. Needs the `xla` extra."""
        from conformance import conversions

        return conversions.to_proto(self._hlo_text)

    @cached_property
    def stablehlo_text(self) -> str:
        """Pure StableHLO, which has no fusions and no layouts. Needs the `xla` extra."""
        from conformance import conversions

        text = conversions.to_pure_stablehlo(self._hlo_text)
        self.note("fusions", "as calls: StableHLO has none")
        self.note("layouts", "dropped: StableHLO has none")
        return text
