"""One legal execution of a program. Floats are held in f64, and a style says how each op errs and rounds."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

import numpy as np

from reference.bounds.policy.allowances import BYTE_ORDER, SPREAD, UNDECIDED, Allowance
from reference.bounds.policy.context import Context
from reference.bounds.policy.tolerances import Tolerance, stated_tolerance
from reference.bounds.rules.table import bounds_interpreter
from reference.bounds.sets.allowed import Allowed, Bound, Known, hull_ends, sets_of
from reference.bounds.sets.rounding import flush_threshold, nearest
from reference.bounds.sets.summaries import median_size
from reference.devices.device import current_device
from reference.evaluation import execute_flat
from reference.instrument.cut_points import draws_bits, is_choice
from reference.interpreter.boundary import Signature
from reference.interpreter.core import Interpreter, Kernel
from reference.ir.element_types import F32, F64, Array, ElementType, convert, make_complex, type_of
from reference.ir.module import Instruction, Module
from reference.ir.op import OpClass
from reference.ir.shapes import Shape, flatten, leaves, map_leaves, unflatten
from reference.ir.traits import Trait
from reference.kernels.table import fast_domain
from reference.ops.custom_calls.lapack import is_lapack
from reference.ops.custom_calls.targets import MARKERS
from reference.ops.stablehlo.dynamic import in_static_form
from reference.verdict.bounded.residuals import free_results
from reference.verdict.spread.datasheet import needs_its_bound, with_transform_noise
from reference.verdict.spread.dice import Dice
from reference.verdict.spread.styles import Filler, Freedom, Push, Style
from reference.verdict.spread.summing import can_sum, summed

# A device, an instruction that chooses, how often it has run before, and the number of an operand.
ChoiceId: TypeAlias = tuple[int, Instruction, int, int]
Choices: TypeAlias = Mapping[ChoiceId, Array]

_PASSES_VALUES_ON = (OpClass.STRUCTURE, OpClass.CONTROL, OpClass.MOVEMENT)


@dataclass(frozen=True)
class Execution:
    outputs: list[Array]
    choices: Choices  # The floats from which each choice was made.
    trips: int  # Of all loops, on the busiest device.


def executed(
    module: Module,
    inputs: Sequence[Array],
    style: Style,
    freedom: Freedom,
    most_trips: int | None = None,
    hesitation: Choices | None = None,
) -> Execution:
    """`hesitation` has the deviation by which to shake each choice's operands. Raises Error if a loop runs too long."""
    machine = _Machine(style, freedom, hesitation or {})
    plan = Interpreter(machine.kernel, _widened_result, module.has_dynamic_shapes).plan(module.entry)
    trips = [0]

    def on_one_device(*arguments: Any) -> Any:
        result = plan(*map_leaves(_widened, arguments))
        trips.append(current_device().trips)
        return result

    with np.errstate(all="ignore"):
        held = execute_flat(module, on_one_device, inputs, most_trips=most_trips, seed=style.seed)
        outputs = [convert(each, shape.type) for each, shape in zip(held, Signature.of(module).outputs, strict=True)]
    return Execution(outputs, machine.choices, max(trips))


def _widened(value: Any) -> Any:
    array = np.asarray(value)
    return array.astype(np.float64, copy=False) if type_of(array).is_float else array


def _widened_result(instruction: Instruction, operands: list[Any], result: Any) -> Any:
    return map_leaves(_widened, result)


def _typed(shapes: Sequence[Shape], values: tuple[Any, ...]) -> tuple[Any, ...]:
    pairs = zip(flatten(values), leaves(*shapes), strict=True)
    return unflatten(shapes, (convert(value, shape.type) for value, shape in pairs))


