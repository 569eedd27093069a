"""What the ids of `contexts/` and `sizes/` cover, read from the ids alone, and that they stay."""

import lzma
import re
from collections import defaultdict
from dataclasses import replace
from itertools import product
from typing import NamedTuple

import pytest

import cases
from cases import contexts
from cases.contexts import covering
from cases.contexts.ops import SUBJECTS
from cases.contexts.transforms import CONTEXTS
from cases.subjects import smoke_tier
from reference.ir.element_types import BY_NAME
from reference.ops import OPS
from tests.support.shorthand import ROOT

IDS = [case.id for case in contexts.cases()]
THRESHOLDS = (32, 128, 256, 1024, 2**16, 2**20)
CLASSES = {
    "pred": "pred",
    "4-bit": "s4 u4",
    "8-bit": "s8 u8",
    "word": "s16 s32 u32",
    "64-bit": "s64 u64",
    "f8": "f8e4m3fn f8e5m2",
    "half": "bf16 f16",
    "f32": "f32",
    "f64": "f64",
    "complex": "c64 c128",
}
CLASS_OF = {name: group for group, names in CLASSES.items() for name in names.split()}
NEIGHBOURS = ("transpose", "reshape", "slice", "broadcast", "pad", "concatenate", "convert")
# Those that any op with an ordinary operand can have.
UNIVERSAL = {
    *(f"{side}-{op}" for side, op in product(("from", "into"), NEIGHBOURS)),
    *("constants", "constant-rest", "folded", "splat-rest", "into-zeros", "into-update", "into-reduce"),
    *("in-loop", "in-branch", "in-call", "all-layouts", "donated"),
}
WITHOUT_FREE_OPERANDS = {"iota", "rng-bit-generator", "cholesky", "scaled-dot", "batch-norm-training"}
# Their values depend on layouts, on chance, on the host or on a dynamic size; or they only pass values on.
LEFT_OUT = r"bitcast|rng|rng-get.*|.*-(start|update|done|id|size)|(in|out)feed|send|recv|dynamic-reshape|ragged-all.*"
LEFT_OUT += "|parameter|constant|tuple|get-tuple-element|after-all|add-dependency|domain|call|fusion|custom-call"


class Seen(NamedTuple):
    op: str
    type_class: str
    threshold: int  # The nearest, or 0 for a tiny size.
    context: str | None


def seen_in(case_id):
    family, op, type_name, fourth, last = case_id.split("/")
    if family == "sizes":
        return [Seen(op, CLASS_OF[type_name], int(last.removeprefix("near-")), None)]
    threshold = next((each for each in THRESHOLDS if abs(int(fourth) - each) <= 1), 0)
    return [Seen(op, CLASS_OF[type_name], threshold, each) for each in re.split("-(?=into-)", last)]


SEEN = [seen for case_id in IDS for seen in seen_in(case_id)]


def met(first, second):
    found = defaultdict(set)
    for seen in SEEN:
        found[getattr(seen, first)].add(getattr(seen, second))
    return found


def test_every_op_with_values_of_its_own_is_there():
    assert {seen.op for seen in SEEN} == {name for name in OPS if not re.fullmatch(LEFT_OUT, name)}


def test_every_op_meets_every_context():
    lacking = {op: UNIVERSAL - own for op, own in met("op", "context").items() if op not in WITHOUT_FREE_OPERANDS}
    assert {op: names for op, names in lacking.items() if names} == {}
    assert {seen.context for seen in SEEN} == {*CONTEXTS, None}


def test_every_op_meets_every_usual_type_class_that_it_takes():
    found = met("op", "type_class")
    for op, name in product(found, ("f32", "f64")):
        assert name in found[op] or not OPS[op].takes(BY_NAME[name]) or op == "rng-bit-generator", op
    for op, subject in SUBJECTS.items():
        assert len(found[op]) == len(subject.classes), op
    assert found["gather"] == found["add"] == found["transpose"] == set(CLASSES)


def test_every_op_meets_every_size():
    lacking = {op: set(THRESHOLDS) - own for op, own in met("op", "threshold").items()}
    assert {op: sizes for op, sizes in lacking.items() if sizes} == {"cholesky": {2**20}, "scaled-dot": {2**20}}


def test_every_context_meets_every_type_class_and_size():
    classes = met("context", "type_class")
    thresholds = met("context", "threshold")
    for context in UNIVERSAL:
        assert classes[context] == set(CLASSES), context
        # A million constants would take megabytes of text.
        assert thresholds[context] >= {0, *THRESHOLDS[: 5 if re.match("constant|folded", context) else 6]}, context
    assert all(2**16 in thresholds[context] for context in CONTEXTS)


def test_every_type_class_meets_every_size():
    lacking = {name: set(THRESHOLDS) - own for name, own in met("type_class", "threshold").items()}
    assert {name: sizes for name, sizes in lacking.items() if sizes} == {}


@pytest.mark.parametrize("op", ["gather", "scatter", "dynamic-slice", "dynamic-update-slice", "reduce", "dot", "pad"])
def test_an_op_that_is_prone_to_faults_meets_each_neighbour_in_each_kind_of_type(op):
    groups = ({"f32"}, {"half", "f8"}, {"pred", "4-bit", "8-bit", "word"}, {"64-bit", "f64"}, {"complex"})
    for context, group in product((name for name in UNIVERSAL if name.startswith(("from-", "into-"))), groups):
        assert any(seen.op == op and seen.context == context and seen.type_class in group for seen in SEEN), context


def test_released_ids_stay():
    released = lzma.decompress((ROOT / "tests/released/context_ids.txt.xz").read_bytes()).decode().split()
    assert len(released) > 4000
    assert set(released) <= {*IDS, *(case.id for case in contexts.large_cases())}


def test_a_new_op_or_context_changes_no_id(monkeypatch):
    monkeypatch.setattr(covering, "SUBJECTS", {"bitcast": replace(SUBJECTS["copy"], opcode="bitcast"), **SUBJECTS})
    monkeypatch.setitem(CONTEXTS, "new", CONTEXTS["in-call"])
    longer = [replace(block, contexts=[*block.contexts, "new"]) for block in covering.BLOCKS]
    monkeypatch.setattr(covering, "BLOCKS", longer)
    assert {case.id for case in contexts.cases()} > set(IDS)


def test_the_smoke_tier_has_every_context_in_few_short_cases_and_displaces_none():
    everything = cases.built_in()
    smoke = {case.id for case in smoke_tier(everything)}
    own = smoke.intersection(IDS)
    assert len(own) <= 250
    assert {seen.context for case_id in own for seen in seen_in(case_id)} == {*CONTEXTS, None}
    assert max(seen.threshold for case_id in own for seen in seen_in(case_id)) <= 1024
    ids = set(IDS)
    assert smoke - own == {case.id for case in smoke_tier([case for case in everything if case.id not in ids])}
