"""The named freedoms that a profile may grant a backend."""

import numpy as np

# Other ways to compute a value. In the order that they are tried to explain a result.
REWRITES = {
    "flush-subnormals": "Subnormal operands and results may become zero.",
    "fma": "A product may enter a sum unrounded.",
    "double-rounding": "A convert may round through f64, f32 or f16 on its way.",
    "reciprocal-division": "x / y may be x * (1 / y).",
    "constant-zero": "Adding or subtracting a constant zero may do nothing, so -0 + 0 may be -0.",
    "excess-precision": "Any intermediate value may stay unrounded, or in a wider type.",
    "init-count": "A reduction's init value may enter any number of times, zero included.",
    "reducer-order": "A reducer of no known form may combine elements in any order.",
    "dot-precision": "Below HIGHEST precision, a dot or convolution may round f32 operands to tf32 or bf16.",
    "narrow-accumulator": "An integer dot or convolution may sum in its operands' type.",
    "partial-scatter": "A scatter window that is partly outside may be applied in part.",
    "scatter-order": "A scatter's updates to one place may be applied in any order.",
    "tie-order": "A sort that is not stable may put equal elements in any order.",
    "byte-order": "A bitcast-convert between sizes may count pieces from the most significant.",
    "identities": "Algebraic identities may be applied, such as log(exp(x)) = x.",
    "regrouping": "A chain of adds is one sum, and a chain of multiplies and divides is one product.",
}
# Where the specs leave a value open, any value passes, for that element alone.
OPEN_VALUES = {
    "integer-overflow": "An integer result that does not fit its type. The default profile demands that it wraps.",
    "integer-division": "Integer division or remainder by zero, or of the least value by -1.",
    "shift-count": "A shift by a negative count, or by the width or more.",
    "negative-exponent": "An integer raised to a negative power.",
    "out-of-range": "A float that its new type cannot hold: an integer type, or a float type with no infinity.",
    "complex-exception": "Complex arithmetic that meets infinity, NaN, overflow, underflow or a branch cut.",
    "nan-bits": "The sign and payload of a computed NaN.",
    "unordered": "A sort or a selection whose comparator is no order, because of a NaN.",
    "unspecified": "A value that no spec gives, such as Cholesky's other triangle or the default bit generator's.",
}
# This is another kind of machine, not a choice for each element, so it is tried apart from the others.
BYTE_ORDER = "byte-order"
ALL = REWRITES | OPEN_VALUES

# JAX's random numbers and hashes rely on wraparound.
CLOSED_BY_DEFAULT = frozenset({"integer-overflow"})

# A set's `waived` array holds these flags for each element.
UNDECIDED = np.uint16(1)  # Other values cannot be ruled out.
SPREAD = np.uint16(2)  # It was computed from an open value, so other values cannot be ruled out.
BLURRED = np.uint16(4)  # It follows from a choice, or may be NaN, because an earlier bound was too wide.
OPEN_FLAGS = {name: np.uint16(8 << index) for index, name in enumerate(OPEN_VALUES)}
ANY_OPEN = np.uint16(sum(map(int, OPEN_FLAGS.values())))
