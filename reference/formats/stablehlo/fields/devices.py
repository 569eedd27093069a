"""Attributes that name devices and channels."""

import enum
from collections.abc import Sequence
from dataclasses import dataclass

from reference.formats.stablehlo.fields.field import Field, Values, integer_rows
from reference.formats.stablehlo.given import Given
from reference.ir.shapes import Dims


@dataclass(frozen=True)
class Ids(Field):
    """Groups or pairs of devices. Groups of unequal sizes are filled with -1."""

    name: str

    def read(self, given: Given, operand_dims: Sequence[Dims]) -> Values:
        return {self.name: tuple(tuple(each for each in row if each != -1) for row in given.rows(self.name))}

    def generic(self, values: Values) -> dict[str, str]:
        rows = values[self.name]
        width = max(map(len, rows), default=2 if self.name == "source_target_pairs" else 0)
        return {self.name: integer_rows([[*row, *[-1] * (width - len(row))] for row in rows], width)}


class ChannelType(enum.IntEnum):
    DEVICE_TO_DEVICE = 1
    DEVICE_TO_HOST = 2
    HOST_TO_DEVICE = 3


class Channel(Field):
    def read(self, given: Given, operand_dims: Sequence[Dims]) -> Values:
        handle = given.fields("channel_handle").integer("handle") if "channel_handle" in given else 0
        return {"channel_id": handle if handle > 0 else None}

    def generic(self, values: Values) -> dict[str, str]:
        number = values["channel_id"]
        return channel_handle(number, ChannelType.DEVICE_TO_DEVICE) if number else {}


def channel_handle(number: int, kind: ChannelType) -> dict[str, str]:
    return {"channel_handle": f"#stablehlo.channel_handle<handle = {number}, type = {kind}>"}
