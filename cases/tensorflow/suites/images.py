"""Colours, resizing, the choice of boxes, and fake quantization."""

from typing import Any

import numpy as np

from cases.building.table import F32, distinct, fixed, positive, within
from cases.tensorflow.graph_table import GraphRow, one_op
from cases.tensorflow.suites.rows import FLOATS, WIDE, between, refused
from reference.graph import GraphBuilder as G
from reference.graph.builder import Body, Output, Outputs

_COLOURS = (between(0, 1),)
# For each way of placing samples: the new size of a 4 by 6 image. Every weight is exact, so any formula agrees.
_GRIDS: dict[str, tuple[dict[str, Any], dict[str, list[int]]]] = {
    "plain": ({}, {"larger": [8, 16], "smaller": [2, 4]}),
    "corners": ({"align_corners": True}, {"larger": [7, 21], "smaller": [3, 1]}),
    "centers": ({"half_pixel_centers": True}, {"larger": [8, 16], "smaller": [2, 4]}),
}
_RESIZINGS = [(f"{grid}-{way}", size, given) for grid, (given, sizes) in _GRIDS.items() for way, size in sizes.items()]
_PIXELS = (within(1, 60),)


def _suppression(most: int) -> Body:
    """What pads the indices is open, so it is masked."""

    def body(g: G, boxes: Output, scores: Output) -> Outputs:
        chosen, count = g.NonMaxSuppressionV4(boxes, scores, most, 0.21, -5.5, pad_to_max_output_size=True)
        return g.SelectV2(g.Less(g.Range(0, most, 1), count), chosen, -1), count

    return body


IMAGES = {
    **{f"{op}/batched": one_op(op, "T[2,3,4,3]", types=FLOATS, makers=_COLOURS) for op in ("RGBToHSV", "HSVToRGB")},
    "RGBToHSV/greys-and-ties": one_op("RGBToHSV", "T[60,3]", types=F32, makers=(within(0, 2),)),
    **{
        f"{op}/{form}": one_op(op, "T[2,3,4,3] f32[]", types=types, makers=(*_COLOURS, fixed(amount)))
        for op, amounts in (
            ("AdjustHue", (-0.3, 0.6)),
            ("AdjustSaturation", (0.4, 2.5)),
            ("AdjustContrastv2", (0.4, 2.5)),
        )
        for form, amount, types in zip(("less", "more"), amounts, (("f16", "f32"), F32), strict=True)
    },
    **{
        f"{op}/{form}": one_op(
            op,
            "T[2,4,6,2]",
            size,
            types=("u8", "s32", *FLOATS) if form == "corners-larger" else F32,
            makers=_PIXELS,
            **given,
        )
        for op in ("ResizeBilinear", "ResizeNearestNeighbor")
        for form, size, given in _RESIZINGS
    },
    **{
        f"ResizeBilinearGrad/{form}": one_op(
            "ResizeBilinearGrad",
            f"f32[2,{height},{width},2] T[2,4,6,2]",
            types=WIDE if form == "corners-larger" else F32,
            makers=_PIXELS,
            **given,
        )
        for form, (height, width), given in _RESIZINGS
    },
    **{
        f"NonMaxSuppressionV4/{form}": GraphRow("T[30,4] T[30]", _suppression(most), F32, (within(0, 9), distinct))
        for form, most in (("full", 4), ("padded", 30))
    },
    "RGBToHSV/refused-channels": refused("The image has four channels.", "RGBToHSV", "T[2,2,4]"),
}

# The least and greatest value, and attributes. Zero is on the grid, between its points, and outside it.
_RANGES: dict[str, tuple[float, float, dict[str, Any]]] = {
    "on-grid": (-32.0, 31.75, {}),
    "nudged-up": (-0.1, 63.65, {}),
    "nudged-down-narrow": (-0.2, 63.3, {"narrow_range": True}),
    "above-zero": (0.5, 64.0, {"num_bits": 7}),
    "below-zero": (-14.5, -0.5, {"num_bits": 3}),
}


def _quantized(name: str) -> dict[str, GraphRow]:
    low, high, given = _RANGES[name]
    values = between(low - 9, high + 9)
    rows = {}
    for suffix, shapes, makers in (("", "T[9,4]", (values,)), ("Gradient", "T[9,4] T[9,4]", (positive, values))):
        op = f"FakeQuantWithMinMaxArgs{suffix}"
        rows[f"{op}/{name}"] = one_op(op, shapes, types=F32, makers=makers, min=low, max=high, **given)
        for form, ends in (("Vars", "T[] T[]"), ("VarsPerChannel", "T[4] T[4]")):
            scales = [1, 2, 0.5, 0.25] if "4" in ends else [1]
            limits = (fixed(np.squeeze(np.multiply(end, scales))) for end in (low, high))
            op = f"FakeQuantWithMinMax{form}{suffix}"
            rows[f"{op}/{name}"] = one_op(op, f"{shapes} {ends}", types=F32, makers=(*makers, *limits), **given)
    return rows


QUANTIZATION = {
    **{key: row for name in _RANGES for key, row in _quantized(name).items()},
    "FakeQuantWithMinMaxArgs/refused-bits": refused(
        "One bit is too few.", "FakeQuantWithMinMaxArgs", "T[3]", num_bits=1
    ),
}
TABLES = {"image_ops": IMAGES, "fake_quant_ops": QUANTIZATION}
