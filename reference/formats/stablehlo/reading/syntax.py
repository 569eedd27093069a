"""MLIR's syntax: operations in their generic form, and the regions and modules that hold them."""

import re
from dataclasses import dataclass

from reference.base import limits
from reference.base.errors import CircumstanceError, Error, counted
from reference.formats.stablehlo.operations import Argument, Operation, Region
from reference.formats.stablehlo.reading.dialects import check_dialect
from reference.formats.stablehlo.reading.lines import Lines
from reference.formats.stablehlo.reading.pretty import read_pretty
from reference.formats.stablehlo.reading.pretty.usual import Parts, value_name, value_names
from reference.formats.stablehlo.reading.tokens import SUFFIX, TEXT, WORD, Tokens, unescaped
from reference.ir.syntax.scanner import token

_RESULT = token(rf"(%{SUFFIX})(?:\s*:\s*([0-9]{{1,9}}))?")
_LABEL = token(rf"\^{SUFFIX}")
_ONE_RESULT = token(rf"(%{SUFFIX}) =")
_PLAIN_LOCATION = token(r'loc\(((?:[^][(){}<>"]++|"[^"\\]*+"|\([#\w ]*+\))*+)\)')
_LOCATION = token(r"loc\s*(?=\()")
_ALIAS = token(rf"([#!])({SUFFIX})\s*=")
_ASSIGNMENT = re.compile(r"^[ \t]*+%[^=\n]*+=[ \t]*+\"?[a-z]++\.", re.MULTILINE)
_QUICKLY_PARSED_CHARACTERS = 100_000


@dataclass(frozen=True)
class Document:
    tokens: Tokens  # It gives errors their lines.
    operations: list[Operation]
    locations: dict[str, str]  # What each `#loc` stands for.


def read_document(text: str, file: str | None) -> Document:
    tokens = Tokens(text, file)
    _refuse_too_many_operations(tokens)
    return _Reader(tokens).document()


def _refuse_too_many_operations(tokens: Tokens) -> None:
    """Parsing up to the limit would take long. This count never passes the parser's, which still decides."""
    most = limits.INSTRUCTIONS.value
    if len(tokens.text) < _QUICKLY_PARSED_CHARACTERS or tokens.text.count("=") <= most:
        return
    for seen, found in enumerate(_ASSIGNMENT.finditer(tokens.text), 1):
        if seen > most:
            raise tokens.locate(CircumstanceError(limits.INSTRUCTIONS.refusal(seen)), found.end())


class _Reader:
    def __init__(self, tokens: Tokens) -> None:
        self.tokens = tokens
        self._locations: dict[str, str] = {}
        self._lines = Lines(tokens)
        self._room = limits.INSTRUCTIONS.value

    def document(self) -> Document:
        tokens = self.tokens
        operations = []
        # The section that `{-#` opens holds resources, which constants look up for themselves.
        while not tokens.at_end and not tokens.sees("{-#"):
            alias = tokens.match(_ALIAS)
            if not alias:
                operations.append(self._operation())
            elif alias[1] == "!":
                tokens.type_aliases[alias[2]] = tokens.type()
            elif tokens.peek(_LOCATION):
                self._locations[f"#{alias[2]}"] = self.location()
            else:
                tokens.attribute_aliases[alias[2]] = tokens.attribute()
        return Document(tokens, operations, self._locations)

    def region(self, arguments: list[Argument] | None = None) -> Region:
        """Its arguments are given if a pretty form has named them before the brace."""
        return self.tokens.nested(lambda: self._region(arguments or []))

    def _region(self, arguments: list[Argument]) -> Region:
        tokens = self.tokens
        start = tokens.position
        tokens.expect("{", "to open a region")
        if tokens.match(_LABEL):
            if tokens.sees("("):
                arguments = list(tokens.sequence("(", self.argument))
            tokens.expect(":", "after the block's arguments")
        operations = []
        while not tokens.take("}"):
            if tokens.at_end:
                raise tokens.error("this '{' is never closed", start)
            if tokens.sees("^"):
                raise tokens.error("a region has just one block, since StableHLO has no jumps")
            operations.append(self._operation())
        return Region(arguments, operations)

    def argument(self) -> Argument:
        tokens = self.tokens
        name = value_name(tokens)
        tokens.expect(":", f"after {name}")
        stated = tokens.type()
        attributes = tokens.dictionary() if tokens.sees("{") else {}
        return Argument(name, stated, attributes, self.location())

    def location(self) -> str:
        tokens = self.tokens
        if not tokens.sees("loc"):
            return ""
        plain = tokens.match(_PLAIN_LOCATION)
        if plain:
            return plain[1]
        return tokens.bracketed()[1:-1] if tokens.match(_LOCATION) else ""

    def _operation(self) -> Operation:
        tokens = self.tokens
        start = tokens.position
        self._room -= 1
        if self._room < 0:
            refusal = limits.INSTRUCTIONS.refusal(limits.INSTRUCTIONS.value + 1)
            raise tokens.locate(CircumstanceError(refusal), start)
        return self._lines.operation(self._any_operation)

    def _any_operation(self) -> Operation:
        tokens = self.tokens
        start = tokens.position
        results = self._results() if tokens.sees("%") else []
        quoted = tokens.match(TEXT)
        name = unescaped(quoted[1]) if quoted else tokens.require(WORD, "an operation")[1]
        name = _DEFAULT_DIALECTS.get(name, name)
        try:
            check_dialect(name)
        except Error as error:
            raise tokens.locate(error, start) from None
        parts = self._generic() if quoted else read_pretty(self, name, len(results))
        if results and len(results) != len(parts.result_types):
            has = counted(len(parts.result_types), "result")
            raise tokens.error(f"{name} has {has} by its type, but {len(results)} are named", start)
        if parts.operand_types and len(parts.operand_types) != len(parts.operands):
            has = counted(len(parts.operands), "operand")
            raise tokens.error(f"{name} has {has}, but its type lists {len(parts.operand_types)}", start)
        types = parts.operand_types, parts.result_types
        return Operation(name, results, parts.operands, parts.attributes, parts.regions, *types, start, self.location())

    def _results(self) -> list[str]:
        """`%0:2` names %0 and %0#1."""
        tokens = self.tokens
        one = tokens.match(_ONE_RESULT)
        if one:
            return [one[1]]
        names: list[str] = []
        for found in tokens.listed(lambda: tokens.require(_RESULT, "a result's name")):
            count = int(found[2] or 1)
            if len(names) + count > len(tokens.text) - tokens.position:
                raise tokens.error("more results are named than the rest of the text has types for", found.start())
            names += [found[1], *(f"{found[1]}#{number}" for number in range(1, count))]
        tokens.expect("=", "after the results' names")
        return names

    def _generic(self) -> Parts:
        tokens = self.tokens
        operands = value_names(tokens)
        attributes = tokens.properties()
        regions = list(tokens.sequence("(", self.region)) if tokens.sees("(") else []
        if tokens.sees("{"):
            attributes |= tokens.dictionary()
        tokens.expect(":", "before the operation's type")
        signature = tokens.signature()
        if len(signature.operands) != len(operands):
            raise tokens.error(f"there are {len(operands)} operands, but the type lists {len(signature.operands)}")
        return Parts(operands, attributes, regions, signature.operands, signature.results)


_DEFAULT_DIALECTS = {"module": "builtin.module", "return": "func.return", "call": "func.call"}
