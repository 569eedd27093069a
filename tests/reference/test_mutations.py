"""Damaged programs of every op give a module or an Error, and a module that verifies can be run and judged."""

import os
import re
from functools import cache
from unittest import mock

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

import cases
from cases.building.suitable import completed
from cases.tensorflow import suites
from reference import Error, parse_hlo, print_hlo
from reference.evaluation import evaluate_flat
from reference.interpreter.boundary import Signature
from reference.verdict.bounded.search import check_room_for_bounds
from tests.support.shorthand import assert_drawn_passes

SMALL_LIMITS = {"HLO_MAX_MEMORY_BYTES": "3000000", "HLO_MAX_LOOP_TRIPS": "200", "HLO_MAX_DEVICES": "16"}
NUMBERS = ("0", "1", "2", "3", "7", "-1", "100", "9" * 19, "9" * 30)
TYPES = ("pred", "s4", "u8", "s32", "u64", "bf16", "f32", "c64", "token")


@cache
def programs():
    """The words of one small case of each op and form, with and without the shapes that can be inferred."""
    in_company = "contexts", "sizes", "layers", "library", "loops", "reread", "rewrites", "sharding"
    left_out = {*suites.TABLES, "stablehlo", *in_company}
    plain = (case for case in cases.built_in() if not case.refusal and case.id.split("/")[0] not in left_out)
    chosen = {(case.id.split("/")[1], case.id.split("/")[-1]): case for case in plain}
    wanted = (
        case
        for case in chosen.values()
        if not re.match("binary|.*_ops|xla_device|unary/convert|fusion|reduce_w|.*large|.*long", case.id)
    )
    texts = [re.sub(r", entry_computation_layout=.*\}(?=,|\n)", "", print_hlo(case.load().module)) for case in wanted]
    texts += [
        re.sub(r"= \w+\[[\d,]*\] (?!parameter|constant|broadcast|iota|reshape|convert)", "= ", text) for text in texts
    ]
    return [re.findall(r"-?\d+|[\w%.\-]+|\s+|.", text) for text in texts]


def check(text):
    try:
        module = parse_hlo(text)
    except Error as error:
        assert error.line and error.column
        return
    assert print_hlo(parse_hlo(print_hlo(module))) == print_hlo(module)
    try:
        check_room_for_bounds(module)
        signature = Signature.of(module)
        inputs = completed(module, [None] * len(signature.inputs), np.random.default_rng(0))
        results = evaluate_flat(module, inputs)
    except Error:
        return
    if not module.has_dynamic_shapes:
        assert [(each.dtype, each.shape) for each in results] == [(s.type.dtype, s.dims) for s in signature.outputs]
    assert_drawn_passes(module, inputs, results)


@settings(max_examples=settings().max_examples * 10)
@given(st.randoms(use_true_random=True))
def test_a_damaged_program_is_refused_or_runs(random):
    words = list(random.choice(programs()))
    for _ in range(random.choice([1, 1, 2])):
        index = random.choice([k for k, word in enumerate(words) if word.isalnum() or random.random() < 0.1])
        old, way = words[index], random.random()
        new = random.choice(NUMBERS if old.isdigit() else TYPES if old in TYPES else [*words, "", "é", "\0"])
        words = [new if word == old and (k == index or way < 0.4) else word for k, word in enumerate(words)]
    with mock.patch.dict(os.environ, SMALL_LIMITS):
        check("".join(words[: random.randrange(len(words))] if random.random() < 0.05 else words))
