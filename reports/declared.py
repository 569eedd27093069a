"""What a backend says that it supports. A run keeps this, so that its report can be read without the file."""

from dataclasses import dataclass, field

from reference.ir.module import Dialect

# It stands among the types for all of StableHLO's quantized ones.
QUANTIZED = "quantized"


@dataclass(frozen=True)
class Support:
    dialect: Dialect
    types: list[str]
    # Each op's types. None stands for all of `types`.
    ops: dict[str, list[str] | None] = field(default_factory=dict)
    max_rank: int | None = None
    dynamic_shapes: bool = False

    def has(self, op: str, type_name: str) -> bool:
        if op not in self.ops:
            return False
        own = self.ops[op]
        return type_name in (self.types if own is None else own)
