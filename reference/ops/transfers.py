"""Values to and from the host or one other device. These serve every value domain.

A send or recv goes between the devices in its `_xla_send_recv_source_target_pairs` front-end attribute. With none, a
device sends to itself. A host transfer uses the queues of infeed and outfeed.

StableHLO: https://openxla.org/stablehlo/spec#infeed, #outfeed, #send, #recv
XLA: https://openxla.org/xla/operation_semantics#infeed, #outfeed, #send, #senddone, #recv, #recvdone
StableHLO's send and recv each stand for a start and its done.
"""

from collections.abc import Callable

from reference.base.errors import Error
from reference.devices.device import current_device
from reference.devices.grid import ids_of, listed_ids
from reference.ir.element_types import BY_NAME, TOKEN
from reference.ir.module import Instruction
from reference.ir.op import Definition, OpClass, op
from reference.ir.shapes import ArrayShape, Shape, TupleShape
from reference.ir.syntax.attributes import BOOLEAN, INTEGER
from reference.ir.traits import Trait
from reference.ir.values import DomainValue, zeros
from reference.ops import checks

_TOKEN = ArrayShape(TOKEN)
_CONTEXT = ArrayShape(BY_NAME["u32"])
_FORM = "(data, u32[], token[])"
# The places in a pair of ids.
_SOURCE = 0
_TARGET = 1


def _transfer(
    name: str,
    infer: Callable[..., Shape],
    arity: int,
    traits: Trait = Trait.NONE,
    needs_shape: bool = False,
    no_value: str = "",
) -> Callable[[Definition], Definition]:
    """Register the start or the end of a send or a recv."""
    return op(
        name,
        OpClass.CONTROL,
        infer,
        arity=arity,
        traits=traits,
        attributes={"channel_id": INTEGER.optional(), "is_host_transfer": BOOLEAN.optional(False)},
        needs_shape=needs_shape,
        derived=lambda instruction: {"instruction": instruction},
        has_effect=lambda _: True,
        no_value=no_value,
    )


def fed_shape(instruction: Instruction) -> Shape | None:
    """The shape that the instruction takes from the host, if it takes any."""
    is_from_host = instruction.op.has(Trait.DELIVERS) and _is_for_host(instruction)
    is_fed = is_from_host or instruction.op.has(Trait.READS_INFEED)
    if is_fed and isinstance(instruction.shape, TupleShape):
        return instruction.shape.parts[0]
    return None


def emitted_shape(instruction: Instruction) -> Shape | None:
    """The shape that the instruction gives to the host, if it gives any."""
    is_to_host = instruction.op.has(Trait.SENDS) and _is_for_host(instruction)
    if is_to_host or instruction.op.has(Trait.WRITES_OUTFEED):
        return instruction.operands[0].shape
    return None


def _is_for_host(instruction: Instruction) -> bool:
    """It may say so itself, or leave that to an operand of its own family."""
    family = instruction.op.name.removesuffix("-done")
    related = [each for each in (instruction, *instruction.operands[:1]) if each.op.name.startswith(family)]
    return any(each.attributes.get("is_host_transfer") for each in related)


def _infeed_shape(token: Shape, shape: Shape) -> Shape:
    checks.token(token)
    return TupleShape((checks.parts(shape, 2, "the result", "(data, token[])")[0], _TOKEN))


@op(
    "infeed",
    OpClass.CONTROL,
    _infeed_shape,
    arity=1,
    annotations=("infeed_config",),
    needs_shape=True,
    has_effect=lambda _: True,
    traits=Trait.READS_INFEED,
)
def infeed(token: DomainValue, shape: TupleShape) -> tuple[object, DomainValue]:
    return current_device().infeed(shape.parts[0]), token


def _outfeed_shape(data: Shape, token: Shape) -> Shape:
    checks.token(token)
    return _TOKEN


@op(
    "outfeed",
    OpClass.CONTROL,
    _outfeed_shape,
    arity=2,
    annotations=("outfeed_config", "outfeed_shape"),
    has_effect=lambda _: True,
    traits=Trait.WRITES_OUTFEED,
)
def outfeed(data: DomainValue, token: DomainValue) -> DomainValue:
    current_device().outfeed.append(data)
    return token


def _peers(instruction: Instruction, own_side: int) -> list[int]:
    device = current_device()
    pairs = listed_ids(instruction)
    if pairs is None:
        return [device.number]
    ids = ids_of(instruction)
    peer_ids = [pair[1 - own_side] for pair in pairs if pair[own_side] == device.id(ids)]
    return [device.devices_with(ids, peer)[0] for peer in peer_ids]


def _send_shape(data: Shape, token: Shape, **_: object) -> Shape:
    checks.token(token)
    return TupleShape((data, _CONTEXT, _TOKEN))


@_transfer("send", _send_shape, arity=2, traits=Trait.SENDS)
def send(
    data: DomainValue, token: DomainValue, channel_id: int | None, is_host_transfer: bool, instruction: Instruction
) -> DomainValue:
    if is_host_transfer:
        outfeed(data, token)
    else:
        for target in _peers(instruction, own_side=_SOURCE):
            current_device().send(target, channel_id, (instruction.operands[0].shape, data))
    return data, zeros(_CONTEXT), token


def _send_done_shape(started: Shape, **_: object) -> Shape:
    checks.parts(started, 3, "the operand", _FORM)
    return _TOKEN


@_transfer("send-done", _send_done_shape, arity=1, no_value="It waits for its send, and gives a token.")
def send_done(started: DomainValue, **_: object) -> DomainValue:
    return zeros(_TOKEN)


def _recv_shape(token: Shape, shape: Shape, **_: object) -> Shape:
    return _send_shape(checks.parts(shape, 3, "the result", _FORM)[0], token)


@_transfer(
    "recv", _recv_shape, arity=1, traits=Trait.RECEIVES, needs_shape=True, no_value="It begins what recv-done finishes."
)
def recv(
    token: DomainValue, shape: Shape, channel_id: int | None, is_host_transfer: bool, instruction: Instruction
) -> DomainValue:
    if not is_host_transfer:
        sources = _peers(instruction, own_side=_TARGET)
        current_device().receives[channel_id].append(sources[0] if sources else None)
    return zeros(shape)


def _recv_done_shape(started: Shape, **_: object) -> Shape:
    return TupleShape((checks.parts(started, 3, "the operand", _FORM)[0], _TOKEN))


@_transfer("recv-done", _recv_done_shape, arity=1, traits=Trait.DELIVERS)
def recv_done(
    started: tuple[DomainValue, ...], channel_id: int | None, is_host_transfer: bool, instruction: Instruction
) -> tuple[object, DomainValue]:
    """A device that is no target gets zeros."""
    device = current_device()
    data, _, token = started[:3]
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
