"""The other programs and inputs that the verdict on a case could ask a device for, whatever that returns."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cases.case import Content
from conformance.delivery.translating import expanded_ops
from conformance.gate.drivers import as_sent
from conformance.gate.sharded import Runnable, as_runnable
from conformance.protocol import Capabilities
from reference import Module
from reference.bounds.policy.profile import Profile
from reference.devices.partitions import partitions_of
from reference.ir.module import Dialect
from reference.verdict.backend import Declined, Purpose, Runs
from reference.verdict.examination import Examination

# An export is written for any device.
ANY_DEVICE = Capabilities(devices=sys.maxsize, host_transfers=True, spmd=True)


def foreseen(content: Content, dialects: Sequence[Dialect]) -> Iterator[Content]:
    """Some come more than once. The case's own program comes with its probes alone."""
    for written in _as_devices_run_it(content):
        forms = [as_sent(written, dialect, ANY_DEVICE) for dialect in dialects]
        # Only then is a device judged on the second form too.
        forms_differ = any(expanded_ops(written.module, each.module) for each in forms)
        for sent in forms if forms_differ else forms[:1]:
            yield from _asked_about(written, sent.module)


def _as_devices_run_it(content: Content) -> list[Content]:
    """A user's sharded program may run partitioned, or not."""
    choices = [True, False] if partitions_of(content.module) > 1 else [True]
    found = (as_runnable(content, replace(ANY_DEVICE, spmd=spmd)) for spmd in choices)
    return [each.content for each in found if isinstance(each, Runnable)]


def _asked_about(written: Content, sent: Module) -> list[Content]:
    asked = []

    def ask(module: Module, runs: Runs, _: Purpose) -> Declined:
        asked.append(Content(replace(module, written_in=sent.written_in), runs))
        return Declined("it is only being written down")

    examination = Examination(sent, written.inputs, Profile(), ask)
    probes = examination.runs[len(written.inputs) :]
    if probes:
        asked.append(replace(written, inputs=probes))
    examination.ask_ahead()
    return asked
