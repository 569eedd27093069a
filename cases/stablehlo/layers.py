"""The layers of networks, in the ops to which JAX lowers them."""

from cases.building import inputs
from cases.building.table import within
from cases.stablehlo.parts import F32_BF16, MATRICES, NHWC, SAME, any_byte, between, convolution, reducer, splat
from cases.stablehlo.table import Row

_S8 = ("s8",)
_small = between(-0.5, 0.5)


def _softmax(rows: str, columns: int) -> str:
    """From %x to %shares, along the last dimension. The sum is taken in f32."""
    whole = f"{rows},{columns}"
    outer = list(range(rows.count(",") + 1))
    last = len(outer)
    return f"""
        %lowest = constant -Infinity -> T[]; %zero = constant 0 -> f32[]
        %most = reduce(%x init: %lowest) applies stablehlo.maximum across dimensions = [{last}] -> T[{rows}]
        %most_kept = broadcast_in_dim %most, dims = {outer} -> T[{rows},1]
        %most_wide = broadcast_in_dim %most_kept, dims = {[*outer, last]} -> T[{whole}]
        %shifted = subtract %x, %most_wide
        %powers = exponential %shifted
        %terms = convert %powers -> f32[{whole}]
        %sum = reduce(%terms init: %zero) applies stablehlo.add across dimensions = [{last}] -> f32[{rows}]
        %sum_kept = broadcast_in_dim %sum, dims = {outer} -> f32[{rows},1]
        %total = convert %sum_kept -> T[{rows},1]
        %total_wide = broadcast_in_dim %total, dims = {[*outer, last]} -> T[{whole}]
        %shares = divide %powers, %total_wide
    """


def _by_feature(name: str, vector: str, dims: str, element: str = "T") -> str:
    """A vector along the last dimension. JAX first gives it the full rank, and then expands it."""
    *outer, features = dims.split(",")
    return f"""
        {name}_kept = broadcast_in_dim {vector}, dims = [{len(outer)}] -> {element}[{"1," * len(outer)}{features}]
        {name} = broadcast_in_dim {name}_kept, dims = {list(range(len(outer) + 1))} -> {element}[{dims}]
    """


def _row_means(name: str, source: str) -> str:
    """Of an f32[4,8], as an f32[4,1]."""
    return f"""
        {name}_sum = reduce({source} init: %zero) applies stablehlo.add across dimensions = [1] -> f32[4]
        {name}_kept = broadcast_in_dim {name}_sum, dims = [0] -> f32[4,1]
        {splat(f"{name}_count", 8, "4,1", "f32")}
        {name} = divide {name}_kept, {name}_count
    """


_LAYER_NORM = f"""
    %input: T[4,8]; %scale: T[8]; %bias: T[8]
    %x = convert %input -> f32[4,8]; %zero = constant 0 -> f32[]
    {_row_means("%mean", "%x")}
    %mean_wide = broadcast_in_dim %mean, dims = [0, 1] -> f32[4,8]
    %centred = subtract %x, %mean_wide
    %squares = multiply %centred, %centred
    {_row_means("%variance", "%squares")}
    {splat("%epsilon", 1e-5, "4,1", "f32")}
    %padded = add %variance, %epsilon
    %factor = rsqrt %padded
    %factor_wide = broadcast_in_dim %factor, dims = [0, 1] -> f32[4,8]
    %normal = multiply %centred, %factor_wide
    %narrow = convert %normal -> T[4,8]
    {_by_feature("%scales", "%scale", "4,8")}
    %scaled = multiply %narrow, %scales
    {_by_feature("%biases", "%bias", "4,8")}
    %r = add %scaled, %biases
"""
_ATTENTION = f"""
    %q: T[5,2,4]; %k: T[5,2,4]; %v: T[5,2,4]
    %scores = dot_general %q, %k, batching_dims = [1] x [1], contracting_dims = [2] x [2] -> T[2,5,5]
    {splat("%half", 0.5, "2,5,5")}
    %scaled = multiply %scores, %half
    %rows = iota dim = 0 -> s32[5,5]; %columns = iota dim = 1 -> s32[5,5]
    %causal = compare GE, %rows, %columns, SIGNED -> pred[5,5]
    %mask = broadcast_in_dim %causal, dims = [1, 2] -> pred[2,5,5]
    {splat("%hidden", -1e30, "2,5,5")}
    %x = select %mask, %scaled, %hidden -> T[2,5,5]
    {_softmax("2,5", 5)}
    %mixed = dot_general %v, %shares, batching_dims = [1] x [0], contracting_dims = [0] x [2] -> T[2,4,5]
    %r = transpose %mixed, dims = [2, 0, 1] -> T[5,2,4]
"""
_MLP = f"""
    %x: T[4,6]; %w1: T[6,8]; %b1: T[8]; %w2: T[8,3]; %b2: T[3]
    %product = dot_general %x, %w1, {MATRICES} -> T[4,8]
    {_by_feature("%first_biases", "%b1", "4,8")}
    %hidden = add %product, %first_biases
    %active = func.call @relu(%hidden)
    %output = dot_general %active, %w2, {MATRICES} -> T[4,3]
    {_by_feature("%second_biases", "%b2", "4,3")}
    %r = add %output, %second_biases
"""
_RELU = f"%x: T[4,8]; {splat('%zeros', 0, '4,8')}; %r = maximum %x, %zeros"
_POOL = "window_dimensions = array<i64: 1, 2, 2, 1>, window_strides = array<i64: 1, 2, 2, 1>"
_CONVOLUTION_BLOCK = f"""
    %x: T[1,4,6,2]; %kernel: T[3,3,2,3]; %bias: T[3]
    %features = {convolution("%x, %kernel", NHWC, SAME)} -> T[1,4,6,3]
    {_by_feature("%biases", "%bias", "1,4,6,3")}
    %biased = add %features, %biases
    {splat("%zeros", 0, "1,4,6,3")}
    %active = maximum %biased, %zeros
    %lowest = constant -Infinity -> T[]
    %r = "reduce_window"(%active, %lowest) <{{{_POOL}}}> {reducer("maximum")} -> T[1,2,3,3]
"""

