"""The ops that are one instruction each: their names in StableHLO, their op records, and their attributes."""

import enum
from dataclasses import dataclass

from reference.formats.stablehlo.fields.devices import Channel, Ids
from reference.formats.stablehlo.fields.field import Field
from reference.formats.stablehlo.fields.lists import DotNumbers, Numbers, Paddings, Precision, Ranges
from reference.formats.stablehlo.fields.named import Axis, Choice, Flag, Float32, Integer, Integers, Named, same_words
from reference.formats.stablehlo.fields.windows import ConvolutionWindow, Windows
from reference.ir.op import Op
from reference.ops import record_of


class Style(enum.Enum):
    """How it is printed, unless the generic form is asked for."""

    GENERIC = enum.auto()
    FULL_TYPE = enum.auto()  # `%a, %b, key = value : (T, T) -> T`
    SHORT_TYPE = enum.auto()  # As that, but with one type if all are the same.
    RESULT_TYPE = enum.auto()
    ARROW = enum.auto()  # `%a, %b : T, T -> T`


@dataclass(frozen=True)
class Form:
    name: str
    op: Op
    style: Style
    fields: tuple[Field, ...] = ()
    regions: tuple[str, ...] = ()  # The record's name for each.


BY_NAME: dict[str, Form] = {}
# The form in which each op is printed, unless it was read from another.
BY_OP: dict[Op, Form] = {}


def _form(name: str, opcode: str, style: Style, *parts: Field, regions: tuple[str, ...] = ()) -> None:
    name = name if "." in name else f"stablehlo.{name}"
    form = Form(name, record_of(opcode or name), style, parts, regions)
    BY_NAME[name] = form
    BY_OP.setdefault(form.op, form)


_GENERIC = Style.GENERIC
_FULL = Style.FULL_TYPE
_SHORT = Style.SHORT_TYPE
_RESULT = Style.RESULT_TYPE
_REDUCER = ("to_apply",)

for _name in (
    *("abs", "add", "and", "atan2", "cbrt", "ceil", "clamp", "cosine", "count_leading_zeros", "divide"),
    *("exponential", "exponential_minus_one", "floor", "log", "log_plus_one", "logistic", "maximum", "minimum"),
    *("multiply", "negate", "not", "or", "popcnt", "power", "remainder", "round_nearest_afz", "round_nearest_even"),
    *("rsqrt", "shift_left", "shift_right_arithmetic", "shift_right_logical", "sign", "sine", "sqrt", "subtract"),
    *("tan", "tanh", "xor", "convert", "real", "imag"),
):
    _form(_name, _name.replace("_", "-"), _SHORT)
for _name in ("bitcast_convert", "complex", "dynamic_update_slice", "is_finite", "reshape", "select"):
    _form(_name, _name.replace("_", "-"), _FULL)
for _name in ("after_all", "partition_id", "replica_id"):
    _form(_name, _name.replace("_", "-"), _RESULT)
for _name in ("acos", "acosh", "asin", "asinh", "atanh", "cosh", "erf", "sinh", "tan"):
    _form(f"chlo.{_name}", _name, Style.ARROW)
for _name in (
    *("atan", "bessel_i1e", "conj", "digamma", "erf_inv", "erfc", "is_inf", "is_neg_inf", "is_pos_inf", "lgamma"),
    *("next_after", "polygamma", "square", "zeta"),
):
    _form(f"chlo.{_name}", "", Style.ARROW)
_form("chlo.mulhi", "mulhi", _GENERIC)
_form("chlo.top_k", "topk", _GENERIC, Integer("k", "k"))
_form("stablehlo.create_token", "after-all", _RESULT)
_form("uniform_quantize", "", _FULL)
_form("uniform_dequantize", "", _FULL)

_BROADCAST = Integers("broadcast_dimensions", "dimensions", "dims")
_IOTA = Integer("iota_dimension", "iota_dimension", "dim")
_form("broadcast_in_dim", "broadcast", _FULL, _BROADCAST)
_form("concatenate", "concatenate", _FULL, Axis("dimension", "dimensions", "dim"))
_form("dynamic_slice", "dynamic-slice", _FULL, Integers("slice_sizes", "dynamic_slice_sizes", "sizes"))
_form("get_dimension_size", "get-dimension-size", _FULL, Axis("dimension", "dimensions", "dim"))
_form("set_dimension_size", "set-dimension-size", _FULL, Axis("dimension", "dimensions", "dim"))
_form("iota", "iota", _RESULT, _IOTA)
_form("pad", "pad", _FULL, Paddings())
_form("reverse", "reverse", _SHORT, Integers("dimensions", "dimensions", "dims"))
_form("slice", "slice", _FULL, Ranges())
_form("transpose", "transpose", _FULL, Integers("permutation", "dimensions", "dims"))

