"""Random graphs of each op that only its lowering defines: any type, shape and attributes that TensorFlow documents."""

import numpy as np

from cases.building import inputs
from reference.graph import GraphBuilder
from reference.graph.record import GRAPH_OPS, keywords_of
from reference.ir.element_types import BY_NAME

WIDE = ("f32", "f64")
FLOATS = ("f16", "bf16", *WIDE)
INEXACT = (*FLOATS, "c64", "c128")
REAL = ("s8", "s16", "s32", "s64", "u8", "u16", "u32", "u64", *FLOATS, "f32")
NUMBERS = (*REAL, "c64", "c128")
ANY = ("pred", *NUMBERS)
SAMPLERS = {}


class Draw:
    """A graph under construction, and the values of its inputs."""

    def __init__(self, op, random):
        self.op, self.random, self.g, self.arguments = op, random, GraphBuilder(), []

    def pick(self, *choices):
        return choices[self.random.integers(len(choices))]

    def flag(self):
        return self.pick(False, True)

    def number(self, low, high):
        return int(self.random.integers(low, high + 1))

    def numbers(self, count, low, high):
        return [self.number(low, high) for _ in range(count)]

    def dims(self, least=0, most=3, may_be_empty=True):
        return self.numbers(self.number(least, most), int(not may_be_empty or self.random.random() > 0.15), 4)

    def axis(self, rank):
        return self.number(-rank, rank - 1)

    def axes(self, rank):
        return [int(each) - rank * self.flag() for each in self.random.permutation(rank)[: self.number(0, rank)]]

    def index(self, values, type=None):
        return np.array(values, BY_NAME[type or self.pick("s32", "s64")].dtype)

    def given(self, values, type):
        self.arguments.append(inputs.typed(values, BY_NAME[type]))
        return self.g.input(f"{type}{list(np.shape(values))}")

    def array(self, type, dims, low=-3, high=3, step=0):
        """With a step there are ties, and sums are exact."""
        element = BY_NAME[type]
        step = step if element.part.is_float else 1
        low, high = (0, 1) if type == "pred" else (low if element.is_complex else max(low, element.lowest), high)
        real, imaginary = (
            self.random.integers(low / step, high / step + 1, dims) * step
            if step
            else self.random.uniform(low, high, dims)
            for _ in range(2)
        )
        return self.given(real + 1j * imaginary if element.is_complex else real, type)

    def with_specials(self, type, dims, low=-3, high=3):
        found = self.array(type, dims, low, high, self.pick(0, 0.5))
        if BY_NAME[type].is_float and self.flag():
            specials = [np.nan, np.inf, -np.inf, 0.0, -0.0, 1.0, -1.0, 30.0, -100.0]
            self.arguments[-1] = inputs.sprinkled(self.random, self.arguments[-1], specials, 0.3)
        return found

    def __call__(self, *operands, **attributes):
        return self.g.op(self.op, *operands, **attributes)


def sample(op, random):
    """A graph and its inputs."""
    d = Draw(op, random)
    found = SAMPLERS[op](d, d.pick(*SAMPLERS[op].types[op]))
    return d.g.build(*(found if isinstance(found, list) else [found])), d.arguments


def samples(ops, types=ANY):
    def register(sampler):
        sampler.types = getattr(sampler, "types", {}) | dict.fromkeys(ops.split(), types)
        SAMPLERS.update(dict.fromkeys(ops.split(), sampler))
        return sampler

    return register


