"""Finding out which ops and types a backend takes, to draft its support file."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
import tomlkit

import cases
from cases.case import Case, Content
from cases.subjects import built_in_subject, is_typical
from conformance.delivery.errors import ConversionError
from conformance.gate.drivers import run_on
from conformance.gate.needs import Needs, Use, needs_of
from conformance.gate.progress import progress_bar
from conformance.gate.reach import lacks_for_members
from conformance.gate.support_file import TYPE_NAMES, VERSION
from conformance.tools.fuzz.retyping import retyped
from conformance.tools.reproducers.reproducer import Reproducer
from conformance.workers.channel import Ending
from conformance.workers.worker import Outcome, Worker
from reference import Error, parse_hlo
from reference.ir.element_types import BY_NAME, TOKEN
from reference.ir.module import Dialect
from reference.ir.traits import Trait
from reports.declared import QUANTIZED, Support
from reports.text import one_line

# An op may be only partly there, so one refusal does not settle it.
_TRIES_FOR_A_TYPE = 3
_TRIES_FOR_AN_OP = 12
_HIGHEST_RANK_TRIED = 9


class _Example(NamedTuple):
    content: Content
    type: str
    op_count: int


@dataclass
class Survey:
    """An op counts as taken if the backend answers. Whether it answers rightly is for the gate to say."""

    worker: Worker
    timeout: float
    types: set[str]
    dialect: Dialect = Dialect.STABLEHLO
    max_rank: int | None = None
    has_dynamic_shapes: bool = False
    taken: set[Use] = field(default_factory=set)
    # How often each was the only thing not yet taken in a program that got no answer.
    refusals: Counter[Use] = field(default_factory=Counter)
    # For each op, the plainest program in which it was taken, and the op's type there.
    examples: dict[str, _Example] = field(default_factory=dict)

    def support(self) -> Support:
        self._find_types()
        self._find_rank()
        for case in progress_bar("case", iterable=_trials(self.types)):
            if not case.oversized:
                self._try(case.load())
        for op, example in list(self.examples.items()):
            for name in sorted(self.types & set(BY_NAME)):
                self._try_on(Use(op, name), example)
        return self._as_support()

    def _run(self, content: Content) -> Outcome:
        return run_on(self.worker, content, self.timeout)

    def _find_types(self) -> None:
        """Besides those that it adds, a backend may have types that it only stores."""
        for name, element in BY_NAME.items():
            if element is TOKEN:
                continue
            outcome = self._run(_reshaping(name, (2, 3)))
            if outcome.status == Ending.DONE:
                self.types.add(name)
            if name == "f32":
                self.dialect = outcome.dialects[0]

    def _find_rank(self) -> None:
        name = "f32" if "f32" in self.types else min(self.types)
        for rank in range(1, _HIGHEST_RANK_TRIED + 1):
            if self._run(_doubling(name, (2,) * rank)).status != Ending.DONE:
                # With no rank at all, it is the op that is missing.
                self.max_rank = rank - 1 if rank > 1 else None
                return

    def _try_on(self, use: Use, example: _Example) -> None:
        """The suite may have the op on this type only in a form that the backend lacks on every type."""
        if use in self.taken or TOKEN.name in (use.type, example.type) or example.type not in BY_NAME:
            return
        new_types = {BY_NAME[example.type]: BY_NAME[use.type]}
        try:
            other = retyped(
                Reproducer(example.content.module, example.content.inputs[0]), lambda t: new_types.get(t, t)
            )
        except Error:
            return  # The op does not take that type.
        del self.refusals[use]
        # Converted values could be zeros to divide by.
        self._try(Content(other.module, [[np.ones_like(each) for each in other.inputs]]))

    def _try(self, content: Content) -> None:
        if lacks_for_members(content, self.worker.capabilities):
            return
        try:
            needs = needs_of(content, self.dialect, self.worker.capabilities.chlo)
        except ConversionError:
            return
        unknown = self._unknown_in(needs)
        if not unknown or not self._is_worth_trying(needs, unknown):
            return
        if self._run(content).status == Ending.DONE:
            self.taken |= needs.uses
            self.types |= needs.types
            self.has_dynamic_shapes |= needs.has_dynamic_shapes
            self._keep_as_example(content, needs)
            return
        others = [use for use in unknown if use not in needs.uses]
        if others or len({use.op for use in unknown}) == 1:
            self.refusals.update(others or unknown)

    def _keep_as_example(self, content: Content, needs: Needs) -> None:
        # Another type could make a loop endless.
        if content.module.has(Trait.LOOPS):
            return
        for use in sorted(needs.uses):
            if use.op not in self.examples or len(needs.uses) < self.examples[use.op].op_count:
                self.examples[use.op] = _Example(content, use.type, len(needs.uses))

    def _unknown_in(self, needs: Needs) -> set[Use]:
        """What no reshape can try is listed as if it were an op."""
        unknown = set(needs.uses) - self.taken
        unknown.update(Use(name, "") for name in needs.types - self.types)
        if needs.has_dynamic_shapes and not self.has_dynamic_shapes:
            unknown.add(Use("dynamic shapes", ""))
        return unknown

    def _is_worth_trying(self, needs: Needs, unknown: Iterable[Use]) -> bool:
        if needs.types - self.types - {TOKEN.name, QUANTIZED}:
            return False
        if self.max_rank is not None and needs.rank > self.max_rank:
            return False
        return not any(map(self._is_settled, unknown))

    def _is_settled(self, use: Use) -> bool:
        is_op_taken = any(each.op == use.op for each in self.taken)
        if is_op_taken:
            return self.refusals[use] >= _TRIES_FOR_A_TYPE
        return sum(count for each, count in self.refusals.items() if each.op == use.op) >= _TRIES_FOR_AN_OP

    def _as_support(self) -> Support:
        types = [name for name in TYPE_NAMES if name in self.types]
        ops: dict[str, list[str] | None] = {}
        for op in sorted({use.op for use in self.taken}):
            is_limited = any(use.op == op and use not in self.taken for use in self.refusals)
            ops[op] = [name for name in types if Use(op, name) in self.taken] if is_limited else None
        return Support(self.dialect, types, ops, self.max_rank, self.has_dynamic_shapes)


def _trials(types: set[str]) -> list[Case]:
    """Several forms of each op on f32, and one on each other type. Each op's first form comes before any second."""
    counts: Counter[tuple[str, str]] = Counter()
    numbered = []
    for case in filter(is_typical, cases.built_in()):
        op, type_name = built_in_subject(case.id)
        if not op[:1].islower():  # A TensorFlow op. What it is made of has cases of its own.
            continue
        if type_name in types or type_name in ("", TOKEN.name) or "quantiz" in case.id:
            numbered.append((counts[op, type_name], type_name != "f32", case))
            counts[op, type_name] += 1
    numbered.sort(key=lambda each: (each[1], each[0]))
    return [case for turn, is_other_type, case in numbered if turn < (1 if is_other_type else _TRIES_FOR_AN_OP)]


