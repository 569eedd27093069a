"""Failures, grouped by what seems to cause them."""

import re
from dataclasses import dataclass, field, replace

from conformance.strategies.coverage import working
from conformance.tools.fuzz.known import Listing
from conformance.tools.fuzz.signatures import essential, kind_name, setting_of, signature_of, told_cause
from conformance.tools.reproducers.failures import Failing
from reference.base.errors import counted
from reference.ir.op import OpClass
from reference.ir.shapes import leaves
from reports.results import Result, Status

_MOST_NAME_CHARACTERS = 36
_MOST_PROGRAMS_LISTED = 8


@dataclass
class Finding:
    failing: Failing
    seed: int
    programs: list[int] = field(default_factory=list)  # The numbers of those that failed in this way.

    @property
    def name(self) -> str:
        words = re.sub(r"\W+", "-", " ".join(_ops(self.failing)))[:_MOST_NAME_CHARACTERS].strip("-")
        digest = signature_of(self.failing).digest
        return f"{self.failing.result.status}-{words}-{self.seed}-{self.programs[0]}-{digest}"

    def result(self, rerun: str) -> Result:
        own = self.failing.result
        subjects = working(self.failing.module.entry) or [self.failing.module.entry.root]
        arrays = leaves(*(each.shape for each in subjects[0].operands), subjects[0].shape)
        return replace(
            own,
            case=f"findings/{self.name}",
            message=f"{own.message}\n{_found_in(self.programs, self.seed)}",
            op=", ".join(_ops(self.failing)),
            type=arrays[0].type.name if arrays else "",
            rerun=rerun,
        )


@dataclass
class Sighting:
    """A known fault that was met again."""

    listing: Listing
    first: Result
    seed: int
    programs: list[int] = field(default_factory=list)

    def result(self) -> Result:
        return replace(
            self.first,
            case=f"known/{self.listing.case}",
            status=Status.XFAIL,
            observed=self.first.status,
            reason=self.listing.reason,
            message=f"{self.first.message}\n{_found_in(self.programs, self.seed)}",
        )


def _found_in(programs: list[int], seed: int) -> str:
    numbers = ", ".join(map(str, programs[:_MOST_PROGRAMS_LISTED]))
    if len(programs) > _MOST_PROGRAMS_LISTED:
        numbers += ", ..."
    return f"Found in {counted(len(programs), 'program')} of seed {seed}: {numbers}"


def _ops(failing: Failing) -> list[str]:
    return list(dict.fromkeys(each.op.name for each in essential(failing.module))) or ["no op"]


def cause(failing: Failing) -> str:
    """A shrunk program holds little but the cause. Types count only where they are likely to matter.

    It is coarser than a signature, since a failure that joins another's finding is still reported.
    """
    if failing.result.flaky:
        return "it passed in a fresh worker"
    told = told_cause(failing.result)
    if told:
        return told
    instructions = working(failing.module.entry)
    ops = sorted(_ops(failing))
    elements = {leaf.type for each in failing.module.instructions() for leaf in leaves(each.shape)}
    details = {"packed types"} if any(1 < each.bits < 8 for each in elements) else set()
    details |= setting_of(failing)
    computing = [each for each in instructions if each.op.op_class is not OpClass.MOVEMENT]
    if len(ops) == 1 and computing:
        operands = leaves(*(each.shape for each in computing[0].operands[:1]))
        details |= {kind_name(each.type) for each in operands}
        ops += [callee.root.op.name for callee in computing[0].callees]
    if sum(each.op.name == ops[0] for each in instructions) > 1 and set(_ops(failing)) == {ops[0]}:
        ops[0] += " repeated"
    text = f"{failing.result.status}: {', '.join(ops)}"
    return f"{text} on {', '.join(sorted(details))}" if details else text
