"""What HLO programs mean, in NumPy."""

from reference.assertion import Inconclusive, assert_conforms
from reference.base.errors import Error
from reference.evaluation import evaluate
from reference.formats.hlo.parser import parse_hlo
from reference.formats.hlo.printer import print_hlo
from reference.formats.stablehlo.printer import print_stablehlo
from reference.formats.stablehlo.reader import parse_stablehlo
from reference.ir.module import Module
from reference.ops.custom_calls.targets import register_custom_call
from reference.transforms.builder import Builder

__all__ = [
    "Builder",
    "Error",
    "Inconclusive",
    "Module",
    "assert_conforms",
    "evaluate",
    "parse_hlo",
    "parse_stablehlo",
    "print_hlo",
    "print_stablehlo",
    "register_custom_call",
]
