"""A failure is grouped under the op that fails on its own."""

from reference.ir.module import Dialect
from reports.causes import by_cause
from reports.results import Difference, Result, Status


def result(case, op, sent, symptom=""):
    differences = [Difference(0, 0, "f32[1]", 1, 1, [], "", [], symptom=symptom)] if symptom else []
    status = Status.FAIL if symptom else Status.PASS
    pairs = [f"{each}/f32" for each in sent.split()]
    return Result(case, status, op=op, sent=pairs, dialect=Dialect.STABLEHLO, differences=differences)


def groups(*results):
    failures = [each for each in results if each.status == Status.FAIL]
    return {
        cause.partition(":")[0]: [each.case for each in members] for _, cause, members in by_cause(failures, results)
    }


def test_one_approximate_exp_is_one_cause_and_another_fault_is_another():
    assert groups(
        result("softmax", "softmax", "divide exponential reduce", "wrong values"),
        result("sinh", "sinh", "exponential subtract", "inaccurate values"),
        result("graph", "Exp", "exponential", "inaccurate values"),
        result("large", "exponential", "exponential", "inaccurate values"),
        result("special", "exponential", "exponential", "wrong values"),
        result("dot", "dot", "dot_general", "wrong values"),
        result("mlp", "mlp", "add dot_general", "wrong values"),
        result("norm", "norm", "divide reduce", "wrong values"),
    ) == {"exponential": ["large", "special", "graph", "softmax", "sinh"], "dot": ["dot", "mlp"], "norm": ["norm"]}


def test_an_op_that_fails_in_one_rare_form_is_not_blamed_for_every_program_that_has_it():
    sound = [result(f"sound{number}", "broadcast", "broadcast_in_dim") for number in range(20)]
    assert groups(
        *sound,
        result("unsorted", "broadcast", "broadcast_in_dim", "wrong values"),
        result("norm", "norm", "broadcast_in_dim reduce", "wrong values"),
    ) == {"broadcast": ["unsorted"], "norm": ["norm"]}


def test_a_rare_fault_is_still_blamed_where_its_own_symptom_shows():
    sound = [result(f"sound{number}", "select", "select") for number in range(20)]
    assert groups(
        *sound,
        result("zeros", "select", "select", "a zero of the wrong sign"),
        result("erf", "erf", "multiply select", "a zero of the wrong sign"),
    ) == {"select": ["zeros", "erf"]}
