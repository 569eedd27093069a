"""The values that probes feed to sums.

Small whole numbers sum exactly in any order, so one lost term shows. They are positive, so that several cannot cancel.
A few terms of full precision show operands that were rounded.
"""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TypeAlias

import numpy as np

from reference.instrument.sums import Sum
from reference.ir.element_types import Array, ElementType, Kind, convert, from_bits, to_bits, type_of
from reference.ir.shapes import Dims, leaves
from reference.kernels.blocks import blocks

# For each sum, and each operand that it sums: the places of the inputs that the operand is made of.
Sources: TypeAlias = Mapping[Sum, list[list[int]]]

_LARGEST_WHOLE = 4
_SPARSE_TERMS = 4
# Where a type cannot count to n, the terms are shared out among runs, by chance, to fill this much of its room.
_FILL = 0.625
_MOST_RUNS = 256
# In all of a sum's runs: the elements that differ from run to run, and those that they share as well.
_MOST_OWN_ELEMENTS = 2**26
_MOST_ELEMENTS = 2**30
_BLOCK = 2**18
_SAMPLE_STRIDE = 61


def can_be_probed(found: Sum) -> bool:
    """Its type must count far enough, and its operands' types must have a zero."""
    shapes = leaves(*(operand.shape for operand in found.operands))
    return _room(found) >= 8 and all(shape.type.lowest <= 0 for shape in shapes)


def _room(found: Sum) -> int:
    """The types of its partial sums and of its result hold every whole number up to this."""
    limits = [2 ** (found.coarsest.mantissa_bits + 1), found.element.highest]
    if found.quantizer:
        limits.append(leaves(found.quantizer.shape)[0].type.highest)
    return int(min(limits))


def _typed(element: ElementType, real: Array, imaginary: Array) -> Array:
    with np.errstate(all="ignore"):
        values = real + 1j * imaginary if element.is_complex else real
        return convert(np.asarray(values), element)


def _drawn(element: ElementType, dims: Dims, draw_parts: Callable[[Dims], Iterable[Array]]) -> Array:
    """In blocks, since the parts are drawn in 64 bits."""
    drawn = np.empty(dims, element.dtype)
    for index in blocks(dims, len(dims), _BLOCK):
        drawn[index] = _typed(element, *draw_parts(drawn[index].shape))
    return drawn


def _places(operands: Iterable[list[int]]) -> set[int]:
    return {place for places in operands for place in places}


def _every_operand(sources: Sources) -> list[list[int]]:
    return [places for operands in sources.values() for places in operands]


# Whole numbers.