# A sum is kept in 32 bits, at the product of its factors' scales, and so is its bias.
_QUANTIZED = {
    "IN": "T:f32, 0.04:-9",
    "W": "T<-127:127>:f32, 0.01",
    "SUM": "i32:f32, 0.0004",
    "OUT": "T:f32, 0.07:-128",
    "KERNEL": "T<-127:127>:f32:3, {0.01, 0.005, 0.02}",
    "SUM0": "i32:f32:0, {0.0004, 0.0002, 0.0008}",
    "SUM3": "i32:f32:3, {0.0004, 0.0002, 0.0008}",
}
_QUANTIZED_DENSE = f"""
    %x: f32[5,7]; %w: W[7,6]; %bias: SUM[6]
    %stored = uniform_quantize %x -> IN[5,7]
    %sums = dot_general %stored, %w, {MATRICES} -> SUM[5,6]
    %biases = broadcast_in_dim %bias, dims = [1] -> SUM[5,6]
    %biased = add %sums, %biases
    %active = uniform_quantize %biased -> OUT[5,6]
    %r = uniform_dequantize %active -> f32[5,6]
"""
_QUANTIZED_CONVOLUTION = f"""
    %x: IN[1,4,5,2]; %kernel: KERNEL[3,3,2,3]; %bias: SUM0[3]
    %sums = {convolution("%x, %kernel", NHWC, SAME)} -> SUM3[1,4,5,3]
    %biases = broadcast_in_dim %bias, dims = [3] -> SUM3[1,4,5,3]
    %biased = add %sums, %biases
    %r = uniform_quantize %biased -> OUT[1,4,5,3]
"""
# The same layer as JAX writes it, having no quantized types.
_INTEGER_DENSE = f"""
    %x: T[5,7]; %w: T[7,6]; %scale: f32[6]
    %sums = dot_general %x, %w, {MATRICES} -> s32[5,6]
    %real = convert %sums -> f32[5,6]
    {_by_feature("%scales", "%scale", "5,6", "f32")}
    %scaled = multiply %real, %scales
    %whole = round_nearest_even %scaled
    %low = constant -128 -> f32[]; %high = constant 127 -> f32[]
    %fitted = clamp %low, %whole, %high -> f32[5,6]
    %r = convert %fitted -> T[5,6]
"""
_weights = within(-127, 127)
_biases = within(-9999, 9999)

TABLE = {
    "layers/softmax": Row(f"%x: T[4,8]; {_softmax('4', 8)}", F32_BF16),
    "layers/layer-norm": Row(_LAYER_NORM, F32_BF16),
    "layers/attention": Row(_ATTENTION, F32_BF16),
    "layers/mlp": Row(_MLP, F32_BF16, [(inputs.modest, _small)], functions={"relu": _RELU}),
    "layers/convolution-block": Row(_CONVOLUTION_BLOCK, F32_BF16, [(inputs.modest, _small)]),
    "layers/quantized-dense": Row(_QUANTIZED_DENSE, _S8, [(between(-4, 4), _weights, _biases)], quantized=_QUANTIZED),
    "layers/quantized-convolution": Row(
        _QUANTIZED_CONVOLUTION, _S8, [(any_byte, _weights, _biases)], quantized=_QUANTIZED
    ),
    "layers/integer-dense": Row(_INTEGER_DENSE, _S8, [(any_byte, any_byte, between(0.002, 0.008))]),
}
