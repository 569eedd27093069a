"""The allowances that a profile may grant a backend, and the waivers by which a set refers to them."""

import enum
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from reference.ir.element_types import Array


class Allowance(enum.StrEnum):
    """Each equals its name in profiles and results. The tables below hold those names as plain strings."""

    FLUSH_SUBNORMALS = "flush-subnormals"
    FMA = "fma"
    DOUBLE_ROUNDING = "double-rounding"
    RECIPROCAL_DIVISION = "reciprocal-division"
    CONSTANT_ZERO = "constant-zero"
    EXCESS_PRECISION = "excess-precision"
    INIT_COUNT = "init-count"
    REDUCER_ORDER = "reducer-order"
    DOT_PRECISION = "dot-precision"
    NARROW_ACCUMULATOR = "narrow-accumulator"
    PARTIAL_SCATTER = "partial-scatter"
    SCATTER_ORDER = "scatter-order"
    TIE_ORDER = "tie-order"
    BYTE_ORDER = "byte-order"
    IDENTITIES = "identities"
    REGROUPING = "regrouping"
    COMPENSATED_SUM = "compensated-sum"
    QUANTIZED_TIES = "quantized-ties"
    CONVERT_MODE = "convert-mode"
    CONVERT_ROUNDING = "convert-rounding"
    GENERATOR_BITS = "generator-bits"
    TIED_ZEROS = "tied-zeros"
    UNSIGNED_ZERO = "unsigned-zero"
    IGNORED_NAN = "ignored-nan"
    SIX_PASSES = "six-passes"
    WINOGRAD_CONVOLUTION = "winograd-convolution"
    FFT_CONVOLUTION = "fft-convolution"

    INTEGER_OVERFLOW = "integer-overflow"
    INTEGER_DIVISION = "integer-division"
    SHIFT_COUNT = "shift-count"
    NEGATIVE_EXPONENT = "negative-exponent"
    OUT_OF_RANGE = "out-of-range"
    COMPLEX_EXCEPTION = "complex-exception"
    NAN_BITS = "nan-bits"
    UNORDERED = "unordered"
    UNSPECIFIED = "unspecified"

    def __repr__(self) -> str:
        return repr(self.value)


def _by_name(meanings: dict[Allowance, str]) -> dict[str, str]:
    return {allowance.value: meaning for allowance, meaning in meanings.items()}