_DIRECTIONS = same_words("EQ", "NE", "GE", "GT", "LE", "LT")
_COMPARISONS = same_words("FLOAT", "TOTALORDER", "SIGNED", "UNSIGNED") | {"NOTYPE": None}
_form(
    "compare",
    "compare",
    _FULL,
    Choice("comparison_direction", "direction", kind="comparison_direction", words=_DIRECTIONS),
    Choice("compare_type", "type", kind="comparison_type", words=_COMPARISONS, is_optional=True),
)
_form(
    "reduce_precision",
    "reduce-precision",
    _SHORT,
    Integer("exponent_bits", "exponent_bits", bits=32),
    Integer("mantissa_bits", "mantissa_bits", bits=32),
)

_DOT_LISTS = {
    "lhs_batching_dimensions": "lhs_batch_dims",
    "rhs_batching_dimensions": "rhs_batch_dims",
    "lhs_contracting_dimensions": "lhs_contracting_dims",
    "rhs_contracting_dimensions": "rhs_contracting_dims",
}
_RAGGED_LISTS = _DOT_LISTS | {"lhs_ragged_dimensions": "lhs_ragged_dims", "rhs_group_dimensions": "rhs_group_dims"}
_PRECISION = Precision(key="precision")
_form("dot_general", "dot", _FULL, DotNumbers("dot_dimension_numbers", "stablehlo.dot", _DOT_LISTS), _PRECISION)
_form("dot", "dot", _FULL, _PRECISION)
_form(
    "chlo.ragged_dot",
    "ragged-dot",
    _GENERIC,
    Numbers("ragged_dot_dimension_numbers", "chlo.ragged_dot", _RAGGED_LISTS),
    Precision("chlo"),
)

_CONVOLUTION_LISTS = {
    "stride": "window_strides",
    "base_dilation": "lhs_dilation",
    "window_dilation": "rhs_dilation",
    "reversed": "window_reversal",
}
_CONVOLUTION = (
    Integer("batch_group_count", "batch_group_count"),
    Integer("feature_group_count", "feature_group_count"),
    Precision(),
)
_form("convolution", "convolution", _FULL, ConvolutionWindow(_CONVOLUTION_LISTS), *_CONVOLUTION)

_form("cholesky", "cholesky", _SHORT, Flag("lower", "lower", "lower"))
_form(
    "triangular_solve",
    "triangular-solve",
    _GENERIC,
    Flag("left_side", "left_side"),
    Flag("lower", "lower"),
    Flag("unit_diagonal", "unit_diagonal"),
    Choice("transpose_a", "transpose_a", kind="transpose", words=same_words("NO_TRANSPOSE", "TRANSPOSE", "ADJOINT")),
)
_form(
    "fft",
    "fft",
    _FULL,
    Choice("fft_type", "fft_type", "type", kind="fft_type", words=same_words("FFT", "IFFT", "RFFT", "IRFFT")),
    Integers("fft_length", "fft_length", "length"),
)
for _name in ("batch_norm_inference", "batch_norm_training", "batch_norm_grad"):
    _form(
        _name,
        _name.replace("_", "-"),
        _GENERIC,
        Float32("epsilon", "epsilon"),
        Integer("feature_index", "feature_index"),
    )

_GENERATORS = {"DEFAULT": "rng_default", "THREE_FRY": "rng_three_fry", "PHILOX": "rng_philox"}
_DISTRIBUTIONS = {"UNIFORM": "rng_uniform", "NORMAL": "rng_normal"}
_form(
    "rng_bit_generator",
    "rng-bit-generator",
    _FULL,
    Choice("rng_algorithm", "algorithm", "algorithm", kind="rng_algorithm", words=_GENERATORS),
)
_form(
    "rng",
    "rng",
    _FULL,
    Choice("rng_distribution", "distribution", "distribution", kind="rng_distribution", words=_DISTRIBUTIONS),
)

_GATHER_LISTS = (
    *("offset_dims", "collapsed_slice_dims", "operand_batching_dims", "start_indices_batching_dims"),
    "start_index_map",
)
_SCATTER_LISTS = (
    *("update_window_dims", "inserted_window_dims", "input_batching_dims", "scatter_indices_batching_dims"),
    "scatter_dims_to_operand_dims",
)
_SORTED = Flag("indices_are_sorted", "indices_are_sorted")
_GATHER = Numbers("dimension_numbers", "stablehlo.gather", {each: each for each in _GATHER_LISTS}, True)
_form("gather", "gather", _GENERIC, _GATHER, _SORTED, Integers("slice_sizes", "slice_sizes"))
_form(
    "scatter",
    "scatter",
    _GENERIC,
    _SORTED,
    Numbers("scatter_dimension_numbers", "stablehlo.scatter", {each: each for each in _SCATTER_LISTS}, True),
    Flag("unique_indices", "unique_indices"),
    regions=_REDUCER,
)

