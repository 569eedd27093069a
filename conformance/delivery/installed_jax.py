"""What the harness takes from jax. Much of it is private, and some of it moves between releases."""

from collections.abc import Iterator
from contextlib import contextmanager

from conformance.delivery.errors import ConversionError, UnfitJax

_OLDEST = (0, 7)
_ADVICE = "this needs jax from 0.7 to 0.12; in a checkout of hlo-conformance, run: pip install '.[xla]'"

try:
    import jax
    import jaxlib
except (ImportError, RuntimeError) as error:  # jax raises the second if its jaxlib is of another release.
    raise UnfitJax(f"jax cannot be imported ({error}), but {_ADVICE}") from error

VERSION = f"jaxlib {jaxlib.__version__}"
if tuple(map(int, jaxlib.__version__.split(".")[:2])) < _OLDEST:
    raise UnfitJax(f"{VERSION} is too old: {_ADVICE}")


@contextmanager
def trying_jax() -> Iterator[None]:
    """Around work that any fit jax can do. Otherwise a changed interface would have every case declined."""
    try:
        yield
    except (ImportError, AttributeError, TypeError, ConversionError) as error:
        raise UnfitJax(f"{VERSION} does not work as the harness expects ({error.args[0]}): {_ADVICE}") from error


with trying_jax():
    from jax._src.interpreters.mlir import make_ir_context
    from jax.errors import JaxRuntimeError
    from jax.experimental.layout import Format, Layout
    from jaxlib import _jax, lapack, xla_client
    from jaxlib.mlir import ir
    from jaxlib.mlir.dialects import func, stablehlo

    converter = _jax.mlir
    if hasattr(_jax, "HloModule"):
        hlo = _jax
    else:
        from jaxlib import _hlo as hlo  # type: ignore[no-redef]

__all__ = [
    "VERSION",
    "Format",
    "JaxRuntimeError",
    "Layout",
    "converter",
    "func",
    "hlo",
    "ir",
    "jax",
    "lapack",
    "make_ir_context",
    "stablehlo",
    "trying_jax",
    "xla_client",
]
