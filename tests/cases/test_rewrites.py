"""Each pattern's rewrite is legal on its match, and is caught on its near miss."""

import pytest

from cases import rewrites
from cases.subjects import smoke_tier
from reference.bounds.policy.profile import Profile
from reference.evaluation import evaluate_flat
from reference.interpreter.boundary import Signature
from reference.verdict.bounded.search import judge_flat

SIDES = [side for pattern in rewrites.PATTERNS for side in pattern.sides()]


def is_caught(side):
    """Whether a backend that makes the rewrite fails the case."""
    content = side.case().load()
    rewritten = side.rewritten()
    outputs = [list(map(str, Signature.of(module).outputs)) for module in (content.module, rewritten)]
    assert outputs[0] == outputs[1], side.id
    verdicts = (judge_flat(content.module, run, evaluate_flat(rewritten, run), Profile()) for run in content.inputs)
    return any(verdict.status == "fail" for verdict in verdicts)


def sides_of(subject):
    return [side for side in SIDES if side.pattern.write.__module__ == subject.__name__]


@pytest.mark.parametrize("subject", rewrites.SUBJECTS, ids=lambda subject: subject.__name__)
def test_a_rewrite_fails_on_its_near_miss_and_only_there(subject):
    sides = sides_of(subject)
    assert sides
    assert [side.id for side in sides if is_caught(side) != side.is_near_miss] == []


def test_an_id_names_the_op_at_the_root_of_the_match():
    for side in SIDES:
        if not side.is_near_miss:
            root = side.case().load().module.entry.root
            while root.is_tuple or root.is_tuple_element:
                root = root.operands[0]
            assert side.id.split("/")[1] == root.op.name, side.id


def test_the_smoke_tier_takes_a_few_near_misses():
    chosen = smoke_tier(rewrites.cases())
    assert 30 <= len(chosen) <= 45
    assert all(case.id.endswith("-near-miss") for case in chosen)
