"""The types that contexts convert to and from. A program without 64-bit types stays so, unless it is complex."""

from reference.ir.element_types import BY_NAME, F32, ElementType, Kind

_OTHER_WIDTH = {
    "pred": "u8",
    "s8": "s32",
    "u8": "u32",
    "s32": "s8",
    "u32": "u8",
    "s64": "s32",
    "u64": "u32",
    "f32": "bf16",
    "c64": "c128",
    "c128": "c64",
}


def other_width(element: ElementType) -> ElementType:
    usual = {Kind.SIGNED: "s32", Kind.UNSIGNED: "u32"}.get(element.kind, "f32")
    return BY_NAME[_OTHER_WIDTH.get(element.name, usual)]


def other_kind(element: ElementType) -> ElementType:
    if element.is_complex:
        return element.part
    return BY_NAME["s32"] if element.is_float else F32
