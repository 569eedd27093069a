"""What is raised when a program cannot be put in the form that a backend takes."""

from reference.base.errors import CircumstanceError
from reference.base.errors import Unsupported as Unsupported

NOT_DELIVERED = "the harness's conversion, not the backend, cannot deliver this program"


class ConversionError(Unsupported):
    """The harness could not put a program in the form that the backend takes. The argument says why."""

    def __str__(self) -> str:
        return f"{NOT_DELIVERED}: {super().__str__()}"


class UnfitJax(CircumstanceError):
    """jax is missing, or of a release that the harness cannot drive. Every later program would meet the same."""
