"""Random numbers. A stateful op draws with HLO's rng, and ignores its seeds; a stateless one with a bit generator.

Stateless integers are TensorFlow's, bit for bit. Of floats, only the range and the distribution are promised.
"""

import math
from collections.abc import Callable
from functools import partial, reduce
from typing import TypeAlias

import numpy as np

from reference.graph import checks
from reference.graph.lowering.arithmetic import clip
from reference.graph.lowering.error_functions import erfc, normal_quantile
from reference.graph.lowering.reductions import scan
from reference.graph.record import Definition, lowering
from reference.graph.selections import take
from reference.ir.element_types import BY_NAME, F32, F64, Array, ElementType, Kind
from reference.ir.shapes import ArrayShape, Dims, TupleShape
from reference.transforms.formulas import exp, log, remainder, sqrt
from reference.transforms.tensors import S32, Tensor, concatenate, constant, elementwise, full, hlo, iota, region, where

_U32 = BY_NAME["u32"]
_U64 = BY_NAME["u64"]
_PHILOX = 1
_THREE_FRY = 2
_ANY_ALGORITHM = 3
_SCRAMBLING_KEY = 0x02461E293EC8F720
# Gives floats from 0 up to but not including 1.
Uniform: TypeAlias = Callable[[Dims, ElementType], Tensor]
# Gives unsigned integers of 32 or 64 bits.
Bits: TypeAlias = Callable[[Dims, ElementType], Tensor]


def _working(dtype: ElementType) -> ElementType:
    checks.require(dtype.is_float, f"dtype is {dtype}, but must be a float type")
    return F64 if dtype is F64 else F32


def _rng(distribution: str, dims: Dims, dtype: ElementType) -> Tensor:
    _working(dtype)
    return hlo("rng", constant(0, dtype), constant(1, dtype), distribution=distribution, shape=ArrayShape(dtype, dims))


def _normal(uniform: Uniform, dims: Dims, dtype: ElementType) -> Tensor:
    """By Box and Muller's transform."""
    draws = uniform((2, *dims), _working(dtype))
    return (sqrt(-2 * log(1 - draws[0])) * elementwise("cosine", 2 * math.pi * draws[1])).astype(dtype)


def _between(draws: Tensor, low: Tensor, high: Tensor) -> Tensor:
    """Standard normal values within limits. Shares are taken in the nearer tail, where they keep their digits."""
    is_mirrored = low > -high
    near = where(is_mirrored, -high, low)
    far = where(is_mirrored, -low, high)
    start, end = (erfc(limit * -math.sqrt(0.5)) * 0.5 for limit in (near, far))
    shares = clip(end - (end - start) * draws, draws.type.smallest_normal, 1 - draws.type.unit_roundoff)
    found = normal_quantile(shares)
    return clip(where(is_mirrored, -found, found), low, high)


def _truncated(uniform: Uniform, dims: Dims, dtype: ElementType) -> Tensor:
    draws = uniform(dims, _working(dtype))
    return _between(draws, constant(-2, draws.type), constant(2, draws.type)).astype(dtype)


def _redrawn(dims: Dims, dtype: ElementType) -> Tensor:
    """The first of eight normal draws that is within two deviations. Unlike a quantile's, its bounds hold no NaN."""
    draws = _rng("rng_normal", (8, *dims), _working(dtype))
    found = reduce(lambda kept, other: where(abs(kept) < 2, kept, other), (draws[k] for k in range(8)))
    return clip(found, -2, 2).astype(dtype)


def _parameterized(uniform: Uniform, dims: Dims, *parameters: Tensor) -> Tensor:
    mean, deviation, low, high = (each.widened().broadcast_to(dims) for each in parameters)
    found = _between(uniform(dims, _working(mean.type)), (low - mean) / deviation, (high - mean) / deviation)
    return clip(mean + deviation * found, low, high).astype(parameters[0].type)


