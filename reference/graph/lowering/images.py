"""Colours, resizing and the choice of boxes."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from reference.graph import checks
from reference.graph.direct.arithmetic import REAL
from reference.graph.graph import Node
from reference.graph.lowering.arithmetic import clip
from reference.graph.record import lowering
from reference.graph.selections import put, take
from reference.ir.element_types import F32, Array, Kind
from reference.ir.shapes import with_entry
from reference.transforms.formulas import floor, maximum, minimum
from reference.transforms.tensors import S32, Tensor, constant, full, iota, loop, stack, where


def _channels(image: Tensor, least_rank: int = 1) -> list[Tensor]:
    checks.least_rank(image, least_rank, "the image")
    checks.shape(image, (*image.shape[:-1], 3), "the image")
    return [image[..., channel] for channel in range(3)]


def _to_hsv(red: Tensor, green: Tensor, blue: Tensor) -> list[Tensor]:
    value = maximum(maximum(red, green), blue)
    spread = value - minimum(minimum(red, green), blue)
    sixth = (1 / 6) / spread
    hue = where(green.equals(value), sixth * (blue - red) + 2 / 6, sixth * (red - green) + 4 / 6)
    hue = where(spread > 0, where(red.equals(value), sixth * (green - blue), hue), 0)
    return [where(hue < 0, hue + 1, hue), where(value > 0, spread / value, 0), value]


def _to_rgb(hue: Tensor, saturation: Tensor, value: Tensor) -> Tensor:
    sector = hue * 6
    shares = abs(sector - 3) - 1, 2 - abs(sector - 2), 2 - abs(sector - 4)
    return stack([(1 - saturation + saturation * clip(share, 0, 1)) * value for share in shares], -1)


lowering("RGBToHSV", "T -> output:T", Kind.FLOAT)(lambda image: stack(_to_hsv(*_channels(image)), -1))
lowering("HSVToRGB", "T -> output:T", Kind.FLOAT)(lambda image: _to_rgb(*_channels(image)))


@lowering("AdjustHue", "T f32 -> output:T", Kind.FLOAT)
def adjust_hue(image: Tensor, delta: Tensor) -> Tensor:
    checks.scalars(delta=delta)
    hue, saturation, value = _to_hsv(*_channels(image.astype(F32), 3))
    turned = hue + delta
    return _to_rgb(turned - floor(turned), saturation, value).astype(image.type)


@lowering("AdjustSaturation", "T f32 -> output:T", Kind.FLOAT)
def adjust_saturation(image: Tensor, scale: Tensor) -> Tensor:
    checks.scalars(scale=scale)
    hue, saturation, value = _to_hsv(*_channels(image.astype(F32), 3))
    return _to_rgb(hue, clip(saturation * scale, 0, 1), value).astype(image.type)


@lowering("AdjustContrastv2", "T f32 -> output:T", Kind.FLOAT)
def adjust_contrast(image: Tensor, factor: Tensor) -> Tensor:
    checks.least_rank(image, 3, "the image")
    checks.scalars(contrast_factor=factor)
    mean = image.widened().sum([-3, -2], keepdims=True) / (image.shape[-3] * image.shape[-2])
    return image * factor.astype(image.type) + mean.astype(image.type) * (1 - factor.astype(image.type))


def _taps(op: str, length: int, count: int, attributes: Mapping[str, bool]) -> list[tuple[Tensor, Array]]:
    """Along one axis: the source of each of `count` results, and its weight. TensorFlow places them in f32."""
    corners, centers = (attributes.get(name, False) for name in ("align_corners", "half_pixel_centers"))
    checks.require(not (corners and centers), "align_corners and half_pixel_centers exclude each other")
    checks.require(length and count, "an image must have a positive height and width")
    spare = int(corners and count > 1)
    places = (np.arange(count, dtype="f4") + 0.5 * centers) * (np.float32(length - spare) / np.float32(count - spare))
    if "Nearest" in op:
        found = [(np.floor(places.astype("f8") + 0.5 * corners), np.ones(count))]
    else:
        places -= 0.5 * centers
        found = [(np.floor(places), 1 - places % 1), (np.ceil(places), places % 1)]
    return [(constant(sources.clip(0, length - 1), S32), weights) for sources, weights in found]


def _new_size(image: Tensor, size: Array) -> tuple[int, ...]:
    checks.rank(image, 4, "the image")
    checks.shape(size, (2,), "the size")
    return checks.sizes(size, "the size")


@lowering("ResizeNearestNeighbor", "T s32! -> resized_images:T", REAL)
@lowering("ResizeBilinear", "T s32! -> resized_images:f32", REAL)
def resize(image: Tensor, size: Array, *, node: Node) -> Tensor:
    for axis, count in enumerate(_new_size(image, size), 1):
        (sources, _), *others = _taps(node.op, image.shape[axis], count, node.attributes)
        resized = take(image, sources, axis)
        for sources, weights in others:
            low = resized.astype(F32)
            high = take(image, sources, axis).astype(F32)
            resized = low + (high - low) * weights.reshape(-1, *[1] * (3 - axis))
        image = resized
    return image


@lowering("ResizeNearestNeighborGrad", "T s32! -> output:T", REAL)
def resize_gradient(dy: Tensor, size: Array, *, node: Node) -> Tensor:
    for axis, length in enumerate(_new_size(dy, size), 1):
        rows = dy.moved(axis, 0)
        total = full(with_entry(rows.shape, 0, length), 0, dy.type)
        for sources, weights in _taps(node.op, length, rows.shape[0], node.attributes):
            total = put(total, sources[:, None], rows * weights.reshape(-1, 1, 1, 1), "add")
        dy = total.moved(0, axis)
    return dy


@lowering("ResizeBilinearGrad", "f32 T -> output:T", Kind.FLOAT)
def bilinear_gradient(dy: Tensor, image: Tensor, *, node: Node) -> Tensor:
    checks.rank(image, 4, "the original image")
    checks.shape(dy, (image.shape[0], *dy.shape[1:3], image.shape[3]), "the gradient")
    return resize_gradient(dy, np.array(image.shape[1:3]), node=node).astype(image.type)


def _overlaps(box: Tensor, boxes: Tensor) -> Tensor:
    """Intersection over union. A box is any two opposite corners."""
    (low, high), (lows, highs) = (
        (minimum(x[..., :2], x[..., 2:]), maximum(x[..., :2], x[..., 2:])) for x in (box, boxes)
    )
    sides = high - low, highs - lows, maximum(minimum(high, highs) - maximum(low, lows), 0)
    own, others, common = (each[..., 0] * each[..., 1] for each in sides)
    return where(common > 0, common / (own + others - common), 0)


@lowering(
    "NonMaxSuppressionV4", "T T s32! T_threshold T_threshold -> selected_indices:s32 valid_outputs:s32", Kind.FLOAT
)
def suppress(
    boxes: Tensor, scores: Tensor, size: Array, overlap: Tensor, cutoff: Tensor, *, pad_to_max_output_size: bool = False
) -> list[Any]:
    """Takes the best box that is left, and drops those that overlap it."""
    checks.require(pad_to_max_output_size, "HLO's shapes are static, so it needs pad_to_max_output_size")
    checks.rank(scores, 1, "the scores")
    checks.shape(boxes, (scores.size, 4), "the boxes")
    checks.scalars(iou_threshold=overlap, score_threshold=cutoff)
    most = checks.count(size, "max_output_size")
    if not most or not scores.size:
        return [np.zeros(most), 0]

    def step(count: Tensor, chosen: Tensor, is_left: Tensor, *given: Tensor) -> list[Tensor]:
        (boxes, scores, overlap) = given
        places = iota(is_left.shape)
        best = where(is_left & scores.equals(where(is_left, scores, -np.inf).max([0])), places, places.size).min([0])
        is_left &= places.differs(best) & ~(_overlaps(take(boxes, best), boxes) > overlap)
        return [count + 1, where(iota([most]).equals(count), best, chosen), is_left, *given]

    start = constant(0, S32), full([most], 0, S32), scores > cutoff.astype(scores.type)
    count, chosen, *_ = loop(
        lambda count, _, is_left, *given: (count < most) & is_left.reduce("or", False, [0]),
        step,
        [*start, boxes, scores, overlap.astype(boxes.type)],
    )
    return [chosen, count]
