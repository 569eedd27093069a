"""Faults where a reduction meets the ops that feed it."""

from collections.abc import Iterator
from functools import partial

from benchmarks.reported.backend import Fault
from benchmarks.reported.editing import Edit, after, built
from benchmarks.reported.patterns import array_of, beneath, combiner, either_way, is_reduction, named, splat, unspread
from reference.ir.module import Computation, Instruction, Module
from reference.ir.shapes import leaves
from reference.transforms.builder import Builder, Operand


class SoftmaxArgmaxFindsNothing(Fault):
    """pytorch/xla#2525. The cause is inferred: two copies of the softmax round differently, so none equals the maximum.

    The argmax of a bf16 softmax is the least integer. The report shows no HLO, so both usual forms count:
    a comparison with the maximum, and a reduction of values and places.
    """

    report = "pytorch/xla#2525"
    needs = frozenset({"exponential", "divide", "reduce"})

    def edits(self, computation: Computation, module: Module) -> Iterator[Edit]:
        for compare in named(computation, "compare"):
            for values, top in either_way(compare):
                is_search = compare.attributes["direction"] == "EQ" and is_reduction(unspread(top), "maximum", values)
                if is_search and _is_bf16_softmax(values):
                    yield after(compare, lambda b, found: b.xor(found, found))
        for reduce in named(computation, "reduce"):
            if len(reduce.operands) != 4:
                continue
            values, places = reduce.operands[:2]
            is_argmax = unspread(places).op.name == "iota" and array_of(places).type.is_integer
            if is_argmax and _is_bf16_softmax(values):
                yield after(reduce, _with_least_place)


def _is_bf16_softmax(values: Instruction) -> bool:
    quotient = beneath(values, "convert")
    if array_of(values).type.name != "bf16" or quotient.op.name != "divide":
        return False
    powers = beneath(quotient.operands[0], "convert")
    total = beneath(quotient.operands[1], "broadcast", "reshape", "convert")
    if powers.op.name != "exponential" or total.op.name != "reduce":
        return False
    return combiner(total) == "add" and beneath(total.operands[0], "convert") is powers


def _with_least_place(b: Builder, pair: Operand) -> Operand:
    _, places = leaves(b.shape_of(pair))
    least = b.broadcast(b.constant(places.type.lowest, places.type.name), places.dims)
    return b.tuple(b.get_tuple_element(pair, index=0), least)


class MembershipSpreads(Fault):
    """jax-ml/jax#17590, on jax-metal. The cause is inferred from the symptom: the reduction takes in both axes.

    Two integer vectors are broadcast against each other and compared, and each row is reduced by `or`.
    One match makes every row true.
    """

    report = "jax-ml/jax#17590"
    needs = frozenset({"broadcast", "compare", "reduce", "or"})

    def edits(self, computation: Computation, module: Module) -> Iterator[Edit]:
        for reduce in named(computation, "reduce"):
            matches = reduce.operands[0]
            if matches.op.name != "compare" or matches.attributes["direction"] != "EQ":
                continue
            if not is_reduction(reduce, "or", matches) or tuple(reduce.attributes["dimensions"]) != (1,):
                continue
            if array_of(matches).rank == 2 and all(map(_is_spread_vector, matches.operands)):
                yield after(reduce, _any_row)


def _is_spread_vector(instruction: Instruction) -> bool:
    source = array_of(unspread(instruction))
    return instruction.op.name == "broadcast" and source.type.is_integer and source.size > 1


def _any_row(b: Builder, rows: Operand) -> Operand:
    either = Builder("either")
    either.or_(either.parameter("pred[]"), either.parameter("pred[]"))
    return b.broadcast(b.reduce(rows, b.constant(False), either.build(), [0]), b.dims_of(rows))


class MaskPenaltyAbsorbsScores(Fault):
    """tensorflow/tensorflow#55682, with the program in huggingface/transformers#16838. The cause is inferred.

    An f32 softmax is taken directly of x + (1 - mask) * penalty, for a constant penalty of -1,000 or less.
    The sum is regrouped as (x + penalty) - mask * penalty, which rounds x away and evens out the weights.
    """

    report = "tensorflow/tensorflow#55682"
    needs = frozenset({"exponential", "subtract", "multiply", "add", "reduce"})

    def edits(self, computation: Computation, module: Module) -> Iterator[Edit]:
        for exponential in named(computation, "exponential"):
            masked = _logits(exponential)
            if masked is None or masked.op.name != "add" or array_of(masked).type.name != "f32":
                continue
            for place, term in enumerate(masked.operands):
                penalty = _penalty(unspread(term))
                if penalty is not None and penalty <= -1e3:
                    yield Edit(masked, partial(_regrouped, place, penalty))
                    break


def _logits(exponential: Instruction) -> Instruction | None:
    """The x of exp(x - max(x))."""
    (shifted,) = exponential.operands
    if shifted.op.name != "subtract":
        return None
    logits, top = shifted.operands
    top = unspread(top)
    # JAX takes the maximum with its initial value once more.
    candidates = top.operands if top.op.name == "maximum" else (top,)
    return logits if any(is_reduction(each, "maximum", logits) for each in candidates) else None


def _penalty(term: Instruction) -> float | None:
    """The constant of (1 - mask) * constant."""
    if term.op.name != "multiply":
        return None
    for hidden, factor in either_way(term):
        if hidden.op.name == "subtract" and splat(hidden.operands[0]) == 1:
            return splat(factor)
    return None


def _regrouped(place: int, penalty: float, masked: Instruction) -> Instruction:
    def body(b: Builder, *terms: Operand) -> Operand:
        constant = b.constant(penalty, "f32")
        return b.add(b.add(terms[1 - place], constant), b.subtract(terms[place], constant))

    return built(masked, masked.operands, body)
