"""Layers of models and their gradients, as JAX lowers them. `scripts/layers/` writes the programs.

The text is that of JAX 0.10.2 for the CPU. It is stored, so the cases run with no jax. In bf16 they mix precisions as
models do: softmax, statistics and second moments are in f32. They test ops in company and not size, so no argument has
2,000 elements.
"""

from pathlib import Path

from cases.building.lowered import from_folder
from cases.case import Case

PROGRAMS = Path(__file__).with_name("programs")
_SMOKE = {
    "layers/attention/bf16/grouped-causal",
    "layers/conv-block/f32/strided-gradient",
    "layers/cross-entropy/f32/integer-labels-gradient",
    "layers/kv-cache/bf16/decode-donated",
    "layers/moe/f32/sorted",
    "layers/norm/bf16/rms-gradient",
    "layers/optimizer/f32/adamw",
    "layers/rope/bf16/half-split",
}


def cases() -> list[Case]:
    return from_folder("layers", PROGRAMS, _SMOKE)
