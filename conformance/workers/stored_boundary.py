"""Crossing a backend's boundary in the shapes that it stores. This runs in the worker, so the harness sees none."""

from conformance.protocol import Source
from reference import print_hlo, print_stablehlo
from reference.interpreter.boundary import Signature
from reference.ir.element_types import Array
from reference.ir.shapes import ArrayShape
from reference.transforms.representation import Representation, with_stored_shapes


class WrongShape(Exception):
    """A result came back in another shape than the stored one."""


class StoredBoundary:
    def __init__(self, source: Source, representation: Representation | None) -> None:
        self.source = source
        self._inputs: list[ArrayShape] = []
        self._outputs: list[tuple[ArrayShape, ArrayShape]] = []
        if not representation:
            return
        module = source.parsed()
        stored_module = with_stored_shapes(module, representation)
        if stored_module is module:
            return
        logical = Signature.of(module)
        if logical.infeed or logical.outfeed:  # Those must stay in the entry computation.
            return
        stored = Signature.of(stored_module)
        stablehlo_text = None if source.stablehlo_text is None else print_stablehlo(stored_module)
        self.source = source._replace(hlo_text=print_hlo(stored_module), stablehlo_text=stablehlo_text)
        self._inputs = stored.inputs
        self._outputs = list(zip(stored.outputs, logical.outputs, strict=True))

    def stored(self, arguments: list[Array]) -> list[Array]:
        if not self._inputs:
            return arguments
        return [
            each if shape.bounded else each.reshape(shape.dims)
            for each, shape in zip(arguments, self._inputs, strict=True)
        ]

    def restored(self, results: list[Array]) -> list[Array]:
        if len(results) != len(self._outputs):  # The harness says what is wrong with these.
            return results
        restored = []
        for index, (result, (stored, logical)) in enumerate(zip(results, self._outputs, strict=True)):
            is_reshaped = stored.dims != logical.dims
            if is_reshaped and result.shape != stored.dims:
                raise WrongShape(f"output {index} has the shape {list(result.shape)}, but its stored shape is {stored}")
            restored.append(result.reshape(logical.dims) if is_reshaped else result)
        return restored
