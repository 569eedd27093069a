"""`-k` expressions, as pytest reads them: parts of ids, in any letter case, with and, or, not and brackets."""

import re
from collections.abc import Callable

from reference import Error
from reference.base import limits

Matcher = Callable[[str], bool]


def matcher(expression: str) -> Matcher:
    reader = _Reader(expression)
    if not reader.words:
        return lambda _: True
    matches = reader.either(depth=0)
    if reader.words:
        raise reader.error("'and', 'or' or the end")
    return lambda case: matches(case.lower())


class _Reader:
    def __init__(self, expression: str) -> None:
        self.expression = expression
        self.words = re.findall(r"[()]|[^\s()]+", expression)[::-1]

    def error(self, wanted: str) -> Error:
        found = f"'{self.words[-1]}'" if self.words else "the end"
        return Error(f"in -k '{self.expression}': expected {wanted}, but found {found}")

    def take(self, word: str) -> bool:
        if self.words[-1:] != [word]:
            return False
        self.words.pop()
        return True

    def either(self, depth: int) -> Matcher:
        choices = [self.both(depth)]
        while self.take("or"):
            choices.append(self.both(depth))
        return lambda case: any(choice(case) for choice in choices)

    def both(self, depth: int) -> Matcher:
        demands = [self.single(depth)]
        while self.take("and"):
            demands.append(self.single(depth))
        return lambda case: all(demand(case) for demand in demands)

    def single(self, depth: int) -> Matcher:
        limits.admit_nesting(depth)
        if self.take("not"):
            negated = self.single(depth + 1)
            return lambda case: not negated(case)
        if self.take("("):
            inner = self.either(depth + 1)
            if not self.take(")"):
                raise self.error("')'")
            return inner
        if not self.words or self.words[-1] in ("and", "or", ")"):
            raise self.error("part of an id (for the ops and, or and not, write /and/)")
        part = self.words.pop().lower()
        return lambda case: part in case