def _categorical(uniform: Uniform, logits: Tensor, number: Array, dtype: ElementType) -> Tensor:
    """The first class whose running share passes the draw. One whose logit is not finite is never drawn."""
    checks.rank(logits, 2, "the logits")
    checks.require(logits.shape[1], "there must be a class")
    checks.require(dtype.is_integer, f"output_dtype is {dtype}, but must be an integer type")
    wide = logits.astype(F64 if logits.type is F64 else F32)
    is_possible = elementwise("is-finite", wide)
    wide = where(is_possible, wide, -math.inf)
    running = scan("add", 0, exp(wide - wide.max([1], keepdims=True)), np.array(1))
    classes = iota(logits.shape, 1)
    draws = uniform((logits.shape[0], checks.count(number, "num_samples")), wide.type) * running[:, -1:]
    last = where(is_possible, classes, 0).max([1])
    passes = is_possible[:, None] & (running[:, None] > draws[..., None])
    return where(passes, classes[:, None], last[:, None, None]).min([2]).astype(dtype)


def _integer_limits(low: Tensor, high: Tensor) -> None:
    checks.scalars(minval=low, maxval=high)
    checks.require(low.type.is_integer, f"minval is {low.type}, but must be of an integer type")
    if low.fold and high.fold:
        checks.require(low.fold() < high.fold(), f"minval is {low.fold()}, but must be less than maxval, {high.fold()}")


_fresh = partial(_rng, "rng_uniform")
_stateful = partial(lowering, is_random=True)
for _name, _draw in {
    "RandomUniform": _fresh,
    "RandomStandardNormal": partial(_rng, "rng_normal"),
    "TruncatedNormal": _redrawn,
}.items():
    _stateful(_name, "T! -> output:dtype", Kind.INTEGER)(
        partial(lambda draw, dims, *, dtype: draw(checks.sizes(dims), dtype), _draw)
    )
_stateful("Multinomial", "T s32! -> output:output_dtype=s64", Kind.INTEGER | Kind.FLOAT)(
    lambda logits, number, *, output_dtype: _categorical(_fresh, logits, number, output_dtype)
)


@_stateful("RandomUniformInt", "T! Tout Tout -> output:Tout", Kind.INTEGER)
def uniform_integers(dims: Array, low: Tensor, high: Tensor) -> Tensor:
    _integer_limits(low, high)
    return hlo("rng", low, high, distribution="rng_uniform", shape=ArrayShape(low.type, checks.sizes(dims)))


@_stateful("ParameterizedTruncatedNormal", "T! dtype dtype dtype dtype -> output:dtype", Kind.INTEGER)
def parameterized_normal(sizes: Array, *parameters: Tensor) -> Tensor:
    """A vector has a parameter for each row."""
    dims = checks.sizes(sizes)
    return _parameterized(_fresh, dims, *(each.reshape(each.size, *[1] * (len(dims) - 1)) for each in parameters))


@_stateful("RandomShuffle", "T -> output:T")
def shuffle(x: Tensor) -> Tensor:
    if not x.ndim:
        return x
    keys = hlo(
        "rng",
        *(constant(end, _U32) for end in (0, _U32.highest)),
        distribution="rng_uniform",
        shape=ArrayShape(_U32, x.shape[:1]),
    )
    by_key = region("by_key", lambda a, b, *_: a < b, *[ArrayShape(_U32)] * 2, *[ArrayShape(S32)] * 2)
    return take(x, hlo("sort", keys, iota(keys.shape), dimensions=[0], to_apply=by_key)[1])


def _generated(state: Tensor, algorithm: str, dims: Dims, word: ElementType) -> Tensor:
    shape = TupleShape((ArrayShape(_U64, state.shape), ArrayShape(word, dims)))
    return hlo("rng-bit-generator", state, algorithm=algorithm, shape=shape)[1]


def _keyed(key: Tensor, counter: Tensor, algorithm: Array | int) -> Bits:
    checks.shape(key, (1,), "the key")
    checks.rank(counter, 1, "the counter")
    checks.one_of(int(algorithm), (_PHILOX, _THREE_FRY, _ANY_ALGORITHM), "alg")
    name, length = ("rng_three_fry", 1) if algorithm == _THREE_FRY else ("rng_philox", 2)
    checks.require(counter.size >= length, f"the counter must have {length} elements, but has {counter.size}")
    return partial(_generated, concatenate([key, counter[:length]], 0), name)