@samples("Cos Tan Tanh Exp Expm1 Log1p Sqrt Rsqrt Sigmoid Asin Acos Atan Asinh Acosh Atanh Sinh Cosh", INEXACT)
@samples("Ceil Floor Rint Erf Erfc Lgamma Digamma BesselI0e BesselI1e IsFinite IsInf IsNan", FLOATS)
@samples("Elu Selu Softsign Softplus LeakyRelu", FLOATS)
@samples("Erfinv Ndtri", WIDE)
@samples("Round Relu Relu6", REAL)
@samples("Sign", ("s8", "s32", "s64", *INEXACT))
@samples("ZerosLike OnesLike")
@samples("PopulationCount", REAL[:8])
@samples("Real Imag Angle Conj", ("c64", "c128"))
def unary(d, t):
    reach = 1 if d.op in ("Erfinv", "Ndtri") else d.pick(1, 7)
    x = d.array(t, [12], -reach, reach) if t[0] == "c" else d.with_specials(t, [12], -reach, reach)
    if d.op in ("Real", "Imag", "Angle"):
        return d(x, Tout=x.type.part)
    return d(x, alpha=d.pick(0.2, -0.5, 3.0)) if d.op == "LeakyRelu" else d(x)


samples("Softmax LogSoftmax L2Loss", FLOATS)(lambda d, t: d(d.array(t, d.dims(1))))
samples("Bucketize", ("s32", "s64", *WIDE))(lambda d, t: d(d.array(t, d.dims(), step=0.5), boundaries=[-1.0, 0.5, 2.0]))
samples("Betainc", WIDE)(lambda d, t: d(d.array(t, [9], 0.1, 20), d.array(t, [9], 0.1, 20), d.array(t, [9], 0, 1)))
samples("InvertPermutation", ("s32", "s64"))(lambda d, t: d(d.given(d.random.permutation(d.number(0, 6)), t)))
samples("Diag MatrixDiag", ("s32", "s64", *INEXACT))(lambda d, t: d(d.array(t, d.dims(1))))
samples("DiagPart", ("s32", "s64", *INEXACT))(lambda d, t: d(d.array(t, d.dims(1, 2) * 2)))
samples("MatrixDiagPart")(lambda d, t: d(d.array(t, d.dims(2, 4))))


