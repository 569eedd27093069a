"""The pretty forms of operations. Each is read into the operands, attributes and types of its generic form."""

from reference.formats.stablehlo.reading.pretty import arrays, regions, structure
from reference.formats.stablehlo.reading.pretty.usual import FORMS, Parts, Reader, read_usual

_FAMILIES = (arrays, regions, structure)


def read_pretty(reader: Reader, name: str, result_count: int) -> Parts:
    parts = Parts()
    if name in FORMS:
        FORMS[name](reader, parts, result_count)
    else:
        read_usual(reader.tokens, parts, name, result_count)
    return parts