def _scrambled(seed: Tensor, bits: int) -> tuple[Tensor, Tensor]:
    """A key and a counter: one block of Philox on the low bits of each half of the seed."""
    checks.shape(seed, (2,), "the seed")
    words = seed.astype(BY_NAME["s64"]).view(_U64) & np.uint64(2**bits - 1)
    mixed = _generated(concatenate([constant([_SCRAMBLING_KEY], _U64), words], 0), "rng_philox", (2,), _U64)
    return mixed[:1], concatenate([full([1], 0, _U64), mixed[1:]], 0)


@lowering("StatelessRandomGetKeyCounter", "Tseed -> key:u64 counter:u64")
def key_and_counter(seed: Tensor) -> tuple[Tensor, Tensor]:
    return _scrambled(seed, 32)


lowering("StatelessRandomGetAlg", "-> alg:s32")(lambda: _PHILOX)
lowering("StatelessRandomGetKeyCounterAlg", "Tseed -> key:u64 counter:u64 alg:s32")(
    lambda seed: (*key_and_counter(seed), _PHILOX)
)


def _seeded(seed: Tensor) -> Bits:
    """Here only TensorFlow's own kernels take a seed of 64 bits, and they use all of it."""
    return _keyed(*_scrambled(seed, seed.type.bits), _PHILOX)


def _uniform(bits: Bits, dims: Dims, dtype: ElementType) -> Tensor:
    word = _U64 if _working(dtype) is F64 else _U32
    whole = elementwise("shift-right-logical", bits(dims, word), word.bits - dtype.mantissa_bits)
    return whole.astype(dtype) * 2.0**-dtype.mantissa_bits


def _whole_words(bits: Bits, dims: Dims, dtype: ElementType) -> Tensor:
    checks.require(dtype.is_integer and dtype.bits >= 32, f"dtype is {dtype}, but must be an integer of 32 or 64 bits")
    return bits(dims, BY_NAME[f"u{dtype.bits}"]).view(dtype)


def _integers(bits: Bits, dims: Dims, dtype: ElementType, low: Tensor, high: Tensor) -> Tensor:
    _integer_limits(low, high)
    word = BY_NAME[f"u{dtype.bits}"]
    return low + remainder(_whole_words(bits, dims, dtype).view(word), (high - low).view(word)).view(dtype)


def _stateless(name: str, dtype: str, draw: Definition, limits: str = "") -> None:
    """The first version takes a seed, and the second a key, a counter and an algorithm."""
    lowering(f"Stateless{name}", f"T! Tseed {limits} -> output:{dtype}", Kind.INTEGER)(
        lambda dims, seed, *ends, dtype: draw(_seeded(seed), checks.sizes(dims), dtype, *ends)
    )
    lowering(f"Stateless{name}V2", f"Tshape! u64 u64 s32! {limits} -> output:{dtype}")(
        lambda dims, key, counter, alg, *ends, dtype: draw(_keyed(key, counter, alg), checks.sizes(dims), dtype, *ends)
    )


_stateless("RandomUniform", "dtype=f32", _uniform)
_stateless("RandomNormal", "dtype=f32", lambda bits, *form: _normal(partial(_uniform, bits), *form))
_stateless("TruncatedNormal", "dtype=f32", lambda bits, *form: _truncated(partial(_uniform, bits), *form))
_stateless("RandomUniformFullInt", "dtype=u64", _whole_words)
_stateless("RandomUniformInt", "dtype", _integers, "dtype dtype")


@lowering("StatelessMultinomial", "T s32! Tseed -> output:output_dtype=s64", Kind.INTEGER | Kind.FLOAT)
def seeded_categorical(logits: Tensor, number: Array, seed: Tensor, *, output_dtype: ElementType) -> Tensor:
    return _categorical(partial(_uniform, _seeded(seed)), logits, number, output_dtype)


@lowering("StatelessParameterizedTruncatedNormal", "S! Tseed dtype dtype dtype dtype -> output:dtype", Kind.INTEGER)
def seeded_parameterized_normal(dims: Array, seed: Tensor, *parameters: Tensor) -> Tensor:
    return _parameterized(partial(_uniform, _seeded(seed)), checks.sizes(dims), *parameters)
