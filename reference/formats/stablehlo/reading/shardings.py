"""The shardings that attributes state, in Shardy's words or in GSPMD's, as annotations."""

from collections.abc import Mapping

from reference.base.errors import Error, counted
from reference.formats.stablehlo.given import Given
from reference.formats.stablehlo.operations import GSPMD, SHARDY
from reference.formats.stablehlo.reading.scopes import Scope
from reference.formats.stablehlo.reading.source import Source
from reference.ir.module import Instruction
from reference.ir.shapes import ArrayShape
from reference.ir.sharding import stated
from reference.ir.sharding.shardy import Sharding, parse_mesh, parse_meshes, parse_shardings
from reference.ir.sharding.tiling import parse_tilings
from reference.ops.sharding import SHARDING
from reference.transforms.sharding import frontend

_FRONTEND = "mhlo.frontend_attributes"


class Shardings:
    """Serves one module."""

    def __init__(self, source: Source) -> None:
        try:
            self._is_for_several = source.attributes.integer("mhlo.num_partitions", 1) > 1
            self.meshes = parse_meshes(shardy_entries(source.attributes).get("meshes", "{}"))
        except Error as error:
            raise source.document.tokens.locate(error, source.document.operations[0].position) from None
        for name, operation in source.meshes.items():
            try:
                self.meshes[name] = parse_mesh(Given(operation.attributes).text("mesh"))
            except Error as error:
                raise source.document.tokens.locate(error, operation.position) from None

    def named(self, given: Given, key: str) -> tuple[Sharding, ...]:
        return parse_shardings(given.text(key), self.meshes)

    def stated(self, given: Given, count: int) -> list[Mapping[str, str]]:
        """The annotations for each of `count` values, or for none."""
        found: list[Mapping[str, str]] = []
        through_hlo = shardy_entries(given).get("sharding")
        if SHARDY in given or through_hlo:
            shardings = parse_shardings(through_hlo or given.text(SHARDY), self.meshes)
            found = [stated.annotations_for(each) for each in shardings]
        elif given.text(GSPMD, "").startswith("{"):  # Older releases of JAX wrote a protocol buffer there.
            tilings = parse_tilings(given.text(GSPMD))
            if self._is_for_several or any(each and (each.devices or each.is_manual) for each in tilings):
                found = [{stated.ANNOTATION: str(each)} if each else {} for each in tilings]
                found *= count if len(found) == 1 else 1
        if found and count and len(found) != count:
            raise Error(f"there are {counted(len(found), 'sharding')} for {counted(count, 'value')}")
        return found[:count]

    def applied(self, given: Given, scope: Scope, values: list[Instruction], kind: str) -> list[Instruction]:
        """The values, each behind an op that holds its sharding."""
        found = self.stated(given, len(values))
        if not found:
            return values
        return [
            scope.add(SHARDING, [value], None, {"kind": kind}, annotations)
            if annotations and isinstance(value.shape, ArrayShape)
            else value
            for value, annotations in zip(values, found, strict=True)
        ]


def shardy_entries(given: Given) -> dict[str, str]:
    """Those of a program whose Shardy ops are spelt as for HLO, by their keys without the prefix."""
    if _FRONTEND not in given:
        return {}
    attributes = given.fields(_FRONTEND)
    keys = ("meshes", "sharding", "in_shardings", "out_shardings", "manual_axes")
    return {key: attributes.text(frontend.PREFIX + key) for key in keys if frontend.PREFIX + key in attributes}
