"""Judging one answer while the backend is asked for the next."""

import threading

import pytest

from reference.verdict.overlapping import judged_meanwhile


def test_the_backend_is_asked_in_the_callers_thread_while_the_last_answer_is_judged():
    is_asked_again = threading.Event()
    threads = set()

    def answers():
        for number in range(3):
            threads.add(threading.current_thread())
            if number:
                is_asked_again.set()
            yield number

    judged = judged_meanwhile(answers(), lambda number: (number, is_asked_again.wait(10)))
    assert list(judged) == [(0, True), (1, True), (2, True)]
    assert threads == {threading.current_thread()}


def test_a_crash_comes_after_the_verdict_on_the_answer_before_it():
    def answers():
        yield "wrong"
        raise RuntimeError("crashed")

    judged = judged_meanwhile(answers(), str.upper)
    assert next(judged) == "WRONG"
    with pytest.raises(RuntimeError, match="crashed"):
        next(judged)


@pytest.mark.parametrize("answers", [[0], [0, 1]])
def test_an_error_in_judging_reaches_the_caller(answers):
    with pytest.raises(ZeroDivisionError):
        list(judged_meanwhile(answers, lambda number: 1 / number))
