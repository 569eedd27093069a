"""The custom-calls that stand for an op whose attributes depend on polymorphic sizes, in what JAX exports."""

from reference.base.errors import Error
from reference.formats.stablehlo.forms import BY_NAME
from reference.formats.stablehlo.given import Given
from reference.formats.stablehlo.reading.meanings.usual import by_form, read_fields
from reference.formats.stablehlo.reading.site import Site, whole_numbers
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import ArrayShape, Dims

_WINDOW_LISTS = ("window_dimensions", "window_strides", "base_dilations", "window_dilations")


def _taken_numbers(site: Site) -> Dims:
    """Those in the last operand, which the site then no longer has."""
    known = site.known(site.operands[-1]) if site.operands else None
    if known is None or known.dtype.kind not in "iu":
        raise Error(f"the sizes that @{site.operation.target} takes do not follow from the arguments")
    site.operands = site.operands[:-1]
    return whole_numbers(known)


def top_k(site: Site) -> list[Instruction]:
    site.given = Given({"k": sum(_taken_numbers(site))})
    return by_form(site, BY_NAME["chlo.top_k"])


def with_top_k(site: Site) -> Given:
    """The attributes of an ApproxTopK."""
    config = site.given.text("mhlo.backend_config").removesuffix("}")
    k = sum(_taken_numbers(site))
    return Given({**site.operation.attributes, "mhlo.backend_config": f"{config}, top_k = {k} : i64}}"})


def random_bits(site: Site) -> list[Instruction]:
    dims = _taken_numbers(site)
    types = [site.array(0), ArrayShape(site.result(1).type, dims)]
    return by_form(site, BY_NAME["stablehlo.rng_bit_generator"], types=types)


def reduce_window(site: Site, reducer: Computation) -> list[Instruction]:
    padding = _taken_numbers(site)
    lists = {name: _taken_numbers(site) for name in reversed(_WINDOW_LISTS)}
    site.given = Given({**lists, "padding": tuple(zip(padding[::2], padding[1::2], strict=False))})
    form = BY_NAME["stablehlo.reduce_window"]
    return site.results(form.op, site.operands, read_fields(site, form) | {form.regions[0]: reducer})