@samples("Bitcast", NUMBERS)
def bitcast(d, t):
    target = d.pick(*NUMBERS)
    return d(d.array(t, d.dims() + [n for n in [BY_NAME[target].bits // BY_NAME[t].bits] if n > 1]), type=target)


@samples("Select")
def select(d, t):
    dims = d.dims()
    return d(d.array("pred", d.pick(dims, dims[:1], [])), d.array(t, dims), d.array(t, dims))


@samples("ClipByValue", REAL)
def clip(d, t):
    dims = d.dims()
    return d(d.with_specials(t, dims), d.array(t, d.pick(dims, []), -2, 1), d.array(t, d.pick(dims, []), 0, 2))


@samples("Range", ("s32", "s64", *FLOATS))
def range_(d, t):
    start, step = d.number(-9, 9), d.pick(1, -2, 3) * (d.pick(1, 0.1, 0.3) if t in WIDE else 1)
    return d(*(d.g.constant(each, t) for each in (start, start + np.sign(step) * d.number(0, 9), step)))


samples("LinSpace", FLOATS)(lambda d, t: d(d.array(t, []), d.array(t, []), d.index(d.number(1, 9))))


@samples("Sum Prod Mean EuclideanNorm", NUMBERS)
@samples("Max Min", REAL)
@samples("All Any", ("pred",))
def reduction(d, t):
    dims = d.dims()
    x = d.with_specials(t, dims) if d.op in ("Max", "Min") else d.array(t, dims, -2, 2, 1)
    return d(x, d.index(d.axis(len(dims)) if dims and d.flag() else d.axes(len(dims))), keep_dims=d.flag())


@samples("ArgMax ArgMin", (*REAL, "pred"))
def extreme_place(d, t):
    dims = d.dims(1)
    return d(d.array(t, dims, step=1), d.index(d.axis(len(dims))), output_type=d.pick("s32", "s64"))


@samples("TopKV2", REAL)
def top_k(d, t):
    dims = d.dims(1)
    return d(d.array(t, dims, 1, 4, 1), d.index(d.number(0, dims[-1])), index_type=d.pick("s32", "s64"))


samples("InTopKV2", ("s32", "s64"))(
    lambda d, t: d(d.array("f32", [6, 4], step=1), d.array(t, [6], -1, 4), d.index(d.number(0, 4), t))
)


@samples("Cumsum Cumprod", NUMBERS)
@samples("CumulativeLogsumexp", FLOATS)
def scan(d, t):
    dims = d.dims(1)
    return d(d.array(t, dims, step=0.5), d.index(d.axis(len(dims))), exclusive=d.flag(), reverse=d.flag())


@samples("UnsortedSegmentSum UnsortedSegmentProd SegmentSumV2 SegmentProdV2", NUMBERS)
@samples("UnsortedSegmentMax UnsortedSegmentMin SegmentMaxV2 SegmentMinV2", REAL)
def segments(d, t):
    is_sorted, dims = d.op.endswith("V2"), d.dims(1)
    ids = d.random.integers(is_sorted - 1, 4, dims[: 1 if is_sorted else d.number(0, len(dims))])
    ids = d.given(np.sort(ids) if is_sorted else ids, d.pick("s32", "s64"))
    return d(d.array(t, dims, -2, 2, 1), ids, d.index(d.number(4, 5)))


@samples("ConcatV2 Concat Pack")
def join(d, t):
    dims, count = d.dims(d.op != "Pack"), d.number(2, 4)
    if d.op == "Pack":
        return d(*(d.array(t, dims) for _ in range(count)), axis=d.axis(len(dims) + 1))
    axis = d.axis(len(dims))
    parts = [d.array(t, [*dims[:axis], d.number(0, 3), *dims[axis:][1:]]) for _ in range(count)]
    return d(axis, *parts) if d.op == "Concat" else d(*parts, d.index(axis))


samples("ConcatOffset", ("s32", "s64"))(
    lambda d, t: d(d.pick(1, -2), *(d.index([2, d.number(0, 5), 3], t) for _ in range(d.number(2, 4))))
)
samples("Squeeze")(lambda d, t: d(d.array(t, [1, *d.dims(), 1]), squeeze_dims=d.pick([], [0], [-1], [0, -1], [0, 0])))
samples("ReverseV2")(lambda d, t: d(d.array(t, dims := d.dims()), d.index(d.axes(len(dims)))))
samples("Reverse")(lambda d, t: d(d.array(t, dims := d.dims()), d.random.random(len(dims)) < 0.5))
samples("Roll")(
    lambda d, t: d(d.array(t, dims := d.dims(1)), d.index(d.numbers(3, -9, 9)), [d.axis(len(dims)) for _ in range(3)])
)


@samples("ReverseSequence")
def reverse_sequence(d, t):
    dims = d.dims(2, 4)
    batch, along = d.random.permutation(len(dims))[:2].tolist()
    lengths = d.array(d.pick("s32", "s64"), [dims[batch]], 0, dims[along])
    return d(d.array(t, dims), lengths, seq_dim=along, batch_dim=batch)


@samples("MirrorPadGrad", NUMBERS)
def mirror_pad_gradient(d, t):
    dims, mode = np.array(d.dims(1, may_be_empty=False)), d.pick("REFLECT", "SYMMETRIC")
    widths = d.random.integers(0, dims + (mode == "SYMMETRIC"), (2, len(dims))).T
    return d(d.array(t, (dims + widths.sum(1)).tolist(), step=1), d.index(widths, "s32"), mode=mode)


@samples("SpaceToBatchND BatchToSpaceND SpaceToBatch BatchToSpace")
def blocks(d, t):
    is_square, size = not d.op.endswith("ND"), d.number(2, 3)
    block = np.array([size] * 2 if is_square else d.numbers(d.number(1, 3), 1, 3))
    outer, rest = np.array(d.numbers(len(block), 2, 3)), d.dims(*[1, 1] if is_square else [0, 2])
    margins = d.random.integers(0, 2, (len(block), 2))
    dims = [2, *(outer * block - margins.sum(1))] if d.op.startswith("Space") else [2 * block.prod(), *outer]
    x = d.array(t, [*map(int, dims), *rest])
    return d(x, d.index(margins), block_size=size) if is_square else d(x, d.index(block), d.index(margins))


@samples("SpaceToDepth DepthToSpace")
def depth(d, t):
    size, layout, (n, h, w, c) = d.number(2, 3), d.pick("NHWC", "NCHW"), d.dims(4, 4)
    h, w, c = (h * size, w * size, c) if d.op.startswith("Space") else (h, w, c * size * size)
    return d(d.array(t, [n, h, w, c] if layout == "NHWC" else [n, c, h, w]), block_size=size, data_format=layout)


@samples("Slice XlaDynamicSlice XlaDynamicUpdateSlice")
def slices(d, t):
    dims, index = d.dims(1), d.pick("s32", "s64")
    begin = [d.number(0, size) for size in dims]
    sizes = [d.number(-(d.op == "Slice"), size - start) for size, start in zip(dims, begin, strict=True)]
    x, is_fed = d.array(t, dims), d.flag()
    update = [d.array(t, sizes)] if "Update" in d.op else []
    begin = np.add(begin, d.number(-2, 2) * (d.op != "Slice"))
    start = d.given(begin, index) if is_fed else d.index(begin, index)
    return d(x, *update, start) if update else d(x, start, d.index(sizes, index))


@samples("StridedSlice StridedSliceGrad TensorStridedSliceUpdate")
def strided(d, t):
    dims, index = d.dims(1, 4), d.pick("s32", "s64")
    count = d.number(1, len(dims))
    masks = {f"{name}_mask": d.number(0, 15) * d.flag() for name in ("begin", "end", "new_axis", "shrink_axis")}
    masks["ellipsis_mask"] = d.pick(0, 0, 1, 2, 4)
    steps = [d.pick(1, 1, 2, 3, -1, -2) for _ in range(count)]
    limits = [d.index(each, index) for each in (d.numbers(count, -3, 2), d.numbers(count, -5, 5), steps)]
    part = d.g.StridedSlice(d.array(t, dims), *limits, **masks)
    if d.op == "StridedSlice":
        return part
    return d(d.index(dims, index) if "Grad" in d.op else d.array(t, dims), *limits, part, **masks)


@samples("GatherV2 Gather")
def gather(d, t):
    dims = d.dims(1, 4, may_be_empty=False)
    axis = d.number(0, len(dims) - 1) * (d.op == "GatherV2")
    x, shape = d.array(t, dims), dims[: (batch := d.number(0, axis))] + d.dims(0, 2)
    indices = d.array(d.pick("s16", "s32", "s64") if axis else "s32", shape, 0, dims[axis] - 1)
    if d.op == "Gather":
        return d(x, indices)
    batch -= len(shape) * (batch < len(shape) and d.flag())
    return d(x, indices, d.index(axis - len(dims) * d.flag()), batch_dims=batch)


@samples("GatherNd ScatterNd")
@samples("TensorScatterAdd TensorScatterSub", NUMBERS)
@samples("TensorScatterMin TensorScatterMax", REAL)
def by_nd_indices(d, t):
    dims, outer, index = d.dims(1, may_be_empty=False), d.dims(1, 2), d.pick("s32", "s64")
    depth, policy = d.number(d.op != "GatherNd", len(dims)), d.pick("", "IGNORE")
    indices = d.given(d.random.integers(0, np.add(dims[:depth], bool(policy)), [*outer, depth]), index)
    if d.op == "GatherNd":
        return d(d.array(t, dims), indices, bad_indices_policy=policy)
    updates = d.array(t, outer + dims[depth:], step=1)
    operands = (indices, updates, d.index(dims, index)) if d.op == "ScatterNd" else (d.array(t, dims), indices, updates)
    return d(*operands, bad_indices_policy=policy)


samples("TensorScatterUpdate")(
    lambda d, t: d(d.array(t, [5, 2]), d.given(d.random.permutation(5)[:3, None], "s32"), d.array(t, [3, 2]))
)


@samples("DynamicStitch")
def stitch(d, t):
    row, indices = (
        d.dims(0, 2),
        [np.arange(5, dtype="i4"), *(d.random.integers(0, 5, d.dims(0, 2), "i4") for _ in "ab")],
    )
    return d(*indices, *(d.array(t, [*each.shape, *row]) for each in indices))


@samples("OneHot")
def one_hot(d, t):
    indices = d.array(d.pick("u8", "s8", "s32", "s64"), dims := d.dims(), -1, 5)
    return d(indices, d.number(0, 4), d.array(t, []), d.array(t, []), axis=d.number(-1, len(dims)))


samples("ListDiff", ("s32", "s64", *WIDE))(
    lambda d, t: d(*(d.g.constant(d.numbers(d.number(0, 7), 0, 5), t) for _ in "xy"), out_idx=d.pick("s32", "s64"))
)


@samples("MatrixBandPart")
def band(d, t):
    dims, index = d.dims(2, 4), d.pick("s32", "s64")
    return d(d.array(t, dims), *(d.given(d.number(-2, size), index) for size in dims[-2:]))


@samples(" ".join(f"Matrix{op}V{version}" for op in ("Diag", "DiagPart", "SetDiag") for version in (2, 3)))
def diagonals(d, t):
    dims = d.dims(2, 3, may_be_empty=False)
    k, padding = sorted(d.numbers(d.number(1, 2), 1 - dims[-2], dims[-1] - 1)), d.array(t, [])
    given = {"align": d.pick("LEFT_RIGHT", "RIGHT_LEFT", "LEFT_LEFT", "RIGHT_RIGHT")} if d.op[-1] == "3" else {}
    part = d.g.op(f"MatrixDiagPartV{d.op[-1]}", d.array(t, dims), k, padding, **given)
    if "Part" in d.op:
        return part
    sizes = (d.pick(size, -1) for size in dims[-2:])
    return d(d.array(t, dims), part, k, **given) if "Set" in d.op else d(part, k, *sizes, padding, **given)


def _geometry(d, rank, may_be_explicit):
    """The image's dimensions for so many channels, a function that spreads sizes over them, and attributes."""
    is_first, batch, space = d.flag(), d.number(1, 2), d.numbers(rank, 3, 7)

    def spread(values, fill=(1,)):
        return [*fill, *fill, *values] if is_first else [*fill, *values, *fill]

    letters, padding = "DHW"[-rank:], d.pick("SAME", "VALID", *["EXPLICIT"] * may_be_explicit)
    given = {"data_format": f"NC{letters}" if is_first else f"N{letters}C", "padding": padding}
    given |= {"explicit_paddings": spread(d.numbers(2 * rank, 0, 1), (0, 0))} if padding == "EXPLICIT" else {}
    given["strides"] = spread([d.number(1, 3)] * 2 if "Depthwise" in d.op else d.numbers(rank, 1, 3))
    return (lambda channels: [batch, channels, *space] if is_first else [batch, *space, channels]), spread, given


@samples("Conv2D Conv2DBackpropInput Conv2DBackpropFilter Conv3D Conv3DBackpropInputV2 Conv3DBackpropFilterV2", FLOATS)
@samples("DepthwiseConv2dNative DepthwiseConv2dNativeBackpropInput DepthwiseConv2dNativeBackpropFilter", FLOATS)
def convolution(d, t):
    rank, forward = 3 if "3D" in d.op else 2, d.op.partition("Backprop")[0]
    image, spread, given = _geometry(d, rank, rank == 2)
    groups, channels = d.number(1, 1 if "Depthwise" in d.op else 2), d.number(1, 3)
    given["dilations"] = spread(d.numbers(rank, 1, d.number(1, 2)))
    dims, sizes = image(groups * channels), [*d.numbers(rank, 1, 3), channels, groups * d.number(1, 2)]
    x, kernel = d.array(t, dims, -1, 1, 1), d.array(t, sizes, -1, 1, 1)
    y = d.g.op(forward, x, kernel, **given)
    return y if d.op == forward else d(*((dims, kernel) if "Input" in d.op else (x, sizes)), d.g.Sign(y), **given)


@samples("MaxPool MaxPoolV2", REAL)
@samples("MaxPoolGrad MaxPoolGradV2 AvgPool AvgPoolGrad", FLOATS)
@samples("MaxPool3D MaxPool3DGrad AvgPool3D AvgPool3DGrad", ("f16", "bf16", "f32"))
@samples("MaxPoolGradGrad MaxPoolGradGradV2 MaxPool3DGradGrad", ("f32",))
def pooling(d, t):
    rank, forward = 3 if "3D" in d.op else 2, d.op.partition("Grad")[0].removesuffix("V2")
    image, spread, given = _geometry(d, rank, d.op in ("MaxPool", "MaxPoolGrad"))
    dims, given["ksize"] = image(2), spread(d.numbers(rank, 1 + (given["padding"] == "EXPLICIT"), 4))
    x, other = (d.array(t, dims, step=0.5) for _ in range(2))
    if "Grad" in d.op and (t != "f32" or given["data_format"][1] == "C"):
        # Only the compiler takes these, and it does not always choose the first of equal maxima.
        finite = np.arange(0x3A00, 0x4100, dtype="u2").view(BY_NAME["f16" if t == "f16" else "bf16"].dtype)
        x = d.given(d.random.choice(finite, dims, replace=False).astype("f8"), t)
    y, dy = (d.g.op(forward, each, **given) for each in (x, other))
    operands = (
        [x] if "Grad" not in d.op else [dims, dy] if "Avg" in d.op else [x, y, other if "GradGrad" in d.op else dy]
    )
    operands += [given.pop(name) for name in ("ksize", "strides") if d.op.endswith("V2")]
    return d(*operands, **given)


@samples("ExtractImagePatches", REAL)
def patches(d, t):
    given = {name: [1, *d.numbers(2, 1, 3), 1] for name in ("ksizes", "strides", "rates")}
    return d(d.array(t, [2, *d.numbers(2, 4, 7), 2]), padding=d.pick("SAME", "VALID"), **given)


@samples("FusedBatchNorm FusedBatchNormGrad", ("f32",))
@samples("FusedBatchNormV2 FusedBatchNormV3 FusedBatchNormGradV2 FusedBatchNormGradV3", ("f16", "bf16", "f32"))
def batch_norm(d, t):
    layout = d.pick("NHWC", "NCHW", *("NDHWC", "NCDHW") * d.op.endswith("V3"))
    dims = d.dims(len(layout), len(layout), may_be_empty=False)
    given = {"data_format": layout, "is_training": d.flag(), "epsilon": d.pick(0.001, 0.1)}
    x, vectors = d.array(t, dims), [d.array("f32", [dims[layout.index("C")]], 0.5, 2) for _ in range(4)]
    found = d.g.op(d.op.replace("Grad", ""), x, *vectors, exponential_avg_factor=d.pick(1.0, 0.3), **given)
    if "Grad" in d.op:
        saved = found[3:] if given["is_training"] else [*vectors[2:], *found[5:]]
        found = d(d.array(t, dims), x, vectors[0], *saved, **given)
    return found[:3]


@samples("LRN LRNGrad", ("f16", "bf16", "f32"))
def local_response(d, t):
    given = {"depth_radius": d.number(0, 5), "bias": d.pick(1.0, 2.5), "alpha": d.pick(1.0, 0.1)}
    x, given["beta"] = d.array(t, dims := d.dims(4, 4), -1, 1), d.pick(0.5, 0.75, 1.0)
    y = d.g.LRN(x, **given)
    return y if d.op == "LRN" else d(d.array(t, dims, -1, 1), x, y, **given)


samples("RGBToHSV HSVToRGB", FLOATS)(lambda d, t: d(d.array(t, [*d.dims(), 3], 0, 1, d.pick(0, 0.25))))
samples("AdjustHue AdjustSaturation AdjustContrastv2", ("f16", "f32"))(
    lambda d, t: d(d.array(t, [*d.dims(2), 3], 0, 1, d.pick(0, 0.25)), d.array("f32", [], -(d.op == "AdjustHue"), 1.5))
)


@samples("ResizeBilinear ResizeNearestNeighbor", REAL)
@samples("ResizeBilinearGrad ResizeNearestNeighborGrad", ("f16", "bf16", "f32"))
def resize(d, t):
    given, old, new = (
        d.pick({}, {"align_corners": True}, {"half_pixel_centers": True}),
        *d.random.integers(1, 10, (2, 2)),
    )
    x = d.array(t, [2, *old.tolist(), 2])
    if d.op == "ResizeBilinearGrad":
        return d(d.array("f32", [2, *new.tolist(), 2]), x, **given)
    return d(x, new.tolist(), **given)


@samples("NonMaxSuppressionV4", ("f32",))
def suppression(d, t):
    boxes, scores = d.array(t, [count := d.number(1, 12), 4]), d.array(t, [count])
    return d(boxes, scores, d.number(1, 9), d.pick(0.0, 0.1, 0.5), d.pick(-9.0, 0.0), pad_to_max_output_size=True)


@samples(" ".join(name for name in GRAPH_OPS if name.startswith("FakeQuant")), ("f32",))
def quantization(d, t):
    dims, given = d.dims(1, may_be_empty=False), {"num_bits": d.number(2, 16), "narrow_range": d.flag()}
    operands = [d.array(t, dims, -7, 7) for _ in range(1 + ("Gradient" in d.op))]
    low, high = np.sort(d.random.uniform(-6, 6, [2, *dims[-1:] * ("PerChannel" in d.op)]), 0)
    if d.flag():
        low, high = -np.ceil(abs(high)), np.ceil(abs(high))  # Zero is then halfway between two points.
    if "Args" in d.op:
        return d(*operands, min=float(low), max=float(high), **given)
    return d(*operands, d.given(low, t), d.given(high, t), **given)


@samples("FFT FFT2D FFT3D IFFT IFFT2D IFFT3D IRFFT IRFFT2D IRFFT3D", ("c64", "c128"))
@samples("RFFT RFFT2D RFFT3D", WIDE)
def fourier(d, t):
    rank = int(d.op[-2]) if d.op[-1] == "D" else 1
    lengths = d.numbers(rank, 1, 6)
    x = d.array(t, d.dims(0, 1) + [length + d.number(0, 2) for length in lengths])
    if "R" not in d.op:
        return d(x)
    return d(x, lengths, Treal=x.type.part) if x.type.is_complex else d(x, lengths, Tcomplex=f"c{2 * x.type.bits}")


@samples("Cholesky MatrixTriangularSolve", ("f16", *WIDE, "c64", "c128"))
def factors(d, t):
    batch, size = d.dims(0, 2), d.number(0, 5)
    matrix = d.given(inputs.positive_definite(d.random, BY_NAME[t], (*batch, size, size)), t)
    if d.op == "Cholesky":
        return d(matrix)
    return d(matrix, d.array(t, [*d.pick(batch, [], [2, *batch]), size, 2]), lower=d.flag(), adjoint=d.flag())


@samples("Einsum", ("s32", *INEXACT))
def einsum(d, t):
    equation = d.pick("ab,bc->ca", "aab->ba", "...ab,...b->...a", "ab,c->c", "a...,b...->...ab", "abc,cba->", "aa->")
    sizes = dict(zip("abc", d.numbers(3, 1, 3), strict=True))
    terms = (each.replace("...", d.pick("", ".", "..")) for each in equation.partition("->")[0].split(","))
    return d(*(d.array(t, [sizes.get(c, d.pick(1, 2)) for c in term], step=1) for term in terms), equation=equation)


@samples(" ".join(name for name in GRAPH_OPS if name.startswith("ResourceApply")), (*WIDE, *INEXACT))
def optimizer(d, t):
    record, dims = GRAPH_OPS[d.op], d.dims(0, 2)
    formula, handles, operands = record.lower.__wrapped__, [], []
    for argument, role in zip(record.inputs, formula.__code__.co_varnames, strict=False):
        if argument.type == "resource":
            handles.append(d.g.VarHandleOp(dtype=t, shape=dims, shared_name=role))
            d.g.AssignVariableOp(handles[-1], d.array(t, dims, *((-0.3, 0.3) if role in ("var", "mg") else (0.6, 1))))
        elif role in ("l1", "l2", "lr_power", "global_step"):
            value = d.pick(0, -0.5, -0.3) if role == "lr_power" else 3 if role == "global_step" else d.pick(0, 0.5)
            operands.append(d.given(value, t if argument.type == "T" else "s64"))
        else:
            operands.append(d.array(t, dims, -1, 1) if role == "grad" else d.array(t, [], 0.3, 0.7))
    d(*handles, *operands, **{name: d.flag() for name in keywords_of(formula)})
    return [d.g.ReadVariableOp(handle, dtype=t) for handle in handles]


@samples("StatelessRandomUniformFullInt StatelessRandomUniformFullIntV2", ("s32", "s64", "u32", "u64"))
@samples("StatelessRandomUniformInt StatelessRandomUniformIntV2", ("s32", "s64"))
def stateless_integers(d, t):
    # Only the kernels give unsigned results, and they widen a negative seed otherwise than the compiler.
    state = [d.array(d.pick("s32", "s64"), [2], -(2**31) * (t[0] == "s"), 2**31 - 1)]
    if d.op.endswith("V2"):
        state = [*(d.given(inputs.ordinary(d.random, BY_NAME["u64"], (n,)), "u64") for n in (1, 2)), d.number(1, 3)]
    ends = [] if "Full" in d.op else [d.array(t, [], -(2**30), 5), d.array(t, [], 6, d.pick(99, 2**31 - 1))]
    return d(d.index(d.dims()), *state, *ends, dtype=t)


@samples("XlaReduceWindow XlaReduce XlaSelectAndScatter XlaPad", ("s32", *FLOATS))
def spelled_as_hlo(d, t):
    rank, (op, init) = d.number(1, 3), d.pick(("AddV2", 0), ("Maximum", -9))
    x, start = d.array(t, d.numbers(rank, 3, 6), step=1), d.g.constant(init, t)
    if d.op == "XlaPad":
        return d(x, start, *(d.numbers(rank, low, 2) for low in (-1, -1, 0)))
    combine, select = (
        d.g.function(lambda f, a, b, name=name: f.op(name, a, b), start, start) for name in (op, "GreaterEqual")
    )
    if d.op == "XlaReduce":
        return d(x, start, dimensions_to_reduce=[each % rank for each in d.axes(rank)], reducer=combine)
    sizes, strides, *spacings = (d.numbers(rank, 1, 2) for _ in range(4))
    padding = [d.numbers(2, 0, 1) for _ in range(rank)] if d.op == "XlaReduceWindow" else [[0, 0]] * rank
    spacings = spacings if d.op == "XlaReduceWindow" else [[1] * rank] * 2
    pooled = d.g.XlaReduceWindow(x, start, sizes, strides, *spacings, padding, computation=combine)
    if d.op == "XlaReduceWindow":
        return pooled
    return d(x, sizes, strides, padding, pooled, start, select=select, scatter=combine)
