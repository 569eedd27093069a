"""The classes of element types that backends treat alike. Ids follow from their order, so it never changes."""

from reference.ir.element_types import BY_NAME, ElementType

CLASSES = {
    "pred": ("pred",),
    "single": ("f32",),
    "byte": ("s8", "u8"),
    "half": ("bf16", "bf16", "f16"),
    "word": ("s32", "s32", "u32", "s16"),
    "complex": ("c64", "c64", "c128"),
    "nibble": ("s4", "u4"),
    "double": ("f64",),
    "long": ("s64", "s64", "u64"),
    "quarter": ("f8e4m3fn", "f8e5m2"),
}
# Few backends compute in these, so only some ops take them here.
PACKED = ("nibble", "quarter")


def members(name: str) -> list[ElementType]:
    """The commoner are there twice."""
    return [BY_NAME[each] for each in CLASSES[name]]
