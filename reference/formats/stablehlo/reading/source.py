"""The functions of one MLIR module, before any meaning is given to them."""

from collections.abc import Mapping
from dataclasses import dataclass

from reference.formats.stablehlo.given import Given
from reference.formats.stablehlo.operations import Operation
from reference.formats.stablehlo.reading.syntax import Document


@dataclass(frozen=True)
class Source:
    """One MLIR module, before any meaning is given to it."""

    document: Document
    name: str
    attributes: Given
    functions: Mapping[str, Operation]
    meshes: Mapping[str, Operation]

    @classmethod
    def of(cls, document: Document) -> "Source":
        operations = document.operations
        attributes = Given({})
        if len(operations) == 1 and operations[0].name == "builtin.module" and operations[0].regions:
            attributes = Given(operations[0].attributes)
            operations = operations[0].regions[0].operations
        functions: dict[str, Operation] = {}
        meshes: dict[str, Operation] = {}
        for operation in operations:
            name = operation.attributes.get("sym_name")
            if operation.name not in ("func.func", "sdy.mesh") or not isinstance(name, str):
                raise document.tokens.error(f"{operation.name} must stand inside a function", operation.position)
            if name in functions:
                raise document.tokens.error(f"two functions are called @{name}", operation.position)
            if operation.name == "sdy.mesh":
                meshes[name] = operation
            elif not _is_declaration(operation):
                functions[name] = operation
        title = attributes.any("sym_name", "module")
        return cls(document, title if isinstance(title, str) else "module", attributes, functions, meshes)

    @property
    def main(self) -> Operation:
        public = [each for each in self.functions.values() if each.attributes.get("sym_visibility") != "private"]
        if "main" not in self.functions and len(public) != 1:
            raise self.document.tokens.error("there must be a function called @main, or just one public function", 0)
        return self.functions.get("main") or public[0]


def _is_declaration(function: Operation) -> bool:
    is_public = function.attributes.get("sym_visibility", "public") == "public"
    return not function.regions or not (is_public or function.regions[0].operations)
