"""Convolutions that take in their neighbours, or become dots or the kernels of a library."""

from cases.rewrites.writing.functions import clamp, convolve, maximum
from cases.rewrites.writing.pattern import Draft, Rewrite, pattern
from cases.rewrites.writing.values import Value, op
from reference.ir.window import WindowAxis


def _operands(p: Draft, size: int = 3, features: int = 2) -> tuple[Value, Value]:
    """Every axis of the image but the batch is as long as the result's features."""
    return p.whole(2, 4, 4, features), p.whole(size, size, features, 4)


def _padded(x: Value, fill: float, *padding: int) -> Value:
    return x.pad(fill, (0, 0), padding, padding, (0, 0))


@pattern("convolution", "f32 bf16")
def pad_folded_in(p: Draft) -> Rewrite:
    x, kernel = _operands(p)
    return convolve(_padded(x, p.pick(0, 1), 1, 2), kernel), convolve(x, kernel, low=1, high=2)


@pattern("convolution", "f32")
def crop_folded_into_padding(p: Draft) -> Rewrite:
    x, kernel = _operands(p)
    edge = p.pick(1, -1)
    return convolve(_padded(x, 0, edge, 0), kernel, low=1, high=1), convolve(x, kernel, low=1 + edge, high=1)


@pattern("slice", "f32")
def holes_folded_in(p: Draft) -> Rewrite:
    x, kernel = _operands(p)
    spread = convolve(_padded(x, 0, 0, 0, 1), kernel, base_dilation=p.pick(1, 2))
    return spread[:, :5, :5], convolve(x, kernel, base_dilation=2)


@pattern("convolution", "f32")
def holes_in_the_kernel(p: Draft) -> Rewrite:
    x, kernel = _operands(p, size=2)
    spread = kernel.pad(0, *[p.pick((0, 0, 1), (0, 1))] * 2, (0, 0), (0, 0))
    return convolve(x, spread), convolve(x, kernel, window_dilation=2)


@pattern("convolution", "f32")
def reversed_kernel(p: Draft) -> Rewrite:
    x, kernel = _operands(p)
    return convolve(x, kernel.reverse(*p.pick((0, 1), (0,)))), convolve(x, kernel, reversed=1)


@pattern("convolution", "f32 bf16")
def gradient_of_the_input(p: Draft) -> Rewrite:
    errors, kernel = p.whole(2, 3, 3, 2), p.whole(3, 3, 2, 2)
    turned = p.pick(kernel.reverse(0, 1), kernel)
    return convolve(errors, turned, "b01f_01oi->b01f", base_dilation=2, low=2, high=1)


@pattern("convolution", "f32")
def gradient_of_the_kernel(p: Draft) -> Rewrite:
    x, errors = p.whole(2, 7, 7, 3), p.whole(2, 3, 3, 4)
    low, high = p.pick((1, 0), (0, 1))
    return convolve(x, errors, "f01b_i01o->01bf", window_dilation=2, low=low, high=high)


@pattern("convolution", "f32")
def gradient_of_a_depthwise_kernel(p: Draft) -> Rewrite:
    x, errors = p.whole(2, 5, 5, 3), p.whole(2, 3, 3, 6)
    return convolve(x, errors, p.pick("f01b_i01o->01bf", "f01b_i10o->01bf"), batch_groups=3)


@pattern("transpose", "f32")
def transposes_folded_in(p: Draft) -> Rewrite:
    x, kernel = p.whole(2, 4, 4, 4), p.whole(3, 3, 4, 4)
    moved = x.transpose(*p.pick((0, 2, 3, 1), (0, 3, 2, 1)))
    return convolve(moved, kernel).transpose(0, 3, 1, 2), convolve(x, kernel, "bf01_01io->bf01")


@pattern("convolution", "f32")
def transposed_kernel(p: Draft) -> Rewrite:
    x, kernel = p.whole(2, 5, 5, 3), p.whole(3, 3, 3, 3)
    return convolve(x, kernel.transpose(*p.pick((2, 3, 1, 0), (2, 3, 0, 1)))), convolve(x, kernel, "b01f_oi01->b01f")