def whole_number_runs(
    inputs: Sequence[Array], sources: Sources, random: np.random.Generator
) -> tuple[list[list[Array]], bool]:
    """The runs, and whether they reach every term."""
    dense = _with_whole_numbers(inputs, sources, random)
    turns = max(map(_turns_needed, sources))
    turn_of = _shared_out(inputs, sources, turns, random) if turns > 1 else {}
    elements = sum(each.size for each in inputs) or 1
    own_elements = sum(each.size for each in turn_of.values()) or 1
    affordable = max(1, min(_MOST_RUNS, _MOST_ELEMENTS // elements, _MOST_OWN_ELEMENTS // own_elements))
    runs = []
    for turn in range(min(turns, affordable)):
        run = list(dense)
        for place, own_turns in turn_of.items():
            run[place] = _only_where(own_turns == turn, dense[place])
        runs.append(run)
    return runs, turns <= affordable and not _thins_both_factors(sources, set(turn_of))


def _only_where(is_kept: Array, values: Array) -> Array:
    """On bits, it takes a tenth of the time of `where`."""
    element = type_of(values)
    if not element.is_float:
        return np.where(is_kept, values, np.zeros_like(values))
    return from_bits(to_bits(values) * is_kept, element)


def _thins_both_factors(sources: Sources, shared_out: set[int]) -> bool:
    """As in dot(a, a). A term whose two factors have different turns is then in no run."""
    second_factors = [own[1] for found, own in sources.items() if found.is_product]
    return not shared_out.isdisjoint(_places(second_factors))


def _turns_needed(found: Sum) -> int:
    if found.terms <= _room(found):
        return 1
    return math.ceil(found.terms / _room(found) / _FILL)


def _largest_value(found: Sum) -> int:
    """The most that each term, or each of its two factors, may be for the sum to stay exact."""
    largest_term = _room(found) / found.terms
    return int(largest_term**0.5 if found.is_product else largest_term)


def _with_whole_numbers(inputs: Sequence[Array], sources: Sources, random: np.random.Generator) -> list[Array]:
    largest = max(min(map(_largest_value, sources)), 1)
    run = list(inputs)
    for place in _places(_every_operand(sources)):
        element = type_of(inputs[place])
        dims = inputs[place].shape
        top = int(min(largest, _LARGEST_WHOLE, element.highest))
        run[place] = _whole_numbers(element, dims, top, random)
    return run


def _whole_numbers(element: ElementType, dims: Dims, top: int, random: np.random.Generator) -> Array:
    """A model's weights are drawn as bytes, since 64 bits for each would take longer than their run."""
    if top == 1 and not element.is_complex:
        return np.ones(dims, element.dtype)
    if math.prod(dims) <= _BLOCK or element.is_complex:
        return _drawn(element, dims, partial(_whole_parts, random, top))
    return convert(random.integers(1, top, dims, np.int8, endpoint=True).astype(np.float32), element)


def _whole_parts(random: np.random.Generator, top: int, dims: Dims) -> Sequence[Array]:
    return [random.integers(1, top, dims, endpoint=True) for _ in ("real", "imaginary")]


def _shared_out(inputs: Sequence[Array], sources: Sources, turns: int, random: np.random.Generator) -> dict[int, Array]:
    """By the place of an input: for each of its elements, the one run in which it is not zero."""
    operands: list[list[int]] = []
    for found, own in sources.items():
        operands += own[:1] if found.is_product else own  # One zero factor leaves a product out.
    turn_of = {}
    for place in _places(operands):
        dtype = np.int64 if inputs[place].size <= _BLOCK else np.min_scalar_type(turns)
        own_turns = random.integers(0, turns, inputs[place].shape, dtype)
        # If not all turns are run, the ends still are.
        own_turns.flat[:1] = 0
        own_turns.flat[-1:] = 0
        turn_of[place] = own_turns
    return turn_of


# A few terms of full precision. Each function gives one run, or none if it would change no input.


def sparse_runs_of_deep_program(
    inputs: Sequence[Array], sources: Sources, random: np.random.Generator
) -> list[list[Array]]:
    """Only the weights thin out, and they grow to keep the sums their size."""
    products = {found: operands for found, operands in sources.items() if found.is_product}
    run = list(inputs)
    for place, share in _shares_to_keep(products).items():
        run[place] = _thinned(inputs[place], share, random, is_shallow=False)
    return _if_changed(run, inputs)


def sparse_runs_of_shallow_program(
    inputs: Sequence[Array], sources: Sources, random: np.random.Generator
) -> list[list[Array]]:
    shares = _shares_to_keep(sources)
    if not shares:
        return []
    run = list(inputs)
    for place, share in shares.items():
        run[place] = _thinned(inputs[place], share, random, is_shallow=True)
    # The other operands must fill their mantissas too.
    for place in sorted(_places(_every_operand(sources)) - shares.keys()):
        run[place] = _drawn(type_of(inputs[place]), inputs[place].shape, lambda dims: random.uniform(1, 2, (2, *dims)))
    return _if_changed(run, inputs)


def _shares_to_keep(sources: Sources) -> dict[int, float]:
    """By the place of an input. Of each long sum, the last operand that is made of inputs thins out."""
    shares: dict[int, float] = {}
    for found, operands in sources.items():
        reachable = [places for places in operands if places]
        if found.terms <= 4 * _SPARSE_TERMS or not reachable:
            continue
        for place in reachable[-1]:
            shares[place] = min(shares.get(place, 1), _SPARSE_TERMS / found.terms)
    return shares


def _thinned(given: Array, share: float, random: np.random.Generator, is_shallow: bool) -> Array:
    element = type_of(given)
    has_digits = element.kind in Kind.INEXACT
    if not has_digits and not is_shallow:
        return given
    kept = _kept_places(given.size, share, random)
    thinned = np.zeros(given.shape, given.dtype)
    if not has_digits:
        thinned.flat[kept] = convert(np.ones((), bool), element)
        return thinned
    values = random.normal(size=(2, len(kept))) * _usual_size(given)
    # In a shallow program, terms that cancelled would leave a bound too wide to pass.
    values = np.abs(values) if is_shallow else values / share**0.5
    real, imaginary = values.clip(element.lowest, element.highest)
    thinned.flat[kept] = _typed(element, real, imaginary)
    return thinned


def _kept_places(size: int, share: float, random: np.random.Generator) -> Array:
    """Each is kept by chance. Among a model's weights so few are that only those are drawn."""
    if size <= _BLOCK:
        return np.flatnonzero(random.random(size) < share)
    return random.choice(size, random.binomial(size, share), replace=False, shuffle=False)


def _usual_size(given: Array) -> float:
    """A large array's is that of a sample."""
    given = given.flat[:: 1 if given.size <= _BLOCK else _SAMPLE_STRIDE]
    sizes = np.abs(given.astype(type_of(given).widest))
    is_finite = np.isfinite(sizes)
    if not is_finite.any():
        return 1.0
    return float(sizes.mean(where=is_finite)) or 1.0


def _if_changed(run: list[Array], inputs: Sequence[Array]) -> list[list[Array]]:
    is_changed = any(new is not old for new, old in zip(run, inputs, strict=True))
    return [run] if is_changed else []
