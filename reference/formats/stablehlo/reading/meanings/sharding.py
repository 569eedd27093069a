"""Shardy's ops."""

from reference.base.errors import Error, counted
from reference.formats.stablehlo.reading.meanings.table import means
from reference.formats.stablehlo.reading.site import Site
from reference.ir import spelling
from reference.ir.module import Instruction
from reference.ir.sharding import stated
from reference.ir.sharding.shardy import parse_axes
from reference.ops.sharding import MANUAL_COMPUTATION, SHARDING


@means("sdy.sharding_constraint", "sdy.reshard")
def _sharding_constraint(site: Site) -> list[Instruction]:
    site.takes(operands=1, results=1)
    shardings = site.program.shardings.named(site.given, "sharding")
    if len(shardings) != 1:
        raise Error(f"{site.operation.name} has one sharding, but is given {counted(len(shardings), 'sharding')}")
    shardings[0].check(site.array(0).rank)
    site.annotations |= stated.annotations_for(shardings[0])
    site.annotations[spelling.WRITTEN_AS] = site.operation.name
    return [site.add("custom-call", site.operands, site.operands[0].shape, {"custom_call_target": SHARDING.name})]


@means("sdy.sharding_group")
def _sharding_group(site: Site) -> list[Instruction]:
    """It asks that some values be sharded alike, and has no result."""
    site.takes(operands=1, results=0)
    return []


@means("sdy.manual_computation")
def _manual_computation(site: Site) -> list[Instruction]:
    site.takes(regions=1)
    out_shardings = site.program.shardings.named(site.given, "out_shardings")
    attributes = {
        "in_shardings": site.program.shardings.named(site.given, "in_shardings"),
        "out_shardings": out_shardings,
        "manual_axes": parse_axes(site.given.text("manual_axes")),
        "to_apply": site.region(0),
    }
    made = site.add(MANUAL_COMPUTATION, site.operands, None, attributes)
    return [made] if len(out_shardings) == 1 else site.scope.unpacked(made)
