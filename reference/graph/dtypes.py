"""TensorFlow's names for types."""

from reference.graph.graph import RESOURCE, Type
from reference.ir.element_types import BY_NAME

_NAMES = {
    "pred": "BOOL",
    "f16": "HALF",
    "bf16": "BFLOAT16",
    "f32": "FLOAT",
    "f64": "DOUBLE",
    "c64": "COMPLEX64",
    "c128": "COMPLEX128",
    "f4e2m1fn": "FLOAT4_E2M1FN",
    **{
        f"{letter}{bits}": f"{word}{bits}"
        for letter, word in (("s", "INT"), ("u", "UINT"))
        for bits in (2, 4, 8, 16, 32, 64)
    },
    **{f"f8{form}": f"FLOAT8_{form.upper()}" for form in ("e5m2", "e4m3fn", "e4m3fnuz", "e4m3b11fnuz", "e5m2fnuz")},
}
TYPES: dict[str, Type] = {"DT_RESOURCE": RESOURCE, **{f"DT_{theirs}": BY_NAME[ours] for ours, theirs in _NAMES.items()}}
TYPE_NAMES = {each: name for name, each in TYPES.items()}
