"""Grouping results by what seems to be their cause."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from reference.base.errors import counted
from reports.blame import Suspects, hlo_name, op_of, ops_sent
from reports.changes import Outcome
from reports.results import BREAKS_GATE, UNCHECKED, WRONG_ANSWERS, Result, Status
from reports.text import one_line

# What differs between two sightings of one fault: shapes, addresses, numbers and the names of values.
_PARTICULARS = re.compile(
    r"\b(?:tensor|memref|vector)<[^>]*>+|\b\w+\[[\d,<= ]*\](?:\{[^}]*\})?|%[\w.#-]+|0x[0-9a-f]+|(?<!\w)-?\d[\d.]*\b"
)
_MOST_SYMPTOMS = 2
_MOST_OPS_NAMED = 3
COMPLAINT = re.compile(r"(?:Check failed|RET_CHECK|Assertion|LLVM ERROR|terminate called).*")


def cause_of(result: Result) -> str:
    if result.status in (Status.XFAIL, Status.XPASS):
        return result.reason
    if result.differences or (result.sweep and result.sweep.wrong):
        return f"{result.op or 'a program'}: {_symptom(result)}"
    if result.behaviour == Status.DIVERGED:
        return f"{result.op or 'a program'}: far outside what legal executions give"
    if result.behaviour == Status.CRASH:
        complaint = COMPLAINT.search(result.backend_output)
        ending = result.signal or result.message
        return _general(f"{ending}: {complaint[0]}" if complaint else f"{ending}, in {result.op or 'a program'}")
    if result.behaviour == Status.TIMEOUT:
        return f"{result.op or 'a program'}: no answer in time"
    if result.sweep:
        return re.sub(r"^[\d,]+ ", "some ", result.message)
    return _general(result.message.strip().partition("\n")[0])


def _general(text: str) -> str:
    return one_line(_PARTICULARS.sub("…", text[:1000]), 200)


def by_cause(results: Iterable[Result], whole_run: Sequence[Result] = ()) -> list[tuple[str, str, list[Result]]]:
    """The status, cause and results of each group, worst first. `whole_run` shows which ops fail on their own."""
    results = list(results)
    suspects = Suspects(whole_run or results, lambda each: each.behaviour in WRONG_ANSWERS)
    groups: dict[tuple[str, str], list[Result]] = {}
    by_op: dict[tuple[str, str], list[Result]] = {}
    for result in results:
        op = _op_at_fault(result, suspects)
        if op:
            by_op.setdefault((result.status, op), []).append(result)
            continue
        cause = cause_of(result)
        if result.regression and result.status not in BREAKS_GATE:
            cause = f"regressed since the baseline: {cause}"
        groups.setdefault((result.status, cause), []).append(result)
    found = [(status, _with_swept_ops(cause, members), members) for (status, cause), members in groups.items()]
    found += [_under_op(status, op, members) for (status, op), members in by_op.items()]
    return sorted(found, key=lambda group: _rank(group[2]))


def _rank(members: list[Result]) -> tuple[bool, int, int]:
    """Faults come before cases that were not checked. Of each, those that are new since the baseline lead."""
    is_unchecked = all(each.behaviour in (*UNCHECKED, Status.SKIP) for each in members)
    news = min((Outcome.of(each).rank for each in members if each.regression), default=len(Outcome))
    return is_unchecked, news, -len(members)


def _with_swept_ops(cause: str, members: list[Result]) -> str:
    """A sweep is about ops, so each of its titles names them."""
    if any(each.family != "sweep" or not each.op for each in members):
        return cause
    ops = sorted({each.op for each in members})
    names = ", ".join(ops[:_MOST_OPS_NAMED])
    if len(ops) > _MOST_OPS_NAMED:
        names += f" and {counted(len(ops) - _MOST_OPS_NAMED, 'other op')}"
    return cause if cause.startswith(f"{names}: ") else f"{names}: {cause}"


def _op_at_fault(result: Result, suspects: Suspects) -> str:
    """By HLO's name. It is empty for a program of several ops that none of them explains, and for other statuses."""
    if result.status not in WRONG_ANSWERS or not (result.differences or result.sweep):
        return ""
    own_ops = {hlo_name(op_of(pair), result.dialect) for pair in suspects.on_its_own(result)}
    if result.op in own_ops:
        return result.op
    if len(ops_sent(result)) == 1 and own_ops:
        return own_ops.pop()
    likeliest = suspects.likeliest(result)
    return hlo_name(op_of(likeliest), result.dialect) if likeliest else result.op


def _under_op(status: str, op: str, members: list[Result]) -> tuple[str, str, list[Result]]:
    """The op's own cases come first, since they show the fault most plainly."""
    members = sorted(members, key=lambda each: (each.op != op, len(ops_sent(each)) > 1))
    own = [each for each in members if each.op == op] or members
    symptoms = Counter(_symptom(each) for each in own)
    title = f"{op}: {'; '.join(text for text, _ in symptoms.most_common(_MOST_SYMPTOMS))}"
    others = sum(each.op != op for each in members)
    if others:
        title += f" (with {counted(others, 'other case')} that {'uses' if others == 1 else 'use'} it)"
    return status, title, members


def _symptom(result: Result) -> str:
    if result.differences:
        return result.differences[0].symptom
    return "results outside their bounds"
