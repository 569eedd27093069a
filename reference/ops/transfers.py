"""Values to and from the host or one other device. These serve every value domain.

A send or recv goes between the devices in its `_xla_send_recv_source_target_pairs` front-end attribute. With none, a
device sends to itself. A host transfer uses the queues of infeed and outfeed.
"""

from typing import Any

from reference.base.errors import Error
from reference.devices.device import current_device
from reference.devices.grid import Ids, ids_of, listed_ids
from reference.ir.element_types import BY_NAME, TOKEN
from reference.ir.module import Instruction
from reference.ir.op import OpClass, op
from reference.ir.shapes import ArrayShape, Shape, TupleShape
from reference.ir.syntax.attributes import BOOLEAN, INTEGER
from reference.ir.values import zeros
from reference.ops import checks

_TOKEN = ArrayShape(TOKEN)
_CONTEXT = ArrayShape(BY_NAME["u32"])
_FORM = "(data, u32[], token[])"
_EFFECT: dict[str, Any] = {"has_effect": lambda _: True}
_TRANSFER: dict[str, Any] = {
    **_EFFECT,
    "attributes": {"channel_id": INTEGER.optional(), "is_host_transfer": BOOLEAN.optional(False)},
    "derived": lambda instruction: {"instruction": instruction},
}


def fed_shape(instruction: Instruction) -> Shape | None:
    """The shape that the instruction takes from the host, if it takes any."""
    is_fed = instruction.op.name == "infeed" or (instruction.op.name == "recv-done" and _is_for_host(instruction))
    return instruction.shape.parts[0] if is_fed and isinstance(instruction.shape, TupleShape) else None


def emitted_shape(instruction: Instruction) -> Shape | None:
    """The shape that the instruction gives to the host, if it gives any."""
    emits = instruction.op.name == "outfeed" or (instruction.op.name == "send" and _is_for_host(instruction))
    return instruction.operands[0].shape if emits else None


def _is_for_host(instruction: Instruction) -> bool:
    return any(
        each.attributes.get("is_host_transfer")
        for each in (instruction, *instruction.operands[:1])
        if each.op.name.startswith(instruction.op.name[:4])
    )


def _infeed_shape(token: Shape, shape: Shape) -> Shape:
    checks.token(token)
    return TupleShape((checks.parts(shape, 2, "the result", "(data, token[])")[0], _TOKEN))


@op("infeed", OpClass.CONTROL, _infeed_shape, arity=1, annotations=("infeed_config",), needs_shape=True, **_EFFECT)
def infeed(token: Any, shape: TupleShape) -> Any:
    return current_device().infeed(shape.parts[0]), token


def _outfeed_shape(data: Shape, token: Shape) -> Shape:
    checks.token(token)
    return _TOKEN


@op("outfeed", OpClass.CONTROL, _outfeed_shape, arity=2, annotations=("outfeed_config", "outfeed_shape"), **_EFFECT)
def outfeed(data: Any, token: Any) -> Any:
    current_device().outfeed.append(data)
    return token


def _peers(instruction: Instruction, own_side: int) -> list[int]:
    device = current_device()
    pairs = listed_ids(instruction)
    if pairs is None:
        return [device.number]
    ids: Ids = ids_of(instruction)
    return [device.devices_with(ids, pair[1 - own_side])[0] for pair in pairs if pair[own_side] == device.id(ids)]


def _send_shape(data: Shape, token: Shape, **_: Any) -> Shape:
    checks.token(token)
    return TupleShape((data, _CONTEXT, _TOKEN))


@op("send", OpClass.CONTROL, _send_shape, arity=2, **_TRANSFER)
def send(data: Any, token: Any, channel_id: int | None, is_host_transfer: bool, instruction: Instruction) -> Any:
    if is_host_transfer:
        outfeed(data, token)
    for target in () if is_host_transfer else _peers(instruction, 0):
        current_device().send(target, channel_id, (instruction.operands[0].shape, data))
    return data, zeros(_CONTEXT), token


def _send_done_shape(started: Shape, **_: Any) -> Shape:
    checks.parts(started, 3, "the operand", _FORM)
    return _TOKEN


@op(
    "send-done",
    OpClass.CONTROL,
    _send_done_shape,
    arity=1,
    no_value="It waits for its send, and gives a token.",
    **_TRANSFER,
)
def send_done(started: Any, **_: Any) -> Any:
    return zeros(_TOKEN)


def _recv_shape(token: Shape, shape: Shape, **_: Any) -> Shape:
    return _send_shape(checks.parts(shape, 3, "the result", _FORM)[0], token)


@op(
    "recv",
    OpClass.CONTROL,
    _recv_shape,
    arity=1,
    needs_shape=True,
    no_value="It begins what recv-done finishes.",
    **_TRANSFER,
)
def recv(token: Any, shape: Shape, channel_id: int | None, is_host_transfer: bool, instruction: Instruction) -> Any:
    if not is_host_transfer:
        current_device().receives[channel_id].append(next(iter(_peers(instruction, 1)), None))
    return zeros(shape)


def _recv_done_shape(started: Shape, **_: Any) -> Shape:
    return TupleShape((checks.parts(started, 3, "the operand", _FORM)[0], _TOKEN))


@op("recv-done", OpClass.CONTROL, _recv_done_shape, arity=1, **_TRANSFER)
def recv_done(started: Any, channel_id: int | None, is_host_transfer: bool, instruction: Instruction) -> Any:
    """A device that is no target gets zeros."""
    device = current_device()
    (data, _, token) = started[:3]
    shape = fed_shape(instruction)
    if shape is not None:
        return device.infeed(shape), token
    channel = instruction.operands[0].attributes.get("channel_id", channel_id)
    if not device.receives[channel]:
        raise Error(f"{instruction.name} has no recv to finish on channel {channel}")
    source = device.receives[channel].popleft()
    if source is not None:
        sent, data = device.receive(source, channel, instruction.name)
        checks.exactly(TupleShape((sent, _TOKEN)), instruction.shape, f"what {instruction.name} receives")
    return data, token
