import socket
from concurrent.futures import ThreadPoolExecutor

import ml_dtypes
import numpy as np
import pytest

from conformance.workers.channel import Channel


def passed_on(message):
    ours, theirs = socket.socketpair()
    with ours, theirs, ThreadPoolExecutor(1) as pool:
        pool.submit(Channel(ours).send, message)
        return Channel(theirs).receive()


@pytest.mark.parametrize("dtype", [np.float32, ml_dtypes.bfloat16, ml_dtypes.int4, bool, np.complex128])
@pytest.mark.parametrize("rows", [0, 3, 700])
def test_arrays_arrive_whole_however_they_lie_in_memory(dtype, rows):
    whole = np.random.default_rng(0).integers(0, 5, (rows, 400)).astype(dtype)
    sent = [whole, whole.T, whole[::-1, ::2], np.broadcast_to(whole[:1], whole.shape)]
    for ours, theirs in zip(sent, passed_on(sent), strict=True):
        assert (theirs.dtype, theirs.shape, theirs.tobytes()) == (ours.dtype, ours.shape, ours.tobytes())


def test_weights_that_two_runs_share_are_sent_once_and_can_be_written_to():
    weights = np.ones(100_000, np.float32)
    weights.flags.writeable = False
    [first], [second] = passed_on([[weights], [weights]])
    assert first is second
    assert first.flags.writeable
