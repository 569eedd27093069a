"""Writing infeed, outfeed, send and recv."""

import numpy as np

from reference.devices.grid import listed_ids
from reference.formats.stablehlo.fields.devices import ChannelType, Ids, channel_handle
from reference.formats.stablehlo.fields.field import truth
from reference.formats.stablehlo.printing.functions import Body, held_as, writes
from reference.formats.stablehlo.printing.values import (
    Group,
    Held,
    Later,
    Value,
    grouped,
)
from reference.formats.stablehlo.types import TOKEN_SHAPE
from reference.ir.module import Instruction
from reference.ir.op import OPS
from reference.ir.shapes import TupleShape, leaves


@writes("infeed")
def _infeed(body: Body, instruction: Instruction) -> Held:
    operands = body.operands(instruction)
    return held_as(instruction, body.writer.op("stablehlo.infeed", operands, leaves(instruction.shape)))


@writes("outfeed")
def _outfeed(body: Body, instruction: Instruction) -> Held:
    return body.writer.op("stablehlo.outfeed", body.operands(instruction), [TOKEN_SHAPE])[0]


def _transfer_attributes(instruction: Instruction, host_kind: ChannelType) -> dict[str, str]:
    is_for_host = instruction.attributes["is_host_transfer"]
    kind = host_kind if is_for_host else ChannelType.DEVICE_TO_DEVICE
    attributes = channel_handle(instruction.attributes["channel_id"] or 0, kind)
    attributes["is_host_transfer"] = truth(is_for_host)
    pairs = listed_ids(instruction)
    if pairs:
        attributes |= Ids("source_target_pairs").generic({"source_target_pairs": pairs})
    return attributes


def _started(body: Body, data: Held, token: Value) -> Held:
    context = Later(lambda: body.writer.constant(np.zeros((), np.uint32)))
    return Group([data, context, token])


@writes("send")
def _send(body: Body, instruction: Instruction) -> Held:
    attributes = _transfer_attributes(instruction, ChannelType.DEVICE_TO_HOST)
    (token,) = body.writer.op("stablehlo.send", body.operands(instruction), [TOKEN_SHAPE], attributes)
    return _started(body, body.held[instruction.operands[0]], token)


@writes("recv")
def _recv(body: Body, instruction: Instruction) -> Held:
    assert isinstance(instruction.shape, TupleShape)
    data = instruction.shape.parts[0]
    attributes = _transfer_attributes(instruction, ChannelType.HOST_TO_DEVICE)
    *values, token = body.writer.op("stablehlo.recv", body.operands(instruction), leaves(data, TOKEN_SHAPE), attributes)
    return _started(body, grouped(data, iter(values)), token)


@writes("send-done", "recv-done")
def _done(body: Body, instruction: Instruction) -> Held:
    started = body.held[instruction.operands[0]]
    assert isinstance(started, Group)
    data, _, token = started.parts[:3]
    return Group([data, token]) if instruction.op is OPS["recv-done"] else token
