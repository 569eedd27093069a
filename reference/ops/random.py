"""Random numbers. The bit generators are XLA's, bit for bit; rng promises only its range and distribution.

StableHLO: https://openxla.org/stablehlo/spec#rng, #rng_bit_generator
XLA: https://openxla.org/xla/operation_semantics#rnguniform, #rngnormal, #rngbitgenerator, #rnggetandupdatestate
StableHLO has no rng-get-and-update-state.
"""

import math
from collections.abc import Sequence

import numpy as np

from reference.base.errors import Error
from reference.devices.device import current_device
from reference.ir.element_types import BY_NAME, Array, Kind, convert, from_bits, widen
from reference.ir.op import OpClass, op
from reference.ir.shapes import ArrayShape, Dims, Shape, TupleShape, with_entry
from reference.ir.syntax.attributes import INTEGER, choice
from reference.ops import checks

_U64 = BY_NAME["u64"]
_WORDS = Kind.INTEGER | Kind.FLOAT


def _words(numbers: Array) -> list[Array]:
    """The low and the high 32 bits."""
    return [numbers.astype(np.uint32), (numbers >> 32).astype(np.uint32)]


def _from_words(low: Array, high: Array) -> Array:
    return low | (high.astype(np.uint64) << 32)


def _three_fry(key: Array, counters: Array) -> list[Array]:
    return three_fry_words(*_words(key), *_words(counters))


def three_fry_words(low: Array, high: Array, x: Array, y: Array) -> list[Array]:
    """Threefry-2x32 with 20 rounds, from Salmon and others, "Parallel random numbers: as easy as 1, 2, 3"."""
    keys = [low, high, low ^ high ^ 0x1BD11BDA]
    x = x + low
    y = y + high
    for block in range(1, 6):
        turns = (13, 15, 26, 6) if block % 2 else (17, 29, 16, 24)
        for turn in turns:
            x = x + y
            y = (y << turn | y >> (32 - turn)) ^ x
        x = x + keys[block % 3]
        y = y + keys[(block + 1) % 3] + block
    return [x, y]


def _philox(key: Array, counter: Sequence[Array]) -> list[Array]:
    """Philox-4x32 with 10 rounds, from the same paper."""
    a, b, c, d = counter
    first, second = _words(key)
    for _ in range(10):
        a_low, a_high = _words(a.astype(np.uint64) * 0xD2511F53)
        c_low, c_high = _words(c.astype(np.uint64) * 0xCD9E8D57)
        a = c_high ^ b ^ first
        b = c_low
        c = a_high ^ d ^ second
        d = a_low
        first = first + 0x9E3779B9
        second = second + 0xBB67AE85
    return [a, b, c, d]


