"""How XLA and IREE are set up. It loads neither, so that the harness can write it into a script."""

from collections.abc import Mapping

from reference.ir.shapes import ArrayShape

DISABLED_PASSES = "xla_disable_hlo_passes"

_IREE_FLAGS = {
    "iree-input-type": "stablehlo",
    "iree-hal-target-device": "local",
    "iree-hal-local-target-device-backends": "llvm-cpu",
    "iree-llvmcpu-target-cpu": "host",
    "iree-input-demote-f64-to-f32": "false",
    "iree-llvmcpu-link-embedded": "false",  # Most f64 functions are the C library's, which an embedded module lacks.
    "mlir-disable-threading": "true",  # The harness has a worker for each core.
    "mlir-print-op-on-diagnostic": "false",
}
# What IREE's runtime can pass in and out.
HAL_TYPES = {
    "pred": "BOOL_8",
    **{f"{kind}{bits}": f"{name}_{bits}" for kind, name in (("s", "SINT"), ("u", "UINT")) for bits in (8, 16, 32, 64)},
    **{f"f{bits}": f"FLOAT_{bits}" for bits in (16, 32, 64)},
    "bf16": "BFLOAT_16",
    "c64": "COMPLEX_64",
    "c128": "COMPLEX_128",
    "f8e4m3fn": "FLOAT_8_E4M3_FN",
    "f8e4m3fnuz": "FLOAT_8_E4M3_FNUZ",
    "f8e5m2": "FLOAT_8_E5M2",
    "f8e5m2fnuz": "FLOAT_8_E5M2_FNUZ",
    "f8e8m0fnu": "FLOAT_8_E8M0_FNU",
}


def typed_flags(flags: Mapping[str, str]) -> dict[str, str | bool]:
    """XLA reads numbers from text, but not booleans. A flag may keep the dashes that it has in XLA_FLAGS."""
    booleans = {"true": True, "false": False}
    return {key.lstrip("-"): booleans.get(text.lower(), text) for key, text in flags.items()}


def joined(own: Mapping[str, str | bool], more: Mapping[str, str]) -> dict[str, str | bool]:
    """A backend's flags with a program's. Passes that either disables are disabled."""
    flags = {**own, **typed_flags(more)}
    disabled = [str(passes) for passes in (own.get(DISABLED_PASSES), more.get(DISABLED_PASSES)) if passes]
    if disabled:
        flags[DISABLED_PASSES] = ",".join(disabled)
    return flags


def laid_out(shape: ArrayShape) -> str:
    """As XLA's compile options take it."""
    packing = f":E({shape.type.bits})" if 1 < shape.type.bits < 8 else ""
    layout = ",".join(map(str, shape.minor_to_major)) + packing
    return f"{shape}{{{layout}}}" if layout else str(shape)


def iree_flags(given: Mapping[str, str]) -> dict[str, str]:
    return _IREE_FLAGS | {key.lstrip("-"): value for key, value in given.items()}
