"""What every accumulation shares: how its figures combine, and the error that any order may make."""

from collections.abc import Callable
from typing import ClassVar, NamedTuple, Self

import numpy as np

from reference.bounds.policy.context import Context
from reference.bounds.sets.allowed import Allowed
from reference.ir.element_types import Array, ElementType
from reference.kernels.monoids import Fold


class Combiner(NamedTuple):
    """How one figure of several terms becomes that figure of them all."""

    ufunc: np.ufunc
    identity: float


ADD = Combiner(np.add, 0)
MULTIPLY = Combiner(np.multiply, 1)
SIGNED_ADD = Combiner(np.add, -0.0)
LEAST = Combiner(np.minimum, np.inf)
ANY = Combiner(np.logical_or, False)
PARITY = Combiner(np.logical_xor, False)


class Accumulation:
    """Each subclass is a dataclass whose fields are its figures."""

    COMBINE: ClassVar[tuple[Combiner, ...]]  # One for each field, in order.

    @classmethod
    def of(cls, context: Context, terms: Allowed) -> Self:
        raise NotImplementedError

    def exact_set(self, context: Context, element: ElementType) -> Allowed:
        """The results of every order, before the last rounding."""
        raise NotImplementedError

    def entries_to_reach(self, values: Array, term: Self) -> Array:
        """How many more of `term` come nearest to `values`."""
        raise NotImplementedError

    def _figures(self) -> list[Array]:
        return list(vars(self).values())

    def mapped(self, function: Callable[[Array], Array]) -> Self:
        return type(self)(*map(function, self._figures()))

    def folded(self, fold: Fold, element: ElementType) -> Self:
        """The terms that `fold` groups together, as one accumulation for each group."""
        totals = []
        for (ufunc, identity), figure in zip(self.COMBINE, np.broadcast_arrays(*self._figures()), strict=True):
            totals.append(fold(ufunc, figure, figure.dtype.type(identity)))
        return type(self)(*totals)

    def joined(self, other: Self) -> Self:
        """The terms of both."""
        figures = zip(self.COMBINE, self._figures(), other._figures(), strict=True)
        return type(self)(*(combiner.ufunc(ours, theirs) for combiner, ours, theirs in figures))

    def times(self, count: Array) -> Self:
        """This term `count` times over; `count` is at least 1."""
        figures = zip(self.COMBINE, self._figures(), strict=True)
        return type(self)(*(_repeated(combiner.ufunc, figure, count) for combiner, figure in figures))


def _repeated(ufunc: np.ufunc, figure: Array, count: Array) -> Array:
    if ufunc is np.add:
        return figure * count.astype(figure.dtype)
    if ufunc is np.multiply:
        return figure ** count.astype(figure.dtype)
    if ufunc is np.logical_xor:
        return figure & (count % 2 == 1)
    return figure


def any_order_error(context: Context, element: ElementType, terms: Array) -> Array:
    """The relative error of all of a backend's roundings but the last (Jeannerod and Rump)."""
    accumulator = context.profile.accumulator(element)
    roundings = terms - 1
    if accumulator is element:  # Then the last step's rounding is the result's own, which comes later.
        roundings = roundings - 1
    error = np.where(terms > 2, roundings, 0.0) * accumulator.unit_roundoff
    if accumulator is not element:
        # The devices' parts are rounded, which costs one roundoff in all. They are then added in the result's type.
        parts = np.clip(terms, 1, context.profile.partitions)
        error = error + (parts - 1) * element.unit_roundoff
    # A partial result may be rounded twice, in a wider type and then in its own.
    return np.asarray(error * (1 + 2.0**-10))
