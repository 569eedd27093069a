"""Infeed, outfeed, send and recv. StableHLO lists the values that HLO puts in a tuple, and has no done."""

from reference.base.errors import Error
from reference.formats.stablehlo.fields.devices import Channel
from reference.formats.stablehlo.reading.meanings.table import means
from reference.formats.stablehlo.reading.site import Site
from reference.formats.stablehlo.types import TOKEN_SHAPE
from reference.ir.element_types import BY_NAME
from reference.ir.module import Instruction
from reference.ir.shapes import ArrayShape, Shape, TupleShape
from reference.ir.syntax.replica_groups import ID_LISTS

_CONTEXT = ArrayShape(BY_NAME["u32"])


def _received_shape(site: Site) -> Shape:
    site.takes(operands=1)
    stated = site.operation.result_types
    shapes = tuple(each for each in stated[:-1] if isinstance(each, ArrayShape | TupleShape))
    if len(shapes) != len(stated) - 1:
        raise Error(f"{site.operation.name} gives values of known sizes, and then a token")
    return shapes[0] if len(shapes) == 1 else TupleShape(shapes)


def _received(site: Site, pair: Instruction) -> list[Instruction]:
    data, token = site.scope.unpacked(pair)
    return [data, token] if len(site.operation.result_types) == 2 else [*site.scope.unpacked(data), token]


def _sent(site: Site) -> list[Instruction]:
    """The data and the token."""
    site.takes()
    if not site.operands:
        raise Error(f"{site.operation.name} takes values, and then a token")
    return [site.scope.one_or_tuple(site.operands[:-1]), site.operands[-1]]


def _channel(site: Site) -> dict[str, object]:
    pairs = site.given.rows("source_target_pairs", ())
    if pairs:
        site.annotations["frontend_attributes"] = f"{{_xla_send_recv_source_target_pairs={ID_LISTS.write(pairs)}}}"
    elif "mhlo.frontend_attributes" in site.given:  # Where XLA kept the pairs before the spec had them.
        site.annotations["frontend_attributes"] = site.given.text("mhlo.frontend_attributes").replace(" ", "")
    return {**Channel().read(site.given, []), "is_host_transfer": site.given.flag("is_host_transfer")}


@means("infeed")
def _infeed(site: Site) -> list[Instruction]:
    return _received(site, site.add("infeed", site.operands, TupleShape((_received_shape(site), TOKEN_SHAPE))))


@means("outfeed")
def _outfeed(site: Site) -> list[Instruction]:
    return [site.add("outfeed", _sent(site))]


@means("send")
def _send(site: Site) -> list[Instruction]:
    attributes = _channel(site)
    started = site.add("send", _sent(site), attributes=attributes)
    return [site.scope.add("send-done", [started], attributes=attributes)]


@means("recv")
def _recv(site: Site) -> list[Instruction]:
    attributes = _channel(site)
    started = site.add("recv", site.operands, TupleShape((_received_shape(site), _CONTEXT, TOKEN_SHAPE)), attributes)
    return _received(site, site.scope.add("recv-done", [started], attributes=attributes))
