"""Ops on constants. A compiler folds these with other code than it runs, and often has yet more for splats."""

import json
from collections.abc import Sequence

from cases.building.table import F32, distinct
from cases.stablehlo.parts import F32_S32, S32
from cases.stablehlo.table import Row

_INF = float("inf")
_NAN = float("nan")
_PRED = ("pred",)
_U8 = ("u8",)


def _folded(op: str, types: Sequence[str], *examples: tuple[float, ...], result: str = "T") -> Row:
    """Each example has a value for each operand. The op meets each as scalars, and then all of them as arrays."""
    columns = [list(column) for column in zip(*examples, strict=True)]
    groups: list[tuple[Sequence[object], str]] = [(example, "") for example in examples]
    groups.append((columns, str(len(examples))))
    lines = []
    for number, (operands, dims) in enumerate(groups):
        names = [f"%c{number}_{place}" for place in range(len(operands))]
        for name, value in zip(names, operands, strict=True):
            lines.append(f"{name} = constant {json.dumps(value)} -> T[{dims}]")
        lines.append(f"%r{number} = {op} {', '.join(names)} -> {result}[{dims}]")
    results = ", ".join(f"%r{number}" for number in range(len(groups)))
    return Row(f"{'; '.join(lines)}; return {results}", types)


def _at_constant(index_type: str, start: int, operation: str) -> Row:
    return Row(f"%x: T[200]; %i = constant {start} -> {index_type}[]; {operation}", F32, [(distinct,)])


_SLICE = "%r = dynamic_slice %x, %i, sizes = [3] -> T[3]"
_UPDATE = "%u = constant [501, 502, 503] -> T[3]; %r = dynamic_update_slice %x, %u, %i"
_SIGNS = ((7, 2), (-7, 2), (7, -2), (-7, -2))

TABLE = {
    "clamp/constants": _folded("clamp", F32_S32, (-2, -5, 3), (-2, 1, 3), (-2, 9, 3), (4, 1, -3)),
    "clamp/unsigned-constants": _folded("clamp", _U8, (3, 200, 100), (3, 100, 200), (130, 5, 250)),
    "clamp/boolean-constants": _folded("clamp", _PRED, (0, 0, 1), (0, 1, 1), (1, 0, 1), (0, 1, 0)),
    "maximum/constants": _folded("maximum", F32, (1, _NAN), (_NAN, 1), (-0.0, 0.0), (-_INF, 2)),
    "minimum/constants": _folded("minimum", _U8, (200, 3), (127, 128), (255, 254)),
    "add/boolean-constants": _folded("add", _PRED, (1, 1), (0, 1), (0, 0)),
    "divide/constants": _folded("divide", F32_S32, *_SIGNS),
    "divide/unsigned-constants": _folded("divide", _U8, (200, 3), (250, 130), (7, 255)),
    "remainder/constants": _folded("remainder", F32_S32, *_SIGNS),
    "power/constants": _folded("power", S32, (3, 4), (-2, 3), (0, 0), (-1, -3), (1, -2)),
    "sign/constants": _folded("sign", F32, (-3,), (-0.0,), (0.0,), (_NAN,), (_INF,)),
    "round_nearest_afz/constants": _folded("round_nearest_afz", F32, (0.5,), (-2.5,), (0.49999997,)),
    "round_nearest_even/constants": _folded("round_nearest_even", F32, (0.5,), (-2.5,), (3.5,)),
    "count_leading_zeros/constants": _folded("count_leading_zeros", ("s32", "s8"), (-1,), (0,), (5,)),
    "popcnt/constants": _folded("popcnt", ("s8",), (-1,), (-128,), (5,)),
    "shift_right_logical/constants": _folded("shift_right_logical", ("s8",), (-1, 1), (-128, 7), (64, 3)),
    "shift_right_arithmetic/constants": _folded("shift_right_arithmetic", _U8, (255, 1), (128, 7), (64, 3)),
    "compare/constants": _folded("compare GE,", F32, (_NAN, 1), (-0.0, 0.0), (2, 1), (1, 2), result="pred"),
    "compare/unsigned-constants": _folded("compare LT,", _U8, (200, 3), (3, 200), (128, 128), result="pred"),
    "convert/constants": _folded("convert", F32, (2.7,), (-2.7,), (-0.5,), result="s32"),
    "convert/constants-to-f32": _folded("convert", ("u8", "s8", "pred"), (200,), (1,), (0,), result="f32"),
    "convert/constants-to-pred": _folded("convert", F32_S32, (2,), (0.5,), (-0.0,), (256,), result="pred"),
    "dynamic_slice/constant-start": _at_constant("s32", 130, _SLICE),
    "dynamic_slice/constant-negative-start": _at_constant("s32", -5, _SLICE),
    "dynamic_slice/constant-start-past-end": _at_constant("s32", 199, _SLICE),
    "dynamic_slice/constant-unsigned-start": _at_constant("u8", 130, _SLICE),
    "dynamic_update_slice/constant-start-past-end": _at_constant("s32", 199, _UPDATE),
    "dynamic_update_slice/constant-unsigned-start": _at_constant("u8", 130, _UPDATE),
    "broadcast_in_dim/constant-unsorted": Row(
        "%c = constant [[1, 2, 3], [4, 5, 6]] -> T[2,3]; %r = broadcast_in_dim %c, dims = [1, 0] -> T[3,2]"
    ),
}
