"""A select_and_scatter whose scatter is wider than its operand, which HLO's op does not allow."""

from dataclasses import replace

from reference.base.errors import Error
from reference.formats.stablehlo.forms import BY_NAME
from reference.formats.stablehlo.reading.meanings.table import means
from reference.formats.stablehlo.reading.meanings.usual import by_form, check_promotable, read_fields
from reference.formats.stablehlo.reading.scopes import Scope
from reference.formats.stablehlo.reading.site import Site
from reference.formats.stablehlo.types import type_text
from reference.ir.element_types import ElementType
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import ArrayShape

_FORM = BY_NAME["stablehlo.select_and_scatter"]


@means("select_and_scatter")
def _select_and_scatter(site: Site) -> list[Instruction]:
    """Every operand is widened, and the selection narrows its two values again."""
    site.takes(operands=3, regions=2, results=1)
    own = site.array(0)
    wide = ArrayShape(site.result().type, quantization=site.result().quantization)
    if wide.type is own.type:
        return by_form(site, _FORM)
    check_promotable(own, wide)
    is_exact = not own.quantization and (wide.type.is_integer or wide.type.bits >= 32)
    if not is_exact:
        raise Error(f"the reference has no select_and_scatter that widens to {type_text(wide)}, which may round")
    operands = []
    for number, operand in enumerate(site.operands):
        if site.array(number).type is not own.type:
            raise Error("the operand, the source and the init value must have one element type")
        operands.append(site.scope.add("convert", [operand], replace(site.array(number), type=wide.type)))
    regions = {"select": _narrowing(site, site.region(0), wide.type, own.type), "scatter": site.region(1)}
    return site.results(_FORM.op, operands, read_fields(site, _FORM) | regions)


def _narrowing(site: Site, select: Computation, wide: ElementType, narrow: ElementType) -> Computation:
    scope = Scope()
    pair = [scope.add("parameter", shape=ArrayShape(wide), attributes={"number": number}) for number in (0, 1)]
    narrowed = [scope.add("convert", [each], ArrayShape(narrow)) for each in pair]
    return site.program.finished("select", scope, scope.add("call", narrowed, attributes={"to_apply": select}))
