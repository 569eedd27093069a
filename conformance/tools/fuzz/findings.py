"""Failures, grouped by what seems to cause them."""

import re
from dataclasses import dataclass, field, replace

from conformance.strategies.whole import ALWAYS_DRAWN
from conformance.tools.reproducers.failures import Failing
from conformance.tools.reproducers.reproducer import CALLERS
from reference.base.errors import counted
from reference.ir.element_types import Kind
from reference.ir.module import Computation, Instruction
from reference.ir.op import OpClass
from reference.ir.shapes import leaves
from reports.causes import cause_of
from reports.results import Result, Status

_TELLING_CHARACTERS = 60
_MOST_NAME_CHARACTERS = 36
_MOST_PROGRAMS_LISTED = 8
_KINDS = {Kind.PRED: "pred", Kind.FLOAT: "floats", Kind.COMPLEX: "complex numbers"}


@dataclass
class Finding:
    failing: Failing
    seed: int
    programs: list[int] = field(default_factory=list)  # The numbers of those that failed in this way.

    @property
    def name(self) -> str:
        words = re.sub(r"\W+", "-", " ".join(_ops(self.failing)))[:_MOST_NAME_CHARACTERS].strip("-")
        return f"{self.failing.result.status}-{words}-{self.seed}-{self.programs[0]}"

    def result(self, rerun: str) -> Result:
        numbers = ", ".join(map(str, self.programs[:_MOST_PROGRAMS_LISTED]))
        if len(self.programs) > _MOST_PROGRAMS_LISTED:
            numbers += ", ..."
        own = self.failing.result
        subjects = working(self.failing.module.entry) or [self.failing.module.entry.root]
        arrays = leaves(*(each.shape for each in subjects[0].operands), subjects[0].shape)
        return replace(
            own,
            case=f"findings/{self.name}",
            message=f"{own.message}\nFound in {counted(len(self.programs), 'program')} of seed {self.seed}: {numbers}",
            op=", ".join(_ops(self.failing)),
            type=arrays[0].type.name if arrays else "",
            rerun=rerun,
        )


def working(computation: Computation) -> list[Instruction]:
    """What computes on whole values, here and in loops, branches and fusions."""
    own = [each for each in computation.live if not each.op.has(ALWAYS_DRAWN)]
    inner = (callee for each in own if each.op.has(CALLERS) for callee in each.callees)
    return own + [each for callee in inner for each in working(callee)]


def _ops(failing: Failing) -> list[str]:
    """A broadcast or a reshape is often only how an operand got its shape."""
    names = list(dict.fromkeys(each.op.name for each in working(failing.module.entry)))
    return [each for each in names if each not in ("broadcast", "reshape")] or names or ["no op"]


def told_cause(result: Result) -> str | None:
    """What the backend itself complained of, up to where it starts to quote the program."""
    if result.status not in (Status.CRASH, Status.ERROR):
        return None
    text = cause_of(result)
    if result.status == Status.CRASH and ": " not in text:
        return None
    return f"{result.status}: {text[:_TELLING_CHARACTERS]}{text[_TELLING_CHARACTERS:].partition('…')[0]}"


def cause(failing: Failing) -> str:
    """A shrunk program holds little but the cause. Types count only where they are likely to matter."""
    if failing.result.flaky:
        return "it passed in a fresh worker"
    told = told_cause(failing.result)
    if told:
        return told
    instructions = working(failing.module.entry)
    ops = sorted(_ops(failing))
    elements = {leaf.type for each in failing.module.instructions() for leaf in leaves(each.shape)}
    details = {"packed types"} if any(1 < each.bits < 8 for each in elements) else set()
    computing = [each for each in instructions if each.op.op_class is not OpClass.MOVEMENT]
    if len(ops) == 1 and computing:
        operands = leaves(*(each.shape for each in computing[0].operands[:1]))
        details |= {_KINDS.get(each.type.kind, "integers") for each in operands}
        ops += [callee.root.op.name for callee in computing[0].callees]
    if sum(each.op.name == ops[0] for each in instructions) > 1 and set(_ops(failing)) == {ops[0]}:
        ops[0] += " repeated"
    text = f"{failing.result.status}: {', '.join(ops)}"
    return f"{text} on {', '.join(sorted(details))}" if details else text
