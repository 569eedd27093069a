"""Convolution, pooling, patches and normalization."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from cases.building import inputs
from cases.building.table import F32, distinct, positive, signs, within
from cases.tensorflow.graph_table import GraphRow, one_op
from cases.tensorflow.suites.rows import FLOATS, REAL, dims_text, refused
from reference.graph import GraphBuilder as G
from reference.graph.builder import Body, Output, Outputs
from reference.ir.shapes import Dims


class Form(NamedTuple):
    """Sizes and steps are of space alone, and the image has its channels last, whatever the layout."""

    image: Dims
    window: Dims
    strides: Dims
    padding: str | Dims = "VALID"
    dilations: Dims = ()
    channels_first: bool = False
    types: Sequence[str] = F32

    def spread(self, space: Sequence[int], fill: Sequence[int] = (1,)) -> list[int]:
        return [*fill, *fill, *space] if self.channels_first else [*fill, *space, *fill]

    @property
    def dims(self) -> Dims:
        return (self.image[0], self.image[-1], *self.image[1:-1]) if self.channels_first else self.image

    @property
    def attributes(self) -> dict[str, Any]:
        space = "DHW"[-len(self.strides) :]
        found = {"strides": self.spread(self.strides), "padding": self.padding}
        if not isinstance(self.padding, str):
            found |= {"padding": "EXPLICIT", "explicit_paddings": self.spread(self.padding, (0, 0))}
        found |= {"dilations": self.spread(self.dilations)} if self.dilations else {}
        return found | {"data_format": f"NC{space}" if self.channels_first else f"N{space}C"}


def _convolutions(op: str, version: str, forms: dict[str, Form]) -> Iterator[tuple[str, GraphRow]]:
    """A gradient takes the convolution of two more inputs, which has the right shape."""
    for name, form in forms.items():
        shapes = f"{dims_text(*form.dims)} {dims_text(*form.window)}"
        given = form.attributes

        def gradient(
            g: G, x: Output, kernel: Output, other: Output, part: str, given: dict[str, Any] = given
        ) -> Outputs:
            known = (g.Shape(x), kernel) if part == "Input" else (x, g.Shape(kernel))
            return g.op(f"{op}Backprop{part}{version}", *known, g.Sign(g.op(op, other, kernel, **given)), **given)

        yield f"{op}/{name}", one_op(op, shapes, types=form.types, makers=(signs,), **given)
        for part in ("Input", "Filter"):
            row = GraphRow(f"{shapes} {dims_text(*form.dims)}", partial(gradient, part=part), form.types, (signs,))
            yield f"{op}Backprop{part}{version}/{name}", row


_CONV2D = {
    "valid": Form((2, 6, 7, 3), (2, 3, 3, 4), (1, 1), types=FLOATS),
    "pointwise": Form((2, 4, 3, 5), (1, 1, 5, 2), (1, 1)),
    "strided-same": Form((2, 7, 8, 2), (3, 3, 2, 3), (2, 3), "SAME"),
    "stride-leaves-a-rest": Form((1, 9, 8, 2), (2, 2, 2, 3), (3, 4)),
    "filter-past-the-image": Form((1, 2, 3, 2), (4, 5, 2, 2), (1, 1), "SAME"),
    "dilated": Form((1, 8, 9, 2), (2, 3, 2, 3), (1, 1), "SAME", (3, 2)),
    "explicit": Form((2, 5, 6, 2), (2, 3, 2, 3), (2, 1), (3, 0, 1, 2)),
    "grouped": Form((2, 5, 4, 6), (2, 2, 2, 9), (1, 2), "SAME"),
    "NCHW": Form((2, 6, 5, 3), (3, 2, 3, 4), (2, 1), "SAME", channels_first=True),
}
_CONV3D = {
    "valid": Form((2, 4, 5, 4, 2), (2, 3, 1, 2, 3), (1, 1, 1), types=FLOATS),
    "strided-same": Form((1, 5, 6, 4, 2), (2, 3, 3, 2, 3), (2, 3, 1), "SAME"),
    "dilated": Form((1, 5, 6, 4, 2), (2, 2, 2, 2, 2), (1, 1, 1), "VALID", (2, 3, 1)),
    "NCDHW": Form((2, 4, 5, 3, 2), (2, 3, 2, 2, 3), (1, 2, 1), "SAME", channels_first=True),
}
_DEPTHWISE = {
    "multiplier-2": Form((2, 5, 6, 3), (2, 3, 3, 2), (1, 1), types=FLOATS),
    "strided-same": Form((2, 7, 6, 4), (3, 3, 4, 1), (2, 2), "SAME"),
    "dilated": Form((1, 7, 6, 2), (2, 2, 2, 3), (1, 1), "SAME", (3, 2)),
    "explicit": Form((1, 5, 6, 2), (3, 2, 2, 2), (1, 1), (0, 2, 1, 0)),
    "NCHW": Form((2, 5, 6, 3), (2, 3, 3, 2), (2, 2), "SAME", channels_first=True),
}


def _poolings(suffix: str, forms: dict[str, Form]) -> Iterator[tuple[str, GraphRow]]:
    """A gradient takes the pooling of a second input, which has the right shape."""
    for name, form in forms.items():
        shape = dims_text(*form.dims)
        given = form.attributes | {"ksize": form.spread(form.window)}

        def body(g: G, x: Output, other: Output, op: str, given: dict[str, Any] = given) -> Outputs:
            def pooled(value: Output) -> Output:
                return g.op(f"MaxPool{suffix}", value, **given)

            if not op.endswith("Grad"):
                return g.op(op, x, **given)
            known = [g.Shape(x)] if op.startswith("Avg") else [x, pooled(x)]
            return g.op(op, *known, other if op.endswith("GradGrad") else pooled(other), **given)

        for op in ("MaxPool{}", "MaxPool{}Grad", "MaxPool{}GradGrad", "AvgPool{}", "AvgPool{}Grad"):
            op = op.format(suffix)
            # Few values, so that a window has several maxima; but which a second gradient takes is open.
            makers = (distinct if op.endswith("GradGrad") else within(-3, 0), within(1, 9))
            yield f"{op}/{name}", GraphRow(f"{shape} {shape}", partial(body, op=op), form.types, makers)


_POOLED = {
    "valid": Form((2, 5, 7, 3), (2, 3), (2, 2), types=FLOATS),
    "overlapping-same": Form((1, 6, 5, 2), (3, 2), (1, 2), "SAME"),
    "stride-skips-elements": Form((1, 8, 7, 2), (1, 2), (3, 4), "SAME"),
    "window-past-the-image": Form((1, 2, 3, 2), (4, 5), (1, 1), "SAME"),
    "NCHW": Form((2, 5, 6, 3), (3, 2), (2, 1), "SAME", channels_first=True),
}
_POOLED_3D = {
    "valid": Form((2, 4, 5, 3, 2), (2, 3, 1), (2, 1, 2), types=("bf16", "f32")),
    "overlapping-same": Form((1, 4, 5, 3, 2), (3, 2, 2), (1, 2, 1), "SAME"),
    "NCDHW": Form((1, 4, 3, 5, 2), (2, 2, 3), (2, 1, 2), "SAME", channels_first=True),
}
_STEPS: dict[str, Any] = {"ksize": [1, 2, 2, 1], "strides": [1, 1, 2, 1]}
POOLING = {
    **dict(_poolings("", _POOLED)),
    "MaxPool/integers": one_op("MaxPool", "T[1,4,5,2]", types=("s8", "s32"), padding="SAME", **_STEPS),
    "MaxPool/channels": one_op(
        "MaxPool", "T[1,2,3,6]", types=F32, ksize=[1, 1, 1, 3], strides=[1, 1, 1, 3], padding="VALID"
    ),
    "MaxPool/explicit": one_op(
        "MaxPool", "T[1,4,5,2]", types=F32, padding="EXPLICIT", explicit_paddings=[0, 0, 1, 0, 1, 1, 0, 0], **_STEPS
    ),
    "MaxPoolV2/same": one_op("MaxPoolV2", "T[1,4,5,2]", *_STEPS.values(), padding="SAME"),
    "AvgPool/refused-padding": refused("There is no such padding.", "AvgPool", "T[1,4,5,2]", padding="FULL", **_STEPS),
}
PATCHES = {
    f"ExtractImagePatches/{name}": one_op(
        "ExtractImagePatches",
        dims_text(*form.image),
        types=form.types,
        makers=(within(1, 99),),
        ksizes=form.spread(form.window),
        strides=form.spread(form.strides),
        rates=form.spread(form.dilations),
        padding=form.padding,
    )
    for name, form in {
        "valid": Form((2, 4, 5, 3), (2, 3), (1, 1), "VALID", (1, 1), types=REAL),
        "strided-same": Form((1, 5, 6, 2), (3, 2), (2, 3), "SAME", (1, 1)),
        "rates": Form((1, 6, 7, 2), (2, 2), (1, 2), "SAME", (3, 2)),
    }.items()
}


def _batch_norm(version: str, **attributes: Any) -> Body:
    """The reserved spaces mean something only to the gradient."""
    return lambda g, *given: g.op(f"FusedBatchNorm{version}", *given, epsilon=0.01, **attributes)[:3]


def _batch_norm_gradient(version: str, **attributes: Any) -> Body:
    def body(g: G, x: Output, dy: Output, scale: Output, *statistics: Output) -> Outputs:
        spare = [scale] if version == "V3" else []
        return g.op(f"FusedBatchNormGrad{version}", dy, x, scale, *statistics, *spare, epsilon=0.01, **attributes)[:3]

    return body


_NORMALIZED: dict[str, tuple[str, str, Sequence[str], dict[str, Any]]] = {
    "training": ("V3", "T[2,3,4,5]", ("bf16", "f16", "f32"), {}),
    "inference": ("V3", "T[2,3,4,5]", ("bf16", "f16", "f32"), {"is_training": False}),
    "training-NCHW": ("V3", "T[2,5,3,4]", F32, {"data_format": "NCHW"}),
    "inference-NCHW": ("V2", "T[2,5,3,4]", F32, {"data_format": "NCHW", "is_training": False}),
    "training-NDHWC": ("V3", "T[2,2,3,2,5]", F32, {"data_format": "NDHWC"}),
    "first-version": ("", "T[2,3,4,5]", F32, {}),
}
_VECTORS = " f32[5]" * 3
BATCH_NORM = {
    **{
        f"FusedBatchNorm{version}/{name}": GraphRow(
            f"{shape} f32[5]{_VECTORS}", _batch_norm(version, **given), types, (inputs.modest, positive)
        )
        for name, (version, shape, types, given) in _NORMALIZED.items()
    },
    **{
        f"FusedBatchNormGrad{version}/{name}": GraphRow(
            f"{shape} {shape}{_VECTORS}",
            _batch_norm_gradient(version, **given),
            types,
            (inputs.modest, inputs.modest, positive),
        )
        for name, (version, shape, types, given) in _NORMALIZED.items()
    },
    "FusedBatchNormV3/running-average": GraphRow(
        f"T[2,3,4,5] f32[5]{_VECTORS}", _batch_norm("V3", exponential_avg_factor=0.25), F32, (inputs.modest, positive)
    ),
}
_RESPONSES: dict[str, tuple[Sequence[str], dict[str, Any]]] = {
    "defaults": (F32, {}),
    "narrow-radius": (("bf16", "f16", "f32"), {"depth_radius": 1, "bias": 1.5, "alpha": 0.25, "beta": 0.75}),
    "no-radius": (F32, {"depth_radius": 0, "beta": 1.0}),
}
LRN = {
    f"{op}/{name}": one_op(op, " ".join(["T[2,2,3,7]"] * count), types=types, makers=(positive,), **given)
    for op, count in (("LRN", 1), ("LRNGrad", 3))
    for name, (types, given) in _RESPONSES.items()
}
TABLES = {
    "conv2d": {
        **dict(_convolutions("Conv2D", "", _CONV2D)),
        "Conv2D/refused-channels": refused(
            "The filter takes other channels.", "Conv2D", "T[1,4,4,3] T[2,2,2,1]", strides=[1] * 4, padding="SAME"
        ),
    },
    "conv3d": dict(_convolutions("Conv3D", "V2", _CONV3D)),
    "depthwise_conv_op": dict(_convolutions("DepthwiseConv2dNative", "", _DEPTHWISE)),
    "pooling_ops": POOLING,
    "pooling_ops_3d": dict(_poolings("3D", _POOLED_3D)),
    "extract_image_patches_op": PATCHES,
    "fused_batchnorm": BATCH_NORM,
    "lrn_ops": LRN,
}
