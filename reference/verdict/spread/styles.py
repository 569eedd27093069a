"""The legal executions that a run is compared with. Between them they take each freedom to its worst."""

import enum
from dataclasses import dataclass

import numpy as np

from reference.bounds.policy.allowances import ON_REQUEST, OPEN_FLAGS, Allowance
from reference.bounds.policy.profile import Profile


class Push(enum.Enum):
    """Which way an op errs, where the profile lets it."""

    NONE = enum.auto()
    UP = enum.auto()
    DOWN = enum.auto()
    RANDOM = enum.auto()


class Order(enum.Enum):
    """How a sum is added up. Each but the first uses the narrowest accumulator that the profile admits."""

    EXACT = enum.auto()
    FROM_THE_LEFT = enum.auto()
    FROM_THE_RIGHT = enum.auto()
    RISING = enum.auto()  # It has the largest partial sums.


class Factors(enum.Enum):
    """What a dot makes of operands that it may round."""

    WHOLE = enum.auto()
    TRUNCATED = enum.auto()  # As tf32 is: it keeps more bits, but errs one way.
    ROUNDED = enum.auto()  # To the fewest bits that the profile admits.


class Filler(enum.Enum):
    """What an open value becomes."""

    USUAL = enum.auto()
    RANDOM = enum.auto()
    ZERO = enum.auto()
    EXTREME = enum.auto()  # NaN, or the largest integer.


@dataclass(frozen=True)
class Style:
    rounds: bool = True  # If not, results keep their excess precision.
    push: Push = Push.NONE
    order: Order = Order.EXACT
    factors: Factors = Factors.WHOLE
    filler: Filler = Filler.USUAL
    flushes: bool = False
    is_big_endian: bool = False
    seed: int = 0
    sign: int = 1  # Of all its random errors. A pair with opposite signs falls on both sides of a near tie.


AS_WRITTEN = Style()
# The cheapest come first, since the comparison ends once they cover the run.
STYLES = (
    Style(rounds=False),
    Style(rounds=False, push=Push.RANDOM, factors=Factors.ROUNDED, filler=Filler.RANDOM, seed=1),
    Style(rounds=False, push=Push.RANDOM, filler=Filler.EXTREME, seed=1, sign=-1),
    Style(push=Push.UP, filler=Filler.ZERO, flushes=True, seed=2),
    Style(push=Push.DOWN, factors=Factors.TRUNCATED, is_big_endian=True, seed=3),
    Style(order=Order.FROM_THE_LEFT, factors=Factors.ROUNDED, seed=4),
    Style(order=Order.FROM_THE_RIGHT, seed=5),
    Style(order=Order.RISING, seed=6),
)
# These differ from AS_WRITTEN only in the choices that they make near ties.
HESITANT = tuple(Style(seed=seed, sign=sign) for seed in range(7, 11) for sign in (1, -1))

# A backend has these as habits. The others vary with what is fused, so a copy says nothing of them.
_SHOWN_BY_A_COPY = frozenset({Allowance.DOT_PRECISION, Allowance.BYTE_ORDER, *ON_REQUEST, *OPEN_FLAGS})


@dataclass(frozen=True)
class Freedom:
    """What the executions may do."""

    profile: Profile
    shown: frozenset[str] | None = None  # If a copy was verified: the allowances that it and the pieces needed.

    def allows(self, allowance: str) -> bool:
        if not self.profile.permits(allowance):
            return False
        return self.shown is None or allowance in self.shown or allowance not in _SHOWN_BY_A_COPY

    @property
    def open_flags(self) -> np.uint16:
        return np.uint16(sum(int(bit) for name, bit in OPEN_FLAGS.items() if self.allows(name)))
