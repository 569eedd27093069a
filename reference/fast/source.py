"""Lines of Python that are being written, with the variables that each one reads."""

from typing import NamedTuple

# The first letter of a variable's name says what it holds.
STATE = "s"
ARRAY = "v"
NUMBER = "n"


class _Line(NamedTuple):
    text: str
    reads: tuple[str, ...]
    only_makes: str | None = None  # The line is dropped if nothing reads this.


class Source:
    """The body of a loop. Each `{}` in a text stands for a variable that it reads."""

    def __init__(self) -> None:
        self.scope: dict[str, object] = {}
        self.set_up: list[str] = []  # These run once, before the loop.
        self._lines: list[_Line] = []
        self._pure_names: dict[tuple[str, ...], str] = {}

    def bound(self, value: object) -> str:
        """A name by which the lines can use this value."""
        name = f"k{len(self.scope)}"
        self.scope[name] = value
        return name

    def line(self, text: str, *reads: str) -> None:
        self._lines.append(_Line(text.format(*reads), reads))

    def variable(self, expression: str, *reads: str) -> str:
        name = f"{ARRAY}{len(self._lines)}"
        self.line(f"{name} = {expression}", *reads)
        return name

    def pure(self, expression: str, *reads: str, prefix: str = ARRAY) -> str:
        """A variable that is computed at most once a trip, and only if something reads it."""
        key = (expression, *reads)
        if key not in self._pure_names:
            name = f"{prefix}{len(self._lines)}"
            self._lines.append(_Line(f"{name} = {expression.format(*reads)}", reads, name))
            self._pure_names[key] = name
        return self._pure_names[key]

    def lines_with_deletions(self, replaced: set[str]) -> list[str]:
        """Each array is freed after its last use. `replaced` names the state that the last line gives new values."""
        backwards: list[str] = []
        needed: set[str] = set()
        is_in_body = True
        for text, reads, only_makes in reversed(self._lines):
            if only_makes and only_makes not in needed:
                continue
            if text.endswith("break"):
                is_in_body = False
            # The last line and the condition both leave the state whole.
            may_go = replaced if is_in_body and backwards else set()
            dead = sorted(name for name in set(reads) - needed if name.startswith(ARRAY) or name in may_go)
            if dead:
                backwards.append(f"del {', '.join(dead)}")
            backwards.append(text)
            needed.update(reads)
        return backwards[::-1]
