"""Functions of JAX's libraries and their gradients, as JAX lowers them. `scripts/library/` writes the programs.

Most bug reports name a library function, which lowers to several ops. Inputs have ties, NaN and indices out of range
where the function has a rule for them. No argument passes 1,100 elements, and none of the calls needs a custom-call.
"""

from pathlib import Path

from cases.building.lowered import from_folder
from cases.case import Case

PROGRAMS = Path(__file__).with_name("programs")
_SMOKE = {
    "library/at-add/f32/repeated-indices",
    "library/at-set/f32/shifted-rows",
    "library/image-resize/f32/nearest",
    "library/jnp-argmax/f32/ties",
    "library/jnp-argsort/s32/ties",
    "library/jnp-astype/s4/dequantized",
    "library/jnp-cumsum/s32/axes",
    "library/jnp-floor-divide/s32/signs",
    "library/jnp-isin/s32/vectors",
    "library/jnp-pad/f32/reflect",
    "library/jnp-roll/f32/fixed",
    "library/jnp-searchsorted/f32/scan",
    "library/jnp-take/f32/fill",
    "library/jnp-tril/f32/offsets",
    "library/lax-scan/f32/reversed",
    "library/lax-while-loop/s32/mapped",
    "library/nn-one-hot/s32/out-of-range",
    "library/nn-softmax/bf16/then-argmax",
    "library/nn-softmax/f32/scaled-mask",
    "library/random-uniform/f32/plain",
}


def cases() -> list[Case]:
    return from_folder("library", PROGRAMS, _SMOKE)
