"""The family `loops/`: loops whose start, bound and step are constants, so that compilers count their trips.

Seven integer types take turns. A case spells its loop in four ways: plainly, with the bound on the left, with a step
that is subtracted, and with the bound in the state.
"""

from collections.abc import Iterator
from itertools import cycle, product
from typing import NamedTuple

from cases.building.table import Row, from_table
from cases.case import Case
from reference.ir.element_types import BY_NAME, ElementType


class _Span(NamedTuple):
    distance: int  # From the start to the bound, in the direction of the steps.
    stride: int


class _Count(NamedTuple):
    start: int
    direction: str
    bound: int
    step: int


class _Spelling(NamedTuple):
    """Each is a loop of the same trips."""

    length: int = 3  # Of the array that it carries. Compilers treat a loop with little work apart.
    returns_counter: bool = False
    has_bound_on_the_left: bool = False
    subtracts: bool = False
    carries_bound: bool = False


_SPANS = {
    "start-past-bound": _Span(-2, 1),
    "start-just-past-bound": _Span(-2, 5),
    "start-at-bound": _Span(0, 1),
    "one-step-to-bound": _Span(3, 3),
    "first-step-passes": _Span(2, 5),
    "unit-steps": _Span(6, 1),
    "even-steps": _Span(12, 4),
    "last-step-passes": _Span(11, 3),
}
_SPELLINGS = (
    _Spelling(length=300, returns_counter=True),
    _Spelling(has_bound_on_the_left=True),
    _Spelling(subtracts=True),
    _Spelling(carries_bound=True, returns_counter=True),
)
# The comparison, and the sign of the step.
_TESTS = {
    "up-lt": ("LT", 1),
    "up-le": ("LE", 1),
    "up-ne": ("NE", 1),
    "up-eq": ("EQ", 1),
    "down-gt": ("GT", -1),
    "down-ge": ("GE", -1),
    "down-ne": ("NE", -1),
}
_MIRRORED = {"LT": "GT", "LE": "GE", "GT": "LT", "GE": "LE", "NE": "NE", "EQ": "EQ"}
# Where the bound lies, and the types that take turns there. An unsigned counter crosses its top bit.
_PLACES = {
    "negative": ("s32", "s64", "s8"),
    "zero": ("s32",),
    "positive": ("s64", "u32", "s32", "u8", "s16"),
    "extreme": ("s32", "u8", "s64", "u32", "s8", "u64"),
}
# Longer than any step, so that no counter wraps.
_MARGIN = 8
_SMOKE = ("up-lt-zero-first-step-passes", "up-le-zero-start-just-past-bound", "down-ge-zero-last-step-passes")


def cases() -> Iterator[Case]:
    for case in from_table("loops", dict(_rows())):
        yield Case(case.id, case.make, may_be_smoke=False, is_smoke=case.id.endswith(_SMOKE))


def _rows() -> Iterator[tuple[str, Row]]:
    for place, type_names in _PLACES.items():
        turns = cycle(type_names)
        for (test, (direction, sign)), (name, span) in product(_TESTS.items(), _SPANS.items()):
            if _suits(direction, span):
                element = BY_NAME[next(turns)]
                bound = _bound(place, element, sign)
                count = _Count(bound - sign * span.distance, direction, bound, sign * span.stride)
                yield f"while/{test}-{place}-{name}", _row(count, element)


def _suits(direction: str, span: _Span) -> bool:
    """A test for equality needs steps that land on the bound."""
    if direction == "EQ":
        return span.distance in (0, span.stride)
    return direction != "NE" or (span.distance >= 0 and span.distance % span.stride == 0)


def _bound(place: str, element: ElementType, sign: int) -> int:
    if place != "extreme":
        return {"negative": -20, "zero": 0, "positive": 20}[place]
    if element.lowest == 0:
        return int(element.highest) // 2 + sign
    return int(element.highest) - _MARGIN if sign > 0 else int(element.lowest) + _MARGIN


def _row(count: _Count, element: ElementType) -> Row:
    lines, results, computations = [], [], []
    for n, spelling in enumerate(_SPELLINGS):
        bound = f", T[] constant({count.bound})" if spelling.carries_bound else ""
        lines += [
            f"x{n}: s32[{spelling.length}]",
            f"loop{n} = while(tuple(T[] constant({count.start}), x{n}{bound})), condition=test{n}, body=body{n}",
        ]
        for index in (0, 1) if spelling.returns_counter else (1,):
            lines.append(f"last{n}_{index} = get-tuple-element(loop{n}), index={index}")
            results.append(f"last{n}_{index}")
        computations += [f"test{n} {{ {_test(count, spelling)} }}", f"body{n} {{ {_body(count, spelling, element)} }}"]
    lines.append(f"out = tuple({', '.join(results)})")
    return Row("\n".join(lines), (element.name,), before="\n".join(computations))


def _state(count: _Count, spelling: _Spelling) -> str:
    """Defines the counter `i`, the array `x` and the `bound`."""
    carried = ", T[]" if spelling.carries_bound else ""
    bound = "get-tuple-element(state), index=2" if spelling.carries_bound else f"T[] constant({count.bound})"
    return (
        f"state = (T[], s32[{spelling.length}]{carried}) parameter(0); "
        f"i = get-tuple-element(state), index=0; x = get-tuple-element(state), index=1; bound = {bound}"
    )


def _test(count: _Count, spelling: _Spelling) -> str:
    if spelling.has_bound_on_the_left:
        return f"{_state(count, spelling)}; ROOT more = compare(bound, i), direction={_MIRRORED[count.direction]}"
    return f"{_state(count, spelling)}; ROOT more = compare(i, bound), direction={count.direction}"


def _body(count: _Count, spelling: _Spelling, element: ElementType) -> str:
    """Each trip doubles the array and adds the counter, so both the trips and their counters show."""
    opcode, step = ("subtract", -count.step) if spelling.subtracts else ("add", count.step)
    if element.lowest == 0:
        step %= 2**element.bits
    return (
        f"{_state(count, spelling)}; "
        f"counters = s32[{spelling.length}] broadcast(s32[] convert(i)), dimensions={{}}; "
        f"ROOT next = tuple({opcode}(i, T[] constant({step})), add(add(x, x), counters)"
        f"{', bound' if spelling.carries_bound else ''})"
    )