# Other ways to compute a value. In the order that they are tried to explain a result.
REWRITES = _by_name(
    {
        Allowance.FLUSH_SUBNORMALS: "Subnormal operands and results may become zero.",
        Allowance.FMA: "A product may enter a sum unrounded.",
        Allowance.DOUBLE_ROUNDING: "A convert may round through f64, f32 or f16 on its way.",
        Allowance.RECIPROCAL_DIVISION: "x / y may be x * (1 / y).",
        Allowance.CONSTANT_ZERO: "Adding or subtracting a constant zero may do nothing, so -0 + 0 may be -0.",
        Allowance.EXCESS_PRECISION: "Any intermediate value may stay unrounded, or in a wider type.",
        Allowance.INIT_COUNT: "A reduction's init value may enter any number of times, zero included.",
        Allowance.REDUCER_ORDER: "A reducer of no known form may combine elements in any order.",
        Allowance.DOT_PRECISION: (
            "Below HIGHEST precision, a dot or convolution may round f32 operands to tf32 or bf16."
        ),
        Allowance.NARROW_ACCUMULATOR: "An integer dot or convolution may sum in its operands' type.",
        Allowance.PARTIAL_SCATTER: "A scatter window that is partly outside may be applied in part.",
        Allowance.SCATTER_ORDER: "A scatter's updates to one place may be applied in any order.",
        Allowance.TIE_ORDER: "A sort that is not stable may put equal elements in any order.",
        Allowance.BYTE_ORDER: "A bitcast-convert between sizes may count pieces from the most significant.",
        Allowance.IDENTITIES: "Algebraic identities may be applied, such as log(exp(x)) = x.",
        Allowance.REGROUPING: "A chain of adds is one sum, and a chain of multiplies and divides is one product.",
        Allowance.COMPENSATED_SUM: "A reduction may add as Kahan does, which can misround a sum of two or three terms.",
        Allowance.QUANTIZED_TIES: "A value within a sixteenth of a step of a tie may be quantized either way.",
        Allowance.CONVERT_MODE: "A convert may round in the direction that the profile states for its new type.",
        Allowance.CONVERT_ROUNDING: "An inexact convert to a float type may give either neighbour.",
        Allowance.GENERATOR_BITS: "A bit generator may give any bits that look uniform, and any new state.",
        Allowance.TIED_ZEROS: "The maximum or minimum of -0 and +0 may be either.",
        Allowance.UNSIGNED_ZERO: "-0 may become +0 anywhere, and a computed zero may have either sign.",
        Allowance.IGNORED_NAN: "A maximum or minimum may pass over a NaN, and give the other operand.",
        Allowance.SIX_PASSES: "At HIGHEST precision, an f32 dot or convolution may be six passes of bf16.",
        Allowance.WINOGRAD_CONVOLUTION: "A convolution may go through Winograd's transform, in tiles of up to six.",
        Allowance.FFT_CONVOLUTION: "A convolution may go through an FFT.",
    }
)
# Where the specs leave a value open, any value passes, for that element alone.
OPEN_VALUES = _by_name(
    {
        Allowance.INTEGER_OVERFLOW: (
            "An integer result that does not fit its type. The default profile demands that it wraps."
        ),
        Allowance.INTEGER_DIVISION: "Integer division or remainder by zero, or of the least value by -1.",
        Allowance.SHIFT_COUNT: "A shift by a negative count, or by the width or more.",
        Allowance.NEGATIVE_EXPONENT: "An integer raised to a negative power.",
        Allowance.OUT_OF_RANGE: (
            "A float that its new type cannot hold: an integer type, or a float type with no infinity."
        ),
        Allowance.COMPLEX_EXCEPTION: (
            "Complex arithmetic that meets infinity, NaN, overflow, underflow or a branch cut."
        ),
        Allowance.NAN_BITS: "The sign and payload of a computed NaN.",
        Allowance.UNORDERED: "A sort or a selection whose comparator is no order, because of a NaN.",
        Allowance.UNSPECIFIED: (
            "A value that no spec gives, such as Cholesky's other triangle or the default bit generator's."
        ),
    }
)
# This is another kind of machine, not a choice for each element, so it is tried apart from the others.
BYTE_ORDER: str = Allowance.BYTE_ORDER.value
ALL = REWRITES | OPEN_VALUES

# JAX's random numbers and hashes rely on wraparound.
CLOSED_BY_DEFAULT: frozenset[str] = frozenset({Allowance.INTEGER_OVERFLOW.value})
# XLA's users rely on the usual answer, or a spec demands it. A profile has these only if it names them.
ON_REQUEST: frozenset[str] = frozenset(
    allowance.value
    for allowance in (
        Allowance.CONVERT_ROUNDING,
        Allowance.GENERATOR_BITS,
        Allowance.TIED_ZEROS,
        Allowance.UNSIGNED_ZERO,
        Allowance.IGNORED_NAN,
        Allowance.SIX_PASSES,
        Allowance.WINOGRAD_CONVOLUTION,
        Allowance.FFT_CONVOLUTION,
    )
)

# For each element, or one for all of them.
Flags: TypeAlias = Array | np.uint16

# The waivers. A set's `waived` array holds these flags for each element.
NOT_WAIVED = np.zeros((), np.uint16)
UNDECIDED = np.uint16(1)  # Other values cannot be ruled out.
SPREAD = np.uint16(2)  # It was computed from an open value, so other values cannot be ruled out.
BLURRED = np.uint16(4)  # It follows from a choice, or may be NaN, because an earlier bound was too wide.
MEASURED = np.uint16(8)  # It is a quantized value, whose rule has marked it as blurred if it is too wide.
OPEN_FLAGS = {name: np.uint16(16 << index) for index, name in enumerate(OPEN_VALUES)}
ANY_OPEN = np.uint16(sum(map(int, OPEN_FLAGS.values())))


def flag(mask: ArrayLike, flags: np.uint16) -> Array:
    """The flags where the mask holds, and none elsewhere."""
    return np.asarray(np.asarray(mask) * flags)
