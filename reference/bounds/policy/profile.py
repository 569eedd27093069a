"""A profile: the assumptions about a backend's numerics that no spec gives, and the file that states them."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from reference.base.errors import suggestion
from reference.base.files import TomlFile
from reference.bounds.policy import allowances
from reference.bounds.policy.error_tables import ALL_FUNCTIONS, most_ulps, name_in_tables, read_errors
from reference.bounds.policy.rounding_modes import RoundingMode
from reference.bounds.policy.stated_errors import StatedError
from reference.devices.partitions import is_sharded, partitions_of
from reference.ir.element_types import ARRAY_TYPES, BY_NAME, F64, STABLEHLO_TYPES, ElementType, Kind
from reference.ir.module import Module
from reference.ir.op import Op, OpClass
from reference.ir.traits import Trait
from reference.ops import OPS

VERSION = 1
_ALL_OPEN = "open-values"
_TYPES = (*STABLEHLO_TYPES, *ARRAY_TYPES)

# Powers of two above the largest errors measured on XLA:CPU.
_USUAL_ULPS = 4.0
_COMPLEX_ULPS = 8.0
_LESS_ACCURATE = dict.fromkeys(("exponential-minus-one", "tanh", "erf", "cbrt"), 8.0)
_LESS_ACCURATE |= dict.fromkeys(("sinh", "cosh", "asin", "acos", "asinh", "acosh", "atanh"), 8.0)
# Below 32 bits: with the rounding that follows, this admits the two neighbours of the exact result.
_NARROW_ULPS = 0.5
# XLA builds these from other ops, and rounds to the narrow type at each step.
_COMPOSED = dict.fromkeys(("exponential-minus-one", "logistic", "asin", "acos", "asinh", "acosh", "atanh"), 4.0)


@dataclass(frozen=True)
class Profile:
    """What a backend may do. The default admits what XLA:CPU does by design under its default flags."""

    denied: frozenset[str] = allowances.CLOSED_BY_DEFAULT
    flushed_types: frozenset[str] = frozenset({"f8e8m0fnu", "bf16", "f32", "f64"})
    accumulators: Mapping[str, str] = field(default_factory=dict)
    ulps: Mapping[str, Mapping[str, float]] = field(default_factory=dict)
    requested: frozenset[str] = frozenset()  # Of the allowances that a profile has only on request.
    # No file states this. It is how many devices may each round a part of one sum to the result's type.
    partitions: int = 1
    errors: tuple[StatedError, ...] = ()
    rounding: Mapping[str, RoundingMode] = field(default_factory=dict)  # Of converts, by their new type.

    def for_program(self, module: Module) -> "Profile":
        return replace(self, partitions=partitions_of(module)) if is_sharded(module) else self

    def permits(self, allowance: str) -> bool:
        if allowance in allowances.ON_REQUEST:
            return allowance in self.requested
        return allowance not in self.denied

    @cached_property
    def open_flags(self) -> np.uint16:
        """Those of the values that it leaves open."""
        return np.uint16(sum(int(bit) for name, bit in allowances.OPEN_FLAGS.items() if name not in self.denied))

    @property
    def rewrites(self) -> frozenset[str]:
        """Those that it permits."""
        return frozenset(filter(self.permits, allowances.REWRITES))

    def error_in_ulps(self, op: Op, element: ElementType) -> float:
        """How far from the exact result the op may be, before it rounds to its type."""
        if element.name in self.ulps.get(op.name, ()):
            return self.ulps[op.name][element.name]
        for_all = self.ulps_of_any_function(op, element)
        return self.usual_ulps(op, element) if for_all is None else for_all

    def ulps_of_any_function(self, op: Op, element: ElementType) -> float | None:
        """What the entry for all functions gives the op, if that entry applies."""
        if not _is_function(op, element) or element.name in self.ulps.get(op.name, ()):
            return None
        return self.ulps.get(ALL_FUNCTIONS, {}).get(element.name)

    def stated_errors(self, op: Op, element: ElementType) -> list[StatedError]:
        """They admit more than the op's ULPs do, and never less."""
        of_the_type = (each for each in self.errors if element.name in each.types)
        return [
            each
            for each in of_the_type
            if name_in_tables(op) in each.ops or (ALL_FUNCTIONS in each.ops and _is_function(op, element))
        ]

    def error_in_roundoffs(self, op: Op, element: ElementType) -> float:
        """The op's largest relative error, where it is one step of a larger op. An absolute error is left out."""
        stated = self.stated_errors(op, element)
        ulps = max([self.error_in_ulps(op, element), *(each.ulps for each in stated)])
        return max([2 * ulps, *(each.relative / element.part.unit_roundoff for each in stated)])

    @staticmethod
    def usual_ulps(op: Op, element: ElementType) -> float:
        if element.is_complex or op.op_class is OpClass.EXTERNAL:
            return _COMPLEX_ULPS
        if op.op_class is not OpClass.APPROXIMATE:
            return 0.0
        if element.bits >= 32:
            return _LESS_ACCURATE.get(op.name, _USUAL_ULPS)
        if element.bits == 16:
            return _COMPOSED.get(op.name, _NARROW_ULPS)
        return _NARROW_ULPS

    def accumulator(self, element: ElementType) -> ElementType:
        return BY_NAME[self.accumulators.get(element.name, element.name)]

    def coarsest_partial_sum(self, element: ElementType) -> ElementType:
        return element if self.partitions > 1 else self.accumulator(element)