def _reshaping(type_name: str, dims: Sequence[int]) -> Content:
    return _on_ones(type_name, dims, f"{type_name}[{np.prod(dims)}] reshape(a)")


def _doubling(type_name: str, dims: Sequence[int]) -> Content:
    return _on_ones(type_name, dims, f"{type_name}{list(dims)} {'or' if type_name == 'pred' else 'add'}(a, a)")


def _on_ones(type_name: str, dims: Sequence[int], root: str) -> Content:
    module = parse_hlo(f"ENTRY main {{\na = {type_name}{list(dims)} parameter(0)\nROOT r = {root}\n}}")
    return Content(module, [[np.ones(dims, BY_NAME[type_name].dtype)]])


def support_text(title: str, support: Support) -> str:
    settings: dict[str, object] = {"version": VERSION}
    if support.dialect is Dialect.HLO:
        settings["dialect"] = "hlo"
    settings["types"] = support.types
    if support.max_rank is not None:
        settings["max_rank"] = support.max_rank
    if support.dynamic_shapes:
        settings["dynamic_shapes"] = True
    ops = {op: True if own is None else own for op, own in support.ops.items()}
    heading = (
        f"# Drafted for {one_line(title)}, from the programs that it answered.\n"
        "# `true` is every type above that the op takes. A case that needs anything else is skipped.\n"
    )
    return heading + tomlkit.dumps({**settings, "ops": ops})
