"""The allowances in force for one walk through a program's bounds."""

from dataclasses import dataclass, field, replace

from reference.bounds.policy.allowances import Allowance
from reference.bounds.policy.profile import Profile
from reference.bounds.policy.tolerances import Tolerance, stated_tolerance
from reference.ir.module import Instruction


@dataclass(frozen=True)
class Context:
    profile: Profile
    granted: frozenset[str] = frozenset()
    # Each rounded result may also be off by this many unit roundoffs; it stands for orders that were not run.
    slack: float = 0.0
    # The allowances that had something to act on. It only grows, and only the walk that made this context reads it.
    consulted: set[str] = field(default_factory=set)
    # The one that the instruction at hand states. It takes the place of the profile's ULPs.
    tolerance: Tolerance | None = None
    # Whether a product that may be summed in a narrow type also gets the bound of a sum in f32.
    tells_summing: bool = False

    def allows(self, allowance: Allowance) -> bool:
        """Asking is recorded, so ask last: only once the allowance would make a difference."""
        self.consulted.add(allowance)
        return allowance in self.granted

    def at(self, instruction: Instruction) -> "Context":
        """For the rule of one elementwise instruction."""
        return self.with_tolerance(stated_tolerance(instruction))

    def with_tolerance(self, tolerance: Tolerance | None) -> "Context":
        return self if tolerance == self.tolerance else replace(self, tolerance=tolerance)

    def without(self, *withdrawn: Allowance) -> "Context":
        """What is consulted there is still recorded here."""
        return replace(self, granted=self.granted.difference(withdrawn))