def _is_function(op: Op, element: ElementType) -> bool:
    """IEEE 754 says nothing of complex numbers, so there sqrt, abs and sign are functions too."""
    if op.op_class is OpClass.APPROXIMATE:
        return True
    return element.is_complex and op.is_elementwise and not op.has(Trait.ADDS | Trait.MULTIPLIES)


def load_profile(path: Path) -> Profile:
    file = TomlFile(path, VERSION)
    file.refuse_unknown_keys(file.content, ["allow", "deny", "flush", "accumulators", "ulps", "error", "rounding"])
    floats = [element.name for element in _TYPES if element.is_float]
    flushed_types = _names(file, "flush", floats, "float type", Profile.flushed_types)
    accumulators = _accumulators(file, floats)
    known = [*allowances.ALL, _ALL_OPEN]
    allow = _names(file, "allow", known, "allowance", ())
    deny = _names(file, "deny", known, "allowance", ())
    denied = _denied(file, allow, deny)
    return Profile(
        denied,
        flushed_types,
        accumulators,
        _ulps(file),
        requested=allow & allowances.ON_REQUEST,
        errors=read_errors(file),
        rounding=_rounding(file, floats),
    )


def _rounding(file: TomlFile, floats: list[str]) -> dict[str, RoundingMode]:
    """Only a 64-bit integer can be too long for f64, so that type has no entry."""
    modes = _table(file, file.content, "rounding", [name for name in floats if name != F64.name])
    for name, mode in modes.items():
        if mode not in list(RoundingMode):
            cause = f"the rounding of {name} must be one of {', '.join(RoundingMode)}, not {mode!r}"
            raise file.error(cause, name, _lines_before(file, "[rounding"))
    return {name: RoundingMode(mode) for name, mode in modes.items()}


def _accumulators(file: TomlFile, floats: list[str]) -> dict[str, str]:
    accumulators = _table(file, file.content, "accumulators", floats)
    for narrow, wide in accumulators.items():
        if wide not in floats or BY_NAME[wide].mantissa_bits < BY_NAME[narrow].mantissa_bits:
            cause = f"the accumulator of {narrow} must be a float type at least as precise, not {wide!r}"
            raise file.error(cause, narrow, _lines_before(file, "accumulators"))
    return accumulators


def _lines_before(file: TomlFile, key: str) -> int:
    return (file.line_of(key) or 1) - 1


def _denied(file: TomlFile, allow: frozenset[str], deny: frozenset[str]) -> frozenset[str]:
    """A single name goes before the group that holds it."""
    both = allow & deny
    if both:
        raise file.error(f"'{min(both)}' is in both allow and deny", "allow")
    denied = allowances.CLOSED_BY_DEFAULT
    if _ALL_OPEN in allow:
        denied = frozenset()
    if _ALL_OPEN in deny:
        denied = frozenset(allowances.OPEN_VALUES)
    return (denied - allow | deny) - {_ALL_OPEN}


def _names(file: TomlFile, key: str, known: Iterable[str], noun: str, default: Iterable[str]) -> frozenset[str]:
    names = file.content.get(key, list(default))
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise file.error(f"{key} must be a list of names in quotes", key)
    for name in names:
        if name not in known:
            raise file.error(f"there is no {noun} '{name}'{suggestion(name, known)}", name)
    return frozenset(names)


def _table(file: TomlFile, parent: dict[str, Any], key: str, known: list[str]) -> dict[str, Any]:
    table = parent.get(key, {})
    if not isinstance(table, dict):
        raise file.error(f"{key} must be a table, with keys such as {known[-1]}", key)
    file.refuse_unknown_keys(table, known, _lines_before(file, key))
    return table


def _ulps(file: TomlFile) -> dict[str, dict[str, float]]:
    rounding = [op.name for op in OPS.values() if op.op_class in (OpClass.ROUNDED, OpClass.APPROXIMATE)]
    inexact = [element.name for element in _TYPES if element.kind in Kind.INEXACT]
    by_op = _table(file, file.content, "ulps", [*rounding, ALL_FUNCTIONS, "abs", "sign", "custom-call"])
    for opcode in by_op:
        for name, ulps in _table(file, by_op, opcode, inexact).items():
            if type(ulps) not in (int, float) or not 0 <= ulps < math.inf:
                cause = f"the ULPs of {opcode} on {name} must be a number, 0 or more, not {ulps!r}"
                raise file.error(cause, name, _lines_before(file, opcode))
            most = most_ulps(BY_NAME[name])
            if ulps > most:
                cause = f"{ulps:g} ULPs of {opcode} on {name} would admit almost any value; the most is {most:,}"
                raise file.error(cause, name, _lines_before(file, opcode))
    return by_op
