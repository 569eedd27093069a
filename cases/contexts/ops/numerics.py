"""Transforms, factorizations, normalization and random bits."""

from numpy.random import Generator

from cases.contexts.ops import values
from cases.contexts.ops.record import USUAL, Operands, Subject
from cases.contexts.ops.values import Maker, Sign
from cases.contexts.transforms.record import Need
from reference.ir.element_types import BY_NAME, Array, ElementType, Kind
from reference.ir.shapes import ArrayShape, Dims, TupleShape
from reference.transforms.tensors import Tensor, hlo, iota, where

_MODEST = values.between(-2, 2)
_VARIANCE = values.between(0.5, 2)
_EPSILON = 0.125
_LONGEST_DENSE = 2048
_IMPULSES = 32
# The variance of fewer is all rounding error.
_LEAST_BATCH = 4


def _signal(length: int) -> Maker:
    """A long one is a few impulses, since the bound grows with the length times the sum of the magnitudes."""

    def impulses(random: Generator, element: ElementType, dims: Dims, sign: Sign) -> Array:
        return _MODEST(random, element, dims, sign) * (random.random(dims) < _IMPULSES / length)

    return _MODEST if length <= _LONGEST_DENSE else impulses


def _fft(new: Operands, *, length: int = 12, batch: int = 3) -> Tensor:
    kind = "FFT" if new.type.is_complex else "RFFT"
    return hlo("fft", new.of(batch, length, maker=_signal(length)), fft_type=kind, fft_length=[length])


def _fft_of_planes(new: Operands, *, length: int = 12, batch: int = 3) -> Tensor:
    kind = "IFFT" if new.type.is_complex else "RFFT"
    return hlo("fft", new.of(batch, length, 2, maker=_signal(length)), fft_type=kind, fft_length=[length, 2])


def _cholesky(new: Operands, *, order: int = 4, batch: int = 2) -> Tensor:
    """The other triangle is unspecified, so it is masked, as frameworks do."""
    factor = hlo("cholesky", new.of(batch, order, order, maker=values.positive_definite), lower=True)
    return where(iota(factor.shape, 1) >= iota(factor.shape, 2), factor, 0)


def _solve(new: Operands, *, order: int = 4, columns: int = 3, batch: int = 2) -> Tensor:
    a = new.of(batch, order, order, maker=values.positive_definite)
    b = new.of(batch, order, columns, maker=_MODEST)
    return hlo("triangular-solve", a, b, left_side=True, lower=True, transpose_a="NO_TRANSPOSE")


def _per_feature(new: Operands, features: int, count: int) -> list[Tensor]:
    return [new.of(features, maker=_MODEST) for _ in range(count)]


def _inference(new: Operands, *, features: int = 5, batch: int = 6) -> Tensor:
    operands = [new.of(batch, features, maker=_MODEST), *_per_feature(new, features, 3)]
    variance = new.of(features, maker=_VARIANCE)
    return hlo("batch-norm-inference", *operands, variance, epsilon=_EPSILON, feature_index=1)


def _training(new: Operands, *, features: int = 5, batch: int = 6) -> list[Tensor]:
    batch = max(batch, _LEAST_BATCH)
    operands = [new.of(batch, features, maker=_MODEST), *_per_feature(new, features, 2)]
    return hlo("batch-norm-training", *operands, epsilon=_EPSILON, feature_index=1)


def _gradient(new: Operands, *, features: int = 5, batch: int = 6) -> list[Tensor]:
    batch = max(batch, _LEAST_BATCH)
    operands = [new.of(batch, features, maker=_MODEST), *_per_feature(new, features, 2)]
    operands += [new.of(features, maker=_VARIANCE), new.of(batch, features, maker=_MODEST)]
    return hlo("batch-norm-grad", *operands, epsilon=_EPSILON, feature_index=1)


def _random_bits(new: Operands, *, columns: int = 7, rows: int = 5) -> list[Tensor]:
    state = new.of(2, element=BY_NAME["u64"])
    shape = TupleShape((ArrayShape(state.type, state.shape), ArrayShape(new.type, (rows, columns))))
    new_state, bits = hlo("rng-bit-generator", state, shape=shape, algorithm="rng_three_fry")
    return [bits, new_state]


_UNFUSED = USUAL & ~Need.FUSION
# With a matrix or a sum that is any longer, bounds say little, or take minutes.
_MATRIX = {"order": 257, "batch": 2**16 + 1}
_STATISTICS = {"batch": 1025}
SUBJECTS = [
    Subject("fft", [_fft, _fft_of_planes], _UNFUSED, longest={"length": 2**16 + 1}, is_costly=True),
    Subject("cholesky", [_cholesky], Need.OPERANDS, least_bits=32, longest=_MATRIX, is_costly=True),
    Subject("triangular-solve", [_solve], _UNFUSED, least_bits=32, longest=_MATRIX, is_costly=True),
    Subject("batch-norm-inference", [_inference], _UNFUSED, least_bits=32, is_costly=True),
    # Repeated values would have no variance.
    Subject("batch-norm-training", [_training], Need.OPERANDS, least_bits=32, longest=_STATISTICS, is_costly=True),
    Subject("batch-norm-grad", [_gradient], _UNFUSED, least_bits=32, longest=_STATISTICS, is_costly=True),
    Subject("rng-bit-generator", [_random_bits], Need.NOTHING, Kind.UNSIGNED, least_bits=32),
]