_WINDOW_LISTS = {"size": "window_dimensions", "stride": "window_strides"}
_DILATIONS = {"base_dilation": "base_dilations", "window_dilation": "window_dilations"}
_form("map", "map", _GENERIC, Integers("dimensions", "dimensions"), regions=_REDUCER)
_form("reduce", "reduce", _FULL, Integers("dimensions", "dimensions"), regions=_REDUCER)
_form("reduce_window", "reduce-window", _GENERIC, Windows(_WINDOW_LISTS | _DILATIONS), regions=_REDUCER)
_form("select_and_scatter", "select-and-scatter", _GENERIC, Windows(_WINDOW_LISTS), regions=("select", "scatter"))
_form(
    "sort",
    "sort",
    _GENERIC,
    Axis("dimension", "dimensions", counts_back=True),
    Flag("is_stable", "is_stable"),
    regions=_REDUCER,
)

_GROUPS = (Ids("replica_groups"), Channel())
_GLOBAL_GROUPS = (*_GROUPS, Flag("use_global_device_ids", "use_global_device_ids", is_unit=True))
_DYNAMIC_ROOT = Flag("has_dynamic_root", "has_dynamic_root", is_unit=True)
_form("all_gather", "all-gather", _GENERIC, Axis("all_gather_dim", "dimensions"), *_GLOBAL_GROUPS)
_form("all_reduce", "all-reduce", _GENERIC, *_GLOBAL_GROUPS, regions=_REDUCER)
_form(
    "reduce_scatter",
    "reduce-scatter",
    _GENERIC,
    Axis("scatter_dimension", "dimensions"),
    *_GLOBAL_GROUPS,
    regions=_REDUCER,
)
_form(
    "all_to_all",
    "",
    _GENERIC,
    *(Integer(name, name) for name in ("split_dimension", "concat_dimension", "split_count")),
    *_GROUPS,
)
_form("collective_broadcast", "collective-broadcast", _GENERIC, *_GROUPS)
_form("collective_permute", "collective-permute", _GENERIC, Ids("source_target_pairs"), Channel())
_form("collective_reduce", "", _GENERIC, *_GROUPS, _DYNAMIC_ROOT, regions=_REDUCER)

# What their static forms have as attributes, these take as operands.
_form("dynamic_broadcast_in_dim", "", _FULL, _BROADCAST)
_form("dynamic_conv", "", _GENERIC, ConvolutionWindow(_CONVOLUTION_LISTS, has_padding=False), *_CONVOLUTION)
_form("dynamic_gather", "", _GENERIC, _GATHER, _SORTED)
_form("dynamic_iota", "", _FULL, _IOTA)
_form("dynamic_pad", "", _FULL)
_form("dynamic_reshape", "", _FULL)


def _variant(name: str, opcode: str, *more: Field) -> Form:
    """Another record under the same name, for what HLO's op cannot do."""
    usual = BY_NAME[name]
    form = Form(name, record_of(opcode), usual.style, (*usual.fields, *more))
    BY_OP[form.op] = form
    return form


EXPANDING_BROADCAST = _variant("stablehlo.broadcast_in_dim", "stablehlo.broadcast_in_dim")
BOOLEAN_BITCAST = _variant("stablehlo.bitcast_convert", "stablehlo.bitcast_convert")
ROOTED_BROADCAST = _variant("stablehlo.collective_broadcast", "stablehlo.collective_broadcast", _DYNAMIC_ROOT)
# HLO has these for real numbers only.
ON_COMPLEX = {
    name: _variant(name, name)
    for name in ("stablehlo.cbrt", *(f"chlo.{each}" for each in ("acos", "acosh", "asin", "asinh", "atanh")))
} | {name: _variant(name, name) for name in ("chlo.cosh", "chlo.sinh")}

# From an op's name and a key of its pretty form to the generic name.
PRETTY_KEYS = {
    (form.name, part.key): part.name
    for form in BY_NAME.values()
    for part in form.fields
    if isinstance(part, Named) and part.key
} | {
    ("stablehlo.broadcast", "sizes"): "broadcast_sizes",
    ("stablehlo.dot", "precision"): "precision_config",
    ("stablehlo.dot_general", "precision"): "precision_config",
    ("stablehlo.einsum", "config"): "einsum_config",
    ("stablehlo.unary_einsum", "config"): "einsum_config",
    ("stablehlo.pad", "low"): "edge_padding_low",
    ("stablehlo.pad", "high"): "edge_padding_high",
    ("stablehlo.pad", "interior"): "interior_padding",
}
