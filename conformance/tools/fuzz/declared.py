"""Keeping the draw inside a backend's support file."""

from dataclasses import replace

from cases.case import Content
from conformance.gate.reach import lacks_for_program
from conformance.protocol import Capabilities
from conformance.strategies.limits import Limits
from conformance.tools.fuzz.support import features_of, module_of_one, typed_name
from reference import Error
from reference.ir.module import Instruction
from reference.ir.shapes import leaves
from reports.declared import Support


class Declared:
    """With no support file, it admits everything."""

    def __init__(self, support: Support | None, capabilities: Capabilities) -> None:
        self._support = support
        self._capabilities = capabilities
        self._admitted: dict[object, bool] = {}

    def narrowed(self, limits: Limits) -> Limits:
        if self._support is None:
            return limits
        types = [each for each in limits.types if each.name in self._support.types]
        if not types:
            raise Error("the support file has none of the types that are to be drawn")
        return replace(limits, types=types, also_admits=self.admits)

    def takes(self, content: Content) -> bool:
        """This is exact, where `admits` only steers."""
        return self._support is None or not lacks_for_program(content, self._support, self._capabilities)

    def admits(self, instruction: Instruction) -> bool:
        """By the ops that it would be sent as. Translating is slow, so instructions of one kind share the answer."""
        if self._support is None:
            return True
        kind = _kind(instruction)
        if kind not in self._admitted:
            try:
                self._admitted[kind] = self.takes(Content(module_of_one(instruction), []))
            except Error:  # It needs the rest of its program, as a collective does.
                self._admitted[kind] = True
        return self._admitted[kind]


def _kind(instruction: Instruction) -> object:
    arrays = leaves(instruction.shape, *(each.shape for each in instruction.operands))
    inner = frozenset(_kind(each) for callee in instruction.callees for each in callee.instructions)
    return typed_name(instruction), frozenset(features_of(instruction)), tuple(each.rank for each in arrays), inner