@pattern("convolution", "f32 s32")
def one_cell_as_dot(p: Draft) -> Rewrite:
    x, kernel = _operands(p, size=1)
    edge = p.pick(0, 1)
    return convolve(x, kernel, low=edge, high=-edge), x @ kernel.reshape(2, 4)


@pattern("reshape", "f32")
def whole_image_as_dot(p: Draft) -> Rewrite:
    x, kernel = _operands(p, size=4)
    return convolve(x, kernel, reversed=p.pick(0, 1)).reshape(2, 4), x.reshape(2, 32) @ kernel.reshape(32, 4)


@pattern("convolution", "f32")
def kernel_larger_than_image(p: Draft) -> Rewrite:
    x, kernel = p.whole(1, 3, 2), p.whole(7, 2, 3)
    low, high = p.pick((6, 6), (5, 7))
    return convolve(x, kernel, "b0f_0io->b0f", low=low, high=high, stride=2)


@pattern("convolution", "f32")
def depthwise_with_a_multiplier(p: Draft) -> Rewrite:
    x, kernel = p.whole(1, 4, 4, 3), p.whole(1, 1, 1, 6)
    copies = x.broadcast(*p.pick(([1, 4, 4, 3, 2], 0, 1, 2, 3), ([1, 4, 4, 2, 3], 0, 1, 2, 4))).reshape(1, 4, 4, 6)
    return convolve(x, kernel, groups=3), copies * kernel.reshape(6).along(copies, 3)


@pattern("convolution", "f32")
def ones_as_a_pool(p: Draft) -> Rewrite:
    x = p.whole(1, 5, 5, 2)
    kernel = p.pick(p.full(1, 2, 2, 1, 2), p.full(1, 2, 2, 2, 2))
    pooled = x.window("add", WindowAxis(), WindowAxis(2), WindowAxis(2), WindowAxis())
    return convolve(x, kernel, groups=p.pick(2, 1)), pooled


@pattern("maximum", "f32 bf16")
def bias_for_each_feature(p: Draft) -> Rewrite:
    y = convolve(*_operands(p), low=1, high=1)
    return maximum(y + p.whole(4).along(y, p.pick(3, 2)), 0)


@pattern("multiply", "f32")
def scale_folded_into_the_kernel(p: Draft) -> Rewrite:
    (x, kernel), scales = _operands(p), p.table(4)
    y = convolve(x, kernel, low=1, high=1)
    return y * scales.along(y, p.pick(3, 1)), convolve(x, kernel * scales.along(kernel, 3), low=1, high=1)


@pattern("add", "f32 f16")
def features_scaled_before_bias(p: Draft) -> Rewrite:
    y = convolve(*_operands(p))
    bias = p.whole(4).along(y, 3)
    return p.pick(y * 2 + bias, (y + bias) * 2)


@pattern("maximum", "f32")
def side_input_before_relu(p: Draft) -> Rewrite:
    y = convolve(*_operands(p), low=1, high=1)
    y, side = y + p.whole(4).along(y, 3), p.whole(*y.dims) * 2
    return p.pick(maximum(y + side, 0), maximum(y, 0) + side)


@pattern("convolution", "f32")
def offset_moved_past_padding(p: Draft) -> Rewrite:
    x, kernel = _operands(p)
    edge = p.pick(0, 1)
    y = convolve(x, kernel, low=edge, high=edge)
    return convolve(x + 2, kernel, low=edge, high=edge), y + (kernel.sum(0, 1, 2) * 2).along(y, 3)


@pattern("batch-norm-inference", "f32")
def batch_norm_folded_in(p: Draft) -> Rewrite:
    y = convolve(*_operands(p), low=1, high=1)
    scale, offset, mean, variance = p.whole(4), p.whole(4), p.whole(4), p.between(1, 9, 4)
    return op("batch-norm-inference", y, scale, offset, mean, variance, epsilon=0.001, feature_index=p.pick(3, 1))


@pattern("convert", "s8")
def saturated_to_bytes(p: Draft) -> Rewrite:
    x, kernel = _operands(p, features=4)
    y = convolve(x.to("s32"), kernel.to("s32"))
    return p.pick(clamp(-128, y, 127), y).to(p.type)
