"""Operations that are one instruction, but whose op record or attributes depend on their types."""

from reference.base.errors import Error
from reference.formats.stablehlo import forms
from reference.formats.stablehlo.fields.algorithms import read_algorithm
from reference.formats.stablehlo.forms import BY_NAME
from reference.formats.stablehlo.operations import Dense
from reference.formats.stablehlo.reading.meanings.table import means
from reference.formats.stablehlo.reading.meanings.usual import by_form, dequantized
from reference.formats.stablehlo.reading.site import Site
from reference.formats.stablehlo.types import quantization_of
from reference.ir import spelling
from reference.ir.element_types import PRED
from reference.ir.module import Instruction
from reference.ir.shapes import ArrayShape


@means("constant", "chlo.constant")
def _constant(site: Site) -> list[Instruction]:
    site.takes(operands=0, results=1)
    value = site.given.any("value")
    if not isinstance(value, Dense):
        raise Error("a constant's value must be written dense<...>")
    stated = site.result()
    if stated.type is not value.shape.type:
        raise Error(f"the constant's value is of {value.shape.type}, but its result is of {stated.type}")
    return [site.add("constant", [], site.shaped(value.shape.dims), {"value": value.array})]


@means("broadcast_in_dim")
def _broadcast_in_dim(site: Site) -> list[Instruction]:
    """HLO's broadcast cannot expand a dimension of size 1."""
    site.takes(operands=1, results=1)
    result = site.result()
    if not isinstance(result, ArrayShape):
        raise Error("the result of broadcast_in_dim must have known sizes")
    axes = site.given.integers("broadcast_dimensions")
    sizes = tuple(result.dims[axis] if 0 <= axis < result.rank else None for axis in axes)
    is_plain = sizes == site.array(0).dims
    return by_form(site, BY_NAME["stablehlo.broadcast_in_dim"] if is_plain else forms.EXPANDING_BROADCAST)


@means("reshape")
def _reshape(site: Site) -> list[Instruction]:
    """The mark keeps the printer from joining it to a broadcast, as it does with one from HLO."""
    site.annotations[spelling.WRITTEN_AS] = "stablehlo.reshape"
    return by_form(site, BY_NAME["stablehlo.reshape"])


@means("bitcast_convert")
def _bitcast_convert(site: Site) -> list[Instruction]:
    is_plain = (site.array(0).type is PRED) == (site.result().type is PRED)
    return by_form(site, BY_NAME["stablehlo.bitcast_convert"] if is_plain else forms.BOOLEAN_BITCAST)


@means("all_gather", "all_reduce", "reduce_scatter")
def _on_whole_replicas(site: Site) -> list[Instruction]:
    site.annotations[spelling.BY_PARTITION] = "true"
    return by_form(site, BY_NAME[site.operation.name])


@means("collective_broadcast")
def _collective_broadcast(site: Site) -> list[Instruction]:
    is_plain = not site.given.flag("has_dynamic_root")
    return by_form(site, BY_NAME["stablehlo.collective_broadcast"] if is_plain else forms.ROOTED_BROADCAST)


@means(*forms.ON_COMPLEX)
def _real_or_complex(site: Site) -> list[Instruction]:
    name = site.operation.name
    return by_form(site, forms.ON_COMPLEX[name] if site.array(0).type.is_complex else BY_NAME[name])


@means("remainder")
def _remainder(site: Site) -> list[Instruction]:
    if site.array(0).type.is_complex:
        raise Error("the spec leaves the remainder of complex numbers to be decided (openxla/stablehlo#997)")
    return by_form(site, BY_NAME["stablehlo.remainder"])


@means("dot_general")
def _dot_general(site: Site) -> list[Instruction]:
    """The mark keeps operands of two types as they are, which JAX writes although the spec does not allow it."""
    site.annotations[spelling.WRITTEN_AS] = "stablehlo.dot_general"
    more = {}
    if "algorithm" in site.given:
        more["algorithm"], site.annotations[spelling.ALGORITHM] = read_algorithm(site.given.fields("algorithm"))
        if any(word != "DEFAULT" for word in site.given.items("precision_config")):
            raise Error("a dot with an algorithm must have the precision DEFAULT")
    return by_form(site, BY_NAME["stablehlo.dot_general"], more)


@means("map")
def _map(site: Site) -> list[Instruction]:
    """The mark keeps it from being written out, as one from HLO is."""
    site.annotations[spelling.WRITTEN_AS] = "stablehlo.map"
    return by_form(site, BY_NAME["stablehlo.map"])


@means("scatter")
def _scatter(site: Site) -> list[Instruction]:
    site.annotations[spelling.BY_ELEMENT] = "true"
    return by_form(site, BY_NAME["stablehlo.scatter"])


@means("uniform_quantize")
def _quantize(site: Site) -> list[Instruction]:
    site.takes(operands=1, results=1)
    quantization = site.result().quantization
    if quantization is None:
        raise Error("the result of uniform_quantize must be quantized")
    (operand,) = site.operands
    if quantization_of(operand.shape):
        operand = dequantized(site, operand)
        site.annotations[spelling.FUSED_OPERANDS] = "0"
    return site.results(BY_NAME["stablehlo.uniform_quantize"].op, [operand], {"quantization": quantization})


@means("uniform_dequantize")
def _dequantize(site: Site) -> list[Instruction]:
    site.takes(operands=1, results=1)
    quantization = site.array(0).quantization
    if quantization is None:
        raise Error("the operand of uniform_dequantize must be quantized")
    return site.results(BY_NAME["stablehlo.uniform_dequantize"].op, site.operands, {"quantization": quantization})