class _Machine:
    """Serves one execution."""

    def __init__(self, style: Style, freedom: Freedom, hesitation: Choices) -> None:
        self._style = style
        self._freedom = freedom
        self._hesitation = hesitation
        self._dice = Dice(style)
        self._visits: Counter[tuple[int, Instruction]] = Counter()
        self.choices: dict[ChoiceId, Array] = {}
        granted = {name for name in freedom.profile.rewrites if freedom.allows(name)}
        self._context = Context(freedom.profile, frozenset(granted if style.is_big_endian else granted - {BYTE_ORDER}))
        self._plain = Interpreter(fast_domain)
        self._bounds = bounds_interpreter(self._context)

    def kernel(self, instruction: Instruction, attributes: dict[str, Any]) -> Kernel:
        op = instruction.op
        if attributes.get("custom_call_target") in MARKERS:
            return lambda *operands: unflatten([instruction.shape], flatten(operands))[0]
        if op.op_class in _PASSES_VALUES_ON or op.name == "select":
            return fast_domain(instruction, attributes)
        static = in_static_form(instruction)
        if static is not instruction:
            kernel = self.kernel(static, {key: value for key, value in attributes.items() if key != "sizes"})
            return lambda *operands: kernel(*operands[: len(static.operands)])
        return partial(self._with_operands_as_seen, instruction, self._computing(instruction, attributes))

    def _computing(self, instruction: Instruction, attributes: dict[str, Any]) -> Kernel:
        op = instruction.op
        if self._style.push is not Push.NONE and needs_its_bound(instruction, self._freedom):
            return partial(self._from_bounds, instruction, self._bounds.kernel(instruction))
        on_floats = bool(instruction.operands) and all(
            shape.type.is_float for shape in leaves(*(each.shape for each in instruction.operands))
        )
        result = leaves(instruction.shape)[0].type if leaves(instruction.shape) else None
        if on_floats and result and op.formula and not result.is_complex:
            return partial(self._by_formula, instruction, result, stated_tolerance(instruction))
        if (
            on_floats
            and result
            and result.is_float
            and op.has(Trait.CONVERTS)
            and not self._errs(Allowance.CONVERT_ROUNDING)
        ):
            return lambda operand: self._finished(operand, result, [operand])
        if on_floats and op.name in ("compare", "clamp"):
            return fast_domain(instruction, attributes)
        plain = partial(self._as_written, instruction, self._plain.kernel(instruction))
        if is_lapack(instruction):
            return partial(self._factorized, instruction, plain)
        if op.op_class is OpClass.RANDOM:
            return plain
        if draws_bits(instruction) and self._errs(Allowance.GENERATOR_BITS):
            return lambda state: plain(state ^ np.uint64(self._style.seed))
        if self._style.push is Push.NONE:
            otherwise = plain
        else:
            otherwise = partial(self._from_bounds, instruction, self._bounds.kernel(instruction))
        return partial(self._sum, instruction, otherwise) if on_floats and instruction.op.sum else otherwise

    def _errs(self, allowance: Allowance) -> bool:
        return self._style.push is not Push.NONE and self._freedom.allows(allowance)

    def _with_operands_as_seen(self, instruction: Instruction, kernel: Kernel, *operands: Any) -> Any:
        """Each user may see a value rounded or not, since a compiler may compute it anew for each."""
        device = current_device().number
        visit = self._visits[device, instruction]
        self._visits[device, instruction] += 1
        seen: dict[Instruction, Any] = {}
        for number, (source, value) in enumerate(zip(instruction.operands, operands, strict=True)):
            element = leaves(source.shape)[0].type if not isinstance(value, tuple) else None
            if source not in seen and element and element.is_float:
                seen[source] = self._flushed(self._shaken(value, element), element)
                if is_choice(instruction):
                    seen[source] = self._at_choice((device, instruction, visit, number), seen[source])
        return kernel(*(seen.get(source, value) for source, value in zip(instruction.operands, operands, strict=True)))

    def _shaken(self, values: Array, element: ElementType) -> Array:
        if self._style.push is not Push.RANDOM:
            return values
        if element is F64:  # No digits are left to tell whether it was rounded. A short number seldom was.
            is_exact = (nearest(values, F32) == values) & (np.abs(values) < 2.0**24)
        else:
            is_exact = nearest(values, element) == values
        # Half an ULP of f64 would round away.
        error = self._dice.direction(values.shape) * element.ulp(values) / (1 if element is F64 else 2)
        return np.where(is_exact | ~np.isfinite(values), values, values + error)

    def _flushed(self, values: Array, element: ElementType) -> Array:
        if self._errs(Allowance.UNSIGNED_ZERO):
            values = np.where(values == 0, self._dice.direction(values.shape) * 0.0, values)
        if not self._style.flushes or not self._freedom.allows(Allowance.FLUSH_SUBNORMALS):
            return values
        return np.where(np.abs(values) < flush_threshold(self._context, element), np.copysign(0.0, values), values)

    def _at_choice(self, choice: ChoiceId, values: Array) -> Array:
        self.choices[choice] = np.array(values)
        deviation = self._hesitation.get(choice)
        if deviation is None or deviation.shape != values.shape:
            return values
        return np.where(deviation > 0, values + deviation * self._dice.normal(values.shape), values)

    def _by_formula(
        self, instruction: Instruction, result: ElementType, tolerance: Tolerance | None, *operands: Array
    ) -> Array:
        op = instruction.op
        assert op.formula
        element = leaves(instruction.operands[0].shape)[0].type
        exact = np.asarray(op.formula(*operands, element=element))
        if not result.is_float:
            return exact
        ulps = self._freedom.profile.error_in_ulps(op, element)
        if tolerance and self._style.push is not Push.NONE:
            outward = np.where(np.signbit(exact), -1.0, 1.0)
            exact = tolerance.furthest(exact, self._dice.direction(exact.shape) * outward, element)
        elif ulps and self._style.push is not Push.NONE:
            error = self._dice.direction(exact.shape) * ulps * element.ulp(exact) * np.sign(exact)
            exact = np.where(np.isfinite(exact), exact + error, exact)
        return self._finished(exact, result, operands)

    def _finished(self, exact: Array, element: ElementType, operands: Sequence[Array]) -> Array:
        rounded = nearest(exact, element)
        result = self._flushed(rounded if self._style.rounds else exact, element)
        if self._style.filler not in (Filler.RANDOM, Filler.EXTREME):
            return result
        # Where a step overflows or is invalid, an identity or a regrouping may leave that step out.
        is_lost = ~np.isfinite(rounded)
        for operand in operands if is_lost.any() else ():
            is_lost &= np.isfinite(operand) if operand.shape == exact.shape else np.isfinite(operand).all()
        return self._filled(result, is_lost, F64)

    def _sum(self, instruction: Instruction, otherwise: Kernel, *operands: Array) -> Any:
        if not can_sum(instruction, operands):
            return otherwise(*operands)
        total = summed(instruction, operands, self._style, self._freedom, self._dice)
        if self._style.push is not Push.NONE:
            total = with_transform_noise(instruction, operands, total, self._freedom, self._dice)
        return self._finished(total, leaves(instruction.shape)[0].type, operands)

    def _as_written(self, instruction: Instruction, kernel: Kernel, *operands: Any) -> Any:
        return kernel(*_typed([each.shape for each in instruction.operands], operands))

    def _factorized(self, instruction: Instruction, plain: Kernel, first: Array, *others: Array) -> Any:
        """A stable factorization is the exact one of a nearby matrix."""
        if self._style.push is Push.NONE or not first.size:
            return plain(first, *others)
        element = leaves(instruction.operands[0].shape)[0].type
        ulps = self._freedom.profile.error_in_ulps(instruction.op, element)
        largest = np.abs(first).max(initial=0, where=np.isfinite(first))
        nearby = first + self._dice.normal(first.shape) * ulps * element.part.ulp(np.asarray(largest, np.float64))
        results = flatten(plain(nearby, *others))
        for number in free_results(instruction):
            results[number] = self._dice.jumbled(results[number])
        return unflatten([instruction.shape], results)[0]

    def _from_bounds(self, instruction: Instruction, rule: Kernel, *operands: Any) -> Any:
        """An op with no model of its own gives an end of its bound."""
        known = map_leaves(Known, _typed([each.shape for each in instruction.operands], operands))
        return map_leaves(self._picked, rule(*known))

    def _picked(self, bound: Bound) -> Array:
        if isinstance(bound, Known):
            return bound.array
        parts = [self._picked_part(each) for each in sets_of(bound)]
        return convert(make_complex(*parts) if len(parts) == 2 else parts[0], bound.element)

    def _picked_part(self, allowed: Allowed) -> Array:
        low, high = hull_ends(allowed)
        values = np.where(self._dice.direction(allowed.dims) > 0, high, low)
        if self._style.filler is Filler.EXTREME and allowed.element.is_float:
            values = np.where(allowed.nan, np.nan, values)
        is_free = allowed.waived & (self._freedom.open_flags | UNDECIDED | SPREAD) != 0
        return self._filled(values, is_free, allowed.element)

    def _filled(self, values: Array, is_free: Array, element: ElementType) -> Array:
        if self._style.filler is Filler.USUAL or not is_free.any():
            return values
        filler: Any = 0
        if self._style.filler is Filler.EXTREME:
            filler = np.nan if element.is_float else element.highest
        elif self._style.filler is Filler.RANDOM and element.is_float:
            filler = self._dice.normal(values.shape) * (median_size(values) or 1)
        elif self._style.filler is Filler.RANDOM:
            filler = self._dice.integers(element, values.shape)
        return np.where(is_free, np.asarray(filler, values.dtype), values)
