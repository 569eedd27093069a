"""How a program's fusions, layouts and shardings reached the backend. What was not run as written must be said."""

from collections.abc import Mapping

from cases.case import Content
from conformance.delivery.aliases import has_aliases
from conformance.delivery.translating import expanded_ops
from reference import Module
from reference.ir.module import Dialect
from reference.ir.shapes import leaves

RAN_UNSHARDED = {"sharding": "dropped: it ran unsharded, on one device, and never met a partitioner"}
_BY_DEFAULT = {
    Dialect.HLO: {"fusions": "given in the HLO", "layouts": "given in the HLO"},
    Dialect.STABLEHLO: {
        "fusions": "as calls: StableHLO has none",
        "layouts": "dropped: StableHLO has none",
        "aliases": "given as attributes of the arguments",
    },
}


def delivery_of(content: Content, sent: Module, dialect: Dialect, notes: Mapping[str, str]) -> dict[str, str]:
    """Only for the features that the program has. `notes` are the backend's."""
    module = content.module
    present = {
        "fusions": "fusion" in module.opcodes,
        "layouts": _has_layouts(module),
        "aliases": has_aliases(module) or "aliases" in notes,
    }
    delivery = dict(_BY_DEFAULT[dialect])
    expanded = expanded_ops(module, sent)
    if expanded:
        delivery["ops"] = f"in simpler ops: {', '.join(expanded)}"
    delivery.update(notes)
    return {feature: how for feature, how in delivery.items() if present.get(feature, True)}


def _has_layouts(module: Module) -> bool:
    shapes = leaves(*module.parameter_shapes, module.result_shape, *(each.shape for each in module.instructions()))
    return any(not shape.is_row_major or (shape.layout and shape.layout.details) for shape in shapes)
