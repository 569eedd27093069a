"""The attributes of a function's arguments and results."""

from reference.base.errors import Error, counted
from reference.formats.stablehlo.given import Given
from reference.formats.stablehlo.operations import Operation
from reference.ir.module import Computation
from reference.ir.shapes import ArrayShape, TupleShape
from reference.transforms.donation import Alias, donation_annotations


def argument_attributes(function: Operation) -> list[Given]:
    """The generic form lists them apart from the arguments."""
    arguments = function.regions[0].arguments
    listed = Given(function.attributes).records("arg_attrs")
    return listed if len(listed) == len(arguments) else [Given(each.attributes) for each in arguments]


def result_attributes(function: Operation, count: int) -> list[Given]:
    listed = Given(function.attributes).records("res_attrs")
    return listed if len(listed) == count else [Given({})] * count


def donation_of(function: Operation, main: Computation) -> dict[str, str]:
    """As a module's annotations."""
    result = main.root.shape
    results = result.parts if isinstance(result, TupleShape) else (result,)
    if not all(isinstance(each, ArrayShape) for each in (*results, *(each.shape for each in main.parameters))):
        return {}
    aliases = []
    donors = []
    for number, given in enumerate(argument_attributes(function)):
        if "tf.aliasing_output" in given:
            place = given.integer("tf.aliasing_output")
            if not 0 <= place < len(results):
                raise Error(f"argument {number} is donated to result {place}, but there {_are(len(results))}")
            aliases.append(Alias(number, place))
        elif given.flag("jax.buffer_donor"):
            donors.append(number)
    return donation_annotations(aliases, donors, result)


def _are(count: int) -> str:
    return f"{'is' if count == 1 else 'are'} only {counted(count, 'result')}"