def _three_fry_bits(state: Array, dims: Dims, is_wide: bool) -> tuple[Array, Array]:
    """Narrow results take a counter's two words side by side, along the first even dimension or else the longest."""
    sizes = dims or (1,)
    even_axes = [axis for axis, size in enumerate(sizes) if size % 2 == 0]
    axis = even_axes[0] if even_axes else sizes.index(max(sizes))
    counter_dims = sizes if is_wide else with_entry(sizes, axis, (sizes[axis] + 1) // 2)
    count = math.prod(counter_dims)
    counters = state[1] + np.arange(count, dtype=np.uint64)
    first, second = (word.reshape(counter_dims) for word in _three_fry(state[:1], counters))
    if is_wide:
        bits = _from_words(first, second)
    else:
        paired_dims = with_entry(counter_dims, axis, 2 * counter_dims[axis])
        paired = np.stack([first, second], axis + 1).reshape(paired_dims)
        bits = paired[tuple(map(slice, sizes))]
    following = np.concatenate([state[:1], state[1:2] + count, state[2:]])
    return following, bits.reshape(dims)


def _philox_bits(state: Array, dims: Dims, is_wide: bool) -> tuple[Array, Array]:
    """The counter has 128 bits. A state of two numbers lends its key as the upper half."""
    words_per_element = 2 if is_wide else 1
    word_count = math.prod(dims) * words_per_element
    counter_count = (word_count + 3) // 4
    # One counter more than is used: the last goes into the next state.
    low = state[1] + np.arange(counter_count + 1, dtype=np.uint64)
    carry = low < state[1]
    high = state[2 % len(state)] + carry
    words = _philox(state[:1], [*_words(low[:-1]), *_words(high[:-1])])
    bits = np.stack(words, axis=1).ravel()[:word_count]
    if is_wide:
        bits = _from_words(bits[::2], bits[1::2])
    following = np.array([state[0], low[-1], high[-1]])[: len(state)]
    return following, bits.reshape(dims)


def _generator_shape(state: ArrayShape, algorithm: str, shape: Shape) -> Shape:
    if state.type is not _U64 or state.dims not in ((2,), (3,)):
        raise Error(f"the state is {state}, but must be u64[2] or u64[3]")
    data = checks.array(checks.parts(shape, 2, "the result", "(state, data)")[1], "the data")
    if data.type.kind not in _WORDS:
        raise Error(f"the data is {data}, but must be of an integer or float type")
    return TupleShape((state, data))


@op(
    "rng-bit-generator",
    OpClass.EXACT,
    _generator_shape,
    arity=1,
    attributes={"algorithm": choice("rng_default", "rng_three_fry", "rng_philox", any_case=True)},
    needs_shape=True,
    gives_tuple=True,
    kinds=_WORDS,
)
def rng_bit_generator(state: Array, algorithm: str, shape: TupleShape) -> tuple[Array, Array]:
    """The default algorithm is Philox, as on XLA:CPU. A narrow type takes the low bits of a 32-bit word."""
    data = checks.array(shape.parts[1])
    generate = _three_fry_bits if algorithm == "rng_three_fry" else _philox_bits
    following, bits = generate(state, data.dims, data.type.bits == 64)
    return following, from_bits(bits, data.type)


def _rng_shape(a: ArrayShape, b: ArrayShape, distribution: str, shape: ArrayShape) -> ArrayShape:
    checks.same_type(a, b, shape)
    checks.of_kind(a, Kind.FLOAT if distribution == "rng_normal" else Kind.BITS | Kind.FLOAT)
    checks.scalar(a, "the first operand")
    checks.scalar(b, "the second operand")
    return shape


@op(
    "rng",
    OpClass.RANDOM,
    _rng_shape,
    arity=2,
    attributes={"distribution": choice("rng_uniform", "rng_normal", any_case=True)},
    needs_shape=True,
    kinds=Kind.BITS | Kind.FLOAT,
    has_effect=lambda _: True,
)
def rng(a: Array, b: Array, distribution: str, shape: ArrayShape) -> Array:
    """Uniform from a up to but not including b; or normal, with mean a and standard deviation b."""
    random = current_device().random
    element = shape.type
    if distribution == "rng_normal":
        return convert(np.asarray(float(a) + float(b) * random.normal(size=shape.dims)), element)
    if not widen(a) < widen(b):
        return np.broadcast_to(a, shape.dims)
    if not element.is_float:
        return convert(random.integers(int(a), int(b), shape.dims, element.widest), element)
    share = random.random(shape.dims)
    values = convert(np.asarray(float(a) * (1 - share) + float(b) * share), element)
    return np.where((widen(a) <= widen(values)) & (widen(values) < widen(b)), values, a)


@op(
    "rng-get-and-update-state",
    OpClass.RANDOM,
    lambda delta: ArrayShape(_U64, (2,)),
    arity=0,
    attributes={"delta": INTEGER},
    kinds=Kind.UNSIGNED,
    has_effect=lambda _: True,
    no_value="It reads a backend's own counter, which may start anywhere. Here it starts each run at 0.",
)
def rng_get_and_update_state(delta: int) -> Array:
    device = current_device()
    state = device.generator_state
    device.generator_state = (device.generator_state + delta) % 2**128
    return np.array([state % 2**64, state >> 64], np.uint64)
