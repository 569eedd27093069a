"""The arguments that JAX passes to a program besides its function's: the number of a platform, and tokens.

https://docs.jax.dev/en/latest/export/export.html#module-calling-convention
"""

from dataclasses import replace

from reference.formats.stablehlo.operations import Argument, Dense, Operation, Region, Signature
from reference.formats.stablehlo.reading.source import Source
from reference.ir.element_types import TOKEN
from reference.ir.shapes import ArrayShape

_DONATED_TO = "tf.aliasing_output"


def with_own_arguments_only(source: Source) -> Source:
    """Its entry makes those values itself, and returns no tokens. Of several platforms, it takes the first."""
    main = source.main
    region = main.regions[0]
    hidden = [each for each in region.arguments if _is_token(each) or _is_platform(each)]
    signature = main.attributes.get("function_type")
    if not hidden or not region.operations or not isinstance(signature, Signature):
        return source
    tokens = sum(map(_is_token, hidden))
    *body, ending = region.operations
    ending = replace(ending, operands=ending.operands[tokens:], operand_types=ending.operand_types[tokens:])
    arguments = [_donated_past(tokens, each) for each in region.arguments[len(hidden) :]]
    attributes = dict(main.attributes)
    attributes["function_type"] = Signature(signature.operands[len(hidden) :], signature.results[tokens:])
    of_results = attributes.get("res_attrs")
    if isinstance(of_results, tuple):
        attributes["res_attrs"] = of_results[tokens:]
    operations = [*(_making(each, main.position) for each in hidden), *body, ending]
    own = replace(main, attributes=attributes, regions=[Region(arguments, operations)])
    return replace(source, functions={name: own if each is main else each for name, each in source.functions.items()})


def _is_token(argument: Argument) -> bool:
    return isinstance(argument.type, ArrayShape) and argument.type.type is TOKEN


def _is_platform(argument: Argument) -> bool:
    return argument.attributes.get("jax.global_constant") == "_platform_index"


def _donated_past(tokens: int, argument: Argument) -> Argument:
    result = argument.attributes.get(_DONATED_TO)
    if not isinstance(result, int):
        return argument
    return replace(argument, attributes={**argument.attributes, _DONATED_TO: result - tokens})


def _making(argument: Argument, position: int) -> Operation:
    shape = argument.type
    if isinstance(shape, ArrayShape) and _is_platform(argument):
        value = {"value": Dense("0", shape)}
        return Operation("stablehlo.constant", [argument.name], [], value, [], [], [shape], position)
    return Operation("stablehlo.create_token", [argument.name], [], {}, [], [], [shape], position)
