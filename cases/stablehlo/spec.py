"""The ops of StableHLO's spec, and the uses of them that have no case.

https://openxla.org/stablehlo/spec#ops
"""

_NAMES = """
    abs add after_all all_gather all_reduce all_to_all and async_done async_start atan2 batch_norm_grad
    batch_norm_inference batch_norm_training bitcast_convert broadcast_in_dim case cbrt ceil cholesky clamp
    collective_broadcast collective_permute collective_reduce compare complex composite concatenate constant convert
    convolution cosine count_leading_zeros custom_call divide dot_general dynamic_broadcast_in_dim dynamic_conv
    dynamic_gather dynamic_iota dynamic_pad dynamic_reshape dynamic_slice dynamic_update_slice exponential
    exponential_minus_one fft floor gather get_dimension_size get_tuple_element if imag infeed iota is_finite log
    log_plus_one logistic map maximum minimum multiply negate not optimization_barrier or outfeed pad partition_id
    popcnt power real recv reduce reduce_precision reduce_scatter reduce_window remainder replica_id reshape reverse
    rng rng_bit_generator round_nearest_afz round_nearest_even rsqrt scatter select select_and_scatter send
    shift_left shift_right_arithmetic shift_right_logical sign sine slice sort sqrt subtract tan tanh transpose
    triangular_solve tuple uniform_dequantize uniform_quantize while xor
"""
SPEC_OPS = tuple(_NAMES.split())

# Each is an op, a use of it, and why no case can check that.
LEFT_OUT = (
    ("custom_call", "Targets other than Pin and Unpin", "They mean what a backend likes, or give no set value."),
    ("remainder", "Complex operands", "The spec has not decided what it gives."),
    ("rng_bit_generator", "The algorithm DEFAULT", "Any bits are right."),
    ("select_and_scatter", "A scatter wider than its operands", "The spec does not say in which type it selects."),
)
